import { expect, test } from 'vitest';
import { fold } from '../../../src/file/model/fold.js';
import { inline } from '../../support/games.js';

const file = { board: { length: 9 }, constants: { none: 0, big: 1_000_000_000, on: true }, stats: { coins: 0 } };
const read = (text) => inline({ ...file, win: { goal: text } }).win.goal;
const bounds = (variable) => (variable.kind === 'stat' ? { min: 0, max: 5 } : undefined);

test.each([
  ['-7 / 2 == -3', true],
  ['7 % none == 0', true],
  ['big + big == big', true],
  ['abs(min(-2, 1)) in [1, 2]', true],
  ['roll * none > 0', false],
  ['on or roll == 1', true],
  ['not on and roll == 1', false],
  ['0 <= coins', true],
  ['coins > 5', false],
  ['coins != 6', true],
])('%s is %s whatever happens', (text, value) => {
  expect(fold(read(text), bounds)).toEqual({ kind: 'literal', value });
});

test.each([
  ['3 < roll + none', 'roll > 3'],
  ['on and 1 * coins == 3', 'coins == 3'],
  ['none - roll < 0', '-roll < 0'],
])('%s comes to %s', (text, rest) => {
  expect(fold(read(text), bounds)).toEqual(read(rest));
});
