import { SOLVED_BOTS } from '../../solve/figures.js';
import { solve } from '../../solve/solve.js';
import { analyse } from '../analysis/analyse.js';
import { solvingUnit } from '../analysis/solving-unit.js';
import type { RunCommand } from '../flags.js';

export const run: RunCommand = ([game], flags) =>
  analyse(game!, flags, {
    bots: SOLVED_BOTS,
    rollsDice: false,
    interruptible: false,
    unit: 'positions',
    run: (definition, setup, watch) =>
      solve(definition, {
        ...setup,
        maxStates: flags.maxStates,
        onProgress: (progress) => watch.onProgress(progress.states, undefined, solvingUnit(progress)),
      }),
  });
