import type { Program } from '../../../engine/ir/program.js';
import { Packing } from './packing.js';

/** Numbers the positions of a game from 0, in the order in which they are met. Equal ones get one number. */
export class Positions {
  count: number = 0;
  readonly #packing: Packing;
  /** All positions, packed end to end, and where each begins. */
  #packed = new Uint8Array(1024);
  #offsets = new Uint32Array(256);
  #used: number = 0;
  /** Open addressing, in pairs: a hash, and a position's number plus 1. */
  #table = new Int32Array(1024);
  /** Of the state that was looked for last. */
  #length: number = 0;
  #hash: number = 0;

  constructor(program: Program) {
    this.#packing = new Packing(program);
  }

  get bytes(): number {
    return this.#used + 4 * this.count + this.#table.byteLength;
  }

  /** In bytes, which grow with how far it is from the start. */
  sizeOf(position: number): number {
    return (position + 1 < this.count ? this.#offsets[position + 1]! : this.#used) - this.#offsets[position]!;
  }

  /** -1 for a position that was never met. */
  find(state: Int32Array): number {
    return this.#table[this.#pairFor(state) + 1]! - 1;
  }

  /** The number of this position, which is the next free one if it is new. */
  add(state: Int32Array): number {
    const pair = this.#pairFor(state);
    if (this.#table[pair + 1] !== 0) return this.#table[pair + 1]! - 1;

    const { bytes } = this.#packing;
    const packed = (this.#packed = withRoom(this.#packed, this.#used + this.#length));
    this.#offsets = withRoom(this.#offsets, this.count + 1);
    this.#offsets[this.count] = this.#used;
    for (let index = 0; index < this.#length; index++) packed[this.#used++] = bytes[index]!;
    this.#table[pair] = this.#hash;
    this.#table[pair + 1] = ++this.count;
    if (this.count > this.#table.length / 3) this.#widen();
    return this.count - 1;
  }

  restore(position: number, state: Int32Array): void {
    this.#packing.unpack(this.#packed, this.#offsets[position]!, state);
  }

  /** Where in the table this state is, or else belongs. */
  #pairFor(state: Int32Array): number {
    const length = (this.#length = this.#packing.pack(state));
    const { bytes } = this.#packing;
    const hash = (this.#hash = hashOf(bytes, length));
    const table = this.#table;
    const packed = this.#packed;
    const mask = table.length - 2;
    for (let pair = hash & mask; ; pair = (pair + 2) & mask) {
      if (table[pair + 1] === 0) return pair;
      if (table[pair] !== hash) continue;
      const offset = this.#offsets[table[pair + 1]! - 1]!;
      let same = 0;
      while (same < length && packed[offset + same] === bytes[same]) same++;
      if (same === length) return pair;
    }
  }

  #widen(): void {
    const old = this.#table;
    const table = (this.#table = new Int32Array(2 * old.length));
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let pair = old[from]! & mask;
      while (table[pair + 1] !== 0) pair = (pair + 2) & mask;
      table[pair] = old[from]!;
      table[pair + 1] = old[from + 1]!;
    }
  }
}

/** FNV-1a, with a last stir so that the low bits depend on the high ones. */
function hashOf(bytes: Uint8Array, length: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < length; index++) hash = Math.imul(hash ^ bytes[index]!, 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

type Numbers = Int8Array | Uint8Array | Int32Array | Uint32Array | Float64Array;

/** The array itself if it is this long, or else a longer copy. */
export function withRoom<Kind extends Numbers>(array: Kind, length: number): Kind {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => Kind)(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}
