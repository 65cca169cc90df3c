import type { TextStyle } from '../../base/style.js';
import { padEnd, truncate, widest, widthOf } from '../../base/width.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { Cells } from '../../telling/picture/cells.js';
import { inkOn } from '../../telling/picture/palette.js';
import { drawingPlanOf, type DrawingPlan } from '../../telling/picture/plan.js';
import { countsHome, usesPieces } from '../../file/model/traits.js';
import type { Words } from '../../words/catalogue.js';
import { bareBadge, shade, type Piece, type PlacedPiece } from './pieces.js';

/** A player as a scene or a game has one. */
export interface Holder {
  readonly steps: readonly number[];
  readonly pieces: readonly number[];
  readonly home: number;
  readonly out: boolean;
}

/** How many of a player's pieces are off the track; undefined for a tray that the game has no use for. */
export interface Trays {
  readonly piece: Piece;
  readonly all: number;
  readonly waiting: number | undefined;
  readonly home: number | undefined;
}

/** Where everybody's pieces are. The mover's come first, so that they show even in a crowd. */
export interface Placing {
  readonly pieces: readonly PlacedPiece[];
  /** By seat; empty where each player has one piece. */
  readonly trays: readonly Trays[];
}

/** More signs in a row than this cannot be counted at a glance. */
const MOST_SIGNS = 8;

const drafts = new WeakMap<Board, Map<string, DrawingPlan>>();

/**
 * The plan of the board's picture, which the console follows in where trays lie and how snakes wind. It is made for the
 * console's own rows and columns, unless `asDrawn`.
 */
export function drawingPlanFor(definition: Definition, board: Board, players: number, asDrawn = false): DrawingPlan {
  const known = drafts.get(board) ?? new Map<string, DrawingPlan>();
  const key = `${players} ${asDrawn}`;
  if (!known.has(key))
    known.set(key, drawingPlanOf(definition, board, players, new Cells(definition, board, !asDrawn)));
  drafts.set(board, known);
  return known.get(key)!;
}

export function placingOf(
  definition: Definition,
  seats: readonly Piece[],
  {
    board,
    players,
    mover = 1,
  }: { readonly board: Board; readonly players: readonly Holder[]; readonly mover?: number },
): Placing {
  if (board.last === 0 || !usesPieces(definition)) return { pieces: [], trays: [] };
  const places = definition.pieces.count > 1 ? drawingPlanFor(definition, board, seats.length).seats : [];
  // Pieces that begin on the board need no tray to wait in, until one is sent there.
  const hasWaiting = definition.pieces.starts?.flat().includes(board.start) ?? true;
  const trays = places.map((place, index) => {
    const { steps, home } = players[index]!;
    const waiting = steps.filter((step) => step === board.start).length;
    return {
      piece: seats[index]!,
      all: steps.length,
      waiting: hasWaiting || waiting > 0 ? place.waiting && waiting : undefined,
      home: countsHome(definition) ? place.home && home : undefined,
    };
  });
  const placed = players.map(({ pieces, out }, index) => {
    const { home = 0, waiting = 0 } = trays[index] ?? {};
    const standing = out ? [] : pieces.slice(home, pieces.length - waiting);
    return stacksOf(
      seats,
      standing.map((square) => ({ seat: index + 1, square })),
    );
  });
  return { pieces: [...placed.slice(mover - 1), ...placed.slice(0, mover - 1)].flat(), trays };
}

/** One for each seat and square. */
export function stacksOf(seats: readonly Piece[], pieces: readonly { seat: number; square: number }[]): PlacedPiece[] {
  const stacks = new Map<string, PlacedPiece>();
  for (const { seat, square } of pieces) {
    const key = `${seat} ${square}`;
    stacks.set(key, { ...seats[seat - 1]!, square, count: (stacks.get(key)?.count ?? 0) + 1 });
  }
  return [...stacks.values()];
}

/** "waiting ●●●··" and "home ★····". */
export function trayParts({ piece, all, waiting, home }: Trays, style: TextStyle, { drawing }: Words): string[] {
  const { glyphs } = style;
  const tray = (label: string, count: number | undefined, sign: string): string[] =>
    count === undefined
      ? []
      : all > MOST_SIGNS
        ? [`${label} ${bareBadge(piece, style, String(count))}/${all}`]
        : [`${label} ${bareBadge(piece, style, sign.repeat(count))}${glyphs.dot.repeat(all - count)}`];
  return [...tray(drawing.waiting, waiting, glyphs.pip), ...tray(drawing.home, home, glyphs.star)];
}

/** A corner of the board that holds a seat's trays, or only a route's name. Undefined if they do not fit. */
export function yardLines(
  { name, colour, trays }: { readonly name: string; readonly colour: string; readonly trays: Trays | undefined },
  { width, height }: { readonly width: number; readonly height: number },
  style: TextStyle,
  { drawing }: Words,
): string[] | undefined {
  const ground = shade(colour, 1);
  const ink = (text: string): string => style.paint(text, inkOn(ground), ground);
  const tray = (label: string, count: number | undefined): string[][] => {
    if (!trays || count === undefined) return [];
    const { piece, all } = trays;
    const size = widthOf(piece.token);
    const pad = style.color && all * (size + 3) <= width ? ' ' : '';
    const empty = ink(pad + padEnd(style.glyphs.dot, size) + pad);
    const spots = Array.from({ length: all }, (_, at) =>
      at < count ? bareBadge(piece, style, pad + piece.token + pad) : empty,
    );
    return [[ink(label), spots.join(ink(all * (size + 1) <= width ? ' ' : ''))]];
  };
  const blocks = [
    [style.colors.bold(ink(truncate(name, width - 2, style.glyphs.ellipsis)))],
    ...tray(drawing.waiting, trays?.waiting),
    ...tray(drawing.home, trays?.home),
  ];
  const lines = [
    blocks.flatMap((block, index) => (index > 0 ? ['', ...block] : block)),
    blocks.flat(),
    blocks.map((block) => block.join(ink(' '))),
  ].find((each) => each.length <= height && widest(each) <= width);
  if (!lines) return undefined;
  const top = (height - lines.length) >> 1;
  return Array.from({ length: height }, (_, row) => {
    const line = lines[row - top] ?? '';
    const left = (width - widthOf(line)) >> 1;
    return ink(' '.repeat(left)) + line + ink(' '.repeat(width - left - widthOf(line)));
  });
}
