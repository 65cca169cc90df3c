import type { Definition, Geometry } from '../../file/model/definition.js';
import { partsOf } from '../../file/model/expression.js';
import { everyExpression } from '../../file/model/walk.js';

/** Fewer values than this cost an analysis too little to matter. */
const WORTH_DROPPING = 2048;

/**
 * The game without the square stats that only show, for an analysis that copies its state at every step.
 * It plays the same, and writes to them do nothing.
 */
export function withoutUnreadValues(definition: Definition, { last }: Geometry): Definition {
  const { squareStats } = definition;
  if (squareStats.size * last < WORTH_DROPPING) return definition;
  const read = new Set(['owner']);
  for (const part of everyExpression(definition).flatMap(partsOf)) {
    const named = part.kind === 'variable' ? part.variable : part;
    if (named.kind === 'squareStat') read.add(named.id);
  }
  const kept = new Map([...squareStats].filter(([id]) => read.has(id)));
  return kept.size < squareStats.size ? { ...definition, squareStats: kept } : definition;
}
