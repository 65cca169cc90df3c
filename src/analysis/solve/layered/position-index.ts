// Gives each position that was found a number, which is its place in a table of values, and sorts them into layers.
//
// A position's number is the count of set bits before it in the grid, so no key is stored for it. Blocks (see
// `position-grid.ts`) that can turn into each other form a band, and no turn takes a block back to a band that it has
// left. A layer is the positions whose blocks lie in the same bands. So play never returns to a layer, and each can be
// solved by itself once those after it are.

import { componentsOf } from '../graph/components.js';
import { Change } from './block-changes.js';
import { Dictionary, entryIn } from './dictionary.js';
import type { Keys } from './keys.js';
import { lowestBit, type PositionGrid } from './position-grid.js';
import type { PositionSearch } from './position-search.js';

/** Bands are merged so that they cannot combine in many more ways than this. */
const MOST_LAYERS = 1 << 21;

/** Some rows, in the columns of one band. */
interface Patch {
  readonly rows: readonly number[];
  readonly band: number;
}

export interface Layer {
  /** A turn leads to the same layer, or to one of a lower level. */
  readonly level: number;
  readonly patches: Patch[];
  size: number;
}

/** The positions of a layer: the number, row and column of each. */
export interface Members {
  readonly numbers: Int32Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
}

/** Blocks in order, those nearest the end first. No turn takes a block to a later band. */
interface Ranking {
  readonly rankOf: Int32Array;
  readonly bandOf: Int32Array;
  /** The rank at which each band begins, and the last ends. */
  readonly bounds: readonly number[];
}

export class PositionIndex {
  readonly keys: Keys;
  readonly size: number;
  readonly canDraw: boolean;
  /** The mean number of nodes in a turn. */
  readonly nodes: number;
  /** Lowest level first. */
  readonly layers: readonly Layer[];
  /** The number of the position whose key lies here; -1 if there is none. */
  readonly find: (from: Int32Array, at: number) => number;
  readonly #columns: Dictionary;
  readonly #rows: Dictionary;
  /** For each row, the ranks of its blocks. */
  readonly #ranks: Int32Array;
  readonly #commons: number;
  readonly #bounds: readonly number[];
  /** Two words for each 32 columns of a row: which are positions, and how many positions come before them. */
  readonly #grid: Int32Array;
  readonly #stride: number;

