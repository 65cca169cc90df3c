import type { Comparison, Expression } from '../../model/expression.js';
import { holds, numberIn } from '../../model/fold.js';
import { isCountable, isUncounted, ordinal, tallyOf, withArticle } from '../../words/english.js';
import {
  distanceInWords,
  endInWords,
  holderOf,
  isNamedSquare,
  numberInWords,
  placeInWords,
  seatInWords,
} from './numbers.js';
import { isBuiltin, isMovers, isPosition, lossIn, squareStatIn, variableIn } from './patterns.js';
import {
  claim,
  conjunctsOf,
  hasSeveral,
  isColour,
  piecesPredicate,
  sortedBy,
  squaresInWords,
  standerOf,
  standing,
  testedSquare,
  THE_MOVE,
  thisSquare,
  valueNoun,
  visiting,
} from './pieces.js';
import { objective, personOf, possessive, type Claim, type Voice } from './voice.js';

// What people say of where pieces stand and what squares hold.

export type Compare = Expression & { readonly kind: 'compare' };
export type Idiom = (comparison: Compare, voice: Voice) => Claim | undefined;

export const RELATIONS = {
  '==': '',
  '!=': 'not ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
};
const AMOUNTS = { ...RELATIONS, '==': 'exactly ', '!=': 'anything but ', '<': 'fewer than ' };
const PLACES = { '==': 'on', '!=': 'on', '<': 'short of', '<=': 'past', '>': 'past', '>=': 'on or past' };

export const BOARD_IDIOMS: Idiom[] = [placed, along, nearHome, accompanied, somePieces, someSquares, belonging, valued];

/** Whether a comparison of a count asks only for some, or only for none. */
function someOrNone(operator: Comparison, count: number): 'some' | 'none' | undefined {
  const [atNone, atOne, atMany] = [0, 1, Infinity].map((amount) => holds(amount, operator, count));
  return count > 1 || atNone === atOne || atOne !== atMany ? undefined : atNone ? 'none' : 'some';
}

/** A claim on the square that `subject` is the number of, if it is one that claims are made of. */
export function whereClaim(subject: Expression, where: string, voice: Voice, denied: boolean): Claim | undefined {
  const ofMover = isMovers(subject);
  if (isBuiltin(subject, 'fromSquare') || isBuiltin(subject, 'fromStep'))
    return claim(THE_MOVE, 'begin', where, voice, denied);
  if (isBuiltin(subject, 'square') && voice.visited && !ofMover) {
    return claim(thisSquare(ofMover, voice), 'be', where.replace(/^(on|at) (?!or )/, ''), voice, denied);
  }
  const isPiece = isPosition(subject) || isBuiltin(subject, 'square') || variableIn(subject)?.kind === 'step';
  return isPiece ? standing(ofMover, where, voice, denied) : undefined;
}

export function isStep(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'step' || isBuiltin(expression, 'fromStep');
}

/** Whether this is the number of a square that `whereClaim` can speak of. Without routes, a step is one. */
export function isWhereabouts(expression: Expression, { definition }: Voice): boolean {
  if (isStep(expression)) return definition.routes.length === 0;
  return isPosition(expression) || isBuiltin(expression, 'fromSquare') || isBuiltin(expression, 'square');
}

