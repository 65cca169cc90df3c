// What has happened at a table, as numbered entries. A reader's cursor is the number of the last entry that it has,
// so any number of readers can follow at their own pace. The open question has the number of the newest entry: every
// change to the table adds one, and so no number is ever open twice.

import type { GameEvent } from '../file/model/event.js';

/** What saving has had to say. */
export interface Notice {
  readonly text: string;
  readonly isFailure: boolean;
}

export interface LogEntry {
  readonly number: number;
  readonly events: readonly GameEvent[];
  /** Its events are the whole game from the first turn, and take the place of all earlier ones. */
  readonly restart?: 'undo' | 'catchUp';
  /** Where it answers a quiz's question by a pick: the place of the right answer. */
  readonly rightPlace?: number;
  readonly notice?: Notice;
}

/** So many events are kept, and the entry before them: a game that plays itself may have millions. */
const MOST_KEPT = 5000;

export class Log {
  readonly #entries: LogEntry[] = [];
  #size = 0;
  #last: number;

  /** Its numbers go on from `after`, the last of an earlier log. */
  constructor(readonly after: number) {
    this.#last = after;
  }

  get last(): number {
    return this.#last;
  }

  append(entry: Omit<LogEntry, 'number'>): void {
    if (entry.restart) this.#entries.length = this.#size = 0;
    this.#entries.push({ ...entry, number: ++this.#last });
    this.#size += sizeOf(entry);
    while (this.#size - sizeOf(this.#entries[0]!) > MOST_KEPT) this.#size -= sizeOf(this.#entries.shift()!);
  }

  /** The entries that a reader with this cursor lacks; undefined if some of them are no longer kept. */
  since(cursor: number): readonly LogEntry[] | undefined {
    const first = this.#entries[0]!;
    if (cursor >= first.number - 1) return this.#entries.slice(cursor - first.number + 1);
    return first.restart ? [...this.#entries] : undefined;
  }
}

function sizeOf({ events }: Pick<LogEntry, 'events'>): number {
  return 1 + events.length;
}
