import { describe, expect, test } from 'vitest';
import { checkGame, loadGame } from '../../../src/file/format/load.js';
import { inline } from '../../../src/file/format/rewrite.js';
import { writeYaml } from '../../../src/file/format/text/write-yaml.js';

const HEAD = 'name: Hop\nboard: { length: 200 }\n';
const quiz = (card) => `turn: { draw: quiz }\ndecks:\n  quiz:\n    right: { move: 1 }\n    cards:\n      q1: ${card}\n`;
const asked = (answer, decoys) => quiz(`{ text: Which?, answer: ${answer}, decoys: ${decoys} }`);
const found = (content) => checkGame({ name: 'mine.yaml', content }).diagnostics;

describe('a comma that cuts a value in a list', () => {
  test.each([
    [asked('900', '[1,500]'), '"1,500" if it is one'],
    [asked('900', '[700, 1,500, 800]'), '"1,500" if it is one'],
    [asked('$900', '[$1,500]'), '"$1,500" if it is one'],
    [asked('"2,72"', '[3,14]'), '"3,14" if it is one'],
    [asked('4', '[3,5, 6]'), '"3,5" if it is one'],
    [asked('900', '[1,234,567]'), '"1,234,567" if it is one'],
    [asked('900', '[1,00,000]'), '"1,00,000" if it is one'],
    [asked('4 kg', '[2,5 kg]'), '"2,5 kg" if it is one'],
    [asked('"Lima, Peru"', '[Quito, Ecuador]'), '"Quito, Ecuador" if it is one'],
    [asked('"July 4, 1776"', '[May 1, 1780]'), '"May 1, 1780" if it is one'],
    ['stats: { cash: { start: [1,500, 900] } }', 'without commas: 1500'],
    ['stats: { cash: [2,500,000] }', 'without commas: 2500000'],
    ['stats: { cash: 0 }\non: { land: { set: { cash: "min(cash + 1, 1,500)" } } }', 'without commas: 1500'],
  ])('is told in %s', (text, cure) => {
    expect(found(HEAD + text)).toMatchObject([
      { code: 'cut-at-comma', severity: 'warning', cure: expect.stringContaining(cure) },
    ]);
  });

  test.each([
    asked('900', '["1,500"]'),
    asked('900', '[1, 500]'),
    asked('900', '["1","500"]'),
    asked('4', '[3,5,6]'),
    asked('Lima', '[Quito,La Paz, Cusco]'),
    asked('"1,047"', '[470, 900]'),
    asked('"Washington, D.C."', '["Boston", "Denver"]'),
    asked('"Washington, D.C."', '[Boston, Denver, Austin]'),
    'stats: { cash: [100,200] }',
    'squares: { mud: { at: [5,100,150], do: again }, ice: { at: [1,2,3, 10,11], do: again } }',
    'stats: { cash: 0 }\non: { land: { set: { cash: "min(5,100)" } } }',
  ])('is not suspected in %s', (text) => expect(found(HEAD + text)).toEqual([]));

  test('is told at each place, so that the cure leaves none', () => {
    const text = asked('"Lima, Peru"', '[Quito, Ecuador, La Paz, Bolivia]');
    expect(found(HEAD + text).map(({ excerpt }) => excerpt.text.slice(excerpt.start, excerpt.end))).toEqual([
      'Quito, Ecuador',
      'La Paz, Bolivia',
    ]);
  });

  test('leaves the game as YAML reads it', () => {
    const { file } = loadGame({ name: 'mine.yaml', content: HEAD + asked('900', '[1,500]') });
    expect(file.decks.quiz.cards.q1.decoys).toEqual(['1', '500']);
  });

  test.each([quiz('{ text: Which?, answer: 1,500 }'), 'snakes: { 1,500: 3 }', 'turn: [move: 1,500]'])(
    'is an error in %s',
    (text) => expect(found(HEAD + text)[0].severity).toBe('error'),
  );
});

test.each([
  { text: 'Où\u00a0?', answer: '1\u202f500', decoys: ['a\u2009b', 'ก\u200bข', '\ufeffx', 'two\nlines\u00a0!'] },
  { text: 'Which?', answer: 'Washington, D.C.', decoys: ['Boston', 'Denver'] },
  { text: 'Which?', answer: '900', decoys: ['1,500', '1', '500'] },
])('the card %j is read as it was written, without a warning', (card) => {
  const { file } = loadGame({ name: 'mine.yaml', content: HEAD + quiz('{ text: a, answer: b }') });
  const game = { ...file, decks: { quiz: { ...file.decks.quiz, cards: { q1: card } } } };
  for (const content of [HEAD + quiz(inline(card, false)), inline(game, true), writeYaml(game, 'A quiz.')]) {
    const { definition, diagnostics } = checkGame({ name: 'mine.yaml', content });
    expect([definition.file.decks.quiz.cards.q1, diagnostics]).toEqual([card, []]);
  }
});
