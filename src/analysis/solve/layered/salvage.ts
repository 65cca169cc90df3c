// Finds out whose a stored table is, and how much of it can be used.
//
// One with the very rules that this compiler gives is this game's, and serves as far as its layers are sound. Any other
// may be another game's, or this game's from another version. So the positions are counted afresh: if they are as many
// and every stored value is right, it serves whole. If they are as many but packed otherwise, only working the layers
// out again can tell.

import type { Effort, TableState } from '../effort.js';
import { PositionIndex } from './position-index.js';
import { Audit, outlineOf, type LoadedLayer, type Outline } from './audit.js';
import { PositionSearch, POSITIONS_AT_ONCE } from './position-search.js';
import { countsIn, restoreSearch, type Heading, type StoredLayer } from './stored.js';
import { SeatsDiffer, Unsuited, type TurnTree } from './turn-tree.js';

export interface Salvage {
  readonly state: TableState;
  readonly search: PositionSearch;
  /** Given with a complete search that was stored. */
  readonly positionIndex?: PositionIndex;
  readonly values?: Float64Array;
  readonly layers: readonly LoadedLayer[];
  /** The layers of an outdated table that is not yet known to be this game's. */
  readonly unproven?: readonly Outline[];
}

export interface Salvaging {
  readonly tree: TurnTree;
  readonly rules: Int32Array;
  readonly game: () => number;
  readonly effort: Effort;
  /** Hears of the index before room is taken for its values. */
  readonly admit: (positionIndex: PositionIndex) => void;
}

type Layers = Iterable<StoredLayer | undefined>;

/** Gives none for another game's table. */
export function salvage(heading: Heading, layers: Layers, job: Salvaging): Salvage | undefined {
  const { tree, rules, effort } = job;
  const isSame = heading.rules.length === rules.length && heading.rules.every((word, at) => word === rules[at]);
  if (!isSame) return fromOtherCompiler(heading, layers, job);
  const search = new PositionSearch(tree, effort.bytesForGrid);
  if (!restoreSearch(search, heading.search)) return { state: 'damaged', search, layers: [] };
  if (!search.isComplete) {
    const [hasMore] = layers;
    return { state: hasMore ? 'damaged' : 'sound', search, layers: [] };
  }
  const positionIndex = new PositionIndex(search);
  job.admit(positionIndex);
  const { values, loaded, isWhole } = load(positionIndex, layers);
  const sound = new Audit(positionIndex, tree, values, effort).soundLayers(loaded, search.checksum);
  const state = isWhole && sound === loaded.length ? 'sound' : 'damaged';
  return { state, search, positionIndex, values, layers: loaded.slice(0, sound) };
}

/** Reads the layers, up to the first that does not fit its place. */
function load(
  positionIndex: PositionIndex,
  layers: Layers,
): { values: Float64Array; loaded: LoadedLayer[]; isWhole: boolean } {
  const [values, loaded] = [new Float64Array(positionIndex.size), [] as LoadedLayer[]];
  for (const stored of layers) {
    const layer = positionIndex.layers[loaded.length];
    if (!stored || stored.values.length !== layer?.size) return { values, loaded, isWhole: false };
    const { values: own, ...rest } = stored;
    positionIndex.scatter(layer, own, values);
    loaded.push(rest);
  }
  return { values, loaded, isWhole: true };
}

function fromOtherCompiler(heading: Heading, layers: Layers, job: Salvaging): Salvage | undefined {
  const { tree, effort } = job;
  const isOwn = heading.game === job.game();
  const counts = countsIn(heading.search);
  const outlines: Outline[] = [];
  const unread = (function* () {
    for (const layer of layers) {
      if (layer) outlines.push(outlineOf(layer.values));
      yield layer;
    }
  })();
  // Only positions that these rules reach are ever played: another game's might send a turn round in circles.
  const search = new PositionSearch(tree, effort.bytesForGrid);
  try {
    search.advance(POSITIONS_AT_ONCE);
    // Left to itself, a loop that ends early would close the generator.
    const table = finishedTable(heading, { [Symbol.iterator]: () => ({ next: () => unread.next() }) }, search, job);
    if (!table && isOwn) return { state: 'outdated', search, layers: [] };
    if (!table && counts.found > effort.maxStates) return undefined;

    while (!search.isComplete && search.followed < counts.followed && search.found <= counts.found) {
      search.advance(POSITIONS_AT_ONCE);
      effort.states = search.found;
      effort.spend(POSITIONS_AT_ONCE * 200, search.followed / counts.followed);
    }
    const isAlike = (['found', 'followed', 'nodes', 'canDraw'] as const).every((key) => search[key] === counts[key]);
    if (isAlike && table?.holdsFor(search)) return { ...table, state: 'sound', search };
    if (isOwn) return { state: 'outdated', search, layers: [] };
    for (const layer of isAlike ? unread : []) void layer;
    return isAlike ? { state: 'outdated', search, layers: [], unproven: outlines } : undefined;
  } catch (error) {
    if (isOwn || !(error instanceof SeatsDiffer || error instanceof Unsuited)) throw error;
    return undefined;
  }
}

/** The stored table, if it is finished, and right for the first positions that these rules reach. */
function finishedTable(
  heading: Heading,
  layers: Layers,
  first: PositionSearch,
  { tree, effort, admit }: Salvaging,
):
  | (Required<Pick<Salvage, 'positionIndex' | 'values' | 'layers'>> & { holdsFor(search: PositionSearch): boolean })
  | undefined {
  const stored = new PositionSearch(tree, Infinity);
  if (!restoreSearch(stored, heading.search) || !stored.isComplete || !stored.grid.hasRowsOf(first.grid))
    return undefined;
  const positionIndex = new PositionIndex(stored);
  admit(positionIndex);
  const { values, loaded } = load(positionIndex, layers);
  const audit = new Audit(positionIndex, tree, values, effort);
  const error = loaded.reduce((most, layer) => Math.max(most, layer.error), 0);
  const holdsFor = (search: PositionSearch): boolean => audit.holdsFor(search, error);
  return loaded.length === positionIndex.layers.length && holdsFor(first)
    ? { positionIndex, values, layers: loaded, holdsFor }
    : undefined;
}
