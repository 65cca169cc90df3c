import type { Game, Standing } from '../game/game.js';
import { BoardwrightError } from '../base/errors.js';
import type { Strategy } from './strategy.js';

/** Makes a seat's choices: given a game that is waiting for a choice, it gives the id of an option on offer. */
export type Bot = (game: Game) => string;

export function botWith(strategy: Strategy): Bot {
  return (game) => {
    const { machine, state, ask } = choiceIn(game);
    const index = strategy({ machine, state, ask, seed: game.seed, inputs: game.inputCount });
    return ask.answer(index, machine.reader(state)).id;
  };
}

/** Takes the option that the game's seed drew, as a simulated game of that seed does. */
export const randomBot: Bot = (game) => {
  choiceIn(game);
  return game.drawnAnswer;
};

/** A bot that was let answer a die would pick its own rolls. */
function choiceIn({ standing }: Game): Standing {
  if (standing.ask.kind === 'choice') return standing;
  throw new BoardwrightError(
    `a bot only makes choices, and the game waits for a ${standing.ask.kind}. Call answerByChance().`,
  );
}
