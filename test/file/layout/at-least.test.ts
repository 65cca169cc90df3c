import { expect, test } from 'vitest';
import { defineGame } from '../../../src/file/format/load.js';
import { Game, Ladder, loadGameFile, Snake } from '../../../src/node.js';
import { planLayout } from '../../../src/engine/game/plan.js';

const OBJECTS = { key: {}, coin: { weight: 1000 } };
const objectsOn = (board) => [...board.objects.values()];

function boards(random) {
  const definition = defineGame({ name: 'Test', board: { rows: 6, columns: 6 }, objects: OBJECTS, random });
  const plan = planLayout(definition, { players: 2 });
  return Array.from({ length: 30 }, (_, seed) => objectsOn(plan.place(seed)));
}

test.each([
  [{ objects: 5, atLeast: 2 }, 5, 2],
  [{ objects: 5, atLeast: { key: 'columns / 2' } }, 5, 3],
  [{ objects: 2, atLeast: 3 }, 6, 3],
])('%j places %i objects, of which %i or more are keys', (random, total, keys) => {
  for (const objects of boards(random)) {
    expect(objects).toHaveLength(total);
    expect(objects.filter((id) => id === 'key').length).toBeGreaterThanOrEqual(keys);
  }
});

test('what cannot fit is refused with the counts', () => {
  expect(() => boards({ objects: 1, atLeast: { key: 40 } })).toThrow('40 key objects');
});

test.each([
  [5, 6, 10],
  [6, 6, 12],
  [7, 7, 14],
  [8, 8, 16],
  [9, 9, 18],
  [10, 10, 20],
])('a treasure board of size %i holds from %i to %i objects, and one of each', (size, least, most) => {
  const plan = planLayout(loadGameFile('treasure'), { size, players: 2 });
  const boards = Array.from({ length: 200 }, (_, seed) => objectsOn(plan.place(seed)));
  const counts = boards.map((objects) => objects.length);
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([least, most]);
  for (const objects of boards) expect(new Set(objects).size).toBe(6);
});

test('a board lists its snakes and ladders in order', () => {
  const file = { name: 'Test', board: { length: 30 }, snakes: { 20: 2, 16: 6 }, ladders: { 3: 22 } };
  const { board } = new Game(defineGame(file));
  expect(board.listSnakes()).toStrictEqual([new Snake(16, 6), new Snake(20, 2)]);
  expect(board.listLadders()).toStrictEqual([new Ladder(3, 22)]);
  expect([board.listSnakes()[0].length, board.listLadders()[0].length]).toEqual([10, 19]);
});
