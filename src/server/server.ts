// A server of rooms, at home or as a service: its addresses, and the order in which its parts start and stop.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { causeOf } from '../node/cause-of.js';
import { codeIn } from '../room/link.js';
import { addressOf, gate } from './addresses.js';
import { roomPage } from './pages.js';
import { Rooms, SHARED_WORK, type RoomsOptions } from './rooms.js';
import { Refusal, Service, type ServiceOptions } from './service.js';
import { bundledShelf } from './shelf.js';
import { attachSockets } from './sockets.js';
import { AT_HOME, SHARED, Workers } from './workers.js';

export interface ServerOptions extends Pick<RoomsOptions, 'store' | 'keepQuiz' | 'mayReturn' | 'onFault'> {
  readonly address: string;
  /** 0 is any that is free. */
  readonly port: number;
  /** The public address, behind a proxy. */
  readonly url?: URL | undefined;
  /** Without this it is at home: it has only the rooms that its owner makes. */
  readonly service?: ServiceOptions | undefined;
}

export interface RunningServer {
  /** Without a last slash. */
  readonly url: string;
  readonly port: number;
  readonly rooms: Rooms;
  /** Stores and tells the moves that it has begun on, and closes the store. */
  close(): Promise<void>;
}

export class ListenError extends BoardwrightError {
  override readonly name: string = 'ListenError';

  constructor(
    readonly code: string | undefined,
    message: string,
  ) {
    super(message);
  }
}

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
  ['X-Robots-Tag', 'noindex'],
]);
/** In milliseconds: for a request to arrive, and for the last messages to leave. */
const PATIENCE = { headersTimeout: 15_000, requestTimeout: 30_000, connectionsCheckingInterval: 5000 };
const PARTING = 1000;

/** If it cannot listen, the store stays open. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, address, url, keepQuiz, mayReturn, onFault } = options;
  const publicUrl = url?.href.replace(/\/+$/, '');
  const page = roomPage({ url: publicUrl, isAtHome: !options.service });
  const server = createServer(PATIENCE);
  await listen(server, options);

  const workers = new Workers(options.service ? SHARED : AT_HOME);
  const rooms = new Rooms({
    ...{ store, keepQuiz, mayReturn, onFault },
    ...(options.service
      ? { shelf: options.service.shelf, work: SHARED_WORK }
      : { shelf: bundledShelf(), isAtHome: true }),
    think: (record) => workers.run(`game ${record.seed}`, 'think', record),
  });
  const service = options.service && new Service(options.service, { store, rooms, workers, onFault });
  const objection = gate(address, url);
  const sender = (request: IncomingMessage): string => addressOf(request, url !== undefined);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = objection(request);
    if (refusal) throw new Refusal(403, refusal);
    const path = request.url!.replace(/\?.*/s, '').slice(1);
    if (service && path === 'rooms' && request.method === 'POST')
      return sendJson(response, 201, { code: await service.makeRoom(request, sender(request)) });
    if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'That cannot be done here.');
    if (service && path === 'health') return sendJson(response, 200, await service.health());

    const named = service?.pages.get(path) ?? (path === '' || path === 'join' ? page : undefined);
    if (named) return named.send(request, response);
    const code = codeIn(path.replace(/%20|\/$/g, ''));
    if (code) return page.send(request, response, await statusOf(code, sender(request)));
    if (`/${path}/` === prefix) return void response.writeHead(308, { Location: prefix }).end();
    if (/^[\w-]+$/.test(path)) return page.send(request, response, 404);
    throw new Refusal(404, 'There is nothing here.');
  }

  /** The page is sent in any case: it lets those whom a room knows back in, and waits for a store that is down. */
  async function statusOf(code: string, from: string): Promise<number> {
    if (await sockets.isGuessing(from)) return 429;
    const isThere = await rooms.has(code).catch(onFault);
    if (isThere === false) await sockets.noteWrongCode(from);
    return isThere ? 200 : isThere === false ? 404 : 503;
  }

  server.on('error', onFault).on('request', (request, response) => {
    answer(request, response.setHeaders(HEADERS)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) onFault(error);
      const { status, message } = error instanceof Refusal ? error : new Refusal(500, 'The server is at fault.');
      // What is left of a body is not worth waiting for.
      if (!request.complete) response.setHeader('Connection', 'close');
      sendJson(response, status, { error: message });
    });
  });
  const sockets = attachSockets(server, rooms, { allows: (request) => !objection(request), addressOf: sender });
  // A proxy may pass on the path of the public address, or take it off.
  const prefix = url?.pathname.replace(/\/*$/, '/') ?? '/';
  for (const event of ['request', 'upgrade'] as const) {
    server.prependListener(event, (request: IncomingMessage) => {
      if (request.url!.startsWith(prefix)) request.url = request.url!.slice(prefix.length - 1);
    });
  }

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    service?.close();
    await rooms.close();
    await Promise.all([sockets.close(), workers.close()]);
    await Promise.race([closed, once(AbortSignal.timeout(PARTING), 'abort')]);
    for (const connection of connections) connection.destroy();
    await store.close();
  }
  const connections = new Set<IncomingMessage['socket']>();
  server.on('connection', (connection) =>
    connections.add(connection.on('close', () => connections.delete(connection))),
  );

  const { port } = server.address() as AddressInfo;
  const host = address === '0.0.0.0' || address === '::' ? 'localhost' : isIPv6(address) ? `[${address}]` : address;
  let closing: Promise<void> | undefined;
  return { url: publicUrl ?? `http://${host}:${port}`, port, rooms, close: () => (closing ??= close()) };
}

function sendJson(response: ServerResponse, status: number, value: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8' }).end(`${JSON.stringify(value)}\n`);
}

async function listen(server: Server, { address, port }: ServerOptions): Promise<void> {
  try {
    await once(server.listen({ port, host: address, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const isForeign = code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo';
    const cause = code === 'EADDRINUSE' ? 'another program has it' : causeOf(error);
    throw new ListenError(
      code,
      isForeign
        ? `cannot listen on ${printable(address)}: it is no address of this machine. Give another --address.`
        : `cannot listen on port ${port}: ${cause}. Give another --port.`,
    );
  }
}
