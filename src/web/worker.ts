// Long work, away from the page. A job is a function from plain data to plain data; a page may serve any table of them.

import { BoardwrightError } from '../base/errors.js';

export type Jobs = Readonly<Record<string, (given: never) => unknown>>;
export type Spawn = () => Worker;

interface Request {
  readonly id: number;
  readonly job: string;
  readonly given: unknown;
}
type Reply = { readonly id: number } & ({ readonly result: unknown } | { readonly failure: string });

function replyTo({ id, job, given }: Request, jobs: Jobs): Reply {
  try {
    return { id, result: jobs[job]!(given as never) };
  } catch (error) {
    return { id, failure: error instanceof Error ? error.message : String(error) };
  }
}

/** Called in the worker. */
export function serve(jobs: Jobs): void {
  onmessage = ({ data }: MessageEvent<Request>) => postMessage(replyTo(data, jobs));
}

/** Classic workers, because from `file://` a module worker fails in silence. */
export function workersFrom(script: string): Spawn {
  let url: string | undefined;
  return () => new Worker((url ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))));
}

/** The page's end of one worker, which starts with the first job. */
export class JobWorker<Served extends Jobs> {
  readonly #pending = new Map<number, { request: Request; settle: (reply: Reply) => void }>();
  #spawn: Spawn | undefined;
  #worker: Worker | undefined;
  #count = 0;

  /** Where no worker can start, the page itself does the jobs in `standIns`, and the others fail. */
  constructor(
    spawn: Spawn | undefined,
    private readonly standIns: Partial<Served> = {},
  ) {
    this.#spawn = spawn;
  }

  ask<Job extends keyof Served & string>(
    job: Job,
    given: Parameters<Served[Job]>[0],
  ): Promise<ReturnType<Served[Job]>> {
    return new Promise((resolve, reject) => {
      const request = { id: ++this.#count, job, given };
      const settle = (reply: Reply): void => {
        this.#pending.delete(request.id);
        if ('failure' in reply) reject(new BoardwrightError(reply.failure));
        else resolve(reply.result as ReturnType<Served[Job]>);
      };
      this.#pending.set(request.id, { request, settle });
      try {
        (this.#worker ??= this.#start()).postMessage(request);
      } catch {
        this.#standIn();
      }
    });
  }

  /** What was asked and not yet answered never will be. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#pending.clear();
  }

  #start(): Worker {
    const worker = this.#spawn!();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#pending.get(data.id)?.settle(data);
    worker.onerror = () => this.#standIn();
    return worker;
  }

  #standIn(): void {
    this.#worker?.terminate();
    this.#spawn = this.#worker = undefined;
    setTimeout(() => this.#pending.forEach(({ request, settle }) => settle(replyTo(request, this.standIns as Jobs))));
  }
}
