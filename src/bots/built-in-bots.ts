import { botWith, randomBot, type Bot } from './bot.js';
import { botKindOf, type BotKind } from './kinds.js';
import { smartStrategy } from './smart.js';
import { firstStrategy, type Strategy } from './strategy.js';
import type { GameEvent } from '../model/event.js';
import type { Game } from '../game/game.js';
import { perfectStrategy } from '../solve/perfect/strategy.js';

/** `random` has no strategy: it takes the answer that the game's own generator drew. */
export function strategyOf(kind: Exclude<BotKind, 'random'>): Strategy {
  switch (kind) {
    case 'first':
      return firstStrategy;
    case 'smart':
      return smartStrategy;
    case 'perfect':
      return perfectStrategy;
  }
}

/** One of the built-in bots. It plays any game, knowing only its rules. */
export function bot(kind: BotKind): Bot {
  const checked = botKindOf(kind);
  return checked === 'random' ? randomBot : botWith(strategyOf(checked));
}

/** Answers the pending question with no person's help: a bot's choice by its kind, and all else by the seed. */
export function answerUnaided(game: Game): readonly GameEvent[] {
  const kind = game.mover.bot;
  return kind && game.standing.ask.kind === 'choice' ? game.answer(bot(botKindOf(kind))(game)) : game.answerByChance();
}
