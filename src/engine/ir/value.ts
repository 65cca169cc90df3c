import { calculate } from './arithmetic.js';
import type { Operator, Range, Value } from './instruction.js';

/** A plain number stands for its constant. */
export type Operand = Value | number;

export const WORD: Range = { low: -(2 ** 31), high: 2 ** 31 - 1 };
export const FLAG: Range = { low: 0, high: 1 };

export function constant(value: number): Value {
  // Adding 0 turns -0 into 0.
  return { op: 'constant', low: value + 0, high: value + 0 };
}

export function valueOf(operand: Operand): Value {
  return typeof operand === 'number' ? constant(operand) : operand;
}

export function isAlways(value: Value, number: number): boolean {
  return value.low === number && value.high === number;
}

/** The same value, where the caller knows tighter bounds than follow from its parts. */
export function within<V extends Value>(value: V, { low, high }: Range): V {
  return { ...value, low: Math.max(value.low, low), high: Math.min(value.high, high) };
}

/** The same value, which a playout finds as `quicker`. */
export function withQuicker(value: Value, quicker: Value): Value {
  return value.low === value.high ? value : { ...value, shortcut: within(quicker, value) };
}

function verdict(always: boolean, never: boolean): Range {
  return { low: always ? 1 : 0, high: never ? 0 : 1 };
}

export function rangeOf(operator: Operator, a: Range, b: Range): Range {
  const apart = a.high < b.low || b.high < a.low;
  const size = Math.max(-a.low, a.high);
  switch (operator) {
    case '+':
      return { low: a.low + b.low, high: a.high + b.high };
    case '-':
      return { low: a.low - b.high, high: a.high - b.low };
    case '*': {
      const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
      return { low: Math.min(...corners), high: Math.max(...corners) };
    }
    case '/':
      return { low: a.low >= 0 && b.low >= 0 ? 0 : -size, high: size };
    case '%': {
      const most = Math.min(size, Math.max(-b.low, b.high, 1) - 1);
      return { low: a.low < 0 ? -most : 0, high: a.high > 0 ? most : 0 };
    }
    case 'min':
    case 'and':
      return { low: Math.min(a.low, b.low), high: Math.min(a.high, b.high) };
    case 'max':
    case 'or':
      return { low: Math.max(a.low, b.low), high: Math.max(a.high, b.high) };
    case '==':
      return verdict(false, apart);
    case '!=':
      return verdict(apart, false);
    case '<':
      return verdict(a.high < b.low, a.low >= b.high);
    case '<=':
      return verdict(a.high <= b.low, a.low > b.high);
    case '&':
      return b.low >= 0 ? { low: 0, high: b.high } : WORD;
    case '<<':
    case '>>':
    case '|':
    case '^':
      return WORD;
  }
}

/** Whether `kept` is the result, whatever `other` turns out to be. */
function prevails(operator: Operator, kept: Value, other: Value): boolean {
  if (operator === 'min' || operator === 'and') return kept.high <= other.low;
  if (operator === 'max' || operator === 'or') return kept.low >= other.high;
  if (operator === '&') return isAlways(other, -1);
  return ((operator === '+' || operator === '|') && isAlways(other, 0)) || (operator === '*' && isAlways(other, 1));
}

export function binary(operator: Operator, first: Operand, second: Operand): Value {
  const left = valueOf(first);
  const right = valueOf(second);
  if (left.low === left.high && right.low === right.high) return constant(calculate(operator, left.low, right.low));
  const range = rangeOf(operator, left, right);
  if (range.low === range.high) return constant(range.low);
  if (prevails(operator, left, right) || (operator === '-' && isAlways(right, 0))) return left;
  if (prevails(operator, right, left)) return right;
  return { op: 'binary', operator, left, right, ...range };
}

export const plus = (a: Operand, b: Operand): Value => binary('+', a, b);
export const minus = (a: Operand, b: Operand): Value => binary('-', a, b);
export const times = (a: Operand, b: Operand): Value => binary('*', a, b);
export const equal = (a: Operand, b: Operand): Value => binary('==', a, b);
export const differ = (a: Operand, b: Operand): Value => binary('!=', a, b);
export const less = (a: Operand, b: Operand): Value => binary('<', a, b);

/** Joins the values as a balanced tree, so that thousands of them nest only a dozen deep. */
export function fold(operator: Operator, values: readonly Value[], none: number): Value {
  if (values.length <= 1) return values[0] ?? constant(none);
  const half = values.length >> 1;
  return binary(operator, fold(operator, values.slice(0, half), none), fold(operator, values.slice(half), none));
}

export const sum = (values: readonly Value[]): Value => fold('+', values, 0);
export const all = (...tests: Value[]): Value => fold('and', tests, 1);
export const any = (...tests: Value[]): Value => fold('or', tests, 0);

export function not(operand: Value): Value {
  return operand.low === operand.high ? constant(1 - operand.low) : { op: 'not', operand, ...FLAG };
}

export function abs(operand: Value): Value {
  if (operand.low >= 0) return operand;
  if (operand.high <= 0) return minus(0, operand);
  return { op: 'abs', operand, low: 0, high: Math.max(-operand.low, operand.high) };
}

/** The place, from 0, of the highest bit that is set in a word that is not 0. */
export function highestBit(operand: Value): Value {
  return { op: 'highestBit', operand, low: 0, high: 31 };
}

export function clamp(value: Value, { low, high }: Range): Value {
  return binary('min', binary('max', value, low), high);
}

export function select(test: Value, ifTrue: Operand, ifFalse: Operand): Value {
  const then = valueOf(ifTrue);
  const otherwise = valueOf(ifFalse);
  if (test.low === test.high) return test.low ? then : otherwise;
  return { op: 'select', test, then, else: otherwise, ...spanning([then, otherwise]) };
}

export function spanning(ranges: readonly Range[]): Range {
  return ranges.reduce((a, b) => ({ low: Math.min(a.low, b.low), high: Math.max(a.high, b.high) }));
}

export function fromTable(index: Value, { low, high }: Range): Value {
  return { op: 'table', index, low, high };
}
