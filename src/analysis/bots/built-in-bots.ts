import { BoardwrightError } from '../../base/errors.js';
import { botKindOf, type BotKind } from './kinds.js';
import { smartStrategy } from './smart.js';
import { firstStrategy, type Strategy } from './strategy.js';
import type { Game, PendingQuestion } from '../../engine/game/game.js';
import type { GameEvent } from '../../file/model/event.js';
import { perfectStrategy } from '../solve/perfect/strategy.js';

/** Makes a seat's choices: given a game that is waiting for a choice, it gives the id of an option on offer. */
export type Bot = (game: Game) => string;

function botWith(strategy: Strategy): Bot {
  return (game) => {
    const { machine, state, ask } = choiceIn(game);
    const index = strategy({ machine, state, ask, seed: game.seed, inputs: game.inputCount });
    return ask.answer(index, machine.reader(state)).id;
  };
}

/** Takes the option that the game's seed drew, as a simulated game of that seed does. */
const randomBot: Bot = (game) => {
  choiceIn(game);
  return game.drawnAnswer;
};

/** A bot that was let answer a die would pick its own rolls. */
function choiceIn({ pending }: Game): PendingQuestion {
  if (pending.ask.kind === 'choice') return pending;
  throw new BoardwrightError(
    `a bot only makes choices, and the game waits for a ${pending.ask.kind}. Call answerByChance().`,
  );
}

/** `random` has no strategy: it takes the answer that the game's own generator drew. */
export function strategyOf(kind: Exclude<BotKind, 'random'>): Strategy {
  return { first: firstStrategy, smart: smartStrategy, perfect: perfectStrategy }[kind];
}

/** One of the built-in bots. It plays any game, knowing only its rules. */
export function bot(kind: BotKind): Bot {
  const checked = botKindOf(kind);
  return checked === 'random' ? randomBot : botWith(strategyOf(checked));
}

/** Answers the pending question with no person's help: a bot's choice by its kind, and all else by the seed. */
export function answerUnaided(game: Game): readonly GameEvent[] {
  const kind = game.decider.bot;
  return kind && game.pending.ask.kind === 'choice' ? game.answer(bot(botKindOf(kind))(game)) : game.answerByChance();
}
