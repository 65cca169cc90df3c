import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { defineGame } from '../../src/file/format/load.js';
import { Game } from '../../src/engine/game/game.js';
import { unlessItFails } from '../../src/base/errors.js';
import { scratchFolder } from '../support/cli.js';
import {
  button,
  exported,
  hold,
  inputsOf,
  logOf,
  middleOf,
  opened,
  openRecord,
  pass,
  phaseOf,
  playOn,
  recordOf,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const ANSWERS = /Ouagadougou|Tegucigalpa|Uagadugú/;
const QUIZ = {
  name: 'Capitals',
  board: { length: 6 },
  rules: { overshoot: 'finish' },
  turn: { draw: 'quiz' },
  squares: { bonus: { at: 2, do: { draw: 'quiz' } } },
  decks: {
    quiz: {
      skill: 50,
      right: { move: 2 },
      cards: {
        ouagadougou: { text: 'Of Burkina Faso?', answer: 'Ouagadougou' },
        honduras: { text: 'Of Honduras?', answer: 'Tegucigalpa' },
      },
    },
  },
  translations: { Ouagadougou: { es: 'Uagadugú' } },
};

/** A text, with all in it that looks like base64 decoded and unpacked. */
function unpacked(text) {
  const runs = (text.match(/[A-Za-z0-9+/]{40,}/g) ?? []).map((run) => Buffer.from(run, 'base64'));
  return [text, ...runs, ...runs.map((bytes) => unlessItFails(() => inflateRawSync(bytes)))].join('\n');
}
const storedBy = async (page) => unpacked(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])));
const namesOn = (page) => page.getByRole('button').allTextContents();

function playedByBots() {
  const game = new Game(defineGame(QUIZ), {
    players: [1, 2].map((seat) => ({ name: `Bot ${seat}`, bot: 'smart' })),
    seed: 2,
  });
  return game.save();
}

test('the source, the storage, the set-up, the rules and the menu give no answer', async () => {
  const url = exported(QUIZ);
  expect(unpacked(readFileSync(new URL(url), 'utf8'))).not.toMatch(ANSWERS);
  const page = await opened(url);
  expect(await namesOn(page)).not.toContain('Print');
  await button(page, 'Start').click();
  await settled(page);
  await page.locator('[data-square="2"]').click({ force: true });
  expect(await page.getByRole('status').textContent()).toContain('Square 2');
  expect(await page.content()).not.toMatch(ANSWERS);
  await playOn(page, 1);
  for (const name of ['Rules', 'Close', 'Menu']) {
    await button(page, name).click();
    expect(await page.content()).not.toMatch(ANSWERS);
  }
  expect((await namesOn(page)).join()).not.toMatch(/Print|Download/);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
  expect(await storedBy(page)).not.toMatch(ANSWERS);
});

test('the last person cannot be made a bot, nor removed, and a table of bots that was asked for gets one', async () => {
  const page = await opened(exported(QUIZ, '--players', 'bot,bot'));
  const people = page.getByRole('button', { name: 'Person', pressed: true });
  expect(await people.count()).toBe(1);
  for (const slip of [
    page.getByRole('button', { name: 'Bot', exact: true }).first(),
    button(page, 'Remove Player 1'),
  ]) {
    await slip.click();
    expect(await page.getByRole('alert').textContent()).toBe('A quiz needs at least one person at the table.');
    expect(await people.count()).toBe(1);
  }
});

