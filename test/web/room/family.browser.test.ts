import { generate } from 'lean-qr';
import { expect, test } from 'vitest';
import { BoardwrightError } from '../../../src/base/errors.js';
import { spelt } from '../../../src/room/link.js';
import { MemoryStore } from '../../../src/server/memory-store.js';
import { button, logOf, middleOf, obstaclesOn } from '../page.js';
import {
  byName,
  device,
  guest,
  join,
  PHONE,
  playToTheEnd,
  press,
  roomAtHome,
  shows,
  SHORT_RACE,
  SIDEWAYS,
  textsOf,
  withRoomBrowser,
} from './devices.js';

withRoomBrowser();

const LONG_RACE = { players: '2..4', board: { rows: 6, columns: 6 }, dice: [1, 2] };
const asked = (page) => page.waitForSelector('[data-phase=asking]');
const namesOf = ({ host }) => host.room.people.map(({ name, seat }) => `${name} ${seat}`);

test('a phone comes in by the code, is told each refusal, and is remembered', async () => {
  const room = await roomAtHome(SHORT_RACE);
  const other = await room.connect();
  await other.send({ kind: 'join', name: 'Ann', icon: '🦊' });
  const page = await device(`${room.base}/`);
  await join(page, 'HELLO');
  await shows(page, '[role=alert]', 'nine letters and digits');
  await join(page, 'bbb-bbb-bbb');
  await shows(page, '[role=alert]', 'No game has this code');
  expect(await obstaclesOn(page)).toEqual([]);
  await join(page, spelt(room.code).toLowerCase());
  expect(await button(page, 'Fox').isDisabled()).toBe(true);
  await join(page, ' ');
  await shows(page, '[role=alert]', 'Type a name of 1 to 24 characters');
  await join(page, 'ANN');
  await shows(page, '[role=alert]', 'Somebody here has that name');
  expect(await obstaclesOn(page)).toEqual([]);
  await press(page, 'Frog');
  await join(page, 'Bo');
  await shows(page, '.welcome', 'You’re in, Bo!');
  expect(await textsOf(page, '.people :is(.token, strong)')).toEqual(['🦊', 'Ann', '🐸', 'Bo']);
  expect(await obstaclesOn(page)).toEqual([]);

  await page.goto(byName(room.base));
  await page.getByRole('link', { name: 'Back to your game' }).click();
  await shows(page, '.welcome', 'Bo');

  await room.host.send({ kind: 'remove', person: 1 });
  await shows(page, '[role=alert]', 'The host has removed you');
  await page.goto(byName(await room.another(SHORT_RACE)));
  await press(page, 'Join');
  await shows(page, '.people li', /🐸Bo/);

  await room.host.send({ kind: 'lock', isLocked: true });
  await page.evaluate(() => localStorage.clear());
  await page.goto(byName(room.link));
  await shows(page, '[role=alert]', 'The host has locked this room');
});

test('a seat outlives a reload without storage and a restart of the host, and a tap counts once or says why not', async () => {
  const store = new MemoryStore();
  const room = await roomAtHome(LONG_RACE, { players: ['guest', 'guest'] }, store);
  const before = () => Object.defineProperty(globalThis, 'localStorage', { get: () => JSON.parse('refused') });
  const ann = await guest(room.link, 'Ann', { ...PHONE, isHurried: false, before });
  const bo = await guest(room.link, 'Bo', SIDEWAYS);
  await asked(ann);
  await ann.reload();
  await asked(ann);
  expect(await textsOf(ann, '.me > span, .turn h2')).toEqual(['You: Ann', 'Your turn!']);
  expect(await textsOf(bo, '.turn h2, .offers button')).toEqual(["Ann's turn"]);
  expect([...(await obstaclesOn(ann)), ...(await obstaclesOn(bo))]).toEqual([]);
  expect((await ann.locator('.stage').boundingBox()).height).toBeGreaterThan(240);
  expect(await bo.evaluate(() => globalThis.buzzes)).toBe(0);

  await bo.locator('.turn').tap();
  await ann.mouse.dblclick(...(await middleOf(button(ann, 'Roll'))));
  await asked(bo);
  expect((await room.record()).inputs).toHaveLength(1);
  expect(await bo.evaluate(() => globalThis.buzzes)).toBe(1);

  store.append = () => Promise.reject(new BoardwrightError('the disk is full'));
  await press(bo, 'Roll');
  await shows(bo, '[role=alert]', 'could not be saved');
  delete store.append;
  await asked(bo);

  await room.stop();
  await shows(bo, '.offline', 'The host has stopped');
  await press(bo, 'Roll');
  await room.restart();
  await asked(ann);
  expect((await room.record()).inputs).toHaveLength(2);
  expect(await logOf(ann)).toEqual([expect.stringMatching(/^Ann rolled/), expect.stringMatching(/^Bo rolled/)]);
  expect(await bo.locator('.offline, [role=alert]').count()).toBe(0);

  await press(bo, 'Menu');
  const offered = await textsOf(bo, 'dialog button:not(.tool)');
  expect(offered).toEqual([
    'Rules',
    'Sound',
    'Fast moves',
    'Full screen',
    'Log',
    'Who is here',
    'Invite',
    'Leave the game',
  ]);
  expect(await button(bo, 'Undo').count()).toBe(0);
  await bo.getByLabel('Language').selectOption('zh');
  await shows(bo, '.me > span', '你：Bo');
  expect(await logOf(bo)).toHaveLength(2);
});

