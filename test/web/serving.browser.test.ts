import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { fragmentOf } from '../../src/studio/link.js';
import { launchBrowser } from '../support/browser.js';
import { scratchFolder } from '../support/cli.js';
import { deviceAt, serve } from '../support/serve.js';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** The test fails if the page throws, or if its policy refuses anything. */
async function visit(url, options) {
  const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => (await context.close(), expect(faults).toEqual([])));
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The room that the page has opened, as another device sees it. */
async function roomOf(page, { base }) {
  await page.waitForURL(/\/[A-Z\d]{9}$/);
  await page.waitForSelector('.lobby, form');
  return (await deviceAt(base, page.url().slice(-9))).room;
}

test('the shelf plays a game in the page, with a bot on its worker, or makes a room of it', async () => {
  const server = await serve();
  const page = await visit(server.url);
  await page.getByRole('link', { name: 'Make your own game' }).waitFor();
  await page.locator('.box', { hasText: 'Pig' }).dispatchEvent('click');
  for (const bot of await page.getByRole('button', { name: 'Bot', exact: true }).all())
    await bot.dispatchEvent('click');
  const worker = page.waitForEvent('worker');
  await page.locator('.start').dispatchEvent('click');
  expect(await (await worker).evaluate(() => typeof onmessage)).toBe('function');

  const other = await visit(server.url, { locale: 'de-AT' });
  await other.locator('.box').first().dispatchEvent('click');
  await other.getByRole('link', { name: 'Mit Freunden spielen' }).click();
  expect((await roomOf(other, server)).game.name).toBe('Snakes and Ladders');
});

test('a shelf of quizzes alone makes a room for a class', async () => {
  const path = join(scratchFolder(), 'sums & more.yaml');
  writeFileSync(path, '{ extends: times-tables, name: <b>Sums</b>, translations: null }');
  const server = await serve([path]);
  const page = await visit(server.url, { viewport: { width: 375, height: 600 } });
  expect(await page.locator('h3').textContent()).toBe('<b>Sums</b>');
  await page.getByLabel('Groups').selectOption('3');
  await page.getByRole('link', { name: 'Play with a class' }).click();
  expect(await roomOf(page, server)).toMatchObject({ seats: 3, class: { pupils: 0 } });
});

test("the studio's Share makes a room of a draft", async () => {
  const server = await serve(['pig', '--uploads']);
  const page = await visit(`${server.url}/studio${await fragmentOf('{ extends: times-tables, name: Mine }')}`);
  await page.getByText('name: Mine').waitFor();
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Play with friends' }).click();
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open the room' }).click();
  expect((await roomOf(await opened, server)).game.name).toBe('Mine');
});

test('without --uploads, Share says why it makes no room, and its link opens at the table', async () => {
  const server = await serve(['pig']);
  const page = await visit(`${server.url}/studio`);
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await page.locator('dialog[open]').textContent()).toContain('--uploads');
  const link = () => page.getByLabel('The link').inputValue();
  await expect.poll(link, { timeout: 30_000 }).toContain('#game=');
  const friend = await visit(await link(), { viewport: { width: 375, height: 553 } });
  await friend.locator('#pane-Play .table').waitFor();
  expect((await friend.getByRole('tab', { name: 'Play', selected: true }).boundingBox()).y).toBeLessThan(100);
});
