// A lock for a file that one process writes for a long time, without ever yielding its thread.
//
// Whoever wants it leaves an empty file beside it, named for the process, and has it if no other such process is alive.
// A lock that was kept fresh by a timer would lapse under a solver that is busy or suspended, and outlast a killed one.

import fs from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { unlessItFails } from '../base/errors.js';
import { behindLinks, isRunning } from './write-atomically.js';

/** Two that come at the same moment both step back, and try again after a pause. */
const TRIES = 8;
const LONGEST_PAUSE_MS = 40;

/**
 * Gives what unlocks the file, or else the process that has it. A folder that cannot be written has no locks, unless
 * `isStrict`, which throws then, and never pauses.
 */
export function lockFile(path: string, { isStrict = false } = {}): (() => void) | number {
  const target = unlessItFails(() => behindLinks(path)) ?? path;
  const [folder, prefix] = [dirname(target), `.${basename(target).slice(0, 60)}.lock-`];
  const own = `${prefix}${process.pid}-${startOf(process.pid) ?? 0}-${Math.floor(Math.random() * 1e9)}`;
  const remove = (name: string): void => unlessItFails(() => fs.rmSync(join(folder, name)));
  for (let tries = 1; ; tries++) {
    const claim = (): void => fs.writeFileSync(join(folder, own), '', { mode: isStrict ? 0o600 : 0o666 });
    if (isStrict) claim();
    else unlessItFails(claim);
    let holder: number | undefined;
    for (const name of unlessItFails(() => fs.readdirSync(folder)) ?? []) {
      const [, pid, start] = (name.startsWith(prefix) && /^(\d+)-(\d+)-\d+$/.exec(name.slice(prefix.length))) || [];
      if (!pid || name === own) continue;
      if (isAlive(Number(pid), Number(start), join(folder, name))) holder = Number(pid);
      else remove(name);
    }
    if (holder === undefined) return () => remove(own);
    remove(own);
    if (tries === TRIES || isStrict) return holder;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_PAUSE_MS);
  }
}

/** The number of a process that has ended may since have gone to another, above all after a restart. */
function isAlive(pid: number, start: number, lock: string): boolean {
  const made = unlessItFails(() => fs.statSync(lock).mtimeMs) ?? 0;
  return isRunning(pid) && (start > 0 ? startOf(pid) === start : made > Date.now() - 1000 * uptime());
}

/** When a process began, in ticks since the machine did. Only Linux tells. None for one that waits to be reaped. */
function startOf(pid: number): number | undefined {
  const stat = unlessItFails(() => fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields && fields[0] !== 'Z' ? Number(fields[19]) : undefined;
}
