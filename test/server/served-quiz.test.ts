import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordKeeper } from '../../src/cli/server-log.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { scratchFolder } from '../support/cli.js';
import { playOn, say, testServer } from './test-server.js';

const LESSON = { guests: ['Ann', 'Bo'], groups: 2, pupils: 2 };

/** Plays until so many answers have been picked. */
function answer(devices, count = Infinity) {
  return playOn(devices, { reply: () => (count--, 0), isDone: () => count === 0 });
}

function keeping() {
  const { folder, keep, finish } = recordKeeper(scratchFolder());
  const records = async () => {
    await finish();
    return readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
  };
  const counts = async () => (await records()).map(({ answers }) => answers.length).sort();
  return { keepQuiz: keep, records, counts };
}

test("a served quiz's answers are kept when it is left, once for each game, also over a restart", async () => {
  const [{ keepQuiz, counts }, store] = [keeping(), new MemoryStore()];
  const first = await testServer({ store, keepQuiz });
  const { code, host, guests } = await first.room('times-tables', { ...LESSON, isSupplied: false });
  await answer([...guests, host], 2);
  await first.stop();
  expect(await counts()).toEqual([2]);

  const second = await testServer({ store, keepQuiz });
  const again = await Promise.all([...guests, host].map(({ token }) => second.device(code, { token })));
  await answer(again, 2);
  expect(await say(again.at(-1), 'start')).toBe('taken');
  expect(await counts()).toEqual([4]);

  await answer(again, 1);
  await second.stop();
  expect(await counts()).toEqual([1, 4]);
});

test.each([
  [false, [true]],
  [true, []],
])('with isSupplied %s, the records of an ended quiz are %j', async (isSupplied, ended) => {
  const { keepQuiz, records } = keeping();
  const cards = { one: { text: '1 + 1?', answer: '2', decoys: ['3'] } };
  const quiz = { board: { length: 2 }, decks: { sums: { cards } }, turn: [{ draw: 'sums' }, { move: 2 }] };
  const { host, guests } = await (await testServer({ keepQuiz })).room(quiz, { ...LESSON, isSupplied });
  await answer([...guests, host]);
  expect((await records()).map((record) => record.ended)).toEqual(ended);
});
