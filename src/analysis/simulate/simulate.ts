import type { Definition } from '../../file/model/definition.js';
import type { Simulation } from '../odds/odds.js';
import { openRunOf, type SimulateOptions } from './run.js';
import { Simulator } from './simulator.js';
import { summaryOf } from './summary.js';
import { addTotals, noTotals } from './totals.js';

/** Plays many games on this thread, and reports on them. The same seed gives the same report. */
export function simulate(definition: Definition, options: SimulateOptions = {}): Simulation {
  const run = openRunOf(definition, options);
  const simulator = new Simulator(definition, run);
  const totals = noTotals(simulator.program);
  while (totals.games < run.games) {
    addTotals(totals, simulator.play(totals.games, Math.min(simulator.batchSize, run.games - totals.games)));
    options.onProgress?.(totals.games, run.games);
  }
  return summaryOf(simulator, run, totals);
}
