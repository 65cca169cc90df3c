// The sockets of a server. Nothing that a device sends reaches a room unless it has its schema, its size and its rate.
// A device sends its hello, and then `[id, request]`. It numbers its requests and the server its messages, so that each
// end can tell one that comes twice, late or not at all. The pipe is engine.io: socket.io's, without the layers above it.

import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'engine.io';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as ws from 'ws';
import { isFields } from '../base/data.js';
import { unlessItFails } from '../base/errors.js';
import { ROOM_LIMITS } from '../room/limits.js';
import { codeIn } from '../room/link.js';
import type { Hello, Request } from '../room/message-schema.js';
import { validate } from '../room/message-validator.generated.js';
import { PROTOCOL, type Farewell, type Told } from '../room/messages.js';
import { Packer } from '../room/packing.js';
import { pictureSender } from '../room/pictures-once.js';
import { hashOf } from './room-log.js';
import type { Device, Room } from './room.js';
import type { Rooms } from './rooms.js';

export interface Gate {
  /** Whether its `Host` and `Origin` are this server's. */
  allows(request: IncomingMessage): boolean;
  addressOf(request: IncomingMessage): string;
}

export interface Sockets {
  /** Whether so many wrong codes have come from this address that no newcomer is let in from it for now. */
  isGuessing(address: string): Promise<boolean>;
  noteWrongCode(address: string): Promise<void>;
  /** Ends the sockets, and leaves the HTTP server to its owner. */
  close(): Promise<void>;
}

/** A device that sends so many times its rate is cut off. */
const FLOOD = 2;
/** Rates are held over so many seconds. */
const SPAN = 5;

/** In seconds of silence: before a device is asked whether it is there, and before its line counts as dead. */
const SILENCE = { asked: 6, dead: 11 };
/** In bytes a second. A device cannot answer while a long message is on its way. */
const SLOWEST_LINE = 20_000;

/** The messages of all rooms are made first and written afterwards, as each write empties the processor's cache. */
const outbox: { device: SocketDevice; text: string }[] = [];

function sendAll(): void {
  for (const { device, text } of outbox.splice(0)) {
    const { socket } = device;
    device.unread = socket.transport.writable ? 0 : device.unread + text.length;
    if (device.unread > ROOM_LIMITS.unreadBytes) socket.close(true);
    else send(socket, text);
  }
}

const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
/** What begins a message in engine.io, and how a WebSocket marks a whole text. */
const [MESSAGE, TEXT] = ['4', { fin: true, opcode: 1 }];

/**
 * Where it can, as one buffer and past the socket's queue. That queue, and Node's for a write in two parts, would each keep the text
 * alive until the next full collection.
 */
function send(socket: Socket, text: string): void {
  const { transport, readyState } = socket;
  if (transport.name !== 'websocket' || !transport.writable || readyState !== 'open') return void socket.send(text);
  const wsPreEncodedFrame = [Buffer.concat(Sender.frame(Buffer.from(MESSAGE + text), TEXT))];
  const options = { compress: false, wsPreEncodedFrame };
  transport.send([{ type: 'message', data: text, options }]);
}

class SocketDevice implements Device {
  readonly hash: string;
  readonly language: string;
  cursor: number;
  lacksNews = true;
  lastId = 0;
  /** Its messages in this span. */
  sent = 0;
  /** In seconds. */
  silence = 0;
  /** The bytes that wait for its line to take them. */
  unread = 0;
  readonly #packer = new Packer();
  readonly #withPicturesOnce = pictureSender();

  constructor(
    readonly socket: Socket,
    { token, language, cursor }: Hello,
  ) {
    [this.hash, this.language, this.cursor] = [hashOf(token), language, cursor];
  }

  send(told: Told): void {
    const text = this.#packer.write(this.#withPicturesOnce(told));
    this.silence -= Math.floor(text.length / SLOWEST_LINE);
    if (outbox.push({ device: this, text }) === 1) queueMicrotask(sendAll);
  }

  dismiss(farewell?: Farewell): void {
    if (farewell) this.send({ farewell });
    sendAll();
    this.socket.close();
  }
}

function parsed(message: unknown): unknown {
  return unlessItFails(() => JSON.parse(message as string) as unknown);
}

