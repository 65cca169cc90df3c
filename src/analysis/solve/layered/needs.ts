// What solving a game will take, said before it is done.

import type { Needs } from '../effort.js';
import { Random, Stream } from '../../../base/random.js';
import { largestOf, rankingsOf, type PositionIndex } from './position-index.js';
import type { PositionSearch } from './position-search.js';
import { Dictionary } from './dictionary.js';

/** Node.js and the game itself. */
const BYTES_TO_BEGIN = 120e6;
/** For each node of a turn in the largest layer: its share of the equations, and of the sorting. */
const BYTES_A_NODE = 16;
const POSITIONS_STUDIED = 100_000;
const PAIRS_TRIED = 50_000;
const TRAITS = 1024;

function needsFor(positions: number, largestLayer: number, nodes: number, grid: number, isEstimate: boolean): Needs {
  const disk = 8 * positions + grid;
  return { positions, memory: BYTES_TO_BEGIN + disk + BYTES_A_NODE * nodes * largestLayer, disk, isEstimate };
}

export function needsOf(positionIndex: PositionIndex): Needs {
  return needsFor(positionIndex.size, largestOf(positionIndex), positionIndex.nodes, positionIndex.bytes, false);
}

/**
 * For a search that has met most blocks, and few of their pairs. A row is taken to go with a column if each value in
 * the one has been seen beside each value in the other: in a race where no two pieces share a square, that is exact.
 */
export function likelyNeedsOf(search: PositionSearch, mostPositions: number): Needs {
  const { keys, rows, blocks, blocksOfRows } = search.grid;
  const { memory, players } = keys.program;
  const key = new Int32Array(keys.width);
  const fields = keys.fields[0]!.map((field) => {
    const { base, length, dimensions } = memory.words[field.at]!.row;
    const pieces = dimensions.at(-1)?.of === 'piece' ? dimensions.at(-1)!.size : 1;
    return { ...field, kind: base + Math.floor(((field.at - base) % length) / pieces) };
  });
  const sides = [fields.filter(({ key }) => key < keys.ofSeat), fields.filter(({ key }) => key >= keys.ofSeat)];
  const traitsAt = (row: number, column: number): number[][] => {
    blocks.read(column, key, 0);
    rows.read(row, key, keys.ofSeat);
    return sides.map((side) =>
      side.map(
        ({ kind, key: at, shift, bits }) => (kind * 197 + ((key[at]! >> shift) & (2 ** bits - 1))) & (TRAITS - 1),
      ),
    );
  };

  const seen = new Uint8Array(TRAITS * TRAITS);
  search.grid.eachFound(Math.ceil(search.found / POSITIONS_STUDIED), (row, column) => {
    const [ofColumn, ofRow] = traitsAt(row, column);
    for (const one of ofColumn!) for (const other of ofRow!) seen[one * TRAITS + other] = 1;
  });

  const { seats, common } = rankingsOf(search);
  const random = new Random(0, Stream.run);
  const layers = new Dictionary(players + 1);
  const name = new Int32Array(players + 1);
  const sizes: number[] = [];
  for (let tried = 0; tried < PAIRS_TRIED; tried++) {
    const [row, column] = [random.below(rows.count), random.below(blocks.count)];
    const [ofColumn, ofRow] = traitsAt(row, column);
    if (!ofColumn!.every((one) => ofRow!.every((other) => seen[one * TRAITS + other]))) continue;
    for (let at = 0; at < players; at++)
      name[at] = (at === 0 ? common : seats).bandOf[blocksOfRows[row * players + at]!]!;
    name[players] = seats.bandOf[column]!;
    name.subarray(1).sort();
    const layer = layers.add(name, 0);
    sizes[layer] = (sizes[layer] ?? 0) + 1;
  }

  const fitting = sizes.reduce((sum, size) => sum + size, 0);
  const positions = Math.max(search.found, Math.round((rows.count * blocks.count * fitting) / PAIRS_TRIED));
  // An estimate that is far too high must not refuse a game that the limit on positions lets in.
  const held = Math.min(positions, mostPositions);
  const largest = (held * sizes.reduce((most, size) => Math.max(most, size), 0)) / Math.max(1, fitting);
  const grid = (rows.count * blocks.count) / 4;
  return { ...needsFor(held, largest, search.nodes / search.followed, grid, true), positions };
}
