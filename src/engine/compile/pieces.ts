// A seat's pieces are alike, so its row of steps is kept in order, furthest ahead first, and "the piece" is only a step.

import { doWhile, during, increment, inPlayout, replacedInPlayout, store, tell, when } from '../ir/code.js';
import type { Cell, Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cell, NO_HAND } from '../ir/memory.js';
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
  within,
} from '../ir/value.js';
import { NOWHERE } from '../../file/model/course.js';
import type { NodeId } from '../../file/model/effect.js';
import type { GameEvent, Journey } from '../../file/model/event.js';
import { crowdOn, recount } from './crowds.js';
import type { Hand, Lowering, EffectScope, PieceVisits } from './lowering.js';
import { movedEvent } from './moved-event.js';
import { endOf, isHome, rank, squareAt, stepFor } from './roads.js';
import { allSeats, isPlaying, isTeamMate, otherSeats, seatNumber } from './seats.js';

/** What one step of a landing has done to the mover's piece. Either ends the step; only a move chains. */
export const Stir = { none: 0, written: 1, moved: 2 } as const;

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
  return pieceAt(lowering, seat, leadingIndex(lowering, seat));
}

export function handAt(lowering: Lowering, seat: Value, step: Value, count: Value = constant(1)): Hand {
  return { step, square: squareAt(lowering, seat, step), lies: step, count };
}

/** Whether this seat is the one whose turn it is. Only a seat that is counted out, as by `most`, leaves it open. */
function isMoving({ memory }: Lowering, seat: Value): Value {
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

/** The step of a seat's piece of lowest rank, on a course without links, with one on trial where it would come to stand. */
export function lastStep(lowering: Lowering, seat: Value, { trial }: EffectScope): Value {
  const [before, last] = stepsOf(lowering, seat).slice(-2) as [Cell, Cell];
  if (!trial || trial.step === trial.lies) return last;
  return select(
    isMoving(lowering, seat),
    binary('min', trial.step, select(equal(trial.lies, last), before, last)),
    last,
  );
}

/** How many pieces the turn's own move takes from this step. */
export function carriedFrom(lowering: Lowering, step: Value): Value {
  const { definition, course, memory, pieces } = lowering;
  if (definition.rules.own !== 'carry' || pieces === 1) return constant(1);
  const together = sum(stepsOf(lowering, memory.seat).map((each) => equal(each, step)));
  return within(course.wraps ? together : select(equal(step, course.start), 1, together), memory.carried);
}

/** Whether the rules for pieces that meet hold on this step. */
export function isExposed(lowering: Lowering, seat: Value, step: Value): Value {
  const { course } = lowering;
  return course.wraps ? constant(1) : all(differ(step, course.start), differ(step, endOf(lowering, seat)));
}

function standsOn(lowering: Lowering, seat: Value, square: Value): (step: Value) => Value {
  return (step) => equal(squareAt(lowering, seat, step), square);
}

export function withQuicker(value: Value, quicker: Value): Value {
  return value.low === value.high ? value : { ...value, shortcut: within(quicker, value) };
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
  const counts = (seat: Value): Code =>
    stepsOf(lowering, seat).flatMap((step) => recount(lowering, seat, step, 'comes'));
  if (lowering.pieces > 1) lowering.beforePlayout.push(...allSeats(lowering).flatMap(counts));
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
  return { seat, from, to, count, call: lowering.call('relocate', () => (count.high > 1 ? [moveAll] : moveOne)) };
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
