import { spawn } from '@lydell/node-pty';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { play, program, root, scratchFolder } from '../support/cli.js';
import { slowTest } from '../support/share.js';

const simulate = (line, options) => play(['simulate', '--games', '200', ...line.split(' ')], options);
const json = (line) => JSON.parse(simulate(`${line} --json`).stdout);

describe('seats', () => {
  test.each([
    ['', ['random', 'random']],
    ['--bots first --players 3', ['first', 'first', 'first']],
    ['--bots first,random,first', ['first', 'random', 'first']],
    ['--players Ann,bot:first', ['random', 'first']],
    ['--players Ann,bot', ['random', 'smart']],
    ['--players bot,bot:random --bots first', ['first', 'random']],
  ])('%s', (flags, bots) => {
    expect(json(`classic ${flags}`.trim()).bots).toEqual(bots);
  });
});

test.each([
  ['classic --bots clever', 2, 'no bot called "clever"'],
  ['classic --bots first,smart --players 3', 2, '--bots names 2 bots, but --players has 3 seats'],
  ['classic --bots first,smart --players bot:random,Bo', 2, 'seat 1 is random in --players but first in --bots'],
  ['treasure --bots first,first,first', 1, 'for 2 players, not 3'],
  ['classic --sweep players=2,3 --players 2', 2, '--sweep varies players'],
  ['classic --sweep size=5,big', 2, 'takes whole numbers'],
  ['classic --sweep dice=d4 --sweep dice=d6', 2, '--sweep names "dice" twice'],
  ['classic --sweep dice=d2..d30 --sweep players=1..8', 2, 'makes 232 variants, and the limit is 200'],
  ['classic --sweep layout=fixed,random --sweep size=5,6', 2, '--sweep varies layout'],
  ['classic --sweep players=1,2 --sweep dice=d6,banana', 1, 'In the variant players=1 & dice=banana'],
  ['pig --size 5', 1, 'has no size. Leave out --size.'],
  ['classic --csv same --html ./same', 2, 'both name same'],
])('%s is refused', (line, status, message) => {
  expect(simulate(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

describe('a sweep', () => {
  test('gives each variant the result that it has alone, on one seed that is shown once', () => {
    const { stdout, stderr } = simulate('chance --sweep dice=d4,[1,2,6] --json');
    const { sweep, variants } = JSON.parse(stdout);
    const { seed } = variants[0];
    expect(stderr).toBe(`Seed ${seed}: add --seed ${seed} to get the same again.\n`);
    expect(sweep).toBe('dice');
    expect(variants).toEqual(
      ['d4', '[1,2,6]'].map((value) => ({ value, ...json(`chance --set dice=${value} --seed ${seed}`) })),
    );
  });

  test('may vary the players, or the size', () => {
    expect(json('classic --sweep players=1..3').variants.map(({ wins }) => wins.length)).toEqual([1, 2, 3]);
    expect(json('classic --sweep size=5,7').variants.map(({ layout }) => layout.last)).toEqual([25, 49]);
  });

  test('is one table', () => {
    const rows = /dice +Seat 1 +Mean turns.*\n +\[5\] +100% +6\.00 .*\n +\[10\] +100% +3\.00 /;
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'track.yaml'), 'name: Track\nboard: { length: 30 }\n');
    expect(simulate('track.yaml --players 1 --sweep dice=[5],[10]', { cwd }).stdout).toMatch(rows);
  });
});

test('two sweeps make a grid', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'track.yaml'), 'name: Track\nboard: { length: 30 }\n');
  const line = 'track.yaml --players 1 --sweep dice=[5],[10] --sweep board.length=10,20,30';
  const grid = [
    ['[5]', '10', 2],
    ['[5]', '20', 4],
    ['[5]', '30', 6],
    ['[10]', '10', 1],
    ['[10]', '20', 2],
    ['[10]', '30', 3],
  ];
  const { sweeps, variants } = JSON.parse(simulate(`${line} --json --csv a.csv --html a.html`, { cwd }).stdout);
  expect(sweeps).toEqual(['dice', 'board.length']);
  expect(variants.map(({ values, turns }) => [...values, turns.mean])).toEqual(grid);
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toMatch(/^dice,board.length,run.name,.*\r\n\[5\],10,Track,/);
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain('<title>30, dice=[10]: 3.00');
  const { stdout } = simulate(line, { cwd });
  expect(stdout).toMatch(/dice +board.length +Seat 1 .*\n +\[5\] +10 +100% +2\.00 /);
  expect(stdout).toContain('lowest with dice=[10] & board.length=10 (1.00');
});

describe('a game that cannot end', () => {
  const file = () => {
    const path = join(scratchFolder(), 'never-ends.yaml');
    writeFileSync(path, 'name: T\nboard: { length: 21 }\ndice: [2, 4]\n');
    return path;
  };

  test('is warned of once, and still reported on', () => {
    const { status, stdout, stderr } = play(['simulate', file(), '--games', '5', '--json']);
    expect([status, JSON.parse(stdout).unfinished]).toEqual([0, 1]);
    expect(stderr.match(/the goal can never be reached/g)).toHaveLength(1);
  });

  test.each(['random', 'smart'])('is warned of long before a run of %s bots is over', async (bots) => {
    const terminal = spawn(process.execPath, [program, 'simulate', file(), '--games', '1e13', '--bots', bots], {});
    onTestFinished(() => terminal.kill());
    let screen = '';
    terminal.onData((data) => (screen += data));
    await expect.poll(() => screen, { timeout: 60_000 }).toContain('the goal can never be reached');
  });
});

