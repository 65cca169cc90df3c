// What `host --resume` needs besides the room's own log: where the room was, and where its record is. A room has a note
// for as long as it is unfinished, and the host that runs it holds the note's lock.

import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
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
  /** The present one. `reference` is its name on a shelf, or its file's whole path. */
  readonly game?: { readonly name?: string; readonly reference?: string | undefined } | undefined;
  /** A guest has come, or a game has begun. */
  readonly isUsed?: boolean | undefined;
  readonly isPlaying?: boolean | undefined;
}

/** Where `host` keeps its rooms' logs and notes. `serve` has another, whose rooms expire. */
export const hostedFolder = (): string => join(stateFolder(), 'hosted');

const pathOf = (code: string): string => join(hostedFolder(), code + ENDING);

export class RoomNote {
  readonly #path: string;

  private constructor(
    readonly code: string,
    public noted: Noted,
  ) {
    this.#path = pathOf(code);
  }

  static make(code: string, noted: Noted): RoomNote {
    const note = new RoomNote(code, noted);
    unlessItFails(() => mkdirSync(hostedFolder(), { recursive: true, mode: 0o700 }));
    note.lock();
    note.change({});
    return note;
  }

  static exists(code: string): boolean {
    return existsSync(pathOf(code));
  }

  /** The latest to be played in first, and last those to which nobody ever came. */
  static all(): RoomNote[] {
    const files = filesIn(hostedFolder());
    const notes = files.flatMap((path) => {
      const code = path.endsWith(ENDING) ? codeIn(basename(path, ENDING)) : undefined;
      const noted = code && unlessItFails((): unknown => JSON.parse(readFileSync(path, 'utf8')));
      if (!isFields(noted) || typeof noted['base'] !== 'string') return [];
      const note = new RoomNote(code!, noted as unknown as Noted);
      // Of a room on a service, only the record shows the moves.
      const traces = [...files.filter((each) => basename(each).startsWith(code!)), note.noted.record?.path ?? path];
      return { note, time: Math.max(...traces.map((each) => statOf(each)?.mtimeMs ?? 0)) };
    });
    return notes
      .sort((a, b) => Number(b.note.isUsed) - Number(a.note.isUsed) || b.time - a.time)
      .map(({ note }) => note);
  }

  get isUsed(): boolean {
    return this.noted.isUsed ?? this.noted.record !== undefined;
  }

  /** Whether a host has it, in this process or another. */
  get isHosted(): boolean {
    const lock = lockFile(this.#path);
    if (typeof lock !== 'number') lock();
    return typeof lock === 'number';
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
  lock(): number | undefined {
    const lock = lockFile(this.#path);
    if (typeof lock === 'number') return lock;
    process.on('exit', lock);
    return undefined;
  }
}
