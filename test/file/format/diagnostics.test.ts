import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SEVERITIES } from '../../../src/file/format/diagnostics/diagnostic.js';
import { GameFileError } from '../../../src/file/format/checked-game.js';
import { defineGame, loadGame } from '../../../src/file/format/load.js';
import { checked, codesOf, HEAD, reviewed, underlined } from './checking.js';

// Each row: the code, what follows HEAD (or after a !, the whole file), what is underlined, and words of the message or cure.
const MISTAKES = [
  ['encoding', 'description: a\0b', '\ufffd', 'UTF-8'],
  ['yaml-syntax', 'squares:\n\tmud: { at: 3 }', ' ', 'tab'],
  ['yaml-syntax', 'players:2\ndice: d6', 'players:2', 'Write players: 2'],
  ['yaml-syntax', 'players 2\ndice: d6', 'players 2', 'no colon'],
  ['yaml-syntax', 'dice: d6\n  players: 2', 'players: 2', 'indented too far'],
  ['yaml-syntax', 'squares:\n  mud:\n    at: 3\n   do: again', 'do: again', 'line up'],
  ['yaml-syntax', 'snakes: { 16: 6\ndice: d6', '{', 'never closed'],
  ['yaml-syntax', 'snakes: { 16: 6 }}', '}', 'closes nothing'],
  ['yaml-syntax', 'snakes: { 16: 6 17: 2 }', '6 17: 2', 'comma'],
  ['yaml-syntax', 'description: "Hello\ndice: d6', '"', 'never closed'],
  ['yaml-syntax', 'squares:\n  mud:\n    at: 3\n    do: move: 2', 'move: 2', '{ move: 2 }'],
  ['yaml-syntax', 'turn: roll, move: roll', 'roll, move: roll', '[roll, move: roll]'],
  ['several-documents', '---\nname: Other', '-', 'one game'],
  ['not-a-game', '!# nothing yet', '#', 'empty'],
  ['not-a-game', '!- 16: 6', '- 16: 6', '"import"'],
  ['newer-format', 'format: 2\nportals: {}', '2', 'made for a newer version'],
  ['limit', 'players: 2..17', '2..17', '16 players'],
  ['repeated-key', 'snakes: { 14: 4, "14": 5 }', '"14"', 'line 3'],
  ['repeated-key', 'turn: { roll: d6, move: 1, move: roll }', 'move', 'list'],
  ['no-value', 'squares:\n  mud:\n    at: 3\n    color: #fff', 'color', 'color: "#fff"'],
  ['no-value', 'squares: { mud: { at: 3, color: #fff } }', '#fff', 'color: "#fff"'],
  ['no-value', 'on: { land: { say: Try, again } }', 'again', '"Try, again"'],
  ['no-value', 'on: { land: { say: Well, well, well } }', 'well', '"Well, well, well"'],
  ['no-value', 'ladders: {1:28}', '1:28', '1: 28'],
  ['no-value', 'on:\n  land:\n    say: {player}', 'player', '"{player}"'],
  ['no-value', 'turn: [roll, { move: min(roll, 3) }]', '3)', '"min(roll, 3)"'],
  ['no-value', 'turn: { roll, move: roll }', 'roll', 'roll: d6'],
  ['no-value', 'squares:\n  mud:\n  at: 3\n  do: again', 'mud', 'indented'],
  ['cut-text', 'description: Go to #5', '#5', '"Go to #5"'],
  ['cut-text', 'squares: { mud: { at: 3, text: Go to #5 } }', 'Go to #5', '"Go to #5"'],
  ['cut-text', 'description: Note: it is fun', 'Note: it is fun', '"Note: it is fun"'],
  ['cut-text', 'on:\n  land:\n    say: {player} wins', '{player} wins', '"{player} wins"'],
  ['cut-text', 'on: { land: { say: Hi {player}, skip: 1 } }', 'Hi {player}', '"Hi {player}"'],
  ['cut-text', 'on: { land: { if: roll in [1, 6], then: again } }', 'roll in [1, 6]', '"roll in [1, 6]"'],
  ['cut-text', 'description: &more rocks', '&more', '"&more rocks"'],
  ['tag', 'on: { land: { if: !done, then: again } }', '!done', 'not done'],
  ['tag', 'on:\n  land:\n    if: ! skipping\n    then: again', '!', 'not done'],
  ['tag', 'description: !!str 5', '!!str', 'tag'],
  ['merge-key', 'squares:\n  mud: &mud { at: 3 }\n  bog:\n    <<: *mud', '<<', 'extends'],
  ['bad-alias', 'turn: &turn [roll, *turn]', '*turn', 'its own anchor'],
  ['bad-alias', 'turn: &usual [roll]\non: { land: *usaul }', '*usaul', 'did you mean "usual"'],
  ['bad-extends', 'extends: other.yaml', 'other.yaml', 'no file other.yaml'],
  ['bad-extends', 'extends: [a, b]', '[a, b]', 'one file'],
  ['extends-cycle', 'extends: game.yaml', 'game.yaml', 'game.yaml extends game.yaml'],
  ['unknown-key', 'snaeks: { 16: 6 }', 'snaeks', 'did you mean "snakes"'],
  ['unknown-key', 'Rules: { again: 6 }', 'Rules', 'did you mean "rules"'],
  ['unknown-key', 'snaeks: null', 'snaeks', 'did you mean "snakes"'],
  ['unknown-key', 'overshoot: bounce', 'overshoot', 'under rules'],
  ['unknown-key', 'rules:\n  snakes: { 16: 6 }', 'snakes', 'top level'],
  ['unknown-key', 'squares: { mud: { at: 3, skip: 1 } }', 'skip', 'under do'],
  ['unknown-key', 'turn: [roll, { mvoe: roll }]', 'mvoe', 'did you mean "move"'],
  ['unknown-key', 'stat: { gold: 0 }\non: { land: { add: { gold: 1 } } }', 'stat', 'did you mean "stats"'],
  ['unknown-key', 'on: { land: { if: roll == 6, than: again } }', 'than', 'did you mean "then"'],
  ['unknown-key', '!name: x\nboard: { rows: 4, cols: 5 }', 'cols', 'did you mean "columns"'],
  ['unknown-key', 'decks: { luck: { lion: { do: again } } }', 'lion', 'under cards'],
  ['unknown-key', 'stats: { fuel: 5 }\nturn: { fuel: -2 }', 'fuel', 'add: { fuel'],
  ['unknown-key', '__proto__: { name: x }', '__proto__', 'The keys here'],
  ['missing-key', '!board: { length: 9 }', 'board: { length: 9 }', 'no name'],
  ['missing-key', '!name: x\nboard: { rows: 3 }\nsnakes: { 5: 2 }', 'board', 'rows and columns'],
  ['missing-key', 'on:\n  land:\n    - if: roll == 6\n    - then: again', 'then', 'no if'],
  ['missing-key', 'on: { land: { if: roll == 6 } }', 'if', 'no then'],
  ['missing-key', 'on: { land: { choose: { ask: Well? } } }', 'choose', 'no options'],
  ['missing-key', 'on: { land: { others: { where: skipping } } }', 'others', 'no do'],
  ['missing-key', 'decks: { luck: {} }', 'luck', 'no cards'],
  ['missing-key', 'win: { rounds: 3 }', 'rounds', 'highest or lowest'],
  ['missing-key', 'win: { mustFinish: true }', 'mustFinish', 'highest or lowest'],
  ['missing-key', 'random: { objects: 3 }', 'objects: 3', 'has none'],
  ['wrong-type', 'dice: 6', '6', 'dice: d6'],
  ['wrong-type', 'description: [Laughs]', '[Laughs]', 'quotes'],
  ['wrong-type', 'snakes:\n  - 16: 6', '- 16: 6', 'dashes'],
  ['wrong-type', 'snakes:\n  16:6', '16:6', '16: 6'],
  ['wrong-type', 'turn: { move: 1.5 }', '1.5', 'whole number'],
  ['wrong-type', 'stats: { gold: lots }\nwin: { highest: gold }', 'lots', 'whole number'],
  ['wrong-type', '!name: x\nboard: 10x10\nsnakes: { 5: 2 }', '10x10', 'rows: 10'],
  ['bad-value', 'rules: { overshoot: bonce }', 'bonce', 'did you mean "bounce"'],
  ['bad-value', 'squares: { mud: { at: 3, color: grey } }', 'grey', 'did you mean "gray"'],
  ['bad-value', 'squares:\n  mud:\n    at: 3, 5', '3, 5', '[3, 5]'],
  ['bad-value', 'players: 2-4', '2-4', '2..4'],
  ['bad-value', 'dice: 4..1', '4..1', '1..4'],
  ['bad-value', 'dice: d0', 'd0', 'one face'],
  ['bad-value', 'squares: { mud: { at: 1..9 by 0 } }', '1..9 by 0', 'step'],
  ['bad-value', 'turn: [roll, move roll]', 'move roll', '{ move: roll }'],
  ['bad-value', 'tokens: [A, horse]', 'horse', 'one visible character'],
  ['bad-value', 'snakes: { top: 4 }', 'top', 'not the number of a square'],
  ['bad-value', 'decks: { luck: { cards: { a: { count: 0 } } } }', '0', 'at least 1'],
  ['bad-value', 'squares: { red: { at: 3 } }\nturn: { goto: "next(red, 0)" }', '0', 'from 1'],
  ['conflict', 'stats: { lives: { min: 1 } }', 'lives', 'starts at 0'],
  ['conflict', 'stats: { lives: { min: 5, max: 1 } }', 'min: 5', 'Swap'],
  ['conflict', 'rules: { overshoot: wrap, enter: 6 }', 'enter: 6', 'wrap'],
  ['conflict', '!name: x\nboard: { length: 9, start: 0 }\nrules: { overshoot: wrap }', 'start: 0', 'start: 1'],
  ['conflict', '!name: x\nboard: { rows: 10, length: 30 }', 'length: 30', 'rows: null'],
  ['conflict', 'win: { highest: position, lowest: seat }', 'lowest: seat', 'Keep one'],
  ['conflict', 'tokens: [A, "A"]', '"A"', 'two seats'],
  ['conflict', 'snakes: { 16: 6 }\nrandom: { size: 5..6, ladders: 2 }', 'size: 5..6', 'count for snakes'],
  ['conflict', 'random: { snakes: 1, lengths: diagonal }', 'diagonal', 'path: rows'],
  ['conflict', 'random: { snakes: 1 }\nlayout: fixed', 'fixed', 'nothing by hand'],
  ['bad-id', 'squares: { lily pad: { at: 3 } }', 'lily pad', '"lily_pad"'],
  ['bad-id', 'on: { land: { choose: { 1: {}, b: {} } } }', '1', 'digit'],
  ['name-taken', 'stats: { round: 0 }', 'round', 'built in'],
  ['name-taken', 'constants: { piece: 0 }', 'piece', 'built in'],
  ['name-taken', 'stats: { pot: 0 }\nshared: { pot: 0 }', 'pot', 'under stats'],
  ['name-taken', 'shared: { score: 0 }\nobjects: { coin: { at: 3 } }', 'score', 'objects or points'],
  ['unknown-name', 'turn: [roll, { move: 1 + rol }]', 'rol', 'did you mean "roll"'],
  ['unknown-name', 'stats: { gold: 0 }\non: { land: { add: { glod: 1 } } }', 'glod', 'did you mean "gold"'],
  ['unknown-name', 'objects: { key: { at: 3 } }\nwin: { goal: key > 0 }', 'key', 'bag.key'],
  ['unknown-name', 'objects: { key: { at: 3 } }\nwin: { goal: bag.kye > 0 }', 'kye', 'did you mean "key"'],
  ['unknown-name', 'win: { highest: score }', 'score', 'under stats'],
  ['unknown-name', 'win: { highest: constructor }', 'constructor', 'under stats'],
  ['unknown-name', 'turn: { run: toString }', 'toString', 'under actions'],
  ['unknown-name', 'turn: { draw: luck }', 'luck', 'under decks'],
  ['unknown-name', 'turn: { goto: next(red) }', 'red', 'under squares'],
  ['unknown-name', 'turn: { move: abz(1) }', 'abz', 'did you mean "abs"'],
  ['unknown-name', 'turn: { move: d6 }', 'd6', 'roll: d6'],
  ['unknown-name', 'turn:\n  say: >\n    Well done,\n    {playr}!', 'playr', 'did you mean "player"'],
  ['unknown-name', 'turn: { say: "\\"Hi\\", says {nobody}" }', 'nobody', 'unknown name'],
  ['expression-syntax', 'rules: { again: roll = 6 }', '=', 'Write =='],
  ['expression-syntax', 'rules: { again: roll == 6 && true }', '&&', 'Write and'],
  ['expression-syntax', 'rules: { again: 1 < roll < 6 }', '<', 'and'],
  ['expression-syntax', 'turn: { move: (roll + 1 }', '1', '")"'],
  ['expression-syntax', 'turn: { move: roll * 1.5 }', '1.5', 'whole number'],
  ['expression-syntax', 'turn: { move: back 3 }', '3', '-3 goes back'],
  ['expression-syntax', 'turn: { move: min(roll) }', 'min(roll)', 'too few'],
  ['expression-syntax', 'turn: { say: "a { b" }', '{', '{{'],
  ['number-expected', 'turn: { move: 2 * (roll > 3) }', '(roll > 3)', 'a number belongs'],
  ['number-expected', 'turn: { move: true }', 'true', 'a number belongs'],
  ['condition-expected', 'win: { goal: position }', 'position', 'position > 0'],
  ['condition-expected', 'win: { goal: 30 }', '30', 'a condition belongs'],
  ['condition-expected', 'rules: { again: roll == 1 or 6 }', '6', 'roll == 6'],
  ['read-only', 'constants: { bonus: 1 }\nturn: { set: { bonus: 2 } }', 'bonus', 'constant'],
  ['read-only', 'turn: { set: { roll: 2 } }', 'roll', 'built in'],
  ['read-only', 'objects: { key: { at: 3 } }\nturn: { add: { bag.key: 1 } }', 'bag.key', 'gain'],
  ['misplaced-name', 'on: { land: { goto: to } }', 'to', 'on.snake'],
  ['misplaced-name', 'on: { snake: { run: a }, land: { run: a } }\nactions: { a: { goto: to } }', 'to', 'from on.land'],
  ['misplaced-name', 'turn: { draw: d }\ndecks: { d: { cards: { c: { text: "{from}" } } } }', 'from', 'from turn'],
  ['misplaced-name', 'turn: { goto: mover.position }', 'mover.position', 'others'],
  ['misplaced-name', 'turn: { set: { mover.position: 1 } }', 'mover.position', 'others'],
  ['misplaced-name', 'turn: { goto: most(least(position)) }', 'least', 'inside most'],
  ['misplaced-name', 'random: { snakes: 1..round }', 'round', 'before the game begins'],
  ['misplaced-effect', 'on: { finish: { move: 1 } }', 'move', 'on.finish'],
  ['misplaced-effect', 'on: { lap: { run: a } }\nactions: { a: again }', 'again', 'from on.lap'],
  ['misplaced-effect', 'turn: { others: { do: { run: a } } }\nactions: { a: roll }', 'roll', 'others'],
  ['misplaced-effect', 'actions: { a: { opponent: { do: again } } }', 'again', 'opponent'],
  ['misplaced-effect', 'on: { ladder: { remove: snake } }', 'remove: snake', 'on.snake'],
  ['misplaced-effect', 'turn: { if: skipping, then: again, move: 1 }', 'move', 'beside if'],
  ['recursion', 'actions: { a: { run: a } }', 'run: a', 'actions.a reaches itself'],
  [
    'recursion',
    'actions: { a: { draw: d } }\ndecks: { d: { cards: { c: { do: { run: a } } } } }',
    'draw: d',
    'through actions.a',
  ],
  ['no-board', '!name: x', 'name: x', 'write a turn'],
  ['no-board', '!name: x\nturn: { goto: 3 }', 'goto', 'board:'],
  ['no-board', '!name: x\nsnakes: { 5: 2, 9: 1 }', '5', 'board:'],
  ['off-board', 'ladders: { 4: 31 }', '31', '1 to 30'],
  ['off-board', 'squares: { mud: { at: [3, 0] } }', '0', '1 to 30'],
  ['off-board', 'squares: { mud: { at: 1..999999999 } }', '1..999999999', '1 to 30'],
  ['snake-goes-up', 'snakes: { 14: 21 }', '14: 21', 'Write 21: 14'],
  ['snake-goes-up', 'snakes: { 14: 14 }', '14: 14', 'starts and ends'],
  ['ladder-goes-down', 'ladders: { 21: 14 }', '21: 14', 'Write 14: 21'],
  ['snake-on-last', 'snakes: { 30: 2 }', '30: 2', 'last square'],
  ['two-jumps', 'snakes: { 9: 3 }\nladders: { 9: 12 }', '9: 12', 'both'],
  ['two-objects', 'objects: { key: { at: 4 }, coin: { at: 3..5 } }', '3..5', 'square 4'],
  ['jump-cycle', 'snakes: { 14: 4 }\nladders: { 4: 9, 9: 14 }', '14: 4', 'chain: false'],
  ['recipe-does-not-fit', 'random: { snakes: 40 }', 'random: { snakes: 40 }', '80 squares for 40 snakes'],
  ['recipe-fits-partly', 'random: { size: 3..9, snakes: 4 }', 'size: 3..9', '3×3'],
  ['nothing-to-delete', 'snakes: { 16: null }', '16: null', 'extends'],
  ['plus-sign', 'squares: { jet: { at: 9, do: { goto: +3 } } }', '+3', 'Write move'],
  ['plus-sign', 'stats: { n: 0 }\non: { land: { set: { n: +2 } } }', '+2', 'Write add'],
  ['cut-at-comma', 'stats: { score: [1,500, 900] }\nwin: { highest: score }', '1,500', 'without commas: 1500'],
  ['thousands-dot', 'squares: { bank: { at: 9, points: 1.000 } }\nwin: { highest: score }', '1.000', 'Write 1000'],
  ['thousands-dot', 'stats: { n: 0 }\non: { land: { add: { n: -25.000 } } }', '-25.000', 'Write -25000'],
  ['wrong-type', 'squares: { bank: { at: 9, points: 1.500 } }', '1.500', 'digits: 1500'],
  ['wrong-type', 'stats: { money: 1.000.000 }', '1.000.000', 'digits: 1000000'],
  ['expression-syntax', 'on: { land: { say: "Pick from {1, 2}" } }', ',', 'write {{ and }}'],
  ['nothing-to-delete', 'snakes: { 16: ~ }', '16: ~', 'extends'],
  ['goto-off-board', 'squares: { pit: { at: 9, do: { goto: -3 } } }', 'goto: -3', 'move: -3'],
  ['goto-off-board', 'squares: { jet: { at: 9, do: { goto: 31 } } }', 'goto: 31', 'past 30'],
  ['cut-text', 'description: What is the # of legs?', '# of legs?', '"What is the # of legs?"'],
  ['no-value', 'stats: { money: 1,500 }', '500', 'without commas: 1500'],
  ['unknown-key', 'turn: { back: 2 }', 'back', 'move: -2'],
  ['unknown-key', 'turn: { subtract: { n: 2 } }', 'subtract', 'negative'],
  ['unknown-key', 'constants: { price: 1 }\nprice: 2', 'price', 'constants.price'],
  ['wrong-type', 'decks: { d: { cards: [{ text: On }, { text: Back }] } }', '[{ text: On }, { text: Back }]', 'a name'],
  ['goal-unreachable', 'rules: { enter: 7 }', 'enter: 7', 'leaves the start'],
  ['stranded', 'dice: 2d6', 'dice: 2d6', 'square 29'],
  ['never-landed', 'dice: 2..3\nrules: { overshoot: finish }\nladders: { 1: 9 }', '1: 9', 'square 1'],
  ['never-ends', 'rules: { overshoot: wrap }', 'overshoot: wrap', 'rounds'],
  ['unused', 'stats: { gold: 0 }', 'gold: 0', 'never used'],
  ['roll-before-roll', 'turn: [{ move: roll }, roll]', 'move: roll', 'always 0'],
  ['steps-over', 'stats: { n: 0 }\nturn: { add: { n: 2 } }\nwin: { goal: n == 7 }', 'goal: n == 7', 'from 6 to 8'],
  [
    'long-formula',
    'terms: { far: (roll + 1) * (roll + 2) * (roll + 3) / round }\nturn: [roll, move: far]',
    'far: (roll + 1) * (roll + 2) * (roll + 3) / round',
    'text: a noun',
  ],
  [
    'endless-while',
    'turn: [roll, repeat: { while: roll > 0, do: { move: 0 } }, move: roll]',
    'while: roll > 0',
    '1,000 rounds',
  ],
  ['idle-points', 'squares: { gem: { at: 4, points: 5 } }', 'points: 5', 'highest: score'],
  [
    'overdraws',
    'stats: { n: 3 }\non: { land: { choose: { go: { do: { add: { n: -2 }, move: 1 } }, stay: {} } } }',
    'go: { do: { add: { n: -2 }, move: 1 } }',
    'when: n >= 2',
  ],
];

