import type { Effort } from '../effort.js';
import { membersOf, movesFrom } from '../graph/components.js';
import { Kind } from '../graph/graph.js';
import { visitsByElimination } from './elimination.js';
import type { Survey } from './survey.js';
import { circuitOf, sizeOf, visitsBySweeps } from './sweeps.js';

/** The share of all chance that may be unaccounted for in figures that are called exact. */
const TOLERANCE = 1e-10;
/** Elimination needs the square of this in memory, and the cube in time. */
const MOST_TO_ELIMINATE = 2000;

/**
 * Follows chance from where it enters until it is at an end, or where none can be reached.
 * Gives for those positions how much comes to rest there, and for all others the expected visits.
 */
export function flow(survey: Survey, entering: Float64Array, effort: Effort): Float64Array {
  const { chain, components, canEnd } = survey;
  const { kinds, firstMove, targets, chances } = chain;
  const { order, bounds, of } = components;
  const amounts = entering.slice();
  const indexes = new Int32Array(chain.size).fill(-1);
  let error = 0;

  function settleAlone(position: number): void {
    let onward = 0;
    for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++)
      if (targets[move] !== position) onward += chances[move]!;
    amounts[position]! /= onward;
  }

  function settleTogether(component: number): void {
    const members = membersOf(components, component).toReversed();
    const entered = Float64Array.from(members, (position) => amounts[position]!);
    const total = sizeOf(entered);
    if (total === 0) return;
    const moves = movesFrom(chain, members);
    const isSmall = members.length <= MOST_TO_ELIMINATE;
    const shareOfStage = (share: number): number =>
      1 - (bounds[component + 1]! - share * members.length) / order.length;
    // Sweeps are mostly far quicker. They get as long as elimination would take.
    const mostSweeps = isSmall ? members.length ** 3 / (16 * moves) : Infinity;
    const swept = visitsBySweeps(circuitOf(chain, members, moves, indexes), entered, mostSweeps, effort, shareOfStage);
    const eliminates = isSmall && swept.error > TOLERANCE / 1000 && !effort.exhausted;
    const visits = eliminates ? visitsByElimination(chain, members, entered) : swept.visits;
    if (!eliminates) error += swept.error * total;
    members.forEach((position, index) => (amounts[position] = Math.max(0, visits[index]!)));
  }

  for (let component = components.count - 1; component >= 0; component--) {
    const [first, end] = [bounds[component]!, bounds[component + 1]!];
    if (canEnd[order[first]!] === 0 || kinds[order[first]!] === Kind.end) continue;
    if (end - first === 1) settleAlone(order[first]!);
    else settleTogether(component);
    for (let index = first; index < end; index++) {
      const position = order[index]!;
      for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++)
        if (of[targets[move]!] !== component) amounts[targets[move]!]! += amounts[position]! * chances[move]!;
    }
  }
  if (!(error <= TOLERANCE * sizeOf(entering))) effort.converged = false;
  return amounts;
}
