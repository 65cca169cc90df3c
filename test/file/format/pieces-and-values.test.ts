import { describe, expect, test } from 'vitest';
import { defineGame } from '../../../src/file/format/load.js';
import { writeYaml } from '../../../src/file/format/text/write-yaml.js';
import { planLayout } from '../../../src/engine/game/plan.js';
import { fileWithBoard } from '../../../src/file/layout/fixed-file.js';
import { boardFromJson } from '../../../src/file/layout/from-json.js';
import { gridOf } from '../../../src/file/layout/geometry.js';
import { checked, codesOf, HEAD, underlined } from './checking.js';
import { ROUTES, STREETS } from './samples.js';

const whole = (text) => (text.startsWith('!') ? `name: Test\n${text.slice(1)}` : HEAD + text);
function read(text, set) {
  const { definition, diagnostics } = checked(whole(text), { set });
  expect(diagnostics).toEqual([]);
  return definition;
}
const map = (...rows) => `!board:\n  map: |\n${rows.map((row) => `    ${row}\n`).join('')}`;
const COINS = 'stats: { coins: 0 }\n';
const FINE = `${COINS}actions: { fine: { with: [amount], do: { pay: { coins: amount } } } }\n`;
const quiz = (card) => `decks: { d: { cards: { a: { ${card} } } } }`;

