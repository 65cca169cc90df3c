import { FOREVER, OUT, type Memory, type Row } from '../ir/memory.js';

/** Who sits in a seat: a person, or the kind of bot named. */
export interface Seat {
  readonly name: string;
  readonly bot?: string;
}

export interface PlayerJson {
  seat: number;
  name: string;
  position: number;
  stats: Record<string, number>;
  bag: Record<string, number>;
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
  readonly #memory: Memory;
  readonly #state: Int32Array;

  /** @internal */
  constructor(seat: number, { name, bot }: Seat, memory: Memory, state: Int32Array) {
    this.seat = seat;
    this.name = name;
    this.bot = bot;
    this.#memory = memory;
    this.#state = state;
  }

  get position(): number {
    return this.#read(this.#memory.position);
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
      stats: Object.fromEntries(this.stats),
      bag: Object.fromEntries(this.bag),
      skips,
      place,
      out,
    };
  }

  #read(row: Row): number {
    return this.#state[row.base + this.seat - 1]!;
  }
}
