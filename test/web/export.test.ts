import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../support/cli.js';

const contentsOf = (path) => JSON.parse(/id="contents"[^>]*>(.*?)<\/script>/.exec(readFileSync(path, 'utf8'))[1]);
const NO_DESKTOP = { BROWSER: 'none' };

test('a page with one game is under 480 kB, and is overwritten only with --force', () => {
  const cwd = scratchFolder();
  expect(play(['export', 'high-street', '--html', 'a.html'], { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(statSync(join(cwd, 'a.html')).size).toBeLessThan(480_000);
  expect(play(['export', 'pig', '--html', 'a.html'], { cwd }).stderr).toContain('--force');
  expect(contentsOf(join(cwd, 'a.html')).games).toMatchObject([{ name: 'High Street' }]);
});

test('a game stands in the page without the files that it came from', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine.yaml'), '{ extends: classic, name: Mine }');
  play(['export', 'mine.yaml', 'pig', 'pig', '--set', 'dice=d8', '--html', 'a.html'], { cwd });
  const { games } = contentsOf(join(cwd, 'a.html'));
  expect(games).toMatchObject([{ name: 'Mine', dice: 'd8', board: { rows: 10 } }, { name: 'Pig' }]);
  expect(games[0]).not.toHaveProperty('extends');
});

test.each([
  ['export classic', 2, '--html'],
  ['export classic nowhere.yaml --html a.html', 1, 'nowhere.yaml'],
  ['export classic ur --players 3 --html a.html', 1, 'The Royal Game of Ur: this game is for 2 players'],
  ['export classic --html missing/a.html', 1, 'cannot write missing/a.html'],
  ['classic --browser --auto', 2, '--auto'],
  ['classic --browser --teams Owls,Bats', 2, 'this game has no teams'],
  ['export classic --html=', 2, '--html needs the name of a file'],
  ['board classic --svg=', 2, '--svg needs the name of a file'],
  ['print classic --html a.html --pdf=', 2, '--pdf needs the name of a file'],
])('play %s is refused', (line, status, cause) => {
  const cwd = scratchFolder();
  expect(play(line.split(' '), { cwd, env: NO_DESKTOP })).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(join(cwd, 'a.html'))).toBe(false);
});

test('--browser hands its page to the browser', () => {
  const folder = scratchFolder();
  const BROWSER = join(folder, 'browser');
  writeFileSync(BROWSER, '#!/bin/sh\necho "$1" > "$0.opened"\n', { mode: 0o755 });
  const { status, stdout } = play(['ludo', '--browser', '--players', 'Ann,bot'], { env: { BROWSER } });
  expect(status).toBe(0);
  expect(readFileSync(`${BROWSER}.opened`, 'utf8')).toBe(stdout);
  expect(contentsOf(stdout.trim())).toMatchObject({ games: [{ name: 'Ludo' }], presets: { players: ['Ann', 'bot'] } });
});

test('--browser seats the teams that were named', () => {
  const line = 'ludo --browser --set players=4 --set teams=2 --teams Owls,Bats';
  const { stdout } = play(line.split(' '), { env: NO_DESKTOP });
  expect(contentsOf(stdout.trim()).presets.teams).toEqual(['Owls', 'Bats']);
});

test.each(['none', 'false', 'no-such-browser'])('with BROWSER=%s, --browser prints the path to open', (BROWSER) => {
  const { status, stdout, stderr } = play(['pig', '--browser'], { env: { BROWSER } });
  expect([status, stderr]).toEqual([0, 'Open this file in a browser:\n']);
  expect(contentsOf(stdout.trim()).games).toMatchObject([{ name: 'Pig' }]);
});
