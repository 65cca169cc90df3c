import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solve } from '../../../src/analysis/solve/solve.js';
import { Game } from '../../../src/engine/game/game.js';
import { inline } from '../../support/games.js';
import { shareOf, slowTest } from '../../support/share.js';

/** Positions with a throw, and all the positions to which GNU Backgammon says that it can lead. */
const positions = readFileSync(new URL('backgammon.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const RULES = {
  dice: '2d6',
  board: { length: 26 },
  routes: { white: ['1..25'], black: ['24..1', 26] },
  turn: [
    'roll',
    { repeat: { times: 'if(die1 == die2, 2, 1)', do: [{ keep: 'die1' }, { keep: 'die2' }] } },
    { repeat: { while: 'can(kept)', do: { move: 'kept' } } },
  ],
  rules: {
    overshoot: 'finish',
    occupied: 'bump',
    use: 'most',
    refuse: [
      'rivals > 1',
      'fromStep > 0 and pieces(step == 0) > 0',
      'togo == 0 and (fromStep < 19 or pieces(step < 19) > 0)',
      'fromStep + roll > 25 and pieces(step < fromStep) > 0',
    ].join(' or '),
  },
};

test.each(shareOf(positions, 3))(
  'backgammon allows just what GNU Backgammon does, case %#',
  ({ pieces, dice, results }) => {
    const game = new Game(inline({ ...RULES, pieces }), { seed: 1 });
    const [seen, ends] = [new Set(), new Set()];
    const follow = () => {
      const position = JSON.stringify(game.players.map(({ steps }) => steps));
      if (game.turns > 0) return void ends.add(position);
      const { options, kept } = game.question;
      if (seen.has(position + kept)) return;
      seen.add(position + kept);
      const inputs = game.inputs.length;
      for (const { id } of options) {
        game.answer(id);
        follow();
        game.rewind(inputs);
      }
    };
    for (const face of dice) game.answer(face);
    follow();
    expect([...ends].sort()).toEqual(results.map((result) => JSON.stringify(result)).sort());
  },
);

// Its table for bearing off has 16 bits.
slowTest.each([
  [[24, 23, 23, 20], [24, 23, 23, 19], 0.82742],
  [[22, 21, 20, 20, 20], [25, 24, 23, 22, 19], 0.26703],
])('bearing off with %j against %j is won as often as it says', (own, other, wins) => {
  expect(solve(inline({ ...RULES, pieces: [own, other] })).wins[0]).toBeCloseTo(wins, 4);
});
