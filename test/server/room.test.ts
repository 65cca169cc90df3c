import { describe, expect, test } from 'vitest';
import { BoardwrightError } from '../../src/base/errors.js';
import { Game } from '../../src/engine/game/game.js';
import { bundledGames } from '../../src/node/game-files.js';
import { ROOM_LIMITS } from '../../src/room/limits.js';
import { newToken } from '../../src/room/link.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { SHARED_WORK } from '../../src/server/rooms.js';
import { bundled } from '../support/games.js';
import { shareOf } from '../support/share.js';
import { bareSocket, inStep, playOn, say, testServer, waitingAt } from './test-server.js';

const RACE = { name: 'Race', players: '1..4', board: { length: 200 } };
const SPRINT = { ...RACE, board: { length: 8 }, rules: { overshoot: 'finish' } };
const TWO = { players: ['guest', 'guest'], guests: ['Ann', 'Bo'] };

const squaresAt = ({ client }) => (client.narrator.skip(), client.narrator.scene.players.map((each) => each.position));
const seatsAt = ({ room }) => room.people.map(({ name, seat }) => [name, seat]);
const namesAt = ({ client }) => client.setUp.players.map(({ name }) => name);
const recordAt = async (device) => (await device.send({ kind: 'record' })).record;
const roll = (device) => say(device, 'answer', { reply: 0 });
const outcomeOf = async (device, request) => (await device.send(request)).outcome;

test.each(shareOf(bundledGames().map(({ name }) => name)))(
  "%s is played in a room, within a shared server's limits, and every device sees the record's game",
  async (name) => {
    const server = await testServer({ work: SHARED_WORK, isAtHome: true });
    const seats = bundled(name).players.usual;
    const players = ['guest', 'Ann', 'bot:random', 'bot:first', 'bot', 'bot'].slice(0, seats);
    const { host, guests } = await server.room(name, { players, guests: ['Gran'] });
    await playOn([host, ...guests], { isDone: () => host.client.number > 40 });
    const game = Game.restore(await recordAt(host));
    expect(game.inputs.length).toBeGreaterThan(5);
    for (const device of [host, ...guests])
      expect(squaresAt(device)).toEqual(game.players.map((each) => each.position));
    expect(server.faults).toEqual([]);
  },
);

