import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerUnaided, bot } from '../../../src/analysis/bots/built-in-bots.js';
import { preparePerfect } from '../../../src/analysis/solve/perfect/strategy.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { Game } from '../../../src/engine/game/game.js';
import { bundled, inline } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { expectFigures } from './agreement.js';
import { unlessUnsolvable } from './solvable.js';
import { runsOf } from '../../support/share.js';

const BOARD = { length: 9 };
const option = (...effects) => ({ do: effects });
const win = { goto: 9 };
const lose = { set: { lost: 1 } };
/** A d6: `then` on up to `faces`, else `otherwise`. */
const gamble = (faces, then, otherwise = []) => ['roll', { if: `roll <= ${faces}`, then, else: otherwise }];
const game = (choose, more = {}) =>
  inline({ board: BOARD, stats: { lost: 0 }, turn: { choose }, win: { out: 'lost == 1' }, ...more });

describe('alone', () => {
  const alone = (choose) => solve(game(choose), { players: 1 });

  test('it takes the surer way, however slow', () => {
    const solution = alone({ dash: option(...gamble(5, win, lose)), walk: option({ move: 1 }) });
    expectFigures(solution, { exact: true, wins: [1], turns: { mean: 9 } });
  });

  test('of ways that are all sure, it takes the quickest', () => {
    // Walking takes 9 turns, and trying 6 on average.
    const solution = alone({ idle: {}, walk: option({ move: 1 }), try: option(...gamble(1, win)) });
    expectFigures(solution, { exact: true, wins: [1], turns: { mean: 6 }, usage: { squares: { 1: 0 } } });
  });

  test('where it cannot win, it ends the game rather than idle', () => {
    expectFigures(alone({ idle: {}, resign: option(lose) }), { exact: true, draw: 1, unfinished: 0 });
  });

  test('it does not go round in circles within a turn, where no turn is lost by it', () => {
    const squares = { fork: { at: 1, do: { choose: { back: option({ goto: 1 }), on: option(win) } } } };
    expectFigures(solve(inline({ board: BOARD, turn: { goto: 1 }, squares }), { players: 1 }), { turns: { mean: 1 } });
  });
});

describe('for two', () => {
  test('a draw counts a half', () => {
    const draw = option({ skip: 'forever' }, { others: { do: { skip: 'forever' } } });
    expectFigures(solve(game({ bet: option(...gamble(2, win, lose)), draw })), { draw: 1 });
    expectFigures(solve(game({ draw, bet: option(...gamble(4, win, lose)) })), { wins: [2 / 3, 1 / 3] });
  });

  test('nobody makes a losing move just to end the game', () => {
    expectFigures(solve(game({ bet: option(...gamble(2, win, lose)), idle: {} })), { exact: true, unfinished: 1 });
  });

  test('a fair bet is preferred to a game without end', () => {
    const solution = solve(game({ idle: {}, bet: option(...gamble(3, win, lose)) }));
    expectFigures(solution, { exact: true, wins: [1 / 2, 1 / 2], turns: { mean: 1 } });
  });

  test('whoever is sure to win gets on with it', () => {
    const mine = (...effects) => ({ when: 'seat == 2', do: effects });
    const solution = solve(game({ idle: {}, back: mine({ move: -1 }), step: mine({ move: 1 }), rest: {} }));
    expectFigures(solution, { exact: true, wins: [0, 1], turns: { mean: 18, max: 18 } });
  });

  test('a loss that comes a turn later than a win is still a loss', () => {
    // Looking only so many turns ahead, one would idle until the last of them and then bet.
    const turn = {
      if: 'position == 1',
      then: lose,
      else: { choose: { bet: option(...gamble(2, win, { goto: 1 })), idle: {} } },
    };
    expectFigures(solve(game({}, { turn })), { exact: true, unfinished: 1 });
  });

  test('it wins the game of taking one or two, unless the pile is a multiple of three', () => {
    const take = (count) => ({ when: `pile >= ${count}`, do: { add: { pile: -count } } });
    const nim = (pile) =>
      inline({ shared: { pile }, turn: { choose: { one: take(1), two: take(2) } }, win: { goal: 'pile == 0' } });
    expect([7, 8, 9].map((pile) => solve(nim(pile)).wins[0])).toEqual([1, 1, 0]);
    // From 6 seat 1 is lost, but `first` always takes one. From 7, `random` must guess right at 7, 5 and 2.
    expect(solve(nim(6), { bots: ['perfect', 'first'] }).wins[0]).toBe(1);
    expect(solve(nim(7), { bots: ['random', 'perfect'] }).wins[0]).toBe(1 / 8);
  });

  test('neither seat gains by playing otherwise', () => {
    let compared = 0;
    const property = ({ definition, players }) =>
      unlessUnsolvable(() => {
        const lead = (...bots) => {
          const { wins, exact } = solve(definition, { players, bots: bots.slice(0, players), maxStates: 3000 });
          expect(exact).toBe(true);
          return wins[0] - (wins[1] ?? 0);
        };
        const value = lead('perfect', 'perfect');
        for (const other of ['first', 'random']) {
          expect(lead(other, 'perfect')).toBeLessThanOrEqual(value + 1e-9);
          expect(lead('perfect', other)).toBeGreaterThanOrEqual(value - 1e-9);
        }
        compared++;
      });
    const choosing = generatedGames({ small: true }).filter(({ definition }) =>
      /choose|"ask"/.test(JSON.stringify(definition.file)),
    );
    fc.assert(fc.property(choosing, property), { seed: 7, numRuns: Number(process.env.SOLVE_RUNS ?? runsOf(60)) });
    expect(compared).toBeGreaterThan(runsOf(30));
  });
});

