import type { Spread } from '../../odds/odds.js';
import type { Stat } from '../../model/definition.js';
import { printable } from '../../base/printable.js';
import { inWords } from '../../words/english.js';
import { grouped } from '../figures.js';
import type { Section } from '../report.js';
import { isSimulation, type Run } from '../study.js';

export interface FinalStat extends Spread {
  readonly stat: Stat;
  /** Undefined for a shared value. */
  readonly seat: number | undefined;
}

/** Only a simulation has them. */
export function finalStatsOf({ definition, result }: Run): FinalStat[] {
  if (!isSimulation(result)) return [];
  return [
    ...[...definition.stats.values()].flatMap((stat) =>
      result.stats[stat.id]!.map((spread, index) => ({ stat, seat: index + 1, ...spread })),
    ),
    ...[...definition.shared.values()].map((stat) => ({ stat, seat: undefined, ...result.shared[stat.id]! })),
  ];
}

export function statsSection(run: Run): Section {
  const rows = finalStatsOf(run).map(({ stat, seat, mean, min, max }) => [
    `${printable(stat.hidden ? `${inWords(stat.label)} (hidden)` : stat.label)}, ${seat === undefined ? 'shared' : `seat ${seat}`}`,
    grouped(mean, 2),
    grouped(min),
    grouped(max),
  ]);
  return {
    heading: 'Final stats',
    blocks: rows.length > 0 ? [{ kind: 'table', head: ['Stat', 'Mean', 'Min', 'Max'], rows }] : [],
  };
}
