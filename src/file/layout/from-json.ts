import { isFields } from '../../base/data.js';
import type { Definition, Geometry } from '../model/definition.js';
import { BoardwrightError } from '../../base/errors.js';
import { Board, NO_GEOMETRY } from '../model/board.js';

/** The inverse of `Board.toJSON`. The JSON comes from a file, so nothing in it is trusted. */
export function boardFromJson(definition: Definition, json: unknown): Board {
  const fields = new Map(entriesOf(json, 'it'));
  const geometry = geometryOf(definition, fields);
  const square = (value: unknown, key: string): number => {
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= geometry.last) return value;
    throw unsuited(`${key} has ${JSON.stringify(value)}, which is no square of the board`);
  };
  const onBoard = (value: unknown, key: string): number => {
    if (value === 0) throw unsuited(`${key} has something on 0, which is off the board`);
    return square(value, key);
  };
  const bySquare = (key: string): [number, unknown][] =>
    entriesOf(fields.get(key), key).map(([at, value]) => [
      onBoard(/^[1-9]\d*$/.test(at) ? Number(at) : at, key),
      value,
    ]);
  const jumps = (key: string, direction: 1 | -1): Map<number, number> =>
    new Map(
      bySquare(key).map(([from, end]) => {
        const to = square(end, key);
        if (Math.sign(to - from) !== direction) throw unsuited(`${key} has one that goes from ${from} to ${to}`);
        return [from, to];
      }),
    );

  const snakes = jumps('snakes', -1);
  const ladders = jumps('ladders', 1);
  if (snakes.has(geometry.last) && definition.routes.length === 0) throw unsuited('a snake starts on the last square');
  for (const from of snakes.keys()) if (ladders.has(from)) throw unsuited(`a snake and a ladder both start on ${from}`);

  const objects = new Map<number, string>();
  for (const [at, id] of bySquare('objects')) {
    if (typeof id !== 'string' || !definition.objects.has(id))
      throw unsuited(`there is no object ${JSON.stringify(id)}`);
    objects.set(at, id);
  }

  const squares = new Map([...definition.squares.keys()].map((id): [string, number[]] => [id, []]));
  for (const [id, list] of entriesOf(fields.get('squares'), 'squares')) {
    if (!squares.has(id)) throw unsuited(`there is no kind of square ${JSON.stringify(id)}`);
    if (!Array.isArray(list)) throw unsuited(`squares.${id} is not a list`);
    const at = [...new Set(list.map((value) => onBoard(value, `squares.${id}`)))].sort((a, b) => a - b);
    squares.set(id, at);
  }
  return new Board(geometry, { snakes, ladders, objects, squares });
}

function geometryOf(definition: Definition, fields: ReadonlyMap<string, unknown>): Geometry {
  const own = definition.board ?? NO_GEOMETRY;
  const [rows, columns, last] = ['rows', 'columns', 'last'].map((key) => {
    const value = fields.get(key);
    if (typeof value !== 'number' || !Number.isInteger(value)) throw unsuited(`its ${key} is not a whole number`);
    return value;
  }) as [number, number, number];
  if (rows === own.rows && columns === own.columns && last === own.last) return own;
  const sizes = definition.random?.size;
  if (sizes && rows === columns && last === rows * rows && rows >= sizes.min && rows <= sizes.max) {
    return { ...own, rows, columns, last };
  }
  throw unsuited(`the game has no board of ${last} squares in ${rows} rows and ${columns} columns`);
}

function entriesOf(value: unknown, key: string): [string, unknown][] {
  if (!isFields(value)) throw unsuited(`${key} is not a map`);
  return Object.entries(value);
}

function unsuited(cause: string): BoardwrightError {
  return new BoardwrightError(`The board does not suit its game: ${cause}.`);
}
