import { quoted } from '../../../base/printable.js';
import { listed } from '../../../base/suggest.js';
import { blocksOf, withoutRepeats, type Block, type Cell, type Drawing } from '../../model/map.js';
import type { Geometry } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { counted } from '../../../words/english.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { numbersIn } from './range.js';

const DEFAULT_COLUMNS = 10;
export const BOARD_CURE = 'Add one, such as board: { rows: 10, columns: 10 }.';

export function complainOfNoBoard(place: Place): void {
  place.complain('no-board', `${place.key} needs a board, and the game has none`, BOARD_CURE, 'key');
}

/** Undefined for a game without a board, and for a board whose size a mistake leaves unknown. */
export function readGeometry({ board, rules }: GameFile, place: Place): Geometry | undefined {
  if (!board) return undefined;
  const wraps = rules?.overshoot === 'wrap';
  if (wraps && board.start === 0) {
    const cure = 'Write start: 1, or leave start out.';
    place.at('start').complain('conflict', 'on a board that wraps, pieces start on square 1', cure, 'entry');
  }
  const { map, path = 'serpentine', labels = 'numbers', start = wraps ? 1 : 0 } = board;
  const size = map === undefined ? sizeOf(board, place) : readMap(map, place);
  return size && { ...size, start, path: map === undefined ? path : 'map', labels };
}

type Size = Pick<Geometry, 'rows' | 'columns' | 'last' | 'map'>;

function sizeOf(board: NonNullable<GameFile['board']>, place: Place): Size | undefined {
  if (['rows', 'columns', 'length', 'map'].some((key) => place.at(key).isBroken)) return undefined;
  const isRing = board.path === 'ring';
  if (board.length !== undefined) {
    const { length, columns = isRing ? Math.ceil(length / 4 + 1) : Math.min(length, DEFAULT_COLUMNS) } = board;
    const rows = isRing ? rowsOfRing(length, columns) : Math.ceil(length / columns);
    if ((board.rows ?? rows) === rows) return { rows, columns, last: length };
    const message = `${length} squares in ${columns} columns make ${counted(rows, 'row')}, but rows is ${board.rows}`;
    const cure =
      'Give rows or length, not both. If one comes from another file, delete it with null, as in rows: null.';
    place.at('length').complain('conflict', message, cure, 'entry');
    return undefined;
  }
  const { rows, columns } = board;
  if (isRing) {
    const cure = 'Give the number of its squares, as in board: { length: 24, path: ring }, and leave rows out.';
    if (!place.hadUnknownKey) place.at('path').complain('missing-key', 'a ring needs a length', cure, 'entry');
  } else if (rows === undefined || columns === undefined) {
    const cure = 'Give both rows and columns, a map, or a length, as in board: { length: 30 }.';
    if (!place.hadUnknownKey) place.complain('missing-key', 'the size of the board is missing', cure, 'key');
  } else if (rows * columns > LIMITS.squares) {
    const message = `${withCommas(rows * columns)} squares pass the limit of ${withCommas(LIMITS.squares)} squares`;
    place.complain('limit', message, 'Use fewer rows or columns: 100 by 100 is the most.');
  } else return { rows, columns, last: rows * columns };
  return undefined;
}

/** The fewest rows whose edge has room. */
function rowsOfRing(length: number, columns: number): number {
  if (length <= columns) return 1;
  return columns === 1 ? length : Math.max(2, Math.ceil(length / 2) + 2 - columns);
}

const GAP = '.';

