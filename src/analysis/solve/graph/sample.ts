import { Random } from '../../../base/random.js';
import { EndlessTurnError } from '../../../base/errors.js';
import { Positions, withRoom } from './positions.js';
import type { Walker } from './walker.js';

/** Taken from one game, so that no two games weigh much in the sample. */
const MOST_TURNS = 100;
const GAMES_FOR_LENGTH = 20;
const TURNS_AT_FIRST = 10_000;
/** Runs of the engine: some seconds. */
const MOST_RUNS = 20_000_000;
/** The sample is doubled for as long as that raises the estimate so many times. */
const GROWTH = 1.4;
/** Two games that meet can go on together, so the estimate supposes that so many more pairs did, and is halved. */
const PAIRS_SUPPOSED = 3;

/** Whether games played at random show that the game has over so many positions. If they do not, it still may. */
export function hasOver(most: number, walker: Walker): boolean {
  const { machine } = walker;
  const { start, memory } = machine.program;
  const [sample, random, state] = [new Sample(new Positions(machine.program)), new Random(0), start.slice()];
  let runs = 0;

  /** Gives how many turns it played. */
  function play(last: number, skipped: number = last): number {
    state.set(start);
    sample.games++;
    for (let turns = 1; turns <= last && runs++ < MOST_RUNS; turns++) {
      for (let ask = machine.run(state); ask; runs++)
        ask = machine.answer(state, ask, walker.someAnswer(state, ask, random));
      if (state[memory.outcome.at] !== 0) return turns;
      if (turns > skipped) sample.add(state);
    }
    return last;
  }

  try {
    // Games differ most in their middle third.
    const lengths = Array.from({ length: GAMES_FOR_LENGTH }, () => play(6 * MOST_TURNS)).sort((a, b) => a - b);
    const skipped = Math.floor(lengths[GAMES_FOR_LENGTH / 2]! / 3);
    const taken = Math.min(MOST_TURNS, skipped + 1);
    for (let turns = TURNS_AT_FIRST, before = 0; runs < MOST_RUNS; turns *= 2) {
      while ((sample.games - GAMES_FOR_LENGTH) * taken < turns) play(skipped + taken, skipped);
      const least = sample.least(PAIRS_SUPPOSED * taken) / 2;
      if (least > most || least <= GROWTH * before) return least > most;
      before = least;
    }
  } catch (error) {
    if (!(error instanceof EndlessTurnError)) throw error;
  }
  return false;
}

class Sample {
  games: number = 0;
  /** For each position: the last game that met it, and how many have. */
  #met = new Int32Array(0);

  constructor(readonly positions: Positions) {}

  add(state: Int32Array): void {
    const at = 2 * this.positions.add(state);
    const met = (this.#met = withRoom(this.#met, at + 2));
    if (met[at] !== this.games) met[at + 1]!++;
    met[at] = this.games;
  }

  /**
   * However unevenly positions are reached, those never met are about once² / (2 × twice) or more, where `once` were
   * met in one game and `twice` in two (Chao, 1987). That holds for any kind of position, and large ones give the most.
   */
  least(supposed: number): number {
    const { positions } = this;
    const bySize: number[][] = [];
    for (let position = 0; position < positions.count; position++)
      (bySize[positions.sizeOf(position)] ??= [0, 0, 0])[Math.min(3, this.#met[2 * position + 1]!) - 1]!++;
    let [once, twice, unmet] = [0, supposed, 0];
    for (const counts of Object.values(bySize).reverse()) {
      once += counts[0]!;
      twice += counts[1]!;
      unmet = Math.max(unmet, once ** 2 / (2 * twice));
    }
    return positions.count + unmet;
  }
}
