// Rules that are easily told in a way that misleads, or that nobody can read.

import { expect, test } from 'vitest';
import { describeRules } from '../../../src/index.js';
import { tallyOf } from '../../../src/words/english.js';
import { catalogues } from '../../../src/words/languages.js';
import { inline } from '../../support/games.js';
import { prose } from './sentences.js';

const board = { length: 30 };
const kept = ['roll', { keep: 'roll' }, { move: 'kept' }];
const six = { if: 'roll == 6', then: { skip: 1 } };
const denied = { turn: ['roll', { if: 'position > 9', then: { again: false } }], rules: { again: 6 } };

test.each([
  [{ turn: { say: 'Well done, {player}!' } }, 'Say "Well done, [your name]!"'],
  [{ turn: { move: 'count(true)' } }, 'the number of players who are still playing'],
  [denied, 'If you rolled a 6, go again, unless a rule has said that you get no extra turn.'],
  [{ turn: ['again', { if: 'position > 9', then: { again: false } }] }, 'the later of the two counts'],
  [{ turn: [...kept, six] }, 'If the number used is a 6, miss a turn.'],
  [{ turn: [...kept, 'roll', six] }, 'If you rolled a 6, miss a turn.'],
  [{ turn: kept, rules: { again: 6 } }, 'If the number used is a 6, go again.'],
  [{ turn: kept, squares: { gust: { at: 3, do: { move: 'roll' } } } }, 'as many squares as the number used'],
  [{ turn: [...kept, 'roll', { move: 'roll' }], rules: { enter: 6 } }, 'only if the number last rolled or used is 6'],
  [{ turn: ['roll', { if: 'roll > 3', then: kept }, six] }, 'if the number last rolled or used is 6'],
  [
    { dice: '3d6', turn: ['roll', { keep: 'die1' }, { keep: 'die2' }, { keep: 'die3' }] },
    'and keep the number on each die.',
  ],
  [
    { turn: ['roll', { keep: 'roll' }, 'roll', { keep: 'roll' }] },
    'rolled. Then roll the die and keep the number rolled.',
  ],
  [{ pieces: [Array(15).fill(1), [...Array(14).fill(3), 7]] }, 'on squares 3 (14 pieces) and 7.'],
  [{ pieces: Array(8).fill([2, 4]) }, 'pieces each. Each player starts on squares 2 and 4. The last'],
  [{ stats: { cash: { start: [5, 5, 5, 7, 5] } } }, '5 cash (but 7 for the fourth player).'],
  [{ snakes: { 9: 2 }, turn: { others: { do: { move: 1 } } } }, 'or by a rule for each player, does not land'],
  [{ on: { land: { goto: 4 } } }, 'If this moves you, nothing happens on your new square.'],
  [{ turn: { goto: 2 }, on: { lap: 'release' }, rules: { overshoot: 'wrap' } }, 'never counts as going round'],
  [
    { rules: { again: '(roll > 3) != (position > 9)' } },
    'just one of these two holds (you rolled more than 3; you are past square 9)',
  ],
])('%j says "%s"', (file, expected) => {
  expect(prose(inline({ board, ...file }))).toContain(expected);
});

test.each([
  ['es', 'salvo que una regla te haya dejado sin turno extra'],
  ['fr', 'sauf si une règle a dit que tu ne rejoues pas'],
  ['de', 'außer eine Regel hat dir den Extrazug genommen'],
  ['zh', '已有规则规定不能再走时除外'],
])('%s does not promise an extra turn that a rule denies', (lang, expected) => {
  expect(describeRules(inline({ board, ...denied }), { lang, width: 1000 })).toContain(expected);
});

const FARE = '(square - position) * (square - position + 1) / 2';
const where = `square > position and ${FARE} <= carrots and (square < last or round > 3 and carrots - ${FARE} <= 10)`;
const hare = inline({ board, stats: { carrots: 65 }, turn: [{ somewhere: { where } }, { goto: 'picked' }] });

test('a long condition is a list, and a long number is told once', () => {
  const lines = describeRules(hare, { width: 1000 }).split('\n');
  const at = lines.indexOf('  Condition C holds if all of these do:');
  expect(lines.slice(at - 1, at + 8)).toEqual([
    '  The number B is your carrots minus the number A.',
    '  Condition C holds if all of these do:',
    '  - That square is past your square.',
    '  - The number A is at most your carrots.',
    '  - At least one of these:',
    '    - That square is short of the last square.',
    '    - All of these:',
    '      - The number of the round is more than 3.',
    '      - The number B is at most 10.',
  ]);
  expect(prose(hare)).toContain('Pick a square, so long as condition C holds.');
});

test.each(catalogues())('$name has no sentence that goes on for ever', ({ tag }) => {
  const sentences = describeRules(hare, { lang: tag, width: 1000 }).split(/[.。\n]/);
  expect(Math.max(...sentences.map(({ length }) => length))).toBeLessThan(240);
});

test.each([
  ['carrots', 1, '1 carrot'],
  ['lives', 1, '1 life'],
  ['berries', 1, '1 berry'],
  ['cookies', 1, '1 cookie'],
  ['horses', 1, '1 horse'],
  ['torches', 1, '1 torch'],
  ['children', 1, '1 child'],
  ['turns in jail', 1, '1 turn in jail'],
  ['bag of gold', 2, '2 bags of gold'],
  ['knife', 2, '2 knives'],
  ['bonus', 2, '2 bonuses'],
  ['sheep', 2, '2 sheep'],
  ['Rex', 2, '2 × Rex'],
  ['pièces', 1, '1 of the pièces'],
])('%s, %i times, is "%s"', (label, count, expected) => {
  expect(tallyOf(count, label)).toBe(expected);
});

test('a label that may be a name keeps its capital', () => {
  const objects = { rex: { label: 'Rex', at: 2 }, lamp: { at: 3 }, key: { label: 'Key', at: 4 } };
  const squares = { york: { label: 'York', at: 9, do: { gain: { rex: 2, lamp: 1, key: 1 } } } };
  const rules = prose(inline({ board, objects, squares, turn: { goto: 'next(york)' } }));
  expect(rules).toContain('Go to the next York square.');
  expect(rules).toContain('take 2 × Rex, take a lamp and take a key.');
});
