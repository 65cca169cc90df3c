import type { Definition } from '../../file/model/definition.js';
import { isEndless, joined, type Evidence, type Failure, type Job, type Outcome } from './evidence.js';
import { meanOf, missOf, REACH, readingsOf, verdictOf, type Reading, type Wish } from './wishes.js';

/** Work that hands out jobs, and goes on when it is given their outcomes. */
export type Work<Result> = Generator<readonly Job[], Result, readonly Outcome[]>;

/** One way to change the file, and what the search has learnt of it. */
export interface Variant {
  /** By path, as for `--set`. */
  readonly set: Readonly<Record<string, string>>;
  /** From the file: 1 for each range that is crossed from end to end, and for each snake or ladder that moves. */
  readonly distance: number;
  evidence?: Evidence | undefined;
  /** Why it cannot be played. */
  failure?: Failure;
  /** It was chosen once, and fresh games did not bear that out. */
  isRejected?: boolean;
}

export type Measured = Variant & { evidence: Evidence };

export function isMeasured(variant: Variant): variant is Measured {
  return variant.evidence !== undefined && !variant.failure;
}

export function settingsOf(set: Variant['set']): string[] {
  return Object.entries(set).map(([path, value]) => `${path}=${value}`);
}

export interface Means {
  /** The turns that make one unit of effort. */
  readonly turns: number;
  /** The effort of making a variant ready to play. */
  readonly preparing: number;
  /** The games that do so instead, where they were given or a bot thinks. */
  readonly games: number | undefined;
  /** `always`: the perfect bot has to solve a game to play it. */
  readonly solves: 'always' | 'if quick' | 'never';
}

const QUICK = { maxStates: 20_000, maxWork: 30_000_000 };
const PATIENT = { maxStates: 150_000, maxWork: 500_000_000 };
/** The positions that make one unit of effort, and what solving costs beside them. */
const STATES_A_UNIT = 2_000_000;
const SOLVING = 0.002;
/** Many games of one variant are shared out as jobs of about this much effort. */
const EFFORT_A_JOB = 0.02;
const FIRST_GAMES = 1000;

/**
 * The variants that were tried, and the effort that this took. Effort is counted and never timed, so that a seed gives
 * the same answer on any machine; a unit is five to twenty seconds of one core. No game is played twice.
 */
export class Trials {
  readonly variants = new Map<string, Variant>();
  effort: number = 0;
  games: number = 0;
  #solves: Means['solves'];
  #isPatient: boolean;
  #nextGame: number = 0;

  constructor(
    readonly definition: Definition,
    readonly wishes: readonly Wish[],
    private readonly means: Means,
  ) {
    this.#solves = means.solves;
    this.#isPatient = means.solves !== 'never';
  }

  get measured(): Measured[] {
    return [...this.variants.values()].filter(isMeasured);
  }

  variant(set: Variant['set'], distance: number): Variant {
    const key = settingsOf(set).sort().join('\n');
    if (!this.variants.has(key)) this.variants.set(key, { set, distance });
    return this.variants.get(key)!;
  }

  readings({ evidence }: Measured): Reading[] {
    return readingsOf(this.wishes, evidence);
  }

  /** That of the reading which is furthest out, allowing so many standard errors for luck. */
  miss(variant: Measured, errors: number = 0): number {
    return Math.max(...this.readings(variant).map((reading) => missOf(reading) + errors * reading.error));
  }

  meets(evidence: Evidence): boolean {
    return !isEndless(evidence) && this.wishes.every((wish) => verdictOf(wish, evidence).met);
  }

