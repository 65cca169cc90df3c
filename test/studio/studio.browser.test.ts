import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { launchBrowser } from '../support/browser.js';
import { play, program } from '../support/cli.js';
import { folderWith, HOP, served, SHEET } from './serving.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PATIENCE = 90_000;
const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
const STATIC = pathToFileURL(join(folder, 'studio.html')).href;
let browser;
let page;
const faults = [];

beforeAll(async () => {
  execFileSync(process.execPath, [program, 'studio', '--html', join(folder, 'studio.html')], { stdio: 'ignore' });
  browser = await launchBrowser();
  page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('dialog', (dialog) => void dialog.accept());
});
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Like treasure, it has a board placed by hand, but begins on a random one. */
const TWO_BOARDS = `${HOP}players: 2\nlayout: random\nrandom: { snakes: 2, ladders: 2 }\n`;

const linkTo = (text) => `#game=${deflateRawSync(text).toString('base64url')}`;
const soon = (read) => expect.poll(read, { timeout: PATIENCE });

/** One page serves all, as a link opens in it without a reload. A test fails if it throws, or asks for anything else. */
async function opened(url) {
  const own = [url.startsWith('file:') ? STATIC : new URL(url).origin, 'blob:', 'data:'];
  const hear = (request) => own.some((start) => request.url().startsWith(start)) || faults.push(request.url());
  // A served page would go on asking its own server.
  if (page.url().startsWith('http:')) await page.goto('about:blank');
  page.on('request', hear);
  onTestFinished(() => {
    page.off('request', hear);
    expect(faults.splice(0)).toEqual([]);
  });
  for (const name of ['Close', 'Dismiss']) {
    const closer = page.locator(`button[aria-label=${name}]`);
    if (await closer.isVisible()) await closer.click();
  }
  await page.goto(url);
  if (url.includes('#')) await page.getByText('is open as a draft').waitFor();
  await page.locator('#tab-Board').click();

  const button = (name) => page.getByRole('button', { name }).first();
  const point = async (square) => {
    const { x, y, width, height } = await page.locator(`.canvas [data-square="${square}"]`).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
  };
  const drag = async (from, to) => {
    await point(from);
    await page.mouse.down();
    await point(to);
    await page.mouse.up();
  };
  return {
    drag,
    click: (square) => drag(square, square),
    press: (name) => button(name).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    sees: (words) => page.getByText(words).first().waitFor(),
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    drop: (name, buffer = readFileSync(new URL(`sheets/${name}`, import.meta.url))) =>
      page.locator('.palette input[type=file]').setInputFiles({ name, mimeType: '', buffer }),
    text: async () => (await page.locator('.cm-line').allTextContents()).join('\n'),
    async append(text) {
      await page.locator('.cm-content').press('Control+End');
      await page.keyboard.insertText(text);
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await download.path(), 'utf8');
    },
    async passesAxe() {
      if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(AXE);
      const found = await page.evaluate(async () => {
        const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], preload: false });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      expect.soft(found).toEqual([]);
    },
  };
}

