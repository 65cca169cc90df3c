// The smart bot. For each option it plays many games to their end at random, with dice of its own, and takes the option
// with which its side wins most. In a long race of several pieces a win says little about one move, so there it also
// measures the lead a few rounds on (`lead.ts`). Secret cards are dealt anew for each of those games, and among many
// numbers it closes in on the best. It knows nothing of any one game.

import { DRAW } from '../../engine/ir/memory.js';
import type { Program } from '../../engine/ir/program.js';
import { emitRunner } from '../../engine/vm/emit/runner.js';
import { EndlessTurnError } from '../../base/errors.js';
import { Machine, MAX_TURNS } from '../../engine/vm/machine.js';
import { fastPlayout, type Playout } from '../../engine/vm/playout.js';
import { partsOf } from '../../file/model/expression.js';
import { allEffects, ruleExpressions } from '../../file/model/walk.js';
import { teamOf } from '../../file/model/seating.js';
import { Random, Stream } from '../../base/random.js';
import { leadOf, Trials } from './lead.js';
import type { Decision, Strategy } from './strategy.js';
import { dealUnseenCards } from './unseen-cards.js';

/** The plain turns that may be played out for one choice. A count, not a time, so that every machine chooses alike. */
const TURN_BUDGET = 250_000;
/** Short games would otherwise spend the budget on more playouts than it takes to tell options apart. */
const MAX_TRIALS = 1000;
/** A playout that is longer than this counts as a draw. */
const HORIZON = 2000;
const SETTLING_TRIALS = 20;
/** After so many rounds a lead is measured: a piece left in danger has been hit by then. */
const LEAD_ROUNDS = 3;
/** So many numbers are compared at a time. */
const NUMBERS_TRIED = 16;

/** Plays games out on a copy of the state, with dice of its own. */
class Lookahead {
  readonly #machine: Machine;
  readonly #state: Int32Array;
  readonly #random = new Random(0);
  readonly #playOut: Playout;
  readonly #budget: number;

  constructor(program: Program, tableLength: number) {
    this.#machine = new Machine(program, new Int32Array(tableLength), emitRunner(program));
    this.#state = program.start.slice();
    this.#budget = TURN_BUDGET / effortOf(program);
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
    const { machine, state, ask } = decision;
    this.#machine.table.set(machine.table);
    const offered = machine.offered(state, ask);
    const topic = offered.length > NUMBERS_TRIED ? ask.topic(machine.reader(state)) : undefined;
    const isNumber = topic?.kind === 'choice' && topic.about === 'number';
    return isNumber ? this.#bestNumber(decision, offered) : this.#best(decision, offered, this.#budget);
  }

