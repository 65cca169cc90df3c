// The course as values: what the tables beside a program say of steps and squares.

import { during, store, when } from '../ir/code.js';
import type { Instruction, Value } from '../ir/instruction.js';
import {
  abs,
  binary,
  clamp,
  constant,
  differ,
  equal,
  fromTable,
  less,
  minus,
  plus,
  select,
  times,
  within,
} from '../ir/value.js';
import { NOWHERE } from '../../file/model/course.js';
import type { Listed } from '../../file/model/board.js';
import type { Lowering } from './lowering.js';

/** A number for each step of each seat. Without routes the seats share one table. */
export function bySeatAndStep(
  { course, table }: Lowering,
  name: string,
  number: (seat: number, step: number) => number,
  highest: number = course.longest,
): (seat: Value, step: Value) => Value {
  const stride = highest + 1;
  const lookUp = table.lookUp(name, stride * Math.max(1, course.routes.length), (index) => {
    const seat = Math.floor(index / stride);
    return number(seat, Math.min(index % stride, course.endOf(seat)));
  });
  return (seat, step) => lookUp(course.routes.length > 0 ? plus(times(seat, stride), step) : step);
}

export function squareAt(lowering: Lowering, seat: Value, step: Value): Value {
  const { course } = lowering;
  if (course.routes.length === 0) return step;
  return bySeatAndStep(lowering, 'squares', (...place) => course.squareAt(...place))(seat, step);
}

/** The same on a route, for a step that may lie past its end, which then stands for the end. */
export function squareAimedAt(lowering: Lowering, seat: Value, step: Value): Value {
  const square = (each: number, at: number): number => lowering.course.squareAt(each, at);
  return bySeatAndStep(lowering, `squares up to ${step.high}`, square, step.high)(seat, step);
}

export function endOf({ course, table, players }: Lowering, seat: Value): Value {
  return table.lookUp('ends', players, (each) => course.endOf(each))(seat);
}

export function isHome(lowering: Lowering, seat: Value, step: Value): Value {
  return lowering.course.hasHome ? equal(step, endOf(lowering, seat)) : constant(0);
}

/** On a course without links. */
export function nextStep({ course }: Lowering, step: Value): Value {
  return course.wraps ? select(equal(step, course.longest), 1, plus(step, 1)) : plus(step, 1);
}

export function togo(lowering: Lowering, seat: Value, step: Value): Value {
  const { course, definition } = lowering;
  if (definition.links.size > 0)
    return bySeatAndStep(lowering, 'togo', (...place) => course.togo(...place))(seat, step);
  return within(minus(endOf(lowering, seat), step), { low: 0, high: course.longest });
}

export function rank({ course, definition, table }: Lowering, step: Value): Value {
  return definition.links.size === 0
    ? step
    : table.lookUp('ranks', course.longest + 1, (each) => course.rank(each))(step);
}

/** The step with this square that is nearest to `near`, the earlier of two; `NOWHERE` if the seat's route has none. */
export function stepFor(lowering: Lowering, code: Instruction[], seat: Value, square: Value, near: Value): Value {
  const { course, geometry, memory, table } = lowering;
  if (course.routes.length === 0) return clamp(square, memory.position);
  const stride = geometry.last + 1;
  const firstSteps = course.routes.map((route) => new Map(route.map((each, step) => [each, step] as const).reverse()));
  const first = table.lookUp('first steps', stride * course.routes.length, (index) =>
    index % stride === 0 ? course.start : (firstSteps[Math.floor(index / stride)]!.get(index % stride) ?? NOWHERE),
  )(plus(times(seat, stride), clamp(square, { low: 0, high: geometry.last })));
  if (course.routes.every((route, each) => firstSteps[each]!.size === route.length)) return lowering.keep(code, first);

  const again = bySeatAndStep(lowering, 'same square', (each, step) =>
    course.routes[each]!.indexOf(course.squareAt(each, step), step + 1),
  );
  const best = memory.slot({ low: NOWHERE, high: course.longest });
  const other = memory.slot(best);
  code.push(
    store(best, first),
    // Square 0 means the start, and no other step with the start's square.
    store(other, select(less(0, square), best, NOWHERE)),
    ...during(differ(other, NOWHERE), [
      ...when(less(abs(minus(other, near)), abs(minus(best, near))), [store(best, other)]),
      store(other, again(seat, other)),
    ]),
  );
  return best;
}

