import { expect, test } from 'vitest';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { Random } from '../../../src/base/random.js';
import { inline } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

const DRAWS = 120_000;

/** Pearson's statistic has mean `cells - 1` and twice that variance; too even is as suspect as too uneven. */
function expectUniform(cells, draw) {
  const counts = new Array(cells).fill(0);
  for (let index = 0; index < DRAWS; index++) counts[draw(index)]++;
  const statistic = counts.reduce((sum, count) => sum + (count - DRAWS / cells) ** 2 / (DRAWS / cells), 0);
  expect(counts).toHaveLength(cells);
  expect(Math.abs(statistic - (cells - 1))).toBeLessThan(4.5 * Math.sqrt(2 * (cells - 1)));
}

test('the generator gives the reference output of xoshiro128** for the state 1, 2, 3, 4', () => {
  const random = new Random(0);
  random.words.set([1, 2, 3, 4]);
  expect(Array.from({ length: 6 }, () => random.word() >>> 0)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ]);
});

test.each([6, 100, 128, 129, 1000])('a die of %i faces is uniform', (faces) => {
  const random = new Random(faces);
  expectUniform(faces, () => random.below(faces));
});

test('a range near 2^32 does not favour its low end', () => {
  const random = new Random(1);
  expectUniform(48, () => Math.floor(random.below(3 * 2 ** 30) / 2 ** 26));
});

slowTest.each([0, 2 ** 32 - DRAWS, 2 ** 45])(
  'the first rolls of consecutive seeds from %d are uniform and unrelated',
  (first) => {
    const firstRoll = (seed) => new Random(first + seed).below(6);
    expectUniform(216, (index) => 36 * firstRoll(3 * index) + 6 * firstRoll(3 * index + 1) + firstRoll(3 * index + 2));
    expectUniform(216, (index) => {
      const random = new Random(first + index);
      return 36 * random.below(6) + 6 * random.below(6) + random.below(6);
    });
  },
);

test('a face that is listed twice, and a card that is there three times, come up that often', () => {
  const file = {
    board: { length: 9 },
    dice: [1, 2, 1],
    decks: { pack: { cards: { rare: { count: 1 }, common: { count: 3 } } } },
    turn: ['roll', { move: 'roll' }, { draw: 'pack' }],
    win: { rounds: 1, highest: 'position' },
  };
  const { usage } = simulate(inline(file), { games: DRAWS, players: 1, seed: 1 });
  expect(usage.squares[1]).toBeCloseTo(2 / 3, 2);
  expect(usage.cards.pack.common).toBeCloseTo(3 / 4, 2);
});
