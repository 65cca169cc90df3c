// Starts the command from the bytecode that the build kept, which halves the time before its first line.
// Under any other Node the cache is simply not found, and the command is compiled as usual.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'command.cjs');

export const cachePath: string = join(
  __dirname,
  `command-${process.version}-${process.platform}-${process.arch}.cache`,
);

export const script: Script = new Script(`(function(require,__filename){${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});

(script.runInThisContext() as (load: NodeJS.Require, filename: string) => void)(require, filename);
