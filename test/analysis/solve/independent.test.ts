import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../../src/analysis/solve/solve.js';
import { Random } from '../../../src/base/random.js';
import { bundled, inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { expectFigures } from './agreement.js';
import { unlessUnsolvable } from './solvable.js';
import { runsOf } from '../../support/share.js';

const numRuns = Number(process.env.SOLVE_RUNS ?? runsOf(150));

/** A small race in which nobody touches anybody, with every kind of ending. */
function separateRace(seed) {
  const random = new Random(seed);
  const oneOf = (...items) => items[random.below(items.length)];
  const maybe = (percent, keys) => (random.below(100) < percent ? keys : {});
  const last = random.between(4, 6);
  const effect = () =>
    oneOf(
      { skip: oneOf(1, 2, 'roll') },
      'again',
      { if: 'roll == 1', then: { skip: 'forever' } },
      { add: { luck: oneOf(1, -1) } },
      { add: { luck: 1 }, skip: 1, again: true },
      { move: oneOf(-1, 1, 'seat - 1', 'players - 2') },
      { choose: { rest: { do: { skip: 1 } }, back: { do: { move: -1, again: true } } } },
      { draw: 'fate' },
    );
  const best = {
    [oneOf('highest', 'lowest')]: oneOf('luck', 'position', 'luck + seat % 2'),
    ...maybe(30, { mustFinish: true }),
  };
  return {
    board: { length: last },
    dice: oneOf('d2', 'd3', '0..2', [1, 1, 3], [2, 3]),
    stats: { luck: { start: 1, min: 0, max: 2 } },
    ...maybe(40, { snakes: { [last - 1]: 1 } }),
    squares: { red: { at: 2, do: effect() }, blue: { at: 3, do: effect() } },
    decks: { fate: { reshuffle: 'always', cards: { wait: { do: { skip: 1 } }, on: { count: 2, do: 'again' } } } },
    ...maybe(30, { on: { finish: { add: { luck: 1 } } } }),
    rules: {
      overshoot: oneOf('stay', 'bounce', 'finish'),
      ...maybe(30, { again: 2 }),
      ...maybe(15, { enter: [1, 2] }),
    },
    win: {
      ends: oneOf('first', 'first', 'all'),
      ...maybe(35, { out: oneOf('luck == 0', 'position == 1') }),
      ...oneOf({}, {}, best, { ...best, rounds: random.between(1, 4) }),
    },
  };
}

/** Gives whether the players were solved one by one. */
function compareMethods(definition, options) {
  const combined = solve(definition, { ...options, maxStates: 5000 });
  if (combined.method === 'general') return false;
  const { method, states, ...general } = solve(definition, { ...options, maxStates: 5000, method: 'general' });
  expect([method, general.exact, states > 0]).toEqual(['general', true, true]);
  expectFigures(combined, general);
  return true;
}

test('solving each player alone gives every figure of the general method', () => {
  let compared = 0;
  const seats = fc.array(fc.constantFrom('first', 'random'), { minLength: 2, maxLength: 4 });
  const property = (seed, bots) =>
    unlessUnsolvable(() => {
      if (compareMethods(inline(separateRace(seed)), { players: bots.length, bots })) compared++;
    });
  fc.assert(fc.property(fc.noBias(fc.nat()), seats, property), { seed: 7, numRuns });
  expect(compared).toBeGreaterThan(runsOf(80));
});

test('the proof holds on games that mix the whole format', () => {
  let compared = 0;
  const property = ({ definition, players }) =>
    unlessUnsolvable(() => {
      if (compareMethods(definition, { players: players + 1, bots: 'random' })) compared++;
    });
  const games = generatedGames({ small: true }).filter(({ definition }) => definition.rules.occupied === 'share');
  fc.assert(fc.property(games, property), { seed: 7, numRuns });
  expect(compared).toBeGreaterThan(10);
});

test.each([
  ['bumping', { rules: { occupied: 'bump' } }],
  ['a shared value', { shared: { pot: { max: 1 } }, on: { land: { add: { pot: 1 } } } }],
  ['an object that can be taken', { objects: { coin: { at: 2, pickup: 'always' } } }],
  ['a snake that can be removed', { snakes: { 3: 1 }, on: { snake: { remove: 'snake' } } }],
  [
    'a deck that runs empty',
    { decks: { pile: { cards: { a: {}, b: { do: 'again' } } } }, on: { land: { draw: 'pile' } } },
  ],
  ['an effect on the others', { squares: { push: { at: 2, do: { others: { do: { move: -1 } } } } } }],
  ['a look at the others', { rules: { again: 'position < most(position)' } }],
  ['a goal that another’s roll can meet', { win: { goal: 'position >= 2 and roll == 1' } }],
  ['a goal that time can meet', { win: { goal: 'round == 3' } }],
  ['a goal that is met from the start', { win: { goal: 'seat == 2' } }],
  ['perfect choices', { turn: { choose: { walk: { do: { move: 1 } }, run: { do: ['roll', { move: 'roll' }] } } } }],
])('%s takes the general method', (_, keys) => {
  expect(solve(inline({ board: { length: 4 }, dice: 'd2', ...keys })).method).toBe('general');
});

test.each([
  ['first', 2, 'independent', 1000],
  // The last player is left after two have finished, each of them after a wait of 1,000 turns.
  ['all', 3, 'general', 2000],
])('a slow race that ends with %s takes little work for %i', (ends, players, method, mean) => {
  const slow = inline({ board: { length: 1 }, dice: { 0: 999, 1: 1 }, win: { ends } });
  // Work is counted, and told once for every so much of it.
  let reports = 0;
  expectFigures(solve(slow, { players, onProgress: () => reports++ }), { method, exact: true, turns: { mean } });
  expect(reports).toBeLessThan(60);
});

test('eight players cost no more positions than two', () => {
  const [two, eight] = [2, 8].map((players) => solve(bundled('classic', 'rules.again=6'), { players }));
  expect(eight.states).toBe(two.states);
  expect(eight.wins.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
  expect(eight.wins).toEqual(eight.wins.toSorted((a, b) => b - a));
});
