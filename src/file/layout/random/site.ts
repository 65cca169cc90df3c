import type { Geometry } from '../../model/definition.js';
import type { Jump } from '../../model/board.js';
import { cellOf, gridOf, rowAlongPath } from '../geometry.js';
import type { Order } from './order.js';

/** A board on which snakes and ladders are being laid. One serves every layout of a plan, to spare allocations. */
export class Site {
  readonly geometry: Geometry;
  readonly lengths: Order['lengths'];
  /** The squares on which the layout may put something, in rising order. */
  readonly open: readonly number[];
  /** The row of each square as the rules count it. */
  readonly row: Int32Array;
  /** Where each square is drawn. */
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** The square in each cell of the drawing, row by row; 0 for an empty cell. */
  readonly squareAt: Int32Array;
  /** Where a piece that lands on each square ends up. */
  readonly leadsTo: Int32Array;
  /** Those laid so far, without the ones that the file placed. */
  readonly jumps: Jump[] = [];
  readonly #taken: Uint8Array;
  readonly #spanUsed: Uint8Array;

  constructor({ geometry, kept, lengths }: Order, chain: boolean) {
    const { last } = geometry;
    const squares = Array.from({ length: last + 1 }, (_, square) => square);
    const cells = squares.map((square) => cellOf(geometry, Math.max(1, square)));
    this.geometry = geometry;
    this.lengths = lengths;
    this.row = Int32Array.from(squares, (square) => rowAlongPath(geometry, square));
    this.x = Int32Array.from(cells, (cell) => cell.column);
    this.y = Int32Array.from(cells, (cell) => cell.row);
    this.squareAt = Int32Array.from(gridOf(geometry).flat(), (square) => square ?? 0);
    this.#taken = new Uint8Array(last + 1);
    this.#spanUsed = new Uint8Array(last + 1);

    const keptJumps = new Map([...kept.snakes, ...kept.ladders]);
    const used = [[0, 1, last], ...keptJumps, [...kept.objects.keys()], ...kept.squares.values()];
    for (const square of used.flat()) this.#taken[square] = 1;
    for (const [from, to] of keptJumps) this.#spanUsed[Math.abs(to - from)] = 1;
    this.open = squares.filter((square) => this.isFree(square));
    this.leadsTo = Int32Array.from(squares, (square) => {
      let end = keptJumps.get(square) ?? square;
      for (let links = chain ? keptJumps.size : 0; links > 0 && keptJumps.has(end); links--) end = keptJumps.get(end)!;
      return end;
    });
  }

  isFree(square: number): boolean {
    return square > 0 && square < this.geometry.last && this.#taken[square] === 0;
  }

  /** Writes the squares that are still free, in rising order, and gives how many they are. */
  listFree(into: Int32Array): number {
    const taken = this.#taken;
    let count = 0;
    for (let square = 0; square < taken.length; square++) {
      into[count] = square;
      count += 1 - taken[square]!;
    }
    return count;
  }

  /** Whether a snake or a ladder may join these two squares. */
  allows(one: number, other: number): boolean {
    if (!this.isFree(one) || !this.isFree(other)) return false;
    const rows = Math.abs(this.row[one]! - this.row[other]!);
    const span = Math.abs(one - other);
    if (this.lengths === 'diagonal') return rows === 1 && span === this.geometry.columns + 1;
    return rows > 0 && (this.lengths === 'any' || this.#spanUsed[span] === 0);
  }

  lay(jump: Jump): void {
    this.jumps.push(jump);
    this.#mark(jump, 1);
    this.leadsTo[jump.from] = jump.to;
  }

  /** Takes a jump off the board; the last one takes its index. */
  lift(index: number): Jump {
    const jump = this.jumps[index]!;
    const moved = this.jumps.pop()!;
    if (moved !== jump) this.jumps[index] = moved;
    this.#mark(jump, 0);
    this.leadsTo[jump.from] = jump.from;
    return jump;
  }

  /** Lifts the latest jumps, until this many are left. */
  keepFirst(count: number): void {
    while (this.jumps.length > count) this.lift(this.jumps.length - 1);
  }

  replaceAll(jumps: readonly Jump[]): void {
    this.keepFirst(0);
    for (const jump of jumps) this.lay(jump);
  }

  #mark({ from, to }: Jump, used: 0 | 1): void {
    this.#taken[from] = used;
    this.#taken[to] = used;
    this.#spanUsed[Math.abs(to - from)] = used;
  }
}
