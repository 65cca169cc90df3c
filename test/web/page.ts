import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { unsealed } from '../../src/web/sealed.js';
import { launchBrowser } from '../support/browser.js';
import { play, scratchFolder } from '../support/cli.js';

let browser;

export function withBrowser() {
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
}

/** A game's name, or an inline game saved as a file. */
export function fileOf(game) {
  if (typeof game === 'string') return game;
  const path = join(scratchFolder(), 'game.yaml');
  writeFileSync(path, JSON.stringify({ name: 'Test', ...game }));
  return path;
}

/** The URL of the page that the built program writes. */
export function exported(games, ...flags) {
  const path = join(scratchFolder(), 'page.html');
  const { status, stderr } = play(['export', ...[games].flat().map(fileOf), '--html', path, ...flags]);
  expect(status, stderr).toBe(0);
  return pathToFileURL(path).href;
}

/** The page's short timers run at once; or, while `held` is a list, they wait in it. So no test depends on time. */
function takeTimers() {
  const real = setTimeout;
  const soon = (run) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), run());
    port2.postMessage(0);
  };
  globalThis.setTimeout = (run, delay = 0) =>
    delay > 5000 ? real(run, delay) : globalThis.held && delay > 50 ? globalThis.held.push({ run, delay }) : soon(run);
  globalThis.pass = async (milliseconds) => {
    for (let passed = 0; passed < milliseconds; passed += 50) {
      const due = globalThis.held.filter((timer) => (timer.delay -= 50) <= 0);
      globalThis.held = globalThis.held.filter((timer) => !due.includes(timer));
      for (const { run } of due) run();
      await new Promise(soon);
    }
  };
  globalThis.release = () => {
    const { held } = globalThis;
    globalThis.held = undefined;
    for (const { run } of held) soon(run);
  };
}

/** A browser of its own, with empty storage. The test fails if a page in it throws, complains or makes a request. */
export async function visitor(options = {}) {
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    viewport: { width: 1000, height: 640 },
    ...options,
  });
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('dialog', (dialog) => (faults.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
  context.on('request', (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith('blob:')) faults.push(request.url());
  });
  await context.addInitScript(takeTimers);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

export async function opened(url, context) {
  const page = await (context ?? (await visitor())).newPage();
  await page.goto(url);
  return page;
}

export async function started(url, context) {
  const page = await opened(url, context);
  await button(page, 'Start').click();
  await settled(page);
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const phaseOf = (page) => page.locator('.table').getAttribute('data-phase');
export const hold = (page) => page.evaluate(() => void (globalThis.held = []));
/** Lets so much time pass for the timers that are held. */
export const pass = (page, milliseconds) => page.evaluate((time) => globalThis.pass(time), milliseconds);
export const release = (page) => page.evaluate(() => globalThis.release());

/** Until a person is asked, or the game has ended. */
export const settled = (page) => page.waitForSelector('[data-phase=asking], [data-phase=over], [data-phase=stopped]');

/** The inputs of the tab's game, as it has saved them. */
export async function inputsOf(page) {
  return unsealed(await page.evaluate(() => Object.values(sessionStorage)[0])).value.record.inputs;
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Opens a record, as from a file. */
export async function openRecord(page, record) {
  if ((await page.locator('[type=file]').count()) === 0) await button(page, 'Menu').dispatchEvent('click');
  const table = await page.evaluateHandle(() => document.querySelector('.table'));
  const buffer = Buffer.from(JSON.stringify(record));
  await page.locator('[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.waitForFunction((old) => document.querySelector('.table') !== old, table);
  await settled(page);
}

export async function logOf(page) {
  return (await page.getByRole('log').locator('p').allTextContents()).map((text) => text.trim());
}

/** Presses the first button of a question, and every fourth time the last: so often, or to the end. */
export function playOn(page, presses = Infinity) {
  return page.evaluate(async (most) => {
    // Painting each turn would take most of the time.
    document.body.style.opacity = '0';
    for (let pressed = 0; ;) {
      await new Promise((resolve) => setTimeout(resolve));
      const { phase } = document.querySelector('.table').dataset;
      if (phase === 'over' || phase === 'stopped' || (phase === 'asking' && pressed === most)) break;
      if (document.querySelector('.offers [aria-disabled]')) continue;
      if (phase === 'asking') [...document.querySelectorAll('.offers button')].at(++pressed % 4 ? 0 : -1).click();
    }
    document.body.style.opacity = '';
  }, presses);
}

/** Downloads the record through the menu, and gives its path. */
export async function downloaded(page) {
  await button(page, 'Menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download this game').click()]);
  await page.keyboard.press('Escape');
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const recordOf = async (page) => JSON.parse(readFileSync(await downloaded(page), 'utf8'));

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds, controls smaller than a finger, and whatever sticks out of the window. */
export async function obstaclesOn(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], preload: false });
    const small = [...document.querySelectorAll('button, input, select, summary')].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.9;
    });
    const table = document.querySelector('.bw');
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...small.map((control) => `small: ${control.outerHTML}`),
      ...(table.scrollWidth > innerWidth || table.scrollHeight > innerHeight ? ['overflow'] : []),
    ];
  });
}
