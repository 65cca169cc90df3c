import { describe, expect, test } from 'vitest';
import { Game, loadGame, printKit } from '../../../src/index.js';
import { wordsFor } from '../../../src/words/languages.js';
import { sitAt } from '../../table/local-table.js';
import { checked, underlined } from './checking.js';

const fileOf = (more) => `name: T
board: { length: 9 }
turn: { draw: quiz }
translations: { All: { es: Todos }, Mars: { es: Marte } }
decks:
  quiz:
    right: { move: 3 }
    cards:
      a: { text: Which?, answer: All, decoys: [Mars, Venus, Earth]${more} }
      b: { text: Peru?, answer: Lima, decoys: [Quito, Sucre, Cali] }
      c: { count: 1, text: "Add:\\n12\\n345", answer: "357\\nexactly", decoys: [12345] }`;
const [SHUFFLED, ORDERED] = ['', ', order: [Venus, Mars, Earth, All]'].map((more) => loadGame(fileOf(more)));

function tableAt(definition, card, seed, words) {
  const game = new Game(definition, { players: 1, seed });
  game.answer(card);
  return sitAt(Game.restore(JSON.parse(JSON.stringify(game.save()))), { words });
}
const askingOf = (...table) => tableAt(...table).asking;
const labelsOf = ({ offers }) => offers.map(({ label }) => label).join(' ');
const answersIn = (html) => [...html.matchAll(/<b>\w<\/b><span[^>]*>([A-Z]\w+)/g)].map(([, text]) => text).join(' ');

describe('a question with an order', () => {
  test.each([1, 2, 3])('is offered so with the seed %i, also from its record', (seed) => {
    const asking = askingOf(ORDERED, 'a', seed);
    expect(labelsOf(asking)).toBe('Venus Mars Earth All');
    const verdicts = [0, 1, 2, 3].map((place) => tableAt(ORDERED, 'a', seed).answer(place).game.inputs[1]);
    expect(verdicts).toEqual(['wrong', 'wrong', 'wrong', 'right']);
  });

  test('is translated', () => {
    expect(labelsOf(askingOf(ORDERED, 'a', 1, wordsFor('es')))).toBe('Venus Marte Earth Todos');
    expect(answersIn(printKit(ORDERED, { lang: 'es' }).html)).toMatch(/^Venus Marte Earth Todos/);
  });

  test('is printed so, with its letter in the key, and shifts no other card', () => {
    const { html } = printKit(ORDERED, { seed: 1 });
    expect(answersIn(html)).toBe('Venus Mars Earth All Cali Quito Lima Sucre');
    expect(html).toMatch(/<b>D<\/b><\/td><td[^>]*>All</);
  });

  test('of numbers needs no quotes', () => {
    const file = fileOf('').replace('[12345]', '[1.50], order: [1.50, "357\\nexactly"]');
    expect(labelsOf(askingOf(loadGame(file), 'c', 1))).toBe('1.50 357\nexactly');
  });

  test.each([
    ['[Venus, Mars, All]', 'leaves out "Earth"', '[Venus, Mars, All]'],
    ['[Venus, Mars, Erth, All]', 'did you mean "Earth"?', 'Erth'],
    ['[Venus, Mars, Earth, All, Mars]', '"Mars" is here twice', 'Mars'],
    ['[]', 'leaves out "All"', '[]'],
  ])('%s is refused', (order, words, place) => {
    const { diagnostics } = checked(fileOf(`, order: ${order}`));
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining(words) }]);
    expect(underlined(diagnostics[0])).toBe(place);
  });
});

// As the first release showed and printed them.
test('without an order, a seed shuffles as it always has', () => {
  expect(labelsOf(askingOf(SHUFFLED, 'a', 1))).toBe('All Earth Mars Venus');
  expect(labelsOf(askingOf(SHUFFLED, 'b', 2))).toBe('Sucre Cali Lima Quito');
  expect(answersIn(printKit(SHUFFLED, { seed: 1 }).html)).toBe('All Earth Mars Venus Cali Quito Lima Sucre');
});

test('a question and its answers keep their line breaks at the table and on paper', () => {
  const asking = askingOf(SHUFFLED, 'c', 1);
  expect([asking.quiz.text, asking.offers.find(({ label }) => label !== '12345').label]).toEqual([
    'Add:\n12\n345',
    '357\nexactly',
  ]);
  const { html } = printKit(SHUFFLED);
  // On the card, and in the key.
  for (const text of ['Add:\n12\n345', '357\nexactly']) expect(html.split(text)).toHaveLength(3);
});
