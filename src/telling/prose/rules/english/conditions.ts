// What people say for the tests that games often make: "nobody is ahead of you", where the catalogue would compare the
// numbers of two squares. Each idiom recognises one shape of expression and makes a claim (see claims.ts), or declines.
// The first to accept is taken, and a test that none accepts gets the catalogue's words.

import { isBuiltin, type Comparison, type Expression } from '../../../../file/model/expression.js';
import { holds, literal, numberIn } from '../../../../file/model/fold.js';
import {
  alike,
  chainOf,
  conjunctsOf,
  isEquality,
  isMovers,
  isNegative,
  isOwner,
  isPosition,
  isStep,
} from '../../../../file/model/patterns.js';
import { someOrNone, squareStatIn, statOf, variableIn, type ExpressionOf } from '../../../../file/model/patterns.js';
import { colourFor, hasHome, hasSeveralPieces } from '../../../../file/model/traits.js';
import { AMOUNTS, PIECES, RELATIONS, STANDERS } from '../../../../words/en/rules.js';
import {
  claim,
  comparativeOf,
  eitherOf,
  grates,
  isCountable,
  isPlural,
  isUncounted,
  ordinal,
} from '../../../../words/english.js';
import { tallyOf, who, whom, whose, withArticle } from '../../../../words/english.js';
import { nounOf, objectNoun } from '../../narration/setting.js';
import { eachPiece, isTheirs, type RuleContext } from '../context.js';
import {
  conditionOf,
  holderOf,
  isNamedSquare,
  lengthInWords,
  numberInWords,
  playerInWords,
  squareInWords,
} from '../expressions.js';
import { pieceOf, thisSquare, visiting } from '../names.js';
import {
  about,
  being,
  claimsOf,
  joinedClaims,
  kindInWords,
  moveBeginning,
  squareBeing,
  squaresInWords,
} from './claims.js';
import { standing, THE_MOVE, type EnglishClaim, type Where } from './claims.js';
import { recalled } from './hidden-stats.js';

type Compare = ExpressionOf<'compare'>;
type Said = EnglishClaim | undefined;

/** `!=` and `<=` are said as denials. */
const PREPOSITIONS = { '==': 'on', '!=': 'on', '<': 'short of', '<=': 'past', '>': 'past', '>=': 'on or past' };
const isDenial = (operator: Comparison): boolean => operator === '!=' || operator === '<=';

const OF_PLAYERS = [recalled, rolledAtLeast, holding, ranked, crowded, facing, seated];
const OF_THE_BOARD = [placed, alongRoute, nearHome, nearTheEnd, somePieces, someSquares, belonging, valued];
const COMPARISONS = [...OF_PLAYERS, ...OF_THE_BOARD, evenOrOdd, statCompared];

export function englishCondition(test: Expression, not: boolean, context: RuleContext): Said {
  if (test.kind === 'and') return alone(chainOf(test, 'and'), not, context);
  if (test.kind === 'is' && !context.visited)
    return standing(false, ['on', kindInWords(test.squareKind, context)], context, not);
  if (test.kind === 'in') {
    const anyOf = (word: typeof numberInWords): string => eitherOf(test.list.map((entry) => word(entry, context)));
    if (isWhereabouts(test.operand, context))
      return whereClaim(test.operand, ['on', anyOf(squareInWords)], context, not);
    return statClaim(test.operand, () => `${not ? 'not ' : ''}${anyOf(numberInWords)}`, context);
  }
  if (test.kind !== 'compare') return undefined;
  for (const idiom of COMPARISONS) {
    const said = idiom(test, context);
    if (said) return said;
  }
  return undefined;
}

/** `is(KIND)` beside `count(is(KIND)) == 1`, of a kind that has one square. */
function alone(parts: readonly Expression[], not: boolean, context: RuleContext): Said {
  if (hasSeveralPieces(context.definition) || context.visited || context.tested) return undefined;
  const countsOne = (kind: Expression, test: Expression): boolean =>
    kind.kind === 'is' &&
    context.placement.squares.get(kind.squareKind)?.length === 1 &&
    alike(test, { kind: 'compare', operator: '==', left: { kind: 'count', operand: kind }, right: literal(1) });
  const kinds = parts.filter((part) => parts.some((other) => countsOne(part, other)));
  if (kinds.length === 0) return undefined;
  const claims = parts
    .filter((part) => !kinds.some((kind) => countsOne(kind, part)))
    .map((part) =>
      part.kind === 'is' && kinds.includes(part)
        ? being(who(context.they), ['alone on', kindInWords(part.squareKind, context)], not)
        : conditionOf(part, context, not),
    );
  return joinedClaims(claims, !not);
}