describe('the static page', () => {
  test('a board is made with the pointer alone, and survives a reload', async () => {
    const { drag, click, press, text, keys, sees, passesAxe } = await opened(STATIC + linkTo(HOP));
    await drag(4, 14);
    await drag(12, 17);
    await soon(text).toBe(`${HOP.replace('12:', '17:')}ladders: { 4: 14 }\n`);
    await drag(20, 1);
    await sees('starts on the last square');
    await press('Erase');
    await click(14);
    await soon(text).not.toContain('4: 14');
    await keys('Control+z');
    await soon(text).toContain('4: 14');

    await press('New special square');
    await page.getByRole('dialog').getByLabel('Name').fill('Rocket');
    await passesAxe();
    await keys('Enter');
    await click(6);
    await click(9);
    await soon(text).toContain('rocket: { at: [6, 9], icon: ⭐, color: purple, do: { move: 3 } }');
    await press('Select');
    await click(17);
    await soon(() => page.locator('.pointed').allTextContents()).toEqual(['17: 2']);
    await passesAxe();

    const before = await text();
    await page.reload();
    await soon(text).toBe(before);
  });

  test('a board is made with keys alone', async () => {
    const { keys, text } = await opened(STATIC + linkTo(HOP));
    await page.locator('.cm-content').focus();
    await keys('Escape', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter', 'Shift+Tab', 'Shift+Tab');
    await keys('ArrowRight', 'Enter', 'ArrowUp', 'Enter');
    await soon(text).toContain('{ 12: 2, 10: 1 }');
    await keys('m', 'ArrowRight', 'Enter');
    await soon(text).toContain('{ 12: 2, 9: 1 }');
    await keys('Delete');
    await soon(text).toBe(HOP);
  });

  test('the editor completes, explains and underlines, and the last good game stays', async () => {
    const { append, keys, text, sees, passesAxe } = await opened(STATIC + linkTo(HOP));
    await append('ladd');
    await page.getByRole('option', { name: 'ladders' }).click();
    await soon(text).toBe(`${HOP}ladders: `);
    await append('{ 9: 4 }');
    await sees('this is the last good game');
    await sees('Write 4: 9');
    await soon(async () => (await page.locator('.cm-lintRange-error').allTextContents()).join('')).toBe('9: 4');
    expect((await page.locator('.canvas [data-snake]').boundingBox()).height).toBeGreaterThan(50);
    await passesAxe();
    await keys('Home', 'ArrowRight', 'F1');
    await sees('Each ladder as foot: top');
    await keys('End');
    await page.locator('.cm-line').getByText('rows').hover();
    await sees('The number of rows.');
  });

  test('a rule is tried from a square with chosen dice, and the log leads to its line', async () => {
    const { click, press, keys, tab, sees, passesAxe } = await opened(STATIC + linkTo(HOP));
    await click(10);
    await press('Play from here');
    await page.getByLabel('First dice').fill('2');
    await keys('Enter');
    await sees('moved from 10 to 12');
    await press('snake 12 line 3');
    await soon(() => page.locator('.pointed').allTextContents()).toEqual(['12: 2']);
    await passesAxe();
    await tab('Rules');
    await page.locator('.leaflet').getByText(/snake/i).first().waitFor();
    await passesAxe();
  });

  test('the odds follow a change, outlive a game that never ends, and are balanced', async () => {
    // Every other turn ends the game, so seat 1 wins 1/2 + 1/8 + … = 2/3.
    const coin =
      'name: Coin\nboard: { length: 2, start: 1 }\nconstants: { odds: 2 }\nturn: [roll: d12, { if: roll <= odds + 4, then: { move: 1 } }]\n';
    const { append, press, tab, sees, text, passesAxe } = await opened(STATIC + linkTo(coin));
    const pulse = () => page.locator('.pulse').innerText();
    await soon(pulse).toMatch(/66\.7%[^]*33\.3%[^]*Exact/);
    await append('win: { goal: false }\n');
    await soon(pulse).toMatch(/▼ 66\.7[^]*Never ends\s+100%/);
    await press('Undo');
    await tab('Odds');
    await sees('Seat 1 wins 66.7%');
    await passesAxe();
    await press('Balance it');
    await page.getByRole('checkbox', { name: 'Fair seats' }).uncheck();
    await page.getByRole('checkbox', { name: 'The die' }).uncheck();
    await page.getByRole('checkbox', { name: 'odds' }).check();
    // If 8 turns in 12 end the game, it takes 1.5.
    await page.getByLabel('Length', { exact: true }).fill('1.5');
    await page.getByLabel('Unit').selectOption('turns');
    await press('Search');
    await page.getByRole('button', { name: 'Apply' }).waitFor();
    await passesAxe();
    await press('Apply');
    await soon(text).toBe(coin.replace('odds: 2', 'odds: 4'));
  });

  test('a dropped sheet becomes cards, and the game is shared in four ways', async () => {
    const { press, text, download, passesAxe } = await opened(STATIC + linkTo(HOP));
    await page.evaluate((sheet) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([sheet], 'quiz.csv'));
      globalThis.document
        .querySelector('.cm-content')
        .dispatchEvent(new globalThis.DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, SHEET);
    await press('Add the questions');
    await soon(text).toContain('\n      q1: { text: Capital of Peru?, answer: Lima, decoys: [Quito] }\n');
    await press('Share');
    await passesAxe();
    for (const way of ['The text.', 'A link that holds the game.'])
      expect(await page.locator('.ways p', { hasText: way }).innerText()).toContain('It holds the answers');
    const yaml = await download('YAML file');
    expect(yaml).toBe(await text());
    const cwd = folderWith({ 'mine.yaml': yaml });
    play(['export', 'mine.yaml', '--html', 'mine.html'], { cwd });
    const playable = await download('Playable page');
    expect([playable === readFileSync(join(cwd, 'mine.html'), 'utf8'), playable.includes('Capital of Peru')]).toEqual([
      true,
      false,
    ]);
    expect(await download('Print kit')).toContain('Lima');
    expect(await (await opened(await page.getByLabel('The link').inputValue())).text()).toBe(yaml);
  });

  test('a sheet keeps its no-break spaces and its order, and is asked for its encoding or its sheet', async () => {
    const { drop, press, text, sees, passesAxe } = await opened(STATIC + linkTo(HOP));
    const add = page.getByRole('button', { name: 'Add the questions' });
    await drop('no-break-space.xlsx');
    await add.click();
    await soon(text).toContain('"Quelle est la capitale du Pérou\\u00a0?"');

    await drop('two-sheets.xlsx');
    await page.getByLabel('Which of its sheets?').waitFor();
    expect(await add.count()).toBe(0);
    await page.getByLabel('Which of its sheets?').selectOption('Week 2');
    await add.click();
    await soon(text).toContain('Week two q?');

    await drop('pl-english-header.csv');
    await sees('not Unicode, as line 2 shows');
    expect(await add.count()).toBe(0);
    await page.getByLabel('Encoding').selectOption('windows-1252');
    await page.locator('.sample').getByText('Wis³a').waitFor();
    await page.getByLabel('Encoding').selectOption('windows-1250');
    await page.locator('.sample').getByText('Wisła').waitFor();
    await passesAxe();
    await add.click();
    await soon(text).toContain('answer: Warszawa, decoys: [Łódź]');

    await drop('all.csv', Buffer.from('question,A,B,C,correct\nA planet?,Mars,Venus,All of the above,C\n'));
    await add.click();
    await soon(text).toContain('order: [Mars, Venus, All of the above]');

    await drop('gap.csv', Buffer.from('question,answer\nOne?,1\nTwo?,\n'));
    await sees('Row 3: Two?');
    await press('Close');
  });

  test('questions are typed, pasted, changed and deleted in a table, and comments stay', async () => {
    const { tab, keys, press, text, sees, passesAxe } = await opened(STATIC + linkTo(HOP));
    const field = (name) => page.getByRole('textbox', { name, exact: true });
    const written = async () => {
      await tab('Board');
      await page.locator('.cm-line').first().waitFor();
      const all = await text();
      await tab('Questions');
      return all;
    };
    const paste = (rows) =>
      field('Text of the new question').evaluate((target, content) => {
        const clipboardData = new globalThis.DataTransfer();
        clipboardData.setData('text/plain', content);
        target.dispatchEvent(
          new globalThis.ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      }, rows);
    await tab('Questions');
    await field('Text of the new question').click();
    for (const [typed, next] of [
      ['Is {1}: a set?', 'Right answer 1 of the new question'],
      ['yes', 'Wrong answer 1 of question 1'],
      ['007', 'Wrong answer 2 of question 1'],
    ]) {
      await page.keyboard.insertText(typed);
      await keys('Enter');
      await field(next).and(page.locator(':focus')).waitFor();
    }
    await press('Add a right answer to question 1');
    await field('Right answer 2 of question 1').fill('sure, why not');
    await field('Explanation of question 1').fill('It has # one member.');
    await paste('Hamlet\tShakespeare\tMarlowe\r\nEmma\tAusten\t\r\nIvanhoe\tScott\t\r\n');
    await page.getByLabel('There is no header').check();
    await press('Add the questions');
    await page.getByLabel('A question with no wrong answers').selectOption('2');
    expect(await field('Wrong answer 1 of question 3').getAttribute('placeholder')).toMatch(/^(Shakespeare|Scott)$/);
    await passesAxe();

    await field('Wrong answer 2 of question 2').fill('Shakespeare');
    await keys('Tab');
    await sees('This decoy is the same as the answer');
    await field('Wrong answer 2 of question 2').fill('Kyd');
    await press('Delete question 3');
    await press('Delete question 3');
    await press('Undo');
    await field('Text of question 3').waitFor();
    const yaml = await written();
    expect(yaml).toContain(HOP);
    expect(parse(yaml).decks.questions).toMatchObject({ decoys: 2 });
    expect(parse(yaml).decks.questions.cards).toEqual({
      q1: {
        text: 'Is {{1}}: a set?',
        answer: ['yes', 'sure, why not'],
        decoys: ['007'],
        explanation: 'It has # one member.',
      },
      q2: { text: 'Hamlet', answer: 'Shakespeare', decoys: ['Marlowe', 'Kyd'] },
      q4: { text: 'Ivanhoe', answer: 'Scott' },
    });
  });

  test('a question that is still being typed outlives a reload', async () => {
    const { tab } = await opened(STATIC + linkTo(HOP));
    await tab('Questions');
    for (const [typedIn, typed, foundIn] of [
      ['Text of the new question', 'Capital of France?', 'Text of the new question'],
      ['Right answer 1 of the new question', 'Paris', 'Right answer 1 of question 1'],
      ['Wrong answer 1 of question 1', 'Lyon', 'Wrong answer 1 of question 1'],
    ]) {
      await page.getByLabel(typedIn).fill(typed);
      await page.reload();
      await tab('Questions');
      expect(await page.getByLabel(foundIn).inputValue()).toBe(typed);
    }
    expect(await page.getByLabel('Text of the new question').inputValue()).toBe('');
  });

  test("a deck's sheet is only shown, with what it leaves out, until it is copied into the game", async () => {
    const cwd = folderWith({
      'mine.yaml': `${HOP}turn: { draw: quiz }\ndecks: { quiz: { right: { move: 4 }, cards: q.gift } }\n`,
      'q.gift': 'Red? {=Mars ~Io}\n\nWhy? {}\n',
    });
    const { tab, press, sees, keys } = await opened((await served(cwd)).url.href);
    await sees('it is an essay question');
    await tab('Questions');
    const field = page.getByLabel('Text of question 1');
    expect(await field.isEditable()).toBe(false);
    await press('Copy into the game');
    await field.fill('Rusty?');
    await keys('Control+s');
    await soon(() => readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toContain('q1: { text: Rusty?, answer: Mars');
  });

  test('Ctrl-Z at the table takes back a move, and leaves the text alone', async () => {
    const { drag, tab, keys, text, sees } = await opened(STATIC + linkTo(HOP));
    await drag(4, 14);
    await tab('Play');
    await page.getByLabel('First dice').fill('2');
    await keys('Enter');
    await sees(/moved .* to 2/);
    await tab('Play');
    await keys('Control+z');
    await soon(() => page.getByText(/moved .* to 2/).count()).toBe(0);
    expect(await text()).toContain('4: 14');
  });

  test('the Enter that ends a composition sends no form', async () => {
    const { press } = await opened(STATIC + linkTo(HOP));
    await press('New object');
    const isHeeded = (keyCode) =>
      page
        .getByRole('dialog')
        .getByLabel('Name')
        .evaluate((field, keyCode) => {
          const key = { key: 'Enter', keyCode, bubbles: true, cancelable: true };
          return field.dispatchEvent(new globalThis.KeyboardEvent('keydown', key));
        }, keyCode);
    expect([await isHeeded(229), await isHeeded(13)]).toEqual([false, true]);
  });

  test('on a phone, the ways to share are read across the whole dialog', async () => {
    const { press } = await opened(STATIC + linkTo(HOP));
    onTestFinished(() => page.setViewportSize({ width: 1280, height: 720 }));
    await page.setViewportSize({ width: 375, height: 553 });
    await press('Share');
    await page.waitForSelector('.ways');
    const widths = await page.locator('.ways > p').evaluateAll((all) => all.map((each) => each.clientWidth));
    expect(Math.min(...widths)).toBeGreaterThan(280);
  });

  test('the board on show is the one that is shared', async () => {
    const { drag, press, text, download, passesAxe } = await opened(STATIC + linkTo(TWO_BOARDS));
    await drag(4, 14);
    await press('Share');
    await passesAxe();
    const cwd = folderWith({ 'mine.yaml': await text() });
    play(['export', 'mine.yaml', '--layout', 'fixed', '--html', 'mine.html'], { cwd });
    expect((await download('Playable page')) === readFileSync(join(cwd, 'mine.html'), 'utf8')).toBe(true);
    const kit = await download('Print kit');
    expect([...kit.matchAll(/data-(?:snake|ladder)="(\d+)/g)].map(([, from]) => from).sort()).toEqual(['12', '4']);
    await press('Begin on this one');
    await soon(text).toContain('layout: fixed');
  });

  test('balancing a random board sets out from the one on show, and keeps the board that it replaces', async () => {
    const { press, tab, text, sees } = await opened(STATIC + linkTo(TWO_BOARDS));
    const snakes = () =>
      page.locator('.canvas [data-snake]').evaluateAll((all) => all.map(({ dataset }) => dataset.snake).sort());
    await page.getByLabel('Board on show').selectOption('random');
    await press('Shuffle');
    await soon(snakes).toHaveLength(2);
    const onShow = await snakes();
    await tab('Odds');
    await press('Balance it');
    // Any board meets this wish, so nothing need move.
    await page.getByLabel('Points off even').fill('30');
    await press('Search');
    await sees('will replace the one placed by hand');
    await press('Apply');
    await sees('It replaces the board that was placed by hand');
    await tab('Board');
    expect([await page.getByLabel('Board on show').inputValue(), await snakes()]).toEqual(['fixed', onShow]);
    await press('Start');
    await press('Hop, with its earlier board');
    await soon(text).toBe(TWO_BOARDS);
  });

  test('neither a link nor a bundled game replaces a draft', async () => {
    const { append, press, text, sees, passesAxe } = await opened(STATIC + linkTo(HOP));
    await append('# more');
    await page.goto(STATIC + linkTo(HOP).slice(0, -9));
    await sees('cut short');
    expect(await text()).toBe(`${HOP}# more`);
    await page.goto(STATIC + linkTo(HOP.replace('Hop', '<img src=x onerror=alert(1)>')));
    await soon(text).toContain('<img');
    expect(await page.locator('img[src=x]').count()).toBe(0);
    await press('Start');
    await passesAxe();
    await press('Snakes and Ladders');
    await soon(text).toContain('Milton Bradley');
    await press('Start');
    await press(/^Hop/);
    await soon(text).toBe(`${HOP}# more`);
  });
});

describe('the served page', () => {
  test('saves, picks up a change, and asks in a conflict', async () => {
    const cwd = folderWith({
      'mine.yaml': 'extends: base.yaml\n',
      'base.yaml': `${HOP}decks: { quiz: { cards: q.csv, right: { move: 2 } } }\nturn: { draw: quiz }\n`,
      'q.csv': SHEET,
    });
    const path = join(cwd, 'mine.yaml');
    const onDisk = () => readFileSync(path, 'utf8');
    const { drag, append, press, keys, text, sees, passesAxe } = await opened((await served(cwd)).url.href);
    await drag(4, 14);
    await keys('Control+s');
    await soon(onDisk).toBe('extends: base.yaml\nladders: { 4: 14 }\n');
    await page.getByText('Saved', { exact: true }).waitFor();

    writeFileSync(path, HOP);
    await soon(text).toBe(HOP);
    await append('# mine');
    writeFileSync(path, `${HOP}# theirs`);
    await sees('Which text is to stay?');
    await passesAxe();
    await keys('Control+s');
    await press('Take the one on disk');
    await soon(text).toBe(`${HOP}# theirs`);
    await press('Undo');
    await soon(text).toBe(`${HOP}# mine`);
    writeFileSync(path, `${HOP}# theirs again`);
    await press('Save mine');
    await soon(onDisk).toBe(`${HOP}# mine`);
    await press('Start');
    await press('mine.yaml, as it was on disk');
    await soon(text).toBe(`${HOP}# theirs again`);
  });

  test('keeps the text when the server is gone, and shares a link without its secret', async () => {
    const cwd = folderWith({ 'mine.yaml': HOP });
    const { url, stop } = await served(cwd);
    const { append, press, text, sees } = await opened(url.href);
    await append('# unsaved');
    await stop();
    await sees('server is gone');
    expect(await text()).toBe(`${HOP}# unsaved`);

    await page.goto((await served(cwd, 'mine.yaml', url.port)).url.href);
    await soon(text).toBe(`${HOP}# unsaved`);
    await press('Share');
    await soon(() => page.getByLabel('The link').inputValue()).toContain(`${url.origin}/#game=`);
    await page.goto(`${url.origin}/${linkTo('extends: classic\n')}`, { waitUntil: 'commit' });
    await sees('is open as a draft');
    await press('Back to mine.yaml');
    await soon(text).toBe(`${HOP}# unsaved`);
    expect(readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toBe(HOP);
  });
});
