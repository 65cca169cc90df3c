// Firefox and WebKit, as Debian packages them, behind one small interface: `goto(url)`, `evaluate(fn, argument)` and
// `click(x, y)`. Each browser has a home folder of its own, and ends with the test that launched it.

import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
// Node 20 has no WebSocket of its own.
import { ws as WebSocket } from 'playwright-core/lib/utilsBundle';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../support/cli.js';

export const PATIENCE = { timeout: 150_000, interval: 200 };

export const pathOf = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

function ownHome() {
  const home = scratchFolder();
  return { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' };
}

/** No updates, no telemetry and nothing else in the background. With no names looked up, no host can be reached. */
const QUIET = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'dom.push.connection.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

/** Firefox speaks WebDriver BiDi itself, over a WebSocket on the loopback address. */
export async function launchFirefox() {
  const profile = scratchFolder();
  const preferences = Object.entries(QUIET).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), preferences.join(''));
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0', 'about:blank'];
  const [address] = await started('firefox-esr', flags, ownHome()).prints(/ws:\/\/127\.0\.0\.1:\d+(?=\s)/);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());

  let sent = 0;
  const send = async (method, params) => {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, 'message', { signal: AbortSignal.timeout(PATIENCE.timeout) })) {
      const reply = JSON.parse(data);
      if (reply.id !== id) continue;
      const fault = reply.message ?? reply.result.exceptionDetails?.text;
      if (fault) throw new Error(`${method}: ${fault}`);
      return reply.result;
    }
  };
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(run, argument) {
      const expression = `JSON.stringify(${callOf(run, argument)})`;
      const { result } = await send('script.evaluate', { expression, target: { context }, awaitPromise: false });
      return JSON.parse(result.value);
    },
    click: (x, y) => send('input.performActions', { context, actions: clickAt(x, y) }),
  };
}

/** WebKitWebDriver starts WebKitGTK's MiniBrowser, which needs a display, and has no updates or telemetry. */
export async function launchWebKit() {
  const env = { ...ownHome(), WEBKIT_DISABLE_COMPOSITING_MODE: '1', GIO_USE_PROXY_RESOLVER: 'dummy' };
  const xvfb = started('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'], env);
  const [display] = await xvfb.prints(/^\d+(?=\n)/m);
  const port = await freePort();
  started('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { ...env, DISPLAY: `:${display}` });

  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send('/status'), PATIENCE);
  const timeouts = { script: PATIENCE.timeout, pageLoad: PATIENCE.timeout };
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { timeouts } } });
  const command = (name, body) => send(`/session/${sessionId}/${name}`, body);
  return {
    goto: (url) => command('url', { url }),
    evaluate: (run, argument) => command('execute/sync', { script: `return ${callOf(run, argument)}`, args: [] }),
    click: (x, y) => command('actions', { actions: clickAt(x, y) }),
  };
}

const callOf = (run, argument) => `(${run})(${JSON.stringify(argument)})`;

function clickAt(x, y) {
  const actions = [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return [{ type: 'pointer', id: 'mouse', actions }];
}

/** Runs a program until the test ends. It leads a group of its own, so that its children end with it. */
function started(program, args, env) {
  const child = spawn(program, args, { env, detached: true });
  // Its children share its output, so that closes only when the last of them has gone.
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await Promise.race([ended, setTimeout(20_000, undefined, { ref: false })]);
  });
  return { prints: (pattern) => vi.waitFor(() => (expect(output).toMatch(pattern), pattern.exec(output)), PATIENCE) };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
