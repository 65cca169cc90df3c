// English for the common effects: "lose half of your coins", where the catalogue would take a number off a stat.

import type { Stat } from '../../../../file/model/definition.js';
import type { Amount, Assignment, Effect } from '../../../../file/model/effect.js';
import { isBuiltin, MAX_VALUE, partsOf, reading, type Expression } from '../../../../file/model/expression.js';
import { fold, literal, numberIn, truthOf } from '../../../../file/model/fold.js';
import { alike, conjunctsOf, isMovers, lossIn, readingOf, statOf } from '../../../../file/model/patterns.js';
import { hasSeveralPieces, scoreOf } from '../../../../file/model/traits.js';
import { PIECES } from '../../../../words/en/rules.js';
import {
  grates,
  isCountable,
  isMoney,
  isUncounted,
  listOf,
  numeral,
  stopped,
  tallyOf,
  who,
  whom,
  whose,
  withArticle,
} from '../../../../words/english.js';
import { nounOf, pointsNoun } from '../../narration/setting.js';
import { changesIn, isSwap } from '../changes.js';
import { conditionOf, isTooLongForIdioms } from '../conditions.js';
import { isTheirs, type Deed, type RuleContext, type Sentence, type Step, type Visit } from '../context.js';
import { amountInSentence, numberInWords } from '../expressions.js';
import { movedPiece, numberedSquare, pieceOf, statName } from '../names.js';
import { governed, isDeed } from '../steps.js';
import { about, allInWords, playersRelative, squaresInWords, squaresMeeting } from './claims.js';
import { noting } from './hidden-stats.js';

export function englishEffect(effect: Effect, context: RuleContext): Step[] | undefined {
  const { definition, placement, they, say } = context;
  if (effect.kind === 'set') return swap(changesIn(effect), context);
  if (effect.kind === 'add') return transfer(changesIn(effect), context);
  const target = effect.kind === 'goto' ? numberIn(fold(effect.square)) : undefined;
  const [landmark] = [...placement.squares].find(([, at]) => at.length === 1 && at[0] === target) ?? [];
  if (landmark === undefined || definition.details.get(target!)?.label !== undefined) return undefined;
  const square = `the ${nounOf(definition.squares.get(landmark)!)} on ${numberedSquare(target!, context)}`;
  return [{ they, deed: say.effects.goTo({ moved: movedPiece(context), square, back: false }) }];
}

function swap(changes: readonly Assignment[], context: RuleContext): Deed[] | undefined {
  if (!isSwap(changes)) return undefined;
  const deed = hasSeveralPieces(context.definition)
    ? `swap ${PIECES[pieceOf(false, context)]} with ${PIECES[pieceOf(true, context)]}`
    : 'change places with you';
  return [{ they: true, deed: `${deed} (and nothing happens on either square)` }];
}

/** One loses just what another gains. */
function transfer(changes: readonly Assignment[], context: RuleContext): Deed[] | undefined {
  const giver = changes.find(({ value }) => lossIn(value));
  const taker = changes.find((change) => change !== giver);
  if (changes.length !== 2 || !giver || !taker || !alike(lossIn(giver.value)!, taker.value)) return undefined;
  const [given, taken] = [giver, taker].map(({ target }) => statOf(target, context.definition));
  if (!given || !taken || giver.target.kind !== 'stat' || !isAmount(given) || taken.hidden) return undefined;
  // One who cannot go below a bound may lose less than the other gains.
  if (given.min > -MAX_VALUE && !partsOf(taker.value).some((part) => alike(part, readingOf(giver)))) return undefined;
  const [they, amount] = [
    isTheirs(giver.ofMover, context),
    shareInWords(taker.value, given, readingOf(giver), context),
  ];
  if (taker.target.kind === 'shared') return [{ they, deed: `pay ${amount} into ${statName(taken, false, context)}` }];
  return given === taken ? [{ they, deed: `give ${whom(isTheirs(taker.ofMover, context))} ${amount}` }] : undefined;
}

export function englishChange(kind: 'set' | 'add', change: Assignment, context: RuleContext): string[] | undefined {
  const { target, value, ofMover } = change;
  const [stat, loss] = [statOf(target, context.definition), lossIn(value)];
  const { links, routes } = context.definition;
  if (
    kind === 'add' &&
    (target.kind === 'position' ? links.size + routes.length > 0 : target.kind === 'step' && links.size > 0)
  ) {
    const square = `the square whose number is ${numberInWords(loss ?? value, context)} ${loss ? 'lower' : 'higher'}`;
    return [context.say.effects.put({ piece: pieceOf(ofMover, context), square })];
  }
  if (!stat || target.kind !== 'stat' || !isAmount(stat)) return noting(kind, change, context);
  if (kind === 'set')
    return numberIn(value) === 0 && stat.min === 0 ? [`lose all ${statName(stat, ofMover, context)}`] : undefined;
  if (grates(numberIn(value), nounOf(stat))) return undefined;
  return [`${loss ? 'lose' : 'gain'} ${shareInWords(loss ?? value, stat, readingOf(change), context)}`];
}

export function englishPoints(points: number, { definition }: RuleContext): string | undefined {
  const unit = pointsNoun(definition);
  if (scoreOf(definition)!.hidden || grates(points, unit)) return undefined;
  return `${points > 0 ? 'gain' : 'lose'} ${tallyOf(Math.abs(points), unit)}`;
}

/** Money is paid in bare numbers. */
export function englishSum(amount: Expression, stat: Stat, context: RuleContext): string | undefined {
  if (!isAmount(stat) || grates(numberIn(amount), nounOf(stat))) return undefined;
  if (isMoney(nounOf(stat))) return numberInWords(amount, context);
  return shareInWords(amount, stat, reading({ kind: 'stat', id: stat.id }), context);
}

