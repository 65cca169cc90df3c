import type { Survey } from './survey.js';
import { circuitOf, sizeOf, visitsBySweeps } from './sweeps.js';
import type { Effort } from '../effort.js';
import { membersOf, movesFrom } from '../graph/components.js';
import { Kind, type Chain } from '../graph/graph.js';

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

/**
 * The expected visits to a component's positions, given what enters each, by eliminating one after another.
 * As Grassmann, Taksar and Heyman do, it never subtracts, so it stays accurate however seldom play leaves.
 */
function visitsByElimination(chain: Chain, members: Int32Array, entering: Float64Array): Float64Array {
  const { firstMove, targets, chances } = chain;
  const size = members.length;
  const indexes = new Map(Array.from(members, (position, index) => [position, index]));
  // A row for each member and one for what enters; a column for each member and one for leaving.
  const width = size + 1;
  const matrix = new Float64Array(width * width);
  members.forEach((position, row) => {
    for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++)
      matrix[row * width + (indexes.get(targets[move]!) ?? size)]! += chances[move]!;
  });
  matrix.set(entering, size * width);

  for (let gone = 0; gone < size; gone++) {
    let onward = 0;
    for (let column = gone + 1; column < width; column++) onward += matrix[gone * width + column]!;
    for (let row = gone + 1; row < width; row++) {
      const visits = (matrix[row * width + gone]! /= onward);
      if (visits === 0) continue;
      for (let column = gone + 1; column < width; column++)
        matrix[row * width + column]! += visits * matrix[gone * width + column]!;
    }
  }

  const visits = new Float64Array(width);
  visits[size] = 1;
  for (let column = size - 1; column >= 0; column--) {
    for (let row = column + 1; row < width; row++) visits[column]! += visits[row]! * matrix[row * width + column]!;
  }
  return visits.subarray(0, size);
}
