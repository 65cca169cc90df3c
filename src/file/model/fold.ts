import {
  arithmetic,
  mapOperands,
  MAX_VALUE,
  type Arithmetic,
  type Comparison,
  type Expression,
  type Variable,
} from './expression.js';
import { writtenOut } from './terms.js';

/** The least and the most that a variable can be, where that is known. */
export type Bounds = (variable: Variable) => { readonly min: number; readonly max: number } | undefined;

const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

export function literal(value: number | boolean): Expression {
  return { kind: 'literal', value };
}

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

/**
 * Works out all that the constants and the bounds settle, and puts a comparison's plain number on the right.
 * A term without a text is written out, where it can be.
 */
export function fold(expression: Expression, bounds: Bounds = () => undefined): Expression {
  const inner = (part: Expression): Expression => fold(part, bounds);
  switch (expression.kind) {
    case 'literal':
    case 'is':
    case 'previous':
      return expression;
    case 'constant':
      return literal(expression.value);
    case 'variable': {
      const known = bounds(expression.variable);
      return known && known.min === known.max ? literal(known.min) : expression;
    }
    case 'negate':
    case 'abs':
    case 'not': {
      const operand = inner(expression.operand);
      if (operand.kind !== 'literal') return { ...expression, operand };
      const value = Number(operand.value);
      return literal({ negate: 0 - value, abs: Math.abs(value), not: !value }[expression.kind]);
    }
    case 'min':
    case 'max': {
      const operands = expression.operands.map(inner);
      const values = operands.map(numberIn);
      const isSettled = values.every((value) => value !== undefined);
      return isSettled ? literal(Math[expression.kind](...values)) : { ...expression, operands };
    }
    case 'arithmetic':
      return calculated(inner(expression.left), expression.operator, inner(expression.right));
    case 'compare':
      return compared(inner(expression.left), expression.operator, inner(expression.right), bounds);
    case 'and':
    case 'or': {
      const [left, right] = [inner(expression.left), inner(expression.right)];
      const deciding = expression.kind === 'or';
      if (left.kind === 'literal') return left.value === deciding ? left : right;
      if (right.kind === 'literal') return right.value === deciding ? right : left;
      return { ...expression, left, right };
    }
    case 'in': {
      const [operand, list] = [inner(expression.operand), expression.list.map(inner)];
      if ([operand, ...list].some((part) => part.kind !== 'literal')) return { ...expression, operand, list };
      return literal(list.some((entry) => numberIn(entry) === numberIn(operand)));
    }
    case 'if': {
      const condition = inner(expression.condition);
      if (condition.kind === 'literal') return inner(condition.value ? expression.then : expression.else);
      return { ...expression, condition, then: inner(expression.then), else: inner(expression.else) };
    }
    case 'most':
    case 'least':
    case 'count':
    case 'next':
    case 'pieces':
    case 'squares':
    case 'friends':
    case 'rivals':
    case 'squareStat':
    case 'can':
    case 'canAll':
      return mapOperands(expression, inner);
    case 'term': {
      const plain = !expression.hasText && writtenOut(expression);
      return plain ? inner(plain) : mapOperands(expression, inner);
    }
  }
}

function calculated(left: Expression, operator: Arithmetic, right: Expression): Expression {
  const [first, second] = [numberIn(left), numberIn(right)];
  if (first !== undefined && second !== undefined) {
    return literal(Math.max(-MAX_VALUE, Math.min(MAX_VALUE, arithmetic(operator, first, second))) | 0);
  }
  if (operator === '+' || operator === '-') {
    if (second === 0) return left;
    if (first === 0) return operator === '+' ? right : { kind: 'negate', operand: right };
  } else {
    if (first === 0 || second === 0) return literal(0);
    if (second === 1 && operator !== '%') return left;
    if (first === 1 && operator === '*') return right;
  }
  return { kind: 'arithmetic', operator, left, right };
}

function compared(left: Expression, operator: Comparison, right: Expression, bounds: Bounds): Expression {
  if (left.kind === 'literal') {
    if (right.kind !== 'literal') return compared(right, MIRRORED[operator], left, bounds);
    return literal(holds(Number(left.value), operator, Number(right.value)));
  }
  const [known, bound] = [left.kind === 'variable' ? bounds(left.variable) : undefined, numberIn(right)];
  if (known && bound !== undefined) {
    // An answer can only change at the number compared with.
    const tried = [known.min, Math.max(known.min, Math.min(known.max, bound)), known.max];
    const answers = new Set(tried.map((value) => holds(value, operator, bound)));
    if (answers.size === 1) return literal(answers.has(true));
  }
  return { kind: 'compare', operator, left, right };
}
