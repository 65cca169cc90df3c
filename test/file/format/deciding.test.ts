import { expect, test } from 'vitest';
import { suggestionsAt } from '../../../src/studio/assistance.js';
import { checked, codesOf, HEAD, reviewed, underlined } from './checking.js';

const pack = (cards, more = 'hand: secret') => `decks: { pack: { ${more}, cards: { ${cards} } } }\n`;
const PACK = pack('five: { value: 5 }, coin: { do: { skip: 1 } }');
const visit = (effects, sort = 'others') => `turn: { ${sort}: { do: ${effects} } }`;
const landing = (effects) => `squares: { s: { at: 2, do: ${effects} } }`;

// Each row: the code, what follows HEAD, what is underlined, and words of the message or cure.
test.each([
  ['misplaced-effect', visit('{ everyone: { do: release } }'), 'everyone', 'inside others'],
  ['misplaced-effect', visit('{ opponent: { do: release } }', 'everyone'), 'opponent', 'inside everyone'],
  ['misplaced-effect', visit('{ choose: { a: { do: { roll: d6 } } } }'), 'roll', 'inside others'],
  ['misplaced-effect', visit('{ number: { to: 3, else: { again: true } } }'), 'again', 'inside others'],
  ['misplaced-effect', PACK + visit('{ draw: pack }'), 'draw', 'inside others'],
  ['misplaced-effect', 'on: { capture: { victim: { choose: { a: {} } } } }', 'choose', 'inside victim'],
  ['misplaced-effect', 'on: { lap: { number: { to: 3 } } }', 'number', 'inside on.lap'],
  ['misplaced-effect', `${PACK}on: { start: { discard: pack } }`, 'discard', 'inside on.start'],
  ['misplaced-effect', `${PACK}on: { out: { deal: pack } }`, 'deal', 'inside on.out'],
  ['misplaced-effect', `${PACK}on: { start: { everywhere: { do: { deal: pack } } } }`, 'deal', 'inside everywhere'],
  ['misplaced-effect', pack('a: { do: { roll: d6 } }') + visit('{ play: pack }'), 'roll', 'a is reached from turn'],
  ['misplaced-name', visit('{ number: { to: 3, where: can(number) } }'), 'can', "turn's own"],
  ['misplaced-name', 'turn: { number: { to: "if(can(1), 1, 2)" } }', 'can', 'the where of a number'],
  ['misplaced-name', PACK + visit('{ play: pack }'), 'value: 5', 'cannot be played inside others'],
  ['misplaced-name', pack('a: { value: 5, when: true }') + visit('{ play: pack }'), 'value: 5', 'Give the card a do'],
  ['misplaced-name', PACK + landing('{ play: pack }'), 'value: 5', 'asks can(roll)'],
  ['misplaced-name', pack('a: { when: can(1) }') + landing('{ play: pack }'), 'can', "turn's own"],
  ['misplaced-name', `${PACK}turn: { move: mover.hand(pack) }`, 'mover.hand(pack)', 'leave "mover." out'],
  ['recursion', pack('a: { do: { play: pack } }'), 'play: pack', 'under only'],
  ['recursion', pack('a: { do: { draw: pack } }'), 'draw: pack', 'reaches itself'],
  ['missing-key', 'turn: { number: { from: 2 } }', 'number', 'how high'],
  ['missing-key', `${PACK}turn: { give: { from: pack } }`, 'give', 'has no to'],
  ['missing-key', `${PACK}turn: { play: { optional: true } }`, 'play', 'Name the deck'],
  ['missing-key', `${pack('a: {}', 'label: P')}turn: { deal: { pack: 2 } }`, 'pack', 'hand: secret or hand: open'],
  ['missing-key', `${pack('a: {}', 'label: P')}turn: { move: hand(pack) }`, 'pack', 'nobody can hold'],
  ['unknown-name', `${PACK}turn: { play: { from: pak, only: [five] } }`, 'pak', 'did you mean "pack"'],
  ['unknown-name', `${PACK}turn: { play: { from: pack, only: [coin, six] } }`, 'six', 'no card'],
  ['unknown-name', `${PACK}turn: { move: hand(pack.six) }`, 'six', 'no card'],
  ['unknown-name', `${PACK}turn: { move: pack }`, 'pack', 'write hand(pack)'],
  ['unknown-name', 'turn: { number: { to: 3, else: { move: number } } }', 'number', 'only in the where, label and do'],
  ['unknown-name', 'turn: { number: { to: number } }', 'number', 'only in the where, label and do'],
  ['unknown-name', 'terms: { t: number }\nturn: { number: { to: 3, do: { move: t } } }', 'number', 'as an argument'],
  ['expression-syntax', `${PACK}turn: { move: hand(2) }`, '2', 'hand(DECK)'],
  [
    'read-only',
    'stats: { number: 0 }\nturn: { number: { to: 3, do: { set: { number: 1 } } } }',
    'number',
    'was picked',
  ],
  ['name-taken', pack('none: {}'), 'none', 'playing no card'],
  ['conflict', pack('a: {}', 'hand: open, reshuffle: always'), 'reshuffle: always', 'cannot return at once'],
  ['conflict', pack('a: {}', 'hand: open, perRound: true'), 'perRound: true', 'does not go with hand'],
  ['conflict', pack('a: { text: Why?, answer: So }'), 'hand: secret', 'has no questions'],
])('%s, case %#', (code, text, marked, words) => {
  const [first, ...more] = checked(HEAD + text).diagnostics;
  expect([first.code, underlined(first), more]).toEqual([code, marked, []]);
  expect(`${first.message} ${first.cure}`).toContain(words);
});

