// The solver's tables and checkpoints, as the command line keeps them.

import fs from 'node:fs';
import { freemem, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { BoardwrightError, inBytes } from '../base/errors.js';
import { printable } from '../base/printable.js';
import type { Game } from '../game/game.js';
import { makeStateFolder } from '../node/state-folder.js';
import { tableFile } from '../node/table-file.js';
import { preparePerfectBot } from '../sitting/set-up.js';
import { TooLargeError, type Needs, type TableStore } from '../solve/effort.js';
import { useTable } from '../solve/perfect/strategy.js';
import { notify } from '../terminal/output.js';
import type { Words } from '../words/catalogue.js';
import { causeOf, UsageError } from './failure.js';
import type { Flags } from './flags.js';
import { FLAG_TERMS } from './shell.js';

/** A table of so many bytes takes long enough to read for that to be said. */
const LARGE = 100e6;

/** The wait for a perfect bot, or its refusal, comes before anybody has begun. */
export function seatPerfectBot(game: Game, { table }: Pick<Flags, 'table'>, words: Words): void {
  if (table !== undefined) return readTable(game, table);
  try {
    preparePerfectBot(game, words, notify);
  } catch (error) {
    if (!(error instanceof BoardwrightError && error.cause instanceof TooLargeError)) throw error;
    const keep = FLAG_TERMS.command('solve', 'GAME --table FILE');
    throw new BoardwrightError(`${error.message} Or solve it once with ${keep}, and play with --table FILE.`);
  }
}

function readTable(game: Game, path: string): void {
  if (!game.players.some(({ bot }) => bot === 'perfect'))
    throw new UsageError('--table is for a perfect bot, and none is seated. Add one, as in --players Ann,bot:perfect.');
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined)
    throw new BoardwrightError(
      `there is no table ${path}. Make it with ${FLAG_TERMS.command('solve', 'GAME --table FILE')}.`,
    );
  if (size > LARGE) notify(`Reading ${printable(path)} (${inBytes(size)}).`);
  useTable(game, tableFile(path), { memory: freeMemory() });
}

export function checkRoom(path: string, { disk }: Needs): void {
  const { bavail, bsize } = fs.statfsSync(dirname(path));
  const free = bavail * bsize + (fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  if (free >= disk) return;
  throw new BoardwrightError(
    `the table needs about ${inBytes(disk)}, and the disk of ${path} has ${inBytes(free)} free. Name another place.`,
  );
}

/** macOS calls little memory free, as it counts no cache that it would give up. */
export function freeMemory(): number {
  const free = process.platform === 'darwin' ? totalmem() : freemem();
  return Math.min(free, process.constrainedMemory() || Infinity);
}

function withWrites(store: TableStore, attempt: (write: () => void) => void): TableStore {
  return {
    ...store,
    replace: (record) => attempt(() => store.replace(record)),
    append: (record) => attempt(() => store.append(record)),
  };
}

export function namedTable(path: string): TableStore {
  return withWrites(tableFile(path), (write) => {
    try {
      write();
    } catch (error) {
      throw new BoardwrightError(`cannot write ${path}: ${causeOf(error)}. What it holds so far is kept.`);
    }
  });
}

/** Nobody asked for this file, so no trouble with it stops the work. */
export function checkpoint(path: string, say: (notice: string) => void): TableStore {
  const store = tableFile(path);
  let hasFailed = false;
  try {
    for (const record of store.read()) void record;
  } catch {
    fs.rmSync(path, { force: true });
  }
  return withWrites(store, (write) => {
    if (hasFailed) return;
    try {
      makeStateFolder();
      fs.mkdirSync(dirname(path), { recursive: true });
      write();
    } catch (error) {
      hasFailed = true;
      say(
        `warning: if this run is stopped it cannot go on, as ${printable(path)} cannot be written: ${causeOf(error)}.`,
      );
    }
  });
}
