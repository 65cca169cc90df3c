// `roll` is the number rolled, until `move: kept` puts the number that it uses there. This follows which of the two it
// holds from one effect to the next, so that the rules can call it by its right name.

import type { Card, Definition } from '../../../file/model/definition.js';
import type { Effects } from '../../../file/model/effect.js';
import { featuresOf } from '../../../file/model/features.js';
import { allEffects, branchesOf, cardsOffered } from '../../../file/model/walk.js';
import type { RollSource } from './context.js';

const either = (sources: readonly RollSource[]): RollSource => (new Set(sources).size === 1 ? sources[0]! : 'either');

/** By action, as one may be reached in very many ways. */
const followed = new WeakMap<Effects, Map<RollSource, RollSource>>();

const withoutDice = new WeakMap<Definition, boolean>();

/** Beside dice, a card with a value counts as one more roll. */
export function rollOfCard(definition: Definition): RollSource {
  if (!withoutDice.has(definition)) {
    const { dice, cardValues } = featuresOf(definition);
    withoutDice.set(definition, dice.length === 0 && cardValues.length > 0);
  }
  return withoutDice.get(definition) ? 'card' : 'rolled';
}

export function rollAfter(effects: Effects, before: RollSource, definition: Definition): RollSource {
  return effects.reduce((source, effect): RollSource => {
    if (effect.kind === 'roll') return 'rolled';
    if (effect.kind === 'moveKept') return 'used';
    const after = (list: Effects, from = source): RollSource => {
      const known = followed.get(list) ?? new Map<RollSource, RollSource>();
      followed.set(list, known);
      if (!known.has(from)) known.set(from, rollAfter(list, from, definition));
      return known.get(from)!;
    };
    const afterCard = (card: Card): RollSource =>
      after(card.do, card.value === undefined ? source : rollOfCard(definition));
    if (effect.kind === 'run') return after(definition.actions.get(effect.action)!);
    if (effect.kind === 'draw') return either(definition.decks.get(effect.deck)!.cards.map(afterCard));
    if (effect.kind === 'play') return either([...cardsOffered(effect, definition).map(afterCard), after(effect.else)]);
    return either([...branchesOf(effect).map((branch) => after(branch)), ...(effect.kind === 'if' ? [] : [source])]);
  }, before);
}

/** Anywhere that the turn may lead to: in a card, in a named rule, after the turn. */
export function rollAnywhere(definition: Definition): RollSource {
  return allEffects(definition).some(({ kind }) => kind === 'moveKept') ? 'either' : rollOfCard(definition);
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
  if (rollAnywhere(definition) !== 'either') return rollOfCard(definition);
  const cards = [...definition.decks.values()].flatMap((deck) => deck.cards.map((card) => card.do));
  [definition.turn, ...cards, ...definition.actions.values()].forEach(visit);
  return either(sources);
}
