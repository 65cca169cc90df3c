import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Simulation } from '../../analysis/odds/odds.js';
import { openRunOf, type OpenRun, type SimulateOptions } from '../../analysis/simulate/run.js';
import { Simulator } from '../../analysis/simulate/simulator.js';
import { summaryOf } from '../../analysis/simulate/summary.js';
import { addTotals, noTotals } from '../../analysis/simulate/totals.js';
import type { Definition } from '../../file/model/definition.js';
import { BoardwrightError, cited } from '../../base/errors.js';
import { packageRoot } from '../package-root.js';
import { playShare, Queue, type Share } from './queue.js';
import type { Assignment } from './worker.js';

export interface WorkerOptions extends SimulateOptions {
  /** How many threads play, the calling one among them. Unless told, a run that turns out long uses up to eight cores. */
  readonly workers?: number | undefined;
  /** Ends the run early, with a report on the games finished so far. */
  readonly signal?: AbortSignal | undefined;
  /** @internal Called from the time that a game has been stopped as unfinished. */
  readonly onUnfinished?: () => void;
}

/** Each thread costs some 15 MB. */
export const MOST_WORKERS_UNASKED = 8;
/** A run that is over by now would only be slowed by starting threads. */
export const PATIENCE_MILLISECONDS = 150;

export function checkWorkers(workers: number): number {
  if (Number.isInteger(workers) && workers >= 1) return workers;
  throw new BoardwrightError(`cannot play on ${cited(workers)} workers. Give a whole number of at least 1.`);
}

function usualWorkers({ bots }: OpenRun): number {
  // Every thread would solve the game for itself, and hold the solution.
  return bots.some((bot) => bot === 'perfect' || typeof bot === 'function')
    ? 1
    : Math.min(availableParallelism(), MOST_WORKERS_UNASKED);
}

function startWorkers(count: number, definition: Definition, run: OpenRun, queue: Queue): Promise<Share>[] {
  const file = JSON.stringify(definition.file);
  return Array.from({ length: count }, () => queue.claim(1)).flatMap((firstBatch) => {
    if (!firstBatch) return [];
    const workerData: Assignment = { file, run, queue: queue.buffer, firstBatch };
    const share = once(new Worker(join(packageRoot, 'dist', 'worker.cjs'), { workerData }), 'message');
    share.catch(() => queue.stop());
    return share.then(([message]) => message as Share);
  });
}

/** As `simulate`, with the same result, spread over threads. */
export async function simulateOnWorkers(definition: Definition, options: WorkerOptions = {}): Promise<Simulation> {
  const run = openRunOf(definition, options);
  const workers = checkWorkers(options.workers ?? usualWorkers(run));
  if (workers > 1 && run.bots.some((bot) => typeof bot === 'function')) {
    throw new BoardwrightError(
      'a bot of your own cannot be sent to another thread. Leave workers out, or call simulate.',
    );
  }
  const simulator = new Simulator(definition, run);
  const queue = new Queue(run.games);
  const firstBatch = queue.claim(1);
  const recruitAt = Date.now() + (options.workers === undefined ? PATIENCE_MILLISECONDS : 0);
  let others: Promise<PromiseSettledResult<Share>[]> | undefined;

  const own = await playShare(simulator, queue, firstBatch, async ({ outcomes: [, unfinished] }) => {
    if (unfinished) options.onUnfinished?.();
    if (Date.now() >= recruitAt) others ??= Promise.allSettled(startWorkers(workers - 1, definition, run, queue));
    options.onProgress?.(queue.played, run.games);
    await breathe();
    if (options.signal?.aborted) queue.stop();
  }).finally(() => queue.stop());

  const shares = [own];
  for (const result of (await others) ?? []) {
    if (result.status === 'rejected') throw result.reason;
    shares.push(result.value);
  }
  // Batches are claimed in order and played to their end, so the earliest failure is the same on any number of threads.
  const [failed] = shares.filter((share) => 'failure' in share).sort((a, b) => a.first - b.first);
  if (failed) throw new BoardwrightError(failed.failure);

  const totals = noTotals(simulator.program);
  for (const share of shares) if ('totals' in share) addTotals(totals, share.totals);
  options.onProgress?.(totals.games, run.games);
  return summaryOf(simulator, run, totals);
}
