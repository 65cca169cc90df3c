import type { Program } from '../../compile/program.js';
import { MAX_TURNS } from '../../engine/machine.js';
import { GRADES, Novelty, traitsOf, type Traits } from './novelty.js';
import type { Turn, TurnFinder } from './turns.js';

interface Reached {
  readonly state: Int32Array;
  readonly by?: { readonly turn: Turn; readonly from: Reached };
}

/** A first-in, first-out queue of one grade of novelty. */
interface Queue {
  readonly states: Reached[];
  taken: number;
}

/** Each grade gets this many states' head start on the next, and then half of its attention: none starves. */
const HEAD_START = 1_000;

/** Looks, turn by turn, for a short way to a turn that is wanted. */
export class Search {
  readonly #program: Program;
  readonly #finder: TurnFinder;
  readonly #traits: Traits;

  constructor(program: Program, finder: TurnFinder) {
    this.#program = program;
    this.#finder = finder;
    this.#traits = traitsOf(program);
  }

  /** The turns up to the first that is worth more than 0, if `effort` runs of the engine find one. */
  route(start: Int32Array, worth: (turn: Turn) => number, effort: number): Turn[] | undefined {
    const { outcome, turns: played } = this.#program.memory;
    const novelty = new Novelty(this.#program, this.#traits);
    const queues = Array.from({ length: GRADES }, (): Queue => ({ states: [], taken: 0 }));
    const limit = this.#finder.runs + effort;
    const add = (reached: Reached): void => {
      if (reached.state[outcome.at] !== 0 || reached.state[played.at]! >= MAX_TURNS) return;
      const grade = novelty.grade(reached.state);
      if (grade !== undefined) queues[grade]!.states.push(reached);
    };

    add({ state: start });
    for (let from = takeNext(queues); from && this.#finder.runs < limit; from = takeNext(queues)) {
      const turns = this.#finder.turnsFrom(from.state);
      const worths = turns.map(worth);
      const most = Math.max(0, ...worths);
      if (most > 0) return [...turnsTo(from), turns[worths.indexOf(most)]!];
      for (const turn of turns) add({ state: turn.state, by: { turn, from } });
    }
    return undefined;
  }
}

function takeNext(queues: readonly Queue[]): Reached | undefined {
  const debts = queues.map(({ states, taken }, grade) =>
    taken < states.length ? grade * HEAD_START + taken * 2 ** grade : Infinity,
  );
  const queue = queues[debts.indexOf(Math.min(...debts))]!;
  return queue.states[queue.taken++];
}

function turnsTo(reached: Reached): Turn[] {
  const turns: Turn[] = [];
  for (let { by } = reached; by; by = by.from.by) turns.push(by.turn);
  return turns.reverse();
}
