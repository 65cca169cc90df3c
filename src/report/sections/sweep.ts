import type { Interval, Simulation } from '../../odds/odds.js';
import { printable } from '../../base/printable.js';
import { decimalsOf, grouped, NEGLIGIBLE, percent } from '../figures.js';
import { note, type Block, type Plot, type Point, type Section, type Series, type Table } from '../report.js';
import { isSimulation, isUnsettled, type Result, type Run } from '../study.js';
import { outcomesOf } from './outcomes.js';

/** With more seats than this, the table has only the best and the worst. */
const MOST_SEATS = 4;

type Column = readonly [head: string, cell: (result: Result) => string];

export function sweepSection(path: string, runs: readonly Run[]): Section {
  const blocks = [...plotsOf(path, runs), tableOf(path, runs), ...precisionOf(runs)];
  return { heading: 'Variants side by side', blocks };
}

function tableOf(path: string, runs: readonly Run[]): Table {
  const results = runs.map(({ result }) => result);
  const seats = Math.max(...results.map((result) => result.players));
  const decimals = Math.min(seats > 2 ? 2 : Infinity, ...results.map(decimalsOf));
  const show = (share: number | undefined): string => (share === undefined ? '-' : percent(share, decimals));
  const turns = (figure: number | null, places = 0): string => (figure === null ? '-' : grouped(figure, places));
  const wins: Column[] =
    seats > MOST_SEATS
      ? [
          ['Best seat', ({ wins }) => `${wins.indexOf(Math.max(...wins)) + 1}: ${show(Math.max(...wins))}`],
          ['Worst seat', ({ wins }) => `${wins.lastIndexOf(Math.min(...wins)) + 1}: ${show(Math.min(...wins))}`],
        ]
      : Array.from({ length: seats }, (_, index) => [`Seat ${index + 1}`, ({ wins }) => show(wins[index])]);
  const fates = (['draw', 'unfinished'] as const).flatMap((fate, index): Column[] => {
    const { label } = outcomesOf(runs.at(-1)!).at(index - 2)!;
    return results.some((result) => result[fate] >= NEGLIGIBLE) ? [[label, (result) => show(result[fate])]] : [];
  });
  const columns: Column[] = [
    ...wins,
    ...fates,
    ['Mean turns', (result) => turns(result.turns.mean, Math.max(2, decimalsOf(result)))],
    ['Median', (result) => turns(result.turns.median)],
    ['95%', (result) => turns(result.turns.percentiles[95])],
  ];
  return {
    kind: 'table',
    head: [printable(path), ...columns.map(([head]) => head)],
    rows: runs.map(({ value, result }) => [
      printable(value ?? '') + (isUnsettled(result) ? ' (not exact)' : ''),
      ...columns.map(([, cell]) => cell(result)),
    ]),
  };
}

function precisionOf(runs: readonly Run[]): Block[] {
  const samples = runs.map(({ result }) => result).filter(isSimulation);
  const percentile = 'The last column is the length within which 95% of the games end.';
  if (samples.length === 0) return [note(percentile)];
  const margin = (pick: (intervals: Simulation['intervals']) => (Interval | null)[]): number =>
    Math.max(0, ...samples.flatMap(({ intervals }) => pick(intervals)).map((ends) => (ends ? ends[1] - ends[0] : 0))) /
    2;
  const roundedUp = (figure: number): string => grouped(Math.ceil(figure * 100) / 100, 2);
  const points = roundedUp(100 * margin(({ wins, draw, unfinished }) => [...wins, draw, unfinished]));
  const turns = roundedUp(margin(({ meanTurns }) => [meanTurns]));
  return [
    note(
      `${percentile} At 95% confidence, each share is within ${points} percentage points and each mean within ${turns} turns.`,
    ),
  ];
}

function plotsOf(path: string, runs: readonly Run[]): Plot[] {
  const frame = { kind: 'plot', shape: 'lines', axis: printable(path) } as const;
  const labels = runs.map(({ value }) => printable(value ?? ''));
  const outcomes = runs.map(outcomesOf);
  const seats = Math.max(...runs.map(({ result }) => result.players));
  const wins = Array.from({ length: seats }, (_, index): Series => ({
    name: `Seat ${index + 1}`,
    points: outcomes.map((each) => each.slice(0, -2)[index]),
  }));
  const fates = [-2, -1]
    .map((index) => ({ name: outcomes.at(-1)!.at(index)!.label, points: outcomes.map((each) => each.at(index)!) }))
    .filter(({ points }) => points.some(({ value }) => value >= NEGLIGIBLE));
  const lengths = (name: string, pick: (result: Result) => number | null): Series => ({
    name,
    points: runs.map(({ result }): Point | undefined => {
      const value = pick(result);
      const interval = name === 'Mean' && isSimulation(result) ? result.intervals.meanTurns : undefined;
      return value === null ? undefined : { value, interval };
    }),
  });
  const length = [lengths('Mean', ({ turns }) => turns.mean), lengths('Median', ({ turns }) => turns.median)];
  const plots: Plot[] = [
    { ...frame, labels, title: 'Wins by seat', unit: 'share', series: seats > 1 ? wins : [] },
    { ...frame, labels, title: 'Length in turns', unit: 'turns', series: length },
    { ...frame, labels, title: 'Games without a winner', unit: 'share', series: fates },
  ];
  return plots.filter(({ series }) => series.some(({ points }) => points.some(Boolean)));
}
