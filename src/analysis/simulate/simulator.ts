import { compile } from '../../engine/compile/compile.js';
import { withoutUnreadValues } from '../../engine/compile/unread-values.js';
import { hasChoices, type Program } from '../../engine/ir/program.js';
import { settleShortcuts, settleSquare } from '../../engine/compile/shortcut.js';
import { emitRunner } from '../../engine/vm/emit/runner.js';
import { EndlessTurnError } from '../../base/errors.js';
import { Machine } from '../../engine/vm/machine.js';
import { emitSeries, seriesOf, steppedPlayout, type Scoresheet, type Series } from '../../engine/vm/playout.js';
import type { Definition } from '../../file/model/definition.js';
import { planLayout, type LayoutPlan } from '../../engine/game/plan.js';
import { Random, writeSeeds } from '../../base/random.js';
import { firstGameSeed, type OpenRun } from './run.js';
import { Scorer } from './scorer.js';
import { playWithBots } from './seated-bots.js';
import type { Totals } from './totals.js';
import { Watcher } from './watcher.js';

/** Batches grow to about this long, so that progress and Ctrl-C stay prompt. The result never depends on it. */
const BATCH_MILLISECONDS = 20;
const LONG_RUN = 200_000;
const LARGEST_BATCH = 2 ** 20;
/** So many games are seeded, played and noted in one go each, which halves what they cost beside their turns. */
const SERIES = 64;

/** Plays any of a run's games. Each has a seed of its own, so it matters not who plays which. */
export class Simulator {
  readonly plan: LayoutPlan;
  readonly program: Program;
  /** Whether code could not be emitted, so that the interpreter serves. */
  readonly interpreted: boolean;
  /** How many games to ask for next. */
  batchSize: number = 1;
  readonly #firstSeed: number;
  readonly #machine: Machine;
  readonly #scorer: Scorer;
  readonly #watcher: Watcher | undefined;
  readonly #sheet: Scoresheet;
  readonly #series: Series;
  /** That of the first game of the series that is being played. */
  #seed: number;

  constructor(definition: Definition, run: OpenRun) {
    const players = run.bots.length;
    const plan = (this.plan = planLayout(definition, { layout: run.layout, size: run.size, players }));
    const program = (this.program = compile(withoutUnreadValues(definition, plan.geometry), plan.geometry, players));
    this.#firstSeed = this.#seed = firstGameSeed(run);
    this.#scorer = new Scorer(program);
    this.#watcher = run.rotate || run.suspense ? new Watcher(program, run) : undefined;
    const { noted } = this.#scorer;
    this.#sheet = { noted, seeds: new Int32Array(4 * SERIES), results: new Int32Array(1 + noted.length * SERIES) };
    const first = program.table.write(plan.list(this.#firstSeed));
    // Emitted code is tied to one table, so that must have room for any layout: two more words a square.
    const table = plan.kind === 'fixed' ? first : new Int32Array(first.length + 2 * plan.geometry.last);

    const thinks = hasChoices(program) && run.bots.some((kind) => kind !== 'first' && kind !== 'random');
    const isStepped = thinks || this.#watcher !== undefined;
    const runner = isStepped ? emitRunner(program) : undefined;
    const machine = (this.#machine = new Machine(program, table, runner));
    const firstSeats = run.bots.reduce((seats, kind, seat) => (kind === 'first' ? seats | (1 << seat) : seats), 0);
    const style = { firstSeats, counts: true, isBrief: plan.kind === 'random' || run.games < LONG_RUN };
    const emitted = isStepped ? undefined : emitSeries(machine, style, this.#sheet);
    this.interpreted = !runner && !emitted;

    const [state, random] = [program.start.slice(), new Random(0)];
    const playSeed = playWithBots(run, plan, machine, state, random, this.#watcher);
    const playOut = isStepped ? () => playSeed(this.#seedInPlay) : steppedPlayout(machine, state, random, style);
    this.#series = emitted ?? seriesOf(machine, state, random, this.#sheet, playOut);
  }

  /** Plays `count` games, from the run's game of this index on. */
  play(first: number, count: number): Totals {
    const began = Date.now();
    const { plan, program } = this;
    const { table, tally } = this.#machine;
    const step = plan.kind === 'fixed' ? SERIES : 1;
    try {
      for (let done = 0; done < count; done += step) {
        this.#seed = this.#firstSeed + first + done;
        if (plan.kind === 'random') this.#playOnNewBoard();
        else this.#playSeries(Math.min(step, count - done));
      }
    } catch (error) {
      throw error instanceof EndlessTurnError
        ? new EndlessTurnError(`in the game with seed ${this.#seedInPlay}, ${error.message}`)
        : error;
    }
    if (Date.now() - began < BATCH_MILLISECONDS / 2) this.batchSize = Math.min(2 * this.batchSize, LARGEST_BATCH);
    settleShortcuts(program, table, tally);
    return { ...this.#scorer.take(tally), ...(this.#watcher && { watched: this.#watcher.take() }) };
  }

  get #seedInPlay(): number {
    return this.#seed + this.#sheet.results[0]!;
  }

  #playOnNewBoard(): void {
    const { program } = this;
    const { table, tally } = this.#machine;
    const layout = this.plan.list(this.#seed);
    for (const { from } of layout.jumps) settleSquare(program, table, tally, from);
    program.table.write(layout, table);
    this.#playSeries(1);
    for (const { from } of layout.jumps) settleSquare(program, table, tally, from);
  }

  #playSeries(games: number): void {
    const { seeds, results } = this.#sheet;
    const seed = this.#seed;
    writeSeeds(seeds, seed, games);
    this.#series(games);
    this.#scorer.note(results, games, seed);
  }
}
