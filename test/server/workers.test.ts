import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bot } from '../../src/analysis/bots/built-in-bots.js';
import { Game } from '../../src/engine/game/game.js';
import { AT_HOME, Workers } from '../../src/server/workers.js';
import { scratchFolder } from '../support/cli.js';
import { bundled } from '../support/games.js';

const STAND_IN = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ name, given }) => {
    parentPort.postMessage({ kind: 'begun' });
    if (name === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0);
    for (const hoard = []; name === 'hoard'; ) hoard.push({ size: hoard.length });
    parentPort.postMessage({ kind: 'done', result: given });
  });`;

function workers(limits, script) {
  const path = script && join(scratchFolder(), 'worker.cjs');
  if (script) writeFileSync(path, script);
  const made = new Workers(limits, path);
  onTestFinished(() => made.close());
  return made;
}

test('jobs that never end leave a thread for others', async () => {
  const pool = workers({ threads: 2, quick: 50 }, STAND_IN);
  for (const owner of ['a', 'b', 'c']) void pool.run(owner, 'hang');
  for (const count of [1, 2, 3]) expect(await pool.run(`game ${count}`, 'echo', count)).toBe(count);
});

test.each([
  ['hang', { longest: 50 }, /too long/],
  ['hoard', { megabytes: 16 }, /too much memory/],
])('a job that would %s fails alone', async (name, limit, cause) => {
  const pool = workers({ threads: 2, quick: 60_000, ...limit }, STAND_IN);
  await expect(pool.run('a', name)).rejects.toThrow(cause);
  if (name === 'hoard') expect(await pool.run('a', 'echo', 1)).toBe(1);
});

test.each(['smart', 'perfect'])('a %s bot chooses on a thread as it does here', async (kind) => {
  const players = [1, 2].map((seat) => ({ name: `Bot ${seat}`, bot: kind }));
  const game = new Game(bundled('pig', 'constants.target=12'), { players, seed: 2 });
  const pool = workers(AT_HOME);
  const choices = [];
  while (game.question) {
    if (game.question.kind !== 'choice') game.answerByChance();
    else {
      choices.push(await pool.run('game', 'think', game.save()));
      expect(choices.at(-1)).toBe(bot(kind)(game));
      game.answer(choices.at(-1));
    }
  }
  expect(choices.length).toBeGreaterThan(1);
});
