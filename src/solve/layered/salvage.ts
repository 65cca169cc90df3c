// Finds out whose a stored table is, and how much of it can be used.
//
// One with the very rules that this compiler gives is this game's, and serves as far as its layers are sound. Any other
// may be another game's, or this game's from another version. So the positions are counted afresh: if they are as many
// and every stored value is right, it serves whole. If they are as many but packed otherwise, only working the layers
// out again can tell.

import type { Effort, TableState } from '../effort.js';
import { Atlas } from './atlas.js';
import { Audit, outlineOf, type LoadedLayer, type Outline } from './audit.js';
import { Census, countsIn, POSITIONS_AT_ONCE } from './census.js';
import type { Heading, StoredLayer } from './stored.js';
import { SeatsDiffer, Unsuited, type TurnTree } from './turn-tree.js';

export interface Salvage {
  readonly state: TableState;
  readonly census: Census;
  /** Given with a complete census that was stored. */
  readonly atlas?: Atlas;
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
  /** Hears of the atlas before room is taken for its values. */
  readonly admit: (atlas: Atlas) => void;
}

type Layers = Iterable<StoredLayer | undefined>;

/** Gives none for another game's table. */
export function salvage(heading: Heading, layers: Layers, job: Salvaging): Salvage | undefined {
  const { tree, rules, effort } = job;
  const isSame = heading.rules.length === rules.length && heading.rules.every((word, at) => word === rules[at]);
  if (!isSame) return fromOtherCompiler(heading, layers, job);
  const census = new Census(tree, effort.bytesForGrid);
  if (!census.restore(heading.census)) return { state: 'damaged', census, layers: [] };
  if (!census.isComplete) {
    const [hasMore] = layers;
    return { state: hasMore ? 'damaged' : 'sound', census, layers: [] };
  }
  const atlas = new Atlas(census);
  job.admit(atlas);
  const { values, loaded, isWhole } = load(atlas, layers);
  const sound = new Audit(atlas, tree, values, effort).soundLayers(loaded, census.checksum);
  const state = isWhole && sound === loaded.length ? 'sound' : 'damaged';
  return { state, census, atlas, values, layers: loaded.slice(0, sound) };
}

/** Reads the layers, up to the first that does not fit its place. */
function load(atlas: Atlas, layers: Layers): { values: Float64Array; loaded: LoadedLayer[]; isWhole: boolean } {
  const [values, loaded] = [new Float64Array(atlas.size), [] as LoadedLayer[]];
  for (const stored of layers) {
    const layer = atlas.layers[loaded.length];
    if (!stored || stored.values.length !== layer?.size) return { values, loaded, isWhole: false };
    const { values: own, ...rest } = stored;
    atlas.scatter(layer, own, values);
    loaded.push(rest);
  }
  return { values, loaded, isWhole: true };
}

function fromOtherCompiler(heading: Heading, layers: Layers, job: Salvaging): Salvage | undefined {
  const { tree, effort } = job;
  const isOwn = heading.game === job.game();
  const counts = countsIn(heading.census);
  const outlines: Outline[] = [];
  const unread = (function* () {
    for (const layer of layers) {
      if (layer) outlines.push(outlineOf(layer.values));
      yield layer;
    }
  })();
  // Only positions that these rules reach are ever played: another game's might send a turn round in circles.
  const census = new Census(tree, effort.bytesForGrid);
  try {
    census.advance(POSITIONS_AT_ONCE);
    // Left to itself, a loop that ends early would close the generator.
    const table = finishedTable(heading, { [Symbol.iterator]: () => ({ next: () => unread.next() }) }, census, job);
    if (!table && isOwn) return { state: 'outdated', census, layers: [] };
    if (!table && counts.found > effort.maxStates) return undefined;

    while (!census.isComplete && census.followed < counts.followed && census.found <= counts.found) {
      census.advance(POSITIONS_AT_ONCE);
      effort.states = census.found;
      effort.spend(POSITIONS_AT_ONCE * 200, census.followed / counts.followed);
    }
    const isAlike = (['found', 'followed', 'nodes', 'canDraw'] as const).every((key) => census[key] === counts[key]);
    if (isAlike && table?.holdsFor(census)) return { ...table, state: 'sound', census };
    if (isOwn) return { state: 'outdated', census, layers: [] };
    for (const layer of isAlike ? unread : []) void layer;
    return isAlike ? { state: 'outdated', census, layers: [], unproven: outlines } : undefined;
  } catch (error) {
    if (isOwn || !(error instanceof SeatsDiffer || error instanceof Unsuited)) throw error;
    return undefined;
  }
}

/** The stored table, if it is finished, and right for the first positions that these rules reach. */
function finishedTable(
  heading: Heading,
  layers: Layers,
  first: Census,
  { tree, effort, admit }: Salvaging,
): (Required<Pick<Salvage, 'atlas' | 'values' | 'layers'>> & { holdsFor(census: Census): boolean }) | undefined {
  const stored = new Census(tree, Infinity);
  if (!stored.restore(heading.census) || !stored.isComplete || !stored.hasRowsOf(first)) return undefined;
  const atlas = new Atlas(stored);
  admit(atlas);
  const { values, loaded } = load(atlas, layers);
  const audit = new Audit(atlas, tree, values, effort);
  const error = loaded.reduce((most, layer) => Math.max(most, layer.error), 0);
  const holdsFor = (census: Census): boolean => audit.holdsFor(census, error);
  return loaded.length === atlas.layers.length && holdsFor(first)
    ? { atlas, values, layers: loaded, holdsFor }
    : undefined;
}
