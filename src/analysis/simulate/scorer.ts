import type { Program } from '../../engine/ir/program.js';
import type { Sample } from '../odds/odds.js';
import { watchedWords, type Totals } from './totals.js';

/** Rounds can outnumber turns a thousandfold. Longer games count in the mean and the extremes, but get no bar. */
const LONGEST_COUNTED = 200_000;

/** The outcome, the turns and the round come before the watched words. */
const WATCHED = 3;

/** Notes finished games in typed arrays, which is quick, and hands them over as totals. */
export class Scorer {
  /** The words of the state that it wants of each game. */
  readonly noted: readonly number[];
  readonly #outcomes: Int32Array;
  readonly #turns = new Int32Array(LONGEST_COUNTED + 1);
  readonly #rounds = new Int32Array(LONGEST_COUNTED + 1);
  /** The rounds, then each watched word. */
  readonly #sums: Float64Array;
  readonly #least: Float64Array;
  readonly #most: Float64Array;
  #mostRounds: number = -1;
  #shortest: Sample | null = null;
  #longest: Sample | null = null;

  constructor(program: Program) {
    const { outcome, turns, round } = program.memory;
    this.noted = [outcome.at, turns.at, round.at, ...watchedWords(program)];
    this.#outcomes = new Int32Array(program.players + 2);
    this.#sums = new Float64Array(1 + this.noted.length - WATCHED);
    this.#least = this.#sums.map(() => Infinity);
    this.#most = this.#sums.map(() => -Infinity);
  }

  /** Notes the results of a series of games, whose seeds count on from the first. */
  note(results: Int32Array, games: number, firstSeed: number): void {
    const { length } = this.noted;
    const outcomes = this.#outcomes;
    const turnCounts = this.#turns;
    const roundCounts = this.#rounds;
    for (let game = 0, at = 1; game < games; game++, at += length) {
      const outcome = results[at]!;
      outcomes[outcome + 1]!++;
      for (let word = WATCHED; word < length; word++) this.#widen(1 + word - WATCHED, results[at + word]!, 1);
      if (outcome === 0) continue;
      const turns = results[at + 1]!;
      const rounds = results[at + 2]!;
      if (turnCounts[turns]!++ === 0) this.#noteNewLength({ seed: firstSeed + game, turns });
      if (rounds > LONGEST_COUNTED) this.#widen(0, rounds, 1);
      else roundCounts[rounds]!++;
      if (rounds > this.#mostRounds) this.#mostRounds = rounds;
    }
  }

  #noteNewLength(sample: Sample): void {
    if (this.#shortest === null || sample.turns < this.#shortest.turns) this.#shortest = sample;
    if (this.#longest === null || sample.turns > this.#longest.turns) this.#longest = sample;
  }

  #widen(index: number, value: number, times: number): void {
    this.#sums[index]! += value * times;
    if (value < this.#least[index]!) this.#least[index] = value;
    if (value > this.#most[index]!) this.#most[index] = value;
  }

  /** Gives what was noted, and begins afresh. Sums are exact for up to nine million games between calls. */
  take(tally: Float64Array): Totals {
    const drain = (counts: Int32Array | Float64Array, length: number = counts.length): number[] => {
      const taken = Array.from(counts.subarray(0, length));
      counts.fill(0, 0, length);
      return taken;
    };
    const rounds = drain(this.#rounds, this.#mostRounds + 1);
    rounds.forEach((games, length) => games > 0 && this.#widen(0, length, games));
    const [roundsExtent, ...finals] = [...this.#sums].map((sum, index) => ({
      sum: BigInt(sum),
      min: this.#least[index]!,
      max: this.#most[index]!,
    }));
    const totals = {
      games: this.#outcomes.reduce((a, b) => a + b),
      outcomes: drain(this.#outcomes),
      turns: drain(this.#turns, (this.#longest?.turns ?? -1) + 1),
      rounds,
      roundsExtent: roundsExtent!,
      finals,
      tally: drain(tally),
      shortest: this.#shortest,
      longest: this.#longest,
    };
    this.#mostRounds = -1;
    this.#sums.fill(0);
    this.#least.fill(Infinity);
    this.#most.fill(-Infinity);
    this.#shortest = this.#longest = null;
    return totals;
  }
}
