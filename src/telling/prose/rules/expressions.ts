// The walk over expressions. One is told as a number, a square, a distance, a player or a condition, by where it stands.
// Each function first asks the language's idioms, and else builds the catalogue's formula from the words for its parts.
// It takes an expression that is folded, and words no part twice, which would double the work at each level of nesting.

import type { Dice } from '../../../file/model/effect.js';
import { isBuiltin, type Builtin, type Expression, type Template } from '../../../file/model/expression.js';
import { fold, numberIn, truthOf } from '../../../file/model/fold.js';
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
} from '../../../file/model/patterns.js';
import {
  OPPOSITES,
  rowsIn,
  someOrNone,
  squareStatIn,
  statOf,
  type ExpressionOf,
} from '../../../file/model/patterns.js';
import {
  areSticks,
  colourFor,
  hasHome,
  hasSeveralPieces,
  isColour,
  lowestRoll,
  mayBeNegative,
} from '../../../file/model/traits.js';
import { inWords } from '../../../words/english.js';
import type { Claim } from '../../../words/grammar.js';
import { labelOf } from '../narration/setting.js';
import { eachPiece, isTheirs, ofOthers, type Condition, type RuleContext } from './context.js';
import {
  isInHand,
  numberedSquare,
  pieceOf,
  standingSquare,
  statName,
  testedSquare,
  thisSquare,
  visiting,
} from './names.js';

const SQUARE_NAMES = ['last', 'origin', 'from', 'to', 'fromSquare', 'square', 'here', 'picked'] as const;

/** "twice the number rolled" */
export function numberInWords(expression: Expression, context: RuleContext): string {
  const idiom = context.idioms.number?.(expression, context);
  if (idiom !== undefined) return idiom;
  const { terms } = context.say;
  const { they } = context;
  const operand = (part: Expression): string => operandInWords(part, context);
  const numberOfSquare = (): string => terms.numberOf({ square: squareInWords(expression, context) });
  switch (expression.kind) {
    case 'literal':
    case 'constant':
      return `${expression.value}`;
    case 'variable':
      return variableInWords(expression, context) ?? numberOfSquare();
    case 'next':
    case 'previous':
      return numberOfSquare();
    case 'negate':
      return terms.negate({ amount: operand(expression.operand) });
    case 'abs': {
      const inner = expression.operand;
      return inner.kind === 'arithmetic' && inner.operator === '-'
        ? terms.difference({ left: operand(inner.left), right: operand(inner.right) })
        : terms.abs({ amount: operand(inner) });
    }
    case 'arithmetic':
      return arithmeticInWords(expression, context);
    case 'min':
    case 'max':
      return terms.extreme({
        order: expression.kind === 'min' ? 'lowest' : 'highest',
        list: expression.operands.map(operand),
      });
    case 'most':
    case 'least': {
      if (isNamedSquare(expression)) return numberOfSquare();
      const amount = operandInWords(expression.operand, ofOthers(context));
      return terms.ofAnyPlayer({ order: expression.kind === 'most' ? 'highest' : 'lowest', amount });
    }
    case 'count':
      return terms.countPlayers({ when: conditionInWords(expression.operand, ofOthers(context)) });
    case 'pieces':
    case 'squares': {
      const isPieces = expression.kind === 'pieces';
      const each = isPieces ? eachPiece(context) : visiting('counted', context);
      const when = provisoInWords(expression.condition, each);
      const amount = expression.amount && operandInWords(expression.amount, each);
      return isPieces ? terms.overPieces({ they, when, amount }) : terms.overSquares({ when, amount });
    }
    case 'friends':
    case 'rivals':
      return terms.piecesOn(companyIn(expression, expression.kind, context));
    case 'squareStat':
      return squareValue(expression, context);
    case 'if':
      return eitherInWords(expression, operand, context);
    case 'not':
    case 'and':
    case 'or':
    case 'compare':
    case 'in':
    case 'is':
    case 'can':
      return terms.whether({ when: conditionInWords(expression, context) });
  }
}

/** In brackets wherever its own words could run into those around it. */
export function operandInWords(expression: Expression, context: RuleContext): string {
  const words = numberInWords(expression, context);
  return ['literal', 'variable', 'squareStat'].includes(expression.kind) || isNamedSquare(expression)
    ? words
    : `(${words})`;
}

