// The shapes of expression that the rules and the narration recognise.

import type { Definition, Stat } from './definition.js';
import type { Assignment, Dice } from './effect.js';
import { isBuiltin, MAX_VALUE, type Comparison, type Expression, type Variable } from './expression.js';
import { fold, holds, literal, numberIn, truthOf } from './fold.js';

/** One member of the union, as in `ExpressionOf<'compare'>`. */
export type ExpressionOf<Kind extends Expression['kind']> = Expression & { readonly kind: Kind };

export function variableIn(expression: Expression): Variable | undefined {
  return expression.kind === 'variable' ? expression.variable : undefined;
}

export function isPosition(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'position';
}

export function isStep(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'step' || isBuiltin(expression, 'fromStep');
}

/** Whether written `owner` or `owner(N)`. */
export function isOwner(expression: Expression): boolean {
  const read = variableIn(expression) ?? expression;
  return read.kind === 'squareStat' && read.id === 'owner';
}

/** What reads the value that this writes. */
export function readingOf({ target, ofMover }: Assignment): Expression {
  return { kind: 'variable', variable: target, ofMover };
}

export function isNegative(test: Expression | undefined): boolean {
  return test?.kind === 'not' || (test?.kind === 'compare' && test.operator === '!=');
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

/** All that must hold for this to hold. */
export function conjunctsOf(condition: Expression): Expression[] {
  return chainOf(condition, 'and').filter((part) => truthOf(part) !== true);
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

/** A condition with all worked out that the constants and the bounds of stats settle. A missing one is true. */
export function settled(condition: Expression | undefined, definition: Definition): Expression {
  return fold(condition ?? literal(true), (variable) =>
    variable.kind === 'bag' ? { min: 0, max: MAX_VALUE } : statOf(variable, definition),
  );
}

export const OPPOSITES = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

export function isEquality(operator: Comparison): operator is '==' | '!=' {
  return operator === '==' || operator === '!=';
}

/** Whether a comparison of an amount that is never below `least` asks only for some, or only for none. */
export function someOrNone(operator: Comparison, count: number, least = 0): 'some' | 'none' | undefined {
  if (least !== 0 && (count !== 0 || (operator !== '>' && operator !== '=='))) return undefined;
  const [atNone, atOne, atMany] = [0, 1, Infinity].map((amount) => holds(amount, operator, count));
  return count > 1 || atNone === atOne || atOne !== atMany ? undefined : atNone ? 'none' : 'some';
}

/** Each stretch that counts up, or down, by one. */
export function stretchesOf(numbers: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1) ?? [];
    const step = number - run.at(-1)!;
    if (Math.abs(step) === 1 && (run.length === 1 || step === run[1]! - run[0]!)) run.push(number);
    else runs.push([number]);
  }
  return runs;
}