test('hints name the program as it was called', () => {
  const called = join(scratchFolder(), 'boardwright');
  symlinkSync(program, called);
  for (const line of [
    '--help',
    'solve --help',
    'board pig',
    'solve pig --max-states 9',
    'solve pig --players 3',
    'new a.json',
  ]) {
    const { stdout, stderr } = spawnSync(process.execPath, [called, ...line.split(' ')], { encoding: 'utf8' });
    expect(stdout + stderr).toMatch(/boardwright (classic|rules|solve|simulate|new)/);
    expect(stdout + stderr).not.toMatch(/(Usage: |^ +|")play /m);
  }
});

describe('before a run that would take days', () => {
  const endless = (line, options) => simulate(`classic --games 1e13 ${line}`, options);

  test('a bad last variant is found', () => {
    expect(endless('--sweep dice=d6,banana')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('In the variant dice=banana'),
    });
  });

  test('a last variant with too many seats for perfect play is found', () => {
    const { status, stderr } = simulate('dungeon --games 1e13 --bots perfect --sweep players=2,3');
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/players=3[^]*one or two/) });
  });

  test.each(['--csv', '--html'])('a file for %s that is there, or cannot be, is found', (flag) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'mine'), 'kept');
    expect(endless(`${flag} mine`, { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    expect(readFileSync(join(cwd, 'mine'), 'utf8')).toBe('kept');
    expect(endless(`${flag} no/folder`, { cwd }).stderr).toContain('cannot write no/folder');
    expect(endless(`${flag} . --force`, { cwd }).stderr).toContain('it is a folder');
    expect(endless(`${flag} mine/within`, { cwd }).stderr).toContain('not a folder');
  });
});

test('files are written beside the JSON, which stays alone on standard output', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.csv'), 'old');
  const { wins } = JSON.parse(simulate('classic --json --csv a.csv --html a.html --force', { cwd }).stdout);
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toContain(`wins,1,Seat 1,${wins[0]},`);
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toMatch(/^<!doctype html>/);
});

describe('the commands for the shortest and the longest game show those games', () => {
  slowTest.each([
    ['classic', []],
    ['classic', ['--layout', 'random', '--players', '8']],
    ['treasure', ['--size', '6', '--bots', 'first,random']],
    ['dungeon', ['--bots', 'smart,random']],
    ["Ann's $game.yaml", ['--set', 'dice=[1, 2, 6]', '--set', `name="It's\t$(new)"`]],
    ['list', []],
  ])('%s %j', (game, flags) => {
    const cwd = scratchFolder();
    for (const name of ["Ann's $game.yaml", 'list']) writeFileSync(join(cwd, name), 'extends: chance\n');
    const { stdout } = play(['simulate', game, '--games', '12', '--seed', '3', ...flags], { cwd });
    const offers = [...stdout.matchAll(/took (\d+) turns\. To watch it:\n((?:.*\\\n)*.*)/g)];
    expect(offers).toHaveLength(2);
    for (const [, turns, command] of offers) {
      const env = { ...process.env, NODE: process.execPath, PROGRAM: program, XDG_STATE_HOME: cwd };
      const script = `play() { "$NODE" "$PROGRAM" "$@" --json; }\n${command}`;
      const shown = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
      expect(JSON.parse(shown.stdout)).toMatchObject({ over: true, turns: Number(turns) });
    }
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });
});

test('on a terminal a long run shows progress, and Ctrl-C reports the games so far', async () => {
  const csv = join(scratchFolder(), 'so-far.csv');
  const args = [program, 'simulate', 'classic', '--games', '1e13', '--workers', '1', '--ascii', '--csv', csv];
  const terminal = spawn(process.execPath, args, { cwd: root, cols: 100, env: { ...process.env, TERM: 'xterm' } });
  const exit = new Promise((resolve) => terminal.onExit(resolve));
  onTestFinished(() => terminal.kill());
  let screen = '';
  terminal.onData((data) => (screen += data));
  await expect.poll(() => screen, { timeout: 60_000 }).toMatch(/\.{20} 0% +[\d,]+ of 10,000,000,000,000 games/);
  terminal.write('\x03');
  expect(await exit).toMatchObject({ exitCode: 130 });
  await expect.poll(() => screen).toMatch(/Interrupted: this covers the [\d,]+ games played so far/);
  expect(existsSync(csv)).toBe(true);
});

test('a sweep of a misspelt constant says so, once', () => {
  const { stderr } = play('simulate gold-rush --games 10 --seed 1 --sweep constants.bonnus=1,2,3'.split(' '));
  expect(stderr.match(/"bonnus" is never used; did you mean "bonus"\?/g)).toHaveLength(1);
  expect(play('simulate gold-rush --games 10 --seed 1 --sweep constants.bonus=1,2'.split(' ')).stderr).toBe('');
});

test('a text with a gap is put into words', () => {
  const { stdout } = play('simulate treasure --games 200 --seed 1'.split(' '));
  expect(stdout).toContain("Slide down to the snake's tail");
  expect(stdout).not.toContain('{');
});

test('an object that is only ever given is not reported as never found', () => {
  const set = ['objects.map={}', 'on.finish={ gain: map }'].flatMap((setting) => ['--set', setting]);
  const { status, stdout } = play(['simulate', 'classic', '--games', '200', ...set]);
  expect(status).toBe(0);
  expect(stdout).not.toContain('Map');
});
