import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { doingOf, letterOf } from '../../src/table/asking.js';
import { looksOf, seatsByTeam } from '../../src/table/tokens.js';
import { explainSquare } from '../../src/table/explain-square.js';
import { anotherGame } from '../../src/table/host.js';
import { framesOf } from '../../src/table/motion.js';
import { lookOf } from '../../src/table/square.js';
import { bundled, inline } from '../support/games.js';
import { upTo } from '../support/table.js';
import { sitAt } from './local-table.js';

/** A table at which these inputs have been played. */
function sit(definition, inputs = '', { players = ['Ann', 'Bo'], seed = 1, ...options } = {}) {
  const game = new Game(definition, { players, seed });
  for (const input of inputs.split(' ').filter(Boolean)) game.answer(input);
  return sitAt(game, { realDice: true, ...options });
}

const sceneOf = (table) => (table.told(), table.client.narrator.scene);

describe('a question', () => {
  const quiz = (card) =>
    inline({
      board: { length: 20 },
      turn: { draw: 'capitals' },
      decks: {
        capitals: { right: ['roll', { move: 'roll' }], cards: { peru: { text: 'Peru?', answer: 'Lima', ...card } } },
      },
    });
  const [PICKED, SPOKEN] = [quiz({ decoys: ['Quito', 'La Paz'] }), quiz({})];
  const textsOf = (table) => table.asking.offers.map(({ label }) => label);

  test('has its answers lettered, in every order', () => {
    const orders = upTo(60).map((seed) => textsOf(sit(PICKED, 'peru', { seed })).join());
    expect(new Set(orders).size).toBe(6);
    expect(sit(PICKED, 'peru').asking.offers.map((_, place) => letterOf(place))).toEqual(['A', 'B', 'C']);
  });

  test('keeps its order when resumed, and not when it is asked again', () => {
    const table = sit(PICKED, 'peru');
    expect(sitAt(Game.restore(table.game.save())).asking).toEqual(table.asking);
    const orders = upTo(12).map((count) => textsOf(sit(PICKED, `${'peru wrong '.repeat(count)}peru`)).join());
    expect(new Set(orders).size).toBeGreaterThan(2);
  });

  test.each([
    ['Lima', 'right'],
    ['Quito', 'wrong'],
  ])('answered with %s is %s, and the dice do not shift', (text, input) => {
    const table = sit(PICKED, 'peru');
    const [texts, { number }] = [textsOf(table), table.client];
    const submit = (place) => table.host.submit(1, number, place);
    expect([submit(texts.indexOf(text)), submit(0)]).toEqual(['taken', 'stale']);
    expect(table.client.rightPlaces).toEqual([texts.indexOf('Lima')]);
    const game = new Game(PICKED, { players: ['Ann', 'Bo'], seed: 1 });
    for (const each of ['peru', input]) game.answer(each);
    expect([table.game.inputs, table.game.drawnAnswer]).toEqual([game.inputs, game.drawnAnswer]);
  });

  test('is still asked after a choice on its card', () => {
    const table = sit(quiz({ do: { choose: { dare: {}, shy: {} } } }), 'peru dare');
    expect(table.asking.quiz.text).toBe('Peru?');
  });

  test('with no decoys shows its answer only on request, and a double click does not judge it', () => {
    const table = sit(SPOKEN, 'peru');
    const { number } = table.client;
    expect(JSON.stringify(table.host.view('owner'))).not.toContain('Lima');
    table.answer(0);
    expect([table.asking.ask, table.host.submit('owner', number, 0)]).toEqual([
      expect.stringContaining('Lima'),
      'stale',
    ]);
    expect(table.take('undo')).toBe('unconfirmed');
    table.answer(1, 0);
    expect(table.asking.form).toBe('reveal');
  });

  test('is thought about by a bot, which has drawn it already', () => {
    const { state, setting } = sit(PICKED, 'peru').client;
    expect(doingOf(state.waiting.question, setting.words)({ player: 'Bot' })).toBe('Bot is thinking');
  });

  test('is brought back by undo only once that is confirmed', () => {
    const table = sit(PICKED, 'peru right 3');
    const undo = (options) => table.take('undo', options);
    expect([undo(), undo(), table.game.inputs]).toEqual(['taken', 'unconfirmed', ['peru', 'right']]);
    expect([undo({ isConfirmed: true }), undo(), table.game.inputs]).toEqual(['taken', 'taken', []]);
  });
});