// Each row: the code, what follows HEAD (or after a !, the name), what is underlined, and words of the message or cure.
test.each([
  ['bad-map', map('1 2 3', '6 . 4'), 'map', 'goes up to 6, but lacks 5'],
  ['bad-map', map('1 2 3', '5 . 2'), '2', 'no rectangle Give one of them another number: the map lacks 4'],
  ['bad-map', map('1 2 3', '5 2 .'), 'map', '2 is written twice, which makes it one large square'],
  ['bad-map', map('1 1 2', '1 . 3'), '.', 'every cell of rows 1 to 2 and columns 1 to 2'],
  ['bad-map', map('1 1 2 1 1'), '2', 'row 1 of the map lacks it in column 3'],
  ['bad-map', map('1 2', '- 3'), '-', 'a dot for a gap'],
  ['bad-map', map('1,2', '4 3'), '1,2', 'blanks between'],
  ['bad-map', map('0 1'), '0', 'from 1'],
  ['bad-map', map('. .'), 'map', 'no squares'],
  ['bad-map', '!board:\n  map:\n    1 2\n    4 3', 'map', 'map: |'],
  ['bad-map', '!board:\n  map: >\n    1 2\n    4 3', 'map', 'map: |'],
  ['yaml-syntax', map('  2 3', '1 . 4'), '2 3', 'first row'],
  ['yaml-syntax', `${map(' 9 8 7', ' . . 6', '10 . 5', '11 . 4', '1 2 3')}dice: d6`, '9 8 7', 'first row'],
  ['conflict', `${map('1 2')}  rows: 1`, 'map', 'rows: null'],
  ['limit', map(`1${' .'.repeat(200)}`, ...Array(200).fill('.')), 'map', '40,000 cells'],
  ['missing-key', '!board: { rows: 5, columns: 5, path: ring }', 'path: ring', 'needs a length'],
  ['conflict', '!board: { length: 24, rows: 5, path: ring }', 'length: 24', 'make 7 rows'],
  ['bad-value', 'squares: { a: { at: 2, icon: Star } }', 'Star', 'two characters'],

  ['off-board', 'routes: { red: [1..9, 31] }', '31', '1 to 30'],
  ['off-board', 'routes: { red: [5..0] }', '5..0', 'square 0'],
  ['bad-value', 'routes: { red: [] }', '[]', 'empty'],
  ['bad-value', 'routes: { red: [1-9] }', '1-9', '1..9'],
  ['limit', '!board: { length: 6000 }\nroutes: { red: [1..6000, 6000..1] }', 'red', '10,000 steps'],
  ['conflict', 'routes: { red: 1..9, blue: 1..8 }\nlinks: { 3: 6 }', 'links', 'equally long'],
  ['off-board', 'routes: { red: 1..9 }\nlinks: { 3: 10 }', '10', 'no step 10'],
  ['conflict', 'routes: { red: 1..9 }\nlinks: { 9: 1 }', '9: 1', 'end of a route'],
  ['endless-road', 'routes: { red: 1..9 }\nlinks: { 8: 1 }', '8: 1', 'from step 8'],
  ['bad-value', 'routes: { red: 1..9, blue: 1..8 }\nrules: { behind: 8 }', '8', 'from 2 to 7'],
  ['bad-value', 'rules: { behind: 1 }', '1', 'from 2 to 29'],
  ['conflict', 'rules: { behind: 5, overshoot: wrap }', 'behind: 5', 'start off the board'],
  ['missing-key', 'rules: { help: true }', 'help: true', 'needs teams'],
  ['missing-key', 'turn: { move: { where: step > 0 } }', 'move', 'how far'],
  ['misplaced-effect', 'on: { land: { move: { by: 1, where: step > 0 } } }', 'move', "turn's own"],
  ['misplaced-name', 'on: { land: { if: "canAll(1, 2)", then: again } }', 'canAll', "turn's own"],
  ['limit', 'turn: { if: "canAll(1,1,1,1,1,1,1,1,1)", then: roll }', 'canAll(1,1,1,1,1,1,1,1,1)', '8 amounts'],
  ['conflict', 'turn: { everyPiece: { do: release } }\nrules: { own: carry }', 'everyPiece', 'own: carry'],
  ['misplaced-effect', 'turn: { others: { do: { somePiece: { do: release } } } }', 'somePiece', 'inside others'],
  ['misplaced-effect', 'turn: { somePiece: { do: { choose: { a: {} } } } }', 'choose', 'inside somePiece'],
  [
    'misplaced-effect',
    'turn: { somePiece: { do: { somePiece: { do: { everyPiece: { do: [] } } } } } }',
    'everyPiece',
    'two visits',
  ],
  ['conflict', 'routes: { red: 1..9 }\nrules: { overshoot: wrap }', 'overshoot: wrap', 'cannot wrap'],
  ['conflict', 'routes: { red: 1..9 }\nplayers: 2..4', 'routes', 'serves only 1'],
  ['conflict', 'routes: { red: 1..9 }\nrandom: { snakes: 2 }', 'random', 'no random layout'],
  ['conflict', 'links: { 3: 9 }\nlayout: random', 'layout', 'no random layout'],
  ['conflict', 'details: { 3: { label: Inn } }\nrandom: { snakes: 2 }', 'random', 'no random layout'],
  ['conflict', `${map('1 2', '4 3')}random: { size: 4..6, snakes: 1 }`, 'size: 4..6', 'a map cannot vary'],
  ['snake-on-last', 'routes: { red: 1..9 }\nsnakes: { 9: 2 }', '9: 2', 'end of the route "red"'],
  ['endless-road', 'links: { 12: 5 }', '12: 5', 'from square 12'],
  ['endless-road', 'links: { 3: { a: 4, b: 20 }, 19: 10 }', '19: 10', 'from square 19'],
  ['endless-road', 'links: { 12: 1 }\nrules: { overshoot: wrap }', '12: 1', 'last square, 30'],
  ['conflict', 'links: { 30: 5 }', '30: 5', 'wraps'],
  ['off-board', 'links: { 3: { a: 4, b: { to: 31 } } }', '31', '1 to 30'],
  ['off-board', 'links: { 3: 31 }', '31', '1 to 30'],
  ['off-board', '!board: { length: 9, start: 1 }\nlinks: { 0: 3 }', '0', '1 to 9'],
  ['bad-id', 'links: { 3: { 4: 4, b: 9 } }', '4', 'id'],
  ['missing-key', 'links: { 3: { a: 4, b: { label: Far } } }', 'b', 'to: 21'],
  ['wrong-type', 'links: { 3: [4, 9] }', '[4, 9]', 'cave: 13'],
  ['name-taken', 'links: { 3: { none: 4, b: 9 } }\nrules: { optional: true }', 'none', 'not to move'],

  ['limit', 'pieces: 17', '17', 'limit of 16 Write'],
  ['conflict', 'pieces: [[1, 2], [3]]', '[3]', 'as many pieces'],
  ['off-board', 'pieces: [[1], [31]]', '31', '0 to 30'],
  ['off-board', 'routes: { a: 1..20, b: 21..25 }\npieces: [[9], [9]]', '9', 'route "b"'],
  ['no-board', '!pieces: 2\nturn: roll', 'pieces', 'needs a board'],
  ['conflict', 'teams: 3\nplayers: 2', 'teams: 3', 'needs a player'],
  ['bad-value', 'dice: { 1: 2, 2: 0 }', '0', 'the weight of 2 must be at least 1'],
  ['bad-value', 'dice: { one: 2, 2: 1 }', 'one', 'face'],
  ['limit', 'dice: { 1: 1000000000, 2: 1 }', 'dice', 'in all'],

  ['misplaced-effect', 'squares: { a: { at: 2, pass: { move: 1 } } }', 'move', 'inside pass'],
  [
    'misplaced-effect',
    'actions: { a: roll }\nsquares: { a: { at: 2, pass: { run: a } } }',
    'roll',
    'reached from squares.a.pass',
  ],
  ['misplaced-effect', 'on: { capture: { goto: 1 } }', 'goto', 'again and victim'],
  ['misplaced-effect', 'on: { capture: { victim: again } }', 'again', 'inside victim'],
  ['misplaced-effect', 'on: { land: { victim: { skip: 1 } } }', 'victim', 'only inside on.capture'],
  ['misplaced-effect', 'on: { start: { skip: 1 } }', 'skip', 'inside on.start'],
  ['misplaced-effect', 'on: { round: { everywhere: { do: { skip: 1 } } } }', 'skip', 'inside on.round'],
  ['misplaced-effect', 'on: { out: { repeat: { times: 2, do: roll } } }', 'roll', 'inside on.out'],
  ['misplaced-effect', 'turn: { somewhere: { do: { move: 1 } } }', 'move', 'inside somewhere'],
  ['misplaced-effect', 'on: { capture: { victim: { somewhere: {} } } }', 'somewhere', 'inside victim'],
  ['misplaced-effect', 'turn: { others: { do: { everywhere: { do: { move: 1 } } } } }', 'move', 'inside everywhere'],
  [
    'misplaced-effect',
    'turn: { somewhere: { do: { everywhere: { do: release } } } }',
    'everywhere',
    'already being visited',
  ],
  ['misplaced-effect', 'squares: { a: { at: 2, pass: { everywhere: { do: release } } } }', 'everywhere', 'inside pass'],
  ['misplaced-effect', 'on: { land: { move: kept } }', 'move: kept', "turn's own"],
  ['misplaced-effect', 'turn: { others: { do: { move: kept } } }', 'move: kept', "turn's own"],
  ['misplaced-effect', 'turn: { advance: 3 }', 'advance', 'wraps'],
  ['misplaced-effect', 'turn: { advance: 3 }\nlinks: { 3: 9 }\nrules: { overshoot: wrap }', 'advance', 'no links'],
  ['missing-key', 'turn: { repeat: { do: roll } }', 'repeat', 'no times or while'],
  ['missing-key', 'turn: { repeat: { times: 2 } }', 'repeat', 'no do'],
  ['no-board', '!turn: { everywhere: { do: release } }', 'everywhere', 'needs a board'],

  ['unknown-name', 'turn: { move: kept + 1 }', 'kept', 'only alone'],
  ['misplaced-name', 'on: { land: { if: can(1), then: again } }', 'can', "turn's own"],
  [
    'misplaced-name',
    'actions: { a: { if: can(1), then: again } }\non: { land: { run: a } }',
    'can',
    'reached from on.land',
  ],
  ['misplaced-name', 'rules: { again: can(1) }', 'can', 'an if, a while'],
  ['misplaced-name', 'turn: { if: count(can(1)) > 0, then: again }', 'can', 'inside count'],
  ['misplaced-name', 'turn: { if: "can(if(can(1), 1, 2))", then: again }', 'can', 'inside can'],
  ['misplaced-name', 'turn: { move: pieces(step == most(step)) }', 'most', 'inside pieces'],
  ['misplaced-name', 'turn: { move: pieces(pieces(true) > 0) }', 'pieces', 'inside pieces'],
  ['misplaced-name', 'turn: { move: squares(pieces(true) > 0) }', 'pieces', 'inside squares'],
  ['misplaced-name', 'turn: { move: pieces(squares(true) > 0) }', 'squares', 'inside pieces'],
  ['misplaced-name', 'turn: { move: here }', 'here', 'squares()'],
  ['misplaced-name', 'turn: { move: fromStep }', 'fromStep', 'barrier'],
  ['misplaced-name', 'rules: { safe: from == 0 }', 'from', 'barrier'],
  ['misplaced-name', 'rules: { refuse: to == 0 }', 'to', 'on.snake'],
  ['condition-expected', 'turn: { move: "if(roll, 1, 2)" }', 'roll', 'roll > 0'],
  ['condition-expected', 'rules: { must: [from == 0, rivals] }', 'rivals', 'rivals > 0'],
  ['expression-syntax', 'turn: { move: "if(roll > 1, 1)" }', 'if(roll > 1, 1)', 'too few'],
  ['read-only', 'turn: { set: { togo: 1 } }', 'togo', 'built in'],

  ['name-taken', 'squareStats: { color: 0 }', 'color', 'key of details'],
  ['name-taken', `${COINS}squareStats: { coins: 0 }`, 'coins', 'also declared under stats'],
  ['read-only', 'turn: { set: { owner(3): 1 } }', 'owner(3)', 'everywhere'],
  ['unknown-name', 'squareStats: { price: 0 }\ndetails: { 2: { prise: 6 } }', 'prise', '"price"'],
  ['unknown-key', 'details: { 2: { lable: Mill } }', 'lable', '"label"'],
  ['unknown-name', 'stats: { owner: 0 }\ndetails: { 2: { owner: 1 } }', 'owner', 'another sort'],
  ['conflict', 'squareStats: { crop: { max: 3 } }\ndetails: { 2: { crop: 4 } }', 'crop: 4', 'max of 3'],
  ['conflict', 'players: 2\ndetails: { 2: { owner: 3 } }', 'owner: 3', 'a seat'],
  ['off-board', 'details: { 31: { label: Far } }', '31', '1 to 30'],
  ['conflict', 'stats: { cash: { start: [1, 9], max: 5 } }', 'start: [1, 9]', 'starts at 9'],
  ['wrong-type', 'shared: { pot: { start: [1, 9] } }', '[1, 9]', 'whole number'],
  ['unknown-name', 'shared: { pot: 0 }\nturn: { pay: { pot: 1 } }', 'pot', 'own stat'],
  ['missing-key', 'turn: { pay: { to: 1 } }', 'pay', 'no stat'],
  ['missing-key', `${FINE}turn: { run: fine }`, 'fine', '{ fine: { amount: N } }'],
  ['unknown-name', `${FINE}turn: { run: { fine: { amuont: 1 } } }`, 'amuont', 'did you mean "amount"'],
  ['unknown-name', `${FINE}turn: { move: amount }`, 'amount', 'argument of fine'],
  ['conflict', `${FINE}turn: { run: { fine: { amount: 1 }, other: {} } }`, 'other', 'one action'],
  ['read-only', 'actions: { a: { with: [x], do: { set: { x: 1 } } } }', 'x', 'an argument'],
  ['name-taken', `${COINS}actions: { a: { with: [coins], do: roll } }`, 'coins', 'under stats'],
  ['name-taken', 'actions: { a: { with: [x, x], do: roll } }', 'x', 'under with'],
  ['unknown-key', 'actions: { a: { with: [x], move: x } }', 'move', 'under do'],
  ['missing-key', 'actions: { a: { with: [x] } }', 'a', 'no do'],

  ['missing-key', quiz('text: Why, decoys: [a]'), 'a', 'no answer'],
  ['missing-key', quiz('answer: 4'), 'a', 'no text'],
  ['conflict', quiz('text: Why, answer: 4, decoys: [5, "4"]'), '"4"', 'same as the answer'],
  ['limit', 'decks: { d: { skill: 100, cards: { a: {} } } }', '100', '99'],
  ['recursion', 'decks: { d: { right: { draw: d }, cards: { a: {} } } }', 'draw: d', 'itself'],
  ['bad-value', 'language: Spanish', 'Spanish', 'pt-BR'],
])('%s, once, in %j', (code, text, mark, words) => {
  const { diagnostics } = checked(whole(text));
  expect(codesOf(diagnostics)).toEqual([code]);
  expect(underlined(diagnostics[0])).toBe(mark);
  expect(`${diagnostics[0].message} ${diagnostics[0].cure}`).toContain(words);
});

