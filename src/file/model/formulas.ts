// Which expressions the rules must put into words of their own, since no `text` stands in for them, and how hard each
// is to read. The rules set a long one apart, under a letter, and `check` advises a `text` for it.

import type { Definition } from './definition.js';
import type { Effect, NodeId } from './effect.js';
import { isBuiltin, operandsOf, type Expression } from './expression.js';
import { allEffects, effectsWithin, expressionsOf } from './walk.js';

const HEAVIEST_NUMBER = 8;
const HEAVIEST_CONDITION = 12;
const MOST_BRACKETS = 2;

/** All but those that are run only by way of an action with a `text`. */
export function wordedEffects(definition: Definition): Effect[] {
  const { actions, actionTexts } = definition;
  const effects = allEffects(definition).filter(({ node }) => !node.startsWith('actions.'));
  const reached = new Set(actionTexts.keys());
  for (const effect of effects) {
    if (effect.kind !== 'run' || reached.has(effect.action)) continue;
    reached.add(effect.action);
    effects.push(...effectsWithin(actions.get(effect.action)!));
  }
  return effects;
}

const hasText = (expression: Expression): boolean => expression.kind === 'term' && expression.hasText;

/** Its operands, without the expression of a term that has a `text`. */
function wordedOperands(expression: Expression): readonly Expression[] {
  return hasText(expression) ? operandsOf(expression).slice(0, -1) : operandsOf(expression);
}

/** The expression and all that is worded inside it. */
export function wordedParts(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...wordedOperands(part));
  return parts;
}

export function isCondition(expression: Expression): boolean {
  if (expression.kind === 'term') return isCondition(expression.body);
  if ('value' in expression) return typeof expression.value === 'boolean';
  if (isBuiltin(expression, 'skipping')) return true;
  return ['not', 'and', 'or', 'compare', 'in', 'is', 'can', 'canAll'].includes(expression.kind);
}

/** How many names and operations a reader must take in. Plain numbers, "and", "or" and "not" come free. */
function weightOf(expression: Expression): number {
  return wordedParts(expression).filter(({ kind }) => !['literal', 'constant', 'and', 'or', 'not'].includes(kind))
    .length;
}

/** Whether it is one phrase, which needs no brackets around it. */
export function isPhrase(expression: Expression): boolean {
  return (
    hasText(expression) ||
    ['literal', 'constant', 'variable', 'squareStat', 'next', 'previous'].includes(expression.kind)
  );
}

/** A sum goes on from the sum on its left. */
export function continuesSum(expression: Expression): boolean {
  const isSum = (part: Expression): boolean => part.kind === 'arithmetic' && '+-'.includes(part.operator);
  return expression.kind === 'arithmetic' && isSum(expression) && isSum(expression.left);
}

/** How deeply the brackets in its words are nested. */
export function bracketsIn(expression: Expression): number {
  const depths = wordedOperands(expression).map((part, index) => {
    const isBare = isPhrase(part) || isCondition(part) || isCondition(expression);
    return bracketsIn(part) + (isBare || (index === 0 && continuesSum(expression)) ? 0 : 1);
  });
  return Math.max(0, ...depths);
}

/** Of an expression that is folded. */
export function isLong(expression: Expression): boolean {
  if (hasText(expression)) return false;
  // A count reads as its condition does: "every square of that colour is yours".
  const isCount = expression.kind === 'count' || ('amount' in expression && !expression.amount);
  return isCondition(expression) || isCount
    ? weightOf(expression) > HEAVIEST_CONDITION
    : weightOf(expression) > HEAVIEST_NUMBER || bracketsIn(expression) > MOST_BRACKETS;
}

/** The expressions that stand outside effects, each with its path in the file. */
export function settingsOf({
  rules,
  win,
  links,
  terms,
  decks,
}: Definition): { node: NodeId; expression: Expression }[] {
  const ranks = win.best ? [win.best.value, ...win.best.tieBreaks] : [];
  const listed = (node: NodeId, list: readonly Expression[]): [NodeId, Expression][] =>
    list.map((expression, index) => [list.length > 1 ? `${node}.${index}` : node, expression]);
  const all: (readonly [NodeId, Expression | undefined])[] = [
    ...(['enter', 'again', 'entry', 'safe', 'barrier', 'refuse'] as const).map(
      (key) => [`rules.${key}`, rules[key]] as const,
    ),
    ...listed('rules.must', rules.must),
    ...(['goal', 'out'] as const).map((key) => [`win.${key}`, win[key]] as const),
    ...listed(`win.${win.best?.order}`, ranks),
    ...[...links].flatMap(([from, branches]) =>
      branches.map(({ id, when }) => [`links.${from}.${id}.when`, when] as const),
    ),
    ...[...decks.values()].flatMap(({ hand, cards }) =>
      hand ? cards.map(({ node, when }) => [`${node}.when`, when] as const) : [],
    ),
    ...[...terms.values()].map(({ id, is, show, text }) => [`terms.${id}`, show && !text ? is : undefined] as const),
  ];
  return all.flatMap(([node, expression]) => (expression ? { node, expression } : []));
}

/** Every part of every rule that the rules put into words of their own. */
export function allWordedParts(definition: Definition): Expression[] {
  const settings = settingsOf(definition).map(({ expression }) => expression);
  return [...wordedEffects(definition).flatMap(expressionsOf), ...settings].flatMap(wordedParts);
}
