import { gridOf } from '../../file/layout/geometry.js';
import type { Definition, Geometry } from '../../file/model/definition.js';
import { blocksOf, withoutRepeats } from '../../file/model/map.js';
import { middleOf, SIDE, type Box, type Point } from './plane.js';

/** How deep the squares of a ring of streets are, for their width. Its corners are that large both ways. */
const STREET = 1.4;

/** A board's cells as they are drawn, and the rectangle of each square. The smallest square is `SIDE` across. */
export class Cells {
  /** The square in each cell, from the top row down. */
  readonly grid: readonly (readonly (number | undefined)[])[];
  /** Where each column and each row begins, and where the last ends. All are whole numbers. */
  readonly lefts: readonly number[];
  readonly tops: readonly number[];
  readonly boxes: ReadonlyMap<number, Box>;
  readonly whole: Box;

  /** `isPlain` gives the rows and columns that the rules count, each `SIDE` across, as the console draws them. */
  constructor(
    { squareStats }: Definition,
    board: Geometry,
    readonly isPlain = false,
  ) {
    const map =
      (isPlain && board.map ? withoutRepeats(board.map) : board.map) ??
      gridOf(board).map((row) => row.map((square) => square ?? 0));
    const blocks = blocksOf(map).slice(1);
    const smallest = isPlain
      ? 1
      : blocks.reduce((least, { rows, columns }) => Math.min(least, rows, columns), Infinity);
    const isStreets = board.path === 'ring' && squareStats.has('owner') && Math.min(board.rows, board.columns) > 2;
    const extra = isStreets && !isPlain ? (STREET - 1) * SIDE : 0;
    const edgesOf = (count: number): number[] =>
      Array.from({ length: count + 1 }, (_, index) =>
        Math.round((index * SIDE) / smallest + (index === 0 ? 0 : index < count ? extra : 2 * extra)),
      );
    const [lefts, tops] = [edgesOf(map[0]!.length), edgesOf(map.length)];
    this.grid = map.map((row) => row.map((square) => square || undefined));
    [this.lefts, this.tops] = [lefts, tops];
    this.whole = { x: 0, y: 0, width: lefts.at(-1)!, height: tops.at(-1)! };
    this.boxes = new Map(
      blocks.map(({ row, column, rows, columns }, index) => {
        const [x, y] = [lefts[column]!, tops[row]!];
        return [index + 1, { x, y, width: lefts[column + columns]! - x, height: tops[row + rows]! - y }];
      }),
    );
  }

  boxOf(square: number): Box {
    return this.boxes.get(square)!;
  }

  centreOf(square: number): Point {
    return middleOf(this.boxOf(square));
  }

  squareAt({ x, y }: Point): number | undefined {
    return this.grid[indexAt(this.tops, y)]?.[indexAt(this.lefts, x)];
  }

  isGap(point: Point): boolean {
    return this.squareAt(point) === undefined;
  }

  /** Those that reach into a box. */
  squaresIn({ x, y, width, height }: Box): Set<number> {
    const within = <Item>(items: readonly Item[], edges: readonly number[], start: number, length: number): Item[] =>
      items.slice(Math.max(0, indexAt(edges, start + 1)), indexAt(edges, start + length - 1) + 1);
    const covered = within(this.grid, this.tops, y, height).flatMap((row) => within(row, this.lefts, x, width));
    return new Set(covered.filter((square) => square !== undefined));
  }
}

/** Of the last edge that is not past a place; -1 before the first. */
function indexAt(edges: readonly number[], place: number): number {
  let [low, high] = [-1, edges.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (edges[middle]! <= place) low = middle;
    else high = middle;
  }
  return low;
}
