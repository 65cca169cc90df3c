// Where a course is short enough, a playout keeps the steps on which a seat has pieces as the bits of one word, in
// order of rank. With the counts of `crowds.ts` that says all that the seat's sorted row does, and a move changes it
// without a branch, where sorting takes several that cannot be foreseen. So a move only marks the row as stale. The
// emitter has it written anew before any code that still reads it, and when the playout hands the state back.

import type { StaleRow } from '../ir/program.js';
import { doWhile, during, fromTo, increment, store, when } from '../ir/code.js';
import type { Cell, Code, Slot, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import {
  all,
  any,
  binary,
  constant,
  differ,
  equal,
  FLAG,
  highestBit,
  less,
  minus,
  plus,
  times,
  within,
  WORD,
  type Operand,
} from '../ir/value.js';
import { crowdOn, recount } from './crowds.js';
import { Lowering } from './lowering.js';
import { squareAt } from './roads.js';
import { allSeats } from './seats.js';

const WORD_BITS = 32;

/** Whether playouts keep such sets. A step's count is its square's, so no route may come to a square twice. */
export function hasStepSets(lowering: Lowering): boolean {
  const { course, pieces } = lowering;
  return lowering.once(
    'has step sets',
    () =>
      lowering.isTuned &&
      pieces > 1 &&
      course.longest < WORD_BITS &&
      course.routes.every((route) => new Set(route).size === route.length),
  );
}

function wordsOf(lowering: Lowering, seat: Value): Record<'set' | 'isStale', Cell> {
  const { memory, players } = lowering;
  const rows = lowering.once('step sets', () => ({
    set: memory.aside(players, WORD),
    isStale: memory.aside(players, FLAG),
  }));
  return { set: cell(rows.set, seat), isStale: cell(rows.isStale, seat) };
}

export function stepSetOf(lowering: Lowering, seat: Value): Cell {
  return wordsOf(lowering, seat).set;
}

/** The set of the steps for which this holds. */
export function stepsWhere(
  lowering: Lowering,
  name: string,
  seat: Value,
  holds: (seat: number, step: number) => boolean,
): Value {
  const setOf = (each: number): number =>
    stepsByRank(lowering).reduce((set, step, bit) => set | (Number(holds(each, step)) << bit), 0);
  return lowering.table.lookUp(`steps ${name}`, lowering.players, setOf)(seat);
}

/** The set without the pieces that are home. */
export function movableSteps(lowering: Lowering, seat: Value): Value {
  const away = stepsWhere(lowering, 'not home', seat, (each, step) => !lowering.course.isHome(each, step));
  return binary('&', stepSetOf(lowering, seat), away);
}

function stepsByRank({ course }: Lowering): number[] {
  return Array.from({ length: course.longest + 1 }, (_, step) => step).sort((a, b) => course.rank(a) - course.rank(b));
}

function bitOfStep(lowering: Lowering, step: Value): Value {
  const { course, definition, table } = lowering;
  if (definition.links.size === 0) return step;
  const steps = lowering.once('steps by rank', () => stepsByRank(lowering));
  return table.lookUp('bits of steps', course.longest + 1, (each) => steps.indexOf(each))(step);
}

function stepOfBit(lowering: Lowering, bit: Value): Value {
  const { course, definition, memory, table } = lowering;
  if (definition.links.size === 0) return within(bit, memory.position);
  const steps = lowering.once('steps by rank', () => stepsByRank(lowering));
  return within(table.lookUp('steps of bits', course.longest + 1, (each) => steps[each]!)(bit), memory.position);
}

/** Of a set that is not empty. */
export function highestStep(lowering: Lowering, set: Value): Value {
  return stepOfBit(lowering, highestBit(set));
}

export function lowestStep(lowering: Lowering, set: Value): Value {
  return highestStep(lowering, binary('&', set, within(minus(0, set), WORD)));
}

export function piecesAt(lowering: Lowering, seat: Value, step: Value): Value {
  return crowdOn(lowering, 'anywhere', seat, squareAt(lowering, seat, step));
}

/** The seat's set, were so many pieces to go from a step to another. */
export function setAfterMove(lowering: Lowering, seat: Value, from: Value, to: Value, count: Operand = 1): Value {
  const left = binary('<<', equal(piecesAt(lowering, seat, from), count), bitOfStep(lowering, from));
  return binary('|', binary('^', stepSetOf(lowering, seat), left), binary('<<', 1, bitOfStep(lowering, to)));
}

export function moveInSet(lowering: Lowering, seat: Value, from: Value, to: Value, count: Value): Code {
  const { set, isStale } = wordsOf(lowering, seat);
  return [
    store(set, setAfterMove(lowering, seat, from, to, count)),
    ...recount(lowering, seat, from, 'goes', count),
    ...recount(lowering, seat, to, 'comes', count),
    store(isStale, 1),
  ];
}

export function addToSet(lowering: Lowering, seat: Value, step: Value): Code {
  const set = stepSetOf(lowering, seat);
  return [store(set, binary('|', set, binary('<<', 1, bitOfStep(lowering, step))))];
}

/** Runs `body` with `step` at each of a set, the highest first, for as long as `goesOn` holds. */
export function eachStepIn(lowering: Lowering, set: Value, step: Slot, body: Code, goesOn: Value = constant(1)): Code {
  const [left, bit] = [lowering.memory.slot(WORD), lowering.memory.slot({ low: 0, high: lowering.course.longest })];
  return [
    store(left, set),
    ...during(all(differ(left, 0), goesOn), [
      store(bit, within(highestBit(left), bit)),
      store(left, binary('^', left, binary('<<', 1, bit))),
      store(step, stepOfBit(lowering, bit)),
      ...body,
    ]),
  ];
}

/** What writes the rows of `memory.position` anew from the sets. */
export function staleRows(lowering: Lowering): StaleRow {
  const { memory, pieces, players } = lowering;
  const seat = memory.slot(memory.seat);
  const step = memory.slot(memory.position);
  const [at, end] = [memory.slot({ low: 0, high: players * pieces }), memory.slot({ low: 0, high: players * pieces })];
  const { set, isStale } = wordsOf(lowering, seat);
  const write = [
    store(isStale, 0),
    store(at, times(seat, pieces)),
    ...eachStepIn(lowering, set, step, [
      store(end, within(plus(at, piecesAt(lowering, seat, step)), end)),
      doWhile([store(cell(memory.position, at), step), increment(at)], less(at, end)),
    ]),
  ];
  return {
    row: memory.position,
    isStale: any(...allSeats(lowering).map((each) => wordsOf(lowering, each).isStale)),
    refresh: { returnTo: memory.slot(WORD), body: fromTo(seat, 0, players - 1, when(isStale, write)) },
  };
}