/** The shape of a board that is drawn in the file; undefined after a mistake. A short row ends in gaps. */
function readMap(text: string, board: Place): Size | undefined {
  const place = board.at('map');
  const others = ['rows', 'columns', 'length', 'path'].filter((key) => board.at(key).tree);
  if (others.length > 0) {
    const keys = listed(others, 'and');
    const cure = `Take ${keys} out. What comes from another file is deleted with null, as in ${others[0]}: null.`;
    place.complain('conflict', `a map gives the board its shape, so it cannot go with ${keys}`, cure, 'key');
  }
  if (isFolded(text, place)) {
    const cure = 'Write map: | with a bar, and the rows on the lines below it.';
    place.complain('bad-map', 'YAML joins the rows of this map into one line', cure, 'key');
    return undefined;
  }
  const lines = [...text.matchAll(/^.*$/gm)].flatMap(({ 0: line, index: start }) => {
    const cells = [...line.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
      word,
      start: start + index,
      end: start + index + word.length,
    }));
    return cells.length > 0 ? [cells] : [];
  });
  const columns = lines.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (lines.length * columns > LIMITS.cells) {
    const message = `this map passes the limit of ${withCommas(LIMITS.cells)} cells, gaps and squares together`;
    place.complain('limit', message, 'Draw it with fewer rows or columns.', 'key');
    return undefined;
  }

  const map = lines.map((cells) =>
    Array.from({ length: columns }, (_, column) => (isSquare(cells[column]?.word ?? '') ? +cells[column]!.word : 0)),
  );
  const blocks = blocksOf(map);
  const sizes = new Map<number, number>();
  for (const square of map.flat()) if (square > 0) sizes.set(square, (sizes.get(square) ?? 0) + 1);
  const isWhole = (square: number): boolean => sizes.get(square) === blocks[square]!.rows * blocks[square]!.columns;
  const last = Math.max(0, blocks.length - 1);
  const lacking = listed(
    numbersIn({ min: 1, max: last }).flatMap((square) => (sizes.has(square) ? [] : String(square))),
    'and',
  );

  const strangers = lines.flat().filter(({ word }) => word !== GAP && !isSquare(word));
  for (const cell of strangers) {
    const cure = `Write a number from 1 to ${withCommas(LIMITS.squares)}, or a dot for a gap, with blanks between the cells.`;
    place.complain('bad-map', `${quoted(cell.word)} cannot be a cell of a map`, cure, cell);
  }
  if (strangers.length > 0) return undefined;
  const broken = [...sizes.keys()].filter((square) => !isWhole(square));
  for (const square of broken.slice(0, MOST_BROKEN)) {
    const { row, column, message, cure } = faultOf(map, square, blocks[square]!, lacking);
    place.complain('bad-map', message, cure, lines[row]![column] ?? lines[row]!.at(-1));
  }
  if (broken.length > 0) return undefined;
  if (last === 0) {
    const cure = 'Write a line for each row, with the numbers of its squares.';
    place.complain('bad-map', 'this map has no squares', cure, 'key');
  } else if (lacking) {
    const [twice] = [...sizes].find(([, size]) => size === 2) ?? [];
    const slip = twice === undefined ? '' : ` ${twice} is written twice, which makes it one large square.`;
    const cure = `Number the squares from 1, and leave no number out.${slip}`;
    place.complain('bad-map', `the map goes up to ${last}, but lacks ${lacking}`, cure, 'key');
  } else {
    const grid = withoutRepeats(map);
    return { rows: grid.length, columns: grid[0]!.length, last, map };
  }
  return undefined;
}

/** Each takes a search of the map, and one row that has slipped breaks every square in it. */
const MOST_BROKEN = 20;

/** Why a number fills no rectangle: it stands in places apart, or its one patch has a hole or a bulge. */
function faultOf(
  map: Drawing,
  square: number,
  block: Block,
  lacking: string,
): Cell & { message: string; cure: string } {
  const cells = map
    .slice(block.row, block.row + block.rows)
    .flatMap((squares, down) =>
      squares
        .slice(block.column, block.column + block.columns)
        .map((other, across) => ({ row: block.row + down, column: block.column + across, isOwn: other === square })),
    );
  const own = cells.filter(({ isOwn }) => isOwn);
  const isBeside = (row: number, column: number): boolean =>
    [map[row - 1]?.[column], map[row + 1]?.[column], map[row]![column - 1], map[row]![column + 1]].includes(square);
  const stray = own.findLast(({ row, column }) => !isBeside(row, column));
  if (stray) {
    const number = lacking ? `: the map lacks ${lacking}` : '';
    return {
      ...stray,
      message: `square ${square} is on the map ${own.length === 2 ? 'twice' : 'again'}, in cells that fill no rectangle`,
      cure: `Give one of them another number${number}. Only a large square repeats its number, in every cell of a rectangle. For a square that is passed twice, use routes or links.`,
    };
  }
  const hole = cells.find(({ isOwn }) => !isOwn)!;
  const span = (noun: string, first: number, count: number): string =>
    count === 1 ? `${noun} ${first + 1}` : `${noun}s ${first + 1} to ${first + count}`;
  return {
    ...hole,
    message: `square ${square} fills no rectangle: row ${hole.row + 1} of the map lacks it in column ${hole.column + 1}`,
    cure: `A large square is a rectangle. Write ${square} in every cell of ${span('row', block.row, block.rows)} and ${span('column', block.column, block.columns)}, or take it out of the cells that stick out.`,
  };
}

function isSquare(word: string): boolean {
  return /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= LIMITS.squares;
}

/** Written on several lines without the `|` that keeps them apart. */
function isFolded(text: string, place: Place): boolean {
  const spot = place.spot();
  const written = spot?.source.text.slice(spot.start, spot.end).replace(/^[|>].*/, '');
  return !text.trim().includes('\n') && written !== undefined && written.trim().includes('\n');
}
