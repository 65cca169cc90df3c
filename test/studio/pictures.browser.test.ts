import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { launchBrowser } from '../support/browser.js';
import { play, scratchFolder } from '../support/cli.js';
import { serve } from '../support/serve.js';
import { drawing, HEIC, photo, PLACE } from './photos.js';
import { folderWith, HOP, served } from './serving.js';

const PATIENCE = 90_000;
const soon = (read) => expect.poll(read, { timeout: PATIENCE });
let browser;
let red, green, blue;
beforeAll(async () => {
  browser = await launchBrowser();
  [red, green, blue] = await Promise.all(['#f00', '#0f0', '#00f'].map(photo));
});
afterAll(() => browser?.close());

async function visitor() {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  context.setDefaultTimeout(PATIENCE);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  onTestFinished(async () => (await context.close(), expect(faults).toEqual([])));
  return context;
}

function staticStudio() {
  const cwd = folderWith({ 'hop.yaml': HOP });
  play(['studio', 'hop.yaml', '--html', 'studio.html'], { cwd });
  return pathToFileURL(join(cwd, 'studio.html')).href;
}

async function studioAt(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.locator('#tab-Look').click();
  const button = (name) => page.getByRole('button', { name, exact: true });
  /** As a drop in the middle of the first that has this selector, or as a paste. True if the page took it. */
  const hand = (selector, files) =>
    page.evaluate(
      ([where, entries]) => {
        const { document, DataTransfer, DragEvent, ClipboardEvent } = globalThis;
        const data = new DataTransfer();
        for (const [name, bytes] of entries) data.items.add(new File([Uint8Array.from(bytes)], name));
        const common = { bubbles: true, cancelable: true };
        if (!where)
          return !document.body.dispatchEvent(new ClipboardEvent('paste', { ...common, clipboardData: data }));
        const { x, y, width, height } = document.querySelector(where).getBoundingClientRect();
        const [clientX, clientY] = [x + width / 2, y + height / 2];
        const drop = new DragEvent('drop', { ...common, clientX, clientY, dataTransfer: data });
        return !document.elementFromPoint(clientX, clientY).dispatchEvent(drop);
      },
      [selector, Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]])],
    );
  const text = async () => (await page.locator('.cm-line').allTextContents()).join('\n');
  return {
    page,
    button,
    text,
    hand,
    has: (part) => soon(text).toContain(part),
    isKept: () => page.getByText('A draft, kept in this browser').waitFor(),
    drawn: () => page.locator('.canvas image[href^="data:"]').count(),
    download: async (name) => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}
const square = (number) => `.canvas [data-square="${number}"]`;
const bytesOf = (url) => Buffer.from(url.split(',')[1], 'base64');

