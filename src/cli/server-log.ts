// What `play serve` leaves for whoever runs it. Its log holds no person's name, no room's code and no address.

import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { printable } from '../base/printable.js';
import type { GameRecord } from '../engine/game/record.js';
import { causeOf } from '../node/cause-of.js';
import { fileNameFor } from '../node/state-folder.js';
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
  readonly keep: (record: GameRecord, id: string) => void;
  /** Settles once all are written. */
  readonly finish: () => Promise<void>;
}

export function recordKeeper(folder: string): RecordKeeper {
  let writing = Promise.resolve();
  const keep: RecordKeeper['keep'] = (record, id) => {
    // A game that is kept again, even after a restart, replaces its record, or its answers would count twice.
    const path = join(folder, `${fileNameFor(String(record.game['name']))}-${id}.json`);
    const news = `a quiz has ${record.ended ? 'ended' : 'been left'}`;
    writing = writing.then(async () => {
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await writeFile(`${path}.draft`, `${JSON.stringify(record)}\n`, { mode: 0o600, flush: true });
        await rename(`${path}.draft`, path);
        log(`${news}. Its record is ${printable(path)}`);
      } catch (error) {
        log(`${news}, but its record cannot be written: ${causeOf(error)}`);
      }
    });
  };
  return { folder, keep, finish: () => writing };
}
