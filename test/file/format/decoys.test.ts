import { describe, expect, test } from 'vitest';
import { checked } from './checking.js';

const gameOf = (deck) =>
  JSON.stringify({ name: 'Quiz', board: { length: 9 }, turn: { draw: 'd' }, decks: { d: deck } });
const cardsOf = (deck, files = {}) => checked(gameOf(deck), { files }).definition.decks.get('d').cards;
const messagesOf = (deck, files = {}) => checked(gameOf(deck), { files }).diagnostics.map(({ message }) => message);

/** Each question's decoys, sorted. */
function given(decoys, ...questions) {
  const cards = questions.map(([text, answer, more], index) => [`q${index}`, { text, answer, ...more }]);
  return cardsOf({ decoys, cards: Object.fromEntries(cards) }).map((card) => card.decoys.toSorted());
}

describe("a deck's decoys", () => {
  const MIXED = [
    ['What is the capital of Peru?', 'Lima'],
    ['What is 7 × 8?', '56'],
    ['Who wrote Hamlet?', 'Shakespeare'],
    ['What is the capital of Mali?', 'Bamako'],
    ['What is 6 × 4?', '24'],
    ['Who wrote Emma?', 'Austen'],
  ];

  test('are those that fit the question best', () => {
    expect(given(1, ...MIXED).flat()).toEqual(['Bamako', '24', 'Austen', 'Lima', '56', 'Shakespeare']);
  });

  test('are as many as it says, or as there are', () => {
    expect(given(3, ...MIXED).map(({ length }) => length)).toEqual([3, 3, 3, 3, 3, 3]);
    expect(given(3, ...MIXED.slice(0, 2))).toEqual([['56'], ['Lima']]);
    expect(given(3, MIXED[0])).toEqual([[]]);
  });

  test('leave a question its own, and do not lend an answer that speaks of others', () => {
    const all = ['Which is red?', 'Both', { decoys: ['Mars'], order: ['Mars', 'Both'] }];
    expect(given(3, all, MIXED[0], MIXED[2])).toEqual([['Mars'], ['Shakespeare'], ['Lima']]);
  });

  test.each([
    ['that of the same text', ['Name a pet.', 'cat'], ['name a pet', 'dog']],
    ['another right one of the same text', ['Name a pet.', ['cat', 'dog']], ['chien', 'dog']],
    ['its own in other letters', ['Colombia', 'Bogotá'], ['Where is Monserrate?', 'BOGOTA']],
    ['its own with an article', ['Cairo', 'Nile'], ['Khartoum', 'the Nile']],
    ['a part of its own', ['grand', 'big, large'], ['gros', 'large']],
    ['the same number', ['1 : 2', '0.5'], ['2 : 4', '1/2']],
  ])('are never %s', (_, one, other) => {
    expect(given(3, one, other, ['Peru', 'Lima'])[0]).toEqual(['Lima']);
  });

  test('give a truth its opposite, and lend it to no other', () => {
    const truths = [['Lima is in Peru.', 'True'], ['Is 7 even?', 'no'], MIXED[0], MIXED[3]];
    expect(given(3, ...truths)).toEqual([['False'], ['yes'], ['Bamako'], ['Lima']]);
  });

  test('are given to each of 500 questions', () => {
    const sums = Array.from({ length: 500 }, (_, index) => [`${index} + 1`, `${index + 1}`]);
    expect(given(3, ...sums).filter(({ length }) => length !== 3)).toEqual([]);
  });
});

test('a setting gives an answer a list, or else a text', () => {
  const answerAfter = (value) => {
    const set = [`decks.d.cards.q.answer=${value}`];
    return checked(gameOf({ cards: { q: { text: 'Q?', answer: 'a' } } }), { set }).definition.file.decks.d.cards.q
      .answer;
  };
  expect(['[b, 007]', '[0, 1)', '"[b]"'].map(answerAfter)).toEqual([['b', '007'], '[0, 1)', '[b]']);
});

describe("a deck's only", () => {
  const files = {
    'q.csv':
      'Question,Answer,Strand,Week\nCairo?,Nile,Rivers,1\nPeru?,Lima,capitals,1\nRome?,Tiber,rivers,2\nMali?,,capitals,3',
  };

  test.each([
    [{ strand: 'rivers' }, ['Nile', 'Tiber']],
    [{ Strand: ['rivers', 'capitals'], week: 1 }, ['Nile', 'Lima']],
  ])('%j takes %j', (only, answers) => {
    expect(cardsOf({ cards: 'q.csv', only }, files).map(({ answer }) => answer)).toEqual(answers);
  });

  test.each([
    [{ cards: 'q.csv', only: { strand: 'river' } }, /no row to take has "river" under "Strand".*did you mean/i],
    [{ cards: 'q.csv', only: { strnd: 'rivers' } }, /has no heading "strnd".*Strand/],
    [{ cards: { a: { text: 'A' } }, only: { week: 1 } }, /this deck names none/],
  ])('%j is refused', (deck, message) => {
    expect(messagesOf(deck, files)).toEqual([expect.stringMatching(message)]);
  });
});

test.each([
  [{ answer: ['a', 'a'] }, 'this answer is here twice'],
  [{ answer: ['a', 'b'], decoys: ['b'] }, 'this decoy is the same as the answer'],
  [{ answer: [] }, 'answer is empty'],
  [{ answer: ['a', 'b'], decoys: ['c'], order: ['a', 'c'] }, 'this order leaves out "b"'],
  [{ explanation: 'So.' }, expect.stringContaining('answer')],
])('the card %j is refused', (card, message) => {
  expect(messagesOf({ cards: { q: { text: 'Q?', ...card } } })).toEqual([message]);
});
