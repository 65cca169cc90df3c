import { printable } from '../base/printable.js';
import { idleSettings } from '../analysis/check/unused.js';
import { describeDiagnostic, inTerms } from '../file/format/diagnostics/diagnostic.js';
import { definitionOf, GameFileError, type CheckedGame } from '../file/format/checked-game.js';
import { loadGame } from '../file/format/load.js';
import type { Definition } from '../file/model/definition.js';
import { checkGameFile, findGame, readSource } from '../node/game-files.js';
import { notify } from '../terminal/output.js';
import { FLAG_TERMS, programName, shellPath } from './shell.js';

/** Loads GAME, a path or a bundled game's name. Its warnings go to standard error. */
export function openGame(reference: string, set: readonly string[] = []): Definition {
  return acceptGame(checkGameFile(findGame(reference), set), set);
}

/** Throws its errors, and tells its warnings. `told` has the warnings that need not be told again, and gains the new ones. */
export function acceptGame(checked: CheckedGame, set: readonly string[] = [], told = new Set<string>()): Definition {
  const definition = definitionOf(checked);
  for (const warning of [...checked.diagnostics, ...(set.length > 0 ? idleSettings(checked) : [])]) {
    if (!told.has(warning.message + warning.line))
      process.stderr.write(`${describeDiagnostic(inTerms(warning, FLAG_TERMS))}\n`);
    told.add(warning.message + warning.line);
  }
  return definition;
}

/** Loads GAME, or imports it if it is a board of another format. Only a file that fails to load wakes the importer. */
export async function openOrImport(reference: string, set: readonly string[] = []): Promise<Definition> {
  const path = findGame(reference);
  try {
    return openGame(path, set);
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error;
    const { importFiles, isForeign } = await import('../file/import/import-files.js');
    const source = readSource(path);
    if (!isForeign(source)) throw error;
    notify(`${printable(path)} is not a game file, so it is imported.`);
    notify(
      `To keep it as one, or to give the import a flag: ${programName()} import ${shellPath(path)} --out mine.yaml`,
    );
    const { yaml, notes } = importFiles([source]);
    for (const note of notes) notify(note);
    return loadGame({ name: 'the imported game', content: yaml }, { set });
  }
}
