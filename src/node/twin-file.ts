// Rewrites a file whose long head stays the same, such as a record with pictures, at the cost of its short tail alone.
//
// It is as safe as writeAtomically, and works alike: a hidden draft is written and takes the file's place. But the file
// that it replaces is kept as the next draft, and that has the head already.

import fs from 'node:fs';
import { unlessItFails } from '../base/errors.js';
import { behindLinks, draftPrefix } from './write-atomically.js';

/** Changes with any write to the file, and with its replacement. */
export function stampOf(path: string): string | undefined {
  const stats = unlessItFails(() => fs.statSync(path, { bigint: true }));
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
}

const drafts = new Set<string>();

/** The file at `path` begins with a head of so many bytes, and nobody else has written to it. */
export class TwinFile {
  readonly #target: string;
  readonly #draft: string;
  readonly #spare: string;
  #draftStamp: string | undefined;

  constructor(
    path: string,
    private readonly headBytes: number,
  ) {
    this.#target = behindLinks(path);
    // Both end in this process's id, by which they are swept up after a kill.
    const prefix = draftPrefix(this.#target);
    [this.#draft, this.#spare] = [`${prefix}0${process.pid}`, `${prefix}00${process.pid}`];
    if (drafts.size === 0) process.once('exit', () => drafts.forEach(remove));
    drafts.add(this.#draft);
  }

  /** False if the file is as it was, and must be written whole: some disks have no links. */
  replaceTail(tail: string): boolean {
    const [target, draft, spare] = [this.#target, this.#draft, this.#spare];
    try {
      // A link that somebody else has made to an earlier state must keep that.
      if (this.#draftStamp === undefined || stampOf(draft) !== this.#draftStamp || fs.statSync(draft).nlink > 1) {
        remove(draft);
        fs.copyFileSync(target, draft, fs.constants.COPYFILE_EXCL);
      }
      fs.linkSync(target, spare);
      this.#write(Buffer.from(tail), fs.statSync(target));
      fs.renameSync(draft, target);
    } catch {
      [draft, spare].forEach(remove);
      return false;
    }
    if (!unlessItFails(() => (fs.renameSync(spare, draft), true))) remove(spare);
    this.#draftStamp = stampOf(draft);
    return true;
  }

  #write(tail: Buffer, { mode, uid, gid }: fs.Stats): void {
    const descriptor = fs.openSync(this.#draft, 'r+');
    try {
      for (let done = 0; done < tail.length;)
        done += fs.writeSync(descriptor, tail, done, tail.length - done, this.headBytes + done);
      fs.ftruncateSync(descriptor, this.headBytes + tail.length);
      fs.fchmodSync(descriptor, mode);
      fs.fchownSync(descriptor, uid, gid);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

function remove(path: string): void {
  unlessItFails(() => fs.rmSync(path, { force: true }));
}
