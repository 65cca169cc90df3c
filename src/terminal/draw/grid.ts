import { printable } from '../../base/printable.js';
import type { TextStyle } from '../../base/style.js';
import { widest, widthOf } from '../../base/width.js';
import { blockOf, gridOf } from '../../file/layout/geometry.js';
import type { Board } from '../../file/model/board.js';
import { withoutRepeats } from '../../file/model/map.js';
import { SIDE, type Box } from '../../telling/picture/plane.js';
import { Canvas } from './canvas.js';
import { drawCell, markOf, valuesWithin, type CellSize, type Marks } from './cell.js';
import { facesOf, type Face, type Ground } from './faces.js';
import { traceJumps } from './jump-lines.js';
import { drawPoints, pointsWithin } from './points.js';
import { drawingPlanFor, yardLines, type Placing } from './trays.js';

/** Ten cells of this width, each with a wall, fill 80 columns. */
export const USUAL_WIDTH = 7;
const WIDEST = 15;
const EDGE_INK = '#afaf87';

/** A run of rows or of columns, counted from 0. */
export interface Span {
  readonly first: number;
  readonly count: number;
}

export interface GridPlan extends CellSize {
  readonly rows: Span;
  readonly columns: Span;
  /** Rules between the rows. Colour needs none. */
  readonly ruled: boolean;
  /** Walls at the left and the right too. */
  readonly framed: boolean;
  /** No walls at all, for the smallest cells. */
  readonly isOpen?: boolean;
  /** The rows that are drawn on a single line. */
  readonly squeezed?: ReadonlySet<number>;
  /** Snakes and ladders are drawn as lines. */
  readonly isTraced?: boolean;
  /** It is drawn as a backgammon board: `width` is that of a point, and `height` its length. */
  readonly isPoints?: boolean;
}

export interface Drawn {
  readonly lines: string[];
  /** Whether everybody's trays are in the corners of the board. */
  readonly hasYards: boolean;
}

/** A board's cells, of which any block can be drawn at any size. */
export class Grid {
  readonly board: Board;
  readonly faces: readonly Face[];
  /** The widest number, and the widest label with nothing cut. */
  readonly widths: { readonly number: number; readonly label: number };
  /** Whether its shape matters more than its names, so that small cells are better than a part of it. */
  readonly isShaped: boolean;
  /** Whether a square has both a name and values, which takes a third line. */
  readonly hasValues: boolean;
  readonly #ground: Ground;
  readonly #squares: readonly (readonly (number | undefined)[])[];
  readonly #style: TextStyle;

  constructor(ground: Ground, style: TextStyle) {
    this.board = ground.board;
    this.faces = facesOf(ground, style);
    const labels = this.faces.map(({ names, jump }) => [...names, jump].join(' ').trim());
    const values = this.faces.map((face) => valuesWithin(face.values, WIDEST - 4));
    this.widths = { number: widest(this.faces.map((face) => face.number)), label: widest([...labels, ...values]) };
    this.isShaped = this.board.path === 'map' || this.board.path === 'ring';
    this.hasValues = this.faces.some((face) => face.names.length > 0 && face.values.length > 0);
    this.#ground = ground;
    const { map } = this.board;
    this.#squares = map
      ? withoutRepeats(map).map((row) => row.map((square) => square || undefined))
      : gridOf(this.board);
    this.#style = style;
  }

