// Takes pieces from one step to another, keeps each seat's row in order, and tells of it.

import { doWhile, during, fromTo, increment, inPlayout, replacedInPlayout, store, tell, when } from '../ir/code.js';
import { NOWHERE } from '../../file/model/course.js';
import type { NodeId } from '../../file/model/effect.js';
import type { GameEvent, Journey } from '../../file/model/event.js';
import type { Cell, Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cell, NO_HAND } from '../ir/memory.js';
import { all, binary, constant, differ, equal, less, minus, plus, select, sum } from '../ir/value.js';
import { recount } from './crowds.js';
import { Lowering, type EffectScope, type Hand } from './lowering.js';
import { movedEvent } from './moved-event.js';
import { handOf, moversPiece, pieceAt, stepsOf } from './pieces.js';
import { endOf, rank, stepFor } from './roads.js';
import { allSeats, seatNumber } from './seats.js';
import { addToSet, hasStepSets, moveInSet } from './step-sets.js';

/** What one step of a landing has done to the mover's piece. Either ends the step; only a move chains. */
export const Stir = { none: 0, written: 1, moved: 2 } as const;

export type JourneyEvent = (journey: Journey & { readonly seat: number }, read: Reader) => GameEvent;

export function journeyOf(
  lowering: Lowering,
  seat: Value,
  from: Value,
  to: Value,
  count: Value,
): (read: Reader) => Journey {
  const { course, definition, pieces } = lowering;
  const row = stepsOf(lowering, seat);
  const isPlain = pieces === 1 && course.routes.length === 0 && definition.links.size === 0;
  return (read) => {
    const [each, fromStep, toStep] = [read.number(seat), read.number(from), read.number(to)];
    const squares = { from: course.squareAt(each, fromStep), to: course.squareAt(each, toStep) };
    if (isPlain) return squares;
    const [moving, home] = [read.number(count), course.isHome(each, toStep)];
    const { blockade = 0 } = definition.rules;
    const mayBlock = blockade > 1 && fromStep !== toStep && !home && (course.wraps || toStep !== course.start);
    const there = mayBlock ? row.filter((step) => read.number(step) === toStep).length : 0;
    const blocks = there > 0 && there < blockade && there + moving >= blockade;
    return { ...squares, fromStep, toStep, pieces: moving, home, ...(blocks && { blockade: true }) };
  };
}

/** Every change of a piece's step goes through here. */
export function sendPieces(
  lowering: Lowering,
  seat: Value,
  { step, count }: Pick<Hand, 'step' | 'count'>,
  to: Value,
  event: JourneyEvent,
): Code {
  const journey = journeyOf(lowering, seat, step, to, count);
  const told = tell((read) => event({ seat: seatNumber(read, seat), ...journey(read) }, read));
  return [told, ...relocate(lowering, seat, { step, count }, to)];
}

/** The same, untold. */
export function relocate(
  lowering: Lowering,
  seat: Value,
  { step, count }: Pick<Hand, 'step' | 'count'>,
  to: Value,
): Code {
  if (lowering.pieces === 1) return [store(pieceAt(lowering, seat, 0), to)];
  const order = lowering.once('relocation', () => relocation(lowering));
  return [store(order.seat, seat), store(order.from, step), store(order.to, to), store(order.count, count), order.call];
}

/** Moves "the piece" of this seat, which stays in hand if it was. */
export function placePiece(lowering: Lowering, scope: EffectScope, seat: Value, to: Value, event: JourneyEvent): Code {
  const { hand, seat: mover, victim } = lowering.memory;
  if (lowering.pieces === 1) return sendPieces(lowering, seat, handOf(lowering, seat, scope), to, event);
  const code: Instruction[] = [];
  const step = lowering.keep(code, to);
  const { pieceVisits } = scope;
  if (pieceVisits) {
    const piece = lowering.keep(
      code,
      seat === mover ? moversPiece(lowering, pieceVisits) : pieceVisits.visited.at(-1)!.piece,
    );
    const word = cell(pieceVisits.steps, piece);
    const moving = sendPieces(lowering, seat, { step: word, count: constant(1) }, step, event);
    return [...code, ...moving, store(word, step), ...when(equal(piece, pieceVisits.inHand), [store(hand, step)])];
  }
  code.push(...sendPieces(lowering, seat, handOf(lowering, seat, scope), step, event));
  if (seat !== mover) return scope.ofVictim ? [...code, store(victim, step)] : code;
  if (scope.place === 'ending') return code;
  return [...code, ...when(scope.place === 'landing' ? constant(1) : differ(hand, NO_HAND), [store(hand, step)])];
}

