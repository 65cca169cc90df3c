// The trusted side of a table. The host alone has the `Game`, with its answers and the dice to come; it rolls, plays
// the bots and saves. Clients read views of it and send inputs, and it believes nothing that they say: an input names
// its sender and the number of the question that it answers, and is refused with a reason unless both fit.
//
// Each input that is taken plays on to the next stop, is saved, and only then becomes an entry of the log. The host
// keeps no time: the seed and the bots move when `playOn` lets them, so a table goes at the pace of its screen.
//
// A room stores each `Change` in place of a record, and makes the same host again by having a new one `follow` them.

import { isFields, type Fields } from '../base/data.js';
import { botKindOf } from '../analysis/bots/kinds.js';
import { Game } from '../engine/game/game.js';
import { answersIn } from '../engine/game/given-answers.js';
import type { GameRecord } from '../engine/game/record.js';
import { withoutImages } from '../file/format/images/file-images.js';
import type { Definition } from '../file/model/definition.js';
import type { GameEvent } from '../file/model/event.js';
import { hasQuestions } from '../file/model/question.js';
import type { Input, Outcome, Reply } from './input.js';
import type { TeamsAndTokens } from './tokens.js';
import { Log, type LogEntry } from './log.js';
import { publicCopyOf } from './public-copy.js';
import { verdictOf, type Given, type Quizmaster, type Putting } from './quiz.js';
import { Saving, type Save } from './saving.js';
import { Stepper, type ClassRoom, type StepperOptions } from './stepper.js';
import { cardImagesFor, readerOf, shownEvent, shownQuestion, translationsFor } from './view.js';
import type { Audience, Reader, ShownQuestion, TableSetUp, View, Waiting, Who } from './view.js';

export interface HostOptions extends TeamsAndTokens, StepperOptions {
  readonly save?: Save | undefined;
  /** A question that a bot answers does not give its answer away. */
  readonly keepsAnswers?: boolean | undefined;
  /** The open question has had its answer shown, and waits for the table's verdict. */
  readonly isAnswerShown?: boolean | undefined;
  /** The last number that an earlier host of this table used. */
  readonly after?: number | undefined;
  readonly room?: RoomSide | undefined;
}

/** What a room tells its host, and is told by it. */
export interface RoomSide extends ClassRoom {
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
  /** It has dealt or shown a secret card, so nothing up to here can be undone. */
  readonly isFinal?: true;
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
  readonly #stepper: Stepper;
  readonly #quiz: Quizmaster;
  readonly #saving: Saving | undefined;
  /** What a bot will take at the open question, if that has been worked out elsewhere. */
  #botsChoice: string | undefined;

