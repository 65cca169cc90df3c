import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { program, scratchFolder } from '../support/cli.js';
import { roomAt, serve } from '../support/serve.js';
import { guest, playToTheEnd, withRoomBrowser } from '../web/room/devices.js';
import { badLine } from './bad-line.js';

withRoomBrowser();

/** `play join`, which takes the first offer every time. Gives what it has printed. */
async function atConsole(link, name) {
  const env = { ...process.env, XDG_STATE_HOME: scratchFolder() };
  const child = spawn(process.execPath, [program, 'join', link, '--name', name], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => {}).end('1\n'.repeat(200));
  const [stdout, stderr, [status]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ]);
  expect(status, stderr.join('')).toBe(0);
  return Buffer.concat(stdout).toString();
}

// Whatever the dice, each takes four turns of a roll and a choice: a move that counted twice, or for another, would show.
const GAME = {
  ...{ name: 'Gather', players: '2..4', stats: { gold: 0, turns: 0 }, win: { rounds: 4, highest: 'gold' } },
  turn: [
    'roll',
    { choose: { all: { do: { add: { gold: 'roll', turns: 1 } } }, none: { do: { add: { turns: 100 } } } } },
  ],
};

test('two browsers and a console play a whole game through a line that drops, doubles and delays', async () => {
  const server = await serve(['pig', '--uploads']);
  const { code, host } = await roomAt(server.base, { game: GAME, players: ['guest', 'guest', 'guest'], seed: 3 });
  const line = await badLine(server.port, 1);
  const link = `${line.base}/${code}`;
  const pages = [await guest(link, 'Ann'), await guest(link, 'Bo')];
  const [printed] = await Promise.all([atConsole(link, 'Cy'), ...pages.map(playToTheEnd)]);

  const { record } = await host.send({ kind: 'record' });
  const game = Game.restore(record);
  expect(game.toJSON().players.map(({ stats }) => stats.turns)).toEqual([4, 4, 4]);
  const wins = new RegExp(`${game.winner.name}.* wins`);
  expect(printed).toMatch(wins);
  for (const page of pages) expect(await page.locator('.bw').textContent()).toMatch(wins);
  expect(Object.values(line.mishaps)).not.toContain(0);
});
