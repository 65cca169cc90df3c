// Serves the studio to this computer's user alone. No request names a file to read, nor a folder.

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isFields } from '../../base/data.js';
import { attempted, BoardwrightError, unlessItFails } from '../../base/errors.js';
import { defineWhole } from '../../file/format/checked-game.js';
import { IMAGE_CHARACTERS, LIMITS } from '../../file/model/limits.js';
import { PATH_KEY, USUAL_PORT, type Contents, type Saving, type SavingPicture } from '../../studio/studio-file.js';
import type { GameOnDisk } from './game-on-disk.js';
import type { PhoneTable } from './phone-table.js';

export interface StudioOptions {
  readonly page: (file: Contents['file']) => string;
  readonly game: GameOnDisk | undefined;
  readonly table: PhoneTable;
  /** 0 is any that is free. */
  readonly port: number | undefined;
  readonly causeOf: (error: unknown) => string;
}

interface Answer {
  readonly status: number;
  readonly type?: string;
  readonly body?: string;
}

const LOOPBACK = '127.0.0.1';
/** JSON takes up to six bytes for one of the text. */
const MOST_BYTES = 6 * LIMITS.fileBytes + 1000;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
};

const NO_SECRET = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Boardwright studio</title>
<p>Open the whole address that "play studio" printed. A link to a game can be pasted there, under Start.</p>
<script>const path=localStorage.getItem('${PATH_KEY}');if(path&&location.pathname=='/'&&location.hash)location.replace(path+location.hash)</script>`;

export async function serveStudio(options: StudioOptions): Promise<{ url: string; server: Server }> {
  const secret = randomBytes(24).toString('base64url');
  const server = createServer((request, response) => {
    void answer(request, secret, options)
      .catch((error: unknown) => plain(500, options.causeOf(error)))
      .then(({ status, type = 'text/plain', body }) =>
        response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body),
      );
  });
  await listen(server, options);
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`, server };
}

async function listen(server: Server, { port = USUAL_PORT, causeOf }: StudioOptions): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'another program has it, perhaps another studio' : causeOf(error);
    throw new BoardwrightError(
      `cannot listen on port ${port}: ${cause}.\n` +
        `A browser keeps drafts by port. To find those of this one, free it; or give --port ${port === USUAL_PORT + 1 ? port + 1 : USUAL_PORT + 1}, which has drafts of its own.`,
    );
  }
}

const plain = (status: number, body: string): Answer => ({ status, body });
const json = (status: number, data: unknown): Answer => ({
  status,
  type: 'application/json',
  body: JSON.stringify(data),
});

async function answer(request: IncomingMessage, secret: string, { page, game, table }: StudioOptions): Promise<Answer> {
  const { method, headers, socket, url = '' } = request;
  const { host = '', origin } = headers;
  // Another name for this address is a stranger's site that has been pointed here.
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  if (host !== `${LOOPBACK}${port}` && host !== `localhost${port}`) return plain(403, 'This is not that host.');
  if (origin === undefined ? method !== 'GET' : origin !== `http://${host}`)
    return plain(403, "Only the studio's own page may ask.");
  const [, given = '', route] = /^\/([^/?]*)(\/[^?]*)?/.exec(url) ?? [];
  if (!isSame(given, secret)) return { status: 403, type: 'text/html', body: NO_SECRET };

  if (method === 'GET' && (route ?? '/') === '/')
    return {
      status: 200,
      type: 'text/html',
      body: page(game && { name: game.name, id: game.id, onDisk: game.read() }),
    };
  if (method === 'POST' && route === '/table') return answerForTable(request, table);
  if (game && route?.startsWith('/pictures')) return answerForPicture(request, route, game);
  if (route !== '/file' || !game) return plain(404, 'There is nothing here.');
  if (method === 'GET') return json(200, game.read());
  if (method !== 'PUT') return plain(405, 'The file is read with GET and saved with PUT.');

  const body = await bodyOf(request);
  if (body === undefined) return plain(413, 'the text is larger than the limit of 1 MB');
  const saving = savingIn(body);
  if (!saving) return plain(400, 'A save is JSON with a text and a version.');
  return json(game.save(saving) ? 200 : 409, game.read());
}

async function answerForPicture(request: IncomingMessage, route: string, { pictures }: GameOnDisk): Promise<Answer> {
  const url = request.method === 'GET' && pictures.urlOf(route.slice('/pictures/'.length));
  if (url) return json(200, { url });
  if (request.method !== 'POST' || route !== '/pictures') return plain(404, 'There is no such picture.');
  const given = fieldsIn((await bodyOf(request)) ?? '');
  if (typeof given['name'] !== 'string' || typeof given['url'] !== 'string')
    return plain(400, 'A picture is JSON with a name and a url, of no more than 1 MB.');
  const saving: SavingPicture = { name: given['name'], url: given['url'] };
  const name = attempted(() => pictures.save(saving));
  return typeof name === 'string' ? json(200, { name }) : plain(400, name.message);
}

async function answerForTable(request: IncomingMessage, table: PhoneTable): Promise<Answer> {
  const { game, layout } = fieldsIn((await bodyOf(request, MOST_BYTES + IMAGE_CHARACTERS)) ?? '');
  if (!isFields(game) || (layout !== 'fixed' && layout !== 'random'))
    return plain(400, 'A table is JSON with a game, within the limits of a file, and a layout.');
  // Read here, where it can name no file, as the host would follow any name.
  const definition = attempted(() => defineWhole(game));
  if (definition instanceof BoardwrightError) return plain(400, definition.message);
  return json(200, await table.open(definition, layout));
}

function isSame(given: string, secret: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(secret)];
  return one.length === other.length && timingSafeEqual(one, other);
}

/** Undefined if it is too long. It throws if the request is cut short. */
async function bodyOf(request: IncomingMessage, most: number = MOST_BYTES): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) if ((length += chunk.length) <= most) chunks.push(chunk);
  return length <= most ? Buffer.concat(chunks).toString() : undefined;
}

const fieldsIn = (body: string): Record<string, unknown> =>
  unlessItFails(() => JSON.parse(body) as Record<string, unknown> | null) ?? {};

function savingIn(body: string): Saving | undefined {
  const { text, version } = fieldsIn(body);
  return typeof text === 'string' && typeof version === 'string' ? { text, version } : undefined;
}
