import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FileStore } from '../../src/server/file-store.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { scratchFolder } from '../support/cli.js';
import { testNodes, testStore } from './store-contract.js';

describe('in memory', () => {
  testStore(() => new MemoryStore());
  testNodes(() => {
    const one = new MemoryStore();
    return [one, new MemoryStore(one)];
  });
});

describe('in a folder', () => {
  async function open(folder = scratchFolder()) {
    const store = await FileStore.open(folder);
    onTestFinished(() => store.close());
    return store;
  }
  testStore(open);

  test('a room is one server’s until that ends', async () => {
    const folder = scratchFolder();
    const [one, other] = [await open(folder), await open(folder)];
    await one.create('B1', '0');
    for (const deed of [other.read('B1', 0), other.append('B1', 1, ['1']), other.delete('B1')].map((each) =>
      each.catch(String),
    ))
      expect(await deed).toMatch(/another server has this room/);
    expect(await other.expire(new Date(Date.now() + 1e6))).toEqual([]);
    expect(await other.create('C2', '0')).toBe(true);
    await one.close();
    expect(await other.append('B1', 1, ['1'])).toBe(true);
  });

  test('a writer whose lock cannot be seen is not written over', async () => {
    const folder = scratchFolder();
    const store = await open(folder);
    await store.create('B1', '0');
    appendFileSync(join(folder, 'B1.room'), '"theirs"\n');
    expect(await store.append('B1', 1, ['"ours"'])).toBe(false);
    expect(await store.read('B1', 1)).toEqual(['"theirs"']);
  });

  test.each([
    ['a line cut short', '{"type":"pla'],
    ['a line cut within a character', Buffer.from('"小').subarray(0, 3)],
    ['zeros where a write should be', '\0\0\0\0ed"}\n{}\n'],
  ])('after %s, the log goes on from its last whole line', async (_, rest) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'B1.room'), '0\n1\n');
    appendFileSync(join(folder, 'B1.room'), rest);
    const store = await open(folder);
    expect(await store.read('B1', 0)).toEqual(['0', '1']);
    expect(await store.append('B1', 2, ['2'])).toBe(true);
    expect(readFileSync(join(folder, 'B1.room'), 'utf8')).toBe('0\n1\n2\n');
  });

  test('it is private, and leaves other files alone', async () => {
    const folder = join(scratchFolder(), 'rooms');
    const store = await open(folder);
    await store.create('B1', '0');
    expect([folder, join(folder, 'B1.room')].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    for (const name of ['B1.json', 'my living.room']) writeFileSync(join(folder, name), '');
    expect(await store.expire(new Date(Date.now() + 1e6))).toEqual(['B1']);
    expect(readdirSync(folder).sort()).toEqual(['.locks', 'B1.json', 'my living.room']);
    await expect(store.create('../B1', '0')).rejects.toThrow(/no room's code/);
  });

  test.runIf(existsSync('/proc/self/fd'))('it holds no descriptor for a room', async () => {
    const folder = scratchFolder();
    const store = await open(folder);
    await Promise.all(Array.from({ length: 100 }, (_, room) => store.create(`B${room}`, '0')));
    const { stdout } = spawnSync('ls', ['-l', `/proc/${process.pid}/fd`], { encoding: 'utf8' });
    expect(stdout).toContain('->');
    expect(stdout).not.toContain(folder);
  });
});
