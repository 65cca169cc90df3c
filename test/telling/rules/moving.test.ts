import { describe, expect, test } from 'vitest';
import { defineGame } from '../../../src/file/format/load.js';
import { Game, narrate } from '../../../src/index.js';
import { explainSquare } from '../../../src/table/explain-square.js';
import { firstScene, settingOf } from '../../../src/table/scene.js';
import { english } from '../../../src/words/catalogue.js';
import { bundled, inline } from '../../support/games.js';
import { prose } from './sentences.js';

const base = { board: { length: 30 }, pieces: 2 };
const spend = { repeat: { while: 'can(kept, step > 0)', do: { move: { by: 'kept', where: 'step > 0' } } } };
const swap = { set: { position: 'mover.position', 'mover.position': 'position' } };
const loop = { routes: { red: ['1..10'], blue: ['11..20'] }, links: { 8: { in: 9, round: 1 } }, rules: { behind: 8 } };

test.each([
  [{ turn: [{ keep: 2 }, { move: 'kept' }], rules: { use: 'most' } }, 'use as many of your kept numbers as you can'],
  [{ turn: { if: 'canAll(1, 1, 3)', then: 'again' } }, 'If you can make a whole series of moves by 1 (twice) and 3,'],
  [
    { turn: { move: { by: 3, where: 'position > 9' } } },
    '3 squares (but only if the piece is past square 9 before it moves).',
  ],
  [{ turn: { if: 'can(3, position > 9)', then: 'again' } }, '(counting a piece only if the piece is past square 9)'],
  [{ turn: [{ keep: 2 }, spend] }, 'that many squares (but only if the piece is past the start before it moves).'],
  [
    { turn: { everyPiece: { of: 'rivals', where: 'position > mover.position', do: { goto: 0 } } } },
    "For each of your rivals' pieces, if that piece is ahead of your leading piece: move that piece back to the start.",
  ],
  [
    { turn: { somePiece: { optional: true, do: { somePiece: { of: 'rivals', do: swap } }, else: { skip: 1 } } } },
    "You may pick one of your pieces. With that piece, pick one of your rivals' pieces. With that piece, swap that piece with your own piece (and nothing happens on either square). If no piece is picked, or none can be, miss a turn.",
  ],
  [loop, 'On leaving the eighth square of your route, choose a road: In: on to the ninth square of your route.'],
  [loop, 'does not return to the start, but goes on to the eighth square of your route.'],
  [{ teams: 2, rules: { help: true } }, 'it is their pieces that move'],
])('%j says "%s"', (file, expected) => {
  expect(prose(inline({ ...base, ...file }))).toContain(expected);
});

describe('the narration', () => {
  function told(definition, inputs, players = ['Ann', 'Bo']) {
    const game = new Game(definition, { players, seed: 1 });
    for (const input of inputs.split(' ')) game.answer(input);
    return narrate(game).join(' ');
  }
  const setUp = (name, pieces) => defineGame({ ...bundled(name).file, pieces });

  test.each([
    ['slides', [[5], [10]], 'eleven swap', 'Ann on 8 and Bo on 43 change places.'],
    [
      'slides',
      [
        [11, 16],
        [45, 44],
      ],
      'three from11',
      "Ann swept on to 20, and sent 2 pieces of Bo's and a piece of Ann's back to the start.",
    ],
    [
      'backgammon',
      [
        [1, 25],
        [19, 19],
      ],
      '2 3',
      'Not allowed, as the larger number must be used: 1 → 3.',
    ],
  ])('of %s from %j after %s says "%s"', (name, pieces, inputs, expected) => {
    expect(told(setUp(name, pieces), inputs)).toContain(expected);
  });

  test('says who plays for whom', () => {
    const game = inline({ board: { length: 9 }, teams: 2, pieces: [[9], [0], [2], [0]], rules: { help: true } });
    expect(told(game, '3', ['Ann', 'Bo', 'Cy', 'Di'])).toMatch(/^Ann plays for Cy\. .*from 2 to 5/);
  });
});

test.each([
  ['tock', 16, /69 or 17/],
  ['tock', 16, /On leaving the 64th square of your route/],
  ['high-street', 5, /Buy it for 100/],
])('the card of a square of %s, %i, says %s', (name, square, expected) => {
  const game = new Game(bundled(name), { seed: 1 });
  expect(JSON.stringify(explainSquare(square, firstScene(game), settingOf(game, english)))).toMatch(expected);
});
