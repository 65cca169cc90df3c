// A playout keeps a count of each seat's pieces on every square, so that it need not look at each piece to learn who
// stands on one. The counts lie aside from the state, and only shortcuts read them.

import { store } from '../ir/code.js';
import type { Cell, Code, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import { binary, clamp, plus, times, within, type Operand } from '../ir/value.js';
import { Lowering } from './lowering.js';
import { bySeatAndStep, squareAt } from './roads.js';

/**
 * A word holds three counts of so many bits, lowest first: `all` the pieces on a square of the board; those that are
 * `exposed`, being on neither their start nor their end; and for `step-sets.ts` all, with those that wait off the board.
 */
const BITS = 5;
const COUNTS = { all: 0, exposed: BITS, anywhere: 2 * BITS } as const;

function crowdAt(lowering: Lowering, seat: Value, square: Value): Cell {
  const { geometry, memory, players } = lowering;
  const stride = geometry.last + 2;
  const row = lowering.once('crowds', () => memory.aside(players * stride, { low: 0, high: 2 ** (3 * BITS) - 1 }));
  return cell(row, plus(times(seat, stride), clamp(square, { low: 0, high: stride - 1 })));
}

export function crowdOn(lowering: Lowering, which: keyof typeof COUNTS, seat: Value, square: Value): Value {
  const word = crowdAt(lowering, seat, square);
  const shifted = which === 'all' ? word : binary('>>', word, COUNTS[which]);
  const count = which === 'anywhere' ? shifted : binary('&', shifted, 2 ** BITS - 1);
  return within(count, { low: 0, high: lowering.pieces });
}

/** So many pieces come to this step, or go from it. */
export function recount(
  lowering: Lowering,
  seat: Value,
  step: Value,
  change: 'comes' | 'goes',
  count: Operand = 1,
): Code {
  const { course } = lowering;
  const weight = bySeatAndStep(lowering, 'crowd weights', (each, at) => {
    const isOnBoard = course.squareAt(each, at) !== 0;
    const isExposed = isOnBoard && (course.wraps || (at !== course.start && at !== course.endOf(each)));
    return (
      (Number(isOnBoard) << COUNTS.all) +
      (Number(lowering.isTuned) << COUNTS.anywhere) +
      (Number(isExposed) << COUNTS.exposed)
    );
  })(seat, step);
  const word = crowdAt(lowering, seat, squareAt(lowering, seat, step));
  return [store(word, binary(change === 'comes' ? '+' : '-', word, times(weight, count)))];
}
