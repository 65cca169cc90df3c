import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../../src/base/random.js';
import { play, program, scratchFolder } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';

const REAL = ['classic', '--dice', 'ask'];
const recordAt = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** A folder to work in, with a state folder of its own. */
function desk() {
  const cwd = scratchFolder();
  const env = { XDG_STATE_HOME: join(cwd, 'state') };
  const folder = join(cwd, 'state', 'boardwright');
  return {
    at: (name) => join(cwd, name),
    run: (args, input = '') => play(args, { input, cwd, env }),
    records: () => readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? join(folder, name) : [])),
    start(args) {
      const child = spawn(process.execPath, [program, ...args], { cwd, env: { ...process.env, ...env } });
      onTestFinished(() => child.kill('SIGKILL'));
      const running = { child, output: '', closed: once(child, 'close') };
      child.stdin.on('error', () => {});
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (running.output += data));
      running.until = async (isReached) => {
        while (!isReached(running.output) && child.exitCode === null)
          await Promise.race([once(child.stdout, 'data'), running.closed]);
      };
      return running;
    },
  };
}

slowTest.each([
  ['treasure', 'Ann,bot', 21],
  ['goose', 'Ann,Bo,bot', 2],
  ['pig', 'bot:random,Ann', 3],
])('%s, killed at random moments and resumed, is the game of an unbroken run', async (name, players, seed) => {
  const { at, run, start } = desk();
  const command = [name, '--players', players, '--seed', String(seed)];
  const answers = '\n'.repeat(5000);
  const unbroken = JSON.parse(run([...command, '--json'], answers).stdout);
  const random = new Random(seed);
  const moves = (output) => output.match(/^ {4}\S.*\|/gm)?.length ?? 0;
  const turnsSaved = () => JSON.parse(run(['replay', 'game.json', '--json']).stdout).turns;

  let turns = 0;
  let breaks = 0;
  for (let round = 0; round < 5; round++) {
    const running = start(round === 0 ? [...command, '--save', 'game.json'] : ['resume']);
    // It is given a little more than it is left time for, so that the kill finds it at work.
    const questions = 1 + random.below(3);
    running.child.stdin.write('\n'.repeat(questions + 2));
    await running.until((output) => (output.match(/^\? /gm)?.length ?? 0) >= questions);
    for (const end = performance.now() + random.below(4000) / 1000; performance.now() < end;);
    running.child.kill('SIGKILL');
    await running.closed;

    const { inputs, ended } = recordAt(at('game.json'));
    expect(inputs).toEqual(unbroken.inputs.slice(0, inputs.length));
    // A resumed game opens with one line of stats that is no move.
    const told = moves(running.output) - Math.min(round, 1);
    const saved = turnsSaved();
    expect(saved).toBeGreaterThanOrEqual(turns + told);
    turns = saved;
    if (ended) break;
    breaks++;
  }
  expect(breaks).toBeGreaterThanOrEqual(3);
  expect(JSON.parse(run(['resume', 'game.json', '--json'], answers).stdout)).toEqual(unbroken);
  expect(readdirSync(at('.')).sort()).toEqual(['game.json', 'state']);
});

test('a record opens after its game file has gone, and replay tells the same moves', () => {
  const { at, run } = desk();
  writeFileSync(at('mine.yaml'), 'extends: treasure\nname: Mine\n');
  const { stdout } = run(['mine.yaml', '--auto', '--set', 'dice=d8', '--save', 'game.json']);
  rmSync(at('mine.yaml'));
  expect(run(['replay', 'game.json']).stdout).toBe(stdout);
});

test('resume takes the latest unfinished game, wherever it was saved', () => {
  const { run } = desk();
  const resumed = () => JSON.parse(run(['resume', '--json']).stdout).inputs;
  run(REAL, '2\n');
  run(REAL, '3\n');
  run(['classic'], '\n'.repeat(5000));
  expect(resumed()).toEqual(['3']);
  run([...REAL, '--save', 'named.json'], '5\n');
  expect(resumed()).toEqual(['5']);
});

test('real dice stay real, and an undo is saved too', () => {
  const { at, run } = desk();
  run([...REAL, '--save', 'game.json'], '2\n3\nundo\n');
  run(['resume'], '6\n');
  expect(recordAt(at('game.json')).inputs).toEqual(['2', '6']);
});

test('quitting prints a command that a shell reads aright', () => {
  expect(desk().run([...REAL, '--save', "Ann's game.json"], 'quit\n').stdout).toContain(
    `play resume 'Ann'\\''s game.json'`,
  );
});

