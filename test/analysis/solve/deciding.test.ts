import { expect, test } from 'vitest';
import { bot } from '../../../src/analysis/bots/built-in-bots.js';
import { estimatedChances, exactChances } from '../../../src/analysis/solve/chances.js';
import { Game } from '../../../src/engine/game/game.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { preparePerfectBot } from '../../../src/table/set-up.js';
import { english } from '../../../src/words/catalogue.js';
import { inline } from '../../support/games.js';

const scored = (game, rounds = 1) => inline({ stats: { n: 0 }, win: { rounds, highest: 'n' }, ...game });
const gives = (n, count = 1) => ({ count, do: { add: { n } } });

test('one card for a whole round gives both players the same, where a card each does not', () => {
  const cards = { a: gives(1), b: gives(1), c: gives(2) };
  const gameWith = (perRound) => scored({ decks: { d: { perRound, cards } }, turn: { draw: 'd' } });
  expect(solve(gameWith(true)).draw).toBeCloseTo(1, 12);
  expect(simulate(gameWith(true), { games: 200, seed: 1 }).draw).toBe(1);
  // Of the three pairs of cards, one is level.
  expect(solve(gameWith(false)).draw).toBeCloseTo(1 / 3, 12);
});

test('each answers the question of a round for themselves', () => {
  const cards = { p: { text: 'One?', answer: 'Yes' }, q: { text: 'Two?', answer: 'No' } };
  const { wins, draw } = solve(
    scored({ decks: { d: { perRound: true, right: { add: { n: 1 } }, cards } }, turn: { draw: 'd' } }),
  );
  expect([...wins, draw]).toEqual(
    [0.7 * 0.3, 0.7 * 0.3, 0.7 ** 2 + 0.3 ** 2].map((share) => expect.closeTo(share, 12)),
  );
});

const out = { set: { lost: 1 } };
const losing = (game) => inline({ stats: { lost: 0 }, win: { out: 'lost == 1' }, ...game });

test('a rival who decides does so for their own side', () => {
  const turn = { others: { do: { choose: { yield: { do: out }, strike: { do: { set: { 'mover.lost': 1 } } } } } } };
  expect(solve(losing({ turn })).wins).toEqual([0, 1]);
  expect(solve(losing({ turn }), { bots: ['perfect', 'first'] }).wins).toEqual([1, 0]);
});

test('in one bid each, the first wins by bidding all, unless the second has more', () => {
  const bid = {
    number: { from: 'bid + 1', to: 'money', optional: true, do: { set: { bid: 'number', bidder: 'seat' } } },
  };
  const auction = (money) =>
    inline({
      stats: { money },
      shared: { bid: 0, bidder: 0 },
      turn: { everyone: { do: bid } },
      win: { goal: 'bidder == seat or bidder == 0 and seat == 2' },
    });
  expect(
    [
      [5, 5],
      [5, 6],
    ].map((money) => solve(auction(money)).wins),
  ).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

/** The first holds two of the cards 1 to 4, and the second the others. The higher card played wins. */
const highCard = (hand) => {
  const cards = Object.fromEntries([1, 2, 3, 4].map((n) => [`c${n}`, gives(n)]));
  return scored({ decks: { pack: { hand, cards } }, on: { start: { deal: { pack: 2 } } }, turn: { play: 'pack' } });
};

test('with open hands, perfect play is solved', () => {
  expect(solve(highCard('open')).wins[0]).toBeCloseTo(1 / 2, 12);
  // A random card wins only if it is the 4, or the 3 with the 4 beside it: 1/4 + 1/12.
  expect(solve(highCard('open'), { bots: ['random', 'perfect'] }).wins[0]).toBeCloseTo(1 / 3, 12);
});

test('with secret hands it is refused, and so is any chance to win; but random play is solved', () => {
  const game = new Game(highCard('secret'), { seed: 1 });
  while (game.question.kind === 'card') game.answerByChance();
  expect(() => solve(highCard('secret'))).toThrow('are secret');
  expect(() => bot('perfect')(game)).toThrow('are secret');
  const seated = new Game(highCard('secret'), { players: ['Ann', { name: 'Bot', bot: 'perfect' }] });
  expect(() => preparePerfectBot(seated, english, () => {})).toThrow('secret hands. Seat bot:smart');
  expect([exactChances(game), estimatedChances(game)]).toEqual([undefined, undefined]);
  expect(solve(highCard('secret'), { bots: 'random' }).wins[0]).toBeCloseTo(1 / 2, 12);
});
