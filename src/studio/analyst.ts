// Keeps the odds and the warnings up with the text. One worker estimates, one tries to solve, and one reviews.

import type { Diagnostic } from '../format/load.js';
import { Errands, type Spawn } from '../web/worker.js';
import type { Figures, StudioJobs, Subject } from './jobs.js';
import type { Manuscript } from './reading.js';

const MOST = { games: 1e6, milliseconds: 20_000 };
/** A worker that takes longer than this over old work is replaced. */
const GRACE = 150;
const BEFORE_REVIEWING = 120;
const BEFORE_SOLVING = 350;
/** A game that stood for less than this was only a step in the typing of the next. */
const STOOD = 1200;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A worker that does only the latest thing that it is asked. */
class Lane {
  readonly #errands: Errands<StudioJobs>;
  #turn = 0;
  #busy: Promise<unknown> | undefined;
  /** A worker that is still starting is not replaced, or fast typing would never let one start. */
  #started: Promise<unknown> | undefined;

  constructor(spawn: Spawn) {
    this.#errands = new Errands(spawn);
  }

  /** Gives a way to ask. What was asked in any earlier way is never answered. */
  take(): Errands<StudioJobs>['ask'] {
    const turn = ++this.#turn;
    const old = this.#busy;
    const free = old && Promise.race([old, pause(GRACE)]).then(() => this.#busy === old && this.#replace());
    const never = new Promise<never>(() => {});
    return async (job, given) => {
      await free;
      await (this.#started ??= this.#errands.ask('start', undefined).catch(() => {}));
      if (turn !== this.#turn) return never;
      const asked = this.#errands.ask(job, given);
      const settled = (): void => void (this.#busy === busy && (this.#busy = undefined));
      const busy: Promise<void> = (this.#busy = asked.then(settled, settled));
      await busy;
      return turn === this.#turn ? asked : never;
    };
  }

  #replace(): void {
    this.#errands.stop();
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
  readonly #estimating: Lane;
  readonly #solving: Lane;
  readonly #reviewing: Lane;
  #subject = { game: '', table: '', since: 0, wasTyped: false };

  constructor(
    spawn: Spawn,
    private readonly redraw: () => void,
  ) {
    [this.#estimating, this.#solving, this.#reviewing] = [new Lane(spawn), new Lane(spawn), new Lane(spawn)];
  }

  /** It never answers if another text comes first. Without a text, it only drops the last. */
  async review(manuscript?: Manuscript): Promise<Diagnostic[] | undefined> {
    const ask = this.#reviewing.take();
    await pause(BEFORE_REVIEWING);
    return manuscript && ask('review', manuscript).catch(() => undefined);
  }

  forget(): void {
    this.#estimating.take();
    this.#solving.take();
    this.figures = this.before = undefined;
    this.#subject = { game: '', table: '', since: 0, wasTyped: false };
    this.failure = '';
  }

  follow(subject: Subject, wasTyped: boolean): void {
    const { file, ...table } = subject;
    const old = this.#subject;
    // Words move no odds.
    const game = JSON.stringify({ ...file, name: '', description: '', instructions: '' });
    const now = { game, table: JSON.stringify(table), since: Date.now(), wasTyped };
    if (now.game === old.game && now.table === old.table) return;
    if (now.table !== old.table) this.before = undefined;
    else if (!this.isStale && (!old.wasTyped || !wasTyped || now.since - old.since > STOOD)) this.before = this.figures;
    this.#subject = now;
    [this.isStale, this.isSharpening, this.failure] = [true, true, ''];
    this.#estimate(subject).catch(({ message }: Error) => {
      [this.figures, this.failure, this.isStale, this.isSharpening] = [undefined, message, false, false];
      this.redraw();
    });
    // A game that is too large to solve keeps its estimate.
    this.#solve(subject).catch(() => {});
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
    }
  }

  async #solve(subject: Subject): Promise<void> {
    const ask = this.#solving.take();
    await pause(BEFORE_SOLVING);
    const figures = await ask('exact', subject);
    if (!figures) return;
    this.#estimating.take();
    this.#show(figures, true);
  }

  #show(figures: Figures, isFinal: boolean): void {
    [this.figures, this.isStale, this.isSharpening, this.failure] = [figures, false, !isFinal, ''];
    this.redraw();
  }
}
