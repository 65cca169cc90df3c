import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { loadGameFile } from '../../../src/node.js';
import { tableFile } from '../../../src/node/table-file.js';
import { useTable } from '../../../src/analysis/solve/perfect/strategy.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { play, program, scratchFolder } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';

const FIXTURES = 'test/fixtures/tables';
const gameOf = (name, ...set) => loadGameFile(`${FIXTURES}/${name}.yaml`, { set });
const ur = gameOf('ur');
/** As in layered.test.ts, from a solver written for Ur. */
const UR_WINS = 0.518572907;
const recordsIn = (path) => [...tableFile(path).read()];

function fileOf([heading, ...layers]) {
  const path = join(scratchFolder(), 't');
  const store = tableFile(path);
  store.replace(heading);
  for (const layer of layers) store.append(layer);
  return path;
}

function tableOf(definition) {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  const path = join(folder, 't');
  solve(definition, { table: tableFile(path), games: 1 });
  const records = recordsIn(path);
  rmSync(folder, { recursive: true });
  return records;
}

/** The first seat's chance, what the table was found to be, and whether it was written to. */
function solved(definition, path) {
  const [before, states] = [readFileSync(path), []];
  const { wins } = solve(definition, { table: tableFile(path), games: 1, onResume: (state) => states.push(state) });
  return [wins[0], ...states, readFileSync(path).equals(before) ? 'untouched' : 'rewritten'];
}

const opens = (definition, path) => () => useTable(new Game(definition), tableFile(path));
const near = (chance) => expect.closeTo(chance, 9);
const released = recordsIn(`${FIXTURES}/ur.table`);
const renewed = tableOf(ur);
const otherOdds = tableOf(gameOf('ur', 'dice={0: 1, 1: 4, 2: 6, 3: 4, 4: 2}'));

describe('tables of the first release', () => {
  test.each([
    ['ur', () => UR_WINS],
    ['head-start', () => solve(gameOf('head-start'), { method: 'general' }).wins[0]],
  ])('%s serves as it is, for ever', (name, wins) => {
    const path = join(scratchFolder(), 't');
    copyFileSync(`${FIXTURES}/${name}.table`, path);
    expect(solved(gameOf(name), path)).toEqual([near(wins()), 'sound', 'untouched']);
    expect(opens(gameOf(name), path)).not.toThrow();
  });
});

describe.each([
  ['a released table', released],
  ['a new table', renewed],
])('%s', (_, records) => {
  const reversed = ([numbers, values]) => [
    numbers,
    new Int32Array(new Float64Array(values.buffer).toReversed().buffer),
  ];

  slowTest.each([
    ['its last layer a copy of the one before', (all) => all.with(-1, all.at(-2))],
    ['a layer twice', (all) => all.toSpliced(2, 0, all[2])],
    ['a layer missing', (all) => all.toSpliced(2, 1)],
    ['two layers swapped', (all) => all.with(-1, all.at(-2)).with(-2, all.at(-1))],
    ['its heading twice', (all) => all.toSpliced(1, 0, all[0])],
    ['the values of a layer in another order', (all) => all.with(-1, reversed(all.at(-1)))],
    ['a layer of a game with other odds', (all) => all.with(-1, otherOdds.at(-1))],
  ])('with %s is refused to a bot, and mended by solve', (_, spoil) => {
    const path = fileOf(spoil(records));
    expect(opens(ur, path)).toThrow(/is damaged. Mend it/);
    expect(solved(ur, path)).toEqual([near(UR_WINS), 'damaged', 'rewritten']);
    expect(opens(ur, path)).not.toThrow();
  });

  test('with its last layer twice has all that is needed', () => {
    expect(opens(ur, fileOf([...records, records.at(-1)]))).not.toThrow();
  });

  test('that is too coarse for exact figures is worked out again for them', () => {
    const states = [];
    const coarse = ([numbers, values]) => [
      new Int32Array(new Float64Array(numbers.buffer).slice(0, 3).with(2, 0).buffer),
      values,
    ];
    const table = tableFile(fileOf([records[0], ...records.slice(1).map(coarse)]));
    const { exact } = solve(ur, { table, exact: true, onResume: (state) => states.push(state) });
    expect([exact, ...states]).toEqual([true, 'coarse']);
  });

  test('without its heading could be any game’s, and is left alone', () => {
    expect(() => solved(ur, fileOf(records.slice(1)))).toThrow(/damaged where it says which game/);
  });
});

