// Where a seat's pieces stand, and which of them is meant.
// They are alike, so the seat's row of steps is kept in order, furthest ahead first, and "the piece" is only a step.

import type { Cell, Value } from '../ir/instruction.js';
import { cell, NO_HAND } from '../ir/memory.js';
import {
  binary,
  constant,
  differ,
  equal,
  less,
  minus,
  plus,
  select,
  sum,
  times,
  within,
  withQuicker,
} from '../ir/value.js';
import { Lowering, type EffectScope, type Hand, type PieceVisits } from './lowering.js';
import { endOf, isHome, squareAt } from './roads.js';
import { hasStepSets, highestStep, lowestStep, movableSteps, piecesAt, setAfterMove, stepSetOf } from './step-sets.js';

export function pieceAt({ memory, pieces }: Lowering, seat: Value, index: Value | number): Cell {
  return cell(memory.position, plus(times(seat, pieces), index));
}

export function stepsOf(lowering: Lowering, seat: Value): Cell[] {
  return Array.from({ length: lowering.pieces }, (_, index) => pieceAt(lowering, seat, index));
}

/** The first that is not home, or the last. */
export function leadingIndex(lowering: Lowering, seat: Value): Value {
  const others = stepsOf(lowering, seat).slice(0, -1);
  return sum(others.map((step) => isHome(lowering, seat, step)));
}

export function leadingStep(lowering: Lowering, seat: Value): Value {
  const step = pieceAt(lowering, seat, leadingIndex(lowering, seat));
  if (!hasStepSets(lowering)) return step;
  const movable = movableSteps(lowering, seat);
  return withQuicker(step, select(differ(movable, 0), highestStep(lowering, movable), endOf(lowering, seat)));
}

export function handAt(lowering: Lowering, seat: Value, step: Value, count: Value = constant(1)): Hand {
  return { step, square: squareAt(lowering, seat, step), lies: step, count };
}

/** Whether this seat is the one whose turn it is. Only a seat that is counted out, as by `most`, leaves it open. */
export function isMoving({ memory }: Lowering, seat: Value): Value {
  return seat.op === 'constant' ? equal(seat, memory.seat) : constant(Number(seat === memory.seat));
}

/** What "the piece" means for this seat. */
export function handOf(lowering: Lowering, seat: Value, scope: EffectScope): Hand {
  const { hand, carried, visited, victim } = lowering.memory;
  const leading = leadingStep(lowering, seat);
  if (scope.place === 'ending' || (lowering.pieces === 1 && !scope.trial)) return handAt(lowering, seat, leading);
  const { pieceVisits, ...outside } = scope;
  if (pieceVisits)
    return handAt(lowering, seat, visitedStep(lowering, seat, pieceVisits, handOf(lowering, seat, outside).step));
  const taken = within(hand, lowering.memory.position);
  const own =
    scope.trial ??
    handAt(
      lowering,
      seat,
      scope.place === 'landing' ? taken : select(equal(hand, NO_HAND), leading, taken),
      carried.high > 1 ? carried : constant(1),
    );
  const isVictim = scope.ofVictim ? (seat === visited ? constant(1) : equal(seat, visited)) : constant(0);
  const other = handAt(lowering, seat, select(isVictim, victim, leading));
  const either = (part: keyof Hand): Value => select(isMoving(lowering, seat), own[part], other[part]);
  return { step: either('step'), square: either('square'), lies: either('lies'), count: either('count') };
}

/** A piece that is visited is in its player's hand. But `mover.` looks past the innermost visit. */
function visitedStep({ memory }: Lowering, seat: Value, { steps, visited, movers }: PieceVisits, usual: Value): Value {
  const own = visited.find((visit) => visit.seat === seat)?.piece ?? (seat === memory.seat ? movers : undefined);
  if (own) return cell(steps, own);
  const visits = seat === memory.seat ? visited.slice(0, -1) : visited;
  return visits.reduce((outer, visit) => select(equal(visit.seat, seat), cell(steps, visit.piece), outer), usual);
}

