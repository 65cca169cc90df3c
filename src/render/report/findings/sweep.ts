import { printable } from '../../../format/printable.js';
import { listOf } from '../../english.js';
import { decimalsApart, grouped, many, NEGLIGIBLE, percent } from '../figures.js';
import type { Finding } from '../report.js';
import { hasMixedBots, isSimulation, isUnsettled, type Result, type Run, type Study } from '../study.js';
import { errorsNeeded, FEW_GAMES, gamesEnded, seatGap, Z_95, type Estimate } from './evidence.js';

const MOST_NAMED = 5;

/** A figure by which variants can be ranked. */
interface Measure {
  /** Undefined for a variant that does not have it. */
  readonly of: (result: Result) => Estimate | undefined;
  readonly lowest: string;
  readonly highest: string;
  /** What to say if no two can be told apart: when solved, and when simulated. */
  readonly level: readonly [exact: string, sampled: string] | undefined;
  readonly show: (value: number, beside: number) => string;
}

const LENGTH: Measure = {
  of: (result) => {
    const { mean } = result.turns;
    if (mean === null || gamesEnded(result) < FEW_GAMES) return undefined;
    const [low, high] = (isSimulation(result) && result.intervals.meanTurns) || [mean, mean];
    return { value: mean, error: (high - low) / 2 / Z_95 };
  },
  lowest: 'The mean length is lowest',
  highest: 'It is highest',
  level: ['The mean length is the same in every variant.', 'No variant shows a different mean length.'],
  show: (turns) => `${grouped(turns, 2)} turns`,
};

const GAP: Measure = {
  of: (result) => (result.players > 1 && Math.max(...result.wins) >= NEGLIGIBLE ? seatGap(result) : undefined),
  lowest: 'The gap between the best and the worst seat is smallest',
  highest: 'It is widest',
  level: ['The gap between the seats is the same in every variant.', 'No variant shows itself fairer than another.'],
  show: (gap, beside) => percent(gap, decimalsApart(gap, beside)).replace('%', ' points'),
};

const DRAWS: Measure = {
  of: (result) => {
    // The added halves keep a share of none from looking certain.
    const games = isSimulation(result) ? result.games : Infinity;
    return {
      value: result.draw,
      error: Math.sqrt(((result.draw + 0.5 / games) * (1 - result.draw + 0.5 / games)) / games),
    };
  },
  lowest: 'Draws are rarest',
  highest: 'They are commonest',
  level: undefined,
  show: (share, beside) => percent(share, decimalsApart(share, beside)),
};

export function sweepFindings({ path, asked }: NonNullable<Study['sweep']>, runs: readonly Run[]): Finding[] {
  const named = (some: readonly Run[], conjunction: string): string => {
    const values = some.map(({ value }) => value ?? '');
    const left = values.length - MOST_NAMED;
    return printable(
      `${path}=${listOf(left > 1 ? [...values.slice(0, MOST_NAMED), `${left} more`] : values, conjunction)}`,
    );
  };
  const findings: Finding[] = [];
  const say = (tone: Finding['tone'], text: string): void => void findings.push({ tone, text });
  const where = (holds: (result: Result) => boolean): Run[] => runs.filter(({ result }) => holds(result));

  const cut = runs.at(-1)!;
  if (isSimulation(cut.result) && (cut.result.interrupted || runs.length < asked)) {
    const last = `${named([cut], 'and')}, after ${many(cut.result.games, 'game')}`;
    say('caveat', `Interrupted: this covers ${runs.length} of ${many(asked, 'variant')}, and stops at ${last}.`);
  }
  const unsettled = where(isUnsettled);
  if (unsettled.length > 0) {
    say('caveat', `The iteration did not converge for ${named(unsettled, 'and')}: not exact, and left out below.`);
  }
  const few = where((result) => isSimulation(result) && result.games < FEW_GAMES);
  if (few.length > 0) say('caveat', `There are too few games to judge ${named(few, 'and')}. Play more with --games.`);

  const sound = runs.filter((run) => !unsettled.includes(run) && !few.includes(run));
  const endless = sound.filter(({ result }) => result.unfinished >= NEGLIGIBLE);
  if (endless.length > 0) {
    const fate = isSimulation(cut.result) ? 'are still going after 100,000 turns' : 'never end';
    say('concern', `With ${named(endless, 'and')}, some games ${fate}. Lengths count only those that end.`);
  }
  for (const measure of [LENGTH, GAP, DRAWS]) {
    const text = ranking(measure, sound, (some) => named(some, 'or'));
    if (text) say('fact', text);
  }
  if (runs.some(hasMixedBots))
    say('caveat', 'The seats have different bots, so their gap mixes skill with seat order.');
  return findings;
}

/** Names the lowest and the highest variant, each with all those that cannot be told from it. */
function ranking(measure: Measure, runs: readonly Run[], named: (some: Run[]) => string): string | undefined {
  const entries = runs.flatMap((run) => {
    const estimate = measure.of(run.result);
    return estimate ? [{ run, ...estimate }] : [];
  });
  if (entries.length < 2) return undefined;
  entries.sort((one, other) => one.value - other.value);
  const [low, high] = [entries[0]!, entries.at(-1)!];
  const needed = errorsNeeded(entries.length);
  const isLevel = (one: Estimate, other: Estimate): boolean =>
    Math.abs(one.value - other.value) <= needed * Math.hypot(one.error, other.error) + NEGLIGIBLE;
  const sampled = isSimulation(low.run.result);
  if (isLevel(low, high)) return measure.level?.[sampled ? 1 : 0];

  const told = (end: typeof low, far: Estimate, order: typeof entries): string => {
    const peers = order.filter((entry) => isLevel(entry, end));
    const figure = measure.show(end.value, far.value);
    const unsure = sampled && peers.length > 1 ? `, too close to call (${figure} for the first)` : ` (${figure})`;
    return `with ${named(peers.map(({ run }) => run))}${unsure}.`;
  };
  return `${measure.lowest} ${told(low, high, entries)} ${measure.highest} ${told(high, low, entries.toReversed())}`;
}
