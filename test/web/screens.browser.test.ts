// Every bundled game fits every screen: at a roll, at its fullest choices, at a question and at its end.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { bundledGames } from '../../src/node/game-files.js';
import { play, root, scratchFolder } from '../support/cli.js';
import { bundled, inline } from '../support/games.js';
import {
  button,
  exported,
  hold,
  middleOf,
  opened,
  openRecord,
  release,
  started,
  visitor,
  withBrowser,
} from './page.js';
import { faultsAtEachSize, PICTURED } from './screens.js';

withBrowser();

const PLAYERS = ['Ann', 'Benjamin', 'Cy', 'Dolores'];
const gameOf = (definition) => new Game(definition, { seed: 1, players: PLAYERS.slice(0, definition.players.max) });

/** From one game: of each kind of choice that with most options, a question, a roll, and the end. */
function momentsOf(definition) {
  const game = gameOf(definition);
  const moments = new Map();
  for (let question; (question = game.question); game.answerByChance()) {
    const kind = question.kind === 'choice' ? (question.deck ? 'hand' : question.about) : question.kind;
    const size =
      question.kind === 'choice' ? question.options.length : Number(game.round > 2 && !(question.number > 1));
    if (game.inputCount < 400 && size > (moments.get(kind)?.size ?? 0))
      moments.set(kind, { size, record: game.save() });
  }
  return [...[...moments].map(([kind, { record }]) => [kind, record]), ['end', game.save()]];
}

const pressWhenReady = (control) => control.and(control.page().locator(':not([aria-disabled])')).dispatchEvent('click');

test.each([0, 1, 2])('bundled games, part %i of three', async (part) => {
  const page = await opened(exported('pig', '--with-answers'));
  const faults = [];
  for (const { name } of bundledGames().filter((_, index) => index % 3 === part)) {
    for (const [kind, record] of momentsOf(bundled(name))) {
      await openRecord(page, record);
      const curtain = page.locator('.dock .go', { hasText: /^Show / });
      if ((await curtain.count()) > 0) {
        await pressWhenReady(curtain);
        await page.waitForSelector('.dock .hand');
      }
      faults.push(...(await faultsAtEachSize(page, `${name} ${kind}`)));
    }
  }
  expect(faults).toEqual([]);
});

/** Each question of a game as it is put, and then its verdict. */
async function faultsOfQuestions(definition, name) {
  const page = await opened(exported('pig', '--with-answers'));
  const faults = [];
  const [{ cards }] = definition.decks.values();
  for (const { id } of cards) {
    const game = gameOf(definition);
    game.answer(id);
    await openRecord(page, game.save());
    faults.push(...(await faultsAtEachSize(page, `${name} ${id}`)));
    if ((await button(page, 'Show the answer').count()) > 0) {
      await pressWhenReady(button(page, 'Show the answer'));
      await page.waitForSelector('.quiz .offer');
      faults.push(...(await faultsAtEachSize(page, `${name} ${id} shown`)));
    }
    await hold(page);
    await page
      .locator('.quiz .offer', { hasNotText: cards.find((card) => card.id === id).answer })
      .last()
      .dispatchEvent('click');
    await page.waitForSelector('.veil .card.wrong');
    faults.push(...(await faultsAtEachSize(page, `${name} ${id} verdict`)));
    await release(page);
  }
  return faults;
}

test('long questions, long answers and their verdicts', async () => {
  const path = join(scratchFolder(), 'quiz.yaml');
  const { status, stderr } = play(['new', path, '--questions', join(root, 'test/web/questions/long-questions.csv')]);
  expect(status, stderr).toBe(0);
  expect(await faultsOfQuestions(bundled(path), 'long')).toEqual([]);
});

test('a question about a picture', async () => {
  const decks = { quiz: { right: { move: 1 }, cards: { flag: PICTURED } } };
  const game = inline({ board: { length: 12 }, turn: { draw: 'quiz' }, decks, theme: 'space' });
  expect(await faultsOfQuestions(game, 'picture')).toEqual([]);
});

test('a street’s card leaves the board in sight', async () => {
  const page = await started(exported('high-street'));
  await page.mouse.click(...(await middleOf(page.locator('[data-square="6"]'))));
  await page.waitForSelector('.explanation');
  expect(await faultsAtEachSize(page, 'street')).toEqual([]);
});

test('the many values of a game without a board', async () => {
  const valuesOf = (...names) => Object.fromEntries(names.map((name) => [name, 100]));
  const stats = valuesOf('ones', 'twos', 'threes', 'fours', 'fives', 'sixes');
  const game = {
    stats,
    shared: valuesOf('pot', 'bank', 'stake'),
    turn: ['roll', { add: { ones: 'roll' } }],
    win: { rounds: 5, highest: 'ones' },
  };
  const page = await started(exported(game, '--players', PLAYERS.join()));
  expect(await faultsAtEachSize(page, 'values')).toEqual([]);
});

test('nothing lies under a phone’s notch or its home bar', async () => {
  const page = await started(exported('ludo'), await visitor({ viewport: { width: 844, height: 390 } }));
  const insets = { left: 47, right: 47, bottom: 21, top: 0 };
  await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
  expect(await page.locator('meta[name=viewport]').getAttribute('content')).toContain('viewport-fit=cover');
  const margins = () =>
    page.locator('.world, .dock, .bar').evaluateAll((all) => {
      const boxes = all.map((each) => each.getBoundingClientRect());
      return Math.min(...boxes.flatMap(({ left, right, bottom }) => [left - 47, 844 - 47 - right, 390 - 21 - bottom]));
    });
  await expect.poll(margins, { timeout: 30_000 }).toBeGreaterThanOrEqual(0);
});
