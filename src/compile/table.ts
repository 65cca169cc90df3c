import type { Definition, Geometry, Placement } from '../model/definition.js';
import { partsOf } from '../model/expression.js';
import { everyExpression } from '../model/walk.js';
import type { Value } from '../ir/instruction.js';
import { constant, fromTable, plus, spanning } from '../ir/value.js';
import { MAX_LANDINGS } from '../ir/memory.js';

/** In `rests`: the landing must be played out. */
export const NO_SHORTCUT = -1;

interface Derived {
  readonly start: number;
  readonly length: number;
  readonly fill: (placement: Placement, words: Int32Array) => void;
}

/**
 * Where a layout lies in the table of integers beside a program. One program serves every layout of its board.
 * After the fixed parts come lists of varying length, which the fixed parts point to.
 */
export class TableShape {
  /** A word a square: where its snake or ladder leads, or the square itself. */
  readonly jumps: number = 0;
  /** A word a square: see `writeRests`. */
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
  readonly #objectIndex: ReadonlyMap<string, number>;
  readonly #testedIndex: ReadonlyMap<string, number>;
  readonly #squares: number;
  readonly #constants: number[] = [];
  readonly #lookUps = new Map<string, (index: Value) => Value>();
  readonly #derived = new Map<string, Derived>();

  constructor(definition: Definition, geometry: Geometry) {
    this.#definition = definition;
    this.#squares = geometry.last + 1;
    this.kindIndex = indexesOf(definition.squares.keys());
    this.#objectIndex = indexesOf(definition.objects.keys());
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
  write(placement: Placement, spare?: Int32Array): Int32Array {
    let placed = 0;
    for (const squares of placement.squares.values()) placed += squares.length;
    const listsStart = this.#constantsStart + this.#constants.length;
    const length = listsStart + 2 * placed + this.#squares;
    const table = spare && spare.length >= length ? spare : new Int32Array(length);

    for (let square = 0; square < this.#squares; square++) table[this.jumps + square] = square;
    for (const [from, to] of placement.snakes) table[this.jumps + from] = to;
    for (const [from, to] of placement.ladders) table[this.jumps + from] = to;
    writeRests(
      this.#definition,
      placement,
      table.subarray(this.jumps, this.rests),
      table.subarray(this.rests, this.objects),
    );
    table.fill(-1, this.objects, this.kinds);
    for (const [square, id] of placement.objects) table[this.objects + square] = this.#objectIndex.get(id)!;
    table.set(this.#constants, this.#constantsStart);
    for (const { start, length, fill } of this.#derived.values())
      fill(placement, table.subarray(start, start + length));
    if (this.kindIndex.size > 0) this.#writeKinds(placement, table, listsStart);
    return table;
  }

  #writeKinds(placement: Placement, table: Int32Array, start: number): void {
    const { kinds, lists } = this;
    let end = start;
    table.fill(0, kinds, lists);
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

/** Fills `rests`, a word a square, with where a piece that lands there comes to rest. */
function writeRests({ on, rules }: Definition, placement: Placement, jumps: Int32Array, rests: Int32Array): void {
  rests.set(jumps);
  const special = (squares: Iterable<number>): void => {
    for (const square of squares) rests[square] = NO_SHORTCUT;
  };
  for (const squares of placement.squares.values()) special(squares);
  special(placement.objects.keys());
  if (on.snake) special(placement.snakes.keys());
  if (on.ladder) special(placement.ladders.keys());
  if (!rules.chain) return;

  const restOf = (square: number): number => {
    for (let landings = 1; landings <= MAX_LANDINGS && rests[square] !== NO_SHORTCUT; landings++) {
      if (jumps[square] === square) return square;
      square = jumps[square]!;
    }
    return NO_SHORTCUT;
  };
  for (const square of placement.snakes.keys()) rests[square] = restOf(square);
  for (const square of placement.ladders.keys()) rests[square] = restOf(square);
}

function indexesOf(ids: Iterable<string>): Map<string, number> {
  return new Map([...ids].map((id, index) => [id, index]));
}
