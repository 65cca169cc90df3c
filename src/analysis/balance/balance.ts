// Finds a variant of a game that meets its author's wishes, such as a length or a fair start, and is as near the file
// as can be. It searches the given ranges of numbers first (`search-ranges.ts`), and moves snakes and ladders only
// where those will not do (`search-layouts.ts`). The best of many noisy trials looks better than it is, so the winner
// is solved or played afresh before it is believed. The search hands out jobs and runs none, so that any threads may.

import { BoardwrightError, cited } from '../../base/errors.js';
import { Random, Stream } from '../../base/random.js';
import type { BotKind } from '../bots/kinds.js';
import { compile } from '../../engine/compile/compile.js';
import { defineGame } from '../../file/format/load.js';
import { planLayout } from '../../engine/game/plan.js';
import type { Setup } from '../../engine/game/setup.js';
import { listingOf } from '../../engine/ir/listing.js';
import { hasChoices } from '../../engine/ir/program.js';
import { valuesOf, wordsIn } from '../../engine/ir/reads.js';
import type { BoardJson } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { teamOf } from '../../file/model/seating.js';
import type { Pace } from '../odds/pace.js';
import { runOf, type Run } from '../simulate/run.js';
import { errorOf, Examiner, joined, type Brief, type Job, type Outcome, type Unit } from './evidence.js';
import { parseRanges, rangeOf, withSizeSpeltOut } from './ranges.js';
import { fixingOf, LayoutSearch } from './search-layouts.js';
import { RangeSearch } from './search-ranges.js';
import { isMeasured, settingsOf, Trials, type Measured, type Variant, type Work } from './trials.js';
import { isRefuted, meanOf, parseWishes, REACH, verdictOf, type Verdict } from './wishes.js';

export interface BalanceOptions extends Setup {
  /** As after `--want`: `fair,rounds=20`. */
  readonly want: string | readonly string[];
  /** Each as after `--vary`: `constants.rent=10..40`, or `layout`. */
  readonly vary: string | readonly string[];
  /** One kind for all seats, or one for each; `random` unless told. */
  readonly bots?: BotKind | readonly BotKind[] | undefined;
  /** Seconds, for the estimate of minutes. */
  readonly pace?: Partial<Pace> | undefined;
  /** The most games that confirming a variant may take. The search plays up to about twice as many. */
  readonly games?: number | undefined;
  readonly onProgress?: ((progress: BalanceProgress) => void) | undefined;
  /** Ends the search early, with the best variant so far. An `AbortSignal` will do. */
  readonly signal?: { readonly aborted: boolean } | undefined;
}

export interface BalanceProgress {
  readonly stage: 'searching' | 'confirming';
  /** So far. */
  readonly variants: number;
  readonly games: number;
}

/** What `play balance --json` prints. The figures are exact, or from games that the search never used. */
export interface Balance {
  /** Whether every wish is met, with the whole of its interval. If not, this is the variant that comes nearest. */
  met: boolean;
  /** The changes to the file, by path, each as after `--set`. */
  set: Record<string, string>;
  exact: boolean;
  wins: number[];
  draw: number;
  unfinished: number;
  turns: { mean: number };
  rounds: { mean: number | null };
  minutes: number;
  wishes: Verdict[];
  /** Where a wish is not met: the ranges that end too soon, and at which end. */
  widen: { path: string; end: 'low' | 'high' }[];
  /** Where the layout varied: the board, and how many snakes and ladders moved. */
  layout?: BoardJson & { moved: number };
  name: string;
  players: number;
  bots: string[];
  seed: number;
  pace: Pace;
  /** Those that the figures rest on; 0 if they are exact. */
  games: number;
  /** How many variants were tried, and how many of those could not be played, or did not end. */
  variants: number;
  unplayable: number;
  /** It was stopped. Figures that are not exact are then the search's own, and confirm nothing. */
  interrupted: boolean;
}

/** The effort of the first search, and of each that follows a choice which was not borne out. */
const EFFORTS = [2, 0.4, 0.4];
/** The games of a confirmation double so many times, unless the matter is settled sooner. */
const DOUBLINGS = 4;
const FEWEST_TO_CONFIRM = 25_000;
const GAMES_WITH_SMART = 2000;
/** The part of the usual effort that a search gets where each game is dear. */
const EFFORT_WITH_SMART = 0.4;

/** One search. Whoever drives `work` does its jobs, on whichever threads. */
export class Balancer {
  readonly brief: Brief;
  /** Whether a bot plays games out to choose, so that even a few games take long. */
  readonly thinks: boolean;
  readonly #run: Run;
  readonly #trials: Trials;
  readonly #ranges: RangeSearch | undefined;
  /** Where the layout varies. */
  readonly #fixing: Variant['set'] | undefined;
  readonly #random: Random;
  #layouts: LayoutSearch | undefined;
  #stage: BalanceProgress['stage'] = 'searching';

