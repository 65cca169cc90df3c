import { placesAnything } from '../../file/layout/random/order.js';
import { wordsOfMover } from '../../engine/ir/ranges.js';
import { MoveTracer, Untraceable, type Moment } from '../../engine/ir/move-tracer.js';
import type { Program } from '../../engine/ir/program.js';
import { allEffects } from '../../file/model/walk.js';
import { bounder, type Readings } from './readings.js';

/** Enough for two dice on the largest board: a second or two. */
const MOST_WORK = 12_000_000;

/** Where pieces can go on the fixed board. All but `landed` hold steps, which without routes are squares. */
export interface Whereabouts {
  /** No piece ever lands anywhere else. */
  readonly landed: Set<number>;
  /** No turn ever begins or ends anywhere else. */
  readonly resting: Set<number>;
  /** From a resting step that is not among these, the goal is never reached. */
  readonly finishing: Set<number>;
  /** Dice, cards and choices alone bring the piece of any seat to rest on these, and it never finishes from them. */
  stranded: number[];
  /** For each seat of the last table read, or one for all: the resting steps from which it never finishes. */
  hopeless: ReadonlySet<number>[];
}

/**
 * Undefined for a game without a fixed board, or one whose moves cannot be bounded. More tables only ever widen
 * where pieces go, so it is also undefined as soon as `isAmiss` finds nothing to tell.
 */
export function whereaboutsOf(readings: Readings, isAmiss: (found: Whereabouts) => boolean): Whereabouts | undefined {
  const { board, placement, random } = readings.definition;
  if (!board || (random && !placesAnything(placement))) return undefined;
  const nowhere = (): Whereabouts => ({
    landed: new Set(),
    resting: new Set(),
    finishing: new Set(),
    stranded: [],
    hopeless: [],
  });
  const found = nowhere();
  if (!isAmiss(found)) return undefined;
  let workLeft = MOST_WORK;
  try {
    const isCertain = readings.every(
      ({ program }) => {
        const follow = (into: Whereabouts, marks?: MoveTracer['marks']): MoveTracer['marks'] => {
          const tracer = new MoveTracer(program, program.table.write(placement), workLeft, marks);
          explore(readings, tracer, into);
          workLeft -= tracer.ranges.work;
          return tracer.marks;
        };
        // A first look, with every snake and ladder in doubt, shows which can never be removed.
        follow(found, program.memory.removed && follow(nowhere()));
        return isAmiss(found);
      },
      [board],
    );
    return isCertain ? found : undefined;
  } catch (error) {
    if (!(error instanceof Untraceable)) throw error;
    // A dead end at the tables read so far is worth telling, though the others may land anywhere.
    const anywhere = new Set(Array.from({ length: board.last + 1 }, (_, square) => square));
    return found.stranded.length > 0 && found.finishing.size > 0 ? { ...found, landed: anywhere } : undefined;
  }
}

/** The same for the usual number of players alone. */
export function usualWhereabouts(readings: Readings): Whereabouts | undefined {
  let usual: Whereabouts | undefined;
  whereaboutsOf(readings, (found) => {
    // The first call comes before any table is read, and the usual one is read first.
    if (found.resting.size > 0) usual = found;
    return !usual;
  });
  return usual;
}

type Next = Moment['next'][number];

function explore(readings: Readings, tracer: MoveTracer, found: Whereabouts): void {
  const { goal } = readings.definition.win;
  const { program, ranges, pushed } = tracer;
  const boundGoal = goal && bounder(ranges, goal);
  const pieces = readings.seatsOf(program).map((seat) => {
    const start = program.start[program.memory.position.base + seat]!;
    const sources = new Map<Next, Next[]>();
    return { seat, start, sources, turns: new Map<number, Moment | undefined>(), finishing: new Set<Next>() };
  });

  function spread({ seat, start, sources, turns, finishing }: (typeof pieces)[number]): void {
    const link = (source: Next, next: Next): void => {
      if (!sources.get(next)?.push(source)) sources.set(next, [source]);
      if (typeof next === 'number') steps.add(next);
    };
    const steps = new Set([start, ...pushed]);
    for (const step of steps) {
      if (turns.has(step)) continue;
      const words = wordsOfMover(program, seat, step);
      const reached = boundGoal?.((at) => words.get(at));
      if (reached?.high) finishing.add(step);
      turns.set(step, undefined);
      // The first turn is played before the goal is ever tested.
      if (reached?.low && step !== start) continue;
      const turn = tracer.turnFrom(seat, step, (moment) => moment.next.forEach((next) => link(moment, next)));
      turns.set(step, turn);
      link(step, turn);
    }
  }

  for (let known = -1; known < pushed.size; pieces.forEach(spread)) known = pushed.size;
  for (const square of tracer.landed) found.landed.add(square);
  found.hopeless = [];
  for (const { seat, start, sources, turns, finishing } of pieces) {
    // A rival may knock a piece out of a dead end.
    if (pushed.size > 0 && finishing.size > 0)
      for (const step of [...turns.keys()].filter(exposureOf(program, seat))) finishing.add(step);
    for (const each of finishing) for (const source of sources.get(each) ?? []) finishing.add(source);
    const candidates = found.resting.size === 0 ? [...turns.keys()] : found.stranded;
    for (const step of turns.keys()) {
      found.resting.add(step);
      if (finishing.has(step)) found.finishing.add(step);
    }
    found.hopeless.push(new Set([...turns.keys()].filter((step) => !finishing.has(step))));
    const hopeless = goal ? candidates.filter((step) => !found.finishing.has(step)) : [];
    const sure = new Set(hopeless.length > 0 ? [start] : []);
    for (const step of sure) {
      const turn = turns.get(step);
      if (turn) for (const end of tracer.sureEndsOf(turn)) sure.add(end);
    }
    found.stranded = hopeless.filter((step) => sure.has(step));
  }
}

/** Whether a rival can get at this seat's piece on a step: not where no other route leads, as in a home column. */
function exposureOf({ course, definition }: Program, seat: number): (step: number) => boolean {
  const reachesAfar = allEffects(definition).some(({ kind }) => kind === 'others' || kind === 'opponent');
  if (reachesAfar || course.routes.length === 0) return () => true;
  const shared = new Set(course.routes.toSpliced(seat, 1).flatMap((route) => route.slice(1)));
  return (step) => shared.has(course.squareAt(seat, step));
}
