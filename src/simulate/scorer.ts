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
  readonly #roundAt: number;
  readonly #firstSeed: number;
  readonly #words: Int32Array;
  readonly #outcomes: Int32Array;
  readonly #turns = new Int32Array(LONGEST_COUNTED + 1);
  readonly #rounds = new Int32Array(LONGEST_COUNTED + 1);
  /** One for each watched word, and a last for the rounds. */
  readonly #sums: Float64Array;
  readonly #least: Float64Array;
  readonly #most: Float64Array;
  #mostRounds: number = -1;
  #shortest: Sample | null = null;
  #longest: Sample | null = null;

  constructor(program: Program, state: Int32Array, firstSeed: number) {
    const { memory } = program;
    this.#state = state;
    this.#outcomeAt = memory.outcome.at;
    this.#turnsAt = memory.turns.at;
    this.#roundAt = memory.round.at;
    this.#firstSeed = firstSeed;
    this.#words = Int32Array.from(watchedWords(program));
    this.#outcomes = new Int32Array(program.players + 2);
    this.#sums = new Float64Array(this.#words.length + 1);
    this.#least = this.#sums.map(() => Infinity);
    this.#most = this.#sums.map(() => -Infinity);
  }

  /** Notes the game that stands in the state, which is the run's game of this index. */
  note(game: number): void {
    const state = this.#state;
    const words = this.#words;
    const outcome = state[this.#outcomeAt]!;
    this.#outcomes[outcome + 1]!++;
    for (let index = 0; index < words.length; index++) this.#widen(index, state[words[index]!]!, 1);
    if (outcome === 0) return;
    const rounds = state[this.#roundAt]!;
    if (rounds <= LONGEST_COUNTED) this.#rounds[rounds]!++;
    else this.#widen(words.length, rounds, 1);
    const turns = state[this.#turnsAt]!;
    if (this.#turns[turns]!++ === 0) this.#noteNewLength({ seed: this.#firstSeed + game, turns });
    if (rounds > this.#mostRounds) this.#mostRounds = rounds;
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
    rounds.forEach((games, length) => games > 0 && this.#widen(this.#words.length, length, games));
    const finals = [...this.#sums].map((sum, index) => ({ sum: BigInt(sum), min: this.#least[index]!, max: this.#most[index]! }));
    const totals = {
      games: this.#outcomes.reduce((a, b) => a + b),
      outcomes: drain(this.#outcomes),
      turns: drain(this.#turns, (this.#longest?.turns ?? -1) + 1),
      rounds,
      roundsExtent: finals.pop()!,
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
