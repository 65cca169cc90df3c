// A game's own pictures and colours at the page's table.

import { expect, test } from 'vitest';
import { button, exported, middleOf, obstaclesOn, opened, playOn, settled, started, withBrowser } from './page.js';
import { swatch } from './screens.js';

withBrowser();

const COLOURS = { rex: '#a00001', tom: '#a00002', cake: '#a00003', star: '#a00004', gran: '#a00005', gift: '#a00006' };
const image = Object.fromEntries(Object.entries(COLOURS).map(([name, colour]) => [name, swatch(colour)]));
const PARTY = {
  board: { length: 9, columns: 3 },
  dice: [2],
  rules: { overshoot: 'finish' },
  tokens: [image.rex, image.tom],
  stats: { stars: { start: 1, image: image.star } },
  objects: { cake: { at: 2, image: image.cake } },
  on: { start: { deal: 'gifts' } },
  details: { 5: { label: 'Gran', image: image.gran } },
  decks: { gifts: { hand: 'open', cards: { gift: { count: 4, image: image.gift } } } },
};

/** The names of the pictures in these elements. */
async function picturesIn(page, selector) {
  const urls = await page
    .locator(`${selector} :is(img, image)`)
    .evaluateAll((all) => all.map((each) => each.getAttribute('src') ?? each.getAttribute('href')));
  const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
  return texts.map((text) => Object.keys(COLOURS).find((name) => text.includes(COLOURS[name])));
}

test('tokens, values, objects, cards and squares show their pictures, and no move draws them anew', async () => {
  const page = await opened(exported(PARTY, '--players', 'Ann,Bo'));
  expect(await picturesIn(page, '.chair')).toEqual(['rex', 'tom']);
  await page.locator('.chair .pick-token').first().click();
  await button(page, '🖼️ 2').click();
  await button(page, 'Start').click();
  await settled(page);
  const store = await page.locator('.pictures > svg').elementHandle();
  await playOn(page, 2);
  expect(await picturesIn(page, '.piece')).toEqual(['tom', 'rex']);
  expect(await picturesIn(page, '.players li:first-child')).toEqual(['tom', 'star', 'cake']);
  expect(await picturesIn(page, '.hand')).toEqual(['gift']);
  await page.mouse.click(...(await middleOf(page.locator('[data-square="5"]'))));
  await page.waitForSelector('.explanation');
  expect(await picturesIn(page, '.explanation')).toEqual(['gran']);
  expect(await obstaclesOn(page)).toEqual([]);
  await playOn(page);
  expect(await picturesIn(page, '.winners')).toEqual(['tom']);
  // The cake has gone from the board, so that has been drawn again, but without its pictures' bytes.
  expect(await store.evaluate((element) => element.isConnected)).toBe(true);
  expect(await page.locator('.picture').innerHTML()).not.toContain('data:');
});

test.each([
  ['#000033', 'rgb(255, 255, 255)'],
  ['#ffe4ec', 'rgb(43, 39, 36)'],
])('a table of %s has ink that can be read', async (table, ink) => {
  const page = await started(exported({ board: { length: 30 }, theme: { table } }));
  await playOn(page, 2);
  const latest = page.locator('[role=log] p').last();
  expect(await latest.evaluate((entry) => getComputedStyle(entry).color)).toBe(ink);
  const ground = await page.locator('.table').evaluate((element) => getComputedStyle(element).backgroundImage);
  expect(ground).toContain(`rgb(${[1, 3, 5].map((at) => parseInt(table.slice(at, at + 2), 16)).join(', ')})`);
  expect(await obstaclesOn(page)).toEqual([]);
});
