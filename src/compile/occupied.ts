import { block, when } from '../ir/code.js';
import type { Code, Value } from '../ir/instruction.js';
import type { Lowering } from './lowering.js';
import { cell } from '../ir/memory.js';
import { placePiece } from './placing.js';
import { goRound, isPlaying, seatNumber } from './seats.js';
import { all, constant, differ, equal } from '../ir/value.js';

/** `rules.occupied`, for a piece that has come to rest. */
export function lowerOccupied(lowering: Lowering): Code {
  const { definition, geometry, memory } = lowering;
  const { seat, visited, origin } = memory;
  const rule = definition.rules.occupied;
  if (rule === 'share' || rule === 'refuse') return [];

  const here = cell(memory.position, seat);
  const unsafe = lowering.wraps ? constant(1) : all(differ(here, geometry.start), differ(here, geometry.last));
  const meets = all(equal(cell(memory.position, visited), here), isPlaying(lowering, visited, 'landing'));
  const send = (type: 'bumped' | 'swapped' | 'returned', who: Value, other: Value, square: Value): Code =>
    placePiece(lowering, who, square, (journey, read) => ({ type, ...journey, other: seatNumber(read, other) }));

  const clash = block((leave) => {
    const outcome = {
      bump: send('bumped', visited, seat, constant(geometry.start)),
      swap: send('swapped', visited, seat, origin),
      return: [...send('returned', seat, visited, origin), leave],
    };
    return goRound(lowering, 'next', when(meets, outcome[rule]));
  });
  return when(unsafe, [clash]);
}
