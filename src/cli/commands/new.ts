import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { Report } from '../../format/diagnostics/report.js';
import { definitionOf } from '../../format/load.js';
import { printable } from '../../base/printable.js';
import { copyOfGame, SCHEMA_FILE, starterGame } from '../../format/starter.js';
import { decode } from '../../format/text/decode.js';
import type { Flags, RunCommand } from '../flags.js';
import { UsageError } from '../failure.js';
import { bundledGames, checkGameFile, findBase, findGame, readSource } from '../../node/game-files.js';
import { notify, print } from '../../terminal/output.js';
import { packageRoot } from '../../node/package-root.js';
import { programName, shellPath } from '../shell.js';
import { checkWritable, writeResult } from '../write-file.js';

export const run: RunCommand = ([file = ''], flags) => {
  const stem = basename(file, extname(file));
  if (stem === '' || extname(file).toLowerCase() === '.json') {
    throw new UsageError(`${programName()} new writes YAML with comments. Give it a name such as mine.yaml.`);
  }
  checkWritable(file, flags);
  const text = flags.from === undefined ? starterGame(stem) : copyOf(findGame(flags.from), file);
  writeResult(file, text, flags);
  placeSchema(join(dirname(file), SCHEMA_FILE), flags);

  const [play, path] = [programName(), shellPath(file)];
  print(`Wrote ${printable(file)}. Beside it, ${SCHEMA_FILE} lets an editor complete and explain its keys.`);
  print(`  ${play} ${path}         plays it\n  ${play} check ${path}   looks for mistakes`);
};

function copyOf(original: string, file: string): string {
  if (resolve(original) === resolve(file)) throw new UsageError('the new file cannot be its own --from. Name another.');
  definitionOf(checkGameFile(original));
  const { text } = decode(readSource(original), new Report(original));
  return copyOfGame(text, (reference) => {
    const base = resolve(findBase(reference, original));
    if (base === resolve(file))
      throw new UsageError('the new file would replace the one that it extends. Name another.');
    return bundledGames().find(({ path }) => path === base)?.name ?? relative(dirname(file), base);
  });
}

/** The games of one folder share one copy. */
function placeSchema(path: string, flags: Flags): void {
  const schema = readFileSync(join(packageRoot, 'schemas', SCHEMA_FILE), 'utf8');
  if (!existsSync(path) || flags.force) writeResult(path, schema, flags);
  else if (readFileSync(path, 'utf8') !== schema) {
    notify(`${printable(path)} is not this version's schema. It was left as it is; --force replaces it.`);
  }
}
