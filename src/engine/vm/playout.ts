import type { Fail } from '../ir/instruction.js';
import { Random, steadyWords } from '../../base/random.js';
import { lastingWords, LEFT_OVER, playoutSource, seriesSource, type PlayoutStyle } from './emit/playout.js';
import { instantiate } from './emit/source.js';
import { MAX_TURNS, type Machine } from './machine.js';

/**
 * Plays a state on, from between two turns, until the game is over or its count of turns has reached `limit`.
 * The machine's tally is whole only after `settleShortcuts`.
 */
export type Playout = (limit: number) => void;

/** The playout as emitted code, tied to these arrays. Gives none where code cannot be emitted. */
export function emitPlayout(
  machine: Machine,
  state: Int32Array,
  random: Random,
  style: PlayoutStyle,
): Playout | undefined {
  const fails: Fail[] = [];
  return instantiate(() => playoutSource(machine.program, style, fails), scopeOf(machine, state, random, fails));
}

function scopeOf(machine: Machine, state: Int32Array, random: Random, fails: readonly Fail[]): Record<string, unknown> {
  return {
    state,
    table: machine.table,
    aside: steadyWords(machine.program.memory.asideLength),
    counts: machine.tally,
    generator: random.words,
    leftOver: LEFT_OVER,
    failure: (index: number) => machine.errorOf(fails[index]!, state),
  };
}

/** The same playout, a question at a time. */
export function steppedPlayout(
  machine: Machine,
  state: Int32Array,
  random: Random,
  { firstSeats }: PlayoutStyle,
): Playout {
  const { outcome, turns } = machine.program.memory;
  return (limit) => {
    while (state[outcome.at] === 0 && state[turns.at]! < limit) {
      for (let ask = machine.run(state); ask;) {
        const drawn = machine.draw(state, ask, random);
        const takesFirst = ask.kind === 'choice' && (firstSeats >> machine.deciderOf(state, ask)) & 1;
        ask = machine.answer(state, ask, takesFirst ? machine.offered(state, ask)[0]! : drawn);
      }
    }
  };
}

export function fastPlayout(machine: Machine, state: Int32Array, random: Random, style: PlayoutStyle): Playout {
  return emitPlayout(machine, state, random, style) ?? steppedPlayout(machine, state, random, style);
}

/** Plays whole games, each with the next four words of the sheet's `seeds` for its generator. */
export type Series = (games: number) => void;

export interface Scoresheet {
  readonly seeds: Int32Array;
  /** The words of the state that are wanted of a finished game. */
  readonly noted: readonly number[];
  /** The index of the game that is being played, and then those words for each game. */
  readonly results: Int32Array;
}

export function emitSeries(
  machine: Machine,
  style: PlayoutStyle,
  { seeds, noted, results }: Scoresheet,
): Series | undefined {
  const { program } = machine;
  const fails: Fail[] = [];
  return instantiate(() => seriesSource(program, style, fails, noted), {
    ...scopeOf(machine, steadyWords(program.start.length), new Random(0), fails),
    start: program.start.slice(0, lastingWords(program.memory).at(-1)! + 1),
    seeds,
    results,
  });
}

/** The same series, with each game played by `playOut`. */
export function seriesOf(
  { program }: Machine,
  state: Int32Array,
  random: Random,
  { seeds, noted, results }: Scoresheet,
  playOut: Playout,
): Series {
  return (games) => {
    for (let game = 0; game < games; game++) {
      results[0] = game;
      state.set(program.start);
      random.words.set(seeds.subarray(4 * game, 4 * game + 4));
      playOut(MAX_TURNS);
      results.set(
        noted.map((at) => state[at]!),
        1 + game * noted.length,
      );
    }
  };
}
