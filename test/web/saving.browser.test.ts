import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { root } from '../support/cli.js';
import { bundled } from '../support/games.js';
import {
  button,
  exported,
  hold,
  inputsOf,
  logOf,
  opened,
  openRecord,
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
    expect.arrayContaining([2, 3].map((round) => expect.stringContaining(`Player 1, Player 2, round ${round} `))),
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

/** A record of three turns. */
function begun(name, players) {
  const game = new Game(bundled(name), { players, seed: 1 });
  while (game.turns < 3) game.answerByChance();
  return game.save();
}

test('the shelf says which games are unfinished, and no two of those read alike', async () => {
  const [context, url] = [await visitor(), exported(['classic', 'goose'])];
  await context.addInitScript(() => void (Date.now = () => Date.UTC(2030, 0, 2)));
  const first = await opened(url, context);
  for (let count = 0; count < 2; count++) await openRecord(first, begun('classic', ['Ann', 'Bo']));
  const page = await opened(url, context);
  expect(await page.locator('.box:has(.begun) :is(strong, .begun)').allTextContents()).toEqual([
    'Snakes and Ladders',
    'Unfinished games: 2',
  ]);
  await page.locator('.box').first().click();
  expect(await continuations(page).allTextContents()).toEqual([
    expect.stringMatching(/2030.*\(2\)$/),
    expect.stringMatching(/2030.*\(1\)$/),
  ]);
});

test('a dozen unfinished games are all kept, and one is deleted only after a question', async () => {
  const [context, url] = [await visitor(), exported('classic')];
  const first = await opened(url, context);
  for (let count = 1; count <= 12; count++) await openRecord(first, begun('classic', [`Ann ${count}`, 'Bo']));
  const page = await opened(url, context);
  expect(await continuations(page).count()).toBe(12);
  for (const [answer, left] of [
    ['No', 12],
    ['Yes', 11],
  ]) {
    await button(page, 'Delete the game of Ann 1, Bo').click();
    await button(page, answer).click();
    await page.reload();
    expect(await continuations(page).count()).toBe(left);
  }
  expect(await continuations(page).filter({ hasText: 'Ann 1,' }).count()).toBe(0);
});

test.each([[['pig']], [['pig', 'ur']]])('a page of %j offers again a game that it does not hold', async (games) => {
  const [context, url, record] = [await visitor(), exported(games), begun('goose', ['Ann', 'Bo'])];
  await openRecord(await opened(url, context), record);
  const page = await opened(url, context);
  await continuations(page)
    .filter({ hasText: bundled('goose').name })
    .click();
  await settled(page);
  expect(await inputsOf(page)).toEqual(record.inputs);
  await button(page, 'Menu').click();
  await button(page, 'All games').click();
  await page.getByText('Pig', { exact: true }).waitFor();

  const moved = await opened(exported(games), context);
  expect(await continuations(moved).count()).toBe(0);
  await moved.getByText('Other games saved in this browser').click();
  expect(await continuations(moved).count()).toBe(1);
});

test('a game that could not be saved is left only after a question', async () => {
  const context = await visitor();
  await context.addInitScript(
    `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
  );
  const page = await started(exported('classic'), context);
  await playOn(page, 2);
  for (const name of ['Menu', 'New game', 'No']) await button(page, name).click();
  expect(await logOf(page)).toHaveLength(2);
  const buffer = Buffer.from(JSON.stringify(begun('goose', ['Cy', 'Di'])));
  for (const [answer, title] of [
    ['No', 'Snakes and Ladders'],
    ['Yes', bundled('goose').name],
  ]) {
    await button(page, 'Menu').click();
    await page.locator('[type=file]').setInputFiles({ name: 'goose.json', mimeType: 'application/json', buffer });
    await button(page, answer).click();
    await page.getByRole('heading', { name: title }).waitFor();
  }
  for (const name of ['Menu', 'New game', 'Yes']) await button(page, name).click();
  await button(page, 'Start').waitFor();
});

// What the first release left in Chromium's storage, and what its page then showed. Never write them anew.
// The file of `treasure` has changed since, so only its name tells whose save that is.
test.each([
  ['race', 'sessionStorage'],
  ['race', 'localStorage'],
  ['quiz', 'sessionStorage'],
  ['quiz', 'localStorage'],
  ['treasure', 'localStorage'],
])('the %s that the first release left in %s opens whole', async (name, storage) => {
  const folder = join(root, 'test/fixtures/page');
  const { url, game, flags, log, pieces, ...stored } = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  const path = fileURLToPath(exported(game.endsWith('.yaml') ? join(folder, game) : game, ...flags));
  const context = await visitor();
  await context.route(url, (route) => route.fulfill({ path }));
  const page = await opened(url, context);
  await page.evaluate(([which, items]) => Object.assign(globalThis[which], items), [storage, stored[storage]]);
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('Antananarivo');
  if (storage === 'localStorage') await continuations(page).click();
  await settled(page);
  expect(await logOf(page)).toHaveLength(log.length);
  expect(await page.locator('.piece').evaluateAll((all) => all.map(({ dataset }) => Number(dataset.step)))).toEqual(
    pieces,
  );
  await playOn(page);
  const { record } = JSON.parse(Object.values(stored.localStorage)[0]);
  const inputs = await inputsOf(page);
  expect(inputs.slice(0, record.inputs.length)).toEqual(record.inputs);
  expect(Game.restore({ ...record, inputs }).over).toBe(true);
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
