import type { Geometry } from '../../model/definition.js';
import type { Jump } from '../../model/board.js';

/** In `MoveTable.landings`: the piece stays where it is, and lands nowhere. */
export const REFUSED = -1;

/** What a throw of the dice does on a board with nothing on it. */
export interface MoveTable {
  /** How far a throw may aim, the shortest forward move first. */
  readonly rolls: readonly number[];
  /** Where a piece lands, for each square that it may aim at, on the board or not, from `lowestAim` up. */
  readonly landings: Int32Array;
  readonly lowestAim: number;
  /** Whether a piece on the last square plays on. */
  readonly goesRound: boolean;
}

/** Finds the squares that a piece can reach but never finish from, by a table of moves and plain jumps. */
export class DeadEnds {
  /** Moves tried so far, by which a search limits its effort the same way on every machine. */
  work = 0;
  readonly #start: number;
  readonly #last: number;
  readonly #landings: Int32Array;
  readonly #lowestAim: number;
  readonly #goesRound: boolean;
  readonly #rolls: readonly number[];
  readonly #finishes: Uint8Array;

  constructor({ start, last }: Geometry, { rolls, landings, lowestAim, goesRound }: MoveTable) {
    this.#start = start;
    this.#last = last;
    this.#landings = landings;
    this.#lowestAim = lowestAim;
    this.#goesRound = goesRound;
    this.#rolls = rolls;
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

  /** Whether the shortest throw takes a piece onward from every square, to a square that does not send it back. */
  alwaysCreeps(leadsTo: Int32Array): boolean {
    const shortest = this.#rolls[0] ?? 0;
    for (let square = this.#start; square < this.#last; square++)
      if (this.#after(square, shortest, leadsTo) !== Math.min(square + shortest, this.#last)) return false;
    return shortest > 0;
  }

  /** Where a piece always crept before these jumps were laid: whether some throw still passes each snake. */
  passesAll(jumps: readonly Jump[], leadsTo: Int32Array): boolean {
    const rolls = this.#rolls;
    for (const { from } of jumps) {
      const square = Math.max(this.#start, from - rolls[0]!);
      let index = rolls.length - 1;
      while (index >= 0 && this.#after(square, rolls[index]!, leadsTo) <= square) index--;
      if (index < 0) return false;
    }
    return true;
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
      if (square === this.#last && !this.#goesRound) continue;
      for (const roll of this.#rolls) visit(this.#after(square, roll, leadsTo));
      this.work += this.#rolls.length;
    }
    return found;
  }

  #after(square: number, roll: number, leadsTo: Int32Array): number {
    const landing = this.#landings[square + roll - this.#lowestAim]!;
    return landing === REFUSED ? square : leadsTo[landing]!;
  }
}
