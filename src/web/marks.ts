// A choice as the board shows it: what is ringed, and which ring a tap has hit. Options go by their place in the question.

import type { Journey } from '../file/model/event.js';
import { movedBy, placesWhere, waysOf } from '../table/from-to.js';
import type { Forgone } from '../table/scene.js';
import type { Option } from '../file/model/question.js';
import type { BoardPlan } from '../telling/picture/board-picture.js';
import { contains, distance, grown, middleOf, SIDE, type Box, type Point } from '../telling/picture/plane.js';
import type { PageState } from './page-face.js';
import { arrowFrom, ringOn, spotOf, type Piece, type Spot } from './pieces.js';

/** Something to tap: a piece that can move, or a square that can be reached or picked. */
export interface Mark extends Spot {
  readonly kind: 'piece' | 'square';
  /** Where it lies; none in a tray. */
  readonly square: number | undefined;
  readonly places: number[];
}

/** The path from a piece to where an option takes it. */
export interface Arrow {
  readonly place: number;
  readonly d: string;
}

/** A piece's ring, at its widest, for its radius. */
const RIM = 1.25;

export function marksOf(
  { phase, scene }: PageState,
  plan: BoardPlan,
  pieces: readonly Piece[],
  among: readonly number[] | undefined,
): { marks: Mark[]; arrows: Arrow[] } {
  if (phase.kind !== 'asking' || phase.question.kind !== 'choice') return { marks: [], arrows: [] };
  const { options, about } = phase.question;
  const seat = movedBy(phase.question.seat, scene);
  const marks: Mark[] = [];
  const arrows: Arrow[] = [];
  const mark = (kind: Mark['kind'], { x, y, radius, square }: Spot, place: number): void => {
    const same = marks.find((each) => each.kind === kind && each.x === x && each.y === y);
    if (!same) marks.push({ kind, x, y, radius, square, places: [place] });
    else if (!same.places.includes(place)) same.places.push(place);
  };
  const startOf = ({ way }: Option): number | undefined => way && (way.fromStep ?? way.from);
  for (const [place, option] of options.entries()) {
    if (among?.includes(place) === false) continue;
    const { id, way, square, piece: named } = option;
    const isMoved = (piece: Piece): boolean =>
      about === 'opponent'
        ? piece.seat === Number(id.slice(1))
        : piece.seat === (named?.seat ?? seat) && piece.step === (named?.step ?? startOf(option));
    const moved = pieces.filter(isMoved);
    if (about === 'opponent' || named || scene.players[seat - 1]!.steps.length > 1)
      for (const piece of moved) if (!piece.isBehind) mark('piece', piece, place);
    if (phase.isFromTo && !among) continue;
    const box = square === undefined ? undefined : plan.squares.get(square);
    const end = way && spotOf(plan, scene.course, seat, way.toStep ?? way.to, moved.at(-1)?.index ?? 0);
    const spot: Spot | undefined = box ? { ...middleOf(box), radius: 0, square } : end;
    if (spot) mark('square', spot.square === undefined ? spot : ringOn(plan, spot.square, pieces, seat), place);
    // A tray is small and out of the way, so its route's last square stands for it too.
    const door = phase.isFromTo && way?.home && end?.square === undefined && plan.squares.get(way.to);
    if (door && !(end && contains(door, end)))
      mark('square', { ...middleOf(door), radius: SIDE * 0.45, square: way.to }, place);
    if (end && moved.length > 0)
      arrows.push({ place, d: arrowFrom(moved.at(-1)!, end.square ? ringOn(plan, end.square, pieces, seat) : end) });
  }
  return { marks, arrows };
}

/** The corners first, which say best whose badge it is. */
const ROUND_A_RING = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
] as const;

/**
 * The middle of each ring's badge, which has this size: inside a corner of its ring, or else further out, where it
 * covers least of the pieces, of the other rings and badges, and of what is `written` on squares.
 */
