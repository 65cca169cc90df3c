// A choice as the board shows it: what is ringed, and which ring a tap has hit. Options go by their place in the question.

import type { Option } from '../file/model/question.js';
import type { BoardPlan } from '../telling/picture/board-picture.js';
import { distance, middleOf, SIDE, type Point } from '../telling/picture/plane.js';
import type { PageState } from './page-face.js';
import { arrowFrom, spotOf, type Piece, type Spot } from './pieces.js';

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
  const { seat, options, about } = phase.question;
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
    const { id, way, square } = option;
    const isMoved = (piece: Piece): boolean =>
      about === 'opponent' ? piece.seat === Number(id.slice(1)) : piece.seat === seat && piece.step === startOf(option);
    const moved = pieces.filter(isMoved);
    if (about === 'opponent' || scene.players[seat - 1]!.steps.length > 1)
      for (const piece of moved) mark('piece', piece, place);
    const box = square === undefined ? undefined : plan.squares.get(square);
    const end = way && spotOf(plan, scene.course, seat, way.toStep ?? way.to, moved.at(-1)?.index ?? 0);
    const spot: Spot | undefined = box ? { ...middleOf(box), radius: 0, square } : end;
    if (spot) mark('square', spot.square === undefined ? spot : { ...spot, radius: SIDE * 0.45 }, place);
    if (end && moved.length > 0) arrows.push({ place, d: arrowFrom(moved.at(-1)!, end) });
  }
  return { marks, arrows };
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