/** Undefined for the number of a square that has a name. */
function variableInWords(expression: ExpressionOf<'variable'>, context: RuleContext): string | undefined {
  const { definition, say } = context;
  const { variable, ofMover } = expression;
  switch (variable.kind) {
    case 'position':
      return undefined;
    case 'step':
      return say.terms.stepsTo({ square: standingSquare(ofMover, context) });
    case 'stat':
    case 'shared':
      return statName(statOf(variable, definition)!, ofMover, context);
    case 'squareStat':
      return squareValue(expression, context);
    case 'bag':
      return say.terms.bag({
        label: labelOf(definition.objects.get(variable.object)!),
        they: isTheirs(ofMover, context),
      });
    case 'die':
      return say.terms.die({ count: variable.number });
    case 'argument':
      return say.terms.argument({ name: inWords(variable.id) });
    case 'builtin':
      return builtinInWords(variable.name, expression, context);
  }
}

function builtinInWords(name: Builtin, expression: Expression, context: RuleContext): string | undefined {
  const { terms, squares } = context.say;
  const ofMover = isMovers(expression);
  switch (name) {
    case 'roll':
      return context.spending ? terms.used : terms.roll;
    case 'heading':
    case 'round':
    case 'players':
    case 'rows':
    case 'columns':
      return terms[name];
    case 'pieces':
    case 'home':
    case 'team':
    case 'seat':
    case 'place':
      return terms[name]({ they: isTheirs(ofMover, context) });
    case 'togo':
      return terms.stepsFrom({ square: standingSquare(ofMover, context), home: hasHome(context.definition) });
    case 'fromStep':
      return terms.stepsTo({ square: squares.moveStart });
    case 'friends':
    case 'rivals':
      return terms.piecesOn(companyIn(expression, name, context));
    case 'skipping':
      return terms.whether({ when: conditionInWords(expression, context) });
    default:
      name satisfies (typeof SQUARE_NAMES)[number];
      return undefined;
  }
}

/** Which pieces `friends`, `rivals(27)` and their like count. */
function companyIn(
  counted: Expression,
  side: 'friends' | 'rivals',
  context: RuleContext,
): Parameters<RuleContext['say']['terms']['piecesOn']>[0] {
  const [ofMover, isElsewhere] = [isMovers(counted), 'square' in counted];
  const square = 'square' in counted ? squareInWords(counted.square, context) : standingSquare(ofMover, context);
  return {
    side,
    square,
    they: isTheirs(ofMover, context),
    team: context.definition.teams !== undefined,
    others: !isElsewhere,
  };
}

function arithmeticInWords({ operator, left, right }: ExpressionOf<'arithmetic'>, context: RuleContext): string {
  const isSum = (sign: string): boolean => sign === '+' || sign === '-';
  const isChain = isSum(operator) && left.kind === 'arithmetic' && isSum(left.operator);
  const [first, second] = [(isChain ? numberInWords : operandInWords)(left, context), operandInWords(right, context)];
  if (operator === '*' && numberIn(right) !== undefined) return context.say.terms['*']({ left: second, right: first });
  const down = operator === '/' && ![left, right].some((part) => mayBeNegative(part, context.definition));
  return context.say.terms[operator]({ left: first, right: second, down });
}

function eitherInWords(fork: ExpressionOf<'if'>, word: (part: Expression) => string, context: RuleContext): string {
  return context.say.terms.either({
    left: word(fork.then),
    when: conditionInWords(fork.condition, context),
    right: word(fork.else),
  });
}

/** The square whose value this is, whether written `price` or `price(N)`. */
export function holderOf(value: Expression, context: RuleContext): string {
  if (value.kind !== 'squareStat') return thisSquare(isMovers(value), context);
  const square = numberIn(value.square) ?? 0;
  const isOffBoard = square > (context.geometry?.last ?? square);
  return isOffBoard ? context.words.names.numbered({ square: `${square}` }) : squareInWords(value.square, context);
}

function squareValue(value: Expression, context: RuleContext): string {
  const [stat, square] = [squareStatIn(value, context.definition)!, holderOf(value, context)];
  const { terms } = context.say;
  return stat.id === 'owner'
    ? terms.ownerSeat({ square })
    : terms.squareValue({ label: labelOf(stat), secret: stat.hidden, square });
}

/** "the next red square" */
export function squareInWords(expression: Expression, context: RuleContext): string {
  const square = numberIn(expression);
  if (square !== undefined) return numberedSquare(square, context);
  return (
    context.idioms.square?.(expression, context) ??
    namedSquare(expression, context) ??
    context.say.squares.withNumber({ amount: numberInWords(expression, context) })
  );
}

/** Whether it is the number of a square that has a name of its own. */
export function isNamedSquare(expression: Expression): boolean {
  const { kind } = expression;
  if (kind === 'most' || kind === 'least') return isPosition(expression.operand);
  return (
    SQUARE_NAMES.some((name) => isBuiltin(expression, name)) ||
    isPosition(expression) ||
    kind === 'next' ||
    kind === 'previous'
  );
}

