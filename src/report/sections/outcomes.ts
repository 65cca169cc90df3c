import type { Interval } from '../../odds/odds.js';
import { capitalised } from '../../words/english.js';
import { between, decimalsOf, NEGLIGIBLE, percent } from '../figures.js';
import type { Plot, Section, Table } from '../report.js';
import { isSimulation, seatNames, type Run } from '../study.js';

export interface Outcome {
  readonly label: string;
  readonly value: number;
  readonly interval: Interval | undefined;
}

/** Each seat's wins, then the draws and the games that do not end. */
export function outcomesOf(run: Run): Outcome[] {
  const { result } = run;
  const intervals = isSimulation(result) ? result.intervals : undefined;
  return [
    ...seatNames(run).map((name, index) => ({
      label: capitalised(name),
      value: result.wins[index]!,
      interval: intervals?.wins[index],
    })),
    { label: result.players === 1 ? 'No win' : 'Draw', value: result.draw, interval: intervals?.draw },
    { label: intervals ? 'Unfinished' : 'Never ends', value: result.unfinished, interval: intervals?.unfinished },
  ];
}

export function outcomesSection(run: Run): Section {
  const { result } = run;
  const outcomes = outcomesOf(run);
  const show = (share: number): string => percent(share, decimalsOf(result));
  const table: Table = {
    kind: 'table',
    head: ['Result', ...(isSimulation(result) ? ['Share', '95% interval'] : ['Chance'])],
    rows: outcomes.map(({ label, value, interval }) => [
      label,
      show(value),
      ...(interval ? [between(interval, show)] : []),
    ]),
    sizes: outcomes.map(({ value }) => value),
  };
  const drawn = outcomes
    .map((outcome, index) => ({ ...outcome, neutral: index >= result.players }))
    .filter(({ value, neutral }) => !neutral || value >= NEGLIGIBLE);
  const fair = result.wins.reduce((sum, share) => sum + share, 0) / result.players;
  const plot: Plot = {
    kind: 'plot',
    title: 'Wins by seat',
    unit: 'share',
    shape: 'bars',
    labels: drawn.map(({ label, neutral }, index) => (neutral ? label : `Seat ${index + 1}`)),
    series: [{ name: 'Share of games', points: drawn }],
    level: result.players > 1 && fair >= NEGLIGIBLE ? { value: fair, name: 'An even share' } : undefined,
  };
  return { heading: 'Wins', blocks: [plot, table] };
}
