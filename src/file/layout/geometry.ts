// Where squares lie in rows and columns. A large square changes no rule, so this grid counts once each row or column
// of a map that only repeats the one before it, and gives each square one cell. Pictures draw the map as it is written.

import type { Geometry } from '../model/definition.js';
import { blocksOf, withoutRepeats, type Block, type Cell, type Drawing } from '../model/map.js';

export type { Cell };

/** Where a square from 1 to `last` lies. A large one has the cell in its middle, the lower and the left of two. */
export function cellOf(geometry: Geometry, square: number): Cell {
  const { rows, columns, path, map } = geometry;
  if (map) {
    const block = blockOf(geometry, square);
    return { row: block.row + (block.rows >> 1), column: block.column + ((block.columns - 1) >> 1) };
  }
  if (path === 'ring') return ringCell(rows, columns, square - 1);
  if (path === 'spiral') return spiralCell(rows, columns, square - 1);
  const row = rowAlongPath(geometry, square);
  const step = (square - 1) % columns;
  if (path === 'rows') return { row, column: step };
  return { row: rows - 1 - row, column: row % 2 === 0 ? step : columns - 1 - step };
}

/** The squares as drawn, from the top row down; a cell that the path leaves empty is undefined. */
export function gridOf(geometry: Geometry): (number | undefined)[][] {
  const grid = Array.from({ length: geometry.rows }, () =>
    new Array<number | undefined>(geometry.columns).fill(undefined),
  );
  for (let square = 1; square <= geometry.last; square++) {
    const { row, column } = cellOf(geometry, square);
    grid[row]![column] = square;
  }
  return grid;
}

/** The row as the rules count it: each `columns` squares make one, however the path is drawn. */
export function rowAlongPath({ columns }: Geometry, square: number): number {
  return Math.floor((square - 1) / columns);
}

/** What players call a square: `14` or `(1,3)`. Square 0 is off the board, so it has no coordinates. */
export function squareLabel(geometry: Geometry, square: number): string {
  if (geometry.labels === 'numbers') return String(square);
  if (square < 1) return 'start';
  const { row, column } = cellOf(geometry, square);
  return `(${geometry.path === 'rows' ? row : geometry.rows - 1 - row},${column})`;
}

const blocksByMap = new WeakMap<Drawing, Block[]>();

/** All the cells that a square covers. */
export function blockOf(geometry: Geometry, square: number): Block {
  const { map } = geometry;
  if (!map) return { ...cellOf(geometry, square), rows: 1, columns: 1 };
  if (!blocksByMap.has(map)) blocksByMap.set(map, blocksOf(withoutRepeats(map)));
  return blocksByMap.get(map)![square]!;
}

/** Clockwise from the bottom left: up, across, down and back. */
function ringCell(rows: number, columns: number, steps: number): Cell {
  const [up, across] = [rows - 1, columns - 1];
  if (steps <= up) return { row: up - steps, column: 0 };
  if (steps <= up + across) return { row: 0, column: steps - up };
  if (steps <= 2 * up + across) return { row: steps - up - across, column: across };
  return { row: up, column: 2 * (up + across) - steps };
}

function spiralCell(rows: number, columns: number, steps: number): Cell {
  for (let ring = 0; ; ring++) {
    const across = columns - 1 - 2 * ring;
    const up = rows - 1 - 2 * ring;
    const bottom = ring + up;
    if (steps <= across) return { row: bottom, column: ring + steps };
    if (steps <= across + up || across <= 0) return { row: bottom - (steps - across), column: ring + across };
    if (steps <= 2 * across + up) return { row: ring, column: ring + 2 * across + up - steps };
    if (steps < 2 * (across + up)) return { row: ring + steps - 2 * across - up, column: ring };
    steps -= 2 * (across + up);
  }
}
