import type { Definition, Geometry } from '../model/definition.js';
import type { NodeId } from '../model/effect.js';
import { allEffects } from '../model/walk.js';

/** Where a program counts how often each thing comes up. */
export interface TallyShape {
  readonly length: number;
  /** A count a square, from square 0: landings on it; arrivals at the snake, or the ladder, that starts there. */
  readonly landings: number;
  readonly snakes: number;
  readonly ladders: number;
  /** Landings that took a shortcut, until `settleShortcuts` adds them to those above. */
  readonly shortcuts: number;
  /** One count each: the rolls, but for those that stand in `turn` itself, and the choices that were asked. */
  readonly rolls: number;
  readonly choices: number;
  /** A kind of square landed on, an object come upon, a card drawn, an option taken. */
  readonly nodes: ReadonlyMap<NodeId, number>;
  /** An object picked up. */
  readonly taken: ReadonlyMap<NodeId, number>;
}

export function tallyShapeOf(definition: Definition, geometry: Geometry): TallyShape {
  const squares = geometry.last + 1;
  let length = 4 * squares;
  const number = (things: readonly { node: NodeId }[]): Map<NodeId, number> =>
    new Map(things.map(({ node }) => [node, length++]));
  const nodes = number([
    ...definition.squares.values(),
    ...definition.objects.values(),
    ...[...definition.decks.values()].flatMap((deck) => deck.cards),
    ...allEffects(definition).flatMap((effect) => (effect.kind === 'choose' ? effect.options : [])),
  ]);
  const taken = number([...definition.objects.values()]);
  const [rolls, choices] = [length++, length++];
  return {
    length,
    rolls,
    choices,
    landings: 0,
    snakes: squares,
    ladders: 2 * squares,
    shortcuts: 3 * squares,
    nodes,
    taken,
  };
}
