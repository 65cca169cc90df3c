import { Kind, type Chain, type Graph } from '../graph/graph.js';

/** How often a position's option, counted from its first, is taken. */
export type Shares = (position: number, option: number) => number;

/** The game once every choice is decided. Positions keep their numbers. */
export function decided(graph: Graph, shareOf: Shares): Chain {
  if (!graph.hasChoices) return graph;
  const { size, kinds, firstOption, firstMoveOfOption } = graph;
  const firstMove = new Int32Array(size + 1);
  const targets = new Int32Array(graph.targets.length);
  const chances = new Float64Array(graph.targets.length);
  let moves = 0;
  for (let position = 0; position < size; position++) {
    for (let option = firstOption[position]!; option < firstOption[position + 1]!; option++) {
      const share = kinds[position] === Kind.choice ? shareOf(position, option - firstOption[position]!) : 1;
      for (let move = firstMoveOfOption[option]!; share > 0 && move < firstMoveOfOption[option + 1]!; move++) {
        targets[moves] = graph.targets[move]!;
        chances[moves++] = share * graph.chances[move]!;
      }
    }
    firstMove[position + 1] = moves;
  }
  return { size, kinds, firstMove, targets, chances };
}
