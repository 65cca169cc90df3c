import { FOREVER, OUT, type Memory, type Row } from '../ir/memory.js';
import type { Program } from '../ir/program.js';
import type { Course } from '../../file/model/course.js';
import type { Definition } from '../../file/model/definition.js';
import { teamOf } from '../../file/model/seating.js';

/** Who sits in a seat: a person, or the kind of bot named. */
export interface Seat {
  readonly name: string;
  readonly bot?: string;
}

export interface PlayerJson {
  seat: number;
  name: string;
  position: number;
  steps: number[];
  pieces: number[];
  stats: Record<string, number>;
  bag: Record<string, number>;
  hands: Record<string, Record<string, number>>;
  skips: number | 'forever';
  place: number;
  out: boolean;
}

/** A player of a game. Every property reads the game as it stands now. */
export class Player {
  /** From 1. */
  readonly seat: number;
  readonly name: string;
  /** The kind of bot in this seat; undefined for a person. */
  readonly bot: string | undefined;
  /** From 1; without teams, the seat. */
  readonly team: number;
  readonly #memory: Memory;
  readonly #decks: Definition['decks'];
  readonly #course: Course;
  readonly #state: Int32Array;

  /** @internal */
  constructor(seat: number, { name, bot }: Seat, { course, definition, memory }: Program, state: Int32Array) {
    this.seat = seat;
    this.name = name;
    this.bot = bot;
    this.team = teamOf(definition, seat);
    this.#memory = memory;
    this.#decks = definition.decks;
    this.#course = course;
    this.#state = state;
  }

  /** The square of the leading piece: the one furthest ahead that is not home. */
  get position(): number {
    const ranked = this.#ranked;
    return this.#course.squareAt(this.seat - 1, ranked[Math.min(this.home, ranked.length - 1)]!);
  }

  /** How far along its route each piece is, highest first. */
  get steps(): readonly number[] {
    return this.#ranked.sort((a, b) => b - a);
  }

  /** The square of each piece, in the order of `steps`; 0 is off the board. */
  get pieces(): readonly number[] {
    return this.steps.map((step) => this.#course.squareAt(this.seat - 1, step));
  }

  /** How many pieces are on the end of their route. */
  get home(): number {
    return this.#ranked.filter((step) => this.#course.isHome(this.seat - 1, step)).length;
  }

  /** Every stat, the hidden ones too. */
  get stats(): ReadonlyMap<string, number> {
    return new Map([...this.#memory.stats].map(([id, row]) => [id, this.#read(row)]));
  }

  /** How many of each object the player holds, leaving out those with none. */
  get bag(): ReadonlyMap<string, number> {
    const counts = [...this.#memory.bags].map(([id, row]) => [id, this.#read(row)] as const);
    return new Map(counts.filter(([, count]) => count > 0));
  }

  /** By deck, how many of each card the player holds, secret ones too. It leaves out the cards and decks with none. */
  get hands(): ReadonlyMap<string, ReadonlyMap<string, number>> {
    const hands = [...this.#memory.hands].map(([deck, { cards: row }]) => {
      const { cards } = this.#decks.get(deck)!;
      const counts = cards.map(
        ({ id }, index) => [id, this.#state[row.base + (this.seat - 1) * cards.length + index]!] as const,
      );
      return [deck, new Map(counts.filter(([, count]) => count > 0))] as const;
    });
    return new Map(hands.filter(([, cards]) => cards.size > 0));
  }

  /** Turns still to miss. */
  get skips(): number | 'forever' {
    const skips = this.#read(this.#memory.skips);
    return skips === FOREVER ? 'forever' : skips;
  }

  /** The order of finishing; 0 until then. */
  get place(): number {
    return Math.max(0, this.#read(this.#memory.standing));
  }

  get out(): boolean {
    return this.#read(this.#memory.standing) === OUT;
  }

  toJSON(): PlayerJson {
    const { seat, name, position, skips, place, out } = this;
    return {
      seat,
      name,
      position,
      steps: [...this.steps],
      pieces: [...this.pieces],
      stats: Object.fromEntries(this.stats),
      bag: Object.fromEntries(this.bag),
      hands: Object.fromEntries([...this.hands].map(([deck, cards]) => [deck, Object.fromEntries(cards)])),
      skips,
      place,
      out,
    };
  }

  get #ranked(): number[] {
    const { base, dimensions, length } = this.#memory.position;
    const count = length / dimensions[0]!.size;
    return [...this.#state.subarray(base + (this.seat - 1) * count, base + this.seat * count)];
  }

  #read(row: Row): number {
    return this.#state[row.base + this.seat - 1]!;
  }
}
