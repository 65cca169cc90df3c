// Keeps an ordinary record of each game of a room. The room's log is what makes a move safe, so the record may follow a
// moment later: it is asked for after a pause, which grows with what the last one cost.

import { readFileSync } from 'node:fs';
import { unlessItFails } from '../../base/errors.js';
import type { GameRecord } from '../../engine/game/record.js';
import { isHostedRecord, newRecordPath } from '../../node/state-folder.js';
import type { Connection } from '../../room/connection.js';
import { Saving } from '../../table/saving.js';
import type { Words } from '../../words/catalogue.js';
import { RecordFile } from '../records.js';
import type { RoomNote } from './note.js';

/** The least pause in milliseconds, and how many times as long as the saving itself. */
const PAUSE = { least: 200, times: 20 };

export class RecordKeeper {
  /** The last that was written. */
  record: GameRecord | undefined;
  onNotice: (notice: string) => void = () => {};
  readonly #saving = new Saving((record) => this.#write(record));
  #file: RecordFile | undefined;
  #pause = 0;
  #timer: NodeJS.Timeout | undefined;
  #work = Promise.resolve();
  /** How far the game was when its record was last asked for. */
  #askedAt = '';

  constructor(
    private readonly connection: Connection,
    private readonly note: RoomNote,
    private readonly words: Words,
  ) {
    connection.listen(() => this.#follow());
    this.#follow();
  }

  get path(): string | undefined {
    return this.record && this.#file?.path;
  }

  get hasFailed(): boolean {
    return this.#saving.failure !== undefined;
  }

  /** Settles when the file holds all that has been played, or cannot. */
  keep(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#askedAt = this.#progress;
    return (this.#work = this.#work.then(() => this.#fetch()));
  }

  get #progress(): string {
    const { room, cursor } = this.connection;
    return `${cursor} ${room?.answering?.given}`;
  }

  #follow(): void {
    const { room, farewell } = this.connection;
    if (farewell) return clearTimeout(this.#timer);
    if (!room?.hasRecord || this.#progress === this.#askedAt) return;
    // Another game may begin at any moment.
    if (room.phase === 'over') void this.keep();
    else this.#timer ??= setTimeout(() => void this.keep(), this.#pause);
  }

  async #fetch(): Promise<void> {
    if (!this.connection.room?.hasRecord) return;
    const { record } = await this.connection.send({ kind: 'record' });
    if (!record) return;
    const began = performance.now();
    const notice = this.#saving.save(record, { round: 0, keepsAnswers: false, isAnswerShown: false });
    this.#pause = Math.min(5000, Math.max(PAUSE.least, PAUSE.times * (performance.now() - began)));
    if (notice) this.onNotice(notice.text);
  }

  #write(record: GameRecord): string | undefined {
    const { seed } = record;
    const name = this.connection.room!.game.name;
    const { save, record: noted } = this.note.noted;
    if (save || noted?.seed !== seed) {
      const path = save?.path ?? newRecordPath(name);
      // The note comes first, or a kill in between would leave a file that nobody owns.
      this.note.change({ save: undefined, record: { path, seed } });
      this.#file = RecordFile.hosted(path, { mayReplace: save?.force ?? false });
    }
    const { path } = this.note.noted.record!;
    this.#file ??= RecordFile.hosted(path, { mayReplace: isHostedRecord(path) && seedIn(path) === seed });
    const notice = this.#file.save(record, name, this.words);
    this.record = record;
    if (this.#file.path !== path) this.note.change({ record: { path: this.#file.path!, seed } });
    return notice;
  }
}

function seedIn(path: string): unknown {
  return unlessItFails(() => (JSON.parse(readFileSync(path, 'utf8')) as GameRecord).seed);
}
