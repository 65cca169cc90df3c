import type { Effort } from '../effort.js';
import { componentsOf } from '../graph/components.js';
import type { Graph } from '../graph/graph.js';
import { breakTies } from './ties.js';
import { assuredValues, meanAfter } from './values.js';

/** What rounding alone can put between two values that are equal. */
const ROUNDING = 1e-14;

/** Perfect play for one or two: at each choice, which of the options on offer to take, counted from the first. */
export function perfectPicks(graph: Graph, effort: Effort): Int32Array {
  const { size, labels, firstOption } = graph;
  effort.begin('choices');
  const components = componentsOf(graph);
  const assured = assuredValues(graph, components, effort);

  const picks = new Int32Array(size);
  const best = new Uint8Array(firstOption[size]!);
  const behind = new Uint8Array(size);
  let tied = false;
  for (let position = 0; position < size; position++) {
    const [first, end] = [firstOption[position]!, firstOption[position + 1]!];
    if (end - first === 1) best[first] = 1;
    if (end - first <= 1) continue;
    const own = assured[labels[position]!]!;
    const other = assured[1 - labels[position]!]!;
    let surest = -Infinity;
    for (let option = first; option < end; option++) {
      const sure = meanAfter(graph, option, own);
      if (sure > surest) [surest, picks[position]] = [sure, option - first];
    }
    behind[position] = other[position]! > ROUNDING ? 1 : 0;
    // An option is among the best unless the bounds prove another one better.
    for (let option = first; option < end; option++) {
      const isPicked = option - first === picks[position];
      best[option] = isPicked || -meanAfter(graph, option, other) >= surest - ROUNDING ? 1 : 0;
      tied ||= best[option] === 1 && !isPicked;
    }
  }
  if (tied && effort.converged) {
    effort.begin('choices');
    breakTies(graph, components, { best, behind }, picks, effort);
  }
  return picks;
}
