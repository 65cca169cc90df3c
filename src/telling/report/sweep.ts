// Compares the variants of a sweep: a table with a row for each, plots, and findings in words. Simulated figures differ
// by luck alone, and the more so the more variants are compared, so a finding names a difference only where it is
// larger than luck would explain.

import type { Terms } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { decimalsApart, decimalsOf, grouped, many, NEGLIGIBLE, percent, someOf } from './figures.js';
import {
  note,
  table,
  type Block,
  type Finding,
  type Plot,
  type Point,
  type Section,
  type Series,
  type Table,
} from './report.js';
import {
  hasMixedBots,
  isPartlyEstimated,
  isSimulation,
  isUnopposed,
  isUnsettled,
  sampleOf,
  sidesOf,
  variantName,
  type Result,
  type Trial,
  type Study,
} from './study.js';
import { errorsNeeded, FEW_GAMES, gamesEnded, gapByLuck, seatGap, Z_95, type Estimate } from './evidence.js';
import type { Interval, Simulation } from '../../analysis/odds/odds.js';
import { capitalised } from '../../words/english.js';
import { outcomesOf, paceInWords } from './sections.js';
import { betterBot } from './watched.js';

/** How the variants differ, as far as the figures can tell. */
export function sweepFindings(
  { paths, asked }: NonNullable<Study['sweep']>,
  trials: readonly Trial[],
  terms: Terms,
): Finding[] {
  const named = (some: readonly Trial[], conjunction = 'and'): string => {
    const names = some.map(({ values = [] }) => (paths.length > 1 ? variantName(paths, values) : values.join()));
    return printable(`${paths.length > 1 ? '' : `${paths.join()}=`}${someOf(names, conjunction)}`);
  };
  const findings: Finding[] = [];
  const say = (tone: Finding['tone'], text: string | undefined): void => {
    if (text) findings.push({ tone, text });
  };
  const where = (holds: (result: Result) => boolean): Trial[] => trials.filter(({ result }) => holds(result));

  const last = trials.at(-1)!;
  if (isSimulation(last.result) && (last.result.interrupted || trials.length < asked)) {
    const end = `${named([last])}, after ${many(last.result.games, 'game')}`;
    say('caveat', `Interrupted: this covers ${trials.length} of ${many(asked, 'variant')}, and stops at ${end}.`);
  }
  const unsettled = where(isUnsettled);
  if (unsettled.length > 0) {
    say('caveat', `The iteration did not converge for ${named(unsettled)}, so those figures are not exact.`);
  }
  const estimated = where(isPartlyEstimated);
  if (estimated.length > 0) {
    const what = estimated.some(({ result }) => sampleOf(result, 'wins')) ? 'chances and lengths' : 'lengths';
    say('caveat', `With ${named(estimated)}, the ${what} are estimates from games of the solved play.`);
  }
  const few = where((result) => isSimulation(result) && result.games < FEW_GAMES);
  if (few.length > 0)
    say('caveat', `There are too few games to judge ${named(few)}. Play more with ${terms.option('games')}.`);

  const sound = trials.filter((trial) => !unsettled.includes(trial) && !few.includes(trial));
  const endless = sound.filter(({ result }) => result.unfinished >= NEGLIGIBLE);
  if (endless.length > 0) {
    const fate = isSimulation(last.result) ? 'are still going after 100,000 turns' : 'never end';
    say('concern', `With ${named(endless)}, some games ${fate}. Lengths count only those that end.`);
  }
  const has = isSimulation(last.result) ? 'shows' : 'has';
  const contested = sound.filter((trial) => SEAT_GAP.of(trial.result, trial));
  const noun = nounOf(trials);
  const uneven = contested.filter(({ result }) => seatGap(result).value > gapByLuck(result, contested.length));
  if (uneven.length > 0) {
    const leaders = new Set(uneven.map(({ result: { wins } }) => wins.indexOf(Math.max(...wins)) + 1));
    const leader = leaders.size === 1 ? `${capitalised(noun)} ${[...leaders].join()}` : `Some ${noun}`;
    say('fact', `${leader} ${has} an edge ${uneven.length === asked ? 'in every variant' : `with ${named(uneven)}`}.`);
    say('fact', ranking({ ...SEAT_GAP, name: `The gap between the best and the worst ${noun}` }, sound, named));
  } else if (contested.length > 0) {
    const scope = contested.length === asked ? 'in any variant' : `with ${named(contested, 'or')}`;
    say('fact', `No ${noun} ${has} an edge ${scope}.`);
  }
  if (trials.some(hasMixedBots)) say('caveat', 'The seats have different bots, so this mixes skill with seat order.');
  say('fact', ranking(WON_TOGETHER, sound, named));
  say('fact', ranking(DRAWS, sound, named));
  say('fact', ranking(MEAN_LENGTH, sound, named));
  return findings;
}

