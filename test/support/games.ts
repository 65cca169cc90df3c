import { openGame } from '../../src/cli/open-game.js';
import { Game } from '../../src/engine/game/game.js';
import { defineGame } from '../../src/file/format/load.js';

export const bundled = (name, ...set) => openGame(name, set);

export const inline = (file) => defineGame({ name: 'Test', ...file });

/** An inline game after these inputs. */
export function played(file, inputs = '', players = 2) {
  const game = new Game(inline(file), { players, seed: 1 });
  for (const input of inputs.split(' ').filter(Boolean)) game.answer(input);
  return game;
}

export const solo = (file, inputs = '') => played(file, inputs, 1);