test.each(MISTAKES)('%s, once, in %j', (code, text, mark, words) => {
  const diagnostics = reviewed(text.startsWith('!') ? text.slice(1) : HEAD + text);
  expect(codesOf(diagnostics)).toEqual([code]);
  expect(underlined(diagnostics[0])).toBe(mark);
  expect(`${diagnostics[0].message} ${diagnostics[0].cure}`).toContain(words);
});

test('every code has a case here or beside its feature, and a line in the reference', () => {
  const elsewhere = [
    'unreadable-file',
    'bad-set',
    'effects-replaced',
    'stat-replaced',
    'empty-merge',
    'bad-map',
    'endless-road',
    'bad-sheet',
    'bad-image',
    'sheet-replaced',
    'left-out',
    'deadlock',
  ];
  const codes = Object.keys(SEVERITIES).sort();
  expect([...new Set([...MISTAKES.map(([code]) => code), ...elsewhere])].sort()).toEqual(codes);
  const reference = readFileSync('docs/format.md', 'utf8').split(/^### Errors|^### Warnings|^## Limits/m);
  const [errors, warnings] = [1, 2].map((part) =>
    [...reference[part].matchAll(/^\| `([a-z-]+)`/gm)].map((row) => row[1]),
  );
  expect(errors.sort()).toEqual(codes.filter((code) => SEVERITIES[code] === 'error'));
  expect(warnings.sort()).toEqual(codes.filter((code) => SEVERITIES[code] === 'warning'));
});

describe('one run', () => {
  test('tells mistakes of YAML, of the schema and of meaning, from top to bottom', () => {
    const { diagnostics } = checked(
      `${HEAD}snakes: { 14: 21 }\ndescription: Note: this\ndice: d\nturn: [roll, { move: rol + glod }]\nfoo: 1\nwin:\n`,
    );
    expect(diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`)).toEqual([
      '3:11 snake-goes-up',
      '4:14 cut-text',
      '5:7 bad-value',
      '6:22 unknown-name',
      '6:28 unknown-name',
      '7:1 unknown-key',
      '8:1 no-value',
    ]);
  });

  test('still finds the right item of a list after a mistaken one', () => {
    const { diagnostics } = checked(`${HEAD}turn: [rol, { move: x }]\nsquares: { mud: { at: [a, 44] } }`);
    expect(diagnostics.map(underlined)).toEqual(['rol', 'x', 'a', '44']);
  });

  test('tells a mistake under an anchor once, however often it is used', () => {
    const { diagnostics } = checked(`${HEAD}turn: &a { move: x }\non: { land: *a, snake: *a }`);
    expect(codesOf(diagnostics)).toEqual(['unknown-name']);
  });
});

test('the error that loading throws can be read alone', () => {
  const load = () => loadGame({ name: 'mine.yaml', content: `${HEAD}snakes:\n  14: 21\n` });
  expect(load).toThrow(GameFileError);
  expect(load).toThrow(
    [
      'mine.yaml:4:3 error: this snake goes up, from 14 to 21 [snake-goes-up]',
      '  4 |   14: 21',
      '    |   ^^^^^^',
      '  A snake goes from its head down to its tail. Write 21: 14, or move it under ladders.',
    ].join('\n'),
  );
});

test.each([
  ['snakes: { 14: 21 }', [3, 11, 3, 17]],
  ['dice:\n  - [1]\n\nplayers: 2', [4, 5, 4, 8]],
  ['description:\n  a: 1\n  bc: 2\n\nplayers: 2', [4, 3, 5, 8]],
])('the mistake in %j has a start and an end', (text, range) => {
  const [{ line, column, endLine, endColumn }] = checked(HEAD + text).diagnostics;
  expect([line, column, endLine, endColumn]).toEqual(range);
});

test('a mistake in data is placed by its path', () => {
  const file = { name: 'x', board: { length: 9 }, squares: { mud: { at: 12 } } };
  expect(() => defineGame(file)).toThrow('game (squares.mud.at) error: square 12 is off the board');
});

test('a long line is shown only around the mistake', () => {
  const [diagnostic] = checked(
    `${HEAD}squares: { mud: { at: [${'1, '.repeat(500)}99${', 1'.repeat(500)}] } }`,
  ).diagnostics;
  expect(diagnostic.column).toBe(1524);
  expect(underlined(diagnostic)).toBe('99');
  expect(diagnostic.excerpt.text.length).toBeLessThan(110);
});
