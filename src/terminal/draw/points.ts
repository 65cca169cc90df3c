// A backgammon board in text. It follows the picture's plan: each box of that is rounded to columns and lines, inside a
// frame that bears the numbers. Only upright points are drawn so, as a line of text is too high for the others.

import type { TextStyle } from '../../base/style.js';
import { widthOf } from '../../base/width.js';
import { hexOf, inkOn } from '../../telling/picture/palette.js';
import type { DrawingPlan } from '../../telling/picture/plan.js';
import type { Box } from '../../telling/picture/plane.js';
import { TALLEST } from '../../telling/picture/points.js';
import type { Words } from '../../words/catalogue.js';
import { Canvas } from './canvas.js';
import { drawCell, MARKED, markOf, type CellSize, type Marks } from './cell.js';
import type { Face } from './faces.js';
import { bareBadge, type PlacedPiece } from './pieces.js';
import type { Placing } from './trays.js';

const COLOURS = { frame: '#875f00', field: '#00875f', well: '#5f5f5f', points: ['#d7af87', '#af0000'] } as const;
/** Of a point, in columns and in lines. */
const WIDTHS = [9, 7, 5, 4, 3] as const;
/** That of a bar or a tray, which needs only hold a piece. */
const NARROW = { least: 4, share: 0.75 };
const LENGTH = { least: 3, most: 2 * TALLEST };

/** The width and the length of a point on the largest board that fits; undefined if none does. */
export function pointsWithin(
  plan: DrawingPlan,
  widestNumber: number,
  room: { readonly width: number; readonly height: number },
): CellSize | undefined {
  const [point] = plan.points.values();
  if (!point || point.width > point.height) return undefined;
  const { whole } = plan.cells;
  const width = WIDTHS.find((each) => each > widestNumber && leftsOf(plan, each).at(-1)! + 2 <= room.width) ?? 0;
  const fitting = Math.floor(Math.min(LENGTH.most, 1.5 * width, ((room.height - 2) * point.height) / whole.height));
  const height = fitting < TALLEST ? fitting : fitting - (fitting % TALLEST);
  return height >= LENGTH.least ? { width, height } : undefined;
}

/** The column at which each column of cells begins, and where the last ends. */
function leftsOf({ cells, points }: DrawingPlan, width: number): number[] {
  const breadth = [...points.values()][0]!.width;
  const narrow = Math.min(width, Math.max(NARROW.least, Math.ceil(NARROW.share * width)));
  let left = 0;
  return cells.lefts.map((edge, column) => {
    const hasPoint = cells.grid.some((row) => points.has(row[column - 1] ?? 0));
    left += ((edge - (cells.lefts[column - 1] ?? 0)) * (hasPoint ? width : narrow)) / breadth;
    return Math.round(left);
  });
}

