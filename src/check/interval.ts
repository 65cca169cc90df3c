import { MAX_VALUE, type Arithmetic, type Comparison } from '../model/expression.js';

/** All that a value can be. For a condition, 0 is false and 1 is true. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const ANY: Interval = { low: -MAX_VALUE, high: MAX_VALUE };
export const MAYBE: Interval = { low: 0, high: 1 };

export const exactly = (value: number): Interval => ({ low: value, high: value });
export const isExact = ({ low, high }: Interval): boolean => low === high;
export const not = ({ low, high }: Interval): Interval => ({ low: 1 - high, high: 1 - low });

export function held({ low, high }: Interval, bounds: Interval = ANY): Interval {
  const hold = (value: number): number => Math.min(bounds.high, Math.max(bounds.low, value)) || 0;
  return { low: hold(low), high: hold(high) };
}

export function spanning(values: readonly number[]): Interval {
  return { low: values.reduce((a, b) => Math.min(a, b)), high: values.reduce((a, b) => Math.max(a, b)) };
}

/** `min` and `max`, which for conditions are `and` and `or`. */
export function extreme(which: 'min' | 'max', intervals: readonly Interval[]): Interval {
  return intervals.reduce((a, b) => ({ low: Math[which](a.low, b.low), high: Math[which](a.high, b.high) }));
}

export function calculate(operator: Arithmetic, a: Interval, b: Interval): Interval {
  const corners = (apply: (x: number, y: number) => number): Interval =>
    held(spanning([apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)]));
  if (operator === '+') return corners((x, y) => x + y);
  if (operator === '-') return corners((x, y) => x - y);
  if (operator === '*') return corners((x, y) => x * y);
  if (operator === '/' && isExact(b)) return corners((x, y) => (x / y) | 0);
  if (isExact(a) && isExact(b)) return corners((x, y) => (x % y) | 0);
  // Neither a quotient nor a remainder is further from 0 than what was divided.
  const most = Math.max(-a.low, a.high);
  const reach = operator === '%' ? Math.min(most, Math.max(-b.low, b.high)) : most;
  return { low: -reach, high: reach };
}

export function compare(operator: Comparison, a: Interval, b: Interval): Interval {
  switch (operator) {
    case '<':
      return { low: Number(a.high < b.low), high: Number(a.low < b.high) };
    case '>':
      return compare('<', b, a);
    case '<=':
      return not(compare('<', b, a));
    case '>=':
      return not(compare('<', a, b));
    case '==':
      return {
        low: Number(isExact(a) && isExact(b) && a.low === b.low),
        high: Number(a.low <= b.high && b.low <= a.high),
      };
    case '!=':
      return not(compare('==', a, b));
  }
}
