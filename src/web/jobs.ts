// What the table leaves to its workers. Each job is handed the game as a record.

import { bot } from '../bots/built-in-bots.js';
import { botKindOf } from '../bots/kinds.js';
import { Game } from '../game/game.js';
import type { GameRecord } from '../game/record.js';
import { preparePerfectBot } from '../sitting/set-up.js';
import { estimatedChances, exactChances, type Chances } from '../solve/chances.js';
import { english } from '../words/catalogue.js';

let latest: { readonly opening: string; readonly game: Game } | undefined;

/** The same `Game` for as long as possible: what has been compiled or solved for it is kept with it. */
function gameOf(record: GameRecord): Game {
  const opening = JSON.stringify([record.game, record.board, record.players, record.seed]);
  if (latest?.opening !== opening) latest = { opening, game: Game.restore(record) };
  const { game } = latest;
  const parting = game.inputs.findIndex((input, index) => input !== record.inputs[index]);
  if (parting >= 0) game.rewind(parting);
  for (const input of record.inputs.slice(game.inputCount)) game.answer(input);
  return game;
}

export const JOBS = {
  /** The id of the option that the mover's bot takes. */
  choose(record: GameRecord): string {
    const game = gameOf(record);
    preparePerfectBot(game, english, () => {});
    return bot(botKindOf(game.mover.bot!))(game);
  },
  estimate: (record: GameRecord): Chances => estimatedChances(gameOf(record)),
  /** Nothing where the game is too large. */
  solve: (record: GameRecord): Chances | undefined => exactChances(gameOf(record)),
};

export type TableJobs = typeof JOBS;