test('a repeated number is marked where it comes the second time', () => {
  const [{ line, column }] = checked(whole(map('1 2 12 3', '4 5 2 6 7 8 9 10'))).diagnostics;
  expect([line, column]).toEqual([5, 9]);
});

test.each([
  ['routes', (count) => `routes: { ${Array.from({ length: count }, (_, n) => `r${n}: 1..9`)} }`, 16],
  ['branches', (count) => `links: { 1: { ${Array.from({ length: count }, (_, n) => `b${n}: 9`)} } }`, 16],
  [
    'forks',
    (count) =>
      `!board: { length: 2000 }\nlinks: { ${Array.from({ length: count }, (_, n) => `${n}: { a: 2000, b: 1 }`)} }`,
    1000,
  ],
])('the limit on %s is where the reference says', (_what, file, most) => {
  read(file(most));
  expect(codesOf(checked(whole(file(most + 1))).diagnostics)).toEqual(['limit']);
});

describe('the shape of a board', () => {
  const drawn = (text) => gridOf(read(text).board).map((row) => row.map((square) => square ?? '.').join(' '));

  test('a map is drawn as written, and a short row ends in gaps', () => {
    expect(drawn(map('3  4 5', '2  .', '', '1  . 6'))).toEqual(['3 4 5', '2 . .', '1 . 6']);
  });

  test.each([
    ['length: 8', ['3 4 5', '2 . 6', '1 8 7']],
    ['length: 10', ['3 4 5 6', '2 . . 7', '1 10 9 8']],
    ['length: 7', ['3 4 5', '2 . 6', '1 . 7']],
    ['length: 8, columns: 4', ['2 3 4 5', '1 8 7 6']],
    ['length: 3, columns: 1', ['3', '2', '1']],
    ['length: 2', ['1 2']],
  ])('a ring of %s', (size, rows) => expect(drawn(`!board: { path: ring, ${size} }`)).toEqual(rows));

  test.each([map('1 2 3 4', '. . . 5', '9 8 7 6', '10 . . .', '11 12 13 14'), '!board: { length: 24, path: ring }\n'])(
    'a random layout can be laid on %j',
    (board) => {
      const plan = planLayout(read(`${board}random: { snakes: 2, ladders: 2 }`), { players: 2 });
      for (let seed = 0; seed < 20; seed++)
        expect([plan.place(seed).snakes.size, plan.place(seed).ladders.size]).toEqual([2, 2]);
    },
  );

  test('a board with links refuses to be shuffled', () => {
    const definition = read('links: { 3: 9 }\nsnakes: { 20: 2 }');
    expect(() => planLayout(definition, { layout: 'random', players: 2 })).toThrow('no random layout');
  });
});

