import { describe, expect, test } from 'vitest';
import { codesOf, HEAD, reviewed } from '../../file/format/checking.js';
import { slowTest } from '../../support/share.js';

const WALL = 'snakes: { 24: 1, 25: 2, 26: 3, 27: 4, 28: 5, 29: 6 }';
const FIRST = 'dice: 2d6\nrules: { overshoot: finish }';

test.each([
  ['six snakes in a row', WALL, 'goal-unreachable', 'beyond square 23'],
  [
    'six squares that send back',
    'squares: { wall: { at: 10..15, do: { goto: 1 } } }',
    'goal-unreachable',
    'beyond square 9',
  ],
  ['even dice on an odd board', 'dice: [2, 4]\nwin: { goal: position == 29 }', 'goal-unreachable', 'where it holds'],
  [
    'a goal above a max',
    'stats: { n: { max: 5 } }\non: { land: { add: { n: 1 } } }\nwin: { goal: n > 5 }',
    'goal-unreachable',
    'never holds',
  ],
  ['a goal on a stat that never changes', 'stats: { n: 0 }\nwin: { goal: n >= 10 }', 'goal-unreachable', 'never holds'],
  [
    'a wall with one way over it',
    `${WALL.replace(/: [1-6]\b/g, ': 9')}\nladders: { 2: 30 }`,
    'stranded',
    'squares 3 to 23',
  ],
  ['two dice and an exact finish', 'dice: 2d6', 'stranded', 'from square 29 '],
  [
    'the same, with a stat that no move depends on',
    'dice: 2d6\nstats: { n: 0 }\non: { land: { if: n < 3, then: { add: { n: 1 } } } }',
    'stranded',
    'square 29',
  ],
  [
    'a square before the lowest roll',
    `${FIRST}\nsquares: { mud: { at: [1, 5], do: again } }`,
    'never-landed',
    '"mud" on square 1',
  ],
  ['an object there', `${FIRST}\nobjects: { key: { at: 1 } }`, 'never-landed', '"key" on square 1'],
  [
    'a hidden stat that is only written',
    'stats: { n: { hidden: true } }\non: { land: { add: { n: 1 } } }',
    'unused',
    'never read',
  ],
  ['a shared value', 'shared: { pot: 0 }', 'unused', 'shared value "pot"'],
  ['a constant', 'constants: { bonus: 5 }', 'unused', 'constant "bonus"'],
  ['an action, though not the one that it runs', 'actions: { a: { run: b }, b: again }', 'unused', 'action "a"'],
  ['a deck', 'decks: { luck: { cards: { a: {} } } }', 'unused', 'deck "luck"'],
  ['an object', 'objects: { key: {} }', 'unused', 'object "key"'],
  ['a kind of square', 'squares: { mud: { do: again } }', 'unused', 'kind "mud"'],
  ['laps without wrapping', 'on: { lap: { say: Round } }', 'unused', 'does not wrap'],
  ['a hook without snakes', 'on: { snake: again }', 'unused', 'no snakes'],
  ['doubles with one die', 'dice: d6\nrules: { again: die2 > 0 }', 'unused', 'never holds'],
  [
    'a roll read in an action',
    'turn: [{ run: a }, roll]\nactions: { a: { move: roll } }',
    'roll-before-roll',
    'roll is read',
  ],
  [
    'a roll read on a square',
    'turn: { move: 1 }\nsquares: { mud: { at: 3, do: { skip: die1 } } }',
    'roll-before-roll',
    'die1 is read',
  ],
  ['another turn for a roll never made', 'turn: { move: 1 }\nrules: { again: 6 }', 'roll-before-roll', 'roll is read'],
  [
    'a goal that the least of a stat never meets',
    'stats: { n: { max: 5 } }\non: { land: { add: { n: 1 } } }\nwin: { goal: least(n) > 5 }',
    'goal-unreachable',
    'never holds',
  ],
  [
    'two dice where pieces turn back from one another',
    'dice: 2d6\nrules: { occupied: return }',
    'stranded',
    'square 29',
  ],
  [
    'two dice and a deck that runs empty',
    'dice: 2d6\nturn: [roll, { draw: d }]\ndecks: { d: { reshuffle: empty, cards: { a: { do: { move: roll } }, b: {} } } }',
    'stranded',
    'square 29',
  ],
  [
    'two dice and an option that is not always open',
    'dice: 2d6\nturn: [roll, { choose: { a: { do: { move: roll } }, b: { when: round > 2 } } }]',
    'stranded',
    'square 29',
  ],
  [
    'a ladder that skips a snake, where only snakes can be removed',
    'dice: [1]\nladders: { 4: 10 }\nsnakes: { 7: 2 }\non: { snake: { remove: snake, goto: to } }',
    'never-landed',
    'snake on square 7',
  ],
  ['two dice on routes', 'dice: 2d6\nroutes: { a: [1..20], b: [30..11] }', 'stranded', 'from step 19 '],
  ['two dice on a road that forks', 'dice: 2d6\nlinks: { 5: { near: 6, far: 20 } }', 'stranded', 'from square 29 '],
  ['a ladder on squares that a link leaves out', 'links: { 5: 20 }\nladders: { 8: 25 }', 'never-landed', 'square 8'],
])('a warning for %s', (_, text, code, words) => {
  expect(reviewed(HEAD + text)).toMatchObject([{ severity: 'warning', code, message: expect.stringContaining(words) }]);
});

