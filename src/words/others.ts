import type { Words } from './catalogue.js';
import { german } from './de.js';
import { spanish } from './es.js';
import { french } from './fr.js';
import { chinese } from './zh.js';

/** The languages besides English, or only that of this tag. The command keeps each in a file of its own: see scripts/build.ts. */
export default function others(tag?: string): readonly Words[] {
  return [spanish, french, german, chinese].filter((words) => words.tag === (tag ?? words.tag));
}
