import { bundledGames, openGame } from '../node/game-files.js';
import { translated } from '../model/translated.js';
import { english, type Words } from '../words/catalogue.js';

export interface CatalogueEntry {
  /** What GAME is on the command line. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly path: string;
}

/** The bundled games, as their own files describe them. */
export function catalogue(words: Words = english): CatalogueEntry[] {
  return bundledGames().map(({ name, path }) => {
    const { name: title, description = '', players } = translated(openGame(path), words);
    return { name, title, description, players: { min: players.min, max: players.max }, path };
  });
}

/** The game that a newcomer most likely wants. */
const FIRST_OFFERED = 'classic';

export function newcomersFirst<Entry extends { readonly name: string }>(games: readonly Entry[]): Entry[] {
  return games.toSorted((a, b) => Number(b.name === FIRST_OFFERED) - Number(a.name === FIRST_OFFERED));
}
