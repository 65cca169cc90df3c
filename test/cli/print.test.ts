import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../support/cli.js';

test('play print says which pages are cards, and which card is too long', () => {
  const cwd = scratchFolder();
  const decks = { pile: { cards: { saga: { text: 'and so on '.repeat(150) } } } };
  writeFileSync(
    join(cwd, 'long.json'),
    JSON.stringify({ name: 'Long', board: { length: 9 }, on: { land: { draw: 'pile' } }, decks }),
  );
  const { status, stdout, stderr } = play(['print', 'long.json', '--html', 'kit.html', '--json'], { cwd });
  expect(status).toBe(0);
  expect(stderr).toMatch(/pages 3 to 4.*\nwarning: the text of decks\.pile\.cards\.saga does not fit/);
  expect(JSON.parse(stdout)).toMatchObject({ paper: 'a4', board: { sheets: 1 }, longCards: [{ card: 'saga' }] });
});

test.each([
  [[], 2, '--pdf FILE or --html FILE'],
  [['--html', 'a', '--pdf', './a'], 2, 'the same file'],
  [['--html', 'a', '--sheets', '0'], 2, 'from 1 to 64'],
  [['--html', 'a', '--paper', 'a3'], 2, 'a4, letter'],
  [['--html', 'a', '--pdf', 'mine'], 1, '--force'],
])('%j is refused, and nothing is written', (flags, status, cure) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine'), 'mine');
  expect(play(['print', 'classic', ...flags], { cwd })).toMatchObject({
    status,
    stderr: expect.stringContaining(cure),
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'mine'), 'utf8')]).toEqual([['mine'], 'mine']);
});

// Elsewhere a browser is found in its installer's folder too.
test.runIf(process.platform === 'linux').each([
  ['no browser', { PATH: '', CHROMIUM_PATH: '' }],
  ['a browser that fails', { CHROMIUM_PATH: '/bin/false' }],
])('with %s, --pdf says how to print instead', (_, env) => {
  const cwd = scratchFolder();
  const { status, stderr } = play(['print', 'classic', '--pdf', 'kit.pdf'], { cwd, env });
  expect([status, readdirSync(cwd)]).toEqual([1, []]);
  expect(stderr).toMatch(/print classic --html kit\.html; then open it in any browser/);
});
