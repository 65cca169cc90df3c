// What the console says in a room: the page's words, and those that only `host` and `join` need.

import type { Words } from '../../catalogue.js';
import { roomWords } from '../catalogue.js';
import type { RoomWords } from '../en.js';
import { de } from './de.js';
import { en, type OwnWords } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { zh } from './zh.js';

export type ConsoleWords = RoomWords & OwnWords;

const CATALOGUES: Readonly<Record<string, OwnWords>> = { es, fr, de, zh };

export function consoleWords(words: Words): ConsoleWords {
  return { ...roomWords(words), ...(CATALOGUES[words.tag] ?? en) };
}