test.each([
  ['five snakes in a row', WALL.replace('24: 1, ', '')],
  ['a wall that a larger die clears', `${WALL}\ndice: d8`],
  ['a wall of snakes that can be removed', `${WALL}\non: { snake: { remove: snake, goto: to } }`],
  [
    'a wall that a stat may open',
    `${WALL}\nstats: { n: 0 }\non: { snake: { if: n < 9, then: { add: { n: 1 }, goto: to } } }`,
  ],
  ['a wall over which a rival may push', `${WALL}\non: { land: { others: { do: { move: 1 } } } }`],
  ['two dice that bounce', 'dice: 2d6\nrules: { overshoot: bounce }'],
  ['two dice and a snake on the square before the last', 'dice: 2d6\nsnakes: { 29: 3 }'],
  ['a dead end out of which a rival may swap', 'dice: 2d6\nrules: { occupied: swap }'],
  ['a square that only a snake leads to', `${FIRST}\nsnakes: { 9: 1 }\nsquares: { mud: { at: 1, do: again } }`],
  ['a square that is only a colour', `${FIRST}\nsquares: { red: { at: 1, color: red } }`],
  ['a stat that is only shown', 'stats: { n: 0 }\non: { land: { add: { n: 1 } } }'],
  [
    'a constant in a text or a recipe',
    'constants: { a: 1, b: 2 }\non: { land: { say: "{a}" } }\nrandom: { snakes: b }',
  ],
  ['an object that is only given', 'objects: { key: {} }\non: { land: { gain: key } }'],
  ['a roll made in an action', 'turn: [{ run: a }, { move: roll }]\nactions: { a: { run: b }, b: roll }'],
  ['a roll made on one branch', 'turn: [{ choose: { a: { do: roll }, b: {} } }, { move: roll + 1 }]'],
  [
    'an action run both before and after the roll',
    'turn: [{ run: a }, roll, { run: a }]\nactions: { a: { move: roll } }',
  ],
  ['a wall that one seat jumps', `${WALL}\non: { land: { if: seat == 4, then: { goto: last } } }`],
  ['a wall that falls with three players', `${WALL}\non: { land: { if: players == 3, then: { goto: last } } }`],
  ['a roll made with three players only', 'turn: [{ if: players == 3, then: roll }, { move: roll + 1 }]'],
  [
    'a square that only a larger board has',
    'random: { size: 5..8, ladders: 1 }\non: { land: { if: roll == 6, then: { goto: 60 } } }',
  ],
  [
    'a roll that one round of a repeat makes for the next',
    'turn: { repeat: { while: roll != 1, do: [roll, { move: roll }] } }',
  ],
  ['a kept throw', 'turn: [{ keep: 1 }, { move: kept }]\non: { land: { skip: roll } }'],
  ['a wall with a road round it', `${WALL}\nlinks: { 20: { on: 21, round: 30 } }`],
  ['a wall that two routes share out', `${WALL}\nroutes: { a: [1..26, 30], b: [1..23, 27..30] }`],
  ['a wall that a hook lifts a piece over', `${WALL}\non: { round: { set: { position: 30 } } }`],
  ['two dice, and a square that stops the piece at the end', 'dice: 2d6\nsquares: { end: { at: 30, stop: true } }'],
  ['an action that only a hook runs', 'actions: { a: { say: Hello } }\non: { start: { run: a } }'],
])('no warning for %s', (_, text) => expect(reviewed(HEAD + text)).toEqual([]));

test('a recipe that fails only because of the dice does not make a playable game an error', () => {
  const diagnostics = reviewed(`${HEAD}dice: 2d6\nladders: { 3: 14 }\nrandom: { ladders: 1 }`);
  expect(codesOf(diagnostics)).toEqual(['stranded', 'recipe-fits-partly']);
});

