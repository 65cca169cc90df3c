// The threads on which bots think and uploads are checked. Each job has an owner, which is a game or a visitor's address.
// A job that outlasts `quick` is slow, and so is its owner's next one. Slow jobs never have all the threads: one that
// turns slow when they have their share is stopped, and waits its turn among them. So slow bots hold up only their like.

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { BoardwrightError } from '../base/errors.js';
import { packageRoot } from '../node/package-root.js';
import { Recent } from './recent.js';
import type { Jobs, Reply, Task } from './worker.js';

export interface WorkerLimits {
  readonly threads: number;
  /** In milliseconds. After `longest`, a job fails. */
  readonly quick: number;
  readonly longest?: number;
  /** Of each thread. */
  readonly megabytes?: number;
}

const threads = Math.max(2, Math.min(availableParallelism() - 1, 8));
export const AT_HOME: WorkerLimits = { threads, quick: 1000 };
export const SHARED: WorkerLimits = { threads, quick: 1000, longest: 10_000, megabytes: 256 };

/** The job took more time or memory than it may. */
export class OverLimitError extends BoardwrightError {
  override readonly name: string = 'OverLimitError';
}

interface Job {
  readonly owner: string;
  readonly task: Task;
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
  isSlow: boolean;
}

interface Thread {
  readonly worker: Worker;
  job?: Job | undefined;
  /** It still has what it compiled or solved for them. */
  lastOwner?: string;
  timers: NodeJS.Timeout[];
}

export class Workers {
  readonly #threads = new Set<Thread>();
  readonly #slowOwners = new Recent<boolean>(10_000);
  readonly #waiting: Job[] = [];
  #isClosed = false;

  constructor(
    private readonly limits: WorkerLimits,
    private readonly script: string = join(packageRoot, 'dist', 'server-worker.cjs'),
  ) {}

  run<Name extends keyof Jobs>(
    owner: string,
    name: Name,
    given: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        owner,
        task: { name, given },
        resolve,
        reject,
        isSlow: this.#slowOwners.get(owner) ?? false,
      });
      this.#share();
    });
  }

  /** What was asked and not yet answered never will be. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#threads].map((thread) => this.#end(thread)));
  }

  get #slowJobs(): number {
    return [...this.#threads].filter(({ job }) => job?.isSlow).length;
  }

  #share(): void {
    while (!this.#isClosed) {
      const idle = [...this.#threads].filter(({ job }) => !job);
      if (idle.length === 0 && this.#threads.size >= this.limits.threads) return;
      const takesSlow = this.#slowJobs < this.limits.threads - 1;
      const place = this.#waiting.findIndex(({ isSlow }) => takesSlow || !isSlow);
      if (place < 0) return;
      const job = this.#waiting.splice(place, 1)[0]!;
      const thread = idle.find(({ lastOwner }) => lastOwner === job.owner) ?? idle[0] ?? this.#start();
      [thread.job, thread.lastOwner] = [job, job.owner];
      thread.worker.postMessage(job.task);
    }
  }

  #start(): Thread {
    const { megabytes } = this.limits;
    const worker = new Worker(this.script, {
      ...(megabytes && { resourceLimits: { maxOldGenerationSizeMb: megabytes } }),
    });
    const thread: Thread = { worker, timers: [] };
    worker.on('message', (reply: Reply) => this.#threads.has(thread) && this.#hear(thread, reply));
    worker.on('error', (error: NodeJS.ErrnoException) =>
      this.#fail(
        thread,
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new OverLimitError('it needs too much memory.') : error,
      ),
    );
    this.#threads.add(thread);
    return thread;
  }

  #hear(thread: Thread, reply: Reply): void {
    const job = thread.job!;
    const { quick, longest } = this.limits;
    if (reply.kind === 'begun') {
      // Not from the time it was given: a thread that is starting has yet to read its program.
      this.#slowOwners.set(job.owner, false);
      thread.timers = [setTimeout(() => this.#turnSlow(thread, job), quick)];
      if (longest)
        thread.timers.push(setTimeout(() => this.#fail(thread, new OverLimitError('it takes too long.')), longest));
      return;
    }
    thread.timers.forEach(clearTimeout);
    thread.job = undefined;
    if (reply.kind === 'done') job.resolve(reply.result as never);
    else job.reject(reply.kind === 'refused' ? new BoardwrightError(reply.message) : reply.error);
    this.#share();
  }

  #turnSlow(thread: Thread, job: Job): void {
    this.#slowOwners.set(job.owner, true);
    job.isSlow = true;
    if (this.#slowJobs < this.limits.threads) return;
    void this.#end(thread);
    this.#waiting.push(job);
    this.#share();
  }

  #fail(thread: Thread, error: Error): void {
    if (!this.#threads.has(thread)) return;
    void this.#end(thread);
    thread.job?.reject(error);
    this.#share();
  }

  #end(thread: Thread): Promise<unknown> {
    this.#threads.delete(thread);
    thread.timers.forEach(clearTimeout);
    return thread.worker.terminate();
  }
}
