import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';

const ODD = JSON.stringify({ name: '小明 🦊 \\ "\u0000\n\u2028', sql: "'); DROP TABLE x; --", list: '{a,NULL}' });

/** What every store must do. `open` gives an empty one. */
export function testStore(open) {
  test('a room is made once, and read from any place', async () => {
    const store = await open();
    expect(await store.read('B1', 0)).toBeUndefined();
    expect([await store.create('B1', '"made"'), await store.create('B1', '"again"')]).toEqual([true, false]);
    expect(await store.append('B1', 1, [ODD, '2'])).toBe(true);
    const read = await Promise.all([0, 2, 3, 9].map((place) => store.read('B1', place)));
    expect(read).toEqual([['"made"', ODD, '2'], ['2'], [], []]);
  });

  test('an append at any other place, or to no room, writes nothing', async () => {
    const store = await open();
    await store.create('B1', '0');
    for (const place of [0, 2]) expect(await store.append('B1', place, ['1'])).toBe(false);
    for (const place of [0, 1]) expect(await store.append('C2', place, ['1'])).toBe(false);
    expect([await store.read('B1', 0), await store.count()]).toEqual([['0'], 1]);
  });

  test('of many appends at one place, one is taken, whole', async () => {
    const store = await open();
    await store.create('B1', '0');
    const taken = await Promise.all(
      Array.from({ length: 20 }, (_, who) => store.append('B1', 1, [`${who}`, `${who}`])),
    );
    const winner = `${taken.indexOf(true)}`;
    expect(taken.filter(Boolean)).toHaveLength(1);
    expect(await store.read('B1', 0)).toEqual(['0', winner, winner]);
  });

  test('a deleted room is gone, and takes no more', async () => {
    const store = await open();
    await Promise.all([store.create('B1', '0'), store.create('C2', '0')]);
    await store.delete('B1');
    await store.delete('B1');
    expect([await store.append('B1', 1, ['1']), await store.read('B1', 0)]).toEqual([false, undefined]);
    expect(await store.count()).toBe(1);
  });

  test('a room expires by its last entry, and whoever watches it hears', async () => {
    const store = await open();
    await Promise.all([store.create('B1', '0'), store.create('C2', '0')]);
    await store.read('C2', 0);
    const heard = new Promise((resolve) => store.watch('C2', resolve));
    await setTimeout(25);
    const between = new Date();
    await setTimeout(25);
    await store.append('B1', 1, ['1']);
    expect(await store.expire(between)).toEqual(['C2']);
    expect([await store.read('B1', 0), await store.read('C2', 0)]).toEqual([['0', '1'], undefined]);
    expect(await heard).toBeUndefined();
  });
}

/** And those that several nodes share. `open` gives two nodes of an empty one. */
export function testNodes(open) {
  test('a node hears of the hints, appends and deletions of another', async () => {
    const [one, other] = await open();
    await one.create('B1', '0');
    const heard = [];
    other.watch('B1', (hint) => heard.push(hint));
    await other.read('B1', 0);
    const deeds = [() => one.hint('B1', 'a b'), () => one.append('B1', 1, ['1']), () => one.delete('B1')];
    for (const [index, deed] of deeds.entries()) {
      heard.length = 0;
      await deed();
      await expect.poll(() => heard, { timeout: 30_000 }).toContain(index === 0 ? 'a b' : undefined);
      expect(await other.read('B1', 0)).toEqual([['0'], ['0', '1'], undefined][index]);
    }
  });

  test('two nodes that race for each place store every entry once', async () => {
    const nodes = await open();
    await nodes[0].create('B1', '"made"');
    const entriesOf = (node) => Array.from({ length: 30 }, (_, count) => `"${node} ${count}"`);
    await Promise.all(
      nodes.map(async (store, node) => {
        for (const entry of entriesOf(node))
          while (!(await store.append('B1', (await store.read('B1', 0)).length, [entry])));
      }),
    );
    const log = await nodes[1].read('B1', 1);
    for (const node of [0, 1]) expect(log.filter((entry) => entry.startsWith(`"${node}`))).toEqual(entriesOf(node));
  });
}
