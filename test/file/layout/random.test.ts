import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoardwrightError } from '../../../src/base/errors.js';
import { defineGame } from '../../../src/file/format/load.js';
import type { Board } from '../../../src/file/model/board.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { brokenPromises, strandedSquares } from './promises.js';

const TEN = { rows: 10, columns: 10 };

/** The boards of the first seeds, each held to every promise. */
function boards(file: object, seeds: number, size?: number): Board[] {
  const definition = defineGame({ name: 'Test', board: TEN, ...file });
  const plan = planLayout(definition, { layout: 'random', size, players: 2 });
  return Array.from({ length: seeds }, (_, seed) => {
    const board = plan.place(seed);
    expect(brokenPromises(definition, board), `seed ${seed}`).toEqual([]);
    return board;
  });
}

const valuesOf = (all: Board[], count: (board: Board) => number): number[] =>
  [...new Set(all.map(count))].sort((a, b) => a - b);
const range = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, step) => low + step);
const variety = (all: Board[]): number => new Set(all.map((board) => JSON.stringify(board))).size;

describe.each([5, 6, 7, 8, 9, 10])('at size %i', (size) => {
  test('jumps of distinct lengths and objects come in every count of their ranges', () => {
    const counts = { snakes: '2..columns - 2', ladders: '2..columns - 2', objects: 'columns..2 * columns' };
    const file = { objects: { coin: { points: 1 } }, random: { size: '5..10', lengths: 'distinct', ...counts } };
    const all = boards(file, 120, size);
    expect(valuesOf(all, (board) => board.last)).toEqual([size * size]);
    expect(valuesOf(all, (board) => board.snakes.size)).toEqual(range(2, size - 2));
    expect(valuesOf(all, (board) => board.ladders.size)).toEqual(range(2, size - 2));
    expect(valuesOf(all, (board) => board.objects.size)).toEqual(range(size, 2 * size));
    expect(variety(all)).toBe(120);
  });

  test('diagonal jumps go one row and one column', () => {
    const random = { size: '5..10', snakes: 'columns / 2', ladders: 'columns / 2', lengths: 'diagonal' };
    const all = boards({ board: { ...TEN, path: 'rows', start: 1 }, rules: { overshoot: 'finish' }, random }, 60, size);
    expect(valuesOf(all, (board) => board.snakes.size + board.ladders.size)).toEqual([2 * Math.floor(size / 2)]);
  });
});

