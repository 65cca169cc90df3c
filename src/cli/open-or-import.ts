import { printable } from '../base/printable.js';
import { GameFileError, loadGame } from '../format/load.js';
import type { Definition } from '../model/definition.js';
import { findGame, openGame, readSource } from '../node/game-files.js';
import { notify } from '../terminal/output.js';
import { programName, shellPath } from './shell.js';

/** Loads GAME, or imports it if it is a board of another format. Only a file that fails to load wakes the importer. */
export async function openOrImport(reference: string, set: readonly string[] = []): Promise<Definition> {
  const path = findGame(reference);
  try {
    return openGame(path, set);
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error;
    const { importFiles, isForeign } = await import('../import/import-files.js');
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