describe('the bot', () => {
  const seats = (...bots) => bots.map((bot) => ({ name: bot, bot }));
  const playOut = (definition, setup) => {
    const played = new Game(definition, setup);
    while (played.question) answerUnaided(played);
    return played.toJSON();
  };

  test('wins a won game, whatever the opponent does', () => {
    const take = (count) => ({ when: `pile >= ${count}`, do: { add: { pile: -count } } });
    const turn = { choose: { one: take(1), two: take(2) } };
    const nim = inline({ shared: { pile: 20 }, turn, win: { goal: 'pile == 0' } });
    for (let seed = 0; seed < 10; seed++)
      expect(playOut(nim, { players: seats('perfect', 'random'), seed }).winner).toBe(1);
  });

  test('solves each random board anew', () => {
    // Without dice, the bot's game is the very one that solve reports.
    const definition = inline({
      board: { rows: 6, columns: 6 },
      turn: { choose: { one: option({ move: 1 }), two: option({ move: 2 }) } },
      random: { snakes: 2, ladders: 3 },
      layout: 'random',
    });
    const seeds = [1, 2, 3, 4, 5, 6];
    const played = seeds.map((seed) => playOut(definition, { players: seats('perfect'), seed }).turns);
    expect(played).toEqual(seeds.map((seed) => solve(definition, { players: 1, seed }).turns.mean));
    expect(new Set(played).size).toBeGreaterThan(1);
  });

  test('can be prepared, with progress, and then needs no more work', () => {
    const { machine } = new Game(bundled('pig', 'constants.target=30')).pending;
    const stages = new Set();
    preparePerfect(machine, { onProgress: ({ stage }) => stages.add(stage) });
    expect([...stages]).toEqual(['positions', 'choices']);
    expect(() => preparePerfect(machine, { maxStates: 1 })).not.toThrow();
  });

  test('is refused for three, unless the rules have no choice', () => {
    const prepare = (name) => () => preparePerfect(new Game(bundled(name), { players: 3 }).pending.machine);
    expect(prepare('pig')).toThrow(/one or two players/);
    expect(prepare('classic')).not.toThrow();
  });
});

test.each(['perfect', 'smart'])('in two teams of two, %s gives up a point for the partner to gain two', (kind) => {
  const give = { do: [{ add: { score: -1 } }, { others: { where: 'seat == 1', do: { add: { score: 2 } } } }] };
  const definition = inline({
    players: 4,
    teams: 2,
    stats: { score: 0 },
    turn: { if: 'seat == 3', then: { choose: { keep: {}, give } } },
    win: { rounds: 1, highest: 'score' },
  });
  expect(bot(kind)(new Game(definition, { players: 4, seed: 1 }))).toBe('give');
  expect(solve(definition).wins).toEqual([1, 0, 1, 0]);
});
