import type { TextStyle } from '../../../base/style.js';
import { widthOf } from '../../../base/width.js';
import { cellOf, type Cell } from '../../../file/layout/geometry.js';
import { grown, SIDE, type Box } from '../../../telling/picture/plane.js';
import { TALLEST } from '../../../telling/picture/points.js';
import { movedBy } from '../../../table/from-to.js';
import type { Words } from '../../../words/catalogue.js';
import { numbersIn, placesOf } from './typed-move.js';
import type { Marks } from '../cell.js';
import { Grid, USUAL_WIDTH, type Drawn, type GridPlan, type Span } from '../grid.js';
import { drawingPlanFor, placingOf, type Placing } from '../trays.js';
import type { Size, TableView } from './view.js';

/** Up to this many rows may give up a line each, so that a board that nearly fits is seen whole. */
const MOST_SQUEEZED = 3;
const TALLEST_CELL = 6;
/** Snakes and ladders are drawn as lines in cells of this height, unless there are more than could be followed. */
const TRACED = { height: 3, most: 60 };

/** The board of one view, to be drawn in whatever room there is. */
export class BoardWindow {
  static #last: { readonly of: readonly unknown[]; readonly grid: Grid } | undefined;
  readonly placing: Placing;
  readonly #view: TableView;
  readonly #style: TextStyle;
  readonly #grid: Grid;

  constructor(view: TableView, style: TextStyle) {
    const { setting, scene, pieces } = view;
    // From one frame to the next, mostly only the pieces have moved.
    const of = [scene.board, scene.values, pieces, style];
    if (!BoardWindow.#last?.of.every((each, index) => each === of[index])) {
      BoardWindow.#last = { of, grid: new Grid({ ...setting, ...scene, players: pieces }, style) };
    }
    this.#grid = BoardWindow.#last.grid;
    this.#view = view;
    this.#style = style;
    this.placing = placingOf(setting.definition, pieces, scene);
  }

  /** Whether the board has corners for the trays. */
  get mayHaveYards(): boolean {
    const { setting, scene, pieces } = this.#view;
    return (
      this.placing.trays.length > 0 &&
      drawingPlanFor(setting.definition, scene.board, pieces.length).seats[0]!.waiting?.kind === 'yard'
    );
  }

