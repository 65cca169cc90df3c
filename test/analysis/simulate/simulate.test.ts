import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerUnaided } from '../../../src/analysis/bots/built-in-bots.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { shareInterval } from '../../../src/analysis/odds/intervals.js';
import { simulateOnWorkers } from '../../../src/node/workers/simulate-on-workers.js';
import { Game } from '../../../src/engine/game/game.js';
import { defineGame } from '../../../src/file/format/load.js';
import { play } from '../../support/cli.js';
import { bundled, inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { runsOf, slowTest } from '../../support/share.js';

const games = 200_000;

function expectShare(share, exact) {
  expect(Math.abs(share - exact)).toBeLessThan(5 * Math.sqrt((exact * (1 - exact)) / games));
}

function expectMeanTurns({ turns }, exact) {
  const variance = turns.distribution.reduce((sum, share, length) => sum + share * (length - exact) ** 2, 0);
  expect(Math.abs(turns.mean - exact)).toBeLessThan(5 * Math.sqrt(variance / games));
}

describe('known figures are met within five standard errors', () => {
  test.each([
    ['stay', 39.225122308, 52.15400169, 0.507911594],
    ['finish', 35.834938414, 47.428025414, 0.508784406],
    ['bounce', 43.324597442, 55.520294558, 0.506981804],
  ])('classic with overshoot %s', (overshoot, alone, together, firstWins) => {
    const classic = bundled('classic', `rules.overshoot=${overshoot}`);
    expectMeanTurns(simulate(classic, { games, players: 1, seed: 1 }), alone);
    const pair = simulate(classic, { games, players: 2, seed: 2 });
    expectMeanTurns(pair, together);
    expectShare(pair.wins[0], firstWins);
  });

  test('classic alone: the shortest and the median game, and a die of 15', () => {
    const { min, distribution } = simulate(bundled('classic'), { games, players: 1, seed: 3 }).turns;
    const endedBy = (turns) => distribution.slice(0, turns + 1).reduce((a, b) => a + b);
    const margin = 5 * Math.sqrt(0.25 / games);
    expect(min).toBe(7);
    expect(endedBy(31)).toBeLessThan(0.5 - margin);
    expect(endedBy(32)).toBeGreaterThan(0.5 - margin);
    expectMeanTurns(simulate(bundled('classic', 'dice=d15'), { games, players: 1, seed: 3 }), 25.805895077);
  });

  test('goose for two', () => {
    const { wins, draw } = simulate(bundled('goose'), { games, players: 2, seed: 4 });
    expectShare(wins[0], 0.393625137);
    expectShare(wins[1], 0.379985312);
    expectShare(draw, 0.226389551);
  });
});

test('a game without luck is counted exactly', () => {
  // Seat 1 goes 2 (a coin, and the ladder to 5), 7; seat 2 goes 2 (the ladder only).
  const file = {
    board: { length: 7 },
    shared: { moves: 0 },
    ladders: { 2: 5 },
    snakes: { 6: 1 },
    squares: { mud: { at: 5, points: -1 } },
    objects: { coin: { at: 2, points: 10 } },
    decks: { legs: { cards: { two: { do: { move: 2 } } } } },
    turn: { choose: { go: { do: { draw: 'legs', add: { moves: 1 } } }, wait: { do: { move: 0 } } } },
  };
  const always = (value) => ({ mean: value, min: value, max: value });
  expect(simulate(inline(file), { games: 7, bots: 'first', seed: 1 })).toMatchObject({
    wins: [1, 0],
    turns: { ...always(3), median: 3 },
    rounds: always(2),
    stats: { score: [always(9), always(-1)] },
    shared: { moves: always(3) },
    usage: {
      squares: [0, 0, 2, 0, 0, 2, 0, 1],
      ladders: { 2: 2 },
      snakes: { 6: 0 },
      kinds: { mud: 2 },
      objects: { coin: { found: 1, taken: 1 } },
      cards: { legs: { two: 3 } },
      options: { 'turn.choose.go': 3, 'turn.choose.wait': 0 },
    },
  });
});

test('games that never end are unfinished, and have no length', () => {
  const result = simulate(inline({ board: { length: 5 }, dice: [0] }), { games: 3, seed: 1 });
  expect(result).toMatchObject({
    unfinished: 1,
    wins: [0, 0],
    turns: { mean: null },
    rounds: { mean: null },
    shortest: null,
  });
});

test("Wilson's interval gives Newcombe's worked examples", () => {
  const rounded = (count, of) => shareInterval(count, of).map((end) => Number(end.toFixed(4)));
  expect([rounded(81, 263), rounded(0, 20), rounded(1, 29)]).toEqual([
    [0.2553, 0.3662],
    [0, 0.1611],
    [0.0061, 0.1718],
  ]);
});

test.each([
  ['treasure', ['random', 'first']],
  ['chance', ['random', 'random']],
  ['gold-rush', ['smart', 'random']],
  ['dungeon', ['first', 'smart', 'random']],
])('the seeds of the shortest and longest game of %s for %j play those games at the table', (name, bots) => {
  const { shortest, longest } = simulate(bundled(name), { games: 12, bots, seed: 8 });
  for (const { seed, turns } of [shortest, longest]) {
    const game = new Game(bundled(name), { players: bots.map((bot) => ({ name: bot, bot })), seed });
    while (game.question) answerUnaided(game);
    expect(game.turns).toBe(turns);
  }
});

describe('the result does not depend on how it is reached', () => {
  test('one worker equals three, on generated games', async () => {
    const outcome = (definition, options) => simulateOnWorkers(definition, options).catch((error) => error.message);
    const check = async ({ definition, players, seed }) => {
      const finite = defineGame({ ...definition.file, win: { rounds: 20, highest: 'position' } });
      const options = { games: 400, players, seed };
      expect(await outcome(finite, { ...options, workers: 3 })).toEqual(
        await outcome(finite, { ...options, workers: 1 }),
      );
    };
    await fc.assert(fc.asyncProperty(generatedGames(), check), { seed: 7, numRuns: runsOf(15), endOnFailure: true });
  });

  test.each([
    ['treasure', { games: 3000 }],
    ['gold-rush', { games: 6, bots: ['random', 'smart'] }],
  ])('workers equal the plain call on %s', async (name, options) => {
    const spread = await simulateOnWorkers(bundled(name), { ...options, seed: 9, workers: 2 });
    expect(spread).toEqual(simulate(bundled(name), { ...options, seed: 9 }));
  });

  slowTest('where code generation is forbidden, the interpreter takes over', () => {
    const args = [
      'simulate',
      'dungeon',
      '--games',
      '4',
      '--bots',
      'smart,random',
      '--seed',
      '1',
      '--workers',
      '2',
      '--json',
    ];
    const interpreted = play(args, { node: ['--disallow-code-generation-from-strings'] });
    expect([interpreted.status, JSON.parse(interpreted.stdout).games]).toEqual([0, 4]);
    expect(interpreted.stdout).toBe(play(args).stdout);
    expect(interpreted.stderr).toContain('the interpreter gave the same figures');
  });
});

test('an endless chain names its squares, and the seed of a game that meets it', async () => {
  const trap = inline({
    board: { length: 60 },
    squares: { ping: { at: 50, do: { move: 4 } }, pong: { at: 54, do: { move: -4 } } },
  });
  const { message } = await simulateOnWorkers(trap, { games: 1000, workers: 2, seed: 1 }).catch((error) => error);
  const game = new Game(trap, { seed: Number(/seed (\d+)/.exec(message)[1]) });
  expect(message).toContain('squares 50, 54');
  expect(() => {
    while (game.question) game.answerByChance();
  }).toThrow('squares 50, 54');
});

test('a run that is stopped reports on the games so far', async () => {
  const stop = new AbortController();
  const onProgress = (done) => done > 100 && stop.abort();
  const result = await simulateOnWorkers(bundled('classic'), {
    games: 1e12,
    workers: 2,
    seed: 1,
    signal: stop.signal,
    onProgress,
  });
  expect(result.interrupted).toBe(true);
  expect(result.games).toBeGreaterThan(100);
  expect(result.wins[0] + result.wins[1]).toBeCloseTo(1, 12);
});
