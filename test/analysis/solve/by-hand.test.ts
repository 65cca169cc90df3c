import { describe, expect, test } from 'vitest';
import { solve } from '../../../src/analysis/solve/solve.js';
import { inline } from '../../support/games.js';
import { expectFigures } from './agreement.js';

const alone = (file, options = {}) => solve(inline(file), { players: 1, ...options });
/** Half of all turns finish. */
const COIN = { board: { length: 2, start: 1 }, dice: [0, 1] };

describe.each([undefined, 'general'])('by method %s', (method) => {
  const together = (file, players = 2, bots = 'perfect') => solve(inline(file), { players, method, bots });

  test('a race of coin tosses is geometric', () => {
    expectFigures(together(COIN, 3), {
      method: method ?? 'independent',
      wins: [4 / 7, 2 / 7, 1 / 7],
      turns: { mean: 2, min: 1, median: 1, max: null, distribution: [0, 1 / 2, 1 / 4, 1 / 8], percentiles: { 99: 7 } },
      usage: { squares: [0, 0, 1] },
    });
  });

  test('an extra turn counts as a turn, and keeps the others waiting', () => {
    // A go finishes or passes with equal chances, and a third of all turns finish.
    const game = { ...COIN, dice: 'd3', turn: ['roll', { if: 'roll == 1', then: { move: 1 } }], rules: { again: 2 } };
    expectFigures(together(game), { wins: [2 / 3, 1 / 3], turns: { mean: 3, distribution: [0, 1 / 3, 2 / 9] } });
  });

  test('a missed turn does not count as one', () => {
    // Seat 1 finishes in two turns, or on a toss of 1 first misses one, and then so must seat 2.
    const toss = { if: 'position == 0', then: ['roll', { skip: 'roll' }] };
    const game = { board: { length: 2 }, dice: [0, 1], turn: [toss, { move: 1 }] };
    expectFigures(together(game), { wins: [3 / 4, 1 / 4], turns: { mean: 3, min: 3, max: 3 } });
  });

  test('a game never ends if everybody is trapped, and its visits are counted until then', () => {
    // From square 2 no roll fits.
    expectFigures(together({ board: { length: 3 }, dice: [2, 3] }), {
      wins: [1 / 2, 1 / 4],
      draw: 0,
      unfinished: 1 / 4,
      turns: { mean: 4 / 3, min: 1, max: 2, distribution: [0, 2 / 3, 1 / 3] },
      usage: { squares: [0, 0, 3 / 4, 3 / 4] },
    });
  });

  test('a game that cannot end has no length', () => {
    expectFigures(together({ board: { length: 5 }, dice: [2] }), {
      exact: true,
      wins: [0, 0],
      unfinished: 1,
      turns: { mean: null, min: null, median: null, max: null },
    });
  });

  test('it is a draw when all skip for ever', () => {
    const game = { board: { length: 2 }, dice: 'd2', squares: { pit: { at: 1, do: { skip: 'forever' } } } };
    expectFigures(together(game), { wins: [1 / 2, 1 / 4], draw: 1 / 4, unfinished: 0, turns: { mean: 3 / 2 } });
  });

  test('the last one in wins', () => {
    const game = { board: { length: 2 }, dice: 'd2', win: { out: 'position == 1' } };
    expectFigures(together(game, 3), { wins: [1 / 2, 1 / 4, 1 / 4], turns: { mean: 3 / 2, max: 2 } });
  });

  test('the highest score after the last round wins, and a tie is a draw', () => {
    const turn = ['roll', { add: { score: 'roll' } }];
    const game = { stats: { score: 0 }, dice: 'd2', turn, win: { rounds: 2, highest: 'score' } };
    expectFigures(together(game), { wins: [5 / 16, 5 / 16], draw: 6 / 16, turns: { mean: 4, min: 4, max: 4 } });
  });

  test('with `ends: all`, the second-last to finish ends the game', () => {
    expectFigures(together({ ...COIN, win: { ends: 'all' } }, 3), {
      wins: [4 / 7, 2 / 7, 1 / 7],
      turns: { mean: 4, min: 2, distribution: [0, 0, 1 / 4, 1 / 4] },
    });
  });

  test('any number can play where each seat has its own fixed way to choose', () => {
    const game = { ...COIN, turn: { choose: { go: { do: { move: 1 } }, idle: {} } } };
    expectFigures(together(game, 3, ['random', 'first', 'random']), { wins: [1 / 2, 1 / 2, 0], turns: { max: 2 } });
  });

  test('the shortest and the longest game are found, however unlikely', () => {
    const game = { board: { length: 200 }, dice: method ? 'd6' : 'd12', rules: { overshoot: 'finish' } };
    const { min, max } = (method ? alone(game) : together(game)).turns;
    expect([min, max]).toEqual(method ? [34, 200] : [33, 399]);
  });
});