/** How far ahead the first square lies that ends a move, on a course without links. */
export function stepsToStop(lowering: Lowering, seat: Value, step: Value): Value {
  const { course, table } = lowering;
  const stride = course.longest + 1;
  const seats = Math.max(1, course.routes.length);
  const never = 2 ** 20;
  const base = table.derive('stops', stride * seats, (placement, words) => {
    const stops = stopsIn(lowering, placement);
    for (let each = 0; each < seats; each++) {
      let distance = never;
      // On a board that wraps, a first lap finds how far the last square is from the first stop.
      for (let laps = course.wraps ? 2 : 1; laps > 0; laps--) {
        for (let here = course.endOf(each); here >= course.start; here--) {
          words[each * stride + here] = distance;
          distance = stops.has(course.squareAt(each, here)) ? 1 : Math.min(never, distance + 1);
        }
      }
    }
  });
  return fromTable(plus(plus(seats > 1 ? times(seat, stride) : 0, step), base), { low: 1, high: never });
}

export function isStop(lowering: Lowering, square: Value): Value {
  if (!lowering.features.stops) return constant(0);
  const base = lowering.table.derive('is stop', lowering.geometry.last + 1, (placement, words) => {
    for (const stop of stopsIn(lowering, placement)) words[stop] = 1;
  });
  return fromTable(plus(square, base), { low: 0, high: 1 });
}

function stopsIn({ definition }: Lowering, placement: Listed): Set<number> {
  return new Set([...placement.squares].flatMap(([id, squares]) => (definition.squares.get(id)?.stop ? squares : [])));
}

/** `next(kind, nth)`; without `nth`, `previous(kind)`. */
export function seekKind(lowering: Lowering, kind: string, seat: Value, step: Value, nth?: Value): Value {
  const { course, definition, geometry, table } = lowering;
  if (course.routes.length === 0 && definition.links.size === 0 && (nth || !definition.rules.behind)) {
    return {
      op: 'seek',
      list: table.lists + table.kindIndex.get(kind)!,
      from: step,
      steps: nth ? binary('max', nth, 1) : constant(-1),
      wraps: course.wraps,
      otherwise: nth ? geometry.last : geometry.start,
      low: geometry.start,
      high: geometry.last,
    };
  }

  // Level k of the table leads 2^k finds on, so that any count takes one look-up for each of its bits.
  const notFound = course.longest + 1;
  const stride = notFound + 1;
  const seats = Math.max(1, course.routes.length);
  const finds = clamp(nth ?? constant(1), { low: 1, high: course.longest });
  const levels = finds.high.toString(2).length;
  const base = table.derive(
    `${nth ? 'next' : 'previous'} ${levels} ${kind}`,
    (levels + 1) * seats * stride,
    (placement, words) => {
      const squares = new Set(placement.squares.get(kind));
      for (let each = 0; each < seats; each++) {
        const level = (number: number): Int32Array => words.subarray((number * seats + each) * stride);
        const onward = (here: number): number => (nth ? course.ahead(each, here)[0] : course.behind(here)) ?? NOWHERE;
        const found = firstFinds(course.endOf(each), onward, (here) => squares.has(course.squareAt(each, here)));
        for (let here = 0; here < stride; here++)
          [level(0)[here], level(1)[here]] = [here, found.get(here) ?? notFound];
        for (let number = 2; number <= levels; number++) {
          const [half, whole] = [level(number - 1), level(number)];
          for (let here = 0; here < stride; here++) whole[here] = half[half[here]!]!;
        }
      }
    },
  );
  let reached = step;
  for (let bit = 0; bit < levels; bit++) {
    const level = times(binary('&', binary('>>', finds, bit), 1), (bit + 1) * seats * stride);
    const start = plus(plus(level, seats > 1 ? times(seat, stride) : 0), base);
    reached = fromTable(plus(start, reached), { low: 0, high: notFound });
  }
  const orEnd = binary('min', reached, endOf(lowering, seat));
  const orStart = binary('max', binary('%', reached, notFound), course.start);
  return squareAt(lowering, seat, nth ? orEnd : orStart);
}

/** For each step from which one can be reached, the first step onward that is wanted. */
function firstFinds(
  end: number,
  onward: (step: number) => number,
  isWanted: (step: number) => boolean,
): Map<number, number> {
  const sources = Array.from({ length: end + 1 }, (): number[] => []);
  for (let step = 0; step <= end; step++) sources[onward(step)]?.push(step);
  const found = new Map(
    sources.flatMap((list, step) => (isWanted(step) ? list.map((each) => [each, step] as const) : [])),
  );
  for (const [step, find] of found) if (!isWanted(step)) for (const each of sources[step]!) found.set(each, find);
  return found;
}
