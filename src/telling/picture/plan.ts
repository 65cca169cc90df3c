// Decides where everything lies in a board's picture, before anything is drawn, so that the SVG, the page's pieces and
// the console agree. The squares come from the grid. The rest is fitted into the room that they leave: a hub where
// routes end round one gap, as in Ludo; a yard for waiting pieces in a gap beside each route's first square; and, for
// whatever has no such place, shelves inside a ring or else above and below the board. A game file says nothing of
// these, so they are found from the board's shape.

import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { partsOf } from '../../file/model/expression.js';
import { bySquare, isTravelled } from '../../file/model/traits.js';
import { Cells } from './cells.js';
import { snakeSpine } from './jumps.js';
import { playerRoutesOf, stepsAlong, stepsBetween, type PlayerRoute, type Step } from './player-routes.js';
import {
  around,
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
import { barsOf, FRAME, pointsOf, stackAlong, type BoardPoint } from './points.js';

/** Where everything lies in the picture of a board, in the units of its view box. The smallest square is 100 wide. */
export interface BoardPlan {
  readonly viewBox: Box;
  /** With square 0 where pieces wait off the board on one starting place. */
  readonly squares: ReadonlyMap<number, Box>;
  /** The squares that are backgammon points, along which pieces stack. */
  readonly points: ReadonlyMap<number, BoardPoint>;
  /** By its head, points along each snake from head to tail. */
  readonly snakes: ReadonlyMap<number, readonly Point[]>;
  /** By its foot, the foot and the top of each ladder. */
  readonly ladders: ReadonlyMap<number, readonly Point[]>;
  /** Seat 1 first. */
  readonly seats: readonly SeatPlan[];
  /** The free room inside a track that runs round the edge. The game's name stands there, in the class `title`. */
  readonly middle: Box | undefined;
}

/** A seat's own things. Without a tray, its pieces stand on the square of their position. */
export interface SeatPlan {
  /** `#rrggbb` */
  readonly colour: string;
  /** For pieces on the start. */
  readonly waiting: Tray | undefined;
  /** For pieces that are home. */
  readonly home: Tray | undefined;
}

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

/** The plan, and what only the drawing needs. */
export interface DrawingPlan extends BoardPlan {
  readonly definition: Definition;
  readonly board: Board;
  readonly cells: Cells;
  readonly playerRoutes: readonly (PlayerRoute & SeatPlan)[];
  readonly travelled: boolean;
  readonly steps: readonly Step[];
  readonly hub: Box | undefined;
  readonly bars: readonly Box[];
  readonly inside: Box | undefined;
  /** The squares of a map that are only there to end one route. */
  readonly homes: ReadonlyMap<number, PlayerRoute & SeatPlan>;
}

/** The width of a road across a gap. */
export const ROAD = 46;
const BORDER = 10;
const SHELF = { gap: 16, heading: 28, pitch: 50, across: 8, narrowest: 150 };
/** In squares. A gap that would hold more than the largest gets the usual one, so that it does not dwarf the track. */
const YARD = { smallest: 2, usual: 5, largest: 6 };
/** Below, left, right and above. */
const SIDES = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
] as const;

