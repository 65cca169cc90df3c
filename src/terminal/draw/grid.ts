import type { Definition } from '../../model/definition.js';
import type { Board } from '../../model/board.js';
import { gridOf } from '../../layout/geometry.js';
import { drawCell, facesOf, type CellSize, type Face } from './cell.js';
import type { PlacedPiece } from './pieces.js';
import type { TextStyle } from '../../base/style.js';
import { widest, widthOf } from '../../base/width.js';
import type { Words } from '../../words/catalogue.js';

/** Ten cells of this width, each with a wall, fill 80 columns. */
const USUAL_WIDTH = 7;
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
  /** The rows that are drawn on a single line. */
  readonly squeezed?: ReadonlySet<number>;
}

/** A board's cells, of which any block can be drawn at any size. */
export class Grid {
  readonly board: Board;
  readonly faces: readonly Face[];
  readonly #squares: readonly (readonly (number | undefined)[])[];
  readonly #style: TextStyle;

  constructor(definition: Definition, board: Board, style: TextStyle, words: Words) {
    this.board = board;
    this.faces = facesOf(definition, board, style, words);
    this.#squares = gridOf(board);
    this.#style = style;
  }

  /** How wide the cells are in this room, and how many stand side by side. `liked` is the width to grow to. */
  across(room: number, liked: number = USUAL_WIDTH): { width: number; count: number; framed: boolean } {
    const number = widest(this.faces.map((face) => face.number));
    const label = widest(this.faces.map(({ names, jump }) => [...names, jump].join(' ').trim()));
    const least = Math.max(number + 2, Math.min(label, USUAL_WIDTH));
    const most = Math.max(least, liked, Math.min(label, WIDEST));
    const count = Math.max(1, Math.min(this.board.columns, Math.floor(room / (least + 1))));
    const width = Math.max(least, Math.min(most, Math.floor(room / count) - 1));
    return { width, count, framed: !this.#style.color && count * (width + 1) < room };
  }

  draw(plan: GridPlan, pieces: readonly PlacedPiece[] = []): string[] {
    const { rows, columns, ruled, framed } = plan;
    const { glyphs, color } = this.#style;
    const rule = ([left, joint, right]: string): string[] => {
      const inner = new Array<string>(columns.count).fill(glyphs.floor.repeat(plan.width)).join(joint);
      return ruled ? [framed ? left + inner + right : inner] : [];
    };
    const lines = this.#squares.slice(rows.first, rows.first + rows.count).flatMap((row, index) => {
      const size = plan.squeezed?.has(rows.first + index) ? { ...plan, height: 1 } : plan;
      const cells = row.slice(columns.first, columns.first + columns.count).map((at) => this.#cell(at, size, pieces));
      const drawn = Array.from({ length: size.height }, (_, line) => {
        const inner = cells.map((cell) => cell[line]).join(color ? '' : glyphs.wall);
        return framed ? glyphs.wall + inner + glyphs.wall : inner;
      });
      return [...rule(index === 0 ? glyphs.top : glyphs.middle), ...drawn];
    });
    return [...lines, ...rule(glyphs.bottom)];
  }

  /** Whether a cell this wide cuts a name of the square, or leaves one out. */
  isCut({ names, jump, number }: Face, width: number): boolean {
    const sharesLine = jump !== '' && widthOf(jump) > width - widthOf(number);
    return widthOf(names.join(' ')) + (sharesLine && names.length > 0 ? widthOf(jump) : 0) > width;
  }

  #cell(square: number | undefined, size: CellSize, pieces: readonly PlacedPiece[]): string[] {
    const style = this.#style;
    // In colour the wall stands on the cell's own ground.
    const margin = style.color ? style.glyphs.edge : '';
    if (square === undefined) return new Array<string>(size.height).fill(' '.repeat(margin.length + size.width));
    const face = this.faces[square - 1]!;
    const standing = pieces.filter((piece) => piece.square === square);
    return drawCell(face, standing, size, style).map((line) => style.paint(margin, EDGE_INK, face.ground) + line);
  }
}
