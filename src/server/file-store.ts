// Rooms in a folder: a file each, with an entry a line. A server locks a room when it first touches it, and keeps the
// lock while it watches the room, so two servers on one folder never both write one. No file stays open.

import fs from 'node:fs';
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { causeOf } from '../node/cause-of.js';
import { lockFile } from '../node/file-lock.js';
import { StoreError, type Store } from './store.js';

const ENDING = '.room';
const CODE = /^[A-Z\d]+$/;
/** However many rooms are played in at once. */
const MOST_OPEN = 64;
/** The lock of a room that nobody watches or uses is given up within twice this. */
const IDLE_MILLISECONDS = 60_000;
const NEWLINE = 10;

const sync = promisify(fs.fdatasync);

/** What is known of a room's file, which holds only while it is locked. */
interface RoomFile {
  unlock?: (() => void) | undefined;
  /** Those of its whole lines. */
  size?: { entries: number; bytes: number } | undefined;
  /** Something may follow those lines, of which nobody was told. */
  isTorn?: boolean;
  /** Settles when all that was asked of it is done. */
  queue: Promise<unknown>;
  isUsed: boolean;
  tasks: number;
  watcher?: (() => void) | undefined;
}

export class FileStore implements Store {
  readonly #files = new Map<string, RoomFile>();
  readonly #waiting: (() => void)[] = [];
  #open = 0;
  readonly #timer = setInterval(() => this.#releaseIdle(), IDLE_MILLISECONDS).unref();

  private constructor(private readonly folder: string) {}

  /** Makes the folder, if need be. */
  static async open(folder: string): Promise<FileStore> {
    try {
      await mkdir(join(folder, '.locks'), { recursive: true, mode: 0o700 });
      fs.accessSync(folder, fs.constants.R_OK | fs.constants.W_OK);
    } catch (error) {
      throw new StoreError(`cannot keep rooms in ${printable(folder)}: ${causeOf(error)}.`);
    }
    return new FileStore(folder);
  }

