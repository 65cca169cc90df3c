import type { Strategy } from '../bots/strategy.js';
import { compile } from '../compile/compile.js';
import type { Program } from '../ir/program.js';
import { settleShortcuts } from '../compile/shortcut.js';
import { emitRunner } from '../vm/emit/runner.js';
import { EndlessTurnError, Machine, MAX_TURNS } from '../vm/machine.js';
import { fastPlayout } from '../vm/playout.js';
import { listingOf } from '../ir/listing.js';
import type { Definition } from '../model/definition.js';
import { planLayout, type LayoutPlan } from '../game/plan.js';
import { Random } from '../base/random.js';
import { strategyOf } from '../bots/built-in-bots.js';
import { firstGameSeed, type Run } from './run.js';
import { Scorer } from './scorer.js';
import type { Totals } from './totals.js';

/** Batches grow to about this long, so that progress and Ctrl-C stay prompt. The result never depends on it. */
const BATCH_MILLISECONDS = 20;
const LARGEST_BATCH = 2 ** 20;

/** Plays any of a run's games. Each has a seed of its own, so it matters not who plays which. */
export class Simulator {
  readonly plan: LayoutPlan;
  readonly program: Program;
  /** How many games to ask for next. */
  batchSize: number = 1;
  readonly #firstSeed: number;
  readonly #state: Int32Array;
  readonly #random = new Random(0);
  readonly #machine: Machine;
  readonly #scorer: Scorer;
  readonly #playOne: (seed: number) => void;

  constructor(definition: Definition, run: Run) {
    const players = run.bots.length;
    this.plan = planLayout(definition, { layout: run.layout, size: run.size, players });
    this.program = compile(definition, this.plan.geometry, players);
    this.#firstSeed = firstGameSeed(run);
    this.#state = this.program.start.slice();
    this.#machine = new Machine(this.program, this.plan.place(this.#firstSeed), emitRunner(this.program));
    this.#scorer = new Scorer(this.program, this.#state);
    const hasChoices = listingOf(this.program).some((line) => line.op === 'ask' && line.kind === 'choice');
    const thinks = run.bots.some((kind) => kind !== 'first' && kind !== 'random');
    this.#playOne = hasChoices && thinks ? this.#withStrategies(run) : this.#inOneGo(run);
  }

  /** Plays `count` games, from the run's game of this index on. */
  play(first: number, count: number): Totals {
    const began = Date.now();
    const state = this.#state;
    const { start, memory } = this.program;
    const kept = Math.max(memory.turns.at, memory.wordsOf('game').at(-1)!) + 1;
    let seed = this.#firstSeed + first;
    try {
      for (const end = seed + count; seed < end; seed++) {
        // For a few dozen words a loop beats `set`, and a turn writes the rest before it reads them.
        for (let at = 0; at < kept; at++) state[at] = start[at]!;
        this.#random.reseed(seed);
        this.#playOne(seed);
        this.#scorer.note(seed);
      }
    } catch (error) {
      throw error instanceof EndlessTurnError
        ? new EndlessTurnError(`in the game with seed ${seed}, ${error.message}`)
        : error;
    }
    if (Date.now() - began < BATCH_MILLISECONDS / 2) this.batchSize = Math.min(2 * this.batchSize, LARGEST_BATCH);
    settleShortcuts(this.program, this.#machine.table, this.#machine.tally);
    return this.#scorer.take(this.#machine.tally);
  }

  #inOneGo({ bots }: Run): (seed: number) => void {
    const { plan, program } = this;
    const machine = this.#machine;
    if (plan.kind === 'random') {
      // The playout is tied to one table, so that must have room for any layout: two more words a square.
      machine.table = new Int32Array(machine.table.length + 2 * program.geometry.last);
    }
    const firstSeats = bots.reduce((seats, kind, seat) => (kind === 'first' ? seats | (1 << seat) : seats), 0);
    const playOut = fastPlayout(machine, this.#state, this.#random, { firstSeats, counts: true });
    if (plan.kind === 'fixed') return () => playOut(MAX_TURNS);
    return (seed) => {
      program.table.write(plan.place(seed), machine.table);
      playOut(MAX_TURNS);
      settleShortcuts(program, machine.table, machine.tally);
    };
  }

  #withStrategies({ bots }: Run): (seed: number) => void {
    const { plan, program } = this;
    const machine = this.#machine;
    const state = this.#state;
    const strategies = bots.map((kind): Strategy | undefined => (kind === 'random' ? undefined : strategyOf(kind)));
    return (seed) => {
      if (plan.kind === 'random') machine.table = program.table.write(plan.place(seed));
      for (let inputs = 0, ask = machine.nextQuestion(state); ask; inputs++, ask = machine.nextQuestion(state)) {
        const drawn = machine.draw(state, ask, this.#random);
        const strategy = ask.kind === 'choice' ? strategies[state[program.memory.seat.at]!] : undefined;
        machine.answer(state, ask, strategy ? strategy({ machine, state, ask, seed, inputs }) : drawn);
      }
    };
  }
}