test('teams and tokens are told, kept in the record, and go on to another game', () => {
  const records = [];
  const chosen = { teams: ['Owls', 'Bats'], tokens: ['🐶', '', '', ''] };
  const definition = inline({ players: 4, teams: 2, board: { length: 2 } });
  const first = sit(definition, '', { players: ['Ann', 'Bo', 'Cy', 'Di'], ...chosen });
  const game = anotherGame(first.game);
  const table = sitAt(game, {}, first.host.followedBy(game, { save: (record) => void records.push(record) }));
  table.roll(2, 1, 2);
  expect(records[0]).toMatchObject(chosen);
  expect(seatsByTeam(table.client.setting)).toEqual([
    { seat: 1, team: 'Owls' },
    { seat: 3 },
    { seat: 2, team: 'Bats' },
    { seat: 4 },
  ]);
  expect(looksOf(table.client.setting, table.client.setUp.tokens).map(({ token }) => token)).toEqual([
    '🐶',
    'B',
    'C',
    'D',
  ]);
  expect(table.told().at(-1).sentences[0]).toMatch(/Owls.*Ann and Cy/);
});

test.each([
  ['a ladder', { ladders: { 3: 7 } }, '3', [1, 2, 3, 7]],
  ['a bounce', { rules: { overshoot: 'bounce' } }, '6 5', [7, 8, 9, 8, 7]],
  ['a lap', { rules: { overshoot: 'wrap' }, win: { rounds: 9, highest: 'position' } }, '6 5', [8, 9, 1, 2, 3]],
  ['a route', { routes: { red: ['9..1'] } }, '3', [9, 8, 7]],
  ['a stop', { squares: { gate: { at: 2, stop: true } } }, '5', [1, 2]],
  ['a fork whose roads meet', { links: { 1: { high: 2, low: 3 }, 2: 4 } }, '3 high', [1, 2, 4]],
  ['its other road', { links: { 1: { high: 2, low: 3 }, 2: 4 } }, '3 low', [1, 3, 4]],
])('a piece hops square by square: %s', (_, file, inputs, squares) => {
  const definition = inline({ players: 1, board: { length: 9 }, ...file });
  const frames = [...framesOf(sit(definition, inputs, { players: 1 }).told().at(-1))];
  const hops = frames.filter(({ square }) => square !== undefined);
  expect(hops.map(({ square }) => square)).toEqual(squares);
  expect(hops.map(({ scene }) => scene.players[0].position)).toEqual(squares);
});

describe('a square', () => {
  const streets = inline({
    board: { length: 6 },
    stats: { money: 100 },
    squareStats: { price: 0, secret: { start: 7, hidden: true } },
    details: { 2: { label: 'Mill Lane', color: '#102030', icon: '🏠', price: 60 } },
    squares: { street: { at: 2, do: { pay: { money: 'price' }, set: { owner: 'seat' } } } },
  });

  test('has its name, colour, icon, owner and visible values', () => {
    const table = sit(streets, '2');
    const scene = sceneOf(table);
    expect(lookOf(2, scene, streets)).toMatchObject({ label: 'Mill Lane', colour: '#102030', icon: '🏠', owner: 1 });
    expect(explainSquare(2, scene, table.client.setting)).toMatchObject({
      title: 'Mill Lane (square 2)',
      facts: ['Owned by Ann.', 'Price: 60.', 'Here: Ann.'],
    });
    expect(explainSquare(3, scene, table.client.setting)).toMatchObject({
      facts: ['Nothing happens here.'],
      rules: [],
    });
    expect(scene.players[0].stats.money).toBe(40);
  });

  test('is explained by its own rules, and no others', () => {
    const table = sit(bundled('goose'));
    const rulesAt = (square) => JSON.stringify(explainSquare(square, sceneOf(table), table.client.setting).rules);
    expect(rulesAt(19)).toMatch(/inn/i);
    expect(rulesAt(19)).not.toMatch(/bridge/i);
  });
});
