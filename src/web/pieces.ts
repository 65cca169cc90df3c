// Where pieces stand on the picture of a board, and the ways that they take across it.

import type { Course } from '../file/model/course.js';
import type { BoardPlan } from '../telling/picture/board-picture.js';
import type { Tray } from '../telling/picture/tray-places.js';
import { between, distance, middleOf, SIDE, through, type Box, type Point } from '../telling/picture/plane.js';
import { stackAlong, TALLEST, type BoardPoint } from '../telling/picture/points.js';
import type { Motion, Show } from './beats.js';

export interface Spot extends Point {
  readonly radius: number;
  /** None in a tray. */
  readonly square?: number | undefined;
}

export interface Piece extends Spot {
  readonly seat: number;
  /** Its place in the seat's list of steps. */
  readonly index: number;
  readonly step: number;
  /** How many of the seat's pieces are stacked here; 0 for one that lies under another. */
  readonly count: number;
  /** Another of its seat stands further along the same point or tray, and is the one to ring. */
  readonly isBehind?: boolean;
  readonly isMoving: boolean;
}

const RADIUS = 37;

/** Where a piece on this step stands if it is alone. None in a game whose pieces are nowhere. */
export function spotOf(plan: BoardPlan, course: Course, seat: number, step: number, index: number): Spot | undefined {
  const tray = trayAt(plan, course, seat, step);
  if (tray)
    return isStacked(tray)
      ? { ...tray.spots[0]!, radius: tray.radius }
      : { ...tray.spots[index]!, radius: tray.radius * 1.12 };
  const square = course.squareAt(seat - 1, step);
  const box = plan.squares.get(square);
  return box && { ...middleOf(box), radius: RADIUS * scaleOf(box), square };
}

function trayAt(plan: BoardPlan, course: Course, seat: number, step: number): Tray | undefined {
  const { waiting, home } = plan.seats[seat - 1] ?? {};
  return step === course.start ? waiting : course.isHome(seat - 1, step) ? home : undefined;
}

const isStacked = ({ kind }: Tray): boolean => kind === 'bar' || kind === 'well';

/** Pieces grow a little with their square, and keep their size on the low starting place. */
const scaleOf = ({ width, height }: Box): number => Math.max(1, Math.min(1.3, Math.min(width, height) / SIDE));

/** The ring round a square. On a point, it lies where a seat's next piece would: on its stack, or on a lone rival. */
export function ringOn(plan: BoardPlan, square: number, pieces: readonly Piece[], seat: number): Spot {
  const [box, point] = [plan.squares.get(square)!, plan.points.get(square)];
  if (!point) return { ...middleOf(box), radius: 0.45 * Math.max(SIDE, Math.min(box.width, box.height)), square };
  const own = pieces.filter((piece) => piece.square === square && piece.seat === seat).length;
  const { spots, radius } = stackAlong(point, Math.min(TALLEST, own + 1));
  return { ...spots.at(-1)!, radius, square };
}

/**
 * Seats that share a square stand side by side, and one seat's pieces in a stack. One that moves is above them all.
 * They leave the middle of a square that `isSpared`.
 */
export function piecesOf(
  { scene, steps }: Show,
  plan: BoardPlan,
  motion: Motion | undefined,
  isSpared: (square: number) => boolean,
): Piece[] {
  const all = steps.flatMap((own, place) =>
    own.flatMap((step, index) => {
      const seat = place + 1;
      const spot = scene.players[place]!.out ? undefined : spotOf(plan, scene.course, seat, step, index);
      const isMoving = [motion, motion?.other].some((each) => each?.seat === seat && each.pieces.includes(index));
      return spot ? { ...spot, seat, index, step, isMoving } : [];
    }),
  );
  return all.map((piece) => {
    const tray = trayAt(plan, scene.course, piece.seat, piece.step);
    if (tray && isStacked(tray)) return inTray(piece, all, tray);
    if (piece.square === undefined) return { ...piece, count: 1 };
    const point = plan.points.get(piece.square);
    if (point) return onPoint(piece, all, point);
    const here = all.filter(({ square, isMoving }) => square === piece.square && isMoving === piece.isMoving);
    const seats = [...new Set(here.map(({ seat }) => seat))];
    const stack = here.filter(({ seat }) => seat === piece.seat);
    const arranged = piece.square === 0 ? inRow : isSpared(piece.square) && seats.length <= 3 ? alongTheTop : inRing;
    const spot = arranged(piece, seats.indexOf(piece.seat), seats.length, plan, plan.squares.get(piece.square)!);
    return { ...piece, ...spot, count: stack.at(-1) === piece ? stack.length : 0 };
  });
}

type Placed = Omit<Piece, 'count'>;

/** A stack grows from the rim. Past its height, the top piece bears the count and hides the rest. */
function onPoint(piece: Placed, all: readonly Placed[], point: BoardPoint): Piece {
  const here = all.filter(({ square }) => square === piece.square).sort((a, b) => +a.isMoving - +b.isMoving);
  const stacks = [...new Set(here.map(({ seat }) => seat))].map((seat) => here.filter((each) => each.seat === seat));
  const tallest = Math.ceil(TALLEST / stacks.length);
  const shown = stacks.flatMap((stack) => [...stack.slice(0, -1).slice(0, tallest - 1), stack.at(-1)!]);
  const stack = stacks.find((each) => each.includes(piece))!;
  const top = stack.at(-1)!;
  const { spots, radius } = stackAlong(point, shown.length);
  const count = !shown.includes(piece) ? 0 : piece === top && stack.length > tallest ? stack.length : 1;
  return { ...piece, ...spots[shown.indexOf(count ? piece : top)]!, radius, count, isBehind: piece !== top };
}

