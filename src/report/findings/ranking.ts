import { decimalsApart, grouped, NEGLIGIBLE, percent } from '../figures.js';
import { isSimulation, type Result, type Run } from '../study.js';
import { errorsNeeded, FEW_GAMES, gamesEnded, seatGap, Z_95, type Estimate } from './evidence.js';

/** A longer list of variants that could be the lowest says nothing. */
const MOST_RIVALS = 4;

/** A figure by which the variants of a sweep can be ranked. */
export interface Measure {
  readonly name: string;
  /** Undefined for a variant that does not have it. */
  readonly of: (result: Result) => Estimate | undefined;
  /** With enough digits to tell it from the figure beside it. */
  readonly show: (value: number, beside: number) => string;
}

export const MEAN_LENGTH: Measure = {
  name: 'The mean length',
  of: (result) => {
    const { mean } = result.turns;
    if (mean === null || gamesEnded(result) < FEW_GAMES) return undefined;
    const [low, high] = (isSimulation(result) && result.intervals.meanTurns) || [mean, mean];
    return { value: mean, error: (high - low) / 2 / Z_95 };
  },
  show: (turns, beside) => `${grouped(turns, Math.abs(turns - beside) < 0.01 ? 4 : 2)} turns`,
};

export const SEAT_GAP: Measure = {
  name: 'The gap between the best and the worst seat',
  of: (result) => (result.players > 1 && Math.max(...result.wins) >= NEGLIGIBLE ? seatGap(result) : undefined),
  show: (gap, beside) => `${percent(gap, decimalsApart(gap, beside))} of games`,
};

export const DRAWS: Measure = {
  name: 'The share of draws',
  of: (result) => {
    if (result.players === 1) return undefined;
    if (!isSimulation(result)) return { value: result.draw, error: 0 };
    // Two made-up games each way keep a share of none from looking certain (Agresti and Coull).
    const share = (result.draw * result.games + 2) / (result.games + 4);
    return { value: result.draw, error: Math.sqrt((share * (1 - share)) / (result.games + 4)) };
  },
  show: (share, beside) => percent(share, decimalsApart(share, beside)),
};

/** Says which variant is lowest only if no other could be. `named` lists variants, joined by a conjunction. */
export function ranking(
  { name, of, show }: Measure,
  runs: readonly Run[],
  named: (some: readonly Run[], conjunction: string) => string,
): string | undefined {
  const entries = runs.flatMap((run) => {
    const estimate = of(run.result);
    return estimate ? [{ run, ...estimate }] : [];
  });
  const sorted = entries.toSorted((one, other) => one.value - other.value);
  const [low, high] = [sorted[0], sorted.at(-1)];
  if (!low || !high || low === high || high.value < NEGLIGIBLE) return undefined;
  const needed = errorsNeeded(entries.length);
  const peersOf = (end: Estimate): Run[] =>
    entries
      .filter(({ value, error }) => Math.abs(value - end.value) <= needed * Math.hypot(error, end.error) + NEGLIGIBLE)
      .map(({ run }) => run);
  const [lowest, highest] = [peersOf(low), peersOf(high)];
  const sampled = isSimulation(low.run.result);
  if (lowest.includes(high.run)) {
    return `${name} ${sampled ? 'shows no clear difference between the variants' : 'is the same in every variant'}.`;
  }

  const [least, most] = [show(low.value, high.value), show(high.value, low.value)];
  if (sampled && entries.some(({ run, value }) => lowest.includes(run) && value !== low.value)) {
    return (
      `${name} runs from ${least} with ${named([low.run], 'and')} to ${most} with ${named([high.run], 'and')}. ` +
      (lowest.length > MOST_RIVALS
        ? 'Which is lowest is too close to call.'
        : `The lowest is ${named(lowest, 'or')}: too close to call.`)
    );
  }
  const top =
    sampled && highest.length > 1
      ? `reaches ${most} with ${named([high.run], 'and')}`
      : `highest with ${named(highest, 'and')} (${most})`;
  return `${name} is lowest with ${named(lowest, 'and')} (${least}) and ${top}.`;
}