function playerOf(value: Expression, context: RuleContext): string {
  return who(isTheirs(isMovers(value), context));
}

/** `roll >= 4` */
function rolledAtLeast({ left, operator, right }: Compare, context: RuleContext): Said {
  const total = numberIn(right);
  if (!isBuiltin(left, 'roll') || total === undefined || isEquality(operator) || context.spending) return undefined;
  return { subject: 'you', predicate: `rolled ${RELATIONS[operator]}${total}` };
}

/** `coins > 2`, `bag.key == 0`, `coins > mover.coins` */
function holding({ left, operator, right }: Compare, context: RuleContext): Said {
  const held = holdingIn(left, context);
  if (!held) return undefined;
  const { noun, least } = held;
  const have = (amount: string): Said => claim(playerOf(left, context), 'have', amount);
  const count = numberIn(right);
  if (count === undefined) {
    const isMoversOwn = isMovers(right) && alike({ ...left, ofMover: true } as Expression, right);
    return isMoversOwn && (operator === '>' || operator === '<')
      ? have(`${comparativeOf(operator === '>', noun)} than you`)
      : undefined;
  }
  const amount = someOrNone(operator, count, least);
  if (amount) return have(amount === 'none' ? `no ${noun}` : isCountable(noun) ? `any ${noun}` : withArticle(noun));
  return grates(count, noun) && variableIn(left)?.kind === 'stat'
    ? undefined
    : have(amountInWords(operator, count, noun));
}

/** "fewer than 3 coins", "less than 3 wood". */
function amountInWords(operator: Comparison, count: number, noun: string): string {
  return (operator === '<' && isUncounted(noun) ? RELATIONS : AMOUNTS)[operator] + tallyOf(count, noun);
}

/** What a player has some number of, and the least that it can be. */
function holdingIn(expression: Expression, { definition }: RuleContext): { noun: string; least: number } | undefined {
  const variable = variableIn(expression);
  if (variable?.kind === 'bag') return { noun: objectNoun(variable.object, definition), least: 0 };
  const stat = variable?.kind === 'stat' ? statOf(variable, definition) : undefined;
  return stat && !stat.hidden && isCountable(nounOf(stat)) ? { noun: nounOf(stat), least: stat.min } : undefined;
}

/** `x == most(x)` and its relatives. */
function ranked({ left, operator, right }: Compare, context: RuleContext): Said {
  if ((right.kind !== 'most' && right.kind !== 'least') || !alike(left, right.operand)) return undefined;
  const { definition, tested, they } = context;
  const isMost = right.kind === 'most';
  const [level, beaten] = [holds(0, operator, 0), holds(0, operator, isMost ? 1 : -1)];
  if (level === beaten) return undefined;
  const subject = level ? 'nobody' : 'somebody';
  const isRace = !hasSeveralPieces(definition) && definition.routes.length === 0 && !tested;
  if (isPosition(left) && isRace) return claim(subject, 'be', `${isMost ? 'ahead of' : 'behind'} ${whom(they)}`);
  const held = holdingIn(left, context);
  return held && claim(subject, 'have', `${comparativeOf(isMost, held.noun)} than ${whom(they)}`);
}

/** `count(position == mover.position) > 1`, which counts the mover too. */
function crowded({ left, operator, right }: Compare, context: RuleContext): Said {
  if (hasSeveralPieces(context.definition) || context.tested) return undefined;
  const count = numberIn(right);
  if (left.kind !== 'count' || left.operand.kind !== 'compare' || count === undefined || count > 2) return undefined;
  const sides = [left.operand.left, left.operand.right];
  if (left.operand.operator !== '==' || !sides.every(isPosition) || sides.filter(isMovers).length !== 1)
    return undefined;
  const [one, two, many] = [1, 2, Infinity].map((players) => holds(players, operator, count));
  if (one === two || two !== many) return undefined;
  return one
    ? being('you', ['alone on', 'your square'], false)
    : claim('you', 'share', 'your square with another player');
}

