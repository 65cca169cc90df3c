// `roll` is the number rolled, until `move: kept` puts the number that it uses there. This follows which of the two it
// holds from one effect to the next, so that the rules can call it by its right name.

import type { Definition } from '../../../file/model/definition.js';
import type { Effects } from '../../../file/model/effect.js';
import { allEffects, branchesOf } from '../../../file/model/walk.js';
import type { RollSource } from './context.js';

const either = (sources: readonly RollSource[]): RollSource => (new Set(sources).size === 1 ? sources[0]! : 'either');

/** By action, as one may be reached in very many ways. */
const followed = new WeakMap<Effects, Map<RollSource, RollSource>>();

export function rollAfter(effects: Effects, before: RollSource, definition: Definition): RollSource {
  return effects.reduce((source, effect): RollSource => {
    if (effect.kind === 'roll') return 'rolled';
    if (effect.kind === 'moveKept') return 'used';
    const after = (list: Effects): RollSource => {
      const known = followed.get(list) ?? new Map<RollSource, RollSource>();
      followed.set(list, known);
      if (!known.has(source)) known.set(source, rollAfter(list, source, definition));
      return known.get(source)!;
    };
    if (effect.kind === 'run') return after(definition.actions.get(effect.action)!);
    if (effect.kind === 'draw') return either(definition.decks.get(effect.deck)!.cards.map((card) => after(card.do)));
    return either([...branchesOf(effect).map(after), ...(effect.kind === 'if' ? [] : [source])]);
  }, before);
}

/** Anywhere that the turn may lead to: in a card, in a named rule, after the turn. */
export function rollAnywhere(definition: Definition): RollSource {
  return allEffects(definition).some(({ kind }) => kind === 'moveKept') ? 'either' : 'rolled';
}

/** While a move of the turn's own is weighed, and when it lands. */
export function rollOfMove(definition: Definition): RollSource {
  const sources: RollSource[] = [];
  const visit = (effects: Effects): void => {
    for (const effect of effects) {
      if (effect.kind === 'moveKept') sources.push('used');
      if (effect.kind === 'move') sources.push('either');
      branchesOf(effect).forEach(visit);
    }
  };
  if (rollAnywhere(definition) === 'rolled') return 'rolled';
  [definition.turn, ...definition.actions.values()].forEach(visit);
  return either(sources);
}
