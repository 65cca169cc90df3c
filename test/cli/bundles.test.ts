import { expect, test } from 'vitest';
import { BUNDLES } from '../../src/cli/bundles.js';
import { COMMANDS } from '../../src/cli/commands.js';

test('every command is in one bundle', () => {
  const words = ['play', 'help', '--help', '--version', ...COMMANDS.map(({ name }) => name)];
  expect(Object.values(BUNDLES).flat().sort()).toEqual(words.sort());
});
