import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { drawBoard, narrate } from '../../../src/index.js';
import { Host } from '../../../src/table/host.js';
import { firstScene, sceneAfter, settingOf } from '../../../src/table/scene.js';
import { lookOf } from '../../../src/table/square.js';
import { plannedBoard } from '../../../src/telling/picture/board-picture.js';
import { wordChoice } from '../../../src/telling/prose/narration/choice.js';
import { statusParts } from '../../../src/telling/prose/narration/status.js';
import { inline } from '../../support/games.js';

function play(file, inputs = '') {
  const game = new Game(inline({ board: { length: 20 }, ...file }), { players: ['Ann', 'Bo'], seed: 1 });
  for (const input of inputs.split(' ').filter(Boolean)) game.answer(input);
  return game;
}
const offers = (game) => wordChoice(game.question, settingOf(game)).options.map(({ label }) => label);
const sceneOf = (game) => game.events.reduce(sceneAfter, firstScene(game));
const stats = { coins: 10, level: 2, secret: { start: 4321, hidden: true } };
const onTwo = (effects) => ({ stats, squares: { shop: { at: 2, do: effects } } });

describe('a choice shows its price', () => {
  const actions = { fee: { with: ['n'], do: { pay: { coins: 'n * level' } } } };
  test.each([
    [{ pay: { coins: 3 } }, 'Buy: costs 3 coins'],
    [[{ pay: { coins: 3 } }, { pay: { coins: 'level' } }], 'Buy: costs 5 coins'],
    [{ run: { fee: { n: 4 } } }, 'Buy: costs 8 coins'],
    [[{ add: { level: 1 } }, { pay: { coins: 'level * 2' } }], 'Buy: costs 6 coins'],
    [{ if: 'level > 1', then: { pay: { coins: 7 } }, else: { pay: { coins: 2 } } }, 'Buy: costs 7 coins'],
    [['roll', { move: 'roll' }, { pay: { coins: 2 } }], 'Buy: costs 2 coins'],
    [{ add: { coins: -4 } }, 'Buy: coins -4'],
    [['roll', { pay: { coins: 'roll' } }], 'Buy'],
    [{ pay: { coins: 'secret' } }, 'Buy'],
    [{ if: 'secret > 9', then: { pay: { coins: 2 } } }, 'Buy'],
    [{ pay: { coins: 3, to: 'seat' } }, 'Buy'],
  ])('%j', (effects, label) => {
    const game = play({ stats, actions, turn: { choose: { buy: { do: effects }, wait: {} } } });
    expect(offers(game)).toEqual([label, 'Wait']);
  });

  test('for a card that is played', () => {
    const cards = { toll: { do: { pay: { coins: 'level' } } } };
    const game = play(
      { stats, decks: { pack: { hand: 'open', cards } }, turn: [{ deal: 'pack' }, { play: 'pack' }] },
      'toll',
    );
    expect(offers(game)).toEqual(['Toll: costs 2 coins']);
  });

  test('but not twice', () => {
    const buy = { label: 'Buy for 3', do: { pay: { coins: 3 } } };
    expect(offers(play({ stats, turn: { choose: { buy, wait: {} } } }))).toEqual(['Buy for 3', 'Wait']);
  });

  test('for each square its own', () => {
    const game = play({
      stats,
      squareStats: { price: 0 },
      details: { 3: { label: 'Pears', price: 6 }, 5: { price: 10 } },
      turn: { somewhere: { where: 'price > 0', optional: true, do: { pay: { coins: 'price / 2' } } } },
    });
    expect(offers(game)).toEqual(['Pears (square 3): costs 3 coins', 'Square 5: costs 5 coins', 'None']);
  });
});

