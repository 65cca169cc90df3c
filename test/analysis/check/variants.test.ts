import { expect, test } from 'vitest';
import { HEAD, reviewed } from '../../file/format/checking.js';

test('a variant is told of its own unused terms, but not of what served a rule of its base', () => {
  const base = `${HEAD}terms: { far: 2 * roll }\nactions: { hop: { move: far } }\nturn: [roll, run: hop]`;
  const variant =
    'extends: base.yaml\nturn: [roll, move: roll]\nactions: { hop: { move: 1 } }\nterms: { mine: roll + 1 }';
  const pathsOf = (file) => reviewed(file, { files: { 'base.yaml': base } }).map(({ path }) => path);
  expect(pathsOf(variant)).toEqual(['actions.hop', 'terms.mine']);
  expect(pathsOf('extends: base.yaml\nturn: [roll, move: roll]')).toEqual([]);
});