  /**
   * Numbers that lie near each other are mostly about as good, so it tries a few that are evenly spread, and then those
   * around the best. The last answer may be `none`, and one that wins on the spot may lie anywhere, so these always run.
   */
  #bestNumber(decision: Decision, offered: readonly number[]): number {
    const { machine, state, ask, seed, inputs } = decision;
    const { definition, memory } = machine.program;
    const side = teamOf(definition, machine.deciderOf(state, ask) + 1);
    const wins = (index: number): boolean =>
      [0, 1, 2].every(
        (trial) =>
          this.#begin(decision, index, firstTrialSeed(seed, inputs) + trial) && this.#state[memory.outcome.at] === side,
      );
    const always = [offered.find(wins) ?? [], offered.at(-1)!].flat();
    const stages = Math.ceil(Math.log(offered.length / 2) / Math.log(NUMBERS_TRIED / 2));
    for (let left = offered, best = offered[0]!; ;) {
      const stride = Math.ceil(left.length / NUMBERS_TRIED);
      const tried = new Set([...left.filter((_, place) => place % stride === 0), best, ...always]);
      best = this.#best(
        decision,
        [...tried].sort((a, b) => a - b),
        this.#budget / stages,
      );
      if (stride === 1) return best;
      const place = offered.indexOf(best);
      left = offered.slice(Math.max(0, place - stride + 1), place + stride);
    }
  }

  #best(decision: Decision, indexes: readonly number[], budget: number): number {
    const { machine, state, ask, seed, inputs } = decision;
    const { program } = machine;
    const { definition, memory, players } = program;
    const side = teamOf(definition, machine.deciderOf(state, ask) + 1);
    // A little less than an even chance to win.
    const drawWorth = 1 / ((definition.teams ?? players) + 1);
    const now = state[memory.turns.at]!;
    const lead = definition.pieces.count > 1 && program.course.hasHome ? leadOf(program, side) : undefined;
    const soon = lead ? LEAD_ROUNDS * players : 0;
    const options = indexes.map((index) => ({ index, worth: 0, turns: 0, trials: new Trials() }));
    const firstTrial = firstTrialSeed(seed, inputs);
    for (let trial = 0, spent = 0; trial < MAX_TRIALS && spent < budget; trial++) {
      for (const option of options) {
        // Every option meets the same luck, so that a difference between them is not the dice's.
        const begun = this.#begin(decision, option.index, firstTrial + trial) && (!lead || this.#playTo(now + soon));
        const ahead = lead?.(this.#state) ?? 0;
        const outcome = begun && this.#playTo(now + HORIZON) ? this.#state[memory.outcome.at] : undefined;
        const played = outcome === undefined ? HORIZON : this.#state[memory.turns.at]! - now;
        const worth = outcome === side ? 1 : outcome === DRAW || outcome === 0 ? drawWorth : 0;
        option.worth += worth;
        option.turns += played;
        option.trials.add(ahead, worth);
        spent += played;
      }
    }

    const fit = Trials.fit(
      options.map(({ trials }) => trials),
      !definition.win.best,
    );
    if (lead && fit) {
      const glances = Math.min(MAX_TRIALS, Math.ceil(budget / 2 / soon / options.length));
      for (const option of options) {
        let total = 0;
        for (let trial = 0; trial < glances; trial++) {
          if (this.#begin(decision, option.index, firstTrial + trial)) this.#playTo(now + soon);
          total += lead(this.#state);
        }
        option.worth = (fit.slope * total) / glances + fit.trust * option.trials.rest(fit.slope);
      }
    }
    // Of options that win as often, the one that ends the game soonest.
    return options.reduce((best, option) =>
      option.worth > best.worth || (option.worth === best.worth && option.turns < best.turns) ? option : best,
    ).index;
  }

  isSettled(decision: Decision): boolean {
    const { machine, state, ask, seed, inputs } = decision;
    const { outcome, turns } = machine.program.memory;
    this.#machine.table.set(machine.table);
    const [offered, firstTrial] = [machine.offered(state, ask), firstTrialSeed(seed, inputs)];
    const outcomes = new Set<number | undefined>();
    for (let trial = 0; trial < SETTLING_TRIALS * offered.length && outcomes.size < 2; trial++) {
      const ended =
        this.#begin(decision, offered[trial % offered.length]!, firstTrial + trial) &&
        this.#playTo(state[turns.at]! + HORIZON);
      outcomes.add(ended ? this.#state[outcome.at] : undefined);
    }
    return outcomes.size < 2;
  }

  /** Gives this answer, and plays the turn to its end with the dice of this seed. */
  #begin({ state: from, ask: pending }: Decision, index: number, seed: number): boolean {
    const machine = this.#machine;
    const state = this.#state;
    this.#random.reseed(seed, Stream.bot);
    state.set(from);
    dealUnseenCards(machine, state, machine.deciderOf(state, pending), this.#random);
    return ends(() => {
      let ask = machine.answer(state, pending, index);
      while (ask) ask = machine.answer(state, ask, machine.draw(state, ask, this.#random));
    });
  }

  #playTo(turns: number): boolean {
    return ends(() => this.#playOut(Math.min(MAX_TURNS, turns)));
  }
}

/** Whether this play met no turn that would never end. */
function ends(play: () => void): boolean {
  try {
    play();
    return true;
  } catch (error) {
    if (error instanceof EndlessTurnError) return false;
    throw error;
  }
}

/** About how many plain turns take as long as one of this game, which may try each piece, square or number. */
function effortOf({ definition, features, geometry, memory }: Program): number {
  const candidates = memory.rows.reduce((sum, { name, length }) => sum + (name === 'numbers.place' ? length : 0), 0);
  const scans =
    allEffects(definition).some(({ kind }) => kind === 'somewhere' || kind === 'everywhere') ||
    ruleExpressions(definition).some((rule) => partsOf(rule).some(({ kind }) => kind === 'squares'));
  const moves = (features.keeps ? 3 : 1) * (definition.links.size > 0 || features.passes ? 2 : 1);
  return (
    Math.ceil((definition.pieces.count + 1) / 2) * moves +
    (scans ? Math.floor(geometry.last / 6) : 0) +
    Math.floor(candidates / 50)
  );
}

function firstTrialSeed(seed: number, inputs: number): number {
  return new Random(seed, Stream.bot).below(2 ** 32) * 2 ** 20 + inputs * MAX_TRIALS;
}

const lookaheads = new WeakMap<Program, Lookahead>();

function lookaheadFor({ machine: { program, table } }: Decision): Lookahead {
  if (!lookaheads.get(program)?.fits(table)) lookaheads.set(program, new Lookahead(program, table.length));
  return lookaheads.get(program)!;
}

/** Tries each option in games that everybody plays out at random, and takes the one that wins most. */
export const smartStrategy: Strategy = (decision) => lookaheadFor(decision).choose(decision);

/** Whether some such games all end alike, whichever option is taken. */
export function isSettled(decision: Decision): boolean {
  return lookaheadFor(decision).isSettled(decision);
}
