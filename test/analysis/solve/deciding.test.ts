import { expect, test } from 'vitest';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { inline } from '../../support/games.js';

const scored = (game, rounds = 1) => inline({ stats: { n: 0 }, win: { rounds, highest: 'n' }, ...game });
const gives = (n, count = 1) => ({ count, do: { add: { n } } });

test('one card for a whole round gives both players the same, where a card each does not', () => {
  const cards = { a: gives(1), b: gives(1), c: gives(2) };
  const gameWith = (perRound) => scored({ decks: { d: { perRound, cards } }, turn: { draw: 'd' } });
  expect(solve(gameWith(true)).draw).toBeCloseTo(1, 12);
  expect(simulate(gameWith(true), { games: 200, seed: 1 }).draw).toBe(1);
  // Of the three pairs of cards, one is level.
  expect(solve(gameWith(false)).draw).toBeCloseTo(1 / 3, 12);
});

test('each answers the question of a round for themselves', () => {
  const cards = { p: { text: 'One?', answer: 'Yes' }, q: { text: 'Two?', answer: 'No' } };
  const { wins, draw } = solve(
    scored({ decks: { d: { perRound: true, right: { add: { n: 1 } }, cards } }, turn: { draw: 'd' } }),
  );
  expect([...wins, draw]).toEqual(
    [0.7 * 0.3, 0.7 * 0.3, 0.7 ** 2 + 0.3 ** 2].map((share) => expect.closeTo(share, 12)),
  );
});
