import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { program, scratchFolder } from '../../support/cli.js';

export const HERE = '--address 127.0.0.1 --port 0';
export const ENTERS = '\n'.repeat(500);

/** Every throw is a 1, so the first player wins with their fifth. */
export const STROLL = 'name: Stroll\nplayers: 2..3\nboard: {length: 5}\ndice: [1, 1]\n';

/** Three rounds, in each of which a player moves as far as they choose. */
export const STRIDES = `name: Strides
players: 2
board: {length: 30}
turn: {choose: {one: {do: {move: 1}}, two: {do: {move: 2}}, five: {do: {move: 5}}}}
win: {rounds: 3, highest: position}
`;

/** One question for all, whose answers keep their order. */
export const QUIZ = `name: Capitals
players: 2..4
board: {length: 20}
turn: {draw: questions}
decks:
  questions:
    perRound: true
    right: {move: 2}
    wrong: {move: 1}
    cards:
      peru: {text: The capital of Peru?, answer: Lima, decoys: [Quito], order: [Quito, Lima], explanation: Since 1535.}
win: {rounds: 1, highest: position}
`;

/** A computer with a state folder of its own, and this game as game.yaml. */
export function computer(game = STROLL) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'game.yaml'), game);
  const env = { XDG_STATE_HOME: join(cwd, 'state'), BROWSER: 'none', FORCE_COLOR: '' };
  return {
    cwd,
    env,
    run: (command, input = undefined, more = {}) => running(command, { cwd, env: { ...env, ...more }, input }),
  };
}

/** The built program without a terminal, while it runs. Without `input`, its standard input stays open. */
function running(command, { cwd, env, input }) {
  const child = spawn(process.execPath, [program, ...command.split(' ')], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const waiting = new Set();
  let hasEnded = false;
  const look = () => waiting.forEach((each) => each());
  const console = {
    pid: child.pid,
    stdout: '',
    stderr: '',
    exited: new Promise((resolve) => child.on('close', (code) => ((hasEnded = true), look(), resolve(code)))),
    type: (lines) => child.stdin.write(lines),
    kill: (signal = 'SIGKILL') => (child.kill(signal), console.exited),
    /** Waits until either stream has this. */
    says: (wanted) =>
      new Promise((resolve, reject) => {
        const test = () => {
          const text = `${console.stdout}\0${console.stderr}`;
          const found = typeof wanted === 'string' ? text.includes(wanted) && wanted : wanted.exec(text)?.[0];
          if (found) resolve(found);
          else if (hasEnded) reject(new Error(`It ended without saying ${wanted}:\n${text}`));
        };
        waiting.add(test);
        test();
      }),
    link: () => console.says(/^http.+(?=\n)/),
  };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => ((console[stream] += text), look()));
  return console;
}
