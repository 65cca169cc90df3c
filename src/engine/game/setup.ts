import { isFields } from '../../base/data.js';
import type { Definition, LayoutKind } from '../../file/model/definition.js';
import { BoardwrightError, cited } from '../../base/errors.js';
import { drawSeed } from '../../base/random.js';
import { unnamed } from '../vm/machine.js';
import type { Seat } from './player.js';

/** How a game is set up. What is left out is the file's default. */
export interface Setup {
  /** How many play, or their names. */
  readonly players?: number | readonly (string | Seat)[] | undefined;
  readonly layout?: LayoutKind | undefined;
  /** The side of a random board; implies a random layout. */
  readonly size?: number | undefined;
  /** Decides the random layout, the dice, the cards and the bots' choices. One is drawn if none is given. */
  readonly seed?: number | undefined;
}

/** Refuses what the types forbid, but a program in plain JavaScript can still pass. */
export function checkSetup(definition: Definition, setup: Setup): void {
  const refuse = (name: string, value: unknown, wanted: string): never => {
    throw new BoardwrightError(`${name} cannot be ${cited(value)}. Give ${wanted}.`);
  };
  if (!isFields(definition) || !('placement' in definition)) refuse('the game', definition, 'what loadGame returns');
  if (!isFields(setup)) refuse('the options', setup, 'an object, such as { players: 3 }');
  const { players = 1, layout = 'fixed', size = 1 } = setup;
  if (!['fixed', 'random'].includes(layout)) refuse('layout', layout, '"fixed" or "random"');
  if (typeof size !== 'number') refuse('size', size, 'a number');
  if (typeof players === 'number') return;
  if (!Array.isArray(players)) refuse('players', players, 'a number, or a list of names');
  for (const seat of players as readonly (string | Seat)[]) {
    if (typeof seat === 'string') continue;
    const { name, bot = '' }: Partial<Seat> = isFields(seat) ? seat : {};
    if (typeof name !== 'string' || typeof bot !== 'string')
      refuse('a seat', seat, 'a name, or { name, bot } with both as text');
  }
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
    throw new BoardwrightError(`${cited(seed)} is no seed. Give a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  }
  return seed;
}