/** A longer list of variants that could be the lowest says nothing. */
const MOST_RIVALS = 4;

/** A figure by which the variants of a sweep can be ranked. */
interface Measure {
  readonly name: string;
  /** Undefined for a variant that does not have it. */
  readonly of: (result: Result, trial: Trial) => Estimate | undefined;
  /** With enough digits to tell it from the figure beside it. */
  readonly show: (value: number, beside: number) => string;
}

const MEAN_LENGTH: Measure = {
  name: 'The mean length',
  of: (result) => {
    const { mean } = result.turns;
    if (mean === null || gamesEnded(result) < FEW_GAMES) return undefined;
    const [low, high] = sampleOf(result, 'turns')?.intervals.meanTurns ?? [mean, mean];
    return { value: mean, error: (high - low) / 2 / Z_95 };
  },
  show: (turns, beside) => `${grouped(turns, Math.abs(turns - beside) < 0.01 ? 4 : 2)} turns`,
};

const SEAT_GAP: Omit<Measure, 'name'> = {
  of: (result, trial) => (!isUnopposed(trial) && Math.max(...result.wins) >= NEGLIGIBLE ? seatGap(result) : undefined),
  show: (gap, beside) => `${percent(gap, decimalsApart(gap, beside))} of games`,
};

const DRAWS: Measure = {
  name: 'The share of draws',
  of: (result, trial) => (isUnopposed(trial) ? undefined : shareOf(result, result.draw)),
  show: (share, beside) => percent(share, decimalsApart(share, beside)),
};

const WON_TOGETHER: Measure = {
  ...DRAWS,
  name: 'The share of games won',
  of: (result, { definition }) => (definition.teams === 1 ? shareOf(result, result.wins[0]!) : undefined),
};

function shareOf(result: Result, value: number): Estimate {
  const sample = sampleOf(result, 'wins');
  if (!sample) return { value, error: 0 };
  // Two made-up games each way keep a share of none from looking certain (Agresti and Coull).
  const share = (value * sample.games + 2) / (sample.games + 4);
  return { value, error: Math.sqrt((share * (1 - share)) / (sample.games + 4)) };
}

function nounOf(trials: readonly Trial[]): 'team' | 'seat' {
  return trials.some((trial) => sidesOf(trial).noun === 'team') ? 'team' : 'seat';
}

/** A name for each side of the variant that has most. */
function sideLabels(trials: readonly Trial[]): string[] {
  if (trials.every(({ definition }) => definition.teams === 1)) return ['All win'];
  const sides = Math.max(...trials.map((trial) => sidesOf(trial).wins.length));
  return Array.from({ length: sides }, (_, index) => `${capitalised(nounOf(trials))} ${index + 1}`);
}

