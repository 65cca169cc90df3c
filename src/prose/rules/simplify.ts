import { literal } from '../../format/expression/read-expression.js';
import { countValue } from '../../layout/random/count-value.js';
import { NO_GEOMETRY } from '../../model/board.js';
import type { Comparison, Expression } from '../../model/expression.js';

export { literal };

export function numberIn(expression: Expression): number | undefined {
  return expression.kind === 'literal' && typeof expression.value === 'number' ? expression.value : undefined;
}

export function truthOf(expression: Expression): boolean | undefined {
  return expression.kind === 'literal' && typeof expression.value === 'boolean' ? expression.value : undefined;
}

export function holds(left: number, operator: Comparison, right: number): boolean {
  const results = { '==': left === right, '!=': left !== right, '<': left < right, '<=': left <= right };
  return operator === '>' ? !results['<='] : operator === '>=' ? !results['<'] : results[operator];
}

const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** Works out all that the constants settle, and puts a comparison's plain number on the right. */
export function simplify(expression: Expression): Expression {
  switch (expression.kind) {
    case 'constant':
      return literal(expression.value);
    case 'negate':
    case 'abs': {
      const operand = simplify(expression.operand);
      return worked({ ...expression, operand }, [operand]);
    }
    case 'not': {
      const operand = simplify(expression.operand);
      return operand.kind === 'literal' ? literal(!operand.value) : { ...expression, operand };
    }
    case 'most':
    case 'least':
    case 'count':
      return { ...expression, operand: simplify(expression.operand) };
    case 'min':
    case 'max': {
      const operands = expression.operands.map(simplify);
      return worked({ ...expression, operands }, operands);
    }
    case 'arithmetic': {
      const [left, right] = [simplify(expression.left), simplify(expression.right)];
      return worked({ ...expression, left, right }, [left, right]);
    }
    case 'compare': {
      const [left, right] = [simplify(expression.left), simplify(expression.right)];
      if (left.kind !== 'literal') return { ...expression, left, right };
      if (right.kind === 'literal') return literal(holds(Number(left.value), expression.operator, Number(right.value)));
      return { ...expression, operator: MIRRORED[expression.operator], left: right, right: left };
    }
    case 'and':
    case 'or': {
      const [left, right] = [simplify(expression.left), simplify(expression.right)];
      const deciding = expression.kind === 'or';
      if (left.kind === 'literal') return left.value === deciding ? left : right;
      if (right.kind === 'literal') return right.value === deciding ? right : left;
      return { ...expression, left, right };
    }
    case 'in': {
      const [operand, list] = [simplify(expression.operand), expression.list.map(simplify)];
      if ([operand, ...list].some((part) => part.kind !== 'literal')) return { ...expression, operand, list };
      return literal(list.some((entry) => numberIn(entry) === numberIn(operand)));
    }
    case 'next':
      return { ...expression, nth: simplify(expression.nth) };
    default:
      return expression;
  }
}

function worked(expression: Expression, operands: readonly Expression[]): Expression {
  const settled = operands.every((operand) => operand.kind === 'literal');
  return settled ? literal(countValue(expression, NO_GEOMETRY, 0)) : expression;
}

/** The parts of a chain of `and`, or of `or`. */
export function chainOf(expression: Expression, kind: 'and' | 'or'): Expression[] {
  return expression.kind === kind
    ? [...chainOf(expression.left, kind), ...chainOf(expression.right, kind)]
    : [expression];
}

/** What is left of a value that is written as a loss, such as `-coins / 2`, without its sign. */
export function lossIn(expression: Expression): Expression | undefined {
  const value = numberIn(expression);
  if (value !== undefined) return value < 0 ? literal(-value) : undefined;
  if (expression.kind === 'negate') return expression.operand;
  if (expression.kind !== 'arithmetic' || (expression.operator !== '*' && expression.operator !== '/'))
    return undefined;
  const [left, right] = [lossIn(expression.left), lossIn(expression.right)];
  if (left && !right) return { ...expression, left };
  return right && !left ? { ...expression, right } : undefined;
}
