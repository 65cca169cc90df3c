import { Socket } from 'engine.io-client';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { bot } from '../../src/analysis/bots/built-in-bots.js';
import { Game } from '../../src/engine/game/game.js';
import { Connection } from '../../src/room/connection.js';
import { newToken } from '../../src/room/link.js';
import { PROTOCOL } from '../../src/room/messages.js';
import { Unpacker } from '../../src/room/packing.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { Rooms } from '../../src/server/rooms.js';
import { attachSockets } from '../../src/server/sockets.js';
import { wordsFor } from '../../src/words/languages.js';
import { bundled, inline } from '../support/games.js';

/** Rooms and their sockets in this process, with no pages. It ends with the test. */
export async function testServer({ store = new MemoryStore(), port = 0, ...options } = {}) {
  const faults = [];
  const rooms = new Rooms({
    store,
    think: async (record) => bot('smart')(Game.restore(record)),
    shelf: {
      list: () => [{ id: 'ur', name: 'Ur' }],
      open: (id) => (id === 'ur' ? { definition: bundled(id), isSupplied: true } : undefined),
    },
    onFault: (error) => faults.push(error),
    ...options,
  });
  const http = createServer();
  const sockets = attachSockets(http, rooms, { allows: () => true, addressOf: () => 'here' });
  /** All that has been sent on each connection, in the order of their opening. */
  const wires = [];
  http.on('connection', (wire) => {
    const [sent, write] = [{ text: '' }, wire.write.bind(wire)];
    wires.push(sent);
    wire.write = (data, ...rest) => ((sent.text += String(data)), write(data, ...rest));
  });
  await once(http.listen(port, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${http.address().port}`;
  const stop = async () => {
    http.close();
    await sockets.close();
    http.closeAllConnections();
    await rooms.close();
  };
  onTestFinished(stop);

  async function device(code, { token = newToken(), language = 'en', name, ...more } = {}) {
    const connection = new Connection({ base, code }, { token, words: wordsFor(language), ...more });
    onTestFinished(() => connection.close());
    await connection.until(() => connection.room);
    const joined = name === undefined ? undefined : (await connection.send({ kind: 'join', name })).outcome;
    return Object.assign(connection, { token, joined, wire: wires.at(-1) });
  }

  /** `game` is a bundled one's name, or a file as data. Gives the host's device, and one for each of `guests`. */
  async function room(game, { guests = [], isSupplied = true, ...plan } = {}) {
    const token = newToken();
    const code = await rooms.create(
      typeof game === 'string' ? bundled(game) : inline(game),
      { token, ...plan },
      isSupplied,
    );
    const host = await device(code, { token });
    const devices = [];
    for (const name of guests) devices.push(await device(code, { name }));
    await inStep(host, ...devices);
    return { code, host, guests: devices };
  }

  return { base, port: http.address().port, store, rooms, faults, wires, device, room, stop };
}

/** A socket with none of a device's manners. `gone` gives all that it was told before it was cut off. */
export function bareSocket(base, hello, onTold = () => {}) {
  const socket = new Socket(base, { transports: ['websocket'] });
  onTestFinished(() => void socket.close());
  const [told, unpacker] = [[], new Unpacker()];
  const write = (message) => socket.send(JSON.stringify(message));
  if (hello) write({ protocol: PROTOCOL, token: newToken(), language: 'en', cursor: 0, ...hello });
  socket.on('message', (text) => (told.push(unpacker.read(text)), onTold(told.at(-1))));
  const gone = new Promise((resolve) => socket.on('close', () => resolve(told)));
  const isIn = Promise.race([gone, new Promise((resolve) => socket.once('message', resolve))]);
  return { socket, write, gone, isIn };
}

/** Settles when each has been told all that the server has stored. */
export async function inStep(...devices) {
  for (const device of devices) await device.send({ kind: 'check' });
}

export const waitingAt = (device) => device.client.state.waiting;

/** Sends a request for the question that this device has before it, and gives the outcome. */
export async function say(device, kind, more = {}) {
  const number = device.client?.number ?? device.room.number;
  return (await device.send({ kind, number, ...more })).outcome;
}

/** Each device does what it is asked, by `reply`, until the game is over or `isDone`. */
export async function playOn(devices, { reply = () => 0, isDone = () => false } = {}) {
  for (;;) {
    await inStep(...devices);
    if (isDone() || !waitingAt(devices[0]).question) return;
    const device = devices.find((each) => ['you', 'program'].includes(waitingAt(each).for));
    const { for: who, question } = waitingAt(device);
    await (who === 'you' ? say(device, 'answer', { reply: reply(question, device) }) : say(device, 'playOn'));
  }
}
