// Decides where everything lies in a board's picture, before anything is drawn, so that the SVG, the page's pieces and
// the console agree. The squares come from the grid. The rest is fitted into the room that they leave: a hub where
// routes end round one gap, as in Ludo; a yard for waiting pieces in a gap beside each route's first square; and, for
// whatever has no such place, shelves inside a ring or else above and below the board. A game file says nothing of
// these, so they are found from the board's shape.

import { gridOf } from '../../file/layout/geometry.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { partsOf } from '../../file/model/expression.js';
import { bySquare, isTravelled } from '../../file/model/traits.js';
import { snakeSpine } from './jumps.js';
import { playerRoutesOf, stepsAlong, stepsBetween, type PlayerRoute, type Step } from './player-routes.js';
import {
  around,
  between,
  boxOf,
  centreOf,
  contains,
  grown,
  inGroups,
  middleOf,
  overlap,
  SIDE,
  type Box,
  type Point,
} from './plane.js';

/** Where everything lies in the picture of a board, in the units of its view box. A square is 100 wide. */
export interface BoardPlan {
  readonly viewBox: Box;
  /** With square 0 where pieces wait off the board on one starting place. */
  readonly squares: ReadonlyMap<number, Box>;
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
  /** A yard fills a gap in the board, a shelf lies beside the board, and a hub is where routes end round one gap. */
  readonly kind: 'yard' | 'shelf' | 'hub';
  /** The centre of a place for each piece. */
  readonly spots: readonly Point[];
  readonly radius: number;
}

/** The plan, and what only the drawing needs. */
export interface DrawingPlan extends BoardPlan {
  readonly definition: Definition;
  readonly board: Board;
  readonly playerRoutes: readonly (PlayerRoute & SeatPlan)[];
  readonly travelled: boolean;
  readonly steps: readonly Step[];
  readonly hub: Box | undefined;
  readonly inside: Box | undefined;
  /** The squares of a map that are only there to end one route. */
  readonly homes: ReadonlyMap<number, PlayerRoute & SeatPlan>;
}

const BORDER = 10;
const SHELF = { gap: 16, heading: 28, pitch: 50, across: 8, narrowest: 150 };
const SMALLEST_YARD = 2;
/** Below, left, right and above. */
const SIDES = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
] as const;

export function drawingPlanOf(definition: Definition, board: Board, players: number): DrawingPlan {
  const { routes, pieces, rules, win } = definition;
  const playerRoutes = playerRoutesOf(definition, board, players);
  const travelled = isTravelled(definition);
  const squares = new Map(Array.from({ length: board.last }, (_, index) => [index + 1, boxOf(board, index + 1)]));
  const isGap = gapsOf(board);
  if (board.start === 0 && routes.length === 0 && travelled) squares.set(0, startingPlace(board, isGap));
  const whole = { x: 0, y: 0, width: board.columns * SIDE, height: board.rows * SIDE };
  const ground = around([whole, squares.get(0) ?? whole]);

  const several = pieces.count > 1 && travelled;
  const wraps = rules.overshoot === 'wrap';
  const waits = board.start === 0 ? several || (routes.length > 0 && travelled) : several && !wraps;
  // A goal that looks at where each piece stands wants them left there.
  const comesHome = several && !wraps && !(win.goal && partsOf(win.goal).some((part) => part.kind === 'pieces'));
  const hub = hubOf(board, playerRoutes, isGap);
  const steps = !travelled
    ? []
    : routes.length > 0
      ? stepsAlong(definition, playerRoutes)
      : stepsBetween(definition, board);
  const inside = insideOf(board, steps, squares, isGap);
  const yards =
    waits && routes.length > 0 && !inside ? yardsOf(board, playerRoutes, isGap, hub, pieces.count) : undefined;
  const shelved = [
    ...(waits && !yards ? playerRoutes.map((route) => route.first) : []),
    ...(comesHome && !hub ? playerRoutes.map((route) => route.end) : []),
  ].map((square) => centreOf(board, square));
  const shelves = shelvesOf(shelved, playerRoutes.length, ground, inside, pieces.count);
  const waiting = yards ?? (waits ? shelves.slice(0, playerRoutes.length) : []);
  const inHub = (door: Box): Tray => trayOf('hub', door, grown(door, -4), pieces.count);
  const home = !comesHome
    ? []
    : hub
      ? playerRoutes.map((route) => inHub(doorOf(board, route, hub)))
      : shelves.slice(-playerRoutes.length);
  const placed = playerRoutes.map((route, index) => ({ ...route, waiting: waiting[index], home: home[index] }));

  const isMereEnd = ({ end, home }: PlayerRoute & SeatPlan): boolean =>
    board.path === 'map' &&
    (home?.kind === 'shelf' || (home !== undefined && hub!.width > SIDE)) &&
    board.kindsAt(end).length === 0 &&
    playerRoutes.flatMap((route) => route.squares).filter((square) => square === end).length === 1;

  // A little right of and below the middle, clear of the square's number.
  const anchor = (square: number): Point => {
    const { x, y } = middleOf(squares.get(square) ?? boxOf(board, playerRoutes[0]!.first));
    return { x: x + 6, y: y + 3 };
  };
  // The starting place brings most of a border of its own.
  const extent = around([whole, grown(squares.get(0) ?? whole, -6), ...shelves]);
  return {
    definition,
    board,
    viewBox: grown(extent, routes.length > 0 ? 2 * BORDER : BORDER),
    squares,
    snakes: new Map(
      bySquare(board.snakes).map(([head, tail], index) => [head, snakeSpine(anchor(head), anchor(tail), index)]),
    ),
    ladders: new Map(bySquare(board.ladders).map(([foot, top]) => [foot, [anchor(foot), anchor(top)]])),
    seats: placed.filter(({ seat }) => seat).map(({ colour, waiting, home }) => ({ colour, waiting, home })),
    playerRoutes: placed,
    travelled,
    steps,
    hub,
    inside,
    middle: inside && leftOf(inside, shelves),
    homes: new Map(placed.filter(isMereEnd).map((route) => [route.end, route])),
  };
}

