import { expect, test } from 'vitest';
import { BUNDLES } from '../../src/cli/bundles.js';
import { COMMANDS } from '../../src/cli/commands.js';

test('every command is in one bundle', () => {
  expect(Object.values(BUNDLES).flat().sort()).toEqual(['play', ...COMMANDS.map(({ name }) => name)].sort());
});
