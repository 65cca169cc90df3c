import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/base/random.js';
import { newToken } from '../../src/room/link.js';
import { makeRoom } from '../../src/room/make-room.js';
import { scratchFolder } from '../support/cli.js';
import { hasPostgres, PASSWORD, startPostgres } from '../support/postgres.js';
import { ask, deviceAt, roomAt, serve } from '../support/serve.js';
import { bareSocket, inStep, playOn, say } from './test-server.js';

const ARGS = ['pig', '--uploads'];
const LONG_RACE = { name: 'Long', board: { length: 1000 }, dice: 'd2' };
const PATIENTLY = { timeout: 60_000, interval: 5 };

/**
 * A seat that moves as fast as it can, and notes in `seen` every entry that it is told, by number. It always reads the
 * game from its beginning, so it finds out if the server has forgotten or changed one.
 */
function witness(base, { code, token, seen }) {
  const [notes, known] = [{ faults: [], moves: 0 }, Math.max(0, ...seen.keys())];
  let id = 0;
  const { write, gone } = bareSocket(base, { code, token }, ({ view, answer }) => {
    if (answer?.outcome === 'taken') notes.moves++;
    if (!view) return;
    if (view.number < known) notes.faults.push(`${known} was seen, and the game is back at ${view.number}`);
    for (const { number, events } of view.entries) {
      const told = JSON.stringify(events);
      if ((seen.get(number) ?? told) !== told) notes.faults.push(`${number} was ${seen.get(number)}, and is ${told}`);
      seen.set(number, told);
    }
    if (view.waiting.for === 'you') write([++id, { kind: 'answer', number: view.number, reply: 0 }]);
  });
  return Object.assign(notes, { gone });
}

/** The two seats of a new race, for `witness`. */
async function race(base) {
  const code = await makeRoom(base, { game: LONG_RACE, players: ['guest', 'guest'], token: newToken() });
  const seats = [];
  const seen = new Map();
  for (const name of ['Ann', 'Bo']) {
    const device = await deviceAt(base, code, { name });
    device.close();
    seats.push({ code, token: device.token, seen });
  }
  return seats;
}

test(
  'a server that is killed 100 times in the midst of play loses no move that anybody saw',
  { timeout: 600_000 },
  async () => {
    const [state, random] = [scratchFolder(), new Random(1)];
    let seats;
    let moves = 0;
    for (let life = 0; life <= 100; life++) {
      const server = await serve(ARGS, { state });
      seats ??= [...(await race(server.base)), ...(await race(server.base)), ...(await race(server.base))];
      const witnesses = seats.map((seat) => witness(server.base, seat));
      await expect.poll(() => witnesses.every((each) => each.moves > 0), PATIENTLY).toBe(true);
      await setTimeout(random.below(10));
      await server.end('SIGKILL');
      await Promise.all(witnesses.map(({ gone }) => gone));
      expect(witnesses.flatMap(({ faults }) => faults)).toEqual([]);
      expect(server.output.stderr).not.toMatch(/fail|fault/);
      moves += witnesses.reduce((sum, each) => sum + each.moves, 0);
      // A race that is near its end makes way for another.
      if (seats.some(({ seen }) => seen.size > 600)) seats = undefined;
    }
    expect(moves).toBeGreaterThan(600);
  },
);

test.runIf(hasPostgres)('when one of two nodes is killed, the other has all that anybody saw', async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  const args = [...ARGS, '--store', await cluster.newDatabase()];
  const [doomed, other] = await Promise.all([serve(args), serve(args)]);
  const [ann, bo] = await race(doomed.base);
  const [atDoomed, atOther] = [witness(doomed.base, ann), witness(other.base, bo)];
  await expect.poll(() => atDoomed.moves, PATIENTLY).toBeGreaterThan(20);
  await doomed.end('SIGKILL');
  await atDoomed.gone;
  const moved = witness(other.base, ann);
  await expect.poll(() => moved.moves, PATIENTLY).toBeGreaterThan(20);

  await cluster.crash();
  await expect.poll(async () => (await ask(other, '/health')).status, { ...PATIENTLY, interval: 200 }).toBe(503);
  await cluster.start();
  await expect.poll(async () => (await ask(other, '/health')).status, { ...PATIENTLY, interval: 200 }).toBe(200);
  const back = [ann, bo].map((seat) => witness(other.base, seat));
  await expect.poll(() => back[0].moves + back[1].moves, PATIENTLY).toBeGreaterThan(0);

  expect([atDoomed, atOther, moved, ...back].flatMap(({ faults }) => faults)).toEqual([]);
  expect(await other.end('SIGTERM')).toBe(0);
  expect(JSON.stringify([doomed.output, other.output])).not.toMatch(new RegExp(`${PASSWORD}|${ann.code}`));
});

// A limit on the size of files fails a write half-way, as a full disk does, and can be lifted again.
test.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'with a full disk a move is refused, and nothing is left of it',
  async () => {
    const server = await serve(ARGS);
    const folder = join(server.state, 'boardwright/rooms');
    const allow = (bytes) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);
    const { code, host } = await roomAt(server.base, {
      game: { name: 'Hop', board: { length: 12 } },
      players: ['Ann', 'Bo'],
    });
    await host.until(() => host.client);
    const [path, number] = [join(folder, `${code}.room`), host.client.number];
    const before = readFileSync(path, 'utf8');

    allow(statSync(path).size + 5);
    expect(await say(host, 'answer', { reply: 0 })).toBe('notSaved');
    await expect(roomAt(server.base, { game: 'pig' })).rejects.toThrow(/cannot store rooms/);
    await inStep(host);
    expect([host.client.number, readFileSync(path, 'utf8')]).toEqual([number, before]);
    expect(readdirSync(folder).sort()).toEqual(['.locks', `${code}.room`]);
    expect(server.output.stderr).toMatch(/the store has failed/);
    expect(server.output.stderr).not.toContain(code);

    allow('unlimited');
    await playOn([host]);
    expect((await host.send({ kind: 'record' })).record.ended).toBe(true);
  },
);
