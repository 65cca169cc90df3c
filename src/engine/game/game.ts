import type { GameEvent } from '../../file/model/event.js';
import type { Ask, Reader } from '../ir/instruction.js';
import { hasBit, type Row } from '../ir/memory.js';
import type { Definition, LayoutKind } from '../../file/model/definition.js';
import { BoardwrightError, cited } from '../../base/errors.js';
import { Board, type BoardJson } from '../../file/model/board.js';
import { boardFromJson } from '../../file/layout/from-json.js';
import { planLayout } from './plan.js';
import { programOf } from './programs.js';
import { shownTerms } from '../../file/model/terms.js';
import { squareStart } from '../../file/model/seating.js';
import { Random, Stream } from '../../base/random.js';
import { InputError } from './input-error.js';
import { Machine } from '../vm/machine.js';
import { meterOf } from '../vm/work.js';
import { Player, type PlayerJson } from './player.js';
import type { Option, Question } from '../../file/model/question.js';
import { FORMAT, restored, VERSION, type GameRecord } from './record.js';
import { ShownTerms } from './shown-terms.js';
import { checkSetup, seatsOf, seedOf, type Setup } from './setup.js';

/** What `play replay --json` prints. */
export interface GameJson {
  over: boolean;
  unfinished: boolean;
  winner: number | null;
  winners: number[];
  turns: number;
  round: number;
  waiting: { seat: number; kind: Question['kind']; options: string[] } | null;
  players: PlayerJson[];
  shared: Record<string, number>;
  /** The values of squares that differ from what the file gives. */
  squareStats: Record<string, Record<string, number>>;
  inputs: string[];
  layout: BoardJson;
  seed: number;
}

/** The engine's own view of a waiting game, for bots that search. It holds nothing of the dice to come. */
export interface PendingQuestion {
  readonly machine: Machine;
  readonly state: Int32Array;
  readonly ask: Ask;
}

/** What a room sets for its games. After an error, such a game is not put back, and must be thrown away. */
export interface Hosting {
  /** In place of the seed, which a few dice give away: a generator for one stream, at this count of inputs. */
  readonly chance?: ((inputs: number, stream: number) => Random) | undefined;
  /** The most that one move may cause. */
  readonly work?: number | undefined;
}

/** How far apart the streams of two inputs lie. Saved quizzes rely on it, so it must not follow the count of streams. */
const STREAMS = 6;

/** A die's question changes only with the seat, so all the games of one program share it. */
const DIE_QUESTIONS = new WeakMap<Ask, Question[]>();

/** One game being played: its rules, its layout and the inputs so far. It asks, and anybody may answer. */
export class Game {
  readonly definition: Definition;
  readonly seed: number;
  readonly players: readonly Player[];
  readonly layout: LayoutKind;
  /** The board as it was before the first turn. */
  readonly startingBoard: Board;

  readonly #machine: Machine;
  readonly #state: Int32Array;
  readonly #reader: Reader;
  readonly #random: Random;
  readonly #terms: ShownTerms | undefined;
  readonly #hosting: Hosting | undefined;
  #ask: Ask | undefined;
  /** The index of the answer that the seed gives to the pending question. */
  #drawn: number = 0;
  #events: GameEvent[] = [];
  /** How many events came before `#events`, and were handed over. */
  #forgotten: number = 0;
  #inputs: string[] = [];
  /** The places in `inputs` at which a person was asked to roll, draw or choose. */
  #undoPoints: number[] = [];
  /** What `events`, `inputs` and `openQuestion` last handed out, until the game moves. */
  #shownEvents: readonly GameEvent[] | undefined;
  #shownInputs: readonly string[] | undefined;
  #shownQuestion: Question | null | undefined;

