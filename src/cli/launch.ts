// Starts the command from the bytecode that the build kept, which halves the time before its first line.
// Under any other Node the cache is simply not found, and the command is compiled as usual.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** These have a bundle of their own, so that no other command has to read the code of sockets. */
const usesNetwork = /^(host|join|serve)$/.test(process.argv.slice(2).find((word) => !word.startsWith('-')) ?? '');
const filename = join(__dirname, usesNetwork ? 'network.cjs' : 'command.cjs');

/** A cache is read whole, so commands that run other code have one of their own. */
const CACHES: Record<string, RegExp> = {
  files: /^(board|rules|list|new|-.*)$/,
  check: /^(check|tour)$/,
  odds: /^(simulate|solve|balance)$/,
};
const cache = usesNetwork
  ? 'network'
  : (Object.keys(CACHES).find((name) => CACHES[name]!.test(process.argv[2] ?? '')) ?? 'table');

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