  constructor(definition: Definition, options: BalanceOptions) {
    const run = (this.#run = runOf(definition, options));
    const wishes = parseWishes(options.want);
    const { sweeps, layout } = parseRanges(options.vary);
    const varies = (path: string): boolean => sweeps.some((sweep) => sweep.path === path);
    const players = run.bots.length;
    if (wishes.some(({ kind }) => kind === 'fair') && (definition.teams ?? players) < 2 && !varies('players')) {
      throw new BoardwrightError(
        `${cited('fair')} needs two sides or more, and this game has one. Seat more players, or leave it out.`,
      );
    }
    if (layout && (varies('size') || varies('layout')))
      throw new BoardwrightError('snakes and ladders cannot move on boards that are random. Vary one or the other.');

    const { geometry } = planLayout(definition, { layout: run.layout, size: run.size, players });
    const program = compile(definition, geometry, players);
    const size = wordsIn(listingOf(program).flatMap(valuesOf)).length;
    const chooses = hasChoices(program);
    this.thinks = chooses && run.bots.includes('smart');
    const isPerfect = chooses && run.bots.includes('perfect');
    this.#trials = new Trials(definition, wishes, {
      // The words that its program reads are a rough guide to what a turn costs, and to how long its code takes to warm up.
      turns: Math.max(2e7, Math.min(1.5e8, 1e11 / size ** 1.5)),
      preparing: Math.max(0.002, Math.min(0.03, size / 10_000)),
      games: options.games ?? (this.thinks ? GAMES_WITH_SMART : undefined),
      solves: this.thinks ? 'never' : isPerfect ? 'always' : 'if quick',
    });
    const bots = chooses ? run.bots : run.bots.map(() => 'random' as const);
    const isOneKind = new Set(bots).size === 1;
    this.brief = {
      file: definition.file,
      options: {
        players: varies('players') && options.players === undefined && isOneKind ? undefined : players,
        bots: isOneKind ? bots[0] : bots,
        ...(layout ? {} : { layout: run.layout, size: run.size }),
        seed: run.seed,
        pace: run.pace,
      },
      needsRounds: wishes.some(({ kind }) => kind === 'rounds'),
    };
    this.#random = new Random(run.seed, Stream.balance);
    this.#fixing = layout ? fixingOf(definition, run) : undefined;
    const ranges = sweeps.map((sweep) => rangeOf(definition, sweep));
    const spell = (set: Variant['set']): Variant['set'] => ({
      ...this.#fixing,
      ...withSizeSpeltOut(definition, set, players),
    });
    this.#ranges = ranges.length > 0 ? new RangeSearch(this.#trials, ranges, spell, this.#random) : undefined;
  }

  get progress(): BalanceProgress {
    return { stage: this.#stage, variants: this.#trials.variants.size, games: this.#trials.games };
  }

  *work(): Work<Balance> {
    const trials = this.#trials;
    let best: { variant: Variant; fresh: Measured } | undefined;
    for (const effort of EFFORTS) {
      this.#stage = 'searching';
      const variant = yield* this.#choose(this.thinks ? EFFORT_WITH_SMART * effort : effort);
      if (!variant || variant.isRejected) break;
      this.#stage = 'confirming';
      const seemedTo = trials.miss(variant, -1) <= 1;
      const fresh = yield* this.#confirm(variant);
      if (!isMeasured(fresh)) {
        variant.failure = fresh.failure!;
        continue;
      }
      if (trials.meets(fresh.evidence)) return this.#resultOf(variant, fresh, false);
      if (!best || trials.miss(fresh) < trials.miss(best.fresh)) best = { variant, fresh };
      if (!seemedTo) break;
      variant.isRejected = true;
      if (fresh !== variant) variant.evidence = joined(variant.evidence, fresh.evidence);
    }
    if (best) return this.#resultOf(best.variant, best.fresh, false);
    const error = errorOf([...trials.variants.values()].find(({ failure }) => failure)!.failure!);
    if (error.fault || 'diagnostics' in error) throw error;
    throw new BoardwrightError(`no variant that was tried can be played. In the first, ${error.message}`);
  }

  /** The best that is known, for a search that was stopped. */
  stopped(): Balance {
    const trials = this.#trials;
    const rank = (variant: Measured): number => Math.max(1, trials.miss(variant, 1));
    const [best] = trials.measured.sort((a, b) => rank(a) - rank(b) || a.distance - b.distance);
    if (!best) throw new BoardwrightError('the search was stopped before any variant had been tried.');
    return this.#resultOf(best, best, true);
  }

  /** Snakes and ladders move only where the ranges alone will not do. */
  *#choose(effort: number): Work<Measured | undefined> {
    const trials = this.#trials;
    const limit = trials.effort + effort;
    if (!this.#layouts) {
      const variant = this.#ranges && (yield* this.#ranges.choose(this.#fixing ? limit - effort / 2 : limit));
      if (
        !this.#fixing ||
        (this.#ranges && !variant) ||
        (variant && !variant.isRejected && trials.miss(variant, 1) <= 1)
      )
        return variant;
      this.#layouts = new LayoutSearch(trials, variant ?? trials.variant(this.#fixing, 0), this.#random);
    }
    return yield* this.#layouts.choose(limit);
  }

  /** The variant with figures that its choice did not depend on. */
  *#confirm(variant: Measured): Work<Variant> {
    const trials = this.#trials;
    yield* trials.solve(variant);
    if (variant.evidence.exact || variant.failure) return variant;
    const fresh: Variant = { set: variant.set, distance: variant.distance };
    const most = trials.mostGames(variant.evidence);
    for (let left = DOUBLINGS; left >= 0; left--) {
      const games =
        Math.ceil(Math.max(Math.min(most / 4, FEWEST_TO_CONFIRM), most / 2 ** left)) - (fresh.evidence?.games ?? 0);
      if (games > 0) yield* trials.play(variant, games, fresh);
      if (!isMeasured(fresh) || trials.meets(fresh.evidence)) break;
      const { evidence } = fresh;
      const isInVain = trials.miss(fresh, REACH * Math.sqrt(evidence.games / most) - 2) > 1;
      if (isInVain || trials.wishes.some((wish) => isRefuted(verdictOf(wish, evidence)))) break;
    }
    return fresh;
  }

  #resultOf(variant: Variant, { evidence }: Measured, interrupted: boolean): Balance {
    const trials = this.#trials;
    const { exact, games, players } = evidence;
    const { bots, seed, pace } = this.#run;
    const definition = defineGame(trials.definition.file, { set: settingsOf(variant.set) });
    const isTrusted = exact || !interrupted;
    const wishes = trials.wishes
      .map((wish) => verdictOf(wish, evidence))
      .map((each) => ({ ...each, met: each.met && isTrusted }));
    const met = wishes.every((wish) => wish.met);
    const mean = (unit: Unit): number => meanOf(evidence, unit).mean;
    const board = this.#fixing && planLayout(definition, { players }).place(0).toJSON();
    return {
      met,
      set: { ...variant.set },
      exact,
      wins: Array.from({ length: players }, (_, seat) => evidence.wins[teamOf(definition, seat + 1) - 1]! / games),
      draw: evidence.draws / games,
      unfinished: evidence.unfinished / games,
      turns: { mean: mean('turns') },
      rounds: { mean: Number.isNaN(mean('rounds')) ? null : mean('rounds') },
      minutes: mean('minutes'),
      wishes,
      widen: met || interrupted ? [] : (this.#ranges?.tooNarrow(this.#layouts?.start ?? variant) ?? []),
      ...(board && { layout: { ...board, moved: this.#layouts?.movedFor(variant) ?? 0 } }),
      name: definition.name,
      players,
      bots: Array.from({ length: players }, (_, seat) => bots[seat] ?? bots[0]!),
      seed,
      pace,
      games: exact ? 0 : games,
      variants: trials.variants.size,
      unplayable: [...trials.variants.values()].filter(({ failure }) => failure).length,
      interrupted,
    };
  }
}

/** Searches, on this thread, for the variant nearest the file that meets the wishes. The same seed gives the same answer. */
export function balance(definition: Definition, options: BalanceOptions): Balance {
  const balancer = new Balancer(definition, options);
  const examiner = new Examiner(balancer.brief);
  const work = balancer.work();
  for (let step = work.next([]); ;) {
    if (step.done) return step.value;
    const outcomes: Outcome[] = [];
    for (const job of step.value) {
      if (options.signal?.aborted) return balancer.stopped();
      outcomes.push(examiner.examine(job));
      options.onProgress?.(balancer.progress);
    }
    step = work.next(outcomes);
  }
}

/** Gives the jobs' outcomes in their order, or none if it was stopped. It calls `tick` now and then. */
export type Crew = (jobs: readonly Job[], tick: () => void) => Promise<readonly Outcome[] | undefined>;

const BREATH_MILLISECONDS = 50;

/** Does the jobs on this thread, with pauses in which it can hear that it is to stop. */
export function ownThread({ brief }: Balancer, { signal }: BalanceOptions): Crew {
  const examiner = new Examiner(brief);
  let rested = Date.now();
  return async (jobs, tick) => {
    const outcomes: Outcome[] = [];
    for (const job of jobs) {
      if (Date.now() - rested > BREATH_MILLISECONDS) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = Date.now();
      }
      if (signal?.aborted) return undefined;
      outcomes.push(examiner.examine(job));
      tick();
    }
    return outcomes;
  };
}

export async function drive(balancer: Balancer, crew: Crew, { onProgress }: BalanceOptions): Promise<Balance> {
  const work = balancer.work();
  for (let step = work.next([]); ;) {
    if (step.done) return step.value;
    const outcomes = await crew(step.value, () => onProgress?.(balancer.progress));
    if (!outcomes) return balancer.stopped();
    step = work.next(outcomes);
  }
}

/** As `balance`, with the same result, but it lets its thread answer messages, as a browser's worker must to be stopped. */
export async function balanceAsync(definition: Definition, options: BalanceOptions): Promise<Balance> {
  const balancer = new Balancer(definition, options);
  return drive(balancer, ownThread(balancer, options), options);
}