test('photos and a theme go on without typing, outlive a reload, and leave with the game', async () => {
  const [context, url] = [await visitor(), staticStudio()];
  const { page, button, text, hand, has, isKept, drawn, download } = await studioAt(context, url);
  await button('Space').click();
  await hand(square(7), { 'Grandma.JPG': red });
  await has('7: { image: grandma.jpg, label: Grandma }');
  await hand('#board-hint', { 'sky.jpg': blue });
  await has('theme: { base: space, background: sky.jpg }');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button('Choose a picture for token 1').press('Enter'),
  ]);
  await chooser.setFiles({ name: 'ann.jpg', mimeType: 'image/jpeg', buffer: green });
  await has('tokens: [ann.jpg]');
  await page.locator(square(3)).click({ force: true });
  await hand(undefined, { 'image.svg': drawing('gold', '<script>alert(1)</script>') });
  await has('3: { image: image.svg }');

  const before = await text();
  await hand(square(15), { 'IMG_1.jpg': green, 'IMG_2.heic': HEIC, 'IMG_3.jpg': blue });
  await page.getByText(/IMG_2.heic: this is a HEIC photo.*Export it as JPEG/).waitFor();
  await has('15: { image: img-1.jpg }');
  await has('img-3.jpg');
  await button('Undo').click();
  expect(await text()).toBe(before);
  expect(await hand('header h1', { 'stray.jpg': red })).toBe(true);
  await page.getByText('Drop a picture on a square').waitFor();
  expect(await text()).toBe(before);

  await isKept();
  await page.reload();
  await soon(drawn).toBeGreaterThanOrEqual(3);
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('data:');
  await button('Share').click();
  const yaml = await download('YAML file');
  const { images } = parse(yaml);
  expect(yaml.startsWith(before)).toBe(true);
  expect(Object.keys(images).sort()).toEqual(['ann.jpg', 'grandma.jpg', 'image.svg', 'sky.jpg']);
  expect(String(bytesOf(images['image.svg']))).not.toContain('alert');
  const grandma = bytesOf(images['grandma.jpg']);
  expect([red.includes(PLACE), grandma.includes(PLACE)]).toEqual([true, false]);
  const { data, info } = await sharp(grandma).raw().toBuffer({ resolveWithObject: true });
  // Red at the top right, and white at the foot.
  expect([info.width, info.height, data[384 * 3 - 2] < 40, data.at(-2) > 200]).toEqual([384, 512, true, true]);
  expect(await download('Playable page')).toContain(images['ann.jpg']);
  expect(await download('Print kit')).toContain(images['grandma.jpg']);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'gift.yaml'), yaml);
  expect(play(['check', 'gift.yaml'], { cwd }).status).toBe(0);

  await page.getByText('A link cannot hold photos').waitFor();
  const link = await page.getByLabel('The link', { exact: true }).inputValue();
  const other = await studioAt(await visitor(), link);
  await other.page.getByText('is open as a draft').or(other.page.locator('.themes')).first().waitFor();
  await soon(other.text).toBe(`${HOP}theme: space\n`);
  await other.hand('header h1', { 'gift.yaml': yaml });
  await soon(other.text).toBe(before);
  await soon(other.drawn).toBeGreaterThanOrEqual(3);
});

test('a photo is cropped, moved and labelled, and goes to a table for phones that ends with the studio', async () => {
  const { url, stop } = await served(folderWith({ 'mine.yaml': `${HOP}theme: space\n` }));
  const context = await visitor();
  const { page, button, hand, has } = await studioAt(context, url.href);
  await hand(square(7), { "Oma's cake.jpeg": red });
  /** Its size, and whether the middle of its last row is the photo's white foot. */
  const kept = async () => {
    const picture = sharp(bytesOf(await page.locator('.slot img').getAttribute('src')));
    const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
    return [info.width, info.height, data.at(-1.5 * info.width + 1) > 200];
  };
  const drag = async (from, to) => {
    await page.locator(from).hover({ force: true });
    await page.mouse.down();
    await page.locator(to).hover({ force: true });
    await page.mouse.up();
  };
  await button('Crop the picture for square 7').click();
  await drag('.crop-area i', 'dialog h2');
  await button('Crop').click();
  await soon(kept).toEqual([512, 512, false]);
  // The foot was cut off, and comes back from the file.
  await button('Crop the picture for square 7').click();
  await page.getByLabel('The frame').press('ArrowDown');
  await page.keyboard.press('Enter');
  await soon(kept).toEqual([512, 512, true]);
  await button('Undo').click();
  await soon(kept).toEqual([512, 512, false]);

  await drag(square(7), square(15));
  await has("15: { image: oma-s-cake-2.jpg, label: Oma's cake }");
  await page.locator('#tab-Board').click();
  await button('Black hole').waitFor();
  await drag(square(15), square(4));
  await has("4: { image: oma-s-cake-2.jpg, label: Oma's cake }");
  await page.locator('#tab-Look').click();
  await page.getByLabel('Label of square 4').fill('Half typ');
  await page.reload();
  await has('label: Half typ }');
  await page.locator('.look-pane').waitFor();

  await button('Share').click();
  await button('Play on phones').click();
  const link = await page.locator('.phones code').textContent();
  expect(new URL(link).hostname).toBe('127.0.0.1');
  const screen = await context.newPage();
  await screen.goto(await page.getByRole('link', { name: 'Open the big screen' }).getAttribute('href'));
  await screen.locator('.invitation .qr').waitFor();
  await stop('SIGKILL');
  await soon(() => fetch(link).then(Boolean, () => false)).toBe(false);
});

