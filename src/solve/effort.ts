import { BoardwrightError } from '../base/errors.js';
import { LIMITS } from '../model/limits.js';

const DEFAULT_MAX_WORK = 10_000_000_000;
/** So that the default number of positions, however wide they are and however many ways lead on, stays under 1 GB. */
const BYTES_A_STATE = 90;
/** So that dice with very many ways to fall are refused in about the time that too many positions are. */
const RUNS_A_STATE = 50;
/** Offsets into the packed positions are 32 bits wide. */
const MOST_BYTES = 4_000_000_000;
const WORK_BETWEEN_REPORTS = 2_000_000;

export interface SolveProgress {
  /** Finding the positions; the perfect choices; the odds; the distribution of the length; the visits and uses. */
  readonly stage: 'positions' | 'choices' | 'odds' | 'lengths' | 'usage';
  /** How many positions have been found. */
  readonly states: number;
  /** About how much of this stage is done, from 0 to 1. */
  readonly share: number;
}

export interface SolveLimits {
  /** Solving stops with a `TooLargeError` past this many positions. */
  readonly maxStates?: number | undefined;
  /** @internal An iteration gives up, and the figures are not exact, once one stage has followed this many moves. */
  readonly maxWork?: number | undefined;
  /** Called many times a second during long work, and not at all during short. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
}

export class TooLargeError extends BoardwrightError {
  override readonly name: string = 'TooLargeError';
}

/** Keeps one piece of solving within its limits, and tells how far it has come. */
export class Effort {
  states: number = 0;
  /** Set by any iteration that stopped short. */
  converged: boolean = true;
  readonly #name: string;
  readonly #maxStates: number;
  readonly #maxWork: number;
  readonly #onProgress: SolveLimits['onProgress'];
  #stage: SolveProgress['stage'] = 'positions';
  #work: number = 0;
  #unreported: number = 0;

  constructor(name: string, { maxStates = LIMITS.states, maxWork = DEFAULT_MAX_WORK, onProgress }: SolveLimits) {
    for (const [key, limit] of Object.entries({ maxStates, maxWork })) {
      if (!(limit >= 1)) throw new BoardwrightError(`${key} cannot be ${limit}. Give a number of at least 1.`);
    }
    this.#name = name;
    this.#maxStates = maxStates;
    this.#maxWork = maxWork;
    this.#onProgress = onProgress;
  }

  get exhausted(): boolean {
    return this.#work > this.#maxWork;
  }

  begin(stage: SolveProgress['stage']): void {
    this.#stage = stage;
    this.#work = 0;
  }

  spend(work: number, share: number): void {
    this.#work += work;
    if ((this.#unreported += work) < WORK_BETWEEN_REPORTS) return;
    this.#unreported = 0;
    this.#onProgress?.({ stage: this.#stage, states: this.states, share: Math.max(0, Math.min(1, share)) });
  }

  admitState(): void {
    if (++this.states > this.#maxStates)
      throw new TooLargeError({ code: 'too-many-positions', game: this.#name, positions: this.#maxStates });
  }

  /** Checks the room that the positions and their moves take up. */
  admitBytes(bytes: number): void {
    if (bytes > MOST_BYTES) throw this.outOfMemory();
    if (bytes > Math.max(this.#maxStates, LIMITS.states) * BYTES_A_STATE) {
      throw new TooLargeError({ code: 'positions-too-wide', game: this.#name, positions: this.states });
    }
  }

  /** Checks how often the engine has been run to find the positions. */
  admitRuns(runs: number): void {
    if (runs > Math.max(this.#maxStates, LIMITS.states) * RUNS_A_STATE)
      throw new TooLargeError({ code: 'too-many-ways', game: this.#name, positions: this.states });
  }

  outOfMemory(): TooLargeError {
    return new TooLargeError({ code: 'out-of-memory', game: this.#name });
  }
}

/** How far an iteration has come whose error shrinks geometrically from 1 to `goal`. */
export function shareOfDescent(error: number, goal: number): number {
  return Math.log(Math.max(error, goal)) / Math.log(goal);
}
