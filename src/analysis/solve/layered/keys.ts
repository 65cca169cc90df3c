import type { Program } from '../../../engine/ir/program.js';
import { livenessOf } from '../graph/packing.js';

/** Where one word of the state lies in a position's key. */
export interface Field {
  readonly at: number;
  readonly low: number;
  readonly key: number;
  readonly shift: number;
  readonly bits: number;
}

/**
 * A position at the start of a turn, as a few integers: the mover's block of words, the block that belongs to no
 * seat, and then the blocks of the other seats, going round.
 */
export class Keys {
  /** How many integers a seat's block takes, the common block, and the whole. */
  readonly ofSeat: number;
  readonly common: number;
  readonly width: number;
  /** For each mover. */
  readonly fields: readonly (readonly Field[])[];
  readonly #seat: Field | undefined;

  /** Where seats are `folded`, a key does not say which of them the mover is. */
  constructor(
    readonly program: Program,
    readonly folded: boolean,
  ) {
    const { memory, players } = program;
    const live = new Set(livenessOf(program).wordsAt([]));
    live.delete(memory.outcome.at);
    if (folded) live.delete(memory.seat.at);
    const common: number[] = [];
    const bySeat = Array.from({ length: players }, (): number[] => []);
    for (const { base, length, dimensions, lifetime, low, high } of memory.rows) {
      if (lifetime !== 'game' || low === high) continue;
      const owners = dimensions[0]?.of === 'seat' ? bySeat : [common];
      const each = length / owners.length;
      for (let at = base; at < base + each; at++) {
        if (owners.some((_, seat) => live.has(at + seat * each)))
          owners.forEach((words, seat) => words.push(at + seat * each));
      }
    }
    const widthOf = (words: number[]): number => (this.#packed(words, 0).at(-1)?.key ?? -1) + 1;
    this.ofSeat = widthOf(bySeat[0]!);
    this.common = widthOf(common);
    this.width = this.common + players * this.ofSeat;
    this.fields = bySeat.map((_, mover) => [
      ...this.#packed(common, this.ofSeat),
      ...bySeat.flatMap((words, seat) => this.#packed(words, this.blockAt((seat - mover + players) % players))),
    ]);
    this.#seat = this.fields[0]!.find(({ at }) => at === memory.seat.at);
  }

  /** Where in a key the block lies of the seat that is so many after the mover. */
  blockAt(after: number): number {
    return after === 0 ? 0 : this.common + after * this.ofSeat;
  }

  of(state: Int32Array, key = new Int32Array(this.width)): Int32Array {
    key.fill(0);
    for (const field of this.fields[state[this.program.memory.seat.at]!]!)
      key[field.key]! |= (state[field.at]! - field.low) << field.shift;
    return key;
  }

  restore(key: Int32Array, state: Int32Array): void {
    for (const { at, low, key: index, shift, bits } of this.fields[this.seatIn(key)]!)
      state[at] = ((key[index]! >> shift) & (2 ** bits - 1)) + low;
  }

  /** The mover, as far as a key says. */
  seatIn(key: Int32Array): number {
    const field = this.#seat;
    return field ? (key[field.key]! >> field.shift) & ~(-1 << field.bits) : 0;
  }

  /** The seat from which a layer plays this position. Where seats are folded, the search has taken the first. */
  layerSeatIn(key: Int32Array): number {
    return this.folded ? this.program.players - 1 : this.seatIn(key);
  }

  #packed(words: readonly number[], first: number): Field[] {
    let [key, used] = [first, 0];
    return words.map((at) => {
      const { low, high } = this.program.memory.words[at]!;
      const bits = 32 - Math.clz32(high - low);
      if (used + bits > 32) [key, used] = [key + 1, 0];
      used += bits;
      return { at, low, key, shift: used - bits, bits };
    });
  }
}
