import { BoardwrightError } from '../format/errors.js';

export const BOT_KINDS = ['first', 'random', 'smart', 'perfect'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

export function botKindOf(name: string): BotKind {
  const kind = BOT_KINDS.find((each) => each === name);
  if (kind) return kind;
  throw new BoardwrightError(`there is no bot called ${JSON.stringify(name)}. Choose from ${BOT_KINDS.join(', ')}.`);
}
