import fs, { type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** On Windows a virus scanner or an indexer holds a file for a moment, and a rename fails meanwhile. */
const PASSING = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [5, 15, 40, 100, 240, 600];
/** These names lead to whatever a stream is open on, which may be a plain file that the shell holds. */
const STREAM = /^\/(dev\/(std(out|err)$|fd\/)|proc\/[^/]+\/fd\/)/;

interface Permissions {
  /** Otherwise a file that is already there is left alone, and the answer is false. */
  readonly replace: boolean;
  /** Whether a device or a pipe, such as /dev/stdout, may be written to. */
  readonly devices?: boolean;
}

/**
 * After a full disk, a kill or a power cut, the file is as it was or as it should be.
 * A symbolic link stays one, a file keeps its mode, and a read-only file is refused.
 */
export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { replace, devices }: Permissions,
): boolean {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && (!old.isFile() || STREAM.test(resolve(path)))) {
    if (!devices) throw new Error('it is not a plain file');
    if (replace) fs.writeFileSync(path, content);
    return replace;
  }
  if (old && !replace) return false;
  const target = behindLinks(path);
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const draft = `${draftPrefix(target)}${process.pid}`;
  try {
    writeDraft(draft, content, old);
    if (!replace && linked(draft, target)) return true;
    if (!replace && fs.existsSync(target)) return false;
    renamePatiently(draft, target);
  } catch (error) {
    // A file may be writable where its folder is not, or be mounted by itself.
    const { code, syscall } = error as NodeJS.ErrnoException;
    const isPinned = syscall === 'open' ? code === 'EACCES' || code === 'EROFS' : code === 'EBUSY';
    if (!old || !isPinned) throw error;
    overwrite(target, Buffer.from(content), old.size);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
  return true;
}

/** Unlike `realpath`, this follows a link to a file that is not there yet. */
export function behindLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function writeDraft(draft: string, content: string | Uint8Array, old: Stats | undefined): void {
  const descriptor = fs.openSync(draft, 'w', old?.mode);
  try {
    fs.writeFileSync(descriptor, content);
    try {
      if (old) fs.fchmodSync(descriptor, old.mode);
      if (old) fs.fchownSync(descriptor, old.uid, old.gid);
    } catch {
      // Some disks have no modes, and only root may give a file away.
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function renamePatiently(draft: string, path: string): void {
  for (const pause of PAUSES_MS) {
    try {
      return fs.renameSync(draft, path);
    } catch (error) {
      if (!PASSING.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  fs.renameSync(draft, path);
}

/** Where no draft can take its place. The room is claimed first, so that a full disk leaves the file as it was. */
function overwrite(path: string, bytes: Buffer, oldSize: number): void {
  try {
    fs.appendFileSync(path, bytes.subarray(oldSize));
  } catch (error) {
    fs.truncateSync(path, oldSize);
    throw error;
  }
  fs.writeFileSync(path, bytes, { flag: 'r+' });
  fs.truncateSync(path, bytes.length);
}

/** Clears away the drafts of this file that killed programs left behind. */
export function sweepDrafts(path: string): void {
  const prefix = draftPrefix(path);
  try {
    for (const name of fs.readdirSync(dirname(path))) {
      const file = join(dirname(path), name);
      const owner = file.startsWith(prefix) ? file.slice(prefix.length) : '';
      if (/^\d+$/.test(owner) && !isRunning(Number(owner))) fs.rmSync(file, { force: true });
    }
  } catch {
    // A draft that stays does no harm.
  }
}

export function draftPrefix(path: string): string {
  // The draft of a file with the longest name must fit too.
  return join(dirname(path), `.${basename(path).slice(0, 70)}.draft-`);
}

/** Unlike a rename, a link never overwrites. It fails too on a disk that has no links. */
function linked(draft: string, path: string): boolean {
  try {
    fs.linkSync(draft, path);
    return true;
  } catch {
    return false;
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
