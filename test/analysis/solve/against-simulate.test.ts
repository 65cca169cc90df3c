import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { bundled } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { numbersIn } from './agreement.js';
import { unlessUnsolvable } from './solvable.js';
import { runsOf, slowTest } from '../../support/share.js';

const [BATCHES, GAMES_A_BATCH] = [20, 150];
const GAMES = BATCHES * GAMES_A_BATCH;

function expectAgreement(definition, setup, solution) {
  const batches = Array.from({ length: BATCHES }, (_, batch) =>
    simulate(definition, { ...setup, games: GAMES_A_BATCH, seed: setup.seed + batch }),
  );
  const mean = (figure) => batches.reduce((sum, batch) => sum + figure(batch), 0) / BATCHES;
  // One game's worth of slack, for what is too rare for the normal approximation.
  const within = (name, exact, figure, variance) =>
    expect(Math.abs(mean(figure) - exact), name).toBeLessThanOrEqual(5 * Math.sqrt(variance / GAMES) + 1 / GAMES);
  const share = (name, figure) => {
    const exact = figure(solution);
    within(name, exact, figure, Math.max(0, exact * (1 - exact)));
  };

  solution.wins.forEach((_, seat) => share(`seat ${seat + 1}`, ({ wins }) => wins[seat]));
  share('draw', ({ draw }) => draw);
  const { mean: turns, distribution, min, max, median } = solution.turns;
  const variance = distribution.reduce((sum, chance, length) => sum + chance * (length - turns) ** 2, 0);
  within('mean', turns, (batch) => batch.turns.mean, variance);
  share('median length', (odds) => odds.turns.distribution[median] ?? 0);
  expect(Math.min(...batches.map((batch) => batch.turns.min))).toBeGreaterThanOrEqual(min);
  expect(Math.max(...batches.map((batch) => batch.turns.max))).toBeLessThanOrEqual(max ?? Infinity);

  const counted = ({ usage, acts, rounds, minutes }) => ({ ...usage, acts, rounds: rounds.mean, minutes });
  const uses = batches.map((batch) => new Map(numbersIn(counted(batch))));
  for (const [path, exact] of numbersIn(counted(solution))) {
    const figure = (batch) => uses[batches.indexOf(batch)].get(path) ?? 0;
    // A count's variance is only estimated, from the batches: twice that covers the estimate's own error.
    const spread = 2 * GAMES_A_BATCH * mean((batch) => (figure(batch) - mean(figure)) ** 2);
    within(path, exact, figure, Math.max(spread, exact));
  }
}

test.each([['first'], ['random'], ['perfect'], ['perfect', 'random'], ['first', 'perfect']].map((bots) => [bots]))(
  'solve agrees with simulate within five standard errors, for bots %j',
  (bots) => {
    let compared = 0;
    const property = ({ definition, players, seed }) =>
      unlessUnsolvable(() => {
        const setup = { players: Math.max(players, bots.length), bots, seed };
        const solution = solve(definition, { ...setup, maxStates: 3000 });
        // A game without end costs simulate 100,000 turns.
        if (solution.unfinished > 0 || solution.turns.mean > 100) return;
        expectAgreement(definition, setup, solution);
        compared++;
      });
    const mostPlayers = bots.includes('perfect') ? 2 : 3;
    const games = fc.oneof(...[false, true].map((together) => generatedGames({ small: true, together, mostPlayers })));
    const numRuns = Number(process.env.SOLVE_RUNS ?? runsOf(25));
    fc.assert(fc.property(games, property), { seed: bots.join().length, numRuns });
    expect(compared).toBeGreaterThan(runsOf(10));
  },
);

slowTest.each([
  ['pig', ['perfect', 'random'], ['constants.target=20']],
  ['dungeon', ['random', 'first', 'random', 'random'], []],
  ['colour-race', ['first', 'first', 'first'], []],
  ['goose', ['first', 'first'], []],
])('and on %s, for bots %j', (name, bots, set) => {
  const definition = bundled(name, ...set);
  const setup = { players: bots.length, bots, seed: 1 };
  expectAgreement(definition, setup, solve(definition, setup));
});
