import { BoardwrightError } from '../base/errors.js';
import { answerUnaided } from '../bots/built-in-bots.js';
import { botKindOf } from '../bots/kinds.js';
import { Game } from '../game/game.js';
import type { GameRecord } from '../game/record.js';
import type { GameEvent } from '../model/event.js';
import type { Question } from '../model/question.js';
import type { Setting } from '../prose/narration/setting.js';
import type { Leaflet } from '../prose/rules/leaflet.js';
import { rulesOf } from '../prose/rules/rules-of.js';
import type { Words } from '../words/catalogue.js';
import { askingOf, type Asking, type Reply } from './asking.js';
import type { Company } from './company.js';
import { Storyteller, type Manner } from './storyteller.js';

/** A game that plays on unasked is saved each time it has grown by this share, or a long one would take hours. */
const GROWTH_BETWEEN_SAVES = 0.01;

/** Where one game's record is kept, such as a file or a browser's storage. */
export interface Keeper {
  /** Gives what the players should be told, if anything. A failure is a BoardwrightError that says why. */
  keep(record: GameRecord, sitting: Sitting): string | undefined;
}

export interface SittingOptions extends Company {
  /** Without one, nothing is saved. */
  readonly keeper?: Keeper | undefined;
  readonly realDice?: boolean | undefined;
  /** Nobody is asked anything: the seed answers for people. */
  readonly isWatched?: boolean | undefined;
  readonly words?: Words | undefined;
  /** A question that a bot answers does not give its answer away. */
  readonly keepsAnswers?: boolean | undefined;
  readonly showsLines?: Setting['showsLines'];
  /** The open question has had its answer shown, and waits for the table's verdict. */
  readonly isAnswerShown?: boolean | undefined;
}

/** The table at which a record was left. Only the built-in bots can play on. */
export function optionsOf({ players, teams, tokens, dice }: GameRecord): SittingOptions {
  for (const { bot } of players) if (bot !== undefined) botKindOf(bot);
  return { teams, tokens, realDice: dice === 'ask' };
}

/** What the table waits for. An input gives `number`, and is dropped once the table has moved on. */
export type Waiting = { readonly number: number } & (
  { readonly for: 'person' | 'program'; readonly question: Question } | { readonly for: 'nobody' }
);

/** A game with its players round it, and no screen: it knows when a person must be asked, and keeps the record. */
export class Sitting {
  readonly game: Game;
  readonly realDice: boolean;
  readonly company: Company;
  readonly keepsAnswers: boolean;
  readonly #keeper: Keeper | undefined;
  readonly #manner: Manner;
  #isWatched: boolean;
  #teller: Storyteller;
  #eventsHeard = 0;
  #lastEvent: GameEvent | undefined;
  /** It only rises, through undos and on into another game, so no number is ever open twice. */
  #number = 1;
  /** How many questions of a quiz have had their answers told. */
  #answersTold = 0;
  #isAnswerShown: boolean;
  #failure: string | undefined;
  #notices: string[] = [];

  constructor(game: Game, options: SittingOptions = {}) {
    const { keeper, realDice = false, isWatched = false, keepsAnswers = false, words, teams, tokens } = options;
    this.game = game;
    this.realDice = realDice;
    this.#keeper = keeper;
    this.#isWatched = isWatched;
    this.company = { ...(teams?.some(Boolean) && { teams }), ...(tokens?.some(Boolean) && { tokens }) };
    this.keepsAnswers = keepsAnswers;
    this.#isAnswerShown = options.isAnswerShown ?? false;
    const answersKeptFor = game.players.flatMap(({ bot, seat }) => (keepsAnswers && bot ? seat : []));
    this.#manner = { answersKeptFor, showsLines: options.showsLines };
    this.#teller = new Storyteller(game, words, teams, this.#manner);
    this.#hear();
    this.#save();
  }

  get setting(): Setting {
    return this.#teller.setting;
  }

  /** It has heard all that has happened, and none of it before it was saved. An undo brings a new one. */
  get teller(): Storyteller {
    return this.#teller;
  }

  get rules(): Leaflet {
    return rulesOf(this.game.definition, { board: this.game.startingBoard }, this.setting.words);
  }

  /** The game's record, with what the table adds to it. */
  get record(): GameRecord {
    return { ...this.game.save(), ...this.company, ...(this.realDice && { dice: 'ask' as const }) };
  }

