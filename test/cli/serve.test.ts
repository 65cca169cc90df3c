import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unsealed } from '../../src/web/sealed.js';
import { playOn } from '../server/test-server.js';
import { play, root, scratchFolder } from '../support/cli.js';
import { ask, deviceAt, roomAt, serve } from '../support/serve.js';

const QUIZ = {
  ...{ name: 'Rivers', players: '1..4', board: { length: 2 }, turn: { draw: 'quiz' } },
  decks: {
    quiz: {
      right: { move: 1 },
      cards: { nile: { text: 'PLANTED question?', answer: 'PLANTED answer', decoys: ['PLANTED decoy'] } },
    },
  },
};

test('a quiz plays only in rooms, and its record goes to whoever runs the server', async () => {
  const path = join(scratchFolder(), 'rivers.yaml');
  writeFileSync(path, JSON.stringify(QUIZ));
  const server = await serve([path, 'pig', '--uploads']);
  for (const page of ['/', '/studio', '/join', '/rivers.yaml', '/rivers']) {
    const { text } = await ask(server, page);
    const contents = unsealed(/"application\/json">(.*?)<\/script>/.exec(text)?.[1] ?? '{}').value;
    expect(text + JSON.stringify(contents)).not.toContain('PLANTED');
    if (page === '/')
      expect(contents).toMatchObject({ games: [{ id: 'pig' }], lids: [{ id: 'rivers', names: { en: 'Rivers' } }] });
  }
  await expect(roomAt(server.base, { game: { extends: path } })).rejects.toThrow(/no bundled game/);

  const { code, host } = await roomAt(server.base, { game: 'rivers', players: ['guest'] });
  const guest = await deviceAt(server.base, code, { name: 'Wilhelmina' });
  await playOn([guest], { reply: ({ answers = [] }) => Math.max(0, answers.indexOf('PLANTED answer')) });
  for (const device of [host, guest]) expect((await device.send({ kind: 'record' })).record).toBeUndefined();

  const own = await roomAt(server.base, { game: QUIZ, players: ['Ann'] });
  await playOn([own.host]);
  expect((await own.host.send({ kind: 'record' })).record.game.name).toBe('Rivers');

  expect(await server.end('SIGTERM')).toBe(0);
  const [, record, ...others] = server.output.stderr.split(/^.*Its record is /m);
  expect(others).toEqual([]);
  expect(JSON.parse(readFileSync(record.trim(), 'utf8')).answers[0]).toMatchObject({ name: 'Wilhelmina', right: true });
  expect(server.output.stderr).not.toMatch(new RegExp(`Wilhelmina|${code}|127\\.0`));
});

test('rooms outlast the server, until they expire', async () => {
  const first = await serve(['pig']);
  const [kept, old] = [await roomAt(first.base, { game: 'pig' }), await roomAt(first.base, { game: 'pig' })];
  expect(await first.end('SIGTERM')).toBe(0);
  const folder = join(first.state, 'boardwright/rooms');
  for (const [{ code }, days] of [
    [kept, 13],
    [old, 15],
  ])
    utimesSync(join(folder, `${code}.room`), 0, Date.now() / 1000 - days * 86_400);
  const second = await serve(['pig'], { state: first.state });
  await expect.poll(() => readdirSync(folder).sort(), { timeout: 30_000 }).toEqual(['.locks', `${kept.code}.room`]);
  expect([(await ask(second, `/${kept.code}`)).status, (await ask(second, `/${old.code}`)).status]).toEqual([200, 404]);
});

test.each([
  ['--store', 'postgress://ann:PLANTED@127.0.0.1/rooms'],
  ['pig', 'postgres://ann:PLANTED@127.0.0.1/rooms'],
])('a mistaken database (%s %s) is refused without its password', (...args) => {
  const { status, stdout, stderr } = play(['serve', ...args], { cwd: scratchFolder() });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/--store/);
  expect(stderr).not.toContain('PLANTED');
});

test('other commands, and the offline page, have no code of rooms', () => {
  const built = (name) => readFileSync(join(root, 'dist', name), 'utf8');
  expect(built('command-network.cjs')).toContain('engine.io');
  expect(built('command-play.cjs')).not.toContain('engine.io');
  expect(built('third-party-licences.txt')).toMatch(/^engine\.io$[^]*^pg$|^pg$[^]*^engine\.io$/m);
});
