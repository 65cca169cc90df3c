import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../support/cli.js';

function folderWith(text: string): string {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'pairs.csv'), text);
  return cwd;
}

test('the game goes to standard output or --out, and what was assumed to standard error', () => {
  const cwd = folderWith('from,to\r\n3,22\r\n27,5\r\n');
  const { status, stdout, stderr } = play(['import', 'pairs.csv', '--length', '30'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('ladders: { 3: 22 }\nsnakes: { 27: 5 }\n');
  expect(stderr).toContain('Assumed one six-sided die');

  expect(play(['import', 'pairs.csv', '--length', '30', '--out', 'game.yaml'], { cwd }).stdout).toBe('');
  expect(readFileSync(join(cwd, 'game.yaml'), 'utf8')).toBe(stdout);
  expect(play(['check', '--strict', 'game.yaml'], { cwd }).status).toBe(0);
  expect(play(['import', 'pairs.csv', '--out', 'game.yaml'], { cwd }).stderr).toContain('--force');
});

test('a refusal names the line and writes nothing', () => {
  const cwd = folderWith('3,22\n27,5,9\n');
  const { status, stdout, stderr } = play(['import', 'pairs.csv', '--out', 'game.yaml'], { cwd });
  expect([status, stdout, existsSync(join(cwd, 'game.yaml'))]).toEqual([1, '', false]);
  expect(stderr).toContain('pairs.csv:2');
});

test.each([
  ['missing.txt', 'there is no file'],
  ['.', 'is a folder'],
])('%s cannot be imported', (path, cause) => {
  expect(play(['import', path])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test('play imports on the way, says so, and leaves a record that needs no file', () => {
  const cwd = folderWith('Size: 30\nfrom,to\n3,22\n27,5\n');
  const played = play(['pairs.csv', '--auto', '--seed', '1', '--set', 'dice=d4', '--save', 'saved.json'], { cwd });
  expect(played).toMatchObject({ status: 0, stderr: expect.stringContaining('pairs.csv is not a game file') });
  rmSync(join(cwd, 'pairs.csv'));
  const { game } = JSON.parse(readFileSync(join(cwd, 'saved.json'), 'utf8'));
  expect(game).toMatchObject({ dice: 'd4', ladders: { 3: 22 }, snakes: { 27: 5 } });
  expect(play(['replay', 'saved.json'], { cwd }).status).toBe(0);
});

test('play leaves a broken game file its own errors', () => {
  const cwd = folderWith('name: Pond\nboard: { length: 30 }\nsnakes: { 5: 27 }\n');
  const { status, stderr } = play(['pairs.csv', '--auto'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^pairs\.csv:3:\d+ error/)]);
});

test('the flags that settle a doubt reach the importer', () => {
  const cwd = folderWith('Snakes\n0,26\nsee overleaf\nand more\n');
  const flags = ['--zero-based', '--direction', 'names', '--skip', '3', '--skip', '4'];
  expect(play(['import', 'pairs.csv', ...flags], { cwd }).stdout).toContain('snakes: { 27: 1 }');
});
