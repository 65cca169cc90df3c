import type { Definition, Stat } from '../../model/definition.js';
import type { Builtin, Expression, Variable } from '../../model/expression.js';
import { numberIn } from './simplify.js';

export function variableIn(expression: Expression): Variable | undefined {
  return expression.kind === 'variable' ? expression.variable : undefined;
}

export function isBuiltin(expression: Expression, name: Builtin): boolean {
  const variable = variableIn(expression);
  return variable?.kind === 'builtin' && variable.name === name;
}

export function isPosition(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'position';
}

export function isMovers(expression: Expression): boolean {
  return expression.kind === 'variable' && expression.ofMover;
}

/** Whether two expressions are written alike. */
export function alike(one: Expression, other: Expression): boolean {
  return spelling(one) === spelling(other);
}

function spelling(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part !== null && typeof part === 'object' ? Object.fromEntries(Object.entries(part).sort()) : part,
  );
}

/** The N of `columns` or `N * columns`, which players think of as N rows. */
export function rowsIn(expression: Expression): number | undefined {
  if (isBuiltin(expression, 'columns')) return 1;
  if (expression.kind !== 'arithmetic' || expression.operator !== '*') return undefined;
  const { left, right } = expression;
  return isBuiltin(right, 'columns') ? numberIn(left) : isBuiltin(left, 'columns') ? numberIn(right) : undefined;
}

export function statOf(variable: Variable | undefined, definition: Definition): Stat | undefined {
  if (variable?.kind === 'stat') return definition.stats.get(variable.id);
  return variable?.kind === 'shared' ? definition.shared.get(variable.id) : undefined;
}
