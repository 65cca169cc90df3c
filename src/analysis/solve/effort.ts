import { BoardwrightError } from '../../base/errors.js';
import { LIMITS } from '../../file/model/limits.js';

const DEFAULT_MAX_WORK = 10_000_000_000;
/** So that the default number of positions, however wide they are and however many ways lead on, stays under 1 GB. */
const BYTES_A_STATE = 90;
/** So that dice with very many ways to fall are refused in about the time that too many positions are. */
const RUNS_A_STATE = 50;
/** Offsets into the packed positions are 32 bits wide. */
const MOST_BYTES = 4_000_000_000;
/** A position with one move, and its place in the hash table. */
const LEAST_BYTES_A_STATE = 40;
/** An estimate of the positions that is so many times the limit spares counting up to it. */
const BEYOND_DOUBT = 20;
const GRID_BYTES_A_STATE = 40;
/** Positions are numbered in 31 bits. */
const MOST_STATES = 2_000_000_000;
const WORK_BETWEEN_REPORTS = 2_000_000;

export interface SolveProgress {
  /** Finding the positions; the perfect choices; the odds; the distribution of the length; the visits and uses. */
  readonly stage: 'positions' | 'choices' | 'odds' | 'lengths' | 'usage';
  /** How many positions have been found. */
  readonly states: number;
  /** About how much of this stage is done, from 0 to 1. */
  readonly share: number;
}

/** What a large game takes. Sizes are in bytes. */
export interface Needs {
  readonly positions: number;
  readonly memory: number;
  /** For its table, or its checkpoints. */
  readonly disk: number;
  /** True until all positions have been counted. */
  readonly isEstimate: boolean;
}

/** Holds a table as records, each a few lists of integers. `tableFile` makes one. */
export interface TableStore {
  /** What messages call it. */
  readonly name: string;
  /** The records that were written whole, in order. It throws if one has changed since. */
  read(): Iterable<readonly Int32Array[]>;
  /** Puts this record in the place of all. */
  replace(record: readonly Int32Array[]): void;
  append(record: readonly Int32Array[]): void;
  /** @internal Keeps other solvers from writing until `unlock`, or throws if one is at it. */
  lock?(): void;
  /** @internal */
  unlock?(): void;
}

/**
 * @internal What a store was found to hold. `damaged`: it is sound up to some layer. `outdated`: it is this game's, but
 * of no use to this version. `coarse`: it is not close enough for exact figures.
 */
export type TableState = 'sound' | 'damaged' | 'outdated' | 'coarse';

export interface SolveLimits {
  /** Solving stops with a `TooLargeError` past this many positions. */
  readonly maxStates?: number | undefined;
  /** @internal An iteration gives up, and the figures are not exact, once one stage has followed this many moves. */
  readonly maxWork?: number | undefined;
  /** The bytes of memory that are free. A large game that needs more is refused before the work begins. */
  readonly memory?: number | undefined;
  /** Called for a large game: within seconds with an estimate, and again once its positions are counted. */
  readonly onNeeds?: ((needs: Needs) => void) | undefined;
  /** @internal Where work on these rules is kept, if no table was asked for. */
  readonly checkpoint?: ((rules: Int32Array) => TableStore) | undefined;
  /** @internal */
  readonly onResume?: ((state: TableState) => void) | undefined;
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
  readonly maxStates: number;
  readonly limits: SolveLimits;
  readonly #name: string;
  readonly #maxWork: number;
  readonly #mostBytes: number;
  #stage: SolveProgress['stage'] = 'positions';
  #work: number = 0;
  #unreported: number = 0;

  constructor(name: string, limits: SolveLimits) {
    const { maxStates = LIMITS.states, maxWork = DEFAULT_MAX_WORK } = limits;
    for (const [key, limit] of Object.entries({ maxStates, maxWork })) {
      if (!(limit >= 1)) throw new BoardwrightError(`${key} cannot be ${limit}. Give a number of at least 1.`);
    }
    this.#name = name;
    this.maxStates = maxStates;
    this.#maxWork = maxWork;
    this.#mostBytes = Math.min(MOST_BYTES, limits.memory ?? Infinity);
    this.limits = limits;
  }

  get exhausted(): boolean {
    return this.#work > this.#maxWork;
  }

  /** Unless a limit on work was given, the stage may take this much `more` than most. */
  begin(stage: SolveProgress['stage'], more: number = 0): void {
    this.#stage = stage;
    this.#work = this.limits.maxWork === undefined ? -more : 0;
  }

  spend(work: number, share: number): void {
    this.#work += work;
    if ((this.#unreported += work) < WORK_BETWEEN_REPORTS) return;
    this.#unreported = 0;
    this.limits.onProgress?.({ stage: this.#stage, states: this.states, share: Math.max(0, Math.min(1, share)) });
  }

  /** Says whether to give up. */
  spendAndCheck(work: number, share: number): boolean {
    this.spend(work, share);
    return this.exhausted;
  }

  /** Past this, a grid of rows and columns is too sparse to be worth having. */
  get bytesForGrid(): number {
    return Math.min(MOST_BYTES, GRID_BYTES_A_STATE * Math.max(this.maxStates, LIMITS.states));
  }

  admitStates(states: number, expected: number | undefined): void {
    this.states = states;
    if (states > MOST_STATES) throw this.outOfMemory();
    if (states <= this.maxStates && (expected ?? 0) <= BEYOND_DOUBT * this.maxStates) return;
    throw this.#tooMany(expected !== undefined && expected > 1.2 * states ? { expected } : {});
  }

  admitNeeds(needs: Needs): void {
    const { memory: free = Infinity, onNeeds } = this.limits;
    if (needs.memory > free) throw new TooLargeError({ code: 'too-little-memory', game: this.#name, ...needs, free });
    onNeeds?.(needs);
  }

  admitState(): void {
    if (++this.states > this.maxStates) throw this.#tooMany();
  }

  /** Refuses without counting, if the game is shown to have more positions than are allowed, or can be held. */
  admitSample(hasOver: (positions: number) => boolean): void {
    const held = this.#mostBytes / LEAST_BYTES_A_STATE;
    if (hasOver(Math.min(held, this.maxStates))) throw held < this.maxStates ? this.outOfMemory() : this.#tooMany();
  }

  /** Checks the room that the positions and their moves take up. */
  admitBytes(bytes: number): void {
    if (bytes > this.#mostBytes) throw this.outOfMemory();
    if (bytes > Math.max(this.maxStates, LIMITS.states) * BYTES_A_STATE) {
      throw new TooLargeError({ code: 'positions-too-wide', game: this.#name, positions: this.states });
    }
  }

  /** Checks how often the engine has been run to find the positions. */
  admitRuns(runs: number): void {
    if (runs > Math.max(this.maxStates, LIMITS.states) * RUNS_A_STATE)
      throw new TooLargeError({ code: 'too-many-ways', game: this.#name, positions: this.states });
  }

  outOfMemory(): TooLargeError {
    return new TooLargeError({ code: 'out-of-memory', game: this.#name });
  }

  #tooMany(about: { readonly expected?: number } = {}): TooLargeError {
    return new TooLargeError({ code: 'too-many-positions', game: this.#name, positions: this.maxStates, ...about });
  }
}

/** How far an iteration has come whose error shrinks geometrically from 1 to `goal`. */
export function shareOfDescent(error: number, goal: number): number {
  return Math.log(Math.max(error, goal)) / Math.log(goal);
}
