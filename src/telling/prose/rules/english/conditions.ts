// What people say for the tests that games often make: "nobody is ahead of you", where the catalogue would compare the
// numbers of two squares. Each idiom recognises one shape of expression and makes a claim (see claims.ts), or declines.
// The first to accept is taken, and a test that none accepts gets the catalogue's words.

import { isBuiltin, type Expression } from '../../../../file/model/expression.js';
import { holds, literal, numberIn } from '../../../../file/model/fold.js';
import {
  alike,
  chainOf,
  isEquality,
  isMovers,
  isPosition,
  someOrNone,
  statOf,
  variableIn,
} from '../../../../file/model/patterns.js';
import { hasSeveralPieces } from '../../../../file/model/traits.js';
import { RELATIONS } from '../../../../words/en/rules.js';
import {
  claim,
  comparativeOf,
  eitherOf,
  grates,
  isCountable,
  isPlural,
  ordinal,
  who,
  whom,
  withArticle,
} from '../../../../words/english.js';
import { nounOf, objectNoun } from '../../narration/setting.js';
import { conditionOf } from '../conditions.js';
import { isTheirs, type RuleContext } from '../context.js';
import { numberInWords, squareInWords } from '../expressions.js';
import { isWhereabouts, OF_THE_BOARD, whereClaim } from './board.js';
import { amountInWords, being, joinedClaims, kindInWords, standing, type Compare, type Said } from './claims.js';
import { recalled } from './hidden-stats.js';

const OF_PLAYERS = [recalled, rolledAtLeast, holding, ranked, crowded, facing, seated];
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
  if (!isBuiltin(left, 'roll') || total === undefined || isEquality(operator) || context.roll !== 'rolled')
    return undefined;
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
