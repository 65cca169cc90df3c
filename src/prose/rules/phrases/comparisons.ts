import type { Comparison, Expression } from '../../../model/expression.js';
import {
  amountOf,
  comparativeOf,
  counted,
  isPlural,
  isUncounted,
  ordinal,
  plural,
  withArticle,
} from '../../../words/english.js';
import { nounOf, objectNoun } from '../../narration/setting.js';
import { frequencyOf } from '../memory/memory.js';
import { doerOf, frequencyInWords, purposeBehind } from '../memory/wording.js';
import { alike, isBuiltin, isMovers, isPosition, variableIn } from '../patterns.js';
import { holds, numberIn } from '../simplify.js';
import { objective, personOf, statOf, type Voice } from '../voice.js';
import type { Claim } from './conditions.js';
import { isAmount } from './names.js';
import { distanceInWords, namedSquare, numberClaim, numberInWords, placeInWords } from './numbers.js';

type Compare = Expression & { readonly kind: 'compare' };
type Idiom = (comparison: Compare, voice: Voice) => Claim | undefined;

const RELATIONS = { '==': '', '!=': 'not ', '<': 'less than ', '<=': 'at most ', '>': 'more than ', '>=': 'at least ' };

const IDIOMS: Idiom[] = [recalled, rolled, owned, ranked, crowded, placed, nearTheEnd, facing, seated, evenOrOdd];

/** What people say for the comparisons that games often make; any other is spelt out. */
export function comparisonClaim(comparison: Compare, voice: Voice): Claim {
  for (const idiom of IDIOMS) {
    const claim = idiom(comparison, voice);
    if (claim) return claim;
  }
  const { left, operator, right } = comparison;
  const same = (operator === '==' || operator === '!=') && right.kind !== 'literal' ? 'the same as ' : '';
  return numberClaim(left, RELATIONS[operator] + same + numberInWords(right, voice), voice);
}

