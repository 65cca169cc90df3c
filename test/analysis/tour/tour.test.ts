import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tour, tourBoard } from '../../../src/analysis/tour/tour.js';
import { Game } from '../../../src/engine/game/game.js';
import { sightName } from '../../../src/telling/prose/checklist.js';
import { play, scratchFolder } from '../../support/cli.js';
import { bundled, inline } from '../../support/games.js';
import { slowTest } from '../../support/share.js';

function toured(definition, players = 2) {
  const { board, seed } = tourBoard(definition, { players });
  const found = tour(definition, { board, players, seed });
  const games = found.games.map(({ inputs }) => {
    const game = new Game(definition, { board, players, seed });
    for (const input of inputs) game.answer(input);
    return game;
  });
  return { ...found, games, missed: found.checklist.flatMap(({ key, seen }) => (seen ? [] : key)) };
}

const gate = (when) => ({ choose: { open: { when }, pass: {} } });

test("treasure's tour really buys two rows with silver, in the turn that its checklist names", () => {
  const { checklist, games } = toured(bundled('treasure'));
  const { seen } = checklist.find(({ key }) => key.endsWith('choose.silver'));
  const { events } = games[seen.game - 1];
  const purchase = events.findIndex(
    ({ type, object, count }) => type === 'spent' && object === 'silver' && count === 6,
  );
  expect(purchase).toBeGreaterThan(0);
  expect(events.slice(0, purchase).filter(({ type }) => type === 'turn')).toHaveLength(seen.turn);
  // 6 objects, 6 ladders, 7 snakes, 8 options, leaving an object, and the end.
  expect(checklist).toHaveLength(29);
});

test.each([
  [{ red: ['11..16'] }, 'Road "Left" from 13'],
  [{ red: ['11..16'], blue: ['1..6'] }, 'Road "Left" from step 3 of a route'],
])('a fork of the routes %j is named by its square, or by its step where each has its own', (routes, name) => {
  const players = Object.keys(routes).length;
  const definition = inline({
    players,
    board: { length: 16 },
    dice: [1, 2],
    routes,
    links: { 3: { left: 4, right: 5 } },
  });
  const stop = toured(definition, players).checklist.find(({ key }) => key === 'links.3.left');
  expect(stop).toMatchObject({ from: 13, step: 3, seen: expect.any(Object) });
  expect(sightName(stop, { definition, board: definition.board })).toBe(name);
});

slowTest.each([
  [
    'twelve sixes in a row',
    {
      board: { length: 200 },
      stats: { run: 0 },
      turn: [
        'roll',
        { if: 'roll == 6', then: { add: { run: 1 } }, else: { set: { run: 0 } } },
        gate('run == 12'),
        { move: 'roll' },
      ],
    },
  ],
  [
    'three different things carried to one square',
    {
      board: { length: 80 },
      objects: { a: { at: [3, 17] }, b: { at: [22, 31] }, c: { at: 45 } },
      squares: { door: { at: 70, do: gate('bag.a == 2 and bag.b == 1 and bag.c == 1') } },
    },
  ],
  [
    'two players on one square',
    { board: { length: 60 }, squares: { hall: { at: 50, do: gate('count(is(hall)) == 2') } } },
  ],
  [
    'the highest roll of ten dice',
    {
      board: { length: 90 },
      dice: '10d6',
      rules: { overshoot: 'finish' },
      turn: ['roll', gate('roll == 60'), { move: 'roll' }],
    },
  ],
  ['the end, with four dice', { board: { length: 100 }, dice: '4d6', rules: { overshoot: 'finish' } }],
  [
    'a far snake and an exact finish, with six dice',
    { board: { length: 400 }, dice: '6d6', snakes: { 370: 300 }, rules: { overshoot: 'bounce' } },
  ],
  ['a late round', { stats: { n: 0 }, turn: ['roll', gate('round == 40')], win: { rounds: 41, highest: 'n' } }],
  ['turns that ask nothing', { board: { length: 6 }, turn: { move: 1 }, squares: { spot: { at: 3 } } }],
  [
    'a roll that can repeat without end',
    { board: { length: 9 }, squares: { mud: { at: 3, do: ['roll', { if: 'roll < 6', then: { goto: 3 } }] } } },
  ],
])('finds %s', (_, file) => {
  const { missed, games } = toured(inline(file));
  expect(missed).toEqual([]);
  expect(games[0].over).toBe(true);
});

slowTest.each([
  ['a square that the dice step over', { dice: [2], squares: { odd: { at: 3 }, even: { at: 4 } } }, ['squares.odd']],
  ['a snake behind a wall of snakes', { dice: 'd2', snakes: { 4: 1, 5: 1, 7: 2 } }, ['snakes.7', 'win']],
  [
    'an option that never opens',
    { squares: { a: { at: 2, do: gate('position == 3') } } },
    ['squares.a.do.choose.open'],
  ],
  ['a deck that is never drawn', { decks: { d: { cards: { c: {} } } } }, ['decks.d.cards.c']],
  ['an object that lies nowhere', { objects: { key: {} } }, ['objects.key']],
])('names %s', (_, file, keys) => {
  const { missed, complete } = toured(inline({ board: { length: 10 }, ...file }));
  expect([missed, complete]).toEqual([keys, false]);
});

