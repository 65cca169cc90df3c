import type { Game } from '../engine/game.js';
import type { Strategy } from './strategy.js';

/** Makes a seat's choices: given a game that is waiting for a choice, it gives the id of an option on offer. */
export type Bot = (game: Game) => string;

export function botWith(strategy: Strategy): Bot {
  return (game) => {
    const { machine, state, ask } = game.standing;
    const index = strategy({ machine, state, ask, seed: game.seed, inputs: game.inputs.length });
    return ask.answer(index, machine.reader(state)).id;
  };
}

/** Takes the option that the game's seed drew, as a simulated game of that seed does. */
export const randomBot: Bot = (game) => game.drawnAnswer;