function recalled({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const [purpose, bound] = [purposeBehind(left, voice), numberIn(right)];
  if (purpose?.kind !== 'recollection' || bound === undefined) return undefined;
  const frequency = frequencyOf(purpose, operator, bound);
  return frequency && { subject: doerOf(left, voice), predicate: frequencyInWords(purpose, frequency) };
}

function rolled({ left, operator, right }: Compare, { definition }: Voice): Claim | undefined {
  const verb = operator === '!=' ? 'did not roll' : 'rolled';
  const isEquality = operator === '==' || operator === '!=';
  const isPair = [left, right].every((side) => variableIn(side)?.kind === 'die') && !alike(left, right);
  if (isPair && isEquality && definition.dice.count <= 2) return { subject: 'you', predicate: `${verb} a double` };
  const face = numberIn(right);
  if (!isBuiltin(left, 'roll') || face === undefined) return undefined;
  return { subject: 'you', predicate: `${verb} ${isEquality ? withArticle(`${face}`) : RELATIONS[operator] + face}` };
}

function owned({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const held = holdingIn(left, voice);
  if (!held) return undefined;
  const { noun, least } = held;
  const have = (amount: string): Claim => ({ subject: personOf(isMovers(left), voice), predicate: `have ${amount}` });
  const fewer = isUncounted(noun) ? 'less' : 'fewer';
  const count = numberIn(right);
  if (count === undefined) {
    if (!isMovers(right) || !alike({ ...left, ofMover: true } as Expression, right)) return undefined;
    if (operator === '>' || operator === '<') return have(`${comparativeOf(operator === '>', noun)} than you`);
    return undefined;
  }
  const [atNone, atOne, atMany] = [0, 1, Infinity].map((amount) => holds(amount, operator, count));
  if (least === 0 && count <= 1 && atNone !== atOne && atOne === atMany) {
    return have(
      atNone ? `no ${plural(noun)}` : isUncounted(noun) || isPlural(noun) ? `any ${noun}` : amountOf(1, noun),
    );
  }
  const relation = { ...RELATIONS, '==': 'exactly ', '!=': 'anything but ', '<': `${fewer} than ` }[operator];
  return have(relation + counted(count, noun));
}

/** What a player has some number of, and the least that it can be. */
function holdingIn(expression: Expression, { definition }: Voice): { noun: string; least: number } | undefined {
  const variable = variableIn(expression);
  if (variable?.kind === 'bag') return { noun: objectNoun(variable.object, definition), least: 0 };
  const stat = variable?.kind === 'stat' ? statOf(variable, definition) : undefined;
  return stat && isAmount(stat) ? { noun: nounOf(stat), least: stat.min } : undefined;
}

/** `x == most(x)` and its relatives. */
function ranked({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if ((right.kind !== 'most' && right.kind !== 'least') || !alike(left, right.operand)) return undefined;
  const isMost = right.kind === 'most';
  const [level, beaten] = [holds(0, operator, 0), holds(0, operator, isMost ? 1 : -1)];
  if (level === beaten) return undefined;
  const [subject, whom] = [level ? 'nobody' : 'somebody', objective(voice.person)];
  if (isPosition(left)) return { subject, predicate: `is ${isMost ? 'ahead of' : 'behind'} ${whom}` };
  const noun = holdingIn(left, voice)?.noun;
  if (noun === undefined) return undefined;
  return { subject, predicate: `has ${comparativeOf(isMost, noun)} than ${whom}` };
}

/** `count(position == mover.position)`, which includes the mover. */
function crowded({ left, operator, right }: Compare): Claim | undefined {
  const count = numberIn(right);
  if (left.kind !== 'count' || left.operand.kind !== 'compare' || count === undefined || count > 2) return undefined;
  const test = left.operand;
  const sides = [test.left, test.right];
  if (test.operator !== '==' || !sides.every(isPosition) || sides.filter(isMovers).length !== 1) return undefined;
  const [alone, two, many] = [1, 2, Infinity].map((players) => holds(players, operator, count));
  if (alone === two || two !== many) return undefined;
  return { subject: 'you', predicate: alone ? 'are alone on your square' : 'share your square with another player' };
}

function placed({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (!isPosition(left) || (right.kind !== 'literal' && namedSquare(right, voice) === undefined)) return undefined;
  const subject = personOf(isMovers(left), voice);
  if (isPosition(right) && (operator === '>' || operator === '<')) {
    const whom = objective(personOf(isMovers(right), voice));
    return { subject, predicate: `are ${operator === '>' ? 'ahead of' : 'behind'} ${whom}` };
  }
  const on = numberIn(right) === 0 ? 'at' : 'on';
  const where = { '==': on, '!=': `not ${on}`, '<': 'short of', '<=': 'not past', '>': 'past', '>=': `${on} or past` };
  return { subject, predicate: `are ${where[operator]} ${placeInWords(right, voice)}` };
}

/** `position + N <= last`. */
function nearTheEnd({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (left.kind !== 'arithmetic' || left.operator !== '+' || !isPosition(left.left)) return undefined;
  if (!isBuiltin(right, 'last')) return undefined;
  const relations: Record<Comparison, string> = {
    '==': 'exactly',
    '!=': 'not exactly',
    '<': 'more than',
    '<=': 'at least',
    '>': 'less than',
    '>=': 'at most',
  };
  return {
    subject: personOf(isMovers(left.left), voice),
    predicate: `are ${relations[operator]} ${distanceInWords(left.right, voice)} from the last square`,
  };
}

function facing({ left, operator, right }: Compare): Claim | undefined {
  const bound = numberIn(right);
  if (!isBuiltin(left, 'heading') || bound === undefined) return undefined;
  const [forwards, backwards] = [holds(1, operator, bound), holds(-1, operator, bound)];
  return forwards === backwards
    ? undefined
    : { subject: 'you', predicate: `were going ${forwards ? 'forwards' : 'backwards'}` };
}

function seated({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const number = numberIn(right);
  if (number === undefined || number < 1 || operator !== '==') return undefined;
  const subject = personOf(isMovers(left), voice);
  if (isBuiltin(left, 'seat')) return { subject, predicate: `are the ${ordinal(number)} player` };
  if (isBuiltin(left, 'place')) return { subject, predicate: `finished ${ordinal(number)}` };
  return isBuiltin(left, 'round') ? { subject: 'it', predicate: `is the ${ordinal(number)} round` } : undefined;
}

function evenOrOdd({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (left.kind !== 'arithmetic' || left.operator !== '%' || numberIn(right) !== 0) return undefined;
  const divisor = numberIn(left.right);
  if (divisor === undefined || divisor < 2 || (operator !== '==' && operator !== '!=')) return undefined;
  const [yes, no] = divisor === 2 ? ['even', 'odd'] : [`a multiple of ${divisor}`, `no multiple of ${divisor}`];
  return numberClaim(left.left, operator === '==' ? yes : no, voice);
}
