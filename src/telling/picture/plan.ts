// Decides where everything lies in a board's picture, before anything is drawn, so that the SVG, the page's pieces and
// the console agree. The squares come from the grid. The rest is fitted into the room that they leave: a hub where
// routes end round one gap, as in Ludo, and the pieces' trays. A game file says nothing of these, so they are found from
// the board's shape.

import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { partsOf } from '../../file/model/expression.js';
import { bySquare, isTravelled } from '../../file/model/traits.js';
import { Cells } from './cells.js';
import { snakeSpine } from './jumps.js';
import { playerRoutesOf, stepsAlong, stepsBetween, type PlayerRoute, type Step } from './player-routes.js';
import { around, between, contains, facing, grown, middleOf, overlap, SIDE, type Box, type Point } from './plane.js';
import { barsOf, FRAME, pointsOf, type BoardPoint } from './points.js';
import { halvesOf, isLong, shelvesOf, SIDES, trayOf, wellOf, yardsOf, type Tray } from './tray-places.js';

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

const BORDER = 10;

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
