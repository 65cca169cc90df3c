// The sockets of a server. Nothing that a device sends reaches a room unless it has its schema, its size and its rate.
// socket.io is only the pipe: its rooms and acknowledgements are not used. A device numbers its requests and the server
// its messages, so that each end can tell one that comes twice, late or not at all.

import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server, type Socket } from 'socket.io';
import { isFields } from '../base/data.js';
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

/** The messages of all rooms are made first and written afterwards, as each write empties the processor's cache. */
const outbox: { socket: Socket; count: number; message: unknown; isPacked: boolean }[] = [];

function sendAll(): void {
  for (const { socket, count, message, isPacked } of outbox.splice(0)) socket.emit('told', count, message, isPacked);
}

class SocketDevice implements Device {
  readonly hash: string;
  readonly language: string;
  cursor: number;
  lacksNews = true;
  lastId = 0;
  #count = 0;
  readonly #packer = new Packer();
  readonly #withPicturesOnce = pictureSender();

  constructor(
    readonly socket: Socket,
    { token, language, cursor }: Hello,
  ) {
    [this.hash, this.language, this.cursor] = [hashOf(token), language, cursor];
  }

  /** What is sent once has nothing to gain by packing. */
  send(whole: Told): void {
    const told = this.#withPicturesOnce(whole);
    const isPacked = !(told.room || told.view?.setUp || told.answer?.record || told.farewell);
    const message = isPacked ? this.#packer.pack(told) : told;
    if (outbox.push({ socket: this.socket, count: ++this.#count, message, isPacked }) === 1) queueMicrotask(sendAll);
  }

  dismiss(farewell?: Farewell): void {
    if (farewell) this.send({ farewell });
    sendAll();
    this.socket.disconnect(true);
  }
}

export function attachSockets(server: HttpServer, rooms: Rooms, gate: Gate): Sockets {
  const wrongCodes = new RateLimiterMemory({ points: ROOM_LIMITS.wrongCodes, duration: 60 });
  const connections = new RateLimiterMemory({ points: ROOM_LIMITS.connectionsMade, duration: 10 });
  const fromDevice = new RateLimiterMemory({ points: SPAN * ROOM_LIMITS.messagesPerSecond, duration: SPAN });
  const toRoom = new RateLimiterMemory({ points: SPAN * ROOM_LIMITS.roomMessagesPerSecond, duration: SPAN });
  const isGuessing = async (address: string): Promise<boolean> =>
    (await wrongCodes.get(address))?.remainingPoints === 0;
  const noteWrongCode = async (address: string): Promise<void> => void (await wrongCodes.penalty(address));

  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: ROOM_LIMITS.messageBytes,
    pingInterval: 5000,
    pingTimeout: 5000,
    connectTimeout: 5000,
    allowRequest: (request, decide) => decide(null, gate.allows(request)),
  });

  /** Those whom the room knows always get in, whatever a stranger or a classmate at their address has tried. */
  async function roomFor(
    device: SocketDevice,
    code: string | undefined,
    address: string,
  ): Promise<Room | Farewell | undefined> {
    const room = code === undefined ? undefined : await rooms.open(code);
    const isKnown = room?.knows(device.hash) ?? false;
    if (!isKnown && (await isGuessing(address))) return 'tooManyTries';
    if (!room) return (await noteWrongCode(address), 'noSuchRoom');
    const { consumedPoints } = await connections.penalty(`${code} ${isKnown}`);
    const most = ROOM_LIMITS.connections - (isKnown ? 0 : ROOM_LIMITS.people / 2);
    return consumedPoints <= ROOM_LIMITS.connectionsMade && room.connections < most ? room : undefined;
  }

  async function hear(room: Room, device: SocketDevice, code: string, id: unknown, request: unknown): Promise<void> {
    const { consumedPoints: sent } = await fromDevice.penalty(device.socket.id);
    const isWellFormed = typeof id === 'number' && Number.isSafeInteger(id) && request !== undefined;
    if (!isWellFormed || sent > FLOOD * fromDevice.points) return device.dismiss();
    if (id <= device.lastId) return;
    device.lastId = id;
    // Only busy devices count towards the room's rate, so that they cannot use it up for those who play at a person's pace.
    const isBusy = sent > SPAN * ROOM_LIMITS.messagesAlwaysTaken;
    const isTooFast =
      sent > fromDevice.points || (isBusy && (await toRoom.penalty(code)).consumedPoints > toRoom.points);
    if (!isTooFast && validate({ request })) room.request(device, id, request as Request);
    else device.send({ answer: { id, outcome: isTooFast ? 'tooFast' : 'notOffered' } });
  }

  /** Of a hello that comes twice at once, the library makes two sockets, whose messages would mix on the one line. */
  const greeted = new WeakSet<object>();

  async function greet(socket: Socket): Promise<void> {
    if (greeted.has(socket.conn)) return socket.conn.close(true);
    greeted.add(socket.conn);
    const hello: unknown = socket.handshake.auth;
    if (isFields(hello) && typeof hello['protocol'] === 'number' && hello['protocol'] !== PROTOCOL) {
      socket.emit('told', 1, { farewell: 'otherVersion' } satisfies Told, false);
    }
    if (!validate({ hello }) || (hello as Hello).protocol !== PROTOCOL) return void socket.disconnect(true);
    const device = new SocketDevice(socket, hello as Hello);
    const code = codeIn((hello as Hello).code);
    const room = await roomFor(device, code, gate.addressOf(socket.request));
    if (typeof room !== 'object' || !socket.connected)
      return device.dismiss(typeof room === 'string' ? room : undefined);
    // The library would keep the request that opened the socket, with all its headers.
    Object.assign(socket.conn, { request: undefined });
    room.connect(device, hello as Hello);
    socket.on('disconnect', () => room.disconnect(device));
    socket.onAny((name, id, request) => {
      void hear(room, device, code!, name === 'say' ? id : undefined, request);
    });
  }

  io.on('connection', (socket) => greet(socket).catch((error) => (rooms.report(error), socket.disconnect(true))));
  return { isGuessing, noteWrongCode, close: () => Promise.resolve(void io.engine.close()) };
}
