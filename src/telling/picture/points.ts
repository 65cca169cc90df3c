// Backgammon points. A file says nothing of them: they are the long, narrow squares that stand side by side with one
// end on the rim, in a game of several pieces. Such a board is drawn as a table in a frame, with a triangle for each
// point, a bar for each gap between two of them, and the points' numbers on the frame.

import { squareLabel } from '../../file/layout/geometry.js';
import type { Cells } from './cells.js';
import { inscribe } from './lettering.js';
import { element } from './markup.js';
import { hasGround, hexOf, inkOn, PAPER, shade, type Paint } from './palette.js';
import type { DrawingPlan } from './plan.js';
import { around, between, distance, grown, middleOf, SIDE, through, type Box, type Point } from './plane.js';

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
const COLOURS = { frame: '#5b3a22', field: '#4c9468', points: ['#f7ecd0', '#b5402f'] } as const;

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

/** The frame, the table inside it and its bars. */
export function drawTable({ definition, cells, points, bars, board, homes }: DrawingPlan, paint: Paint): string {
  if (points.size === 0) return '';
  const frame = paint.ground ? paint.rim : COLOURS.frame;
  const field = around([...cells.boxes].flatMap(([square, box]) => (homes.has(square) ? [] : box)));
  const felt = hasGround(definition) ? PAPER : hexOf(definition.theme.table ?? COLOURS.field);
  const dimmed = { fill: paint.ground, 'fill-opacity': 0.55 };
  const numbers = [...points].map(([square, { base, tip, breadth }]) => {
    const centre = between(base, tip, -FRAME / 2 / distance(base, tip));
    const room = { width: base.x === tip.x ? breadth - 8 : FRAME - 6, largest: 30, smallest: 8, bold: true };
    return inscribe(squareLabel(board, square), room, centre, { fill: inkOn(frame), 'text-anchor': 'middle' });
  });
  return [
    paint.ground
      ? element('rect', { ...grown(cells.whole, FRAME / 2), ...dimmed, stroke: frame, 'stroke-width': FRAME })
      : element('rect', { ...grown(cells.whole, FRAME), rx: 20, fill: frame }) +
        element('rect', { ...field, fill: felt }),
    ...bars.map((bar) => element('rect', { ...bar, class: 'bar', fill: frame })),
    ...numbers,
  ].join('');
}

/** The colour of a point that has none of its own. */
export function plainPoint({ definition: { theme } }: DrawingPlan, { isDark }: BoardPoint, paint: Paint): string {
  const usual = theme.base === 'classic' ? COLOURS.points : [paint.squares[2], paint.rim];
  return (theme.squares.length > 1 ? paint.squares : usual)[Number(isDark)] ?? paint.squares[0]!;
}

/** Its triangle, over a clear rectangle that takes the pointer. */
export function drawPoint({ base, tip, breadth, x, y, width, height }: BoardPoint, fill: string): string {
  const [across, down] = base.x === tip.x ? [breadth / 2 - 2, 0] : [0, breadth / 2 - 2];
  const corners = [-1, 1].map((side) => ({ x: base.x + side * across, y: base.y + side * down }));
  return (
    element('rect', { x, y, width, height, fill: 'none', stroke: 'none', 'pointer-events': 'all' }) +
    element('path', { class: 'point', d: `${through([...corners, tip])}Z`, fill, stroke: shade(fill) })
  );
}

/** Where a point shows its name and its things: at its tip, which pieces cover last. */
export function faceOfPoint({ base, tip, breadth }: BoardPoint): Box {
  return grown({ ...between(tip, base, breadth / 2 / distance(base, tip)), width: 0, height: 0 }, breadth / 2);
}

/** Each piece that the file sets up on a square. */
export function setUpOf({ definition, playerRoutes }: DrawingPlan): { seat: number; square: number; colour: string }[] {
  const { starts = [] } = definition.pieces;
  return playerRoutes.flatMap(({ seat = 0, squares, colour }) =>
    (starts[(seat - 1) % starts.length] ?? [])
      .filter((step) => step > 0)
      .map((step) => ({ seat, square: squares[step - 1] ?? step, colour })),
  );
}

/** On paper, the pieces as they are set up. */
export function drawSetUp(plan: DrawingPlan): string {
  const starts = setUpOf(plan);
  return [...plan.points]
    .flatMap(([square, point]) => {
      const here = starts.filter((start) => start.square === square);
      const { spots, radius } = stackAlong(point, Math.min(TALLEST, here.length));
      return spots.map((spot, index) => {
        const { colour } = here[Math.floor((index * here.length) / spots.length)]!;
        const style = { class: 'set-up', fill: colour, stroke: inkOn(colour), 'stroke-width': 3 };
        const count = index === TALLEST - 1 && here.length > TALLEST ? `${here.length}` : '';
        return (
          element('circle', { cx: spot.x, cy: spot.y, r: radius * 0.8, ...style }) +
          inscribe(count, { width: SIDE / 2, largest: 36 }, spot, { fill: inkOn(colour), 'text-anchor': 'middle' })
        );
      });
    })
    .join('');
}