describe('a table from another compiler', () => {
  const recompiled = ([[rules, ...census], ...layers]) => [[rules.with(-1, rules.at(-1) + 1), ...census], ...layers];
  /** Each key's bits lie elsewhere. */
  const repacked = (records) => {
    const [[rules, counts, blocks, commons, rows, ...rest], ...layers] = recompiled(records);
    const moved = (keys) => keys.map((key) => (key << 1) | 1);
    return [[rules, counts, moved(blocks), commons, moved(rows), ...rest], ...layers];
  };

  test('serves where its values are right', () => {
    const path = fileOf(recompiled(released));
    expect(solved(ur, path)).toEqual([near(UR_WINS), 'sound', 'untouched']);
    expect(opens(ur, path)).not.toThrow();
  });

  slowTest.each([
    ['unfinished', recompiled(released).slice(0, -2)],
    ['ruined', recompiled(released).toSpliced(2, 0, released[3])],
    ['packed otherwise', repacked(released)],
  ])('is worked out again in place if it is %s', (_, records) => {
    const path = fileOf(records);
    expect(opens(ur, path)).not.toThrow();
    expect(solved(ur, path)).toEqual([near(UR_WINS), 'outdated', 'rewritten']);
    expect(solved(ur, path)).toEqual([near(UR_WINS), 'sound', 'untouched']);
  });

  test('is known by its game file, even with other positions', () => {
    const [[rules, counts, ...census], ...layers] = tableOf(gameOf('head-start'));
    const game = renewed[0][1].subarray(-2);
    const path = fileOf([[rules, Int32Array.of(...counts.subarray(0, -2), ...game), ...census], ...layers]);
    const { stderr, stdout } = play(['solve', `${FIXTURES}/ur.yaml`, '--table', path, '--games', '1']);
    expect(stderr).toMatch(/by another version, and is worked out again/);
    expect(stdout).toMatch(/51\.8573%/);
  });

  test.each([
    'pieces=3',
    'dice={0: 1, 1: 4, 2: 6, 3: 4, 4: 2}',
    'squares.rosette.at=[4, 8, 14, 18]',
    // The odds differ only at the very start, in the last layer.
    'turn=[{if: "pieces(step == 0) == 2 and most(step) == 0", then: {roll: {0: 2, 1: 4, 2: 6, 3: 4, 4: 1}}, else: roll}, {move: roll}]',
  ])('is never taken for that of the game with %s', (change) => {
    for (const records of [released, repacked(released)]) {
      const path = fileOf(records);
      const before = readFileSync(path);
      expect(() => solved(gameOf('ur', change), path)).toThrow(/other rules/);
      expect(readFileSync(path).equals(before)).toBe(true);
    }
  });
});

describe('several at one table', () => {
  const unfinished = () => fileOf(released.slice(0, -1));

  test('a second solver is refused, under any name of the file, until the first has done', () => {
    const path = unfinished();
    const [first, link] = [tableFile(path), join(scratchFolder(), 'link')];
    symlinkSync(path, link);
    first.lock();
    for (const name of [path, link]) expect(() => solved(ur, name)).toThrow(/being written by another solver/);
    expect(opens(ur, path)).toThrow(/not finished/);
    first.unlock();
    expect(solved(ur, path)).toEqual([near(UR_WINS), 'sound', 'rewritten']);
    expect(readdirSync(dirname(path))).toEqual(['t']);
  });

  test('a finished table needs no lock', () => {
    const path = fileOf(released);
    tableFile(path).lock();
    expect(solved(ur, path)).toEqual([near(UR_WINS), 'sound', 'untouched']);
  });

  test('a solver writes nothing after one that knows no locks', () => {
    const path = unfinished();
    const onResume = () => appendFileSync(path, 'more');
    expect(() => solve(ur, { table: tableFile(path), onResume })).toThrow(/changed by another program/);
    expect(readFileSync(path, 'latin1')).toMatch(/more$/);
  });

  test.runIf(process.platform === 'linux')('a lock whose process number has gone to another is no lock', () => {
    const path = unfinished();
    writeFileSync(join(dirname(path), `.t.lock-${process.ppid}-1-1`), '');
    expect(solved(ur, path)[0]).toEqual(near(UR_WINS));
    expect(readdirSync(dirname(path))).toEqual(['t']);
  });

  /** Starts the command, and suspends it once it has written a table in this folder. */
  async function suspended(args, folder) {
    const child = spawn(process.execPath, [program, ...args], { stdio: 'ignore' });
    onTestFinished(() => child.kill('SIGKILL'));
    const hasTable = () => readdirSync(folder, { recursive: true }).some((name) => name.endsWith('.table'));
    while (!hasTable() && child.exitCode === null) await new Promise((resolve) => setTimeout(resolve, 5));
    child.kill('SIGSTOP');
    return child;
  }

  test.skipIf(process.platform === 'win32')('a lock holds while its solver lives, and ends with a kill', async () => {
    const folder = scratchFolder();
    const args = ['solve', 'ur', '--set', 'pieces=3', '--games', '1', '--table', join(folder, 'ur.table')];
    const first = await suspended(args, folder);
    expect(play(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(`process ${first.pid}`) });
    first.kill('SIGKILL');
    await once(first, 'exit');
    expect(play(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('51.6201%') });
    expect(readdirSync(folder)).toEqual(['ur.table']);
  });
});