/** `heading < 0` */
function facing({ left, operator, right }: Compare): Said {
  const bound = numberIn(right);
  if (!isBuiltin(left, 'heading') || bound === undefined) return undefined;
  const [forwards, backwards] = [holds(1, operator, bound), holds(-1, operator, bound)];
  return forwards === backwards
    ? undefined
    : { subject: 'you', predicate: `were going ${forwards ? 'forwards' : 'backwards'}` };
}

/** `team == mover.team`, `seat == 1`, `round == 3` */
function seated({ left, operator, right }: Compare, context: RuleContext): Said {
  if (isBuiltin(left, 'team') && isBuiltin(right, 'team') && isMovers(left) !== isMovers(right) && isEquality(operator))
    return claim(who(context.they), 'be', 'in your team', operator === '!=');
  const number = numberIn(right);
  if (number === undefined || number < 1 || operator !== '==') return undefined;
  const [subject, nth] = [playerOf(left, context), ordinal(number)];
  if (isBuiltin(left, 'seat')) return claim(subject, 'be', `the ${nth} player`);
  if (isBuiltin(left, 'team')) return claim(subject, 'be', `in the ${nth} team`);
  if (isBuiltin(left, 'place')) return { subject, predicate: `finished ${nth}` };
  return isBuiltin(left, 'round') ? { subject: '', predicate: `it is the ${nth} round` } : undefined;
}

/** Whether this is the number of a square that `whereClaim` can speak of. Without routes, a step is one. */
function isWhereabouts(expression: Expression, { definition }: RuleContext): boolean {
  if (isStep(expression)) return definition.routes.length === 0;
  return isPosition(expression) || isBuiltin(expression, 'fromSquare') || isBuiltin(expression, 'square');
}

function isMoveStart(expression: Expression): boolean {
  return isBuiltin(expression, 'fromSquare') || isBuiltin(expression, 'fromStep');
}

/** A claim on the piece, the move or the square that `subject` gives the place of. */
function whereClaim(subject: Expression, where: Where, context: RuleContext, not = false): EnglishClaim {
  const ofMover = isMovers(subject);
  if (isMoveStart(subject)) return moveBeginning(where, not);
  const isVisited = isBuiltin(subject, 'square') && context.visited && !ofMover;
  return isVisited ? squareBeing(context.visited, where, not) : standing(ofMover, where, context, not);
}

/** `position > 10`, `from == 0`, `square == roll`, `position > mover.position` */
function placed({ left, operator, right }: Compare, context: RuleContext): Said {
  const { definition, visited } = context;
  const [isOrder, several] = [!isEquality(operator), hasSeveralPieces(definition)];
  if (visited && isBuiltin(right, 'square') && !isWhereabouts(left, context))
    return isOrder ? undefined : placed({ kind: 'compare', left: right, operator, right: left }, context);
  if (visited && isBuiltin(left, 'square') && isBuiltin(right, 'roll') && !isOrder)
    return claim(thisSquare(isMovers(left), context), 'bear', 'the number rolled', operator === '!=');
  const square = numberIn(right);
  const isOfStart = square === 0 && (isWhereabouts(left, context) || isStep(left));
  if (isOfStart && (operator === '==' || ((isStep(left) || several) && someOrNone(operator, 0)))) {
    const hasLeft = !holds(0, operator, 0);
    if (isMoveStart(left) && several) return claim(THE_MOVE, 'bring', 'a piece in', hasLeft);
    return whereClaim(left, [hasLeft ? 'past' : 'at', 'the start'], context);
  }
  if (!isWhereabouts(left, context) || (square === undefined && !isNamedSquare(right))) return undefined;
  // Along a route, a higher number need not be further on.
  if (isOrder && definition.routes.length > 0)
    return whereClaim(
      left,
      ['on', `a square numbered ${RELATIONS[operator]}${numberInWords(right, context)}`],
      context,
    );
  if (isPosition(left) && isPosition(right) && (operator === '>' || operator === '<')) {
    const other = pieceOf(isMovers(right), context);
    return whereClaim(
      left,
      [operator === '>' ? 'ahead of' : 'behind', other === 'theirs' ? 'them' : STANDERS[other]],
      context,
    );
  }
  const preposition = square === 0 && !isOrder ? 'at' : PREPOSITIONS[operator];
  return whereClaim(left, [preposition, squareInWords(right, context)], context, isDenial(operator));
}

