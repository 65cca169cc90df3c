import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newToken } from '../../src/room/link.js';
import { ROOM_LIMITS } from '../../src/room/limits.js';
import { addressOf } from '../../src/server/addresses.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { startServer } from '../../src/server/server.js';
import { SERVICE_LIMITS } from '../../src/server/service-limits.js';
import { shelfOf } from '../../src/server/shelf.js';
import { StoreError } from '../../src/server/store.js';
import { checkUpload } from '../../src/server/upload.js';
import { inline } from '../support/games.js';
import { ask } from '../support/serve.js';

const HOP = { name: 'Hop', board: { length: 9 } };
const shelf = shelfOf([{ id: 'hop', definition: inline(HOP), isSecret: false }]);
const start = ({ store = new MemoryStore(), ...options } = {}) =>
  startServer({ store, address: '127.0.0.1', port: 0, service: { shelf, pages: new Map() }, onFault() {}, ...options });
async function started(options) {
  const server = await start(options);
  onTestFinished(server.close);
  return server;
}
const post = (server, headers, game = 'hop') => ask(server, '/rooms', { body: { game, token: newToken() }, headers });
const from = (address) => ({ 'x-forwarded-for': address });
const UPGRADE = {
  ...{ connection: 'Upgrade', upgrade: 'websocket' },
  ...{ 'sec-websocket-version': '13', 'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==' },
};

