import { BoardwrightError, cited } from '../base/errors.js';

export const BOT_KINDS = ['first', 'random', 'smart', 'perfect'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

export function botKindOf(name: string): BotKind {
  const kind = BOT_KINDS.find((each) => each === name);
  if (kind) return kind;
  if (typeof name === 'function') {
    throw new BoardwrightError('only a built-in bot can play here, by its name. Play one of your own through Game.');
  }
  throw new BoardwrightError(`there is no bot called ${cited(name)}. Choose from ${BOT_KINDS.join(', ')}.`);
}

/** The bot of each seat, from one for all or one for each. */
export function botsBySeat<Kind>(bots: readonly Kind[], seats: number): Kind[] {
  if (bots.length === 1) return new Array<Kind>(seats).fill(bots[0]!);
  if (bots.length === seats) return [...bots];
  throw new BoardwrightError(`${bots.length} bots cannot fill ${seats} seats. Name one bot for all, or one for each.`);
}