  /** `board` is a layout that is already placed, such as another game's `startingBoard`. */
  constructor(definition: Definition, setup?: Setup & { readonly board?: Board });
  /** @internal */
  constructor(definition: Definition, setup: Setup & { readonly board: Board }, hosting: Hosting);
  constructor(definition: Definition, setup: Setup & { readonly board?: Board } = {}, hosting?: Hosting) {
    checkSetup(definition, setup);
    const seats = seatsOf(definition, setup.players);
    this.definition = definition;
    this.seed = seedOf(setup.seed);
    if (setup.board) {
      this.layout = setup.layout ?? definition.layout;
      this.startingBoard = boardFromJson(definition, setup.board instanceof Board ? setup.board.toJSON() : setup.board);
    } else {
      const plan = planLayout(definition, { ...setup, players: seats.length });
      this.layout = plan.kind;
      this.startingBoard = plan.place(this.seed);
    }

    const program = programOf(definition, this.startingBoard, seats.length);
    this.#state = program.start.slice();
    this.#machine = new Machine(program, this.startingBoard);
    this.#reader = this.#machine.reader(
      this.#state,
      seats.map((seat) => seat.name),
    );
    this.#terms = program.shown.length > 0 ? new ShownTerms(this.#machine, this.#state) : undefined;
    this.#machine.listen = (tell) => {
      const event = tell.event(this.#reader);
      if (this.#terms && event && ['turn', 'missed', 'over'].includes(event.type))
        this.#events.push(...this.#terms.changes());
      if (event) this.#events.push(event);
    };
    this.#random = new Random(this.seed);
    this.#hosting = hosting;
    if (hosting?.work) this.#machine.meter = meterOf(program);
    this.players = Object.freeze(seats.map((seat, index) => new Player(index + 1, seat, program, this.#state)));
    this.renewWork();
    this.#goOn();
  }

  /** What the game is waiting for; null once it is over or unfinished. */
  get question(): Question | null {
    return this.#ask ? this.#worded(this.#ask) : null;
  }

  /** @internal The same, but one object until the game moves, which must not be changed. */
  get openQuestion(): Question | null {
    return (this.#shownQuestion ??= this.#ask?.kind === 'die' ? this.#dieQuestion(this.#ask) : this.question);
  }

  #dieQuestion(ask: Ask): Question {
    if (!DIE_QUESTIONS.has(ask)) DIE_QUESTIONS.set(ask, []);
    return (DIE_QUESTIONS.get(ask)![this.decider.seat] ??= this.#worded(ask));
  }

  #worded(ask: Ask): Question {
    const options = this.#options(ask);
    // Node 20 gives each object that begins with a spread a class of its own, which slows all that reads it.
    return Object.assign({}, ask.topic(this.#reader), { seat: this.decider.seat, options });
  }

  #options(ask: Ask): Option[] {
    return this.#machine.offered(this.#state, ask).map((index) => {
      const price = ask.price?.(index, this.#reader);
      const weight = this.#machine.weightOf(this.#state, ask, index);
      return Object.assign({}, ask.answer(index, this.#reader), { weight }, price?.length ? { price } : {});
    });
  }

  /** The player whose turn it is. */
  get mover(): Player {
    return this.players[this.#state[this.#machine.program.memory.seat.at]!]!;
  }

  /** @internal The player whose question is pending, who need not be the mover. After the end, the mover. */
  get decider(): Player {
    return this.#ask ? this.players[this.#machine.deciderOf(this.#state, this.#ask)]! : this.mover;
  }

  /** All that has happened, from the first turn on. */
  get events(): readonly GameEvent[] {
    return (this.#shownEvents ??= Object.freeze(this.#eventsFrom(0)));
  }

  /** @internal The events from this place on. The game forgets them all, so that a long one does not fill the memory. */
  handOverEvents(from: number): GameEvent[] {
    const events = this.#eventsFrom(from);
    this.#forgotten += this.#events.length;
    // In place: a long-lived list that is thrown away keeps its items alive until the next full collection.
    this.#events.length = 0;
    return events;
  }

  /** Every answer so far. With the rules and the layout, they are the game. */
  get inputs(): readonly string[] {
    return (this.#shownInputs ??= Object.freeze([...this.#inputs]));
  }

  /** @internal Without the copy that `inputs` makes. */
  get inputCount(): number {
    return this.#inputs.length;
  }

  /** @internal */
  inputsFrom(place: number): string[] {
    return this.#inputs.slice(place);
  }

  /** @internal A generator of its own for what is drawn at this count of inputs, so that the dice never shift. */
  randomAt(inputs: number, stream: number): Random {
    return this.#hosting?.chance?.(inputs, stream) ?? new Random(this.seed, stream + STREAMS * inputs);
  }

  get over(): boolean {
    return this.#outcome !== 0;
  }

  /** Stopped at the limit of 100,000 turns. */
  get unfinished(): boolean {
    return !this.over && !this.#ask;
  }

  /** Null until the game is over, and after a draw. */
  get winner(): Player | null {
    return this.players[this.#outcome - 1] ?? null;
  }

  /** The whole of the winning team; without teams, the winner alone. */
  get winners(): readonly Player[] {
    return this.players.filter((player) => player.team === this.#outcome);
  }

  /** The turns that all players have completed. */
  get turns(): number {
    return this.#state[this.#machine.program.memory.turns.at]!;
  }

  get round(): number {
    return this.#state[this.#machine.program.memory.round.at]!;
  }

  get shared(): ReadonlyMap<string, number> {
    return new Map([...this.#machine.program.memory.shared].map(([id, slot]) => [id, this.#state[slot.at]!]));
  }

  /** The values that a square has now, `owner` among them in a game that has owners, and the terms that it shows. */
  valuesAt(square: number): ReadonlyMap<string, number> {
    const { definition, geometry, memory, players } = this.#machine.program;
    const at = Number.isInteger(square) && square > 0 && square <= geometry.last ? square : 0;
    const values = new Map(
      [...definition.squareStats.keys()].map((id) => {
        const row = memory.squareStats.get(id);
        return [id, row ? this.#state[row.base + at]! : squareStart(definition, players, id, at)];
      }),
    );
    for (const { id } of shownTerms(definition, 'squares')) values.set(id, this.#terms!.valueOf(id, at));
    return values;
  }

  /** The board as it stands now, without what has been taken or removed. */
  get board(): Board {
    const { taken, removed } = this.#machine.program.memory;
    const start = this.startingBoard;
    const without = <T>(things: ReadonlyMap<number, T>, gone: Row | undefined): Map<number, T> =>
      new Map([...things].filter(([square]) => !hasBit(this.#state, gone, square)));
    return new Board(start, {
      snakes: without(start.snakes, removed),
      ladders: without(start.ladders, removed),
      objects: without(start.objects, taken),
      squares: start.squares,
    });
  }

  /**
   * Answers the pending question with a die's face, a card's id or an option's id, and gives what then happened.
   * After an error the game stands as it did before.
   */
  answer(input: string | number): readonly GameEvent[] {
    const ask = this.#ask;
    const id = String(input);
    const index =
      ask && this.#machine.offered(this.#state, ask).find((each) => ask.answer(each, this.#reader).id === id);
    if (!ask || index === undefined)
      throw new InputError(id, this.#inputs.length + 1, this.question, this.decider.name);
    return this.#give(ask, index);
  }

  /** Lets the seed answer: it rolls the die, draws the card, or picks any option. */
  answerByChance(): readonly GameEvent[] {
    return this.#give(this.pending.ask, this.#byChance);
  }

  get canUndo(): boolean {
    return this.#undoPoints.length > 0;
  }

  /** @internal The count of inputs to which `undo` would go back. */
  get undoPoint(): number | undefined {
    return this.#undoPoints.at(-1);
  }

  /** Goes back to the last roll, draw or choice of a person, if there is one. The dice to come stay the same. */
  undo(): boolean {
    const point = this.#undoPoints.at(-1);
    if (point !== undefined) this.rewind(point);
    return point !== undefined;
  }

  /** Goes back to where the game stood after this many inputs. */
  rewind(inputs: number): void {
    if (!Number.isInteger(inputs) || inputs < 0 || inputs > this.#inputs.length) {
      throw new BoardwrightError(
        `cannot rewind to ${cited(inputs)} inputs. Give a whole number from 0 to ${this.#inputs.length}.`,
      );
    }
    const kept = this.#inputs.slice(0, inputs);
    this.#state.set(this.#machine.program.start);
    this.#random.reseed(this.seed);
    this.#events = [];
    this.#terms?.reset();
    this.#forgotten = 0;
    this.#inputs = [];
    this.#undoPoints = [];
    this.#goOn();
    for (const input of kept) this.answer(input);
  }

  /** The whole game as plain JSON, which needs no other file. */
  save(): GameRecord {
    return {
      format: FORMAT,
      version: VERSION,
      ended: this.over || this.unfinished,
      players: this.players.map(({ name, bot }) => (bot === undefined ? { name } : { name, bot })),
      seed: this.seed,
      inputs: [...this.#inputs],
      layout: this.layout,
      board: this.startingBoard.toJSON(),
      game: this.definition.file,
    };
  }

  /** The game of a record, which goes on as the saved one would have. Throws a RecordError for anything else. */
  static restore(record: unknown): Game {
    return restored(record, (definition, setup) => new Game(definition, setup));
  }

  toJSON(): GameJson {
    const question = this.question;
    return {
      over: this.over,
      unfinished: this.unfinished,
      winner: this.winner?.seat ?? null,
      winners: this.winners.map(({ seat }) => seat),
      turns: this.turns,
      round: this.round,
      waiting: question && { seat: question.seat, kind: question.kind, options: question.options.map(({ id }) => id) },
      players: this.players.map((player) => player.toJSON()),
      shared: Object.fromEntries(this.shared),
      squareStats: this.#changedSquares(),
      inputs: [...this.#inputs],
      layout: this.board.toJSON(),
      seed: this.seed,
    };
  }

  /** @internal The state is the game's own: copy it, and run the copy on another machine. */
  get pending(): PendingQuestion {
    if (!this.#ask) throw new InputError(undefined, this.#inputs.length + 1, null, this.decider.name);
    return { machine: this.#machine, state: this.#state, ask: this.#ask };
  }

  /** @internal What `answerByChance` would give. */
  get drawnAnswer(): string {
    return this.pending.ask.answer(this.#byChance, this.#reader).id;
  }

  get #byChance(): number {
    const random = this.#hosting?.chance?.(this.inputCount, Stream.play);
    return random ? this.#machine.draw(this.#state, this.pending.ask, random) : this.#drawn;
  }

  get #outcome(): number {
    return this.#state[this.#machine.program.memory.outcome.at]!;
  }

  #changedSquares(): GameJson['squareStats'] {
    const { geometry, memory, start } = this.#machine.program;
    const changed: GameJson['squareStats'] = {};
    for (let square = 1; square <= geometry.last && memory.squareStats.size > 0; square++) {
      const rows = [...memory.squareStats].filter(
        ([, { base }]) => this.#state[base + square] !== start[base + square],
      );
      if (rows.length > 0)
        changed[square] = Object.fromEntries(rows.map(([id, { base }]) => [id, this.#state[base + square]!]));
    }
    return changed;
  }

  /** Forgotten events are found again by playing the game through. */
  #eventsFrom(from: number): GameEvent[] {
    if (from < this.#forgotten) this.rewind(this.#inputs.length);
    return this.#events.slice(from - this.#forgotten);
  }

  #give(ask: Ask, index: number): readonly GameEvent[] {
    const place = this.#inputs.length;
    const told = this.#events.length;
    const topic = ask.topic(this.#reader);
    const isOwnAct = topic.kind === 'die' ? topic.number === 1 : topic.kind === 'choice' || !topic.isDealt;
    if (!this.decider.bot && isOwnAct) this.#undoPoints.push(place);
    this.#inputs.push(ask.answer(index, this.#reader).id);
    try {
      this.#machine.answer(this.#state, ask, index);
      this.#goOn();
    } catch (error) {
      if (!this.#hosting) this.rewind(place);
      throw error;
    }
    return this.#events.slice(told);
  }

  /** @internal The limit holds for all inputs up to the next call. */
  renewWork(): void {
    if (this.#machine.meter) this.#machine.meter.left = this.#hosting!.work!;
  }

  #goOn(): void {
    this.#shownEvents = this.#shownInputs = this.#shownQuestion = undefined;
    this.#ask = this.#machine.nextQuestion(this.#state);
    if (this.#terms && !this.over) this.#events.push(...this.#terms.changes());
    if (this.#ask) this.#drawn = this.#machine.draw(this.#state, this.#ask, this.#random);
    else if (!this.over) this.#events.push({ type: 'unfinished', node: 'win' });
  }
}
