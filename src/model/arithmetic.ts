import type { Arithmetic } from './expression.js';

/** What the format's five operators give, before the result is held to its bounds. */
export function arithmetic(operator: Arithmetic, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    // `| 0` rounds toward zero, and turns what a divisor of 0 gives into 0.
    case '/':
      return (left / right) | 0;
    case '%':
      return (left % right) | 0;
  }
}
