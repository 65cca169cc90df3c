import type { Definition, Stat } from '../../model/definition.js';
import type { Dice } from '../../model/effect.js';
import { MAX_VALUE, type Builtin, type Expression, type Variable } from '../../model/expression.js';
import { fold, literal, numberIn } from '../../model/fold.js';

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

export function sameDice(one: Dice, other: Dice): boolean {
  return (
    one.count === other.count &&
    one.faces.join() === other.faces.join() &&
    one.weights?.join() === other.weights?.join()
  );
}

/** Whether these are the two dice of a pair. */
export function isPair(one: Expression, other: Expression, dice: Dice): boolean {
  return dice.count <= 2 && [one, other].every((side) => variableIn(side)?.kind === 'die') && !alike(one, other);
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

/** The parts of a chain of `and`, or of `or`. */
export function chainOf(expression: Expression, kind: 'and' | 'or'): Expression[] {
  return expression.kind === kind
    ? [...chainOf(expression.left, kind), ...chainOf(expression.right, kind)]
    : [expression];
}

export function allOf([first, ...more]: readonly Expression[]): Expression | undefined {
  return first && more.reduce((left, right) => ({ kind: 'and', left, right }), first);
}

/** The value of a square that this is, whether written `price` or `price(N)`. */
export function squareStatIn(expression: Expression, { squareStats }: Definition): Stat | undefined {
  const read = expression.kind === 'variable' ? expression.variable : expression;
  return read.kind === 'squareStat' ? squareStats.get(read.id) : undefined;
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

/** A condition with all worked out that the constants and the bounds of stats settle. */
export function settled(condition: Expression, definition: Definition): Expression {
  return fold(condition, (variable) =>
    variable.kind === 'bag' ? { min: 0, max: MAX_VALUE } : statOf(variable, definition),
  );
}
