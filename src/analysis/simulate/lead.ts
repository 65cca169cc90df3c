import type { Value } from '../../engine/ir/instruction.js';
import { OUT } from '../../engine/ir/memory.js';
import type { Program } from '../../engine/ir/program.js';
import type { Definition } from '../../file/model/definition.js';
import { partsOf, type Expression } from '../../file/model/expression.js';
import { seatsOfTeam } from '../../file/model/seating.js';
import type { Suspense } from '../odds/watching.js';
import { evaluate } from '../../engine/vm/interpret.js';

/** A number for the player in the state's seat; more is better. */
type Gauge = (state: Int32Array, table: Int32Array) => number;

/** A goal that says no more than where the pieces are. */
function isOfPlace(goal: Expression): boolean {
  const names = partsOf(goal).flatMap((part) =>
    part.kind === 'variable' ? (part.variable.kind === 'builtin' ? part.variable.name : part.variable.kind) : [],
  );
  return names.every((name) => ['position', 'step', 'last', 'togo', 'home', 'pieces', 'parameter'].includes(name));
}

export function measureOf({ win: { best, goal, out }, board }: Definition): Suspense['measure'] {
  if (best) return 'best';
  if (goal) return board && isOfPlace(goal) ? 'steps' : 'goal';
  return out ? 'out' : 'steps';
}

/** Says who leads. Make it before the program's table is written, to which it may add. */
export class Lead {
  readonly #program: Program;
  /** Each breaks the ties of those before it. */
  readonly #gauges: readonly Gauge[];
  /** The seats, from 0, of each side. */
  readonly #sides: readonly (readonly number[])[];

  constructor(program: Program) {
    const { definition, players, memory, course } = program;
    const { best, goal, out } = definition.win;
    const { count } = definition.pieces;
    const steps: Gauge = (state) => {
      const seat = state[memory.seat.at]!;
      let togo = 0;
      for (let piece = 0; piece < count; piece++)
        togo += course.togo(seat, state[memory.position.base + seat * count + piece]!);
      return -togo;
    };
    const signed =
      (sign: number, gauge: Gauge): Gauge =>
      (state, table) =>
        sign * gauge(state, table);
    this.#program = program;
    this.#gauges = {
      best: () =>
        [best!.value, ...best!.tieBreaks].map((value) =>
          signed(best!.order === 'highest' ? 1 : -1, this.#number(value)),
        ),
      goal: () => [this.#margin(goal!), steps],
      out: () => [signed(-1, this.#margin(out!))],
      steps: () => [steps],
    }[measureOf(definition)]();
    this.#sides = Array.from({ length: definition.teams ?? players }, (_, side) =>
      seatsOfTeam(definition, players, side + 1).map((seat) => seat - 1),
    );
  }

  /** The one side that leads, from 1; 0 where several are level. */
  leader(state: Int32Array, table: Int32Array): number {
    const { definition, memory } = this.#program;
    const mover = state[memory.seat.at]!;
    let [leader, best] = [0, [-Infinity]];
    for (const [side, seats] of this.#sides.entries()) {
      const standings = seats.map((seat) => state[memory.standing.base + seat]!);
      if (standings.every((standing) => standing === OUT)) continue;
      // Where the order of finishing decides, it comes before all else.
      const marks = [
        definition.win.best || standings.includes(0) ? 0 : 1 / Math.max(...standings),
        ...this.#gauges.map(() => 0),
      ];
      for (const [index, seat] of seats.entries()) {
        state[memory.seat.at] = seat;
        if (standings[index] !== OUT) this.#gauges.forEach((gauge, at) => (marks[at + 1]! += gauge(state, table)));
      }
      const at = marks.findIndex((mark, index) => mark !== best[index]);
      if (at < 0) leader = 0;
      else if (marks[at]! > best[at]!) [leader, best] = [side + 1, marks];
    }
    state[memory.seat.at] = mover;
    return leader;
  }

  #number(expression: Expression): Gauge {
    const value: Value = this.#program.lower(expression);
    return (state, table) => evaluate(value, state, table);
  }

  /** By how much a condition holds; below 0, by how much it falls short. */
  #margin(condition: Expression): Gauge {
    if (condition.kind === 'and' || condition.kind === 'or') {
      const [left, right] = [this.#margin(condition.left), this.#margin(condition.right)];
      if (condition.kind === 'or') return (state, table) => Math.max(left(state, table), right(state, table));
      return (state, table) => Math.min(0, left(state, table)) + Math.min(0, right(state, table));
    }
    if (condition.kind !== 'compare' || condition.operator === '!=') {
      const holds = this.#number(condition);
      return (state, table) => holds(state, table) - 1;
    }
    const [left, right] = [this.#number(condition.left), this.#number(condition.right)];
    const { operator } = condition;
    return (state, table) => {
      const excess = left(state, table) - right(state, table);
      if (operator === '==') return -Math.abs(excess);
      return (operator.startsWith('>') ? excess : -excess) - Number(!operator.endsWith('='));
    };
  }
}
