// Who is away. It is no part of a room's log, as a node that is killed could not say so. Each node knows its own
// sockets, and where others serve the room too, they tell one another by the store's hints, again and again.

import { randomUUID } from 'node:crypto';

/** In milliseconds: time enough for a reload or a gap in the Wi-Fi, to find a server that has just come back, and to miss two hints. */
const GRACE = { reload: 8000, restart: 12_000, hint: 10_000 };
const BETWEEN_HINTS = 2000;

interface Hint {
  readonly node: string;
  readonly here: readonly number[];
}

export class Presence {
  /** The ids of people, as last worked out. */
  away: readonly number[] = [];
  readonly #since = performance.now();
  /** By id: when they will count as away, unless they are seen again. */
  readonly #until: number[] = [];
  /** The same, by the word of other nodes alone. */
  readonly #untilElsewhere: number[] = [];
  #node: string | undefined;
  #hintedAt = -Infinity;
  #heardAt = -Infinity;

  constructor(private readonly hint: (text: string) => void) {}

  /** Gives whether `away` has changed. */
  update(everybody: readonly number[], here: readonly number[]): boolean {
    const now = performance.now();
    this.#see(here, now + GRACE.reload);
    // The first hint finds the other nodes. A node that hears none, and misses nobody, says no more.
    const isWanted = this.#node === undefined || now - this.#heardAt < GRACE.restart || this.away.length > 0;
    if (isWanted && now - this.#hintedAt >= BETWEEN_HINTS) {
      this.#hintedAt = now;
      this.hint(JSON.stringify({ node: (this.#node ??= randomUUID()), here } satisfies Hint));
    }
    const away = everybody.filter((id) => now > (this.#until[id] ?? this.#since + GRACE.restart));
    const hasChanged = away.length !== this.away.length || away.some((id, place) => id !== this.away[place]);
    this.away = away;
    return hasChanged;
  }

  /** Somebody has just joined, on whichever node. */
  welcome(id: number): void {
    this.#see([id], performance.now() + GRACE.reload);
  }

  /** Their line here has been silent for longer than any reload takes. */
  endGrace(id: number): void {
    this.#until[id] = this.#untilElsewhere[id] ?? 0;
  }

  hear(text: string): void {
    const { node, here } = JSON.parse(text) as Hint;
    if (node === this.#node) return;
    this.#heardAt = performance.now();
    this.#see(here, this.#heardAt + GRACE.hint);
    for (const id of here) this.#untilElsewhere[id] = this.#heardAt + GRACE.hint;
  }

  #see(ids: readonly number[], until: number): void {
    for (const id of ids) this.#until[id] = Math.max(until, this.#until[id] ?? 0);
  }
}
