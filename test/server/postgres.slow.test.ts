import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { imageOf } from '../../src/file/format/images/image-of.js';
import { PostgresStore } from '../../src/server/postgres-store.js';
import { photo, urlOf } from '../support/photos.js';
import { hasPostgres, PASSWORD, startPostgres } from '../support/postgres.js';
import { testNodes, testStore } from './store-contract.js';
import { testServer } from './test-server.js';

const PATIENTLY = { timeout: 30_000 };

describe.runIf(hasPostgres)('in PostgreSQL', () => {
  let cluster;
  beforeAll(async () => void (cluster = await startPostgres()));
  afterAll(() => cluster.remove());

  /** They start at once, on a database without tables. */
  async function nodes(count, url) {
    url ??= await cluster.newDatabase();
    const stores = await Promise.all(Array.from({ length: count }, () => PostgresStore.open(url)));
    onTestFinished(() => Promise.all(stores.map((store) => store.close())));
    return stores;
  }
  testStore(async () => (await nodes(1))[0]);
  testNodes(() => nodes(2));

  test('eight nodes start at once', async () => {
    expect(await Promise.all((await nodes(8)).map((store) => store.count()))).toEqual(new Array(8).fill(0));
  });

  test('a node learns of an entry of which nobody gave notice', async () => {
    const url = await cluster.newDatabase();
    const [store] = await nodes(1, url);
    await store.create('B1', '0');
    const log = [];
    store.watch('B1', async () => log.splice(0, Infinity, ...(await store.read('B1', 0))));
    await store.read('B1', 0);
    await cluster.sql(
      `INSERT INTO boardwright_entries VALUES ('B1', 1, '1'); UPDATE boardwright_rooms SET length = 2`,
      url,
    );
    await expect.poll(() => log, PATIENTLY).toEqual(['0', '1']);
  });

  test.each([
    [
      'its connections are cut',
      () => cluster.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ~ '^LISTEN'`),
    ],
    [
      'the database crashes and starts again',
      async (store) => {
        await cluster.crash();
        await expect(store.append('B1', 2, ['"refused"'])).rejects.toThrow(/^cannot use the database: /);
        await cluster.start();
      },
    ],
  ])('a node listens again after %s', async (_, mishap) => {
    const [one, other] = await nodes(2);
    await one.create('B1', '0');
    await one.append('B1', 1, ['1']);
    const hints = [];
    other.watch('B1', (hint) => hints.push(hint));
    await mishap(one);
    await expect.poll(() => (one.hint('B1', 'here'), hints), PATIENTLY).toContain('here');
    expect(await one.append('B1', 2, ['2'])).toBe(true);
    expect(await other.read('B1', 0)).toEqual(['0', '1', '2']);
  });

  test.each([
    ['a wrong password', (url) => url.replace(PASSWORD, `${PASSWORD}2`), /refuses this user or password/],
    ['a password with a slash', (url) => url.replace(PASSWORD, `${PASSWORD}/x`), /write \/ as %2F/],
    ['no such database', (url) => `${url}x`, /no database of that name/],
  ])('%s is told without the password', async (_, spoil, cause) => {
    const error = await PostgresStore.open(spoil(await cluster.newDatabase())).catch((error) => error);
    expect(error.message).toMatch(cause);
    expect(error.stack + JSON.stringify(error)).not.toContain(PASSWORD);
  });

  test('a photo that one node has stored is shown by another', async () => {
    const [one, other] = await Promise.all((await nodes(2)).map((store) => testServer({ store })));
    const token = urlOf(await photo());
    const { code } = await one.room({ board: { length: 9 }, tokens: [token] });
    const { tokenImages } = await (await other.device(code)).send({ kind: 'tokenImages' });
    expect(tokenImages.map(({ url }) => url)).toEqual([imageOf(token).url]);
  });

  test('a database that cannot hold every name is refused at the start', async () => {
    const url = await cluster.newDatabase(`ENCODING LATIN1 TEMPLATE template0`);
    await expect(PostgresStore.open(url)).rejects.toThrow(/--encoding UTF8/);
  });
});
