import { quoted } from '../../../base/printable.js';
import { listed } from '../../../base/suggest.js';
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

  const squares = new Set<number>();
  const faults: { word: string; start: number; end: number }[] = [];
  for (const cell of lines.flat().filter(({ word }) => word !== GAP)) {
    if (isSquare(cell.word) && !squares.has(Number(cell.word))) squares.add(Number(cell.word));
    else faults.push(cell);
  }
  // Were all cells right, the numbers would run as far as there are cells.
  const last = squares.size + faults.length;
  const lackingUpTo = (max: number): string =>
    listed(
      numbersIn({ min: 1, max }).flatMap((square) => (squares.has(square) ? [] : String(square))),
      'and',
    );
  const lacking = lackingUpTo(last);
  for (const fault of faults) {
    const { word } = fault;
    if (isSquare(word)) {
      const cure = `Each number appears once, and the map lacks ${lacking}. For a square that is passed twice, use routes or links.`;
      place.complain('bad-map', `square ${Number(word)} is on the map twice`, cure, fault);
    } else {
      const cure = `Write a number from 1 to ${withCommas(LIMITS.squares)}, or a dot for a gap, with blanks between the cells.`;
      place.complain('bad-map', `${quoted(word)} cannot be a cell of a map`, cure, fault);
    }
  }
  if (faults.length > 0) return undefined;
  if (last === 0) {
    place.complain(
      'bad-map',
      'this map has no squares',
      'Write a line for each row, with the numbers of its squares.',
      'key',
    );
  } else if (lacking) {
    const highest = Math.max(...squares);

    const message = `the map goes up to ${highest}, but lacks ${lackingUpTo(highest)}`;
    place.complain('bad-map', message, 'Number the squares from 1, and leave no number out.', 'key');
  } else {
    const map = lines.map((cells) => Array.from({ length: columns }, (_, column) => Number(cells[column]?.word) || 0));
    return { rows: map.length, columns, last, map };
  }
  return undefined;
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
