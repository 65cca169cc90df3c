import type { Diagnostic } from '../format/diagnostics/diagnostic.js';
import type { CheckedGame } from '../format/load.js';
import { SETTINGS } from '../format/tree/settings.js';
import { findUnused } from './unused.js';

/** The warnings that a `--set` changes nothing in the game, as one with a misspelt name does. */
export function idleSettings({ definition, diagnose }: CheckedGame): Diagnostic[] {
  const unused = definition ? findUnused(definition) : [];
  return unused.map((remark) => diagnose(remark.path, remark)).filter(({ file }) => file === SETTINGS);
}
