// Checks stored values against the rules themselves. A position's value is right if its turn, with the values of the
// positions that it leads to, comes to the same: whoever wrote it, and with whatever compiler.

import type { Effort } from '../effort.js';
import type { PositionIndex } from './position-index.js';
import { checksumWith, type PositionSearch } from './position-search.js';
import { MOST_ERROR } from './equations.js';
import type { StoredLayer } from './stored.js';
import { worthOf } from './tree.js';
import type { TurnTree } from './turn-tree.js';

/** So many positions of a sealed layer are checked, in case they have come to be numbered otherwise. */
const SPOT_CHECKS = 8;
/** A larger table without seals is checked in a sample of about `SAMPLE` positions, if all else about it is in order. */
const MOST_CHECKED = 5_000_000;
const SAMPLE = 1_000_000;
const WORK_A_POSITION = 200;

/** What is known of a stored layer once its values are in the table. */
export type LoadedLayer = Omit<StoredLayer, 'values'>;

export class Audit {
  readonly #key: Int32Array;

  constructor(
    readonly positionIndex: PositionIndex,
    readonly tree: TurnTree,
    readonly values: Float64Array,
    readonly effort: Effort,
  ) {
    this.#key = new Int32Array(positionIndex.keys.width);
  }

  /** How many of these layers are right, from the lowest on. `checksum` is that of the search. */
  soundLayers(loaded: readonly LoadedLayer[], checksum: number): number {
    const { positionIndex } = this;
    // Sizes that fit and checksums that add up leave only one way to be misplaced: a swap with a layer as large.
    const addsUp = loaded.reduce((sum, layer) => checksumWith(sum, layer.checksum), 0) === checksum;
    const sizes = new Map<number, number>();
    for (const { size } of positionIndex.layers) sizes.set(size, (sizes.get(size) ?? 0) + 1);
    const sampled = addsUp && positionIndex.size > MOST_CHECKED ? Math.ceil(positionIndex.size / SAMPLE) : 1;

    const unsound = loaded.findIndex(({ error, checksum: stored, isInPlace, isFine }, index) => {
      const layer = positionIndex.layers[index]!;
      const unsealed = isFine || sizes.get(layer.size)! > 1 ? 1 : sampled;
      const step = isInPlace ? Math.ceil(layer.size / SPOT_CHECKS) : unsealed;
      if (isInPlace === false) return true;
      const found = this.#checksumOf(error, (check) =>
        positionIndex.eachPosition(layer, step, (row, column) => {
          positionIndex.keyOf(row, column, this.#key);
          check();
        }),
      );
      return found === undefined || (step === 1 && found !== stored);
    });
    if (unsound >= 0) return unsound;
    // Seats are proved alike only by the sum over all layers.
    return addsUp ? loaded.length : Math.min(loaded.length, positionIndex.layers.length - 1);
  }

  /** Whether all that this search has found is in the table and right. A complete one also proves the seats alike. */
  holdsFor(search: PositionSearch, error: number): boolean {
    const found = this.#checksumOf(error, (check) =>
      search.grid.eachFound(1, (row, column) => {
        search.grid.keyOf(row, column, this.#key);
        check();
      }),
    );
    return found !== undefined && (!search.isComplete || found === search.checksum);
  }

  /** Of the turns of the positions that `each` puts in the key; undefined if a value is out by more than the error. */
  #checksumOf(error: number, each: (check: () => void) => void): number | undefined {
    const { positionIndex, tree, values, effort } = this;
    const key = this.#key;
    // Questions that follow a choice each add their own rounding.
    const tolerance = 8 * error + 1e-14;
    let [checksum, isRight] = [0, error >= 0 && error < MOST_ERROR];
    each(() => {
      if (!isRight) return;
      const number = positionIndex.find(key, 0);
      tree.grow(positionIndex.keys.layerSeatIn(key), key);
      isRight = Math.abs(worthOf(tree, 0, positionIndex, values) - values[number]!) <= tolerance;
      checksum = checksumWith(checksum, tree.checksum);
      effort.spend(WORK_A_POSITION, number / positionIndex.size);
    });
    return isRight ? checksum : undefined;
  }
}

/** All that is compared of a layer whose positions cannot be told. */
export interface Outline {
  readonly size: number;
  readonly mean: number;
}

export function outlineOf(values: Float64Array): Outline {
  return { size: values.length, mean: values.reduce((sum, value) => sum + value, 0) / values.length };
}

/** Stored layers, each of which must turn up among those that are being worked out, if the table is this game's. */
export class ExpectedLayers {
  /** By size: the means that have yet to turn up, and how many layers are still to come. */
  readonly #means = new Map<number, number[]>();
  readonly #toCome = new Map<number, number>();

  constructor(stored: readonly Outline[], positionIndex: PositionIndex) {
    for (const { size } of positionIndex.layers) this.#toCome.set(size, (this.#toCome.get(size) ?? 0) + 1);
    for (const { size } of stored) this.#means.set(size, []);
    for (const { size, mean } of stored) this.#means.get(size)!.push(mean);
  }

  get areMet(): boolean {
    return this.#means.size === 0;
  }

  get arePossible(): boolean {
    return [...this.#means.keys()].every((size) => this.#toCome.get(size));
  }

  meet({ size, mean }: Outline): void {
    const left = this.#means.get(size)?.filter((each) => !(Math.abs(each - mean) < MOST_ERROR)) ?? [];
    if (left.length > 0) this.#means.set(size, left);
    else this.#means.delete(size);
    this.#toCome.set(size, this.#toCome.get(size)! - 1);
  }
}
