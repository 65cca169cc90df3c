import type { Interval } from '../../analysis/odds/odds.js';
import type { Terms } from '../../base/errors.js';
import { withCommas } from '../../file/model/limits.js';
import { listOf, numeral, plural } from '../../words/english.js';
import { isUnsettled, sampleOf, type Result } from './study.js';

/** The solver's precision. Below it a chance cannot be told from none. */
export const NEGLIGIBLE = 1e-9;

const MOST_DECIMALS = 7;
const MOST_NAMED = 5;

/** A piece of advice that names an option; nothing for a reader who has none such. */
export function advising(terms: Terms, name: string, advice: (option: string) => string, value?: string): string {
  return terms.lacks?.includes(name) ? '' : advice(terms.option(name, value));
}

/** "1,234.5". */
export function grouped(number: number, decimals = 0): string {
  if (!Number.isFinite(number)) return 'endless';
  const [whole, fraction] = number.toFixed(decimals).split('.') as [string, string?];
  const text = withCommas(whole) + (fraction ? `.${fraction}` : '');
  return /^-[0.]+$/.test(text) ? text.slice(1) : text;
}

/** "1 game", "1,000 games". */
export function many(count: number, noun: string): string {
  return `${grouped(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** A share of 1 as "50.8%". What merely comes close to 0% or 100% gets the digits that show it. */
export function percent(share: number, decimals = 1): string {
  const margin = Math.min(share, 1 - share);
  if (margin < NEGLIGIBLE) return share < 0.5 ? '0%' : '100%';
  const needed = Math.ceil(-Math.log10(margin * 100));
  return `${(share * 100).toFixed(Math.min(MOST_DECIMALS, Math.max(decimals, needed)))}%`;
}

/** The fewest decimals, from one, at which two shares read differently. */
export function decimalsApart(one: number, other: number): number {
  let decimals = 1;
  while (decimals < MOST_DECIMALS && percent(one, decimals) === percent(other, decimals)) decimals++;
  return decimals;
}

/** As many decimals as the result can vouch for, give or take one. */
export function decimalsOf(result: Result, figure: 'wins' | 'turns' = 'wins'): number {
  const sample = sampleOf(result, figure);
  if (!sample) return isUnsettled(result) ? 1 : 4;
  return sample.games >= 1e6 ? 2 : 1;
}

export function between([low, high]: Interval, show: (end: number) => string): string {
  return `${show(low)} to ${show(high)}`;
}

/** How often in a game. Only what never happens reads "0". */
export function rate(mean: number): string {
  if (mean === 0) return '0';
  return mean < 0.0005 ? '<0.001' : grouped(mean, mean < 1000 ? 3 : 0);
}

/** The same in five characters or so, for a square of the board. */
export function briefRate(mean: number): string {
  if (mean === 0) return '0';
  return mean < 0.005 ? '<0.01' : grouped(mean, mean < 10 ? 2 : mean < 100 ? 1 : 0);
}

/** The N of "one in N", to two figures: "three", "14", "2,400". */
export function oneIn(share: number): string {
  const count = Number((1 / share).toPrecision(2));
  return count >= 1.5 && count <= 10 ? numeral(Math.round(count)) : grouped(count);
}

/** "a, b or c"; of a long list, the first few and how many more. */
export function someOf(names: readonly string[], conjunction: string): string {
  const left = names.length - MOST_NAMED;
  return listOf(left > 1 ? [...names.slice(0, MOST_NAMED), `${left} more`] : names, conjunction);
}

/** A part of 1 as a CSS or SVG length. */
export function across(part: number): string {
  return `${Math.round(part * 10_000) / 100}%`;
}
