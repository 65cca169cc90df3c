import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { imported } from './imported.js';

test('the files shown in the manual import as it says', () => {
  const page = readFileSync(new URL('../../../docs/importing.md', import.meta.url), 'utf8');
  const [pairs, json, track] = [...page.matchAll(/```(?:text|json)\n([^`]*)```/g)].map((block) => imported(block[1]!));
  expect([pairs!.game.name, pairs!.jumps]).toEqual(['Jungle race', { 3: 22, 27: 5 }]);
  expect([json!.game.board?.last, json!.jumps]).toEqual([30, { 3: 22, 27: 5 }]);
  expect([...track!.game.squares.values()].map(({ points }) => points)).toEqual([0, -2]);
});