/** The number, in a visit to pieces, of the one that `mover.` means. */
export function moversPiece(lowering: Lowering, { steps, inHand, visited, movers }: PieceVisits): Value {
  const { seat } = lowering.memory;
  const own = Array.from({ length: lowering.pieces }, (_, index) => plus(times(seat, lowering.pieces), index));
  const leading = own.reduceRight((later, piece) =>
    select(equal(cell(steps, piece), leadingStep(lowering, seat)), piece, later),
  );
  const usual = within(select(less(inHand, 0), leading, inHand), { low: 0, high: steps.length - 1 });
  return (
    movers ?? visited.slice(0, -1).reduce((outer, visit) => select(equal(visit.seat, seat), visit.piece, outer), usual)
  );
}

/** The sum of a number over a seat's pieces, with those on trial where they would come to stand. */
export function overPieces(
  lowering: Lowering,
  seat: Value,
  { trial }: EffectScope,
  number: (step: Value) => Value,
): Value {
  const moving = trial && trial.step !== trial.lies ? isMoving(lowering, seat) : constant(0);
  const terms = stepsOf(lowering, seat).map(number);
  if (!trial || moving.high === 0) return sum(terms);
  const there = number(trial.step);
  if (lowering.pieces === 1) return select(moving, there, sum(terms));
  const corrected = plus(sum(terms), times(times(moving, trial.count), minus(there, number(trial.lies))));
  const bounds = { low: Math.min(there.low, terms[0]!.low), high: Math.max(there.high, terms[0]!.high) };
  return within(corrected, { low: bounds.low * terms.length, high: bounds.high * terms.length });
}

/** For shortcuts: the step of a seat's piece of lowest rank, on a course without links, with one on trial where it would come to stand. */
export function lastStep(lowering: Lowering, seat: Value, { trial }: EffectScope): Value {
  const [before, last] = stepsOf(lowering, seat).slice(-2) as [Cell, Cell];
  const isTried = trial !== undefined && trial.step !== trial.lies;
  const afterMove = ({ lies, step }: Hand): Value =>
    hasStepSets(lowering)
      ? lowestStep(lowering, setAfterMove(lowering, seat, lies, step))
      : binary('min', step, select(equal(lies, last), before, last));
  const lying = hasStepSets(lowering) ? lowestStep(lowering, stepSetOf(lowering, seat)) : last;
  return isTried ? select(isMoving(lowering, seat), afterMove(trial), lying) : lying;
}

/** How many of a seat's pieces are home, with those on trial where they would come to stand. */
export function piecesHome(lowering: Lowering, seat: Value, scope: EffectScope): Value {
  const { trial } = scope;
  const home = (step: Value): Value => isHome(lowering, seat, step);
  const count = overPieces(lowering, seat, scope, home);
  if (!hasStepSets(lowering)) return count;
  const lying = piecesAt(lowering, seat, endOf(lowering, seat));
  if (!trial || trial.step === trial.lies) return withQuicker(count, lying);
  const moved = times(isMoving(lowering, seat), trial.count);
  return withQuicker(count, plus(lying, times(moved, minus(home(trial.step), home(trial.lies)))));
}

/** How many pieces the turn's own move takes from this step. */
export function carriedFrom(lowering: Lowering, step: Value): Value {
  const { definition, course, memory, pieces } = lowering;
  if (definition.rules.own !== 'carry' || pieces === 1) return constant(1);
  const inRow = sum(stepsOf(lowering, memory.seat).map((each) => equal(each, step)));
  const together = hasStepSets(lowering) ? withQuicker(inRow, piecesAt(lowering, memory.seat, step)) : inRow;
  return within(course.wraps ? together : select(equal(step, course.start), 1, together), memory.carried);
}
