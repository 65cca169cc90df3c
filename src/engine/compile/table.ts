import type { Definition, Geometry, Placement } from '../../file/model/definition.js';
import { partsOf } from '../../file/model/expression.js';
import { listedOf, type Listed } from '../../file/model/board.js';
import { everyExpression } from '../../file/model/walk.js';
import type { Value } from '../ir/instruction.js';
import { constant, fromTable, plus, spanning } from '../ir/value.js';
import { MAX_LANDINGS } from '../ir/memory.js';

/** In `rests`: the landing must be played out. */
export const NO_SHORTCUT = -1;

interface Derived {
  readonly start: number;
  readonly length: number;
  readonly fill: (placement: Listed, words: Int32Array) => void;
}

/**
 * Where a layout lies in the table of integers beside a program. One program serves every layout of its board.
 * After the fixed parts come lists of varying length, which the fixed parts point to.
 */
export class TableShape {
  /** A word a square: where its snake or ladder leads, or the square itself. */
  readonly jumps: number = 0;
  /** A word a square: see `#writeRests`. */
  readonly rests: number;
  /** A word a square: the index of its object's kind, or -1. */
  readonly objects: number;
  /** A word a square: where its kinds' indexes are listed, up to a -1. */
  readonly kinds: number;
  /** Words of bits, a bit for each kind that `is` tests: first one word a square, then the next. */
  readonly #tested: number;
  /** A word a kind, and one more: where the kind's squares are listed. */
  readonly lists: number;
  readonly kindIndex: ReadonlyMap<string, number>;
  readonly #definition: Definition;
  readonly #testedIndex: ReadonlyMap<string, number>;
  readonly #squares: number;
  readonly #constants: number[] = [];
  /** The fixed parts, for a board with nothing on it. */
  #bare = new Int32Array(0);
  readonly #lookUps = new Map<string, (index: Value) => Value>();
  readonly #derived = new Map<string, Derived>();