function namedSquare(expression: Expression, context: RuleContext): string | undefined {
  if (!isNamedSquare(expression)) return undefined;
  const { definition, geometry } = context;
  const { squares } = context.say;
  if (expression.kind === 'most' || expression.kind === 'least') return squares[expression.kind];
  if (expression.kind === 'next' || expression.kind === 'previous') {
    const label = context.matching ? undefined : labelOf(definition.squares.get(expression.squareKind)!);
    if (expression.kind !== 'next') return squares.previous({ label });
    const count = numberIn(expression.nth);
    return count === undefined
      ? squares.nextBy({ label, amount: numberInWords(expression.nth, context) })
      : squares.next({ label, count });
  }
  const name = SQUARE_NAMES.find((each) => isBuiltin(expression, each));
  switch (name) {
    case undefined:
      return standingSquare(isMovers(expression), context);
    case 'square':
      return thisSquare(isMovers(expression), context);
    case 'here':
      return context.here ?? squares.this;
    case 'picked':
      return squares.picked;
    case 'fromSquare':
      return squares.moveStart;
    case 'last':
      return definition.routes.length > 0 ? numberedSquare(geometry!.last, context) : squares.last;
    case 'origin':
      if (!hasSeveralPieces(definition)) return squares.turnStart;
      return pieceOf(true, context) === 'this' ? squares.cameFrom : squares.leaderCameFrom;
    case 'from':
    case 'to':
      return squares[context.jump ?? 'either'][name];
  }
}

/** "3 squares", "2 rows", "as many turns as you rolled". */
export function lengthInWords(length: Expression, unit: 'distance' | 'turns', context: RuleContext): string {
  const say = context.say[unit];
  const [count, rows] = [numberIn(length), unit === 'distance' ? rowsIn(length) : undefined];
  if (count !== undefined) return say.count({ count });
  if (rows !== undefined) return context.say.distance.rows({ count: rows });
  if (length.kind === 'if' && length.then.kind !== 'if')
    return eitherInWords(length, (part) => lengthInWords(part, unit, context), context);
  return isBuiltin(length, 'roll') && !context.spending
    ? say.rolled
    : say.amount({ amount: numberInWords(length, context) });
}

/** The player in a seat: "you", "the owner of square 4". */
export function playerInWords(seat: Expression, context: RuleContext): string {
  const { players } = context.say;
  if (isBuiltin(seat, 'seat')) return players.self({ they: isTheirs(isMovers(seat), context) });
  if (isOwner(seat)) return players.owner({ square: holderOf(seat, context) });
  const number = numberIn(seat);
  if (number === undefined) return players.withNumber({ amount: numberInWords(seat, context) });
  return number > 0 ? players.inSeat({ seat: number }) : players.nobody;
}

/** An author's text, with words in the place of what only a game under way can fill in. */
export function templateInWords(template: Template, context: RuleContext): string {
  const parts = template.map((part, index) => {
    if (part.kind === 'text') return part.text;
    if (part.kind === 'player') return context.say.terms.player({ opening: index === 0 });
    const expression = fold(part.expression);
    if (expression.kind === 'literal') return `${expression.value}`;
    return namedSquare(expression, context) ?? `[${numberInWords(expression, context)}]`;
  });
  return parts.join('').trim();
}

export function diceInWords(dice: Dice, { say }: RuleContext): string {
  const { count, faces, weights } = dice;
  if (weights)
    return say.dice.weighted({ faces, list: weights.map(String), count: weights.reduce((sum, each) => sum + each) });
  return areSticks(dice) ? say.dice.sticks({ count }) : say.dice.plain({ count, faces });
}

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
  return asCondition(context.idioms.condition?.(test, not, context) ?? plainCondition(test, not, context));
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
        labelOf(definition.squares.get(test.squareKind)!),
        placement.squares.get(test.squareKind)?.length === 1,
      ];
      return when.kind({ square: thisSquare(false, context), label, only, not });
    }
    case 'can': {
      if (test.steps === 'kept') return when.canMoveKept({ not });
      const back = lossIn(test.steps);
      const distance = lengthInWords(back ?? test.steps, 'distance', { ...context, hand: 'moved' });
      return when.canMove({ distance, back: back !== undefined, several: hasSeveralPieces(definition), not });
    }
    case 'variable':
      return when.skipping({ they: isTheirs(test.ofMover, context), not });
    default:
      // All other expressions are numbers, but for `true` and `false`.
      return when.switchedOn({ not: truthOf(test) === not });
  }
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
  if (isBuiltin(value, 'roll') && numbers.every((number) => number !== undefined)) {
    const [used, latest] = [context.spending === true, context.looping === true];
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
  const squares = list.map((entry) => squareInWords(entry, context));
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

/** Whether there is an owner, a rival, a friend or a certain square. */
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