describe('seats', () => {
  test('a game with named seats begins when they are taken, and a latecomer watches', async () => {
    const server = await testServer();
    const { code, host } = await server.room(RACE, { players: ['Mum', 'guest', 'bot'] });
    expect([host.room.phase, host.room.canStart, await say(host, 'start')]).toEqual(['lobby', false, 'tooFewPlayers']);
    const [gran, late] = [await server.device(code, { name: 'Gran' }), await server.device(code, { name: 'Late' })];
    await inStep(host, gran);
    expect(namesAt(late)).toEqual(['Mum', 'Gran', 'Bot']);
    expect([host, gran, late].map((each) => waitingAt(each).for)).toEqual(['you', 'others', 'others']);
    expect([await roll(gran), await roll(late), await roll(host)]).toEqual(['notYours', 'notYours', 'taken']);
  });

  test('an open lobby closes its ranks, and only a host starts it', async () => {
    const { host, guests } = await (await testServer()).room(RACE, { guests: ['Ann', 'Bo', 'Cy'] });
    await guests[0].send({ kind: 'leave' });
    await host.send({ kind: 'add', bot: 'first' });
    expect([await say(guests[1], 'start'), await say(host, 'start')]).toEqual(['notYours', 'taken']);
    expect(namesAt(host)).toEqual(['Bo', 'Cy', 'Bot']);
  });

  test('a seat comes back by its token, and never by its name', async () => {
    const server = await testServer();
    const { code, guests } = await server.room(RACE, TWO);
    guests[0].close();
    const impostor = await server.device(code, { name: ' aNN\u200b' });
    const back = await server.device(code, { token: guests[0].token, name: 'Ann' });
    expect([impostor.joined, waitingAt(impostor).for]).toEqual(['nameTaken', 'others']);
    expect([back.joined, waitingAt(back).for, back.room.people.length]).toEqual(['taken', 'you', 2]);
  });

  test('a name is one printable line of a stated length', async () => {
    const server = await testServer();
    const { code, host } = await server.room(RACE);
    for (const name of ['', ' \u200b ', 'x'.repeat(ROOM_LIMITS.name + 1)]) {
      expect((await server.device(code, { name })).joined).toBe('badName');
    }
    await server.device(code, { name: 'A\u001b[2J\n\u202eb' });
    await inStep(host);
    expect(seatsAt(host)).toEqual([['A\ufffd[2J \ufffdb', 1]]);
  });

  test('the host renames, hands a seat to a device or a bot, and removes, and the game goes on', async () => {
    const server = await testServer();
    const { code, host, guests } = await server.room(RACE, TWO);
    await roll(guests[0]);
    const before = squaresAt(guests[0]);
    const tablet = await server.device(code, { name: 'Tablet' });
    await host.send({ kind: 'seat', person: tablet.room.me, seat: 2 });
    await host.send({ kind: 'rename', person: guests[0].room.me, name: 'Anna' });
    await inStep(tablet, ...guests);
    expect([namesAt(tablet), squaresAt(tablet)]).toEqual([['Anna', 'Tablet'], before]);
    expect([await roll(guests[1]), await roll(tablet)]).toEqual(['notYours', 'taken']);

    await host.send({ kind: 'add', bot: 'first', seat: 1 });
    expect([host.client.setUp.players[0], await say(host, 'playOn')]).toEqual([
      { name: 'Anna', bot: 'first' },
      'taken',
    ]);
    expect(await say(host, 'undo')).toBe('nothingToUndo');
    await host.send({ kind: 'remove', person: tablet.room.me });
    await tablet.until(() => false);
    expect([tablet.farewell, (await server.device(code, { token: tablet.token })).farewell]).toEqual([
      'removed',
      'removed',
    ]);
    expect(waitingAt(await server.device(code, { name: 'New' })).for).toBe('you');
  });

  test.each([
    { kind: 'add', bot: 'first' },
    { kind: 'seat', person: 0, seat: 2 },
    { kind: 'rename', person: 1, name: 'Silly' },
    { kind: 'remove', person: 1 },
    { kind: 'makeHost', person: 0 },
    { kind: 'ticket' },
    { kind: 'lock', isLocked: true },
    { kind: 'undo', number: 1 },
    { kind: 'lobby', number: 1 },
    { kind: 'record' },
    { kind: 'delete' },
  ])('a guest may not ask for $kind', async (request) => {
    const { guests } = await (await testServer()).room(RACE, TWO);
    expect(await outcomeOf(guests[0], request)).toBe('notYours');
  });

  test('a ticket makes one host, a lock keeps newcomers out, and a deleted room is gone', async () => {
    const server = await testServer();
    const { code, host, guests } = await server.room(RACE, TWO);
    const { ticket } = await host.send({ kind: 'ticket' });
    const [first, second] = [await server.device(code, { ticket }), await server.device(code, { ticket })];
    expect([first.room.isHost, second.room.isHost]).toEqual([true, false]);
    await first.send({ kind: 'lock', isLocked: true });
    expect(await outcomeOf(second, { kind: 'join', name: 'Cy' })).toBe('locked');
    expect((await server.device(code)).farewell).toBe('locked');
    expect((await server.device(code, { token: guests[0].token })).farewell).toBeUndefined();
    expect(await outcomeOf(host, { kind: 'delete' })).toBe('taken');
    await guests[1].until(() => false);
    expect([guests[1].farewell, await server.store.count()]).toEqual(['noSuchRoom', 0]);
  });

  test('the same people play again, or another game, and a doubled start begins one game', async () => {
    const { host, guests } = await (await testServer()).room(SPRINT, TWO);
    await playOn(guests);
    expect(Game.restore(await recordAt(guests[0])).over).toBe(true);
    await inStep(host);
    const start = { kind: 'start', number: host.room.number };
    expect(await Promise.all([outcomeOf(host, start), outcomeOf(host, start)])).toEqual(['taken', 'stale']);
    expect([host.room.phase, squaresAt(host)]).toEqual(['playing', [0, 0]]);
    await say(host, 'lobby', { game: 'ur' });
    await say(host, 'start');
    await inStep(guests[0]);
    expect([guests[0].client.game.definition.name, namesAt(guests[0])]).toEqual([bundled('ur').name, ['Ann', 'Bo']]);
  });
});

