import type { Geometry } from '../model/definition.js';

/** A place in the drawing, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Where a square from 1 to `last` is drawn. */
export function cellOf(geometry: Geometry, square: number): Cell {
  const { rows, columns, path, map } = geometry;
  if (map) return cellsOfMap(map)[square]!;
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

type Drawing = NonNullable<Geometry['map']>;
const cellsByMap = new WeakMap<Drawing, Cell[]>();

function cellsOfMap(map: Drawing): readonly Cell[] {
  let cells = cellsByMap.get(map);
  if (!cells) {
    cellsByMap.set(map, (cells = []));
    for (const [row, squares] of map.entries()) {
      for (const [column, square] of squares.entries()) if (square > 0) cells[square] = { row, column };
    }
  }
  return cells;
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