export function drawPoints(
  plan: DrawingPlan,
  faces: readonly Face[],
  { pieces, trays }: Placing,
  marks: Marks,
  size: CellSize,
  style: TextStyle,
  { drawing }: Words,
): string[] {
  const { color, glyphs, paint } = style;
  const { cells, points, bars, seats, definition } = plan;
  const [first] = points.values();
  const firstToken = (trays[0]?.piece ?? pieces[0])?.token;
  const [lefts, down] = [leftsOf(plan, size.width), size.height / first!.height];
  const columnAt = (x: number): number => lefts[cells.lefts.indexOf(x)]!;
  const inText = ({ x, y, width, height }: Box): Box => {
    const [left, top] = [columnAt(x), Math.round(y * down)];
    return {
      x: left + 1,
      y: top + 1,
      width: Math.max(1, columnAt(x + width) - left),
      height: Math.max(1, Math.round((y + height) * down) - top),
    };
  };
  const whole = inText(cells.whole);
  const { theme } = definition;
  const field = theme.table ? hexOf(theme.table) : COLOURS.field;
  const twoColours = theme.squares.length > 1 ? theme.squares.map(hexOf) : COLOURS.points;
  const on = (ground: string, text: string): string => paint(text, inkOn(ground), ground);
  const wall = color ? on(COLOURS.frame, ' ') : glyphs.wall;
  const rim = ([left, right]: string): string =>
    color ? on(COLOURS.frame, ' '.repeat(whole.width + 2)) : left + glyphs.floor.repeat(whole.width) + right;
  const inside = new Array<string>(whole.height).fill(wall + on(field, ' '.repeat(whole.width)) + wall);
  const canvas = new Canvas([rim(glyphs.top), ...inside, rim(glyphs.bottom)]);
  const centred = ({ x, width }: Box, y: number, text: string): unknown =>
    canvas.place(x + ((width - widthOf(text)) >> 1), y, [text]);
  const fill = ({ x, y, width, height }: Box, ground: string): unknown => {
    const line = color ? on(ground, ' '.repeat(width)) : glyphs.wall + glyphs.wall.padStart(width - 1);
    return canvas.place(x, y, new Array<string>(height).fill(line));
  };
  const isAtTop = (box: Box): boolean => box.y === 1 && box.height < whole.height;
  const number = (box: Box, square: number, label: string): unknown => {
    const mark = markOf(marks, square);
    const text = mark ? on(MARKED[mark], glyphs[mark] + label) : on(COLOURS.frame, label);
    return centred(box, isAtTop(box) ? 0 : whole.height + 1, text);
  };
  const stack = (box: Box, standing: readonly PlacedPiece[], fromTop: boolean): void => {
    for (const [index, line] of stackLines(standing, box, fromTop, firstToken, style).entries())
      centred(box, fromTop ? box.y + index : box.y + box.height - 1 - index, line);
  };

  for (const bar of bars) fill(inText(bar), COLOURS.frame);
  for (const [square, exact] of cells.boxes) {
    const [box, point, face] = [inText(exact), points.get(square), faces[square - 1]!];
    const standing = pieces.filter((piece) => piece.square === square);
    const well = seats.findIndex(({ home }) => home?.kind === 'well' && home.x === exact.x && home.y === exact.y);
    if (point) {
      const mark = markOf(marks, square);
      const ink = mark ? MARKED[mark] : twoColours[Number(point.isDark)]!;
      const lineAt = (step: number): number => (isAtTop(box) ? box.y + step : box.y + box.height - 1 - step);
      for (let step = 0; step < box.height; step++)
        canvas.place(box.x, lineAt(step), [paint(sliceOf(box, step, point.isDark, style), ink, field)]);
      const sign = [face.jump.replace(' ', ''), face.icon, face.initial].find(
        (each) => each && widthOf(each) <= box.width,
      );
      if (sign) centred(box, lineAt(box.height - 1), on(field, sign));
      number(box, square, face.number);
      stack(box, standing, isAtTop(box));
    } else if (plan.homes.get(square)?.home?.kind === 'well') {
      fill(box, COLOURS.well);
      number(box, square, face.number);
      const name = widthOf(drawing.home) <= box.width ? drawing.home : glyphs.star;
      centred(box, isAtTop(box) ? box.y + box.height - 1 : box.y, on(COLOURS.well, name));
      const own = trays[well];
      stack(box, own?.home ? [{ ...own.piece, square, count: own.home }] : [], isAtTop(box));
    } else {
      const cell = drawCell(face, standing, markOf(marks, square), { ...size, ...box, isSmall: true }, style);
      canvas.place(box.x, box.y, cell.lines);
    }
  }
  for (const [index, { piece, waiting }] of trays.entries()) {
    const half = seats[index]!.waiting;
    if (!waiting || half?.kind !== 'bar') continue;
    const box = inText(half);
    // The start is typed as 0.
    number(box, 0, '0');
    const room = { ...box, y: box.y + Number(!isAtTop(box)), height: box.height - 1 };
    stack(room, [{ ...piece, square: 0, count: waiting }], !isAtTop(box));
  }
  return canvas.lines;
}

/** One line of a point's triangle, so many lines from its base. */
function sliceOf({ width, height }: Box, step: number, isDark: boolean, { color, ascii }: TextStyle): string {
  // How far it reaches to each side of its middle, in half columns.
  const reach = Math.max(1, Math.round(width * (1 - (step + 0.5) / height)));
  return Array.from({ length: width }, (_, column) => {
    const [left, right] = [2 * column + 0.5, 2 * column + 1.5].map((half) => Math.abs(half - width) < reach);
    if (color && !ascii) return left && right ? '█' : left ? '▌' : right ? '▐' : ' ';
    return (left && right) || (reach === 1 && left) ? (ascii ? '.:' : '·░')[Number(isDark)]! : ' ';
  }).join('');
}

/** From the base on. The last piece of a seat's stack says how many they are, where not all are shown. */
function stackLines(
  standing: readonly PlacedPiece[],
  { width, height }: Box,
  fromTop: boolean,
  firstToken: string | undefined,
  style: TextStyle,
): string[] {
  const thickness = height < 2 * TALLEST ? 1 : 2;
  const most = Math.max(1, Math.floor(Math.min(TALLEST, height) / standing.length));
  const lines = standing.flatMap(({ count = 1, ...piece }) => {
    const [left, right] = style.color || piece.token === firstToken ? '()' : style.ascii ? '##' : '██';
    return Array.from({ length: Math.min(most, count) }, (_, index) => {
      const label = index === most - 1 && count > most ? String(count) : piece.token;
      const pad = ' '.repeat(thickness > 1 && widthOf(label) + 4 <= width ? 1 : 0);
      const text = widthOf(label) + 2 <= width ? left + pad + label + pad + right : label;
      const face = bareBadge(piece, style, text);
      // A thick piece has a line beneath it, which parts it from the next.
      const foot = bareBadge(piece, style, left + '_'.repeat(Math.max(0, widthOf(text) - 2)) + right);
      return thickness === 1 ? [face] : fromTop ? [face, foot] : [foot, face];
    }).flat();
  });
  return lines.slice(0, height);
}
