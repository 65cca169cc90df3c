// What `play serve` leaves for whoever runs it. Its log holds no person's name, no room's code and no address.

import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { printable } from '../base/printable.js';
import type { GameRecord } from '../engine/game/record.js';
import { causeOf } from '../node/cause-of.js';
import { newRecordPath } from '../node/state-folder.js';
import { Recent } from '../server/recent.js';
import { StoreError } from '../server/store.js';
import { OverLimitError } from '../server/workers.js';
import { notify } from '../terminal/output.js';
import { inSource } from './failure.js';

/** A full disk fails every move, and is told once in so many milliseconds. */
const QUIET = 60_000;

const log = (text: string): void => notify(`${new Date().toISOString()} ${text}`);

export function faultLog(): (error: unknown) => void {
  const toldAt = new Recent<number>(100);
  return (error) => {
    const text = describe(error);
    if (performance.now() - (toldAt.get(text) ?? -Infinity) < QUIET) return;
    toldAt.set(text, performance.now());
    log(inSource(text));
  };
}

/** Other messages may quote a player's name or a visitor's game, so only their places are told. */
function describe(error: unknown): string {
  if (error instanceof StoreError) return `the store has failed: ${error.message}`;
  if (error instanceof OverLimitError) return `a bot was stopped, and took its first option: ${error.message}`;
  const { name = 'Error', code = '', stack = '', message = '' } = error as Partial<NodeJS.ErrnoException>;
  const places = stack.replace(message, '').match(/^ +at .*$/gm) ?? [];
  return [`a fault, after which the server goes on: ${name} ${code}`.trim(), ...places].join('\n');
}

export interface RecordKeeper {
  readonly folder: string;
  readonly keep: (record: GameRecord, isSupplied: boolean) => void;
  /** Settles once all are written. */
  readonly finish: () => Promise<void>;
}

/** Keeps the records that no visitor may have, of games in which somebody has answered a question. */
export function recordKeeper(folder: string): RecordKeeper {
  const earlier = new Recent<{ readonly path: string; readonly answers: string }>(100);
  let writing = Promise.resolve();
  const keep = (record: GameRecord, isSupplied: boolean): void => {
    if (isSupplied || !record.answers?.length) return;
    // A game that ends again after an undo replaces its record, or its answers would count twice.
    const answers = record.answers.map(({ name, card, pick }) => JSON.stringify([name, card, pick])).join();
    const known = earlier.get(`${record.seed}`);
    const path =
      known && answers.startsWith(known.answers)
        ? known.path
        : join(folder, basename(newRecordPath(String(record.game['name']))));
    earlier.set(`${record.seed}`, { path, answers });
    writing = writing.then(async () => {
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await writeFile(`${path}.draft`, `${JSON.stringify(record)}\n`, { mode: 0o600, flush: true });
        await rename(`${path}.draft`, path);
        log(`a quiz has ended. Its record is ${printable(path)}`);
      } catch (error) {
        log(`a quiz has ended, but its record cannot be written: ${causeOf(error)}`);
      }
    });
  };
  return { folder, keep, finish: () => writing };
}