/** `step > 15` */
function alongRoute({ left, operator, right }: Compare, context: RuleContext): Said {
  const step = numberIn(right);
  if (!isStep(left) || step === undefined || step < 1) return undefined;
  const square = `the ${ordinal(step)} square of ${whose(isTheirs(isMovers(left), context))} route`;
  return whereClaim(left, [PREPOSITIONS[operator], square], context, isDenial(operator));
}

/** `togo == 0`, `togo < 3` */
function nearHome({ left, operator, right }: Compare, context: RuleContext): Said {
  if (!isBuiltin(left, 'togo')) return undefined;
  const [isHome, steps] = [hasHome(context.definition), numberIn(right)];
  const end = isHome ? 'home' : context.say.squares.last;
  const some = steps === undefined ? undefined : someOrNone(operator, steps);
  if (some) return standing(isMovers(left), [some === 'some' ? 'short of' : isHome ? '' : 'on', end], context);
  const distance = `${operator === '!=' ? 'exactly ' : AMOUNTS[operator]}${lengthInWords(right, 'distance', context)}`;
  return standing(isMovers(left), [`${distance} from`, end], context, operator === '!=');
}

/** `position + N <= last` */
function nearTheEnd({ left, operator, right }: Compare, context: RuleContext): Said {
  const { routes, links } = context.definition;
  if (left.kind !== 'arithmetic' || left.operator !== '+' || !isPosition(left.left)) return undefined;
  if (!isBuiltin(right, 'last') || routes.length + links.size > 0) return undefined;
  const relation = {
    '==': 'exactly',
    '!=': 'not exactly',
    '<': 'more than',
    '<=': 'at least',
    '>': 'less than',
    '>=': 'at most',
  }[operator];
  const distance = `${relation} ${lengthInWords(left.right, 'distance', context)}`;
  return standing(isMovers(left.left), [`${distance} from`, context.say.squares.last], context);
}

/** `home == pieces`, `pieces(step == 0) > 0` */
function somePieces({ left, operator, right }: Compare, context: RuleContext): Said {
  if (!isBuiltin(left, 'home') && (left.kind !== 'pieces' || left.amount)) return undefined;
  const all = context.definition.pieces.count;
  const count = isBuiltin(right, 'pieces') ? all : numberIn(right);
  if (count === undefined) return undefined;
  const pieces = `${whose(isTheirs(isMovers(left), context))} pieces`;
  const amount = someOrNone(operator, count);
  const [short, whole] = [holds(all - 1, operator, count), holds(all, operator, count)];
  const isAboutAll = short !== whole && holds(0, operator, count) === short;
  const some = amount ? (amount === 'some' ? 'at least one' : 'none') : `${AMOUNTS[operator]}${count}`;
  const subject = isAboutAll ? `${whole ? 'all' : 'not all'} ${pieces}` : `${some} of ${pieces}`;
  const several = isAboutAll || (amount ? amount === 'none' : count !== 1);
  const claims =
    left.kind === 'pieces'
      ? claimsOf(conjunctsOf(left.condition), eachPiece(context))
      : [claim(PIECES.this, 'be', 'home')];
  const { predicate, rest } = about(PIECES.this, claims, several);
  // Such subjects are never shared: "any are home and any are waiting" is not "any are home and waiting".
  return predicate && rest.length === 0 ? { subject: '', predicate: `${subject} ${predicate}` } : undefined;
}

