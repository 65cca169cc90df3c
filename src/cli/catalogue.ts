import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledGames } from '../node/game-files.js';
import { openGame } from './open-game.js';
import { packageRoot } from '../node/package-root.js';
import { translated } from '../file/model/translated.js';
import { english, type Words } from '../words/catalogue.js';

export interface CatalogueEntry {
  /** What GAME is on the command line. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly path: string;
}

type Description = Omit<CatalogueEntry, 'name' | 'path'>;

/** Loading every game takes longer than all else that starts a table, so the build keeps what they say. */
interface Kept {
  /** It holds only while the files are these. */
  readonly texts: string;
  readonly byLanguage: Record<string, Description[]>;
}

const KEPT = join(packageRoot, 'dist', 'catalogue.json');

/** The bundled games, as their own files describe them. */
export function catalogue(words: Words = english): CatalogueEntry[] {
  const kept = existsSync(KEPT) ? (JSON.parse(readFileSync(KEPT, 'utf8')) as Kept) : undefined;
  const described = (kept?.texts === bundledTexts() && kept.byLanguage[words.tag]) || describe(words);
  return bundledGames().map(({ name, path }, index) => ({ name, ...described[index]!, path }));
}

export function keepCatalogue(languages: readonly Words[]): void {
  const byLanguage = Object.fromEntries(languages.map((words) => [words.tag, describe(words)]));
  writeFileSync(KEPT, JSON.stringify({ texts: bundledTexts(), byLanguage } satisfies Kept));
}

function bundledTexts(): string {
  return bundledGames()
    .map(({ name, path }) => `${name}\n${readFileSync(path, 'utf8')}`)
    .join('\n');
}

function describe(words: Words): Description[] {
  return bundledGames().map(({ path }) => {
    const { name: title, description = '', players } = translated(openGame(path), words);
    return { title, description, players: { min: players.min, max: players.max } };
  });
}

/** The game that a newcomer most likely wants. */
const FIRST_OFFERED = 'classic';

export function newcomersFirst<Entry extends { readonly name: string }>(games: readonly Entry[]): Entry[] {
  return games.toSorted((a, b) => Number(b.name === FIRST_OFFERED) - Number(a.name === FIRST_OFFERED));
}
