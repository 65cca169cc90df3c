// Where rooms are kept. A room is its log: a list of entries, each one line of JSON, with places counted from 0.
// A failure to reach or write the store is a StoreError, whose message holds no password and no room's code.

import { BoardwrightError } from '../base/errors.js';

export class StoreError extends BoardwrightError {
  override readonly name: string = 'StoreError';
}

export interface Store {
  /** False if a room of that code exists. */
  create(room: string, entry: string): Promise<boolean>;
  /**
   * Settles once the entries would survive a crash. False, with nothing written, unless the log has exactly `place`
   * entries. After a failure none of them is left, or else the first few, whole.
   */
  append(room: string, place: number, entries: readonly string[]): Promise<boolean>;
  /** The entries from this place on; undefined if there is no such room. */
  read(room: string, place: number): Promise<string[] | undefined>;
  /**
   * Calls back, with no text, when another node may have appended to the room or deleted it; and with each of another
   * node's hints. Gives the function that ends that.
   */
  watch(room: string, listener: (hint?: string) => void): () => void;
  /** Passes a short text to the other nodes that watch the room. It may be lost, and is not kept. */
  hint(room: string, text: string): void;
  delete(room: string): Promise<void>;
  /** Deletes the rooms whose last entry is older than this, and gives their codes. This node's watchers hear of it too. */
  expire(before: Date): Promise<string[]>;
  count(): Promise<number>;
  close(): Promise<void>;
}
