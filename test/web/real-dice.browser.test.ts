import { expect, test } from 'vitest';
import {
  button,
  exported,
  hold,
  inputsOf,
  logOf,
  middleOf,
  pass,
  release,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const withRealDice = async (game, options) => started(exported(game, '--dice', 'ask'), await visitor(options));

/** Types into a table that is then taken back to its beginning, and gives what was played and what was said. */
async function outcomeOf(page, typed) {
  for (const key of typed) await page.keyboard.type(key).then(() => settled(page));
  const outcome = [(await inputsOf(page)).join(' '), ...(await page.getByRole('alert').allTextContents())];
  await page.keyboard.press('Escape');
  while ((await inputsOf(page)).length > 0) await page.keyboard.press('u').then(() => settled(page));
  return outcome;
}

const notAFace = (typed) => `A die cannot show "${typed}". Type 1 to 6 for each die, not the total.`;

test.each(['reduce', 'no-preference'])(
  'two dice are what was typed, and nothing else (motion: %s)',
  async (reducedMotion) => {
    const page = await withRealDice('goose', { reducedMotion });
    for (const [typed, ...outcome] of [
      ['3 4', '3 4'],
      ['3\n4\n', '3 4'],
      ['3,4\n', '3 4'],
      ['3 + 4 \n\n', '3 4'],
      ['34', '3 4'],
      ['1 2', '1 2'],
      ['\n \n', ''],
      ['7\n', '', notAFace(7)],
      ['10\n', '', notAFace(10)],
      ['11\n', '', notAFace(11)],
      ['12\n', '', notAFace(12)],
      ['3 9', '3', notAFace(9)],
    ])
      expect(await outcomeOf(page, typed), typed).toEqual(outcome);
  },
);

test.each([
  ['classic', '5\n', '5'],
  ['classic', '5\n2\n', '5 2'],
  // The second six leaves a choice of two moves.
  ['ludo', '6\n6\n\n', '6 6'],
])('in %s, the Enter after a typed die plays nothing: %j', async (game, typed, inputs) => {
  expect(await outcomeOf(await withRealDice(game), typed)).toEqual([inputs]);
});

test('a throw that is typed at a choice picks nothing, and a number with Enter does', async () => {
  const turn = [{ choose: { build: {}, wait: {} } }, 'roll', { move: 'roll' }];
  const page = await withRealDice({ board: { length: 30 }, dice: '2d6', turn });
  await page.keyboard.type('1 2\n');
  expect(await inputsOf(page)).toEqual([]);
  for (const key of ['Escape', '2', 'Enter']) await page.keyboard.press(key);
  expect(await inputsOf(page)).toEqual(['wait']);
});

test('a refused total is not told as a move taken back', async () => {
  const page = await withRealDice('goose');
  for (const key of '12') await page.keyboard.type(key).then(() => settled(page));
  await page.getByRole('alert').waitFor();
  expect(await logOf(page)).toEqual([]);
});

test('the Enter after a typed choice does not roll', async () => {
  const turn = [{ choose: { walk: { do: { move: 1 } }, run: { do: { move: 2 } } } }];
  expect(await outcomeOf(await started(exported({ board: { length: 9 }, turn })), '2\n')).toEqual(['run']);
});

test.each([
  [1280, 720, '3', '4'],
  [320, 640, '3', '4'],
  [390, 720, '2', '2'],
  [667, 375, '6', '1'],
])('at %i by %i, %s is shown at once, and a quick %s is the second die', async (width, height, first, second) => {
  const page = await withRealDice('goose', { viewport: { width, height } });
  const [one, two] = [await middleOf(button(page, first)), await middleOf(button(page, second))];
  await hold(page);
  await page.mouse.click(...one);
  expect(await page.locator('.prompt').getByRole('img', { name: first }).count()).toBe(1);
  await pass(page, 100);
  await page.mouse.click(...two, { clickCount: 1 });
  await pass(page, 100);
  // This one is a slip: the roll is made.
  await page.mouse.click(...two);
  await release(page);
  await settled(page);
  expect(await inputsOf(page)).toEqual([first, second]);
});

test('a throw that is typed too early is not played, not even in part, and the page says so', async () => {
  const page = await withRealDice('goose', { reducedMotion: 'no-preference' });
  await hold(page);
  await page.keyboard.type('34');
  await page.waitForSelector('[data-phase=acting]');
  // The second die follows the first at once, however slow the machine.
  await page.evaluate(() => Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 0 }));
  await page.keyboard.type('5');
  await release(page);
  await settled(page);
  await page.keyboard.type('6');
  expect(await page.getByRole('alert').textContent()).toContain('typed too early');
  await page.keyboard.type('21');
  await settled(page);
  expect(await inputsOf(page)).toEqual(['3', '4', '2', '1']);
});

test('the arrow keys and Enter give a face', async () => {
  const page = await withRealDice('classic');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await inputsOf(page)).toEqual(['2']);
});
