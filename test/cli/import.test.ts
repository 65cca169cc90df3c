import { existsSync, readFileSync, writeFileSync } from 'node:fs';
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
