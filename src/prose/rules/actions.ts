import type { Definition } from '../../model/definition.js';
import type { Effects } from '../../model/effect.js';
import { allEffects, effectsWithin } from '../../model/walk.js';

/** The most effects that are spelt out at each of several uses, and at a single one. */
const LONGEST_REPEATED = 6;
const LONGEST_SINGLE = 30;

/** The actions too long to tell wherever they are run. Naming them keeps the leaflet in proportion to the file. */
export function namedActionsOf(definition: Definition): Set<string> {
  const uses = new Map<string, number>();
  for (const effect of allEffects(definition)) {
    if (effect.kind === 'run') uses.set(effect.action, (uses.get(effect.action) ?? 0) + 1);
  }
  const named = new Set<string>();
  const lengths = new Map<string, number>();
  const lengthOf = (effects: Effects): number =>
    effectsWithin(effects).reduce((sum, effect) => sum + (effect.kind === 'run' ? told(effect.action) : 1), 0);
  const told = (action: string): number => {
    if (!lengths.has(action)) {
      const length = Math.max(1, lengthOf(definition.actions.get(action)!));
      if (length > (uses.get(action) === 1 ? LONGEST_SINGLE : LONGEST_REPEATED)) named.add(action);
      lengths.set(action, named.has(action) ? 1 : length);
    }
    return lengths.get(action)!;
  };
  for (const action of uses.keys()) told(action);
  return named;
}

/** These effects, with each action that has no name of its own in the place of its `run`. */
export function spelledOut(effects: Effects, definition: Definition, named: ReadonlySet<string>): Effects {
  return effects.flatMap((effect) =>
    effect.kind === 'run' && !named.has(effect.action)
      ? spelledOut(definition.actions.get(effect.action)!, definition, named)
      : effect,
  );
}
