import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game, simulate, solve } from '../../../src/index.js';
import { codesOf, HEAD, reviewed } from '../../file/format/checking.js';
import { play, scratchFolder } from '../../support/cli.js';
import { inline } from '../../support/games.js';

describe('a goal that play can leave behind for good', () => {
  const TEAMS = 'pieces: 2\nteams: 2\nplayers: 4';

  test.each([
    [`${TEAMS}\nwin: { goal: count(team == mover.team and home == 2) == 2 }`, 'a team has finished when all'],
    ['players: 3\nwin: { goal: count(position == last) == 3, ends: all }', 'only those still playing'],
    [
      'stats: { n: { max: 3 } }\nturn: [roll, move: roll, add: { n: 1 }]\nwin: { goal: position == last and n < 3 }',
      'Change the goal',
    ],
  ])('is told of %s', (text, cure) => {
    expect(reviewed(HEAD + text)).toMatchObject([
      { code: 'deadlock', path: 'win.goal', cure: expect.stringContaining(cure) },
    ]);
  });

  test.each([
    `${TEAMS}\nwin: { goal: home == 2 }`,
    `${TEAMS}\nwin: { goal: count(home == 2) == 4, rounds: 50, highest: home }`,
    // It outlasts the trial, but can always still be won.
    'dice: 4d20\nturn: roll\nwin: { goal: roll == 80 }',
  ])('is not told of %s', (text) => {
    expect(codesOf(reviewed(HEAD + text))).not.toContain('deadlock');
  });
});

describe('the limit on kept throws', () => {
  const SPEND = { repeat: { while: 'can(kept)', do: { move: 'kept' } } };
  const keeping = (times) => ({
    players: 1,
    board: { length: 100 },
    turn: [{ repeat: { times, do: { keep: 1 } } }, SPEND],
    win: { rounds: 1, highest: 'position' },
  });
  const checked = (file) => reviewed(JSON.stringify({ name: 'Test', ...file }));

  test('lets 32 be kept and spent', () => {
    expect(new Game(inline(keeping(32))).players[0].position).toBe(32);
    expect(checked(keeping(32))).toEqual([]);
  });

  test.each([
    ['play', (game) => new Game(game)],
    ['simulate', (game) => simulate(game, { games: 10 })],
    ['solve', (game) => solve(game)],
  ])('stops %s at the 33rd', (_, run) => {
    expect(() => run(inline(keeping(33)))).toThrow('more than the limit of 32 throws');
  });

  test('is an error for check, at the keep', () => {
    expect(checked(keeping(33))).toMatchObject([{ code: 'limit', severity: 'error', path: 'turn.0.repeat.do.keep' }]);
  });

  test('does not keep the solver from a game in which only 33 sixes in a row would pass it', () => {
    const turn = ['roll', { repeat: { while: 'roll == 6', do: [{ keep: 1 }, 'roll'] } }, SPEND];
    const path = join(scratchFolder(), 'sixes.json');
    writeFileSync(path, JSON.stringify({ name: 'Sixes', players: 1, board: { length: 1 }, turn }));
    // Such a turn fills a small stack every time, and the usual one now and then.
    const { turns } = JSON.parse(play(['solve', path, '--json'], { node: ['--stack-size=400'] }).stdout);
    // The first six wins.
    expect(turns.mean).toBeCloseTo(6, 8);
  });
});

test.each([
  ['turn: { repeat: { times: 1001, do: { move: 1 } } }', ['limit']],
  ['turn: { repeat: { times: 1000, do: { move: 1 } } }', []],
  ['turn: { move: -10001 }\nrules: { overshoot: wrap }\nwin: { rounds: 1, highest: position }', ['limit']],
  ['turn: { move: 10001 }\nrules: { overshoot: finish }', []],
])('a number that play would cut short is an error for check: %s', (text, codes) => {
  expect(codesOf(reviewed(HEAD + text))).toEqual(codes);
});
