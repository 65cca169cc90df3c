// The set of positions that a search has found, at two bits each.
//
// A position's key is made of blocks: one for each seat's words, and a common one for the words that are nobody's. A
// game has few different blocks, and very many ways to combine them. So the blocks are numbered, and the positions
// lie in a grid, whose column is the mover's block and whose row is the rest of the key. Each 32 columns of a row have
// two words: which positions were found, and which of those still wait to have their turn followed.

import type { SomePositions } from '../graph/explore.js';
import { withRoom } from '../graph/positions.js';
import { Dictionary } from './dictionary.js';
import type { Keys } from './keys.js';
import { Unsuited } from './turn-tree.js';

/** A grid whose rows hold fewer positions than this, on average, is given up at one such part of the memory. */
const FEWEST_A_ROW = 2;
const SPARSE_SHARE = 16;

export class PositionGrid {
  /** The seats' blocks, whose numbers are the columns. */
  readonly blocks: Dictionary;
  readonly commons: Dictionary;
  readonly rows: Dictionary;
  /** For each row: its common block, and the block of each seat after the mover. */
  blocksOfRows = new Int32Array(64);
  bits: Int32Array = new Int32Array(0);
  /** Words a row. */
  stride = 2;
  found = 0;
  /** For each row, whether a position of it may be waiting. */
  mayWait = new Uint8Array(0);
  readonly #mostBytes: number;
  readonly #bytesBeside: () => number;

  /** With what is kept beside it, past `mostBytes` the grid is too sparse to be worth having. */
  constructor(
    readonly keys: Keys,
    mostBytes: number,
    bytesBeside: () => number,
  ) {
    this.blocks = new Dictionary(keys.ofSeat);
    this.commons = new Dictionary(keys.common);
    this.rows = new Dictionary(keys.width - keys.ofSeat);
    this.#mostBytes = mostBytes;
    this.#bytesBeside = bytesBeside;
  }

  /** The row of the key that lies here, which is added if it is new. */
  rowOf(from: Int32Array, at: number): number {
    const known = this.rows.find(from, at + this.keys.ofSeat);
    return known >= 0 ? known : this.#addRow(from, at);
  }

  /** Says whether the position is new. It then waits. */
  add(row: number, column: number): boolean {
    const word = 2 * (column >> 5);
    if (word >= this.stride || (row + 1) * this.stride > this.bits.length) this.#widen();
    const { bits } = this;
    const at = row * this.stride + word;
    if ((bits[at]! >> column) & 1) return false;
    bits[at]! |= 1 << column;
    bits[at + 1]! |= 1 << column;
    this.mayWait[row] = 1;
    this.found++;
    return true;
  }

  /** The first waiting column of a row, from the 32 that hold this one on; -1 if there is none. */
  nextWaiting(row: number, column: number): number {
    for (let word = 2 * (column >> 5); word < this.stride; word += 2) {
      const waiting = this.bits[row * this.stride + word + 1]!;
      if (waiting !== 0) return 16 * word + lowestBit(waiting);
    }
    return -1;
  }

  endWait(row: number, column: number): void {
    this.bits[row * this.stride + 2 * (column >> 5) + 1]! &= ~(1 << column);
  }

  /** Hears of one in so many of the positions found. */
  eachFound(step: number, hear: (row: number, column: number) => void): void {
    for (let at = 0, count = 0; at < this.rows.count * this.stride; at += 2) {
      for (let bits = this.bits[at]!; bits !== 0; bits &= bits - 1)
        if (count++ % step === 0) hear(Math.floor(at / this.stride), 16 * (at % this.stride) + lowestBit(bits));
    }
  }

  keyOf(row: number, column: number, key: Int32Array): void {
    this.blocks.read(column, key, 0);
    this.rows.read(row, key, this.keys.ofSeat);
  }

  hasRowsOf({ rows }: PositionGrid): boolean {
    for (let row = 0; row < rows.count; row++) if (this.rows.find(rows.keys, row * rows.width) < 0) return false;
    return true;
  }

  /** The latest positions, or some like them: each has one of the newest rows and one of the newest columns. */
  latest(): SomePositions {
    const { blocks, rows, keys } = this;
    const count = Math.max(blocks.count, rows.count);
    const key = new Int32Array(keys.width);
    const restore = (position: number, state: Int32Array): void => {
      this.keyOf(Math.max(0, rows.count - count + position), Math.max(0, blocks.count - count + position), key);
      keys.restore(key, state);
    };
    return { count, restore };
  }

  #addRow(from: Int32Array, at: number): number {
    const { keys } = this;
    const { players } = keys.program;
    const row = this.rows.add(from, at + keys.ofSeat);
    this.mayWait = withRoom(this.mayWait, row + 1);
    this.mayWait[row] = 1;
    this.blocksOfRows = withRoom(this.blocksOfRows, (row + 1) * players);
    this.blocksOfRows[row * players] = this.commons.add(from, at + keys.ofSeat);
    for (let seat = 1; seat < players; seat++)
      this.blocksOfRows[row * players + seat] = this.blocks.add(from, at + keys.blockAt(seat));
    return row;
  }

  #widen(): void {
    const { bits, stride } = this;
    const words = 2 * Math.ceil(this.blocks.count / 32);
    const bytes = 4 * words * this.rows.count + this.rows.bytes + this.blocks.bytes + this.#bytesBeside();
    const isSparse = this.found < FEWEST_A_ROW * this.rows.count;
    if (bytes > this.#mostBytes / (isSparse ? SPARSE_SHARE : 1)) throw new Unsuited();
    this.stride = words > stride ? 2 * Math.ceil(0.625 * words) : stride;
    // Rows that are never reached take no memory.
    this.bits = new Int32Array(2 * this.rows.count * this.stride);
    if (this.stride === stride) return this.bits.set(bits);
    for (let row = 0; row < Math.min(this.rows.count, bits.length / stride); row++)
      this.bits.set(bits.subarray(row * stride, (row + 1) * stride), row * this.stride);
  }
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
