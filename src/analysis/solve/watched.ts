import { defineWhole } from '../../file/format/checked-game.js';
import { planLayout } from '../../engine/game/plan.js';
import { fileWithBoard } from '../../file/layout/fixed-file.js';
import type { Definition } from '../../file/model/definition.js';
import { lengthOf, type Length } from '../odds/length.js';
import type { Solution } from '../odds/odds.js';
import { seatingsOf, winsByBot, type WatchOptions } from '../odds/watching.js';
import { simulate } from '../simulate/simulate.js';
import type { SolvedBot } from './figures.js';

/** What depends on the whole course of a game cannot be read from positions, so these games are played for it. */
const WATCHED_GAMES = 20_000;

/** Solves each seating that the options ask for, as `solveFor` does one, and adds their measures. */
export function solveWatched(
  definition: Definition,
  bots: readonly SolvedBot[],
  { rotate, suspense, size }: WatchOptions & { readonly size?: number | undefined },
  solveFor: (bots: readonly SolvedBot[]) => Solution,
): Solution {
  const each = (rotate ? seatingsOf(bots) : [bots]).map((seating) => solveFor(seating));
  const solution = each.length > 1 ? meanOf(each) : each[0]!;
  const { seed, players } = solution;
  const board = seed === null ? undefined : planLayout(definition, { layout: 'random', size, players }).place(seed);
  const fixed = board ? defineWhole(fileWithBoard(definition, board)) : definition;
  const watched = simulate(fixed, {
    bots,
    players,
    layout: 'fixed',
    games: WATCHED_GAMES,
    seed: seed ?? 0,
    rotate,
    suspense,
  });
  const seatings = each.map(({ bots, wins }) => ({ bots, wins }));
  const weights = each.map(() => 1 / each.length);
  return {
    ...solution,
    ...(watched.rotation && {
      rotation: { ...watched.rotation, bots: winsByBot(definition, seatings, weights), seatings },
    }),
    ...(watched.suspense && { suspense: watched.suspense }),
  };
}

/** Every number of values that have one shape, averaged. Null where any is. */
function averaged<Value>(values: readonly Value[], weights: readonly number[]): Value {
  const [first] = values;
  if (values.includes(null as Value)) return null as Value;
  if (typeof first !== 'object')
    return values.reduce((sum, value, index) => sum + weights[index]! * Number(value ?? 0), 0) as Value;
  const inner = (key: string | number): unknown =>
    averaged(
      values.map((value) => (value as Record<string, unknown>)[key]),
      weights,
    );
  if (!Array.isArray(first)) return Object.fromEntries(Object.keys(first!).map((key) => [key, inner(key)])) as Value;
  return Array.from({ length: Math.max(...values.map((value) => (value as unknown[]).length)) }, (_, index) =>
    inner(index),
  ) as Value;
}

/** The odds of a game whose seating is drawn by lot. */
function meanOf(all: readonly Solution[]): Solution {
  const ofAll = all.map(({ wins, draw, unfinished, usage }) => ({ wins, draw, unfinished, usage }));
  const ending = all.filter(({ turns }) => turns.mean !== null);
  const ended = ending.reduce((sum, { unfinished }) => sum + 1 - unfinished, 0);
  const ofEnded = <Value>(pick: (solution: Solution) => Value): Value =>
    averaged(
      ending.map(pick),
      ending.map(({ unfinished }) => (1 - unfinished) / ended),
    );
  const turns = (): Length => ({
    ...lengthOf(
      ofEnded(({ turns }) => turns.distribution),
      1,
    ),
    mean: ofEnded(({ turns }) => turns.mean),
    min: Math.min(...ending.map(({ turns }) => turns.min!)),
    max: ending.some(({ turns }) => turns.max === null) ? null : Math.max(...ending.map(({ turns }) => turns.max!)),
  });
  return {
    ...all[0]!,
    ...averaged(
      ofAll,
      all.map(() => 1 / all.length),
    ),
    ...(ending.length > 0 && {
      turns: turns(),
      ...ofEnded(({ rounds, minutes, acts }) => ({ rounds, minutes, acts })),
    }),
    exact: all.every(({ exact }) => exact),
    states: Math.max(...all.map(({ states }) => states)),
  };
}