test('a latecomer gets a free seat in the next lobby', async () => {
  const { host } = await (await testServer()).room(RACE, { ...TWO, guests: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'] });
  await say(host, 'lobby');
  expect(host.room.people.map(({ seat }) => seat)).toEqual([1, 2, 3, 4, undefined]);
});

describe('the next game', () => {
  const seatedAt = ({ room }) =>
    room.people
      .filter(({ seat }) => seat)
      .sort((a, b) => a.seat - b.seat)
      .map(({ name, playsOn }) => `${name}${playsOn === 'bot' ? '*' : ''}`)
      .join(' ');

  /** Bo and Oma on devices and Dad at the screen; a bot has stepped in for Bo. */
  async function withStandIn() {
    const server = await testServer();
    const room = await server.room(RACE, { players: ['guest', 'guest', 'Dad'], guests: ['Bo', 'Oma'] });
    await room.host.send({ kind: 'add', bot: 'first', seat: 1 });
    expect(seatedAt(room.host)).toBe('Bo* Oma Dad');
    return { ...room, server };
  }

  test.each(['lobby', 'start'])('by %s gives a seat back to whoever a bot stepped in for', async (kind) => {
    const { host } = await withStandIn();
    await say(host, kind);
    expect([seatedAt(host), host.room.people.length]).toEqual(['Bo Oma Dad', 3]);
  });

  test.each(['lobby', 'start'])('by %s takes the name of one who has gone from their bot', async (kind) => {
    const { host, guests } = await withStandIn();
    await guests[0].send({ kind: 'leave' });
    await say(host, kind);
    await inStep(host);
    expect(seatedAt(host)).toBe('Bot* Oma Dad');
  });

  test.each([
    [['bot', 'Ann', 'bot', 'Dad'], [], 'ur', 'Ann Dad'],
    [['bot', 'bot', 'Dad'], [], 'ur', 'Bot 1* Dad'],
    [['bot', 'bot', 'Dad'], ['Cy'], 'ur', 'Cy Dad'],
    [['bot', 'bot', 'Dad'], ['Cy'], undefined, 'Bot 1* Bot 2* Dad Cy'],
    [['bot', 'bot', 'Dad'], ['Cy', 'Di'], undefined, 'Bot 1* Cy Dad Di'],
  ])('seats people before bots: %j, with %j watching, go on to %s', async (players, guests, game, expected) => {
    const { host } = await (await testServer()).room(RACE, { players, guests });
    await say(host, 'lobby', { game });
    expect(seatedAt(host)).toBe(expected);
  });

  test('keeps a person at the screen for whom it has no seat, until there is one', async () => {
    const { host } = await (await testServer()).room(RACE, { ...TWO, players: ['guest', 'guest', 'Dad'] });
    await say(host, 'lobby', { game: 'ur' });
    await say(host, 'start');
    expect([namesAt(host), seatsAt(host)[0]]).toEqual([
      ['Ann', 'Bo'],
      ['Dad', undefined],
    ]);
    await host.send({ kind: 'remove', person: host.room.people.find(({ name }) => name === 'Bo').id });
    await say(host, 'lobby');
    expect(seatedAt(host)).toBe('Ann Dad');
  });

  test('and this one never have two players of one name', async () => {
    const { host, guests, server, code } = await withStandIn();
    await host.send({ kind: 'seat', person: guests[0].room.me, seat: 2 });
    expect(namesAt(host)).toEqual(['Bot', 'Bo', 'Dad']);
    await guests[1].send({ kind: 'leave' });
    await host.send({ kind: 'remove', person: 0 });
    await host.send({ kind: 'seat', person: guests[0].room.me, seat: 3 });
    expect(namesAt(host)).toEqual(['Bot', 'Player 2', 'Bo']);
    expect(namesAt(await server.device(code, { name: 'bot' }))).toEqual(['Bot 2', 'bot', 'Bo']);
  });
});

describe('moves', () => {
  test('one that is sent twice, late or out of range counts once or not at all', async () => {
    const { host, guests } = await (await testServer()).room(RACE, { players: ['guest'], guests: ['Ann'] });
    const tap = { kind: 'answer', number: guests[0].client.number, reply: 0 };
    expect(await outcomeOf(guests[0], { ...tap, reply: 5 })).toBe('notOffered');
    expect(await outcomeOf(guests[0], { ...tap, reply: { faces: [6] } })).toBe('notOffered');
    expect(await Promise.all([outcomeOf(guests[0], tap), outcomeOf(guests[0], tap)])).toEqual(['taken', 'taken']);
    await roll(guests[0]);
    expect(await outcomeOf(guests[0], tap)).toBe('stale');
    expect((await recordAt(host)).inputs).toHaveLength(2);
  });

  test('an undo uses no number twice, and the dice to come stay the same', async () => {
    const { host, guests } = await (await testServer()).room(RACE, TWO);
    const numbers = [];
    const note = () => numbers.push(host.client.number);
    await playOn([host, ...guests], { isDone: () => note() > 6 });
    const { inputs } = await recordAt(host);
    for (let count = 0; count < 6; count++) expect(await say(host, 'undo')).toBe('taken');
    await inStep(guests[0]);
    expect([await say(host, 'undo'), squaresAt(guests[0])]).toEqual(['nothingToUndo', [0, 0]]);
    await playOn([host, ...guests], { isDone: () => note() > 13 });
    expect([(await recordAt(host)).inputs, new Set(numbers).size]).toEqual([inputs, 14]);
  });

  test('a guest takes back their own moves of a throw, and nothing past a die', async () => {
    const turn = ['roll', { keep: 1 }, { keep: 2 }, { move: 'kept' }, { move: 'kept' }];
    const { host, guests } = await (await testServer()).room({ ...RACE, pieces: 3, turn }, TWO);
    const [ann, bo] = guests;
    await roll(ann);
    expect([ann.client.state.canUndo, await say(ann, 'undo')]).toEqual([false, 'notYours']);
    await playOn([ann, bo], { isDone: () => waitingAt(bo).for === 'you' });
    expect([(await recordAt(host)).inputs.length, ann.client.state.canUndo, await say(bo, 'undo')]).toEqual([
      3,
      true,
      'notYours',
    ]);
    expect([await say(ann, 'undo'), await say(ann, 'undo'), await say(ann, 'undo')]).toEqual([
      'taken',
      'taken',
      'notYours',
    ]);
    await playOn([ann, bo], { isDone: () => waitingAt(bo).for === 'you' });
    await roll(bo);
    await inStep(ann);
    expect(await say(ann, 'undo')).toBe('notYours');
  });

  test("the record's seed does not give the dice, unless the host gave it", async () => {
    const server = await testServer();
    const foreseen = async (seed) => {
      const { host } = await server.room(RACE, { players: ['bot:first'], seed });
      await playOn([host], { isDone: () => host.client.number > 20 });
      const record = await recordAt(host);
      const game = Game.restore({ ...record, inputs: [] });
      while (game.inputs.length < record.inputs.length) game.answerByChance();
      return [host.room.isSeeded, game.inputs.join() === record.inputs.join()];
    };
    expect([await foreseen(undefined), await foreseen(7)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test('a smart bot thinks once, however many devices let it, and a room goes on meanwhile', async () => {
    const thoughts = [];
    const server = await testServer({ think: () => new Promise((resolve) => thoughts.push(resolve)) });
    const game = { ...RACE, turn: [{ choose: { near: { do: { move: 1 } }, far: { do: { move: 9 } } } }] };
    const { host, guests } = await server.room(game, { players: ['bot', 'guest'], guests: ['Ann'] });
    const both = Promise.all([say(host, 'playOn'), say(guests[0], 'playOn')]);
    await inStep(host, guests[0]);
    expect(thoughts).toHaveLength(1);
    thoughts[0]('far');
    expect([(await both).sort(), squaresAt(host)]).toEqual([
      ['stale', 'taken'],
      [9, 0],
    ]);
  });

  test.each([
    [
      'too much work',
      { repeat: { times: 1000, do: { repeat: { times: 90, do: { set: { n: '(n * n + n * 3 + position) % 7' } } } } } },
      /more work/,
    ],
    ['too many events', { repeat: { times: 1000, do: [{ say: 'a' }, { say: 'b' }, { say: 'c' }] } }, /2000 events/],
  ])('a move with %s is refused, and leaves the game as it was', async (_, effect, cause) => {
    const server = await testServer({ work: SHARED_WORK });
    const options = { wild: { do: effect }, tame: { do: { move: 2 } } };
    const { host } = await server.room({ ...RACE, stats: { n: 0 }, turn: [{ choose: options }] }, { players: ['Ann'] });
    const answer = await host.send({ kind: 'answer', number: host.client.number, reply: 0 });
    expect([answer.outcome, host.room.stopped]).toEqual(['stopped', expect.stringMatching(cause)]);
    expect([await say(host, 'answer', { reply: 1 }), squaresAt(host)]).toEqual(['taken', [2]]);
    await inStep(host);
    expect([(await recordAt(host)).inputs, host.room.stopped]).toEqual([['tame'], undefined]);
  });
});

describe('storing', () => {
  test('nobody is told of a move until it is stored, and one that cannot be stored is refused', async () => {
    const store = new MemoryStore();
    const { host, guests } = await (await testServer({ store })).room(RACE, TWO);
    const append = store.append.bind(store);
    let fail;
    const reached = new Promise(
      (resolve) => (store.append = () => new Promise((_, reject) => resolve((fail = reject)))),
    );
    const [sent, outcome] = [
      guests[1].wire.text,
      guests[0].client.send({ kind: 'answer', number: host.client.number, reply: 0 }),
    ];
    await reached;
    expect(guests[1].wire.text).toBe(sent);
    fail(new BoardwrightError('the disk is full'));
    expect([await outcome, guests[0].refusal.cause]).toEqual(['notSaved', 'the disk is full']);
    expect([squaresAt(guests[0]), (await recordAt(host)).inputs]).toEqual([[0, 0], []]);
    store.append = append;
    expect(await roll(guests[0])).toBe('taken');
  });

  test('after a restart the devices come back by themselves, and a tap made meanwhile counts', async () => {
    const first = await testServer();
    const { host, guests } = await first.room(RACE, TWO);
    await playOn([host, ...guests], { isDone: () => host.client.number > 4 });
    const { client } = guests[0];
    await first.stop();
    await guests[0].until(() => !guests[0].isOnline);
    const tap = roll(guests[0]);
    await testServer({ store: first.store, port: first.port });
    expect(await tap).toBe('taken');
    await inStep(host, guests[1]);
    expect([guests[0].client === client, (await recordAt(host)).inputs.length]).toEqual([true, 5]);
    expect(squaresAt(guests[1])).toEqual(squaresAt(guests[0]));
  });

  test('two nodes serve one room, and of two who take the last seat at once one watches', async () => {
    const one = await testServer();
    const two = await testServer({ store: new MemoryStore(one.store) });
    const { code, host } = await one.room(SPRINT, { players: ['Mum', 'guest'] });
    const devices = [await one.device(code), await two.device(code)];
    await Promise.all(devices.map((device, place) => device.send({ kind: 'join', name: `Guest ${place}` })));
    await host.until(() => host.room.people.length === 3);
    expect(host.room.people.map(({ seat }) => seat)).toEqual([1, 2, undefined]);
    const far = await two.device(code, { token: host.token });
    for (let moves = 0; far.room.phase !== 'over'; moves++) {
      const [all, { number }] = [[moves % 4 ? far : host, ...devices], far.client];
      await Promise.all(all.map((device) => device.until(() => device.client?.number >= number)));
      await roll(all.find((device) => waitingAt(device).for === 'you'));
      await far.until(() => far.client.number > number);
    }
    await host.until(() => host.room.phase === 'over');
    expect([await recordAt(far), one.faults, two.faults]).toEqual([await recordAt(host), [], []]);
  });

  test('the store holds no token', async () => {
    const server = await testServer();
    const { code, host, guests } = await server.room(RACE, TWO);
    const { ticket } = await host.send({ kind: 'ticket' });
    const log = (await server.store.read(code, 0)).join();
    expect(log).toContain('Ann');
    for (const secret of [ticket, host.token, ...guests.map(({ token }) => token)]) expect(log).not.toContain(secret);
  });
});

test('wrong codes are limited by address, and those whom a room knows still get in', async () => {
  const server = await testServer();
  const { code, guests } = await server.room(RACE, TWO);
  const wrong = await Promise.all(Array.from({ length: ROOM_LIMITS.wrongCodes }, () => server.device('BBBBBBBBB')));
  expect(wrong[0].farewell).toBe('noSuchRoom');
  expect((await server.device(code, { token: newToken() })).farewell).toBe('tooManyTries');
  expect((await server.device(code, { token: guests[0].token })).room.me).toBe(guests[0].room.me);
});

test('a guesser cannot tell the code of a stopped room from a wrong one', async () => {
  const server = await testServer({ mayReturn: (code) => code === 'CCCCCCCCC' });
  const toldAt = (code) => bareSocket(server.base, { code }).gone;
  expect(await toldAt('CCCCCCCCC')).toEqual([]);
  await Promise.all(Array.from({ length: ROOM_LIMITS.wrongCodes }, () => toldAt('BBBBBBBBB')));
  for (const code of ['BBBBBBBBB', 'CCCCCCCCC']) expect(await toldAt(code)).toEqual([{ farewell: 'tooManyTries' }]);
});

test('a lobby says who will be partners', async () => {
  const { host } = await (await testServer()).room('tock', { guests: ['Ann', 'Bo', 'Cy'] });
  expect(host.room.people.map(({ name, team }) => `${name} ${team}`)).toEqual(['Ann 1', 'Bo 2', 'Cy 1']);
});
