import type { Length } from '../../analysis/odds/length.js';
import { blend } from '../picture/palette.js';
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

/** From no landings to many. It darkens all the way, so that it reads in grey too. */
export const HEAT_RAMP = ['#fffbf0', '#fde7b0', '#f9bd68', '#ee8443', '#cf4a33', '#8a1f35'] as const;

/** The figure that gets the hottest colour. A few far higher ones share it, or they would leave the rest pale. */
export function hottestOf(landings: readonly number[]): number {
  const sorted = landings.filter((mean) => mean > 0 && Number.isFinite(mean)).sort((one, other) => one - other);
  return Math.min(sorted.at(-1) ?? 1, 1.5 * (sorted[Math.floor(sorted.length * 0.95)] ?? 1));
}

/** A `#rrggbb` for a part of the hottest figure. */
export function heatColour(part: number): string {
  const place = Math.min(1, part) * (HEAT_RAMP.length - 1);
  return blend(HEAT_RAMP[Math.floor(place)]!, HEAT_RAMP[Math.ceil(place)]!, place % 1);
}
