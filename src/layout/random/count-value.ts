import type { Geometry } from '../../model/definition.js';
import { arithmetic } from '../../model/arithmetic.js';
import { MAX_VALUE, type Expression } from '../../model/expression.js';

/** The value of one end of a recipe's count, which the loader lets read only constants, the board's size and `players`. */
export function countValue(expression: Expression, geometry: Geometry, players: number): number {
  const value = (part: Expression): number => countValue(part, geometry, players);
  switch (expression.kind) {
    case 'literal':
    case 'constant':
      return Number(expression.value);
    case 'negate':
      return -value(expression.operand);
    case 'abs':
      return Math.abs(value(expression.operand));
    case 'min':
    case 'max':
      return Math[expression.kind](...expression.operands.map(value));
    case 'arithmetic': {
      const result = arithmetic(expression.operator, value(expression.left), value(expression.right));
      return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, result));
    }
    case 'variable': {
      const name = expression.variable.kind === 'builtin' ? expression.variable.name : undefined;
      if (name === 'players') return players;
      if (name === 'rows' || name === 'columns' || name === 'last') return geometry[name];
      break;
    }
    default:
  }
  throw new Error(`A recipe's count cannot hold this ${expression.kind}.`);
}
