import type { Interval, Spread } from '../../analysis/odds/odds.js';
import { capitalised, inWords, listOf } from '../../words/english.js';
import { evenShare } from './evidence.js';
import { between, decimalsOf, grouped, NEGLIGIBLE, percent, rate } from './figures.js';
import { note, table, type Block, type Plot, type Section, type Table } from './report.js';
import { isSimulation, isUnopposed, sampleOf, sidesOf, spansBoards, type Trial } from './study.js';
import type { Length } from '../../analysis/odds/length.js';
import type { Acts, Pace } from '../../analysis/odds/pace.js';
import type { Stat } from '../../file/model/definition.js';
import { printable } from '../../base/printable.js';
import { hasLandings, thingsOf, totalOf, type Group, type Thing, type Things } from './things.js';

const PER_GAME = 'Per game';

export interface Outcome {
  readonly label: string;
  readonly value: number;
  readonly interval: Interval | undefined;
}

/** Each side's wins, then the draws and the games that do not end. */
export function outcomesOf(trial: Trial): Outcome[] {
  const { result } = trial;
  const intervals = sampleOf(result, 'wins')?.intervals;
  const loss = trial.definition.teams === 1 ? 'Lost' : 'No win';
  return [
    ...sidesOf(trial).names.map((name, index) => ({
      label: capitalised(name),
      value: result.wins[index]!,
      interval: intervals?.wins?.[index],
    })),
    { label: isUnopposed(trial) ? loss : 'Draw', value: result.draw, interval: intervals?.draw },
    { label: intervals ? 'Unfinished' : 'Never ends', value: result.unfinished, interval: intervals?.unfinished },
  ];
}

export function outcomesSection(trial: Trial): Section {
  const { result } = trial;
  const outcomes = outcomesOf(trial);
  const { noun, wins } = sidesOf(trial);
  const show = (share: number): string => percent(share, decimalsOf(result));
  const head = ['Result', ...(sampleOf(result, 'wins') ? ['Share', '95% interval'] : ['Chance'])];
  const rows = outcomes.map(({ label, value, interval }) => [
    label,
    show(value),
    ...(interval ? [between(interval, show)] : []),
  ]);
  const sizes = outcomes.map(({ value }) => value);
  const drawn = outcomes
    .map((outcome, index) => ({ ...outcome, neutral: index >= wins.length }))
    .filter(({ value, neutral }) => !neutral || value >= NEGLIGIBLE);
  const fair = evenShare(wins);
  const plot: Plot = {
    kind: 'plot',
    title: `Wins by ${noun}`,
    unit: 'share',
    shape: 'bars',
    labels: drawn.map(({ label, neutral }, index) =>
      neutral || (noun === 'team' && wins.length === 1) ? label : `${capitalised(noun)} ${index + 1}`,
    ),
    series: [{ name: 'Share of games', points: drawn }],
    level: wins.length > 1 && fair >= NEGLIGIBLE ? { value: fair, name: 'An even share' } : undefined,
  };
  return { heading: 'Wins', blocks: [plot, table(head, rows, sizes)] };
}

export function lengthSection({ result }: Trial): Section {
  const heading = 'Length';
  const { turns } = result;
  if (turns.mean === null) return { heading, blocks: [note('No game comes to an end, so none has a length.')] };
  const mean = (value: number): string => grouped(value, decimalsOf(result, 'turns'));
  const row = (unit: string, length: Length): string[] => {
    const { min, median, max, percentiles: at } = length;
    const figures = [min, at[5], at[25], median, at[75], at[95], at[99], max];
    return [unit, mean(length.mean!), ...figures.map((figure) => (figure === null ? '-' : grouped(figure)))];
  };
  const interval = sampleOf(result, 'turns')?.intervals.meanTurns;
  const notes = [
    ...(result.players > 1 ? ['Turns are those of all players together.'] : []),
    ...(result.unfinished >= NEGLIGIBLE ? ['Only games that end are counted.'] : []),
    ...(interval ? [`The mean is ${between(interval, (end) => grouped(end, 2))} turns (95% interval).`] : []),
    ...(isSimulation(result) || result.rounds.mean === null ? [] : [`The mean is ${mean(result.rounds.mean)} rounds.`]),
    ...(turns.max === null ? ['There is no longest game.'] : []),
  ];
  const head = ['', 'Mean', 'Min', '5%', '25%', 'Median', '75%', '95%', '99%', 'Max'];
  const rows = [row('Turns', turns), ...(isSimulation(result) ? [row('Rounds', result.rounds)] : [])];
  const remarks = notes.length > 0 ? [note(notes.join(' '))] : [];
  return { heading, blocks: [table(head, rows), ...remarks, { kind: 'histogram', length: turns }] };
}

