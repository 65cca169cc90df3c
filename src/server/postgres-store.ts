// Rooms in PostgreSQL, for any number of nodes. An entry's key is (room, n), and an append is one statement that moves
// the room's length on from the place that it was given, so of two nodes only one can write there. NOTIFY only makes
// the others look sooner: it is not replayed, so each node also compares the lengths of its rooms on a timer.

import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { StoreError, type Store } from './store.js';

const CHANNEL = 'boardwright';
/** In milliseconds. */
const PATIENCE = 5000;
const BETWEEN_LOOKS = 1000;

/** The lock is for two nodes that start at once, against which IF NOT EXISTS is no guard. */
const MAKE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('boardwright'));
  CREATE TABLE IF NOT EXISTS boardwright_rooms (
    room text PRIMARY KEY, length integer NOT NULL, changed_at timestamptz NOT NULL DEFAULT now());
  CREATE TABLE IF NOT EXISTS boardwright_entries (
    room text REFERENCES boardwright_rooms ON DELETE CASCADE, n integer, entry text NOT NULL, PRIMARY KEY (room, n))`;
const SURVEY = `
  SELECT to_regclass('boardwright_entries') IS NOT NULL AS "hasTables", current_setting('server_encoding') AS encoding`;
/** A database may be set to confirm before it has written. */
const DURABLY = `CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;
const CREATE = `
  WITH made AS (INSERT INTO boardwright_rooms (room, length) VALUES ($1, 1) ON CONFLICT DO NOTHING RETURNING room),
    first AS (INSERT INTO boardwright_entries SELECT room, 0, $2 FROM made)
  SELECT ${DURABLY} FROM made`;
const APPEND = `
  WITH moved AS (
      UPDATE boardwright_rooms SET length = length + cardinality($3::text[]), changed_at = now()
      WHERE room = $1 AND length = $2 RETURNING room),
    added AS (
      INSERT INTO boardwright_entries
      SELECT room, $2 + place - 1, entry FROM moved, unnest($3::text[]) WITH ORDINALITY AS given (entry, place))
  SELECT pg_notify('${CHANNEL}', $4 || ' ' || room), ${DURABLY} FROM moved`;
const READ = `
  SELECT length, entry FROM boardwright_rooms AS rooms
  LEFT JOIN boardwright_entries AS entries ON entries.room = rooms.room AND n >= $2
  WHERE rooms.room = $1 ORDER BY n`;
const deleting = (which: string): string => `
  WITH gone AS (DELETE FROM boardwright_rooms WHERE ${which} RETURNING room)
  SELECT room, pg_notify('${CHANNEL}', $2 || ' ' || room) FROM gone`;

/** By the system's code, or the beginning of PostgreSQL's. Their own messages may quote parts of the address. */
const CAUSES = Object.entries({
  ERR_INVALID_URL: 'its address cannot be read. In a password, write / as %2F, # as %23 and ? as %3F',
  ECONNREFUSED: 'nothing answers at its address',
  ENOTFOUND: 'the name of its host is unknown',
  '28': 'it refuses this user or password',
  '3D': 'there is no database of that name. Make one with createdb',
  '42501': 'this user may not make or use the tables. Make the user the owner of the database',
  '25006': 'it is read-only',
  '53100': 'its disk is full',
  '53300': 'it has too many connections',
  '57P': 'it is starting or stopping',
});

interface Watch {
  readonly listener: (hint?: string) => void;
  /** As last read or written here. */
  length?: number | undefined;
}

export class PostgresStore implements Store {
  readonly #node = randomUUID();
  readonly #settings: pg.PoolConfig;
  readonly #pool: pg.Pool;
  readonly #watches = new Map<string, Watch>();
  #listening: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;

