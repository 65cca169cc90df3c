import type { Definition } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import { printable, quoted } from '../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readRange } from './range.js';

const DEFAULT_PLAYERS = { min: 1, max: 8 };
/** Enough for the longest emoji, and too few for a tower of accents. */
const LONGEST_TOKEN = 32;

export function readPlayers(written: GameFile['players'], place: Place): Definition['players'] {
  const { min, max } = (written === undefined ? undefined : readRange(written, place)) ?? DEFAULT_PLAYERS;
  if (min < 1) place.complain('bad-value', 'a game needs at least 1 player', 'Begin the range at 1 or more.');
  if (max > LIMITS.players) {
    place.complain(
      'limit',
      `players passes the limit of ${LIMITS.players} players`,
      `Write at most ${LIMITS.players}.`,
    );
  }
  return { min, max, usual: Math.min(Math.max(2, min), max) };
}

export function readTokens(tokens: readonly string[], place: Place): readonly string[] {
  tokens.forEach((token, seat) => {
    if (!isOneCharacter(token)) {
      const cure = 'Write one character or emoji for each seat, as in [X, O].';
      place.at(seat).complain('bad-value', `the token ${quoted(token)} is not one visible character`, cure);
    } else if (tokens.indexOf(token) < seat) {
      place.at(seat).complain('conflict', `two seats have the token ${quoted(token)}`, 'Give each seat its own.');
    }
  });
  return tokens;
}

function isOneCharacter(token: string): boolean {
  if (token.trim() === '' || token.length > LONGEST_TOKEN || printable(token) !== token) return false;
  return [...token].length === 1 || [...new Intl.Segmenter().segment(token)].length === 1;
}
