// What an option will cost, worked out only when its question is shown. The option's effects are read in order, against
// the game as it stands, and nothing is run. A cost counts only if it is sure: one that hangs on a roll, a card, a
// later choice or a hidden value is left out, so a price gives nothing away.

import type { Effects } from '../../file/model/effect.js';
import { mapOperands, partsOf, type Expression } from '../../file/model/expression.js';
import { literal } from '../../file/model/fold.js';
import { alike, readingOf, statOf, variableIn } from '../../file/model/patterns.js';
import type { Cost } from '../../file/model/event.js';
import { effectsReached, readsHidden } from '../../file/model/reasons.js';
import { withoutTerms } from '../../file/model/terms.js';
import { assignmentsIn } from '../../file/model/walk.js';
import type { Reader } from '../ir/instruction.js';
import { constant } from '../ir/value.js';
import { lowerExpression } from './expressions.js';
import type { EffectScope, Lowering } from './lowering.js';

/** Actions that run each other twice over could make one option a million effects long. */
const MOST_READ = 200;

export function priceOf(lowering: Lowering, effects: Effects, opening: EffectScope, read: Reader): Cost[] {
  const { definition } = lowering;
  const costs = new Map<string, Cost>();
  /** The values that the effects so far have written, by id; undefined for one that cannot be told. */
  const written = new Map<string, number | undefined>();
  let [hasRolled, hasMoved, left] = [false, false, MOST_READ];

  const idOf = (part: Expression): string => {
    const named = variableIn(part) ?? part;
    if (named.kind === 'bag') return `bag.${named.object}`;
    return ['stat', 'shared', 'squareStat'].includes(named.kind) && 'id' in named ? named.id : '';
  };
  const isUnsure = (part: Expression): boolean => {
    const variable = variableIn(part);
    if (variable?.kind === 'argument') return false;
    const isThrow = variable?.kind === 'die' || (variable?.kind === 'builtin' && variable.name === 'roll');
    const readsGame = variable !== undefined || 'squareKind' in part || 'square' in part;
    return 'steps' in part || written.has(idOf(part)) || (hasRolled && isThrow) || (hasMoved && readsGame);
  };
  const updated = (part: Expression): Expression => {
    const value = part.kind === 'variable' && !part.ofMover && !hasMoved ? written.get(idOf(part)) : undefined;
    if (value !== undefined) return literal(value);
    // Inside these a name is another player's, or another square's.
    return ['most', 'least', 'count', 'pieces', 'squares', 'term'].includes(part.kind)
      ? part
      : mapOperands(part, updated);
  };
  const valueOf = (expression: Expression, scope: EffectScope): number | undefined => {
    const now = updated(withoutTerms(expression));
    if (readsHidden(expression, definition) || partsOf(now).some(isUnsure)) return undefined;
    return read.number(lowerExpression(lowering, now, scope));
  };
  const charge = (by: Cost['by'], id: string, count = 0): void => {
    if (count <= 0 || (by !== 'spend' && definition.stats.get(id)!.hidden)) return;
    costs.set(`${by} ${id}`, { by, id, count: count + (costs.get(`${by} ${id}`)?.count ?? 0) });
  };
  const forget = (unread: Effects): void => {
    const reached = effectsReached(unread, definition);
    const isQuiet = ['set', 'add', 'say', 'if', 'run', 'roll', 'again', 'skip', 'release', 'keep'];
    hasRolled ||= reached.some(({ kind }) => kind === 'roll');
    hasMoved ||= reached.some(({ kind }) => !isQuiet.includes(kind));
    for (const { target } of assignmentsIn(reached)) {
      if ('id' in target) written.set(target.id, undefined);
      else hasMoved = true;
    }
  };

  const follow = (list: Effects, scope: EffectScope): void => {
    for (const effect of list) {
      if (--left < 0) return;
      if (effect.kind === 'pay') {
        const isToSelf = effect.to && valueOf(effect.to, scope) === read.number(scope.actor) + 1;
        const counts = effect.amounts.map(({ value }) => (isToSelf ? 0 : valueOf(value, scope)));
        effect.amounts.forEach(({ id }, index) => (charge('pay', id, counts[index]), written.set(id, undefined)));
      } else if (effect.kind === 'spend' || effect.kind === 'gain') {
        for (const { object, count } of effect.amounts) {
          if (effect.kind === 'spend') charge('spend', object, valueOf(count, scope));
          written.set(`bag.${object}`, undefined).set('score', undefined);
        }
      } else if (effect.kind === 'add' || effect.kind === 'set') {
        const changes = effect.assignments.map((change) => {
          const [was, amount] = [readingOf(change), change.value].map((each) => valueOf(each, scope));
          const base = effect.kind === 'add' ? was : 0;
          return { ...change, was, now: base === undefined || amount === undefined ? undefined : base + amount };
        });
        forget([effect]);
        for (const { was, now, ...change } of changes) {
          const { target, value, ofMover } = change;
          if (!('id' in target) || ofMover || now === undefined) continue;
          const { min, max } = statOf(target, definition) ?? definition.squareStats.get(target.id)!;
          written.set(target.id, Math.max(min, Math.min(max, now)));
          const isLowering = effect.kind === 'add' || partsOf(value).some((part) => alike(part, readingOf(change)));
          if (target.kind === 'stat' && isLowering && was !== undefined) charge('add', target.id, was - now);
        }
      } else if (effect.kind === 'if') {
        const holds = valueOf(effect.condition, scope);
        if (holds === undefined) forget([effect]);
        else follow(holds ? effect.then : effect.else, scope);
      } else if (effect.kind === 'run') {
        const given = effect.arguments.map(({ id, value }) => [id, valueOf(value, scope)] as const);
        const known = new Map(given.flatMap(([id, value]) => (value === undefined ? [] : [[id, constant(value)]])));
        if (known.size < given.length) forget([effect]);
        else follow(definition.actions.get(effect.action)!, { ...scope, arguments: known });
      } else forget([effect]);
    }
  };
  follow(effects, opening);
  return [...costs.values()];
}
