import type { Simulator } from '../../analysis/simulate/simulator.js';
import { addTotals, noTotals, type Totals } from '../../analysis/simulate/totals.js';
import { BoardwrightError } from '../../base/errors.js';

const CLAIMED = 0;
const PLAYED = 1;
const STOPPED = 2;

export interface Batch {
  readonly first: number;
  readonly count: number;
}

/** The games of a run that are still to play, in memory that all threads share. */
export class Queue {
  readonly buffer: SharedArrayBuffer;
  readonly #games: number;
  readonly #counters: BigInt64Array;

  constructor(games: number, buffer: SharedArrayBuffer = new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#games = games;
    this.#counters = new BigInt64Array(buffer);
  }

  get played(): number {
    return Number(Atomics.load(this.#counters, PLAYED));
  }

  /** Takes up to this many games, which no other thread will then play. */
  claim(count: number): Batch | undefined {
    if (Atomics.load(this.#counters, STOPPED)) return undefined;
    const first = Number(Atomics.add(this.#counters, CLAIMED, BigInt(count)));
    return first < this.#games ? { first, count: Math.min(count, this.#games - first) } : undefined;
  }

  finish({ count }: Batch): void {
    Atomics.add(this.#counters, PLAYED, BigInt(count));
  }

  stop(): void {
    Atomics.store(this.#counters, STOPPED, 1n);
  }
}

/** What one thread played, or why it could not play the batch that begins at `first`. */
export type Share = { readonly totals: Totals } | { readonly failure: string; readonly first: number };

/** Plays batches until none is left, pausing for `between` after each. */
export async function playShare(
  simulator: Simulator,
  queue: Queue,
  firstBatch: Batch | undefined,
  between?: (totals: Totals) => Promise<void>,
): Promise<Share> {
  const totals = noTotals(simulator.program);
  for (let batch = firstBatch; batch; batch = queue.claim(simulator.batchSize)) {
    try {
      addTotals(totals, simulator.play(batch.first, batch.count));
    } catch (error) {
      queue.stop();
      if (error instanceof BoardwrightError) return { failure: error.message, first: batch.first };
      throw error;
    }
    queue.finish(batch);
    await between?.(totals);
  }
  return { totals };
}