type GapTest = (point: Point) => boolean;

/** Whether no square lies under a point. */
export function gapsOf(board: Board): GapTest {
  const grid = gridOf(board);
  return ({ x, y }) => grid[Math.floor(y / SIDE)]?.[Math.floor(x / SIDE)] === undefined;
}

/** The directions from a square in which no other lies beside it. */
export function openSides(board: Board, square: number, isGap: GapTest): Point[] {
  const { x, y } = centreOf(board, square);
  return SIDES.filter((side) => isGap({ x: x + side.x * SIDE, y: y + side.y * SIDE }));
}

/** Beside square 1, or below the board if that is walled in. */
function startingPlace(board: Board, isGap: GapTest): Box {
  const { x, y } = boxOf(board, 1);
  const side = board.path === 'rows' ? SIDES[3] : openSides(board, 1, isGap)[0];
  if (!side) return { x, y: board.rows * SIDE + 14, width: SIDE, height: 40 };
  if (side.y === 0) return { x: side.x > 0 ? x + SIDE + 14 : x - SIDE - 2, y: y + 30, width: SIDE - 12, height: 40 };
  return { x, y: side.y > 0 ? y + SIDE + 14 : y - 54, width: SIDE, height: 40 };
}

/**
 * The gap at which all routes point from different sides, with their last squares if nothing else is round it;
 * or the gaps round one last square, which they reach from all four sides.
 */
function hubOf(board: Board, playerRoutes: readonly PlayerRoute[], isGap: GapTest): Box | undefined {
  const ends = new Set(playerRoutes.map(({ end }) => end));
  if (playerRoutes.length === SIDES.length && ends.size === 1 && playerRoutes[0]!.squares.length > 1) {
    const hub = grown(boxOf(board, playerRoutes[0]!.end), SIDE);
    const doors = playerRoutes.map(({ squares }) => centreOf(board, squares.at(-2)!));
    const { x, y } = middleOf(hub);
    const isEntered = SIDES.every((side) =>
      doors.some((door) => door.x === x + 2 * side.x * SIDE && door.y === y + 2 * side.y * SIDE),
    );
    return isEntered && cellsIn(hub).filter((cell) => !isGap(cell)).length === 1 ? hub : undefined;
  }
  if (playerRoutes.length < 2 || ends.size < playerRoutes.length) return undefined;
  const beyond = playerRoutes.map(({ squares, end }) => {
    const [before, last] = [centreOf(board, squares.at(-2) ?? end), centreOf(board, end)];
    const isBeside = Math.abs(last.x - before.x) + Math.abs(last.y - before.y) === SIDE;
    return isBeside ? { x: 2 * last.x - before.x, y: 2 * last.y - before.y } : last;
  });
  const { x, y } = beyond[0]!;
  if (!isGap({ x, y }) || beyond.some((point) => point.x !== x || point.y !== y)) return undefined;
  const gap = grown({ x, y, width: 0, height: 0 }, SIDE / 2);
  const alone = cellsIn(grown(gap, SIDE)).filter((cell) => !isGap(cell)).length === playerRoutes.length;
  return alone && playerRoutes.length === SIDES.length ? grown(gap, SIDE) : gap;
}

