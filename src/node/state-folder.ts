import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { unlessItFails } from '../base/errors.js';
import { behindLinks, writeAtomically } from './write-atomically.js';

/** Holds a note of each record that was saved somewhere else, so that `play resume` finds that too. */
const ELSEWHERE = 'elsewhere';
/** Holds a mark for each record that a room keeps, so that `play resume` passes over that. */
const HOSTED = 'hosted-records';

/** Where records go unless `--save` names a place. */
export function stateFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
  home: () => string = homedir,
): string {
  // The XDG specification has a relative path ignored.
  const chosen = env['XDG_STATE_HOME'];
  if (chosen && isAbsolute(chosen)) return join(chosen, 'boardwright');
  if (platform === 'win32') return join(env['LOCALAPPDATA'] || join(home(), 'AppData', 'Local'), 'boardwright');
  if (platform === 'darwin') return join(home(), 'Library', 'Application Support', 'boardwright');
  return join(home(), '.local', 'state', 'boardwright');
}

export function makeStateFolder(): void {
  mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
}

/** A path that no other game has, such as `…/pig-2030-01-31-9f3a1c.json`. */
export function fileNameFor(gameName: string): string {
  return (gameName.toLowerCase().match(/[a-z\d]+/g) ?? ['game']).join('-').slice(0, 32);
}

export function newRecordPath(gameName: string): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(stateFolder(), `${fileNameFor(gameName)}-${day}-${randomBytes(3).toString('hex')}.json`);
}

const noteNameOf = (path: string): string => createHash('sha256').update(path).digest('hex').slice(0, 16);

export function noteRecordElsewhere(path: string): void {
  const name = noteNameOf(path);
  try {
    makeStateFolder();
    mkdirSync(join(stateFolder(), ELSEWHERE), { recursive: true });
    writeAtomically(join(stateFolder(), ELSEWHERE, name), path, { replace: false });
  } catch {
    // The record itself is safe, and opens by its name.
  }
}

/** The file need not be there yet. */
function hostedMarkOf(path: string): string {
  const target = unlessItFails(() => behindLinks(path)) ?? path;
  const folder = unlessItFails(() => realpathSync(dirname(target))) ?? resolve(dirname(target));
  return join(stateFolder(), HOSTED, noteNameOf(join(folder, basename(target))));
}

export function isHostedRecord(path: string): boolean {
  return existsSync(hostedMarkOf(path));
}

export function markRecord(path: string, { isHosted }: { readonly isHosted: boolean }): void {
  unlessItFails(() => {
    if (!isHosted) return rmSync(hostedMarkOf(path), { force: true });
    mkdirSync(join(stateFolder(), HOSTED), { recursive: true, mode: 0o700 });
    writeFileSync(hostedMarkOf(path), '');
  });
}

/** Every record that has been saved at one screen. One that was saved elsewhere may since have gone. */
export function knownRecords(): string[] {
  const notes = filesIn(join(stateFolder(), ELSEWHERE)).flatMap(
    (note) => unlessItFails(() => readFileSync(note, 'utf8')) ?? [],
  );
  const paths = new Set([...filesIn(stateFolder()).filter((path) => path.endsWith('.json')), ...notes]);
  return [...paths].filter((path) => !isHostedRecord(path));
}

export function filesIn(folder: string): string[] {
  return (unlessItFails(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}
