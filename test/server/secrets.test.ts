// Secrets are planted in a game, and every byte that the server sends to a device is searched for them.

import { expect, test } from 'vitest';
import { ROOM_LIMITS } from '../../src/room/limits.js';
import { PROTOCOL } from '../../src/room/messages.js';
import { Packer, Unpacker } from '../../src/room/packing.js';
import { bareSocket, inStep, playOn, say, testServer, waitingAt } from './test-server.js';

const card = (name) => ({ text: `Asked${name}?`, answer: `Answer${name}`, explanation: `Because${name}` });
const NAMES = ['Ant', 'Bee', 'Cat', 'Dog', 'Eel'];
const translation = (text) => [text, { de: `${text}Deutsch` }];
const GAME = {
  name: 'Secrets',
  players: '1..4',
  board: { length: 60 },
  stats: { vault: { start: 7654321, max: 9999999, hidden: true } },
  decks: { quiz: { right: { move: 1 }, cards: Object.fromEntries(NAMES.map((name) => [`id${name}`, card(name)])) } },
  turn: [{ add: { vault: 1 } }, { draw: 'quiz' }],
  translations: Object.fromEntries(NAMES.flatMap((name) => Object.values(card(name)).slice(0, 3).map(translation))),
};

test('no device is sent a question to come, an answer that is not due, a hidden value, the key or a token', async () => {
  const server = await testServer();
  const { code, host, guests } = await server.room(GAME, {
    players: ['guest', 'bot:first'],
    guests: ['Ann'],
    isSupplied: false,
  });
  const [ann] = guests;
  const german = await server.device(code, { language: 'de' });
  const asked = () => NAMES.filter((name) => ann.wire.text.includes(`Asked${name}`));
  const search = async (shown) => {
    await server.device(code, { token: ann.token, language: 'de' });
    for (const device of [host, ann, german]) {
      for (const request of [{ kind: 'record' }, { kind: 'answer', number: 0, reply: 99 }, { kind: 'nonsense' }])
        await device.send(request);
    }
    const sent = server.wires.map(({ text }) => text).join();
    const {
      key,
      seed,
      host: hash,
    } = Object.assign({}, ...(await server.store.read(code, 0)).slice(0, 3).map((line) => JSON.parse(line)));
    expect(key).toMatch(/^[0-9a-f]{64}$/);
    for (const secret of [key, String(seed), hash, host.token, ann.token, '76543']) expect(sent).not.toContain(secret);
    const found = (prefix) => NAMES.filter((name) => sent.includes(prefix + name));
    expect([found('id'), found('Asked'), found('Answer'), found('Because')]).toEqual([[], asked(), shown, shown]);
  };

  await search([]);
  await say(ann, 'answer', { reply: 0 });
  const first = asked();
  expect([first.length, waitingAt(ann).question.form]).toEqual([1, 'reveal']);
  await search([]);
  await say(ann, 'answer', { reply: 0 });
  await search(first);
  expect([await say(ann, 'answer', { reply: 0 }), await say(host, 'answer', { reply: 0 })]).toEqual([
    expect.anything(),
    'taken',
  ]);

  // A bot's question keeps its answer.
  await playOn([host, ann], { isDone: () => waitingAt(ann).for === 'you' });
  expect(asked()).toHaveLength(2);
  await search(first);
  expect(german.wire.text).toContain(`Answer${first[0]}Deutsch`);
});

test('whoever answers aloud does not judge it, not even the host', async () => {
  const server = await testServer();
  const { code, host } = await server.room(GAME, { players: ['guest', 'guest'] });
  await host.send({ kind: 'join', name: 'Host' });
  const guest = await server.device(code, { name: 'Guest' });
  const judges = [];
  const reply = ({ form, seat }, device) => (
    form === 'verdict' && judges.push([seat, device === host ? 'host' : 'guest']),
    0
  );
  await playOn([host, guest], { reply, isDone: () => judges.length === 2 });
  expect(judges).toEqual([
    [1, 'guest'],
    [2, 'host'],
  ]);
});

test('a record with questions goes only to a host who supplied the game', async () => {
  const server = await testServer();
  for (const isSupplied of [true, false]) {
    const game = { ...GAME, board: { length: 2 } };
    const { host, guests } = await server.room(game, { players: ['guest'], guests: ['Ann'], isSupplied });
    await playOn([host, ...guests]);
    const answers = [await host.send({ kind: 'record' }), await guests[0].send({ kind: 'record' })];
    expect(answers.map(({ record }) => record !== undefined)).toEqual([isSupplied, false]);
  }
});

test.each([
  ['a hello without a code', { code: undefined }, () => {}],
  ['a short token', { token: 'abc' }, () => {}],
  ['a message that is too large', {}, ({ write }) => write([1, { kind: 'join', name: 'x'.repeat(3000) }])],
  ['a message without a number', {}, ({ write }) => write({ kind: 'check' })],
  ['a message that is no JSON', {}, ({ socket }) => socket.send('[1,')],
  ['bytes', {}, ({ socket }) => socket.send(Buffer.from([0xff, 0]))],
  [
    'a flood',
    {},
    ({ write }) =>
      Array.from({ length: 24 * ROOM_LIMITS.messagesPerSecond }, (_, id) => write([id, { kind: 'check' }])),
  ],
])('a socket is cut off for %s, and the room goes on', async (_, hello, misbehave) => {
  const server = await testServer();
  const { code, host } = await server.room('classic', { players: ['Ann', 'Bo'] });
  const bare = bareSocket(server.base, { code, ...hello });
  await bare.isIn;
  misbehave(bare);
  // It is not for its silence, which would be asked about first.
  expect((await bare.gone).filter((told) => told.asksForCheck)).toEqual([]);
  expect([await say(host, 'answer', { reply: 0 }), server.faults]).toEqual(['taken', []]);
});