  /** The most games that confirming such a variant may take: enough to shrink an interval to a tenth of its wish. */
  mostGames(evidence: Evidence): number {
    const wanted = Math.max(100 * REACH ** 2 * this.#gamesForOneError(evidence), 100_000);
    return Math.ceil(this.means.games ?? Math.min(this.#gamesAUnit(evidence), wanted));
  }

  /** For each reading, the miss within which a variant like this one can be confirmed. */
  bands(variant: Measured): number[] {
    const shrinking = Math.sqrt(variant.evidence.games / this.mostGames(variant.evidence));
    return this.readings(variant).map(({ error }) => Math.max(0.25, 1 - 1.1 * REACH * error * shrinking));
  }

  /** Whether a further look would tell the search more. */
  isOpen({ evidence, failure }: Variant): boolean {
    return !failure && (!evidence || (!evidence.exact && evidence.games < this.mostGames(evidence) / 4));
  }

  /** Solves each variant, or plays a few games of it, or as many again as it has had. */
  *look(variants: readonly Variant[]): Work<void> {
    const sample = this.measured.findLast(({ evidence }) => !evidence.exact)?.evidence;
    const few = sample
      ? Math.min(Math.max(FIRST_GAMES, this.#gamesForOneError(sample)), this.#gamesAUnit(sample) / 60)
      : Math.min(FIRST_GAMES, (this.means.games ?? Infinity) / 60);
    const open = [...new Set(variants)].filter((variant) => this.isOpen(variant));
    const limits = { always: {}, 'if quick': QUICK, never: undefined }[this.#solves];
    const jobs = open.map(({ set, evidence }) =>
      evidence ? this.#jobsFor(set, evidence.games, evidence) : [this.#job(set, Math.max(20, few), limits, 30)],
    );
    const outcomes = [...(yield jobs.flat())];
    for (const [index, variant] of open.entries()) {
      const isNew = !variant.evidence;
      this.#note(variant, outcomes.splice(0, jobs[index]!.length));
      if (isNew) this.effort += variant.evidence?.exact === false ? this.means.preparing : SOLVING;
    }
    const { measured } = this;
    const solved = measured.filter(({ evidence }) => evidence.exact).length;
    if (this.#solves === 'if quick' && measured.length > 2 * solved + 1) this.#solves = 'never';
  }

  /** Plays more games of a variant, and keeps what they show in `fresh`, apart from all that led to its choice. */
  *play(variant: Measured, games: number, fresh: Variant): Work<void> {
    this.#note(fresh, yield this.#jobsFor(variant.set, games, variant.evidence));
  }

  /** Solves a variant that took too long for the search. After one failure it tries no more. */
  *solve(variant: Measured): Work<void> {
    if (!this.#isPatient || variant.evidence.exact) return;
    const [outcome] = yield [this.#job(variant.set, 0, PATIENT, 1)];
    this.#isPatient = Boolean(outcome);
    if (outcome) this.#note(variant, [outcome]);
  }

  #note(variant: Variant, outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) {
      if (!outcome) continue;
      if ('problem' in outcome) variant.failure ??= outcome;
      else {
        variant.evidence = variant.evidence && !outcome.exact ? joined(variant.evidence, outcome) : outcome;
        if (!outcome.exact) this.games += outcome.games;
        if (isEndless(outcome)) this.effort += 0.005;
        else this.effort += outcome.exact ? outcome.states / STATES_A_UNIT : outcome.games / this.#gamesAUnit(outcome);
      }
    }
    if (variant.evidence && isEndless(variant.evidence)) {
      variant.failure ??= {
        problem: 'more than one game in a thousand does not end. Mend that first: checking the file may tell why.',
      };
    }
  }

  #jobsFor(set: Variant['set'], games: number, evidence: Evidence): Job[] {
    const count = Math.ceil(Math.min(games / 20, games / this.#gamesAUnit(evidence) / EFFORT_A_JOB));
    const share = (index: number): number => Math.round((games * index) / count);
    return Array.from({ length: count }, (_, index) => this.#job(set, share(index + 1) - share(index), undefined, 0));
  }

  /** It may take one `part` of a unit's turns. */
  #job(set: Variant['set'], games: number, limits: Job['limits'], part: number): Job {
    const first = this.#nextGame;
    this.#nextGame += Math.ceil(games);
    return { set: settingsOf(set), limits, first, games: Math.ceil(games), turns: this.means.turns / part };
  }

  /** After so many, the least certain reading has an error of 1. */
  #gamesForOneError(evidence: Evidence): number {
    return evidence.games * Math.max(...readingsOf(this.wishes, evidence).map(({ error }) => error ** 2));
  }

  /** A narrow wish may take up to ten times the usual, to shrink its interval to half its width. */
  #gamesAUnit(evidence: Evidence): number {
    const usual = this.means.turns / Math.max(8, meanOf(evidence, 'turns').mean || 0);
    return this.means.games ?? Math.max(usual, Math.min(4 * REACH ** 2 * this.#gamesForOneError(evidence), 10 * usual));
  }
}
