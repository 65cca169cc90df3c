import { BoardwrightError, cited } from '../../base/errors.js';
import { didYouMean } from '../../base/suggest.js';
import { shareInterval, type Interval } from '../odds/intervals.js';
import type { Evidence, Unit } from './evidence.js';

const KINDS = ['fair', 'turns', 'rounds', 'minutes', 'draws'] as const;

export interface Wish {
  readonly kind: (typeof KINDS)[number];
  /** Points from even, a mean length, or a percentage of draws. */
  readonly amount: number;
}

/** Intervals reach this many standard errors to each side: 99.7%, as a choice may be looked at several times. */
export const REACH = 3;
const LENGTH_MARGIN = 0.05;
/** What rounding may add to an exact figure. */
const ROUNDING = 1e-9;
const EXAMPLE = 'such as fair,minutes=15';

/** A comma, or the blank that PowerShell makes of one. */
const PARTING = /,|(?<=[\w%])\s+(?=[a-z])/i;

/** Reads `fair,rounds=20`. */
export function parseWishes(want: string | readonly string[]): Wish[] {
  const texts = [want].flat();
  if (texts.length === 0 || texts.some((text) => typeof text !== 'string'))
    throw new BoardwrightError(`the wishes cannot be ${cited(want)}. Give them as text, ${EXAMPLE}.`);
  const wishes = texts.flatMap((text) => text.split(PARTING)).map((text) => parseWish(text.trim()));
  const twice = wishes.find(({ kind }, index) => wishes.findIndex((other) => other.kind === kind) < index);
  if (twice) throw new BoardwrightError(`the wish ${twice.kind} is made twice. Leave one out.`);
  return wishes;
}

function parseWish(text: string): Wish {
  const [, name = '', written] = /^([^=]*?)\s*(?:=\s*(.*))?$/s.exec(text)!;
  const kind = KINDS.find((each) => each === name.toLowerCase());
  if (!kind) {
    throw new BoardwrightError(
      `there is no wish ${cited(name)}${didYouMean(name, KINDS) || '.'} ` +
        `The wishes are fair, turns=N, rounds=N, minutes=N and draws=N, parted by commas, ${EXAMPLE}.`,
    );
  }
  if (written === undefined && kind === 'fair') return { kind, amount: 1 };
  const isShare = kind === 'fair' || kind === 'draws';
  const digits = isShare ? written?.replace(/\s*%$/, '') : written;
  const amount = /^(\d+\.?\d*|\.\d+)$/.test(digits ?? '') ? Number(digits) : NaN;
  if ((amount > 0 || (amount === 0 && kind === 'draws')) && amount <= (isShare ? 100 : 1e9)) return { kind, amount };
  const wanted = { fair: 'points from even, above 0, as in fair=0.5', draws: 'a percentage, as in draws=5' };
  throw new BoardwrightError(
    `the wish ${cited(text)} needs ${isShare ? wanted[kind] : `a number above 0, as in ${kind}=20`}.`,
  );
}

/** How one wish fares. Shares are of 1. */
export interface Verdict {
  /** As it could be typed: `fair=1`. */
  wish: string;
  kind: Wish['kind'];
  /** Whether all of `interval` lies in `wanted`. */
  met: boolean;
  /** For `fair`, how far from even the share of the wins is, for the seat where that is furthest. */
  value: number;
  /** Both ends are the value, if it is exact. */
  interval: Interval;
  wanted: Interval;
}

