import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { onTestFinished } from 'vitest';
import { Connection } from '../../src/room/connection.js';
import { newToken } from '../../src/room/link.js';
import { makeRoom } from '../../src/room/make-room.js';
import { program, scratchFolder } from './cli.js';

/** The built `play serve`, on the loopback address. It ends with the test. `through` is a command that starts it. */
export async function serve(args = [], { state = scratchFolder(), port = 0, through = [], cwd } = {}) {
  const [command, ...rest] = [...through, process.execPath, program, 'serve', '--port', `${port}`, ...args];
  const child = spawn(command, rest, { cwd, env: { ...process.env, XDG_STATE_HOME: state } });
  const output = { stdout: '', stderr: '' };
  const ended = once(child, 'close').then(([status]) => status);
  const end = (signal) => (child.kill(signal), ended);
  onTestFinished(() => end('SIGKILL'));
  await new Promise((resolve, reject) => {
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
        if (output.stdout.includes('\n') && output.stderr.includes('Ctrl-C')) resolve();
      });
    }
    ended.then(() => reject(new Error(output.stderr)));
  });
  const url = output.stdout.split('\n')[0];
  const listening = Number(/port (\d+)/.exec(output.stderr)?.[1] ?? new URL(url).port);
  return { url, port: listening, base: `http://127.0.0.1:${listening}`, state, output, end, pid: child.pid };
}

/** Unlike `fetch`, this sends any header, and unpacks nothing. */
export function ask({ port }, path, { body, method = body === undefined ? 'GET' : 'POST', headers = {} } = {}) {
  const sent = { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers };
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, method, headers: sent, agent: false })
      .on('error', reject)
      .on('upgrade', ({ statusCode: status }, socket) => (socket.destroy(), resolve({ status })))
      .on('response', async (response) => {
        const bytes = Buffer.concat(await response.toArray());
        resolve({ status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() });
      })
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

export async function deviceAt(base, code, { token = newToken(), name } = {}) {
  const connection = new Connection({ base, code }, { token });
  onTestFinished(() => connection.close());
  await connection.until(() => connection.room);
  if (name) await connection.send({ kind: 'join', name });
  return Object.assign(connection, { token });
}

/** Gives a room's code, and its host's device. */
export async function roomAt(base, plan) {
  const token = newToken();
  const code = await makeRoom(base, { ...plan, token });
  return { code, host: await deviceAt(base, code, { token }) };
}
