export const PERCENTILES = [1, 5, 10, 25, 75, 90, 95, 99] as const;

/** How long the games that end take. Every figure is null if none does. */
export interface Length {
  mean: number | null;
  min: number | null;
  median: number | null;
  /** Also null where there is no longest game. */
  max: number | null;
  /** For each percentage, the least length within which that many of them end. */
  percentiles: Record<(typeof PERCENTILES)[number], number | null>;
  /** At each index, the share of them that takes exactly so long. */
  distribution: number[];
}

/** `weights[n]` is how many games, or how much of the chance, has length n. `total` is given where a tail was cut off. */
export function lengthOf(weights: readonly number[], total: number = weights.reduce((a, b) => a + b, 0)): Length {
  const max = weights.findLastIndex((weight) => weight > 0);
  const within = (percent: number): number | null => {
    let reached = 0;
    // The margin lets a sum that is exactly the share, but for rounding, count as reaching it.
    const length = weights.findIndex((weight) => (reached += weight) >= ((total * percent) / 100) * (1 - 1e-12));
    return max < 0 || length < 0 ? null : length;
  };
  return {
    mean: max < 0 ? null : weights.reduce((sum, weight, length) => sum + weight * length, 0) / total,
    min: max < 0 ? null : weights.findIndex((weight) => weight > 0),
    median: within(50),
    max: max < 0 ? null : max,
    percentiles: Object.fromEntries(PERCENTILES.map((percent) => [percent, within(percent)])) as Length['percentiles'],
    distribution: weights.slice(0, max + 1).map((weight) => weight / total),
  };
}
