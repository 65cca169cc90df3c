// What a room's page says. It is kept apart from the table's catalogue, so that the offline page does not carry it.

import type { Words } from '../catalogue.js';
import { de } from './de.js';
import { en, type RoomWords } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { zh } from './zh.js';

const CATALOGUES: Readonly<Record<string, RoomWords>> = { es, fr, de, zh };

export function roomWords({ tag }: Pick<Words, 'tag'>): RoomWords {
  return CATALOGUES[tag] ?? en;
}
