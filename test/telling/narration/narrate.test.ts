import { expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { wordChoice } from '../../../src/telling/prose/narration/choice.js';
import { english } from '../../../src/words/catalogue.js';
import { narrate } from '../../../src/telling/prose/narration/narrate.js';
import { sharedLine, statusParts } from '../../../src/telling/prose/narration/status.js';
import { inline } from '../../support/games.js';

const board = { length: 20 };

function table(file, inputs, names = ['Ann', 'Bo']) {
  const game = new Game(inline({ board, ...file }), { players: names, seed: 1 });
  for (const input of inputs.split(' ').filter(Boolean)) game.answer(input);
  return { game, setting: { definition: game.definition, board: game.startingBoard, names, words: english } };
}

function told(file, inputs, names) {
  const { game, setting } = table(file, inputs, names);
  return narrate(game.events, setting).map(({ sentences }) => sentences.join(' '));
}

const onTwo = (effects, more = {}) => ({ squares: { spot: { at: 2, text: 'Here!', do: effects } }, ...more });
const arrival = 'Ann rolled 2 and moved from the start to 2. Here!';

test.each([
  ['a snake', { snakes: { 6: 3 } }, '6', 'Ann rolled 6 and moved from the start to 6. A snake! Down to 3.'],
  ['a ladder', { ladders: { 1: 9 } }, '1', 'Ann rolled 1 and moved from the start to 1. A ladder! Up to 9.'],
  ['several dice', { dice: '2d6-2' }, '3 4', 'Ann rolled 5 (3+4-2) and moved from the start to 5.'],
  ['too high a roll', { board: { length: 5, start: 1 } }, '6', 'Ann rolled 6. Too far! Ann stayed on 1.'],
  [
    'a bounce',
    { board: { length: 5 }, rules: { overshoot: 'bounce' } },
    '6',
    'Ann rolled 6, moved from the start to 5 and bounced back to 4.',
  ],
  [
    'a refused start',
    { rules: { enter: 6 } },
    '2',
    'Ann rolled 2 and could not start yet. You may leave the start only if you rolled a 6.',
  ],
  ['another turn', { rules: { again: 2 } }, '2', 'Ann rolled 2 and moved from the start to 2. Ann goes again.'],
  [
    'coordinates',
    { board: { rows: 3, columns: 3, path: 'rows', labels: 'coordinates', start: 1 } },
    '4',
    'Ann rolled 4 and moved from (0,0) to (1,1).',
  ],
  [
    'a square by its label',
    { squares: { well: { at: 2, points: -3 } } },
    '2',
    'Ann rolled 2 and moved from the start to 2. Well! Score -3 (now -3).',
  ],
  ['nothing of a mere landmark', { squares: { red: { at: 2 } } }, '2', 'Ann rolled 2 and moved from the start to 2.'],
  ['a further move', onTwo({ move: 3 }), '2', `${arrival} Ann moved on to 5.`],
  ['a move back', onTwo({ goto: 0 }), '2', `${arrival} Ann went back to the start.`],
  ['a pot that is emptied', onTwo({ set: { pot: 0 } }, { shared: { pot: 5 } }), '2', `${arrival} Pot back to 0.`],
  ['nothing of a hidden stat', onTwo({ add: { secret: 1 } }, { stats: { secret: { hidden: true } } }), '2', arrival],
  ['a shared value', onTwo({ add: { pot: 4 } }, { shared: { pot: 1 } }), '2', `${arrival} Pot +4 (now 5).`],
  [
    "another player's loss",
    onTwo({ others: { do: { add: { coins: -2 } } } }, { stats: { coins: 5 } }),
    '2',
    `${arrival} Bo's coins -2 (now 3).`,
  ],
  [
    'the bag',
    onTwo([{ gain: { key: 3 } }, { spend: 'key' }], { objects: { key: {} } }),
    '2',
    `${arrival} Ann got 3 keys and gave up a key.`,
  ],
  [
    'a card',
    onTwo({ draw: 'd' }, { decks: { d: { cards: { slip: { text: 'Ice.', do: { move: -1 } } } } } }),
    '2 slip',
    `${arrival} Ann drew "Ice" and went back to 1.`,
  ],
  [
    'a choice',
    onTwo({ choose: { rest: {}, run: { do: { move: 1 } } } }),
    '2 run',
    `${arrival} Ann chose "Run" and moved on to 3.`,
  ],
  ['what is said', onTwo({ say: '{player} is on {position}' }), '2', `${arrival} Ann is on 2.`],
  [
    'an object',
    { objects: { key: { at: 2, points: 5 } } },
    '2 take',
    'Ann rolled 2, moved from the start to 2 and picked up the key. Score +5 (now 5).',
  ],
  [
    'an object left',
    { objects: { key: { at: 2 } } },
    '2 leave',
    'Ann rolled 2, moved from the start to 2 and left the key.',
  ],
  [
    'a snake that is not followed',
    { snakes: { 2: 1 }, on: { snake: { remove: 'snake' } } },
    '2',
    'Ann rolled 2 and moved from the start to 2. A snake! The snake is gone for good. Ann stayed on 2.',
  ],
])('tells %s', (_, file, inputs, expected) => {
  expect(told(file, inputs)).toEqual([expected]);
});

test.each([
  ['bump', 'Bo rolled 2, moved from the start to 2 and bumped Ann back to the start.'],
  ['swap', 'Bo rolled 2 and moved from the start to 2. Ann swaps with Bo and goes to the start.'],
  ['return', 'Bo rolled 2 and moved from the start to 2. Ann is already there! Bo went back to the start.'],
])('tells what occupied: %s does', (occupied, expected) => {
  expect(told({ rules: { occupied } }, '2 2')[1]).toBe(expected);
});

test('tells each missed turn', () => {
  expect(told(onTwo({ skip: 2 }), '2 1 3')).toEqual([
    `${arrival} Ann must miss 2 turns.`,
    'Bo rolled 1 and moved from the start to 1.',
    'Ann missed a turn (1 more to miss).',
    'Bo rolled 3 and moved from 1 to 4.',
    'Ann missed a turn.',
  ]);
});

test.each([
  [{}, '4', 'Ann wins!'],
  [
    { stats: { coins: 0 }, on: { finish: { add: { coins: 1 } } }, win: { highest: 'coins' } },
    '4',
    'Ann wins with the most coins! Coins – Ann: 1, Bo: 0.',
  ],
  [
    { stats: { time: 0 }, win: { lowest: 'time' } },
    '4',
    'It is a draw: Ann and Bo tie for the least time. Time – Ann: 0, Bo: 0.',
  ],
  [
    { squares: { a: { at: 1, points: 1 } }, win: { highest: 'score', mustFinish: true } },
    '1 4',
    'It is a draw: Ann has the highest score, but did not finish. Score – Ann: 1, Bo: 0.',
  ],
  [{ win: { out: 'position == 1' } }, '1', 'Bo is the last one left, and wins!'],
  [{ on: { land: { skip: 'forever' } } }, '1 1', 'It is a draw: nobody finished.'],
])('tells the ending of %j', (file, inputs, expected) => {
  expect(told({ board: { length: 4 }, ...file }, inputs).at(-1)).toBe(expected);
});

const FOUR = ['Ann', 'Bo', 'Cy', 'Di'];
const ROUND = { board: { length: 4 }, win: { ends: 'round' } };

test('those who finish in the same round share the place and the win, though JSON counts a draw', () => {
  const [, bo, , di, ending] = told(ROUND, '1 4 2 4', FOUR);
  expect([bo, di].join()).toMatch(/Bo finished!,.*Di finished!$/);
  expect(ending).toBe('Bo and Di finish in the same round, and share the win!');
  const { game, setting } = table(ROUND, '1 4 2 4', FOUR);
  const places = game.toJSON().players.map((player) => statusParts(player, setting).at(-1));
  expect(places).toEqual(['square 1', 'finished first', 'square 2', 'finished first']);
  expect(game.toJSON()).toMatchObject({ winner: null, winners: [] });
});

test.each([
  [{ ...ROUND, teams: 2 }, '4 4 4 4', 'Team 1 and Team 2 finish in the same round, and share the win!'],
  [
    { win: { rounds: 1, highest: 'position' } },
    '5 2 5 1',
    'It is a draw: Ann and Cy tie for the highest square. Square – Ann: 5, Cy: 5, Bo: 2, Di: 1.',
  ],
  [
    { win: { rounds: 1, highest: ['roll * 0', 'position'], out: 'position == 6' } },
    '6 3 2 3',
    'It is a draw: Bo and Di tie for the best result (ties go to the highest square). Result – Bo: 0, Di: 0, Cy: 0, Ann: out. Square – Bo: 3, Di: 3, Cy: 2, Ann: out.',
  ],
])('a tie in %j names only those whom it is between', (file, inputs, expected) => {
  expect(told(file, inputs, FOUR).at(-1)).toBe(expected);
});

test('where the order of finishing earns points, it is told', () => {
  const file = { ...ROUND, on: { finish: { add: { score: '3 - place' } } }, stats: { score: 0 } };
  expect(told({ ...file, win: { ends: 'round', highest: 'score' } }, '4 4')[1]).toContain('Bo finished second!');
});

test('a turn that waits for a choice is told as far as it has gone', () => {
  const { game, setting } = table({ objects: { key: { at: 2 } } }, '1 2');
  expect(narrate(game.events, setting)).toEqual([
    { kind: 'turn', seat: 1, sentences: ['Ann rolled 1 and moved from the start to 1.'], complete: true },
    { kind: 'turn', seat: 2, sentences: ['Bo rolled 2 and moved from the start to 2.'], complete: false },
  ]);
});

test('no terminal escape gets through a name, a label or a text', () => {
  const file = {
    squares: { spot: { at: 2, text: 'a\x1b[2Jb' } },
    objects: { key: { at: 2, label: '\x1b]0;x', points: 1 } },
  };
  const [turn] = told(file, '2 take', ['\x1b[31mAnn', 'Bo']);
  expect(turn).toContain('[2Jb');
  expect(turn).not.toContain('\x1b');
});

test.each([
  [{ objects: { key: { at: 2, points: 10 } } }, 'Pick up the key (10 points)?', ['Take it', 'Leave it']],
  [onTwo({ opponent: { do: { skip: 1 } } }), 'Which player?', ['Bo', 'Cy']],
  [onTwo({ choose: { rest: {}, run: {} } }), 'What will you do?', ['Rest', 'Run']],
  [onTwo({ choose: { ask: 'Now what, {player}?', rest: {}, run: {} } }), 'Now what, Ann?', ['Rest', 'Run']],
])('words the choice of %j', (file, ask, labels) => {
  const { game, setting } = table(file, '2', ['Ann', 'Bo', 'Cy']);
  const choice = wordChoice(game.question, setting);
  expect([choice.ask, choice.options.map(({ label }) => label)]).toEqual([ask, labels]);
});

test('a status gives the square, the visible stats, the bag and the turns to miss', () => {
  const file = onTwo([{ gain: { key: 2, constructor: 1 } }, { skip: 2 }], {
    stats: { coins: 3, secret: { hidden: true } },
    shared: { pot: 7, unseen: { hidden: true } },
    objects: { key: { points: 5 }, constructor: { label: 'Map' } },
  });
  const { game, setting } = table(file, '2');
  const { players, shared } = game.toJSON();
  expect(statusParts(players[0], setting).join('  ')).toBe(
    'square 2  coins 3  score 10  bag: Key ×2, Map  misses 2 turns',
  );
  expect(statusParts(players[0], setting, { ascii: true }).join('  ')).toContain('Key x2');
  expect(statusParts(players[1], setting).join('  ')).toBe('at the start  coins 3  score 0  bag: empty');
  expect(sharedLine(shared, setting)).toBe('pot 7');
});

test('a piece that is sent to where its turn began goes back, even to a higher square', () => {
  const file = {
    board: { length: 9 },
    dice: '-3..5',
    squares: { wall: { at: 2, text: 'No!', do: { goto: 'origin' } } },
  };
  expect(told(file, '5 1 -3').at(-1)).toBe('Ann rolled -3 and went back from 5 to 2. No! Ann went back to 5.');
});

test("an author's label keeps its form", () => {
  const objects = { coin: { label: 'Soles' } };
  expect(told(onTwo({ gain: 'coin' }, { objects }), '2')).toEqual([`${arrival} Ann got 1 of the soles.`]);
});

test('every word of a story comes from the catalogue that is handed in', () => {
  const mute = (section) =>
    Object.fromEntries(
      Object.entries(section).map(([key, message]) => [key, typeof message === 'string' ? '#' : () => '#']),
    );
  const words = Object.fromEntries(Object.entries(english).map(([name, section]) => [name, mute(section)]));
  words.jumps = { of: (...thing) => mute(english.jumps.of(...thing)) };
  const file = { snakes: { 6: 3 }, ladders: { 1: 18 }, objects: { key: { at: 2 } }, rules: { occupied: 'bump' } };
  const { game, setting } = table(file, '2 take 6 1 1 6 6 6 6 1');
  const muted = { ...setting, words };
  const sentences = narrate(game.events, muted).flatMap((passage) => passage.sentences);
  expect(sentences.length).toBeGreaterThan(10);
  expect(new Set(sentences)).toEqual(new Set(['#']));
});

const street = {
  stats: { money: 100 },
  details: { 2: { label: 'Mill Lane' } },
  squares: {
    street: {
      at: 2,
      do: {
        if: 'owner == 0',
        then: { choose: { buy: { do: { pay: { money: 60 }, set: { owner: 'seat' } } }, leave: {} } },
        else: { pay: { money: 10, to: 'owner' } },
      },
    },
  },
};
const together = {
  teams: 1,
  shared: { storm: 0 },
  turn: ['roll', { if: 'roll == 6', then: { add: { storm: 1 } } }],
  win: { out: 'storm == 1' },
};

test.each([
  [
    'a capture',
    {
      pieces: [
        [1, 20],
        [3, 3],
      ],
      rules: { occupied: 'bump' },
    },
    '2',
    ["Ann rolled 2, moved a piece from 1 to 3 and captured 2 of Bo's pieces."],
  ],
  [
    'a blockade that is made, and met',
    {
      pieces: [
        [3, 5],
        [4, 20],
      ],
      rules: { blockade: 2 },
    },
    '2 from3 3',
    ['Ann rolled 2 and moved a piece from 3 to 5. A blockade!', 'Bo rolled 3. No move: a blockade is in the way.'],
  ],
  [
    'no blockade at home',
    {
      pieces: [
        [18, 20, 19],
        [0, 0, 0],
      ],
      rules: { blockade: 2 },
    },
    '2',
    ['Ann rolled 2 and brought a piece home from 18.'],
  ],
  [
    'what it takes to enter',
    { pieces: 2, rules: { enter: [1, 6] } },
    '3',
    ['Ann rolled 3. No move: it takes a 1 or a 6 to bring a piece in.'],
  ],
  [
    'several tries',
    { turn: ['roll', 'roll', { move: 'roll' }] },
    '1 4',
    ['Ann rolled 1, then 4 and moved from the start to 4.'],
  ],
  [
    'a purchase, once, and its rent',
    street,
    '2 buy 2',
    [
      'Ann rolled 2 and moved from the start to Mill Lane (2). Ann buys Mill Lane for 60.',
      'Bo rolled 2 and moved from the start to Mill Lane (2). Bo pays Ann 10.',
    ],
  ],
  [
    'a game lost together',
    together,
    '1 6',
    [
      'Ann rolled 1. Nothing happens.',
      'Bo rolled 6. Storm +1 (now 1).',
      'The game is lost. You all lose together. Storm: 1.',
    ],
  ],
])('%s is told', (_, file, inputs, passages) => {
  expect(told(file, inputs)).toEqual(passages);
});

test('a team wins together, and a tie-break is named', () => {
  const file = { teams: 2, stats: { gold: 0 }, win: { rounds: 1, highest: ['gold', 'position'] } };
  expect(told(file, '1 2 1 2', ['Ann', 'Bo', 'Cy', 'Di']).at(-1)).toBe(
    'Bo and Di win together with the most gold (ties go to the highest square)! Gold – Team 2: 0 (Bo: 0, Di: 0), Team 1: 0 (Ann: 0, Cy: 0). Square – Team 2: 4 (Bo: 2, Di: 2), Team 1: 2 (Ann: 1, Cy: 1).',
  );
});

test('what happens between turns names each player', () => {
  const file = { stats: { gold: 0 }, on: { start: { add: { gold: 'seat' } } } };
  expect(told(file, '')).toEqual(["Ann's gold +1 (now 1). Bo's gold +2 (now 2)."]);
  expect(told({ ...file, stats: { gold: { hidden: true } } }, '')).toEqual([]);
});
