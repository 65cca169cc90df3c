import type { LayoutKind } from '../../file/model/definition.js';
import type { BoardJson } from '../../file/model/board.js';
import type { Interval } from './intervals.js';
import type { Rotation, Suspense } from './watching.js';
import type { Length } from './length.js';
import type { Timing } from './pace.js';
import type { Usage } from './usage.js';

/** What `simulate` estimates and `solve` works out: plain data, and what `--json` prints. Shares are of 1. */
export interface Odds extends Timing {
  name: string;
  players: number;
  /** Who makes each seat's choices. */
  bots: string[];
  layoutKind: LayoutKind;
  /** The board that was played on. Where each game had a new one, only its size. */
  layout: BoardJson;
  /** Each seat's share of the games. */
  wins: number[];
  draw: number;
  /** Stopped at 100,000 turns, when simulated; never ending, when solved. */
  unfinished: number;
  /** Of the games that end, in the turns of all players together. */
  turns: Length;
  usage: Usage;
  /** With `rotate`. The other figures are then those of all seatings together, and `bots` is the first. */
  rotation?: Rotation;
  suspense?: Suspense;
  /** Present where no code could be generated, so that the interpreter served: the same figures, far more slowly. */
  interpreted?: true;
}

export type { Interval };

export interface Spread {
  mean: number;
  min: number;
  max: number;
}

/** One simulated game: `play --auto` with this seed and the same bots plays it again. */
export interface Sample {
  seed: number;
  turns: number;
  /** Where the bots went round: those of this game. */
  bots?: string[];
}

export interface Simulation extends Odds {
  exact: false;
  /** How many were played: fewer than asked for if `interrupted`. */
  games: number;
  interrupted: boolean;
  seed: number;
  intervals: { wins: Interval[]; draw: Interval; unfinished: Interval; meanTurns: Interval | null };
  rounds: Length;
  /** As they stand when a game stops: each stat by seat, and each shared value. */
  stats: Record<string, Spread[]>;
  shared: Record<string, Spread>;
  /** Among the games that end; null if none does. */
  shortest: Sample | null;
  longest: Sample | null;
}

/** The figures of a large solved game that come from simulating its play. */
export interface Estimates {
  figures: ('wins' | 'draw' | 'unfinished' | 'turns' | 'usage')[];
  games: number;
  seed: number;
  intervals: Partial<Simulation['intervals']> & Pick<Simulation['intervals'], 'meanTurns'>;
}

export interface Solution extends Odds {
  /** False if some figures are estimates: those in `estimated`, or without that all, as an iteration did not converge. */
  exact: boolean;
  /** With the layered method: the chances of perfect play are proved to lie within this of the truth. */
  bound?: number;
  estimated?: Estimates;
  /** Null where some games never end. */
  rounds: { mean: number | null };
  /** How many positions were examined. */
  states: number;
  /** The seed of the one random board that was solved; null for a fixed layout. */
  seed: number | null;
  /**
   * `independent`: the players cannot affect each other, so each was solved alone, and `states` counts those positions.
   * `layered`: `states` counts the starts of turns, and seats that are alike once.
   */
  method: 'general' | 'independent' | 'layered';
}
