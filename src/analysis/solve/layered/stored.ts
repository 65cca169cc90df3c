// The records in which a store keeps a table. Users' tables must open for ever, so a record may only grow at its end.
//
// The first record is the heading: the rules as they were compiled, and the search. Each later one is a layer, the
// lowest first: a few numbers, and its values. Early tables have no `game` in their heading and no `seal` on a layer.

import { BoardwrightError } from '../../../base/errors.js';
import { Board } from '../../../file/model/board.js';
import { compile } from '../../../engine/compile/compile.js';
import { Machine } from '../../../engine/vm/machine.js';
import type { TableStore } from '../effort.js';
import type { Dictionary } from './dictionary.js';
import { Keys } from './keys.js';
import type { Solved } from './layer.js';
import type { PositionSearch } from './position-search.js';
import { TurnTree } from './turn-tree.js';

type Parts = readonly Int32Array[];

const VERSION = 1;
const HEADING_PARTS = 7;
/** How many numbers a saved search begins with. */
const COUNTS = 11;

export interface Heading {
  /** Equal rules prove that a table is this game's. Others prove nothing, as they change with the compiler. */
  readonly rules: Int32Array;
  /** The same holds for this digest of the game, which does not change with the compiler. */
  readonly game: number | undefined;
  readonly folded: boolean;
  readonly search: Parts;
}

export interface SolvedLayer extends Solved {
  /** Whether its values are so close that equally good options can be told from the rest. */
  readonly isFine: boolean;
}

export interface StoredLayer extends SolvedLayer {
  readonly values: Float64Array;
  /** Whether its seal shows that it was written for this place, under this heading; undefined if it has none. */
  readonly isInPlace: boolean | undefined;
}

const asWords = (numbers: Float64Array): Int32Array =>
  new Int32Array(numbers.buffer, numbers.byteOffset, 2 * numbers.length);
const asNumbers = (words: Int32Array): Float64Array =>
  new Float64Array(words.buffer, words.byteOffset, words.length >> 1);
const codesOf = (text: string): Int32Array => new Int32Array(text.length).map((_, at) => text.charCodeAt(at));