export function badgesOf(
  rings: readonly (Mark & Pick<Box, 'width' | 'height'>)[],
  pieces: readonly Piece[],
  written: readonly Box[],
  bounds: Box,
): Point[] {
  const boxOf = ({ x, y, radius }: Spot): Box => grown({ x, y, width: 0, height: 0 }, radius);
  const shared = (one: Box, other: Box): number =>
    Math.max(0, Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x)) *
    Math.max(0, Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y));
  // A stack's count sticks out beside its piece.
  const solid = pieces.map((piece) => grown(boxOf(piece), piece.count > 1 ? piece.radius * 0.4 : 0));
  return rings.map((ring) => {
    const { width, height, radius } = ring;
    const others = rings.filter((each) => each !== ring).map(boxOf);
    const covered = (box: Box, all: readonly Box[]): number => all.reduce((sum, each) => sum + shared(box, each), 0);
    const cost = (box: Box): number =>
      4 * (covered(box, solid) + width * height - shared(box, bounds)) +
      2 * covered(box, others) +
      covered(box, written);
    const places = [-0.35, 0.1, 0.45].flatMap((out) =>
      ROUND_A_RING.map(([across, down]) => {
        const x = ring.x + across * (radius + out * width) - width / 2;
        const box = { x, y: ring.y + down * (radius + out * height) - height / 2, width, height };
        return { box, cost: Math.round((10 * cost(box)) / (width * height)) };
      }),
    );
    const { box } = places.reduce((best, each) => (each.cost < best.cost ? each : best));
    solid.push(box);
    return middleOf(box);
  });
}

/** What a tap does to a move that is given by its ends. With none of these, it lets go of the piece. */
export interface FromToTap {
  /** The ways that end there; or those of the piece that stands there, which is picked up. */
  readonly ends?: number[];
  readonly starts?: number[];
  readonly forgone?: Forgone | undefined;
}

/** The whole of a square or a tray counts, as a piece may be smaller than a finger. */
export function tapFromTo(
  { phase, scene }: PageState,
  plan: BoardPlan,
  point: Point,
  among: readonly number[] | undefined,
): FromToTap {
  if (phase.kind !== 'asking') return {};
  const ways = waysOf(phase.question);
  const { waiting, home } = plan.seats[movedBy(phase.question.seat, scene) - 1] ?? {};
  const isAt = (square: number, isHome = false): boolean =>
    [plan.squares.get(square), isHome ? home : square === scene.course.start ? waiting : undefined].some(
      (box) => box && contains(box, point),
    );
  const from = among && ways[among[0]!]?.from;
  const endsHere = (way: Journey): boolean => way.from === from && isAt(way.to, way.home);
  const ends = placesWhere(ways, endsHere);
  if (from !== undefined && isAt(from)) return {};
  if (ends.length > 0) return { ends };
  const starts = placesWhere(ways, (way) => isAt(way.from));
  const forgone =
    scene.forgone.find(endsHere) ?? (starts.length > 0 ? undefined : scene.forgone.find((way) => isAt(way.from)));
  return forgone ? { forgone } : starts.length > 0 ? { starts } : {};
}

/** The squares on which a ringed piece stands inside the ring of a move. There it must leave room to tap either. */
export function squaresRingedTwice(marks: readonly Mark[]): Set<number | undefined> {
  const ringed = new Set(marks.flatMap(({ kind, square }) => (kind === 'square' ? (square ?? []) : [])));
  return new Set(marks.flatMap(({ kind, square }) => (kind === 'piece' && ringed.has(square!) ? square : [])));
}

/** The mark at a point, which lies on `square` if on any. No mark reaches into a square that is not its own. */
export function markAt(marks: readonly Mark[], point: Point, square: number | undefined): Mark | undefined {
  const nearestFirst = marks.toSorted((a, b) => distance(a, point) - distance(b, point));
  const isWithin = (mark: Mark, share: number): boolean => distance(mark, point) <= mark.radius * share;
  return (
    nearestFirst.find((mark) => mark.kind === 'piece' && isWithin(mark, 1)) ??
    marks.find((mark) => mark.kind === 'square' && square !== undefined && mark.square === square) ??
    nearestFirst.find((mark) => isWithin(mark, RIM) && (!square || mark.square === square))
  );
}
