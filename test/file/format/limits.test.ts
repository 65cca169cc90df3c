import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../../support/cli.js';
import { checked, codesOf, HEAD, reviewed } from './checking.js';
import { slowTest } from '../../support/share.js';

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const BIG = 'name: Test\nboard: { rows: 100, columns: 100 }\n';

// Each row makes a file that uses this much of something: the limit passes, and one more does not.
test.each([
  ['1 MB', 1_048_576, (n) => `${HEAD}#`.padEnd(n, '-')],
  ['10,000 squares', 10_000, (n) => `name: x\nboard: { length: ${n} }`],
  ['10,000 squares', 100, (n) => `name: x\nboard: { rows: 100, columns: ${n} }`],
  ['10,000 squares', 100, (n) => `${HEAD}random: { size: ${n} }`],
  ['16 players', 16, (n) => `${HEAD}players: ${n}`],
  ['64 levels', 64, (n) => `${HEAD}turn: ${'['.repeat(n - 1)}roll${']'.repeat(n - 1)}`],
  ['64 levels', 64, (n) => `${HEAD}turn: { move: ${'('.repeat(n)}1${')'.repeat(n)} }`],
  ['3 levels', 3, (n) => `${HEAD}turn: { move: ${'rivals('.repeat(n)}1${')'.repeat(n)} }`],
  ['3 levels', 3, (n) => `${HEAD}turn: { move: "${'if('.repeat(n)}1${' in [1, 2], 1, 2)'.repeat(n)}" }`],
  ['1,000 characters', 1_000, (n) => `${HEAD}turn: { move: 1${' '.repeat(n - 3)}+1 }`],
  ['20 dice', 20, (n) => `${HEAD}dice: ${n}d6`],
  ['1,000 faces', 1_000, (n) => `${HEAD}dice: d${n}`],
  ['1,000 faces', 1_000, (n) => `${HEAD}dice: 1..${n}`],
  ['1,000 items', 1_000, (n) => `${HEAD}dice: [${Array(n).fill(1)}]`],
  ['1,000,000 faces', 1_000, (n) => `${HEAD}turn:\n${lines(n, (i) => `- roll: ${i}..${i + 999}`)}`],
  ['200,000 placed squares', 20, (n) => `${BIG}squares:\n${lines(n, (i) => `  k${i}: { at: 1..10000 }`)}`],
  ['4,000,000 values', 400, (n) => `${BIG}squareStats:\n${lines(n, (i) => `  v${i}: 1`)}`],
  ['4,000,000 values', 400, (n) => `${HEAD}random: { size: 100 }\nsquareStats:\n${lines(n, (i) => `  v${i}: 1`)}`],
  ['1,000,000,000', 1e9, (n) => `${HEAD}turn: { move: roll + ${n} }`],
  ['1,000,000,000', 1e9, (n) => `${HEAD}decks: { d: { cards: { a: {}, b: { count: ${n - 1} } } } }`],
])('the limit of %s is at %i', (words, limit, file) => {
  expect(checked(file(limit)).diagnostics).toEqual([]);
  expect(checked(file(limit + 1)).diagnostics).toMatchObject([
    { code: 'limit', message: expect.stringContaining(words) },
  ]);
});

test('a chain of extends has at most 16 files', () => {
  const chain = (count) => {
    const files = Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`f${i + 2}`, i + 2 < count ? `extends: f${i + 3}` : HEAD]),
    );
    return codesOf(checked('extends: f2', { files }).diagnostics);
  };
  expect([chain(16), chain(17)]).toEqual([[], ['limit']]);
});

test('after 200 errors, checking stops and says so', () => {
  const codes = codesOf(checked(HEAD + lines(300, (i) => `key${i}: 1`)).diagnostics);
  expect(codes).toEqual([...Array(200).fill('unknown-key'), 'limit']);
});

slowTest.each([
  ['aliases', `a0: &a0 [1]\n${lines(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`)}`, '200,000 nodes'],
  ['numbers', `a: [${'1,'.repeat(500_000)}]`, '200,000 nodes'],
  ['commas', `a: [${','.repeat(1_000_000)}]`, '200,000 nodes'],
  ['brackets', `a: ${'['.repeat(1_000_000)}`, '64 levels'],
  [
    'copies of a long text',
    `turn: [&a { say: ${'x'.repeat(500_000)} }${', *a'.repeat(9_000)}]`,
    '2,000,000 characters',
  ],
])('a flood of %s is refused within a heap of 256 MB', (_, text, words) => {
  const path = join(scratchFolder(), 'flood.yaml');
  writeFileSync(path, HEAD + text);
  const { status, stderr } = play(['check', path], { node: ['--max-old-space-size=256'] });
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
});

slowTest('a chain of 10,000 actions is followed to its end', () => {
  const chain = `${HEAD}on: { finish: { run: a0 } }\nactions:\n${lines(10_000, (i) => `  a${i}: { run: a${i + 1} }`)}`;
  expect(codesOf(reviewed(`${chain}  a10000: { say: Hello }`))).toEqual([]);
  expect(codesOf(reviewed(`${chain}  a10000: roll`))).toEqual(['misplaced-effect']);
  expect(codesOf(reviewed(`${chain}  a10000: { run: a0 }`))).toEqual(['recursion']);
});

test('actions that double 80 times are checked once each', () => {
  const actions = lines(80, (i) => `  a${i}: [{ run: a${i + 1} }, { run: a${i + 1} }]`);
  expect(reviewed(`${HEAD}turn: [roll, { run: a0 }]\nactions:\n${actions}  a80: { move: roll }`)).toEqual([]);
});
