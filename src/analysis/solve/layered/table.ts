// The layered method: perfect play for games too large to keep as a graph.
//
// It finds all positions (`position-search.ts`), sorts them into layers that play only ever leaves one way
// (`position-index.ts`), and solves the layers from the end of the game backwards (`layer.ts`). Moves are listed afresh
// from the rules when they are needed, so only one layer's are ever in memory. What is done so far is kept in a store,
// so that a long run can be stopped and taken up again.

import { BoardwrightError } from '../../../base/errors.js';
import type { Machine } from '../../../engine/vm/machine.js';
import type { Effort, TableState, TableStore } from '../effort.js';
import { withAdvice } from '../graph/explore.js';
import { PositionIndex } from './position-index.js';
import { ExpectedLayers, outlineOf } from './audit.js';
import { PositionSearch, checksumWith, POSITIONS_AT_ONCE } from './position-search.js';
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
export interface ValueTable {
  readonly positionIndex: PositionIndex;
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

export function tableFor(machine: Machine, order: Order, effort: Effort): ValueTable | undefined {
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
export function storedTable(machine: Machine, store: TableStore, effort: Effort): ValueTable {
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
  #search: PositionSearch | undefined;
  #positionIndex: PositionIndex | undefined;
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
    this.#tree = new TurnTree(machine, new Keys(machine.program, folded), { checks: true });
    this.#order = order;
    this.#effort = effort;
    this.#rules = rulesOf(machine, this.#tree);
    const store = order.store ?? effort.limits.checkpoint?.(this.#rules);
    this.#stored = store && new StoredTable(store);
  }

  load(): ValueTable {
    this.#writes = false;
    try {
      const state = this.#salvage()?.state;
      if (this.#isFinished) return this.#table();
      // A bot can spare its players the refusal where it could have done without a table.
      if (state === 'outdated' && this.#search!.found <= this.#effort.maxStates) return this.#finish()!;
      throw this.#refusal(state === 'damaged' ? 'table-damaged' : 'table-unfinished');
    } catch (error) {
      throw error instanceof SeatsDiffer ? this.#refusal('table-unfinished') : error;
    }
  }

  run(resumes: boolean): ValueTable | undefined {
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
    return this.#solved.length === this.#positionIndex?.layers.length;
  }

  /** Whether the values are to be fine. */
  get #isFine(): boolean {
    const { size, keys } = this.#positionIndex!;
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
      const found = salvage(heading, layers, {
        tree,
        rules,
        game,
        effort,
        admit: (positionIndex) => this.#admit(positionIndex),
      });
      if (!found) throw this.#refusal('table-foreign');
      const { search, positionIndex, values = this.#values, unproven = [] } = found;
      [this.#search, this.#positionIndex, this.#values] = [search, positionIndex, values];
      // Coarse values would break ties otherwise than the same command does without them.
      const isCoarse = this.#order.exact && found.layers.some(({ isFine }) => !isFine);
      const state = isCoarse ? 'coarse' : found.state;
      this.#solved = isCoarse ? [] : [...found.layers];
      this.#kept = positionIndex && state === 'sound' ? this.#solved.length : -1;
      if (unproven.length > 0 && !search.isComplete) throw this.#refusal('table-foreign');
      if (unproven.length > 0) this.#expected = new ExpectedLayers(unproven, this.#indexPositions());
      return { state };
    });
  }

  #finish(): ValueTable | undefined {
    this.#search ??= new PositionSearch(this.#tree, this.#effort.bytesForGrid);
    const { checksum } = this.#positionIndex ? this.#search : this.#count();
    if (!this.#positionIndex && this.#search.found < this.#order.fewest) return undefined;
    if (!this.#positionIndex) this.#indexPositions();
    this.#keep();
    this.#solveLayers(checksum);
    return this.#table();
  }

  #count(): PositionSearch {
    const [search, effort] = [this.#search!, this.#effort];
    let expected: number | undefined;
    effort.begin('positions');
    while (!search.isComplete) {
      search.advance(POSITIONS_AT_ONCE);
      if (expected === undefined && search.found > LARGE && !search.scout) {
        const needs = likelyNeedsOf(search, effort.maxStates);
        expected = needs.positions;
        effort.admitNeeds(needs);
      }
      try {
        effort.admitStates(search.found, expected);
      } catch (error) {
        throw withAdvice(error, this.#machine.program, search.grid.latest());
      }
      effort.spend(POSITIONS_AT_ONCE * 200, search.followed / Math.max(search.found, expected ?? 0));
      const isWorthKeeping = this.#order.store !== undefined || expected !== undefined;
      if (isWorthKeeping && !search.isComplete && Date.now() > this.#nextCheckpoint) this.#keepSearch();
    }
    return search;
  }

  #indexPositions(): PositionIndex {
    const positionIndex = (this.#positionIndex = new PositionIndex(this.#search!));
    this.#admit(positionIndex);
    this.#values = new Float64Array(positionIndex.size);
    return positionIndex;
  }

  #admit(positionIndex: PositionIndex): void {
    const needs = needsOf(positionIndex);
    this.#effort.states = positionIndex.size;
    if (positionIndex.size > LARGE) this.#effort.admitNeeds(this.#writes ? needs : { ...needs, memory: needs.disk });
  }

  /** `checksum` is that of the search. */
  #solveLayers(checksum: number): void {
    const [positionIndex, effort, isFine] = [this.#positionIndex!, this.#effort, this.#isFine];
    const { layers } = positionIndex;
    if (this.#isFinished) return;
    const solveLayer = layerSolver(positionIndex, this.#tree, this.#values);
    const error = ERROR / new Set(layers.map(({ level }) => level)).size;
    const atRest = isFine ? 4e-16 : error / 30;
    let done = layers.slice(0, this.#solved.length).reduce((sum, { size }) => sum + size, 0);
    for (const layer of layers.slice(this.#solved.length)) {
      effort.begin('choices', MOST_SWEEPS * positionIndex.nodes * layer.size);
      const spend = (work: number): boolean => effort.spendAndCheck(work, done / positionIndex.size);
      const solved = solveLayer(layer, { atRest, error, spend });
      // Best play may go on for ever here, and only the general method knows what that is worth.
      if (solved.error === Infinity) throw new Unsuited();
      this.#solved.push({ ...solved, isFine });
      done += layer.size;
      if (this.#isFinished && this.#solved.reduce((sum, each) => checksumWith(sum, each.checksum), 0) !== checksum)
        throw this.#expected ? this.#refusal('table-foreign') : new SeatsDiffer();
      this.#expected?.meet(outlineOf(positionIndex.gather(layer, this.#values)));
      this.#keep();
    }
  }

  #table(): ValueTable {
    // Layers of one level never lead to each other, so their errors do not add up.
    const errors = new Map<number, number>();
    this.#positionIndex!.layers.forEach(({ level }, index) =>
      errors.set(level, Math.max(errors.get(level) ?? 0, this.#solved[index]!.error)),
    );
    const error = [...errors.values()].reduce((sum, each) => sum + each);
    const isFine = this.#isFine && this.#solved.every((layer) => layer.isFine);
    return { positionIndex: this.#positionIndex!, tree: this.#tree, values: this.#values, error, isFine };
  }

  #keepSearch(): void {
    const began = Date.now();
    if (this.#writes) this.#stored?.writeHeading(this.#rules, gameOf(this.#machine), this.#search!);
    this.#nextCheckpoint = Date.now() + Math.max(PATIENCE_MS, 50 * (Date.now() - began));
  }

  /** Brings the store up to date, once the search is complete. */
  #keep(): void {
    const [positionIndex, stored] = [this.#positionIndex!, this.#writes ? this.#stored : undefined];
    if (this.#expected) {
      if (!this.#expected.arePossible) throw this.#refusal('table-foreign');
      if (!this.#expected.areMet) return;
      this.#expected = undefined;
      this.#effort.limits.onResume?.('outdated');
    }
    if (stored && this.#kept < 0) {
      if (!this.#order.store && positionIndex.size <= LARGE && Date.now() < this.#nextCheckpoint) return;
      this.#keepSearch();
      this.#kept = 0;
    }
    this.#search = undefined;
    for (; stored && this.#kept < this.#solved.length; this.#kept++)
      stored.writeLayer(
        this.#kept,
        this.#solved[this.#kept]!,
        positionIndex.gather(positionIndex.layers[this.#kept]!, this.#values),
      );
  }
}
