// What has happened at a table, as numbered entries. A reader's cursor is the number of the last entry that it has,
// so any number of readers can follow at their own pace. The open question has the number of the newest entry: every
// change of question adds one, and so no number is ever open twice.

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
  /** Where it answers a quiz's question by a pick: the places of the right answers. */
  readonly rightPlaces?: readonly number[];
  readonly notice?: Notice;
}

/** So many events are kept, and the entry before them: a game that plays itself may have millions. */
const MOST_KEPT = 5000;

export class Log {
  #entries: LogEntry[] = [];
  #size = 0;
  #last: number;

  /** Its numbers go on from `after`, the last of an earlier log. */
  constructor(
    public after: number,
    private readonly mostKept = MOST_KEPT,
  ) {
    this.#last = after;
  }

  get last(): number {
    return this.#last;
  }

  /** Numbers may leave gaps, where entries were undone. */
  append(entry: Omit<LogEntry, 'number'>, number = this.#last + 1): void {
    if (entry.restart) this.#entries.length = this.#size = 0;
    this.#entries.push({ number: (this.#last = number), ...entry });
    this.#size += sizeOf(entry);
    while (this.#size - sizeOf(this.#entries[0]!) > this.mostKept) this.#size -= sizeOf(this.#entries.shift()!);
  }

  hasGiven(cursor: number): boolean {
    return Number.isInteger(cursor) && cursor > this.after && cursor <= this.#last;
  }

  forgetPast(): void {
    this.#entries.length = this.#size = 0;
  }

  /** Makes one entry of all that it has. With `isNewLog`, no earlier cursor counts. */
  retell(number: number, isNewLog: boolean): void {
    if (isNewLog) this.after = number - 1;
    const events = this.#entries.flatMap((entry) => entry.events);
    this.append({ restart: isNewLog ? 'catchUp' : 'undo', events }, number);
  }

  /** The entries that a reader with this cursor lacks; undefined if some of them are no longer kept. */
  since(cursor: number): readonly LogEntry[] | undefined {
    const [first] = this.#entries;
    if (!first) return cursor < this.#last ? undefined : [];
    if (cursor < first.number - 1 && !first.restart) return undefined;
    return this.#entries.slice(this.#entries.findLastIndex(({ number }) => number <= cursor) + 1);
  }
}

function sizeOf({ events }: Pick<LogEntry, 'events'>): number {
  return 1 + events.length;
}
