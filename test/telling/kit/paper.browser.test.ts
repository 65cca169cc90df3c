import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { printKit } from '../../../src/index.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { launchBrowser } from '../../support/browser.js';
import { play, scratchFolder } from '../../support/cli.js';
import { bundled, inline } from '../../support/games.js';

const SAMPLES = [
  'Lorem ipsum dolor ',
  'WWWW MMMMMM ',
  '一回休みのマスです',
  'Достопримечательность ',
  'ما هي عاصمة ',
  '🎲🐍',
  'a\n',
];
const cards = SAMPLES.flatMap((sample) =>
  [1, 4, 9, 20].flatMap((times) => [
    { text: sample.repeat(times), icon: '🎁', do: { move: 1 } },
    { text: sample.repeat(times), answer: sample.repeat(2), decoys: ['1', `2 ${sample}`] },
  ]),
);
const WORDY = inline({
  board: { length: 9 },
  turn: { draw: 'pile' },
  decks: {
    pile: { label: 'W'.repeat(60), cards: Object.fromEntries(cards.map((card, index) => [`c${index}`, card])) },
  },
});
const pagesIn = (pdf: Buffer): number => pdf.toString('latin1').match(/\/Type \/Page\b/g)!.length;

let browser: Browser;
let page: Page;
beforeAll(async () => {
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.emulateMedia({ media: 'print' });
});
afterAll(() => browser.close());

test.each([...bundledGames().map(({ name }) => [name, bundled(name)] as const), ['a wordy game', WORDY] as const])(
  'in the kit of %s, nothing spills from a card or a sheet of Letter',
  async (_, definition) => {
    await page.setContent(printKit(definition, { paper: 'letter', seed: 1 }).html);
    const spilt = await page.evaluate(() =>
      [...document.querySelectorAll('.card p, .card li, .back b, .back p, .sheet > *, .cut-outs svg > g')].flatMap(
        (part) => {
          const [own, room] = [part, part.closest('.card, .back, .sheet')!].map((each) => each.getBoundingClientRect());
          const past = [
            room!.left - own!.left,
            room!.top - own!.top,
            own!.right - room!.right,
            own!.bottom - room!.bottom,
          ];
          return Math.max(...past) > 1 ? part.textContent : [];
        },
      ),
    );
    expect(spilt).toEqual([]);
  },
);

test.each(['a4', 'letter'] as const)('on %s every back lies behind a card, and no page is blank', async (paper) => {
  await page.setContent(printKit(bundled('high-street'), { paper }).html);
  const [fronts, backs] = await page.evaluate(() =>
    ['.card', '.back'].map((kind) =>
      [...document.querySelectorAll(kind)].map((card) => {
        const [own, sheet] = [card.getBoundingClientRect(), card.closest('.sheet')!.getBoundingClientRect()];
        return [kind === '.card' ? own.left - sheet.left : sheet.right - own.right, own.top - sheet.top];
      }),
    ),
  );
  expect(fronts).toHaveLength(6);
  expect(backs).toEqual(fronts!.map((place) => place.map((length) => expect.closeTo(length, 0))));

  await page.setContent(printKit(bundled('chance'), { paper }).html);
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(await page.locator('section').count());
});

test('each tile begins where the glue strip of its neighbour does', async () => {
  await page.setContent(printKit(bundled('classic'), { sheets: 4 }).html);
  const [first, right, below] = await page.evaluate(() =>
    [...document.querySelectorAll<SVGSVGElement>('.board svg svg')].map(({ viewBox: { baseVal: box } }) => [
      box.x,
      box.y,
      box.width,
      box.height,
    ]),
  );
  expect([first![2]! - right![0]!, first![3]! - below![1]!]).toEqual([10, 10]);
  expect(await page.locator('.mark').count()).toBe(4 * 2 * 2);
});

test.each([
  ['a4', /\/MediaBox \[0 0 59[45][.\d]* 84[12]/],
  ['letter', /\/MediaBox \[0 0 612 792/],
])('--pdf writes pages of %s', (paper, size) => {
  const cwd = scratchFolder();
  expect(play(['print', 'classic', '--paper', paper, '--pdf', 'kit.pdf'], { cwd }).status).toBe(0);
  const pdf = readFileSync(join(cwd, 'kit.pdf'));
  expect(pdf.toString('latin1')).toMatch(size);
  expect(pagesIn(pdf)).toBe(3);
});
