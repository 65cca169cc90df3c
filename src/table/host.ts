// The trusted side of a table. The host alone has the `Game`, with its answers and the dice to come; it rolls, plays
// the bots and saves. Clients read views of it and send inputs, and it believes nothing that they say: an input names
// its sender and the number of the question that it answers, and is refused with a reason unless both fit.
//
// Each input that is taken plays on to the next stop, is saved, and only then becomes an entry of the log. The host
// keeps no time: the seed and the bots move when `playOn` lets them, so a table goes at the pace of its screen.

import { isFields, type Fields } from '../base/data.js';
import { BoardwrightError } from '../base/errors.js';
import { answerUnaided } from '../analysis/bots/built-in-bots.js';
import { botKindOf } from '../analysis/bots/kinds.js';
import { Game } from '../engine/game/game.js';
import type { GameRecord } from '../engine/game/record.js';
import type { Definition } from '../file/model/definition.js';
import type { GameEvent } from '../file/model/event.js';
import type { Question } from '../file/model/question.js';
import type { TeamsAndTokens } from './tokens.js';
import { Log, type LogEntry, type Notice } from './log.js';
import { publicCopyOf, type PublicCopy } from './public-copy.js';
import { shownEvent, shownQuestion, shuffledAnswers, translationsFor } from './view.js';
import type { Audience, ShownQuestion, TableSetUp, View, Waiting, Who } from './view.js';

/** A game that plays on unasked is saved each time it has grown by this share, or a long one would take hours. */
const GROWTH_BETWEEN_SAVES = 0.01;

/** Stores a record, and gives what the players should be told, if anything. A failure is a BoardwrightError. */
export type Save = (
  record: GameRecord,
  table: { readonly round: number; readonly keepsAnswers: boolean; readonly isAnswerShown: boolean },
) => string | undefined;

export interface HostOptions extends TeamsAndTokens {
  readonly save?: Save | undefined;
  readonly realDice?: boolean | undefined;
  /** Nobody is asked anything: the seed answers for people. */
  readonly isWatched?: boolean | undefined;
  /** A question that a bot answers does not give its answer away. */
  readonly keepsAnswers?: boolean | undefined;
  /** The open question has had its answer shown, and waits for the table's verdict. */
  readonly isAnswerShown?: boolean | undefined;
  /** The last number that an earlier host of this table used. */
  readonly after?: number | undefined;
}

/**
 * A place among the offers. With real dice, the faces of some or all of one roll; none leaves the roll to the seed.
 * From the owner, a quiz's verdict, as a program gives it that pipes in a record's inputs.
 */
export type Reply = number | { readonly faces: readonly number[] } | { readonly isRight: boolean };

/** Only the owner may do more than answer. */
export type Input = { readonly number: number } & (
  | { readonly kind: 'answer'; readonly reply: Reply }
  /** Lets the seed or a bot answer. `isHurried` plays a whole stretch, for those who need no time to follow it. */
  | { readonly kind: 'playOn'; readonly isHurried?: boolean | undefined }
  | { readonly kind: 'undo'; readonly isConfirmed?: boolean | undefined }
  /** From here on the game plays itself. */
  | { readonly kind: 'watch' }
);

/** `unconfirmed`: the undo would bring back a question whose answer has been seen. */
export type Outcome = 'taken' | 'stale' | 'notYours' | 'notOffered' | 'nothingToUndo' | 'unconfirmed';

