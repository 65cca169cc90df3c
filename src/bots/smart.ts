import { DRAW } from '../ir/memory.js';
import type { Program } from '../ir/program.js';
import { emitRunner } from '../vm/emit/runner.js';
import { EndlessTurnError, Machine, MAX_TURNS } from '../vm/machine.js';
import { fastPlayout, type Playout } from '../vm/playout.js';
import { teamOf } from '../model/seating.js';
import { Random, Stream } from '../base/random.js';
import type { Decision, Strategy } from './strategy.js';

/** The turns that may be played out for one choice. A count, not a time, so that every machine chooses alike. */
const TURN_BUDGET = 250_000;
/** Short games would otherwise spend the budget on more playouts than it takes to tell options apart. */
const MAX_TRIALS = 1000;
/** A playout that is longer than this counts as a draw. */
const HORIZON = 2000;

/** Plays games out on a copy of the state, with dice of its own. */
class Lookahead {
  readonly #machine: Machine;
  readonly #state: Int32Array;
  readonly #random = new Random(0);
  readonly #playOut: Playout;

  constructor(program: Program, tableLength: number) {
    this.#machine = new Machine(program, new Int32Array(tableLength), emitRunner(program));
    this.#state = program.start.slice();
    this.#playOut = fastPlayout(this.#machine, this.#state, this.#random, {
      firstSeats: 0,
      counts: false,
      isBrief: true,
    });
  }

  fits(table: Int32Array): boolean {
    return table.length <= this.#machine.table.length;
  }

  choose(decision: Decision): number {
    const { machine, state, ask, seed, inputs } = decision;
    const { definition, memory, players } = machine.program;
    const { seat, turns } = memory;
    const side = teamOf(definition, state[seat.at]! + 1);
    // A little less than an even chance to win.
    const drawWorth = 1 / ((definition.teams ?? players) + 1);
    // A turn works out a way for each piece.
    const budget = TURN_BUDGET / definition.pieces.count;
    this.#machine.table.set(machine.table);
    const options = machine.offered(state, ask).map((index) => ({ index, worth: 0, turns: 0 }));
    const firstTrial = firstTrialSeed(seed, inputs);
    let spent = 0;
    for (let trial = 0; trial < MAX_TRIALS && spent < budget; trial++) {
      for (const option of options) {
        // Every option meets the same luck, so that a difference between them is not the dice's.
        this.#random.reseed(firstTrial + trial, Stream.bot);
        const outcome = this.#try(decision, option.index);
        const played = outcome === undefined ? HORIZON : this.#state[turns.at]! - state[turns.at]!;
        option.worth += outcome === side ? 1 : outcome === DRAW || outcome === 0 ? drawWorth : 0;
        option.turns += played;
        spent += played;
      }
    }
    // Of options that win as often, the one that ends the game soonest.
    return options.reduce((best, option) =>
      option.worth > best.worth || (option.worth === best.worth && option.turns < best.turns) ? option : best,
    ).index;
  }

  /** The outcome of one game after this answer; none if a turn of it would never end. */
  #try({ state: from, ask: pending }: Decision, index: number): number | undefined {
    const machine = this.#machine;
    const state = this.#state;
    const { outcome, turns } = machine.program.memory;
    state.set(from);
    try {
      let ask = machine.answer(state, pending, index);
      while (ask) ask = machine.answer(state, ask, machine.draw(state, ask, this.#random));
      this.#playOut(Math.min(MAX_TURNS, from[turns.at]! + HORIZON));
      return state[outcome.at];
    } catch (error) {
      if (error instanceof EndlessTurnError) return undefined;
      throw error;
    }
  }
}

function firstTrialSeed(seed: number, inputs: number): number {
  return new Random(seed, Stream.bot).below(2 ** 32) * 2 ** 20 + inputs * MAX_TRIALS;
}

const lookaheads = new WeakMap<Program, Lookahead>();

/** Tries each option in games that everybody plays out at random, and takes the one that wins most. */
export const smartStrategy: Strategy = (decision) => {
  const { program, table } = decision.machine;
  if (!lookaheads.get(program)?.fits(table)) lookaheads.set(program, new Lookahead(program, table.length));
  return lookaheads.get(program)!.choose(decision);
};
