import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isForeign } from '../../../src/file/import/import-files.js';
import type { ImportOptions } from '../../../src/file/import/reading.js';
import { imported } from './imported.js';

const read = (name: string) => readFileSync(new URL(`boards/${name}`, import.meta.url));
const answers: Record<string, { size: number; jumps: object; mayRefuse?: true }> = JSON.parse(
  read('answers.json').toString(),
);

/** The ambiguous files: where each is refused, and the options that settle it, if any can. */
const REFUSED: Record<string, [RegExp, ImportOptions?]> = {
  'tail-first-snakes.txt': [/:1: this snake goes up[^]*--direction names/, { direction: 'names' }],
  'zero-based.txt': [/:3: there is no square 0[^]*--zero-based/, { zeroBased: true }],
  'counted-then-cards.txt': [/:7: [^]*--skip 7/, { skip: ['6', '7', '8'], length: 99 }],
  'windows-1252.csv': [/:1:13 .*not Unicode[^]*CSV UTF-8.*--encoding windows-1252/, { encoding: 'windows-1252' }],
  'flags-then-pairs.txt': [/:1: the meaning of "-x 5", "-y 4", "-s 4" is not known[^]*"die 6"/],
  'portal-tile.json': [/:1: tile 4 is a "portal" that leads to no square[^]*--skip "tile 4"/, { skip: ['tile 4'] }],
  'side-and-counts.txt': [/:1: there are 3 numbers/],
};

test.each(Object.entries(answers))('%s', (name, { size, jumps, mayRefuse }) => {
  const [refusal, options] = REFUSED[name] ?? [];
  if (refusal) {
    expect(mayRefuse).toBe(true);
    expect(() => imported({ [name]: read(name) })).toThrow(refusal);
    if (!options) return;
  }
  const result = imported({ [name]: read(name) }, options);
  expect([result.game.board?.last, result.jumps]).toEqual([size, jumps]);
});

test.each([
  ['tiles-action.json', /Tile 10 .*:15.* the type of a ladder, and leads to 4/],
  ['total-row.csv', /Left out "total" \(total-row.csv:4\)/],
  ['settings-equals.txt', /Left out "RUNS"[^]*dice to be d4/],
])('%s is read with a word of what was done', (name, note) => {
  expect(imported({ [name]: read(name) }).notes).toMatch(note);
});

test.each([
  ['windows-1252', 'L\x92\xe9t\xe9 \x80', 'L’été €'],
  ['windows-1250', 'Wis\xb3a', 'Wisła'],
  ['shift_jis', '\x93\x8c\x8b\x9e', '東京'],
])('a file in %s is read only when that is named', (encoding, title, name) => {
  const content = Buffer.from(`${title}\n3 22`, 'latin1');
  expect(isForeign({ name: 'board.csv', content })).toBe(true);
  expect(() => imported(content)).toThrow('not Unicode');
  expect(imported(content, { encoding }).game.name).toBe(name);
});
