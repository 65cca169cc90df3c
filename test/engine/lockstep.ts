import { deepStrictEqual } from 'node:assert';
import { EndlessTurnError } from '../../src/base/errors.js';
import { readAgain } from './second-reading.js';

class Enough extends Error {}

function stateOf(game) {
  const { turns, round, shared, players } = game.toJSON();
  return {
    turns,
    round,
    shared,
    squares: Array.from({ length: game.startingBoard.last }, (_, index) =>
      Object.fromEntries([...game.valuesAt(index + 1)].filter(([id]) => game.definition.squareStats.has(id))),
    ),
    players: players.map(({ position, steps, stats, bag, hands, skips, place, out }) => ({
      position,
      steps,
      stats,
      bag,
      hands,
      skips,
      place,
      out,
    })),
  };
}

/** Plays a game by chance beside the second reading, comparing every question and state. Gives the inputs made. */
export function replayedBySecondReading(game, mostInputs) {
  const same = (ours, theirs) =>
    deepStrictEqual({ after: game.inputs.join(' '), ...ours }, { after: game.inputs.join(' '), ...theirs });
  try {
    const end = readAgain(game.definition, game.players.length, (waiting, state) => {
      same({ waiting: game.toJSON().waiting, ...stateOf(game) }, { waiting, ...state });
      if (game.inputs.length === mostInputs) throw new Enough();
      game.answerByChance();
      return game.inputs.at(-1);
    });
    same({ over: game.over, winners: game.toJSON().winners, ...stateOf(game) }, { over: true, ...end });
  } catch (error) {
    if (!(error instanceof Enough || error instanceof EndlessTurnError)) throw error;
  }
  return game.inputs.length;
}
