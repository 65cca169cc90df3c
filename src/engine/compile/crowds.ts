// A playout keeps a count of each seat's pieces on every square, so that it need not look at each piece to learn who
// stands on one. The counts lie aside from the state, and only shortcuts read them.

import { store } from '../ir/code.js';
import type { Cell, Code, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import { binary, clamp, minus, plus, times, within } from '../ir/value.js';
import type { Lowering } from './lowering.js';
import { bySeatAndStep, squareAt } from './roads.js';

/** A word counts all the pieces in its low bits, and above them those that are on neither their start nor their end. Off the board, none. */
const BITS = 5;

function crowdAt(lowering: Lowering, seat: Value, square: Value): Cell {
  const { geometry, memory, pieces, players } = lowering;
  const stride = geometry.last + 2;
  const row = lowering.once('crowds', () =>
    memory.aside(players * stride, { low: 0, high: (pieces << BITS) + pieces }),
  );
  return cell(row, plus(times(seat, stride), clamp(square, { low: 0, high: stride - 1 })));
}

export function crowdOn(lowering: Lowering, which: 'all' | 'exposed', seat: Value, square: Value): Value {
  const word = crowdAt(lowering, seat, square);
  const count = which === 'all' ? binary('&', word, 2 ** BITS - 1) : binary('>>', word, BITS);
  return within(count, { low: 0, high: lowering.pieces });
}

export function recount(lowering: Lowering, seat: Value, step: Value, change: 'comes' | 'goes'): Code {
  const { course } = lowering;
  const weight = bySeatAndStep(lowering, 'crowd weights', (each, at) =>
    course.squareAt(each, at) === 0
      ? 0
      : course.wraps || (at !== course.start && at !== course.endOf(each))
        ? 1 + 2 ** BITS
        : 1,
  )(seat, step);
  const word = crowdAt(lowering, seat, squareAt(lowering, seat, step));
  return [store(word, change === 'comes' ? plus(word, weight) : minus(word, weight))];
}
