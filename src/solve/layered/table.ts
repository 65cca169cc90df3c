// Works out the value of every position, layer by layer, and keeps what is done so far in a store.

import { BoardwrightError } from '../../base/errors.js';
import type { Machine } from '../../vm/machine.js';
import type { Effort, TableState, TableStore } from '../effort.js';
import { withAdvice } from '../graph/explore.js';
import { Atlas } from './atlas.js';
import { ExpectedLayers, outlineOf } from './audit.js';
import { Census, checksumWith, POSITIONS_AT_ONCE } from './census.js';
import { Keys } from './keys.js';
import { layerSolver } from './layer.js';
import { likelyNeedsOf, needsOf } from './needs.js';
import { salvage } from './salvage.js';
import { gameOf, rulesOf, StoredTable, type SolvedLayer } from './stored.js';
import { SeatsDiffer, TurnTree, Unsuited } from './turn-tree.js';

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
  const { store } = order;
  try {
    // A store that holds the unfolded game spares the attempt to fold it.
    if (store && !isFolded(store)) return new Tabulator(machine, false, order, effort).run(true);
    try {
      return new Tabulator(machine, true, order, effort).run(true);
    } catch (error) {
      if (!(error instanceof SeatsDiffer)) throw error;
    }
    // The folded game that the store may hold by now is of no use.
    return new Tabulator(machine, false, order, effort).run(!store);
  } finally {
    store?.unlock?.();
  }
}

/** The finished table in a store, to which nothing is written. */
export function storedTable(machine: Machine, store: TableStore, effort: Effort): Table {
  return new Tabulator(machine, isFolded(store), { fewest: 0, exact: false, store }, effort).load();
}

function isFolded(store: TableStore): boolean {
  return new StoredTable(store).read(({ folded }) => folded) ?? true;
}

class Tabulator {
  readonly #machine: Machine;
  readonly #tree: TurnTree;
  readonly #order: Order;
  readonly #effort: Effort;
  readonly #rules: Int32Array;
  #stored: StoredTable | undefined;
  #census: Census | undefined;
  #atlas: Atlas | undefined;
  #values: Float64Array = new Float64Array(0);
  #solved: SolvedLayer[] = [];
  /** How many layers the store holds; -1 while it needs a new heading. */
  #kept = -1;
  /** Nothing is written over a table until it has proved to be this game's. */
  #expected: ExpectedLayers | undefined;
  #writes = true;
  #nextCheckpoint = Date.now() + PATIENCE_MS;

