import { arithmetic } from '../../file/model/expression.js';
import type { Operator } from './instruction.js';

export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
    case '-':
    case '*':
    case '/':
    case '%':
      return arithmetic(operator, left, right);
    case 'min':
      return Math.min(left, right);
    case 'max':
      return Math.max(left, right);
    case '==':
      return left === right ? 1 : 0;
    case '!=':
      return left !== right ? 1 : 0;
    case '<':
      return left < right ? 1 : 0;
    case '<=':
      return left <= right ? 1 : 0;
    case 'and':
    case '&':
      return left & right;
    case 'or':
    case '|':
      return left | right;
    case '^':
      return left ^ right;
    case '<<':
      return left << right;
    case '>>':
      return left >> right;
  }
}

/**
 * The entry `steps` places after `from` (or before it, for a negative count) in a sorted list of the table.
 * `table[list]` and `table[list + 1]` hold where the list begins and ends.
 */
export function seek(
  table: Int32Array,
  list: number,
  from: number,
  steps: number,
  wraps: boolean,
  otherwise: number,
): number {
  const begin = table[list]!;
  const length = table[list + 1]! - begin;
  const bound = steps > 0 ? from + 1 : from;
  let below = 0;
  // A binary search without a branch to mispredict: the shift gives all ones where the entry is below the bound.
  for (let span = length; span > 0; span >>= 1) {
    below += (span - (span >> 1)) & ((table[begin + below + (span >> 1)]! - bound) >> 31);
  }
  const index = steps > 0 ? below + steps - 1 : below + steps;
  if (index >= 0 && index < length) return table[begin + index]!;
  return wraps && length > 0 ? table[begin + (((index % length) + length) % length)]! : otherwise;
}