export function minutesSection({ result: { minutes, pace, acts, turns } }: Trial): Section {
  const heading = 'Minutes';
  if (minutes === null) return { heading, blocks: [] };
  const counts = { turns: turns.mean!, ...acts };
  const rows = (['turn', 'roll', 'choice', 'card', 'question'] as const).flatMap((thing) => {
    const count = counts[`${thing}s`];
    return count > 0
      ? [[`${capitalised(thing)}s`, grouped(count, 2), String(pace[thing]), grouped((count * pace[thing]) / 60, 1)]]
      : [];
  });
  return {
    heading,
    blocks: [
      table(['', PER_GAME, 'Seconds each', 'Minutes'], [...rows, ['In all', '', '', grouped(minutes, 1)]]),
      note('The seconds are assumed, not measured. Setting up and learning the rules come on top.'),
    ],
  };
}

/** "4 seconds a turn, plus 4 a roll and 6 a choice", of those things that `acts` has. */
export function paceInWords(pace: Pace, acts?: readonly Acts[]): string {
  const things = (['roll', 'choice', 'card', 'question'] as const).filter(
    (thing) => acts?.some((each) => each[`${thing}s`] > 0) ?? true,
  );
  const more = things.map((thing) => `${pace[thing]} a ${thing}`);
  return `${pace.turn} ${pace.turn === 1 ? 'second' : 'seconds'} a turn${more.length > 0 ? `, plus ${listOf(more)}` : ''}`;
}

export interface FinalStat extends Spread {
  readonly stat: Stat;
  /** Undefined for a shared value. */
  readonly seat: number | undefined;
}

/** Only a simulation has them. */
export function finalStatsOf({ definition, result }: Trial): FinalStat[] {
  if (!isSimulation(result)) return [];
  return [
    ...[...definition.stats.values()].flatMap((stat) =>
      result.stats[stat.id]!.map((spread, index) => ({ stat, seat: index + 1, ...spread })),
    ),
    ...[...definition.shared.values()].map((stat) => ({ stat, seat: undefined, ...result.shared[stat.id]! })),
  ];
}

export function statsSection(trial: Trial): Section {
  const rows = finalStatsOf(trial).map(({ stat, seat, mean, min, max }) => [
    `${printable(stat.hidden ? `${inWords(stat.label)} (hidden)` : stat.label)}, ${seat === undefined ? 'shared' : `seat ${seat}`}`,
    grouped(mean, 2),
    grouped(min),
    grouped(max),
  ]);
  return { heading: 'Final stats', blocks: rows.length > 0 ? [table(['Stat', 'Mean', 'Min', 'Max'], rows)] : [] };
}

/** How often each square, snake, ladder, object, card and option comes up. */
export function usageSections(trial: Trial): Section[] {
  const things = thingsOf(trial);
  const forced = note('An option also counts when it is the only one open, and so is taken unasked.');
  return [
    { heading: 'Squares', blocks: squareBlocks(trial) },
    { heading: 'Snakes and ladders', blocks: jumpBlocks(trial, things) },
    {
      heading: 'Special squares and objects',
      blocks: [...ratesOf('Landed on', things.kinds), ...objectTables(things)],
    },
    { heading: 'Cards', blocks: things.decks.map(groupTable) },
    { heading: 'Options', blocks: things.choices.length > 0 ? [...things.choices.map(groupTable), forced] : [] },
  ];
}

function squareBlocks(trial: Trial): Block[] {
  if (!hasLandings(trial)) return [];
  const boards = spansBoards(trial.result) ? ' Each game had a new board, so these go by square number alone.' : '';
  return [note(`Landings on each square in a game, for all players together.${boards}`), { kind: 'heat', trial }];
}

function jumpBlocks({ result }: Trial, { snakes, ladders }: Things): Block[] {
  if (!spansBoards(result)) {
    const busiestFirst = (things: readonly Thing[]): Thing[] => things.toSorted((one, other) => other.mean - one.mean);
    return [...ratesOf('Snake', busiestFirst(snakes)), ...ratesOf('Ladder', busiestFirst(ladders))];
  }
  if (snakes.length + ladders.length === 0) return [];
  return ratesOf('Met', [
    { id: 'snakes', label: 'Any snake', mean: totalOf(snakes) },
    { id: 'ladders', label: 'Any ladder', mean: totalOf(ladders) },
  ]);
}

function ratesOf(title: string, things: readonly Thing[]): Table[] {
  if (things.length === 0) return [];
  const rows = things.map(({ label, mean }) => [label, rate(mean)]);
  return [table([title, PER_GAME], rows, meansOf(things))];
}

function meansOf(things: readonly Thing[]): number[] {
  return things.map(({ mean }) => mean);
}

function objectTables({ objects }: Things): Table[] {
  const rows = objects.map(({ label, mean, taken }) => [label, rate(mean), taken === undefined ? '-' : rate(taken)]);
  return rows.length > 0 ? [table(['Object', 'Found per game', 'Taken'], rows, meansOf(objects))] : [];
}

function groupTable({ label, things }: Group): Table {
  const total = totalOf(things);
  const share = (mean: number): string => (total > 0 && Number.isFinite(total) ? percent(mean / total) : '-');
  const rows = things.map((thing) => [thing.label, rate(thing.mean), share(thing.mean)]);
  return table([label, PER_GAME, 'Share'], rows, meansOf(things));
}
