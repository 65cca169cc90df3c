// The trusted side of a table. The host alone has the `Game`, with its answers and the dice to come; it rolls, plays
// the bots and saves. Clients read views of it and send inputs, and it believes nothing that they say: an input names
// its sender and the number of the question that it answers, and is refused with a reason unless both fit.
//
// Each input that is taken plays on to the next stop, is saved, and only then becomes an entry of the log. The host
// keeps no time: the seed and the bots move when `playOn` lets them, so a table goes at the pace of its screen.
//
// A room stores each `Change` in place of a record, and makes the same host again by having a new one `follow` them.

import { isFields, type Fields } from '../base/data.js';
import { answerUnaided } from '../analysis/bots/built-in-bots.js';
import { botKindOf } from '../analysis/bots/kinds.js';
import { Game } from '../engine/game/game.js';
import { answersIn } from '../engine/game/given-answers.js';
import type { GameRecord } from '../engine/game/record.js';
import type { Definition } from '../file/model/definition.js';
import type { GameEvent } from '../file/model/event.js';
import { hasQuestions, type Question } from '../file/model/question.js';
import type { Input, Outcome, Reply } from './input.js';
import type { TeamsAndTokens } from './tokens.js';
import { Log, type LogEntry } from './log.js';
import { publicCopyOf } from './public-copy.js';
import { isQuiz, Quizmaster, type Given, type Putting } from './quiz.js';
import { Saving, type Save } from './saving.js';
import { readerOf, shownEvent, shownQuestion, translationsFor } from './view.js';
import type { Audience, Reader, ShownQuestion, TableSetUp, View, Waiting, Who } from './view.js';

/** A game that plays on unasked is saved each time it has grown by this share, or a long one would take hours. */
const GROWTH_BETWEEN_SAVES = 0.01;

export interface HostOptions extends TeamsAndTokens {
  readonly save?: Save | undefined;
  readonly realDice?: boolean | undefined;
  /** Nobody is asked anything: the seed answers for people. */
  readonly isWatched?: boolean | undefined;
  /** A question that a bot answers does not give its answer away. */
  readonly keepsAnswers?: boolean | undefined;
  /** The open question has had its answer shown, and waits for the table's verdict. */
  readonly isAnswerShown?: boolean | undefined;
  /** Those that have been given so far. */
  readonly answers?: readonly Given[] | undefined;
  /** The last number that an earlier host of this table used. */
  readonly after?: number | undefined;
  readonly room?: RoomSide | undefined;
}

/** What a room tells its host, and is told by it. */
export interface RoomSide {
  /** The seats are groups: every pupil answers each question, and dice and cards come by themselves. */
  readonly isClass: boolean;
  /** Whether nobody is there to choose for a group, so that chance does. */
  isUnattended(seat: number): boolean;
  nameOf(pupil: number): string;
  onChange(change: Change): void;
}

/** One thing that the host has taken. Rooms store these, so a key may be added, but none may change its meaning. */
export interface Change {
  /** That of the log's entry. A pick that leaves a question open makes no entry, and has none. */
  readonly number?: number;
  readonly inputs?: readonly string[];
  readonly given?: Given;
  /** The open quiz question is closed, and its answer shown. */
  readonly closes?: true;
  readonly rightPlaces?: readonly number[];
}

/** The table at which a record was left. Only the built-in bots can play on. */
export function optionsOf(record: GameRecord): HostOptions {
  const { players, teams, tokens, dice } = record;
  for (const { bot } of players) if (bot !== undefined) botKindOf(bot);
  return { teams, tokens, realDice: dice === 'ask', answers: answersIn(record) };
}

/** The same rules, players and kind of board, and nothing else. */
export function anotherGame({ definition, players, layout, startingBoard: board }: Game, seed?: number): Game {
  const isOwnSize = board.last === (definition.board?.last ?? 0) && board.rows === (definition.board?.rows ?? 0);
  return new Game(definition, { players, layout, size: isOwnSize ? undefined : board.rows, seed });
}

export class Host {
  readonly #game: Game;
  readonly #options: HostOptions;
  readonly #teamsAndTokens: TeamsAndTokens;
  readonly #log: Log;
  readonly #listeners: (() => void)[] = [];
  readonly #quiz: Quizmaster;
  readonly #saving: Saving | undefined;
  #isWatched: boolean;
  /** What a bot will take at the open question, if that has been worked out elsewhere. */
  #botsChoice: string | undefined;
  #heard = nothingHeard();

