// Where pieces lie that wait or are home: a yard in a gap beside each route's first square, the bar and the wells among
// points, and, for whatever has no such place, shelves inside a ring or else above and below the board.

import type { Cells } from './cells.js';
import {
  between,
  contains,
  distance,
  facing,
  grown,
  inGroups,
  middleOf,
  overlap,
  SIDE,
  type Box,
  type Point,
} from './plane.js';
import type { PlayerRoute, Step } from './player-routes.js';
import { stackAlong, type BoardPoint } from './points.js';

export interface Tray extends Box {
  /**
   * A yard fills a gap in the board, a shelf lies beside the board, and a hub is where routes end round one gap. Among
   * points, pieces wait on the bar, and a long last square is a well for those that are home.
   */
  readonly kind: 'yard' | 'shelf' | 'hub' | 'bar' | 'well';
  /** The centre of a place for each piece. */
  readonly spots: readonly Point[];
  readonly radius: number;
}

/** The width of a road across a gap. */
export const ROAD = 46;
const SHELF = { gap: 16, heading: 28, pitch: 50, across: 8, narrowest: 150 };
/** In squares. A gap that would hold more than the largest gets the usual one, so that it does not dwarf the track. */
const YARD = { smallest: 2, usual: 5, largest: 6 };
/** Below, left, right and above. */
export const SIDES = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
] as const;

/** The largest equal yards that fit into the gaps and leave the roads clear, each beside its route's first square. */
export function yardsOf(
  cells: Cells,
  playerRoutes: readonly PlayerRoute[],
  steps: readonly Step[],
  hub: Box | undefined,
  count: number,
): Tray[] | undefined {
  const { whole } = cells;
  const onRoads = steps.flatMap(({ from, to }) => {
    const [here, next] = facing(cells.boxOf(from), cells.boxOf(to));
    const length = distance(here, next);
    const samples = length < 1.5 * SIDE ? 0 : Math.ceil(length / 20);
    return Array.from({ length: samples }, (_, index) => between(here, next, index / samples));
  });
  const largest = Math.min(9, Math.floor(Math.min(whole.width, whole.height) / SIDE / 2));
  for (let side = largest * SIDE; side >= YARD.smallest * SIDE; side -= SIDE) {
    const yards: Box[] = [];
    const isFree = (box: Box): boolean =>
      Math.min(box.x, box.y, whole.width - box.x - side, whole.height - box.y - side) >= 0 &&
      cells.squaresIn(box).size === 0 &&
      ![...yards, ...(hub ? [hub] : [])].some((other) => overlap(box, other)) &&
      !onRoads.some((point) => contains(grown(box, ROAD / 2), point));
    /** From where a yard ends at a square to where it begins at the square's other side. */
    const offsets = (start: number, length: number): number[] => [
      ...Array.from({ length: Math.ceil((side + length) / SIDE) }, (_, index) => start - side + index * SIDE),
      start + length,
    ];
    for (const { first } of playerRoutes) {
      const square = cells.boxOf(first);
      const yard = offsets(square.y, square.height)
        .flatMap((y) => offsets(square.x, square.width).map((x) => ({ x, y, width: side, height: side })))
        .sort((one, other) => distanceToCorner(whole, one) - distanceToCorner(whole, other))
        .find((box) => touches(box, square) && isFree(box));
      const further = yard ?? yardFurtherOff(whole, square, side, isFree);
      if (further) yards.push(further);
    }
    if (yards.length < playerRoutes.length) continue;
    return yards.map((yard, index) => {
      const box =
        side > YARD.largest * SIDE && !cells.isPlain
          ? drawnIn(yard, cells.boxOf(playerRoutes[index]!.first), whole)
          : yard;
      return trayOf('yard', box, grown(box, -box.width * 0.2), count);
    });
  }
  return undefined;
}

/** The part of a vast yard that is nearest to the middle of the board, and still beside its square. */
function drawnIn(yard: Box, square: Box, whole: Box): Box {
  const side = YARD.usual * SIDE;
  const within = (place: number, low: number, high: number): number => Math.max(low, Math.min(high, place));
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const beside = within(middleOf(whole)[axis] - side / 2, square[axis] + SIDE - side, square[axis]);
    return within(beside, yard[axis], yard[axis] + yard.width - side);
  });
  return { x: x!, y: y!, width: side, height: side };
}

/** A route that begins among other squares has its yard in the nearest corner of the board, to its left on a tie. */
function yardFurtherOff(whole: Box, square: Box, side: number, isFree: (box: Box) => boolean): Box | undefined {
  const corners = [0, whole.width - side].flatMap((x) =>
    [0, whole.height - side].map((y) => ({ x, y, width: side, height: side })),
  );
  const centre = middleOf(whole);
  const bearing = (box: Box): number => Math.atan2(middleOf(box).y - centre.y, middleOf(box).x - centre.x);
  const turn = (box: Box): number => (bearing(box) - bearing(square) + 2 * Math.PI) % (2 * Math.PI);
  return corners
    .filter((box) => overlap(box, grown(square, 2 * SIDE)) && isFree(box))
    .sort((one, other) => turn(one) - turn(other))[0];
}

