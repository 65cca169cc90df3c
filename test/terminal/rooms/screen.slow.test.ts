import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { atTable, seated } from '../../support/table.js';
import { computer, ENTERS, HERE, QUIZ, STRIDES } from './consoles.js';

async function hosting(home, flags = '') {
  const host = atTable(`host game.yaml --no-animation ${HERE} ${flags}`, home);
  const [link] = /http:\S+/.exec(await host.sees(/█[^]*q quit/));
  return { host, link };
}

/** Types each text once the screen shows what stands before it. */
async function steps(terminal, ...pairs) {
  for (const [shown, keys] of pairs) await terminal.sees(shown).then(() => terminal.type(keys));
}

/** A second Enter at once counts as a slip of the finger. */
const pressOn = (terminal) => setTimeout(600).then(() => terminal.type('\r'));

test('a person at the host, a guest and a bot play, and then play again', async () => {
  const home = computer();
  const { host, link } = await hosting(home);
  await steps(host, ['Nobody has come yet', 'pAnn\r'], ['1 Ann', '']);
  const guest = atTable(`join ${link} --no-animation`, computer());
  await steps(guest, ['Your name', 'Bo\r'], ['Waiting for the host', '']);
  await steps(host, ['2 Bo', 'b'], ['3 Bot', '\r']);
  await steps(guest, [/Ann +is about to roll/, '\r'], ['It is not your turn', 'u'], ['Only the host can undo', '']);
  expect(guest.output).not.toContain('\x07');
  await steps(host, ['Enter to roll', '\r'], [/Bo +is about to roll/, 'u'], ['Taken back', '']);
  // Until then it may still offer the roll that was undone.
  await guest.sees(/Taken back[^]*Ann +is about to roll/);
  for (let square = 1; square < 5; square++) {
    await steps(host, [
      new RegExp(`Ann +(${square > 1 ? `square ${square - 1}` : 'at the start'})[^]*Enter to roll`),
      '\r',
    ]);
    await steps(guest, [new RegExp(`Ann +square ${square}[^]*Enter to roll`), '\r']);
    await host.sees(new RegExp(`Bo +square ${square}`));
  }
  expect(guest.output).toContain('\x07');
  await steps(host, [/Bot +square 4[^]*Enter to roll/, '\r'], ['Another game?', 'y']);
  await guest.sees(/Ann wins[^]*Enter leaves/);
  await pressOn(host);
  await guest.sees(/Ann +at the start/);
  await steps(host, ['Enter to roll', 'q'], ['stops the game for everybody', 'y']);
  expect(await host.exited).toBe(0);
  expect(host.text).toContain('play host --resume');
  expect(
    readdirSync(join(home.env.XDG_STATE_HOME, 'boardwright')).filter((name) => name.endsWith('.json')),
  ).toHaveLength(2);
  await steps(guest, ['The host has stopped', 'q']);
  expect(await guest.exited).toBe(0);
});

test('the host renames, hands a seat on, makes a host, locks, removes and deletes', async () => {
  const [home, away] = [computer(STRIDES), computer()];
  const { host, link } = await hosting(home, '--players guest,guest');
  const bo = away.run(`join ${link} --name Bo`);
  await host.sees('1 Bo');
  const cy = away.run(`join ${link} --name Cy`, ENTERS);
  await steps(host, [/Bo +is thinking/, 'tn\rRob\r'], [/Rob +is thinking/, '']);
  await bo.kill();
  await host.sees('Waiting for Rob, who is away');
  const di = away.run(`join ${link} --name Di`);
  await steps(host, ['Di has joined', 'tg\r'], [/▶ Di \(watching\)/, '\r'], [/Di +is thinking/, 'thd\ry']);
  di.type('five\n');
  await steps(
    host,
    [/Di +square 5[^]*Cy +square 1/, 'tl'],
    [/Di +is thinking/, 'j'],
    [/locked[^]*1 Di \(host\)/, '\r'],
  );
  await away.run(`join ${link} --name Ed`, '').says('The host has locked this room');
  await steps(host, [/Di +is thinking/, 'tdc\ry']);
  expect(await cy.exited).toBe(1);
  expect(cy.stderr).toContain('The host has removed you');
  host.type('tzy');
  expect([await host.exited, await di.exited]).toEqual([0, 1]);
  expect(di.stderr).toContain('This room has been closed');
  await home.run('host --resume', '').says('there is no unfinished room');
});

