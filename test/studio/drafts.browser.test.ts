// No text is lost, whatever other tabs and the browser's storage do.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { folderWith, HOP, served } from './serving.js';

const PATIENCE = 90_000;
const soon = (read) => expect.poll(read, { timeout: PATIENCE });
const released = (name) => readFileSync(new URL(`../fixtures/studio/bcc9843-${name}`, import.meta.url), 'utf8');
let browser;

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** A browser with nothing stored, and a studio on a file. */
async function studio(files = { 'mine.yaml': HOP }, name = 'mine.yaml') {
  const cwd = folderWith(files);
  const { url } = await served(cwd, name);
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  context.setDefaultTimeout(PATIENCE);
  onTestFinished(() => context.close());
  const newTab = async (address = url.href) => {
    const page = await context.newPage();
    await page.goto(address, { waitUntil: 'commit' });
    await page.locator('.cm-line').first().waitFor();
    return {
      page,
      press: (name) => page.getByRole('button', { name }).first().click(),
      sees: (words) => page.getByText(words).first().waitFor(),
      text: async () => (await page.locator('.cm-line').allTextContents()).join('\n'),
      stored: () =>
        page.evaluate(() =>
          Object.entries(globalThis.localStorage)
            .flatMap(([key, draft]) => (key.startsWith('boardwright-draft:') ? JSON.parse(draft).text : []))
            .sort(),
        ),
      async type(text, key = 'Control+End') {
        await page.locator('.cm-content').press(key);
        await page.keyboard.insertText(text);
      },
      fillStorage: () =>
        page.evaluate(() => {
          for (let [size, count] = [2 ** 22, 0]; size >= 1; count++) {
            try {
              globalThis.localStorage.setItem(`${count}`, 'x'.repeat(size));
            } catch {
              size /= 2;
            }
          }
        }),
    };
  };
  const path = join(cwd, name);
  return { url, context, newTab, path, onDisk: () => readFileSync(path, 'utf8') };
}

test('a link that is opened beside its draft is a draft of its own', async () => {
  const { newTab } = await studio();
  const first = await newTab();
  await first.page.locator('.palette input[type=file]').setInputFiles({
    name: 'hop.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(`${HOP}# first`),
  });
  await first.sees('A draft, kept');
  await first.press('Share');
  const link = () => first.page.getByLabel('The link').inputValue();
  await soon(link).toContain('#game=');
  const address = await link();
  await first.page.close();
  const second = await newTab(address);
  await second.sees('a draft of its own');
  await second.type('name: Other', 'Control+a');
  await soon(second.stored).toEqual([`${HOP}# first`, 'name: Other']);
});

test('two tabs on one draft each keep their text', async () => {
  const { newTab } = await studio();
  const first = await newTab();
  await first.type('# first');
  const second = await newTab();
  await soon(second.text).toBe(`${HOP}# first`);
  await second.type('name: Other', 'Control+a');
  await first.sees('Another tab has changed this draft');
  await soon(second.stored).toEqual([`${HOP}# first`, 'name: Other']);

  // A tab that is away hears of no change.
  const address = second.page.url();
  await second.page.goto('about:blank');
  await first.press('Start');
  await first.press(/^Hop \(not saved\)/);
  await first.type(' game');
  await second.page.goto(address);
  await soon(second.text).toBe('name: Other');
  await soon(second.stored).toEqual([`${HOP}# first`, 'name: Other', 'name: Other game']);
});

test('with storage full, a conflict is settled only once the other text is downloaded', async () => {
  const { newTab, path, onDisk } = await studio();
  const { page, type, press, sees, text, fillStorage } = await newTab();
  await fillStorage();
  await type('# mine');
  await sees('no room for your text');
  writeFileSync(path, `${HOP}# theirs`);
  for (const choice of ['Save mine', 'Take the one on disk']) {
    page.once('dialog', (dialog) => void dialog.dismiss());
    await press(choice);
    await sees('Which text is to stay?');
    expect([await text(), onDisk()]).toEqual([`${HOP}# mine`, `${HOP}# theirs`]);
  }
  page.once('dialog', (dialog) => void dialog.accept());
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save mine')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(`${HOP}# theirs`);
  await sees('among your downloads');
  await soon(onDisk).toBe(`${HOP}# mine`);
});

test('a file whose name ends in .json is saved as JSON', async () => {
  const { newTab, onDisk } = await studio({}, 'new.json');
  const { page, type, press, stored } = await newTab();
  const saved = async () => {
    await press('Save');
    await page.getByText('Saved', { exact: true }).waitFor();
    return JSON.parse(onDisk());
  };
  expect(await saved()).toMatchObject({ name: 'New', board: { rows: 6, columns: 6 } });
  await press('Start');
  await press('An empty board');
  expect(await saved()).toMatchObject({ name: 'My game' });
  await type(HOP, 'Control+a');
  expect(await saved()).toEqual({ name: 'Hop', board: { rows: 4, columns: 5 }, snakes: { 12: 2 } });
  expect(await stored()).toEqual([HOP]);
});

// These were made in Chromium by that release. Never write them anew.
describe('what bcc9843 stored', () => {
  test('its drafts open whole', async () => {
    const { newTab } = await studio();
    const { page, press, text, sees, stored } = await newTab();
    const { localStorage } = JSON.parse(released('storage.json'));
    await page.evaluate((entries) => void Object.assign(globalThis.localStorage, entries), localStorage);
    const drafts = [
      [/^Wisła 河/, released('text.txt')],
      [/^mine.yaml, as it was on disk/, `${HOP}# theirs\n`],
      [/^Hop \(not saved\)/, `${HOP}# mine, in a conflict\nladders: { 3: 9 } # not saved\n`],
    ];
    for (const [title, whole] of drafts) {
      await press('Start');
      await press(title);
      await soon(text).toBe(whole);
      await sees('No mistakes');
    }
    expect(await stored()).toEqual(drafts.map(([, whole]) => whole).sort());
  });

  test('its link opens whole', async () => {
    const { newTab, url } = await studio();
    const { text, sees } = await newTab(url.href + new URL(released('link.txt')).hash);
    await soon(text).toBe(released('text.txt'));
    await sees('No mistakes');
  });
});