test("a bot's question keeps its answer, in any language, on the card and in the whole log", async () => {
  const page = await opened(exported(QUIZ), await visitor({ reducedMotion: 'no-preference' }));
  await page.evaluate(() => {
    globalThis.seen = new Set();
    const table = document.querySelector('#table');
    new MutationObserver(() => globalThis.seen.add(table.textContent)).observe(table, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await openRecord(page, playedByBots());
  expect((await logOf(page)).join(' ')).toMatch(/^(?=.*" Right!)(?=.*" Wrong\.)/);
  await button(page, 'Play again').click();
  await button(page, 'Menu').click();
  await page.getByLabel('Language').selectOption('es');
  await page.getByText('¡Correcto!').first().waitFor();
  await settled(page);
  expect(await page.evaluate(() => [...globalThis.seen].join())).not.toMatch(ANSWERS);
});

test("a person is told the answer, and after an undo a bot's is still kept", async () => {
  const page = await started(exported(QUIZ, '--players', 'Ann,bot', '--seed', '1'));
  await playOn(page, 7);
  await button(page, 'Undo').click();
  await settled(page);
  const log = await logOf(page);
  expect(log[0]).toMatch(ANSWERS);
  expect(log[1]).toMatch(/Bot drew .*(Right!|Wrong\.)/);
  expect(log[1]).not.toMatch(ANSWERS);
});

test('a page that shows answers does not offer the quiz that another has saved', async () => {
  const context = await visitor();
  await playOn(await started(exported(QUIZ), context), 1);
  expect(await (await opened(exported('pig'), context)).locator('.unfinished li').count()).toBe(1);
  expect(await (await opened(exported('pig', '--with-answers'), context)).locator('.unfinished li').count()).toBe(0);
});

test('--with-answers gives a page that prints, downloads, and lets bots play alone and tell all', async () => {
  const url = exported(QUIZ, '--with-answers', '--players', 'bot,bot');
  expect(readFileSync(new URL(url), 'utf8')).toMatch(ANSWERS);
  const page = await opened(url);
  expect(await namesOn(page)).toContain('Print');
  await button(page, 'Start').click();
  await settled(page);
  expect(await phaseOf(page)).toBe('over');
  expect((await logOf(page))[0]).toMatch(ANSWERS);
  expect((await recordOf(page)).game).toMatchObject({ decks: QUIZ.decks });
});

test('an answer that has been shown is not asked for again after a change of language or of dice, or a reload', async () => {
  const page = await started(exported(QUIZ));
  await playOn(page, 2);
  const changes = [
    () =>
      button(page, 'Menu')
        .click()
        .then(() => page.getByRole('switch', { name: 'Real dice' }).click()),
    () => page.getByLabel('Language').selectOption('es'),
    () => page.reload(),
  ];
  for (const change of changes) {
    await change();
    await settled(page);
    expect(await page.locator('.quiz .ask').textContent()).toMatch(ANSWERS);
  }
});

test('a sheet keeps its line breaks in the question, the options, the verdict and the log', async () => {
  const sheet = join(scratchFolder(), 'sums.csv');
  writeFileSync(sheet, 'question,answer,wrong\n"Add:\n12\n345\n6","363\nin all","12345\nin all"\n');
  const path = sheet.replace('.csv', '.yaml');
  writeFileSync(
    path,
    JSON.stringify({
      ...QUIZ,
      translations: undefined,
      decks: { quiz: { cards: 'sums.csv', right: { move: 1 } } },
    }),
  );
  const page = await started(exported(path));
  await playOn(page, 1);
  expect(await page.locator('.quiz h2').innerText()).toContain('Add:\n12\n345\n6');
  expect((await page.locator('.quiz .offer span').allInnerTexts()).sort()).toEqual(['12345\nin all', '363\nin all']);
  await hold(page);
  await page.locator('.quiz .offer').first().click();
  expect(await page.locator('.veil .card-front').innerText()).toMatch(/Add:\n12\n345\n6\n.*363\nin all/);
  await pass(page, 3000);
  expect(await page.getByRole('log').innerText()).toMatch(/"Add:\n12\n345\n6".*363\nin all/);
});

const SUM = {
  board: { length: 9 },
  turn: { draw: 'sums' },
  decks: {
    sums: { right: { move: 1 }, cards: { q: { text: '2 + 2?', answer: 4, decoys: [2, 3, 5], order: [4, 2, 3, 5] } } },
  },
};

test('among answers that are numbers, a typed number does not pick by place', async () => {
  const page = await started(exported(SUM));
  await page.keyboard.press('Enter');
  await page.locator('.quiz').waitFor();
  for (const key of '4a') await page.keyboard.press(key);
  expect(await inputsOf(page)).toEqual(['q', 'right']);
});

test('a hand that taps on from the draw picks no answer', async () => {
  const page = await started(exported(SUM));
  await hold(page);
  await page.keyboard.press('Enter');
  while ((await page.locator('.quiz').count()) === 0) await pass(page, 100);
  const spot = await middleOf(page.locator('.quiz .offer').last());
  for (let tap = 0; tap < 3; tap++) await page.mouse.click(...spot).then(() => pass(page, 600));
  expect(await inputsOf(page)).toEqual(['q']);
  await pass(page, 600);
  await page.mouse.click(...spot);
  expect(await inputsOf(page)).toEqual(['q', 'wrong']);
});
