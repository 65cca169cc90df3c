import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program, scratchFolder } from '../../support/cli.js';
import { atTable, onTerminal, seated, squaresIn } from '../../support/table.js';
import { slowTest } from '../../support/share.js';

const CLASSIC = 'classic --layout fixed --players Ann,Bo';

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes.wraparoundMode).toBe(true);
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

test('the screen is redrawn to fit each new size', async () => {
  const terminal = await seated(CLASSIC);
  await terminal.sees(/Enter to roll$/);
  const before = terminal.text;
  terminal.resize(44, 12);
  await terminal.sees(/more rows.*more columns[^]*Press Enter to roll/);
  expect(squaresIn(terminal.lines)).toContain(1);
  terminal.resize(150, 46);
  await terminal.sees(/^Snakes and Ladders .*seed[^]*FINISH[^]*save and quit/);
  terminal.resize(80, 24);
  await terminal.sees((text) => text === before);
});

test('the screen is redrawn in place', async () => {
  const terminal = await seated(`${CLASSIC} --dice ask`);
  terminal.type('2\r3\r3\r5\r');
  await terminal.sees('Bo rolled 5');
  expect(terminal.lines[0]).toMatch(/^▏100/);
  expect(terminal.emulator.buffer.active.type).toBe('alternate');
});

test.each([
  ['a start-up question', '', 'Which game?'],
  ['the rules', CLASSIC, 'The aim'],
  ['a turn', CLASSIC, 'Enter to roll'],
])('Ctrl-C at %s exits with 130, and leaves the terminal as it was', async (place, command, shown) => {
  const script = `stty -g; "$0" "$1" ${command}; echo "exit $?"; stty -g; echo done`;
  const terminal = onTerminal('sh', ['-c', script, process.execPath, program], { columns: 200 });
  if (place === 'a turn') await terminal.sees('The aim').then(() => terminal.type('s'));
  await terminal.sees(shown);
  terminal.type('\x03');
  const lines = (await terminal.sees(/^done$/m)).trim().split('\n');
  expect(lines.slice(-3)).toEqual(['exit 130', lines[0], 'done']);
  expectRestored(terminal);
});

test('a request to end restores the terminal too, and says how to go on', async () => {
  const terminal = await seated(CLASSIC);
  await terminal.sees('Enter to roll');
  terminal.kill('SIGTERM');
  expect(await terminal.exited).toBe(143);
  expect(terminal.text).toContain('play resume');
  expectRestored(terminal);
});

test('Ctrl-D at start-up is a quit', async () => {
  const terminal = atTable('');
  await terminal.sees('Which game?');
  terminal.type('\x04');
  expect(await terminal.exited).toBe(0);
  expectRestored(terminal);
});

test('a turn that never ends stops the game with its error on a restored terminal', async () => {
  const path = join(scratchFolder(), 'loop.yaml');
  writeFileSync(path, 'name: Loop\nboard: {length: 9}\nsquares: {spin: {at: 2, do: {goto: position}}}\n');
  const terminal = await seated(`${path} --layout fixed --players Ann --dice ask`);
  terminal.type('2\r');
  expect(await terminal.exited).toBe(1);
  expect(terminal.text).toMatch(/error: [^]*\b2\b/);
  expectRestored(terminal);
});

slowTest.each([
  ['--no-color', {}],
  ['', { NO_COLOR: '1' }],
  ['', { FORCE_COLOR: '0' }],
])('no colour is written with %s %j, at start-up either', async (flag, env) => {
  const terminal = atTable(`classic --players Ann,Bo --ascii ${flag}`, { env });
  terminal.type('\rs\r');
  await terminal.sees('Ann rolled');
  expect(terminal.output).not.toMatch(/\[[\d;]+m|[^\0-~]/);
});

test("--ascii holds for the signs that set-up's questions have on Windows", async () => {
  const preload = join(scratchFolder(), 'windows.cjs');
  writeFileSync(preload, "Object.defineProperty(process, 'platform', { value: 'win32' });");
  const terminal = onTerminal(process.execPath, ['--require', preload, program, 'classic', '--ascii']);
  terminal.type('1\r\x1b[B\rAnn\r');
  await terminal.sees('Which layout?');
  terminal.type('\x04');
  await terminal.exited;
  expect(terminal.text).toMatch(/^\* Name of player 1.* \.\.\. Ann\nx Which layout\? > Fixed/m);
  expect(terminal.output).not.toMatch(/[^\0-~]/);
});

test('emoji tokens keep the grid straight, even on a terminal that draws them narrow', async () => {
  const terminal = await seated('colour-race --layout fixed --players 李小龙,Zoë --seed 3');
  terminal.type('\r\r');
  await terminal.sees(/Zoë drew[^]*› Press/);
  const screen = terminal.emulator.buffer.active;
  const rows = terminal.lines.flatMap((line, row) => (/^▏.*(🐠|🐢)/u.test(line) ? row : []));
  expect(rows).not.toEqual([]);
  for (const row of rows) expect(screen.getLine(row).getCell(63).getChars()).toBe('▏');
});
