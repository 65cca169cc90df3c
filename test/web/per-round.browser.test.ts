import { expect, test } from 'vitest';
import { button, exported, inputsOf, obstaclesOn, settled, started, withBrowser } from './page.js';

withBrowser();

const peru = {
  text: 'The capital of Peru?',
  answer: 'Lima',
  decoys: ['Quito', 'Bogotá'],
  explanation: 'It lies on the coast.',
};
const QUIZ = {
  players: 3,
  board: { length: 9 },
  turn: { draw: 'quiz' },
  decks: { quiz: { perRound: true, right: { move: 2 }, cards: { peru } } },
};

test('at one screen the groups pick in turn, no pick stays on show, and the tally waits to be read', async () => {
  const page = await started(exported(QUIZ, '--players', 'Owls,Bees,Cats'));
  await button(page, 'Draw a card').dispatchEvent('click');
  const looks = [];
  for (const [group, answer] of [
    ['Owls', 'Lima'],
    ['Bees', 'Quito'],
    ['Cats', 'Lima'],
  ]) {
    await page.getByText(`A question for ${group}`).first().waitFor();
    await settled(page);
    const offers = page.locator('.offer');
    looks.push(
      await offers.evaluateAll((all) =>
        all.map((each) => [each.textContent, getComputedStyle(each).background, each.matches(':focus')]),
      ),
    );
    expect(await page.locator('.table').textContent()).not.toMatch(/coast|Right|Wrong/);
    await offers.filter({ hasText: answer }).click();
  }
  expect(looks).toEqual([looks[0], looks[0], looks[0]]);

  await page.locator('.tally', { hasText: peru.explanation }).waitFor();
  expect(await page.locator('.answers .right :is(span, b)').allTextContents()).toEqual(['Lima', '2']);
  expect(await page.locator('.verdicts .right bdi').allTextContents()).toEqual(['Owls', 'Cats']);
  expect(await obstaclesOn(page)).toEqual([]);
  await page.reload();
  await page.locator('.tally').waitFor();
  expect(await inputsOf(page)).not.toContain('right');
  await page.locator('.tally .go:not([aria-disabled])').press('Enter');
  await button(page, 'Draw a card').waitFor();
  expect((await inputsOf(page)).slice(-3)).toEqual(['right', 'wrong', 'right']);
});
