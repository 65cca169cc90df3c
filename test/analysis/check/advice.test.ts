import { expect, test } from 'vitest';
import { HEAD, reviewed } from '../../file/format/checking.js';

const counting = (start, amount, win) => `stats: { n: ${start} }\nturn: [roll, { add: { n: ${amount} } }]\nwin: ${win}`;
const shop = (coins, buy, more = '') =>
  `stats: { coins: ${coins} }\nobjects: { hat: {} }\non: { land: { choose: { buy: ${buy}, leave: {} } } }\n${more}`;
const BUY = 'do: { add: { coins: -5 }, gain: hat }';
const GEM = 'objects: { gem: { at: 4, points: 5 } }\n';

test.each([
  ['a roll added up to a number', counting(0, 'roll', '{ goal: n == 20 }'), 'steps-over', 'n >= 20'],
  ['threes taken from 10', counting(10, -3, '{ goal: round > 9, out: 0 == n }'), 'steps-over', 'from 1 to -2'],
  ['one of two ways to end', counting(0, 2, '{ goal: n == 5 or round > 9 }'), 'steps-over', 'from 4 to 6'],
  ['points in a plain race', GEM, 'idle-points', 'highest: score'],
  ['points that are only told', `${GEM}on: { land: { say: "{score}" } }`, 'idle-points', 'no rule reads'],
  [
    'points that only feed a shown stat',
    `${GEM}stats: { n: 0 }\non: { land: { set: { n: score } } }`,
    'idle-points',
    '',
  ],
  ['a purchase with no condition', shop(12, `{ ${BUY} }`), 'overdraws', '5 of "coins" from one who has 2'],
  ['a purchase that a min makes cheap', shop('{ start: 7, min: 0 }', `{ ${BUY} }`), 'overdraws', 'who has 2'],
  ['a condition that asks too little', shop(8, `{ when: coins >= 3, ${BUY} }`), 'overdraws', 'when: coins >= 5'],
  ['a condition that is one short', shop(9, `{ when: coins >= 4, ${BUY} }`), 'overdraws', 'who has 4'],
  ['a condition that one seat gets round', shop(7, `{ when: coins >= 5 or seat == 2, ${BUY} }`), 'overdraws', 'has 2'],
  [
    'a second payment after the condition was met',
    shop(7, '{ when: coins >= 5, do: [{ add: { coins: -5 } }, { add: { coins: -5 }, gain: hat }] }'),
    'overdraws',
    'who has 2',
  ],
  [
    'a purchase made by an action',
    shop(4, '{ do: { run: a } }', 'actions: { a: { add: { coins: -5 }, gain: hat } }'),
    'overdraws',
    'who has 4',
  ],
  [
    'objects spent that are not there',
    shop(0, '{ do: { spend: hat, add: { coins: 1 } } }', 'squares: { a: { at: 9, do: { gain: hat } } }'),
    'overdraws',
    'bag.hat >= 1',
  ],
])('advice on %s', (_, text, code, words) => {
  const found = reviewed(HEAD + text);
  expect(found).toMatchObject([{ severity: 'warning', code }]);
  expect(`${found[0].message} ${found[0].cure}`).toContain(words);
});

test.each([
  ['ones added up', counting(0, 1, '{ goal: n == 20 }')],
  ['twos that meet an even number', counting(0, 2, '{ goal: n == 20 }')],
  ['a max at the number', counting('{ max: 20 }', 'roll', '{ goal: n == 20 }')],
  ['going bust past the number', counting(0, 'roll', '{ goal: n == 21, out: n > 21 }')],
  [
    'a roll that counts only if it fits',
    'stats: { n: 0 }\nturn: [roll, { if: n + roll <= 20, then: { add: { n: roll } } }]\nwin: { goal: n == 20 }',
  ],
  ['points that win', `${GEM}win: { highest: score }`],
  [
    'points that move the piece by way of a stat',
    `${GEM}stats: { n: 0 }\nturn: [roll, { set: { n: score } }, { move: roll + n }]`,
  ],
  ['points that count with three players', `${GEM}on: { land: { if: players == 3 and score > 0, then: again } }`],
  ['a purchase for those who can pay', shop(12, `{ when: coins >= 5, ${BUY} }`)],
  ['credit down to a min', shop('{ start: 2, min: -10 }', `{ when: coins >= -5, ${BUY} }`)],
  ['a price that one can always pay', shop(0, `{ ${BUY} }`, 'turn: [roll, { add: { coins: 5 } }, { move: roll }]')],
  ['a risk of going out', shop(12, `{ ${BUY} }`, 'win: { out: coins < 0 }')],
])('no advice on %s', (_, text) => expect(reviewed(HEAD + text)).toEqual([]));
