import { expect, test } from 'vitest';
import {
  button,
  exported,
  hold,
  inputsOf,
  middleOf,
  obstaclesOn,
  pass,
  release,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };
/** Each is dealt one card of each deck, so that what they hold is known. */
const CARDS = {
  players: 2,
  board: { length: 30 },
  decks: {
    sails: { hand: 'secret', cards: { zephyr: { text: 'Zephyr', count: 9, do: { move: 2 } } } },
    ropes: { hand: 'secret', cards: { hawser: { text: 'Hawser', count: 9, do: { move: 1 } } } },
  },
  on: { start: { deal: { sails: 2, ropes: 1 } } },
  turn: { play: { from: 'sails', optional: true } },
};
const htmlOf = (page) => page.locator('.bw').innerHTML();

test('at one screen no secret card is in the page until its holder lifts the curtain, which a double tap does not', async () => {
  const page = await started(exported(CARDS, '--players', 'Ann,Bo'), await visitor(PHONE));
  expect(await htmlOf(page)).not.toMatch(/Zephyr|Hawser/i);
  await page.locator('.go:not([aria-disabled])', { hasText: 'Show Ann’s cards' }).click();
  await page.waitForSelector('.hand.offered');
  expect(await page.locator('.held:not(.dim) :is(b, small)').allTextContents()).toEqual(['Zephyr', '×2']);
  expect(await page.locator('.held.dim b').allTextContents()).toEqual(['Hawser']);
  expect(await obstaclesOn(page)).toEqual([]);
  await page.locator('.held.dim').click();
  expect(await page.getByRole('dialog').textContent()).toMatch(/Zephyr.*2.*Hawser/);
  await page.keyboard.press('Escape');

  await hold(page);
  const spot = await middleOf(button(page, 'Pass'));
  await page.touchscreen.tap(...spot);
  for (let taps = 0; taps < 4; taps++) {
    await pass(page, 300);
    await page.touchscreen.tap(...spot);
  }
  await button(page, 'Show Bo’s cards').waitFor();
  await page.touchscreen.tap(...(await middleOf(button(page, 'Show Bo’s cards'))));
  await release(page);
  await settled(page);
  expect(await htmlOf(page)).not.toMatch(/Zephyr|Hawser/i);
  expect((await inputsOf(page)).at(-1)).toBe('none');

  await button(page, 'Menu').click();
  expect(await page.getByRole('dialog').textContent()).not.toMatch(/Chances|Download|seed/);
});

test('who plays alone against a bot simply has their cards', async () => {
  const page = await started(exported(CARDS, '--players', 'Ann,bot'));
  await page.locator('.held', { hasText: 'Zephyr' }).click();
  await page.locator('.players li', { hasText: 'Ann' }).getByText('square 2').waitFor();
});

test('taps that go on at one place do not bid for the next player, who sees the standing bid', async () => {
  const number = { ask: 'Your bid?', from: 'bid + 10', to: 90, by: 10, optional: true, do: { set: { bid: 'number' } } };
  const game = {
    players: 2,
    board: { length: 30 },
    shared: { bid: { start: 0 } },
    turn: { everyone: { do: { number } } },
  };
  const page = await started(exported(game, '--players', 'Ann,Bo'), await visitor(PHONE));
  const spot = await middleOf(button(page, 'Your bid: 10'));
  await hold(page);
  for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(...spot).then(() => pass(page, 600));
  expect(await inputsOf(page)).toEqual(['n10']);
  expect(await page.locator('.news').innerText()).toContain('10');
  expect(await page.locator('.players [aria-current] bdi').allTextContents()).toEqual(['Bo']);
  await pass(page, 1000);
  await page.touchscreen.tap(...spot);
  await pass(page, 3000);
  expect(await inputsOf(page)).toEqual(['n10', 'n20']);

  const undo = await middleOf(button(page, 'Undo'));
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...undo).then(() => pass(page, 550));
  expect(await inputsOf(page)).toEqual(['n10']);
});

test('taps that go on from Pass discard no card', async () => {
  const game = { ...CARDS, turn: [CARDS.turn, { discard: 'sails' }] };
  const page = await started(exported(game, '--players', 'Ann,bot'), await visitor(PHONE));
  const spot = await middleOf(button(page, 'Pass'));
  await hold(page);
  for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(...spot).then(() => pass(page, 400));
  expect((await inputsOf(page)).at(-1)).toBe('none');
});

test('a number is stepped to or typed, and it is plain whose decision it is', async () => {
  const number = {
    ask: 'Your bid?',
    from: 10,
    to: 5000,
    by: 10,
    label: '{number} coins',
    optional: true,
    do: { move: 1 },
  };
  const game = { players: 2, board: { length: 30 }, turn: { others: { do: { number } } } };
  const page = await started(exported(game, '--players', 'Ann,Bo'), await visitor(PHONE));
  expect(await page.locator('.turn h2').textContent()).toMatch(/^Bo decides.*Ann/);
  await button(page, 'More').dblclick();
  expect(await page.locator('.offers button').allTextContents()).toEqual(['30 coins', 'Pass']);
  expect(await obstaclesOn(page)).toEqual([]);
  await page.getByLabel('Your bid?').fill('45');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toContain('"45" is not on offer');
  await page.keyboard.press('ArrowUp');
  await button(page, '50 coins').click();
  await page.getByText('Ann decides').waitFor();
  await settled(page);
  await page.keyboard.type('4990\n');
  await page.getByText('Bo decides').waitFor();
  expect(await inputsOf(page)).toEqual(['n50', 'n4990']);
});

test.each(['Enter', 'Space'])('%s, however slowly it is hammered, lifts the curtain and plays no card', async (key) => {
  const page = await started(exported(CARDS, '--players', 'Ann,Bo'));
  const dealt = await inputsOf(page);
  await hold(page);
  for (let presses = 0; presses < 5; presses++) await pass(page, 1500).then(() => page.keyboard.press(key));
  await release(page);
  await settled(page);
  expect(await inputsOf(page)).toEqual(dealt);
  for (const each of ['ArrowRight', key]) await page.keyboard.press(each);
  await button(page, 'Show Bo’s cards').waitFor();
  expect((await inputsOf(page)).slice(dealt.length)).toEqual([expect.stringContaining('zephyr')]);
});
