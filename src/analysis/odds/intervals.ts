import type { Length } from './length.js';

/** A 95% confidence interval. */
export type Interval = [low: number, high: number];

export const Z_95 = 1.959963984540054;

/** Wilson's interval, which stays honest for few games and for shares near 0 or 1. */
export function shareInterval(count: number, games: number, z: number = Z_95): Interval {
  if (games === 0) return [0, 1];
  const centre = (count + z ** 2 / 2) / (games + z ** 2);
  const reach = (z * Math.sqrt((count * (games - count)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [count === 0 ? 0 : centre - reach, count === games ? 1 : centre + reach];
}

export function meanInterval({ mean, distribution }: Length, games: number): Interval | null {
  if (mean === null || games < 2) return null;
  const variance = distribution.reduce((sum, share, length) => sum + share * (length - mean) ** 2, 0);
  const reach = Z_95 * Math.sqrt(variance / (games - 1));
  return [Math.max(0, mean - reach), mean + reach];
}
