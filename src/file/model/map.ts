import type { Geometry } from './definition.js';

export type Drawing = NonNullable<Geometry['map']>;

/** A place in the drawing, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A rectangle of cells, by its top left one. */
export interface Block extends Cell {
  readonly rows: number;
  readonly columns: number;
}

/** By square, the smallest rectangle that holds all its cells. */
export function blocksOf(map: Drawing): Block[] {
  const blocks: Block[] = [];
  for (const [row, squares] of map.entries()) {
    for (const [column, square] of squares.entries()) {
      if (square === 0) continue;
      const old = blocks[square] ?? { row, column, rows: 1, columns: 1 };
      const [left, right] = [Math.min(old.column, column), Math.max(old.column + old.columns, column + 1)];
      blocks[square] = { row: old.row, column: left, rows: row + 1 - old.row, columns: right - left };
    }
  }
  return blocks;
}

const shortened = new WeakMap<Drawing, Drawing>();

/** The map less each row and column that only makes the squares of the one before it larger. */
export function withoutRepeats(map: Drawing): Drawing {
  if (shortened.has(map)) return shortened.get(map)!;
  const isNew = (line: readonly number[], before: readonly number[] | undefined): boolean =>
    !before || !line.some(Boolean) || line.some((square, index) => square !== before[index]);
  const rows = map.filter((row, index) => isNew(row, map[index - 1]));
  const columns = rows[0]!.map((_, column) => rows.map((row) => row[column]!));
  const isKept = columns.map((column, index) => isNew(column, columns[index - 1]));
  const short = rows.map((row) => row.filter((_, column) => isKept[column]));
  shortened.set(map, short);
  return short;
}
