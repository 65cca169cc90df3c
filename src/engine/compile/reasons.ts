// Finds out why something did not happen, so that a table can name the rule. All of it is `tell`s: they change no
// state, and a playout leaves them out. Most only make a note for the reader. Whether a condition that failed has cost
// the turn is known when the turn's effects are done, and `toldLostTurn` tells it then.

import type { Effect, EffectOf, NodeId } from '../../file/model/effect.js';
import type { Cost, GameEvent, Unmet } from '../../file/model/event.js';
import { partsOf, reading, type Expression } from '../../file/model/expression.js';
import { fold } from '../../file/model/fold.js';
import { conjunctsOf, variableIn } from '../../file/model/patterns.js';
import { bansIn, effectsReached, makesMove, needsOf, readsHidden } from '../../file/model/reasons.js';
import { withoutTerms } from '../../file/model/terms.js';
import { allEffects, expressionsIn } from '../../file/model/walk.js';
import { tell } from '../ir/code.js';
import type { Code, Reader, Value } from '../ir/instruction.js';
import { lowerExpression, lowerTemplate } from './expressions.js';
import { keptOf } from './kept.js';
import type { EffectScope, Lowering } from './lowering.js';
import { priceOf } from './prices.js';
import { seatNumber } from './seats.js';

type Refused = GameEvent & { readonly type: 'refused' };

const MOST_UNMET = 3;

const isConditional = ({ kind }: Effect): boolean => ['if', 'repeat', 'choose', 'somewhere', 'opponent'].includes(kind);
const asksCan = (test: Expression): boolean => partsOf(test).some((part) => 'steps' in part);

/**
 * Which of these does not hold; undefined if all do. A `can` cannot be asked again, and is taken to hold. Among those
 * that read hidden values it does not say which.
 */
function partUnmet(
  lowering: Lowering,
  needs: readonly Expression[],
  scope: EffectScope,
  read: Reader,
): Pick<Unmet, 'part'> | undefined {
  const hidden = needs.filter((need) => readsHidden(need, lowering.definition));
  const failed = needs.filter((need) => !asksCan(need) && !read.number(lowerExpression(lowering, need, scope)));
  const told = failed.find((need) => !hidden.includes(need)) ?? (hidden.length === 1 ? failed[0] : undefined);
  return told ? { part: needs.indexOf(told) } : failed.length > 0 ? {} : undefined;
}

/** Whether to name this node would give something away: a question's id, or how a test of a hidden value came out. */
function isSecret(lowering: Lowering, node: NodeId): boolean {
  const { definition } = lowering;
  const [section, deck = '', key] = node.split('.');
  if (section === 'decks' && key === 'cards' && definition.decks.get(deck)!.cards.some(({ answer }) => answer))
    return true;
  const secret = lowering.once('secret tests', () =>
    allEffects(definition).flatMap((effect) => {
      if (effect.kind !== 'if' || !readsHidden(effect.condition, definition)) return [];
      const inner = effectsReached([...effect.then, ...effect.else], definition).filter(isConditional);
      return inner.length > 0 ? [effect, ...inner].map((each) => each.node) : [];
    }),
  );
  return secret.includes(node);
}

/** Where `rule` holds in this scope: which of its sides does. Of those that read hidden values it does not say which. */
export function noteBan(lowering: Lowering, rule: 'barrier' | 'refuse', scope: EffectScope): Code {
  const { definition } = lowering;
  const bans = bansIn(definition.rules[rule]);
  if (bans.length < 2) return [];
  const hidden = bans.flatMap((ban, place) => (readsHidden(ban, definition) ? place : []));
  let tests: Value[] | undefined;
  const note = (read: Reader): undefined => {
    tests ??= bans.map((ban) => lowerExpression(lowering, ban, scope));
    const found = tests.findIndex((test, place) => !hidden.includes(place) && read.number(test));
    for (const place of found < 0 ? hidden : [found]) read.notes.bans[rule].add(place);
  };
  return [{ ...tell(note), isReason: true }];
}

/** Before the ways of a move are sought. */
export function forgetBans({ definition: { rules } }: Lowering): Code {
  const forget = ({ notes: { bans } }: Reader): undefined => void [bans.barrier.clear(), bans.refuse.clear()];
  return [rules.barrier, rules.refuse].some((rule) => bansIn(rule).length > 1) ? [tell(forget)] : [];
}

export function bansNoted({ notes }: Reader): Pick<Refused, 'bans'> {
  const noted = Object.entries(notes.bans).filter(([, places]) => places.size > 0);
  return noted.length > 0 ? { bans: Object.fromEntries(noted.map(([rule, places]) => [rule, [...places]])) } : {};
}

function keptAmounts(lowering: Lowering, read: Reader): number[] {
  return lowering.features.keeps ? keptOf(lowering).amounts(read) : [];
}