describe('what is read', () => {
  test('a route runs both ways, by steps, and may pass a square twice', () => {
    expect(read('routes: { a: [3..1, 4, 9..4 by 2, 1] }').routes).toEqual([
      { id: 'a', squares: [3, 2, 1, 4, 9, 7, 5, 1] },
    ]);
  });

  test.each([
    ['routes: { a: 1..9, b: 1..9, c: 1..9 }', 1, 3, 2],
    ['players: 2..4\npieces: [[1], [2]]', 2, 2, 2],
    ['pieces: [[1]]', 1, 1, 1],
    ['teams: 3', 3, 8, 3],
  ])('%j is for %i to %i players, usually %i', (text, min, max, usual) =>
    expect(read(text).players).toEqual({ min, max, usual }),
  );

  test('weighted faces rise', () => {
    expect(read('dice: { 8: 1, -1: 4, 2: 6 }').dice).toEqual({
      count: 1,
      faces: [-1, 2, 8],
      weights: [4, 6, 1],
      modifier: 0,
    });
  });

  test('an answer is its text as written', () => {
    const [card] = read(quiz('text: Which, answer: 007, decoys: [1.50, true, 1.000, "{x}"]')).decks.get('d').cards;
    expect([card.answer, ...card.decoys]).toEqual(['007', '1.50', 'true', '1.000', '{x}']);
  });

  test.each([
    ['', []],
    ['on: { land: { say: "{owner(2)}" } }', ['owner']],
    ['details: { 2: { owner: 1 } }', ['owner']],
    ['stats: { owner: 0 }\non: { land: { add: { owner: 1 } } }', []],
  ])('%j keeps the square stats %j', (text, ids) => expect([...read(text).squareStats.keys()]).toEqual(ids));

  test('a snake may start on the highest square where that ends no route', () => {
    expect(read('routes: { a: [30..1] }\nsnakes: { 30: 2 }').placement.snakes.get(30)).toBe(2);
  });
});

