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
import { Random, steadyWords, writeSeed } from '../base/random.js';
import { strategyOf } from '../bots/built-in-bots.js';
import { firstGameSeed, type Run } from './run.js';
import { Scorer } from './scorer.js';
import type { Totals } from './totals.js';

/** Batches grow to about this long, so that progress and Ctrl-C stay prompt. The result never depends on it. */
const BATCH_MILLISECONDS = 20;
const LARGEST_BATCH = 2 ** 20;
/** So many seeds are hashed in one go: that takes a third of the time that it takes between games. */
const BLOCK = 128;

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
  readonly #seeds = new Int32Array(4 * BLOCK);
  /** The words that a game must begin with. A turn writes the rest before it reads them. */
  readonly #start: Int32Array;
  /** Plays the run's game of this index. */
  readonly #playOne: (game: number) => void;
  #playing: number = 0;

  constructor(definition: Definition, run: Run) {
    const players = run.bots.length;
    this.plan = planLayout(definition, { layout: run.layout, size: run.size, players });
    this.program = compile(definition, this.plan.geometry, players);
    this.#firstSeed = firstGameSeed(run);
    const { start, memory } = this.program;
    this.#state = steadyWords(start.length);
    this.#state.set(start);
    this.#start = start.slice(0, Math.max(memory.turns.at, memory.wordsOf('game').at(-1)!) + 1);
    this.#machine = new Machine(this.program, this.plan.place(this.#firstSeed), emitRunner(this.program));
    this.#scorer = new Scorer(this.program, this.#state, this.#firstSeed);
    const hasChoices = listingOf(this.program).some((line) => line.op === 'ask' && line.kind === 'choice');
    const thinks = run.bots.some((kind) => kind !== 'first' && kind !== 'random');
    this.#playOne = hasChoices && thinks ? this.#withStrategies(run) : this.#inOneGo(run);
  }

  /** Plays `count` games, from the run's game of this index on. */
  play(first: number, count: number): Totals {
    const began = Date.now();
    try {
      for (let done = 0; done < count; done += BLOCK) this.#playBlock(first + done, Math.min(BLOCK, count - done));
    } catch (error) {
      throw error instanceof EndlessTurnError
        ? new EndlessTurnError(`in the game with seed ${this.#firstSeed + this.#playing}, ${error.message}`)
        : error;
    }
    if (Date.now() - began < BATCH_MILLISECONDS / 2) this.batchSize = Math.min(2 * this.batchSize, LARGEST_BATCH);
    settleShortcuts(this.program, this.#machine.table, this.#machine.tally);
    return this.#scorer.take(this.#machine.tally);
  }

  #playBlock(first: number, count: number): void {
    const state = this.#state;
    const start = this.#start;
    const seeds = this.#seeds;
    const { words } = this.#random;
    for (let game = 0; game < count; game++) writeSeed(seeds, 4 * game, this.#firstSeed + first + game);
    for (let game = 0; game < count; game++) {
      // For a few dozen words a loop beats `set`.
      if (start.length > 40) state.set(start);
      else for (let at = 0; at < start.length; at++) state[at] = start[at]!;
      words[3] = seeds[4 * game + 3]!;
      words[2] = seeds[4 * game + 2]!;
      words[1] = seeds[4 * game + 1]!;
      words[0] = seeds[4 * game]!;
      this.#playOne((this.#playing = first + game));
      this.#scorer.note(first + game);
    }
  }

  #inOneGo({ bots }: Run): (game: number) => void {
    const { plan, program } = this;
    const machine = this.#machine;
    if (plan.kind === 'random') {
      // The playout is tied to one table, so that must have room for any layout: two more words a square.
      machine.table = new Int32Array(machine.table.length + 2 * program.geometry.last);
    }
    const firstSeats = bots.reduce((seats, kind, seat) => (kind === 'first' ? seats | (1 << seat) : seats), 0);
    const playOut = fastPlayout(machine, this.#state, this.#random, { firstSeats, counts: true });
    if (plan.kind === 'fixed') return () => playOut(MAX_TURNS);
    return (game) => {
      program.table.write(plan.list(this.#firstSeed + game), machine.table);
      playOut(MAX_TURNS);
      settleShortcuts(program, machine.table, machine.tally);
    };
  }

  #withStrategies({ bots }: Run): (game: number) => void {
    const { plan, program } = this;
    const machine = this.#machine;
    const state = this.#state;
    const strategies = bots.map((kind): Strategy | undefined => (kind === 'random' ? undefined : strategyOf(kind)));
    return (game) => {
      const seed = this.#firstSeed + game;
      if (plan.kind === 'random') machine.table = program.table.write(plan.list(seed));
      for (let inputs = 0, ask = machine.nextQuestion(state); ask; inputs++, ask = machine.nextQuestion(state)) {
        const drawn = machine.draw(state, ask, this.#random);
        const strategy = ask.kind === 'choice' ? strategies[state[program.memory.seat.at]!] : undefined;
        machine.answer(state, ask, strategy ? strategy({ machine, state, ask, seed, inputs }) : drawn);
      }
    };
  }
}
