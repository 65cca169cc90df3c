import { NEGLIGIBLE } from './figures.js';
import { sampleOf, type Result } from './study.js';

/** A 95% interval reaches this many standard errors to each side. */
export const Z_95 = 1.96;

/** How often a finding may claim a difference that is only luck. */
const FALSE_ALARMS = 0.01;

/** Below this many games, nothing is said about what is typical, rare or missing. */
export const FEW_GAMES = 100;

/**
 * The standard errors by which the best and the worst of so many must differ. Among many, some two are far apart by
 * luck alone, so the allowance is shared among all pairs (Bonferroni), and among the `tests` that are made at once.
 */
export function errorsNeeded(compared: number, tests = 1): number {
  const pairs = tests * Math.max(1, (compared * (compared - 1)) / 2);
  // The normal quantile by Abramowitz and Stegun 26.2.23, good to 0.0005.
  const t = Math.sqrt(-2 * Math.log(FALSE_ALARMS / pairs / 2));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t ** 2) / (1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3);
}

/** A figure and its standard error, which is 0 if it is exact. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

/** How much more the best seat wins than the worst. */
export function seatGap(result: Result): Estimate {
  const [most, least] = [Math.max(...result.wins), Math.min(...result.wins)];
  // Were the two equal, each game that either won would be the toss of a coin.
  return { value: most - least, error: Math.sqrt((most + least) / (sampleOf(result, 'wins')?.games ?? Infinity)) };
}

/** The widest gap between seats that luck, or rounding, could explain. */
export function gapByLuck(result: Result, tests = 1): number {
  const sample = sampleOf(result, 'wins');
  if (!sample) return NEGLIGIBLE;
  // Wins come in whole games; allowing for one keeps a handful of them from proving anything.
  return errorsNeeded(result.players, tests) * seatGap(result).error + 1 / sample.games;
}

/** How many games the lengths rest on. */
export function gamesEnded(result: Result): number {
  const sample = sampleOf(result, 'turns');
  return sample ? Math.round(sample.games * (1 - result.unfinished)) : Infinity;
}

/** What each side would win in a fair game. */
export function evenShare(wins: readonly number[]): number {
  return wins.reduce((sum, share) => sum + share, 0) / wins.length;
}
