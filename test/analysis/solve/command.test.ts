import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../../support/cli.js';
import { expectFigures } from './agreement.js';
import { slowTest } from '../../support/share.js';

const solved = (...args) => JSON.parse(play(['solve', ...args, '--json']).stdout);

test('--json gives the odds, marked as exact', () => {
  expectFigures(solved('classic'), {
    exact: true,
    seed: null,
    wins: [0.507911594, 0.492088406],
    draw: 0,
    unfinished: 0,
    turns: { mean: 52.15400169, min: 13, median: 46 },
  });
});

test('a sweep shows that d15 makes classic shorter than d10 and d20', () => {
  const csv = join(scratchFolder(), 'dice.csv');
  const { status, stdout } = play(['solve', 'classic', '--players', '1', '--sweep', 'dice=d10,d15,d20', '--csv', csv]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/d15.*25\.8/);
  expect(stdout).toMatch(/lowest with dice=d15/);
  expect(readFileSync(csv, 'utf8')).toMatch(/d15.*25\.805895/);
});

test('a random layout is the board of that seed, and the report says so', () => {
  const flags = ['classic', '--size', '6', '--seed', '3'];
  const board = JSON.parse(play(['board', ...flags, '--json']).stdout);
  expect(solved(...flags)).toMatchObject({ seed: 3, layoutKind: 'random', layout: { snakes: board.snakes } });
  expect(play(['solve', ...flags]).stdout).toMatch(/seed 3/i);
});

test('a game that is too large stops, and points to simulate', () => {
  const { status, stdout, stderr } = play(['solve', 'treasure', '--seed', '1', '--max-states', '5000']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/over 5,000 positions.*play simulate/s);
});

slowTest('the figures are the same where code generation is forbidden', () => {
  const { stdout } = play(['solve', 'goose', '--json'], { node: ['--disallow-code-generation-from-strings'] });
  expectFigures(JSON.parse(stdout), { wins: [0.393625137, 0.379985312] });
});