describe("a file's own id comes first", () => {
  const NAMES = 'step togo pieces home friends rivals fromStep square here picked team owner kept can if squares'.split(
    ' ',
  );

  test.each(NAMES)('for a stat called %s', (id) => {
    const [move, add] = read(`stats: { ${id}: 1 }\nturn: [move: ${id}, add: { ${id}: 1 }]`).turn;
    expect(move.steps.variable).toEqual({ kind: 'stat', id });
    expect(add.assignments[0].target).toEqual({ kind: 'stat', id });
  });

  test.each(NAMES)('for a constant called %s', (id) => {
    expect(read(`constants: { ${id}: 3 }\nturn: { move: ${id} }`).turn[0].steps).toEqual({
      kind: 'constant',
      id,
      value: 3,
    });
  });

  test.each(['keep', 'pay', 'repeat', 'advance', 'victim', 'with', 'do'])('for an action called %s', (id) => {
    const { turn, actions } = read(`actions: { ${id}: { move: 1 } }\nturn: { run: ${id} }`);
    expect([turn[0].action, actions.get(id)[0].kind]).toEqual([id, 'move']);
  });

  test('for an argument, but only inside its action', () => {
    const { turn, actions } = read(
      'actions: { hop: { with: [step], do: { move: step } } }\nturn: { run: { hop: { step: step } } }',
    );
    expect(actions.get('hop')[0].steps.variable).toEqual({ kind: 'argument', id: 'step' });
    expect(turn[0].arguments[0].value.variable).toEqual({ kind: 'step' });
  });
});