test('the big screen invites, seats people and bots, hands a seat on, and goes on to another game', async () => {
  const room = await roomAtHome(SHORT_RACE);
  const screen = await room.bigScreen();
  await shows(screen, '.invitation .code', spelt(room.code));
  expect(screen.url()).toBe(byName(room.link));
  const qr = generate(byName(room.link));
  const squares = Array.from({ length: qr.size ** 2 }, (_, at) => [at % qr.size, Math.floor(at / qr.size)]);
  const drawn = await screen
    .locator('.qr path')
    .evaluate((path, all) => all.map(([x, y]) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 })), squares);
  expect(drawn).toEqual(squares.map(([x, y]) => qr.get(x, y)));

  const first = await guest(room.link, 'Ann');
  await press(screen, 'Add a person here');
  await join(screen, 'Gran');
  await screen.locator('dialog').waitFor({ state: 'detached' });
  await press(screen, 'Add a bot');
  await press(screen, 'Change Gran');
  expect(await obstaclesOn(screen)).toEqual([]);
  await screen.getByLabel('Name').fill('Granny');
  await press(screen, 'Rename');
  await shows(first, '.people', 'Granny');
  expect(await obstaclesOn(screen)).toEqual([]);
  await press(screen, 'Start');

  await asked(first);
  await first.close();
  await shows(screen, '.dock', 'Waiting for Ann, who is away');
  const second = await guest(room.link, 'Annie');
  await shows(second, '[role=alert]', 'You have no seat');
  await shows(screen, '[role=alert]', 'Annie has no seat');
  await press(screen, 'Who is here');
  await press(screen, 'Change Ann');
  await press(screen, 'Annie');
  expect(namesOf(room)).toEqual(['Ann 1', 'Granny 2', 'Bot 3', 'Annie undefined']);
  await press(screen, 'Yes');
  await press(screen, 'Close');
  expect(await Promise.all([second, screen].map(playToTheEnd))).toEqual([2, 1]);
  expect(await textsOf(second, '.afterwards > *')).toEqual(['The host can start another game.', 'See the board']);

  await press(screen, 'Undo');
  await asked(second);
  await press(screen, 'Menu');
  await press(screen, 'New game');
  await press(screen, 'Yes');
  await press(screen, 'Another game');
  await press(screen, 'Ludo');
  await press(screen, 'Yes');
  await shows(second, 'h1', 'Ludo');
  await press(screen, 'Start');
  await shows(second, '.turn', 'Your turn!');

  await screen.reload();
  for (const name of ['Menu', 'Who is here', 'Delete the room', 'Yes']) await press(screen, name);
  await shows(second, '[role=alert]', 'This room has been closed');
});

test('an answer that is said aloud is judged at the host’s screen', async () => {
  const cards = { peru: { text: 'The capital of Peru?', answer: 'Lima' } };
  const game = {
    players: 2,
    board: { length: 2 },
    turn: { draw: 'quiz' },
    decks: { quiz: { right: { move: 2 }, cards } },
  };
  const room = await roomAtHome(game, { players: ['guest', 'bot'] });
  const [screen, ann] = [await room.bigScreen(), await guest(room.link, 'Ann')];
  await press(ann, 'Draw a card');
  await shows(screen, '.quiz', 'The capital of Peru?');
  expect(await screen.locator('.table').textContent()).not.toContain('Lima');
  await press(ann, 'Show the answer');
  await shows(screen, '.quiz', 'The answer is: Lima. Was Ann right?');
  await shows(ann, '.quiz', 'The answer is: Lima. Waiting for the verdict');
  expect(await ann.locator('.quiz button').count()).toBe(0);
  await press(screen, 'Right');
  await shows(ann, '.result', 'Ann wins');
});

