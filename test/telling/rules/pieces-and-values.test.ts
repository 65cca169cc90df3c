import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { rulesOf } from '../../../src/telling/prose/rules/rules-of.js';
import { leafletText } from '../../../src/telling/prose/rules/leaflet.js';
import { bundled, inline } from '../../support/games.js';
import { prose } from './sentences.js';

const base = { board: { length: 30 }, pieces: 2, squares: { star: { at: [5, 9] } } };
const told = (file) => prose(inline({ ...base, ...file }));
const kept = {
  dice: '2d6',
  turn: ['roll', { keep: 'die1' }, { keep: 'die2' }, { repeat: { while: 'can(kept)', do: { move: 'kept' } } }],
};
const routes = { red: ['1..20'], blue: ['30..11'] };

test.each([
  [{ refuse: 'is(star) and rivals > 0' }, "No move may end on a star square that holds a rival's piece."],
  [{ refuse: 'rivals >= 2' }, "No move may end on a square that holds at least 2 of your rivals' pieces."],
  [{ refuse: 'from == 7 and roll != 3' }, 'You may not make a move that begins on square 7, if you did not roll a 3.'],
  [
    { refuse: 'position == 4 or togo == 1' },
    'a move: that ends on square 4. that ends on a square that is exactly 1 square from home.',
  ],
  [
    { refuse: 'togo == 0 and pieces(step < 19) > 0' },
    'ends on your home square, after which at least one of your pieces is short of square 19.',
  ],
  [{ barrier: 'is(star)' }, 'No move may pass over a star square.'],
  [{ must: 'rivals > 0' }, "If you can, you must make a move that ends on a square that holds a rival's piece."],
  [
    { must: ['from == 0', 'is(star)'] },
    'the first of these that you can: A move that brings a piece in. A move that ends on a star square.',
  ],
  [{ own: 'refuse' }, 'No move may end on another of your own pieces, except at home.'],
  [{ own: 'carry' }, 'they move together as one'],
  [
    { occupied: 'refuse', safe: 'is(star)' },
    "No move may end on a rival's piece, except at home, or on a star square.",
  ],
  [{ occupied: 'swap' }, 'it goes to the square that yours came from'],
  [{ occupied: 'return' }, 'yours goes back to the square that it came from'],
  [{ occupied: 'bump', safe: 'is(star)' }, 'Nothing is captured on a star square.'],
  [{ blockade: 3 }, 'Three or more pieces of one player on a square are a blockade'],
  [{ optional: true }, 'You may always choose not to move.'],
  [{ entry: 'if(roll == 6, 10, 1)' }, 'goes 10 squares if you rolled a 6, or else 1 square'],
  [{ again: 'togo == 0' }, 'If the piece is home, go again.'],
])('rules %j: %s', (rules, words) => {
  expect(told({})).not.toContain(words);
  expect(told({ rules })).toContain(words);
});

test.each([
  [{ routes }, 'Red: 1 to 20. Blue: 30 to 11.'],
  [{ routes, win: { goal: 'pieces(step > 15) == 2' } }, 'all your pieces are past the 15th square of your route'],
  [{ routes, rules: { refuse: 'position > 15' } }, 'a square numbered more than 15'],
  [{ routes, ladders: { 3: 25 } }, 'not on its route stays where it is'],
  [
    { links: { 3: { cave: 4, road: { to: 9, when: 'position == 3' } } } },
    'Road (only if the move begins on square 3): on to square 9.',
  ],
  [
    {
      pieces: [
        [0, 4],
        [2, 3],
      ],
    },
    'The first player starts on square 4, with 1 more off the board, at the start. The second player starts on squares 2 and 3.',
  ],
  [{ ...kept, rules: { enter: 6 } }, 'only if the number used is a 6'],
  [kept, 'use your kept numbers one by one, in any order'],
  [
    { turn: { repeat: { while: 'roll in [0, 6]', do: ['roll', { move: 'roll' }] } } },
    'you have not rolled yet or your last roll is a 6',
  ],
  [
    { turn: [{ if: 'position > 9', then: 'roll' }, { move: 1 }, { if: 'position > 9', then: 'again' }] },
    /your leading piece is past square 9.*If the piece is past square 9.*Your leading piece is the one/,
  ],
  [{ rules: { occupied: 'bump' }, on: { capture: 'again' } }, 'After a capture, go again.'],
  [{ squares: { wind: { at: 3, do: { move: -1 } } } }, 'Wind (3): move the piece back 1 square.'],
  [
    { squares: { halt: { at: 3, stop: true, pass: { skip: 1 } } } },
    /ends early if it comes to Halt \(3\).*pass or land on.*Halt \(3\): miss a turn/,
  ],
  [{ dice: { 1: 3, 4: 1 } }, 'a die that gives 1 or 4 (in 3 and 1 of every 4 throws)'],
  [{ teams: 2 }, 'A team has finished when all its players have.'],
  [
    { teams: 1, shared: { storm: 0 }, win: { out: 'storm == 3' } },
    'You all lose if, at the end of a turn, the storm is 3',
  ],
  [{ teams: 1, stats: { lives: 3 }, win: { out: 'lives == 0' } }, 'You all lose if everybody is out.'],
  [{ win: { ends: 'round' } }, 'if several have, they share the win.'],
  [{ stats: { gold: 0, gems: 0 }, win: { highest: ['gold', 'gems'] } }, 'A tie goes to the most gems.'],
  [{ stats: { cash: { start: [5, 8] } } }, '5 cash (but 8 for each player from the second to the eighth)'],
  [
    { on: { start: { say: 'Ready' }, round: { say: 'Again' } } },
    /Before the first turn.*"Ready".*Before each round but the first.*"Again"/,
  ],
])('%j: %s', (file, words) => {
  expect(told(file)).toMatch(words);
});