export function verdictOf({ kind, amount }: Wish, evidence: Evidence): Verdict {
  const { exact, games, wins, draws } = evidence;
  const around = (count: number, among: number): Interval =>
    exact ? [count / among, count / among] : shareInterval(count, among, REACH);
  const verdict = (value: number, interval: Interval, wanted: Interval): Verdict => {
    const slack = exact ? ROUNDING : 0;
    const met = interval[0] >= wanted[0] - slack && interval[1] <= wanted[1] + slack;
    return { wish: `${kind}=${amount}`, kind, met, value, interval, wanted };
  };
  if (kind === 'draws') return verdict(draws / games, around(draws, games), [0, amount / 100]);
  if (kind === 'fair') {
    const [won, even] = [wonOf(evidence), 1 / wins.length];
    // Where nobody ever wins, nobody has a share.
    if (won === 0) return { ...verdict(1, [1, 1], [0, amount / 100]), met: false };
    const ends = wins.map((count) => around(count, won));
    return verdict(
      Math.max(...wins.map((count) => Math.abs(count / won - even))),
      [
        Math.max(0, ...ends.flatMap(([low, high]) => [low - even, even - high])),
        Math.max(...ends.flatMap(([low, high]) => [high - even, even - low])),
      ],
      [0, amount / 100],
    );
  }
  const { mean, error } = meanOf(evidence, kind);
  const wanted: Interval = [amount * (1 - LENGTH_MARGIN), amount * (1 + LENGTH_MARGIN)];
  return verdict(mean, [Math.max(0, mean - REACH * error), mean + REACH * error], wanted);
}

/** Whether the interval lies wholly outside the wish, so that more games would not help. */
export function isRefuted({ met, interval, wanted }: Verdict): boolean {
  return !met && (interval[0] > wanted[1] || interval[1] < wanted[0]);
}

function wonOf({ wins }: Evidence): number {
  return wins.reduce((sum, count) => sum + count, 0);
}

/** With fewer batches than this, their variance is a guess. */
const FEW_BATCHES = 8;

export function meanOf(
  { exact, games, unfinished, lengths, batches }: Evidence,
  unit: Unit,
): { mean: number; error: number } {
  const ended = games - unfinished;
  const mean = lengths[unit].sum / ended;
  if (exact) return { mean, error: 0 };
  if (batches < FEW_BATCHES) return { mean, error: mean };
  const variance = Math.max(0, lengths[unit].squares - ended * mean ** 2) / (batches - 1);
  // The variance is itself an estimate: this is the first term by which Student's quantile exceeds the normal one.
  return { mean, error: Math.sqrt(variance / ended) * (1 + (REACH ** 2 + 1) / (4 * (batches - 1))) };
}

/** A figure as the search sees it: the wish holds from -1 to 1, or with `isCeiling` anywhere up to 1. */
export interface Reading {
  readonly value: number;
  readonly error: number;
  readonly isCeiling: boolean;
}

/** One for each wish, and for `fair` among three or more, one for each side. Those come last. */
export function readingsOf(wishes: readonly Wish[], evidence: Evidence): Reading[] {
  const { exact, games, wins, draws } = evidence;
  const inOrder = wishes.toSorted((one, other) => Number(one.kind === 'fair') - Number(other.kind === 'fair'));
  return inOrder.flatMap(({ kind, amount }): Reading[] => {
    if (kind === 'fair') {
      const [won, even, margin] = [wonOf(evidence), 1 / wins.length, amount / 100];
      const error = exact ? 0 : Math.sqrt((even * (1 - even)) / Math.max(1, won)) / margin;
      const sides = wins.length === 2 ? wins.slice(0, 1) : wins;
      return sides.map((count) => ({ value: (won > 0 ? count / won - even : 1) / margin, error, isCeiling: false }));
    }
    if (kind === 'draws') {
      // The root of a share has the same error whatever the share.
      const limit = Math.sqrt(amount / 100);
      const scale = Math.min(Math.max(limit, 0.02), 0.1);
      const error = exact ? 0 : 0.5 / Math.sqrt(games) / scale;
      return [{ value: 1 + (Math.sqrt(draws / games) - limit) / scale, error, isCeiling: true }];
    }
    const { mean, error } = meanOf(evidence, kind);
    const [low, high] = [Math.log(amount * (1 - LENGTH_MARGIN)), Math.log(amount * (1 + LENGTH_MARGIN))];
    const [held, half] = [Math.max(mean, 1e-6), (high - low) / 2];
    return [{ value: (Math.log(held) - low) / half - 1, error: error / held / half, isCeiling: false }];
  });
}

/** How far a reading is from the middle of its wish; 1 is the edge. */
export function missOf({ value, isCeiling }: Pick<Reading, 'value' | 'isCeiling'>): number {
  return isCeiling ? Math.max(0, value) : Math.abs(value);
}
