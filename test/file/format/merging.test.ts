import { expect, test } from 'vitest';
import { checked, codesOf, HEAD, underlined } from './checking.js';

const base = `${HEAD}snakes: { 16: 6, 20: 2 }
squares:
  mud: { at: [3, 4], text: Ugh, do: { skip: 1, move: -1 } }
  ice: { at: 5 }
on: { land: { say: Here }, finish: { say: Done } }
`;
const over = (text, set) => checked(`extends: base.yaml\n${text}`, { files: { 'base.yaml': base }, set });

test('maps merge, old keys keep their place, null deletes and lists replace', () => {
  const { file } = over('snakes: { "16": null, 9: 1 }\nsquares: { bog: { at: 7 }, mud: { at: [8] } }').definition;
  expect(file.snakes).toEqual({ 9: 1, 20: 2 });
  expect(Object.keys(file.squares)).toEqual(['mud', 'ice', 'bog']);
  expect(file.squares.mud).toEqual({ at: [8], text: 'Ugh', do: { skip: 1, move: -1 } });
  expect(file).not.toHaveProperty('extends');
});

test('~ deletes like null', () => {
  expect(over('snakes: { 16: ~ }').definition.file.snakes).toEqual({ 20: 2 });
  expect(over('', ['snakes.20=~']).definition.file.snakes).toEqual({ 16: 6 });
});

test('effects are replaced whole', () => {
  const { file } = over('squares: { mud: { do: { move: 2 } } }\non: { land: { skip: 1 } }').definition;
  expect(file.squares.mud.do).toEqual({ move: 2 });
  expect(file.on).toEqual({ land: { skip: 1 }, finish: { say: 'Done' } });
});

test('a kind of square called do or turn merges like any other', () => {
  const files = { 'base.yaml': `${HEAD}squares: { do: { at: 3 }, turn: { at: 4 } }` };
  const { file } = checked('extends: base.yaml\nsquares: { do: { points: 1 }, turn: { points: 2 } }', {
    files,
  }).definition;
  expect(file.squares).toEqual({ do: { at: 3, points: 1 }, turn: { at: 4, points: 2 } });
});

test('only the merged file must be a game', () => {
  const files = { 'base.yaml': 'snakes: { 44: 2 }\nboard: { length: 9 }' };
  expect(checked('extends: base.yaml\nname: x\nboard: { length: 50 }', { files }).diagnostics).toEqual([]);
});

test('each error is told in the file that made it', () => {
  const { diagnostics } = over('board: { length: 18 }\nrules: { again: rol == 6 }', ['dice=d6', 'rules.chian=false']);
  expect(diagnostics.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`).sort()).toEqual([
    '--set:2:7 unknown-key',
    'base.yaml:3:18 off-board',
    'game.yaml:3:17 unknown-name',
  ]);
});

test('a cycle of extends names its files', () => {
  const files = { 'a.yaml': 'extends: b.yaml', 'b.yaml': 'extends: a.yaml' };
  expect(checked('extends: a.yaml', { files }).diagnostics).toMatchObject([
    { code: 'extends-cycle', file: 'b.yaml', message: expect.stringContaining('a.yaml extends b.yaml extends a.yaml') },
  ]);
});

test.each([
  ['rules.again=roll == 6', 'rules', { again: 'roll == 6' }],
  ['snakes.16=null', 'snakes', { 20: 2 }],
  ['snakes={ 9: 1 }', 'snakes', { 9: 1, 16: 6, 20: 2 }],
  ['dice=[1, 2]', 'dice', [1, 2]],
  ['name=Race #2: the return', 'name', 'Race #2: the return'],
  ['name="Quoted"', 'name', 'Quoted'],
  ['squares.ice.color=#00ffff', 'squares.ice.color', '#00ffff'],
  ['on.land.say=There', 'on.land', { say: 'There' }],
  ['constants.__proto__=1', 'constants', JSON.parse('{ "__proto__": 1 }')],
])('--set %s', (setting, path, value) => {
  const { definition, diagnostics } = over('', [setting]);
  expect(diagnostics).toEqual([]);
  expect(path.split('.').reduce((data, key) => data[key], definition.file)).toEqual(value);
});

test('of two settings the later wins', () => expect(over('', ['dice=d4', 'dice=d8']).definition.file.dice).toBe('d8'));

test.each(['dice', '=d6', 'rules..again=6', 'dice=', 'extends=classic'])('--set %s is refused', (setting) => {
  expect(codesOf(over('', [setting]).diagnostics)).toEqual(['bad-set']);
});

test.each([
  ['rules.again=roll = 6', '='],
  ['dice=[1, 2', '['],
  ['rules.overshoot=far', 'far'],
])('the mistake in --set %s is at %s', (setting, mark) => {
  expect(over('', ['name=x', setting]).diagnostics.map((each) => [each.line, underlined(each)])).toEqual([[2, mark]]);
});

test('a --set that reaches into effects replaces them, and warns', () => {
  const { definition, diagnostics } = over('', ['squares.mud.do.skip=2']);
  expect(definition.file.squares.mud.do).toEqual({ skip: 2 });
  expect(codesOf(diagnostics)).toEqual(['effects-replaced']);
});

const PURSE = `${HEAD}snakes: { 9: 2 }\nstats: { gold: { start: 3, min: 0 }, luck: { start: 1 } }\nturn: { add: { gold: 1 } }`;

test.each([
  ['snakes: {}', ['empty-merge']],
  ['stats: { gold: 5 }', ['stat-replaced']],
  ['stats: { gold: { start: 5 }, luck: 2 }', []],
  ['snakes: null', []],
  ['ladders: {}', []],
])('laying %j over a game warns of %j, by extends and by --set alike', (line, codes) => {
  const extending = checked(`extends: base\n${line}`, { files: { base: PURSE } });
  const setting = checked(PURSE, { set: [line.replace(': ', '=')] });
  expect([codesOf(extending.diagnostics), codesOf(setting.diagnostics)]).toEqual([codes, codes]);
});
