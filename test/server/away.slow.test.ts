import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../src/room/connection.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { resultsJson } from '../../src/telling/results/findings.js';
import { resultsOf } from '../../src/telling/results/results.js';
import { bareSocket, inStep, playOn, say, testServer, waitingAt } from './test-server.js';

const CLASS = { groups: 1, pupils: 2, guests: ['Ann', 'Bo'] };
const RACE = { name: 'Race', players: '1..4', board: { length: 60 } };
const awayAt = ({ room }) => room.people.filter(({ isAway }) => isAway).map(({ name }) => name);
const seatsAt = ({ room }) => room.people.map(({ name, seat }) => `${name} ${seat}`);

test('one who is away holds up no question', async () => {
  const cards = { peru: { text: 'Peru?', answer: 'Lima', decoys: ['Oslo'], do: { move: 1 } } };
  const { host, guests } = await (
    await testServer()
  ).room({ ...RACE, decks: { quiz: { cards } }, turn: [{ draw: 'quiz' }] }, CLASS);
  await say(host, 'playOn');
  await inStep(guests[0]);
  await say(guests[0], 'answer', { reply: 0 });
  guests[1].close();
  await host.until(() => waitingAt(host).question.form === 'tally');
  expect(awayAt(host)).toEqual(['Bo']);
});

test("nor their group's choice, which chance makes when all are away", async () => {
  const turn = [{ choose: { near: { do: { move: 1 } }, far: { do: { move: 2 } } } }];
  const { host, guests } = await (await testServer()).room({ ...RACE, turn }, CLASS);
  expect(guests.map((guest) => waitingAt(guest).for)).toEqual(['you', 'others']);
  guests[0].close();
  await guests[1].until(() => waitingAt(guests[1]).for === 'you');
  guests[1].close();
  await host.until(() => waitingAt(host).for === 'program');
  expect(await say(host, 'playOn')).toBe('taken');
});

test('a pupil on a new device who is given their name back has their group and their answers again', async () => {
  const cards = { peru: { text: 'Peru?', answer: 'Lima', decoys: ['Oslo'] } };
  const quiz = { ...RACE, decks: { quiz: { cards } }, turn: [{ draw: 'quiz' }, { move: 1 }] };
  const server = await testServer();
  const { code, host, guests } = await server.room(quiz, { ...CLASS, groups: 2 });
  const answerWith = async (...pupils) => {
    await playOn([host, ...pupils], { isDone: () => waitingAt(host).question.form === 'answers' });
    for (const pupil of pupils) await say(pupil, 'answer', { reply: 0 });
  };
  await answerWith(...guests);
  const heir = await server.device(code, { name: 'Bo2' });
  const rename = async (isConfirmed) =>
    (await host.send({ kind: 'rename', person: heir.room.me, name: 'bo', isConfirmed })).outcome;
  expect(await rename(true)).toBe('nameTaken');
  guests[1].close();
  await host.until(() => awayAt(host).length > 0);
  expect(await rename(false)).toBe('unconfirmed');
  expect([await rename(true), seatsAt(host)]).toEqual(['taken', ['Ann 1', 'Bo 2']]);
  await answerWith(guests[0], heir);
  const { people } = resultsJson(resultsOf([(await host.send({ kind: 'record' })).record]));
  expect(people.map(({ name, asked }) => `${name} ${asked}`)).toEqual(['Ann 2', 'Bo 2']);
});

test('so has a guest their seat, but no player loses theirs by a name', async () => {
  const server = await testServer();
  const { code, host, guests } = await server.room(RACE, { players: ['guest', 'guest'], guests: ['Ann', 'Bo'] });
  const heir = await server.device(code, { name: 'Bo2' });
  guests[1].close();
  await host.until(() => awayAt(host).length > 0);
  const rename = async ({ room }) =>
    (await host.send({ kind: 'rename', person: room.me, name: 'Bo', isConfirmed: true })).outcome;
  expect([await rename(guests[0]), await rename(heir)]).toEqual(['nameTaken', 'taken']);
  await inStep(heir);
  expect([seatsAt(host), heir.room.people[1].id]).toEqual([['Ann 1', 'Bo 2'], heir.room.me]);
});

test('each node knows who is away on another, also when that one dies', async () => {
  const one = await testServer();
  const two = await testServer({ store: new MemoryStore(one.store) });
  const { code, host } = await one.room(RACE);
  const [far, near] = [await two.device(code, { name: 'Far' }), await one.device(code, { name: 'Near' })];
  near.close();
  await far.until(() => awayAt(far).length > 0);
  expect([awayAt(far), awayAt(host)]).toEqual([['Near'], ['Near']]);
  await two.stop();
  await host.until(() => awayAt(host).length === 2);
});

test('a silent line is asked for a word, and cut off only if it gives none', async () => {
  const server = await testServer();
  const { code } = await server.room(RACE);
  const asked = [];
  const polite = bareSocket(server.base, { code }, ({ asksForCheck }) => {
    if (asksForCheck) polite.write([asked.push(1), { kind: 'check' }]);
  });
  const [dead, mute] = [bareSocket(server.base, { code }), bareSocket(server.base)];
  expect([(await dead.gone).at(-1), await mute.gone]).toEqual([{ asksForCheck: true }, []]);
  await expect.poll(() => asked.length, { timeout: 20_000 }).toBe(2);
  expect(polite.socket.readyState).toBe('open');
});

test('one whose line has died of silence has had their grace, and is away before one who left meanwhile', async () => {
  const server = await testServer();
  const { code, host, guests } = await server.room(RACE, { guests: ['Reloading'] });
  const silent = bareSocket(server.base, { code }, ({ asksForCheck }) => asksForCheck && guests[0].close());
  await silent.isIn;
  silent.write([1, { kind: 'join', name: 'Silent' }]);
  await host.until(() => awayAt(host).length > 0);
  expect(awayAt(host)).toEqual(['Silent']);
});

test('a device gets in though the first message takes five seconds, as pictures do on a slow network', async () => {
  const server = await testServer();
  const { code, host } = await server.room(RACE, { players: ['Ann', 'Bo'] });
  const proxy = createServer((device) => {
    const far = connect(server.port, '127.0.0.1');
    for (const end of [device, far]) end.on('error', () => {});
    device.pipe(far).on('data', (bytes) => setTimeout(() => device.write(bytes), bytes.includes('setUp') ? 5000 : 0));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const slow = new Connection({ base: `http://127.0.0.1:${proxy.address().port}`, code }, { token: host.token });
  onTestFinished(() => (slow.close(), void proxy.close()));
  await slow.until(() => slow.client);
  expect(slow.client.number).toBe(host.client.number);
});
