// The tree of a faultless YAML text, as JSON. Parsing is the slowest part of a start, so the build does it once for the bundled games.

import type { SourceText } from '../diagnostics/source-text.js';
import type { Budget } from '../tree/budget.js';
import type { Scalar, Tree } from '../tree/tree.js';

type Entry = readonly [key: string, start: number, end: number, value: Node];
type Node =
  | readonly [start: number, end: number, kind: 'map', entries: readonly Entry[]]
  | readonly [start: number, end: number, kind: 'list', items: readonly Node[]]
  | readonly [start: number, end: number, kind: 'scalar', value: Scalar, spelling?: string];

export interface KeptTree {
  /** It holds for no other. */
  readonly text: string;
  readonly root: Node;
}

export function keptTree(tree: Tree): KeptTree {
  return { text: tree.spot!.source.text, root: nodeOf(tree) };
}

function nodeOf(tree: Tree): Node {
  const { start, end } = tree.spot!;
  if (tree.kind === 'list') return [start, end, 'list', tree.items.map(nodeOf)];
  if (tree.kind === 'scalar')
    return tree.spelling === undefined
      ? [start, end, 'scalar', tree.value]
      : [start, end, 'scalar', tree.value, tree.spelling];
  const entryOf = ([key, value]: [string, Tree]): Entry => [
    key,
    value.keySpot!.start,
    value.keySpot!.end,
    nodeOf(value),
  ];
  return [start, end, 'map', [...tree.entries].map(entryOf)];
}

export function treeOfKept(node: Node, source: SourceText, budget: Budget, depth = 0): Tree {
  const spot = source.spot(node[0], node[1]);
  budget.spend(depth, node[3], spot);
  if (node[2] === 'scalar') return { kind: 'scalar', value: node[3], spot, spelling: node[4], cutAt: undefined };
  const within = (inner: Node): Tree => treeOfKept(inner, source, budget, depth + 1);
  if (node[2] === 'list') return { kind: 'list', spot, items: node[3].map(within) };
  const entries = node[3].map(([key, start, end, value]): [string, Tree] => {
    const keySpot = source.spot(start, end);
    budget.spend(depth, key, keySpot);
    return [key, Object.assign(within(value), { keySpot })];
  });
  return { kind: 'map', spot, entries: new Map(entries) };
}