export function drawingPlanOf(
  definition: Definition,
  board: Board,
  players: number,
  cells = new Cells(definition, board),
): DrawingPlan {
  const { routes, pieces, rules, win } = definition;
  const playerRoutes = playerRoutesOf(definition, board, players);
  const travelled = isTravelled(definition);
  const { whole } = cells;
  const squares = new Map(cells.boxes);
  if (board.start === 0 && routes.length === 0 && travelled) squares.set(0, startingPlace(board, cells));

  const several = pieces.count > 1 && travelled;
  const wraps = rules.overshoot === 'wrap';
  const waits = board.start === 0 ? several || (routes.length > 0 && travelled) : several && !wraps;
  // A goal that looks at where each piece stands wants them left there.
  const comesHome = several && !wraps && !(win.goal && partsOf(win.goal).some((part) => part.kind === 'pieces'));
  const isOwnEnd = ({ end }: PlayerRoute): boolean =>
    board.path === 'map' &&
    board.kindsAt(end).length === 0 &&
    playerRoutes.flatMap((route) => route.squares).filter((square) => square === end).length === 1;
  const hasWells = comesHome && playerRoutes.every((route) => isOwnEnd(route) && isLong(cells.boxOf(route.end)));
  const points = several
    ? pointsOf(cells, new Set(hasWells ? playerRoutes.map(({ end }) => end) : []))
    : new Map<number, BoardPoint>();
  const bars = barsOf(cells, points);
  const framed = grown(whole, points.size > 0 ? FRAME : 0);
  if (points.size > 0) squares.delete(0);
  const ground = around([framed, squares.get(0) ?? whole]);

  const hub = hubOf(cells, playerRoutes);
  const steps = !travelled
    ? []
    : routes.length > 0
      ? stepsAlong(definition, playerRoutes)
      : stepsBetween(definition, board).filter(({ from }) => squares.has(from));
  const inside = points.size > 0 ? undefined : insideOf(cells, steps, squares);
  const hasYards = routes.length > 0 && !inside && points.size === 0;
  const yards = !waits
    ? undefined
    : hasYards
      ? yardsOf(cells, playerRoutes, steps, hub, pieces.count)
      : halvesOf(bars[bars.length >> 1], cells, playerRoutes, pieces.count);
  const inHub = (door: Box): Tray => trayOf('hub', door, grown(door, -4), pieces.count);
  const ends = hub
    ? playerRoutes.map((route) => inHub(doorOf(cells, route, hub)))
    : hasWells
      ? playerRoutes.map(({ end }) => wellOf(cells.boxOf(end), whole, pieces.count))
      : undefined;
  const shelved = [
    ...(waits && !yards ? playerRoutes.map((route) => route.first) : []),
    ...(comesHome && !ends ? playerRoutes.map((route) => route.end) : []),
  ].map((square) => cells.centreOf(square));
  const shelves = shelvesOf(shelved, playerRoutes.length, ground, inside, pieces.count);
  const waiting = yards ?? (waits ? shelves.slice(0, playerRoutes.length) : []);
  const home = comesHome ? (ends ?? shelves.slice(-playerRoutes.length)) : [];
  const placed = playerRoutes.map((route, index) => ({ ...route, waiting: waiting[index], home: home[index] }));

  const isMereEnd = (route: PlayerRoute & SeatPlan): boolean =>
    route.home !== undefined && (route.home.kind !== 'hub' || hub!.width > SIDE) && isOwnEnd(route);

  // A little right of and below the middle, clear of the square's number.
  const anchor = (square: number): Point => {
    const { x, y } = middleOf(squares.get(square) ?? cells.boxOf(playerRoutes[0]!.first));
    return { x: x + 6, y: y + 3 };
  };
  // The starting place brings most of a border of its own.
  const extent = around([grown(framed, points.size > 0 ? -BORDER : 0), grown(squares.get(0) ?? whole, -6), ...shelves]);
  return {
    definition,
    board,
    cells,
    viewBox: grown(extent, BORDER + (routes.length > 0 ? 4 : 0)),
    squares,
    points,
    snakes: new Map(
      bySquare(board.snakes).map(([head, tail], index) => [head, snakeSpine(anchor(head), anchor(tail), index)]),
    ),
    ladders: new Map(bySquare(board.ladders).map(([foot, top]) => [foot, [anchor(foot), anchor(top)]])),
    seats: placed.filter(({ seat }) => seat).map(({ colour, waiting, home }) => ({ colour, waiting, home })),
    playerRoutes: placed,
    travelled,
    steps,
    hub,
    bars,
    inside,
    middle: inside && leftOf(inside, shelves),
    homes: new Map(placed.filter(isMereEnd).map((route) => [route.end, route])),
  };
}

/** The directions from a square in which no other lies beside it, each with the middle of that side. */
export function openSides(cells: Cells, square: number): { side: Point; edge: Point }[] {
  const box = cells.boxOf(square);
  const { x, y } = middleOf(box);
  return SIDES.map((side) => ({
    side,
    edge: { x: x + (side.x * box.width) / 2, y: y + (side.y * box.height) / 2 },
  })).filter(({ side, edge }) => cells.isGap({ x: edge.x + side.x, y: edge.y + side.y }));
}

/** Beside square 1, or below the board if that is walled in. */
function startingPlace(board: Board, cells: Cells): Box {
  const box = cells.boxOf(1);
  const { x, y } = middleOf(box);
  const side = board.path === 'rows' ? SIDES[3] : openSides(cells, 1)[0]?.side;
  const upright = { x: x - SIDE / 2, width: SIDE, height: 40 };
  if (!side) return { ...upright, y: cells.whole.height + 14 };
  if (side.y !== 0) return { ...upright, y: side.y > 0 ? box.y + box.height + 14 : box.y - 54 };
  return { x: side.x > 0 ? box.x + box.width + 14 : box.x - SIDE - 2, y: y - 20, width: SIDE - 12, height: 40 };
}

/**
 * The gap at which all routes point from different sides, with their last squares if nothing else is round it;
 * or one last square that they reach from all four sides, with the gaps round it if it is small.
 */
