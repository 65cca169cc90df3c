import { expect, test } from 'vitest';
import { printable } from '../../../src/base/printable.js';
import { suggest } from '../../../src/base/suggest.js';

test.each([
  '\0',
  '\x07',
  '\x1b',
  '\x7f',
  '\x85',
  '\x9b',
  '\u061c',
  '\u200e',
  '\u200f',
  '\u202a',
  '\u202e',
  '\u2066',
  '\u2069',
])('the control %j is not printed', (control) => expect(printable(`a${control}b`)).toBe('a\ufffdb'));

test('breaks become spaces', () => expect(printable('a\nb\r\nc\td\u2028e')).toBe('a b c d e'));

test.each(['Zoë', '金貨', 'שלום', 'می‌خواهم', '👨‍👩‍👧', '❤️', '<b>&"'])('%s is printed as it is', (text) =>
  expect(printable(text)).toBe(text),
);

test.each([
  ['snaeks', 'snakes'],
  ['SNAKES', 'snakes'],
  ['snake', 'snakes'],
  ['od', 'do'],
  ['x', undefined],
  ['portals', undefined],
])('for %s the suggestion is %s', (word, meant) =>
  expect(suggest(word, ['at', 'do', 'snakes', 'squares', 'points'])).toBe(meant),
);