describe('uses', () => {
  test('of snakes and ladders', () => {
    // From the start, 1 climbs to the finish and 2 slides to 1, which climbs too.
    const { usage } = alone({ board: { length: 4 }, dice: 'd2', ladders: { 1: 4 }, snakes: { 2: 1 } });
    expectFigures(usage, { squares: [0, 1, 1 / 2, 0, 1], snakes: { 2: 1 / 2 }, ladders: { 1: 1 } });
  });

  test('of objects, by who chooses', () => {
    const game = { board: { length: 2 }, dice: 'd2', objects: { coin: { at: 1 } }, rules: { overshoot: 'finish' } };
    expectFigures(alone(game, { bots: 'random' }).usage.objects, { coin: { found: 1 / 2, taken: 1 / 4 } });
    expectFigures(alone(game, { bots: 'first' }).usage.objects, { coin: { found: 1 / 2, taken: 1 / 2 } });
  });

  test.each([
    ['empty', 1, 3],
    ['always', 2, null],
  ])('of cards that are reshuffled when %s', (reshuffle, blanks, max) => {
    const cards = { home: { do: { move: 1 } }, blank: { count: 2 } };
    expectFigures(alone({ ...COIN, turn: { draw: 'pile' }, decks: { pile: { reshuffle, cards } } }), {
      turns: { mean: blanks + 1, max },
      usage: { cards: { pile: { home: 1, blank: blanks } } },
    });
  });
});

describe('equal positions merge', () => {
  test('whatever the round, and whatever a stat that no rule reads', () => {
    const turn = ['roll', { add: { tosses: 1 } }, { say: 'Round {round}, toss {tosses}' }, { move: 'roll' }];
    expectFigures(alone({ ...COIN, stats: { tosses: 0 }, turn }), { states: 2, turns: { mean: 2 } });
  });

  test('but not in different rounds, once a rule reads the round', () => {
    const turn = { if: 'round == 3', then: { move: 1 }, else: ['roll', { move: 'roll' }] };
    expectFigures(alone({ ...COIN, turn }), { turns: { distribution: [0, 1 / 2, 1 / 4, 1 / 4], max: 3 } });
  });

  test('in the middle of twenty dice', () => {
    // 20d6 is symmetric about 70, so above and below are equally likely.
    const turn = ['roll', { if: 'roll > 70', then: { move: 1 }, else: { if: 'roll < 70', then: { skip: 'forever' } } }];
    expectFigures(alone({ ...COIN, dice: '20d6', turn }, { maxStates: 1000 }), { wins: [1 / 2], draw: 1 / 2 });
  });

  test('in a turn that can go on for any number of rolls', () => {
    const squares = { spin: { at: 1, do: ['roll', { goto: 'roll' }] } };
    expectFigures(alone({ board: { length: 2 }, dice: 'd2', squares }), {
      turns: { mean: 1, max: 1, distribution: [0, 1] },
      usage: { kinds: { spin: 1 } },
    });
  });

  test('but not where a die from before a choice is read after it', () => {
    const later = { if: 'die1 == 2 and die2 == 1', then: { move: 1 } };
    const turn = ['roll', { choose: { this: {}, that: {} } }, later];
    expectFigures(alone({ ...COIN, dice: '2d2', turn }), { turns: { mean: 4 } });
  });

  test('nor where stats differ by billions', () => {
    const turn = ['roll', { if: 'far < 0', then: { move: 1 } }, { set: { far: 'roll * 1000000000' } }];
    expectFigures(alone({ ...COIN, dice: [-1, 1], stats: { far: 1000000000 }, turn }), { turns: { mean: 3 } });
  });
});

describe('a slow game', () => {
  /** Ends at the first run of so many heads, which takes 2^(heads + 1) - 2 tosses. */
  const run = (heads) => ({
    board: { length: heads },
    dice: [0, 1],
    turn: ['roll', { goto: '(position + 1) * roll' }],
  });

  test('still has an exact mean, though its median is out of reach', () => {
    const { exact, wins, turns } = alone(run(40), { maxWork: 1e6 });
    expect([exact, turns.min, turns.median]).toEqual([true, 40, null]);
    expect(wins[0]).toBeCloseTo(1, 12);
    expect(turns.mean / (2 ** 41 - 2)).toBeCloseTo(1, 12);
  });

  test('falls back on the general method when there are too many rounds to play', () => {
    const solution = solve(inline(run(12)), { players: 2, maxWork: 3e7 });
    expectFigures(solution, { exact: true, method: 'general', draw: 0, unfinished: 0 });
    expect(solution.wins[0] + solution.wins[1]).toBeCloseTo(1, 10);
  });

  test('is not called exact when the iteration is cut short', () => {
    expect(solve(inline(run(12)), { players: 2, maxWork: 1000 }).exact).toBe(false);
    expect(solve(inline(run(12)), { players: 8, maxWork: 1e5, maxStates: 1000 }).exact).toBe(false);
  });
});