/** The table at which a record was left. Only the built-in bots can play on. */
export function optionsOf({ players, teams, tokens, dice }: GameRecord): HostOptions {
  for (const { bot } of players) if (bot !== undefined) botKindOf(bot);
  return { teams, tokens, realDice: dice === 'ask' };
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
  /** By whether it is the owner's. */
  readonly #copies = new Map<boolean, PublicCopy>();
  #isWatched: boolean;
  #isAnswerShown: boolean;
  #saveFailure: string | undefined;
  /** What a bot will take at the open question, if that has been worked out elsewhere. */
  #botsChoice: string | undefined;
  #heard = nothingHeard();

  constructor(game: Game, options: HostOptions = {}) {
    const { teams, tokens, isWatched = false, isAnswerShown = false, after = 0 } = options;
    this.#game = game;
    this.#options = options;
    this.#teamsAndTokens = { ...(teams?.some(Boolean) && { teams }), ...(tokens?.some(Boolean) && { tokens }) };
    this.#isWatched = isWatched;
    this.#isAnswerShown = isAnswerShown;
    this.#log = new Log(after);
    this.#commit();
  }

  /** The game's record, with what the table adds to it. It holds every secret. */
  get record(): GameRecord {
    return { ...this.#game.save(), ...this.#teamsAndTokens, ...(this.#options.realDice && { dice: 'ask' as const }) };
  }

  /** The whole of it, for the owner to print. */
  get definition(): Definition {
    return this.#game.definition;
  }

  /** The table as `who` may know it, with the log from `cursor` on. A cursor that this log never gave counts as none. */
  view(who: Who, cursor = 0, language = 'en'): View {
    const [game, log] = [this.#game, this.#log];
    const audience = this.#audience(who);
    const isNew = !(Number.isInteger(cursor) && cursor > log.after && cursor <= log.last);
    const entries = (log.since(isNew ? log.after : cursor) ?? [this.#wholeGame()]).map(({ notice, ...entry }) => ({
      ...entry,
      events: entry.events.flatMap((event) => shownEvent(event, audience) ?? []),
      ...(notice && who === 'owner' && { notice }),
    }));
    const waiting = this.#waitingFor(who);
    return {
      since: isNew ? 0 : cursor,
      number: log.last,
      ...(isNew && { setUp: this.#setUpFor(audience) }),
      entries,
      waiting,
      translations: translationsFor({ entries, waiting }, audience, language),
      isWatched: this.#isWatched,
      hasPeoplePlaying: !this.#isWatched && game.players.some(({ bot, out, place }) => !bot && !out && place === 0),
      canUndo: who === 'owner' && game.canUndo,
      isUnsaved: this.#saveFailure !== undefined,
    };
  }

  /** Calls back after each new entry. */
  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  take(who: Who, input: Input): Outcome {
    if (input.kind === 'answer') return this.submit(who, input.number, input.reply);
    if (input.number !== this.#log.last) return 'stale';
    if (who !== 'owner') return 'notYours';
    switch (input.kind) {
      case 'playOn':
        return this.#playOn(input.isHurried);
      case 'undo':
        return this.#undo(input.isConfirmed);
      case 'watch':
        this.#isWatched = true;
        this.#append({});
        return 'taken';
    }
  }

  /** A person's reply to the question of this number. */
  submit(who: Who, number: number, reply: Reply): Outcome {
    const waiting = this.#waitingFor(who);
    if (number !== this.#log.last || waiting.for === 'nobody') return 'stale';
    if (waiting.for !== 'you') return 'notYours';
    const { question } = waiting;
    if (typeof reply === 'number') return this.#pick(question, reply);
    const { isRight, faces }: Fields = isFields(reply) ? reply : {};
    if (typeof isRight === 'boolean' && question.kind === 'quiz' && who === 'owner')
      return this.#play([verdictOf(isRight)]);
    const areOffered =
      question.form === 'realDice' &&
      Array.isArray(faces) &&
      faces.length <= question.count - question.given.length &&
      faces.every((face) => question.faces.includes(face as number));
    return areOffered ? this.#play(faces.map(String)) : 'notOffered';
  }

  /** Has a bot's choice worked out elsewhere, such as on a worker, so that `playOn` need not think. */
  async think(choose: (record: GameRecord) => Promise<string>): Promise<void> {
    const [{ question }, number] = [this.#game, this.#log.last];
    if (question?.kind !== 'choice' || !this.#isBot(question)) return;
    const choice = await choose(this.#game.save());
    if (number === this.#log.last) this.#botsChoice = choice;
  }

  /** Closes the open question, and tries once more if the last save failed. Gives why the game is not saved, if so. */
  close(): string | undefined {
    this.#append(this.#saveFailure === undefined ? {} : this.#save());
    return this.#saveFailure;
  }

  /** The host that takes this one's place, for the same game or another. No number of this one is open there. */
  followedBy(game: Game, changes: HostOptions): Host {
    const isAnswerShown = this.#isAnswerShown && game === this.#game;
    const after = this.#log.last;
    return new Host(game, { ...this.#options, isWatched: this.#isWatched, isAnswerShown, after, ...changes });
  }

  #audience(who: Who): Audience {
    const isOwner = who === 'owner';
    const copy = this.#copies.get(isOwner) ?? publicCopyOf(this.definition, { showsHidden: isOwner });
    this.#copies.set(isOwner, copy);
    return { who, game: this.#game, copy, keepsAnswers: this.#options.keepsAnswers ?? false };
  }

  #setUpFor({ who, copy, keepsAnswers }: Audience): TableSetUp {
    const { startingBoard, layout, players, seed } = this.#game;
    return {
      file: copy.file,
      board: startingBoard.toJSON(),
      layout,
      players: players.map(({ name, bot }) => ({ name, ...(bot !== undefined && { bot }) })),
      ...this.#teamsAndTokens,
      realDice: this.#options.realDice ?? false,
      keepsAnswers,
      ...(who === 'owner' && { seed }),
    };
  }

  /** Whoever answers aloud does not judge it. */
  #waitingFor(who: Who): Waiting {
    const asked = this.#game.question;
    if (!asked) return { for: 'nobody' };
    const asksPerson = this.#asksPerson;
    const realDice = asksPerson && (this.#options.realDice ?? false);
    const question = shownQuestion(this.#game, asked, { realDice, isAnswerShown: this.#isAnswerShown });
    if (who === 'owner') return { for: asksPerson ? 'you' : 'program', question };
    return { for: asksPerson && who === question.seat && question.form !== 'verdict' ? 'you' : 'others', question };
  }

  #pick(question: ShownQuestion, place: number): Outcome {
    const among = (inputs: readonly (string | number)[], told?: Pick<LogEntry, 'rightPlace'>): Outcome =>
      inputs[place] === undefined ? 'notOffered' : this.#play([String(inputs[place])], told);
    switch (question.form) {
      case 'die':
      case 'card':
        return place === 0 ? this.#play([]) : 'notOffered';
      case 'realDice':
        return among(question.faces);
      case 'choice':
        return among(question.options.map(({ id }) => id));
      case 'answers': {
        const { right } = shuffledAnswers(this.#game, (this.#game.question as Question & { kind: 'card' }).quiz!);
        const verdicts = question.answers.map((_, each) => verdictOf(each === right));
        return among(verdicts, { rightPlace: right });
      }
      case 'verdict':
        return among([true, false].map(verdictOf));
      case 'reveal':
        if (place !== 0) return 'notOffered';
        this.#isAnswerShown = true;
        this.#commit();
        return 'taken';
    }
  }

  #playOn(isHurried = false): Outcome {
    const game = this.#game;
    if (!game.question) return 'stale';
    if (this.#asksPerson) return 'notYours';
    if (!isHurried) return this.#play(this.#botsChoice === undefined ? [] : [this.#botsChoice]);
    const until = game.inputCount * (1 + GROWTH_BETWEEN_SAVES);
    return this.#change(() => {
      while (game.inputCount <= until && game.question && !this.#asksPerson) answerUnaided(game);
    });
  }

  /** Gives these inputs, of which none leaves it to the seed or the bot, and goes on to the next stop. */
  #play(inputs: readonly string[], told?: Pick<LogEntry, 'rightPlace'>): Outcome {
    const game = this.#game;
    return this.#change(() => {
      if (inputs.length === 0) {
        do answerUnaided(game);
        while (isInMidRoll(game.question));
      }
      for (const input of inputs) game.answer(input);
      while (!this.#isAtStop) game.answerByChance();
    }, told);
  }

  /** Goes back to the last question that a person was asked. */
  #undo(isConfirmed = false): Outcome {
    const game = this.#game;
    if (this.#isWatched || !game.canUndo) return 'nothingToUndo';
    if (!isConfirmed && this.#wouldRepeatQuiz) return 'unconfirmed';
    const goBack = (): void => {
      do {
        game.undo();
        this.#heard = nothingHeard();
      } while (!this.#isAtStop && game.canUndo);
    };
    return this.#change(goBack, { restart: 'undo' });
  }

  /** It is tried on a copy. */
  get #wouldRepeatQuiz(): boolean {
    if (this.#heard.answers === 0 || this.#isAnswerShown) return this.#isAnswerShown;
    const trial = new Host(Game.restore(this.#game.save()), { realDice: this.#options.realDice });
    trial.#undo(true);
    return trial.#heard.answers < this.#heard.answers;
  }

  #isBot({ seat }: Question): boolean {
    return this.#game.players[seat - 1]!.bot !== undefined;
  }

  get #asksPerson(): boolean {
    const question = this.#isWatched ? null : this.#game.question;
    return question !== null && !this.#isBot(question) && this.#isAtStop;
  }

  /** Whether play pauses here. It does not between the dice of one roll, nor between choosing to roll and rolling. */
  get #isAtStop(): boolean {
    const { question } = this.#game;
    if (!question || question.kind === 'choice' || (question.kind === 'card' && question.quiz)) return true;
    if (question.kind === 'die' && this.#options.realDice && !this.#isBot(question) && !this.#isWatched) return true;
    if (isInMidRoll(question)) return false;
    this.#hear();
    return !(this.#heard.last?.type === 'chose' && this.#heard.last.asked);
  }

  /** What was played before an error is kept. An input that moved nothing leaves the question open. */
  #change(move: () => void, told?: Pick<LogEntry, 'restart' | 'rightPlace'>): 'taken' {
    const before = this.#game.inputCount;
    try {
      move();
    } finally {
      if (this.#game.inputCount !== before) {
        this.#isAnswerShown = false;
        this.#commit(told);
      }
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

  #commit(told?: Pick<LogEntry, 'restart' | 'rightPlace'>): void {
    this.#append({ ...told, ...this.#save() });
  }

  #append(entry: Omit<LogEntry, 'number' | 'events'>): void {
    this.#hear();
    this.#log.append({ ...entry, events: this.#heard.unlogged.splice(0) });
    this.#botsChoice = undefined;
    for (const listener of this.#listeners) listener();
  }

  /** A local table plays on when a save fails. Of failures in a row, only the first is told. */
  #save(): { readonly notice?: Notice } {
    const { save, keepsAnswers = false } = this.#options;
    const wasFailing = this.#saveFailure !== undefined;
    try {
      const text = save?.(this.record, { round: this.#game.round, keepsAnswers, isAnswerShown: this.#isAnswerShown });
      this.#saveFailure = undefined;
      return text === undefined ? {} : { notice: { text, isFailure: false } };
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      this.#saveFailure = error.message;
      return wasFailing ? {} : { notice: { text: error.message, isFailure: true } };
    }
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
