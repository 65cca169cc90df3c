import { calculate, seek } from './arithmetic.js';
import type { Range, Value } from './instruction.js';
import { listingOf } from './listing.js';
import type { Row } from './memory.js';
import type { Program } from './program.js';
import { isAlways, rangeOf, spanning } from './value.js';

/** What is known of the word at an address, at some moment. */
export type Known = (at: number) => Range | undefined;

export const exactly = (value: number): Range => ({ low: value, high: value });
export const isExact = ({ low, high }: Range): boolean => low === high;

/** Bounds the values of one program. The bounds may be loose, but no game ever leaves them. */
export class Ranges {
  /** Parts of values bounded so far, by which a search limits its effort. */
  work = 0;
  /** The rows that no instruction writes, with what they hold. */
  readonly #unchanging = new Map<Row, Range>();

  /** Without a table, the bounds hold for every layout. `bits` has, for some words, all the bits that they may ever have. */
  constructor(
    readonly program: Program,
    readonly table?: Int32Array,
    readonly bits?: ReadonlyMap<number, number>,
  ) {
    const { memory } = program;
    const written = new Set(listingOf(program).map((line) => line.op === 'store' && memory.rowOf(line.target)));
    for (const row of memory.rows) {
      if (row.lifetime !== 'game' || row === memory.position || row.length === 0 || written.has(row)) continue;
      const words = memory.words.slice(row.base, row.base + row.length);
      this.#unchanging.set(row, spanning(words.map(({ start }) => exactly(start))));
    }
  }

  of(value: Value, known: Known): Range {
    if (value.low === value.high) return value;
    this.work++;
    const found = this.#byParts(value, known);
    if (found.low >= value.low && found.high <= value.high) return found;
    const held = (end: number): number => Math.max(value.low, Math.min(value.high, end));
    return { low: held(found.low), high: held(found.high) };
  }

  #byParts(value: Value, known: Known): Range {
    switch (value.op) {
      case 'constant':
      case 'highestBit':
        return value;
      case 'slot':
        return known(value.at) ?? this.#unchanging.get(this.program.memory.rowOf(value)) ?? value;
      case 'cell': {
        const index = this.of(value.index, known);
        const word = isExact(index) ? known(value.base + index.low) : undefined;
        return word ?? this.#unchanging.get(this.program.memory.rowOf(value)) ?? value;
      }
      case 'table': {
        const index = this.of(value.index, known);
        const entry = isExact(index) ? this.table?.[index.low] : undefined;
        return entry === undefined ? value : exactly(entry);
      }
      case 'not': {
        const { low, high } = this.of(value.operand, known);
        return { low: 1 - high, high: 1 - low };
      }
      case 'abs': {
        const { low, high } = this.of(value.operand, known);
        return { low: Math.max(0, low, -high), high: Math.max(-low, high) };
      }
      case 'binary': {
        if (value.operator === '&' && isAlways(value.right, 1) && this.#isClear(value.left, known)) return exactly(0);
        const left = this.of(value.left, known);
        const right = this.of(value.right, known);
        if (isExact(left) && isExact(right)) return exactly(calculate(value.operator, left.low, right.low));
        if (value.operator !== '/' || !isExact(right)) return rangeOf(value.operator, left, right);
        return spanning([left.low, left.high].map((end) => exactly(calculate('/', end, right.low))));
      }
      case 'select': {
        const test = this.of(value.test, known);
        if (isExact(test)) return this.of(test.low ? value.then : value.else, known);
        return spanning([this.of(value.then, known), this.of(value.else, known)]);
      }
      case 'seek': {
        const from = this.of(value.from, known);
        const steps = this.of(value.steps, known);
        if (!this.table || !isExact(from) || !isExact(steps)) return value;
        return exactly(seek(this.table, value.list, from.low, steps.low, value.wraps, value.otherwise));
      }
    }
  }

  /** Whether this shifts a word down to a bit that is never set. */
  #isClear(value: Value, known: Known): boolean {
    if (!this.bits || value.op !== 'binary' || value.operator !== '>>' || value.left.op !== 'cell') return false;
    const [index, shift] = [this.of(value.left.index, known), this.of(value.right, known)];
    const bits = this.bits.get(value.left.base + index.low) ?? -1;
    return isExact(index) && isExact(shift) && ((bits >> shift.low) & 1) === 0;
  }
}

/** The words that say whose turn it is, that this player is still in, and perhaps where the one piece stands. */
export function wordsOfMover({ memory }: Program, seat: number, step?: number): Map<number, Range> {
  const words = new Map([
    [memory.seat.at, exactly(seat)],
    [memory.standing.base + seat, exactly(0)],
  ]);
  return step === undefined ? words : words.set(memory.position.base + seat, exactly(step));
}
