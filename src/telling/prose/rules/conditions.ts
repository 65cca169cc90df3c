// The walk over conditions. It first asks the language's idioms, then looks for a sentence of the catalogue that says
// the thing plainly, and else compares two numbers. It takes a test that is folded, and words no part twice.

import { isBuiltin, type Expression } from '../../../file/model/expression.js';
import { numberIn, truthOf } from '../../../file/model/fold.js';
import { isCondition, isLong, wordedParts } from '../../../file/model/formulas.js';
import {
  allOf,
  chainOf,
  conjunctsOf,
  isEquality,
  isMovers,
  isNegative,
  isOwner,
  isPair,
  isPosition,
  isStep,
  lossIn,
  OPPOSITES,
  someOrNone,
  squareStatIn,
  type ExpressionOf,
} from '../../../file/model/patterns.js';
import { colourFor, hasHome, hasSeveralPieces, isColour, lowestRoll } from '../../../file/model/traits.js';
import type { Claim } from '../../../words/grammar.js';
import { labelOf, nounIn } from '../narration/setting.js';
import { eachPiece, isTheirs, type Condition, type RuleContext } from './context.js';
import {
  companyIn,
  holderOf,
  lengthInWords,
  numberInWords,
  squareInWords,
  talliedInWords,
  termInWords,
} from './expressions.js';
import type { Paragraph } from './leaflet.js';
import { isInHand, pieceOf, testedSquare, thisSquare, visiting } from './names.js';
import { inNote, letterOf } from './notes.js';

/** "you rolled a 6" */
export function conditionInWords(test: Expression, context: RuleContext): string {
  return clauseOf(conditionOf(test, context));
}

/** The same, unless it always holds. */
export function provisoInWords(test: Expression | undefined, context: RuleContext): string | undefined {
  return test && !truthOf(test) ? conditionInWords(test, context) : undefined;
}

export function clauseOf({ subject, predicate }: Claim): string {
  return `${subject} ${predicate}`.trim();
}

/** A denial is carried down to the single tests, so that no "not" stands ahead of a whole list. */
export function conditionOf(test: Expression, context: RuleContext, not = false): Condition {
  if (test.kind === 'not') return conditionOf(test.operand, context, !not);
  if (test.kind === 'compare' && not) return conditionOf({ ...test, operator: OPPOSITES[test.operator] }, context);
  const { idioms, notes, say } = context;
  if (notes && isLong(test) && (test.kind === 'and' || test.kind === 'or')) {
    const { items } = outlineOf(test, inNote(context));
    const all = test.kind === 'and';
    const name = letterOf((name) => ({ text: say.notes.holdsIf({ name, all }), items }), notes);
    return asCondition(say.notes.condition({ name, not }));
  }
  const idiom = isTooLongForIdioms(test, context) ? undefined : idioms.condition?.(test, not, context);
  return asCondition(idiom ?? plainCondition(test, not, context));
}

/** An idiom would take it apart, and put all the parts into one sentence. */
export function isTooLongForIdioms(test: Expression, { notes }: RuleContext): boolean {
  const lists = wordedParts(test).filter(({ kind }) => kind === 'and' || kind === 'or');
  return notes !== undefined && lists.some(isLong);
}

/** A line for each part of an `and` or an `or`, and a list for each part that has lists of its own. */
function outlineOf(test: ExpressionOf<'and' | 'or'>, context: RuleContext): Paragraph {
  const { notes } = context.say;
  const isList = (part: Expression): part is ExpressionOf<'and' | 'or'> => part.kind === 'and' || part.kind === 'or';
  const items = chainOf(test, test.kind).map((part) =>
    isList(part) && (isLong(part) || chainOf(part, part.kind).some(isList))
      ? outlineOf(part, context)
      : { text: notes.part({ when: conditionInWords(part, context) }), items: [] },
  );
  return { text: notes.parts({ all: test.kind === 'and' }), items };
}

function asCondition(said: Condition | string): Condition {
  return typeof said === 'string' ? { subject: '', predicate: said } : said;
}

function joined(conditions: readonly Condition[], all: boolean, { idioms, say }: RuleContext): Condition {
  if (conditions.length === 1) return conditions[0]!;
  if (idioms.joined) return idioms.joined(conditions, all);
  const list = conditions.map((each) => (each.depth ? `(${clauseOf(each)})` : clauseOf(each)));
  return { subject: '', predicate: say.when[all ? 'all' : 'any']({ list }), depth: 1 };
}

