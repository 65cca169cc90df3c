import type { Random } from '../../base/random.js';
import type { Count, Order } from './order.js';

const FAIR_DRAWS = 16;

/** Draws how many of each thing a layout gets, among the counts that have room: snakes, ladders, then each batch. */
export class Quota {
  readonly least: readonly number[];
  /** The squares that the lowest counts take. */
  readonly needed: number;
  /** The squares and the jumps that are left over at the lowest counts; negative if those do not fit. */
  readonly spareSquares: number;
  readonly spareJumps: number;
  readonly #ranges: readonly Count[];

  constructor({ snakes, ladders, batches }: Order, squares: number, jumps: number) {
    this.#ranges = [snakes, ladders, ...batches];
    this.least = this.#ranges.map((range) => range.low);
    this.needed = this.least.reduce((sum, count, index) => sum + count * squaresEach(index), 0);
    this.spareSquares = squares - this.needed;
    this.spareJumps = jumps - snakes.low - ladders.low;
  }

  /** The most there can be of one thing, with the least of all others. */
  most(index: number): number {
    return this.least[index]! + this.#mostExtra(index, this.spareSquares, this.spareJumps);
  }

  draw(random: Random): number[] {
    const counts = [...this.least];
    // Every fitting set of counts is as likely as another, unless so few fit that each must take what the others left.
    for (let draws = 0; ; draws++) {
      const fair = draws < FAIR_DRAWS;
      let squares = this.spareSquares;
      let jumps = this.spareJumps;
      const first = fair ? 0 : random.below(counts.length);
      for (let step = 0; step < counts.length; step++) {
        const index = (first + step) % counts.length;
        const most = this.#mostExtra(index, fair ? this.spareSquares : squares, fair ? this.spareJumps : jumps);
        const extra = most === 0 ? 0 : random.below(most + 1);
        counts[index] = this.least[index]! + extra;
        squares -= extra * squaresEach(index);
        if (isJump(index)) jumps -= extra;
      }
      if (squares >= 0 && jumps >= 0) return counts;
    }
  }

  #mostExtra(index: number, squares: number, jumps: number): number {
    const { low, high } = this.#ranges[index]!;
    return Math.min(high - low, isJump(index) ? Math.min(jumps, squares >> 1) : squares);
  }
}

function isJump(index: number): boolean {
  return index < 2;
}

function squaresEach(index: number): number {
  return isJump(index) ? 2 : 1;
}
