import { MAX_TURNS } from '../../engine/vm/machine.js';
import { lengthOf, type Length } from '../odds/length.js';

/** The kinds of bot whose play can be solved. */
export const SOLVED_BOTS = ['perfect', 'random', 'first'] as const;
export type SolvedBot = (typeof SOLVED_BOTS)[number];

/** What either method finds. */
export interface Figures {
  readonly wins: number[];
  readonly draw: number;
  readonly unfinished: number;
  /** Of the games that end. */
  readonly mean: number;
  /** Their mean number of rounds, where the method can tell. */
  readonly rounds?: number | undefined;
  readonly min: number | null;
  readonly max: number | null;
  /** The chance of each length, as far as it was followed. */
  readonly lengths: readonly number[];
  readonly tally: Float64Array;
}

export function turnsOf({ wins, draw, mean, min, max, lengths }: Figures, teams: number | undefined): Length {
  // Team-mates have the same wins, and the first seats are one of each team.
  const ending = wins.slice(0, teams).reduce((sum, share) => sum + share, draw);
  const listed = lengthOf(lengths, ending);
  const distribution = listed.distribution.slice(0, MAX_TURNS + 1);
  return { ...listed, mean: ending > 0 ? mean : null, min, max, distribution };
}
