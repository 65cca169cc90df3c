import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Seat } from '../../engine/game/player.js';
import { seatsOf, type Setup } from '../../engine/game/setup.js';
import type { Definition } from '../../file/model/definition.js';
import { english, type Words } from '../../words/catalogue.js';
import { BOT_KINDS, BOT_NAME } from './kinds.js';

/** Seats for names as typed: `bot` is a smart bot, and `bot:KIND` one of that kind. Namesakes get their seat's number. */
export function seatsNamed(names: readonly string[], words: Words = english): Seat[] {
  const kinds = names.map((name) => BOT_NAME.exec(name));
  const several = kinds.filter(Boolean).length > 1;
  return names.map((name, index) => {
    if (!kinds[index]) {
      const isShared = names.indexOf(name) !== names.lastIndexOf(name);
      return { name: printable(isShared ? `${name} ${index + 1}` : name) };
    }
    const kind = kinds[index][1]?.toLowerCase() ?? 'smart';
    if (!BOT_KINDS.some((known) => known === kind)) {
      throw new BoardwrightError(words.setUp.noSuchBot({ typed: kind, kinds: BOT_KINDS }));
    }
    return { name: words.setUp.bot(several ? { seat: index + 1 } : {}), bot: kind };
  });
}

/** The seats of a game among bots. A bot for each seat says how many play, where nothing else does. */
export function seatsForBots(definition: Definition, players: Setup['players'], bots: readonly unknown[]): Seat[] {
  return seatsOf(definition, players ?? (bots.length > 1 ? bots.length : undefined));
}

/** The bot of each seat, from one for all or one for each. */
export function botsBySeat<Kind>(bots: readonly Kind[], seats: number): Kind[] {
  if (bots.length === 1) return new Array<Kind>(seats).fill(bots[0]!);
  if (bots.length === seats) return [...bots];
  throw new BoardwrightError(`${bots.length} bots cannot fill ${seats} seats. Name one bot for all, or one for each.`);
}
