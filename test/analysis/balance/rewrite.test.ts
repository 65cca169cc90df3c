import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applySettings, loadGame } from '../../../src/index.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { numbersIn } from '../solve/agreement.js';
import { shareOf } from '../../support/share.js';

const HEAD = 'name: Hop\nboard: { rows: 5, columns: 5 }\n';
const BASE = `${HEAD}snakes: { 12: 2, 20: 4 }\nstats: { cash: { start: [5, 6], min: 0 } }\nturn: [roll, { move: roll, add: { cash: 1 } }]\non: { land: { add: { cash: 2 }, skip: 1 } }\n`;

test.each([
  [
    'a number, beside its comment',
    'constants:\n  rent:   10   # dear\n',
    { 'constants.rent': '25' },
    'constants:\n  rent:   25   # dear\n',
  ],
  ['a flow map', 'constants: {a: 1,   b: 2}\n', { 'constants.b': '3' }, 'constants: {a: 1,   b: 3}\n'],
  [
    'a list of dashes',
    'stats:\n  cash:\n    start:\n    - 1 # Ann\n    - 2 # Bo\n',
    { 'stats.cash.start.2': '9' },
    'stats:\n  cash:\n    start:\n    - 1 # Ann\n    - 9 # Bo\n',
  ],
  ['a whole list of dashes', 'dice:\n- 1\n- 2\nplayers: 2\n', { dice: 'd4' }, 'dice:\n  d4\nplayers: 2\n'],
  [
    'one start for two',
    'players: 2\nstats: { cash: { start: 5 } }\n',
    { 'stats.cash.start.2': '9' },
    'players: 2\nstats: { cash: { start: [5, 9] } }\n',
  ],
  [
    'one start for many',
    'stats:\n  cash: 5 # each\n',
    { 'stats.cash.start.1': '9' },
    'stats:\n  cash: { start: [9, 5] } # each\n',
  ],
  [
    'a new key',
    'rules:\n  chain: false # no\n\n# End\n',
    { 'rules.again': '6', dice: 'd8' },
    'rules:\n  chain: false # no\n  again: 6\ndice: d8\n\n# End\n',
  ],
  [
    'a new key, with no last line end',
    'rules: {}',
    { 'rules.again': '6', dice: 'd8' },
    'rules: { again: 6 }\ndice: d8',
  ],
  [
    'a key that goes',
    'rules:\n  chain: false\n  again: 6\nconstants: { a: 1, b: 2 }\n',
    { 'rules.chain': 'null', 'constants.b': 'null' },
    'rules:\n  again: 6\nconstants: { a: 1 }\n',
  ],
  [
    'a snake that moves',
    'snakes:\n  12: 2 # Kaa\n  20: 4\n',
    { 'snakes.12': 'null', 'snakes.23': '2' },
    'snakes:\n  23: 2 # Kaa\n  20: 4\n',
  ],
  [
    'an anchor, but not its alias',
    'constants: { a: &n 1, b: *n }\n',
    { 'constants.a': '2' },
    'constants: { a: &n 2, b: 1 }\n',
  ],
  [
    'an alias, but not its anchor',
    'stats: { a: &s { start: 1 }, b: *s }\n',
    { 'stats.b.start': '2' },
    'stats: { a: &s { start: 1 }, b: { start: 2 } }\n',
  ],
  [
    'a text that needs quotes',
    'rules: { again: 6 }\n',
    { 'rules.again': 'max(roll, 2) == 6' },
    'rules: { again: "max(roll, 2) == 6" }\n',
  ],
  ['nothing, for a value that is spelt otherwise', 'dice: 2D6\n', { dice: '2d6' }, 'dice: 2D6\n'],
])('it changes %s', (_, text, changes, expected) => {
  expect(applySettings(HEAD + text, changes)).toBe(HEAD + expected);
  const windows = (lines) => `\ufeff${lines.replaceAll('\n', '\r\n')}`;
  expect(applySettings(new TextEncoder().encode(windows(HEAD + text)), changes)).toBe(windows(HEAD + expected));
});

test.each([
  [{ 'board.rows': '6' }, 'board: { rows: 6 }\n'],
  [{ 'stats.cash.start.2': '9' }, 'stats: { cash: { start: [5, 9] } }\n'],
  [{ 'turn.2.add.cash': '3' }, 'turn: [roll, { move: roll, add: { cash: 3 } }]\n'],
  [{ 'snakes.12': 'null', 'snakes.13': '3' }, 'snakes: { 12: null, 13: 3 }\n'],
])('a file that extends gains what %j needs, and no more', (changes, added) => {
  const text = '# Mine\nextends: base\n';
  expect(applySettings(text, changes, { bases: { base: BASE } })).toBe(text + added);
});

test('JSON stays JSON, laid out as it was', () => {
  const file = { name: 'Hop', board: { length: 20 }, snakes: { 12: 2 }, rules: { chain: false } };
  const changes = { 'snakes.12': 'null', 'snakes.13': '2', 'rules.overshoot': 'bounce', dice: 'd4' };
  const changed = { ...file, snakes: { 13: 2 }, rules: { chain: false, overshoot: 'bounce' }, dice: 'd4' };
  expect(applySettings(JSON.stringify(file, null, 2), changes)).toBe(JSON.stringify(changed, null, 2));
  expect(JSON.parse(applySettings(JSON.stringify(file), changes))).toEqual(changed);
});

test.each(shareOf(bundledGames()))(
  'numbers all over $name can be changed, in its own text or in one that extends it',
  ({ path }) => {
    const base = readFileSync(path, 'utf8');
    const others = bundledGames().map((game) => [game.name, readFileSync(game.path, 'utf8')]);
    const bases = { base, ...Object.fromEntries(others) };
    const { file } = loadGame(base, { bases });
    const numbers = numbersIn(file).filter(([, value]) => typeof value === 'number');
    const pathOf = (at) => {
      let data = file;
      return at
        .split('/')
        .slice(1)
        .map((step) => [Array.isArray(data) ? Number(step) + 1 : step, (data = data[step])][0])
        .join('.');
    };
    let compared = 0;
    for (const [at, value] of numbers.filter((_, index) => index % Math.ceil(numbers.length / 3) === 0)) {
      const changes = { [pathOf(at)]: String(value + 1) };
      let wanted;
      try {
        wanted = loadGame(base, { bases, set: Object.entries(changes).map((change) => change.join('=')) }).file;
      } catch {
        continue;
      }
      for (const text of [base, 'extends: base']) {
        const written = applySettings(text, changes, { bases });
        expect(loadGame(written, { bases }).file).toEqual(wanted);
      }
      compared++;
    }
    expect(compared).toBeGreaterThan(0);
  },
);