/** Has a playout begin by counting the pieces on each square. */
export function countCrowds(lowering: Lowering): void {
  const { beforePlayout, memory, pieces, players } = lowering;
  if (pieces === 1) return;
  if (!hasStepSets(lowering)) {
    const counts = (seat: Value): Code =>
      stepsOf(lowering, seat).flatMap((step) => recount(lowering, seat, step, 'comes'));
    return void beforePlayout.push(...allSeats(lowering).flatMap(counts));
  }
  const [seat, index] = [memory.slot(memory.seat), memory.slot({ low: 0, high: pieces - 1 })];
  const code: Instruction[] = [];
  const step = lowering.keep(code, pieceAt(lowering, seat, index));
  code.push(...recount(lowering, seat, step, 'comes'), ...addToSet(lowering, seat, step));
  beforePlayout.push(...fromTo(seat, 0, players - 1, fromTo(index, 0, pieces - 1, code)));
}

/** A routine that takes pieces from one step to another, and keeps the row in order. */
function relocation(lowering: Lowering): Record<'seat' | 'from' | 'to' | 'count', Slot> & { call: Instruction } {
  const { memory, pieces } = lowering;
  const seat = memory.slot(memory.seat);
  const from = memory.slot(memory.position);
  const to = memory.slot(memory.position);
  const count = memory.slot({ low: 0, high: memory.carried.high });
  const index = memory.slot({ low: 0, high: pieces - 1 });
  const at = (offset: number): Cell => pieceAt(lowering, seat, plus(index, offset));
  const slide = (offset: number): Code => [store(at(0), at(offset)), store(index, plus(index, offset))];
  const ranked = (ahead: Value, behind: Value): Value => less(rank(lowering, behind), rank(lowering, ahead));
  const others = stepsOf(lowering, seat).slice(0, -1);
  const moveOne = [
    inPlayout([...recount(lowering, seat, from, 'goes'), ...recount(lowering, seat, to, 'comes')]),
    replacedInPlayout(
      [store(index, 0), ...during(differ(at(0), from), [increment(index)])],
      [store(index, sum(others.map((step) => ranked(step, from))))],
    ),
    ...during(select(less(0, index), ranked(to, at(-1)), 0), slide(-1)),
    ...during(select(less(index, pieces - 1), ranked(at(1), to), 0), slide(1)),
    store(at(0), to),
  ];
  const moveAll = doWhile([...moveOne, store(count, minus(count, 1))], less(0, count));
  const inRow = count.high > 1 ? [moveAll] : moveOne;
  const build = (): Code =>
    hasStepSets(lowering)
      ? [replacedInPlayout(inRow, moveInSet(lowering, seat, from, to, count.high > 1 ? count : constant(1)))]
      : inRow;
  return { seat, from, to, count, call: lowering.call('relocate', build) };
}

export function jumped(
  lowering: Lowering,
  by: 'goto' | 'set' | 'snake' | 'ladder',
  node: (read: Reader) => NodeId,
): JourneyEvent {
  return (journey, read) => {
    const { from, to, fromStep = from, toStep = to } = journey;
    const move = { node: node(read), by, steps: toStep - fromStep, bounced: false, branches: [] };
    return movedEvent(lowering, read, journey, move);
  };
}

/** Writes `position` or `step`. The piece does not land. */
export function writePlace(
  lowering: Lowering,
  scope: EffectScope,
  seat: Value,
  what: 'position' | 'step',
  value: Value,
  node: NodeId,
): Code {
  const { course, memory } = lowering;
  const code: Instruction[] = [];
  const { step } = handOf(lowering, seat, scope);
  const wanted =
    what === 'step'
      ? binary('min', binary('max', value, course.start), endOf(lowering, seat))
      : stepFor(lowering, code, seat, value, step);
  const to = lowering.keep(code, wanted);
  // In a visit to pieces, the mover's need not be the one that has landed: the visit sees to that.
  const stir =
    seat === memory.seat && !scope.pieceVisits
      ? [store(memory.stirred, binary('max', memory.stirred, Stir.written))]
      : [];
  return [
    ...code,
    ...when(all(differ(to, NOWHERE), differ(to, step)), [
      ...placePiece(
        lowering,
        scope,
        seat,
        to,
        jumped(lowering, 'set', () => node),
      ),
      ...stir,
    ]),
  ];
}
