// Starts the command from the bytecode that the build kept, which halves the time before its first line.
// Under any other Node the cache is simply not found, and the command is compiled as usual.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { BUNDLES, OWN_CACHES } from './bundles.js';

const word = process.argv[process.argv[2] === '--' ? 3 : 2] ?? '';
const bundle = Object.entries(BUNDLES).find(([, commands]) => commands.includes(word))?.[0] ?? 'play';
const filename = join(__dirname, `command-${bundle}.cjs`);

const cache = [bundle, ...OWN_CACHES.filter((each) => process.argv.includes(each))].join('-').replace('--', '');
export const cachePath: string = join(
  __dirname,
  `${cache}-${process.version}-${process.platform}-${process.arch}.cache`,
);

// The bundle is one function, in ASCII. Read as Latin-1 it is neither decoded nor copied.
export const script: Script = new Script(readFileSync(filename).toString('latin1'), {
  filename,
  cachedData: existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});

(script.runInThisContext() as (load: NodeJS.Require, filename: string) => void)(require, filename);
