import { tooManyKeptError } from '../../engine/compile/kept.js';
import type { Program } from '../../engine/ir/program.js';
import type { Placement } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import { allEffects } from '../../file/model/walk.js';

/** How often each thing comes up in a game, on average, for all players together. */
export interface Usage {
  /** Landings on each square; the index is its number. */
  squares: number[];
  /** Arrivals at the head of a snake and the foot of a ladder, by that square. */
  snakes: Record<string, number>;
  ladders: Record<string, number>;
  /** Landings on each kind of square. */
  kinds: Record<string, number>;
  objects: Record<string, { found: number; taken: number }>;
  /** Draws of each card, by deck. */
  cards: Record<string, Record<string, number>>;
  /** Times each option is taken, by its path in the file. */
  options: Record<NodeId, number>;
}

/** What is rarer than this in a game changes no figure that is reported. */
const NEGLIGIBLE = 1e-12;

/**
 * Reads a tally of this many games, and refuses one in which throws were lost.
 * Every snake and ladder of `placement` is listed, used or not.
 */
export function usageOf(program: Program, placement: Placement, tally: Float64Array, games: number): Usage {
  const { definition, geometry, tally: shape } = program;
  const mean = (index: number): number => (games > 0 ? tally[index]! / games : 0);
  if (mean(shape.overflows) > NEGLIGIBLE) throw tooManyKeptError();
  const ofNode = ({ node }: { node: NodeId }): number => mean(shape.nodes.get(node)!);
  const squares = definition.board ? Array.from({ length: geometry.last + 1 }, (_, square) => square) : [];
  const jumps = (base: number, placed: ReadonlyMap<number, number>): Record<string, number> =>
    Object.fromEntries(
      squares
        .filter((square) => placed.has(square) || mean(base + square) > 0)
        .map((square) => [square, mean(base + square)]),
    );
  const options = allEffects(definition).flatMap((effect) => (effect.kind === 'choose' ? effect.options : []));
  return {
    squares: squares.map((square) => mean(shape.landings + square)),
    snakes: jumps(shape.snakes, placement.snakes),
    ladders: jumps(shape.ladders, placement.ladders),
    kinds: byId(definition.squares.values(), ofNode),
    objects: byId(definition.objects.values(), (object) => ({
      found: ofNode(object),
      taken: mean(shape.taken.get(object.node)!),
    })),
    cards: byId(definition.decks.values(), (deck) => byId(deck.cards, ofNode)),
    options: Object.fromEntries(options.map((option) => [option.node, ofNode(option)])),
  };
}

function byId<Thing extends { id: string }, T>(
  things: Iterable<Thing>,
  figure: (thing: Thing) => T,
): Record<string, T> {
  return Object.fromEntries([...things].map((thing) => [thing.id, figure(thing)]));
}