describe('a lost turn or a refused move names its rule', () => {
  const terms = {
    far: { is: 'position == 3', text: 'a piece ends in the bog' },
    odd: { is: 'roll == 5', text: 'a five is used' },
    six: { is: 'roll == 6', text: 'the die shows a six' },
  };
  const guarded = (test) => ['roll', { if: test, then: { move: 'roll' } }];
  const buy = { when: 'coins >= 30', do: { pay: { coins: 30 } } };
  const cases = [
    [{ terms, rules: { refuse: 'far or odd' } }, '3', /bog/, /five/],
    [{ terms, rules: { refuse: 'far or odd' } }, '5', /five/, /bog/],
    [{ terms, pieces: 2, rules: { barrier: 'odd or far' } }, '4', /bog/, /five/],
    [{ terms, rules: { enter: 'six' } }, '2', /only if the die shows a six/],
    [{ terms, turn: guarded('six') }, '2', /No move.*only if the die shows a six/],
    [{ terms, stats, turn: guarded('coins > 0 and six') }, '2', /a six/, /coins/],
    [{ terms, rules: { refuse: 'far' }, turn: guarded('can(roll)') }, '3', /No move.*bog/],
    [
      {
        turn: ['roll', { run: 'swim' }],
        actions: { swim: { text: 'Only a 4 frees you.', do: guarded('roll == 4')[1] } },
      },
      '2',
      /No move\. The rule: "Only a 4 frees you\./,
    ],
    [
      {
        board: { length: 5 },
        dice: '2d6',
        turn: ['roll', { keep: 'die1' }, { keep: 'die2' }, { repeat: { while: 'can(kept)', do: { move: 'kept' } } }],
      },
      '2 6',
      /to 2\. Ann cannot use the 6: 6 is too far/,
    ],
    [
      { squareStats: { fruit: 0 }, turn: ['roll', { somewhere: { where: 'fruit > 0', do: { add: { fruit: -1 } } } }] },
      '2',
      /Nothing happens: there is no square.*fruit/,
    ],
    [onTwo({ choose: { buy, leave: {} } }), '2', /Ann cannot afford "Buy: costs 30 coins"/],
    [
      onTwo({ choose: { buy: { ...buy, when: 'level > 5', do: { skip: 1 } }, leave: {} } }),
      '2',
      /cannot choose "Buy".*level/,
    ],
    [onTwo({ if: 'coins >= 30', then: buy.do }), '2', /applies only if.*30 coins/],
    [{ terms, on: { land: { if: 'six', then: { skip: 1 } } } }, '6', /must miss a turn\. .*the die shows a six/],
  ];
  test.each(cases)('%j', (file, inputs, named, other = /^$/) => {
    const game = play(file, inputs);
    const [told] = narrate(game);
    expect(told).toMatch(named);
    expect(told).not.toMatch(other);
    for (const lang of ['es', 'fr', 'de', 'zh'])
      expect(narrate(game, undefined, { lang })[0]).not.toMatch(/undefined|No move|only if|cannot|Nothing/);
  });

  test.each([
    [guarded('a == 1 and b == 1')],
    [guarded('a == 1 and roll == 6')],
    [['roll', { if: 'a == 1', then: guarded('roll == 6')[1] }]],
  ])('without telling a hidden value: %j', (turn) => {
    const seen = (a, b) => {
      const game = play({ stats: { a: { start: a, hidden: true }, b: { start: b, hidden: true } }, turn }, '2');
      return new Host(game).view('screen').entries;
    };
    expect(seen(0, 1)).toEqual(seen(1, 0));
  });

  test('and says nothing where the turn was not lost', () => {
    const turn = ['roll', { if: 'roll == 6', then: { move: 10 } }, { move: 'roll' }];
    expect(narrate(play({ turn }, '2'))).toEqual(['Ann rolled 2 and moved from the start to 2.']);
  });
});

describe('a result shows the figure that decided it', () => {
  const turn = ['roll', { add: { coins: 'roll' } }, { move: 1 }];
  const worth = { is: 'coins * 2', show: 'players' };
  test.each([
    [{ win: { rounds: 1, highest: 'coins' } }, '2 5', 'Coins – Bo: 15, Ann: 12.'],
    [{ terms: { worth }, win: { rounds: 1, lowest: 'worth' } }, '2 5', 'Worth – Ann: 24, Bo: 30.'],
    [{ win: { goal: 'coins >= 15' } }, '2 5', 'Coins – Ann: 12, Bo: 15.'],
    [{ win: { out: 'coins > 14' } }, '2 5', 'Coins – Ann: 12, Bo: 15.'],
  ])('%j', (file, inputs, figures) => {
    expect(narrate(play({ stats, turn, ...file }, inputs)).at(-1)).toContain(`! ${figures}`);
  });

  test('but no hidden value', () => {
    const game = play({ stats, turn, win: { rounds: 1, highest: 'secret + coins' } }, '2 5');
    expect(game.over).toBe(true);
    expect(JSON.stringify(new Host(game).view('screen'))).not.toMatch(/43\d\d/);
  });
});

