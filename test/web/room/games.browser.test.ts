import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { program, scratchFolder } from '../../support/cli.js';
import { fileOf } from '../page.js';
import {
  device,
  guest,
  join,
  PHONE,
  playToTheEnd,
  press,
  shows,
  SHORT_RACE,
  textsOf,
  withRoomBrowser,
} from './devices.js';

withRoomBrowser();

/** The half minute after which a lobby asks whether nobody is getting in. */
function skipLongWaits() {
  const real = setTimeout;
  globalThis.setTimeout = (run, delay) => real(run, delay === 30_000 ? 0 : delay);
}

const halfHiddenOn = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.flatMap((each) => {
      const { x, width, top, bottom } = each.getBoundingClientRect();
      const isSeen = [top + 2, bottom - 2].every((y) => each.contains(document.elementFromPoint(x + width / 2, y)));
      return isSeen ? [] : each.textContent;
    }),
  );

async function service() {
  const server = spawn(
    process.execPath,
    [program, 'serve', fileOf(SHORT_RACE), '--address', '127.0.0.1', '--port', '0'],
    {
      env: { ...process.env, XDG_STATE_HOME: scratchFolder() },
    },
  );
  onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
  const [base] = await once(createInterface(server.stdout), 'line');
  return base;
}

test('a phone host sees every button whole, and a service’s visitor is not told how to start it', async () => {
  const base = (await service()).replace('127.0.0.1', 'localhost');
  const ann = await device(`${base}/join#game=game`, { ...PHONE, before: skipLongWaits });
  await join(ann, 'Ann');
  expect(await ann.locator('.troubles').textContent()).toContain('Send the whole link');
  expect(await halfHiddenOn(ann, '.troubles, .add, .start')).toEqual([]);
  await guest(await ann.locator('.invitation .link').textContent(), 'Bo');
  await shows(ann, '.people', 'Bo');
  await press(ann, 'Add a bot');
  await shows(ann, '.people', 'Bot');
  await expect.poll(() => halfHiddenOn(ann, '.people li:last-child, .add, .start'), { timeout: 20_000 }).toEqual([]);
});

test('two phones play a whole game through the built service, each in its own language', async () => {
  const ann = await device(`${await service()}/join#game=game`);
  await join(ann, 'Ann');
  const link = await ann.locator('.invitation .link').textContent();
  expect(await ann.evaluate(() => [location.href, isSecureContext])).toEqual([link, false]);
  const bo = await guest(link, '<b>Bo</b>', { ...PHONE, locale: 'de-AT' });
  await shows(ann, '.people', '<b>Bo</b>');
  await press(ann, 'Start');

  expect(await Promise.all([ann, bo].map(playToTheEnd))).toEqual([2, 1]);
  expect(await textsOf(ann, '.me > span, .result h2')).toEqual(['You: Ann', expect.stringContaining('Ann wins')]);
  expect(await textsOf(bo, '.me > span, .result h2')).toEqual([
    'Du: <b>Bo</b>',
    expect.stringContaining('Ann gewinnt'),
  ]);
});
