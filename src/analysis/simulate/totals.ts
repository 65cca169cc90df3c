import type { Program } from '../../engine/ir/program.js';
import type { Sample } from '../odds/odds.js';

export interface Extent {
  /** Exact, as a sum in floating point would depend on how the games were shared out. */
  sum: bigint;
  min: number;
  max: number;
}

/** All that is kept of any number of games. It is plain data, and adds up the same in any order. */
export interface Totals {
  games: number;
  /** Draws, unfinished games, then each seat's wins: the index is the outcome plus 1. */
  outcomes: number[];
  /** How many of the games that ended had each length. */
  turns: number[];
  rounds: number[];
  roundsExtent: Extent;
  /** One for each word of `watchedWords`. */
  finals: Extent[];
  tally: number[];
  shortest: Sample | null;
  longest: Sample | null;
  /** What a `Watcher` counted, by name. */
  watched?: Record<string, number>;
}

/** The words of the state whose final values are reported: each stat by seat, then the shared values. */
export function watchedWords({ memory }: Program): number[] {
  const bySeat = [...memory.stats.values()].flatMap(({ base, length }) =>
    Array.from({ length }, (_, seat) => base + seat),
  );
  return [...bySeat, ...[...memory.shared.values()].map((slot) => slot.at)];
}

function noExtent(): Extent {
  return { sum: 0n, min: Infinity, max: -Infinity };
}

export function noTotals(program: Program): Totals {
  return {
    games: 0,
    outcomes: new Array<number>(program.players + 2).fill(0),
    turns: [],
    rounds: [],
    roundsExtent: noExtent(),
    finals: watchedWords(program).map(noExtent),
    tally: new Array<number>(program.tally.length).fill(0),
    shortest: null,
    longest: null,
  };
}

function addCounts(counts: number[], more: ArrayLike<number>): void {
  for (let index = 0; index < more.length; index++) counts[index] = (counts[index] ?? 0) + more[index]!;
}

function widen(extent: Extent, more: Extent): void {
  extent.sum += more.sum;
  extent.min = Math.min(extent.min, more.min);
  extent.max = Math.max(extent.max, more.max);
}

/** Of two games of one length, the earlier is kept. */
function extreme(a: Sample | null, b: Sample | null, sign: 1 | -1): Sample | null {
  if (!a || !b) return a ?? b;
  return (sign * (a.turns - b.turns) || b.seed - a.seed) > 0 ? a : b;
}

export function addTotals(totals: Totals, more: Totals): void {
  totals.games += more.games;
  for (const key of ['outcomes', 'turns', 'rounds', 'tally'] as const) addCounts(totals[key], more[key]);
  for (const [name, count] of Object.entries(more.watched ?? {}))
    (totals.watched ??= {})[name] = (totals.watched[name] ?? 0) + count;
  widen(totals.roundsExtent, more.roundsExtent);
  totals.finals.forEach((extent, index) => widen(extent, more.finals[index]!));
  totals.shortest = extreme(totals.shortest, more.shortest, -1);
  totals.longest = extreme(totals.longest, more.longest, 1);
}