test('q asks first while a guest is there, wherever it is pressed; and a game is picked by its name', async () => {
  const { host, link } = await hosting(computer());
  computer().run(`join ${link} --name Bo`);
  const asked = 'stops the game for everybody';
  await steps(host, ['1 Bo', 'q'], [asked, '\r'], ['1 Bo', 'b\r'], [/Bo +is about to roll/, 'q'], [asked, 'n']);
  await steps(host, [/Bo +is about to roll/, 'iq'], [asked, 'n'], [/Bo +is about to roll/, 'tay']);
  await steps(host, ['Which game?', 'rega\r']);
  expect(await host.sees('2 Bot')).toContain('Regatta');
  await steps(host, ['2 Bot', 'q'], [asked, 'y']);
  expect(await host.exited).toBe(0);
});

test('a change of seats is told in its place among the moves', async () => {
  const { host, link } = await hosting(computer(), '--players guest,Ann');
  const guest = atTable(`join ${link} --name Bo --no-animation`, computer());
  await guest.sees('Enter to roll');
  await steps(host, [/Bo +is about to roll/, 'tg\r'], ['▶ A bot', '\r']);
  expect(await guest.sees(/Bo rolled/)).toMatch(/A bot now has seat 1[^]*Bo rolled/);
});

test('a projector counts the answers, holds the tally, and shows results only when asked', async () => {
  const [home, away] = [computer(QUIZ), computer()];
  const { host, link } = await hosting(home, '--groups 2 --seconds 600');
  away.run(`join ${link} --name Ana`, 'B\n');
  await host.sees(/Group 1 \(1\) Ana/);
  away.run(`join ${link} --name Ben`);
  await steps(
    host,
    [/Group 2 \(1\) Ben/, 'ga\r'],
    ['Change Ana', '\x1b[B\r'],
    [/Group 2 \(2\)/, 'gb\r\x1b[A\r'],
    [/Group 1 \(1\) Ben/, '\r'],
  );
  expect(await host.sees(/Answered: 1 of 2 · \d+ s left[^]*x close/)).not.toMatch(/✓|1535/);
  await steps(host, ['A) Quito', 'x']);
  await host.sees(/A\) Quito +0\n ✓ B\) Lima +1 █+\n Since 1535.\n ✗ Group 1 +✓ Group 2\nPress Enter/);
  await pressOn(host);
  expect(await host.sees(/Group 2 wins[^]*e results/)).not.toContain('Ana');
  await steps(host, ['Another game?', 'e'], [/^Results[^]*Ana/, '\x04'], ['Another game?', 'q']);
  expect(await host.exited).toBe(0);
  expect(host.text).toContain('play results');
});

test('at one screen the groups pick in turn, no pick stays on show, and the tally follows', async () => {
  const table = await seated('game.yaml --players Owls,Bats --no-animation', computer(QUIZ));
  await steps(table, ['Enter to draw', '\r'], [/Owls +› The capital/, 'b'], ['[B) Lima]', '\r']);
  expect(await table.sees(/Bats +› The capital/)).not.toMatch(/\[[AB]\)|✓|1535/);
  table.type('a\r');
  await table.sees(/A\) Quito +1 █+\n ✓ B\) Lima +1 █+\n Since 1535.\n ✓ Owls +✗ Bats/);
  await pressOn(table);
  await table.sees(/Owls +square 2/);
});

test('in line mode a terminal does not echo a pick', async () => {
  const { cwd, env } = computer(QUIZ);
  const table = atTable('game.yaml --players Owls,Bats --json', { cwd, env, rows: 80 });
  await steps(table, ['Draw a card', '\r'], ['? Owls: The capital', '']);
  await setTimeout(200);
  await steps(table, ['? Owls', 'limx\x7fa\r'], ['? Bats: The capital', 'quito\r']);
  expect(await table.sees(/✓ Owls +✗ Bats/)).not.toMatch(/lim|quito/);
});
