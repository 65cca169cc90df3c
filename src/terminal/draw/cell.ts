import type { Definition } from '../../model/definition.js';
import { printable } from '../../base/printable.js';
import type { Board } from '../../model/board.js';
import { cellOf, squareLabel } from '../../layout/geometry.js';
import { coloursOf, tint } from '../../picture/palette.js';
import { badge, bareBadge, type Piece } from './pieces.js';
import type { TextStyle } from '../../base/style.js';
import { truncate, widthOf } from '../../base/width.js';
import type { Words } from '../../words/catalogue.js';

const INK = '#000000';
const FAINT_INK = '#5f5f5f';
const CHEQUER = ['#ffffd7', '#d7d7af'] as const;
const SNAKE = { ink: '#870000', ground: '#ffafaf' };
const LADDER = { ink: '#005f00', ground: '#afffaf' };
const LANDMARK = '#ffd700';

/** What a square shows, pieces aside. */
export interface Face {
  readonly number: string;
  /** The object first, then each kind of square. */
  readonly names: readonly string[];
  /** Where its snake or ladder leads, such as "▼ 9"; empty if it has none. */
  readonly jump: string;
  /** The way on, where the numbers alone make it hard to follow. */
  readonly arrow: string;
  readonly jumpInk: string;
  readonly ground: string;
}

export interface CellSize {
  readonly width: number;
  /** A single line has no room for pieces, and little for names. */
  readonly height: number;
}

/** The face of each square, from square 1 on. */
export function facesOf(definition: Definition, board: Board, style: TextStyle, words: Words): Face[] {
  const colours = coloursOf(definition);
  const hasEnd = definition.rules.overshoot !== 'wrap';
  return Array.from({ length: board.last }, (_, index) => {
    const square = index + 1;
    const object = board.objects.get(square);
    // The rarer kind says more about a square than the one that covers half the board.
    const kinds = board.kindsAt(square).toSorted((a, b) => board.squares.get(a)!.length - board.squares.get(b)!.length);
    const things = [
      ...(object === undefined ? [] : [definition.objects.get(object)!]),
      ...kinds.map((id) => definition.squares.get(id)!),
    ];
    const landmark =
      square === board.last && hasEnd ? words.board.finish : square === board.start ? words.board.start : undefined;
    const end = board.snakes.get(square) ?? board.ladders.get(square);
    const isSnake = board.snakes.has(square);
    const jump = isSnake ? SNAKE : LADDER;
    const { row, column } = cellOf(board, square);
    const bare = end !== undefined ? jump.ground : landmark ? LANDMARK : CHEQUER[(row + column) % 2]!;
    return {
      number: squareLabel(board, square),
      names: [...things.map(({ label }) => printable(label)), ...(landmark ? [landmark] : [])],
      jump: end === undefined ? '' : `${style.glyphs[isSnake ? 'snake' : 'ladder']} ${squareLabel(board, end)}`,
      arrow: board.path === 'spiral' && square < board.last ? arrowAt(board, square, style) : '',
      jumpInk: jump.ink,
      ground: things[0] ? tint(colours.get(things[0])!, 0.62) : bare,
    };
  });
}

function arrowAt(board: Board, square: number, { glyphs, ascii }: TextStyle): string {
  const [here, next] = [cellOf(board, square), cellOf(board, square + 1)];
  if (here.row === next.row) return next.column > here.column ? glyphs.right : glyphs.left;
  // In ASCII these two would be taken for a ladder and a snake.
  return ascii ? '' : next.row > here.row ? glyphs.down : glyphs.up;
}

/** The lines of one cell, each exactly `width` wide. */
export function drawCell(
  face: Face,
  pieces: readonly Piece[],
  { width, height }: CellSize,
  style: TextStyle,
): string[] {
  const ink = (text: string, colour = INK): string => style.paint(text, colour, face.ground);
  const line = (left = '', right = ''): string =>
    left + ink(' '.repeat(Math.max(0, width - widthOf(left + right)))) + right;
  const names = (room: number): string => ink(namesWithin(face.names, room, style));
  const jumpIn = (room: number): string =>
    style.colors.bold(
      ink(truncate(widthOf(face.jump) > room ? face.jump.replace(' ', '') : face.jump, room), face.jumpInk),
    );

  const isBare = face.names.length === 0 && face.jump === '';
  const number = ink(face.number, isBare ? FAINT_INK : INK);
  const besideNumber = width - widthOf(face.number);
  if (height === 1) return [line(number, face.jump ? jumpIn(besideNumber - 1) : names(besideNumber - 1))];
  const hasBoth = face.names.length > 0 && face.jump !== '';
  const isCornerFree = height > 2 || pieces.length === 0;
  const jumpGoesUp = hasBoth && isCornerFree && widthOf(face.jump) <= besideNumber;

  let label = face.names.length > 0 ? names(width) : face.jump ? jumpIn(width) : ink(face.arrow, FAINT_INK);
  if (hasBoth && !jumpGoesUp) {
    const jump = jumpIn(Math.max(widthOf(face.jump) - 1, width - widthOf(face.names.join(' ')) - 1));
    label = line(names(width - widthOf(jump) - 1), jump);
  }
  let corner = jumpGoesUp ? jumpIn(besideNumber - 1) : '';
  const [first = '', ...others] = face.names;
  if (others.length > 0 && !hasBoth && isCornerFree && besideNumber > 3 && widthOf(face.names.join(' ')) > width) {
    label = ink(namesWithin([first], width, style));
    corner = ink(namesWithin(others, besideNumber - 1, style));
  }

  if (height > 2) {
    const standing = crowd(pieces, width, style);
    const centred = ink(' '.repeat((width - widthOf(standing)) >> 1)) + standing;
    return [line(number, corner), line(label), line(centred), ...Array.from({ length: height - 3 }, () => line())];
  }
  if (isBare && pieces.length > 0 && widthOf(pieces.map(({ token }) => `[${token}]`).join('')) > besideNumber) {
    return [line(number), line(crowd(pieces, width, style))];
  }
  // A piece keeps close to its number, or it would seem to stand on the next square.
  const standing = crowd(pieces, besideNumber, style);
  return [line(number + ink(widthOf(standing) < besideNumber && !corner ? ' ' : '') + standing, corner), line(label)];
}

function namesWithin(names: readonly string[], room: number, { glyphs }: TextStyle): string {
  if (room < 1) return '';
  const all = names.join(' ');
  if (widthOf(all) <= room) return all;
  return truncate(names.length > 1 ? `${names[0]}+` : all, room, names.length > 1 ? '+' : glyphs.ellipsis);
}

/** The fullest drawing of these pieces that fits; the last resort counts those left out. */
function crowd(pieces: readonly Piece[], room: number, style: TextStyle): string {
  if (pieces.length === 0) return '';
  const tokens = pieces.map((piece) => bareBadge(piece, style));
  const counted = (shown: number): string =>
    tokens.slice(0, shown).join('') + bareBadge(pieces[shown]!, style, `+${pieces.length - shown}`);
  const drawings = [
    pieces.map((piece) => badge(piece, style)).join(''),
    ...(style.color ? [] : [`[${tokens.join(' ')}]`, tokens.join(' ')]),
    tokens.join(''),
    ...pieces.map((_, index) => counted(pieces.length - 1 - index)),
  ];
  return drawings.find((drawing) => widthOf(drawing) <= room) ?? truncate(drawings.at(-1)!, room, '');
}
