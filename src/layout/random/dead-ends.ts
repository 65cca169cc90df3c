import type { Definition, Geometry, Rules } from '../../model/definition.js';
import type { Dice } from '../../model/effect.js';
import { LIMITS } from '../../model/limits.js';

/** Finds the squares that a piece can reach but never finish from, by the dice, the overshoot rule and plain jumps. */
export class DeadEnds {
  /** Moves tried so far, by which a search limits its effort the same way on every machine. */
  work = 0;
  readonly #start: number;
  readonly #last: number;
  readonly #overshoot: Rules['overshoot'];
  readonly #rolls: readonly number[];
  readonly #finishes: Uint8Array;

  constructor({ dice, rules }: Definition, { start, last }: Geometry) {
    this.#start = start;
    this.#last = last;
    this.#overshoot = rules.overshoot;
    this.#rolls = rollsOf(dice);
    this.#finishes = new Uint8Array(last + 1);
  }

  /** `leadsTo` says where a landing on each square ends. */
  find(leadsTo: Int32Array): number[] {
    const finishes = this.#finishes.fill(0);
    finishes[this.#last] = 1;
    let doubtful: number[] = [];
    // Backwards, so that one sweep settles nearly every board.
    for (let square = this.#last - 1; square >= this.#start; square--) {
      if (!this.#settle(square, leadsTo)) doubtful.push(square);
    }
    while (doubtful.length > 0) {
      // To and fro, for dice that reach the end by going backwards.
      const left = doubtful.reverse().filter((square) => !this.#settle(square, leadsTo));
      if (left.length === doubtful.length) return this.#reachableAmong(left, leadsTo);
      doubtful = left;
    }
    return doubtful;
  }

  #settle(square: number, leadsTo: Int32Array): boolean {
    const rolls = this.#rolls;
    for (let index = 0; index < rolls.length; index++) {
      if (this.#finishes[this.#after(square, rolls[index]!, leadsTo)]) {
        this.work += index + 1;
        this.#finishes[square] = 1;
        return true;
      }
    }
    this.work += rolls.length + 1;
    return false;
  }

  #reachableAmong(hopeless: readonly number[], leadsTo: Int32Array): number[] {
    const resting = hopeless.filter((square) => leadsTo[square] === square).length;
    const seen = new Uint8Array(this.#last + 1);
    const squares: number[] = [];
    const found: number[] = [];
    const visit = (square: number): void => {
      if (seen[square]) return;
      seen[square] = 1;
      squares.push(square);
      if (!this.#finishes[square]) found.push(square);
    };
    visit(this.#start);
    for (const square of squares) {
      if (found.length >= Math.max(1, resting)) break;
      if (square === this.#last && this.#overshoot !== 'wrap') continue;
      for (const roll of this.#rolls) visit(this.#after(square, roll, leadsTo));
      this.work += this.#rolls.length;
    }
    return found;
  }

  #after(square: number, roll: number, leadsTo: Int32Array): number {
    const target = square + roll;
    const last = this.#last;
    if (target >= 1 && target <= last) return leadsTo[target]!;
    if (this.#overshoot === 'wrap') return leadsTo[((((target - 1) % last) + last) % last) + 1]!;
    if (target < 1) return leadsTo[this.#start]!;
    if (this.#overshoot === 'stay') return square;
    return leadsTo[this.#overshoot === 'finish' ? last : Math.max(this.#start, 2 * last - target)]!;
  }
}

/** Every move that the dice can make, the shortest forward one first. */
function rollsOf({ count, faces, modifier }: Dice): number[] {
  const distinct = [...new Set(faces)].sort((a, b) => a - b);
  // Several dice always have the faces 1 to N, so every total between the extremes occurs.
  const totals =
    count === 1
      ? distinct
      : Array.from({ length: count * (distinct.length - 1) + 1 }, (_, step) => count * distinct[0]! + step);
  const moves = [...new Set(totals.map((total) => Math.max(-LIMITS.steps, Math.min(LIMITS.steps, total + modifier))))];
  return [...moves.filter((move) => move > 0), ...moves.filter((move) => move < 0)];
}
