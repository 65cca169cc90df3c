import type { Length } from '../odds/length.js';
import { grouped, NEGLIGIBLE } from './figures.js';

export interface Bin {
  readonly from: number;
  /** Undefined for the last, where it holds all the longer games. */
  readonly to: number | undefined;
  readonly share: number;
}

/** The least of 1, 2, 5, 10, 20 and so on (or of 0.5, 0.2, …) that is at least `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= rough)!;
}

/** About `most` bins of one round width. The longest hundredth share one, so that a long tail does not flatten the rest. */
export function binsOf({ min, percentiles, distribution }: Length, most: number): Bin[] {
  if (min === null) return [];
  const end = percentiles[99] ?? distribution.length - 1;
  const width = roundStep(Math.max(1, (end - min + 1) / most));
  const bins: Bin[] = [];
  let from = min - (min % width);
  let rest = 1;
  for (; from <= end; from += width) {
    const share = distribution.slice(from, from + width).reduce((sum, each) => sum + each, 0);
    bins.push({ from, to: from + width - 1, share });
    rest -= share;
  }
  return rest > NEGLIGIBLE ? [...bins, { from, to: undefined, share: rest }] : bins;
}

export function binLabel({ from, to }: Bin): string {
  return to === undefined ? `${grouped(from)}+` : to === from ? grouped(from) : `${grouped(from)}-${grouped(to)}`;
}
