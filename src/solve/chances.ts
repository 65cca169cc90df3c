// Each seat's chance to win from where a game stands.

import { Random, Stream } from '../base/random.js';
import type { Game } from '../game/game.js';
import type { Program } from '../ir/program.js';
import { emitRunner } from '../vm/emit/runner.js';
import { EndlessTurnError, Machine, MAX_TURNS } from '../vm/machine.js';
import { fastPlayout } from '../vm/playout.js';

export interface Chances {
  /** By seat. Team-mates have their team's. */
  readonly wins: readonly number[];
  /** `perfect` is exact where all choose perfectly; in an `estimate`, all choose at random. */
  readonly basis: 'exact' | 'perfect' | 'estimate';
}

const MOST_GAMES = 4000;
const MOST_TURNS = 400_000;
/** A playout that is longer than this is nobody's win. */
const HORIZON = 5000;

const estimators = new WeakMap<Program, (from: Int32Array, seed: number) => number[]>();

/** From games played out at random, with dice of their own: it knows nothing of the dice to come. */
export function estimatedChances(game: Game): Chances {
  const { machine, state } = game.standing;
  if (!estimators.has(machine.program)) estimators.set(machine.program, estimatorFor(machine));
  const shares = estimators.get(machine.program)!(state, game.inputCount);
  return { wins: game.players.map(({ team }) => shares[team] ?? 0), basis: 'estimate' };
}

/** It gives the share of each outcome. */
function estimatorFor({ program, table }: Machine): (from: Int32Array, seed: number) => number[] {
  const machine = new Machine(program, table.slice(), emitRunner(program));
  const { outcome, turns } = program.memory;
  const state = program.start.slice();
  const random = new Random(0);
  const playOut = fastPlayout(machine, state, random, { firstSeats: 0, counts: false });
  return (from, seed) => {
    random.reseed(seed, Stream.bot);
    const counts = new Array<number>(program.players + 1).fill(0);
    let games = 0;
    for (let spent = 0; games < MOST_GAMES && spent < MOST_TURNS; games++) {
      state.set(from);
      try {
        let ask = machine.pending(state);
        while (ask) ask = machine.answer(state, ask, machine.draw(state, ask, random));
        playOut(Math.min(MAX_TURNS, from[turns.at]! + HORIZON));
        if (state[outcome.at]! > 0) counts[state[outcome.at]!]!++;
        spent += state[turns.at]! - from[turns.at]!;
      } catch (error) {
        if (!(error instanceof EndlessTurnError)) throw error;
        spent += HORIZON;
      }
    }
    return counts.map((count) => count / games);
  };
}

export function exactChances(game: Game): Chances | undefined {
  return game.over ? undefined : undefined;
}
