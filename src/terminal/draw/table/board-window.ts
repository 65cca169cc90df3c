import { cellOf, type Cell } from '../../../layout/geometry.js';
import type { Words } from '../../../words/catalogue.js';
import { Grid, type Span } from '../grid.js';
import { placedPieces, type PlacedPiece } from '../pieces.js';
import type { TextStyle } from '../../../base/style.js';
import { widthOf } from '../../../base/width.js';
import type { Size, TableView } from './view.js';

/** Up to this many rows may give up a line each, so that a board that nearly fits is seen whole. */
const MOST_SQUEEZED = 3;
const TALLEST_CELL = 4;

/** The board within this room: whole and as large as fits, or else the part round the mover. */
export function boardLines(view: TableView, room: Size, style: TextStyle): string[] {
  const { board } = view.scene;
  const grid = new Grid(view.setting.definition, board, style, view.setting.words);
  const pieces = placedPieces(view.pieces, view.scene);
  const everyRow = { first: 0, count: board.rows };
  const narrow = grid.across(room.width);

  if (narrow.count === board.columns) {
    const columns = { first: 0, count: board.columns };
    const tallest = (lines: number): number => Math.min(TALLEST_CELL, Math.floor(lines / board.rows));
    const ruled = !style.color && tallest(room.height - board.rows - 1) >= 2;
    const height = ruled ? Math.min(3, tallest(room.height - board.rows - 1)) : Math.max(2, tallest(room.height));
    const { width, framed } = grid.across(room.width, 3 * height + 2);
    const squeezed = rowsToSqueeze(grid, pieces, width, board.rows * height - room.height);
    if (squeezed) return grid.draw({ width, height, rows: everyRow, columns, ruled, framed, squeezed }, pieces);
  }

  if (room.height < 3) return [];
  const cellOfSeat = (seat: number): Cell => cellOf(board, Math.max(1, view.scene.players[seat - 1]!.position));
  // A person who is asked sees their own piece, and the one that has just moved too if both fit.
  const moved = cellOfSeat(view.paragraphs.findLast(({ seat }) => seat !== null)?.seat ?? view.scene.mover);
  const focus = view.prompt?.seat && view.prompt.kind !== 'wait' ? cellOfSeat(view.prompt.seat) : moved;
  const rows = spanRound(focus.row, moved.row, (room.height - 1) >> 1, board.rows);
  const columns = spanRound(focus.column, moved.column, narrow.count, board.columns);
  const plan = { width: narrow.width, height: 2, rows, columns, ruled: false, framed: narrow.framed };
  return [...grid.draw(plan, pieces), style.colors.dim(beyond(rows, columns, grid, style, view.setting.words))];
}

function spanRound(focus: number, other: number, wanted: number, all: number): Span {
  const count = Math.min(wanted, all);
  const [low, high] =
    Math.abs(focus - other) < count - 2 ? [Math.min(focus, other), Math.max(focus, other)] : [focus, focus];
  return { first: Math.max(0, Math.min(all - count, (low + high + 1 - count) >> 1)), count };
}

function beyond(rows: Span, columns: Span, { board }: Grid, { glyphs }: TextStyle, { drawing }: Words): string {
  const sides = [
    [glyphs.up, rows.first, drawing.moreRows],
    [glyphs.down, board.rows - rows.first - rows.count, drawing.moreRows],
    [glyphs.left, columns.first, drawing.moreColumns],
    [glyphs.right, board.columns - columns.first - columns.count, drawing.moreColumns],
  ] as const;
  return sides.flatMap(([arrow, count, more]) => (count > 0 ? ` ${arrow} ${more({ count })}` : [])).join('  ');
}

/** The rows that lose least by it, and never one with a piece or a jump that would not show; undefined if too few. */
function rowsToSqueeze(
  grid: Grid,
  pieces: readonly PlacedPiece[],
  width: number,
  count: number,
): Set<number> | undefined {
  if (count <= 0) return new Set();
  if (count > MOST_SQUEEZED) return undefined;
  const losses = new Array<number>(grid.board.rows).fill(0);
  for (const [index, { number, jump, names }] of grid.faces.entries()) {
    const room = width - widthOf(number) - 1;
    const isBarred = widthOf(jump) - 1 > room || pieces.some(({ square }) => square === index + 1);
    const loss = Math.max(0, widthOf(names.join(' ')) - (jump ? 0 : room));
    losses[cellOf(grid.board, index + 1).row]! += isBarred ? Infinity : loss;
  }
  const rows = [...losses.keys()].filter((row) => losses[row]! < Infinity).sort((a, b) => losses[a]! - losses[b]!);
  return rows.length < count ? undefined : new Set(rows.slice(0, count));
}
