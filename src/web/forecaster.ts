import type { GameRecord } from '../game/record.js';
import type { Chances } from '../solve/chances.js';
import { JOBS, type TableJobs } from './jobs.js';
import { Errands, type Spawn } from './worker.js';

/** Follows each seat's chance to win: by estimates, until the game has been solved, if it can be. */
export class Forecaster {
  readonly #workers: Readonly<Record<'estimate' | 'solve', Errands<TableJobs>>>;
  readonly #busy = new Set<'estimate' | 'solve'>();
  #latest: GameRecord | undefined;
  #isSolved: boolean | undefined;

  constructor(
    spawn: Spawn | undefined,
    private readonly tell: (chances: Chances) => void,
  ) {
    this.#workers = { estimate: new Errands(spawn, JOBS), solve: new Errands(spawn) };
  }

  /** The game as it is now shown. */
  follow(record: GameRecord): void {
    this.#latest = record;
    if (this.#isSolved !== true) void this.#work('estimate');
    if (this.#isSolved !== false) void this.#work('solve');
  }

  stop(): void {
    this.#workers.estimate.stop();
    this.#workers.solve.stop();
    this.#busy.clear();
  }

  /** One job at a time, so that a slow machine passes over positions and does not fall behind. */
  async #work(job: 'estimate' | 'solve'): Promise<void> {
    if (this.#busy.has(job)) return;
    this.#busy.add(job);
    for (let record; record !== this.#latest;) {
      record = this.#latest!;
      const chances = await this.#workers[job].ask(job, record).catch(() => undefined);
      if (job === 'solve') this.#isSolved = chances !== undefined;
      if (!chances || (job === 'estimate' && this.#isSolved)) {
        this.#workers[job].stop();
        break;
      }
      if (record === this.#latest || job === 'estimate') this.tell(chances);
    }
    this.#busy.delete(job);
  }
}
