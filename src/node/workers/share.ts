import type { Simulator } from '../../simulate/simulator.js';
import { addTotals, noTotals, type Totals } from '../../simulate/totals.js';
import { BoardwrightError } from '../../base/errors.js';
import type { Batch, Queue } from './queue.js';

/** What one thread played, or why it could not play the batch that begins at `first`. */
export type Share = { readonly totals: Totals } | { readonly failure: string; readonly first: number };

/** Plays batches until none is left, pausing for `between` after each. */
export async function playShare(
  simulator: Simulator,
  queue: Queue,
  firstBatch: Batch | undefined,
  between?: () => Promise<void>,
): Promise<Share> {
  const totals = noTotals(simulator.program);
  for (let batch = firstBatch; batch; batch = queue.claim(simulator.batchSize)) {
    try {
      addTotals(totals, simulator.play(batch.first, batch.count));
    } catch (error) {
      queue.stop();
      if (error instanceof BoardwrightError) return { failure: error.message, first: batch.first };
      throw error;
    }
    queue.finish(batch);
    await between?.();
  }
  return { totals };
}
