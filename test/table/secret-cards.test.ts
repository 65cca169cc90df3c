import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { Host } from '../../src/table/host.js';
import { firstScene, sceneAfter } from '../../src/table/scene.js';
import { inline } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';

const PASS = { everyone: { do: { give: { from: 'pack', to: 'seat % players + 1' } } } };

/** What one reader is sent of a game of three, in which each is dealt two cards. */
function viewOf(who, inputs, { hand = 'secret', players = 3, ...more } = {}) {
  const cards = Object.fromEntries(['ant', 'bee', 'cat', 'dog'].map((id) => [id, { count: 3 }]));
  const file = {
    decks: { pack: { hand, cards } },
    on: { start: { deal: { pack: 2 } } },
    turn: [PASS, 'roll'],
    ...more,
  };
  const game = new Game(inline(file), { players, seed: 1 });
  for (const input of inputs.split(' ')) game.answer(input);
  const { entries, waiting } = new Host(game).view(who);
  return { events: entries.flatMap(({ events }) => events), question: waiting.question };
}

const cardsIn = ({ events }, type) => events.filter((event) => event.type === type).map(({ card }) => card);
const DEALT = 'ant ant bee bee cat dog';

test.each([
  [1, ['ant', 'ant', '', '', '', '']],
  [3, ['', '', '', '', 'cat', 'dog']],
  ['screen', ['', '', '', '', '', '']],
])('reader %s sees only their own cards being dealt', (who, seen) => {
  expect(cardsIn(viewOf(who, DEALT), 'dealt')).toEqual(seen);
});

test('an open hand is there for all to see', () => {
  const view = viewOf('screen', DEALT, { hand: 'open' });
  expect([cardsIn(view, 'dealt').join(' '), view.question.options[0].id]).toEqual([DEALT, 'ant']);
});

test("a table's owner does not see a bot's cards", () => {
  const players = ['Ann', { name: 'Bot', bot: 'smart' }, 'Cy'];
  const view = viewOf('owner', `${DEALT} ant`, { players });
  expect([cardsIn(view, 'dealt'), view.question.options]).toEqual([['ant', 'ant', '', '', 'cat', 'dog'], []]);
});

test('a gift is seen by its giver, and by the one who gets it once it has arrived', () => {
  expect(JSON.stringify(viewOf(2, `${DEALT} ant`))).not.toContain('ant');
  const view = viewOf(2, `${DEALT} ant bee dog`);
  expect([cardsIn(view, 'gave'), cardsIn(view, 'received')]).toEqual([
    ['', 'bee', ''],
    ['', 'ant', ''],
  ]);
});

describe.each([
  ['a question about a card', {}],
  [
    'a number that counts a card',
    { turn: { number: { ask: '{hand(pack.ant)}?', from: 0, to: 'hand(pack.ant) + 1' } } },
  ],
  ['a term that is shown', { terms: { ants: { is: 'hand(pack.ant)', show: 'players' } } }],
  ['one that compares hands', { terms: { ants: { is: 'most(hand(pack.ant))', show: 'players' } } }],
  [
    'the reason for a lost turn',
    { board: { length: 9 }, turn: [{ if: 'hand(pack.dog) > 0', then: { move: 1 } }, { play: 'pack' }] },
  ],
  ['a hand that goes to the pile', { turn: [{ if: 'seat == 2', then: 'roll' }], win: { out: 'seat == 1' } }],
])('%s', (_what, more) => {
  test.each([2, 'screen'])("looks the same to reader %s, whatever the first player's cards", (who) => {
    expect(viewOf(who, 'ant ant bee bee cat dog', more)).toEqual(viewOf(who, 'bee cat bee bee cat dog', more));
  });
});

test("a seat's events tell its own hand, and how many cards the others have", () => {
  const sizes = (hands) => Object.values(hands).map((cards) => Object.values(cards).reduce((a, b) => a + b));
  fc.assert(
    fc.property(generatedGames({ together: true }), ({ definition, players, seed }) => {
      const game = new Game(definition, { players, seed });
      for (let inputs = 0; inputs < 40 && game.question; inputs++) game.answerByChance();
      const events = new Host(game).view(1).entries.flatMap((entry) => entry.events);
      const [shown, real] = [events.reduce(sceneAfter, firstScene(game)), game.toJSON()].map((each) =>
        each.players.map(({ hands }) => hands),
      );
      expect([shown[0], shown.map(sizes)]).toEqual([real[0], real.map(sizes)]);
    }),
    { seed: 7, numRuns: 12, endOnFailure: true },
  );
});
