import { parentPort, workerData } from 'node:worker_threads';
import { Examiner, type Brief, type Job } from '../../analysis/balance/evidence.js';
import type { OpenRun } from '../../analysis/simulate/run.js';
import { Simulator } from '../../analysis/simulate/simulator.js';
import { defineWhole } from '../../file/format/checked-game.js';
import { playShare, Queue, type Batch } from './queue.js';

export interface Assignment {
  /** The game as JSON text. */
  readonly file: string;
  readonly run: OpenRun;
  readonly queue: SharedArrayBuffer;
  readonly firstBatch: Batch;
}

const given = workerData as Assignment | { readonly brief: Brief };
if ('brief' in given) {
  const examiner = new Examiner(given.brief);
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(examiner.examine(job)));
} else {
  const { file, run, queue, firstBatch } = given;
  const simulator = new Simulator(defineWhole(JSON.parse(file)), run);
  void playShare(simulator, new Queue(run.games, queue), firstBatch).then((share) => parentPort?.postMessage(share));
}
