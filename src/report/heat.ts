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
  const [cooler, warmer] = [HEAT_RAMP[Math.floor(place)]!, HEAT_RAMP[Math.ceil(place)]!];
  const channels = [1, 3, 5].map((start) => {
    const [from, to] = [cooler, warmer].map((colour) => parseInt(colour.slice(start, start + 2), 16)) as [
      number,
      number,
    ];
    return Math.round(from + (to - from) * (place % 1));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
