import { BoardwrightError } from '../../base/errors.js';
import type { Definition } from '../../file/model/definition.js';
import { teamOf } from '../../file/model/seating.js';
import type { Interval } from './intervals.js';

export interface WatchOptions {
  /** Moves the bots round the seats, and adds `rotation`. If all are of one kind, the best plays against `random` ones. */
  readonly rotate?: boolean | undefined;
  /** Follows the lead, and adds `suspense`. */
  readonly suspense?: boolean | undefined;
}

/** How the lead goes, taken at the end of each round of the games that end. It is always simulated. */
export interface Suspense {
  games: number;
  /** Who leads: the best by `highest` or `lowest`; the nearest to `goal`; the furthest from `out`; the fewest steps to go. */
  measure: 'best' | 'goal' | 'out' | 'steps';
  /** The mean number of times that the lead passes to another side. The winner leads at the end. */
  leadChanges: number;
  /** The share of games in which one side led when half the rounds were over, and the share of those that it won. */
  halfTimeLed: number;
  halfTimeLeaderWins: number | null;
  intervals: { leadChanges: Interval; halfTimeLeaderWins: Interval };
}

/** What one kind of bot, other than `random`, does with an option of a `choose`, with an object, or with a branch of a fork. */
export interface Habit {
  bot: string;
  sort: 'option' | 'object' | 'branch';
  /** The path of the `choose`, or the object's id. */
  of: string;
  /** The option's id, `take` or `leave`, or the branch's label. */
  id: string;
  /** Times in all the games, and only where there was another answer and the game was not yet decided. */
  offered: number;
  taken: number;
}

export interface Rotation {
  /** `wins` is the share of games that a side with this bot won, and `even` what that would be if play made no difference. */
  bots: { bot: string; wins: number; even: number; interval?: Interval }[];
  seatings: { bots: string[]; wins: number[] }[];
  /** They are always simulated, in this many games. */
  habits: Habit[];
  games: number;
}

export function checkSides({ name, teams }: Definition, players: number, { rotate, suspense }: WatchOptions): void {
  if ((rotate || suspense) && (teams ?? players) < 2) {
    throw new BoardwrightError(
      `${rotate ? 'there is nobody to change seats with' : 'nobody can take the lead'}, as ${name} has only one side here. Seat more players.`,
    );
  }
}

/** Bots that are all alike would show nothing: the first side is then theirs, or `best`, and the others play at random. */
export function contrasted<Kind>(definition: Definition, bots: readonly Kind[], best: Kind): (Kind | 'random')[] {
  if (new Set(bots).size > 1) return [...bots];
  return bots.map((bot, seat) => (teamOf(definition, seat + 1) > 1 ? 'random' : bot === 'random' ? best : bot));
}

/** Each different way to move the bots round, beginning with none. */
export function seatingsOf<Kind>(bots: readonly Kind[]): Kind[][] {
  const all = bots.map((_, shift) => bots.map((_, seat) => bots.at(seat - shift)!));
  return [...new Map(all.map((seating) => [seating.join(), seating])).values()];
}

/** `weights` are the seatings' shares of the games. */
export function winsByBot(
  definition: Definition,
  seatings: Rotation['seatings'],
  weights: readonly number[],
): Rotation['bots'] {
  const sides = definition.teams ?? seatings[0]!.bots.length;
  return [...new Set(seatings[0]!.bots)].map((bot) => {
    let [won, even] = [0, 0];
    for (const [index, { bots, wins }] of seatings.entries()) {
      const own = new Set(bots.flatMap((each, seat) => (each === bot ? teamOf(definition, seat + 1) - 1 : [])));
      for (const [side, share] of wins.slice(0, sides).entries()) {
        if (own.has(side)) won += weights[index]! * share;
        even += (weights[index]! * share * own.size) / sides;
      }
    }
    return { bot, wins: won, even };
  });
}
