// What `host --resume` needs besides the room's own log: where the room was, and where its record is. A room has a note
// for as long as it is unfinished, and the host that runs it holds the note's lock.

import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isFields } from '../../base/data.js';
import { BoardwrightError, unlessItFails } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { causeOf } from '../../node/cause-of.js';
import { lockFile } from '../../node/file-lock.js';
import { statOf } from '../../node/game-files.js';
import { filesIn, stateFolder } from '../../node/state-folder.js';
import { writeAtomically } from '../../node/write-atomically.js';
import { codeIn } from '../../room/link.js';
import { programName } from '../shell.js';

const ENDING = '.note';

/** It holds no token. Notes outlive a release, so a key may be added, but none may change its meaning. */
export interface Noted {
  readonly base: string;
  /** Where it listened. A room on a service has none. */
  readonly home?: { readonly address: string; readonly port: number } | undefined;
  readonly lang?: string | undefined;
  readonly browser?: boolean | undefined;
  /** `--save`, until a game has taken it. */
  readonly save?: { readonly path: string; readonly force?: boolean | undefined } | undefined;
  /** The latest game's, which is known by its seed. */
  readonly record?: { readonly path: string; readonly seed: number } | undefined;
}

/** Where `host` keeps its rooms' logs and notes. `serve` has another, whose rooms expire. */
export const hostedFolder = (): string => join(stateFolder(), 'hosted');

export class RoomNote {
  readonly #path: string;

  private constructor(
    readonly code: string,
    public noted: Noted,
  ) {
    this.#path = join(hostedFolder(), code + ENDING);
  }

  static make(code: string, noted: Noted): RoomNote {
    const note = new RoomNote(code, noted);
    unlessItFails(() => mkdirSync(hostedFolder(), { recursive: true, mode: 0o700 }));
    note.#lock();
    note.change({});
    return note;
  }

  /** That of the room which was played in last, of those that no host is running. */
  static latest(): RoomNote {
    const files = filesIn(hostedFolder()).sort((a, b) => (statOf(b)?.mtimeMs ?? 0) - (statOf(a)?.mtimeMs ?? 0));
    let running: number | undefined;
    for (const code of new Set(files.flatMap((path) => codeIn(basename(path).split('.')[0]!) ?? []))) {
      const noted = unlessItFails((): unknown => JSON.parse(readFileSync(join(hostedFolder(), code + ENDING), 'utf8')));
      if (!isFields(noted) || typeof noted['base'] !== 'string') continue;
      const note = new RoomNote(code, noted as unknown as Noted);
      const holder = note.#lock();
      if (holder === undefined) return note;
      running ??= holder;
    }
    throw new BoardwrightError(
      running === undefined
        ? `there is no unfinished room in ${printable(hostedFolder())}. Begin one, as in "${programName()} host ludo".`
        : `the unfinished room is still being hosted, by process ${running}. Go on there, or end that first.`,
    );
  }

  change(changes: Partial<Noted>): void {
    const noted = { ...this.noted, ...changes };
    try {
      writeAtomically(this.#path, JSON.stringify(noted), { replace: true });
    } catch (error) {
      throw new BoardwrightError(`cannot keep the room in ${printable(hostedFolder())}: ${causeOf(error)}.`);
    }
    this.noted = noted;
  }

  remove(): void {
    unlessItFails(() => rmSync(this.#path));
  }

  /** Gives the process that has it already, if one does. */
  #lock(): number | undefined {
    const lock = lockFile(this.#path);
    if (typeof lock === 'number') return lock;
    process.on('exit', lock);
    return undefined;
  }
}