/** Two routes share a bar: each has the half on the side where it comes in, and fills it from the middle outwards. */
export function halvesOf(
  bar: Box | undefined,
  cells: Cells,
  playerRoutes: readonly PlayerRoute[],
  count: number,
): Tray[] | undefined {
  if (!bar || playerRoutes.length !== 2) return undefined;
  const [along, length] = bar.height > bar.width ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const halves = [0, 1].map((half) => ({ ...bar, [along]: (half * bar[length]) / 2, [length]: bar[length] / 2 }));
  const [one, other] = playerRoutes.map(({ first }) => cells.centreOf(first)[along]);
  return (one! > other! ? halves.reverse() : halves).map((half) => {
    const { base, tip, breadth } = stripOf(half, cells.whole);
    return { ...half, kind: 'bar', ...stackAlong({ base: tip, tip: base, breadth }, count) };
  });
}

export function wellOf(box: Box, whole: Box, count: number): Tray {
  return { ...box, kind: 'well', ...stackAlong(stripOf(grown(box, -8), whole), count) };
}

export function isLong({ width, height }: Box): boolean {
  return Math.max(width, height) >= 2 * Math.min(width, height);
}

/** The two ends of a long box; its base is the one further from the middle of the board. */
function stripOf(box: Box, whole: Box): Pick<BoardPoint, 'base' | 'tip' | 'breadth'> {
  const [along, length] = box.height > box.width ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const [tip, base] = [0, box[length]]
    .map((off) => ({ ...middleOf(box), [along]: box[along] + off }))
    .sort((one, other) => distance(one, middleOf(whole)) - distance(other, middleOf(whole)));
  return { base: base!, tip: tip!, breadth: Math.min(box.width, box.height) };
}

/** How far a box is from the nearest corner of the board. */
function distanceToCorner(whole: Box, { x, y, width, height }: Box): number {
  return Math.min(x, whole.width - x - width) + Math.min(y, whole.height - y - height);
}

function touches(box: Box, square: Box): boolean {
  return SIDES.some(({ x, y }) => overlap(box, { ...square, x: square.x + x, y: square.y + y }));
}

/** A tray for each point: inside the track if all fit there, or else in rows above or below the board, whichever is nearer. */
export function shelvesOf(
  points: readonly Point[],
  playerRoutes: number,
  ground: Box,
  inside: Box | undefined,
  count: number,
): Tray[] {
  const { gap, heading, pitch, across, narrowest } = SHELF;
  const columns = Math.ceil(count / Math.ceil(count / across));
  const width = Math.max(narrowest, columns * pitch + gap);
  const height = Math.ceil(count / columns) * pitch + heading + 6;
  const trays: Tray[] = [];
  const isAbove = ({ y }: Point): boolean => y < middleOf(ground).y;
  /** Those on one side in rows. Where they take several, waiting trays and home trays have their own. */
  const rowsOf = (above: boolean, room: number): number[][] => {
    const perRow = Math.max(2, Math.floor((room + gap) / (width + gap)));
    const shelf = [...points.keys()]
      .filter((index) => isAbove(points[index]!) === above)
      .sort((one, other) => points[one]!.x - points[other]!.x);
    const groups =
      shelf.length > perRow
        ? [true, false].map((first) => shelf.filter((index) => index < playerRoutes === first))
        : [shelf];
    return groups.flatMap((group) => inGroups(group, Math.ceil(group.length / Math.ceil(group.length / perRow))));
  };
  const within = inside && grown(inside, -1.5 * gap);
  const fits =
    within !== undefined &&
    within.width >= 2 * width + gap &&
    (rowsOf(true, within.width).length + rowsOf(false, within.width).length) * (height + gap) <= within.height;
  // Rows may stick out, if that leaves the squares larger than more rows would.
  const bulk = (room: number): number =>
    Math.max(room, ground.height + (rowsOf(true, room).length + rowsOf(false, room).length) * (height + gap));
  const [best] = [ground.width, ...points.map((_, index) => (index + 1) * (width + gap))]
    .filter((room) => room >= ground.width)
    .sort((one, other) => bulk(one) - bulk(other));
  for (const above of [true, false]) {
    for (const [row, indices] of rowsOf(above, fits ? within.width : best!).entries()) {
      const off = row * (height + gap);
      const outer = above ? ground.y - 1.5 * gap - off - height : ground.y + ground.height + 1.5 * gap + off;
      const y = !fits ? outer : above ? within.y + off : within.y + within.height - off - height;
      for (const [place, index] of indices.entries()) {
        const x = middleOf(fits ? within : ground).x + (place - indices.length / 2) * (width + gap) + gap / 2;
        const room = { x: x + gap / 2, y: y + heading, width: width - gap, height: height - heading - 6 };
        trays[index] = trayOf('shelf', { x, y, width, height }, room, count, columns);
      }
    }
  }
  return trays;
}

export function trayOf(
  kind: Tray['kind'],
  box: Box,
  room: Box,
  count: number,
  columns = Math.ceil(Math.sqrt(count)),
): Tray {
  const rows = Math.ceil(count / columns);
  const pitch = Math.min(room.width / columns, room.height / rows);
  const { x, y } = middleOf(room);
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const beside = Math.min(columns, count - row * columns);
    return { x: x + ((index % columns) - (beside - 1) / 2) * pitch, y: y + (row - (rows - 1) / 2) * pitch };
  });
  return { ...box, kind, spots, radius: Math.min(pitch * 0.43, SIDE * 0.55) };
}
