import { MAX_VALUE } from '../../model/expression.js';
import { withCommas } from '../../model/limits.js';
import type { Place } from '../tree/place.js';

export interface Range {
  readonly min: number;
  readonly max: number;
  /** 1 unless given. */
  readonly step?: number;
}

/** A range that runs downwards has a negative `step`, and its `min` is where it begins. */
export type Direction = 'upwards' | 'either way';

/** A number, `a..b` or `a..b by n`, in a form that the schema has passed; undefined after a mistake. */
export function readRange(
  written: number | string,
  place: Place,
  direction: Direction = 'upwards',
): Required<Range> | undefined {
  if (typeof written === 'number') return { min: written, max: written, step: 1 };
  const [min, max, step = 1] = written.match(/-?\d+/g)!.map(Number) as [number, number, number?];
  if (Math.max(Math.abs(min), Math.abs(max), step) > MAX_VALUE) {
    place.complain('limit', `this range passes the limit of ${withCommas(MAX_VALUE)}`, 'Write smaller numbers.');
  } else if (min > max && direction === 'upwards') {
    place.complain('bad-value', `this range runs backwards, from ${min} to ${max}`, `Write ${max}..${min}.`);
  } else if (step === 0) {
    place.complain('bad-value', 'a range cannot go by 0', 'Write a step of at least 1 after by.');
  } else return { min: min || 0, max: max || 0, step: min > max ? -step : step };
  return undefined;
}

export function sizeOf({ min, max, step = 1 }: Range): number {
  return Math.floor((max - min) / step) + 1;
}

export function numbersIn(range: Range): number[] {
  const { min, step = 1 } = range;
  return Array.from({ length: sizeOf(range) }, (_, index) => min + index * step);
}
