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

test('two phones play a whole game through the built service, each in its own language', async () => {
  const server = spawn(
    process.execPath,
    [program, 'serve', fileOf(SHORT_RACE), '--address', '127.0.0.1', '--port', '0'],
    {
      env: { ...process.env, XDG_STATE_HOME: scratchFolder() },
    },
  );
  onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
  const [base] = await once(createInterface(server.stdout), 'line');

  const ann = await device(`${base}/join#game=game`);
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
