import type { Value } from '../ir/instruction.js';
import { binary, constant, less, minus, plus, times, within } from '../ir/value.js';
import { REFUSED, type MoveTable } from '../../file/layout/random/dead-ends.js';
import type { Definition, Geometry, Rules } from '../../file/model/definition.js';
import type { Dice } from '../../file/model/effect.js';
import { LIMITS } from '../../file/model/limits.js';

/** The first and last steps of a course without links. */
interface Line {
  readonly start: number;
  readonly end: Value;
}

/** Whether a move that aims at this square is refused for passing the end. */
export function overshoots(rule: Rules['overshoot'], { end }: Line, aim: Value): Value {
  return rule === 'stay' ? less(end, aim) : constant(0);
}

/** Where a move that aims at this square, on the board or not, comes to. */
export function destination(rule: Rules['overshoot'], { start, end }: Line, aim: Value): Value {
  switch (rule) {
    case 'stay':
      return within(binary('max', aim, start), { low: start, high: Math.max(end.high, aim.low) });
    case 'finish':
      return binary('min', binary('max', aim, start), end);
    case 'bounce':
      return within(binary('max', binary('min', aim, minus(times(2, end), aim)), start), {
        low: start,
        high: end.high,
      });
    case 'wrap': {
      const last = end.high;
      // Whole laps are added first, as % would give a negative number the wrong way round.
      const padding = Math.max(0, Math.ceil((1 - aim.low) / last)) * last;
      return plus(binary('%', plus(aim, padding - 1), last), 1);
    }
  }
}

/** The moves that a random layout must leave a way for. With a constant aim, the rules above fold to numbers. */
export function plainMoves(
  { dice, rules: { overshoot } }: Definition,
  { start, last }: Pick<Geometry, 'start' | 'last'>,
): MoveTable {
  const line = { start, end: constant(last) };
  const rolls = rollsOf(dice);
  const lowestAim = Math.min(0, ...rolls);
  const landings = new Int32Array(last + Math.max(0, ...rolls) - lowestAim + 1).map((_, index) => {
    const aim = constant(lowestAim + index);
    return overshoots(overshoot, line, aim).low ? REFUSED : destination(overshoot, line, aim).low;
  });
  return { rolls, landings, lowestAim, goesRound: overshoot === 'wrap' };
}

function rollsOf({ count, faces, modifier }: Dice): number[] {
  const distinct = [...new Set(faces)].sort((a, b) => a - b);
  // Several dice always have the faces 1 to N, so every total between the extremes occurs.
  const totals =
    count === 1
      ? distinct
      : Array.from({ length: count * (distinct.length - 1) + 1 }, (_, step) => count * distinct[0]! + step);
  const moves = [...new Set(totals.map((total) => Math.max(-LIMITS.steps, Math.min(LIMITS.steps, total + modifier))))];
  return [...moves.filter((move) => move > 0), ...moves.filter((move) => move < 0)];
}
