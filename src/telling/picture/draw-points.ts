// A board of backgammon points is drawn as a table in a frame, with a triangle for each point, a bar for each gap
// between two of them, and the points' numbers on the frame.

import { squareLabel } from '../../file/layout/geometry.js';
import { inscribe } from './lettering.js';
import { element } from './markup.js';
import { hasGround, hexOf, inkOn, PAPER, shade, type Paint } from './palette.js';
import type { DrawingPlan } from './plan.js';
import { around, between, distance, grown, SIDE, through, type Box } from './plane.js';
import { FRAME, stackAlong, TALLEST, type BoardPoint } from './points.js';

const COLOURS = { frame: '#5b3a22', field: '#4c9468', points: ['#f7ecd0', '#b5402f'] } as const;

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
