// Who stands with whom: the counts behind `friends`, `rivals`, and the rules for pieces that meet.

import type { Value } from '../ir/instruction.js';
import {
  all,
  any,
  binary,
  constant,
  differ,
  equal,
  less,
  minus,
  not,
  plus,
  select,
  sum,
  times,
  withQuicker,
} from '../ir/value.js';
import { crowdOn } from './crowds.js';
import { Lowering, type EffectScope, type Hand } from './lowering.js';
import { isMoving, overPieces, stepsOf } from './pieces.js';
import { endOf, squareAt } from './roads.js';
import { isPlaying, isTeamMate, otherSeats } from './seats.js';

/** Whether the rules for pieces that meet hold on this step. */
export function isExposed(lowering: Lowering, seat: Value, step: Value): Value {
  const { course } = lowering;
  return course.wraps ? constant(1) : all(differ(step, course.start), differ(step, endOf(lowering, seat)));
}

function standsOn(lowering: Lowering, seat: Value, square: Value): (step: Value) => Value {
  return (step) => equal(squareAt(lowering, seat, step), square);
}

/** The pieces on a square that are this seat's or a team-mate's; or its rivals'. */
export function piecesOn(
  lowering: Lowering,
  side: 'friends' | 'rivals',
  seat: Value,
  square: Value,
  scope: EffectScope,
): Value {
  const over = (on: (each: Value) => Value): Value => {
    const others = otherSeats(lowering, seat).map((each) => {
      const mate = isTeamMate(lowering, seat, each);
      return times(all(side === 'friends' ? mate : not(mate), isPlaying(lowering, each, scope.place)), on(each));
    });
    return sum(side === 'friends' ? [on(seat), ...others] : others);
  };
  const count = times(
    less(0, square),
    over((each) => overPieces(lowering, each, scope, standsOn(lowering, each, square))),
  );
  if (lowering.pieces === 1) return count;

  const { trial } = scope;
  const crowd = (each: Value): Value => {
    const lying = crowdOn(lowering, 'all', each, square);
    if (!trial || trial.step === trial.lies) return lying;
    const isThere = standsOn(lowering, each, square);
    const change = minus(square === trial.square ? 1 : isThere(trial.step), isThere(trial.lies));
    return plus(lying, times(times(all(less(0, square), isMoving(lowering, each)), trial.count), change));
  };
  return withQuicker(count, over(crowd));
}

/** Whether a piece on trial, which has made some steps, would stand with another of its side where that matters. */
export function meetsOwn(lowering: Lowering, hand: Hand, scope: EffectScope): Value {
  const { course, definition, pieces, players } = lowering;
  const meets = all(
    isExposed(lowering, scope.actor, hand.step),
    less(0, friendsOf(lowering, scope.actor, hand, scope)),
  );
  // Where no move can come back to its square, and no team-mate is about, the pieces that lie there are the others.
  const mayReturn =
    course.wraps ||
    definition.rules.overshoot === 'bounce' ||
    definition.links.size > 0 ||
    definition.rules.behind !== undefined ||
    course.routes.some((route) => new Set(route).size < route.length);
  if (pieces === 1 || mayReturn || (definition.teams ?? players) < players) return meets;
  return withQuicker(meets, less(0, crowdOn(lowering, 'exposed', scope.actor, hand.square)));
}

export function friendsOf(lowering: Lowering, seat: Value, hand: Hand, scope: EffectScope): Value {
  const together = piecesOn(lowering, 'friends', seat, hand.square, scope);
  return binary('max', minus(together, hand.count), 0);
}

/** Whether the piece on this step of this seat is a rival's, which the mover meets on this square. */
export function isMet(lowering: Lowering, seat: Value, step: Value, square: Value): Value {
  // Without routes, a rival who is met where the mover is exposed is exposed too.
  const exposed = lowering.course.routes.length > 0 ? isExposed(lowering, seat, step) : constant(1);
  return all(standsOn(lowering, seat, square)(step), exposed);
}

export function isRival(lowering: Lowering, seat: Value): Value {
  return all(not(isTeamMate(lowering, lowering.memory.seat, seat)), isPlaying(lowering, seat, 'landing'));
}

/** For each other seat, going round: how many of its pieces the mover's would meet, standing here. */
export function rivalsMet(lowering: Lowering, { step, square }: Hand): Value[] {
  const exposed = isExposed(lowering, lowering.memory.seat, step);
  return otherSeats(lowering, lowering.memory.seat).map((seat) => {
    const met = sum(stepsOf(lowering, seat).map((each) => isMet(lowering, seat, each, square)));
    const counts = all(exposed, isRival(lowering, seat));
    const total = select(counts, met, 0);
    return lowering.pieces === 1
      ? total
      : withQuicker(total, times(counts, crowdOn(lowering, 'exposed', seat, square)));
  });
}

export function isBlockaded(lowering: Lowering, hand: Hand): Value {
  const { blockade } = lowering.definition.rules;
  return blockade === undefined ? constant(0) : any(...rivalsMet(lowering, hand).map((met) => less(blockade - 1, met)));
}
