import type { Ask, Fail, Reader, Tell } from '../ir/instruction.js';
import type { Program } from '../ir/program.js';
import type { Placement } from '../../file/model/definition.js';
import { EndlessTurnError } from '../../base/errors.js';
import type { Random } from '../../base/random.js';
import { evaluate, interpreter, type Runner, type Surroundings } from './interpret.js';
import { listingOf, type Line } from '../ir/listing.js';
import type { Meter } from './work.js';

/** After this many turns a game stops as unfinished. */
export const MAX_TURNS = 100_000;

export function unnamed(seat: number): string {
  return `Player ${seat}`;
}

/**
 * A program on one layout. It keeps no state of a game: each call is handed one, and changes it in place.
 * It only asks; a person, a generator, a record, a bot and the solver all answer through it.
 */
export class Machine implements Surroundings {
  readonly program: Program;
  table: Int32Array;
  /** None where it was handed the table itself. */
  readonly placement: Placement | undefined;
  readonly tally: Float64Array;
  weight: number = 1;
  /** Only the interpreter and `emitTellingRunner` tell events. */
  listen: ((tell: Tell, state: Int32Array) => void) | undefined = undefined;
  /** Only the interpreter counts its work. */
  meter: Meter | undefined = undefined;
  readonly #runner: Runner;
  readonly #lines: readonly Line[];
  readonly #resumeAt: number;
  readonly #scratch: Int32Array;

  constructor(program: Program, layout: Placement | Int32Array, runner: Runner = interpreter(program)) {
    this.program = program;
    this.table = layout instanceof Int32Array ? layout : program.table.write(layout);
    this.placement = layout instanceof Int32Array ? undefined : layout;
    this.tally = new Float64Array(program.tally.length);
    this.#runner = runner;
    this.#lines = listingOf(program);
    this.#resumeAt = program.memory.resumeAt.at;
    this.#scratch = Int32Array.from(program.memory.wordsOf('turn').filter((at) => at < program.start.length));
  }

  /** Begins a turn, or goes on with one, up to its next question. Gives none when the turn has ended. */
  run(state: Int32Array): Ask | undefined {
    if (state[this.#resumeAt] === 0) this.#wipe(state);
    const stop = this.#runner(state, this);
    if (stop?.op === 'fail') throw this.errorOf(stop, state);
    return stop;
  }

  /** So that nothing which an earlier turn left behind can make two equal positions look different. */
  #wipe(state: Int32Array): void {
    const [scratch, { start }] = [this.#scratch, this.program];
    for (let index = 0; index < scratch.length; index++) state[scratch[index]!] = start[scratch[index]!]!;
  }

  /** Gives the answer of this index, which must be on offer, and goes on as `run` does. */
  answer(state: Int32Array, ask: Ask, index: number): Ask | undefined {
    state[ask.into.at] = index;
    return this.run(state);
  }

  /** Plays turns until one asks something. Gives none when the game is over or has reached the limit on turns. */
  nextQuestion(state: Int32Array): Ask | undefined {
    const { outcome, turns } = this.program.memory;
    let ask = this.pending(state);
    while (!ask && state[outcome.at] === 0 && state[turns.at]! < MAX_TURNS) ask = this.run(state);
    return ask;
  }

  /** The question at which this state stands; none between turns. */
  pending(state: Int32Array): Ask | undefined {
    const resumeAt = state[this.#resumeAt]!;
    return resumeAt === 0 ? undefined : (this.#lines[resumeAt - 1] as Ask);
  }

  /** The seat, from 0, whose question this is. */
  deciderOf(state: Int32Array, ask: Ask): number {
    return evaluate(ask.decider, state, this.table);
  }

  weightOf(state: Int32Array, ask: Ask, index: number): number {
    return evaluate(ask.weights[index]!, state, this.table);
  }

  totalOf(state: Int32Array, ask: Ask): number {
    return evaluate(ask.total, state, this.table);
  }

  /** The indexes of the answers on offer. */
  offered(state: Int32Array, ask: Ask): number[] {
    const indexes: number[] = [];
    const count = ask.even ? this.totalOf(state, ask) : ask.weights.length;
    for (let index = 0; index < count; index++) if (this.weightOf(state, ask, index) > 0) indexes.push(index);
    return indexes;
  }

  /** An answer drawn by weight. Every question takes one draw, whoever answers it, so the dice never shift. */
  draw(state: Int32Array, ask: Ask, random: Random): number {
    let rest = random.below(this.totalOf(state, ask));
    if (ask.even) return rest;
    let index = 0;
    while ((rest -= this.weightOf(state, ask, index)) >= 0) index++;
    return index;
  }

  reader(state: Int32Array, names: readonly string[] = []): Reader {
    const number: Reader['number'] = (value) => evaluate(value, state, this.table) + 0;
    const latest = { roll: '', move: '', again: '' };
    const bans = { barrier: new Set<number>(), refuse: new Set<number>() };
    const notes = { bans, unmet: [], refused: undefined };
    const supposing =
      (outer: Reader['number']): Reader['supposing'] =>
      ({ at }, supposed) => {
        const inner: Reader['number'] = (value) => {
          const real = state[at]!;
          state[at] = supposed;
          const result = outer(value);
          state[at] = real;
          return result;
        };
        return { ...reader, number: inner, supposing: supposing(inner) };
      };
    const reader: Reader = {
      number,
      supposing: supposing(number),
      name: (seat) => names[number(seat)] ?? unnamed(number(seat) + 1),
      latest,
      notes,
    };
    return reader;
  }

  errorOf(fail: Fail, state: Int32Array): EndlessTurnError {
    return new EndlessTurnError(fail.message(this.reader(state)));
  }
}
