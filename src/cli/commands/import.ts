import { existsSync, statSync } from 'node:fs';
import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { importFiles } from '../../file/import/import-files.js';
import type { RunCommand } from '../flags.js';
import { readSource } from '../../node/game-files.js';
import { notify, print } from '../../terminal/output.js';
import { programName, shellPath } from '../shell.js';
import { checkFiles, writeAndTell } from '../write-file.js';

export const run: RunCommand = (paths, flags) => {
  for (const path of paths) {
    if (!existsSync(path)) throw new BoardwrightError(`there is no file "${printable(path)}" to import.`);
    if (statSync(path).isDirectory())
      throw new BoardwrightError(`"${printable(path)}" is a folder. Name the files in it.`);
  }
  checkFiles(flags, 'out');
  const { yaml, notes } = importFiles(paths.map(readSource), flags);
  for (const note of notes) notify(note);
  if (flags.out === undefined) return print(yaml.trimEnd());
  writeAndTell(flags.out, yaml, flags, `. Play it with: ${programName()} ${shellPath(flags.out)}`);
};
