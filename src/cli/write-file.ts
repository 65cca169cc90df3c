import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { BoardwrightError } from '../base/errors.js';
import { writeAtomically } from '../node/write-atomically.js';
import { causeOf } from './failure.js';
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