test('an endless chain is reported, not toured round', () => {
  const file = { board: { length: 10 }, squares: { a: { at: 2, do: { goto: 5 } }, b: { at: 5, do: { goto: 2 } } } };
  expect(() => toured(inline(file))).toThrow(/squares 2, 5/);
});

test('a game that is always random is toured on a board with every object', () => {
  const objects = { common: { weight: 8 }, rare: {} };
  expect(toured(inline({ board: { length: 30 }, objects, random: { objects: 2 } })).missed).toEqual([]);
});

test('play tour tells the games with the stats of each turn, ends with a checklist, and repeats itself', () => {
  const { status, stdout } = play(['tour', 'dungeon', '--players', 'Ann,Bo', '--ascii']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Ann chose .*\n +Ann: square \d+ +health \d+ .* Bo: square \d+ +health \d+/);
  expect(stdout).toMatch(/\[x\] Square Troll: game \d+, turn \d+[^]*Reached 6 of 6/);
  expect(stdout).toMatch(/^[\n -~]*$/);
  expect(play(['tour', 'dungeon', '--players', 'Ann,Bo', '--ascii']).stdout).toBe(stdout);
});

test('play tour exits 1 and names what it could not reach, also with --json', () => {
  const file = join(scratchFolder(), 'game.yaml');
  writeFileSync(file, 'name: Hops\nboard: { length: 10 }\ndice: [2]\nsquares: { puddle: { at: 3 } }\n');
  const { status, stdout, stderr } = play(['tour', file, '--json']);
  expect(status).toBe(1);
  expect(stderr).toContain('Square Puddle (squares.puddle)');
  expect(JSON.parse(stdout)).toMatchObject({
    complete: false,
    games: [{ over: true, winner: 1, turns: 9 }],
    checklist: [
      { path: 'squares.puddle', seen: null },
      { sort: 'ending', seen: { game: 1, turn: 9 } },
    ],
  });
});

test('a tour takes every road, passes a toll, reads a square, pays, picks, and answers both ways', () => {
  const { checklist, games, missed } = toured(
    inline({
      board: { length: 30 },
      stats: { coins: 9 },
      links: {
        3: { low: { to: 4, label: 'On' }, high: { to: 10, label: 'On' }, secret: { to: 20, when: 'position == 3' } },
      },
      details: { 7: { text: 'A mill.' } },
      squares: {
        toll: { at: 21, pass: { pay: { coins: 1, to: '3 - seat' } } },
        quiz: {
          at: 12,
          do: [{ draw: 'sums' }, { somewhere: { where: 'square < 3', do: { set: { owner: 'seat' } } } }],
        },
      },
      decks: { sums: { cards: { one: { text: '6 x 7?', answer: 'forty-two' } } } },
    }),
  );
  expect(missed).toEqual([]);
  expect(checklist.map(({ key }) => key)).toEqual([
    ...['squares.toll', 'squares.quiz', 'links.3.low', 'links.3.high', 'links.3.secret', 'details.7'],
    ...['decks.sums.cards.one', 'decks.sums.right', 'decks.sums.wrong', 'pay', 'somewhere', 'win'],
  ]);
  expect(JSON.stringify(checklist)).not.toContain('forty-two');
  const events = games.flatMap((game) => game.events);
  expect(new Set(events.flatMap(({ type, right }) => (type === 'answered' ? right : [])))).toEqual(
    new Set([true, false]),
  );
  expect(events.some(({ type, from, branches }) => type === 'moved' && from === 3 && branches?.[0] === 'Secret')).toBe(
    true,
  );
});

slowTest.each([
  ['a road that is never open', { links: { 3: { on: 4, shut: { to: 8, when: 'round < 0' } } } }, 'links.3.shut'],
  [
    'a capture on routes that never meet',
    { players: 2, routes: { a: ['1..5'], b: ['6..10'] }, rules: { occupied: 'bump' } },
    'rules.occupied',
  ],
])('%s is not reached', (_, game, key) =>
  expect(toured(inline({ board: { length: 10 }, ...game })).missed).toEqual([key]),
);

test('a game of many pieces in teams is toured to its end by a short way', () => {
  // A team has 8 pieces with 60 steps to go, and a throw of 12 takes each home in 5: 40 turns, and as many of the rivals.
  const game = { board: { length: 60 }, players: 4, teams: 2, pieces: 4, dice: [1, 2, 12] };
  const [played] = toured(inline(game), 4).games;
  expect(played.toJSON()).toMatchObject({ over: true, winners: [1, 3], turns: 79 });
});
