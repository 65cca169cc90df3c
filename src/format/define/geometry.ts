import type { Geometry } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readMap } from './map.js';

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

function sizeOf(
  board: NonNullable<GameFile['board']>,
  place: Place,
): Pick<Geometry, 'rows' | 'columns' | 'last'> | undefined {
  if (['rows', 'columns', 'length', 'map'].some((key) => place.at(key).isBroken)) return undefined;
  const isRing = board.path === 'ring';
  if (board.length !== undefined) {
    const { length, columns = isRing ? Math.ceil(length / 4 + 1) : Math.min(length, DEFAULT_COLUMNS) } = board;
    const rows = isRing ? rowsOfRing(length, columns) : Math.ceil(length / columns);
    if ((board.rows ?? rows) === rows) return { rows, columns, last: length };
    const message = `${length} squares in ${columns} columns make ${rows} ${rows === 1 ? 'row' : 'rows'}, but rows is ${board.rows}`;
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
