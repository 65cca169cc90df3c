import { printable } from '../../base/printable.js';
import { textStyle, type TextStyle } from '../../base/style.js';
import { pack, padEnd, widest, wrap } from '../../base/width.js';
import { squareLabel } from '../../file/layout/geometry.js';
import { startingValues } from '../../engine/game/shown-terms.js';
import type { Board } from '../../file/model/board.js';
import { linksOnBoard } from '../../file/model/course.js';
import { movesFromTo } from '../../table/from-to.js';
import type { Definition } from '../../file/model/definition.js';
import { inkOn, routeColours } from '../../telling/picture/palette.js';
import { setUpOf } from '../../telling/picture/draw-points.js';
import { jumpIcon, jumpWords } from '../../telling/prose/jump-words.js';
import type { Scene } from '../../table/scene.js';
import { english, type Words } from '../../words/catalogue.js';
import { fitsInFull } from './cell.js';
import { iconIn, type Face } from './faces.js';
import { Grid, type GridPlan } from './grid.js';
import { badge, piecesOf, type Piece } from './pieces.js';
import { drawingPlanFor, placingOf, stacksOf, trayParts, type Holder, type Placing } from './trays.js';

export interface BoardDrawing {
  readonly style?: TextStyle;
  /** In columns; 80 unless given. */
  readonly width?: number;
  /** The game on it. Without one, the board is as it comes out of the box. */
  readonly table?: {
    readonly seats: readonly Piece[];
    readonly players: readonly Holder[];
    readonly values: Scene['values'];
    readonly mover?: number;
  };
  readonly words?: Words;
}

/** The room for a backgammon board in which each piece has a line. */
const POINTS = { width: 80, height: 15 };

/**
 * The whole board with its key, as lines to print; none for a game without a board.
 * One that is too wide comes in small cells if it is a map or a ring, and else in strips, from left to right.
 */
export function drawBoard(definition: Definition, board: Board, drawing: BoardDrawing = {}): string[] {
  const { style = textStyle(), width: room = 80, table, words = english } = drawing;
  if (board.last === 0) return [];
  const unnamed = Array.from({ length: definition.players.max }, (_, index) => words.names.player({ seat: index + 1 }));
  const players = table?.seats ?? piecesOf(definition, unnamed, style);
  const values = table?.values ?? startingValues(definition, board, definition.players.usual);
  const grid = new Grid({ definition, board, players, values, words }, style);
  const usual = grid.across(room);
  const points = grid.points({ width: Math.min(room, POINTS.width), height: POINTS.height });
  const setUp = points ? setUpOf(drawingPlanFor(definition, board, players.length, true)) : [];
  const placing = table
    ? placingOf(definition, players, { ...table, board })
    : { pieces: stacksOf(players, setUp), trays: [] };
  const small = points ?? (usual.count < board.columns ? grid.small(room) : undefined);
  const count = small ? board.columns : usual.count;
  const ruled = !style.color && !small?.isOpen;
  // Where moves are typed as squares, no piece may hide a number.
  const isTall = (style.color && (small?.width ?? 0) > 3) || movesFromTo(definition);
  const height = small ? (isTall ? 2 : 1) : grid.hasValues ? 3 : 2;
  const plan = { ...usual, ...small, height, ruled, rows: { first: 0, count: board.rows }, ...points };
  const strips: string[][] = [];
  let hasYards = false;
  for (let first = 0; first < board.columns; first += count) {
    const columns = { first, count: Math.min(count, board.columns - first) };
    if (first > 0) strips.push(['']);
    if (count < board.columns)
      strips.push([words.drawing.columns({ first: first + 1, last: first + columns.count, count: board.columns })]);
    const drawn = grid.draw({ ...plan, columns }, placing);
    strips.push(drawn.lines);
    hasYards = drawn.hasYards;
  }
  const key = [
    ...(hasYards ? [] : trayLines(placing, style, words)),
    ...pack(
      [...jumpKey(definition, board, style, words), ...valueKey(grid.faces, plan.width, style, words)],
      room,
      '   ',
    ),
    ...[...namesInFull(grid, plan), ...roadKey(definition, board, style, words)].flatMap((line) => wrap(line, room)),
  ];
  return [...strips.flat(), ...key].map((line) => style.spelt(line).trimEnd());
}