test('a recipe is tried with the most players', () => {
  expect(codesOf(reviewed(`${HEAD}players: 1..16\nrandom: { snakes: players }`))).toEqual(['recipe-does-not-fit']);
});

test('and so it is where only atLeast counts them', () => {
  // Sixteen players need 32 coins, and the board has 30 squares.
  const recipe = 'objects: { coin: {} }\nrandom: { objects: 4, atLeast: 2 * players }';
  expect(codesOf(reviewed(`${HEAD}players: 1..16\n${recipe}`))).toEqual(['recipe-does-not-fit']);
  expect(reviewed(`${HEAD}players: 1..4\n${recipe}`)).toEqual([]);
});

describe('a piece that can get stuck for ever', () => {
  const ROUTES =
    'routes: { red: [1..8, 21..23], blue: [3..10, 26..28] }\nplayers: 2\nrules: { occupied: bump, own: refuse }';

  // Steps 1 to 8 are a ring, and 9 to 11 the lane that leads off it.
  const LOOP =
    'routes: { red: [1..8, 21..23], blue: [5..8, 1..4, 26..28] }\nplayers: 2\nlinks: { 8: { in: 9, round: 1 } }';

  test.each([
    ['several pieces', 'pieces: 3\ndice: 2d6', 'from square 29 it can never get home'],
    ['a home column, where no rival can send it back', `${ROUTES}\npieces: 2\ndice: [2, 3]`, 'from step 10 it'],
    ['one piece on a route', `${ROUTES}\ndice: [2, 3]`, 'from step 10 it'],
    [
      'routes of two lengths',
      'routes: { a: [1..6], b: [11..19] }\nplayers: 2\npieces: 2\ndice: [2, 3]',
      'on the route "a" can be stranded: from step 5 it',
    ],
    ['a route that loops, and a lane that a throw cannot finish', `${LOOP}\ndice: [2, 3]`, 'from step 10 it'],
    ['several pieces on such a route', `${LOOP}\npieces: 2\ndice: [2, 3]`, 'from step 10 it can never get home'],
    ['a fork', 'links: { 3: { low: 4, high: 20 }, 19: 30 }\ndice: [2, 3]', 'squares 19 and 29'],
  ])('is told with %s', (_, text, words) => {
    expect(reviewed(HEAD + text)).toMatchObject([{ code: 'stranded', message: expect.stringContaining(words) }]);
  });

  test('is not told of a route that loops, if every step has a way home', () => {
    expect(reviewed(`${HEAD}${LOOP}\ndice: [1, 2]`)).toEqual([]);
  });

  test('is told where only one route has a wall', () => {
    expect(reviewed(`${HEAD}${WALL}\nroutes: { a: [1..30], b: [1..23, 30] }`)).toMatchObject([
      { code: 'stranded', path: 'snakes.24' },
    ]);
  });

  slowTest('is told where the larger tables are too many to follow', () => {
    const text = `name: Test
board: { length: 52 }
dice: 2d6
rules: { occupied: return }
stats: { luck: 0 }
objects: { coin: { do: { if: luck == die1, then: again } } }
actions: { a: { opponent: { where: seat < players, do: [] } } }`;
    expect(reviewed(text)).toContainEqual(expect.objectContaining({ code: 'stranded', path: 'dice' }));
  });

  test('is told where none can enter', () => {
    expect(reviewed(`${HEAD}pieces: 4\ndice: d4\nrules: { enter: 6 }`)).toMatchObject([
      { code: 'goal-unreachable', path: 'rules.enter' },
    ]);
  });

  test.each([
    ['a die has a 1', `${ROUTES}\npieces: 2`],
    ['no move may end there', 'pieces: 2\ndice: [2, 3]\nrules: { refuse: togo == 1 }'],
    ['a rival can send it back', 'pieces: 2\ndice: [2, 3]\nrules: { occupied: bump }'],
    [
      'the dice are used one by one',
      'pieces: 2\ndice: 2d6\nturn: [roll, keep: die1, keep: die2, move: kept, move: kept]',
    ],
    [
      'another piece, once home, earns it a 1',
      "pieces: 2\ndice: [2, 3]\nturn: [roll, move: 'if(home == 1 and roll == 2, 1, roll)']\nrules: { refuse: togo == 1 and pieces(togo == 1) == 2 }",
    ],
  ])('is not told where %s', (_, text) => expect(reviewed(HEAD + text)).toEqual([]));
});