/** 53 bits, against accidents only. */
function digestOf(parts: Parts): number {
  let [low, high] = [1, 2];
  for (const part of parts) {
    for (let at = 0; at < part.length; at++) {
      low = Math.imul(low ^ part[at]!, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x85ebca6b);
      high ^= high >>> 13;
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** They are taken from the untuned program, so that quicker playouts outdate no table. */
export function rulesOf(machine: Machine, tree: TurnTree): Int32Array {
  const { placement } = machine;
  const { definition, geometry, players } = machine.program;
  const untuned = placement && new Machine(compile(definition, geometry, players, { untuned: true }), placement);
  const { program, table } = untuned ?? machine;
  const { keys, source } = untuned
    ? new TurnTree(untuned, new Keys(program, tree.keys.folded), { checks: true })
    : tree;
  const text = codesOf(source.replace(/\s+/g, ''));
  return Int32Array.from([VERSION, Number(keys.folded), ...program.start, ...table, ...text]);
}

/** Of what a record keeps of a game: the file, the board and the number of players. */
export function gameOf({ program: { definition, geometry, players }, placement }: Machine): number {
  const board = placement && new Board(geometry, placement);
  return digestOf([codesOf(JSON.stringify([definition.file, board, players]))]);
}

function sealOf(heading: number, index: number, { error, checksum, isFine }: SolvedLayer, values: Int32Array): number {
  return digestOf([asWords(Float64Array.of(heading, index, error, checksum, Number(isFine))), values]);
}

function dictionariesOf({ grid, changes }: PositionSearch): Dictionary[] {
  return [grid.blocks, grid.commons, grid.rows, changes.list];
}

/** All that `restoreSearch` needs to go on from here. */
function savedSearch(search: PositionSearch): Int32Array[] {
  const { grid, followed, nodes, checksum, canDraw, row } = search;
  const dictionaries = dictionariesOf(search);
  const sizes = dictionaries.map(({ count }) => count);
  return [
    asWords(Float64Array.of(grid.stride, grid.found, followed, nodes, checksum, Number(canDraw), row, ...sizes)),
    ...dictionaries.map(({ keys, count, width }) => keys.subarray(0, count * width)),
    grid.bits.subarray(0, grid.rows.count * grid.stride),
  ];
}

/** How far a search had come when it was saved. */
export function countsIn([head]: Parts): Pick<PositionSearch, 'found' | 'followed' | 'nodes' | 'canDraw'> {
  const [, found, followed, nodes, , canDraw] = asNumbers(head!.slice());
  return { found: found!, followed: followed!, nodes: nodes!, canDraw: canDraw === 1 };
}

/** Takes a new search to where a saved one stood. Says whether it could: the keys must be as wide, and start alike. */
export function restoreSearch(search: PositionSearch, saved: Parts): boolean {
  const { grid } = search;
  const [head, ...lists] = saved;
  const bits = lists.pop()!;
  const [stride, , , , checksum, , row, ...sizes] = asNumbers(head!.slice());
  const dictionaries = dictionariesOf(search);
  const fits = dictionaries.every(
    ({ keys, count, width }, index) =>
      lists[index]!.length === sizes[index]! * width &&
      keys.subarray(0, count * width).every((word, at) => word === lists[index]![at]),
  );
  if (!fits || bits.length !== sizes[2]! * stride!) return false;
  dictionaries.forEach((dictionary, index) => {
    for (let entry = 0; entry < sizes[index]!; entry++) {
      if (dictionary === grid.rows) grid.rowOf(lists[index]!, entry * dictionary.width - grid.keys.ofSeat);
      else dictionary.add(lists[index]!, entry * dictionary.width);
    }
  });
  const { found, ...counts } = countsIn(saved);
  Object.assign(grid, { bits, stride, found });
  Object.assign(search, { ...counts, checksum, row, scout: undefined });
  return true;
}

/** Reads and writes the records of one store. */
export class StoredTable {
  /** The digest of the heading that the store has, on which the seals of its layers depend. */
  #heading = 0;

  constructor(readonly store: TableStore) {}

  /** Gives none for an empty store. The layers end with `undefined` at a record that cannot be read as one. */
  read<Result>(use: (heading: Heading, layers: Iterable<StoredLayer | undefined>) => Result): Result | undefined {
    const records = this.store.read()[Symbol.iterator]();
    try {
      const first = records.next();
      if (first.done) return undefined;
      const [rules, ...search] = first.value;
      if (first.value.length !== HEADING_PARTS || search[0]!.length < 2 * COUNTS)
        throw new BoardwrightError({ code: 'table-unreadable', table: this.store.name });
      this.#heading = digestOf(first.value);
      const heading = { rules: rules!, game: asNumbers(search[0]!)[COUNTS], folded: rules![1] !== 0, search };
      return use(heading, this.#layersIn(records));
    } finally {
      records.return?.();
    }
  }

  /** Drops all layers. */
  writeHeading(rules: Int32Array, game: number, search: PositionSearch): void {
    const [counts, ...lists] = savedSearch(search);
    const record = [rules, asWords(Float64Array.of(...asNumbers(counts!), game)), ...lists];
    this.store.replace(record);
    this.#heading = digestOf(record);
  }

  writeLayer(index: number, layer: SolvedLayer, values: Float64Array): void {
    const seal = sealOf(this.#heading, index, layer, asWords(values));
    const numbers = Float64Array.of(layer.error, layer.checksum, Number(layer.isFine), seal);
    this.store.append([asWords(numbers), asWords(values)]);
  }

  *#layersIn(records: Iterator<Parts>): Generator<StoredLayer | undefined, void> {
    try {
      for (let index = 0, next; !(next = records.next()).done; index++) {
        if (next.value.length !== 2) return void (yield undefined);
        const [numbers, values] = next.value as [Int32Array, Int32Array];
        const [error = NaN, checksum = NaN, isFine, seal] = asNumbers(numbers);
        const layer = { error, checksum, isFine: isFine === 1 };
        const isInPlace = seal === undefined ? undefined : seal === sealOf(this.#heading, index, layer, values);
        yield { ...layer, values: asNumbers(values), isInPlace };
      }
    } catch (error) {
      if (!(error instanceof BoardwrightError && error.fault?.code === 'table-damaged')) throw error;
      yield undefined;
    }
  }
}
