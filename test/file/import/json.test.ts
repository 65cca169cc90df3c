import { expect, test } from 'vitest';
import { imported } from './imported.js';

test.each([
  ['maps', '{"snakes": {"27": 5}, "ladders": {"3": "22"}}'],
  ['pairs', '{"Snakes": [[27, 5]], "Ladders": [["3", "22"]]}'],
  ['heads and tails', '{"snakes": [{"tail": "5", "head": "27"}], "ladders": [{"head": 22, "tail": 3}]}'],
  ['starts and ends', '{"snakes": [{"id": 1, "start": 27, "end": 5}], "ladders": [{"startPos": 3, "endPos": 22}]}'],
  ['tops and bottoms', '{"chutes": [{"top": 27, "bottom": 5}], "ladders": [{"top": 22, "bottom": 3}]}'],
  [
    'a wrapper, tabs and a comment',
    '// mine\n{\n\t"board": {\n\t\t"snakes": [{"27": 5}],\n\t\t"ladders": {3: 22},\n\t}\n}',
  ],
  ['one list', '{"jumps": [{"type": "snake", "from": 27, "to": 5}, {"from": 3, "to": 22}]}'],
  ['a bare list', '[[27, 5], [3, 22]]'],
  ['a bare map', '{"27": 5, "3": 22}'],
])('JSON with %s', (_, text) => {
  const { jumps, game } = imported(text);
  expect([jumps, game.board?.last]).toEqual([{ 27: 5, 3: 22 }, 100]);
});

test.each([
  ['"total_cells": "30"', 30, 10],
  ['"boardSize": 6', 36, 6],
  ['"rows": 5, "cols": 8', 40, 8],
])('%s gives %i squares in %i columns', (size, last, columns) => {
  expect(imported(`{${size}, "snakes": [[27, 5]]}`).game.board).toMatchObject({ last, columns });
});

test('a name is kept, and other keys are said to be left out', () => {
  const { game, notes } = imported('{"name": "Jungle", "snakes": [[27, 5]],\n"author": "4b"}');
  expect(game.name).toBe('Jungle');
  expect(notes).toContain('Left out "author" (board.txt:2)');
});

test.each(['', 'board = '])('a matrix after %j winds from the bottom left, starts on 1 and does not chain', (lead) => {
  // 7 8 9 / 6 5 4 / 1 2 3
  const { jumps, game } = imported(`${lead}[[-1, 4, -1], [-1, -1, 7], [-1, 6, -1]]`);
  expect(jumps).toEqual({ 2: 6, 4: 7, 8: 4 });
  expect([game.board?.last, game.board?.start, game.rules.chain]).toEqual([9, 1, false]);
});

test('a matrix of two rows is not taken for two pairs', () => {
  expect(imported('[[-1, -1], [-1, 3]]').jumps).toEqual({ 2: 3 });
});

test.each([
  ['{"snakes": [[27, 5]]\n"ladders": []}', 2, 'not valid JSON'],
  ['{"snakes": [[27, 5]', 1, 'not valid JSON'],
  ['{"snakes": [\n[27, 5, 1]]}', 2, 'not a pair'],
  ['{"snakes": [\n[27, "five"]]}', 2, '"five" stands where a whole number belongs'],
  ['{"snakes": {"27": 5,\n"27": 6}}', 2, 'leads to 6 here, but to 5'],
  ['{"snakes": [\n{"start": 5, "end": 27}]}', 2, 'this snake goes up'],
  ['{"snakes": [{"head": 27}]}', 1, 'exactly two ends'],
  ['{"snakes": "some", "ladders": [[3, 22]]}', 1, 'not a pair of squares'],
  ['{"size": 30, "rows": 5, "columns": 5, "snakes": []}', 1, 'rows and columns make 25'],
  ['[[-1, -1, -1],\n[-1, -1],\n[-1, -1, -1]]', 2, 'row 2 does not have 3 cells'],
  ['[[-1, -1], [-1, 9]]', 1, 'no square 9'],
  ['{"colour": "red"}', 1, 'found no snakes'],
  [`[[${'1,'.repeat(50_001)}`, 1, 'over 50,000 values'],
  ['['.repeat(70), 1, 'nested over 64 deep'],
])('$0 is refused at line $1', (text, line, cause) => {
  expect(() => imported(text)).toThrow(new RegExp(`^board\\.txt:${line}: .*${cause}`));
});
