// What a server does for strangers: it makes rooms for them within limits, deletes old ones, and says how it is.

import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { quoted } from '../base/printable.js';
import { withoutPictureData } from '../file/format/images/data-url.js';
import type { Definition } from '../file/model/definition.js';
import { withCommas } from '../file/model/limits.js';
import type { RoomPlan } from '../room/message-schema.js';
import { validate } from '../room/message-validator.generated.js';
import type { Page } from './page.js';
import { sharedDefinition } from './room-log.js';
import type { Shelf } from './room-play.js';
import type { Rooms } from './rooms.js';
import { SERVICE_LIMITS, tooLarge } from './service-limits.js';
import { StoreError, type Store } from './store.js';
import { OverLimitError, type Workers } from './workers.js';

export interface ServiceOptions {
  readonly shelf: Shelf;
  /** By their paths, without a slash. */
  readonly pages: ReadonlyMap<string, Page>;
  /** Where visitors may bring games: the texts that those may extend, by name. */
  readonly uploads?: { readonly bases: Readonly<Record<string, string>> } | undefined;
}

interface Parts {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly workers: Workers;
  readonly onFault: (error: unknown) => void;
}

export class Refusal extends BoardwrightError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const [SECOND, HOUR] = [1000, 3_600_000];
/** For all of a plan but its game. */
const PLAN_BYTES = 8192;
const MOST_UPLOADS_WAITING = 100;

export class Service {
  readonly pages: ServiceOptions['pages'];
  readonly #requests = new RateLimiterMemory({ points: SERVICE_LIMITS.requestsForRoomsInAMinute, duration: 60 });
  readonly #made = new RateLimiterMemory({ points: SERVICE_LIMITS.roomsMadeInADay, duration: 24 * 3600 });
  /** By address: the check of its latest upload. */
  readonly #checks = new Map<string, Promise<unknown>>();
  #uploadsWaiting = 0;
  #count: { readonly at: number; readonly rooms: Promise<number> } | undefined;
  readonly #expiring = setInterval(() => this.#expire(), HOUR).unref();

  constructor(
    private readonly options: ServiceOptions,
    private readonly parts: Parts,
  ) {
    this.pages = options.pages;
    this.#expire();
  }

  async health(): Promise<{ status: 'ok' }> {
    await this.#countRooms();
    return { status: 'ok' };
  }

  /** Gives its code. */
  async makeRoom(request: IncomingMessage, address: string): Promise<string> {
    const { requestsForRoomsInAMinute, roomsMadeInADay, rooms } = SERVICE_LIMITS;
    if ((await this.#requests.penalty(address)).consumedPoints > requestsForRoomsInAMinute)
      throw new Refusal(429, 'too many rooms have been asked for from your address. Try again in a minute.');
    const text = await this.#bodyOf(request);
    const plan = unlessItFails((): unknown => JSON.parse(text));
    if (plan === undefined || !validate({ plan }))
      throw new Refusal(400, 'that is no plan for a room. Is your Boardwright of another version?');
    if ((await this.#countRooms()) >= rooms)
      throw new Refusal(503, `this server is full: it has its limit of ${withCommas(rooms)} rooms. Try again later.`);

    const { game, ...rest } = plan as RoomPlan;
    try {
      if ((await this.#made.penalty(address)).consumedPoints > roomsMadeInADay)
        throw new Refusal(
          429,
          `your address has made its limit of ${roomsMadeInADay} rooms in a day. A room can play one game after another.`,
        );
      const { definition, isSupplied } =
        typeof game === 'string'
          ? this.#fromShelf(game)
          : { definition: await this.#uploaded(text, address), isSupplied: true };
      return await this.parts.rooms.create(definition, rest, isSupplied);
    } catch (error) {
      await this.#made.reward(address);
      if (error instanceof StoreError) throw this.#unavailable(error);
      throw error instanceof BoardwrightError && !(error instanceof Refusal) ? new Refusal(422, error.message) : error;
    }
  }

  close(): void {
    clearInterval(this.#expiring);
  }

  #fromShelf(id: string): NonNullable<ReturnType<Shelf['open']>> {
    const { shelf } = this.options;
    const game = shelf.open(id);
    if (game) return game;
    const ids = shelf.list('en').map((each) => each.id);
    throw new Refusal(404, `this server has no game ${quoted(id)}. It has ${ids.join(', ')}.`);
  }

  /** An address has one checked at a time, so that it cannot fill the threads' queue. */
  async #uploaded(plan: string, address: string): Promise<Definition> {
    const { uploads } = this.options;
    if (!uploads) throw new Refusal(403, NO_UPLOADS);
    if (this.#uploadsWaiting >= MOST_UPLOADS_WAITING)
      throw new Refusal(503, 'this server is busy. Try again in a minute.');
    const run = (): Promise<string> => this.parts.workers.run(address, 'checkUpload', { plan, bases: uploads.bases });
    const check = (this.#checks.get(address) ?? Promise.resolve()).then(run, run);
    this.#checks.set(address, check);
    this.#uploadsWaiting++;
    try {
      return sharedDefinition(JSON.parse(await check) as Definition['file']);
    } catch (error) {
      throw error instanceof OverLimitError
        ? new Refusal(422, `this game is too large for this server: ${error.message}`)
        : error;
    } finally {
      this.#uploadsWaiting--;
      if (this.#checks.get(address) === check) this.#checks.delete(address);
    }
  }

  async #bodyOf(request: IncomingMessage): Promise<string> {
    // A form on another site cannot send this type.
    if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
      throw new Refusal(415, 'a plan for a room is JSON.');
    const { uploads } = this.options;
    const mostText = PLAN_BYTES + (uploads ? SERVICE_LIMITS.uploadBytes : 0);
    const most = mostText + (uploads ? SERVICE_LIMITS.uploadImageBytes : 0);
    const chunks: Buffer[] = [];
    let length = 0;
    // To its end, as a sender that is cut off would not learn why.
    try {
      for await (const chunk of request as AsyncIterable<Buffer>)
        if ((length += chunk.length) <= most) chunks.push(chunk);
    } catch {
      throw new Refusal(400, 'the request was cut short.');
    }
    const body = Buffer.concat(chunks).toString();
    const hasTooMuchText = Buffer.byteLength(withoutPictureData(body)) > mostText;
    if (length <= most && !hasTooMuchText) return body;
    if (!uploads) throw new Refusal(403, NO_UPLOADS);
    throw new Refusal(
      413,
      tooLarge(hasTooMuchText || !body.includes('data:image/') ? 'uploadBytes' : 'uploadImageBytes'),
    );
  }

  /** At most once a second, however many ask. */
  #countRooms(): Promise<number> {
    const at = performance.now();
    if (!this.#count || at - this.#count.at > SECOND) {
      const rooms = this.parts.store.count().catch((error: unknown) => Promise.reject(this.#unavailable(error)));
      this.#count = { at, rooms };
    }
    return this.#count.rooms;
  }

  #unavailable(error: unknown): Refusal {
    this.parts.onFault(error);
    return new Refusal(503, 'this server cannot store rooms just now. Try again later.');
  }

  #expire(): void {
    this.parts.store.expire(new Date(Date.now() - SERVICE_LIMITS.days * 24 * HOUR)).catch(this.parts.onFault);
  }
}

const NO_UPLOADS = 'this server plays only the games on its shelf. Whoever runs it can allow others with --uploads.';
