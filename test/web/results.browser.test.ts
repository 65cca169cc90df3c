import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, exported, obstaclesOn, settled, started, visitor, withBrowser } from './page.js';

withBrowser();

const CAPITALS = { Peru: 'Lima', Mali: 'Bamako', Laos: 'Vientiane', Fiji: 'Suva' };
const cardOf = ([land, answer]) => [land, { text: `Of <i>${land}</i>?`, answer, decoys: ['Paris'] }];
const QUIZ = {
  players: 1,
  board: { length: 2 },
  turn: { draw: 'quiz' },
  decks: { quiz: { right: { move: 1 }, cards: Object.fromEntries(Object.entries(CAPITALS).map(cardOf)) } },
};

test('a quiz ends with the first answers, to save or print, and with no answer that was not asked for', async () => {
  const page = await started(
    exported(QUIZ, '--players', 'Ann'),
    await visitor({ viewport: { width: 375, height: 667 } }),
  );
  const answer = async (isRight) => {
    if ((await page.locator('.quiz').count()) === 0) await page.keyboard.press('Enter');
    const [, land] = /<i>(\w+)/.exec(await page.locator('.quiz h2').textContent());
    await page.getByRole('button', { name: isRight ? CAPITALS[land] : 'Paris' }).press('Enter');
    await page.locator('.quiz').waitFor({ state: 'detached' });
    await settled(page);
    return land;
  };
  const asked = [await answer(false)];
  await page.keyboard.press('u');
  await button(page, 'Yes').click();
  await page.locator('.quiz').waitFor();
  await page.reload();
  await settled(page);
  asked.push(await answer(true), await answer(true));
  expect(asked[1]).toBe(asked[0]);

  await button(page, 'Results: 1 of 2 right').click();
  expect(await obstaclesOn(page)).toEqual([]);
  const shown = await page.locator('.own-results').innerText();
  expect(shown).toContain(`✗ Of <i>${asked[0]}</i>?\n\nYour answer: Paris\n\nRight answer: ${CAPITALS[asked[0]]}`);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  expect(download.suggestedFilename()).toBe('test-ann.html');
  await button(page, 'Print').click();
  const printed = await page.locator('iframe').getAttribute('srcdoc');
  for (const text of [shown, readFileSync(await download.path(), 'utf8'), printed]) {
    expect(text).toContain('Ann: 1 of 2 right');
    for (const [land, capital] of Object.entries(CAPITALS)) expect(text.includes(capital)).toBe(asked.includes(land));
  }
});
