// Records in files: opening them, and keeping one up to date.

import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { printable, printableLines } from '../base/printable.js';
import { imagesIn, withoutImageTable } from '../file/format/images/file-images.js';
import { textOfBytes } from '../file/format/text/encoding.js';
import { Game } from '../engine/game/game.js';
import { claimsToBeRecord, readRecord, RecordError, type GameRecord } from '../engine/game/record.js';
import { causeOf } from '../node/cause-of.js';
import { isPlainFile, statOf } from '../node/game-files.js';
import {
  knownRecords,
  makeStateFolder,
  markRecord,
  newRecordPath,
  noteRecordElsewhere,
  stateFolder,
} from '../node/state-folder.js';
import { stampOf, TwinFile } from '../node/twin-file.js';
import { sweepDrafts, writeAtomically } from '../node/write-atomically.js';
import { notify } from '../terminal/output.js';
import type { Words } from '../words/catalogue.js';
import type { Flags } from './flags.js';
import { programName } from './shell.js';
import { checkNotTaken, checkWritable } from './write-file.js';

/** Far more than the longest game of the largest file takes. */
const MOST_MEGABYTES = 100;

export interface OpenedRecord {
  readonly path: string;
  /** The file as it was read. */
  readonly text: string;
  readonly game: Game;
  readonly record: GameRecord;
}

/** Reads a record and plays it through. It never writes. */
export function openRecord(path: string, text = readText(path)): OpenedRecord {
  return ofRecord(path, () => {
    const record = readRecord(parse(text));
    return { path, text, record, game: Game.restore(record) };
  });
}

/** Names the file in whatever is wrong with it. */
export function ofRecord<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BoardwrightError ? new RecordError(`${printable(path)}: ${error.message}`) : error;
  }
}

/** The unfinished game that was saved last. A record that cannot be opened is named, and passed over. */
export function openLatestRecord(): OpenedRecord {
  const newestFirst = knownRecords()
    .map((path) => ({ path, saved: statOf(path)?.mtimeMs ?? 0 }))
    .filter(({ saved }) => saved > 0)
    .sort((a, b) => b.saved - a.saved);
  for (const { path } of newestFirst) {
    try {
      const text = readText(path);
      const data = unlessItFails(() => parse(text));
      if (claimsToBeRecord(data) && data.ended === true) continue;
      const opened = openRecord(path, text);
      if (opened.game.question) return opened;
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      notify(printableLines(`warning: ${error.message}`));
    }
  }
  throw new BoardwrightError(
    `there is no unfinished game in ${stateFolder()}. Name a record, as in "${programName()} resume friday.json", or begin a game with "${programName()}".`,
  );
}

/** Whether a file is meant as a record, even a damaged one, and not as a game. A pipe is left unread. */
export function looksLikeRecord(path: string): boolean {
  return (
    isPlainFile(path) && /^\s*\{.*"format":\s*"boardwright-record"/s.test(unlessItFails(() => readText(path)) ?? '')
  );
}

function readText(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
    if (stats.isCharacterDevice()) throw new Error('it is not a plain file');
    return textIn(path);
  } catch (error) {
    throw new RecordError(`cannot read the record ${printable(path)}: ${causeOf(error)}.`);
  }
}

const textIn = (path: string): string => textOfBytes(readFileSync(path));

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new RecordError('this record is empty.');
    if (!text.trimStart().startsWith('{')) throw new RecordError('this is not a record: it is not JSON.');
    const cause = printable((error as Error).message);
    throw new RecordError(`this record is cut short or damaged: it is not valid JSON (${cause}).`);
  }
}

type Outcome = 'kept' | 'overwritten' | 'readOnly';

/** The file in which one game is kept. It overwrites only what it has itself read or written. */
export class RecordFile {
  #path: string | undefined;
  /** What the file should hold; undefined while there should be none. */
  #text: string | undefined;
  /** Of a game with pictures: the lines that hold it, which are written once and not at every move. */
  #head: { readonly key: string; readonly text: string } | undefined;
  /** How the file was left with that head. While it looks so, it need not be read. */
  #left: { readonly stamp: string | undefined; readonly tail: string; readonly twin: TwinFile } | undefined;
  #mayReplaceAnything = false;
  #isPrepared = false;
  #isHosted = false;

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

  /** One that a room keeps, and a bare `resume` passes over. */
  static hosted(path: string, { mayReplace }: { readonly mayReplace: boolean }): RecordFile {
    const file = new RecordFile(path);
    [file.#mayReplaceAnything, file.#isHosted] = [mayReplace, true];
    return file;
  }

  get path(): string | undefined {
    return this.#path;
  }

  /** If the file is not its own to replace, the game goes on in a new one, which is called after `name`. */
  save(record: GameRecord, name: string, words: Words): string | undefined {
    let outcome: Outcome;
    try {
      outcome = this.#keep((this.#path ??= newRecordPath(name)), record);
    } catch (error) {
      throw new BoardwrightError(printable(words.saving.failed({ place: this.#path, cause: causeOf(error) })));
    }
    if (outcome === 'kept') return undefined;
    const from = this.#path;
    [this.#path, this.#text, this.#left] = [newRecordPath(name), undefined, undefined];
    this.#isPrepared = this.#mayReplaceAnything = false;
    this.save(record, name, words);
    return printable(words.saving[outcome]({ from, to: this.#path }));
  }

  #keep(path: string, record: GameRecord): Outcome {
    const { format, version, game, ...moves } = record;
    if (!game['images']) return this.#write(path, `{\n${linesOf(record)}\n}\n`);
    // A picture's name is made of its content.
    const key = JSON.stringify([withoutImageTable(game), Object.keys(imagesIn(game))]);
    if (key !== this.#head?.key)
      [this.#head, this.#left] = [{ key, text: `{\n${linesOf({ format, version, game })},\n` }, undefined];
    const [head, tail, left] = [this.#head.text, `${linesOf(moves)}\n}\n`, this.#left];
    const isAsLeft = left !== undefined && stampOf(path) === left.stamp;
    if (isAsLeft && (tail === left.tail || left.twin.replaceTail(tail))) this.#text = head + tail;
    else {
      const outcome = this.#write(path, head + tail);
      if (outcome !== 'kept') return outcome;
    }
    const twin = left?.twin ?? new TwinFile(path, Buffer.byteLength(head));
    this.#left = isReadOnly(path) ? undefined : { stamp: stampOf(path), tail, twin };
    return 'kept';
  }

  #write(path: string, text: string): Outcome {
    const isThere = existsSync(path);
    const isOwn = isThere && (this.#mayReplaceAnything || (this.#text !== undefined && textIn(path) === this.#text));
    if (isThere && !isOwn) return 'overwritten';
    const isElsewhere = dirname(resolve(path)) !== stateFolder();
    if (!this.#isPrepared) markRecord(path, { isHosted: this.#isHosted });
    if (!isThere || text !== this.#text) {
      if (isThere && isReadOnly(path)) return 'readOnly';
      if (!isThere && !isElsewhere) makeStateFolder();
      if (!writeAtomically(path, text, { replace: isOwn })) return 'overwritten';
    }
    [this.#text, this.#mayReplaceAnything] = [text, false];
    if (!this.#isPrepared) {
      this.#isPrepared = true;
      const target = realpathSync(path);
      if (isElsewhere && !this.#isHosted) noteRecordElsewhere(target);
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
function linesOf(part: Partial<GameRecord>): string {
  return Object.entries(part)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
    .join(',\n');
}