describe('--set counts the entries of a list from 1', () => {
  const FILE =
    'stats: { cash: { start: [100, 113] } }\ntokens: [a, b]\nturn: [roll, { repeat: { times: 2, do: [move: 1] } }]';
  const repeat = (times, move) => ['roll', { repeat: { times, do: [{ move }] } }];

  test.each([
    ['stats.cash.start.2=120', { stats: { cash: { start: [100, 120] } } }],
    // The last start serves the later seats, which keep theirs.
    ['stats.cash.start.3=7', { stats: { cash: { start: [100, 113, 7, 113] } } }],
    ['stats.cash.start.4=1', { stats: { cash: { start: [100, 113, 113, 1, 113] } } }],
    ['tokens.3=c', { tokens: ['a', 'b', 'c'] }],
    ['stats.cash.start.1=null', { stats: { cash: { start: [113] } } }],
    ['tokens.2=*', { tokens: ['a', '*'] }],
    ['turn.2.repeat.times=5', { turn: repeat(5, 1) }],
    ['turn.2.repeat.do.1.move=roll', { turn: repeat(2, 'roll') }],
    ['turn.2={ move: 3 }', { turn: ['roll', { move: 3 }] }],
  ])('%s', (setting, changed) => expect(read(FILE, [setting]).file).toEqual({ ...read(FILE).file, ...changed }));

  test.each(['stats.cash.start.0=1', 'tokens.4=d', 'turn.3.move=1'])('%s is refused', (setting) => {
    const { diagnostics } = checked(whole(FILE), { set: [setting] });
    expect(diagnostics).toMatchObject([{ code: 'bad-set', file: '--set', cure: expect.stringContaining('1 to 2') }]);
  });

  test('a number is still a key in a map', () => {
    expect(read('dice: { 1: 4, 2: 6 }', ['dice.2=1']).dice.weights).toEqual([4, 1]);
  });
});

test.each([ROUTES, STREETS])('a game is the same once written out, and once its board is restored', (text) => {
  const { definition } = checked(text);
  const board = planLayout(definition, { players: 2 }).place(0);
  const again = checked(writeYaml(fileWithBoard(definition, board), 'A copy')).definition;
  expect({ ...again, file: undefined }).toEqual({ ...definition, file: undefined });
  expect(defineGame(JSON.parse(JSON.stringify(definition.file)))).toEqual(definition);
  expect(gridOf(boardFromJson(definition, board.toJSON()))).toEqual(gridOf(definition.board));
});