export function englishBag(kind: 'gain' | 'spend', { object, count: amount }: Amount, context: RuleContext): string {
  const { definition, they } = context;
  const thing = definition.objects.get(object)!;
  const [noun, count, unit] = [nounOf(thing), numberIn(amount), pointsNoun(definition)];
  const isAll = kind === 'spend' && alike(amount, reading({ kind: 'bag', object }));
  const all = isCountable(noun) ? `all ${whose(they)} ${noun}` : `every ${noun} ${who(they)} have`;
  const things = isAll ? all : count === undefined ? quantityInWords(amount, noun, context) : tallyOf(count, noun, 'a');
  const points = count === undefined ? `${tallyOf(thing.points, unit)} each` : tallyOf(count * thing.points, unit);
  const worth = thing.points === 0 ? '' : ` (${kind === 'gain' ? 'worth' : 'losing'} ${points})`;
  return `${kind === 'gain' ? 'take' : 'give up'} ${things}${worth}`;
}

/** Whether one can have "3" of it. */
function isAmount(stat: Stat): boolean {
  return !stat.hidden && isCountable(nounOf(stat));
}

/** An amount of a stat, which may be a part of what a player has, `own`: "2 coins", "half of your coins". */
function shareInWords(amount: Expression, stat: Stat, own: Expression, context: RuleContext): string {
  if (alike(amount, own)) return `all ${numberInWords(own, context)}`;
  if (amount.kind === 'arithmetic' && amount.operator === '/' && alike(amount.left, own))
    return numberInWords(amount, context);
  if (amount.kind === 'min' && amount.operands.length === 2 && amount.operands.some((part) => alike(part, own))) {
    const most = amount.operands.find((part) => !alike(part, own)) ?? literal(0);
    return `${quantityInWords(most, nounOf(stat), context)} (or all ${who(isTheirs(isMovers(own), context))} have, if that is less)`;
  }
  return quantityInWords(amount, nounOf(stat), context);
}

/** So much of what an author has named: "2 coins", "as much wood as you rolled". */
function quantityInWords(expression: Expression, noun: string, context: RuleContext): string {
  const count = numberIn(expression);
  if (count !== undefined) return tallyOf(count, noun);
  const amount =
    isBuiltin(expression, 'roll') && context.roll === 'rolled' ? 'you rolled' : amountInSentence(expression, context);
  if (!isCountable(noun)) return `${withArticle(noun)} as many times as ${amount}`;
  return `as ${isUncounted(noun) ? 'much' : 'many'} ${noun} as ${amount}`;
}

/** Tells the condition as a relative clause: "any other players who are ahead of you miss a turn." */
export function englishVisit(
  effect: Visit,
  where: Expression,
  steps: readonly Step[],
  context: RuleContext,
): Sentence | undefined {
  const { leads } = context.say;
  const isTheirPick = effect.kind === 'somewhere' && context.they;
  if (effect.kind === 'everyone' || isTheirPick || isTooLongForIdioms(where, context)) return undefined;
  const said =
    truthOf(where) || (effect.kind !== 'others' && effect.kind !== 'opponent')
      ? undefined
      : conditionOf(where, context);
  const isOfThem = !said || said.subject !== '';
  if (effect.kind === 'others' && isOfThem && steps.every(isDeed) && steps.every(({ they }) => they)) {
    const players = said
      ? `any other players ${playersRelative(said)}${(said.depth ?? 0) > 1 ? ',' : ''}`
      : 'all other players';
    return { text: stopped(`${players} ${listOf(steps.map(({ deed }) => deed))}`), items: [] };
  }
  if (truthOf(where) || !isOfThem) return undefined;
  if (effect.kind === 'everywhere')
    return governed(`for each ${squaresInWords(conjunctsOf(where), context, false)},`, steps, context);
  if (effect.kind === 'somewhere') {
    const { noun, claims } = squaresMeeting(conjunctsOf(where), context);
    const { predicate, rest } = about(context.visited!, claims);
    const square = `${withArticle(noun)}${predicate ? ` that ${predicate}` : ''}${rest.length > 0 ? `, so long as ${allInWords(rest)}` : ''}`;
    const pick = `${effect.optional ? 'you may ' : ''}pick ${square}.`;
    return steps.length === 0
      ? { text: pick, items: [] }
      : governed(`${pick} ${leads.picked[effect.optional ? 'may' : 'some']}`, steps, context);
  }
  const lead =
    effect.kind === 'others'
      ? 'for each of the other'
      : `pick one of the other${context.definition.teams ? " teams'" : ''}`;
  return governed(`${lead} players ${playersRelative(said!)}:`, steps, context);
}

/** "Miss a turn: miss a turn" would say it twice. */
export function afterLabel(label: string, [first, next, ...later]: readonly Step[]): Step[] | undefined {
  if (!first || !isDeed(first) || gistOf(first.deed) !== gistOf(label)) return undefined;
  if (!next) return [];
  if (!isDeed(next) && next.isAuthors) return [next, ...later];
  return [
    isDeed(next)
      ? { ...next, deed: `then ${next.deed}` }
      : { ...next, text: `then${next.branch ? ',' : ''} ${next.text}` },
    ...later,
  ];
}

/** An author may write "three" for 3. */
function gistOf(text: string): string {
  return text.toLowerCase().replace(/\b\d+\b/g, (digits) => (digits === '1' ? 'a' : numeral(Number(digits))));
}
