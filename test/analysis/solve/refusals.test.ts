import { expect, test } from 'vitest';
import { solve } from '../../../src/analysis/solve/solve.js';
import { BoardwrightError } from '../../../src/base/errors.js';
import { bundled, inline } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

test.each([
  ['treasure', { layout: 'fixed', maxStates: 2000 }, /too large to solve: it has over 2,000 positions.*simulate/],
  ['pig', { players: 3 }, /one or two players.*bots: random or bots: first/],
  ['dungeon', { players: 3, bots: ['random', 'random', 'perfect'] }, /one or two players/],
  ['pig', { bots: 'smart' }, /cannot be solved. Choose from perfect, random, first, or simulate/],
  ['pig', { players: 2, bots: ['first', 'first', 'first'] }, /3 bots cannot fill 2 seats/],
  ['pig', { maxStates: NaN }, /maxStates cannot be NaN/],
])('%s with %j is refused', (name, options, message) => {
  const attempt = () => solve(bundled(name), options);
  expect(attempt).toThrow(BoardwrightError);
  expect(attempt).toThrow(message);
});

slowTest('a vast game is refused long before the limit is counted up to', () => {
  let counted = 0;
  const attempt = () => solve(bundled('high-street'), { onProgress: ({ states }) => (counted = states) });
  expect(attempt).toThrow(/over 5,000,000 positions/);
  expect(counted).toBeLessThan(1_000_000);
});

test('so is one that the memory cannot hold, whatever the limit', () => {
  const options = { bots: 'random', maxStates: 1e9, memory: 100e6, seed: 1 };
  let counted = 0;
  const attempt = () => solve(bundled('treasure'), { ...options, onProgress: ({ states }) => (counted = states) });
  expect(attempt).toThrow(/do not fit in memory/);
  expect(counted).toBeLessThan(1_000_000);
});

test('the limit is on the positions that are reported', () => {
  const definition = bundled('classic');
  const { states } = solve(definition, { players: 1 });
  expect(solve(definition, { players: 1, maxStates: states }).exact).toBe(true);
  expect(() => solve(definition, { players: 1, maxStates: states - 1 })).toThrow(/too large/);
});

test.each([
  ['without a question', { goto: 1 }],
  ['whatever the dice show', ['roll', { goto: 1 }]],
])('a turn that goes on for ever %s is an error, as it is at the table', (_, effects) => {
  const definition = inline({ board: { length: 9 }, squares: { spin: { at: 1, do: effects } } });
  expect(() => solve(definition)).toThrow(/chain: false/);
});

test('a game that is too large for want of a bound names the stat', () => {
  const growing = inline({ stats: { net: 0 }, turn: { add: { net: 1 } }, win: { goal: 'net < 0' } });
  expect(() => solve(growing, { players: 1, maxStates: 1000 })).toThrow(/"net" has reached 1,000: a max/);
});

test('so does one with choices', () => {
  const turn = { choose: { more: { do: { add: { net: 1 } } }, same: {} } };
  const growing = inline({ stats: { net: 0 }, turn, win: { goal: 'net < 0' } });
  expect(() => solve(growing, { players: 1, maxStates: 1000 })).toThrow(/"net" has reached [\d,]+: a max/);
});