function placed({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (isBuiltin(right, 'square') && voice.visited && !isWhereabouts(left, voice) && left.kind !== 'literal') {
    if (operator !== '==' && operator !== '!=') return undefined;
    return placed({ kind: 'compare', left: right, operator, right: left }, voice);
  }
  if (
    isBuiltin(left, 'square') &&
    voice.visited &&
    isBuiltin(right, 'roll') &&
    (operator === '==' || operator === '!=')
  ) {
    return claim(thisSquare(isMovers(left), voice), 'bear', 'the number rolled', voice, operator === '!=');
  }
  const square = numberIn(right);
  const isAtStart = square === 0 && (isWhereabouts(left, voice) || isStep(left));
  if (
    isAtStart &&
    (operator === '==' || (isStep(left) || hasSeveral(voice.definition) ? someOrNone(operator, 0) : false))
  ) {
    const hasLeft = !holds(0, operator, 0);
    const isEntry = isBuiltin(left, 'fromSquare') || isBuiltin(left, 'fromStep');
    if (isEntry && hasSeveral(voice.definition)) return claim(THE_MOVE, 'bring', 'a piece in', voice, hasLeft);
    return whereClaim(left, `${hasLeft ? 'past' : 'at'} the start`, voice, false);
  }
  if (!isWhereabouts(left, voice) || (square === undefined && !isNamedSquare(right))) return undefined;
  const isOrder = operator !== '==' && operator !== '!=';
  // Along a route, a higher number need not be further on.
  if (isOrder && voice.definition.routes.length > 0) {
    const where = `on a square numbered ${RELATIONS[operator]}${numberInWords(right, voice)}`;
    return whereClaim(left, where, voice, false);
  }
  if (isPosition(left) && isPosition(right) && (operator === '>' || operator === '<')) {
    const other = standerOf(isMovers(right), voice);
    const whom = other === 'they' ? objective(other) : other;
    return whereClaim(left, `${operator === '>' ? 'ahead of' : 'behind'} ${whom}`, voice, false);
  }
  const preposition = square === 0 && !isOrder ? 'at' : PLACES[operator];
  return whereClaim(
    left,
    `${preposition} ${placeInWords(right, voice)}`,
    voice,
    operator === '!=' || operator === '<=',
  );
}

function along({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const step = numberIn(right);
  if (!isStep(left) || step === undefined || step < 1) return undefined;
  const square = `the ${ordinal(step)} square of ${possessive(personOf(isMovers(left), voice))} route`;
  return whereClaim(left, `${PLACES[operator]} ${square}`, voice, operator === '!=' || operator === '<=');
}

function nearHome({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (!isBuiltin(left, 'togo')) return undefined;
  const [end, steps] = [endInWords(voice), numberIn(right)];
  const distance = steps === undefined ? undefined : someOrNone(operator, steps);
  if (distance)
    return standing(
      isMovers(left),
      distance === 'some' ? `short of ${end}` : end === 'home' ? end : `on ${end}`,
      voice,
    );
  const relation = operator === '!=' ? 'exactly ' : AMOUNTS[operator];
  return standing(isMovers(left), `${relation}${distanceInWords(right, voice)} from ${end}`, voice, operator === '!=');
}

/** `rivals > 0`, `friends(27) == 0`. */
function accompanied({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const side = (['friends', 'rivals'] as const).find((name) => left.kind === name || isBuiltin(left, name));
  const count = numberIn(right);
  if (!side || count === undefined) return undefined;
  const ofMover = isMovers(left);
  const whose = possessive(personOf(ofMover, voice));
  const isElsewhere = left.kind === 'friends' || left.kind === 'rivals';
  const own = `${whose} ${voice.definition.teams ? "team's " : ''}${isElsewhere ? '' : 'other '}pieces`;
  const rival = whose === 'your' ? "a rival's piece" : 'a piece of a rival of theirs';
  const amount = someOrNone(operator, count);
  const pieces = amount
    ? side === 'rivals'
      ? rival
      : `${amount === 'some' ? 'one' : 'any'} of ${own}`
    : `${AMOUNTS[operator]}${count} of ${side === 'rivals' ? `${whose} rivals' pieces` : own}`;
  const square = isElsewhere ? placeInWords(left.square, voice) : testedSquare(ofMover, voice);
  if (square) return claim(square, 'hold', pieces, voice, amount === 'none');
  return claim(standerOf(ofMover, voice), 'share', `a square with ${pieces}`, voice, amount === 'none');
}

/** `home == pieces`, `pieces(step == 0) > 0`. */
function somePieces({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const isHome = isBuiltin(left, 'home');
  if (!isHome && (left.kind !== 'pieces' || left.amount)) return undefined;
  const all = voice.definition.pieces.count;
  const count = isBuiltin(right, 'pieces') ? all : numberIn(right);
  if (count === undefined) return undefined;
  const pieces = `${possessive(personOf(isMovers(left), voice))} pieces`;
  const amount = someOrNone(operator, count);
  const [short, whole] = [holds(all - 1, operator, count), holds(all, operator, count)];
  const isAboutAll = short !== whole && holds(0, operator, count) === short;
  const some = amount ? (amount === 'some' ? 'at least one' : 'none') : `${AMOUNTS[operator]}${count}`;
  const subject = isAboutAll ? `${whole ? 'all' : 'not all'} ${pieces}` : `${some} of ${pieces}`;
  const several = isAboutAll || (amount ? amount === 'none' : count !== 1);
  const predicate =
    left.kind === 'pieces' ? piecesPredicate(left.condition, voice, several) : `${several ? 'are' : 'is'} home`;
  // Such subjects are never shared: "any are home and any are waiting" is not "any are home and waiting".
  return predicate === undefined ? undefined : { subject: '', predicate: `${subject} ${predicate}` };
}

/** `squares(fruit > 0) == 0`. */
function someSquares({ left, operator, right }: Compare, outer: Voice): Claim | undefined {
  const count = numberIn(right);
  if (left.kind !== 'squares' || left.amount || count === undefined) return undefined;
  const voice = visiting('it', outer);
  const parts = conjunctsOf(left.condition);
  const amount = someOrNone(operator, count);
  const last = parts.at(-1);
  // "No square of this colour is not yours" is said the other way round.
  if (amount === 'none' && (last?.kind === 'not' || (last?.kind === 'compare' && last.operator === '!='))) {
    const { predicate } = sortedBy('it', [{ kind: 'not', operand: last }], voice);
    if (predicate)
      return { subject: '', predicate: `every ${squaresInWords(parts.slice(0, -1), voice, false)} ${predicate}` };
  }
  const several = amount === undefined && count !== 1;
  const some = amount ? (amount === 'some' ? 'a' : 'no') : `${AMOUNTS[operator]}${count}`;
  const squares = squaresInWords(parts, voice, several);
  return {
    subject: '',
    predicate: `there ${several ? 'are' : 'is'} ${some === 'a' ? withArticle(squares) : `${some} ${squares}`}`,
  };
}

/** `owner == seat`, `owner(4) > 0`. */
function belonging({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const isOwner = (side: Expression): boolean => squareStatIn(side, voice.definition)?.id === 'owner';
  const [owner, seat] = isOwner(left) ? [left, right] : [right, left];
  if (!isOwner(owner)) return undefined;
  const number = numberIn(seat);
  const amount = number === undefined ? undefined : someOrNone(operator, number);
  if (amount) return claim(holderOf(owner, voice), 'have', amount === 'some' ? 'an owner' : 'no owner', voice);
  if ((operator !== '==' && operator !== '!=') || isOwner(seat) === isOwner(owner)) return undefined;
  return claim(holderOf(owner, voice), 'belong', `to ${seatInWords(seat, voice)}`, voice, operator === '!=');
}

/** `houses < 4`, `group == group(here)`. */
function valued({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const stat = squareStatIn(left, voice.definition);
  if (!stat) return undefined;
  const [holder, noun] = [holderOf(left, voice), valueNoun(stat)];
  const isEquality = operator === '==' || operator === '!=';
  const byColour = isEquality && isColour(stat, voice.definition);
  if (isEquality && squareStatIn(right, voice.definition) === stat) {
    const same = `the same ${byColour ? 'colour' : noun} as ${holderOf(right, voice)}`;
    return claim(holder, 'have', same, voice, operator === '!=');
  }
  const count = numberIn(right);
  const colour =
    byColour &&
    [...voice.definition.details.values()].find(({ values }) => (values.get(stat.id) ?? stat.start) === count)?.color;
  if (colour && !colour.startsWith('#')) return claim(holder, 'be', colour, voice, operator === '!=');
  if (stat.id === 'owner') return undefined;
  if (!isCountable(noun) || count === undefined) {
    const value = `${operator === '!=' ? '' : RELATIONS[operator]}${numberInWords(right, voice)}`;
    return claim(
      holder,
      'have',
      `${withArticle(isCountable(noun) ? `${noun} count` : noun)} of ${value}`,
      voice,
      operator === '!=',
    );
  }
  const amount =
    stat.min === 0 || (operator === '>' && count === 0) || (operator === '==' && count === 0)
      ? someOrNone(operator, count)
      : undefined;
  if (amount) return claim(holder, 'have', `${amount === 'some' ? 'any' : 'no'} ${noun}`, voice);
  const relation = operator === '<' && isUncounted(noun) ? RELATIONS['<'] : AMOUNTS[operator];
  return claim(holder, 'have', relation + tallyOf(count, noun), voice);
}

export function abilityClaim({ steps }: Expression & { kind: 'can' }, voice: Voice, denied: boolean): Claim {
  const can = denied ? 'cannot' : 'can';
  if (steps === 'kept') return { subject: 'you', predicate: `${can} move by a number that you have kept` };
  const back = lossIn(steps);
  const piece = hasSeveral(voice.definition) ? `${denied ? 'any' : 'a'} piece ` : '';
  const distance = distanceInWords(back ?? steps, { ...voice, hand: 'moved' });
  return { subject: 'you', predicate: `${can} move ${piece}${back ? 'back' : 'forward'} ${distance}` };
}