test('a socket that asks and never reads is cut off, and does not fill the memory', async () => {
  const server = await testServer();
  const cards = Object.fromEntries(Array.from({ length: 500 }, (_, id) => [`c${id}`, { text: 'x'.repeat(400) }]));
  const game = { name: 'Bulky', board: { length: 9 }, decks: { pack: { cards } }, turn: [{ draw: 'pack' }] };
  const { code, host } = await server.room(game, { players: ['bot:first', 'bot:first'] });
  const { socket, write, isIn } = bareSocket(server.base, { code, token: host.token });
  await isIn;
  socket.transport.ws.pause();
  const [room, wire] = [await server.rooms.open(code), server.wires.at(-1)];
  for (let id = 1; id <= 300; id++) write([id, { kind: 'record' }]);
  await expect.poll(() => room.connections, { timeout: 20_000 }).toBe(1);
  expect(wire.text.length).toBeLessThan(ROOM_LIMITS.unreadBytes);
  socket.transport.ws.terminate();
});

test.each(['', 'null', '[]', '"hello"'])('a socket is cut off for %j in place of a hello', async (text) => {
  const server = await testServer();
  const { socket, gone } = bareSocket(server.base);
  socket.send(text);
  expect([await gone, server.faults]).toEqual([[], []]);
});

test('a request that comes twice, or after a later one, is heard once', async () => {
  const server = await testServer();
  const { code, host } = await server.room('ludo');
  const { write, isIn } = bareSocket(server.base, { code, token: host.token, language: 'constructor', cursor: 1e9 });
  await isIn;
  for (const id of [2, 2, 1]) write([id, { kind: 'add', bot: 'first' }]);
  write([3, { kind: 'lock', isLocked: true }]);
  await host.until(() => host.room.isLocked);
  await inStep(host);
  expect(host.room.people).toHaveLength(1);
});

test('a device of another version is told so', async () => {
  const { gone } = bareSocket((await testServer()).base, { protocol: PROTOCOL + 1 });
  expect(await gone).toEqual([{ farewell: 'otherVersion' }]);
});

test('packed messages come out as they went in, whatever their keys', () => {
  const [packer, unpacker] = [new Packer(), new Unpacker()];
  const many = Array.from({ length: 150 }, (_, key) => ({ [key]: { [`k${key}`]: [key, null] } }));
  const odd = JSON.parse('{"__proto__":{"a":1},"2":[],"1":{},"a\\u0000b":1}');
  const messages = [{ a: { a: [{ a: 1 }] } }, odd, { a: 1, b: 2 }, { 'a\0b': 3 }, [1, [0], {}], many];
  for (const message of [...messages, ...messages]) {
    expect(JSON.stringify(unpacker.read(packer.write(message)))).toBe(JSON.stringify(message));
  }
});

test("a secret hand reaches its holder's device alone, is dealt with no press, and cannot be undone", async () => {
  const server = await testServer();
  const cards = Object.fromEntries(NAMES.map((name, place) => [`card${name}`, { value: place + 1 }]));
  const game = { name: 'Hands', board: { length: 60 }, decks: { pack: { hand: 'secret', cards } } };
  const rules = { on: { start: { deal: { pack: 2 } } }, turn: [{ play: 'pack' }] };
  const { code, host, guests } = await server.room(
    { ...game, ...rules },
    { players: ['guest', 'guest'], guests: ['Ann', 'Bo'] },
  );
  expect(await say(host, 'playOn')).toBe('taken');
  await inStep(...guests);
  const held = waitingAt(guests[0]).question.options.map(({ id }) => id);
  await say(guests[0], 'answer', { reply: 0 });
  await inStep(host, guests[1]);
  const otherHand = waitingAt(guests[1]).question.options.map(({ id }) => id);

  // The public copy names every card of the pack once, as a key. In any other place a card is a value.
  const seenBy = ({ wire }) => [...new Set(wire.text.match(/card[A-Z]\w+(?!\w|":)/g))].sort();
  const late = await server.device(code);
  expect([held.length, otherHand.length]).toEqual([2, 2]);
  expect([host, late, ...guests].map(seenBy)).toEqual([
    [held[0]],
    [held[0]],
    held.toSorted(),
    [held[0], ...otherHand].sort(),
  ]);
  expect([await say(host, 'undo'), (await host.send({ kind: 'record' })).outcome]).toEqual([
    'nothingToUndo',
    'notYours',
  ]);
});

test('a hello that comes twice at once makes no second device on its line', async () => {
  const server = await testServer();
  const { code } = await server.room('classic');
  const hello = { protocol: PROTOCOL, code, token: 'a'.repeat(32), language: 'en', cursor: 0 };
  const { write, isIn, gone } = bareSocket(server.base, hello);
  write(hello);
  await isIn;
  write('goodbye');
  const told = await gone;
  expect([told.length <= 1, told.includes('again')]).toEqual([true, false]);
});

test('a device that has missed a view fetches it, when the next one comes', async () => {
  const server = await testServer();
  const { code, guests } = await server.room('classic', { guests: ['Ann', 'Bo'], players: ['guest', 'guest'] });
  const missed = guests[0].client.number + 1;
  const filter = (told) => (told.view?.number === missed ? { ...told, view: undefined } : told);
  const watcher = await server.device(code, { filter });
  await playOn(guests, { isDone: () => guests[0].client.number > missed });
  await watcher.until(() => watcher.cursor > missed);
  expect(watcher.client.number).toBe(missed + 1);
});