test('a phone simply has its secret cards, also out of turn, and the big screen has none of them', async () => {
  const cards = { zephyr: { text: 'Zephyr', count: 9, do: { move: 2 } } };
  const game = {
    ...LONG_RACE,
    decks: { sails: { hand: 'secret', cards } },
    on: { start: { deal: { sails: 2 } } },
    turn: { play: 'sails' },
  };
  const room = await roomAtHome(game, { players: ['Gran', 'guest'] });
  const [screen, ann] = [await room.bigScreen(), await guest(room.link, 'Ann')];
  await shows(ann, '.hand', 'Zephyr×2');
  await shows(screen, '.dock', 'Pass the screen to Gran');
  expect(await screen.locator('.bw').innerHTML()).not.toContain('Zephyr');
  await press(screen, 'Show Gran’s cards');
  await press(screen, screen.locator('.offers .held'));
  await ann.waitForSelector('.hand.offered');
  await shows(screen, '.turn', "Ann's turn");
  expect(await screen.locator('.held').count()).toBe(0);
});

test('a guest, who cannot undo a choice, has none under a bare Enter', async () => {
  const turn = { choose: { walk: { do: { move: 1 } }, run: { do: { move: 2 } } } };
  const room = await roomAtHome({ ...LONG_RACE, turn }, { players: ['guest', 'guest'] });
  const [ann, bo] = [await guest(room.link, 'Ann'), await guest(room.link, 'Bo')];
  await asked(ann);
  for (const key of ['Enter', 'Space', 'ArrowUp', 'Enter']) await ann.keyboard.press(key);
  await asked(bo);
  expect((await room.record()).inputs).toEqual(['run']);
});

test('a phone that was removed may join again as a newcomer, unless the room is locked', async () => {
  const room = await roomAtHome(SHORT_RACE);
  const page = await guest(room.link, 'Bo');
  const remove = () => room.host.send({ kind: 'remove', person: room.host.room.people[0].id });
  await room.host.until(() => room.host.room.people.length > 0);
  await remove();
  await press(page, 'Join again');
  await press(page, 'Join');
  await shows(page, '.welcome', 'You’re in, Bo!');

  await room.host.send({ kind: 'lock', isLocked: true });
  await remove();
  await press(page, 'Join again');
  await shows(page, '[role=alert]', 'The host has locked this room');
});

test('nobody is given the bots’ token', async () => {
  const room = await roomAtHome(SHORT_RACE);
  const before = () => void (Math.random = () => 0.999);
  const [, bo] = [await guest(room.link, 'Ann', { before }), await guest(room.link, 'Bo', { before })];
  expect(await textsOf(bo, '.people .token')).toEqual(['👑', '🐶']);
});

test('a phone whose WebSockets are refused plays all the same, also after a restart of the host', async () => {
  const room = await roomAtHome(SHORT_RACE, { players: ['guest', 'guest'] });
  const before = () => {
    globalThis.WebSocket = new Proxy(globalThis.WebSocket, {
      construct: (Real, [url]) => new Real(url.replace('engine.io', 'refused')),
    });
  };
  const ann = await guest(room.link, 'Ann', { ...PHONE, before });
  const bo = await guest(room.link, 'Bo');
  await asked(ann);
  await room.stop();
  await ann.waitForSelector('.offline');
  const polled = ann.waitForResponse((response) => /transport=polling/.test(response.url()) && response.ok());
  await room.restart();
  await polled;
  expect(await Promise.all([ann, bo].map(playToTheEnd))).toEqual([2, 1]);
  await shows(bo, '.result', 'Ann wins');
});

test('a seat can be handed to somebody who waits at the host’s screen', async () => {
  const room = await roomAtHome(LONG_RACE);
  for (const name of ['Ann', 'Bo']) await (await room.connect()).send({ kind: 'join', name });
  await room.host.send({ kind: 'add', name: 'Gran' });
  await room.host.send({ kind: 'lobby', number: room.host.room.number, game: 'ur' });
  expect(namesOf(room)).toEqual(['Ann 1', 'Bo 2', 'Gran undefined']);
  const screen = await room.bigScreen();
  for (const name of ['Change Ann', 'Gran', 'Yes']) await press(screen, name);
  await expect.poll(() => namesOf(room).sort()).toEqual(['Ann undefined', 'Bo 2', 'Gran 1']);
});
