import type { Length } from '../../analysis/odds/length.js';
import type { Interval } from '../../analysis/odds/odds.js';
import { teamOf } from '../../file/model/seating.js';
import { csvOf, type Cell } from '../csv.js';
import { finalStatsOf, outcomesOf, type Outcome } from './sections.js';
import { isSimulation, sampleOf, type Result, type Trial, type Study } from './study.js';
import { thingsOf, totalOf, type Group, type Thing } from './things.js';

type Row = readonly [figure: string, item: string | number, label: string, value: Cell, interval?: Interval | null];

/** There is a row of these for every length or square, too many to be the columns of a sweep. */
const LONG_FIGURES = new Set(['length', 'square', 'snake', 'ladder']);

/** A row for each figure; or, of a sweep, a row for each variant and a column for each figure. */
export function reportCsv({ trials, sweep }: Study): string {
  const rows: Cell[][] = sweep
    ? sideBySide(sweep.paths, trials)
    : [
        ['figure', 'item', 'label', 'value', 'low', 'high'],
        ...figuresOf(trials[0]!).map(([figure, item, label, value, ends]) => [
          figure,
          item,
          label,
          value,
          ends?.[0],
          ends?.[1],
        ]),
      ];
  return csvOf(rows);
}

function sideBySide(paths: readonly string[], trials: readonly Trial[]): Cell[][] {
  const variants = trials.map((trial) => {
    const cells = new Map<string, Cell>();
    for (const [figure, item, , value, interval] of figuresOf(trial)) {
      if (LONG_FIGURES.has(figure)) continue;
      const name = item === '' ? figure : `${figure}.${item}`;
      cells.set(name, value);
      if (interval) cells.set(`${name}.low`, interval[0]).set(`${name}.high`, interval[1]);
    }
    return cells;
  });
  // The fullest variant sets the order, so that the seats of a sweep over players stay together.
  const fullestFirst = variants.toSorted((one, other) => other.size - one.size);
  const names = [...new Set(fullestFirst.flatMap((cells) => [...cells.keys()]))];
  return [
    [...paths, ...names],
    ...variants.map((cells, index) => [...(trials[index]!.values ?? []), ...names.map((name) => cells.get(name))]),
  ];
}

function figuresOf(trial: Trial): Row[] {
  const { definition, result } = trial;
  const outcomes = outcomesOf(trial);
  const sample = isSimulation(result) ? result : undefined;
  const facts: [string, Cell][] = [
    ['name', result.name],
    ['exact', result.exact],
    isSimulation(result) ? ['games', result.games] : ['states', result.states],
    ...estimateFacts(result),
    ['seed', result.seed],
    ['players', result.players],
    ['bots', result.bots.join(' ')],
    ['layout', result.layoutKind],
  ];
  return [
    ...facts.map(([item, value]): Row => ['run', item, '', value]),
    // Each seat has its side's row.
    ...result.wins.map((_, seat) => outcomeRow('wins', seat + 1, outcomes[teamOf(definition, seat + 1) - 1]!)),
    outcomeRow('draw', '', outcomes.at(-2)!),
    outcomeRow('unfinished', '', outcomes.at(-1)!),
    ...lengthRows('turns', result.turns, sampleOf(result, 'turns')?.intervals.meanTurns),
    ...(sample ? lengthRows('rounds', sample.rounds) : [['rounds', 'mean', '', result.rounds.mean] as const]),
    ['minutes', '', '', result.minutes],
    ...Object.entries<number>({ ...result.acts }).map(([item, mean]): Row => ['acts', item, '', mean]),
    ...(result.rotation?.bots ?? []).map(({ bot, wins, interval }): Row => ['bot', bot, '', wins, interval]),
    ...(['leadChanges', 'halfTimeLeaderWins'] as const).flatMap((item): Row[] =>
      result.suspense ? [['suspense', item, '', result.suspense[item], result.suspense.intervals[item]]] : [],
    ),
    ...finalStatsOf(trial).flatMap(({ stat: { id, label }, seat, ...spread }) =>
      (['mean', 'min', 'max'] as const).map((part): Row =>
        seat
          ? ['stat', `${id}.${seat}.${part}`, label, spread[part]]
          : ['shared', `${id}.${part}`, label, spread[part]],
      ),
    ),
    ...usageRows(trial),
    ...result.turns.distribution.flatMap((share, turns): Row[] => (share > 0 ? [['length', turns, '', share]] : [])),
  ];
}

function estimateFacts(result: Result): [string, Cell][] {
  if (isSimulation(result) || !result.estimated) return [];
  const { figures, games } = result.estimated;
  return [
    ['bound', result.bound],
    ['estimated', figures.join(' ')],
    ['games', games],
  ];
}

function outcomeRow(figure: string, item: Row[1], { label, value, interval }: Outcome): Row {
  return [figure, item, label, value, interval];
}

function lengthRows(unit: string, { mean, min, median, max, percentiles }: Length, interval?: Interval | null): Row[] {
  return [
    [unit, 'mean', '', mean, interval],
    ...Object.entries({ min, median, max }).map(([item, value]): Row => [unit, item, '', value]),
    ...Object.entries(percentiles).map(([percent, value]): Row => [unit, `p${percent}`, '', value]),
  ];
}

function usageRows(trial: Trial): Row[] {
  const { snakes, ladders, kinds, objects, decks, choices } = thingsOf(trial);
  const { squares } = trial.result.usage;
  const rows = (figure: string, things: readonly Thing[], lead = ''): Row[] =>
    things.map(({ id, label, mean }) => [figure, lead + id, label, mean]);
  const members = (figure: string, groups: readonly Group[]): Row[] =>
    groups.flatMap(({ id, things }) => rows(figure, things, `${id}.`));
  const totals = Object.entries({ snakes, ladders }).filter(([, things]) => things.length > 0);
  return [
    ...totals.map(([sort, things]): Row => [sort, '', '', totalOf(things)]),
    ...rows('snake', snakes),
    ...rows('ladder', ladders),
    ...rows('kind', kinds),
    ...rows('found', objects),
    ...objects.map(({ id, label, taken }): Row => ['taken', id, label, taken ?? 0]),
    ...members('card', decks),
    ...members('option', choices),
    ...squares.map((mean, square): Row => ['square', square, '', mean]),
  ];
}
