import { answerUnaided } from '../../analysis/built-in-bots.js';
import { EndlessTurnError } from '../../engine/machine.js';
import type { Game } from '../../engine/game.js';
import { printable } from '../../format/printable.js';
import { notify } from '../output.js';

/** A bot that has had no choice by then may have none at all. */
const MOST_INPUTS = 2000;

/**
 * A perfect bot works the whole game out at its first choice, which takes a while, or fails if the game is too large.
 * Playing ahead to that choice and taking it all back gets this over with before anybody has begun.
 */
export function rehearsePerfectBot(game: Game): void {
  const bot = game.players.find((player) => player.bot === 'perfect');
  if (!bot) return;
  const start = game.inputs.length;
  try {
    while (game.question && game.inputs.length < start + MOST_INPUTS) {
      if (game.mover.bot === 'perfect' && game.question.kind === 'choice') {
        notify(`${printable(bot.name)} is working the game out. This can take a while.`);
        answerUnaided(game);
        return;
      }
      game.answerByChance();
    }
  } catch (error) {
    if (!(error instanceof EndlessTurnError)) throw error;
  } finally {
    game.rewind(start);
  }
}
