import { expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { estimatedChances, exactChances } from '../../../src/analysis/solve/chances.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { bundled, inline, played } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

const near = (numbers, digits = 9) => numbers.map((number) => expect.closeTo(number, digits));

// Each go wins with one chance in two, so the mover of three wins 4/7 of games, and the next 2/7.
const COIN = { board: { length: 2 }, dice: [0, 2] };
test.each([
  ['a plain race', COIN],
  ['a race in which pieces meet', { ...COIN, rules: { occupied: 'bump' } }],
])('in %s, the chances go round with the turn', (_, file) => {
  expect(exactChances(played(file, '', 3))).toEqual({ wins: near([4 / 7, 2 / 7, 1 / 7]), basis: 'exact' });
  expect(exactChances(played(file, '0', 3)).wins).toEqual(near([1 / 7, 4 / 7, 2 / 7]));
  expect(estimatedChances(played(file, '0', 3))).toEqual({ wins: near([1 / 7, 4 / 7, 2 / 7], 1), basis: 'estimate' });
});

slowTest.each([
  ['classic', 4, 'exact'],
  ['goose', 2, 'exact'],
  ['harvest', 3, 'perfect'],
])('%s for %i begins with the odds that solve gives', (name, players, basis) => {
  const definition = bundled(name);
  const { wins } = solve(definition, { players });
  expect(exactChances(new Game(definition, { players }))).toEqual({ wins: near(wins), basis });
});

test('boards of one size each have their own chances', () => {
  // With a die of one face, a ladder from 1 to the end wins for the first seat; a snake on 2 lets nobody arrive.
  const definition = inline({ board: { length: 4 }, dice: 'd1' });
  const empty = { rows: 1, columns: 4, last: 4, snakes: {}, ladders: {}, objects: {}, squares: {} };
  const on = (jumps) => new Game(definition, { board: { ...empty, ...jumps } });
  expect(estimatedChances(on({ ladders: { 1: 4 } })).wins).toEqual([1, 0]);
  expect(exactChances(on({ ladders: { 1: 4 } })).wins).toEqual([1, 0]);
  expect(estimatedChances(on({ snakes: { 2: 1 } })).wins).toEqual([0, 0]);
  expect(exactChances(on({ snakes: { 2: 1 } })).wins).toEqual([0, 0]);
});

const INN = { board: { length: 12 }, dice: '2d2', squares: { inn: { at: [3, 7], do: { skip: 1 } } } };
test.each([
  ['extra and missed turns', 3, { ...INN, rules: { again: 'die1 == die2', overshoot: 'bounce' } }],
  ['a last round', 3, { ...INN, win: { rounds: 3, highest: 'position' } }],
  ['teams', 4, { board: { length: 6 }, dice: 'd3', teams: 2, rules: { occupied: 'swap' } }],
])('with %s, a chance is the mean of those after each face, between two dice too', (_, players, file) => {
  const game = new Game(inline(file), { players, seed: 5 });
  const chances = () =>
    game.over ? game.players.map((player) => Number(game.winners.includes(player))) : exactChances(game).wins;
  for (; game.question; game.answerByChance()) {
    const { options } = game.question;
    const mean = new Array(players).fill(0);
    for (const { id } of options) {
      game.answer(id);
      chances().forEach((chance, seat) => (mean[seat] += chance / options.length));
      game.rewind(game.inputs.length - 1);
    }
    expect(chances()).toEqual(near(mean));
  }
});

slowTest.each([
  ['ludo', 2],
  ['dungeon', 3],
])('%s for %i has no exact chances', (name, players) => {
  expect(exactChances(new Game(bundled(name), { players }))).toBeUndefined();
});
