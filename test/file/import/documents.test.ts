import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isForeign } from '../../../src/file/import/import-files.js';
import { imported } from './imported.js';

test.each([
  'board.size=30\nsnake.1.head=27\nsnake.1.tail=5\nladder.1=3,22\nplayers.count=2',
  'cells=30\nsnakes=27:5\nladders=3-22',
  'goal=30\nsnakeHeads=27\nsnakeTails=5\nladderTops=22\nladderBottoms=3',
  '[board]\nsize=30\n[snakes]\n27=5\n[ladders]\n3=22',
  'Last square: 30\nsnake tail 5, head 27\nladder to 22 from 3',
  'board:\n  rows: 5\n  columns: 6\nsnakes:\n  - 27 -> 5\nladders:\n  - [3, 22]',
  'size: !!int 30\nauthor:\nsnakes: { 27: &low 5, 027: *low }\nladders: { 3: 22 }',
  '{"size": 30, "jump": {"from": 27, "to": 5}, "jump": {"from": 3, "to": 22}}',
  '<b><size>30</size><snake><head>27</head><tail>5</tail></snake><ladder bottom="3" top="22"/></b>',
  '{"size": [5, 6], "tileSize": 40, "things": [{"source": 27, "target": 5}, {"source": 3, "target": 22}]}',
  '{"size": 30, "snakes": {"heads": [27], "tails": [5]}, "ladders": {"count": 1, "pairs": [[3, 22]]}}',
  '{"size": 30, "tiles": {"3": {"x": 2, "ladder": 22}, "4": {"to": -1}, "27": {"type": "snake", "steps": 22}}}',
  `square,destination\n${Array.from({ length: 30 }, (_, at) => `${at + 1},${{ 2: 22, 26: 5 }[at] ?? ''}`).join('\n')}`,
])('%j is a board of 30 squares', (text) => {
  const { game, jumps } = imported(text);
  expect([game.board?.last, jumps]).toEqual([30, { 3: 22, 27: 5 }]);
});

test.each([
  ['"dice": 2', 2, 6],
  ['"dice": 8', 1, 8],
  ['"dice": "3d4"', 3, 4],
  ['"dice": {"count": 2, "sides": 4}', 2, 4],
  ['"no_of_dice": 4', 4, 6],
])('%s is %i dice of %i faces', (setting, count, faces) => {
  const { dice } = imported(`{${setting}, "snakes": [[27, 5]]}`).game;
  expect([dice.count, dice.faces.length]).toEqual([count, faces]);
});

test('tiles that miss a turn, roll again or start over become squares', () => {
  const tiles = ['SkipTurnAction', 'ROLL_AGAIN', 'GoToStart'].map((type, at) => ({ id: at + 5, action: { type } }));
  expect(imported(JSON.stringify({ size: 9, tiles })).game.file['squares']).toMatchObject({
    skip_square: { at: [5], do: { skip: 1 } },
    again_square: { at: [6], do: 'again' },
    restart_square: { at: [7], do: { goto: 1 } },
  });
});

test.each(['"goal": 29', '"cells": 30'])('--zero-based shifts squares, but no count: %s', (size) => {
  const { game, jumps } = imported(`{${size}, "start": 0, "snakes": [[26, 4]]}`, { zeroBased: true });
  expect([game.board?.last, game.board?.start, jumps]).toEqual([30, 1, { 27: 5 }]);
});

test('several boards are never merged', () => {
  const text = '{"easy": {"snakes": [[27, 5]]}, "hard": {"snakes": [[37, 5]]}}';
  expect([imported(text).jumps, imported(text, { board: 2 }).jumps]).toEqual([{ 27: 5 }, { 37: 5 }]);
});

test.each([
  ['{"snakes": [[27, 5]],\n"mines": [4]}', 2, 'mines'],
  ['{"snakes": [{"from": 27, "to": 5,\n"chance": 0.5}]}', 2, 'chance'],
  ['{"tiles": [{"id": 27, "to": 5},\n{"id": 4, "type": "Quiz"}]}', 2, 'Quiz'],
  ['from,to,points\n27,5,3', 1, 'points'],
  ['type,from,to\nsnake,27,5\nmine,4,9', 3, 'mine'],
  ['Pond\nMINES=3\n27 5', 2, '2'],
  ['a,b\n27,5', 1, '1'],
])('%j is refused at line %i, until --skip %s', (text, line, part) => {
  expect(() => imported(text)).toThrow(new RegExp(`^board\\.txt:${line}: [^]*--skip "?${part}`));
  expect(imported(text, { skip: [part] }).jumps).toEqual({ 27: 5 });
});

