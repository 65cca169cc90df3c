import type { Definition } from '../../model/definition.js';
import type { Board } from '../../model/board.js';
import { squareLabel } from '../../layout/geometry.js';
import { english, type Words } from '../../words/catalogue.js';
import { Grid } from './grid.js';
import type { PlacedPiece } from './pieces.js';
import { textStyle, type TextStyle } from '../../base/style.js';
import { pack, wrap } from '../../base/width.js';

export interface BoardDrawing {
  readonly style?: TextStyle;
  /** In columns; 80 unless given. */
  readonly width?: number;
  readonly pieces?: readonly PlacedPiece[];
  readonly words?: Words;
}

/**
 * The whole board with its key, as lines to print; none for a game without a board.
 * One that is too wide comes in strips, from left to right.
 */
export function drawBoard(definition: Definition, board: Board, drawing: BoardDrawing = {}): string[] {
  const { style = textStyle(), width: room = 80, pieces = [], words = english } = drawing;
  if (board.last === 0) return [];
  const grid = new Grid(definition, board, style, words);
  const { width, count, framed } = grid.across(room);
  const rows = { first: 0, count: board.rows };
  const strips: string[][] = [];
  for (let first = 0; first < board.columns; first += count) {
    const columns = { first, count: Math.min(count, board.columns - first) };
    if (first > 0) strips.push(['']);
    if (count < board.columns)
      strips.push([words.drawing.columns({ first: first + 1, last: first + columns.count, count: board.columns })]);
    strips.push(grid.draw({ width, height: 2, rows, columns, ruled: !style.color, framed }, pieces));
  }
  const cut = grid.faces.filter((face) => grid.isCut(face, width));
  const inFull = new Map<string, string[]>();
  for (const { names, number } of cut) {
    const name = names.join(' + ');
    if (inFull.has(name)) inFull.get(name)!.push(number);
    else inFull.set(name, [number]);
  }
  const key = [
    ...pack(jumpKey(board, style, words), room, '   '),
    ...[...inFull].flatMap(([name, numbers]) => wrap(`${name}: ${numbers.join(', ')}`, room)),
  ];
  return [...strips.flat(), ...key].map((line) => line.trimEnd());
}

/** What the signs in the cells mean. */
export function jumpKey({ snakes, ladders }: Board, { glyphs, colors }: TextStyle, { drawing }: Words): string[] {
  return [
    ...(ladders.size > 0 ? [drawing.ladderKey({ sign: colors.green(glyphs.ladder) })] : []),
    ...(snakes.size > 0 ? [drawing.snakeKey({ sign: colors.red(glyphs.snake) })] : []),
  ];
}

/** "Snakes: 16 to 6, 47 to 26", and the same for the ladders. */
export function listJumps(board: Board, width = 80, { drawing }: Words = english): string[] {
  const list = (title: string, jumps: ReadonlyMap<number, number>): string[] => {
    const entries = [...jumps]
      .sort(([a], [b]) => a - b)
      .map(([from, to]) => drawing.jump({ from: squareLabel(board, from), to: squareLabel(board, to) }))
      .map((jump, index) => (index < jumps.size - 1 ? `${jump},` : jump));
    if (entries.length === 0) return [];
    return pack([title, ...entries], width - 2, ' ').map((line, index) => (index > 0 ? `  ${line}` : line));
  };
  return [...list(drawing.snakes, board.snakes), ...list(drawing.ladders, board.ladders)];
}