/** Says which variant is lowest only if no other could be. `named` lists variants, joined by a conjunction. */
function ranking(
  { name, of, show }: Measure,
  trials: readonly Trial[],
  named: (some: readonly Trial[], conjunction: string) => string,
): string | undefined {
  const entries = trials.flatMap((trial) => {
    const estimate = of(trial.result, trial);
    return estimate ? [{ trial, ...estimate }] : [];
  });
  const sorted = entries.toSorted((one, other) => one.value - other.value);
  const [low, high] = [sorted[0], sorted.at(-1)];
  if (!low || !high || low === high || high.value < NEGLIGIBLE) return undefined;
  const needed = errorsNeeded(entries.length);
  const peersOf = (end: Estimate): Trial[] =>
    entries
      .filter(({ value, error }) => Math.abs(value - end.value) <= needed * Math.hypot(error, end.error) + NEGLIGIBLE)
      .map(({ trial }) => trial);
  const [lowest, highest] = [peersOf(low), peersOf(high)];
  const sampled = isSimulation(low.trial.result);
  if (lowest.includes(high.trial)) {
    return `${name} ${sampled ? 'shows no clear difference between the variants' : 'is the same in every variant'}.`;
  }

  const [least, most] = [show(low.value, high.value), show(high.value, low.value)];
  if (sampled && entries.some(({ trial, value }) => lowest.includes(trial) && value !== low.value)) {
    return (
      `${name} runs from ${least} with ${named([low.trial], 'and')} to ${most} with ${named([high.trial], 'and')}. ` +
      (lowest.length > MOST_RIVALS
        ? 'Which is lowest is too close to call.'
        : `The lowest is ${named(lowest, 'or')}: too close to call.`)
    );
  }
  const top =
    sampled && highest.length > 1
      ? `reaches ${most} with ${named([high.trial], 'and')}`
      : `highest with ${named(highest, 'and')} (${most})`;
  return `${name} is lowest with ${named(lowest, 'and')} (${least}) and ${top}.`;
}

/** With more seats than this, the table has only the best and the worst. */
const MOST_SEATS = 4;

type Column = readonly [head: string, cell: (trial: Trial) => string];
type Figure = readonly [name: string, pointOf: (trial: Trial) => Point | undefined];

export function sweepSection(paths: readonly string[], trials: readonly Trial[]): Section {
  const blocks = [...plotsOf(paths, trials), tableOf(paths, trials), ...precisionOf(trials)];
  return { heading: 'Variants side by side', blocks };
}

function tableOf(paths: readonly string[], trials: readonly Trial[]): Table {
  const results = trials.map(({ result }) => result);
  const sides = sideLabels(trials);
  const decimals = Math.min(sides.length > 2 ? 2 : Infinity, ...results.map((result) => decimalsOf(result)));
  const show = (share: number | undefined): string => (share === undefined ? '-' : percent(share, decimals));
  const turns = (figure: number | null, places = 0): string => (figure === null ? '-' : grouped(figure, places));
  const seat = (wins: readonly number[], index: number): string => `${index + 1}: ${show(wins[index])}`;
  const extremes: Column[] = [
    [`Best ${nounOf(trials)}`, ({ result: { wins } }) => seat(wins, wins.indexOf(Math.max(...wins)))],
    [`Worst ${nounOf(trials)}`, ({ result: { wins } }) => seat(wins, wins.lastIndexOf(Math.min(...wins)))],
  ];
  const each = sides.map((label, index): Column => [label, (trial) => show(sidesOf(trial).wins[index])]);
  const columns: Column[] = [
    ...(sides.length > MOST_SEATS ? extremes : each),
    ...fatesOf(trials).map(([name, pointOf]): Column => [name, (trial) => show(pointOf(trial)?.value)]),
    ['Mean turns', ({ result }) => turns(result.turns.mean, Math.max(2, decimalsOf(result, 'turns')))],
    ['Median', ({ result }) => turns(result.turns.median)],
    ['95%', ({ result }) => turns(result.turns.percentiles[95])],
    ['Rounds', ({ result }) => turns(result.rounds.mean, 1)],
    ['Minutes', ({ result }) => turns(result.minutes, 1)],
    ...watchedColumns(results[0]!, show),
  ];
  return table(
    [...paths.map(printable), ...columns.map(([head]) => head)],
    trials.map((trial) => [
      ...(trial.values ?? []).map(
        (value, index) => printable(value) + (index === 0 && isUnsettled(trial.result) ? ' (not exact)' : ''),
      ),
      ...columns.map(([, cell]) => cell(trial)),
    ]),
  );
}

