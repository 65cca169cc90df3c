import type { Program } from '../ir/program.js';
import type { Sample } from '../odds/odds.js';
import { watchedWords, type Totals } from './totals.js';

/** Rounds can outnumber turns a thousandfold. Longer games count in the mean and the extremes, but get no bar. */
const LONGEST_COUNTED = 200_000;

/** Notes finished games in typed arrays, which is quick, and hands them over as totals. */
export class Scorer {
  readonly #state: Int32Array;
  readonly #outcomeAt: number;
  readonly #turnsAt: number;
  /** The round, then the watched words. */
  readonly #words: Int32Array;
  readonly #outcomes: Float64Array;
  readonly #turns = new Int32Array(LONGEST_COUNTED + 1);
  readonly #rounds = new Int32Array(LONGEST_COUNTED + 1);
  readonly #sums: Float64Array;
  readonly #least: Float64Array;
  readonly #most: Float64Array;
  #shortest: Sample | null = null;
  #longest: Sample | null = null;

  constructor(program: Program, state: Int32Array) {
    const { memory } = program;
    this.#state = state;
    this.#outcomeAt = memory.outcome.at;
    this.#turnsAt = memory.turns.at;
    this.#words = Int32Array.from([memory.round.at, ...watchedWords(program)]);
    this.#outcomes = new Float64Array(program.players + 2);
    this.#sums = new Float64Array(this.#words.length);
    this.#least = new Float64Array(this.#words.length).fill(Infinity);
    this.#most = new Float64Array(this.#words.length).fill(-Infinity);
  }

  /** Notes the game that stands in the state. */
  note(seed: number): void {
    const state = this.#state;
    const words = this.#words;
    const outcome = state[this.#outcomeAt]!;
    this.#outcomes[outcome + 1]!++;
    if (outcome !== 0) {
      const turns = state[this.#turnsAt]!;
      const rounds = state[words[0]!]!;
      this.#turns[turns]!++;
      if (rounds <= LONGEST_COUNTED) this.#rounds[rounds]!++;
      if (this.#shortest === null || turns < this.#shortest.turns) this.#shortest = { seed, turns };
      if (this.#longest === null || turns > this.#longest.turns) this.#longest = { seed, turns };
    }
    for (let index = outcome === 0 ? 1 : 0; index < words.length; index++) {
      const value = state[words[index]!]!;
      this.#sums[index]! += value;
      if (value < this.#least[index]!) this.#least[index] = value;
      if (value > this.#most[index]!) this.#most[index] = value;
    }
  }

  /** Gives what was noted, and begins afresh. Sums are exact for up to nine million games between calls. */
  take(tally: Float64Array): Totals {
    const [roundsExtent, ...finals] = [...this.#sums].map((sum, index) => ({
      sum: BigInt(sum),
      min: this.#least[index]!,
      max: this.#most[index]!,
    }));
    const drain = (counts: Int32Array | Float64Array, length: number = counts.length): number[] => {
      const taken = [...counts.subarray(0, length)];
      counts.fill(0, 0, length);
      return taken;
    };
    const totals = {
      games: this.#outcomes.reduce((a, b) => a + b),
      outcomes: drain(this.#outcomes),
      turns: drain(this.#turns, (this.#longest?.turns ?? -1) + 1),
      rounds: drain(this.#rounds, Math.max(0, roundsExtent!.max + 1)),
      roundsExtent: roundsExtent!,
      finals,
      tally: drain(tally),
      shortest: this.#shortest,
      longest: this.#longest,
    };
    this.#sums.fill(0);
    this.#least.fill(Infinity);
    this.#most.fill(-Infinity);
    this.#shortest = this.#longest = null;
    return totals;
  }
}