test('any recipe gives boards that keep every promise, or a refusal', () => {
  const count = fc.tuple(fc.nat(5), fc.nat(6)).map(([low, more]) => ({ low, high: low + more }));
  const recipes = fc.record({
    length: fc.integer({ min: 8, max: 70 }),
    columns: fc.integer({ min: 2, max: 8 }),
    dice: fc.constantFrom<unknown>('d6', 'd2', '2d6', '2d3-2', '-1..3', [2, 3], [0, 1, 1], [-2, 3]),
    overshoot: fc.constantFrom('stay', 'bounce', 'finish', 'wrap'),
    lengths: fc.constantFrom('any', 'distinct', 'diagonal'),
    counts: fc.tuple(count, count, count, count),
    seed: fc.nat(),
  });
  let placed = 0;
  const property = fc.property(recipes, ({ length, columns, dice, overshoot, lengths, counts, seed }) => {
    const [snakes, ladders, objects, mud] = counts.map(({ low, high }) => `${low}..${high}`);
    const definition = defineGame({
      name: 'Test',
      board: { length, columns, path: 'rows' },
      dice,
      rules: { overshoot },
      objects: { coin: {} },
      squares: { mud: {} },
      random: { snakes, ladders, objects, squares: { mud }, lengths },
    });
    let board: Board;
    try {
      board = planLayout(definition, { players: 2 }).place(seed);
    } catch (error) {
      expect(error).toBeInstanceOf(BoardwrightError);
      return;
    }
    placed++;
    expect(brokenPromises(definition, board)).toEqual([]);
    [board.snakes.size, board.ladders.size, board.objects.size, board.squares.get('mud')!.length].forEach((found, at) =>
      expect(range(counts[at]!.low, counts[at]!.high)).toContain(found),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(placed).toBeGreaterThan(120);
});

test('the check of these tests finds a stranded piece', () => {
  const snakes = { 14: 2, 15: 3, 16: 4, 17: 5, 18: 6, 19: 7 };
  const definition = defineGame({ name: 'Walled', board: { length: 20 }, snakes });
  expect(strandedSquares(definition, planLayout(definition, { players: 2 }).place(0))).toContain(13);
});

describe('a tight recipe that can fit', () => {
  const FIVE = { rows: 5, columns: 5 };

  test.each(['any', 'distinct'])('fills all 23 free squares of 25 with %s lengths', (lengths) => {
    const all = boards(
      { board: FIVE, objects: { coin: {} }, random: { snakes: 5, ladders: 6, objects: 1, lengths } },
      30,
    );
    expect(valuesOf(all, (board) => board.snakes.size * 10 + board.ladders.size)).toEqual([56]);
    expect(variety(all)).toBe(30);
  });

  test('gets all 9 diagonal jumps that 5×5 has room for', () => {
    // Without the two corners the diagonals have 1, 2, 3, 4, 3, 4, 3, 2 and 1 squares: 9 pairs.
    const all = boards(
      { board: { ...FIVE, path: 'rows' }, random: { snakes: 4, ladders: 5, lengths: 'diagonal' } },
      20,
    );
    expect(valuesOf(all, (board) => board.snakes.size + board.ladders.size)).toEqual([9]);
  });

  test('draws only counts that have room', () => {
    const random = { snakes: '1..500', ladders: '1..500', objects: '1..500' };
    expect(variety(boards({ board: FIVE, objects: { coin: {} }, random }, 50))).toBe(50);
  });
});

describe('awkward dice', () => {
  test('two dice and an exact finish always get a snake on 99', () => {
    const all = boards({ dice: '2d6', random: { snakes: '0..4', ladders: 4 } }, 30);
    expect(all.every((board) => board.snakes.has(99))).toBe(true);
  });

  test('even dice get many jumps, on a long board too', () => {
    const [board] = boards({ board: { rows: 20, columns: 20 }, dice: [2], random: { snakes: 30, ladders: 30 } }, 2);
    expect(board!.snakes.size).toBe(30);
  });

  test.each([[[2]], ['d2'], [[3, 5]]])('%j never strand a piece', (dice) => {
    expect(variety(boards({ dice, random: { snakes: 8, ladders: 8 } }, 20))).toBe(20);
  });
});

test('a seed gives the same board whatever was placed before', () => {
  const definition = defineGame({ name: 'Test', board: TEN, dice: [2], random: { snakes: '2..9', ladders: '2..9' } });
  const [used, fresh] = [0, 1].map(() => planLayout(definition, { players: 2 }));
  const forwards = range(0, 20).map((seed) => used!.place(seed).toJSON());
  const backwards = range(0, 20).map((seed) => fresh!.place(20 - seed).toJSON());
  expect(backwards.reverse()).toEqual(forwards);
});

test('objects are drawn by weight', () => {
  const all = boards({ objects: { coin: { weight: 3 }, gem: {} }, random: { objects: 40 } }, 100);
  const coins = all.flatMap((board) => [...board.objects.values()]).filter((id) => id === 'coin');
  // 3,000 of 4,000 are expected, with a standard deviation of 27.
  expect(Math.abs(coins.length - 3000)).toBeLessThan(110);
});

test('without a recipe, as many of each thing are placed anew', () => {
  const file = {
    snakes: { 16: 6, 47: 26 },
    ladders: { 1: 38 },
    objects: { coin: { at: [3, 5, 7] }, gem: { at: 9 } },
    squares: { mud: { at: [20, 30] } },
  };
  for (const board of boards(file, 20)) {
    expect([board.snakes.size, board.ladders.size, board.squares.get('mud')!.length]).toEqual([2, 1, 2]);
    expect([...board.objects.values()].sort()).toEqual(['coin', 'coin', 'coin', 'gem']);
  }
});

test('what the recipe does not name stays, and is kept clear of', () => {
  const file = { ladders: { 4: 14, 9: 31 }, snakes: { 50: 2 }, squares: { mud: { at: '60..69' } } };
  for (const board of boards({ ...file, random: { snakes: 20, lengths: 'distinct' } }, 30)) {
    expect(board.toJSON().ladders).toEqual({ 4: 14, 9: 31 });
    expect(board.squares.get('mud')).toEqual(range(60, 69));
    expect(board.snakes.size).toBe(20);
  }
});

test('snakes are spread over the board', () => {
  for (const board of boards({ random: { snakes: 8, ladders: 8 } }, 50)) {
    const quarters = new Set([...board.snakes.keys()].map((head) => Math.floor(head / 25)));
    expect(quarters.size).toBeGreaterThanOrEqual(3);
  }
});