describe('behind a proxy', () => {
  let server;
  beforeAll(async () => void (server = await start({ url: new URL('https://games.example/play/') })));
  afterAll(() => server.close());

  test.each([
    [{}, true],
    [{ host: 'games.example', origin: 'https://games.example' }, true],
    [{ origin: 'https://games.example' }, true],
    [{ host: 'localhost:81', origin: 'http://localhost:81' }, true],
    [{ host: '[::1]:81' }, true],
    [{ host: 'other.example' }, false],
    [{ host: 'other.example', origin: 'http://other.example' }, false],
    [{ host: 'other.example@localhost' }, false],
    [{ host: 'games.example', origin: 'http://games.example' }, false],
    [{ host: 'localhost:81', origin: 'http://localhost:82' }, false],
    [{ origin: 'https://games.example.other.example' }, false],
    [{ origin: 'null' }, false],
  ])('%j is let in: %s', async (headers, isAllowed) => {
    const answers = [
      await ask(server, '/join', { headers }),
      await post(server, headers),
      await ask(server, '/engine.io/?EIO=4&transport=polling', { headers }),
      await ask(server, '/engine.io/?EIO=4&transport=websocket', { headers: { ...UPGRADE, ...headers } }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(isAllowed ? [200, 201, 200, 101] : [403, 403, 403, 400]);
  });

  test('the path of the public address may be passed on', async () => {
    expect(server.url).toBe('https://games.example/play');
    expect((await ask(server, '/play/health')).status).toBe(200);
    expect((await ask(server, '/play/engine.io/?EIO=4&transport=websocket', { headers: UPGRADE })).status).toBe(101);
    expect((await ask(server, '/play')).headers.location).toBe('/play/');
  });

  test('wrong codes are limited by address, and right ones are not', async () => {
    const { code } = JSON.parse((await post(server)).text);
    const status = async (path, address) =>
      (await ask(server, `/${path}`, { method: 'HEAD', headers: from(address) })).status;
    for (let count = 0; count < ROOM_LIMITS.wrongCodes; count++) {
      expect([await status(code, '192.0.2.1'), await status('BBBBBBBBB', `198.51.100.${count}, 192.0.2.2`)]).toEqual([
        200, 404,
      ]);
    }
    expect([await status(code, '192.0.2.2'), await status('CCCCCCCCC', '192.0.2.2')]).toEqual([429, 429]);
    expect(await status(code.toLowerCase().replace(/.../, '$&-'), '192.0.2.1')).toBe(200);
  });

  test('one address cannot ask for room after room', async () => {
    for (let count = 0; count < SERVICE_LIMITS.requestsForRoomsInAMinute; count++)
      await post(server, from('192.0.2.3'));
    expect([(await post(server, from('192.0.2.3'))).status, (await post(server, from('192.0.2.4'))).status]).toEqual([
      429, 201,
    ]);
  });

  test('a page is compressed, and its policy allows its own scripts alone', async () => {
    const [plain, packed] = [
      await ask(server, '/join'),
      await ask(server, '/join', { headers: { 'accept-encoding': 'br, gzip' } }),
    ];
    expect(gunzipSync(packed.bytes).equals(plain.bytes)).toBe(true);
    const scripts = /script-src ([^;]*)/.exec(plain.headers['content-security-policy'])[1];
    expect(scripts).toMatch(/^('sha256-\S+' ?)+$/);
    expect(scripts).toContain(
      createHash('sha256')
        .update(/<script>([^]*?)<\/script>/.exec(plain.text)[1])
        .digest('base64'),
    );
    expect(plain.headers['referrer-policy']).toBe('no-referrer');
    expect((await ask(server, '/join', { headers: { 'if-none-match': plain.headers.etag } })).status).toBe(304);
  });

  test.each([
    ['no JSON', { body: '{' }, 400, /no plan/],
    ['no token', { body: { game: 'hop' } }, 400, /no plan/],
    ['a form', { body: 'a=b', headers: { 'content-type': 'text/plain' } }, 415, /JSON/],
    ['a path', { body: { game: 'boards/ur.yaml', token: newToken() } }, 404, /It has hop\./],
    ['an upload', { body: { game: HOP, token: newToken() } }, 403, /--uploads/],
    ['a large upload', { body: { game: { name: 'x'.repeat(2e6) }, token: newToken() } }, 403, /--uploads/],
    ['a perfect bot', { body: { game: 'hop', players: ['Ann', 'bot:perfect'], token: newToken() } }, 422, /perfect/],
  ])('a request for a room with %s is refused', async (_, request, status, cause) => {
    const answer = await ask(server, '/rooms', request);
    expect([answer.status, JSON.parse(answer.text).error]).toEqual([status, expect.stringMatching(cause)]);
  });
});

test.each([
  ['127.0.0.1', '192.0.2.1', false, '127.0.0.1'],
  ['::ffff:10.0.0.1', '1.1.1.1, 192.0.2.1:4711', true, '192.0.2.1'],
  ['203.0.113.9', '192.0.2.1', true, '203.0.113.9'],
  ['::1', '[2001:DB8::7:1]:80', true, '2001:db8:0:0::/64'],
  ['::1', '2001:db8::1:2:3:1.2.3.4', true, '2001:db8:0:1::/64'],
  ['::1', 'unknown', true, '::1'],
])('from %s for %s, with a proxy %s, the address is %s', (remoteAddress, forwarded, isBehindProxy, address) => {
  expect(addressOf({ socket: { remoteAddress }, headers: from(forwarded) }, isBehindProxy)).toBe(address);
});

test('at home no visitor makes a room, and the bare address asks for the code', async () => {
  const server = await started({ service: undefined });
  expect((await post(server)).status).toBe(405);
  expect((await ask(server, '/')).text).toContain('<title>Join a game</title>');
});

test('a port that is taken is told so', async () => {
  await expect(start({ port: (await started()).port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

test('a full server, or one whose store has failed, says so', async () => {
  const counting = (count) => started({ store: Object.assign(new MemoryStore(), { count }) });
  const full = await counting(async () => SERVICE_LIMITS.rooms);
  expect([(await ask(full, '/health')).status, (await post(full)).text]).toEqual([
    200,
    expect.stringContaining('is full'),
  ]);
  const failed = await counting(() => Promise.reject(new StoreError('gone')));
  expect([(await ask(failed, '/health')).status, (await post(failed)).status]).toEqual([503, 503]);
});

describe('an upload', () => {
  const check = (game) =>
    JSON.parse(checkUpload({ plan: JSON.stringify({ game }), bases: { hop: JSON.stringify(HOP) } }));
  const many = (count, make) => Array.from({ length: count }, (_, place) => make(place));

  test('takes in the bundled game that it extends', () => {
    expect(check({ extends: 'hop', name: 'Mine' })).toEqual({ ...HOP, name: 'Mine' });
  });

  test('may be a quiz of a thousand questions', () => {
    const cards = many(1000, (place) => [
      `q${place}`,
      { text: `${place} + 1?`, answer: `${place + 1}`, decoys: ['a', 'b', 'c'] },
    ]);
    const quiz = { right: ['roll', { move: 'roll' }], cards: Object.fromEntries(cards) };
    const game = { ...HOP, turn: { draw: 'quiz' }, decks: { quiz } };
    expect(check(game)).toEqual(game);
  });

  test.each([
    ['a file', { extends: 'boards/ur.yaml' }, /no bundled game/],
    ['a name of every object', { extends: 'constructor' }, /no bundled game/],
    ['a sheet', { ...HOP, decks: { quiz: { cards: 'test/file/format/sheets/preguntas.csv' } } }, /cannot be looked up/],
    ['too many bytes', { ...HOP, description: 'é'.repeat(140_000) }, /262,144 bytes/],
    ['too many values', { ...HOP, turn: many(21, () => ({ roll: many(1000, (face) => face) })) }, /20,000 values/],
    ['too many squares', { ...HOP, board: { length: 1001 } }, /1,000 squares/],
    [
      'too many rules',
      { ...HOP, board: { length: 99 }, turn: many(1200, (step) => ({ move: 1 + (step % 7) })) },
      /10,000 instructions/,
    ],
  ])('with %s is refused', (_, game, cause) => {
    expect(() => check(game)).toThrow(cause);
  });
});
