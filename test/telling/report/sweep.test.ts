import { expect, test } from 'vitest';
import { gridOf, parseSweep } from '../../../src/cli/analysis/variants.js';

test.each([
  ['dice=d4, d6,2d6', ['d4', 'd6', '2d6']],
  ['constants.bonus=-1..2', ['-1', '0', '1', '2']],
  ['constants.bonus=0..25 by 10', ['0', '10', '20']],
  ['dice=2d4..2d6', ['2d4', '2d5', '2d6']],
  ['dice=1..4,1..6', ['1..4', '1..6']],
  ['dice=[1, 2],[0, 1, 1]', ['[1, 2]', '[0, 1, 1]']],
  ['turn={roll: d4, move: roll},[roll, {move: 2}]', ['{roll: d4, move: roll}', '[roll, {move: 2}]']],
  ['win.goal=min(a, b) > 3,a == 2', ['min(a, b) > 3', 'a == 2']],
  [`name="One, two",Ann's,Bo's,'a ], b'`, ['"One, two"', "Ann's", "Bo's", "'a ], b'"]],
])('--sweep %s', (text, values) => {
  expect(parseSweep(text)).toEqual({ path: text.split('=')[0], values });
});

test.each([
  ['dice', 'needs a path'],
  ['=1,2', 'needs a path'],
  ['dice=', 'empty value'],
  ['dice=d4,,d6', 'empty value'],
  ['dice=d9..d4', 'Write d4..d9'],
  ['x=1..5 by 0', 'never moves'],
  ['x=1..99999999999', 'the limit is 200'],
  ['dice=[1,2', 'leaves a bracket open'],
])('--sweep %s is refused', (text, message) => {
  expect(() => gridOf([parseSweep(text)])).toThrow(message);
});
