import { describe, expect, test } from 'vitest';
import { planLayout } from '../../../src/engine/game/plan.js';
import { fold } from '../../../src/file/model/fold.js';
import { translated } from '../../../src/file/model/translated.js';
import { suggestionsAt } from '../../../src/studio/assistance.js';
import { english } from '../../../src/words/catalogue.js';
import { checked, HEAD, reviewed, underlined } from './checking.js';

const chain = (length, make) =>
  `terms:\n  t0: position\n${Array.from({ length }, (_, index) => `  t${index + 1}: ${make(`t${index}`)}\n`).join('')}`;
const FARE = 'terms: { fare: { with: [n], is: n * 2 } }\n';

// Each row: the code, what follows HEAD, what is underlined, and words of the message or cure.
test.each([
  ['recursion', 'terms: { a: a + 1 }\nturn: { move: a }', 'a', 'uses itself'],
  ['recursion', 'terms: { a: b, b: c, c: a }', 'a', 'through b and c'],
  ['recursion', 'terms: { a: { is: 1, text: "all of {a}" } }', 'a', 'not even in its text'],
  ['name-taken', 'stats: { a: 0 }\nterms: { a: 1 }', 'a', 'also declared under stats'],
  ['name-taken', 'terms: { roll: 1 }', 'roll', 'built into'],
  ['name-taken', 'stats: { a: 0 }\nterms: { b: { with: [a], is: 1 } }', 'a', 'also declared'],
  ['missing-key', 'terms: { a: { text: the fare } }\nturn: { move: a }', 'a', 'under is'],
  ['unknown-name', 'terms: { a: coins, b: a }\nturn: [move: a, move: b]', 'coins', 'unknown name'],
  ['unknown-name', 'terms: { a: n }\nactions: { go: { with: [n], do: { move: a } } }', 'n', "action's own effects"],
  ['unknown-name', `${FARE}turn: { move: n }`, 'n', "term's own expression"],
  ['unknown-name', `${FARE}turn: { move: farre(2) }`, 'farre', 'did you mean "fare"'],
  ['unknown-name', 'actions: { go: { text: "Go {n}.", do: roll } }', 'n', 'unknown name'],
  ['missing-key', 'actions: { go: { text: Go. } }', 'go', 'under do'],
  ['expression-syntax', `${FARE}turn: { move: fare }`, 'fare', 'like fare(n)'],
  ['expression-syntax', 'terms: { a: 1 }\nturn: { move: a(2) }', 'a(2)', 'too many'],
  ['number-expected', `${FARE}turn: { move: fare(roll > 1) }`, 'roll > 1', 'is a condition'],
  ['number-expected', 'terms: { far: position > 3 }\nturn: { move: far }', 'far', 'is a condition'],
  ['read-only', 'terms: { a: 1 }\nturn: { set: { a: 2 } }', 'a', 'is a term'],
  ['misplaced-name', 'terms: { drop: from - to }\nturn: { move: 1 + drop }', 'drop', '(in the term drop)'],
  ['misplaced-name', 'terms: { fits: can(1) }\nrules: { again: fits }', 'fits', 'can has a meaning only'],
  [
    'misplaced-name',
    'terms: { top: most(position) }\nturn: { move: least(top) }',
    'top',
    'most cannot stand inside least',
  ],
  ['misplaced-name', 'terms: { a: position }\nturn: { move: mover.a }', 'mover.a', 'leave "mover." out'],
  ['misplaced-name', 'turn: { move: most(mover.abs(1)) }', 'mover.abs(1)', 'a name under terms'],
  ['misplaced-name', 'terms: { a: position }\nrandom: { snakes: a }', 'a', 'before the game begins'],
  ['misplaced-name', 'terms: { a: { is: mover.position, show: players } }', 'mover.position', 'leave "mover." out'],
  ['conflict', 'terms: { a: { is: roll > 1, show: players } }', 'show: players', 'only a number'],
  ['conflict', 'terms: { a: { with: [n], is: n, show: players } }', 'show: players', 'takes arguments'],
  ['limit', chain(60, (inner) => `${inner} + ${inner}`), 't8', '2,000 parts'],
  ['limit', chain(3000, (inner) => inner), 't64', '64 levels'],
  ['limit', chain(60, (inner) => `${'-'.repeat(60)}${inner}`), 't8', '500 levels'],
  [
    'limit',
    `terms: { f: { with: [n], is: n * n } }\nturn: { move: ${'f('.repeat(40)}1${')'.repeat(40)} }`,
    '',
    '2,000',
  ],
  ['limit', `terms: { f: { with: [n], is: squares(square > n) } }\nturn: { move: f(f(f(f(1)))) }`, '', '3 levels'],
])('%s, case %#', (code, text, marked, words) => {
  const [first, ...more] = checked(HEAD + text).diagnostics;
  expect([first.code, marked && underlined(first)]).toEqual([code, marked]);
  expect(`${first.message} ${first.cure}`).toContain(words);
  // Both `from` and `to` are out of place in one case.
  expect(more.filter(({ message }) => !message.startsWith('to has'))).toEqual([]);
});

