import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGame, loadGameFile, solve } from '../../../src/node.js';
import { play, scratchFolder } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';

const HOP = '{ name: Hop, board: { length: 9 }, turn: [roll, move: roll] }';

slowTest.each([
  ['dice', 'Write it like set: [rules.overshoot=bounce].', 'Write it like --set rules.overshoot=bounce.'],
  ['dice=', 'this option set has no value', 'this --set has no value'],
  ['extends=pig', 'the option set cannot change extends', '--set cannot change extends'],
  ['rules.chian=false', 'the option set:1:7 error', '--set:1:7 error'],
])('the library refuses the setting %s by its option, and the command by its flag', (setting, option, flag) => {
  const load = () => loadGameFile('classic', { set: [setting] });
  expect(load).toThrow(option);
  expect(load).not.toThrow(/--[a-z]/);
  for (const command of ['check', 'rules']) expect(play([command, 'classic', '--set', setting]).stderr).toContain(flag);
});

test('and so it is with a warning', () => {
  const [warning] = checkGame(HOP, { set: ['turn.move=2'] });
  expect(warning).toMatchObject({ file: '--set', cure: expect.stringContaining("set: ['turn=[...]']") });
  expect(warning.message + warning.cure).not.toMatch(/--[a-z]/);
  expect(play(['rules', 'pig', '--set', 'turn.say=Hello']).stderr).toMatch(/^--set:1:1 warning.*--set 'turn=/s);
});

test('a mistake that a search finds in a variant is told by the flag too', () => {
  const { stderr } = play(['balance', 'classic', '--want', 'fair', '--vary', 'extends=a,b']);
  expect(stderr).toContain('--set:1:1 error: --set cannot change extends');
});

test('a refusal that adds a stat without a bound keeps its terms', () => {
  const path = join(scratchFolder(), 'hoard.yaml');
  writeFileSync(
    path,
    '{ name: Hoard, players: 1, stats: { net: 0 }, turn: { add: { net: 1 } }, win: { goal: net < 0 } }',
  );
  expect(() => solve(loadGameFile(path), { maxStates: 900 })).toThrow(/simulate\(\).*option maxStates. "net" has/);
  expect(play(['solve', path, '--max-states', '900']).stderr).toMatch(/play simulate.*--max-states. "net" has/);
});
