import type { Chain } from './graph.js';

/** The strongly connected components: the largest sets of positions that can all lead to each other. */
export interface Components {
  readonly count: number;
  /** Positions by component. Moves lead only to the same or an earlier one, and within one mostly backwards. */
  readonly order: Int32Array;
  /** Where in `order` each component begins, and the last ends. */
  readonly bounds: Int32Array;
  /** Each position's component; -1 if it was left out. */
  readonly of: Int32Array;
}

export function membersOf({ order, bounds }: Components, component: number): Int32Array {
  return order.subarray(bounds[component], bounds[component + 1]);
}

/** Tarjan's method, without recursion: of all that the start leads to, or else of the positions that `among` marks. */
export function componentsOf(
  { size, firstMove, targets }: Pick<Chain, 'size' | 'firstMove' | 'targets'>,
  among?: Uint8Array,
): Components {
  const order = new Int32Array(size);
  const bounds = new Int32Array(size + 1);
  const of = new Int32Array(size).fill(-1);
  /** When each position was met, from 1; lowered to that of the earliest open one that it leads to. */
  const earliest = new Int32Array(size);
  const path = new Int32Array(size);
  const metAt = new Int32Array(size);
  const nextMove = new Int32Array(size);
  /** Positions that the search has left, whose component is not yet complete. */
  const open = new Int32Array(size);
  let [count, clock, placed, opened, depth] = [0, 0, 0, 0, -1];

  const enter = (position: number): void => {
    path[++depth] = position;
    earliest[position] = metAt[depth] = ++clock;
    nextMove[depth] = firstMove[position]!;
  };
  const leave = (position: number): void => {
    const met = metAt[depth--]!;
    open[opened++] = position;
    if (earliest[position]! < met) return;
    let first = opened;
    while (first > 0 && earliest[open[first - 1]!]! >= met) first--;
    for (let index = first; index < opened; index++) of[(order[placed++] = open[index]!)] = count;
    opened = first;
    bounds[++count] = placed;
  };

  for (let root = 0; root < (among ? size : 1); root++) {
    if (earliest[root] === 0 && among?.[root] !== 0) enter(root);
    while (depth >= 0) {
      const position = path[depth]!;
      const end = firstMove[position + 1]!;
      let move = nextMove[depth]!;
      for (; move < end; move++) {
        const target = targets[move]!;
        if (of[target]! >= 0 || among?.[target] === 0) continue;
        if (earliest[target] === 0) break;
        earliest[position] = Math.min(earliest[position]!, earliest[target]!);
      }
      // The move is looked at again on the way back, to learn what its target leads to.
      nextMove[depth] = move;
      if (move < end) enter(targets[move]!);
      else leave(position);
    }
  }
  return { count, order: order.subarray(0, placed), bounds: bounds.subarray(0, count + 1), of };
}

/** Whether any move from a component's positions leads to one that passes this test. */
export function leadsTo(
  { firstMove, targets }: Chain,
  { order, bounds }: Components,
  component: number,
  test: (target: number) => boolean,
): boolean {
  for (let index = bounds[component]!; index < bounds[component + 1]!; index++) {
    const position = order[index]!;
    for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++)
      if (test(targets[move]!)) return true;
  }
  return false;
}

/** Whether play can come back to a position of this component. */
export function isCycle(chain: Chain, components: Components, component: number): boolean {
  return leadsTo(chain, components, component, (target) => components.of[target] === component);
}

/** A position from which no move ever leads out of the positions that these components were made of. */
export function closedIn(chain: Chain, components: Components): number | undefined {
  for (let component = 0; component < components.count; component++) {
    if (!leadsTo(chain, components, component, (target) => components.of[target] !== component))
      return components.order[components.bounds[component]!];
  }
  return undefined;
}

export function movesFrom({ firstMove }: Chain, positions: Int32Array): number {
  let moves = 0;
  for (let index = 0; index < positions.length; index++)
    moves += firstMove[positions[index]! + 1]! - firstMove[positions[index]!]!;
  return moves;
}