/** After the test of an `if` or a `while`. `refusal` is what the last `can` ran into. */
export function noteGuard(
  lowering: Lowering,
  effect: EffectOf<'if' | 'repeat'>,
  test: Value,
  scope: EffectScope,
  refusal: (read: Reader) => Refused | undefined,
): Code {
  if (scope.place === 'landing' && effect.kind === 'if') return noteTooPoor(lowering, effect, scope);
  const needs = scope.place === 'turn' && test.low !== test.high ? needsOf(effect, lowering.definition) : [];
  if (needs.length === 0 || isSecret(lowering, effect.node)) return [];
  const movesIf = effect.kind === 'repeat' || makesMove(effect.then, lowering.definition) ? 1 : 0;
  const note = (read: Reader): undefined => {
    if (read.number(test) === movesIf) return;
    const part = partUnmet(lowering, needs, scope, read);
    if (part) return void read.notes.unmet.push({ node: effect.node, ...part });
    const [refused, kept] = [refusal(read), keptAmounts(lowering, read)];
    // With no amount tried, every piece is home.
    if (refused?.steps) read.notes.refused = { ...refused, ...(kept.length > 0 && { kept }) };
  };
  return [{ ...tell(note), isReason: true }];
}

/** An `if` in a landing that keeps a player from something to pay for, as they have too little of what it takes. */
function noteTooPoor(lowering: Lowering, effect: EffectOf<'if'>, scope: EffectScope): Code {
  const { definition } = lowering;
  const paid = effectsReached(effect.then, definition).flatMap((each) => (each.kind === 'pay' ? each.amounts : []));
  const needs = conjunctsOf(fold(effect.condition));
  const isPurse = (need: Expression): boolean => {
    const test = fold(withoutTerms(need));
    const purse = test.kind === 'compare' && test.operator.startsWith('>') ? variableIn(test.left) : undefined;
    return purse?.kind === 'stat' && paid.some(({ id }) => id === purse.id);
  };
  if (effect.else.length > 0 || !needs.some(isPurse) || readsHidden(effect.condition, definition)) return [];
  return unmet(lowering, effect.node, scope, (read) => {
    const failed = needs.filter((need) => !read.number(lowerExpression(lowering, need, scope)));
    return failed.length > 0 && failed.every(isPurse)
      ? { node: effect.node, part: needs.indexOf(failed[0]!) }
      : undefined;
  });
}

/** In a landing it is told at once. In the turn it may be an everyday thing, and matters only if nothing moves. */
function unmet(lowering: Lowering, node: NodeId, scope: EffectScope, find: (read: Reader) => Unmet | undefined): Code {
  if (isSecret(lowering, node)) return [];
  return [
    tell((read) => {
      const found = find(read);
      if (!found) return undefined;
      if (scope.place === 'turn') return void read.notes.unmet.push(found);
      return { type: 'unmet', seat: seatNumber(read, scope.actor), node: found.node, conditions: [found] };
    }),
  ];
}

/** Before a square or a player is picked. One that is `optional` is seldom missed. */
export function noteNoCandidate(
  lowering: Lowering,
  effect: EffectOf<'somewhere' | 'others' | 'opponent' | 'everyone'>,
  candidates: Value,
  scope: EffectScope,
): Code {
  if (!effect.where || ('optional' in effect && effect.optional && scope.place === 'turn')) return [];
  return unmet(lowering, effect.node, scope, (read) =>
    read.number(candidates) === 0 ? { node: effect.node } : undefined,
  );
}

/** Before a choice: the first option that is closed, where that leaves the player nothing to do. */
export function noteClosedOption(
  lowering: Lowering,
  { node, options }: Pick<EffectOf<'choose'>, 'node' | 'options'>,
  open: readonly Value[],
  scope: EffectScope,
): Code {
  const { definition } = lowering;
  if (options.some((option, index) => open[index]!.low === 1 && option.do.length > 0)) return [];
  return unmet(lowering, node, scope, (read) => {
    const offered = options.filter((_, index) => read.number(open[index]!));
    const option = options.find((each, index) => each.do.length > 0 && open[index]!.high > 0);
    if (!option || offered.length > 1 || offered[0]?.do.length) return undefined;
    if (expressionsIn(option.label).some((part) => readsHidden(part, definition))) return undefined;
    const held = ({ by, id }: Cost): number => {
      const purse = reading(by === 'spend' ? { kind: 'bag', object: id } : { kind: 'stat', id });
      return read.number(lowerExpression(lowering, purse, scope));
    };
    const price = priceOf(lowering, option.do, scope, read);
    return {
      node: option.node,
      ...partUnmet(lowering, conjunctsOf(fold(option.when!)), scope, read),
      label: lowerTemplate(lowering, option.label, scope)(read),
      ...(price.some((cost) => cost.count > held(cost)) && { price }),
    };
  });
}

/** The turn's effects, and then why they made no move, or left kept throws unused. */
export function toldLostTurn(lowering: Lowering, play: Code): Code {
  if (!allEffects(lowering.definition).some(isConditional)) return play;
  const begin = tell(({ latest, notes }) => {
    [latest.move, notes.unmet, notes.refused] = ['', [], undefined];
    return undefined;
  });
  const end = tell((read) => {
    const { refused, unmet: all } = read.notes;
    const hasMoved = read.latest.move !== '';
    if (refused && (!hasMoved || refused.kept?.join() === keptAmounts(lowering, read).join())) return refused;
    if (hasMoved || all.length === 0) return undefined;
    const conditions = [...new Map(all.map((each) => [each.node, each])).values()].slice(-MOST_UNMET);
    return { type: 'unmet', seat: seatNumber(read, lowering.memory.seat), node: conditions[0]!.node, conditions };
  });
  return [begin, ...play, end];
}
