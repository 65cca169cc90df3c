import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledGames } from '../../src/node/game-files.js';
import { loadGame } from '../../src/file/format/load.js';
import { writeYaml } from '../../src/file/format/text/write-yaml.js';
import { bundled } from '../support/games.js';
import { play, scratchFolder } from '../support/cli.js';

test('play board draws the board and lists its jumps', () => {
  const { status, stdout, stderr } = play(['board', 'classic', '--ascii']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/100.*99.*91/);
  expect(stdout).toContain('Snakes: 16 to 6, 47 to 26');
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test('the seed that is shown gives the same board again', () => {
  const first = play(['board', 'classic', '--size', '7', '--json']);
  const seed = /--seed (\d+)/.exec(first.stderr)![1]!;
  expect(JSON.parse(first.stdout)).toMatchObject({ rows: 7, columns: 7, last: 49 });
  expect(play(['board', 'classic', '--size', '7', '--json', '--seed', seed]).stdout).toBe(first.stdout);
});

test.each(['treasure', 'diagonal'])('--yaml keeps a layout of %s as a file that passes check', (game) => {
  const cwd = scratchFolder();
  const made = play(['board', game, '--size', '6', '--seed', '3', '--json', '--yaml', 'kept.yaml'], { cwd });
  expect(play(['board', 'kept.yaml', '--json'], { cwd })).toEqual({ status: 0, stdout: made.stdout, stderr: '' });
  expect(play(['check', '--strict', 'kept.yaml'], { cwd }).status).toBe(0);
});

test('a game written as YAML loads as the same game', () => {
  const texts = ['Go to #5', '{player}: yes, no', 'null', '12', ' edge ', 'two\nlines', "it's [odd] & *so* !"];
  const awkward = texts.map((text) => ({ name: text, board: { length: 9 }, turn: [{ say: text }, { move: 1 }] }));
  for (const file of [...bundledGames().map(({ name }) => bundled(name).file), ...awkward]) {
    expect(loadGame({ name: 'kept.yaml', content: writeYaml(file, 'A\ncomment') }).file).toEqual(file);
  }
});

test('no file is written if one would be overwritten, unless forced', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.svg'), 'mine');
  const command = ['board', 'classic', '--yaml', 'a.yaml', '--svg', 'a.svg'];
  expect(play(command, { cwd }).status).toBe(1);
  expect([existsSync(join(cwd, 'a.yaml')), readFileSync(join(cwd, 'a.svg'), 'utf8')]).toEqual([false, 'mine']);
  expect(play([...command, '--force'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toContain('<title>Snakes and Ladders</title>');
});

test('a game without a board says so, and saves nothing', () => {
  const cwd = scratchFolder();
  expect(play(['board', 'pig']).stdout).toContain('without a board');
  const { status, stderr } = play(['board', 'pig', '--svg', 'pig.svg'], { cwd });
  expect([status, existsSync(join(cwd, 'pig.svg'))]).toEqual([1, false]);
  expect(stderr).toContain('without a board');
});
