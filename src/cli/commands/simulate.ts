import { analyse } from '../analysis/analyse.js';
import type { RunCommand } from '../flags.js';
import { simulateOnWorkers } from '../../node/workers/simulate-on-workers.js';

export const run: RunCommand = ([game], flags) =>
  analyse(game!, flags, {
    bots: ['random', 'first', 'smart', 'perfect'],
    rollsDice: true,
    interruptible: true,
    unit: 'games',
    run: (definition, setup, watch) =>
      simulateOnWorkers(definition, { ...setup, ...watch, games: flags.games, workers: flags.workers }),
  });
