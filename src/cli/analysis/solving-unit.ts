import type { SolveProgress } from '../../solve/effort.js';

const STAGES = {
  choices: 'finding perfect play',
  odds: 'working out the odds',
  lengths: 'working out the lengths',
  usage: 'counting the visits',
};

/** What follows the count of positions in a line of progress. */
export function solvingUnit({ stage, share }: SolveProgress): string {
  return stage === 'positions' ? 'positions so far' : `positions; ${STAGES[stage]}: ${Math.floor(share * 100)}%`;
}
