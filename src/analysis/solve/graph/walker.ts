import type { Ask } from '../../../engine/ir/instruction.js';
import { BoardwrightError } from '../../../base/errors.js';
import type { Random } from '../../../base/random.js';
import type { Machine } from '../../../engine/vm/machine.js';
import { throwsOf, type Throw } from './throws.js';

/** How a seat's choices are met: kept `open` as positions, made on the spot, or `barred` as an error. */
export type Chooser = 'open' | 'first' | 'random' | 'barred';

/** Hears of a state at which a walk has stopped, the question there if any, and the chance of getting there. */
export type Arrival = (state: Int32Array, ask: Ask | undefined, chance: number) => void;

/** Questions are followed without a stop until they branch into this many ways. Beyond, merging pays. */
const WIDEST = 256;

export class PerfectPlayError extends BoardwrightError {
  override readonly name: string = 'PerfectPlayError';

  constructor(name: string, players: number) {
    super({ code: 'too-many-for-perfect-play', game: name, players });
  }
}

/** Gives the engine every answer in turn, from one position up to the next ones. */
export class Walker {
  /** Put the position to walk from here. */
  readonly state: Int32Array;
  /** How many times the engine has been run. */
  runs: number = 0;
  readonly machine: Machine;
  readonly #choosers: readonly Chooser[];
  readonly #throws: ReadonlyMap<Ask, Throw>;
  /** A state for each question on the way. */
  readonly #states: Int32Array[];
  #arrive: Arrival = () => {};
  #visits: number = 0;

  constructor(machine: Machine, choosers: readonly Chooser[]) {
    const { start } = machine.program;
    this.machine = machine;
    this.#choosers = choosers;
    this.#throws = throwsOf(machine, WIDEST);
    this.state = start.slice();
    this.#states = Array.from({ length: Math.log2(WIDEST) + 2 }, () => start.slice());
  }

  /** Walks on from `state`, taking `answer` if that is an open choice. The tally grows as by so many visits. */
  walk(answer: number | undefined, visits: number, arrive: Arrival): void {
    const { machine } = this;
    const state = this.#states[0]!;
    this.#arrive = arrive;
    this.#visits = machine.weight = visits;
    state.set(this.state);
    const ask = machine.pending(state);
    this.runs++;
    if (!ask) this.#follow(0, machine.run(state), 1, 1);
    else this.#follow(0, answer === undefined ? ask : machine.answer(state, ask, answer), 1, 1);
  }

  isOpen(state: Int32Array, ask: Ask): boolean {
    return this.#chooserAt(state, ask) === 'open';
  }

  /** One of the answers that a walk would give. */
  someAnswer(state: Int32Array, ask: Ask, random: Random): number {
    const isFirst = this.#chooserAt(state, ask) === 'first';
    return isFirst ? this.machine.offered(state, ask)[0]! : this.machine.draw(state, ask, random);
  }

  #chooserAt(state: Int32Array, ask: Ask): Chooser {
    return ask.kind === 'choice' ? this.#choosers[this.machine.deciderOf(state, ask)]! : 'random';
  }

  #follow(depth: number, ask: Ask | undefined, chance: number, ways: number): void {
    const { machine } = this;
    const state = this.#states[depth]!;
    if (!ask || this.isOpen(state, ask)) return this.#arrive(state, ask, chance);
    const thrown = this.#throws.get(ask);
    // At least 2, so that a run of questions with one answer each comes to a stop too.
    const wider = ways * Math.max(2, (thrown?.results ?? ask.weights).length);
    if (depth > 0 && wider > WIDEST) return this.#arrive(state, ask, chance);
    if (thrown) return this.#followThrow(depth, thrown, chance, wider);

    const chooser = this.#chooserAt(state, ask);
    if (chooser === 'barred') throw new PerfectPlayError(machine.program.definition.name, machine.program.players);
    const next = this.#states[depth + 1]!;
    const total = machine.totalOf(state, ask);
    for (let index = 0; index < ask.weights.length; index++) {
      const weight = machine.weightOf(state, ask, index);
      if (weight <= 0) continue;
      const share = chooser === 'first' ? chance : (chance * weight) / total;
      next.set(state);
      machine.weight = this.#visits * share;
      this.runs++;
      this.#follow(depth + 1, machine.answer(next, ask, index), share, wider);
      if (chooser === 'first') return;
    }
  }

  #followThrow(depth: number, { slots, results, returnTo }: Throw, chance: number, ways: number): void {
    const { machine } = this;
    const next = this.#states[depth + 1]!;
    for (const result of results) {
      next.set(this.#states[depth]!);
      for (let index = 0; index < slots.length; index++) next[slots[index]!] = result.values[index]!;
      next[machine.program.memory.resumeAt.at] = next[returnTo]!;
      machine.weight = this.#visits * chance * result.chance;
      this.runs++;
      this.#follow(depth + 1, machine.run(next), chance * result.chance, ways);
    }
  }
}
