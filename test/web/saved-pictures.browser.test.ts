import { expect, test } from 'vitest';
import { drawing } from '../support/photos.js';
import {
  exported,
  logOf,
  opened,
  openRecord,
  playOn,
  recordOf,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
const picturesIn = (text) => text.split('data:image/').length - 1;

test("a saved game has none of its page's pictures, and another's once, and has them all after a reload", async () => {
  const game = { name: 'Party', board: { length: 90 }, tokens: [drawing(1)], details: { 3: { image: drawing(2) } } };
  const page = await started(exported(game));
  await playOn(page, 3);
  const [record, log] = [await recordOf(page), await logOf(page)];
  expect([picturesIn(JSON.stringify(record)), picturesIn(await stored(page))]).toEqual([2, 0]);
  await page.reload();
  await settled(page);
  expect([await logOf(page), await recordOf(page)]).toEqual([log, record]);

  const other = await opened(exported('classic'), await visitor());
  await openRecord(other, record);
  await playOn(other, 2);
  await other.reload();
  await settled(other);
  expect([(await recordOf(other)).game, picturesIn(await stored(other))]).toEqual([record.game, 2]);
});