/** They overlap like coins, so the last says how many they are. */
function inTray(piece: Placed, all: readonly Placed[], { spots }: Tray): Piece {
  const stack = all.filter(({ seat, step }) => seat === piece.seat && step === piece.step);
  const isBehind = piece !== stack.at(-1);
  return { ...piece, ...spots[stack.indexOf(piece)]!, count: isBehind ? 1 : stack.length, isBehind };
}

function inRing({ x, y }: Point, place: number, count: number, _plan: BoardPlan, box: Box): Spot {
  const scale = scaleOf(box);
  if (count === 1) return { x: x + 2, y: y + 5, radius: RADIUS * scale };
  const pitch = Math.max(box.width, box.height) / count;
  if (pitch >= 2 * RADIUS && box.width !== box.height) {
    const off = (place - (count - 1) / 2) * pitch;
    return box.width > box.height ? { x: x + off, y, radius: RADIUS } : { x, y: y + off, radius: RADIUS };
  }
  const room = Math.min(box.width, box.height) / SIDE;
  const radius = Math.min(RADIUS * scale, room * (count === 2 ? 30 : count <= 4 ? 26 : count <= 7 ? 20 : 15));
  const angle = (0.75 + (2 * place) / count) * Math.PI;
  const reach = Math.min(room * SIDE * 0.55 - radius, 2 * radius);
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), radius };
}

/** Clear of a square's name and its values. */
function alongTheTop({ x }: Point, place: number, count: number, _plan: BoardPlan, box: Box): Spot {
  const scale = scaleOf(box);
  const off = (place - (count - 1) / 2) * (count === 2 ? 44 : 30);
  return { x: x + off * scale, y: box.y + 17 * scale, radius: (count === 1 ? 26 : 22) * scale };
}

/** The starting place is low, so those who wait there queue along the board's edge. */
function inRow({ x, y }: Point, place: number, count: number, { viewBox, squares }: BoardPlan): Spot {
  const radius = 30;
  const pitch = Math.min(2 * radius, (viewBox.width - 2 * SIDE) / count);
  const first = middleOf(squares.get(1)!);
  if (Math.abs(first.x - x) > SIDE / 2)
    return { x, y: y + (place - (count - 1) / 2) * Math.min(pitch, 200 / count), radius };
  return { x: x + (x > middleOf(viewBox).x ? -1 : 1) * (SIDE / 2 + radius + 6 + place * pitch), y, radius };
}

/** The points that a piece passes in equal times, and how much it is lifted towards the eye at each. */
export function trackOf(from: Point, to: Point, motion: Motion, plan: BoardPlan): (Point & { lift: number })[] {
  const along = motion.kind === 'snake' ? plan.snakes : motion.kind === 'ladder' ? plan.ladders : undefined;
  const spine = along?.get(motion.from);
  if (spine && spine.length > 2) return [from, ...spine.slice(1, -1), to].map(({ x, y }) => ({ x, y, lift: 0 }));
  if (motion.kind === 'slide') return [from, to].map(({ x, y }) => ({ x, y, lift: 0 }));
  const length = distance(from, to);
  // The two of a swap each keep to their own side, and so pass one another.
  const aside = motion.kind === 'swap' ? Math.min(0.5, 90 / length) : 0;
  const bounces = spine ? Math.min(8, Math.ceil(length / 70)) : 1;
  const height = spine ? 9 : aside ? 0 : Math.min(130, 14 + length / 4);
  const count = 8 * bounces;
  return Array.from({ length: count + 1 }, (_, index) => {
    const share = index / count;
    const arc = Math.abs(Math.sin(share * bounces * Math.PI));
    const lift = (spine ? 0.08 : motion.kind === 'hop' ? 0.2 : 0.5) * arc;
    const { x, y } = between(from, to, share);
    return { x: x + (to.y - from.y) * aside * arc, y: y - (to.x - from.x) * aside * arc - height * arc, lift };
  });
}

/** Path data for a bowed arrow from the rim of a piece to a point. */
export function arrowFrom(piece: Spot, to: Point): string {
  const length = distance(piece, to);
  if (length < SIDE / 2) return '';
  const bow = Math.min(0.22, 70 / length);
  const middle = between(piece, to, 0.5);
  const pull = { x: middle.x + (to.y - piece.y) * bow, y: middle.y - (to.x - piece.x) * bow };
  const start = between(piece, pull, (piece.radius + 8) / distance(piece, pull));
  const back = between(to, pull, 20 / distance(to, pull));
  const [x, y] = [(back.y - to.y) * 0.7, (to.x - back.x) * 0.7];
  const head = through([{ x: back.x + x, y: back.y + y }, to, { x: back.x - x, y: back.y - y }]);
  return `${through([start])}Q${pull.x} ${pull.y} ${to.x} ${to.y}${head}`;
}
