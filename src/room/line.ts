// The sockets of one device, one after another. When one breaks or loses a message, the next is opened.

import { Socket } from 'engine.io-client';
import { unlessItFails } from '../base/errors.js';
import type { Hello, Request } from './message-schema.js';
import type { Told } from './messages.js';
import { Unpacker } from './packing.js';
import { pictureReceiver } from './pictures-once.js';

export interface LineEnd {
  hello(): Hello;
  hear(told: Told): void;
  /** Of a socket, or of an attempt at one. */
  onLoss(): void;
}

/** In milliseconds: for a socket to open, and then for its first message; and between attempts, at first and at most. */
const PATIENCE = { socket: 4000, firstPause: 250, longestPause: 2000 };

export class Line {
  #socket: Socket | undefined;
  /** Some browsers and proxies refuse WebSockets, and polling fails behind several nodes, so the two take turns. */
  readonly #transports: ('websocket' | 'polling')[] = ['websocket', 'polling'];
  /** Since the last message: the attempts, and those of them that opened and then stayed silent. */
  #attempts = 0;
  #silences = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly base: string,
    private readonly end: LineEnd,
  ) {
    this.open();
  }

  /** Gives up the socket that it has, and opens another at once. */
  open(): void {
    this.close();
    const { origin, pathname } = new URL(this.base);
    const path = `${pathname.replace(/\/$/, '')}/engine.io`;
    const socket = (this.#socket = new Socket(origin, { path, transports: [this.#transports[0]!], upgrade: false }));
    const [unpacker, withPictures] = [new Unpacker(), pictureReceiver()];
    this.#attempts++;
    this.#after(PATIENCE.socket, () => this.#lose());
    socket.on('close', () => this.#lose());
    socket.on('open', () => {
      socket.send(JSON.stringify(this.end.hello()));
      // The first message may hold a game's pictures, which take long on a slow network.
      this.#after(PATIENCE.socket * 2 ** Math.min(this.#silences, 3), () => (this.#silences++, this.#lose()));
    });
    socket.on('message', (text: string) => {
      const told = unlessItFails(() => {
        const read = unpacker.read(text);
        return typeof read === 'string' ? read : withPictures(read);
      });
      if (told === 'again') return;
      if (told === 'gap') return (this.open(), this.end.onLoss());
      clearTimeout(this.#timer);
      this.#attempts = this.#silences = 0;
      this.end.hear(told ?? { farewell: 'otherVersion' });
    });
  }

  say(id: number, request: Request): void {
    this.#socket?.send(JSON.stringify([id, request]));
  }

  close(): void {
    clearTimeout(this.#timer);
    // The socket's own `close` would wait for one that hangs.
    this.#socket?.off().transport.close();
    this.#socket = undefined;
  }

  /** The pause is spread, so that a class does not come back all at once. */
  #lose(): void {
    this.close();
    if (this.#attempts > 0) this.#transports.reverse();
    const pause = Math.min(PATIENCE.firstPause * 2 ** this.#attempts, PATIENCE.longestPause);
    this.#after(pause * (1 - Math.random() / 2), () => this.open());
    this.end.onLoss();
  }

  #after(milliseconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
