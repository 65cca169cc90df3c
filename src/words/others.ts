import type { Words } from './catalogue.js';
import { german } from './de.js';
import { spanish } from './es.js';
import { french } from './fr.js';
import { chinese } from './zh.js';

/** The languages besides English. The command keeps them in a file of their own: see scripts/build.ts. */
export default function others(): readonly Words[] {
  return [spanish, french, german, chinese];
}
