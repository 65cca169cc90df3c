import type { Program } from '../../ir/program.js';
import { MAX_VALUE } from '../../model/expression.js';
import { withCommas } from '../../model/limits.js';
import { quoted } from '../../base/printable.js';
import type { Positions } from './positions.js';

const POSITIONS_LOOKED_AT = 10_000;
/** A value that stays nearer to its start than this is seldom what makes a game too large. */
const FAR = 500;

/** Names the value without a bound that has run furthest among the latest positions, if one has run far. */
export function runawayAdvice({ definition, memory, start }: Program, positions: Positions): string | undefined {
  const words = [
    ...[...memory.stats].flatMap(([id, { base, length }]) =>
      Array.from({ length }, (_, seat) => ({ stat: definition.stats.get(id)!, at: base + seat })),
    ),
    ...[...memory.shared].map(([id, { at }]) => ({ stat: definition.shared.get(id)!, at })),
  ];
  const state = start.slice();
  let furthest = FAR;
  let advice: string | undefined;
  for (let position = Math.max(0, positions.count - POSITIONS_LOOKED_AT); position < positions.count; position++) {
    positions.restore(position, state);
    for (const { stat, at } of words) {
      const run = state[at]! - stat.start;
      const bound = run > 0 ? 'max' : 'min';
      if (Math.abs(run) <= furthest || Math.abs(stat[bound]) < MAX_VALUE) continue;
      furthest = Math.abs(run);
      advice = `${quoted(stat.id)} has reached ${withCommas(state[at]!)}: a ${bound} for it may make the game small enough.`;
    }
  }
  return advice;
}
