import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { play, root, scratchFolder } from '../../support/cli.js';
import { argumentsOf, blocksOf, textOf } from './pages.js';
import { slowTest } from '../../support/share.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(root, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];
/** The reader's own files, which the pages name. */
const FILES = { 'game.txt': '3 +2 * Downhill.\n', 'snakes.csv': '27,5\n', 'ladders.csv': '3,22\n' };

describe.each([
  'games',
  'playing',
  'browser',
  'studio',
  'rules-and-tours',
  'importing',
  'printing',
  'analysing',
  'solving',
])('docs/%s.md', (page) => {
  const blocks = blocksOf(`docs/${page}.md`).filter(({ language }) => language === 'sh');
  slowTest.each(blocks)('the commands from line $line on run, one after another', ({ code }) => {
    const cwd = scratchFolder();
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
    for (const command of code.trim().split('\n')) {
      const { status, stderr } = play(argumentsOf(command), { cwd, env: { XDG_STATE_HOME: join(cwd, 'state') } });
      expect(status, `${command}\n${stderr}`).toBe(0);
    }
  });
});

slowTest.each(blocksOf('docs/library.md').filter(({ language }) => language === 'js'))(
  'the program on line $line of docs/library.md prints what its comments say',
  ({ code }) => {
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: root,
      input: code,
      encoding: 'utf8',
    });
    expect(printed.trimEnd().split('\n')).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]));
  },
);

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(root, target))) return true;
    return anchor && ![...textOf(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README names every page', () => {
  expect(PAGES.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

test('docs/games.md has a row for each bundled game', () => {
  const rows = [...textOf('docs/games.md').matchAll(/^\| `([\w-]+)` \|/gm)].map(([, name]) => `${name}.yaml`);
  expect(rows.sort()).toEqual(
    readdirSync(join(root, 'boards'))
      .filter((file) => file.endsWith('.yaml'))
      .sort(),
  );
});
