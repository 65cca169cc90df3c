// A double tap does what one tap does, and a hand that keeps tapping loses nothing.

import { expect, test } from 'vitest';
import { defineGame } from '../../src/file/format/load.js';
import { Game } from '../../src/engine/game/game.js';
import {
  button,
  exported,
  hold,
  middleOf,
  opened,
  openRecord,
  pass,
  playOn,
  release,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const PHONE = { viewport: { width: 390, height: 720 } };
const LINE = { board: { length: 12, columns: 4 }, dice: [3], rules: { overshoot: 'finish' } };
const RACE = { ...LINE, name: 'Race', players: '1..4', pieces: 2 };
const cards = { peru: { text: 'The capital of Peru?', answer: 'Lima' } };
const QUIZ = { ...LINE, name: 'Quiz', turn: { draw: 'quiz' }, decks: { quiz: { right: { move: 2 }, cards } } };
/** Each tap on these is meant, and loses nothing. */
const REPEATS = ['Add a player'];

const CONTROLS = 'button, summary, .mark, .tray';

/** In the page: what is stored, and all that a press may change on the screen. */
function standing() {
  const controls = [...document.querySelectorAll('button, input, details, dialog')];
  return {
    stored: [{ ...localStorage }, { ...sessionStorage }],
    controls: controls.map(({ ariaLabel, ariaChecked, ariaPressed, className, open, value }) =>
      [ariaLabel, ariaChecked, ariaPressed, className, open, value].join(),
    ),
    log: document.querySelector('[role=log]')?.textContent,
    downloads: globalThis.downloads,
  };
}

const press =
  (...names) =>
  async (page) => {
    for (const name of names) await page.getByRole('button', { name }).last().dispatchEvent('click');
  };
const after =
  (game, ...inputs) =>
  (page) => {
    const played = new Game(defineGame(game), { players: ['Ann', 'Bo'], seed: 1 });
    for (const input of inputs) played.answer(input);
    return openRecord(page, played.save());
  };
const finished = async (page) => after(RACE, '3')(page).then(() => playOn(page));

test.each([
  ['the shelf', []],
  ['the set-up, with saved games', [press(/^Race/)]],
  ['the question before a deletion', [press(/^Race/, /^Delete/)]],
  ['a roll', [after(RACE, '3', '3')], '.dock'],
  ['a choice of move', [after(RACE, '3', '3', '3')]],
  ['a question', [after(QUIZ, 'peru')], '.quiz'],
  ['a verdict', [after(QUIZ, 'peru'), (page) => button(page, 'Show the answer').click()], '.quiz'],
  ['the question before an undo', [after(QUIZ, 'peru', 'right'), press('Undo')]],
  ['the menu', [after(RACE, '3', '3', '3'), press('Menu')]],
  ['the rules', [after(RACE, '3', '3'), press('Menu', 'Rules')]],
  ['printing', [after(RACE, '3', '3'), press('Menu', 'Print')]],
  ['the result', [finished], '.result'],
])('on %s, a second tap on any control does nothing', async (_, steps, part = '.bw') => {
  const context = await visitor(PHONE);
  await context.addInitScript(() => {
    globalThis.downloads = 0;
    HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => globalThis.downloads++;
    globalThis.print = () => {};
  });
  const page = await opened(exported([RACE, QUIZ], '--players', '3', '--with-answers'), context);
  for (let saves = 1; saves <= 3; saves++) await after(RACE, ...new Array(Math.min(saves, 2)).fill('3'))(page);
  const saved = await page.evaluate(() => ({ ...localStorage }));

  for (let index = 0, count = 1; index < count; index++) {
    await page.evaluate(
      (items) => (sessionStorage.clear(), localStorage.clear(), void Object.assign(localStorage, items)),
      saved,
    );
    await page.reload();
    for (const step of steps) await step(page);
    await page.waitForFunction(() => !document.querySelector(':is(.quiet, .go)[aria-disabled], [data-phase=acting]'));
    const within = page.locator((await page.locator('dialog').count()) > 0 ? 'dialog' : part);
    const controls = within.locator(CONTROLS).filter({ visible: true });
    count = await controls.count();
    const control = controls.nth(index);
    const name = await control.evaluate(
      (element) => (element.scrollIntoView({ block: 'nearest' }), element.ariaLabel ?? element.textContent),
    );
    if (REPEATS.includes(name)) continue;

    // A touch screen may report two single taps, which only the time between them tells from two presses.
    const point = await middleOf(control);
    await hold(page);
    await page.mouse.click(...point);
    await pass(page, 300);
    const once = await page.evaluate(standing);
    await page.mouse.click(point[0] + 4, point[1] + 4);
    expect(await page.evaluate(standing), name).toEqual(once);
  }
});

test.each([
  ['where Roll was', 400],
  ['where Roll was', 2000],
  ['where Play again comes', 400],
])('a child who keeps tapping %s, every %i ms, does not wipe the win', async (place, milliseconds) => {
  const page = await started(exported({ ...LINE, dice: [12] }), await visitor(PHONE));
  const roll = await button(page, 'Roll').boundingBox();
  let point = [roll.x + roll.width / 2, roll.y + roll.height / 4];
  await hold(page);
  for (let taps = 0; taps < 12; taps++) {
    await page.mouse.click(...point);
    await pass(page, milliseconds);
    if (place !== 'where Roll was' && taps === 1) point = await middleOf(button(page, 'Play again'));
  }
  expect(await page.locator('.result h2').allTextContents()).toEqual(['Player 1 wins!']);
  await release(page);
  await button(page, 'Play again').click();
  await button(page, 'Roll').waitFor();
});

test('Enter twice removes one player', async () => {
  const page = await opened(exported(RACE, '--players', 'Ann,Bo,Cy'));
  await button(page, 'Remove Ann').focus();
  await hold(page);
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Enter');
  expect(await page.locator('.chair').count()).toBe(2);
});

test('Enter, pressed on and on, draws a question but does not show its answer', async () => {
  const page = await started(exported(QUIZ));
  await hold(page);
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press('Enter').then(() => pass(page, 300));
  await settled(page);
  expect(await page.locator('.quiz').textContent()).not.toContain('Lima');
  await pass(page, 1000);
  await page.keyboard.press('Enter');
  await pass(page, 1000);
  expect(await page.locator('.quiz').textContent()).toContain('Lima');
});
