import { expect, test } from 'vitest';
import {
  button,
  exported,
  hold,
  logOf,
  opened,
  phaseOf,
  playOn,
  recordOf,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const reloaded = async (page) => (await page.reload(), await settled(page), logOf(page));
const continuations = (page) => page.getByRole('button', { name: /^Continue/ });

test('a reload in mid-animation keeps the roll, and the game goes on as it would have', async () => {
  const url = exported('classic', '--seed', '4');
  const page = await started(url, await visitor({ reducedMotion: 'no-preference' }));
  await hold(page);
  await button(page, 'Roll').click();
  await page.waitForSelector('.tumbling');
  expect(await reloaded(page)).toEqual([expect.stringMatching(/^Player 1 rolled/)]);
  await playOn(page, 3);

  const undisturbed = await started(url);
  await playOn(undisturbed, 4);
  expect(await logOf(page)).toEqual(await logOf(undisturbed));
});

test('a reload keeps an open question, the order of its answers, and the result', async () => {
  const page = await started(exported('times-tables'));
  await playOn(page, 1);
  const quiz = await page.locator('.quiz').textContent();
  await reloaded(page);
  expect(await page.locator('.quiz').textContent()).toBe(quiz);
  await playOn(page);
  const log = await logOf(page);
  expect(await reloaded(page)).toEqual(log);
  expect(await phaseOf(page)).toBe('over');
});

test('two tabs and two games each keep their own, also after the tabs are closed', async () => {
  const [context, classic, goose] = [await visitor(), exported('classic'), exported('goose')];
  const tabs = [];
  for (const [index, url] of [classic, classic, goose].entries()) {
    const tab = await started(url, context);
    await playOn(tab, 2 * index + 1);
    tabs.push([tab, await logOf(tab)]);
  }
  for (const [tab, log] of tabs) {
    expect(await reloaded(tab)).toEqual(log);
    await tab.close();
  }
  expect(await continuations(await opened(goose, context)).count()).toBe(1);
  const again = await opened(classic, context);
  expect(await continuations(again).count()).toBe(2);
  await continuations(again).filter({ hasText: 'round 1' }).click();
  await settled(again);
  expect(await logOf(again)).toEqual(tabs[0][1]);
});

test('two tabs that go on from one save part ways', async () => {
  const [context, url] = [await visitor(), exported('classic')];
  const first = await started(url, context);
  await playOn(first, 1);
  const second = await opened(url, context);
  await continuations(second).click();
  await settled(second);
  await playOn(second, 4);
  expect(await reloaded(first)).toHaveLength(1);
  await playOn(first, 1);
  expect(await reloaded(second)).toHaveLength(5);
  expect(await continuations(await opened(url, context)).allTextContents()).toEqual(
    expect.arrayContaining(['Continue: Player 1, Player 2, round 2', 'Continue: Player 1, Player 2, round 3']),
  );
});

test.each([
  [
    'refused',
    `for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })`,
  ],
  ['full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`],
])('with storage %s, it says so and plays on', async (_, script) => {
  const context = await visitor();
  await context.addInitScript(script);
  const page = await started(exported('chance'), context);
  expect(await page.getByRole('alert').textContent()).toContain('This browser will not save the game');
  await playOn(page);
  expect(await recordOf(page)).toMatchObject({ ended: true });
});

test('a damaged save is no obstacle to a new game', async () => {
  const page = await started(exported('classic'));
  await playOn(page, 1);
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(sessionStorage)) sessionStorage[key] = text.replace('"inputs":["', '$&x');
    for (const key of Object.keys(localStorage)) localStorage[key] = '{"record":7}';
  });
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toContain('damaged');
  await button(page, 'Start').click();
  await playOn(page, 1);
  expect(await logOf(page)).toHaveLength(1);
});
