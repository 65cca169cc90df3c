import { expect, test } from 'vitest';
import { LIBRARY_TERMS } from '../../../src/base/errors.js';
import { balance } from '../../../src/index.js';
import { balanceReport } from '../../../src/telling/report/balance.js';
import { inline } from '../../support/games.js';

// A turn ends the game with the chance p, so seat 1 wins 1 / (2 - p): for p = 4/100, 51.02%.
const coin = inline({
  board: { length: 2, start: 1 },
  constants: { odds: 6 },
  turn: [{ roll: 'd100' }, { if: 'roll <= odds', then: { move: 1 } }],
});

test('a near miss has the digits that show it, and a form hears of its own controls', () => {
  const result = balance(coin, { want: 'fair', vary: 'constants.odds=4..6', players: 2, seed: 1 });
  const { findings } = balanceReport(result, coin, ['constants.odds'], LIBRARY_TERMS, { 'constants.odds': 'odds' });
  expect(findings.map(({ text }) => text)).toEqual([
    'The wish for fair seats is not met: seat 1 wins 51.02% and seat 2 wins 48.98%, which is 1.02 points from even.',
    'Widen the range of "odds" downwards: the wishes come nearer that way.',
  ]);
});