  constructor(game: Game, options: HostOptions = {}) {
    const { teams, tokens, isWatched = false, answers = [], after = 0, save, room } = options;
    this.#game = game;
    this.#options = options;
    this.#teamsAndTokens = { ...(teams?.some(Boolean) && { teams }), ...(tokens?.some(Boolean) && { tokens }) };
    this.#isWatched = isWatched;
    this.#quiz = new Quizmaster(game, room?.isClass ?? false, answers);
    this.#saving = save && new Saving(save);
    // A room's game is limited in length, and must never be played through again in one go.
    this.#log = new Log(after, room && Infinity);
    if (options.isAnswerShown && this.putting) this.#quiz.close(this.putting);
    this.#append(this.#save());
  }

  /** The game's record, with what the table adds to it. It holds every secret. */
  get record(): GameRecord {
    const { room } = this.#options;
    const answers = this.#quiz.answers.map(({ pupil, name, ...given }) => ({
      name: name ?? (pupil === undefined ? this.#game.players[given.seat - 1]!.name : room!.nameOf(pupil)),
      ...given,
    }));
    return {
      ...this.#game.save(),
      ...this.#teamsAndTokens,
      ...(this.#options.realDice && { dice: 'ask' as const }),
      ...(hasQuestions(this.definition) && { answers }),
    };
  }

  /** The whole of it, for the owner to print. */
  get definition(): Definition {
    return this.#game.definition;
  }

  /** That of the open question. */
  get number(): number {
    return this.#log.last;
  }

  /** How many the game has had. */
  get eventCount(): number {
    return this.#heard.count;
  }

  /** The open question, if it is a quiz's. */
  get putting(): Putting | undefined {
    const question = this.#game.openQuestion;
    return isQuiz(question) ? this.#quiz.putting(question) : undefined;
  }

  /** The table as `who` may know it, with the log from `cursor` on. A cursor that this log never gave counts as none. */
  view(who: Who, cursor = 0, language = 'en'): View {
    const [game, log] = [this.#game, this.#log];
    const audience = this.#audience(who);
    const { isOwner, undoes } = audience.reader;
    const isNew = !(Number.isInteger(cursor) && cursor > log.after && cursor <= log.last);
    const entries = (log.since(isNew ? log.after : cursor) ?? [this.#wholeGame()]).map(({ notice, ...entry }) => ({
      ...entry,
      events: entry.events.flatMap((event) => shownEvent(event, audience) ?? []),
      ...(notice && isOwner && { notice }),
    }));
    const waiting = this.#waitingFor(audience.reader);
    return {
      since: isNew ? 0 : cursor,
      number: log.last,
      ...(isNew && { setUp: this.#setUpFor(audience) }),
      entries,
      waiting,
      translations: translationsFor({ entries, waiting }, audience, language),
      isWatched: this.#isWatched,
      hasPeoplePlaying: !this.#isWatched && game.players.some(({ bot, out, place }) => !bot && !out && place === 0),
      canUndo: undoes ?? (isOwner === true && (game.canUndo || this.#hasPicks)),
      isUnsaved: this.#saving?.failure !== undefined,
    };
  }

  /** Calls back after each change. */
  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  take(who: Who, input: Input): Outcome {
    if (input.kind === 'answer') return this.submit(who, input.number, input.reply, input.seat);
    if (input.number !== this.#log.last) return 'stale';
    const { isOwner, paces } = readerOf(who, this.#game);
    if (input.kind === 'playOn') return paces ? this.#playOn(isOwner && input.isHurried) : 'notYours';
    if (!isOwner) return 'notYours';
    if (input.kind === 'undo') return this.#undo(input.isConfirmed);
    this.#isWatched = true;
    this.#append({});
    return 'taken';
  }

  /** A person's reply to the question of this number. */
  submit(who: Who, number: number, reply: Reply, seat?: number): Outcome {
    const reader = readerOf(who, this.#game);
    const waiting = this.#waitingFor(reader);
    if (number !== this.#log.last || waiting.for === 'nobody') return 'stale';
    if (waiting.for !== 'you') return 'notYours';
    const { question } = waiting;
    if (seat !== undefined && seat !== question.seat) return 'stale';
    if (typeof reply === 'number') return this.#pick(question, reply, reader);
    const { isRight, faces }: Fields = isFields(reply) ? reply : {};
    if (typeof isRight === 'boolean' && question.kind === 'quiz' && reader.isOwner) {
      return this.#judge(question.seat, isRight);
    }
    const areOffered =
      question.form === 'realDice' &&
      Array.isArray(faces) &&
      faces.length <= question.count - question.given.length &&
      faces.every((face) => question.faces.includes(face as number));
    return areOffered ? this.#play(faces.map(String)) : 'notOffered';
  }

  /** Ends the picking at a question for all, whoever has yet to answer. */
  closeQuestion(): void {
    this.#change({ closes: true });
  }

  /** Does again what this host's twin has done. What was undone leaves only its answer behind. */
  follow({ number, inputs = [], given, closes, rightPlaces }: Change, isUndone = false): void {
    if (given) this.#quiz.note(isUndone ? { ...given, undone: true } : given);
    if (isUndone) return;
    if (closes) this.#quiz.close(this.putting!);
    for (const input of inputs) this.#game.answer(input);
    if (number !== undefined) this.#append(rightPlaces === undefined ? {} : { rightPlaces }, number);
  }

  /** Has every reader start again under this number: from the first turn, or with `isSetUpNew` from nothing. */
  retell(number: number, isSetUpNew: boolean): void {
    this.#log.retell(number, isSetUpNew);
  }

  /** Has a bot's choice worked out elsewhere, such as on a worker, so that `playOn` need not think. */
  async think(choose: (record: GameRecord) => Promise<string>): Promise<void> {
    const [question, number] = [this.#game.openQuestion, this.#log.last];
    if (question?.kind !== 'choice' || !this.#isBot(question)) return;
    const choice = await choose(this.#game.save());
    if (number === this.#log.last) this.#botsChoice = choice;
  }

  get hasThought(): boolean {
    return this.#botsChoice !== undefined;
  }

  /** Closes the open question, and tries once more if the last save failed. Gives why the game is not saved, if so. */
  close(): string | undefined {
    this.#append(this.#saving?.failure === undefined ? {} : this.#save());
    return this.#saving?.failure;
  }

  /** The host that takes this one's place, for the same game or another. No number of this one is open there. */
  followedBy(game: Game, changes: HostOptions): Host {
    const isSame = game === this.#game;
    const quiz = { isAnswerShown: isSame && this.putting?.isClosed, answers: isSame ? this.#quiz.answers : [] };
    return new Host(game, { ...this.#options, isWatched: this.#isWatched, ...quiz, after: this.number, ...changes });
  }

  #audience(who: Who): Audience {
    const reader = readerOf(who, this.#game);
    const copy = publicCopyOf(this.definition, { showsHidden: reader.isOwner === true });
    const { keepsAnswers = false } = this.#options;
    return { reader, game: this.#game, copy, keepsAnswers, isPerRound: (deck) => this.#quiz.isPerRound(deck) };
  }

  #setUpFor({ reader, copy, keepsAnswers }: Audience): TableSetUp {
    const { startingBoard, layout, players, seed } = this.#game;
    return {
      file: copy.file,
      board: startingBoard.toJSON(),
      layout,
      players: players.map(({ name, bot }) => ({ name, ...(bot !== undefined && { bot }) })),
      ...this.#teamsAndTokens,
      realDice: this.#options.realDice ?? false,
      keepsAnswers,
      ...(reader.isOwner && { seed }),
    };
  }

  #waitingFor(reader: Reader): Waiting {
    const asked = this.#game.openQuestion;
    if (!asked) return { for: 'nobody' };
    const { putting } = this;
    const asksPerson = this.#asksPerson;
    const realDice = asksPerson && (this.#options.realDice ?? false);
    const question = putting ? this.#quiz.shown(putting, reader) : shownQuestion(this.#game, asked, realDice);
    if (!asksPerson) return { for: reader.paces ? 'program' : 'others', question };
    return { for: this.#isFor(reader, question, putting) ? 'you' : 'others', question };
  }

  /** Whoever answers aloud does not judge it, nor show the answer to those who have yet to give theirs. */
  #isFor(reader: Reader, { form, seat }: ShownQuestion, putting: Putting | undefined): boolean {
    if (form === 'answers') return this.#quiz.seatToPick(putting!, reader) !== undefined;
    if (form === 'verdict' || (form === 'reveal' && putting!.isForAll)) return reader.judges === true;
    return reader.seats.includes(seat) && reader.chooses !== false;
  }

  #pick(question: ShownQuestion, place: number, reader: Reader): Outcome {
    const among = (inputs: readonly (string | number)[]): Outcome =>
      inputs[place] === undefined ? 'notOffered' : this.#play([String(inputs[place])]);
    switch (question.form) {
      case 'die':
      case 'card':
        return place === 0 ? this.#play([]) : 'notOffered';
      case 'realDice':
        return among(question.faces);
      case 'choice':
        return among(question.options.map(({ id }) => id));
      case 'answers': {
        const putting = this.putting!;
        const given = this.#quiz.picked(putting, question.seat, place, reader);
        if (!given) return 'notOffered';
        if (putting.isForAll) return this.#change({ given });
        return this.#play([verdictOf(given.right)], { given, rightPlaces: this.#quiz.offered(putting).right });
      }
      case 'verdict':
        return place === 0 || place === 1 ? this.#judge(question.seat, place === 0) : 'notOffered';
      case 'reveal':
        return place === 0 ? this.#change({ closes: true }) : 'notOffered';
      case 'tally':
        return 'notOffered';
    }
  }

  #judge(seat: number, isRight: boolean): Outcome {
    const putting = this.putting!;
    const given = this.#quiz.judged(putting, seat, isRight);
    return seat === putting.question.seat ? this.#play([verdictOf(isRight)], { given }) : this.#change({ given });
  }

  #playOn(isHurried = false): Outcome {
    const game = this.#game;
    if (!game.openQuestion) return 'stale';
    if (this.#asksPerson) return 'notYours';
    if (!isHurried) return this.#play(this.#botsChoice === undefined ? [] : [this.#botsChoice]);
    const until = game.inputCount * (1 + GROWTH_BETWEEN_SAVES);
    return this.#change({}, () => {
      do this.#answerUnasked();
      while (game.inputCount <= until && game.openQuestion && !this.#asksPerson && !this.#isAtTally);
    });
  }

  /** Gives these inputs, of which none leaves it to the seed or the bot, and goes on to the next stop. */
  #play(inputs: readonly string[], change: Change = {}): Outcome {
    const game = this.#game;
    return this.#change(change, () => {
      if (inputs.length === 0) {
        do this.#answerUnasked();
        while (isInMidRoll(game.openQuestion));
      }
      for (const input of inputs) game.answer(input);
      while (!this.#isAtStop) this.#answerUnasked();
    });
  }

  /** By what the seat has picked beforehand, by its bot, or by the seed. */
  #answerUnasked(): void {
    const { putting } = this;
    if (putting && this.#isSettled(putting) && !this.#isBot(putting.question)) {
      this.#game.answer(verdictOf(this.#quiz.isRight(putting, putting.question.seat)));
    } else answerUnaided(this.#game);
  }

  /** Goes back to the last question that a person was asked. */
  #undo(isConfirmed = false): Outcome {
    if (this.#isWatched || !(this.#game.canUndo || this.#hasPicks)) return 'nothingToUndo';
    if (!isConfirmed && this.#wouldRepeatQuiz) return 'unconfirmed';
    this.#goBack();
    this.#append({ restart: 'undo', ...this.#save() });
    return 'taken';
  }

  /** Gives whether the answer of a question that is to come again has been shown. */
  #goBack(): boolean {
    const [game, answersBefore] = [this.#game, this.#heard.answers];
    const wasShown = this.putting?.isClosed ?? false;
    if (this.#hasPicks) game.rewind(this.putting!.at);
    else game.undo();
    for (this.#heard = nothingHeard(); !this.#isAtStop && game.canUndo; this.#heard = nothingHeard()) game.undo();
    this.#hear();
    return this.#quiz.takeBack(game.inputCount) || wasShown || this.#heard.answers < answersBefore;
  }

  /** It is tried on a copy. */
  get #wouldRepeatQuiz(): boolean {
    if (this.#heard.answers === 0 || this.putting?.isClosed) return this.putting?.isClosed ?? false;
    const options = { realDice: this.#options.realDice, answers: this.#quiz.answers };
    return new Host(Game.restore(this.#game.save()), options).#goBack();
  }

  /** Whether the open question has picks that nothing has come of yet. */
  get #hasPicks(): boolean {
    const { putting } = this;
    return putting !== undefined && putting.given.length > 0 && putting.at === this.#game.inputCount;
  }

  #isBot({ seat }: Question): boolean {
    return this.#game.players[seat - 1]!.bot !== undefined;
  }

  /** Whether every verdict on this question is known. */
  #isSettled({ isForAll, isClosed, question }: Putting): boolean {
    return isForAll && isClosed && question.quiz.decoys.length > 0;
  }

  get #isAtTally(): boolean {
    const { putting } = this;
    return putting !== undefined && this.#isSettled(putting) && putting.at === this.#game.inputCount;
  }

  get #asksPerson(): boolean {
    const question = this.#isWatched ? null : this.#game.openQuestion;
    if (!question) return false;
    const [{ putting }, { room }] = [this, this.#options];
    if (putting?.isForAll) return !putting.isClosed || (!this.#isSettled(putting) && !this.#isBot(question));
    if (room?.isClass && (question.kind !== 'choice' || room.isUnattended(question.seat))) return false;
    return !this.#isBot(question) && this.#isAtStop;
  }

  /** Whether play pauses here. It does not between the dice of one roll, nor between choosing to roll and rolling. */
  get #isAtStop(): boolean {
    const question = this.#game.openQuestion;
    if (!question || question.kind === 'choice') return true;
    if (isQuiz(question)) return this.#isAtTally || !this.#isSettled(this.putting!);
    if (question.kind === 'die' && this.#options.realDice && !this.#isBot(question) && !this.#isWatched) return true;
    if (isInMidRoll(question)) return false;
    this.#hear();
    return !(this.#heard.last?.type === 'chose' && this.#heard.last.asked);
  }

  /** What was played before an error is kept. An input that moved nothing leaves the question open. */
  #change(change: Change, move?: () => void): 'taken' {
    const [game, { given, closes, rightPlaces }] = [this.#game, change];
    const before = game.inputCount;
    if (given) this.#quiz.note(given);
    if (closes) this.#quiz.close(this.putting!);
    try {
      move?.();
    } finally {
      const hasMoved = game.inputCount !== before;
      const told = { ...(rightPlaces !== undefined && { rightPlaces }), ...this.#save() };
      // Many pick at once, each naming the same number. So only the pick that closes the question takes a new one.
      const isEntry = hasMoved || (!move && this.putting!.isClosed) || 'notice' in told;
      if (isEntry) this.#append(told);
      else for (const listener of this.#listeners) listener();
      const inputs = hasMoved && { inputs: game.inputsFrom(before) };
      this.#options.room?.onChange({ ...(isEntry && { number: this.number }), ...inputs, ...change });
    }
    return 'taken';
  }

  #hear(): void {
    const heard = this.#heard;
    for (const event of this.#game.handOverEvents(heard.count)) {
      heard.count++;
      heard.unlogged.push(event);
      heard.last = event;
      if (event.type === 'answered') heard.answers++;
    }
  }

  /** For a reader who is further behind than the log reaches. The game finds its events by playing itself through. */
  #wholeGame(): LogEntry {
    return { number: this.#log.last, restart: 'catchUp', events: this.#game.handOverEvents(0) };
  }

  #append(entry: Omit<LogEntry, 'number' | 'events'>, number?: number): void {
    this.#hear();
    this.#log.append({ ...entry, events: this.#heard.unlogged.splice(0) }, number);
    this.#botsChoice = undefined;
    for (const listener of this.#listeners) listener();
  }

  #save(): Pick<LogEntry, 'notice'> {
    if (!this.#saving) return {};
    const { keepsAnswers = false } = this.#options;
    const table = { round: this.#game.round, keepsAnswers, isAnswerShown: this.putting?.isClosed ?? false };
    const notice = this.#saving.save(this.record, table);
    return notice ? { notice } : {};
  }
}

/** The events that the game has handed over. */
interface Heard {
  count: number;
  /** How many of them have told a question's answer. */
  answers: number;
  last?: GameEvent;
  readonly unlogged: GameEvent[];
}

function nothingHeard(): Heard {
  return { count: 0, unlogged: [], answers: 0 };
}

function verdictOf(isRight: boolean): string {
  return isRight ? 'right' : 'wrong';
}

function isInMidRoll(question: Question | null): boolean {
  return question?.kind === 'die' && question.number > 1;
}
