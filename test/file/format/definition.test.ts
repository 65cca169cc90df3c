import { expect, test } from 'vitest';
import { bundledGames } from '../../../src/node/game-files.js';
import { defineGame } from '../../../src/file/format/load.js';
import { allEffects } from '../../../src/file/model/walk.js';
import { bundled, inline } from '../../support/games.js';
import { checked, HEAD } from './checking.js';

const board = { length: 30 };

test('a name and a board are a game', () => {
  const game = inline({ board: { length: 24 } });
  expect(game).toMatchObject({
    players: { min: 1, max: 8, usual: 2 },
    board: { rows: 3, columns: 10, last: 24, start: 0, path: 'serpentine', labels: 'numbers' },
    dice: { count: 1, faces: [1, 2, 3, 4, 5, 6], modifier: 0 },
    rules: { overshoot: 'stay', chain: true, occupied: 'share' },
    win: { ends: 'first', mustFinish: false, goal: { operator: '==' } },
    layout: 'fixed',
  });
  expect(game.turn.map((effect) => effect.kind)).toEqual(['roll', 'move']);
});

test.each([
  ['2d6', { count: 2, faces: [1, 2, 3, 4, 5, 6], modifier: 0 }],
  ['d4+1', { count: 1, faces: [1, 2, 3, 4], modifier: 1 }],
  ['2d2 - 2', { count: 2, faces: [1, 2], modifier: -2 }],
  ['-1..2', { count: 1, faces: [-1, 0, 1, 2], modifier: 0 }],
  [[0, 1, 1, 2], { count: 1, faces: [0, 1, 1, 2], modifier: 0 }],
])('the dice %j', (dice, expected) => expect(inline({ board, dice }).dice).toEqual(expected));

test.each([
  [1, 1],
  ['3..6', 3],
  ['1..4', 2],
])('players: %j usually seats %i', (players, usual) => expect(inline({ board, players }).players.usual).toBe(usual));

test('at takes numbers and ranges, and a stepped range need not end on the board', () => {
  const { placement } = inline({ board, squares: { mud: { at: ['20..32 by 7', 3, '2..4'] } } });
  expect(placement.squares.get('mud')).toEqual([2, 3, 4, 20, 27]);
});

test.each([
  [{ objects: { key: {} } }, true],
  [{ squares: { mud: { points: 0 } } }, true],
  [{ squares: { mud: {} } }, false],
])('%j has the stat score: %s', (file, has) => expect(inline({ board, ...file }).stats.has('score')).toBe(has));

test('a board that wraps starts on 1 and has no goal', () => {
  const game = inline({ board, rules: { overshoot: 'wrap' } });
  expect([game.board.start, game.win.goal]).toEqual([1, undefined]);
});

test('a recipe with nothing placed by hand makes the layout random', () => {
  expect(inline({ board, random: { snakes: 2 } }).layout).toBe('random');
  expect(inline({ board, random: { snakes: 2 }, snakes: { 16: 6 } }).layout).toBe('fixed');
});

test.each(['constructor', '__proto__', 'toString', 'größe', '金貨', 'सोना'])('%s is an id like any other', (id) => {
  const { definition, diagnostics } = checked(
    `${HEAD}stats: { ${id}: 4 }\nobjects: { ${id}: { at: 2 } }\nturn: { add: { ${id}: bag.${id} }, gain: ${id} }`,
  );
  expect(diagnostics).toEqual([]);
  expect(defineGame(JSON.parse(JSON.stringify(definition.file))).stats.get(id).start).toBe(4);
});

test.each([
  'snakes: { 14: 4 }\nladders: { 4: 14 }\nrules: { chain: false }',
  'snakes: { 14: 4 }\nladders: { 4: 14 }\non: { snake: { skip: 1 } }',
  'on: { snake: { run: a } }\nactions: { a: { others: { do: { goto: to } }, remove: snake } }',
  'turn: { others: { do: { run: a } } }\nactions: { a: { set: { mover.position: position } } }',
  'squares: { in: { at: 3 }, next: { at: 4 } }\nwin: { goal: is(in) or is(next) }',
  'tokens: [🐸, 👨‍👩‍👧, 🇫🇷, é, 7]',
  'description: Fun # a comment\ndice: d6 #another\n---\n',
])('%j has no error', (text) => expect(checked(HEAD + text).diagnostics).toEqual([]));

test('an anchor may be used hundreds of times', () => {
  const { definition } = checked(`${HEAD}turn: [&step { move: 1 }${', *step'.repeat(300)}]`);
  expect(definition.turn).toHaveLength(301);
});

test.each(bundledGames())(
  '$name is the same game again from its plain file, and its node ids are unique',
  ({ name }) => {
    const game = bundled(name);
    const again = defineGame(JSON.parse(JSON.stringify(game.file)));
    expect(again).toEqual(game);
    expect(JSON.stringify(again.file)).toBe(JSON.stringify(game.file));

    const effects = allEffects(game);
    const cards = [...game.decks.values()].flatMap((deck) => [deck, ...deck.cards]);
    const options = effects.flatMap((effect) => effect.options ?? []);
    const nodes = [...effects, ...options, ...cards, ...game.squares.values(), ...game.objects.values()].map(
      ({ node }) => node,
    );
    expect(new Set(nodes).size).toBe(nodes.length);
  },
);

test('data that is not JSON, or contains itself, is refused', () => {
  const turn = [];
  turn.push(turn);
  expect(() => inline({ board, turn })).toThrow('nested deeper');
  expect(() => inline({ board, snakes: new Map([[16, 6]]) })).toThrow('not JSON');
});
