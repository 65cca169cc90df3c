import { describe, expect, test } from 'vitest';
import { bot } from '../../../src/analysis/bots/built-in-bots.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { Game } from '../../../src/engine/game/game.js';
import { bundled, inline } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

function smartPick(file, inputs = '', setup = {}) {
  const game = new Game(inline(file), { seed: 1, ...setup });
  for (const input of inputs.split(' ').filter(Boolean)) game.answer(input);
  return bot('smart')(game);
}

/** The first player wins by naming the card that the second holds, once `before` has been played. */
const guessing = (hand, { before = [], cards = { a: {}, b: {}, c: {} }, ...more } = {}) => ({
  stats: { right: 0 },
  decks: { pack: { hand, cards } },
  on: { start: { deal: 'pack' } },
  turn: {
    if: 'seat == 1',
    then: [
      ...before,
      {
        choose: Object.fromEntries(
          ['a', 'b', 'c'].map((id) => [id, { do: { set: { right: `count(seat == 2 and hand(pack.${id}) > 0)` } } }]),
        ),
      },
    ],
  },
  win: { rounds: 1, highest: 'right' },
  ...more,
});

describe('smart', () => {
  test('reads an open hand', () => {
    expect(['a b', 'a c'].map((deal) => smartPick(guessing('open'), deal))).toEqual(['b', 'c']);
  });

  test.each([1, 2, 3, 4])('chooses the same whichever way the cards that it has not seen lie, with seed %i', (seed) => {
    const [one, other] = ['a b', 'a c'].map((deal) => smartPick(guessing('secret'), deal, { seed }));
    expect(one).toBe(other);
    expect(one).not.toBe('a');
  });

  test('counts the cards that it has seen', () => {
    const file = guessing('secret', { before: [{ draw: 'pack' }] });
    expect(['a b c', 'a c b'].map((inputs) => smartPick(file, inputs))).toEqual(['b', 'c']);
  });

  test('knows neither a card on its way, nor the hand of a player who is out', () => {
    const { choose } = guessing('secret').turn.then[0];
    const passing = {
      ...guessing('secret'),
      turn: { everyone: { do: { if: 'seat == 1', then: { give: { from: 'pack', to: 2 } }, else: { choose } } } },
    };
    expect(smartPick(passing, 'a c a')).toBe(smartPick(passing, 'b c b'));
    const late = {
      ...guessing('secret'),
      turn: { if: 'round == 2', then: { choose } },
      win: { out: 'seat == 3', rounds: 2, highest: 'right' },
    };
    expect(smartPick(late, 'a b c', { players: 3 })).toBe(smartPick(late, 'a c b', { players: 3 }));
  });

  test('nor who is yet to be visited for a card of theirs', () => {
    const bet = { choose: { yes: { do: { set: { bet: 1 } } }, no: {} } };
    const turn = [
      {
        everyone: {
          where: 'seat == 1 or hand(pack.b) > 0',
          do: { if: 'seat == 1', then: bet, else: { set: { came: 1 } } },
        },
      },
    ];
    const file = {
      ...guessing('secret'),
      shared: { bet: 0, came: 0 },
      turn,
      win: { goal: '(bet == came) == (seat == 1)' },
    };
    expect(smartPick(file, 'a b')).toBe(smartPick(file, 'a c'));
  });

  test("answers for its own side in another's turn", () => {
    const choose = { yield: { do: { set: { lost: 1 } } }, strike: { do: { set: { 'mover.lost': 1 } } } };
    expect(smartPick({ stats: { lost: 0 }, turn: { others: { do: { choose } } }, win: { out: 'lost == 1' } })).toBe(
      'strike',
    );
  });

  const picking = (then, win) => ({ stats: { n: 0 }, turn: { number: { to: 1000, optional: true, do: then } }, win });

  test('finds the one number of 1,000 that wins at once', () => {
    expect(
      smartPick(picking({ set: { n: 'number' } }, { goal: 'n == 737', rounds: 3, highest: 'if(n == 737, 1, 0)' })),
    ).toBe('n737');
  });

  test('and otherwise closes in on the best', () => {
    const file = picking({ set: { n: '500 - abs(number - 321)' } }, { rounds: 1, highest: 'n' });
    expect(Math.abs(Number(smartPick(file).slice(1)) - 321)).toBeLessThan(10);
  });
});

slowTest.each(['auction-street', 'carrots'])(
  'smart wins at least 70% of %s against random, seats alternating',
  (name) => {
    const definition = bundled(name);
    const { rotation } = simulate(definition, { bots: ['smart', 'random'], rotate: true, games: 20, seed: 1 });
    expect(rotation.bots.find((each) => each.bot === 'smart').wins).toBeGreaterThanOrEqual(0.7);
  },
);