  constructor(search: PositionSearch) {
    const { keys, blocks, commons, rows, blocksOfRows } = search.grid;
    const { players } = keys.program;
    const { seats, common } = rankingsOf(search);
    this.keys = keys;
    this.size = search.found;
    this.canDraw = search.canDraw;
    this.nodes = search.nodes / search.found;
    this.#rows = rows;
    this.#commons = commons.count;
    this.#bounds = seats.bounds;
    this.#columns = new Dictionary(blocks.width);
    for (const block of inverse(seats.rankOf)) this.#columns.add(blocks.keys, block * blocks.width);
    const ofRows = (part: 'rankOf' | 'bandOf'): Int32Array =>
      blocksOfRows.subarray(0, rows.count * players).map((block, at) => (at % players ? seats : common)[part][block]!);
    this.#ranks = ofRows('rankOf');
    this.#stride = 2 * ((blocks.count >> 5) + 1);
    this.#grid = rankedGrid(search.grid, seats.rankOf, this.#stride);
    this.find = finder(this.#columns, rows, this.#grid, this.#stride);
    this.layers = this.#layersOf(ofRows('bandOf'));
  }

  get bytes(): number {
    return this.#grid.byteLength + this.#rows.bytes + this.#columns.bytes + this.#ranks.byteLength;
  }

  keyOf(row: number, column: number, key: Int32Array): void {
    this.#columns.read(column, key, 0);
    this.#rows.read(row, key, this.keys.ofSeat);
  }

  /** A layer's values, out of those of all positions. */
  gather(layer: Layer, all: Float64Array): Float64Array {
    const own = new Float64Array(layer.size);
    let at = 0;
    this.#eachRun(layer, (first, end) => {
      own.set(all.subarray(first, end), at);
      at += end - first;
    });
    return own;
  }

  scatter(layer: Layer, own: Float64Array, all: Float64Array): void {
    let at = 0;
    this.#eachRun(layer, (first, end) => all.set(own.subarray(at, (at += end - first)), first));
  }

  /** Hears of one in so many of a layer's positions. */
  eachPosition(layer: Layer, step: number, hear: (row: number, column: number, number: number) => void): void {
    let skipped = 0;
    this.#eachRun(layer, (first, end, row, from) => {
      let wanted = first + skipped;
      for (let number = first, column = from; wanted < end; column++) {
        if (((this.#grid[row * this.#stride + 2 * (column >> 5)]! >> column) & 1) === 0 || number++ < wanted) continue;
        hear(row, column, wanted);
        wanted += step;
      }
      skipped = wanted - end;
    });
  }

  /** Hears of each run of numbers that a layer's positions have. */
  #eachRun({ patches }: Layer, hear: (first: number, end: number, row: number, column: number) => void): void {
    for (const { rows, band } of patches) {
      const [from, to] = [this.#bounds[band]!, this.#bounds[band + 1]!];
      for (const row of rows) hear(this.#before(row, from), this.#before(row, to), row, from);
    }
  }

  /** In an order in which a seat's own moves mostly lead to earlier ones, and a turn that passes to a neighbour. */
  membersOf(layer: Layer): Members {
    const [numbers, rows, columns] = [0, 0, 0].map(() => new Int32Array(layer.size)) as [
      Int32Array,
      Int32Array,
      Int32Array,
    ];
    let size = 0;
    this.eachPosition(layer, 1, (row, column, number) => {
      numbers[size] = number;
      rows[size] = row;
      columns[size++] = column;
    });
    const order = this.#sweepOrder(rows, columns);
    return { numbers: picked(numbers, order), rows: picked(rows, order), columns: picked(columns, order) };
  }

  /** By the ranks of the seats' blocks, whichever seat has which, and then by the common block. */
  #sweepOrder(rows: Int32Array, columns: Int32Array): Int32Array {
    const { players } = this.keys.program;
    const digits = new Int32Array(rows.length * (players + 1));
    for (let index = 0, at = 0; index < rows.length; index++, at += players + 1) {
      digits[at + players] = this.#ranks[rows[index]! * players]!;
      for (let seat = 0; seat < players; seat++) {
        const rank = seat === 0 ? columns[index]! : this.#ranks[rows[index]! * players + seat]!;
        let place = at + seat;
        for (; place > at && digits[place - 1]! > rank; place--) digits[place] = digits[place - 1]!;
        digits[place] = rank;
      }
    }
    let order: Int32Array = new Int32Array(rows.length);
    for (let index = 0; index < order.length; index++) order[index] = index;
    for (let digit = this.#commons > 1 ? players : players - 1; digit >= 0; digit--)
      order = sortedBy(order, digits.subarray(digit), players + 1);
    return order;
  }

  #before(row: number, column: number): number {
    return numberAt(this.#grid, row * this.#stride + 2 * (column >> 5), column);
  }

  /** A layer is the positions whose blocks lie in the same bands, whichever seat has which. */
  #layersOf(bands: Int32Array): Layer[] {
    const { players } = this.keys.program;
    const groups = new Dictionary(players);
    const rowsOfGroups: number[][] = [];
    for (let row = 0; row < this.#rows.count; row++) (rowsOfGroups[groups.add(bands, row * players)] ??= []).push(row);

    const names = new Dictionary(players + 1);
    const name = new Int32Array(players + 1);
    const layers: Layer[] = [];
    rowsOfGroups.forEach((rows, group) => {
      for (let band = 0; band + 1 < this.#bounds.length; band++) {
        let size = 0;
        for (const row of rows)
          size += this.#before(row, this.#bounds[band + 1]!) - this.#before(row, this.#bounds[band]!);
        if (size === 0) continue;
        groups.read(group, name, 0);
        name[players] = band;
        name.subarray(1).sort();
        const layer = (layers[names.add(name, 0)] ??= { level: name.reduce((a, b) => a + b), patches: [], size: 0 });
        layer.patches.push({ rows, band });
        layer.size += size;
      }
    });
    return layers.sort((a, b) => a.level - b.level);
  }
}

/** A closure, as for `sweeperOf`. */
function finder(columns: Dictionary, rows: Dictionary, grid: Int32Array, stride: number): PositionIndex['find'] {
  const { table: columnTable, keys: columnKeys, width: columnWidth } = columns;
  const { table: rowTable, keys: rowKeys, width: rowWidth } = rows;
  return (from, at) => {
    const column = entryIn(columnTable, columnKeys, columnWidth, from, at);
    const row = entryIn(rowTable, rowKeys, rowWidth, from, at + columnWidth);
    const word = row * stride + 2 * (column >> 5);
    return (column | row) < 0 || ((grid[word]! >> column) & 1) === 0 ? -1 : numberAt(grid, word, column);
  };
}

function numberAt(grid: Int32Array, word: number, column: number): number {
  return (grid[word + 1]! + bitsIn(grid[word]! & ~(-1 << column))) | 0;
}

export function largestOf({ layers }: PositionIndex): number {
  return layers.reduce((most, { size }) => Math.max(most, size), 0);
}

export function rankingsOf(search: PositionSearch): Record<'seats' | 'common', Ranking> {
  const mostBands = Math.floor(MOST_LAYERS ** (1 / (search.grid.keys.program.players + 1)));
  return {
    seats: ranked(search, search.grid.blocks.count, [Change.own, Change.other], mostBands),
    common: ranked(search, search.grid.commons.count, [Change.common], mostBands),
  };
}

/** Bands are the strongly connected parts of the blocks. Within one, changes of the first kind give the order. */
function ranked(
  { changes: { list: changes } }: PositionSearch,
  size: number,
  kinds: readonly number[],
  mostBands: number,
): Ranking {
  const componentsBy = (wanted: readonly number[]): ReturnType<typeof componentsOf> => {
    const all = new Int32Array(changes.count).map((_, change) => change);
    const used = all.filter((change) => wanted.includes(changes.keys[2 * change + 1]! & 3));
    const targets = sortedBy(used, changes.keys, 2).map((change) => changes.keys[2 * change + 1]! >> 2);
    const firstMove = new Int32Array(size + 1);
    for (const change of used) firstMove[changes.keys[2 * change]! + 1]!++;
    for (let block = 0; block < size; block++) firstMove[block + 1]! += firstMove[block]!;
    return componentsOf({ size, firstMove, targets }, new Uint8Array(size).fill(1));
  };
  const components = componentsBy(kinds);
  const rankOf = inverse(sortedBy(componentsBy(kinds.slice(0, 1)).order, components.of, 1));
  const fewest = components.count > mostBands ? size / mostBands : 1;
  const bounds = [0];
  const bandOfComponent = components.bounds.subarray(1).map((end) => {
    const band = bounds.length - 1;
    if (end - bounds[band]! >= fewest || end === size) bounds.push(end);
    return band;
  });
  return { rankOf, bandOf: components.of.map((component) => bandOfComponent[component]!), bounds };
}

function rankedGrid(
  { bits: grid, stride: oldStride, rows }: PositionGrid,
  rankOf: Int32Array,
  stride: number,
): Int32Array {
  const ranked = new Int32Array(rows.count * stride);
  for (let row = 0; row < rows.count; row++) {
    for (let word = 0; word < oldStride; word += 2) {
      for (let bits = grid[row * oldStride + word]!; bits !== 0; bits &= bits - 1) {
        const column = rankOf[16 * word + lowestBit(bits)]!;
        ranked[row * stride + 2 * (column >> 5)]! |= 1 << column;
      }
    }
  }
  for (let at = 0, before = 0; at < ranked.length; at += 2) {
    ranked[at + 1] = before;
    before += bitsIn(ranked[at]!);
  }
  return ranked;
}

function bitsIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function inverse(order: Int32Array): Int32Array {
  const places = new Int32Array(order.length);
  order.forEach((item, place) => (places[item] = place));
  return places;
}

function picked(from: Int32Array, order: Int32Array): Int32Array {
  const items = new Int32Array(order.length);
  for (let index = 0; index < order.length; index++) items[index] = from[order[index]!]!;
  return items;
}

/** A stable counting sort, by `digits[item * stride]`. */
function sortedBy(items: Int32Array, digits: Int32Array, stride: number): Int32Array {
  let [low, high] = [digits[(items[0] ?? 0) * stride] ?? 0, 0];
  for (let index = 0; index < items.length; index++) {
    low = Math.min(low, digits[items[index]! * stride]!);
    high = Math.max(high, digits[items[index]! * stride]!);
  }
  const places = new Int32Array(Math.max(0, high - low) + 2);
  for (let index = 0; index < items.length; index++) places[digits[items[index]! * stride]! - low + 1]!++;
  for (let digit = 1; digit < places.length; digit++) places[digit]! += places[digit - 1]!;
  const sorted = new Int32Array(items.length);
  for (let index = 0; index < items.length; index++)
    sorted[places[digits[items[index]! * stride]! - low]!++] = items[index]!;
  return sorted;
}
