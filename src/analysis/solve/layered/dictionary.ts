import { withRoom } from '../graph/positions.js';

/** Numbers runs of `width` integers from 0, in the order in which they are added. */
export class Dictionary {
  count = 0;
  /** The entries, end to end. */
  keys = new Int32Array(64);
  /** Open addressing, in pairs: a hash, and an entry's number plus 1. */
  table = new Int32Array(64);

  constructor(readonly width: number) {}

  get bytes(): number {
    return this.keys.byteLength + this.table.byteLength;
  }

  /** -1 for a run that was never added. */
  find(from: Int32Array, at: number): number {
    return entryIn(this.table, this.keys, this.width, from, at);
  }

  add(from: Int32Array, at: number): number {
    const known = this.find(from, at);
    return known >= 0 ? known : this.#append(from, at);
  }

  /** Copies an entry out. */
  read(entry: number, into: Int32Array, at: number): void {
    const { width, keys } = this;
    for (let index = 0; index < width; index++) into[at + index] = keys[entry * width + index]!;
  }

  #append(from: Int32Array, at: number): number {
    const { width } = this;
    this.keys = withRoom(this.keys, (this.count + 1) * width);
    for (let index = 0; index < width; index++) this.keys[this.count * width + index] = from[at + index]!;
    if ((this.count < 1 << 12 ? 8 : 4) * ++this.count > this.table.length) {
      this.table = new Int32Array(2 * this.table.length);
      for (let entry = 0; entry < this.count - 1; entry++) this.#enter(entry);
    }
    this.#enter(this.count - 1);
    return this.count - 1;
  }

  #enter(entry: number): void {
    const table = this.table;
    const mask = table.length - 2;
    const hash = hashOf(this.keys, entry * this.width, this.width);
    let pair = hash & mask;
    while (table[pair + 1] !== 0) pair = (pair + 2) & mask;
    table[pair] = hash;
    table[pair + 1] = entry + 1;
  }
}

/** `Dictionary.find`, for a caller that holds the arrays of one that has stopped growing. */
export function entryIn(table: Int32Array, keys: Int32Array, width: number, from: Int32Array, at: number): number {
  const mask = table.length - 2;
  const hash = width === 1 ? stirred(0, from[at]!) : hashOf(from, at, width);
  for (let pair = hash & mask; ; pair = (pair + 2) & mask) {
    const entry = table[pair + 1]! - 1;
    if (entry < 0 || (table[pair] === hash && (width === 1 || isSame(keys, entry * width, from, at, width))))
      return entry;
  }
}

/** Given the rest, the hash tells any two first integers apart. */
function isSame(one: Int32Array, first: number, other: Int32Array, at: number, width: number): boolean {
  for (let index = 1; index < width; index++) if (one[first + index] !== other[at + index]) return false;
  return true;
}

/** Each step can be undone, so runs that differ in one integer never share a hash. */
function hashOf(from: Int32Array, at: number, width: number): number {
  let hash = 0;
  for (let index = 0; index < width; index++) hash = stirred(hash, from[at + index]!);
  return hash;
}

function stirred(hash: number, number: number): number {
  const once = Math.imul(hash ^ number, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 16);
}
