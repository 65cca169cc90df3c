import { expect, test } from 'vitest';
import { solve } from '../../../src/analysis/solve/solve.js';
import { bundled, inline } from '../../support/games.js';
import { expectFigures } from './agreement.js';
import { slowTest } from '../../support/share.js';

// The long figures were computed by separate programs. See docs/solving.md for the published ones.
const CLASSIC = [
  ['stay', 39.225122308, 52.15400169, 0.507911594],
  ['finish', 35.834938414, 47.428025414, 0.508784406],
  ['bounce', 43.324597442, 55.520294558, 0.506981804],
];

test.each(CLASSIC)('classic with overshoot %s takes %f turns alone', (overshoot, alone) => {
  const solution = solve(bundled('classic', `rules.overshoot=${overshoot}`), { players: 1 });
  expectFigures(solution, { exact: true, wins: [1], draw: 0, unfinished: 0, turns: { mean: alone, max: null } });
});

test.each(CLASSIC.flatMap((row) => [undefined, 'general'].map((method) => [method, ...row])))(
  'classic for two, by method %s, with overshoot %s',
  (method, overshoot, _alone, mean, first) => {
    const solution = solve(bundled('classic', `rules.overshoot=${overshoot}`), { players: 2, method });
    expectFigures(solution, {
      exact: true,
      method: method ?? 'independent',
      wins: [first, 1 - first],
      turns: { mean },
    });
  },
);

test('the shortest game of classic has 7 turns, and the median one 32', () => {
  expect(solve(bundled('classic'), { players: 1 }).turns).toMatchObject({ min: 7, median: 32 });
});

slowTest('a d1000 on 3,000 squares is solved, down to the longest game, in which both roll nothing but 1s', () => {
  const solution = solve(inline({ board: { length: 3000 }, dice: 'd1000', rules: { overshoot: 'finish' } }));
  expectFigures(solution, { exact: true, turns: { min: 5, max: 5999 } });
  // Three throws reach 3,000 only as three 1,000s.
  expect(solution.turns.distribution[5] * 1e9).toBeCloseTo(1, 9);
});

test('of all dice from d5 to d30, d15 makes classic shortest', () => {
  const sides = Array.from({ length: 26 }, (_, index) => index + 5);
  const means = sides.map((count) => solve(bundled('classic', `dice=d${count}`), { players: 1 }).turns.mean);
  expect(sides[means.indexOf(Math.min(...means))]).toBe(15);
  expect(Math.min(...means)).toBeCloseTo(25.805895077, 8);
});

test('in goose for two, one in the well and one in prison is a draw', () => {
  const solution = solve(bundled('goose'), { players: 2 });
  expectFigures(solution, { exact: true, wins: [0.393625137, 0.379985312], draw: 0.226389551, unfinished: 0 });
});

test.each([
  [1, 0.53004984],
  [2, 0.518572907],
])('in ur with %i pieces each, the first player wins %f', (pieces, first) => {
  expectFigures(solve(bundled('ur', `pieces=${pieces}`)), { exact: true, wins: [first, 1 - first] });
});

test.each([
  ['perfect', 0.768496933],
  ['random', 0.738221815],
])('three %s players win harvest together %f of the time', (bots, share) => {
  expectFigures(solve(bundled('harvest'), { players: 3, bots }), { exact: true, wins: [share, share, share] });
});

test('the lengths of a game won together add up to 1, and are the same for any number of players', () => {
  const { turns } = solve(bundled('harvest'), { players: 3, bots: 'random' });
  expect(turns.distribution.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
  expectFigures(solve(bundled('harvest'), { players: 1, bots: 'random' }), { turns });
});

/** Value iteration on Neller and Presser's equations, which shares nothing with the solver. */
function pigByItsEquations(target) {
  const table = new Float64Array(target ** 3);
  const at = (own, other, total) => (own * target + other) * target + total;
  const wins = (own, other, total) => (own + total >= target ? 1 : table[at(own, other, total)]);
  for (let sweep = 0; sweep < 200; sweep++) {
    for (let own = target - 1; own >= 0; own--) {
      for (let other = target - 1; other >= 0; other--) {
        for (let total = target - 1 - own; total >= 0; total--) {
          const rolls = [2, 3, 4, 5, 6].reduce((sum, face) => sum + wins(own, other, total + face), 0);
          const roll = (1 - wins(other, own, 0) + rolls) / 6;
          table[at(own, other, total)] = Math.max(roll, total > 0 ? 1 - wins(other, own + total, 0) : 0);
        }
      }
    }
  }
  return table[0];
}

test('perfect play at pig to 25 is that of its published equations', () => {
  const solution = solve(bundled('pig', 'constants.target=25'));
  expectFigures(solution, { exact: true, bots: ['perfect', 'perfect'], wins: [pigByItsEquations(25)] });
});
