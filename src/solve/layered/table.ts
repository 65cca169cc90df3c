// Works out the value of every position, layer by layer, and keeps what is done so far in a store.

import { BoardwrightError } from '../../base/errors.js';
import type { Machine } from '../../vm/machine.js';
import type { Effort, TableStore } from '../effort.js';
import { withAdvice } from '../graph/explore.js';
import { Atlas, type Layer } from './atlas.js';
import { Census, checksumWith } from './census.js';
import { Keys } from './keys.js';
import { layerSolver, type Solved } from './layer.js';
import { likelyNeedsOf, needsOf } from './needs.js';
import { SeatsDiffer, TurnTree, Unsuited } from './turn-tree.js';

/** The first number of a table's first record. It changes with the meaning of any record. */
const VERSION = 1;
/** The error allowed in a value, which spans twice as much as a chance. */
const ERROR = 1e-9;
/** A game with more positions than this says what it needs. */
const LARGE = 1_000_000;
/** With more than this, seats not folded, perfect play is found to the error allowed, and its length by simulation. */
const MOST_EXACT = 5_000_000;
/** Work that is done sooner than this is not worth a checkpoint. */
const PATIENCE_MS = 3000;
/** However large a layer is, it may have about so many. */
const MOST_SWEEPS = 2000;
const POSITIONS_AT_ONCE = 4096;

/** For each position: the chance that the mover's side wins, less the chance that the other does. */
export interface Table {
  readonly atlas: Atlas;
  readonly tree: TurnTree;
  readonly values: Float64Array;
  /** No value is further from the truth. */
  readonly error: number;
  /** Whether it is so small, and its values so close, that equally good options can be told from the rest. */
  readonly isFine: boolean;
}

export interface Order {
  /** A game with fewer positions than this gets no table. */
  readonly fewest: number;
  /** Fine values, however large the game is. */
  readonly exact: boolean;
  /** Where the table is, or is to be, kept. */
  readonly store: TableStore | undefined;
}

export function tableFor(machine: Machine, order: Order, effort: Effort): Table | undefined {
  // A store that holds the unfolded game spares the attempt to fold it.
  const [first] = order.store?.read() ?? [];
  try {
    if (first?.[0]?.[1] !== 0) return new Tabulator(machine, true, order, effort).run();
  } catch (error) {
    if (!(error instanceof SeatsDiffer)) throw error;
  }
  return new Tabulator(machine, false, order, effort).run();
}

/** The finished table in a store, with no solving. */
export function storedTable(machine: Machine, store: TableStore, effort: Effort): Table {
  const [first] = store.read();
  return new Tabulator(machine, first?.[0]?.[1] !== 0, { fewest: 0, exact: false, store }, effort).load();
}

const asWords = (numbers: Float64Array): Int32Array =>
  new Int32Array(numbers.buffer, numbers.byteOffset, 2 * numbers.length);
const asNumbers = (words: Int32Array): Float64Array =>
  new Float64Array(words.buffer, words.byteOffset, words.length / 2);

/** A store's first record is the rules and the census. Each later one is a layer: its error, its checksum, its values. */
class Tabulator {
  readonly #tree: TurnTree;
  readonly #order: Order;
  readonly #effort: Effort;
  readonly #rules: Int32Array;
  #store: TableStore | undefined;
  #isScratch = false;
  #census: Census | undefined;
  #atlas: Atlas | undefined;
  #values = new Float64Array(0);
  readonly #solved: Solved[] = [];
  #checksum = 0;
  #isFine = false;
  /** How many layers the store holds; -1 without the whole census. */
  #kept = -1;
  #nextCheckpoint = Date.now() + PATIENCE_MS;

