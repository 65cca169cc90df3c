// The idioms for tests of the board: where a piece is, and what is on a square. conditions.ts tries them in turn.

import { isBuiltin, type Comparison, type Expression } from '../../../../file/model/expression.js';
import { holds, numberIn } from '../../../../file/model/fold.js';
import {
  conjunctsOf,
  isEquality,
  isMovers,
  isNegative,
  isOwner,
  isPosition,
  isStep,
  someOrNone,
  squareStatIn,
} from '../../../../file/model/patterns.js';
import { colourFor, hasHome, hasSeveralPieces } from '../../../../file/model/traits.js';
import { AMOUNTS, PIECES, RELATIONS, STANDERS } from '../../../../words/en/rules.js';
import { claim, isCountable, ordinal, whose, withArticle } from '../../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { conditionOf } from '../conditions.js';
import { eachPiece, isTheirs, type RuleContext } from '../context.js';
import { holderOf, isNamedSquare, lengthInWords, numberInWords, playerInWords, squareInWords } from '../expressions.js';
import { pieceOf, thisSquare, visiting } from '../names.js';
import {
  about,
  amountInWords,
  claimsOf,
  moveBeginning,
  squareBeing,
  squaresInWords,
  standing,
  THE_MOVE,
  type Compare,
  type EnglishClaim,
  type Said,
  type Where,
} from './claims.js';

/** `!=` and `<=` are said as denials. */
const PREPOSITIONS = { '==': 'on', '!=': 'on', '<': 'short of', '<=': 'past', '>': 'past', '>=': 'on or past' };
const isDenial = (operator: Comparison): boolean => operator === '!=' || operator === '<=';

export const OF_THE_BOARD = [placed, alongRoute, nearHome, nearTheEnd, somePieces, someSquares, belonging, valued];

/** Whether this is the number of a square that `whereClaim` can speak of. Without routes, a step is one. */
export function isWhereabouts(expression: Expression, { definition }: RuleContext): boolean {
  if (isStep(expression)) return definition.routes.length === 0;
  return isPosition(expression) || isBuiltin(expression, 'fromSquare') || isBuiltin(expression, 'square');
}

function isMoveStart(expression: Expression): boolean {
  return isBuiltin(expression, 'fromSquare') || isBuiltin(expression, 'fromStep');
}

/** A claim on the piece, the move or the square that `subject` gives the place of. */
export function whereClaim(subject: Expression, where: Where, context: RuleContext, not = false): EnglishClaim {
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