export function attachSockets(server: HttpServer, rooms: Rooms, gate: Gate): Sockets {
  const wrongCodes = new RateLimiterMemory({ points: ROOM_LIMITS.wrongCodes, duration: 60 });
  const connections = new RateLimiterMemory({ points: ROOM_LIMITS.connectionsMade, duration: 10 });
  const toRoom = new RateLimiterMemory({ points: SPAN * ROOM_LIMITS.roomMessagesPerSecond, duration: SPAN });
  const isGuessing = async (address: string): Promise<boolean> =>
    (await wrongCodes.get(address))?.remainingPoints === 0;
  const noteWrongCode = async (address: string): Promise<void> => void (await wrongCodes.penalty(address));

  const engine = new Server({
    maxHttpBufferSize: ROOM_LIMITS.messageBytes,
    allowUpgrades: false,
    allowRequest: (request, decide) => decide(null, gate.allows(request)),
  });
  engine.attach(server);

  // The library's own pings go to every line, busy or not, and so are left as rare as they come.
  const devices = new Set<SocketDevice>();
  let seconds = 0;
  const sweeping = setInterval(() => {
    const isNewSpan = ++seconds % SPAN === 0;
    for (const device of devices) {
      if (isNewSpan) device.sent = 0;
      if (++device.silence === SILENCE.asked) device.send({ asksForCheck: true });
      else if (device.silence >= SILENCE.dead) device.socket.close(true);
    }
  }, 1000).unref();

  /** Those whom the room knows always get in, whatever a stranger or a classmate at their address has tried. */
  async function roomFor(
    device: SocketDevice,
    code: string | undefined,
    address: string,
  ): Promise<Room | Farewell | undefined> {
    // To be kept waiting would tell a guesser that the code is right.
    if (code && rooms.isStopped(code) && (await isGuessing(address))) return 'tooManyTries';
    const room = code === undefined ? undefined : await rooms.open(code);
    const isKnown = room?.knows(device.hash) ?? false;
    if (!isKnown && (await isGuessing(address))) return 'tooManyTries';
    if (!room) return (await noteWrongCode(address), 'noSuchRoom');
    const { consumedPoints } = await connections.penalty(`${code} ${isKnown}`);
    const most = ROOM_LIMITS.connections - (isKnown ? 0 : ROOM_LIMITS.people / 2);
    return consumedPoints <= ROOM_LIMITS.connectionsMade && room.connections < most ? room : undefined;
  }

  function hear(room: Room, device: SocketDevice, code: string, message: unknown): void {
    const [id, request] = Array.isArray(message) ? (message as unknown[]) : [];
    const most = SPAN * ROOM_LIMITS.messagesPerSecond;
    const isWellFormed = typeof id === 'number' && Number.isSafeInteger(id) && request !== undefined;
    if (!isWellFormed || ++device.sent > FLOOD * most) return device.dismiss();
    device.silence = Math.min(device.silence, 0);
    if (id <= device.lastId) return;
    device.lastId = id;
    // Only busy devices count towards the room's rate, so that they cannot use it up for those who play at a person's pace.
    if (device.sent <= SPAN * ROOM_LIMITS.messagesAlwaysTaken) return pass(room, device, id, request, false);
    const isTooFast = device.sent > most ? Promise.resolve(true) : isOverrun(code);
    void isTooFast.then((isSo) => pass(room, device, id, request, isSo));
  }

  async function isOverrun(code: string): Promise<boolean> {
    return (await toRoom.penalty(code)).consumedPoints > toRoom.points;
  }

  async function greet(socket: Socket, hello: unknown): Promise<void> {
    if (isFields(hello) && typeof hello['protocol'] === 'number' && hello['protocol'] !== PROTOCOL)
      socket.send(new Packer().write({ farewell: 'otherVersion' }));
    if (!validate({ hello: hello ?? null }) || (hello as Hello).protocol !== PROTOCOL) return socket.close();
    const device = new SocketDevice(socket, hello as Hello);
    const code = codeIn((hello as Hello).code);
    const room = await roomFor(device, code, gate.addressOf(socket.request));
    if (typeof room !== 'object' || socket.readyState !== 'open')
      return device.dismiss(typeof room === 'string' ? room : undefined);
    // The library would keep the request that opened the socket, with all its headers.
    Object.assign(socket, { request: undefined });
    room.connect(device, hello as Hello);
    devices.add(device);
    socket.on('close', () => {
      devices.delete(device);
      room.disconnect(device, { wasSilent: device.silence >= SILENCE.dead });
    });
    socket.on('message', (message: unknown) => hear(room, device, code!, parsed(message)));
  }

  engine.on('connection', (socket: Socket) => {
    const waiting = setTimeout(() => socket.close(true), 1000 * SILENCE.asked).unref();
    socket.once('message', (message: unknown) => {
      clearTimeout(waiting);
      greet(socket, parsed(message)).catch((error) => (rooms.report(error), socket.close(true)));
    });
  });
  return { isGuessing, noteWrongCode, close: () => (clearInterval(sweeping), engine.close(), Promise.resolve()) };
}

function pass(room: Room, device: SocketDevice, id: number, request: unknown, isTooFast: boolean): void {
  if (!isTooFast && validate({ request })) room.request(device, id, request as Request);
  else device.send({ answer: { id, outcome: isTooFast ? 'tooFast' : 'notOffered' } });
}
