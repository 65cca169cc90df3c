// Who played last in this browser, so that the next game's set-up begins with them.

import { unlessItFails } from '../base/errors.js';
import type { Seat } from '../engine/game/player.js';
import type { Definition } from '../file/model/definition.js';
import type { Presets } from './page-file.js';
import type { Chair } from './seating.js';

const KEY = 'boardwright:names';

/** A table at which nobody has a name forgets the last. */
export function rememberNames(chairs: readonly Chair[]): void {
  const seats = chairs.map(({ name, bot }) => ({ name: name.trim(), isBot: bot !== undefined }));
  const isNamed = seats.some(({ name }) => name);
  unlessItFails(() => (isNamed ? localStorage.setItem(KEY, JSON.stringify(seats)) : localStorage.removeItem(KEY)));
}

/** Names that the page was made with come first, and so does its number of players. */
export function withLastNames(presets: Presets, { players: { min, max, usual }, teams = 0 }: Definition): Presets {
  if (presets.seats || typeof presets.players === 'object') return presets;
  const last = unlessItFails(() =>
    (JSON.parse(localStorage.getItem(KEY)!) as { name: string; isBot: boolean }[]).map(({ name, isBot }): Seat => ({
      name: name.trim(),
      ...(isBot && { bot: 'smart' }),
    })),
  );
  if (!last?.length) return presets;
  const length = presets.players ?? (teams > 1 ? usual : Math.max(min, Math.min(last.length, max)));
  return { ...presets, seats: Array.from({ length }, (_, place) => last[place] ?? { name: '' }) };
}
