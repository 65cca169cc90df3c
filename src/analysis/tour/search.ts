import type { Program } from '../../engine/ir/program.js';
import { Course } from '../../file/model/course.js';
import { teamOf } from '../../file/model/seating.js';
import { MAX_TURNS } from '../../engine/vm/machine.js';
import { GRADES, Novelty, traitsIn, type Traits } from './novelty.js';
import type { Turn, TurnFinder } from './turns.js';

export interface Budget {
  /** Of the engine. */
  readonly runs: number;
  /** So many states are tried even if that takes more runs, up to a point: one turn of many dice takes thousands. */
  readonly states: number;
  /** How many players are steered. The others just take their turns. */
  readonly seats: number;
}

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
/** How many times its runs a budget may spend to try its states. */
const OVERDRAFT = 4;
/** In turns. */
const LONGEST_RUSH = 300;

/** Looks, turn by turn, for a short way to a turn that is wanted. */
export class Search {
  readonly #program: Program;
  readonly #finder: TurnFinder;
  readonly #traitsOf: (seats: readonly number[]) => Traits;

  constructor(program: Program, finder: TurnFinder) {
    this.#program = program;
    this.#finder = finder;
    this.#traitsOf = traitsIn(program);
  }

  /** The turns up to the first that is worth more than 0, if the budget finds one. */
  route(start: Int32Array, worth: (turn: Turn) => number, budget: Budget): Turn[] | undefined {
    const { outcome, turns: played } = this.#program.memory;
    const seats = this.#seatsInOrder(start).slice(0, budget.seats);
    const novelty = new Novelty(this.#program, this.#traitsOf(seats));
    const queues = Array.from({ length: GRADES }, (): Queue => ({ states: [], taken: 0 }));
    const began = this.#finder.runs;
    const affords = (tried: number): boolean =>
      this.#finder.runs - began < budget.runs * (tried < budget.states ? OVERDRAFT : 1);
    const add = (reached: Reached): void => {
      if (reached.state[outcome.at] !== 0 || reached.state[played.at]! >= MAX_TURNS) return;
      const grade = novelty.grade(reached.state);
      if (grade !== undefined) queues[grade]!.states.push(reached);
    };

    add({ state: start });
    for (let tried = 0, from = takeNext(queues); from && affords(tried++); from = takeNext(queues)) {
      const turns = this.#finder.turnsFrom(from.state);
      const worths = turns.map(worth);
      const most = Math.max(0, ...worths);
      if (most > 0) return [...turnsTo(from), turns[worths.indexOf(most)]!];
      for (const turn of turns) add({ state: turn.state, by: { turn, from } });
    }
    return undefined;
  }

  /**
   * The same in games played by chance. It is no short way, but it finds what ordinary play does,
   * however many ways a turn has and however far off that is.
   */
  wander(start: Int32Array, worth: (turn: Turn) => number, runs: number): Turn[] | undefined {
    const { outcome, turns: played } = this.#program.memory;
    let turns: Turn[] = [];
    for (const limit = this.#finder.runs + runs; this.#finder.runs < limit;) {
      const turn = this.#finder.byChance(turns.at(-1)?.state ?? start);
      if (turn && worth(turn) > 0) return [...turns, turn];
      if (turn && turn.state[outcome.at] === 0 && turn.state[played.at]! < MAX_TURNS) turns.push(turn);
      else turns = [];
    }
    return undefined;
  }

  /** To the end of a game of many pieces, which is too far for a search: each turn does most for one team, then the next. */
  rush(start: Int32Array, runs: number): Turn[] | undefined {
    const { definition, geometry, players, memory } = this.#program;
    const course = new Course(definition, geometry, players);
    const { count } = definition.pieces;
    const togo = (state: Int32Array, team: number): number =>
      state.subarray(memory.position.base, memory.position.base + players * count).reduce((sum, step, piece) => {
        const seat = Math.floor(piece / count);
        const counts = teamOf(definition, seat + 1) === team && state[memory.standing.base + seat] === 0;
        return sum + (counts ? course.togo(seat, step) : 0);
      }, 0);
    const teams = this.#seatsInOrder(start).map((seat) => teamOf(definition, seat + 1));
    const turns: Turn[] = [];
    for (const limit = this.#finder.runs + runs; this.#finder.runs < limit && turns.length < LONGEST_RUSH;) {
      const from = turns.at(-1)?.state ?? start;
      const next = this.#finder.turnsFrom(from);
      const last = next.find(({ state }) => state[memory.outcome.at] !== 0);
      if (last) return [...turns, last];
      const team = teams.find((each) => togo(from, each) > 0);
      if (team === undefined || next.length === 0) break;
      turns.push(next.reduce((best, turn) => (togo(turn.state, team) < togo(best.state, team) ? turn : best)));
    }
    return undefined;
  }

  /** From the mover on, with those who can move at once ahead of the rest. */
  #seatsInOrder(state: Int32Array): number[] {
    const { memory, players } = this.#program;
    const isHeld = (seat: number): number =>
      Number(state[memory.standing.base + seat] !== 0 || state[memory.skips.base + seat] !== 0);
    const seats = Array.from({ length: players }, (_, step) => (state[memory.seat.at]! + step) % players);
    return seats.sort((one, other) => isHeld(one) - isHeld(other));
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