  constructor(machine: Machine, folded: boolean, order: Order, effort: Effort) {
    this.#machine = machine;
    this.#tree = new TurnTree(machine, new Keys(machine.program, folded));
    this.#order = order;
    this.#effort = effort;
    this.#rules = rulesOf(machine, this.#tree);
    const store = order.store ?? effort.limits.checkpoint?.(this.#rules);
    this.#stored = store && new StoredTable(store);
  }

  load(): Table {
    this.#writes = false;
    try {
      const state = this.#salvage()?.state;
      if (this.#isFinished) return this.#table();
      // A bot can spare its players the refusal where it could have done without a table.
      if (state === 'outdated' && this.#census!.found <= this.#effort.maxStates) return this.#finish()!;
      throw this.#refusal(state === 'damaged' ? 'table-damaged' : 'table-unfinished');
    } catch (error) {
      throw error instanceof SeatsDiffer ? this.#refusal('table-unfinished') : error;
    }
  }

  run(resumes: boolean): Table | undefined {
    const { onResume } = this.#effort.limits;
    const found = resumes ? this.#salvage() : undefined;
    if (found?.state === 'sound' && this.#isFinished) {
      onResume?.('sound');
      return this.#table();
    }
    this.#stored?.store.lock?.();
    if (found && !this.#expected) onResume?.(found.state);
    return this.#finish();
  }

  get #isFinished(): boolean {
    return this.#solved.length === this.#atlas?.layers.length;
  }

  /** Whether the values are to be fine. */
  get #isFine(): boolean {
    const { size, keys } = this.#atlas!;
    return this.#order.exact || size * (keys.folded ? keys.program.players : 1) <= MOST_EXACT;
  }

  #refusal(code: 'table-damaged' | 'table-foreign' | 'table-unfinished'): BoardwrightError {
    return new BoardwrightError({ code, table: this.#stored!.store.name });
  }

  /** Takes over all that the store has of use. */
  #salvage(): { state: TableState } | undefined {
    const [tree, rules, effort] = [this.#tree, this.#rules, this.#effort];
    return this.#stored?.read((heading, layers) => {
      const game = (): number => gameOf(this.#machine);
      const found = salvage(heading, layers, { tree, rules, game, effort, admit: (atlas) => this.#admit(atlas) });
      if (!found) throw this.#refusal('table-foreign');
      const { census, atlas, values = this.#values, unproven = [] } = found;
      [this.#census, this.#atlas, this.#values] = [census, atlas, values];
      // Coarse values would break ties otherwise than the same command does without them.
      const isCoarse = this.#order.exact && found.layers.some(({ isFine }) => !isFine);
      const state = isCoarse ? 'coarse' : found.state;
      this.#solved = isCoarse ? [] : [...found.layers];
      this.#kept = atlas && state === 'sound' ? this.#solved.length : -1;
      if (unproven.length > 0 && !census.isComplete) throw this.#refusal('table-foreign');
      if (unproven.length > 0) this.#expected = new ExpectedLayers(unproven, this.#chart());
      return { state };
    });
  }

  #finish(): Table | undefined {
    this.#census ??= new Census(this.#tree, this.#effort.bytesForGrid);
    const { checksum } = this.#atlas ? this.#census : this.#count();
    if (!this.#atlas && this.#census.found < this.#order.fewest) return undefined;
    if (!this.#atlas) this.#chart();
    this.#keep();
    this.#solveLayers(checksum);
    return this.#table();
  }

  #count(): Census {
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
      const isWorthKeeping = this.#order.store !== undefined || expected !== undefined;
      if (isWorthKeeping && !census.isComplete && Date.now() > this.#nextCheckpoint) this.#keepCensus();
    }
    return census;
  }

  #chart(): Atlas {
    const atlas = (this.#atlas = new Atlas(this.#census!));
    this.#admit(atlas);
    this.#values = new Float64Array(atlas.size);
    return atlas;
  }

  #admit(atlas: Atlas): void {
    const needs = needsOf(atlas);
    this.#effort.states = atlas.size;
    if (atlas.size > LARGE) this.#effort.admitNeeds(this.#writes ? needs : { ...needs, memory: needs.disk });
  }

  /** `checksum` is that of the census. */
  #solveLayers(checksum: number): void {
    const [atlas, effort, isFine] = [this.#atlas!, this.#effort, this.#isFine];
    const { layers } = atlas;
    if (this.#isFinished) return;
    const solveLayer = layerSolver(atlas, this.#tree, this.#values);
    const error = ERROR / new Set(layers.map(({ level }) => level)).size;
    const atRest = isFine ? 4e-16 : error / 30;
    let done = layers.slice(0, this.#solved.length).reduce((sum, { size }) => sum + size, 0);
    for (const layer of layers.slice(this.#solved.length)) {
      effort.begin('choices', MOST_SWEEPS * atlas.nodes * layer.size);
      const spend = (work: number): boolean => effort.spendAndCheck(work, done / atlas.size);
      const solved = solveLayer(layer, { atRest, error, spend });
      // Best play may go on for ever here, and only the general method knows what that is worth.
      if (solved.error === Infinity) throw new Unsuited();
      this.#solved.push({ ...solved, isFine });
      done += layer.size;
      if (this.#isFinished && this.#solved.reduce((sum, each) => checksumWith(sum, each.checksum), 0) !== checksum)
        throw this.#expected ? this.#refusal('table-foreign') : new SeatsDiffer();
      this.#expected?.meet(outlineOf(atlas.gather(layer, this.#values)));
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
    const isFine = this.#isFine && this.#solved.every((layer) => layer.isFine);
    return { atlas: this.#atlas!, tree: this.#tree, values: this.#values, error, isFine };
  }

  #keepCensus(): void {
    const began = Date.now();
    if (this.#writes) this.#stored?.writeHeading(this.#rules, gameOf(this.#machine), this.#census!);
    this.#nextCheckpoint = Date.now() + Math.max(PATIENCE_MS, 50 * (Date.now() - began));
  }

  /** Brings the store up to date, once the census is complete. */
  #keep(): void {
    const [atlas, stored] = [this.#atlas!, this.#writes ? this.#stored : undefined];
    if (this.#expected) {
      if (!this.#expected.arePossible) throw this.#refusal('table-foreign');
      if (!this.#expected.areMet) return;
      this.#expected = undefined;
      this.#effort.limits.onResume?.('outdated');
    }
    if (stored && this.#kept < 0) {
      if (!this.#order.store && atlas.size <= LARGE && Date.now() < this.#nextCheckpoint) return;
      this.#keepCensus();
      this.#kept = 0;
    }
    this.#census = undefined;
    for (; stored && this.#kept < this.#solved.length; this.#kept++)
      stored.writeLayer(this.#kept, this.#solved[this.#kept]!, atlas.gather(atlas.layers[this.#kept]!, this.#values));
  }
}
