import { expect, test } from 'vitest';
import { play } from '../../support/cli.js';
import { HELPING, MANY, NARROWED } from '../../support/many-pieces.js';
import { slowTest } from '../../support/share.js';
import { seated } from '../../support/table.js';
import { computer } from '../rooms/consoles.js';

const at = (game) => computer(JSON.stringify(game));
const piped = (game, input, players = 'Ann,Bo') =>
  play(['game.yaml', '--players', players], { cwd: at(game).cwd, input }).stdout;

test('a line of two numbers is a move, and one that could be two moves plays neither', () => {
  const told = piped(MANY, '\n5 8\n2 9\n23 0\n23 24 2\n0 6\n');
  expect(told).toContain('You have no move from 5.');
  expect(told).toContain('2 → 9 is not a move');
  expect(told).toMatch(/23 0 1 \(Use 6: 23 → home\), 23 0 2 \(Use 3: 23 → home\)/);
  expect(told).toContain('To use: 6. Used: 3.');
  expect(told).toMatch(/Ann: on 23×12, 6, 2 +1 home/);
});

test('a piped id or place still plays', () =>
  expect(piped(MANY, '\nby3.from2\n1\n')).toMatch(/Ann: on 23×12, 5 +1 waiting +1 home/));

test('a move that uses less than it could says so', () =>
  expect(piped(NARROWED, '\n2 5\n')).toContain('Not 2 → 5: you cannot use every throw, so you must use the larger.'));

test('a helper is told whose pieces they move', () =>
  expect(piped(HELPING, '\n', 'Ann,Bo,Cy,Di')).toMatch(/\? Ann: \(with Cy’s pieces\) +Which move\? +1\) 7 → 9/));

slowTest('on the full screen Enter plays nothing until both numbers are typed', async () => {
  const table = await seated('game.yaml --players Ann,Bo --no-animation', at(NARROWED));
  table.type('\r\r\r');
  expect(await table.sees('! Type from and to')).toMatch(/B¹⁵[^]*\[6\] \[3\]/);
  table.type('2 5\r');
  await table.sees('you must use the larger');
  table.type('2\r8');
  await table.sees('[Use 6: 2 → 8]');
  table.type('\r');
  await table.sees(/from 2 to 8/);
});
