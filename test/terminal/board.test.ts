import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { drawBoard, listJumps } from '../../src/terminal/draw/draw-board.js';
import { drawBoard as libraryBoard } from '../../src/index.js';
import { piecesOf } from '../../src/terminal/draw/pieces.js';
import { textStyle } from '../../src/base/style.js';
import { uncolored } from '../../src/base/width.js';
import { bundled, inline, played } from '../support/games.js';
import { squaresIn, upTo } from '../support/table.js';

const ascii = textStyle({ ascii: true });
const drawn = (definition, drawing) => drawBoard(definition, new Game(definition, { seed: 1 }).startingBoard, drawing);
/** Everybody on one square. */
const tableOf = (seats, square) => ({
  seats,
  players: seats.map(() => ({ steps: [square], pieces: [square], home: 0, out: false })),
  values: new Map(),
});
const small = inline({
  board: { rows: 2, columns: 3 },
  snakes: { 5: 1 },
  ladders: { 2: 4 },
  objects: { key: { at: 3 } },
});

test('a cell shows its number, what lies there, where it leads and who stands on it', () => {
  const [ann] = piecesOf(small, ['Ann'], ascii);
  expect(drawn(small, { style: ascii, table: tableOf([ann], 3) })).toEqual([
    '+-------+-------+-------+',
    '|6      |5      |4      |',
    '|FINISH |v 1    |       |',
    '+-------+-------+-------+',
    '|1      |2      |3 [A]  |',
    '|       |^ 4    |Key    |',
    '+-------+-------+-------+',
    '^ ladder up to   v snake down to',
  ]);
});

test.each([false, true])('a 10×10 board fits 80 columns (colour: %s)', (color) => {
  const lines = drawn(bundled('classic'), { style: textStyle({ color }) }).map(uncolored);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(squaresIn(lines).sort((a, b) => a - b)).toEqual(upTo(100));
});

test('a board that is too wide comes in strips, and loses no square', () => {
  const lines = drawn(inline({ board: { rows: 2, columns: 25 } }));
  expect(lines).toContain('Columns 1 to 11 of 25');
  expect(squaresIn(lines).sort((a, b) => a - b)).toEqual(upTo(50));
});

test('wide names and tokens keep the walls in line', () => {
  const definition = inline({ board: { length: 4 }, tokens: ['🐢'], squares: { 宝箱: { at: 2 }, café: { at: 3 } } });
  const table = tableOf(piecesOf(definition, ['Ann', '李小龙'], textStyle()), 2);
  expect(new Set(drawn(definition, { table }).map((line) => stringWidth(line))).size).toBe(1);
});

test('a name that a cell cuts is given in full below', () => {
  const definition = inline({ board: { length: 10 }, squares: { pit: { at: [2, 5], label: 'Bottomless pit' } } });
  expect(drawn(definition).at(-1)).toBe('Bottomless pit: 2, 5');
});

test('a crowd too large for its cell is counted', () => {
  const table = tableOf(piecesOf(small, [...'ABCDEFGHIJ'], ascii), 3);
  expect(drawn(small, { style: ascii, table })[4]).toContain('|3ABCD+6|');
});

test('a label cannot send the terminal a command', () => {
  const definition = inline({ board: { length: 4 }, squares: { trap: { at: 2, label: '\x1b[2J' } } });
  expect(drawn(definition).join('')).not.toContain('\x1b');
});

test('the snakes and ladders are listed', () => {
  expect(listJumps(small, new Game(small).startingBoard)).toEqual(['Snakes: 5 to 1', 'Ladders: 2 to 4']);
});

test.each([
  [
    ['Ann', 'bo'],
    ['A', 'B'],
  ],
  [
    ['Ann', 'Alf', 'Bo'],
    ['An', 'Al', 'B'],
  ],
  [
    ['Ann Lee', 'Ann Roe'],
    ['AL', 'AR'],
  ],
  [
    ['Player 1', 'Player 2'],
    ['P1', 'P2'],
  ],
  [
    ['Ann', 'Ann'],
    ['A1', 'A2'],
  ],
])('%j have the tokens %j', (names, tokens) => {
  expect(piecesOf(small, names, textStyle()).map(({ token }) => token)).toEqual(tokens);
});

test('with --ascii, initials stand in for emoji', () => {
  expect(piecesOf(bundled('colour-race'), ['Ann', 'Bo'], ascii).map(({ token }) => token)).toEqual(['A', 'B']);
});

test('a map has walls round its squares only, arrows along its route, and its routes in the key', () => {
  const definition = inline({ players: 1, board: { map: '3 . 1\n4 . 2' }, routes: { red: [1, 2, 4, 3] } });
  expect(drawn(definition)).toEqual([
    '┌───────┐       ┌───────┐',
    '│3      │       │1      │',
    '│FINISH │       │↓      │',
    '├───────┤       ├───────┤',
    '│4      │       │2      │',
    '│↑      │       │←      │',
    '└───────┘       └───────┘',
    'Route of red: 1 to 2, 4 to 3',
  ]);
});

test.each(['ludo', 'pachisi'])('%s is drawn whole within 80 columns, in small cells', (name) => {
  const lines = drawn(bundled(name), { style: ascii });
  const cells = lines.filter((line) => line.includes('|')).flatMap((line) => line.match(/\d+/g) ?? []);
  expect(cells.map(Number).sort((a, b) => a - b)).toEqual(upTo(bundled(name).board.last));
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('a fork says where both of its roads lead', () => {
  const lines = drawn(inline({ board: { length: 9 }, links: { 2: { high: 3, low: 7 } } }), { style: ascii });
  expect(lines.join('\n')).toContain('|> 3/7');
  expect(lines.at(-1)).toBe('Roads: 2 to 3 or 7');
});

test('pieces are stacked on their square, and those waiting and home are in trays', () => {
  const game = played({ board: { length: 4 }, pieces: 5 }, '2 1 2 from0 1 from0 4');
  const text = libraryBoard(game, { ascii: true });
  expect(text).toMatch(/\|1 ?\[?P2x2\]? *\|2 ?\[?P1x2\]? *\|3 +\|4 +\|/);
  expect(text).toContain('[P1] Player 1  waiting oo---  home *----');
});

test('a square shows its name, icon, owner and visible values', () => {
  const file = {
    board: { length: 4 },
    squareStats: { price: 0, secret: { start: 77, hidden: true } },
    details: { 2: { label: 'Mill Lane', icon: '🏠', price: 60 } },
    squares: { street: { at: 2, do: { set: { owner: 'seat' } } } },
  };
  const text = libraryBoard(played(file, '2 3 1'));
  expect(text).toMatch(/2 +🏠⌂P1│[^]*│Mill Lane│[^]*│price 60 │/);
  expect(text).not.toContain('77');
});

test('a large square is one cell, with no wall inside', () => {
  const definition = inline({ board: { map: '2 3 3\n1 3 3\n. 4 5' } });
  expect(drawn(definition)).toEqual([
    '┌───────┬───────────────┐',
    '│2      │3              │',
    '│→      │↓              │',
    '├───────┤               │',
    '│1      │               │',
    '│↑      │               │',
    '└───────┼───────┬───────┤',
    '        │4      │5      │',
    '        │→      │FINISH │',
    '        └───────┴───────┘',
  ]);
});
