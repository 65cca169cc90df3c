import { isBuiltin, type Comparison, type Expression } from '../../model/expression.js';
import { holds, literal, numberIn, truthOf } from '../../model/fold.js';
import {
  alike,
  chainOf,
  isEquality,
  isMovers,
  isPair,
  isPosition,
  lossIn,
  OPPOSITES,
  someOrNone,
  squareStatIn,
  statOf,
  variableIn,
} from '../../model/patterns.js';
import { lowestRoll } from '../../model/traits.js';
import {
  comparativeOf,
  eitherOf,
  grates,
  isCountable,
  isUncounted,
  listOf,
  ordinal,
  tallyOf,
  withArticle,
} from '../../words/english.js';
import { nounOf, objectNoun } from '../narration/setting.js';
import { frequencyOf } from './hidden-stats.js';
import {
  distanceInWords,
  endInWords,
  holderOf,
  isNamedSquare,
  numberClaim,
  numberInWords,
  placeInWords,
  seatInWords,
} from './numbers.js';
import {
  claim,
  conjunctsOf,
  hasSeveral,
  isColour,
  kindClaim,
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
import {
  doerOf,
  frequencyInWords,
  isAmount,
  kindInWords,
  objective,
  personOf,
  possessive,
  purposeBehind,
  sentenceOf,
  streakInWords,
  type Claim,
  type Voice,
} from './voice.js';

type Compare = Expression & { readonly kind: 'compare' };

const RELATIONS = {
  '==': '',
  '!=': 'not ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
};
const AMOUNTS = { ...RELATIONS, '==': 'exactly ', '!=': 'anything but ', '<': 'fewer than ' };
const PLACES = { '==': 'on', '!=': 'on', '<': 'short of', '<=': 'past', '>': 'past', '>=': 'on or past' };

/** A folded condition as a clause: "you rolled a 6". */
export function conditionInWords(condition: Expression, voice: Voice): string {
  return sentenceOf(claimOf(condition, voice));
}

export function claimOf(condition: Expression, voice: Voice, denied = false): Claim {
  const not = denied ? 'not ' : '';
  switch (condition.kind) {
    case 'not':
      return claimOf(condition.operand, voice, !denied);
    case 'and':
    case 'or': {
      const parts = chainOf(condition, condition.kind);
      const alone =
        condition.kind === 'and' ? parts.filter((part) => parts.some((other) => isAloneOn(part, other))) : [];
      const claims = parts
        .filter((part) => !alone.some((kind) => isAloneOn(kind, part)))
        .map((part) =>
          part.kind === 'is' && alone.includes(part)
            ? { subject: voice.person, predicate: `are ${not}alone on ${kindInWords(part.squareKind, voice)}` }
            : claimOf(part, voice, denied),
        );
      return joined(claims, (condition.kind === 'and') === denied ? 'or' : 'and');
    }
    case 'compare':
      return comparisonClaim(denied ? { ...condition, operator: OPPOSITES[condition.operator] } : condition, voice);
    case 'in':
      return membershipClaim(condition, voice, denied);
    case 'is':
      return kindClaim(condition.squareKind, voice, denied);
    case 'can':
      return abilityClaim(condition, voice, denied);
    case 'variable':
      return { subject: personOf(condition.ofMover, voice), predicate: `are ${not}missing turns` };
    default:
      return { subject: 'this rule', predicate: `is switched ${truthOf(condition) === denied ? 'off' : 'on'}` };
  }

  /** `is(KIND)` beside `count(is(KIND)) == 1`, of a kind that has one square. */
  function isAloneOn(kind: Expression, test: Expression): boolean {
    if (hasSeveral(voice.definition) || voice.visited || voice.tested) return false;
    if (kind.kind !== 'is' || voice.placement.squares.get(kind.squareKind)?.length !== 1) return false;
    return alike(test, { kind: 'compare', operator: '==', left: { kind: 'count', operand: kind }, right: literal(1) });
  }
}

/** "are on A or are on B" becomes "are on A or B", and "are not on A and are not on B" its denial. */
function withPlacesMerged(claims: readonly Claim[], conjunction: string): Claim[] {
  const opening = conjunction === 'or' ? /^(are|is) (alone )?on (?!or )/ : /^(are|is) not on (?!or )/;
  const merged: Claim[] = [];
  for (const claim of claims) {
    const previous = merged.at(-1);
    const [words] = opening.exec(claim.predicate) ?? [];
    const isPlain = !claim.depth && !previous?.depth && previous?.subject === claim.subject;
    if (!words || !isPlain || !previous.predicate.startsWith(words)) merged.push(claim);
    else merged.push({ ...claim, predicate: `${merged.pop()!.predicate} or ${claim.predicate.slice(words.length)}` });
  }
  return merged;
}

function joined(all: readonly Claim[], conjunction: string): Claim {
  const claims = withPlacesMerged(all, conjunction);
  if (claims.length === 1) return claims[0]!;
  const depth = 1 + Math.max(...claims.map((claim) => claim.depth ?? 0));
  const { subject } = claims[0]!;
  const isShared = depth < 3 && subject !== '' && claims.every((claim) => claim.subject === subject);
  const parts = claims.map((claim, index) => {
    // A comma can mark one level of nesting; deeper ones need brackets.
    if ((claim.depth ?? 0) > 1) return `(${sentenceOf(claim)})`;
    return isShared && index > 0 ? claim.predicate : sentenceOf(claim);
  });
  const text = depth > 1 ? parts.join(`, ${conjunction} `) : listOf(parts, conjunction);
  return isShared
    ? { subject, predicate: text.slice(subject.length + 1), depth }
    : { subject: '', predicate: text, depth };
}

function membershipClaim({ operand, list }: Expression & { kind: 'in' }, voice: Voice, denied: boolean): Claim {
  const anyOf = (word: (entry: Expression) => string): string => eitherOf(list.map(word));
  const rolls = list.map(numberIn);
  if (isBuiltin(operand, 'roll') && rolls.every((roll) => roll !== undefined)) return rollsClaim(rolls, voice, denied);
  const not = denied ? 'not ' : '';
  if (isWhereabouts(operand, voice)) {
    return whereClaim(operand, `on ${anyOf((entry) => placeInWords(entry, voice))}`, voice, denied)!;
  }
  // These have words for one value, but not for a list.
  if (squareStatIn(operand, voice.definition) || isStep(operand) || isBuiltin(operand, 'togo')) {
    const claims = list.map((right) =>
      comparisonClaim({ kind: 'compare', left: operand, operator: denied ? '!=' : '==', right }, voice),
    );
    return joined(claims, denied ? 'and' : 'or');
  }
  return numberClaim(operand, not + anyOf((entry) => numberInWords(entry, voice)), voice);
}

const PLAYER_IDIOMS = [recalled, rolled, owned, ranked, crowded];
const BOARD_IDIOMS = [placed, along, nearHome, accompanied, somePieces, someSquares, belonging, valued, nearTheEnd];
const IDIOMS = [...PLAYER_IDIOMS, ...BOARD_IDIOMS, facing, seated, evenOrOdd];

/** What people say for the comparisons that games often make; any other is spelt out. */
function comparisonClaim(comparison: Compare, voice: Voice): Claim {
  for (const idiom of IDIOMS) {
    const claim = idiom(comparison, voice);
    if (claim) return claim;
  }
  const { left, operator, right } = comparison;
  const same = isEquality(operator) && right.kind !== 'literal' ? 'the same as ' : '';
  return numberClaim(left, RELATIONS[operator] + same + numberInWords(right, voice), voice);
}

function recalled({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const [purpose, bound] = [purposeBehind(left, voice), numberIn(right)];
  if (!purpose || !('write' in purpose) || bound === undefined) return undefined;
  const frequency = frequencyOf(purpose, operator, bound);
  if (!frequency) return undefined;
  const predicate =
    purpose.kind === 'streak' ? streakInWords(purpose, frequency) : frequencyInWords(purpose, frequency);
  return { subject: doerOf(left, voice), predicate };
}

function rollsClaim(totals: readonly number[], voice: Voice, denied: boolean): Claim {
  const isFirst = voice.looping && totals.includes(0) && lowestRoll(voice.definition) > 0;
  const rolls = eitherOf(totals.flatMap((total) => (isFirst && total === 0 ? [] : withArticle(`${total}`))));
  const said =
    voice.looping || voice.spending
      ? claim(voice.spending ? 'the number used' : 'your last roll', 'be', rolls, voice, denied)
      : { subject: 'you', predicate: `${denied ? 'did not roll' : 'rolled'} ${rolls}` };
  const first = { subject: 'you', predicate: denied ? 'have rolled' : 'have not rolled yet' };
  return isFirst ? joined(rolls ? [first, said] : [first], denied ? 'and' : 'or') : said;
}

function rolled({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const { definition } = voice;
  const verb = operator === '!=' ? 'did not roll' : 'rolled';
  if (isEquality(operator) && isPair(left, right, definition.dice))
    return { subject: 'you', predicate: `${verb} a double` };
  const face = numberIn(right);
  if (!isBuiltin(left, 'roll') || face === undefined) return undefined;
  if (isEquality(operator)) return rollsClaim([face], voice, operator === '!=');
  return voice.spending ? undefined : { subject: 'you', predicate: `${verb} ${RELATIONS[operator]}${face}` };
}

function owned({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const held = holdingIn(left, voice);
  if (!held) return undefined;
  const { noun, least } = held;
  const have = (amount: string): Claim => ({ subject: personOf(isMovers(left), voice), predicate: `have ${amount}` });
  const count = numberIn(right);
  if (count === undefined) {
    if (!isMovers(right) || !alike({ ...left, ofMover: true } as Expression, right)) return undefined;
    if (operator === '>' || operator === '<') return have(`${comparativeOf(operator === '>', noun)} than you`);
    return undefined;
  }
  const amount = someOrNone(operator, count, least);
  if (amount) return have(amount === 'none' ? `no ${noun}` : isCountable(noun) ? `any ${noun}` : withArticle(noun));
  if (grates(count, noun) && variableIn(left)?.kind === 'stat') return undefined;
  return have(amountInWords(operator, count, noun));
}

/** "fewer than 3 coins", "less than 3 wood". */
function amountInWords(operator: Comparison, count: number, noun: string): string {
  return (operator === '<' && isUncounted(noun) ? RELATIONS : AMOUNTS)[operator] + tallyOf(count, noun);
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
  const isRace = !hasSeveral(voice.definition) && voice.definition.routes.length === 0 && !voice.tested;
  if (isPosition(left) && isRace) return { subject, predicate: `is ${isMost ? 'ahead of' : 'behind'} ${whom}` };
  const noun = holdingIn(left, voice)?.noun;
  if (noun === undefined) return undefined;
  return { subject, predicate: `has ${comparativeOf(isMost, noun)} than ${whom}` };
}

/** `count(position == mover.position)`, which includes the mover. */
function crowded({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (hasSeveral(voice.definition) || voice.tested) return undefined;
  const count = numberIn(right);
  if (left.kind !== 'count' || left.operand.kind !== 'compare' || count === undefined || count > 2) return undefined;
  const test = left.operand;
  const sides = [test.left, test.right];
  if (test.operator !== '==' || !sides.every(isPosition) || sides.filter(isMovers).length !== 1) return undefined;
  const [alone, two, many] = [1, 2, Infinity].map((players) => holds(players, operator, count));
  if (alone === two || two !== many) return undefined;
  return { subject: 'you', predicate: alone ? 'are alone on your square' : 'share your square with another player' };
}

/** `position + N <= last`. */
function nearTheEnd({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (left.kind !== 'arithmetic' || left.operator !== '+' || !isPosition(left.left)) return undefined;
  if (!isBuiltin(right, 'last') || voice.definition.routes.length > 0 || voice.definition.links.size > 0)
    return undefined;
  const relation = {
    '==': 'exactly',
    '!=': 'not exactly',
    '<': 'more than',
    '<=': 'at least',
    '>': 'less than',
    '>=': 'at most',
  }[operator];
  const where = `${relation} ${distanceInWords(left.right, voice)} from the last square`;
  return standing(isMovers(left.left), where, voice);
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
  if (isBuiltin(left, 'team') && isBuiltin(right, 'team') && isMovers(left) !== isMovers(right) && isEquality(operator))
    return { subject: voice.person, predicate: `are ${RELATIONS[operator]}in your team` };
  const number = numberIn(right);
  if (number === undefined || number < 1 || operator !== '==') return undefined;
  const subject = personOf(isMovers(left), voice);
  if (isBuiltin(left, 'seat')) return { subject, predicate: `are the ${ordinal(number)} player` };
  if (isBuiltin(left, 'team')) return { subject, predicate: `are in the ${ordinal(number)} team` };
  if (isBuiltin(left, 'place')) return { subject, predicate: `finished ${ordinal(number)}` };
  return isBuiltin(left, 'round') ? { subject: 'it', predicate: `is the ${ordinal(number)} round` } : undefined;
}

function evenOrOdd({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (left.kind !== 'arithmetic' || left.operator !== '%' || numberIn(right) !== 0) return undefined;
  const divisor = numberIn(left.right);
  if (divisor === undefined || divisor < 2 || !isEquality(operator)) return undefined;
  const [yes, no] = divisor === 2 ? ['even', 'odd'] : [`a multiple of ${divisor}`, `no multiple of ${divisor}`];
  return numberClaim(left.left, operator === '==' ? yes : no, voice);
}

// What people say of where pieces stand and what squares hold.

/** A claim on the square that `subject` is the number of, if it is one that claims are made of. */
function whereClaim(subject: Expression, where: string, voice: Voice, denied: boolean): Claim | undefined {
  const ofMover = isMovers(subject);
  if (isBuiltin(subject, 'fromSquare') || isBuiltin(subject, 'fromStep'))
    return claim(THE_MOVE, 'begin', where, voice, denied);
  if (isBuiltin(subject, 'square') && voice.visited && !ofMover) {
    return claim(thisSquare(ofMover, voice), 'be', where.replace(/^(on|at) (?!or )/, ''), voice, denied);
  }
  const isPiece = isPosition(subject) || isBuiltin(subject, 'square') || variableIn(subject)?.kind === 'step';
  return isPiece ? standing(ofMover, where, voice, denied) : undefined;
}

function isStep(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'step' || isBuiltin(expression, 'fromStep');
}

/** Whether this is the number of a square that `whereClaim` can speak of. Without routes, a step is one. */
function isWhereabouts(expression: Expression, { definition }: Voice): boolean {
  if (isStep(expression)) return definition.routes.length === 0;
  return isPosition(expression) || isBuiltin(expression, 'fromSquare') || isBuiltin(expression, 'square');
}

function placed({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  if (isBuiltin(right, 'square') && voice.visited && !isWhereabouts(left, voice) && left.kind !== 'literal') {
    if (!isEquality(operator)) return undefined;
    return placed({ kind: 'compare', left: right, operator, right: left }, voice);
  }
  if (isBuiltin(left, 'square') && voice.visited && isBuiltin(right, 'roll') && isEquality(operator)) {
    return claim(thisSquare(isMovers(left), voice), 'bear', 'the number rolled', voice, operator === '!=');
  }
  const square = numberIn(right);
  const isAtStart = square === 0 && (isWhereabouts(left, voice) || isStep(left));
  if (isAtStart && (operator === '==' || ((isStep(left) || hasSeveral(voice.definition)) && someOrNone(operator, 0)))) {
    const hasLeft = !holds(0, operator, 0);
    const isEntry = isBuiltin(left, 'fromSquare') || isBuiltin(left, 'fromStep');
    if (isEntry && hasSeveral(voice.definition)) return claim(THE_MOVE, 'bring', 'a piece in', voice, hasLeft);
    return whereClaim(left, `${hasLeft ? 'past' : 'at'} the start`, voice, false);
  }
  if (!isWhereabouts(left, voice) || (square === undefined && !isNamedSquare(right))) return undefined;
  const isOrder = !isEquality(operator);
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
  const where = `${preposition} ${placeInWords(right, voice)}`;
  return whereClaim(left, where, voice, operator === '!=' || operator === '<=');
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
  if (distance === 'some') return standing(isMovers(left), `short of ${end}`, voice);
  if (distance === 'none') return standing(isMovers(left), end === 'home' ? end : `on ${end}`, voice);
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
  const counted = some === 'a' ? withArticle(squares) : `${some} ${squares}`;
  return { subject: '', predicate: `there ${several ? 'are' : 'is'} ${counted}` };
}

/** `owner == seat`, `owner(4) > 0`. */
function belonging({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const isOwner = (side: Expression): boolean => squareStatIn(side, voice.definition)?.id === 'owner';
  const [owner, seat] = isOwner(left) ? [left, right] : [right, left];
  if (!isOwner(owner)) return undefined;
  const number = numberIn(seat);
  const amount = number === undefined ? undefined : someOrNone(operator, number);
  if (amount) return claim(holderOf(owner, voice), 'have', amount === 'some' ? 'an owner' : 'no owner', voice);
  if (!isEquality(operator) || isOwner(seat) === isOwner(owner)) return undefined;
  return claim(holderOf(owner, voice), 'belong', `to ${seatInWords(seat, voice)}`, voice, operator === '!=');
}

/** `houses < 4`, `group == group(here)`. */
function valued({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const stat = squareStatIn(left, voice.definition);
  if (!stat) return undefined;
  const [holder, noun] = [holderOf(left, voice), valueNoun(stat)];
  const byColour = isEquality(operator) && isColour(stat, voice.definition);
  if (isEquality(operator) && squareStatIn(right, voice.definition) === stat) {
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
    const name = withArticle(isCountable(noun) ? `${noun} count` : noun);
    return claim(holder, 'have', `${name} of ${value}`, voice, operator === '!=');
  }
  const amount = someOrNone(operator, count, stat.min);
  if (amount) return claim(holder, 'have', `${amount === 'some' ? 'any' : 'no'} ${noun}`, voice);
  return claim(holder, 'have', amountInWords(operator, count, noun), voice);
}

function abilityClaim({ steps }: Expression & { kind: 'can' }, voice: Voice, denied: boolean): Claim {
  const can = denied ? 'cannot' : 'can';
  if (steps === 'kept') return { subject: 'you', predicate: `${can} move by a number that you have kept` };
  const back = lossIn(steps);
  const piece = hasSeveral(voice.definition) ? `${denied ? 'any' : 'a'} piece ` : '';
  const distance = distanceInWords(back ?? steps, { ...voice, hand: 'moved' });
  return { subject: 'you', predicate: `${can} move ${piece}${back ? 'back' : 'forward'} ${distance}` };
}
