import { expect, test } from 'vitest';
import { HELPING, MANY, NARROWED } from '../support/many-pieces.js';
import {
  button,
  exported,
  hold,
  inputsOf,
  middleOf,
  obstaclesOn,
  pass,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };
const tapOn = async (page, selector) => page.touchscreen.tap(...(await middleOf(page.locator(selector).last())));
const tap = (page, square) => tapOn(page, `[data-square="${square}"]`);
const asks = (page, text) => page.locator('.prompt .ask', { hasText: text }).waitFor();

async function rolled(game, players = 'Ann,Bo') {
  const page = await started(exported(game, '--players', players), await visitor(PHONE));
  await page.locator('.go').click();
  await page.waitForSelector('.mark');
  return page;
}

test('a move takes a tap on the piece and one on its place, and any other tap plays nothing', async () => {
  const page = await rolled(MANY);
  expect(await page.locator('.stacked text').allTextContents()).toEqual(['13', '15']);
  for (const [square, ask] of [
    [2, 'From 2'],
    [23, 'From 23'],
    [15, 'Which piece?'],
    [2, 'From 2'],
  ]) {
    await tap(page, square);
    await asks(page, ask);
  }
  expect(await obstaclesOn(page)).toEqual([]);
  expect(await inputsOf(page)).toHaveLength(1);

  await tapOn(page, '.piece[data-seat="1"][data-step="0"]');
  await asks(page, 'From start');
  await tap(page, 3);
  await page.getByRole('img', { name: 'To use: 6. Used: 3.' }).waitFor();
  await settled(page);
  expect(await page.locator('.kept .spent').count()).toBe(1);
  await tap(page, 23);
  await asks(page, 'From 23');
  await tapOn(page, '.mark.on-square');
  await page.waitForSelector('.go');
  expect((await inputsOf(page)).slice(1)).toEqual(['by3.from0', 'by6.from23']);
});

test('a forbidden move says why, and the keyboard takes the same two steps', async () => {
  const page = await rolled(NARROWED);
  await button(page, 'Piece: 2').press('Enter');
  await asks(page, 'From 2');
  for (const key of ['Enter', '1']) await page.keyboard.press(key);
  await tap(page, 5);
  expect(await page.getByRole('alert').textContent()).toMatch(/^Not 2 → 5: .* the larger/);
  expect(await inputsOf(page)).toHaveLength(1);
  await button(page, 'Use 6: 2 → 8').press('Enter');
  await page.waitForSelector('.go');
  expect((await inputsOf(page))[1]).toBe('by6.from2');
});

test('a helper taps the partner’s piece, and a piece is picked by a tap', async () => {
  const pick = { somePiece: { of: 'rivals', do: { move: 1 } } };
  const page = await rolled(
    { ...HELPING, pieces: HELPING.pieces.with(1, [12, 15]), turn: ['roll', { move: 'roll' }, pick] },
    'Ann,Bo,Cy,Di',
  );
  expect(await page.locator('.turn h2').textContent()).toBe('Ann moves Cy’s pieces');
  await tapOn(page, '.piece[data-seat="3"][data-step="3"]');
  await page.waitForSelector('.piece[data-seat="3"][data-step="5"]');
  await settled(page);
  await tapOn(page, '.piece[data-seat="2"][data-step="12"]');
  await page.waitForSelector('.go');
  expect((await inputsOf(page)).slice(-2)).toEqual(['from3', 'p2.from12']);
});

test('on a backgammon board, a tap anywhere on a point counts, and the piece lands on top of its stack', async () => {
  const file = { extends: 'backgammon', actions: { throwDice: { do: ['roll', { keep: 5 }, { keep: 5 }] } } };
  const page = await rolled(file);
  expect(await page.locator('.mark.on-piece').count()).toBe(2);
  await tap(page, 12);
  await asks(page, 'From 12');
  await tap(page, 17);
  await page.waitForFunction(() => document.querySelectorAll('.piece[data-seat="1"][data-step="17"]').length === 4);
  await settled(page);
  const heights = await page
    .locator('.piece[data-seat="1"][data-step="17"]')
    .evaluateAll((pieces) => pieces.map((piece) => Math.round(piece.getBoundingClientRect().y)));
  expect(new Set(heights).size).toBe(4);
  expect((await inputsOf(page)).at(-1)).toBe('by5.from12');
});

const FIVE_AND_SIX = { extends: 'backgammon', actions: { throwDice: { do: ['roll', { keep: 5 }, { keep: 6 }] } } };

test.each([
  ['a slow double tap on a piece’s button makes no move', [[550, 0]], 0],
  [
    'a third tap makes it',
    [
      [550, 0],
      [550, 0],
    ],
    1,
  ],
  ['so does a second one after a rest', [[750, 0]], 1],
  ['or at once, at another place', [[100, -40]], 1],
])('%s', async (_, taps, moves) => {
  const page = await rolled(FIVE_AND_SIX);
  const { length } = await inputsOf(page);
  const [x, y] = await middleOf(button(page, 'Piece: 12'));
  await hold(page);
  await page.mouse.click(x, y);
  for (const [wait, aside] of taps) await pass(page, wait).then(() => page.mouse.click(x + aside, y));
  await pass(page, 3000);
  expect(await inputsOf(page)).toHaveLength(length + moves);
});

test('a slow double tap answers one choice, and not the next as well', async () => {
  const choice = { choose: { rest: { do: { add: { naps: 1 } } }, walk: { do: { move: 1 } } } };
  const game = { board: { length: 30 }, stats: { naps: { start: 0, hidden: true } }, turn: [choice, choice] };
  const page = await started(exported(game), await visitor(PHONE));
  const spot = await middleOf(page.locator('.offer').first());
  await hold(page);
  await page.mouse.click(...spot);
  await pass(page, 650);
  await settled(page);
  await page.mouse.click(...spot);
  await pass(page, 3000);
  expect(await inputsOf(page)).toEqual(['rest']);
});
