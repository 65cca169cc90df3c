import { expect, test } from 'vitest';
import { inline, solo } from '../../support/games.js';

const game = (effect) => ({
  constants: { three: 3, easy: true },
  stats: { n: 0 },
  turn: ['roll', effect],
  win: { rounds: 1, highest: 'n' },
});
const after = (effect) => solo(game(effect), '4').toJSON().players[0].stats.n;

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['10 - 3 - 2', 5],
  ['24 / 4 / 2', 3],
  ['7 % 4 * 2', 6],
  ['-roll + 1', -3],
  ['2 - -three', 5],
  ['+roll', 4],
  ['min(roll, three, 9) + max(-1, -2)', 2],
  ['abs(1 - roll)', 3],
  ['die1 + die2', 4],
])('%s is %i after a roll of 4', (expression, value) => expect(after({ set: { n: expression } })).toBe(value));

test.each([
  ['true or false and false', true],
  ['(true or false) and false', false],
  ['not roll == 6', true],
  ['not easy or easy', true],
  ['not not easy', true],
  ['easy and not roll in [1, three + 1]', false],
  ['roll - 1 in [three]', true],
  ['easy == false', false],
  ['skipping != true', true],
  ['(roll > 3) == easy', true],
])('%s is %s after a roll of 4', (condition, holds) => {
  expect(after({ if: condition, then: { set: { n: 1 } } })).toBe(Number(holds));
});

test('a text has names, values and doubled braces', () => {
  const [, { text }] = inline(game({ say: '{{{player}}} has { n + 1 }, {easy}' })).turn;
  expect(text.map((part) => part.text ?? part.kind)).toEqual(['{', 'player', '} has ', 'number', ', ', 'condition']);
});
