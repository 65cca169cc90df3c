// How hard an expression is to read once it is put into words. The rules set a long one apart, under a letter, and
// `check` advises a `text` for it.

import { operandsOf, type Expression } from './expression.js';

const HEAVIEST_NUMBER = 8;
const HEAVIEST_CONDITION = 12;
const MOST_BRACKETS = 2;

export function isCondition(expression: Expression): boolean {
  return ['not', 'and', 'or', 'compare', 'in', 'is', 'can'].includes(expression.kind);
}

/** How many names and operations a reader must take in. Plain numbers, "and", "or" and "not" come free. */
function weightOf(expression: Expression): number {
  const own = ['literal', 'constant', 'and', 'or', 'not'].includes(expression.kind) ? 0 : 1;
  return operandsOf(expression).reduce((sum, part) => sum + weightOf(part), own);
}

/** Whether it is one phrase, which needs no brackets around it. */
export function isPhrase({ kind }: Expression): boolean {
  return ['literal', 'constant', 'variable', 'squareStat', 'next', 'previous'].includes(kind);
}

/** A sum goes on from the sum on its left. */
export function continuesSum(expression: Expression): boolean {
  const isSum = (part: Expression): boolean => part.kind === 'arithmetic' && '+-'.includes(part.operator);
  return expression.kind === 'arithmetic' && isSum(expression) && isSum(expression.left);
}

/** How deeply the brackets in its words are nested. */
export function bracketsIn(expression: Expression): number {
  const depths = operandsOf(expression).map((part, index) => {
    const isBare = isPhrase(part) || isCondition(part) || isCondition(expression);
    return bracketsIn(part) + (isBare || (index === 0 && continuesSum(expression)) ? 0 : 1);
  });
  return Math.max(0, ...depths);
}

/** Of an expression that is folded. */
export function isLong(expression: Expression): boolean {
  return isCondition(expression)
    ? weightOf(expression) > HEAVIEST_CONDITION
    : weightOf(expression) > HEAVIEST_NUMBER || bracketsIn(expression) > MOST_BRACKETS;
}