  create(room: string, entry: string): Promise<boolean> {
    return this.#inTurn(room, async (file, path) => {
      if (fs.existsSync(path)) return false;
      this.#lock(room, file);
      fs.closeSync(fs.openSync(path, 'wx', 0o600));
      file.size = { entries: 0, bytes: 0 };
      try {
        await write(file, path, [entry]);
        await this.#syncFolder();
      } catch (error) {
        await this.#remove(file, path);
        throw error;
      }
      return true;
    });
  }

  append(room: string, place: number, entries: readonly string[]): Promise<boolean> {
    return this.#inTurn(room, async (file, path) => {
      if (!file.size && fs.existsSync(path)) {
        this.#lock(room, file);
        await load(file, path);
      }
      return place > 0 && file.size?.entries === place && write(file, path, entries);
    });
  }

  read(room: string, place: number): Promise<string[] | undefined> {
    return this.#inTurn(room, async (file, path) => {
      if (!fs.existsSync(path)) return release(file);
      if (place > 0 && file.size?.entries === place) return [];
      try {
        this.#lock(room, file);
      } catch (error) {
        // With no space for a lock, a room can still be looked at.
        if (error instanceof StoreError) throw error;
      }
      const entries = await load(file, path);
      return entries.length > 0 ? entries.slice(place) : undefined;
    });
  }

  /** No other node can have the room, so there is nothing to hear but that it has expired. */
  watch(room: string, listener: () => void): () => void {
    const file = this.#fileOf(room);
    file.watcher = listener;
    return () => void (file.watcher === listener && (file.watcher = undefined));
  }

  hint(): void {}

  delete(room: string): Promise<void> {
    return this.#inTurn(room, async (file, path) => {
      if (!fs.existsSync(path)) return;
      // Deleting is the cure for a full disk, so it must not need space.
      try {
        this.#lock(room, file);
      } catch (error) {
        if (error instanceof StoreError) throw error;
      }
      await this.#remove(file, path);
    });
  }

  async expire(before: Date): Promise<string[]> {
    const expired: string[] = [];
    for (const room of await this.#rooms()) {
      const changed = await stat(this.#pathOf(room)).catch(() => undefined);
      if (!changed || changed.mtime >= before) continue;
      // One that another server has is that server's to expire.
      await this.delete(room).then(() => (expired.push(room), this.#files.get(room)?.watcher?.()), nothing);
    }
    return expired;
  }

  async count(): Promise<number> {
    return (await this.#rooms()).length;
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all([...this.#files.values()].map(({ queue }) => queue));
    this.#files.forEach(release);
    this.#files.clear();
  }

  async #rooms(): Promise<string[]> {
    const names = await readdir(this.folder).catch(fail);
    return names.flatMap((name) => {
      const room = name.slice(0, -ENDING.length);
      return name.endsWith(ENDING) && CODE.test(room) ? room : [];
    });
  }

  #pathOf(room: string): string {
    if (!CODE.test(room)) throw new StoreError("that is no room's code.");
    return join(this.folder, room + ENDING);
  }

  #fileOf(room: string): RoomFile {
    if (!this.#files.has(room)) this.#files.set(room, { queue: Promise.resolve(), isUsed: true, tasks: 0 });
    return this.#files.get(room)!;
  }

  /** Does one thing at a time to a room, and few at a time in all. */
  #inTurn<Result>(room: string, task: (file: RoomFile, path: string) => Promise<Result>): Promise<Result> {
    const file = this.#fileOf(room);
    file.isUsed = true;
    file.tasks++;
    const result = file.queue.then(async () => {
      if (this.#open < MOST_OPEN) this.#open++;
      else await new Promise<void>((go) => this.#waiting.push(go));
      try {
        return await task(file, this.#pathOf(room));
      } catch (error) {
        return fail(error);
      } finally {
        const next = this.#waiting.shift();
        if (next) next();
        else this.#open--;
        if (--file.tasks === 0 && !file.unlock && !file.watcher) this.#files.delete(room);
      }
    });
    file.queue = result.then(nothing, nothing);
    return result;
  }

  /** Taking a lock lists its folder, so the locks are spread over several. */
  #lock(room: string, file: RoomFile): void {
    if (file.unlock) return;
    const locks = join(this.folder, '.locks', room[0]!);
    fs.mkdirSync(locks, { recursive: true, mode: 0o700 });
    const lock = lockFile(join(locks, room), { isStrict: true });
    if (typeof lock === 'number') throw new StoreError(`another server has this room, as process ${lock}.`);
    file.unlock = lock;
  }

  async #remove(file: RoomFile, path: string): Promise<void> {
    await rm(path, { force: true });
    release(file);
    await this.#syncFolder();
  }

  /** Else a power cut could lose a new file's name. Windows has no way to ask for this. */
  async #syncFolder(): Promise<void> {
    if (process.platform === 'win32') return;
    const folder = await open(this.folder, 'r');
    await folder.sync().finally(() => folder.close());
  }

  #releaseIdle(): void {
    for (const [room, file] of this.#files) {
      if (!file.isUsed && file.tasks === 0 && !file.watcher) {
        release(file);
        this.#files.delete(room);
      }
      file.isUsed = false;
    }
  }
}

/** The whole lines. A killed server may have left some unsynced, and they are about to be told. */
async function load(file: RoomFile, path: string): Promise<string[]> {
  const handle = await open(path, 'r+');
  const bytes = await handle
    .datasync()
    .then(() => handle.readFile())
    .finally(() => handle.close());
  let end = bytes.lastIndexOf(NEWLINE) + 1;
  // After a power cut, the end of the last write may be there, with zeros where the rest should be.
  const hole = bytes.indexOf(0);
  if (hole >= 0) end = bytes.lastIndexOf(NEWLINE, hole) + 1;
  const entries = bytes.toString('utf8', 0, end).split('\n').slice(0, -1);
  if (file.unlock) [file.size, file.isTorn] = [{ entries: entries.length, bytes: end }, end < bytes.length];
  return entries;
}

/** Only the sync waits for the disk, so only that is worth a trip to another thread. */
async function write(file: RoomFile, path: string, entries: readonly string[]): Promise<boolean> {
  const size = file.size!;
  const bytes = Buffer.from(entries.map((entry) => `${entry}\n`).join(''));
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, 'r+');
    if (file.isTorn) fs.ftruncateSync(descriptor, size.bytes);
    // Locks are not seen between machines or containers.
    else if (fs.fstatSync(descriptor).size !== size.bytes) return ((file.size = undefined), false);
    file.isTorn = true;
    for (let done = 0; done < bytes.length;)
      done += fs.writeSync(descriptor, bytes, done, bytes.length - done, size.bytes + done);
    await sync(descriptor);
    file.isTorn = false;
    size.entries += entries.length;
    size.bytes += bytes.length;
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return (release(file), false);
    if (file.isTorn) unlessItFails(() => fs.ftruncateSync(descriptor!, size.bytes));
    throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function release(file: RoomFile): undefined {
  file.unlock?.();
  file.unlock = file.size = undefined;
}

/** The system's own message would hold the path, and so the room's code. */
function fail(error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  if (error instanceof StoreError || !code) throw error;
  throw new StoreError(causeOf({ code, message: `the system says ${code}` }));
}

const nothing = (): void => {};