  get waiting(): Waiting {
    const { question } = this.game;
    const number = this.#number;
    return question ? { number, question, for: this.#asksPerson ? 'person' : 'program' } : { number, for: 'nobody' };
  }

  /** The open question as it is put to a person. */
  get asking(): Asking {
    return askingOf(this.game, this.setting, { realDice: this.realDice, isRevealed: this.#isAnswerShown });
  }

  /** Whether an input with this number would still be taken. */
  isOpen(number: number): boolean {
    return number === this.#number;
  }

  /** Whether anybody will be asked anything again. */
  get hasPeoplePlaying(): boolean {
    return !this.#isWatched && this.game.players.some(({ bot, out, place }) => !bot && !out && place === 0);
  }

  get isWatched(): boolean {
    return this.#isWatched;
  }

  get isAnswerShown(): boolean {
    return this.#isAnswerShown;
  }

  /** Whether the last attempt to save has failed. */
  get isUnsaved(): boolean {
    return this.#failure !== undefined;
  }

  /** From here on the game plays itself. */
  watch(): void {
    this.#isWatched = true;
    this.#number++;
  }

  /** Gives this reply, and goes on to the next stop. */
  answer(number: number, reply: Reply = []): 'taken' | 'stale' {
    if (!this.isOpen(number) || !this.game.question) return 'stale';
    if (typeof reply === 'number') return this.#take(reply);
    this.#moving(() => {
      if (reply.length === 0) {
        do answerUnaided(this.game);
        while (isInMidRoll(this.game.question));
      }
      for (const input of reply) this.game.answer(input);
      while (!this.#isAtStop) this.game.answerByChance();
    });
    return 'taken';
  }

  #take(place: number): 'taken' | 'stale' {
    const { form, offers } = this.asking;
    if (form !== 'reveal')
      return this.answer(this.#number, form === 'die' || form === 'card' ? [] : [offers[place]!.id]);
    this.#isAnswerShown = true;
    this.#number++;
    this.#save();
    return 'taken';
  }

  /** Plays a stretch that asks no person, for those who need no time to follow it. */
  hurry(): void {
    const { game } = this;
    const until = game.inputCount * (1 + GROWTH_BETWEEN_SAVES);
    this.#moving(() => {
      while (game.inputCount <= until && game.question && !this.#asksPerson) answerUnaided(game);
    });
  }

  /**
   * Goes back to the last question that a person was asked. If that would bring back a question whose answer has been
   * seen, it does nothing until the players have confirmed it.
   */
  undo(number: number, { isConfirmed = false } = {}): 'taken' | 'stale' | 'impossible' | 'unconfirmed' {
    if (!this.isOpen(number)) return 'stale';
    if (this.#isWatched || !this.game.canUndo) return 'impossible';
    if (!isConfirmed && this.#wouldRepeatQuiz) return 'unconfirmed';
    this.#moving(() => {
      do {
        this.game.undo();
        this.#teller = new Storyteller(this.game, this.setting.words, this.company.teams, this.#manner);
        [this.#eventsHeard, this.#answersTold, this.#lastEvent] = [0, 0, undefined];
      } while (!this.#isAtStop && this.game.canUndo);
    });
    return 'taken';
  }

  /** Closes the open question, and tries once more if the last save failed. Gives why the game is not saved, if so. */
  leave(): string | undefined {
    this.#number++;
    if (this.#failure !== undefined) this.#save();
    return this.#failure;
  }

  /** The same rules, players, dice and kind of board, and nothing else. */
  another({ seed, keeper }: { readonly seed?: number; readonly keeper?: Keeper | undefined }): Sitting {
    const { definition, players, layout, startingBoard: board } = this.game;
    const isOwnSize = board.last === (definition.board?.last ?? 0) && board.rows === (definition.board?.rows ?? 0);
    const game = new Game(definition, { players, layout, size: isOwnSize ? undefined : board.rows, seed });
    const next = new Sitting(game, {
      ...this.company,
      keeper,
      realDice: this.realDice,
      isWatched: this.#isWatched,
      keepsAnswers: this.keepsAnswers,
      showsLines: this.#manner.showsLines,
      words: this.setting.words,
    });
    this.leave();
    next.#number = this.#number;
    return next;
  }

  /** What saving has had to say since the last call. */
  takeNotices(): string[] {
    return this.#notices.splice(0);
  }

  /** It is tried on a copy. */
  get #wouldRepeatQuiz(): boolean {
    if (this.#answersTold === 0 || this.#isAnswerShown) return this.#isAnswerShown;
    const trial = new Sitting(Game.restore(this.game.save()), { realDice: this.realDice });
    trial.undo(trial.#number, { isConfirmed: true });
    return trial.#answersTold < this.#answersTold;
  }

  get #asksPerson(): boolean {
    return !this.#isWatched && !this.game.mover.bot && this.#isAtStop;
  }

  /** Whether play pauses here. It does not between the dice of one roll, nor between choosing to roll and rolling. */
  get #isAtStop(): boolean {
    const { question, mover } = this.game;
    if (!question || question.kind === 'choice' || (question.kind === 'card' && question.quiz)) return true;
    if (question.kind === 'die' && this.realDice && !mover.bot && !this.#isWatched) return true;
    if (isInMidRoll(question)) return false;
    this.#hear();
    return !(this.#lastEvent?.type === 'chose' && this.#lastEvent.asked);
  }

  /** What was played before an error is kept. An input that moved nothing leaves the question open. */
  #moving(move: () => void): void {
    const before = this.game.inputCount;
    try {
      move();
    } finally {
      if (this.game.inputCount !== before) {
        this.#number++;
        this.#isAnswerShown = false;
        this.#save();
        this.#hear();
      }
    }
  }

  #hear(): void {
    const events = this.game.handOverEvents(this.#eventsHeard);
    this.#eventsHeard += events.length;
    for (const { type } of events) if (type === 'answered') this.#answersTold++;
    this.#lastEvent = events.at(-1) ?? this.#lastEvent;
    this.#teller.hear(events);
  }

  /** Of failures in a row, only the first is told. */
  #save(): void {
    if (!this.#keeper) return;
    try {
      const notice = this.#keeper.keep(this.record, this);
      if (notice !== undefined) this.#notices.push(notice);
      this.#failure = undefined;
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      if (this.#failure === undefined) this.#notices.push(this.setting.words.saving.playOn({ failure: error.message }));
      this.#failure = error.message;
    }
  }
}

function isInMidRoll(question: Question | null): boolean {
  return question?.kind === 'die' && question.number > 1;
}
