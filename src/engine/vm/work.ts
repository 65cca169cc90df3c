// A server runs strangers' games on one thread, so it limits the work that one input may cause. Work is counted and not
// timed: the same move is then taken or refused on every machine, however busy. A unit is one operation on a value.

import type { Value } from '../ir/instruction.js';
import { listingOf, type Line } from '../ir/listing.js';
import type { Program } from '../ir/program.js';
import { operandsOf } from '../ir/reads.js';

/** What is left of the limit, and what each line of the program takes from it. */
export interface Meter {
  left: number;
  readonly costs: Float64Array;
}

/** Making an event takes as long as so many operations. */
const EVENT = 50;

const known = new WeakMap<Program, Float64Array>();

export function meterOf(program: Program): Meter {
  if (!known.has(program)) known.set(program, costsOf(listingOf(program)));
  return { left: 0, costs: known.get(program)! };
}

function costsOf(lines: readonly Line[]): Float64Array {
  const sizes = new Map<Value, number>();
  const sumOf = (values: readonly Value[]): number => values.reduce((sum, value) => sum + sizeOf(value), 1);
  const sizeOf = (value: Value): number => sizes.get(value) ?? sizes.set(value, sumOf(operandsOf(value))).get(value)!;
  return Float64Array.from(lines, (line) => {
    if (line.op === 'store') return sumOf([line.target, line.value]);
    if (line.op === 'unless') return sumOf([line.test]);
    if (line.op === 'switch') return sumOf([line.value]);
    if (line.op === 'ask') return sumOf(line.weights);
    return line.op === 'tell' ? EVENT : 1;
  });
}
