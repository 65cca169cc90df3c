import { quoted } from '../base/printable.js';
import type { Definition } from '../file/model/definition.js';
import { notify } from '../terminal/output.js';
import { english, type Words } from '../words/catalogue.js';
import { listOf } from '../words/english.js';
import { catalogueOf, catalogues } from '../words/languages.js';
import type { Flags } from './flags.js';

const noted = new Set<string>();

/** The words of `--lang`, else of the file's `language`, else English. */
export function wordsFrom({ lang }: Flags, definition?: Definition): Words {
  const tag = lang ?? definition?.language;
  const words = catalogueOf(tag);
  if (!words && !noted.has(tag!)) {
    noted.add(tag!);
    const known = listOf(catalogues().map((each) => each.tag));
    notify(`note: the table does not speak ${quoted(tag!)}, so it speaks English. Its languages are ${known}.`);
  }
  return words ?? english;
}