/** `squares(fruit > 0) == 0` */
function someSquares({ left, operator, right }: Compare, outer: RuleContext): Said {
  const count = numberIn(right);
  if (left.kind !== 'squares' || left.amount || count === undefined) return undefined;
  const context = visiting('counted', outer);
  const [parts, amount] = [conjunctsOf(left.condition), someOrNone(operator, count)];
  if (amount === 'none' && isNegative(parts.at(-1))) {
    const { subject, predicate } = conditionOf(parts.at(-1)!, context, true);
    if (subject === context.visited)
      return { subject: '', predicate: `every ${squaresInWords(parts.slice(0, -1), context, false)} ${predicate}` };
  }
  const several = amount === undefined && count !== 1;
  const squares = squaresInWords(parts, context, several);
  const counted =
    amount === 'some' ? withArticle(squares) : `${amount ? 'no' : `${AMOUNTS[operator]}${count}`} ${squares}`;
  return { subject: '', predicate: `there ${several ? 'are' : 'is'} ${counted}` };
}

/** `owner == 2` */
function belonging({ left, operator, right }: Compare, context: RuleContext): Said {
  const [owner, seat] = isOwner(left) ? [left, right] : [right, left];
  if (!isOwner(owner) || isOwner(seat) || isBuiltin(seat, 'seat') || numberIn(seat) === 0 || !isEquality(operator))
    return undefined;
  return claim(holderOf(owner, context), 'belong', `to ${playerInWords(seat, context)}`, operator === '!=');
}

/** `houses < 4` */
function valued({ left, operator, right }: Compare, context: RuleContext): Said {
  const { definition } = context;
  const [stat, count] = [squareStatIn(left, definition), numberIn(right)];
  if (!stat || stat.id === 'owner') return undefined;
  if (isEquality(operator) && (squareStatIn(right, definition) === stat || colourFor(stat, count, definition)))
    return undefined;
  const [holder, noun] = [holderOf(left, context), `${stat.hidden ? 'secret ' : ''}${nounOf(stat)}`];
  if (!isCountable(noun) || count === undefined) {
    const value = `${operator === '!=' ? '' : RELATIONS[operator]}${numberInWords(right, context)}`;
    return claim(
      holder,
      'have',
      `${withArticle(isCountable(noun) ? `${noun} count` : noun)} of ${value}`,
      operator === '!=',
    );
  }
  const amount = someOrNone(operator, count, stat.min);
  return claim(
    holder,
    'have',
    amount ? `${amount === 'some' ? 'any' : 'no'} ${noun}` : amountInWords(operator, count, noun),
  );
}

/** `roll % 2 == 0` */
function evenOrOdd({ left, operator, right }: Compare, context: RuleContext): Said {
  if (left.kind !== 'arithmetic' || left.operator !== '%' || numberIn(right) !== 0) return undefined;
  const divisor = numberIn(left.right);
  if (divisor === undefined || divisor < 2 || !isEquality(operator)) return undefined;
  const [yes, no] = divisor === 2 ? ['even', 'odd'] : [`a multiple of ${divisor}`, `no multiple of ${divisor}`];
  const sort = operator === '==' ? yes : no;
  return statClaim(left.left, () => sort, context) ?? claim(numberInWords(left.left, context), 'be', sort);
}

/** `coins > level` */
function statCompared({ left, operator, right }: Compare, context: RuleContext): Said {
  const same = isEquality(operator) && right.kind !== 'literal' ? 'the same as ' : '';
  return statClaim(left, () => RELATIONS[operator] + same + numberInWords(right, context), context);
}

/** A claim on something that a player has. A stat may be plural: "your coins are …". */
function statClaim(value: Expression, complement: () => string, context: RuleContext): Said {
  const noun = possessionIn(value, context);
  if (noun === undefined) return undefined;
  const theirs = variableIn(value)?.kind !== 'shared' && isTheirs(isMovers(value), context) ? noun : undefined;
  return {
    subject: numberInWords(value, context),
    predicate: `${isPlural(noun) ? 'are' : 'is'} ${complement()}`,
    theirs,
  };
}

function possessionIn(value: Expression, context: RuleContext): string | undefined {
  if (isBuiltin(value, 'place')) return 'finishing place';
  if (isBuiltin(value, 'seat')) return 'place in the order of play';
  const stat = statOf(variableIn(value), context.definition);
  if (stat) return stat.hidden ? undefined : nounOf(stat);
  const held = holdingIn(value, context);
  return held && !isCountable(held.noun) ? `${held.noun} count` : undefined;
}
