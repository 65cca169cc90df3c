import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checked, codesOf, HEAD } from './checking.js';

const clean = `name: Café Race
board: { rows: 5, columns: 6 }
dice: 2d6
snakes:
  16: 6
rules: { overshoot: bounce, chain: false, again: 6 }
squares:
  café:
    at: [3, 9]
    color: red
    text: |
      Sit down.
      Have a cake.
    do: [roll, { skip: 1 }]
`;
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['a BOM', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16 LE', utf16(`\ufeff${clean}`)],
  ['UTF-16 BE', utf16(`\ufeff${clean}`).swap16()],
  ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
  ['zero-width spaces', clean.replaceAll('\n', '\u200b\n')],
  ['a Markdown fence', `\`\`\`yaml\n${clean}\`\`\`\n`],
  ['separate accents', clean.normalize('NFD')],
  ['numbers in quotes', clean.replace(/\b\d+\b/g, '"$&"')],
  ['capitals', clean.replace('2d6', '2D6').replace('bounce', 'Bounce').replace('red', 'RED').replace('[roll', '[Roll')],
  ['no for false', clean.replace('false', 'No')],
  ['a YAML 1.1 directive', `%YAML 1.1\n---\n${clean.replace('16:', '016:')}`],
  ['JSON with tabs', JSON.stringify(parse(clean), null, '\t')],
  ['JSON on one line', JSON.stringify(parse(clean))],
])('a file with %s is the same game', (_, content) => {
  const { definition, diagnostics } = checked(content);
  expect(diagnostics).toEqual([]);
  expect(definition.file).toEqual(parse(clean));
});

test('bytes of an unknown code page are refused where they stand', () => {
  expect(checked(Buffer.from(clean, 'latin1')).diagnostics).toMatchObject([{ code: 'encoding', line: 1, column: 10 }]);
});

test('UTF-16 without a byte order mark is named as such', () => {
  expect(checked(utf16(clean)).diagnostics).toMatchObject([
    { code: 'encoding', message: expect.stringContaining('UTF-16 without a byte order mark') },
  ]);
});

test('a replacement character that the file spells out is text, and hides no lost byte', () => {
  const spelt = Buffer.from(`${HEAD}description: a\ufffd`);
  expect(checked(spelt).definition.description).toBe('a\ufffd');
  expect(codesOf(checked(Buffer.concat([spelt, Buffer.of(0xe9)])).diagnostics)).toEqual(['encoding']);
});

test('lines are counted alike with CRLF', () => {
  const { diagnostics } = checked(`${HEAD}\ndice: x\n`.replaceAll('\n', '\r\n'));
  expect(diagnostics).toMatchObject([{ line: 4, column: 7, excerpt: { text: 'dice: x' } }]);
});

test.each(['007', '1.10', '1e3', 'True', '0x1F'])('the name %s stays as it was typed', (name) => {
  expect(checked(`name: ${name}\nboard: { length: 9 }`).definition.name).toBe(name);
});

test('two spellings of one accented key are a repeat', () => {
  expect(codesOf(checked(`${HEAD}stats: { é: 0, "e\\u0301": 1 }`).diagnostics)).toEqual(['repeated-key']);
});