function hubOf(cells: Cells, playerRoutes: readonly PlayerRoute[]): Box | undefined {
  const ends = new Set(playerRoutes.map(({ end }) => end));
  if (playerRoutes.length === SIDES.length && ends.size === 1 && playerRoutes[0]!.squares.length > 1) {
    const end = cells.boxOf(playerRoutes[0]!.end);
    const hub = end.width === SIDE ? grown(end, SIDE) : end;
    const doors = playerRoutes.map(({ squares }) => cells.boxOf(squares.at(-2) ?? squares[0]!));
    const { x, y } = middleOf(hub);
    const reach = hub.width / 2 + 1;
    const isEntered = SIDES.every((side) =>
      doors.some((door) => contains(door, { x: x + side.x * reach, y: y + side.y * reach })),
    );
    return isEntered && hub.width === hub.height && cells.squaresIn(hub).size === 1 ? hub : undefined;
  }
  if (playerRoutes.length < 2 || ends.size < playerRoutes.length) return undefined;
  const beyond = playerRoutes.map(({ squares, end }) => {
    const [before, last] = [cells.centreOf(squares.at(-2) ?? end), cells.centreOf(end)];
    const isBeside = Math.abs(last.x - before.x) + Math.abs(last.y - before.y) === SIDE;
    return isBeside ? { x: 2 * last.x - before.x, y: 2 * last.y - before.y } : last;
  });
  const { x, y } = beyond[0]!;
  if (!cells.isGap({ x, y }) || beyond.some((point) => point.x !== x || point.y !== y)) return undefined;
  const gap = grown({ x, y, width: 0, height: 0 }, SIDE / 2);
  const alone = cells.squaresIn(grown(gap, SIDE)).size === playerRoutes.length;
  return alone && playerRoutes.length === SIDES.length ? grown(gap, SIDE) : gap;
}

/** The largest equal yards that fit into the gaps and leave the roads clear, each beside its route's first square. */
function yardsOf(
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
function halvesOf(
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

function wellOf(box: Box, whole: Box, count: number): Tray {
  return { ...box, kind: 'well', ...stackAlong(stripOf(grown(box, -8), whole), count) };
}

function isLong({ width, height }: Box): boolean {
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

/** The part of the hub through which a route comes in. */
export function doorOf(cells: Cells, { squares, end }: PlayerRoute, hub: Box): Box {
  const { x, y } = cells.centreOf(end);
  if (x !== middleOf(hub).x || y !== middleOf(hub).y) return cells.boxOf(end);
  const [door] = facing(hub, cells.boxOf(squares.at(-2)!));
  return grown({ ...door, width: 0, height: 0 }, SIDE / 2);
}

/** All that a track round the edge of the board encloses. */
function insideOf(cells: Cells, steps: readonly Step[], squares: DrawingPlan['squares']): Box | undefined {
  const { whole, grid } = cells;
  const [top, bottom, left, right] = [grid[0]!, grid.at(-1)!, grid.map((row) => row[0]), grid.map((row) => row.at(-1))];
  const depthOf = (rim: readonly (number | undefined)[], side: 'width' | 'height'): number =>
    Math.max(SIDE, ...rim.map((square) => (square ? cells.boxOf(square)[side] : 0)));
  const [x, y] = [depthOf(left, 'width'), depthOf(top, 'height')];
  const inside = {
    x,
    y,
    width: whole.width - x - depthOf(right, 'width'),
    height: whole.height - y - depthOf(bottom, 'height'),
  };
  if (Math.min(inside.width, inside.height) < SIDE) return undefined;
  const isCrossed = steps.some(({ from, to }) =>
    contains(grown(inside, -1), between(...facing(squares.get(from)!, squares.get(to)!), 0.5)),
  );
  const rim = [...top, ...bottom, ...left.slice(1, -1), ...right.slice(1, -1)];
  const isEnclosed = rim.filter(Boolean).length >= 0.75 * rim.length;
  return isEnclosed && !isCrossed && cells.squaresIn(inside).size === 0 ? inside : undefined;
}

/** A tray for each point: inside the track if all fit there, or else in rows above or below the board, whichever is nearer. */
function shelvesOf(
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

/** What the trays leave of the inside of the track. */
function leftOf(inside: Box, trays: readonly Tray[]): Box | undefined {
  const within = trays.filter((tray) => overlap(tray, inside));
  let [top, bottom] = [inside.y, inside.y + inside.height];
  for (const tray of [...within].sort((one, other) => one.y - other.y)) {
    if (tray.y - top < SIDE / 2) top = Math.max(top, tray.y + tray.height);
    else bottom = Math.min(bottom, tray.y);
  }
  return bottom - top < SIDE ? undefined : { ...inside, y: top, height: bottom - top };
}

function trayOf(kind: Tray['kind'], box: Box, room: Box, count: number, columns = Math.ceil(Math.sqrt(count))): Tray {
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
