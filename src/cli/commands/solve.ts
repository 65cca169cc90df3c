import type { SolveProgress } from '../../solve/effort.js';
import { SOLVED_BOTS } from '../../solve/figures.js';
import { solve } from '../../solve/solve.js';
import { analyse } from '../analysis/analyse.js';
import type { RunCommand } from '../flags.js';

const STAGES = {
  choices: 'finding perfect play',
  odds: 'working out the odds',
  lengths: 'working out the lengths',
  usage: 'counting the visits',
};

/** What follows the count of positions in a line of progress. */
function solvingUnit({ stage, share }: SolveProgress): string {
  return stage === 'positions' ? 'positions so far' : `positions; ${STAGES[stage]}: ${Math.floor(share * 100)}%`;
}

export const run: RunCommand = ([game], flags) =>
  analyse(game!, flags, {
    bots: SOLVED_BOTS,
    simulates: false,
    run: (definition, setup, watch) =>
      solve(definition, {
        ...setup,
        maxStates: flags.maxStates,
        pace: flags.pace,
        rotate: flags.rotate,
        suspense: flags.suspense,
        onProgress: (progress) => watch.onProgress(progress.states, undefined, solvingUnit(progress)),
      }),
  });