function plainCondition(test: Expression, not: boolean, context: RuleContext): Condition | string {
  const { definition, placement } = context;
  const { when } = context.say;
  switch (test.kind) {
    case 'and':
    case 'or': {
      const parts = chainOf(test, test.kind).map((part) => conditionOf(part, context, not));
      return joined(parts, (test.kind === 'and') !== not, context);
    }
    case 'compare':
      return comparisonOf(test, context);
    case 'in':
      return membershipOf(test, not, context);
    case 'is': {
      const [label, only] = [
        nounIn(definition.squares.get(test.squareKind)!, context.words),
        placement.squares.get(test.squareKind)?.length === 1,
      ];
      return when.kind({ square: thisSquare(false, context), label, only, not });
    }
    case 'can':
    case 'canAll': {
      const inHand: RuleContext = { ...context, hand: 'moved', ...(test.steps === 'kept' && { roll: 'used' }) };
      const [said, proviso] = [possibleMoveOf(test, not, inHand), provisoInWords(test.where, inHand)];
      return proviso ? when.forPieces({ text: clauseOf(asCondition(said)), when: proviso }) : said;
    }
    case 'term': {
      const clause = termInWords(test, conditionInWords, context);
      // It may have an "and" or an "or" of its own.
      return { subject: '', predicate: not ? when.untrue({ when: clause }) : clause, depth: 1 };
    }
    case 'variable':
      return when.skipping({ they: isTheirs(test.ofMover, context), not });
    default:
      // All other expressions are numbers, but for `true` and `false`.
      return when.switchedOn({ not: truthOf(test) === not });
  }
}

function possibleMoveOf(test: ExpressionOf<'can' | 'canAll'>, not: boolean, context: RuleContext): Condition | string {
  const { when } = context.say;
  if (test.kind === 'canAll') {
    const amounts = test.steps.map((amount) => numberInWords(amount, context));
    return when.canMoveAll({ list: talliedInWords(amounts, context), not });
  }
  if (test.steps === 'kept') return when.canMoveKept({ not });
  const back = lossIn(test.steps);
  const distance = lengthInWords(back ?? test.steps, 'distance', context);
  return when.canMove({ distance, back: back !== undefined, several: hasSeveralPieces(context.definition), not });
}

function membershipOf({ operand, list }: ExpressionOf<'in'>, not: boolean, context: RuleContext): Condition | string {
  const known = oneOf(operand, list, not, context);
  if (known) return known;
  // These have words for one value, but not for a list.
  if (squareStatIn(operand, context.definition) || isStep(operand) || isBuiltin(operand, 'togo')) {
    const tests = list.map((right) =>
      conditionOf({ kind: 'compare', left: operand, operator: '==', right }, context, not),
    );
    return joined(tests, not, context);
  }
  const [left, ...values] = [operand, ...list].map((part) => numberInWords(part, context));
  return context.say.when.among({ left: left!, list: values, not });
}

/** That a roll, or the square of a piece, is one of these, if they are simple. */
function oneOf(
  value: Expression,
  list: readonly Expression[],
  not: boolean,
  context: RuleContext,
): Condition | string | undefined {
  const { when } = context.say;
  const numbers = list.map(numberIn);
  if (
    isBuiltin(value, 'roll') &&
    ['rolled', 'used'].includes(context.roll) &&
    numbers.every((number) => number !== undefined)
  ) {
    const [used, latest] = [context.roll === 'used', context.looping === true];
    // `roll` is 0 until something is rolled, which is how a loop is made to run once.
    const isFirst = latest && numbers.includes(0) && lowestRoll(context.definition) > 0;
    const rolls = numbers.filter((number) => !isFirst || number !== 0).map(String);
    const parts = [
      ...(isFirst ? [when.hasRolled({ not: !not })] : []),
      ...(rolls.length > 0 ? [when.rolled({ list: rolls, not, used, latest })] : []),
    ];
    return joined(parts.map(asCondition), not, context);
  }
  const isStanding = isPosition(value) || (isStep(value) && context.definition.routes.length === 0);
  if (!isStanding && !isBuiltin(value, 'fromSquare')) return undefined;
  const isOtherPiece = (entry: Expression): boolean => isPosition(entry) && !context.tested && !context.departing;
  if (!list.every((entry) => entry.kind === 'literal' || isBuiltin(entry, 'last') || isOtherPiece(entry)))
    return undefined;
  return placeOf(
    value,
    list.map((entry) => squareInWords(entry, context)),
    not,
    context,
  );
}

