import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { reportPage } from '../../../src/telling/report/html/page.js';
import { launchBrowser } from '../../support/browser.js';
import { bundled, inline } from '../../support/games.js';
import { asSolved, AWKWARD, counted, FORMULA, MARKUP, simulated, sweepOf } from './studies.js';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

/** The page, and all that it did besides being shown. */
async function opened(study, width = 1100) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true });
  onTestFinished(() => page.close());
  const incidents = [];
  page.on('request', (request) => incidents.push(request.url()));
  page.on('console', (message) => incidents.push(message.text()));
  page.on('pageerror', (error) => incidents.push(error.message));
  page.on('dialog', (dialog) => void (incidents.push(dialog.message()), dialog.dismiss()));
  await page.setContent(reportPage(study.trials ? study : { trials: [study] }));
  return { page, incidents };
}

const heightsOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));

test.each([1100, 360])('awkward text stays text, and within a page of %i pixels', async (width) => {
  const run = { ...simulated(inline(AWKWARD)), names: [MARKUP, FORMULA], replay: () => ['play', MARKUP] };
  const variants = [MARKUP, FORMULA].map((value) => ({ ...run, values: [value] }));
  for (const study of [run, sweepOf(variants, MARKUP)]) {
    const { page, incidents } = await opened(study, width);
    await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
    expect(await page.title()).toBe(`${MARKUP}: simulated`);
    expect(await page.locator('h1').textContent()).toBe(MARKUP);
    expect(await page.locator('code').first().textContent()).toBe(`play ${MARKUP}`);
    expect(await page.locator('th').allTextContents()).toEqual(
      expect.arrayContaining([MARKUP, '<b>Which?</b>', AWKWARD.objects.gem.label]),
    );
    expect(await page.locator('script, img, [onload], [onerror], [src]').count()).toBe(0);
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(width);
    expect(incidents).toEqual([]);
  }
});

test('the heat map is the real board, and darkest where most land', async () => {
  // Both players land on 2 and 6, and only the first on 8.
  const { page } = await opened(simulated(inline({ board: { length: 8 }, dice: [2], ladders: { 2: 6 } })));
  const lightness = (square) =>
    page
      .locator('.board rect', { hasText: `Square ${square}:` })
      .getAttribute('fill')
      .then((fill) => parseInt(fill.slice(3, 5), 16));
  expect(await lightness(2)).toBeLessThan(await lightness(8));
  expect(await lightness(8)).toBeLessThan(await lightness(3));
  expect(await page.locator('.board').textContent()).toContain('▲6');
});

test('of random layouts, the heat map is the bare grid', async () => {
  const { page } = await opened(simulated(bundled('classic'), { size: 6 }));
  expect(await page.locator('.board rect > title').count()).toBe(36);
  expect(await page.locator('.board').textContent()).not.toMatch(/[▲▼]/);
});

test('bars are as high as their shares', async () => {
  const { page, incidents } = await opened(asSolved(counted([6, 3], { draws: 1 })));
  const [first, second, draw] = await heightsOf(page.getByRole('img', { name: 'Wins by seat' }).locator('.bar'));
  expect([first / draw, second / draw]).toEqual([expect.closeTo(6, 1), expect.closeTo(3, 1)]);
  const lengths = await heightsOf(page.getByRole('img', { name: 'Games by length' }).locator('.bar'));
  expect(lengths.map((height) => height > 0)).toEqual([true, ...new Array(9).fill(false), true]);
  expect(await page.locator('.standing').textContent()).toBe('Exact');
  expect(incidents).toEqual([]);
});

test('a sweep is plotted, a point for each seat of each variant', async () => {
  const { page, incidents } = await opened(sweepOf([counted([500, 500]), counted([600, 400]), counted([700, 300])]));
  const points = page.getByRole('img', { name: 'Wins by seat' }).locator('circle');
  const levels = await points.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().y));
  const steps = levels.map((level) => Math.round((levels[0] - level) / (levels[0] - levels[1])));
  expect(steps).toEqual([0, 1, 2, 0, -1, -2]);
  expect(await page.locator('summary').allTextContents()).toEqual(['x=1', 'x=2', 'x=3']);
  expect(incidents).toEqual([]);
});

test.each([
  ['has no board', () => bundled('pig')],
  ['never ends', () => inline({ board: { length: 5 }, dice: [0] })],
])('a game that %s draws without an error', async (_, game) => {
  const run = simulated(game(), { games: 2 });
  const { page, incidents } = await opened(sweepOf([run, run]));
  expect(await page.content()).not.toMatch(/NaN|undefined|Infinity/);
  expect(incidents).toEqual([]);
});
