import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadGameFile } from '../../../src/node.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { bundled, inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { expectFigures } from './agreement.js';
import { unlessUnsolvable } from './solvable.js';
import { runsOf, slowTest } from '../../support/share.js';

const numRuns = Number(process.env.SOLVE_RUNS ?? runsOf(30));

function bothWays(definition, options = {}) {
  const general = solve(definition, { ...options, method: 'general' });
  return [solve(definition, { ...options, method: 'layered' }), general];
}

const chancesOf = ({ exact, wins, draw, unfinished }) => ({ exact, wins, draw, unfinished });

describe('the layered method gives every figure of the general one', () => {
  slowTest.each([
    ['ur', ['pieces=2'], {}],
    ['pig', ['constants.target=20'], {}],
    ['pig', ['constants.target=20'], { bots: ['random', 'perfect'] }],
    ['pig', ['constants.target=20'], { bots: ['perfect', 'first'] }],
    ['pig', ['constants.target=12', 'win.rounds=4', 'win.highest=bank'], {}],
    ['pig', ['constants.target=12', 'stats.bank.start=[0, 5]'], {}],
    ['pig', ['constants.target=5', 'teams=2'], { players: 4 }],
    ['pig', ['constants.target=7', 'teams=2'], { players: 3 }],
    ['pig', ['constants.target=5', 'teams=1', 'win.out=round > 2'], { players: 3 }],
  ])('%s with %j and %j', (name, set, options) => {
    const [layered, general] = bothWays(bundled(name, ...set), options);
    const { turns, rounds, usage, acts } = general;
    expectFigures(layered, { ...chancesOf(general), method: 'layered', exact: true, turns, rounds, usage, acts });
    expect(layered.bound).toBeLessThan(1e-9);
  });

  slowTest('where options tie in both chance and length', () => {
    const [layered, { wins, turns, usage }] = bothWays(loadGameFile('test/fixtures/games/ties.json'));
    expectFigures(layered, { method: 'layered', wins, turns, usage });
  });

  test.each(['general', 'layered'])('of options that are as good and as quick, %s takes the first', (method) => {
    // From both 2 and 3 the next move leads to 4, and half the time back to the fork, which is so passed twice.
    const loop = inline({
      board: { length: 6 },
      dice: 'd1',
      links: { 1: { a: 2, b: 3 }, 2: 4 },
      squares: { gate: { at: 4, do: [{ roll: 'd2' }, { if: 'roll == 1', then: { goto: 1 } }] } },
    });
    const { squares } = solve(loop, { players: 1, method }).usage;
    expectFigures(squares.slice(2, 4), [2, 0]);
  });

  test.each([{}, { wide: true }, { together: true }])('and of generated games %j', (sort) => {
    let compared = 0;
    const games = generatedGames({ small: true, ...sort }).filter(
      ({ definition, players }) =>
        (definition.teams ?? players) <= 2 &&
        /choose|"ask"|pieces|links|"number"|"play"/.test(JSON.stringify(definition.file)),
    );
    const property = ({ definition, players, seed }) =>
      unlessUnsolvable(() => {
        const [layered, general] = bothWays(definition, { players, seed, maxStates: 4000 });
        if (layered.method !== 'layered') return;
        const { turns, rounds, usage, acts } = general;
        expectFigures(layered, { ...chancesOf(general), turns, rounds, usage, acts });
        compared++;
      });
    fc.assert(fc.property(games, property), { seed: 17, numRuns });
    expect(compared).toBeGreaterThan(numRuns / 5);
  });
});

slowTest('ur with three pieces has the chances and the unfinished positions of a solver written for it', () => {
  const solution = solve(bundled('ur', 'pieces=3'), { games: 1 });
  expectFigures(solution, { method: 'layered', states: 263_121, wins: [0.516201102, 0.483798898] });
});