test('two tabs each keep their own picture of one name, and a failure to keep one is said', async () => {
  const [context, url] = [await visitor(), staticStudio()];
  const one = await studioAt(context, url);
  await one.hand(square(7), { 'cat.jpg': red });
  await one.has('cat.jpg');
  await one.isKept();
  const two = await studioAt(context, url);
  await two.button('Start').click();
  await two.page.locator('.drafts button').first().click();
  await soon(two.drawn).toBe(1);
  const picturesOf = ({ page }) => page.locator('.slot img').evaluateAll((images) => images.map((image) => image.src));
  const kept = [];
  for (const [tab, content] of [
    [one, green],
    [two, blue],
  ]) {
    await tab.hand(square(9), { 'dog.jpg': content });
    await tab.has('dog.jpg');
    await tab.isKept();
    kept.push((await picturesOf(tab)).sort());
  }
  expect(kept[0]).not.toEqual(kept[1]);
  for (const [at, tab] of [one, two].entries()) {
    await tab.page.reload();
    await tab.page.locator('#tab-Look').click();
    await soon(async () => (await picturesOf(tab)).sort()).toEqual(kept[at]);
  }

  await one.page.evaluate('IDBObjectStore.prototype.put = function () { this.transaction.abort() }; 0');
  await one.hand(square(3), { 'owl.jpg': blue });
  await one.page.getByText('no room for your pictures').waitFor();
  expect(parse(await one.download('Download the game, with its pictures')).images).toHaveProperty(['owl.jpg']);
});

test('on a file, pictures are read from beside it and saved there, over no other', async () => {
  const quiz = 'turn: { draw: quiz }\ndecks:\n  quiz:\n    cards:\n      q1: { text: Who is it?, answer: Ann }\n';
  const folder = folderWith({
    'mine.yaml': `${HOP}${quiz}objects: { coin: { at: 4 } }\ndetails:\n  7: { image: old.jpg }\n`,
    'old.jpg': red,
    'cake.jpg': 'not to be touched',
  });
  const { url } = await served(folder);
  const { page, button, hand, has, drawn } = await studioAt(await visitor(), url.href);
  await soon(drawn).toBe(1);
  await hand(square(4), { 'cake.jpg': green });
  await has('coin: { at: 4, image: cake.jpg }');
  await page.locator('#tab-Questions').click();
  await hand('tbody textarea', { 'who.jpg': blue });
  await button('Replace the picture for question 1').waitFor();
  await button('Save').click();
  await page.getByText('Saved', { exact: true }).waitFor();

  expect(readdirSync(folder).sort()).toEqual(['cake-2.jpg', 'cake.jpg', 'mine.yaml', 'old.jpg', 'who.jpg']);
  expect(readFileSync(join(folder, 'cake.jpg'), 'utf8')).toBe('not to be touched');
  expect(parse(readFileSync(join(folder, 'mine.yaml'), 'utf8'))).toMatchObject({
    objects: { coin: { image: 'cake-2.jpg' } },
    decks: { quiz: { cards: { q1: { image: 'who.jpg' } } } },
  });
  expect(play(['check', 'mine.yaml'], { cwd: folder }).status).toBe(0);
  await page.reload();
  await page.locator('#tab-Look').click();
  await soon(drawn).toBe(2);
});

test("in a service's studio, a sheet brings the pictures that it names, and a room gets the game's", async () => {
  const { base } = await serve(['--uploads', '--address', '127.0.0.1']);
  const context = await visitor();
  const { page, button, hand } = await studioAt(context, `${base}/studio`);
  await hand('.seats .slot', { 'ann.jpg': red });
  const token = await page.locator('.seats img').getAttribute('src');
  await hand('header h1', { 'who.csv': 'question,answer,image\nWho is this?,Bo,art/Bo.JPG\n', 'bo.jpg': blue });
  await button('Add the questions').click();
  await page.getByText('now has a card for each question').waitFor();
  await page.locator('#tab-Questions').click();
  await button('Replace the picture for question 1').waitFor();

  await button('Share').click();
  await button('Play with friends').click();
  const room = await context.newPage();
  await room.goto(await page.getByRole('link', { name: 'Open the room' }).getAttribute('href'));
  const shown = () => room.locator('image, img').evaluateAll((all) => all.map((each) => each.src ?? each.href.baseVal));
  await soon(shown).toContain(token);
});
