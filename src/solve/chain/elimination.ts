import type { Chain } from '../graph/graph.js';

/**
 * The expected visits to a component's positions, given what enters each, by eliminating one after another.
 * As Grassmann, Taksar and Heyman do, it never subtracts, so it stays accurate however seldom play leaves.
 */
export function visitsByElimination(chain: Chain, members: Int32Array, entering: Float64Array): Float64Array {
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