  constructor(game: Game, options: HostOptions = {}) {
    const { teams, tokens, after = 0, save, room } = options;
    this.#game = game;
    this.#options = options;
    this.#teamsAndTokens = { ...(teams?.some(Boolean) && { teams }), ...(tokens?.some(Boolean) && { tokens }) };
    this.#stepper = new Stepper(game, options);
    this.#quiz = this.#stepper.quiz;
    this.#saving = save && new Saving(save);
    // A room must not play its game through in one go, and so says itself when the log is to forget.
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

  /** With nothing kept back. */
  get lastEntry(): LogEntry {
    return this.#log.since(this.number - 1)!.at(-1)!;
  }

  /** How many the game has had. */
  get eventCount(): number {
    return this.#stepper.eventCount;
  }

  /** The open question, if it is a quiz's. */
  get putting(): Putting | undefined {
    return this.#stepper.putting;
  }

  /** The table as `who` may know it, with the log from `cursor` on. A cursor that this log never gave counts as none. */
  view(who: Who, cursor = 0, language = 'en'): View {
    const [game, log] = [this.#game, this.#log];
    const audience = this.#audience(who);
    const { isOwner, undoes } = audience.reader;
    const isNew = !log.hasGiven(cursor);
    const unread = log.since(isNew ? log.after : cursor) ?? [this.#wholeGame()];
    const entries = unread.map((entry) => shownEntry(entry, audience));
    const waiting = this.#waitingFor(audience.reader);
    const cardImages = cardImagesFor(entries, audience);
    return {
      since: isNew ? 0 : cursor,
      number: log.last,
      entries,
      waiting,
      translations: translationsFor({ entries, waiting }, audience, language),
      ...(cardImages && { cardImages }),
      isWatched: this.#stepper.isWatched,
      hasPeoplePlaying:
        !this.#stepper.isWatched && game.players.some(({ bot, out, place }) => !bot && !out && place === 0),
      canUndo: undoes ?? (isOwner === true && this.#stepper.canUndo),
      isUnsaved: this.#saving?.failure !== undefined,
      ...(isNew && { setUp: this.#setUpFor(audience) }),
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
    this.#stepper.isWatched = true;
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
    this.#game.renewWork();
    for (const input of inputs) this.#game.answer(input);
    if (number !== undefined) this.#append(rightPlaces === undefined ? {} : { rightPlaces }, number);
  }

  /** Empties the log, once every reader has all of it. */
  forgetPast(): void {
    this.#log.forgetPast();
  }

  /** Whether the log still has all that a reader with this cursor lacks. */
  reaches(cursor: number): boolean {
    return this.#log.since(this.#log.hasGiven(cursor) ? cursor : this.#log.after) !== undefined;
  }

  /** Has every reader start again under this number: from the first turn, or with `isSetUpNew` from nothing. */
  retell(number: number, isSetUpNew: boolean): void {
    this.#log.retell(number, isSetUpNew);
  }

  /** Has a bot's choice worked out elsewhere, such as on a worker, so that `playOn` need not think. */
  async think(choose: (record: GameRecord) => Promise<string>): Promise<void> {
    const [question, number] = [this.#game.openQuestion, this.#log.last];
    if (question?.kind !== 'choice' || !this.#game.decider.bot) return;
    const choice = await choose({ ...this.#game.save(), game: withoutImages(this.definition.file) });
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
    return new Host(game, {
      ...this.#options,
      isWatched: this.#stepper.isWatched,
      ...quiz,
      after: this.number,
      ...changes,
    });
  }

  #audience(who: Who): Audience {
    const reader = readerOf(who, this.#game);
    const copy = publicCopyOf(this.definition, { showsHidden: reader.isOwner === true });
    const { keepsAnswers = false } = this.#options;
    return { reader, game: this.#game, copy, keepsAnswers };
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
    const { asksPerson } = this.#stepper;
    const realDice = asksPerson && (this.#options.realDice ?? false);
    const question = putting ? this.#quiz.shown(putting, reader) : shownQuestion(this.#game, asked, realDice, reader);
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
    if (!this.#game.openQuestion) return 'stale';
    if (this.#stepper.asksPerson) return 'notYours';
    if (isHurried) return this.#change({}, () => this.#stepper.hurry());
    return this.#play(this.#botsChoice === undefined ? [] : [this.#botsChoice]);
  }

  #play(inputs: readonly string[], change: Change = {}): Outcome {
    return this.#change(change, () => this.#stepper.step(inputs));
  }

  #undo(isConfirmed = false): Outcome {
    const stepper = this.#stepper;
    if (stepper.isWatched || !stepper.canUndo) return 'nothingToUndo';
    if (!isConfirmed && stepper.wouldRepeatQuiz) return 'unconfirmed';
    stepper.undo();
    this.#append({ restart: 'undo', ...this.#save() });
    return 'taken';
  }

  /** What was played before an error is kept. An input that moved nothing leaves the question open. */
  #change(change: Change, move?: () => void): 'taken' {
    const [game, { given, closes, rightPlaces }] = [this.#game, change];
    const before = game.inputCount;
    if (given) this.#quiz.note(given);
    if (closes) this.#quiz.close(this.putting!);
    try {
      game.renewWork();
      move?.();
    } finally {
      const hasMoved = game.inputCount !== before;
      const told = { ...(rightPlaces !== undefined && { rightPlaces }), ...this.#save() };
      // Many pick at once, each naming the same number. So only the pick that closes the question takes a new one.
      const isEntry = hasMoved || (!move && this.putting!.isClosed) || 'notice' in told;
      if (isEntry) this.#append(told);
      else for (const listener of this.#listeners) listener();
      const { room } = this.#options;
      const played = room && hasMoved && { inputs: game.inputsFrom(before) };
      const final = played && this.#stepper.finalUpTo > before && { isFinal: true as const };
      room?.onChange({ ...(isEntry && { number: this.number }), ...played, ...final, ...change });
    }
    return 'taken';
  }

  /** For a reader who is further behind than the log reaches. The game finds its events by playing itself through. */
  #wholeGame(): LogEntry {
    return { number: this.#log.last, restart: 'catchUp', events: this.#game.handOverEvents(0) };
  }

  #append(entry: Omit<LogEntry, 'number' | 'events'>, number?: number): void {
    this.#log.append({ events: this.#stepper.takeEvents(), ...entry }, number);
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

function shownEntry(entry: LogEntry, audience: Audience): LogEntry {
  const events: GameEvent[] = [];
  for (const event of entry.events) {
    const shown = shownEvent(event, audience);
    if (shown) events.push(shown);
  }
  const shown = { ...entry, events };
  if (shown.notice && !audience.reader.isOwner) delete shown.notice;
  return shown;
}