describe('a term with show', () => {
  const file = {
    stats: { coins: 10 },
    squareStats: { rent: { start: 0, hidden: true } },
    details: { 2: { rent: 6 } },
    terms: {
      worth: { is: 'coins + position', show: 'players' },
      due: { is: 'rent * seat', show: 'squares', label: 'Due' },
    },
  };

  test("stands among a player's stats", () => {
    const game = play(file, '3 5 1');
    const parts = sceneOf(game).players.map((player) => statusParts(player, settingOf(game)).at(-1));
    expect(parts).toEqual(['worth 14', 'worth 15']);
  });

  test('stands on its squares, for the player to move, and is told only when it changes', () => {
    const game = play(file, '3');
    expect(lookOf(2, sceneOf(game), game.definition).values).toMatchObject([{ label: 'Due', value: 12 }]);
    expect(drawBoard(game, { width: 160 })).toContain('due 12');
    const told = game.events.filter((event) => event.type === 'shown' && event.id === 'due');
    expect(told.map(({ values }) => values)).toEqual([{ 2: 6 }, { 2: 12 }]);
    game.undo();
    expect(game.valuesAt(2).get('due')).toBe(6);
  });

  test('is in the picture of a board that nobody plays on', () => {
    const game = play(file);
    expect(plannedBoard(game.definition, game.board).svg).toMatch(/Due\s6/);
  });
});

test('a score that nothing adds to is not shown', () => {
  const game = play({ objects: { key: { at: 3 } } });
  expect(statusParts(sceneOf(game).players[0], settingOf(game))).toEqual(['at the start', 'bag: empty']);
});

test('a piece is not called home where the goal counts other squares', () => {
  const game = play({ board: { length: 4 }, pieces: 2, win: { goal: 'pieces(step > 2) == 2' } }, '4');
  expect(statusParts(sceneOf(game).players[0], settingOf(game))).toEqual(['on 4', '1 waiting']);
});

test("trays bear the players' names, and an owned square its owner's token", () => {
  const game = play({ pieces: 2, squareStats: { owner: 0 }, details: { 2: { owner: 2 } } });
  const seated = [
    { name: 'Ann', token: 'A' },
    { name: '<Bo>', token: 'Ω' },
  ];
  const { svg } = plannedBoard(game.definition, game.board, { players: 2, seated });
  expect(svg).toMatch(/&lt;Bo&gt;/);
  expect(svg).toMatch(/data-owner="2".*?>Ω</s);
  expect(svg).not.toContain('Player 1');
});

test.each([
  ['secret', 'Ann got 3 cards, played "Oak" and gave Bo a card. Ann discarded "Ash".', 'hand: 1 card'],
  ['open', 'Ann got "Oak", "Elm" and "Ash", played "Oak" and gave Bo "Elm". Ann discarded "Ash".', 'hand: Elm'],
])('the cards of a hand that is %s', (hand, told, held) => {
  const turn = [{ deal: { pack: 3 } }, { play: 'pack' }, { give: { from: 'pack', to: 2 } }, { discard: 'pack' }];
  const game = play(
    { turn, decks: { pack: { hand, cards: { oak: {}, elm: {}, ash: {}, fir: { count: 5 } } } } },
    'oak elm ash oak elm',
  );
  expect(narrate(game)[0]).toBe(told);
  expect(statusParts(sceneOf(game).players[1], settingOf(game)).at(-1)).toBe(held);
});

test("a round's question is told once", () => {
  const cards = { a: { text: 'Two and two?', answer: '4' } };
  const told = narrate(
    play({ turn: { draw: 'quiz' }, decks: { quiz: { perRound: true, cards } } }, 'a right wrong'),
  ).slice(0, 2);
  expect(told).toEqual([
    expect.stringContaining('Two and two'),
    expect.stringMatching(/^Bo had the same question\. Wrong/),
  ]);
});