function watchedColumns({ rotation, suspense }: Result, show: (share: number | undefined) => string): Column[] {
  const bot = rotation && betterBot(rotation).bot;
  const skill: Column = [
    `Won by ${bot}`,
    ({ result }) => show(result.rotation?.bots.find((each) => each.bot === bot)?.wins),
  ];
  const lead: Column[] = [
    ['Lead changes', ({ result }) => grouped(result.suspense!.leadChanges, 2)],
    ['Half-time leader wins', ({ result }) => show(result.suspense!.halfTimeLeaderWins ?? undefined)],
  ];
  return [...(rotation ? [skill] : []), ...(suspense ? lead : [])];
}

function precisionOf(trials: readonly Trial[]): Block[] {
  const samples = trials.map(({ result }) => result).filter(isSimulation);
  const pace = paceInWords(
    trials[0]!.result.pace,
    trials.map(({ result }) => result.acts),
  );
  const percentile = `Under 95% is the length within which 95% of the games end. Rounds and minutes are means, and minutes allow ${pace}.`;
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

/** The path with the most values runs along the axis. In a grid, each setting of the others is a line of its own. */
function plotsOf(paths: readonly string[], trials: readonly Trial[]): Plot[] {
  const valuesOf = paths.map((_, index) => [...new Set(trials.map(({ values = [] }) => values[index]!))]);
  const along = valuesOf.reduce((best, values, index) => (values.length > valuesOf[best]!.length ? index : best), 0);
  const isGrid = paths.length > 1;
  const labels = isGrid ? valuesOf[along]! : trials.map(({ values = [] }) => values.join());
  const lineOf = ({ values = [] }: Trial): string => variantName(paths.toSpliced(along, 1), values.toSpliced(along, 1));
  const axis = printable(paths[along]!);
  const frame = { kind: 'plot', shape: 'lines', axis, labels: labels.map(printable) } as const;
  const plots = (title: string, unit: Plot['unit'], figures: readonly Figure[]): Plot[] => {
    const lineOfFigure = ([name, pointOf]: Figure): Series => ({ name, points: trials.map(pointOf) });
    if (!isGrid) return [{ ...frame, title, unit, series: figures.map(lineOfFigure) }];
    return figures.map(([figure, pointOf]) => {
      const lines = [...new Set(trials.map(lineOf))].map((name): Series => {
        const own = trials.filter((trial) => lineOf(trial) === name);
        const found = labels.map((label) => own.find(({ values = [] }) => values[along] === label));
        return { name, points: found.map((trial) => trial && pointOf(trial)) };
      });
      return { ...frame, title: `${title}: ${figure.toLowerCase()}`, unit, series: lines };
    });
  };

  const sides = trials.every(({ result }) => result.players === 1) ? [] : sideLabels(trials);
  const wins = sides.map((label, index): Figure => [label, (trial) => outcomesOf(trial).slice(0, -2)[index]]);
  const length =
    (figure: 'mean' | 'median') =>
    ({ result }: Trial): Point | undefined => {
      const interval = figure === 'mean' ? sampleOf(result, 'turns')?.intervals.meanTurns : undefined;
      return result.turns[figure] === null ? undefined : { value: result.turns[figure], interval };
    };
  return [
    ...plots(`Wins by ${nounOf(trials)}`, 'share', wins),
    ...plots('Length in turns', 'turns', [
      ['Mean', length('mean')],
      ['Median', length('median')],
    ]),
    ...plots('Games without a winner', 'share', fatesOf(trials)),
  ].filter(({ series }) => series.some(({ points }) => points.some(Boolean)));
}

/** Draws and unfinished games, where some variant has any. */
function fatesOf(trials: readonly Trial[]): Figure[] {
  return [-2, -1]
    .map((index): Figure => [outcomesOf(trials.at(-1)!).at(index)!.label, (trial) => outcomesOf(trial).at(index)])
    .filter(([, pointOf]) => trials.some((trial) => pointOf(trial)!.value >= NEGLIGIBLE));
}
