import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseWishes } from '../../src/analysis/balance/wishes.js';
import { parseSweep } from '../../src/base/sweep.js';
import { play, scratchFolder } from '../support/cli.js';
import { slowTest } from '../support/share.js';

describe('a list whose commas PowerShell has made blanks', () => {
  const POWERSHELL = { PSModulePath: 'Modules' };
  const seated = (players, env) => play(['replay', 'classic', '--inputs', '', '--players', players, '--json'], { env });

  test.each([
    ['Ann bot', {}, ['Ann', 'Bot']],
    ['Ann bot:first Bo', POWERSHELL, ['Ann', 'Bot', 'Bo']],
    ['Mary Ann,Bo', POWERSHELL, ['Mary Ann', 'Bo']],
    ['Mary Ann,', POWERSHELL, ['Mary Ann']],
    ['Mary Ann', { PSModulePath: undefined }, ['Mary Ann']],
  ])('--players "%s" with %j seats %j', (players, env, names) => {
    expect(JSON.parse(seated(players, env).stdout).players.map(({ name }) => name)).toEqual(names);
  });

  test.each([
    ['Ann Bo', POWERSHELL, '"Ann,Bo" for 2 players, or "Ann Bo," for one'],
    ['Mary Ann bot', {}, '"Mary,Ann,bot" for 3 players'],
  ])('--players "%s" with %j is refused with its cure', (players, env, cure) => {
    expect(seated(players, env)).toMatchObject({ status: 2, stderr: expect.stringContaining(cure) });
  });

  slowTest.each([
    ['simulate', 'gold-rush', '--games', '20', '--bots', 'first,random', '--pace', 'roll=9,turn=1'],
    ['pachisi', '--auto', '--set', 'pieces=1', '--teams', 'Owls,Bats'],
  ])('%s gives what it gives with commas', (...command) => {
    const [withCommas, withBlanks] = [',', ' '].map((mark) =>
      play([...command.map((word) => word.replace(',', mark)), '--seed', '1']),
    );
    expect(withBlanks).toEqual({ ...withCommas, status: 0 });
  });

  test.each([
    ['dice=d4 2d6-2', ['d4', '2d6-2']],
    ['x=-1 0 1', ['-1', '0', '1']],
    ['x=roll - 1', ['roll - 1']],
    ['x=roll in list', ['roll in list']],
    ['x=0..4 by 2', ['0', '2', '4']],
  ])('--sweep %s has the values %j', (text, values) => {
    expect(parseSweep(text, '--sweep', 100).values).toEqual(values);
  });

  test('--want has each wish', () => {
    expect(parseWishes('fair draws = 5% minutes=15').map(({ amount }) => amount)).toEqual([1, 5, 15]);
  });
});

test('extends may part folders as Windows does', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'sub'));
  writeFileSync(join(cwd, 'sub/b.yaml'), 'name: Base\nboard: { length: 7 }\n');
  writeFileSync(join(cwd, 'a.yaml'), 'extends: sub\\b.yaml\n');
  expect(JSON.parse(play(['board', 'a.yaml', '--json'], { cwd }).stdout).last).toBe(7);
});

describe.skipIf(process.platform === 'win32')('a stand-in for a browser', () => {
  const PDF = '%PDF-1.4\n%%EOF\n';

  /** `script` has the PDF's path as `pdf`. */
  function browserThat(script) {
    const [home, folder] = [scratchFolder(), join(scratchFolder(), 'snap/bin')];
    const path = join(folder, 'chromium');
    const opening = `const fs = require('fs'), pdf = process.argv.join('\\n').match(/--print-to-pdf=(.*)/)?.[1];`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, `#!${process.execPath}\n${opening}\n${script}`, { mode: 0o755 });
    return { home, cwd: scratchFolder(), env: { HOME: home, PATH: folder, CHROMIUM_PATH: path, BROWSER: 'none' } };
  }

  slowTest.each([
    [
      'writes slowly and then stays, as on macOS',
      `fs.writeFileSync(pdf, '%PDF'); setTimeout(() => fs.writeFileSync(pdf, ${JSON.stringify(PDF)}), 500); setTimeout(() => {}, 200000);`,
    ],
    [
      'sees only the unhidden part of the home folder, as a Snap does',
      `if (pdf.startsWith(process.env.HOME + '/') && !pdf.includes('/.')) fs.writeFileSync(pdf, ${JSON.stringify(PDF)});`,
    ],
  ])('that %s gives the whole PDF, and leaves nothing behind', (_, script) => {
    const { home, cwd, env } = browserThat(script);
    expect(play(['print', 'classic', '--pdf', 'kit.pdf'], { cwd, env }).status).toBe(0);
    expect([readFileSync(join(cwd, 'kit.pdf'), 'utf8'), readdirSync(home)]).toEqual([PDF, []]);
  });

  test('that is a Snap gets its page in a folder that it can read', () => {
    const { home, cwd, env } = browserThat('');
    const { stdout, stderr } = play(['classic', '--browser'], { cwd, env });
    const [page] = readdirSync(join(home, 'boardwright-pages'));
    expect(stdout + stderr).toContain(join(home, 'boardwright-pages', page));
  });
});
