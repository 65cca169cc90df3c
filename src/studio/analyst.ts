// Keeps the odds and the warnings up with the text. One worker estimates, one tries to solve, and one reviews.

import type { Diagnostic } from '../file/format/load.js';
import { JobWorker, type Spawn } from '../web/worker.js';
import type { Figures, StudioJobs, Subject } from './jobs.js';
import type { GameText } from './reading.js';

const MOST = { games: 1e6, milliseconds: 20_000 };
/** A worker that takes longer than this over old work is replaced. An estimate is back sooner than a new worker is ready. */
const GRACE = { estimating: 300, reviewing: 150, solving: 0 };
/** On two cores, other work would hold up the first estimate. It waits for that, but no longer than this. */
const PRECEDENCE = 500;
/** All but the first estimate also wait for such a pause in the typing. */
const LULL = 200;
/** A browser lets a worker that is stopped run on for two seconds, so a solver that may well fail waits longer. */
const LONG_LULL = 2000;
/** A game that stood for less than this was only a step in the typing of the next. */
const STOOD = 1200;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A worker that does only the latest thing that it is asked. */
class LatestJobWorker {
  readonly #worker: JobWorker<StudioJobs>;
  #turn = 0;
  #busy: Promise<unknown> | undefined;
  /** A worker that is still starting is not replaced, or fast typing would never let one start. */
  #started: Promise<unknown> | undefined;

  constructor(
    spawn: Spawn,
    private readonly grace: number,
  ) {
    this.#worker = new JobWorker(spawn);
  }

  /** Gives a way to ask. What was asked in any earlier way is never answered. */
  take(): JobWorker<StudioJobs>['ask'] {
    const turn = ++this.#turn;
    const old = this.#busy;
    const free = old && Promise.race([old, pause(this.grace)]).then(() => this.#busy === old && this.#replace());
    const never = new Promise<never>(() => {});
    return async (job, given) => {
      await free;
      await (this.#started ??= this.#worker.ask('start', undefined).catch(() => {}));
      if (turn !== this.#turn) return never;
      const asked = this.#worker.ask(job, given);
      const settled = (): void => void (this.#busy === busy && (this.#busy = undefined));
      const busy: Promise<void> = (this.#busy = asked.then(settled, settled));
      await busy;
      return turn === this.#turn ? asked : never;
    };
  }

  #replace(): void {
    this.#worker.stop();
    this.#busy = this.#started = undefined;
  }
}

export class Analyst {
  /** Those of an earlier game while `isStale`. */
  figures: Figures | undefined;
  /** As they were before the last change. */
  before: Figures | undefined;
  isStale = false;
  isSharpening = false;
  /** Why the game cannot be played out. */
  failure = '';
  readonly #estimating: LatestJobWorker;
  readonly #solving: LatestJobWorker;
  readonly #reviewing: LatestJobWorker;
  #subject = { game: '', table: '', since: 0, wasTyped: false };
  #wasSolved = false;
  #typedAt = 0;
  #estimated = Promise.resolve();
  #onEstimate = (): void => {};

  constructor(
    spawn: Spawn,
    private readonly redraw: () => void,
  ) {
    this.#estimating = new LatestJobWorker(spawn, GRACE.estimating);
    this.#solving = new LatestJobWorker(spawn, GRACE.solving);
    this.#reviewing = new LatestJobWorker(spawn, GRACE.reviewing);
  }

  /** It never answers if another text comes first. Without a text, it only drops the last. */
  async review(gameText?: GameText): Promise<Diagnostic[] | undefined> {
    const ask = this.#reviewing.take();
    await this.#idle();
    return gameText && ask('review', gameText).catch(() => undefined);
  }

  hearKey(): void {
    this.#typedAt = Date.now();
  }

  forget(): void {
    this.#estimating.take();
    this.#solving.take();
    this.figures = this.before = undefined;
    this.#wasSolved = true;
    this.#subject = { game: '', table: '', since: 0, wasTyped: false };
    this.failure = '';
  }

  follow(subject: Subject, wasTyped: boolean): void {
    const { file, ...table } = subject;
    const old = this.#subject;
    // Words and faces move no odds.
    const idle = ['name', 'description', 'instructions', 'translations', 'tokens', 'images'];
    const game = JSON.stringify(Object.entries(file).filter(([key]) => !idle.includes(key)));
    const now = { game, table: JSON.stringify(table), since: Date.now(), wasTyped };
    if (now.game === old.game && now.table === old.table) return;
    if (now.table !== old.table) this.before = undefined;
    else if (!this.isStale && (!old.wasTyped || !wasTyped || now.since - old.since > STOOD)) this.before = this.figures;
    this.#subject = now;
    [this.isStale, this.isSharpening, this.failure] = [true, true, ''];
    this.#estimated = Promise.race([new Promise<void>((resolve) => (this.#onEstimate = resolve)), pause(PRECEDENCE)]);
    this.#estimate(subject).catch(({ message }: Error) => {
      [this.figures, this.failure, this.isStale, this.isSharpening] = [undefined, message, false, false];
      this.redraw();
    });
    void this.#solve(subject);
  }

  async #idle(lull: number = LULL): Promise<void> {
    await this.#estimated;
    while (Date.now() < this.#typedAt + lull) await pause(this.#typedAt + lull - Date.now());
  }

  async #estimate(subject: Subject): Promise<void> {
    const ask = this.#estimating.take();
    const began = Date.now();
    for (let slices = 1; ; slices++) {
      const games = await ask('simulate', slices === 1 ? subject : undefined);
      const isDone = games >= MOST.games || Date.now() - began > MOST.milliseconds;
      if (isDone || [1, 4, 12].includes(slices) || slices % 32 === 0)
        this.#show(await ask('simulated', undefined), isDone);
      if (isDone) return;
      await this.#idle();
    }
  }

  async #solve(subject: Subject): Promise<void> {
    const ask = this.#solving.take();
    await this.#idle(this.#wasSolved ? LULL : LONG_LULL);
    await ask('start', undefined).catch(() => {});
    this.#wasSolved = false;
    // A game that is too large to solve keeps its estimate.
    const figures = await ask('exact', subject).catch(() => undefined);
    if (!figures) return;
    this.#wasSolved = true;
    this.#estimating.take();
    this.#show(figures, true);
  }

  #show(figures: Figures, isFinal: boolean): void {
    [this.figures, this.isStale, this.isSharpening, this.failure] = [figures, false, !isFinal, ''];
    this.#onEstimate();
    this.redraw();
  }
}