  private constructor(connectionString: string) {
    this.#settings = {
      connectionString,
      connectionTimeoutMillis: PATIENCE,
      query_timeout: 2 * PATIENCE,
      keepAlive: true,
    };
    // A connection that breaks while it is idle is simply made anew.
    this.#pool = new pg.Pool(this.#settings)
      .on('error', nothing)
      .on('connect', (client) => client.on('error', nothing));
  }

  /** Makes the tables, if need be. */
  static async open(url: string): Promise<PostgresStore> {
    const store = new PostgresStore(url);
    try {
      const [{ hasTables, encoding }] = await store.#query<[{ hasTables: boolean; encoding: string }]>(SURVEY);
      if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
        throw new StoreError('the database cannot hold all names. Make one with createdb --encoding UTF8.');
      if (!hasTables) await store.#query(MAKE_TABLES);
    } catch (error) {
      await store.close();
      throw error;
    }
    await store.#look();
    return store;
  }

  async create(room: string, entry: string): Promise<boolean> {
    return (await this.#query(CREATE, room, entry)).length > 0;
  }

  async append(room: string, place: number, entries: readonly string[]): Promise<boolean> {
    const isWritten = (await this.#query(APPEND, room, place, entries, this.#node)).length > 0;
    if (isWritten) this.#noteLength(room, place + entries.length);
    return isWritten;
  }

  async read(room: string, place: number): Promise<string[] | undefined> {
    const rows = await this.#query<{ length: number; entry: string | null }[]>(READ, room, place);
    this.#noteLength(room, rows[0]?.length);
    return rows.length > 0 ? rows.flatMap(({ entry }) => entry ?? []) : undefined;
  }

  watch(room: string, listener: (hint?: string) => void): () => void {
    const watch = { listener };
    this.#watches.set(room, watch);
    return () => void (this.#watches.get(room) === watch && this.#watches.delete(room));
  }

  hint(room: string, text: string): void {
    this.#query(`SELECT pg_notify('${CHANNEL}', $1)`, `${this.#node} ${room} ${text}`).catch(nothing);
  }

  async delete(room: string): Promise<void> {
    await this.#query(deleting('room = $1'), room, this.#node);
  }

  async expire(before: Date): Promise<string[]> {
    // In no node's name, so that this one hears of it too.
    return (await this.#query<{ room: string }[]>(deleting('changed_at < $1'), before, '-')).map(({ room }) => room);
  }

  async count(): Promise<number> {
    return (await this.#query<[{ rooms: number }]>('SELECT count(*)::integer AS rooms FROM boardwright_rooms'))[0]
      .rooms;
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    if (!this.#pool.ending) await Promise.all([this.#pool.end(), this.#listening?.end()]);
  }

  async #query<Rows extends object[]>(text: string, ...values: unknown[]): Promise<Rows> {
    try {
      return (await this.#pool.query(text, values)).rows as Rows;
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      const unnamed = /SSL/.test(message)
        ? 'it has no TLS'
        : /password/.test(message)
          ? 'it wants a password'
          : 'it does not answer';
      const cause =
        CAUSES.find(([start]) => code.startsWith(start))?.[1] ?? (code ? `the system says ${code}` : unnamed);
      throw new StoreError(`cannot use the database: ${cause}.`);
    }
  }

  #noteLength(room: string, length: number | undefined): void {
    const watch = this.#watches.get(room);
    if (watch) watch.length = length;
  }

  /** What fails here is tried again the next time. */
  async #look(): Promise<void> {
    await Promise.allSettled([this.#listen(), this.#compareLengths()]);
    if (!this.#pool.ending) this.#timer = setTimeout(() => void this.#look(), BETWEEN_LOOKS).unref();
  }

  /** Saying LISTEN again does no harm, and finds a connection that has died in silence. */
  async #listen(): Promise<void> {
    const isNew = !this.#listening;
    const client = (this.#listening ??= new pg.Client(this.#settings));
    try {
      if (isNew)
        await client
          .on('error', nothing)
          .on('notification', ({ payload = '' }) => this.#hear(payload))
          .connect();
      await client.query(`LISTEN ${CHANNEL}`);
    } catch {
      this.#listening = undefined;
      void client.end();
    }
  }

  #hear(payload: string): void {
    const [, node, room = '', text] = /^(\S+) (\S+)(?: ([^]*))?$/.exec(payload) ?? [];
    if (node !== this.#node) this.#watches.get(room)?.listener(text);
  }

  async #compareLengths(): Promise<void> {
    const watches = [...this.#watches];
    if (watches.length === 0) return;
    const rows = await this.#query<{ room: string; length: number }[]>(
      'SELECT room, length FROM boardwright_rooms WHERE room = ANY ($1)',
      watches.map(([room]) => room),
    );
    const lengths = new Map(rows.map(({ room, length }) => [room, length]));
    for (const [room, watch] of watches) {
      const isBehind = (lengths.get(room) ?? Infinity) > (watch.length ?? 0);
      if (isBehind && this.#watches.get(room) === watch) watch.listener();
    }
  }
}

const nothing = (): void => {};
