import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { causeOf } from '../node/cause-of.js';
import { writeAtomically } from '../node/write-atomically.js';
import { notify } from '../terminal/output.js';
import { UsageError } from './failure.js';
import type { Flags } from './flags.js';

function refusal(path: string, error: unknown): BoardwrightError {
  return new BoardwrightError(`cannot write ${path}: ${causeOf(error)}. Name another place.`);
}

function taken(path: string): BoardwrightError {
  return new BoardwrightError(`${path} is already there. Name another file, or add --force to overwrite it.`);
}

export function checkNotTaken(path: string, { force }: Flags): void {
  if (!force && existsSync(path)) throw taken(path);
}

/** Fails now, before any long work, if the file could not be written afterwards. */
export function checkWritable(path: string, flags: Flags): void {
  checkNotTaken(path, flags);
  try {
    const there = existsSync(path);
    if (there && statSync(path).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    // The last slash makes a file fail where a folder is needed.
    accessSync(there ? path : `${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw refusal(path, error);
  }
}

/** The same for the files that these flags name. */
export function checkFiles(flags: Flags, ...names: ('csv' | 'html' | 'out' | 'pdf' | 'svg' | 'yaml')[]): void {
  const empty = names.find((name) => flags[name] === '');
  if (empty) throw new UsageError(`--${empty} needs the name of a file.`);
  const paths = names.flatMap((name) => flags[name] ?? []);
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new UsageError(`--${names.join(' and --')} name the same file. Give each its own.`);
  for (const path of paths) checkWritable(path, flags);
}

/** Writes a file that the user named, whole or not at all, overwriting only with `--force`. */
export function writeResult(path: string, content: string | Uint8Array, flags: Flags): void {
  checkWritable(path, flags);
  try {
    if (writeAtomically(path, content, { replace: flags.force ?? false, devices: true })) return;
  } catch (error) {
    throw refusal(path, error);
  }
  throw taken(path);
}

/** `ending` follows "Wrote PATH". */
export function writeAndTell(path: string, content: string | Uint8Array, flags: Flags, ending = '.'): void {
  writeResult(path, content, flags);
  notify(`Wrote ${printable(path)}${ending}`);
}
