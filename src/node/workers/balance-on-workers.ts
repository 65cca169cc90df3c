import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  Balancer,
  drive,
  ownThread,
  type Balance,
  type BalanceOptions,
  type Crew,
} from '../../analysis/balance/balance.js';
import type { Outcome } from '../../analysis/balance/evidence.js';
import type { Definition } from '../../file/model/definition.js';
import { packageRoot } from '../package-root.js';
import { checkWorkers, MOST_WORKERS_UNASKED, PATIENCE_MILLISECONDS } from './simulate-on-workers.js';

export interface BalanceWorkerOptions extends BalanceOptions {
  /** How many threads play. Unless told, a search that turns out long uses up to eight cores. */
  readonly workers?: number | undefined;
}

const TICK_MILLISECONDS = 100;

/** As `balance`, with the same result, spread over threads. */
export async function balanceOnWorkers(definition: Definition, options: BalanceWorkerOptions): Promise<Balance> {
  const balancer = new Balancer(definition, options);
  // Each thread of a perfect bot holds a solution.
  const most = [balancer.brief.options.bots].flat().includes('perfect') ? 2 : MOST_WORKERS_UNASKED;
  const count = checkWorkers(options.workers ?? Math.min(availableParallelism(), most));
  const own = ownThread(balancer, options);
  const recruitAt = Date.now() + (balancer.thinks || options.workers ? 0 : PATIENCE_MILLISECONDS);
  const workers: Worker[] = [];
  const lastAt = new Map<string, Worker>();

  const crew: Crew = async (jobs, tick) => {
    if (count === 1 || Date.now() < recruitAt) return own(jobs, tick);
    if (options.signal?.aborted) return undefined;
    while (workers.length < Math.min(count, jobs.length))
      workers.push(new Worker(join(packageRoot, 'dist', 'worker.cjs'), { workerData: { brief: balancer.brief } }));
    const outcomes: Outcome[] = [];
    const left = [...jobs.entries()];
    const done = workers.map(async (worker) => {
      while (left.length > 0) {
        // By preference, a variant for which this thread has warm code.
        const known = left.findIndex(([, { set }]) => lastAt.get(set.join()) === worker);
        const [index, job] = left.splice(Math.max(0, known), 1)[0]!;
        lastAt.set(job.set.join(), worker);
        worker.postMessage(job);
        [outcomes[index]] = (await once(worker, 'message')) as [Outcome];
      }
    });
    let timer: NodeJS.Timeout | undefined;
    return new Promise<Outcome[] | undefined>((resolve, reject) => {
      timer = setInterval(() => (options.signal?.aborted ? resolve(undefined) : tick()), TICK_MILLISECONDS);
      Promise.all(done).then(() => resolve(outcomes), reject);
    })
      .finally(() => clearInterval(timer))
      .finally(tick);
  };
  try {
    return await drive(balancer, crew, options);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
