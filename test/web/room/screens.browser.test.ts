// A room's phones and its big screen are held to the same rules as the page.

import { expect, test } from 'vitest';
import { bundled } from '../../support/games.js';
import { faultsAtEachSize, PICTURED, SIZES, swatch } from '../screens.js';
import {
  device,
  guest,
  join,
  PHONE,
  press,
  roomAtHome,
  SHORT_RACE,
  shows,
  textsOf,
  withRoomBrowser,
} from './devices.js';

withRoomBrowser();

const [PHONES, PROJECTORS] = [SIZES.slice(0, 3), SIZES.slice(3)];

test.each([
  ['ludo', []],
  ['high-street', []],
  ['tock', ['bot', 'bot']],
])('%s fits the phone that is asked, and one that waits', async (name, bots) => {
  const room = await roomAtHome(name, { players: ['guest', 'guest', ...bots], seed: 2 });
  const [ann, bo] = [await guest(room.link, 'Ann'), await guest(room.link, 'Bo')];
  await ann.waitForSelector('[data-phase=asking]');
  await bo.waitForSelector('[data-phase=thinking]');
  expect([
    ...(await faultsAtEachSize(ann, `room ${name} asked`, PHONES)),
    ...(await faultsAtEachSize(bo, `room ${name} waiting`, PHONES)),
  ]).toEqual([]);
});

const GERMAN = { ...PHONE, locale: 'de' };

test('a German phone that gives a card out of turn is told so, and still knows who is who', async () => {
  const room = await roomAtHome('tock', { players: ['guest', 'guest', 'bot', 'bot'], seed: 1 });
  const [ann, jurgen] = [await guest(room.link, 'Ann'), await guest(room.link, 'Jürgen', GERMAN)];
  await press(ann, ann.locator('.offers .held').last());
  await jurgen.waitForSelector('.hand.offered');
  await shows(ann, '.turn', 'Jürgen decides');
  expect.soft(await textsOf(jurgen, '.turn h2')).toEqual(['Du entscheidest!']);
  const widths = await jurgen.locator('.who strong').evaluateAll((all) => all.map((name) => name.clientWidth));
  expect.soft(Math.min(...widths)).toBeGreaterThan(40);
  expect.soft(await textsOf(ann, '.fan .figure')).toContain('11');
  expect([
    ...(await faultsAtEachSize(jurgen, 'room tock giving', PHONES)),
    ...(await faultsAtEachSize(ann, 'room tock given', PHONES)),
  ]).toEqual([]);
});

test('an entry that is too long for the log shows who rolled what', async () => {
  const game = { ...bundled('ludo').file, dice: [6] };
  const room = await roomAtHome(game, { players: ['guest', 'bot', 'bot', 'bot'] });
  const page = await guest(room.link, 'Grandma Josephine', GERMAN);
  await press(page, page.locator('.offers .go'));
  await shows(page, '[role=log]', 'noch einmal');
  await page.waitForSelector('.offers .go');
  expect(await faultsAtEachSize(page, 'room long entry', PHONES)).toEqual([]);
});

test('a class sees a question about a picture, and then its tally, on the projector and on phones', async () => {
  const decks = { quiz: { perRound: true, right: { move: 1 }, cards: { flag: PICTURED } } };
  const lesson = { players: '2..6', board: { length: 12 }, turn: { draw: 'quiz' }, decks, theme: 'space' };
  const room = await roomAtHome(lesson, { groups: 2, seconds: 600 });
  const projector = await room.bigScreen();
  const [ann] = [await guest(room.link, 'Ann'), await guest(room.link, 'Bo')];
  await ann.waitForSelector('.lobby.themed');
  await press(projector, 'Start');
  const faultsOn = async (selector) => {
    for (const page of [ann, projector]) await page.waitForSelector(`${selector} img`);
    return [
      ...(await faultsAtEachSize(ann, `class ${selector}`, PHONES)),
      ...(await faultsAtEachSize(projector, `class ${selector}`, PROJECTORS)),
    ];
  };
  await ann.waitForSelector('.offer');
  expect(await faultsOn('.quiz')).toEqual([]);
  await press(ann, ann.locator('.offer').first());
  await shows(projector, '.answering', '1 of 2');
  await press(projector, projector.locator('.answering button'));
  expect(await faultsOn('.tally')).toEqual([]);
});

test('a guest picks one of the game’s pictures as a token, and no two get the same', async () => {
  const tokens = [swatch('#c00'), swatch('#00c')];
  const room = await roomAtHome({ ...SHORT_RACE, tokens });
  const picturesOn = (page, selector) =>
    page.locator(`${selector} image`).evaluateAll((all) => all.map((image) => image.getAttribute('href')));
  const ann = await device(room.link);
  await press(ann, '🖼️ 2');
  const offered = await picturesOn(ann, '.token-grid');
  await join(ann, 'Ann');
  await ann.waitForSelector('.welcome image');
  const bo = await device(room.link);
  await bo.waitForSelector('.token-grid [aria-pressed=true] image');
  expect(await picturesOn(bo, '.token-grid :disabled')).toEqual([offered[1]]);
  await join(bo, 'Bo');
  await bo.waitForSelector('.lobby');
  await press(await room.bigScreen(), 'Start');
  await bo.waitForSelector('.piece');
  expect(await picturesOn(bo, '.piece')).toEqual([offered[1], offered[0]]);
});