test('a card that moves by its value needs a board', () => {
  expect(codesOf(checked(`name: T\n${PACK}turn: { draw: pack }`).diagnostics)).toEqual(['no-board']);
});

test('many effects on a deck of many cards are refused', () => {
  const cards = Array.from({ length: 1000 }, (_, index) => `c${index}: {}`).join(', ');
  expect(codesOf(checked(`${HEAD}${pack(cards)}turn: [${'deal: pack, '.repeat(101)}]`).diagnostics)).toEqual(['limit']);
});

test.each([
  ['only leaves out what may not be played there', PACK + visit('{ play: { from: pack, only: [coin] } }')],
  ['a landing draws a card that moves by its value', PACK + landing('{ draw: pack }')],
  ['a landing plays one whose when has no can', pack('a: { value: 5, when: true }') + landing('{ play: pack }')],
  ['a draw ignores a when that asks can', pack('a: { when: can(1) }') + landing('{ draw: pack }')],
  ['a card deals from its own deck', pack('a: { do: { deal: pack } }')],
])('it is allowed that %s', (_about, text) => {
  expect(checked(HEAD + text).diagnostics).toEqual([]);
});

const DEALT = 'on: { start: { deal: pack } }\n';

test.each([
  [
    `${pack('a: { value: 1, text: "Go {roll}", count: 9 }')}${DEALT}turn: [play: pack, deal: pack]\nrules: { again: roll > 0 and position > 9 }`,
    [],
  ],
  ['turn: { number: { to: 4, do: { move: number } } }', []],
  [`${PACK}turn: [roll, move: roll, play: pack]`, ['unused decks.pack']],
  [
    `${pack('a: { when: roll > 1 }', 'label: P')}turn: [roll, move: roll, draw: pack]`,
    ['unused decks.pack.cards.a.when'],
  ],
  [`${pack('a: {}')}${DEALT}turn: [play: pack, move: roll]`, ['roll-before-roll turn.1.move']],
])('check, case %#', (text, remarks) => {
  expect(reviewed(HEAD + text).map(({ code, path }) => `${code} ${path}`)).toEqual(remarks);
});

test.each([
  ['turn: { deal: ', 'pack'],
  ['turn: { play: { from: ', 'pack'],
  ['turn: { play: { from: pack, only: [', 'coin'],
  ['turn: { move: hand(', 'pack'],
  ['turn: { move: hand(pack.', 'five'],
  ['turn: { number: { to: 3, where: n', 'number'],
])('after %j the studio offers %s', (typed, label) => {
  const [text, { file }] = [HEAD + PACK + typed, checked(HEAD + PACK).definition];
  expect(suggestionsAt(text.length, { text, file, bundled: [] }).options.map((each) => each.label)).toContain(label);
});
