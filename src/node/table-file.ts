// A solver's table on disk: a mark, and then records that each carry their own digests.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { freemem, totalmem } from 'node:os';
import { join } from 'node:path';
import { BoardwrightError } from '../base/errors.js';
import type { TableStore } from '../analysis/solve/effort.js';
import { lockFile } from './file-lock.js';
import { stateFolder } from './state-folder.js';
import { sweepDrafts, writeAtomically } from './write-atomically.js';

const MARK = Buffer.from('Boardwright table\n');
/** A record's head: how many parts it has, the length of each, the digest of them all, and the digest of the head. */
const MOST_PARTS = 7;
const DIGEST = 16;
const HEAD = 4 * (1 + MOST_PARTS) + 2 * DIGEST;

const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array): Buffer => Buffer.from(buffer, byteOffset, byteLength);

function digestOf(parts: readonly Uint8Array[]): Buffer {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest()
    .subarray(0, DIGEST);
}

function framed(record: readonly Int32Array[]): Buffer[] {
  const parts = record.map(bytesOf);
  const lengths = new Int32Array(1 + MOST_PARTS);
  lengths.set([record.length, ...record.map(({ length }) => length)]);
  const head = [bytesOf(lengths), digestOf(parts)];
  return [...head, digestOf(head), ...parts];
}

/** A file in which `solve` keeps its table, and from which it or a perfect bot reads it again. */
export function tableFile(path: string): TableStore {
  /** Where the last whole record ends. What lies beyond was cut short by a kill. */
  let end = 0;
  /** The file as it was last read or written. */
  let known: string | undefined;
  let unlock: (() => void) | undefined;
  const damaged = (): BoardwrightError =>
    new BoardwrightError({ code: end === 0 ? 'table-unreadable' : 'table-damaged', table: path });
  const current = (): string => versionOf(fs.statSync(path, { throwIfNoEntry: false }));
  // A lock keeps out neither another machine nor a program that knows nothing of it.
  const checkUnchanged = (): void => {
    if (known !== undefined && known !== current()) throw new BoardwrightError({ code: 'table-changed', table: path });
  };
  const write = (change: () => void): void => {
    checkUnchanged();
    try {
      change();
    } finally {
      known = current();
    }
  };
  return {
    name: path,

    *read() {
      [end, known] = [0, versionOf(undefined)];
      if (!fs.existsSync(path)) return;
      if (!fs.statSync(path).isFile()) throw new BoardwrightError({ code: 'not-a-table', table: path });
      const file = fs.openSync(path, 'r');
      const stats = fs.fstatSync(file);
      const { size } = stats;
      known = versionOf(stats);
      let at = 0;
      const filled = (bytes: Buffer): Buffer => {
        for (let done = 0, read; done < bytes.length; done += read, at += read) {
          read = fs.readSync(file, bytes, done, Math.min(bytes.length - done, 2 ** 30), at);
          if (read === 0) throw damaged();
        }
        return bytes;
      };
      try {
        if (size < MARK.length || !filled(Buffer.alloc(MARK.length)).equals(MARK))
          throw new BoardwrightError({ code: 'not-a-table', table: path });
        while (at + HEAD <= size) {
          const lengths = new Int32Array(1 + MOST_PARTS);
          const head = [filled(bytesOf(lengths)), filled(Buffer.alloc(DIGEST))];
          if (!filled(Buffer.alloc(DIGEST)).equals(digestOf(head))) throw damaged();
          if (at + 4 * lengths.subarray(1).reduce((sum, length) => sum + length) > size) break;
          const record = Array.from(lengths.subarray(1, 1 + lengths[0]!), (length) => new Int32Array(length));
          if (!digestOf(record.map((part) => filled(bytesOf(part)))).equals(head[1]!)) throw damaged();
          end = at;
          yield record;
        }
        // The first record is written whole or not at all.
        if (end === 0) throw damaged();
      } finally {
        fs.closeSync(file);
      }
    },

    replace(record) {
      const content = Buffer.concat([MARK, ...framed(record)]);
      write(() => {
        sweepDrafts(path);
        writeAtomically(path, content, { replace: true });
        end = content.length;
      });
    },

    append(record) {
      const frames = framed(record);
      write(() => {
        fs.truncateSync(path, end);
        for (const bytes of frames) fs.appendFileSync(path, bytes);
        end += frames.reduce((sum, { length }) => sum + length, 0);
      });
    },

    lock() {
      const lock = unlock ?? lockFile(path);
      if (typeof lock === 'number') throw new BoardwrightError({ code: 'table-busy', table: path, process: lock });
      unlock = lock;
      checkUnchanged();
    },

    unlock() {
      unlock?.();
      unlock = undefined;
    },
  };
}

function versionOf(stats: fs.Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size}` : 'absent';
}

/** Where the work on these rules is kept until it is done. */
export function checkpointPath(rules: Int32Array): string {
  return join(stateFolder(), 'solving', `${digestOf([bytesOf(rules)]).toString('hex')}.table`);
}

/** macOS calls little memory free, as it counts no cache that it would give up. */
export function freeMemory(): number {
  const free = process.platform === 'darwin' ? totalmem() : freemem();
  return Math.min(free, process.constrainedMemory() || Infinity);
}
