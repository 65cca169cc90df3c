import type { Store } from './store.js';

interface Kept {
  readonly entries: string[];
  changedAt: number;
}

/** For tests and the benchmark. Stores that are given the same `twin` are nodes that share their rooms. */
export class MemoryStore implements Store {
  readonly #rooms: Map<string, Kept>;
  readonly #nodes: Set<MemoryStore>;
  readonly #watchers = new Map<string, (hint?: string) => void>();

  constructor(twin?: MemoryStore) {
    this.#rooms = twin ? twin.#rooms : new Map<string, Kept>();
    this.#nodes = (twin ? twin.#nodes : new Set<MemoryStore>()).add(this);
  }

  create(room: string, entry: string): Promise<boolean> {
    const isNew = !this.#rooms.has(room);
    if (isNew) this.#rooms.set(room, { entries: [entry], changedAt: Date.now() });
    return Promise.resolve(isNew);
  }

  append(room: string, place: number, entries: readonly string[]): Promise<boolean> {
    const kept = this.#rooms.get(room);
    if (kept?.entries.length !== place) return Promise.resolve(false);
    kept.entries.push(...entries);
    kept.changedAt = Date.now();
    this.hint(room);
    return Promise.resolve(true);
  }

  read(room: string, place: number): Promise<string[] | undefined> {
    return Promise.resolve(this.#rooms.get(room)?.entries.slice(place));
  }

  watch(room: string, listener: (hint?: string) => void): () => void {
    this.#watchers.set(room, listener);
    return () => void (this.#watchers.get(room) === listener && this.#watchers.delete(room));
  }

  hint(room: string, text?: string): void {
    for (const node of this.#nodes) if (node !== this) setImmediate(() => node.#watchers.get(room)?.(text));
  }

  delete(room: string): Promise<void> {
    this.#rooms.delete(room);
    this.hint(room);
    return Promise.resolve();
  }

  async expire(before: Date): Promise<string[]> {
    const old = [...this.#rooms].filter(([, { changedAt }]) => changedAt < before.getTime()).map(([room]) => room);
    for (const room of old) await this.delete(room).then(() => this.#watchers.get(room)?.());
    return old;
  }

  count(): Promise<number> {
    return Promise.resolve(this.#rooms.size);
  }

  close(): Promise<void> {
    this.#nodes.delete(this);
    return Promise.resolve();
  }
}