test('two games at once keep a record each, even when both go on with one record', async () => {
  const { run, start, records } = desk();
  run([...REAL, '--seed', '1'], '2\n');
  const pair = [start(['resume']), start(['resume'])];
  for (const running of pair) await running.until((output) => output.includes('? '));
  for (const [index, running] of pair.entries()) {
    running.child.stdin.end(`${index + 5}\n`);
    await running.closed;
  }
  run([...REAL, '--seed', '1'], '3\n');
  expect(
    records()
      .map((path) => recordAt(path).inputs.join(' '))
      .sort(),
  ).toEqual(['2 5', '2 6', '3']);
  expect(pair[1].output).toContain('Something else has written');
});

test('--save overwrites another file only with --force', () => {
  const { at, run } = desk();
  writeFileSync(at('notes.txt'), 'mine');
  run([...REAL, '--save', 'game.json']);
  for (const command of [REAL, ['resume', 'game.json']]) {
    expect(run([...command, '--save', 'notes.txt'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
  }
  expect(readFileSync(at('notes.txt'), 'utf8')).toBe('mine');
  run([...REAL, '--save', 'notes.txt', '--force'], '2\n');
  expect(recordAt(at('notes.txt')).inputs).toEqual(['2']);
});

test('a record behind a symbolic link is saved through it', () => {
  const { at, run } = desk();
  run([...REAL, '--save', 'game.json']);
  symlinkSync(at('game.json'), at('link.json'));
  run(['resume', 'link.json'], '2\n');
  expect(lstatSync(at('link.json')).isSymbolicLink()).toBe(true);
  expect(recordAt(at('game.json')).inputs).toEqual(['2']);
});

test.each([[[]], [['--save', 'gone/game.json']]])('a save that fails is told once, and play goes on %j', (flags) => {
  const { at, run } = desk();
  writeFileSync(at('state'), 'A file is in the way.');
  const { status, stdout, stderr } = run([...REAL, ...flags], '2\n3\n5\n');
  expect(status).toBe(0);
  expect(stderr.match(/cannot be saved/g)).toHaveLength(1);
  expect(stdout).toContain('rolled 5');
  expect(stdout).not.toContain('play resume');
  expect(existsSync(at('gone'))).toBe(false);
});

slowTest.each([
  ['cut short', (text) => text.slice(0, 200), 'cut short'],
  ['emptied', () => '', 'empty'],
  ['edited', (text) => text.replace('["2"]', '["two"]'), 'input 1'],
  ['of a newer version', (text) => text.replace('"version": 1', '"version": 2'), 'newer version'],
])('a record that is %s gets a clear error, and is left untouched', (_how, spoil, cause) => {
  const { run, records } = desk();
  run(REAL, '2\n');
  const [path] = records();
  const spoilt = spoil(readFileSync(path, 'utf8'));
  writeFileSync(path, spoilt);
  for (const command of [['resume'], ['resume', path], ['replay', path]]) {
    const { status, stderr } = run(command, '3\n');
    expect(status).toBe(1);
    expect(stderr).toContain(`${path}: `);
    expect(stderr).toContain(cause);
  }
  expect(readFileSync(path, 'utf8')).toBe(spoilt);
});

test('a record given in place of a game is pointed to resume', () => {
  const { run } = desk();
  run([...REAL, '--save', 'game.json']);
  expect(run(['game.json'])).toMatchObject({ status: 1, stderr: expect.stringContaining('play resume game.json') });
});

test('--auto with a record that cannot be written fails before it plays', () => {
  expect(desk().run(['classic', '--auto', '--save', 'gone/game.json'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cannot write gone/game.json'),
  });
});

test('--auto fails if its record cannot be kept', () => {
  const { at, run } = desk();
  run(['classic', '--save', 'game.json']);
  chmodSync(at('game.json'), 0o444);
  rmSync(at('state'), { recursive: true });
  writeFileSync(at('state'), 'A file is in the way.');
  const { status, stderr } = run(['resume', 'game.json', '--auto']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('not on the disk')]);
});

test('a move that could not be saved is saved at quitting', async () => {
  const { at, start } = desk();
  const running = start([...REAL, '--save', 'late/game.json']);
  running.child.stdin.write('2\n');
  await running.until((output) => output.includes('rolled 2'));
  mkdirSync(at('late'));
  running.child.stdin.end('quit\n');
  await running.closed;
  expect(recordAt(at('late/game.json')).inputs).toEqual(['2']);
  expect(running.output).toContain('play resume late/game.json');
});

test('a read-only record stays as it is, and the game goes on in a new one', () => {
  const { at, run, records } = desk();
  run([...REAL, '--save', 'game.json'], '2\n');
  chmodSync(at('game.json'), 0o444);
  expect(run(['resume', 'game.json'], '3\n5\n').stderr).toContain('game.json is read-only');
  expect([at('game.json'), ...records()].map((path) => recordAt(path).inputs.join())).toEqual(['2', '2,3,5']);
});
