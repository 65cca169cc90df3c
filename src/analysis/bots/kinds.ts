import { BoardwrightError, cited } from '../../base/errors.js';

export const BOT_KINDS = ['first', 'random', 'smart', 'perfect'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

export function botKindOf(name: string): BotKind {
  const kind = BOT_KINDS.find((each) => each === name);
  if (kind) return kind;
  if (typeof name === 'function') {
    throw new BoardwrightError(
      'only a built-in bot can play here, by its name. Give one of your own to simulate, or play it through Game.',
    );
  }
  throw new BoardwrightError(`there is no bot called ${cited(name)}. Choose from ${BOT_KINDS.join(', ')}.`);
}

/** What is typed in place of a name to seat a bot: `bot`, or `bot:KIND`. */
export const BOT_NAME = /^bot(?::(.*))?$/i;
