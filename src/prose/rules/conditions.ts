import type { Comparison, Expression } from '../../model/expression.js';
import { featuresOf } from '../../model/features.js';
import { holds, literal, numberIn, truthOf } from '../../model/fold.js';
import {
  comparativeOf,
  grates,
  isCountable,
  isUncounted,
  listOf,
  ordinal,
  tallyOf,
  withArticle,
} from '../../words/english.js';
import { nounOf, objectNoun } from '../narration/setting.js';
import {
  abilityClaim,
  BOARD_IDIOMS,
  isStep,
  isWhereabouts,
  RELATIONS,
  whereClaim,
  type Compare,
  type Idiom,
} from './board-conditions.js';
import { frequencyOf } from './hidden-stats.js';
import { distanceInWords, numberClaim, numberInWords, placeInWords } from './numbers.js';
import {
  alike,
  chainOf,
  isBuiltin,
  isMovers,
  isPair,
  isPosition,
  squareStatIn,
  statOf,
  variableIn,
} from './patterns.js';
import { hasSeveral, kindClaim, standing } from './pieces.js';
import {
  doerOf,
  frequencyInWords,
  isAmount,
  kindInWords,
  objective,
  personOf,
  purposeBehind,
  sentenceOf,
  streakInWords,
  type Claim,
  type Voice,
} from './voice.js';

const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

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
      return comparisonClaim(
        { ...condition, operator: denied ? OPPOSITE[condition.operator] : condition.operator },
        voice,
      );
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
    else
      merged[merged.length - 1] = {
        ...claim,
        predicate: `${previous.predicate} or ${claim.predicate.slice(words.length)}`,
      };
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
  const anyOf = (word: (entry: Expression) => string): string => listOf(list.map(word), 'or');
  if (isBuiltin(operand, 'roll') && list.every((entry) => numberIn(entry) !== undefined)) {
    return rollsClaim(
      list.map((entry) => numberIn(entry)!),
      voice,
      denied,
    );
  }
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

const IDIOMS: Idiom[] = [
  recalled,
  rolled,
  owned,
  ranked,
  crowded,
  ...BOARD_IDIOMS,
  nearTheEnd,
  facing,
  seated,
  evenOrOdd,
];

/** What people say for the comparisons that games often make; any other is spelt out. */
function comparisonClaim(comparison: Compare, voice: Voice): Claim {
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
  if (!purpose || !('write' in purpose) || bound === undefined) return undefined;
  const frequency = frequencyOf(purpose, operator, bound);
  if (!frequency) return undefined;
  const predicate =
    purpose.kind === 'streak' ? streakInWords(purpose, frequency) : frequencyInWords(purpose, frequency);
  return { subject: doerOf(left, voice), predicate };
}

function rollsClaim(totals: readonly number[], voice: Voice, denied: boolean): Claim {
  const mayRollZero = (): boolean =>
    featuresOf(voice.definition).dice.some(({ count, faces, modifier }) => count * Math.min(...faces) + modifier <= 0);
  const isFirst = voice.looping && totals.includes(0) && !mayRollZero();
  const rolls = listOf(
    totals.flatMap((total) => (isFirst && total === 0 ? [] : withArticle(`${total}`))),
    'or',
  );
  const claim =
    voice.looping || voice.spending
      ? {
          subject: voice.spending ? 'the number used' : 'your last roll',
          predicate: `is ${denied ? 'not ' : ''}${rolls}`,
        }
      : { subject: 'you', predicate: `${denied ? 'did not roll' : 'rolled'} ${rolls}` };
  const first = { subject: 'you', predicate: denied ? 'have rolled' : 'have not rolled yet' };
  return isFirst ? joined(rolls ? [first, claim] : [first], denied ? 'and' : 'or') : claim;
}

function rolled({ left, operator, right }: Compare, voice: Voice): Claim | undefined {
  const { definition } = voice;
  const verb = operator === '!=' ? 'did not roll' : 'rolled';
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && isPair(left, right, definition.dice)) return { subject: 'you', predicate: `${verb} a double` };
  const face = numberIn(right);
  if (!isBuiltin(left, 'roll') || face === undefined) return undefined;
  if (isEquality) return rollsClaim([face], voice, operator === '!=');
  return voice.spending ? undefined : { subject: 'you', predicate: `${verb} ${RELATIONS[operator]}${face}` };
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
  const isPlain = least === 0 || (count === 0 && (operator === '>' || operator === '=='));
  if (isPlain && count <= 1 && atNone !== atOne && atOne === atMany) {
    return have(atNone ? `no ${noun}` : isCountable(noun) ? `any ${noun}` : withArticle(noun));
  }
  if (grates(count, noun) && variableIn(left)?.kind === 'stat') return undefined;
  const relation = { ...RELATIONS, '==': 'exactly ', '!=': 'anything but ', '<': `${fewer} than ` }[operator];
  return have(relation + tallyOf(count, noun));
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
  const relations: Record<Comparison, string> = {
    '==': 'exactly',
    '!=': 'not exactly',
    '<': 'more than',
    '<=': 'at least',
    '>': 'less than',
    '>=': 'at most',
  };
  return standing(
    isMovers(left.left),
    `${relations[operator]} ${distanceInWords(left.right, voice)} from the last square`,
    voice,
  );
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
  if (isBuiltin(left, 'team') && isBuiltin(right, 'team') && isMovers(left) !== isMovers(right)) {
    if (operator === '==' || operator === '!=')
      return { subject: voice.person, predicate: `are ${RELATIONS[operator]}in your team` };
  }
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
  if (divisor === undefined || divisor < 2 || (operator !== '==' && operator !== '!=')) return undefined;
  const [yes, no] = divisor === 2 ? ['even', 'odd'] : [`a multiple of ${divisor}`, `no multiple of ${divisor}`];
  return numberClaim(left.left, operator === '==' ? yes : no, voice);
}
