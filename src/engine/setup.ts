import type { Definition, LayoutKind } from '../format/definition.js';
import { BoardwrightError } from '../format/errors.js';
import { drawSeed } from '../random.js';
import { unnamed } from './machine.js';
import type { Seat } from './player.js';

/** How a game is set up. What is left out is the file's default. */
export interface Setup {
  /** How many play, or their names. */
  readonly players?: number | readonly (string | Seat)[];
  readonly layout?: LayoutKind;
  /** The side of a random board; implies a random layout. */
  readonly size?: number;
  /** Decides the random layout, the dice, the cards and the bots' choices. One is drawn if none is given. */
  readonly seed?: number;
}

export function seatsOf(definition: Definition, players: Setup['players'] = definition.players.usual): Seat[] {
  const { min, max } = definition.players;
  const count = typeof players === 'number' ? players : players.length;
  if (!Number.isInteger(count) || count < min || count > max) {
    const allowed = min === max ? `${min}` : `${min} to ${max}`;
    throw new BoardwrightError(
      `this game is for ${allowed} ${max === 1 ? 'player' : 'players'}, not ${count}. Seat ${allowed}, or change "players" in its file.`,
    );
  }
  if (typeof players === 'number') return Array.from({ length: count }, (_, index) => ({ name: unnamed(index + 1) }));
  return players.map((player) => (typeof player === 'string' ? { name: player } : player));
}

export function seedOf(seed: number = drawSeed()): number {
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw new BoardwrightError(`${seed} is no seed. Give a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  }
  return seed;
}