const streets = {
  pieces: 1,
  stats: { money: 100 },
  squareStats: { price: 0, set: { hidden: true }, mine: { hidden: true } },
  details: { 2: { label: 'Mill Lane', color: 'brown', set: 1, price: 60, mine: 777 }, 4: { price: 5 } },
  actions: { fine: { with: ['sum'], do: [{ pay: { money: 'sum' } }, { skip: 'sum' }] } },
};

test.each([
  [{ pay: { money: 'price', to: 'owner' } }, 'pay the owner the price of this square.'],
  [{ set: { owner: 'seat' } }, 'become the owner of this square.'],
  [{ if: 'owner in [0, seat]', then: 'again' }, 'if this square has no owner or belongs to you, go again.'],
  [[{ move: 2 }, { set: { owner: 0 } }], 'leave the square you are on without an owner'],
  [
    { if: 'squares(set == set(here) and owner != seat) == 0', then: 'again' },
    'if every square that has the same colour as this square belongs to you',
  ],
  [{ add: { money: 'squares(owner == seat, price)' } }, 'the total price of all squares that belong to you'],
  [
    { everywhere: { where: 'owner == seat', do: { add: { price: 5 } } } },
    'for each square that belongs to you, add 5 to the price of that square.',
  ],
  [
    { somewhere: { where: 'owner == 0', optional: true, do: { set: { owner: 'seat' } } } },
    'you may pick a square that has no owner. If you do, become',
  ],
  [{ run: { fine: { sum: 2 } } }, 'pay 2 and miss 2 turns.'],
  [
    { run: { fine: { sum: 'money / 2' } } },
    /follow the rule "Fine" \(where the "sum" is half of your money.*Fine: pay the "sum"/,
  ],
])('%j: %s', (effects, words) => {
  expect(told({ ...streets, squares: { spot: { at: 2, do: effects } } })).toMatch(words);
});

test('details are a table without the hidden values, or a list on a narrow page', () => {
  const leaflet = rulesOf(inline({ ...base, ...streets }));
  expect(leafletText(leaflet)).toMatch(/Square +Name +Colour +Price\n.*\n +2 +Mill Lane +brown +60\n +4 +5\n/);
  expect(leafletText(leaflet, { width: 33 })).toMatch(/- 2: Mill Lane, brown, price\s+60\./);
  expect(JSON.stringify(leaflet)).not.toContain('777');
});

test('no question, answer or decoy is given away', () => {
  const cards = {
    lima: { text: 'Peru?', answer: 'Lima', decoys: ['Quito'], do: [{ say: 'Think of beans' }, { move: 1 }] },
  };
  const leaflet = told({ turn: { draw: 'quiz' }, decks: { quiz: { cards, right: { move: 2 }, wrong: { skip: 1 } } } });
  expect(leaflet).not.toMatch(/peru|lima|quito|beans/i);
  expect(leaflet).toMatch(
    /before you answer, move .* 1 square.*If you are right, move .* 2 squares.*If you are wrong, miss a turn/,
  );
  expect(prose(bundled('times-tables'))).not.toContain('×');
});

test("an author's instructions stand in place of the rules", () => {
  const { sections } = rulesOf(
    inline({ ...base, language: 'es', instructions: 'Tira el dado\ny avanza.\nGana el primero.' }),
  );
  expect(sections).toEqual([
    { heading: '', paragraphs: ['Tira el dado y avanza.', 'Gana el primero.'].map((text) => ({ text, items: [] })) },
  ]);
});

test.each(['pieces', 'values'])('every game of %s.yaml has a leaflet with no code in it', (name) => {
  const games = parse(readFileSync(`test/engine/conformance/${name}.yaml`, 'utf8')).filter(
    ({ game }) => typeof game !== 'string',
  );
  for (const { about, game } of games)
    expect(prose(inline(game)), about).not.toMatch(/[=<>*{}]|undefined|switched o|whether/);
});