  /** The whole board, as large as fits; undefined if it does not. */
  planFor(room: Size): GridPlan | undefined {
    const grid = this.#grid;
    const { rows, columns } = grid.board;
    const whole = { rows: { first: 0, count: rows }, columns: { first: 0, count: columns } };
    const points = grid.points(room);
    if (points ?? room.height < rows) return points;
    const pitch = Math.floor(room.width / columns);
    const tallest = (lines: number): number =>
      Math.min(TALLEST_CELL, Math.max(3, pitch >> 1), Math.floor(lines / rows));
    if (grid.across(room.width, 0, this.#leastWidth).count < columns) {
      const height = Math.min(pitch > 3 ? 2 : 1, tallest(room.height));
      const small = grid.small(room.width);
      return small && { ...whole, ...small, height, ruled: false };
    }
    const ruled = !this.#style.color && tallest(room.height - rows - 1) >= 2;
    const fitting = tallest(ruled ? room.height - rows - 1 : room.height);
    const squeezed = fitting === 1 ? this.#rowsToSqueeze(pitch - 1, 2 * rows - room.height) : undefined;
    const height = squeezed ? 2 : fitting;
    const { width, framed } = grid.across(
      room.width,
      Math.max(USUAL_WIDTH, Math.floor(2.5 * height) + 1),
      this.#leastWidth,
    );
    const isTraced = this.#hasLines && height >= TRACED.height;
    return { ...whole, width, height, ruled, framed, isTraced, ...(squeezed && { squeezed }) };
  }

  /** What makes one plan better than another, the weightiest first. Size counts only as far as it shows more. */
  meritsOf(plan: GridPlan | undefined): { readonly height: number; readonly width: number } {
    if (!plan) return { height: 0, width: 0 };
    const { hasValues, hasPoints, widths } = this.#grid;
    if (hasPoints)
      return plan.isPoints
        ? { height: Math.min(TALLEST, plan.height), width: Math.min(5, plan.width) }
        : { height: 1, width: 0 };
    const wanted = this.#hasLines || hasValues ? 3 : 2;
    const height = Math.min(plan.height, wanted) - (plan.squeezed ? 0.5 : 0);
    return { height, width: Math.min(plan.width, Math.max(this.#leastWidth, Math.min(widths.label, 11))) };
  }

  /** The free middle of a ring, or of a map that has no yards there, less a margin. */
  holeOf(plan: GridPlan | undefined): Box | undefined {
    const { board, isShaped } = this.#grid;
    const { rows, columns, last } = board;
    if (!plan || plan.squeezed || plan.isPoints || !isShaped || (board.path === 'map' && this.mayHaveYards))
      return undefined;
    // How many squares deep the track is, counted from the edge.
    let depth = 0;
    for (let square = 1; square <= last; square++) {
      const { row, column } = cellOf(board, square);
      depth = Math.max(depth, 1 + Math.min(row, column, rows - 1 - row, columns - 1 - column));
    }
    if (Math.min(rows, columns) <= 2 * depth) return undefined;
    const middle = grown({ x: 0, y: 0, width: columns * SIDE, height: rows * SIDE }, -depth * SIDE);
    const hole = this.#grid.within(middle, plan);
    return { ...hole, x: hole.x + 1, width: hole.width - 2 };
  }

  /** The board within this room: whole, or else the part round the mover. */
  draw(room: Size): Drawn {
    const grid = this.#grid;
    const { board } = grid;
    const { prompt, setting, scene, paragraphs } = this.#view;
    const marks = this.#view.marks ?? marksOf(prompt);
    const whole = this.planFor(room);
    const isFilled = !this.#style.color;
    if (whole) return grid.draw({ ...whole, isFilled }, this.placing, marks);
    if (room.height < 3) return { lines: [], hasYards: false };

    const cellAt = (square: number): Cell => cellOf(board, Math.max(1, square));
    const squareOf = (seat: number): number => scene.players[seat - 1]!.position;
    // A person who is asked sees their own piece, and the one that has just moved too if both fit.
    const moved = scene.moved ?? squareOf(paragraphs.findLast(({ seat }) => seat !== null)?.seat ?? scene.mover);
    const asked = prompt?.seat && prompt.kind !== 'wait' ? squareOf(movedBy(prompt.seat, scene)) : moved;
    const [focus, other] = [cellAt(marks.to ?? asked), cellAt(marks.from ?? marks.to ?? moved)];
    const { width, count, framed } = grid.across(room.width, 0, this.#leastWidth);
    const rows = spanRound(focus.row, other.row, (room.height - 1) >> 1, board.rows);
    const columns = spanRound(focus.column, other.column, count, board.columns);
    const { lines } = grid.draw(
      { width, height: 2, rows, columns, ruled: false, framed, isFilled },
      this.placing,
      marks,
    );
    const more = this.#style.colors.dim(beyond(rows, columns, grid, this.#style, setting.words));
    return { lines: [...lines, more], hasYards: false };
  }

  get #leastWidth(): number {
    const { number, label } = this.#grid.widths;
    return Math.max(number + 1, Math.min(Math.max(label, number + 3), USUAL_WIDTH - 1));
  }

  get #hasLines(): boolean {
    const count = this.#grid.board.snakes.size + this.#grid.board.ladders.size;
    return count > 0 && count <= TRACED.most;
  }

  /** The rows that lose least by it, and never one with a piece or a jump that would not show; undefined if too few. */
  #rowsToSqueeze(width: number, count: number): Set<number> | undefined {
    const { board, faces, isShaped } = this.#grid;
    if (count > MOST_SQUEEZED || isShaped) return undefined;
    const losses = new Array<number>(board.rows).fill(0);
    for (const [index, { number, jump, names }] of faces.entries()) {
      const room = width - widthOf(number) - 1;
      const isBarred = widthOf(jump) - 1 > room || this.placing.pieces.some(({ square }) => square === index + 1);
      const loss = Math.max(0, widthOf(names.join(' ')) - (jump ? 0 : room));
      losses[cellOf(board, index + 1).row]! += isBarred ? Infinity : loss;
    }
    const rows = [...losses.keys()].filter((row) => losses[row]! < Infinity).sort((a, b) => losses[a]! - losses[b]!);
    return rows.length < count ? undefined : new Set(rows.slice(0, count));
  }
}

function marksOf(prompt: TableView['prompt']): Marks {
  if (prompt?.kind === 'square') return { to: prompt.square };
  if (prompt?.kind !== 'menu') return {};
  const { marks = [], selected, moves, digits = '' } = prompt;
  const [from] = numbersIn(digits);
  if (!moves || selected >= 0 || from === undefined) return marks[selected] ?? {};
  const ends = placesOf(moves, [from]).map((place) => marks[place]!.to!);
  return ends.length > 0 ? { from, ends } : {};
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