test('many uses of a long term are refused once', () => {
  const { diagnostics } = checked(
    `${HEAD}${chain(8, (inner) => `${inner} + ${inner}`)}turn: [${'move: t8, '.repeat(900)}]`,
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('500,000 parts in all')]);
});

test('check names an unused term, but not what only that term reads, nor one that is shown', () => {
  const text = 'constants: { c: 1 }\nterms: { a: b, b: c, worth: { is: position, show: players } }';
  expect(reviewed(HEAD + text).map(({ code, path }) => `${code} ${path}`)).toEqual(['unused terms.a']);
});

test('check sees through a term to a goal that can be stepped over', () => {
  const text =
    'stats: { n: 0 }\nterms: { done: n == 9 }\nturn: [roll, add: { n: roll }]\nwin: { goal: done, rounds: 9, highest: n }';
  expect(reviewed(HEAD + text).map(({ code }) => code)).toEqual(['steps-over']);
});

test('a recipe may use a term', () => {
  const { definition } = checked(`${HEAD}terms: { few: { is: players + 1, text: a few } }\nrandom: { snakes: few }`);
  expect(planLayout(definition, { players: 2 }).place(1).snakes.size).toBe(3);
});

describe('folding', () => {
  const folded = (terms, use) =>
    fold(checked(`${HEAD}terms: ${terms}\nturn: { move: ${use} }`).definition.turn[0].steps);

  test('writes a term out, unless it has a text', () => {
    expect(folded('{ f: { with: [n], is: n * 2 } }', 'f(f(3))')).toEqual({ kind: 'literal', value: 12 });
    expect(folded('{ f: { is: 2, text: the fee } }', 'f').kind).toBe('term');
  });

  test('or its argument would come to mean another player', () => {
    const terms = '{ f: { with: [n], is: count(position < n) } }';
    expect([folded(terms, 'f(position)').kind, folded(terms, 'f(roll)').kind]).toEqual(['term', 'count']);
  });
});

describe('words', () => {
  const BASE = `${HEAD}terms: { fee: 3 }\nactions: { hop: { move: fee } }\nturn: { run: hop }\n`;
  const textsOf = ({ terms, actionTexts }) => [terms.get('fee').text[0].text, actionTexts.get('hop')[0].text];

  test.each([
    ['--set', checked(BASE, { set: ['terms.fee.text=the fee', 'actions.hop.text=Hop, once.'] })],
    [
      'extends',
      checked('extends: base.yaml\nterms: { fee: { text: the fee } }\nactions: { hop: { text: "Hop, once." } }', {
        files: { 'base.yaml': BASE },
      }),
    ],
  ])('%s gives them to a term and an action, which stay what they were', (_how, { definition, diagnostics }) => {
    expect(diagnostics).toEqual([]);
    expect(textsOf(definition)).toEqual(['the fee', 'Hop, once.']);
    expect(definition.actions.get('hop')).toMatchObject([{ kind: 'move', steps: { body: { value: 3 } } }]);
  });

  test('are translated', () => {
    const translations = 'translations: { the fee: { es: la cuota }, Hop.: { es: Salta. }, Fee: { es: Cuota } }';
    const { definition } = checked(BASE + translations, { set: ['terms.fee.text=the fee', 'actions.hop.text=Hop.'] });
    const spanish = translated(definition, { ...english, tag: 'es' });
    expect([...textsOf(spanish), spanish.terms.get('fee').label]).toEqual(['la cuota', 'Salta.', 'Cuota']);
  });
});

test("the studio offers terms, and a term's own arguments", () => {
  const { file } = checked(HEAD + FARE).definition;
  const offered = (text) =>
    suggestionsAt(text.length, { text, file, bundled: [] }).options.map(({ label, apply }) => apply ?? label);
  expect(offered(`${HEAD}${FARE}turn: { move: f`)).toContain('fare(');
  expect(offered(`${HEAD}terms:\n  fare:\n    is: 2 * `)).toContain('n');
});

test('the deepest expression that can be typed is within the limit on depth', () => {
  expect(checked(`${HEAD}turn: { move: "${'1+'.repeat(499)}1" }`).diagnostics).toEqual([]);
});