  /** How wide the cells are in this room, and how many stand side by side. `liked` is the width to grow to. */
  across(
    room: number,
    liked: number = USUAL_WIDTH,
    least: number = Math.max(this.widths.number + 2, Math.min(this.widths.label, USUAL_WIDTH)),
  ): { width: number; count: number; framed: boolean } {
    // A shape without its outline looks broken.
    const frame = Number(this.isShaped && !this.#style.color);
    const most = Math.max(least, liked, Math.min(this.widths.label, WIDEST));
    const count = Math.max(1, Math.min(this.board.columns, Math.floor(room / (least + 1))));
    const width = Math.max(least, Math.min(most, Math.floor((room - frame) / count) - 1));
    return { width, count, framed: !this.#style.color && count * (width + 1) < room };
  }

  /** The cells that show the whole of a shaped board where `across` cannot; undefined if none do. */
  small(room: number): Pick<GridPlan, 'width' | 'framed' | 'isOpen' | 'isSmall'> | undefined {
    const pitch = Math.min(USUAL_WIDTH, Math.floor(room / this.board.columns));
    if (!this.isShaped || pitch <= Math.max(2, this.widths.number)) return undefined;
    if (pitch < Math.max(4, this.widths.number + 2))
      return { width: pitch, framed: false, isOpen: true, isSmall: true };
    return { width: pitch - 1, framed: !this.#style.color && pitch * this.board.columns < room, isSmall: true };
  }

  /** Whether it is best drawn as a backgammon board. */
  get hasPoints(): boolean {
    return this.points({ width: Infinity, height: Infinity }) !== undefined;
  }

  /** The backgammon board that fits this room, if it is one and any does. */
  points(room: { readonly width: number; readonly height: number }): GridPlan | undefined {
    const { definition, board, players } = this.#ground;
    if (!board.map || definition.pieces.count === 1) return undefined;
    const size = pointsWithin(drawingPlanFor(definition, board, players.length, true), this.widths.number, room);
    const whole = { rows: { first: 0, count: board.rows }, columns: { first: 0, count: board.columns } };
    return size && { ...size, ...whole, ruled: false, framed: false, isPoints: true };
  }

  draw(plan: GridPlan, placing: Placing, marks: Marks = {}): Drawn {
    const { definition, board, players } = this.#ground;
    if (plan.isPoints) {
      const drawing = drawingPlanFor(definition, board, players.length, true);
      return {
        lines: drawPoints(drawing, this.faces, placing, marks, plan, this.#style, this.#ground.words),
        hasYards: false,
      };
    }
    const { rows, columns } = plan;
    const { pieces, trays } = placing;
    const { glyphs, color, paint } = this.#style;
    const shown = this.#squares
      .slice(rows.first, rows.first + rows.count)
      .map((row) => row.slice(columns.first, columns.first + columns.count));
    // The gaps of a shaped board have no walls of their own, and a large square has none inside.
    const at = (row: number, column: number): number | undefined =>
      shown[row]?.[column] ??
      (!this.isShaped && column in (shown[row] ?? []) ? -1 - row * columns.count - column : undefined);
    const hasWall = (row: number, column: number): boolean => at(row, column - 1) !== at(row, column);
    const hasFloor = (row: number, column: number): boolean => at(row - 1, column) !== at(row, column);
    const joined = (parts: readonly string[], between: (column: number) => string): string =>
      parts.map((part, column) => (column > 0 || plan.framed ? between(column) : '') + part).join('') +
      (plan.framed ? between(columns.count) : '');
    const rule = (row: number): string[] => {
      const floors = shown[0]!.map((_, column) => (hasFloor(row, column) ? glyphs.floor : ' ').repeat(plan.width));
      const joint = (column: number): string => {
        const arms = [hasWall(row - 1, column), hasWall(row, column), hasFloor(row, column - 1), hasFloor(row, column)];
        return glyphs.joints[arms.reduce((sum, arm) => 2 * sum + Number(arm), 0)]!;
      };
      return plan.ruled ? [joined(floors, joint)] : [];
    };
    // In colour the wall stands on the cell's own ground.
    const margin = color && !plan.isOpen ? glyphs.edge : '';
    const across = plan.width + Number(!plan.isOpen);
    const lines: string[] = [];
    /** Large squares, which cover several cells, and pieces, which cover snakes and ladders, are laid on afterwards. */
    const later: { x: number; y: number; cell: string[]; hasPieces: boolean }[] = [];
    for (const [row, squares] of shown.entries()) {
      const height = plan.squeezed?.has(rows.first + row) ? 1 : plan.height;
      const blank = new Array<string>(height).fill(' '.repeat(margin.length + plan.width));
      lines.push(...rule(row));
      const cells = squares.map((square, column) => {
        if (square === undefined || !hasWall(row, column) || !hasFloor(row, column)) return blank;
        const block = blockOf(board, square);
        const wide = Math.min(block.column + block.columns - columns.first, columns.count) - column;
        const tall = Math.min(block.row + block.rows - rows.first, rows.count) - row;
        const size = {
          ...plan,
          width: plan.width + (wide - 1) * across,
          height: height + (tall - 1) * (height + Number(plan.ruled)),
          isSmall: plan.isSmall && (wide === 1 || tall === 1),
        };
        const standing = pieces.filter((piece) => piece.square === square);
        const drawn = drawCell(this.faces[square - 1]!, standing, markOf(marks, square), size, this.#style);
        const cell = drawn.lines.map((line) => paint(margin, EDGE_INK, drawn.ground) + line);
        const hasPieces = standing.length > 0 && plan.isTraced === true;
        if (wide * tall === 1 && !hasPieces) return cell;
        later.push({ x: column * across + Number(plan.framed), y: lines.length, cell, hasPieces });
        return blank;
      });
      const wall = (column: number): string => (color || plan.isOpen ? '' : hasWall(row, column) ? glyphs.wall : ' ');
      for (let line = 0; line < height; line++)
        lines.push(
          joined(
            cells.map((cell) => cell[line]!),
            wall,
          ),
        );
    }
    const canvas = new Canvas([...lines, ...rule(rows.count)]);
    for (const { x, y, cell, hasPieces } of later) if (!hasPieces) canvas.place(x, y, cell);
    if (plan.isTraced) this.#trace(canvas, plan);
    for (const { x, y, cell, hasPieces } of later) if (hasPieces) canvas.place(x, y, cell);
    const isWhole = rows.count === board.rows && columns.count === board.columns && !plan.squeezed?.size;
    const hasYards = isWhole && definition.routes.length > 0 && this.#yards(canvas, plan, trays);
    return { lines: canvas.lines, hasYards };
  }

  /** The columns and lines that lie free within a box of the picture's plan, on a board that is drawn whole. */
  within({ x, y, width, height }: Box, plan: GridPlan): Box {
    const isWalled = !plan.isOpen && !this.#style.color;
    const [across, down] = [plan.width + Number(!plan.isOpen), plan.height + Number(plan.ruled)];
    return {
      x: Math.round(x / SIDE) * across + Number(plan.framed),
      y: Math.round(y / SIDE) * down + Number(plan.ruled),
      width: Math.round(width / SIDE) * across - Number(isWalled),
      height: Math.round(height / SIDE) * down - Number(plan.ruled),
    };
  }

  /** Whether a cell this wide cuts a name of the square, or leaves one out. */
  isCut({ names, jump, number }: Face, { width, isSmall }: CellSize): boolean {
    const sharesLine = jump !== '' && widthOf(jump) > width - widthOf(number);
    return widthOf(names.join(' ')) + (sharesLine && names.length > 0 ? widthOf(jump) : 0) > (isSmall ? 0 : width);
  }

  #trace(canvas: Canvas, plan: GridPlan): void {
    const { definition, board, players } = this.#ground;
    const [across, down] = [(plan.width + 1) / SIDE, (plan.height + Number(plan.ruled)) / SIDE];
    const drawing = drawingPlanFor(definition, board, players.length);
    traceJumps(
      canvas,
      drawing,
      ({ x, y }) => ({ x: x * across + 1, y: y * down + Number(plan.ruled) / 2 }),
      this.#style,
    );
  }

  /** All of them, or none. */
  #yards(canvas: Canvas, plan: GridPlan, trays: Placing['trays']): boolean {
    const { definition, board, players, words } = this.#ground;
    if (definition.pieces.count === 1) return false;
    const yards = drawingPlanFor(definition, board, players.length).playerRoutes.map(
      ({ id = '', colour, seat, waiting }) => {
        if (waiting?.kind !== 'yard') return undefined;
        const { x, y, width, height } = this.within(waiting, plan);
        const own = trays[(seat ?? 0) - 1];
        const name = own?.piece.name ?? (trays.length > 0 ? '' : printable(words.board.route({ name: id })));
        // A margin keeps it apart from the track, on the sides where there is one.
        const room = { width: width - 2, height: height - 1 };
        const lines = yardLines({ name, colour, trays: own }, room, this.#style, words);
        return lines && { x: x + (waiting.x > 0 ? 2 : 0), y: y + Number(waiting.y > 0), lines };
      },
    );
    if (!yards.every((yard) => yard !== undefined)) return false;
    for (const { x, y, lines } of yards) canvas.place(x, y, lines);
    return true;
  }
}
