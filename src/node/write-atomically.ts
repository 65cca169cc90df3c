import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { filesIn } from './state-folder.js';

/**
 * After a kill or a power cut, the file is as it was or as it should be.
 * Unless it may `replace`, it leaves a file that is already there alone, and gives false.
 */
export function writeAtomically(path: string, text: string, { replace }: { replace: boolean }): boolean {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is not a plain file');
  const draft = `${draftPrefix(path)}${process.pid}`;
  try {
    const descriptor = openSync(draft, 'w', old?.mode);
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (!replace && linked(draft, path)) return true;
    if (!replace && existsSync(path)) return false;
    renameSync(draft, path);
    return true;
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** Clears away the drafts of this file that killed programs left behind. */
export function sweepDrafts(path: string): void {
  const prefix = draftPrefix(path);
  for (const file of filesIn(dirname(path))) {
    const owner = file.startsWith(prefix) ? file.slice(prefix.length) : '';
    if (/^\d+$/.test(owner) && !isRunning(Number(owner))) rmSync(file, { force: true });
  }
}

function draftPrefix(path: string): string {
  return join(dirname(path), `.${basename(path)}.draft-`);
}

/** Unlike a rename, a link never overwrites. It fails too on a disk that has no links. */
function linked(draft: string, path: string): boolean {
  try {
    linkSync(draft, path);
    return true;
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
