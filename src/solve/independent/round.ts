import { either, type Arithmetic } from './arithmetic.js';

/** Where a player stands. One who is `stuck` is still playing, but will never move again. */
export const Fate = { going: 0, finished: 1, out: 2, stuck: 3 } as const;
export type Fate = (typeof Fate)[keyof typeof Fate];
export const FATES: readonly Fate[] = Object.values(Fate);

/** A measure for each fate, or none where it cannot be. */
export type ByFate<Measure> = readonly (Measure | undefined)[];

/** One player's part in one round: a go of any number of turns, or a missed one. */
export interface Round<Measure> {
  readonly before: ByFate<Measure>;
  /** What the go leads to, of those who were going before it. */
  readonly during: ByFate<Measure>;
  readonly after: ByFate<Measure>;
}

export function roundAfter<Measure>(
  arithmetic: Arithmetic<Measure>,
  before: ByFate<Measure>,
  during: ByFate<Measure>,
): Round<Measure> {
  const after = [during[Fate.going]];
  for (let fate = 1; fate < FATES.length; fate++) after.push(either(arithmetic, before[fate], during[fate]));
  return { before, during, after };
}

/** The round as it looks when this player's go begins, with `measure` for the ways of getting there. */
export function atStartOfGo<Measure>({ before, after }: Round<Measure>, measure: Measure | undefined): Round<Measure> {
  return { before, during: [measure], after };
}
