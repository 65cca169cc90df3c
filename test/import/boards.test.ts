import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { ImportOptions } from '../../src/import/reading.js';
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
  ['tiles-action.json', /:15: warning: this is called a ladder, but leads from 10 to 4/],
  ['windows-1252.csv', /for Windows-1252/],
  ['total-row.csv', /Left out "total" \(total-row.csv:4\)/],
  ['settings-equals.txt', /Left out "RUNS"[^]*dice to be d4/],
])('%s is read with a word of what was done', (name, note) => {
  expect(imported({ [name]: read(name) }).notes).toMatch(note);
});

test('Windows-1252 has its own marks where Latin-1 has controls', () => {
  expect(imported(Buffer.from('L\x92\xe9t\xe9 \x80\n3 22', 'latin1')).game.name).toBe('L’été €');
});