function trayLines({ trays }: Placing, style: TextStyle, words: Words): string[] {
  const heads = trays.map(({ piece }) => `${badge(piece, style)} ${piece.name}`);
  return trays.map((each, index) =>
    [padEnd(heads[index]!, widest(heads)), ...trayParts(each, style, words)].join('  '),
  );
}

function namesInFull(grid: Grid, plan: Pick<GridPlan, 'width' | 'height' | 'isSmall'>): string[] {
  const inFull = new Map<string, string[]>();
  for (const { names, number, icon, initial } of grid.faces.filter((face) => grid.isCut(face, plan))) {
    const sign = plan.isSmall ? [icon, initial && (!icon || plan.width < 4) ? `(${initial})` : ''].filter(Boolean) : [];
    const name = sign.map((each) => `${each} `).join('') + names.join(' + ');
    if (inFull.has(name)) inFull.get(name)!.push(number);
    else inFull.set(name, [number]);
  }
  return [...inFull].map(([name, numbers]) => `${name}: ${numbers.join(', ')}`);
}

/** What the letters before the values stand for, and the sign of an owner. */
function valueKey(faces: readonly Face[], width: number, { glyphs }: TextStyle, { drawing }: Words): string[] {
  const lists = [...new Set(faces.map(({ values }) => values))].filter((values) => !fitsInFull(values, width));
  const short = new Map<string, Face['values'][number]>();
  for (const values of lists) for (const value of values) short.set(value.id, value);
  return [
    ...new Set([...short.values()].map(({ sign, label }) => drawing.valueKey({ sign, label }))),
    ...(faces.some(({ owner }) => owner) ? [drawing.ownerKey({ sign: glyphs.house })] : []),
  ];
}

/** Each route, and each square that does not lead to the next. */
function roadKey(definition: Definition, board: Board, style: TextStyle, { drawing, board: names }: Words): string[] {
  const colours = routeColours(definition);
  const label = (square: number): string => (square === 0 ? names.toStart : squareLabel(board, square));
  const routes = definition.routes.map(({ id, squares }, index) => {
    const isRun = (at: number): boolean =>
      Math.abs(squares[at]! - squares[at - 1]!) === 1 && squares[at] !== squares[at - 2];
    const starts = [...squares.keys()].filter((at) => !isRun(at));
    const runs = starts.map((at, run) => ({
      from: label(squares[at]!),
      to: label(squares[(starts[run + 1] ?? squares.length) - 1]!),
    }));
    const name = style.paint(printable(names.route({ name: id })), inkOn(colours[index]!), colours[index]!);
    return drawing.route({ name, runs });
  });
  const links = linksOnBoard(definition).map(([from, branches]) =>
    drawing.link({ from: label(from), to: branches.map(({ to }) => label(to)) }),
  );
  return [...routes, ...(links.length > 0 ? [drawing.links({ links })] : [])];
}

/** What the signs in the cells mean. */
export function jumpKey(definition: Definition, { snakes, ladders }: Board, style: TextStyle, words: Words): string[] {
  const { glyphs, colors } = style;
  const said = jumpWords(definition, words);
  const entry = (sort: 'snake' | 'ladder', sign: string): string =>
    [sign, iconIn(style, jumpIcon(definition, sort)), said[sort].key].filter(Boolean).join(' ');
  return [
    ...(ladders.size > 0 ? [entry('ladder', colors.green(glyphs.ladder))] : []),
    ...(snakes.size > 0 ? [entry('snake', colors.red(glyphs.snake))] : []),
  ];
}

/** "Snakes: 16 to 6, 47 to 26", and the same for the ladders. */
export function listJumps(definition: Definition, board: Board, width = 80, words: Words = english): string[] {
  const { drawing } = words;
  const { snake, ladder } = jumpWords(definition, words);
  const list = (title: string, jumps: ReadonlyMap<number, number>): string[] => {
    const entries = [...jumps]
      .sort(([a], [b]) => a - b)
      .map(([from, to]) => drawing.jump({ from: squareLabel(board, from), to: squareLabel(board, to) }))
      .map((jump, index) => (index < jumps.size - 1 ? `${jump},` : jump));
    if (entries.length === 0) return [];
    return pack([title, ...entries], width - 2, ' ').map((line, index) => (index > 0 ? `  ${line}` : line));
  };
  return [...list(snake.listed, board.snakes), ...list(ladder.listed, board.ladders)];
}
