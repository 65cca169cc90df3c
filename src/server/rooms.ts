// The rooms that one node has in memory. A room of the store is read when a device asks for it.

import { randomInt } from 'node:crypto';
import { BoardwrightError } from '../base/errors.js';
import type { Definition } from '../file/model/definition.js';
import { CODE_LENGTH, CODE_LETTERS } from '../room/link.js';
import type { RoomPlan } from '../room/message-schema.js';
import { checkFit } from './room-game.js';
import { hashOf, ROOM_VERSION, sharedDefinition, type Entry } from './room-log.js';
import { membersNamed } from './room-people.js';
import { Room, type RoomOptions } from './room.js';

/** The work that one input may cause on a shared server: about a hundredth of a second. See engine/vm/work.ts. */
export const SHARED_WORK = 1_000_000;

const TICK = 500;

export interface RoomsOptions extends RoomOptions {
  /**
   * With this, only the rooms that were made here, or whose host was admitted here, are served. It tells whether another
   * code is that of a room which may be served again. Its devices are kept waiting, as when the store is down.
   */
  readonly mayReturn?: ((code: string) => boolean) | undefined;
}

export class Rooms {
  /** Only with `mayReturn`. */
  readonly #hosted: Set<string> | undefined;
  readonly #opening = new Map<string, Promise<Room | undefined>>();
  readonly #open = new Map<string, Room>();
  readonly #ticking = setInterval(() => this.#tick(), TICK).unref();

  constructor(private readonly options: RoomsOptions) {
    this.#hosted = options.mayReturn && new Set();
  }

  /** Gives the room's code. With `isSupplied`, its host may have the game's records, answers and all. */
  async create(definition: Definition, plan: Omit<RoomPlan, 'game'>, isSupplied: boolean): Promise<string> {
    const { token, players, groups, pupils, seconds, layout, size, seed, language } = plan;
    if (groups !== undefined && players)
      throw new BoardwrightError('a class has groups in place of players. Give one of them.');
    if (groups === undefined && (pupils ?? seconds) !== undefined) {
      throw new BoardwrightError('a count of pupils and a clock are for a class. Say how many groups it has.');
    }
    const settings = { seats: players?.length, groups, pupils, seconds, layout, size, seed, language };
    checkFit(sharedDefinition(definition.file, definition), settings);
    const members = membersNamed(players ?? [], this.options.isAtHome ?? false);
    const made = { type: 'made', version: ROOM_VERSION, host: hashOf(token), members } as const;
    const entry = JSON.stringify({ ...made, settings, isSupplied, file: definition.file } satisfies Entry);
    for (;;) {
      const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
      if (!(await this.options.store.create(code, entry))) continue;
      this.#hosted?.add(code);
      return code;
    }
  }

  /** Makes a device a host, on the word of whoever has the store. False if there is no such room. */
  async admitHost(code: string, token: string): Promise<boolean> {
    this.#hosted?.add(code);
    const room = await this.open(code);
    if (room && !(await room.admitHost(token)))
      throw new BoardwrightError('the room cannot be written. Is the disk full?');
    return room !== undefined;
  }

  async has(code: string): Promise<boolean> {
    return (await this.open(code)) !== undefined;
  }

  /** Whether it is not served now, but may be again. */
  isStopped(code: string): boolean {
    return this.#hosted?.has(code) === false && this.options.mayReturn!(code);
  }

  async open(code: string): Promise<Room | undefined> {
    if (this.isStopped(code)) throw new BoardwrightError('this room is not being hosted now.');
    if (this.#hosted?.has(code) === false) return undefined;
    const known = this.#open.get(code);
    if (known && !known.isClosed) return known;
    if (!this.#opening.has(code)) this.#opening.set(code, this.#read(code));
    return this.#opening.get(code);
  }

  async close(): Promise<void> {
    clearInterval(this.#ticking);
    await Promise.allSettled(this.#opening.values());
    await Promise.all([...this.#open.values()].map((room) => room.close()));
  }

  async #read(code: string): Promise<Room | undefined> {
    const room = await Room.open(code, this.options).finally(() => this.#opening.delete(code));
    if (room) this.#open.set(code, room);
    return room;
  }

  #tick(): void {
    for (const [code, room] of this.#open) {
      if (room.isClosed) this.#open.delete(code);
      else room.tick();
    }
  }

  /** For the server's log. */
  report(error: unknown): void {
    this.options.onFault(error);
  }
}
