import type { Fail } from '../ir/instruction.js';
import { steadyWords, type Random } from '../base/random.js';
import { playoutSource, type PlayoutStyle } from './emit/playout.js';
import { instantiate } from './emit/source.js';
import type { Machine } from './machine.js';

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
  return instantiate<Playout>(() => playoutSource(machine.program, style, fails), {
    state,
    table: machine.table,
    aside: steadyWords(machine.program.memory.asideLength),
    counts: machine.tally,
    words: random.words,
    random,
    failure: (index: number) => machine.errorOf(fails[index]!, state),
  });
}

/** The same playout, a question at a time. */
export function steppedPlayout(
  machine: Machine,
  state: Int32Array,
  random: Random,
  { firstSeats }: PlayoutStyle,
): Playout {
  const { outcome, turns, seat } = machine.program.memory;
  return (limit) => {
    while (state[outcome.at] === 0 && state[turns.at]! < limit) {
      for (let ask = machine.run(state); ask;) {
        const drawn = machine.draw(state, ask, random);
        const takesFirst = ask.kind === 'choice' && (firstSeats >> state[seat.at]!) & 1;
        ask = machine.answer(state, ask, takesFirst ? machine.offered(state, ask)[0]! : drawn);
      }
    }
  };
}

export function fastPlayout(machine: Machine, state: Int32Array, random: Random, style: PlayoutStyle): Playout {
  return emitPlayout(machine, state, random, style) ?? steppedPlayout(machine, state, random, style);
}
