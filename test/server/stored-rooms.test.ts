import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FileStore } from '../../src/server/file-store.js';
import { scratchFolder } from '../support/cli.js';
import { inStep, playOn, testServer } from './test-server.js';

const FOLDER = 'test/fixtures/rooms';
/** What each room's host was told when it was stored: a secret hand, an undo and a new name, and a class's open question. */
const STORED = JSON.parse(readFileSync(`${FOLDER}/rooms.json`, 'utf8'));

test.each(Object.keys(STORED))('a stored room of %s opens whole, and plays on', async (game) => {
  const { code, number, people, inputs, answers, ...tokens } = STORED[game];
  const folder = scratchFolder();
  cpSync(FOLDER, folder, { recursive: true });
  const server = await testServer({ store: await FileStore.open(folder), isAtHome: true });
  const [host, guest] = [
    await server.device(code, { token: tokens.host }),
    await server.device(code, { token: tokens.guest }),
  ];

  const { record } = await host.send({ kind: 'record' });
  expect(record.inputs).toEqual(inputs);
  expect(record.answers?.map(({ name, right }) => `${name} ${right}`)).toEqual(answers);
  expect(host.room.people.map(({ name }) => name)).toEqual(people);
  expect([guest.client.number, guest.room.people.find(({ id }) => id === guest.room.me).name]).toEqual([number, 'Ann']);

  if (answers) await host.send({ kind: 'close', number });
  else await playOn([guest], { isDone: () => guest.client.number > number });
  await inStep(host);
  expect(host.client.number).toBeGreaterThan(number);
});
