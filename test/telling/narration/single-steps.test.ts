import { expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { narrate } from '../../../src/index.js';
import { inline } from '../../support/games.js';

function firstTurn(amount, inputs, more) {
  const definition = inline({
    board: { length: 20 },
    pieces: [
      [9, 2],
      [15, 4],
    ],
    turn: [{ repeat: { times: 4, do: { keep: amount } } }, { repeat: { while: 'can(kept)', do: { move: 'kept' } } }],
    ...more,
  });
  const game = new Game(definition, { players: ['Ann', 'Bo'], seed: 1 });
  for (const from of inputs) game.answer(`by${amount}.from${from}`);
  return narrate(game)
    .join(' ')
    .match(/\d+ to \d+|captured/g);
}

test.each([
  ['one piece', 1, [2, 3, 4, 5], {}, ['2 to 6']],
  ['two pieces', 1, [2, 3, 9, 10], {}, ['2 to 4', '9 to 11']],
  [
    'a piece that captures on the way',
    1,
    [2, 3, 4, 5],
    { rules: { occupied: 'bump' } },
    ['2 to 4', 'captured', '4 to 6'],
  ],
  ['larger amounts', 2, [9, 11, 13, 15], {}, ['9 to 11', '11 to 13', '13 to 15', '15 to 17']],
])('single steps in a row are told as one move: %s', (_, amount, inputs, more, told) => {
  expect(firstTurn(amount, inputs, more)).toEqual(told);
});
