// A turn, or the rest of one, as a tree of its questions.

/** `next`: another turn begins. `end`: the game is over. */
export const Node = { next: 0, end: 1, chance: 2, choice: 3 } as const;

/**
 * Each node is followed by those under it. A node is its kind, a detail, and at `next` the key. The detail of
 * a question is the node after all those under it; of an `end`, 1, 0 or -1 for the mover's side; of a `next`, twice
 * the number of seats by which the turn has passed, plus 1 if to the other side.
 */
export class Tree {
  /** `chances` are those of each node, given the one above; of an option, for a seat that chooses at random. */
  constructor(
    readonly stride: number,
    readonly nodes: Int32Array,
    readonly chances: Float64Array,
  ) {}

  /** The node after this one and all those under it. */
  after(node: number): number {
    const at = node * this.stride;
    return this.nodes[at]! >= Node.chance ? this.nodes[at + 1]! : node + 1;
  }

  /** The answers to a question. */
  under(node: number): number[] {
    const answers = [];
    for (let next = node + 1; next < this.after(node); next = this.after(next)) answers.push(next);
    return answers;
  }
}

/** Gives the number of the position whose key lies here. */
interface Numbering {
  readonly find: (from: Int32Array, at: number) => number;
}

/** What a node of a turn is worth to the mover's side, given the values of all positions. */
export function worthOf(tree: Tree, node: number, positionIndex: Numbering, values: Float64Array): number {
  const { nodes } = tree;
  const at = node * tree.stride;
  const detail = nodes[at + 1]!;
  if (nodes[at] === Node.next) return values[positionIndex.find(nodes, at + 2)]! * (1 - 2 * (detail & 1));
  if (nodes[at] === Node.end) return detail;
  let worth = nodes[at] === Node.choice ? -1 : 0;
  for (let next = node + 1; next < detail; next = tree.after(next)) {
    const each = worthOf(tree, next, positionIndex, values);
    worth = nodes[at] === Node.choice ? Math.max(worth, each) : worth + tree.chances[next]! * each;
  }
  return worth;
}