describe('seats are folded only if they are alike in every position', () => {
  const race = (late) =>
    inline({
      players: 2,
      stats: { total: 0 },
      turn: {
        choose: {
          walk: { do: { add: { total: 1 } } },
          leap: { do: [{ roll: 'd2' }, { if: `roll == 2 or (${late})`, then: { add: { total: 3 } } }] },
        },
      },
      win: { goal: 'total >= 60' },
    });

  test('alike, they have half the positions', () => {
    expect(solve(race('total < 0'), { method: 'layered' }).states).toBeLessThanOrEqual(60 * 60);
  });

  test.each(['total == 0', 'total == 57 and least(total) == 53'])(
    'a gift to the second seat where %s is noticed',
    (where) => {
      const [layered, general] = bothWays(race(`seat == 2 and ${where}`));
      expect(layered.states).toBeGreaterThan(60 * 60);
      expectFigures(layered, { ...chancesOf(general), method: 'layered' });
    },
  );
});

test('where best play can go on for ever, the general method takes over', () => {
  const standOff = inline({
    players: 2,
    stats: { lost: 0 },
    turn: { choose: { wait: {}, yield: { do: { set: { lost: 1 } } } } },
    win: { out: 'lost == 1' },
  });
  expectFigures(solve(standOff, { method: 'layered' }), { method: 'general', exact: true, unfinished: 1 });
});

describe('figures that come from playing the solved game are marked', () => {
  const ur = bundled('ur', 'pieces=2');

  test('between perfect players, the lengths and uses', () => {
    const exact = solve(ur);
    const { exact: isExact, wins, turns, estimated, usage, rounds } = solve(ur, { games: 4000, seed: 3 });
    expect(isExact).toBe(false);
    expect(estimated).toMatchObject({ figures: ['turns', 'usage'], games: 4000, seed: 3 });
    expect(wins[0]).toBeCloseTo(0.518572907, 9);
    const [low, high] = estimated.intervals.meanTurns;
    expect(Math.abs(turns.mean - exact.turns.mean)).toBeLessThan(high - low);
    expect(Math.abs(rounds.mean - exact.rounds.mean)).toBeLessThan(high - low);
    expect(usage.kinds.rosette / exact.usage.kinds.rosette).toBeCloseTo(1, 1);
    expect(turns.distribution.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
  });

  test('against another bot, or where games can be drawn, the wins too', () => {
    const drawn = bundled('pig', 'constants.target=12', 'win.rounds=2', 'win.highest=bank');
    for (const [definition, bots] of [
      [ur, ['random', 'perfect']],
      [drawn, 'perfect'],
    ]) {
      const { wins, estimated } = solve(definition, { bots, games: 4000, seed: 3, method: 'layered' });
      const [low, high] = estimated.intervals.wins[1];
      expect(estimated.figures).toContain('wins');
      expect(Math.abs(wins[1] - solve(definition, { bots }).wins[1])).toBeLessThan(high - low);
    }
  });
});

slowTest('the perfect bot of a layered game wins as often as solve says', () => {
  const [ur, bots] = [bundled('ur', 'pieces=2'), ['random', 'perfect']];
  const { wins, intervals } = simulate(ur, { bots, games: 3000, seed: 1 });
  const [low, high] = intervals.wins[1];
  expect(Math.abs(wins[1] - solve(ur, { bots }).wins[1])).toBeLessThan(high - low);
});

describe('a large game says what it needs before the work', () => {
  slowTest('ur with five pieces is refused where memory is short, with its positions well guessed', () => {
    // Counted from the rules: a side has i of 6 private and j of 8 shared squares, and the rest wait or are home.
    const choose = (from, count) => (count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count);
    const ways = (shared) =>
      [0, 1, 2, 3, 4, 5].reduce((sum, own) => sum + choose(6, own) * Math.max(0, 6 - own - shared), 0);
    let positions = 0;
    for (let one = 0; one <= 5; one++)
      for (let other = 0; other <= Math.min(5, 8 - one); other++)
        positions += choose(8, one) * choose(8 - one, other) * ways(one) * ways(other);

    let fault;
    try {
      solve(bundled('ur', 'pieces=5'), { maxStates: 1e8, memory: 200e6 });
    } catch (error) {
      fault = error.fault;
    }
    expect(fault).toMatchObject({ code: 'too-little-memory', free: 200e6 });
    expect(fault.positions / positions).toBeCloseTo(1, 1);
    expect(fault.memory).toBeGreaterThan(8 * positions);
  });
});
