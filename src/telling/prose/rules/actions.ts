// An action is a name in the file that players never see, so the rules tell its effects wherever it is run. That fails
// for one that is long and often run, or whose arguments would mean something else inside it. Those keep their name.
// One that has a `text` is told by that, wherever it is run.

import type { Definition } from '../../../file/model/definition.js';
import type { EffectOf, Effects } from '../../../file/model/effect.js';
import { partsOf, type Expression, type Template } from '../../../file/model/expression.js';
import { fold } from '../../../file/model/fold.js';
import { wordedEffects } from '../../../file/model/formulas.js';
import { effectsWithin, readBy } from '../../../file/model/walk.js';

/** The most effects that are spelt out at each of several uses, and at a single one. */
const LONGEST_REPEATED = 6;
const LONGEST_SINGLE = 30;

/** The actions too long to tell wherever they are run. Naming them keeps the leaflet in proportion to the file. */
export function namedActionsOf(definition: Definition): Set<string> {
  const uses = new Map<string, number>();
  const named = new Set(definition.actionTexts.keys());
  for (const effect of wordedEffects(definition)) {
    if (effect.kind !== 'run') continue;
    uses.set(effect.action, (uses.get(effect.action) ?? 0) + 1);
    if (!mayFillIn(effect, definition)) named.add(effect.action);
  }
  const lengths = new Map<string, number>();
  const lengthOf = (effects: Effects): number =>
    effectsWithin(effects).reduce((sum, effect) => sum + (effect.kind === 'run' ? told(effect.action) : 1), 0);
  const told = (action: string): number => {
    if (definition.actionTexts.has(action)) return 1;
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

/** Whether its arguments mean the same where the action reads them as where it is run. */
function mayFillIn(call: EffectOf<'run'>, { actions }: Definition): boolean {
  if (call.arguments.every(({ value }) => fold(value).kind === 'literal')) return true;
  const [only, another] = actions.get(call.action)!;
  if (!only || another || !['pay', 'add', 'set', 'say', 'skip'].includes(only.kind)) return false;
  const visits = ['most', 'least', 'count', 'pieces', 'squares'];
  return !readBy(only)
    .flatMap(partsOf)
    .some(({ kind }) => visits.includes(kind));
}

/** An action's effects, or its text, with what it is given in the place of each argument. */
export function filledIn<Written extends Effects | Template>(written: Written, call: EffectOf<'run'>): Written {
  const fill = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(fill);
    if (part === null || typeof part !== 'object') return part;
    const { variable } = part as Partial<Expression & { kind: 'variable' }>;
    if (variable?.kind === 'argument') return call.arguments.find(({ id }) => id === variable.id)!.value;
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, fill(value)]));
  };
  return call.arguments.length === 0 ? written : (fill(written) as Written);
}

/** The actions and decks that these effects lead to, as `run:ID` and `draw:ID`. */
export function reachedFrom(effects: Effects, { actions, decks }: Definition): Set<string> {
  const reached = new Set<string>();
  const visit = (list: Effects): void => {
    for (const effect of effectsWithin(list)) {
      const isFromDeck = effect.kind === 'draw' || effect.kind === 'play';
      const key = effect.kind === 'run' ? `run:${effect.action}` : isFromDeck ? `draw:${effect.deck}` : '';
      if (key === '' || reached.has(key)) continue;
      reached.add(key);
      const deck = isFromDeck ? decks.get(effect.deck) : undefined;
      if (effect.kind === 'run') visit(actions.get(effect.action)!);
      if (deck) visit([...deck.cards.flatMap((card) => card.do), ...deck.right, ...deck.wrong]);
    }
  };
  visit(effects);
  return reached;
}

/** These effects, with each action that has no name of its own in the place of its `run`. */
export function spelledOut(effects: Effects, definition: Definition, named: ReadonlySet<string>): Effects {
  return effects.flatMap((effect) =>
    effect.kind === 'run' && !named.has(effect.action)
      ? spelledOut(filledIn(definition.actions.get(effect.action)!, effect), definition, named)
      : effect,
  );
}
