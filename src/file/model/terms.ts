// A term's expression, put in the place of its use. That is not always possible: an argument is worked out at the call,
// so `position` as an argument would come to mean somebody else's inside the term's `count(…)`.

import type { Definition, Term } from './definition.js';
import { mapOperands, operandsOf, partsOf, type Expression, type TermUse } from './expression.js';

/** Inside these, names mean another player, piece or square than outside. */
const VISITING: readonly Expression['kind'][] = ['most', 'least', 'count', 'pieces', 'squares', 'can', 'canAll'];
const PLAIN: readonly Expression['kind'][] = [
  ...(['literal', 'constant', 'variable', 'negate', 'abs', 'not', 'arithmetic', 'compare', 'and', 'or'] as const),
  ...(['in', 'min', 'max', 'if', 'squareStat', 'term'] as const),
];

/** A part of a term's expression or of its text, with what this use gives in the place of each argument. */
export function withArguments(part: Expression, use: TermUse): Expression {
  if (part.kind === 'variable' && part.variable.kind === 'parameter') {
    const { id } = part.variable;
    return use.arguments.find((given) => given.id === id)!.value;
  }
  return mapOperands(part, (operand) =>
    part.kind === 'term' && operand === part.body ? operand : withArguments(operand, use),
  );
}

/** What means just the same as this use, without the term; undefined where no expression does. */
export function writtenOut(use: TermUse): Expression | undefined {
  if (use.ofMover && !partsOf(use.body).every(({ kind }) => PLAIN.includes(kind))) return undefined;
  const body = use.ofMover ? asMover(use.body) : use.body;
  const varying = use.arguments.filter(({ value }) => !isSameEverywhere(value)).map(({ id }) => id);
  return isReadInVisit(body, varying, false) ? undefined : withArguments(body, use);
}

/** With every term written out that can be, those with a text too. */
export function withoutTerms(expression: Expression): Expression {
  const plain = expression.kind === 'term' && writtenOut(expression);
  return plain ? withoutTerms(plain) : mapOperands(expression, withoutTerms);
}

const COMMON = [
  'shared',
  'argument',
  'parameter',
  'number',
  'die',
  'roll',
  'round',
  'players',
  'last',
  'rows',
  'columns',
];

/** Whichever player, piece or square is meant. */
export function isSameEverywhere(part: Expression): boolean {
  if (part.kind !== 'variable') return PLAIN.includes(part.kind) && operandsOf(part).every(isSameEverywhere);
  return COMMON.includes(part.variable.kind === 'builtin' ? part.variable.name : part.variable.kind);
}

function asMover(part: Expression): Expression {
  if (part.kind === 'variable') return isSameEverywhere(part) ? part : { ...part, ofMover: true };
  if (part.kind !== 'term') return mapOperands(part, asMover);
  return { ...part, ofMover: true, arguments: part.arguments.map(({ id, value }) => ({ id, value: asMover(value) })) };
}

function isReadInVisit(part: Expression, ids: readonly string[], isVisiting: boolean): boolean {
  if (part.kind === 'variable')
    return isVisiting && part.variable.kind === 'parameter' && ids.includes(part.variable.id);
  const operands = part.kind === 'term' ? part.arguments.map(({ value }) => value) : operandsOf(part);
  return operands.some((operand) => isReadInVisit(operand, ids, isVisiting || VISITING.includes(part.kind)));
}

/** Those that are shown like a stat, or like a square stat. */
export function shownTerms({ terms }: Definition, show: NonNullable<Term['show']>): Term[] {
  return [...terms.values()].filter((term) => term.show === show);
}