  constructor(machine: Machine, folded: boolean, order: Order, effort: Effort) {
    this.#tree = new TurnTree(machine, new Keys(machine.program, folded));
    this.#order = order;
    this.#effort = effort;
    const text = Array.from(this.#tree.source.replace(/\s+/g, ''), (character) => character.charCodeAt(0));
    this.#rules = Int32Array.from([VERSION, Number(folded), ...machine.program.start, ...machine.table, ...text]);
    this.#store = order.store;
  }

  load(): Table {
    this.#census = new Census(this.#tree, Infinity);
    this.#resume(false);
    if (this.#solved.length !== this.#atlas?.layers.length)
      throw new BoardwrightError({ code: 'table-unfinished', table: this.#store!.name });
    return this.#table();
  }

  run(): Table | undefined {
    const effort = this.#effort;
    this.#isScratch = !this.#store;
    this.#store ??= effort.limits.checkpoint?.(this.#rules);
    this.#census = new Census(this.#tree, effort.bytesForGrid);
    this.#resume(true);
    if (!this.#atlas) {
      if (this.#count() < this.#order.fewest) return undefined;
      this.#keep();
    }
    this.#solveLayers();
    return this.#table();
  }

  #resume(solves: boolean): void {
    let isFirst = true;
    for (const [head, ...rest] of this.#store?.read() ?? []) {
      if (isFirst && !(head!.length === this.#rules.length && head!.every((word, at) => word === this.#rules[at]))) {
        // Seats that were found to differ late leave the folded game behind them.
        if (solves && head![1] === 1 && this.#rules[1] === 0) return;
        throw new BoardwrightError({ code: 'table-foreign', table: this.#store!.name });
      }
      if (isFirst) {
        this.#census!.restore(rest);
        if (this.#census!.isComplete) this.#chart(solves);
        this.#kept = this.#atlas ? 0 : -1;
      } else {
        const [error, checksum, isFine] = asNumbers(head!);
        this.#copy(this.#atlas!.layers[this.#kept++]!, asNumbers(rest[0]!), 'in');
        this.#solved.push({ error: error!, checksum: checksum! });
        this.#isFine &&= isFine === 1;
      }
      isFirst = false;
    }
    if (solves && !isFirst) this.#effort.limits.onResume?.();
  }

  /** Gives the number of positions. */
  #count(): number {
    const [census, effort] = [this.#census!, this.#effort];
    let expected: number | undefined;
    effort.begin('positions');
    while (!census.isComplete) {
      census.advance(POSITIONS_AT_ONCE);
      if (expected === undefined && census.found > LARGE && !census.isScouting) {
        const needs = likelyNeedsOf(census, effort.maxStates);
        expected = needs.positions;
        effort.admitNeeds(needs);
      }
      try {
        effort.admitStates(census.found, expected);
      } catch (error) {
        throw withAdvice(error, census.keys.program, census.latest());
      }
      effort.spend(POSITIONS_AT_ONCE * 200, census.followed / Math.max(census.found, expected ?? 0));
      const isWorthKeeping = !this.#isScratch || expected !== undefined;
      if (isWorthKeeping && !census.isComplete && Date.now() > this.#nextCheckpoint) this.#keepCensus();
    }
    if (census.found >= this.#order.fewest) this.#chart(true);
    return census.found;
  }

  #chart(solves: boolean): void {
    const atlas = (this.#atlas = new Atlas(this.#census!));
    const { keys, size } = atlas;
    const needs = needsOf(atlas);
    this.#checksum = this.#census!.checksum;
    this.#effort.states = size;
    if (size > LARGE) this.#effort.admitNeeds(solves ? needs : { ...needs, memory: needs.disk });
    this.#isFine = this.#order.exact || size * (keys.folded ? keys.program.players : 1) <= MOST_EXACT;
    this.#values = new Float64Array(size);
  }

  #solveLayers(): void {
    const [atlas, effort] = [this.#atlas!, this.#effort];
    const { layers } = atlas;
    if (this.#solved.length === layers.length) return;
    const solveLayer = layerSolver(atlas, this.#tree, this.#values);
    const error = ERROR / new Set(layers.map(({ level }) => level)).size;
    const atRest = this.#isFine ? 4e-16 : error / 30;
    let done = layers.slice(0, this.#solved.length).reduce((sum, { size }) => sum + size, 0);
    for (const layer of layers.slice(this.#solved.length)) {
      effort.begin('choices', MOST_SWEEPS * atlas.nodes * layer.size);
      const spend = (work: number): boolean => effort.spendAndCheck(work, done / atlas.size);
      const solved = solveLayer(layer, { atRest, error, spend });
      // Best play may go on for ever here, and only the general method knows what that is worth.
      if (solved.error === Infinity) throw new Unsuited();
      this.#solved.push(solved);
      done += layer.size;
      const isLast = this.#solved.length === layers.length;
      if (isLast && this.#solved.reduce((sum, { checksum }) => checksumWith(sum, checksum), 0) !== this.#checksum)
        throw new SeatsDiffer();
      this.#keep();
    }
  }

  #table(): Table {
    // Layers of one level never lead to each other, so their errors do not add up.
    const errors = new Map<number, number>();
    this.#atlas!.layers.forEach(({ level }, index) =>
      errors.set(level, Math.max(errors.get(level) ?? 0, this.#solved[index]!.error)),
    );
    const error = [...errors.values()].reduce((sum, each) => sum + each);
    return { atlas: this.#atlas!, tree: this.#tree, values: this.#values, error, isFine: this.#isFine };
  }

  #keepCensus(): void {
    const began = Date.now();
    this.#store?.replace([this.#rules, ...this.#census!.saved()]);
    this.#nextCheckpoint = Date.now() + Math.max(PATIENCE_MS, 50 * (Date.now() - began));
  }

  /** Brings the store up to date, once the census is complete. */
  #keep(): void {
    if (this.#store && this.#kept < 0) {
      if (this.#isScratch && this.#atlas!.size <= LARGE && Date.now() < this.#nextCheckpoint) return;
      this.#keepCensus();
      this.#kept = 0;
    }
    this.#census = undefined;
    for (; this.#store && this.#kept < this.#solved.length; this.#kept++) {
      const [layer, { error, checksum }] = [this.#atlas!.layers[this.#kept]!, this.#solved[this.#kept]!];
      const values = new Float64Array(layer.size);
      this.#copy(layer, values, 'out');
      this.#store.append([asWords(Float64Array.of(error, checksum, Number(this.#isFine))), asWords(values)]);
    }
  }

  #copy(layer: Layer, record: Float64Array, way: 'in' | 'out'): void {
    let at = 0;
    this.#atlas!.eachRun(layer, (first, end) => {
      if (way === 'in') this.#values.set(record.subarray(at, at + end - first), first);
      else record.set(this.#values.subarray(first, end), at);
      at += end - first;
    });
  }
}
