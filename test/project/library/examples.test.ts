import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root, scratchFolder } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';

function example(name, args = [], input = '', started = () => {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      ['--import', 'tsx', join('examples', name), ...args],
      { cwd: root, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
    started(child);
  });
}

function gameFile(game) {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, JSON.stringify({ name: 'Test', ...game }));
  return path;
}

const STEP_OR_LEAP = {
  board: { length: 4 },
  turn: { choose: { step: { do: { move: 1 } }, leap: { do: { move: 4 } } } },
};

slowTest('the console game asks again after a mistyped answer, and plays to a winner', async () => {
  const { status, stdout } = await example('console-game.ts', [gameFile(STEP_OR_LEAP)], 'what\n2\n');
  expect(status).toBe(0);
  expect(stdout.match(/2: Leap/g)).toHaveLength(2);
  expect(stdout).toMatch(/Player.* wins/);
});

slowTest('the console game plays treasure to its end', async () => {
  const { stdout } = await example('console-game.ts', [], '1\n'.repeat(2000));
  expect(stdout.trimEnd().split('\n').at(-1)).toMatch(/wins|draw/);
});

slowTest("a bot of one's own is measured against smart", async () => {
  const { stdout } = await example('own-bot.ts', ['10']);
  expect(stdout).toMatch(/^Holding at 20 won [1-9] of 10 games against smart/);
});

/** Stands in for BlueBird Connector. Each press holds its button down for two readings. */
async function connector({ presses = [], isFinch = 'true', answer = undefined }) {
  const readings = presses.flatMap((button) => [button, button, null]);
  const commands = [];
  const times = [];
  const server = createServer(({ url }, response) => {
    const [, direction, device, which] = url.split('/').slice(1);
    if (answer) return response.end(answer);
    if (direction === 'out') commands.push(url.replace('/hummingbird/out/', ''));
    if (direction === 'out') times.push(Date.now());
    if (device !== 'button') return response.end(device === 'isFinch' ? isFinch : '200');
    const down = readings[0] === which;
    if (down || readings[0] === null) readings.shift();
    return response.end(String(down));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { server, commands, times, readings, flags: ['--connector', `http://127.0.0.1:${server.address().port}`] };
}

describe('the Finch', () => {
  slowTest('rolls at a press, shows the roll on its beak and plays a tune for the winner', async () => {
    const { commands, times, readings, flags } = await connector({ presses: ['A', 'B', 'A'] });
    const { status, stdout } = await example('finch/play.ts', [
      gameFile({ board: { length: 8 }, dice: [4] }),
      '--players',
      'Zoë/..,Bo',
      ...flags,
    ]);
    const green = 'triled/1/0/255/0/A';
    const tune = [72, 76, 79, 84].map((note) => `playnote/${note}/200/A`);
    expect(commands).toEqual([green, green, green, 'print/Zoe%20wins/A', ...tune, 'stopall/A']);
    // The eight characters take 600 ms each to scroll by. A slow machine only adds to the wait.
    expect(times.at(-1) - times[3]).toBeGreaterThanOrEqual(4800);
    expect([status, readings]).toEqual([0, []]);
    expect(stdout).toMatch(/Zoë.* wins/);
  });

  test.skipIf(process.platform === 'win32')('puts its beak out at Ctrl-C', async () => {
    const { commands, flags } = await connector({ presses: ['A'] });
    let child;
    const ended = example(
      'finch/play.ts',
      [gameFile({ board: { length: 8 }, dice: [4] }), ...flags],
      '',
      (started) => (child = started),
    );
    await expect.poll(() => commands, { timeout: 60_000 }).toHaveLength(1);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: '' });
    expect(commands).toEqual(['triled/1/0/255/0/A', 'stopall/A']);
  });

  slowTest('steps through a choice with B and takes it with A', async () => {
    const { commands, flags } = await connector({ presses: ['A', 'B', 'A'] });
    await example('finch/play.ts', [gameFile(STEP_OR_LEAP), '--players', 'Ann,Bo', ...flags]);
    expect(commands.slice(0, 4)).toEqual(['print/Step/A', 'print/Step/A', 'print/Leap/A', 'print/Bo%20wins/A']);
  });

  slowTest.each([
    [{ answer: 'Not Connected' }, 'has none in slot A'],
    [{ isFinch: 'false' }, 'is not a Finch'],
  ])('says so when the connector answers %j', async (behaviour, message) => {
    const { status, stderr } = await example('finch/play.ts', (await connector(behaviour)).flags);
    expect([status, stderr.trimEnd().split('\n').length]).toEqual([1, 1]);
    expect(stderr).toContain(message);
  });

  slowTest('says so when the connector does not answer', async () => {
    const { server, flags } = await connector({});
    server.on('connection', (socket) => socket.destroy());
    const { status, stderr } = await example('finch/play.ts', flags);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^No robot: nothing answers at .*Start BlueBird Connector/);
  });
});
