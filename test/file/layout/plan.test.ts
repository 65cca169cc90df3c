import { describe, expect, test } from 'vitest';
import { defineGame } from '../../../src/file/format/load.js';
import { fileWithBoard } from '../../../src/file/layout/fixed-file.js';
import { boardFromJson } from '../../../src/file/layout/from-json.js';
import { layoutsOffered, planLayout, type LayoutRequest } from '../../../src/engine/game/plan.js';

const game = (file: object) => defineGame({ name: 'Test', board: { rows: 5, columns: 5 }, ...file });
const BY_HAND = { snakes: { 16: 6 }, ladders: { 4: 14 } };
const SIZED = { random: { size: '4..6', snakes: 2, ladders: 2 } };
const BOARDLESS = {
  name: 'Dice',
  stats: { total: 0 },
  turn: ['roll', { add: { total: 'roll' } }],
  win: { goal: 'total > 9' },
};

test('the fixed layout is the default, and is what the file says', () => {
  const plan = planLayout(game({ ...BY_HAND, ...SIZED }), { players: 2 });
  expect(plan.kind).toBe('fixed');
  expect(plan.place(7).toJSON()).toEqual({ rows: 5, columns: 5, last: 25, ...BY_HAND, objects: {}, squares: {} });
});

test('a size implies a random layout', () => {
  const plan = planLayout(game({ ...BY_HAND, ...SIZED }), { size: 6, players: 2 });
  expect([plan.kind, plan.geometry.last, plan.place(1).snakes.size]).toEqual(['random', 36, 2]);
});

test('counts may depend on the players and on constants', () => {
  const definition = game({ constants: { spare: 7 }, random: { snakes: 'min(players, 9) + spare / 2 - abs(-1)' } });
  expect(planLayout(definition, { players: 3 }).place(1).snakes.size).toBe(5);
});

test('a game without a board gets an empty one', () => {
  expect(planLayout(defineGame(BOARDLESS), { players: 2 }).place(1).last).toBe(0);
  expect(() => planLayout(defineGame(BOARDLESS), { size: 5, players: 2 })).toThrow('has no board');
});

test.each<[string, object, Omit<LayoutRequest, 'players'>]>([
  ['has no fixed layout', SIZED, { layout: 'fixed' }],
  ['cannot go with layout: fixed', { ...BY_HAND, ...SIZED }, { layout: 'fixed', size: 5 }],
  ['no board of size 7. Its size can be from 4 to 6', SIZED, { size: 7 }],
  ['is played only on a board of 5×5', BY_HAND, { size: 6 }],
  ['takes 24 squares for 6 snakes and 6 ladders, and only 23', { random: { snakes: 6, ladders: 6 } }, {}],
  [
    'asks for 1 snake, but each must join two rows, and there is room for 0',
    { board: { length: 9 }, random: { snakes: 1 } },
    {},
  ],
  [
    'room for 9 in all',
    { board: { rows: 5, columns: 5, path: 'rows' }, random: { snakes: 10, lengths: 'diagonal' } },
    {},
  ],
  ['such as 24, from which these dice never reach', { dice: '2d6', random: { ladders: 2 } }, {}],
  ['comes to 3..2 on a board of 4×4', { random: { size: '4..6', snakes: '3..columns - 2' } }, { size: 4 }],
])('refuses: %s', (message, file, request) => {
  expect(() => planLayout(game(file), { ...request, players: 2 })).toThrow(message);
});

test('a size is refused where something stays placed by hand', () => {
  const plan = () => planLayout(game({ ...BY_HAND, random: { size: '4..6', snakes: 2 } }), { size: 6, players: 2 });
  expect(plan).toThrow(/ladders/);
});

test.each([
  ['both, with sizes', { ...BY_HAND, ...SIZED }, ['fixed', 'random'], [4, 5, 6]],
  ["the file's own choice first", { ...BY_HAND, layout: 'random' }, ['random', 'fixed'], []],
  ['only random without a hand-placed layout', SIZED, ['random'], [4, 5, 6]],
  ['only sizes that fit', { random: { size: '3..6', snakes: 4, ladders: 4 } }, ['random'], [5, 6]],
  ['only fixed where random cannot fit', { board: { length: 9 }, snakes: { 8: 2 } }, ['fixed'], []],
  ['only fixed where there is nothing to place', {}, ['fixed'], []],
])('start-up offers %s', (_, file, layouts, sizes) => {
  expect(layoutsOffered(game(file), 2)).toEqual({ layouts, sizes });
});

describe('a layout that is kept', () => {
  const definition = game({
    objects: { coin: { points: 1 }, constructor: { at: 3 } },
    squares: { mud: { at: 7 } },
    random: { ...SIZED.random, objects: '1..3', squares: { mud: '0..2' } },
  });
  const boards = [4, 5, 6].flatMap((size) =>
    [1, 2, 3].map((seed) => planLayout(definition, { size, players: 2 }).place(seed)),
  );
  const json = planLayout(definition, { players: 2 }).place(0).toJSON();

  test('comes back from its JSON', () => {
    for (const board of boards) expect(boardFromJson(definition, JSON.parse(JSON.stringify(board)))).toEqual(board);
  });

  test('comes back from its game file, whatever the seed', () => {
    for (const board of boards) {
      expect(planLayout(defineGame(fileWithBoard(definition, board)), { players: 2 }).place(99)).toEqual(board);
    }
  });

  test('stays empty if it was', () => {
    const sparse = game({ random: { snakes: 0 } });
    const kept = defineGame(fileWithBoard(sparse, planLayout(sparse, { players: 2 }).place(1)));
    expect(planLayout(kept, { players: 2 }).kind).toBe('fixed');
  });

  test.each([
    [{ rows: 9, columns: 9, last: 81 }, 'no board of 81 squares'],
    [{ last: '25' }, 'last is not a whole number'],
    [{ snakes: { 30: 2 } }, 'snakes has 30'],
    [{ snakes: { 2: 20 } }, 'goes from 2 to 20'],
    [{ snakes: { 25: 2 } }, 'last square'],
    [{ snakes: { 9: 2 }, ladders: { 9: 20 } }, 'both start on 9'],
    [{ ladders: null }, 'ladders is not a map'],
    [{ objects: { 4: 'toString' } }, 'no object "toString"'],
    [{ squares: { bog: [4] } }, 'no kind of square "bog"'],
    [{ squares: { mud: [0] } }, 'off the board'],
  ])('is refused with %j', (change, message) => {
    expect(() => boardFromJson(definition, { ...json, ...change })).toThrow(message);
  });
});