  constructor(definition: Definition, geometry: Geometry) {
    this.#definition = definition;
    this.#squares = geometry.last + 1;
    this.kindIndex = indexesOf(definition.squares.keys());
    const parts = definition.squares.size > 0 ? everyExpression(definition).flatMap(partsOf) : [];
    this.#testedIndex = indexesOf(new Set(parts.flatMap((part) => (part.kind === 'is' ? part.squareKind : []))));
    this.rests = this.#squares;
    this.objects = 2 * this.#squares;
    this.kinds = this.objects + (definition.objects.size > 0 ? this.#squares : 0);
    this.#tested = this.kinds + (definition.squares.size > 0 ? this.#squares : 0);
    this.lists = this.#tested + Math.ceil(this.#testedIndex.size / 32) * this.#squares;
  }

  /** A square is of this kind if this bit is set in the word at `base` plus its number. */
  bitOf(kind: string): { base: number; bit: number } {
    const index = this.#testedIndex.get(kind)!;
    return { base: this.#tested + (index >> 5) * this.#squares, bit: index & 31 };
  }

  get #constantsStart(): number {
    return this.lists + this.kindIndex.size + 1;
  }

  /** Keeps numbers that are the same in every layout, and gives where they begin. */
  addConstants(numbers: readonly number[]): number {
    const start = this.#constantsStart + this.#constants.length;
    for (const number of numbers) this.#constants.push(number);
    return start;
  }

  /** Reads a list of numbers that is the same in every layout. It is made once for its name, and folds where it can. */
  lookUp(name: string, length: number, number: (index: number) => number): (index: Value) => Value {
    if (!this.#lookUps.has(name)) {
      const numbers = Array.from({ length }, (_, index) => number(index));
      const range = spanning(numbers.map(constant));
      const start = range.low === range.high ? 0 : this.addConstants(numbers);
      this.#lookUps.set(name, (index) => {
        if (range.low === range.high) return constant(range.low);
        return index.low === index.high
          ? constant(numbers[index.low] ?? range.low)
          : fromTable(plus(index, start), range);
      });
    }
    return this.#lookUps.get(name)!;
  }

  /** Keeps room for words that follow from the layout, once for their name, and gives where they begin. They are 0 until filled. */
  derive(name: string, length: number, fill: Derived['fill']): number {
    if (!this.#derived.has(name))
      this.#derived.set(name, { start: this.addConstants(new Array<number>(length).fill(0)), length, fill });
    return this.#derived.get(name)!.start;
  }

  /** Writes a layout as a table, into `spare` if that is large enough. */
  write(layout: Placement | Listed, spare?: Int32Array): Int32Array {
    const placement = 'jumps' in layout ? layout : listedOf(this.#definition, layout);
    const { jumps, objects, squares } = placement;
    let placed = 0;
    if (squares.size > 0) for (const list of squares.values()) placed += list.length;
    const listsStart = this.#constantsStart + this.#constants.length;
    const length = listsStart + 2 * placed + this.#squares;
    const table = spare && spare.length >= length ? spare : new Int32Array(length);

    if (this.#bare.length !== listsStart) this.#bare = this.#writeBare(listsStart);
    table.set(this.#bare);
    for (const { from, to } of jumps) table[this.jumps + from] = to;
    for (let at = 0; at < objects.length; at += 2) table[this.objects + objects[at]!] = objects[at + 1]!;
    this.#writeRests(placement, table);
    if (this.#derived.size > 0)
      for (const { start, length, fill } of this.#derived.values())
        fill(placement, table.subarray(start, start + length));
    if (this.kindIndex.size > 0) this.#writeKinds(placement, table, listsStart);
    return table;
  }

  #writeBare(length: number): Int32Array<ArrayBuffer> {
    const table = new Int32Array(length);
    for (let square = 0; square < this.#squares; square++)
      table[this.jumps + square] = table[this.rests + square] = square;
    table.fill(-1, this.objects, this.kinds);
    table.set(this.#constants, this.#constantsStart);
    return table;
  }

  /** Says for each square where a piece that lands there comes to rest. */
  #writeRests({ jumps, objects, squares }: Listed, table: Int32Array): void {
    const { on, rules } = this.#definition;
    const { rests } = this;
    for (const { from, to } of jumps) table[rests + from] = (to < from ? on.snake : on.ladder) ? NO_SHORTCUT : to;
    for (let at = 0; at < objects.length; at += 2) table[rests + objects[at]!] = NO_SHORTCUT;
    if (squares.size > 0)
      for (const list of squares.values()) for (const square of list) table[rests + square] = NO_SHORTCUT;
    if (rules.chain) for (const { from } of jumps) table[rests + from] = this.#endOfChain(table, from);
  }

  #endOfChain(table: Int32Array, square: number): number {
    for (let landings = 1; landings <= MAX_LANDINGS && table[this.rests + square] !== NO_SHORTCUT; landings++) {
      if (table[this.jumps + square] === square) return square;
      square = table[this.jumps + square]!;
    }
    return NO_SHORTCUT;
  }

  #writeKinds(placement: Listed, table: Int32Array, start: number): void {
    const { kinds, lists } = this;
    let end = start;
    for (const id of this.#testedIndex.keys()) {
      const { base, bit } = this.bitOf(id);
      for (const square of placement.squares.get(id) ?? []) table[base + square]! |= 1 << bit;
    }
    for (const [id, index] of this.kindIndex) {
      table[lists + index] = end;
      for (const square of placement.squares.get(id) ?? []) {
        table[end++] = square;
        table[kinds + square]!++;
      }
    }
    table[lists + this.kindIndex.size] = end;

    // Each square's count becomes the end of its list, which is then filled backwards.
    for (let square = 0; square < this.#squares; square++) {
      end += table[kinds + square]!;
      table[kinds + square] = end;
      table[end++] = -1;
    }
    for (let index = this.kindIndex.size - 1; index >= 0; index--) {
      for (let at = table[lists + index]!; at < table[lists + index + 1]!; at++)
        table[--table[kinds + table[at]!]!] = index;
    }
  }
}

function indexesOf(ids: Iterable<string>): Map<string, number> {
  return new Map([...ids].map((id, index) => [id, index]));
}