test.each([
  ['1.000;5', 'could be 1 or 1000'],
  ['from;to\n1.000;5', 'could be 1 or 1000'],
  ['Size: 2.000\n27 5', 'could be 2 or 2000'],
  ['{"snakes": [[1.000, 5]]}', 'could be 1 or 1000'],
  ['3 0 $ 1.000 Gold', 'could be 1 or 1000'],
  ['square;move;symbol;score\n3;0;$;1.000', 'could be 1 or 1000'],
  ['1,000;5', 'there are 3 numbers'],
  ['3,22\n27,1\n30,23', 'the sums of those above'],
  ['Ladder starts: 4, 9\nLadder ends: 14, 31', 'not a pair'],
  ['snakes:\n  27: 5\n  19:', 'exactly two ends'],
  ['{"size": "large", "snakes": [[27, 5]]}', '"size" is not understood'],
  ['{"snakes": [47, 16]}', 'not a pair'],
  ['{"ladders": [[[1, 2], [3, 4]]]}', 'a list stands where'],
  ['{"snakes": [{"start": {"row": 1, "col": 2}, "end": {"row": 0, "col": 1}}]}', 'coordinates'],
  ['{"snakeHeads": [27, 19], "snakeTails": [5]}', 'the same length'],
  ['{"tiles": [{"id": 2, "landAction": 5}]}', 'could be a distance'],
  ['{"size": 4, "tiles": [{"id": 0}, {"id": 1, "to": 2}, {"id": 2}, {"id": 3}]}', '--zero-based'],
  ['[{"type": "snake", "start": 5, "end": 27}, {"type": "snake", "start": 8, "end": 19}]', '--direction'],
  ['{"size": 30, "numSnakes": 5}', 'the file places 0'],
  ['{"size": 30, "seed": 7}', 'found no snakes'],
  ['{"snakes": {"27": 5, "19"}}', 'not valid JSON'],
  ['<board><snake from="27" to="5"></board>', 'not valid XML'],
  [`${'<a>'.repeat(9000)}${'</a>'.repeat(9000)}`, 'nested over 64 deep'],
])('$0 is refused', (text, cause) => {
  expect(() => imported(text)).toThrow(cause);
});

test.each([
  ['game.txt', '3 +2 * Downhill', true],
  ['b.yaml', 'goal: 30\nchutes:\n  27: 5', true],
  ['b.json', '{"name": "Pond", "rows": 5, "columns": 6, "snakes": [[27, 5]]}', true],
  ['b.json', '{"snakes": {"27": 5}}', true],
  ['b.xml', '<board', true],
  ['b.yaml', 'name: Pond\nboard: { length: 30 }\nsnakes: { 5: 27 }', false],
  ['b.txt', 'nmae: Pond\nboard: { length: 30 }\nsnakes: { 27: 5 }', false],
  ['b.yaml', 'name: Pond\nrows: 5\ncolumns: 6\nsnakes: { 27: 5 }', false],
  ['b.yaml', 'snakes: { 27: 5 }', false],
  ['b.yaml', 'extends: clasic\nsize: 30', false],
  ['b.yaml', 'name: [Pond\nsnakes: { 27: 5 }', false],
  ['b.json', '{"name": "Pond", "bord": {"length": 30}, "snakes": {"27": 5}}', false],
  ['b.json', '{"name": "Pond", "board": {"length": 30}', false],
  ['empty.txt', '', false],
])('%s with %j is of another format: %s', (name, content, expected) => {
  expect(isForeign({ name, content })).toBe(expected);
});

test('any document gives a game that loads, or a refusal that names a line', () => {
  const keys = 'snakes ladders tiles id to from head tail type action steps nextTile size rows dice board x 3 27 mines';
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, -1, 3, 5, 27, 1e12, 1.5, null, true, 'snake', 'Skip', '27-5', '\x1b'),
      fc.array(tie('node'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys.split(' ')), tie('node'), { maxKeys: 4 }),
    ),
  }));
  const property = fc.property(node, node, (tiles, rest) => {
    try {
      imported(JSON.stringify({ tiles, board: rest }));
    } catch (error) {
      expect((error as Error).message).toMatch(/^board\.txt:1: /);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