/** That the piece, or the move, of which `value` tells the place, is on one of these squares. */
function placeOf(
  value: Expression,
  squares: readonly string[],
  not: boolean,
  context: RuleContext,
): Condition | string {
  const { when } = context.say;
  const begins =
    isBuiltin(value, 'fromSquare') ||
    isBuiltin(value, 'fromStep') ||
    (context.departing && isInHand(isMovers(value), context));
  if (!begins && testedSquare(isMovers(value), context) === context.say.squares.passed)
    return when.among({ left: context.tested!, list: squares, not });
  return begins
    ? when.beginsOn({ list: squares, not })
    : when.standsOn({ piece: pieceOf(isMovers(value), context), list: squares, not });
}

/** The comparisons that would be riddles as formulas have sentences of their own in every language. */
function comparisonOf(comparison: ExpressionOf<'compare'>, context: RuleContext): Condition | string {
  const { left, operator, right } = comparison;
  if (isCondition(left)) return agreementOf(comparison, context);
  const same = isEquality(operator) && right.kind !== 'literal';
  return (
    (isEquality(operator) ? equalityOf(left, right, operator === '!=', context) : undefined) ??
    presenceOf(comparison, context) ??
    context.say.when.compare({
      left: numberInWords(left, context),
      operator,
      right: numberInWords(right, context),
      same,
    })
  );
}

/** `(a > 0) == (b > 0)` */
function agreementOf({ left, operator, right }: ExpressionOf<'compare'>, context: RuleContext): Condition | string {
  const [not, truth] = [operator === '!=', truthOf(right)];
  if (truth !== undefined) return conditionOf(left, context, truth === not);
  return context.say.when.agree({
    left: conditionInWords(left, context),
    right: conditionInWords(right, context),
    not,
  });
}

function equalityOf(
  left: Expression,
  right: Expression,
  not: boolean,
  context: RuleContext,
): Condition | string | undefined {
  const { definition, say } = context;
  if (isPair(left, right, definition.dice)) return say.when.double({ not });
  const [owner, seat] = isOwner(left) ? [left, right] : [right, left];
  if (isOwner(owner) && isBuiltin(seat, 'seat'))
    return say.when.belongs({ square: holderOf(owner, context), they: isTheirs(isMovers(seat), context), not });
  const stat = squareStatIn(left, definition);
  if (!stat) return oneOf(left, [right], not, context);
  if (squareStatIn(right, definition) === stat) {
    const label = isColour(stat, definition) ? undefined : labelOf(stat);
    return say.when.alike({
      square: holderOf(left, context),
      other: holderOf(right, context),
      label,
      secret: stat.hidden,
      not,
    });
  }
  const name = colourFor(stat, numberIn(right), definition);
  return name && say.when.coloured({ square: holderOf(left, context), name: say.details.colour({ name }), not });
}

/** Whether there is an owner, a rival, a friend, a certain piece or square, or any way behind or ahead. */
function presenceOf(
  { left, operator, right }: ExpressionOf<'compare'>,
  context: RuleContext,
): Condition | string | undefined {
  const { when } = context.say;
  const count = numberIn(right);
  if (count === undefined) return undefined;
  const some = someOrNone(operator, count);
  const not = some === 'none';
  const side = (['friends', 'rivals'] as const).find((name) => left.kind === name || isBuiltin(left, name));
  if (side) {
    const isUnderPiece = left.kind === 'variable' && !testedSquare(left.ofMover, context);
    const [piece, amount] = [
      isUnderPiece ? pieceOf(left.ofMover, context) : undefined,
      some ? undefined : when.bound({ operator, count }),
    ];
    return when.holds({ ...companyIn(left, side, context), piece, amount, several: !some && count !== 1, not });
  }
  const { squares } = context.say;
  if (some && isStep(left)) return placeOf(left, [squares.start], !not, context);
  if (some && isBuiltin(left, 'togo'))
    return placeOf(left, [hasHome(context.definition) ? squares.home : squares.last], !not, context);
  if (left.kind === 'pieces' && !left.amount) {
    const all = count === context.definition.pieces.count && (operator === '==' || operator === '>=');
    if (some ?? all)
      return when.somePiece({
        they: context.they,
        all: !some,
        not,
        when: conditionInWords(left.condition, eachPiece(context)),
      });
  }
  if (some && isOwner(left)) return when.owned({ square: holderOf(left, context), not });
  if (!some || left.kind !== 'squares' || left.amount) return undefined;
  const [each, parts] = [visiting('counted', context), conjunctsOf(left.condition)];
  if (!not || !isNegative(parts.at(-1))) return when.someSquare({ when: conditionInWords(left.condition, each), not });
  // "No square of this colour is not yours" is said the other way round.
  return when.everySquare({
    when: provisoInWords(allOf(parts.slice(0, -1)), each),
    text: clauseOf(conditionOf(parts.at(-1)!, each, true)),
  });
}