/** The largest equal yards that fit into the gaps, each beside its route's first square. */
function yardsOf(
  board: Board,
  playerRoutes: readonly PlayerRoute[],
  isGap: GapTest,
  hub: Box | undefined,
  count: number,
): Tray[] | undefined {
  const largest = Math.min(9, Math.floor(Math.min(board.rows, board.columns) / 2));
  for (let cells = largest; cells >= SMALLEST_YARD; cells--) {
    const side = cells * SIDE;
    const yards: Box[] = [];
    const isFree = (box: Box): boolean =>
      Math.min(box.x, box.y, board.columns * SIDE - box.x - side, board.rows * SIDE - box.y - side) >= 0 &&
      cellsIn(box).every(isGap) &&
      ![...yards, ...(hub ? [hub] : [])].some((other) => overlap(box, other));
    for (const { first } of playerRoutes) {
      const square = boxOf(board, first);
      const yard = cellsIn({ x: square.x - side, y: square.y - side, width: side + 2 * SIDE, height: side + 2 * SIDE })
        .map(({ x, y }) => ({ x: x - SIDE / 2, y: y - SIDE / 2, width: side, height: side }))
        .sort((one, other) => distanceToCorner(board, one) - distanceToCorner(board, other))
        .find((box) => touches(box, square) && isFree(box));
      const further = yard ?? yardFurtherOff(board, square, side, isFree);
      if (further) yards.push(further);
    }
    if (yards.length === playerRoutes.length)
      return yards.map((box) => trayOf('yard', box, grown(box, -side * 0.2), count));
  }
  return undefined;
}

/** A route that begins among other squares has its yard in the nearest corner of the board, to its left on a tie. */
function yardFurtherOff(board: Board, square: Box, side: number, isFree: (box: Box) => boolean): Box | undefined {
  const corners = [0, board.columns * SIDE - side].flatMap((x) =>
    [0, board.rows * SIDE - side].map((y) => ({ x, y, width: side, height: side })),
  );
  const centre = { x: (board.columns * SIDE) / 2, y: (board.rows * SIDE) / 2 };
  const bearing = (box: Box): number => Math.atan2(middleOf(box).y - centre.y, middleOf(box).x - centre.x);
  const turn = (box: Box): number => (bearing(box) - bearing(square) + 2 * Math.PI) % (2 * Math.PI);
  return corners
    .filter((box) => overlap(box, grown(square, 2 * SIDE)) && isFree(box))
    .sort((one, other) => turn(one) - turn(other))[0];
}

/** How far a box is from the nearest corner of the board. */
function distanceToCorner({ rows, columns }: Board, { x, y, width, height }: Box): number {
  return Math.min(x, columns * SIDE - x - width) + Math.min(y, rows * SIDE - y - height);
}

function touches(box: Box, square: Box): boolean {
  return SIDES.some(({ x, y }) => overlap(box, { ...square, x: square.x + x, y: square.y + y }));
}

/** The centres of the cells that a box covers. */
function cellsIn({ x, y, width, height }: Box): Point[] {
  const columns = width / SIDE;
  return Array.from({ length: (columns * height) / SIDE }, (_, index) => ({
    x: x + ((index % columns) + 0.5) * SIDE,
    y: y + (Math.floor(index / columns) + 0.5) * SIDE,
  }));
}

/** The cell of the hub through which a route comes in. */
export function doorOf(board: Board, { squares, end }: PlayerRoute, hub: Box): Box {
  const { x, y } = centreOf(board, end);
  if (x !== middleOf(hub).x || y !== middleOf(hub).y) return boxOf(board, end);
  return grown({ ...between({ x, y }, centreOf(board, squares.at(-2)!), 0.5), width: 0, height: 0 }, SIDE / 2);
}

/** All that a track round the edge of the board encloses. */
function insideOf(
  { rows, columns }: Board,
  steps: readonly Step[],
  squares: DrawingPlan['squares'],
  isGap: GapTest,
): Box | undefined {
  if (Math.min(rows, columns) < 3) return undefined;
  const inside = { x: SIDE, y: SIDE, width: (columns - 2) * SIDE, height: (rows - 2) * SIDE };
  const isCrossed = steps.some(({ from, to }) =>
    contains(inside, between(middleOf(squares.get(from)!), middleOf(squares.get(to)!), 0.5)),
  );
  const isEnclosed = cellsIn(grown(inside, SIDE)).filter((cell) => !isGap(cell)).length >= 1.5 * (rows + columns - 2);
  return isEnclosed && !isCrossed && cellsIn(inside).every(isGap) ? inside : undefined;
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
