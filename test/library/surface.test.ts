import { generateDtsBundle } from 'dts-bundle-generator';
import { expect, test } from 'vitest';
import * as core from '../../src/index.js';
import * as underNode from '../../src/node.js';

// Programs are written against these names. A release may add to the lists, and may never take from them.

const ERRORS = ['EndlessTurnError', 'GameFileError', 'InputError', 'RecordError', 'TooLargeError'];
const CORE = [
  'languages',
  ...['Board', 'BoardwrightError', 'Game', 'Ladder', 'Player', 'Snake', ...ERRORS],
  ...['answerUnaided', 'bot', 'checkGame', 'describeRules', 'drawBoard', 'loadGame', 'narrate', 'simulate', 'solve'],
  'printKit',
  'useTable',
  ...['applySettings', 'balance', 'balanceAsync'],
];
const HOP = '{ name: Hop, board: { length: 4 } }';

test('the values that the library exports', () => {
  expect(Object.keys(core).sort()).toEqual(CORE.toSorted());
  expect(Object.keys(underNode).sort()).toEqual(
    [...CORE, 'balanceOnWorkers', 'loadGameFile', 'printKitAsPdf', 'simulateOnWorkers', 'tableFile'].sort(),
  );
});

test('its declarations stand alone, and are those that were released', async () => {
  const [declarations] = generateDtsBundle(
    [{ filePath: 'src/node.ts', output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: 'tsconfig.json' },
  );
  expect(declarations).not.toMatch(/\bimport\b/);
  await expect(declarations.replace(/^\s*\/\*\*[^]*?\*\/\n/gm, '')).toMatchFileSnapshot('surface.txt');
});

test.each(ERRORS)('%s is a BoardwrightError', (name) => {
  expect(core[name].prototype).toBeInstanceOf(core.BoardwrightError);
});

test.each([
  ['GameFileError', () => core.loadGame('name: [')],
  ['InputError', () => new core.Game(core.loadGame(HOP)).answer(7)],
  ['RecordError', () => core.Game.restore({})],
  ['TooLargeError', () => core.solve(core.loadGame(HOP), { maxStates: 1 })],
])('a %s can be caught by its class', (name, fail) => {
  expect(fail).toThrow(core[name]);
});
