import { hostname } from 'node:os';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Connection } from '../../../src/room/connection.js';
import { newToken } from '../../../src/room/link.js';
import { MemoryStore } from '../../../src/server/memory-store.js';
import { startServer } from '../../../src/server/server.js';
import { launchBrowser } from '../../support/browser.js';
import { bundled, inline } from '../../support/games.js';
import { button } from '../page.js';

/** A server answers to this name. Unlike `localhost` it is no secure context, just as a phone finds it at home. */
const NAME = `${hostname().toLowerCase().split('.')[0]}.local`;
export const byName = (url) => url.replace('127.0.0.1', NAME);

export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 331 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** Whatever the die shows, the first seat wins with its second roll. */
export const SHORT_RACE = { players: '2..4', board: { length: 6 }, dice: [3, 4], rules: { overshoot: 'finish' } };

let browser;

export function withRoomBrowser() {
  beforeAll(async () => {
    browser = await launchBrowser([
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
    ]);
  });
  afterAll(() => browser.close());
}

/** The table's waits take a tenth of their time. The line's patience, of four seconds and more, stays as it is. */
function hurry() {
  const real = setTimeout;
  globalThis.setTimeout = (run, delay = 0) => real(run, delay < 4000 ? delay / 10 : delay);
}

function noteBuzzes() {
  globalThis.buzzes = 0;
  navigator.vibrate = () => ++globalThis.buzzes > 0;
}

/** A page in a browser of its own. The test fails if it throws, or complains of more than a broken line. */
export async function device(url, { isHurried = true, before, ...options } = PHONE) {
  const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('dialog', (dialog) => (faults.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
  context.on('console', (message) => {
    if (message.type() === 'error' && !/WebSocket|Failed to load resource/.test(message.text()))
      faults.push(message.text());
  });
  for (const script of [noteBuzzes, isHurried && hurry, before]) if (script) await context.addInitScript(script);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(byName(url));
  return page;
}

/** Presses as a key would, so that it is never taken for half of a double tap. */
export async function press(page, name) {
  const ready = (typeof name === 'string' ? button(page, name) : name).and(page.locator(':not([aria-disabled])'));
  await ready.and(page.locator('dialog[open] *, body:not(:has(dialog[open])) *')).dispatchEvent('click');
}

export async function join(page, name) {
  await page.locator('form input').fill(name);
  await press(page, page.locator('form .go'));
}

export async function guest(url, name, options) {
  const page = await device(url, options);
  await join(page, name);
  await page.waitForSelector('.lobby, .table');
  return page;
}

/** Until the element's text holds this. */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
export const textsOf = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.trim());

/** Presses the first button of whatever this page is asked, until the game is over. Gives how often. */
export function playToTheEnd(page) {
  return page.evaluate(async () => {
    let presses = 0;
    for (let last; !document.querySelector('[data-phase=over]'); await new Promise((go) => setTimeout(go, 200))) {
      const offer = document.querySelector('.offers button:not([aria-disabled])');
      if (offer && offer !== last) [last, presses] = [offer, presses + 1];
      offer?.click();
    }
    return presses;
  });
}

/** A room at home, on a server in this process that serves the built page. `game` is a bundled one's name, or a file as data. */
export async function roomAtHome(game, plan = {}, store = new MemoryStore()) {
  const start = (port) => startServer({ store, address: '127.0.0.1', port, onFault: () => {} });
  let server = await start(0);
  onTestFinished(() => server.close());
  const token = newToken();
  const code = await server.rooms.create(
    typeof game === 'string' ? bundled(game) : inline(game),
    { token, ...plan },
    true,
  );
  const [base, link] = [server.url, `${server.url}/${code}`];

  /** A device without a page. */
  async function connect(own = newToken()) {
    const connection = new Connection({ base, code }, { token: own });
    onTestFinished(() => connection.close());
    await connection.until(() => connection.room);
    return connection;
  }
  const host = await connect(token);
  return {
    ...{ base, code, link, host, connect },
    bigScreen: async (options = { viewport: { width: 1000, height: 640 } }) =>
      device(`${link}#ticket=${(await host.send({ kind: 'ticket' })).ticket}`, options),
    /** The link of a second room on this server. */
    another: async (other) => `${base}/${await server.rooms.create(inline(other), { token }, true)}`,
    record: async () => (await host.send({ kind: 'record' })).record,
    stop: () => server.close(),
    restart: async () => void (server = await start(server.port)),
  };
}
