import type { Definition } from '../model/definition.js';
import type { Effect, Effects, NodeId } from '../model/effect.js';
import type { Template } from '../model/expression.js';

/** Effects that are entered as one, with the text that is told first. */
export interface Body {
  readonly node: NodeId;
  readonly text?: Template | undefined;
  readonly do: Effects;
}

/** The action or deck that an effect calls, by its path. */
export function calleeOf(effect: Effect): NodeId | undefined {
  if (effect.kind === 'run') return `actions.${effect.action}`;
  return effect.kind === 'draw' ? `decks.${effect.deck}` : undefined;
}

/** Every action, and every deck with a body for each card. */
export function calleesOf({ actions, decks }: Definition): Map<NodeId, readonly Body[]> {
  return new Map<NodeId, readonly Body[]>([
    ...[...actions].map(([id, effects]) => [`actions.${id}`, [{ node: `actions.${id}`, do: effects }]] as const),
    ...[...decks.values()].map((deck) => [deck.node, deck.cards] as const),
  ]);
}

/** All that a move can set off. */
export function landingBodies({ squares, objects, on }: Definition): Body[] {
  const hooks = (['snake', 'ladder', 'land', 'lap'] as const).map((hook) => ({
    node: `on.${hook}`,
    do: on[hook] ?? [],
  }));
  return [...squares.values(), ...objects.values(), ...hooks];
}
