// Backgammon points. A file says nothing of them: they are the long, narrow squares that stand side by side with one
// end on the rim, in a game of several pieces.

import type { Cells } from './cells.js';
import { around, between, distance, middleOf, type Box, type Point } from './plane.js';

export interface BoardPoint extends Box {
  /** The middle of its end on the rim, and of its other end. */
  readonly base: Point;
  readonly tip: Point;
  readonly breadth: number;
  /** Neighbours differ in this, and so do those that face each other. */
  readonly isDark: boolean;
}

/** The width of the frame. */
export const FRAME = 44;
/** A taller stack shows this many pieces, and its count. */
export const TALLEST = 5;
const SHORTEST = 3;

/** By square; none unless all lie the same way, as long squares on every side are a street. */
export function pointsOf({ boxes, whole }: Cells, ends: ReadonlySet<number>): Map<number, BoardPoint> {
  const found = [...boxes].flatMap(([square, box]) => {
    const isUpright = box.height > box.width;
    const [along, across] = isUpright ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const [length, breadth] = isUpright ? [box.height, box.width] : [box.width, box.height];
    const isAtFarRim = box[along] + length === (isUpright ? whole.height : whole.width);
    if (length < SHORTEST * breadth || ends.has(square) || !(isAtFarRim || box[along] === 0)) return [];
    const [near, far] = [0, length].map((off) => ({ ...middleOf(box), [along]: box[along] + off })) as [Point, Point];
    const point = { ...box, breadth, base: isAtFarRim ? far : near, tip: isAtFarRim ? near : far };
    return { square, point, isUpright, isAtFarRim, place: box[across] };
  });
  const isInRow = found.some(({ isAtFarRim, place, point }) =>
    found.some((other) => other.isAtFarRim === isAtFarRim && other.place === place + point.breadth),
  );
  if (!isInRow || found.some(({ isUpright }) => isUpright !== found[0]!.isUpright)) return new Map();
  return new Map(
    [false, true].flatMap((side) =>
      found
        .filter(({ isAtFarRim }) => isAtFarRim === side)
        .sort((one, other) => one.place - other.place)
        .map(({ square, point }, index) => [square, { ...point, isDark: (index % 2 === 0) === side }] as const),
    ),
  );
}

/** The strips across the table that no square reaches into, between the first point and the last. */
export function barsOf(cells: Cells, points: ReadonlyMap<number, BoardPoint>): Box[] {
  const [first] = points.values();
  if (!first) return [];
  const field = around([...points.values()]);
  const isUpright = first.height > first.width;
  const edges = isUpright ? cells.lefts : cells.tops;
  const [start, end] = isUpright ? [field.x, field.x + field.width] : [field.y, field.y + field.height];
  return edges
    .filter((edge) => edge >= start && edge < end)
    .map((edge) => {
      const breadth = edges[edges.indexOf(edge) + 1]! - edge;
      return isUpright ? { ...cells.whole, x: edge, width: breadth } : { ...cells.whole, y: edge, height: breadth };
    })
    .filter((strip) => cells.squaresIn(strip).size === 0);
}

/** The centres of pieces in a row from one end of a strip. They overlap where it is too short for them. */
export function stackAlong(
  { base, tip, breadth }: Pick<BoardPoint, 'base' | 'tip' | 'breadth'>,
  count: number,
): { spots: Point[]; radius: number } {
  const length = distance(base, tip);
  const pitch = Math.min(breadth * 0.96, (length - breadth) / Math.max(1, count - 1));
  const spots = Array.from({ length: count }, (_, index) => between(base, tip, (breadth / 2 + index * pitch) / length));
  return { spots, radius: breadth * 0.46 };
}
