import type { Words } from './catalogue.js';

/** The languages besides English. The command keeps them in a file of their own: see scripts/build.ts. */
export default function others(): readonly Words[] {
  return [];
}
