import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { GameRecord } from '../../game/record.js';
import { printable } from '../../base/printable.js';
import { causeOf } from '../failure.js';
import type { Flags } from '../flags.js';
import { checkNotTaken } from '../write-file.js';
import { makeStateFolder, newRecordPath, noteRecordElsewhere, stateFolder } from '../../node/state-folder.js';
import { sweepDrafts, writeAtomically } from '../../node/write-atomically.js';

/** The file in which one game is kept. It overwrites only what it has itself read or written. */
export class RecordFile {
  #path: string | undefined;
  /** What the file should hold; undefined while there should be none. */
  #text: string | undefined;
  #mayReplaceAnything = false;
  #isPrepared = false;
  #isCurrent = false;
  #hasWarned = false;

  /** Without a path, it is a new file in the state folder. `text` is what was read from an existing one. */
  constructor(path?: string, text?: string) {
    this.#path = path;
    this.#text = text;
  }

  /** The file of `--save`, which must not be there yet without `--force`. */
  static named(path: string, flags: Flags): RecordFile {
    checkNotTaken(path, flags);
    const file = new RecordFile(path);
    file.#mayReplaceAnything = flags.force ?? false;
    return file;
  }

  /** Where the game as it now stands can be found, unless the last save failed. */
  get path(): string | undefined {
    return this.#isCurrent ? this.#path : undefined;
  }

  /** Never throws. Gives what the players must be told, if anything; of failures, only the first. */
  save(record: GameRecord, gameName: string): string | undefined {
    const text = textOf(record);
    this.#isCurrent = false;
    try {
      const wanted = (this.#path ??= newRecordPath(gameName));
      if (this.#write(wanted, text)) return undefined;
      [this.#path, this.#text, this.#isPrepared] = [undefined, undefined, false];
      const failure = this.save(record, gameName);
      return failure ?? printable(`Something else has written to ${wanted}, so this game goes on in ${this.#path}.`);
    } catch (error) {
      if (this.#hasWarned) return undefined;
      this.#hasWarned = true;
      return printable(`This game cannot be saved to ${this.#path ?? 'a file'}: ${causeOf(error)}. You can play on.`);
    }
  }

  #write(path: string, text: string): boolean {
    const isThere = existsSync(path);
    const isOwn =
      isThere && (this.#mayReplaceAnything || (this.#text !== undefined && readFileSync(path, 'utf8') === this.#text));
    if (isThere && !isOwn) return false;
    // A symbolic link stays one.
    const target = isThere ? realpathSync(path) : resolve(path);
    const isElsewhere = dirname(resolve(path)) !== stateFolder();
    if (!isThere && !isElsewhere) makeStateFolder();
    if ((!isThere || text !== this.#text) && !writeAtomically(target, text, { replace: isOwn })) return false;
    [this.#text, this.#isCurrent, this.#mayReplaceAnything] = [text, true, false];
    if (!this.#isPrepared) {
      this.#isPrepared = true;
      if (isElsewhere) noteRecordElsewhere(target);
      sweepDrafts(target);
    }
    return true;
  }
}

/** A key a line, so that a person can find their way in it and a long game stays small. */
function textOf(record: GameRecord): string {
  const lines = Object.entries(record).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
