import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { bot } from '../../../src/analysis/bots/built-in-bots.js';
import { Game } from '../../../src/engine/game/game.js';
import { tableFile } from '../../../src/node/table-file.js';
import { useTable } from '../../../src/analysis/solve/perfect/strategy.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { play, scratchFolder } from '../../support/cli.js';
import { bundled } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

const ur = (...set) => bundled('ur', 'pieces=2', ...set);
const newPath = () => join(scratchFolder(), 'ur.table');

let whole, solution;
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  solution = solve(ur(), { table: tableFile(join(folder, 'whole')) });
  whole = readFileSync(join(folder, 'whole'));
  rmSync(folder, { recursive: true });
});

function fileWith(bytes) {
  const path = newPath();
  writeFileSync(path, bytes);
  return path;
}

function inputsOf(game) {
  const perfect = bot('perfect');
  while (game.question) {
    if (game.question.kind === 'choice') game.answer(perfect(game));
    else game.answerByChance();
  }
  return game.inputs;
}

test('a table that a kill has cut short is finished, to the same bytes and figures', () => {
  for (const length of [whole.length - 1, whole.length - 50_000]) {
    const path = fileWith(whole.subarray(0, length));
    expect(() => useTable(new Game(ur()), tableFile(path))).toThrow(/not finished/);
    expect(solve(ur(), { table: tableFile(path) })).toEqual(solution);
    expect(readFileSync(path).equals(whole)).toBe(true);
  }
});

test('what a table holds is not worked out again', () => {
  const store = tableFile(fileWith(whole.subarray(0, whole.length - 1)));
  const writes = [];
  const watched = { ...store, replace: () => writes.push('census'), append: () => writes.push('layer') };
  solve(ur(), { table: watched, games: 1 });
  expect(writes).toEqual(['layer']);
});

test('a count of positions that was stopped goes on from its checkpoint', () => {
  const path = newPath();
  const store = tableFile(path);
  const pig = bundled('pig', 'constants.target=40');
  const { now } = Date;
  const stopping = {
    ...store,
    replace(record) {
      store.replace(record);
      throw new Error('stopped');
    },
  };
  let hours = 0;
  Date.now = () => ++hours * 3_600_000;
  try {
    expect(() => solve(pig, { table: stopping })).toThrow('stopped');
  } finally {
    Date.now = now;
  }
  // The record's second part begins with the stride, the positions found, and those followed.
  const [[, counts]] = store.read();
  const [, found, followed] = new Float64Array(counts.buffer);
  expect(followed).toBeLessThan(found);
  const [resumed, straight] = [solve(pig, { table: tableFile(path) }), solve(pig)];
  expect(resumed.states).toBe(straight.states);
  expect(resumed.wins[0]).toBeCloseTo(straight.wins[0], 11);
});

test('a perfect bot plays from a table as it does having solved the game', () => {
  const path = fileWith(whole);
  for (const seed of [1, 2, 3]) {
    const game = new Game(ur(), { seed });
    useTable(game, tableFile(path));
    expect(inputsOf(game)).toEqual(inputsOf(new Game(ur(), { seed })));
  }
});

test('a change to any part of a table is noticed', () => {
  for (let part = 0; part < 12; part++) {
    const bytes = Buffer.from(whole);
    bytes[Math.floor(20 + ((bytes.length - 21) * part) / 11)] ^= 1;
    expect(() => useTable(new Game(ur()), tableFile(fileWith(bytes)))).toThrow(/is damaged/);
  }
});

slowTest.each([
  'pieces=3',
  'dice=3d2-3',
  'rules.occupied=swap',
  'squares.rosette.at=[4, 8, 18]',
  'rules.optional=true',
])('a table is refused with %s, and left as it is', (change) => {
  const path = fileWith(whole);
  expect(() => useTable(new Game(ur(change)), tableFile(path))).toThrow(/other rules/);
  expect(() => solve(ur(change), { table: tableFile(path) })).toThrow(/other rules/);
  expect(readFileSync(path).equals(whole)).toBe(true);
});

test('a table serves whatever the game is called', () => {
  expect(() => useTable(new Game(ur('name=Twenty Squares')), tableFile(fileWith(whole)))).not.toThrow();
});

describe('on the command line', () => {
  const game = ['ur', '--set', 'pieces=2'];

  test('solve keeps a table, and bot:perfect plays from it', () => {
    const path = newPath();
    expect(play(['solve', ...game, '--table', path, '--games', '100']).stdout).toMatch(/51\.8573%.*estimate/s);
    const { status, stdout } = play([
      ...game,
      '--auto',
      '--json',
      '--players',
      'bot:perfect,bot:first',
      '--table',
      path,
    ]);
    expect([status, JSON.parse(stdout).winners.length]).toEqual([0, 1]);
  });

  test('another file is never overwritten', () => {
    const path = newPath();
    copyFileSync('boards/ur.yaml', path);
    const { status, stderr } = play(['solve', ...game, '--table', path]);
    expect([status, statSync(path).size]).toEqual([1, statSync('boards/ur.yaml').size]);
    expect(stderr).toMatch(/is not a table/);
  });

  slowTest.each([
    [[...game, '--auto', '--table', 'none.table'], 2, /none is seated/],
    [[...game, '--auto', '--players', 'bot:perfect,bot', '--table', 'none.table'], 1, /there is no table none\.table/],
    [['solve', 'classic', '--table', 'none.table'], 1, /can have no table/],
    [['solve', ...game, '--table', 'none.table', '--sweep', 'dice=d3,d4'], 2, /cannot go with --sweep/],
    [
      ['solve', 'ur', '--set', 'pieces=5', '--max-states', '1500000'],
      1,
      /about 1\d,000,000 positions.*--max-states \d+/s,
    ],
  ])('%j is refused', (args, code, message) => {
    const { status, stderr } = play(args);
    expect(stderr).toMatch(message);
    expect(status).toBe(code);
  });
});
