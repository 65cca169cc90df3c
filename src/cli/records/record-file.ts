import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { GameRecord } from '../../game/record.js';
import { printable } from '../../base/printable.js';
import { BoardwrightError } from '../../base/errors.js';
import type { Setting } from '../../prose/narration/setting.js';
import type { Keeper } from '../../sitting/sitting.js';
import { causeOf } from '../failure.js';
import type { Flags } from '../flags.js';
import { checkNotTaken, checkWritable } from '../write-file.js';
import { makeStateFolder, newRecordPath, noteRecordElsewhere, stateFolder } from '../../node/state-folder.js';
import { sweepDrafts, writeAtomically } from '../../node/write-atomically.js';

type Outcome = 'kept' | 'overwritten' | 'readOnly';

/** The file in which one game is kept. It overwrites only what it has itself read or written. */
export class RecordFile implements Keeper {
  #path: string | undefined;
  /** What the file should hold; undefined while there should be none. */
  #text: string | undefined;
  #mayReplaceAnything = false;
  #isPrepared = false;

  /** Without a path, it is a new file in the state folder. `text` is what was read from an existing one. */
  constructor(path?: string, text?: string) {
    this.#path = path;
    this.#text = text;
  }

  /** The file of `--save`, which must not be there yet without `--force`. */
  static named(path: string, flags: Flags): RecordFile {
    // People can be told of a failure and play on. A game that plays itself is played for its record.
    (flags.auto ? checkWritable : checkNotTaken)(path, flags);
    const file = new RecordFile(path);
    file.#mayReplaceAnything = flags.force ?? false;
    return file;
  }

  get path(): string | undefined {
    return this.#path;
  }

  /** If the file is not its own to replace, the game goes on in a new one. */
  keep(record: GameRecord, setting: Setting): string | undefined {
    const { definition, words } = setting;
    let outcome: Outcome;
    try {
      outcome = this.#write((this.#path ??= newRecordPath(definition.name)), textOf(record));
    } catch (error) {
      throw new BoardwrightError(printable(words.saving.failed({ place: this.#path, cause: causeOf(error) })));
    }
    if (outcome === 'kept') return undefined;
    const from = this.#path;
    [this.#path, this.#text, this.#isPrepared, this.#mayReplaceAnything] = [
      newRecordPath(definition.name),
      undefined,
      false,
      false,
    ];
    this.keep(record, setting);
    return printable(words.saving[outcome]({ from, to: this.#path }));
  }

  #write(path: string, text: string): Outcome {
    const isThere = existsSync(path);
    const isOwn =
      isThere && (this.#mayReplaceAnything || (this.#text !== undefined && readFileSync(path, 'utf8') === this.#text));
    if (isThere && !isOwn) return 'overwritten';
    const isElsewhere = dirname(resolve(path)) !== stateFolder();
    if (!isThere || text !== this.#text) {
      if (isThere && isReadOnly(path)) return 'readOnly';
      if (!isThere && !isElsewhere) makeStateFolder();
      if (!writeAtomically(path, text, { replace: isOwn })) return 'overwritten';
    }
    [this.#text, this.#mayReplaceAnything] = [text, false];
    if (!this.#isPrepared) {
      this.#isPrepared = true;
      const target = realpathSync(path);
      if (isElsewhere) noteRecordElsewhere(target);
      sweepDrafts(target);
    }
    return 'kept';
  }
}

/** The mode counts too, as the system lets root write to anything. */
function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/** A key a line, so that a person can find their way in it and a long game stays small. */
function textOf(record: GameRecord): string {
  const lines = Object.entries(record).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
