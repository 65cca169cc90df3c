// A device's connection to a room, for the page and the console alike. It outlives its sockets: whenever one breaks or
// falls silent, it says on the next how far it has read, and sends again what is safe to send twice.
// It makes a `Client` of the room's views, on which a face runs as at any table.

import { unlessItFails } from '../base/errors.js';
import { Client, type ClientOptions } from '../table/client.js';
import type { Input, Outcome } from '../table/input.js';
import type { View } from '../table/view.js';
import { Line } from './line.js';
import type { RoomLink } from './link.js';
import type { Hello, Request } from './message-schema.js';
import { PROTOCOL, type Answer, type Farewell, type RoomView, type Told } from './messages.js';

export interface ConnectionOptions extends ClientOptions {
  /** The device's own, from `newToken`. It regains the seat, so keep it. */
  readonly token: string;
  readonly ticket?: string | undefined;
  /** Every message passes through it first. */
  readonly filter?: (told: Told) => Told;
}

/** In milliseconds: of silence before the line is checked, of waiting for an answer, and before a refused input is tried again. */
const PATIENCE = { silence: 4000, answer: 4000, retry: 250 };
/** These name the number of a question, or change nothing the second time. */
const SAFE_TO_REPEAT = new Set<Request['kind']>(['answer', 'playOn', 'undo', 'start', 'close', 'join', 'record']);
/** After a break, more entries than this are not acted out. */
const MOST_MISSED = 2;

interface Pending {
  readonly request: Request;
  readonly settle: (answer: Answer) => void;
  wasSent: boolean;
}

export class Connection {
  /** Undefined until the room has first answered. */
  room: RoomView | undefined;
  /** None in the lobby. A new game, or a change of names or seats, brings a new one, and the old one leaves. */
  client: Client | undefined;
  isOnline = false;
  /** The room's last word was that its host quits. */
  isStopped = false;
  /** The last move that the room could not take. Whoever shows it clears it. */
  refusal: Answer | undefined;
  /** Once set, nothing more comes. */
  farewell: Farewell | 'closed' | undefined;

  readonly #line: Line;
  readonly #options: ConnectionOptions;
  readonly #listeners = new Set<() => void>();
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #cursor = 0;
  #roomCameAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ base, code }: RoomLink, options: ConnectionOptions) {
    const { token, ticket, words } = options;
    const hello = (): Hello => ({
      ...{ protocol: PROTOCOL, code, token, language: words?.tag ?? 'en', cursor: this.#cursor },
      ...(ticket && { ticket }),
    });
    this.#options = options;
    this.#line = new Line(base, { hello, hear: (told) => this.#hear(told), onLoss: () => this.#lose() });
  }

  /** The number of the last view that has come, which a client that lags may have yet to show. */
  get cursor(): number {
    return this.#cursor;
  }

  /** The seconds' clock of an open question for all, if it has one. */
  get millisecondsLeft(): number | undefined {
    const left = this.room?.answering?.millisecondsLeft;
    return left === undefined ? undefined : Math.max(0, left - (performance.now() - this.#roomCameAt));
  }

  /** Calls back whenever a field has changed, or a view has come. Gives the function that ends that. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Settles once this holds, or the line is closed for good. */
  until(holds: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const test = (): void => void ((this.farewell || holds()) && (stop(), resolve()));
      const stop = this.listen(test);
      test();
    });
  }

  /** While the line is broken it waits. It never fails. */
  send(request: Request): Promise<Answer> {
    if (this.farewell) return Promise.resolve({ outcome: 'lost' });
    return new Promise((settle) => this.#post({ request, settle, wasSent: false }));
  }

  /** Call it when a device wakes, as its socket may say that it is open, and be dead. */
  check(): void {
    if (this.farewell) return;
    if (this.isOnline) void this.send({ kind: 'check' });
    else this.#reconnect();
  }

  close(farewell: Connection['farewell'] = 'closed'): void {
    if (this.farewell) return;
    this.farewell = farewell;
    this.isOnline = false;
    clearTimeout(this.#timer);
    this.#line.close();
    this.client?.leave();
    for (const { settle } of this.#takePending()) settle({ outcome: 'lost' });
    this.#announce();
  }

  #post(pending: Pending): void {
    if (this.isOnline && this.#pending.size === 0) this.#watch(PATIENCE.answer, () => this.#reconnect());
    this.#pending.set(++this.#lastId, pending);
    if (!this.isOnline) return;
    pending.wasSent = true;
    this.#line.say(this.#lastId, pending.request);
  }

  #takePending(): Pending[] {
    const pending = [...this.#pending.values()];
    this.#pending.clear();
    return pending;
  }

  #hear(message: Told): void {
    const isBack = !this.isOnline;
    const told = unlessItFails(() => this.#takeIn(message, isBack));
    // Such as a game with keys that this version does not know.
    if (!told) return this.close('otherVersion');
    const { room, view, answer, farewell, asksForCheck, isStopping = false } = told;
    this.isStopped = isStopping;
    if (view && view.number !== this.#cursor) return this.#reconnect();
    if (room?.phase === 'lobby') this.#replaceClient(undefined);
    if (answer) this.#settle(answer);
    if (farewell) return this.close(farewell);

    this.isOnline = true;
    for (const pending of isBack ? this.#takePending() : []) {
      if (pending.wasSent && !SAFE_TO_REPEAT.has(pending.request.kind)) pending.settle({ outcome: 'lost' });
      else this.#post(pending);
    }
    if (asksForCheck) this.check();
    else if (this.#pending.size === 0) this.#watch(PATIENCE.silence, () => this.check());
    else if (answer) this.#watch(PATIENCE.answer, () => this.#reconnect());
    this.#announce();
  }

  #takeIn(message: Told, isBack: boolean): Told {
    const told = this.#options.filter?.(message) ?? message;
    if (told.room) [this.room, this.#roomCameAt] = [told.room, performance.now()];
    if (told.view) this.#receive(told.view, isBack);
    return told;
  }

  #receive(view: View, isBack: boolean): void {
    // After a gap, the cursor must stay where the client is, so that the next line fills it.
    if (view.since > this.#cursor) return;
    this.#cursor = view.number;
    if (view.setUp) this.#replaceClient(new Client(view, (input) => this.#play(input), this.#options));
    else this.client?.receive(view, isBack && view.entries.length > MOST_MISSED);
  }

  #replaceClient(client: Client | undefined): void {
    this.client?.leave();
    this.client = client;
  }

  #settle({ id, ...answer }: NonNullable<Told['answer']>): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (answer.outcome !== 'tooFast') return pending?.settle(answer);
    if (pending) setTimeout(() => void this.send(pending.request).then(pending.settle), PATIENCE.retry);
  }

  /** A refusal that the players should hear of becomes a notice. The loop would send it again at once, so it must wait. */
  async #play(input: Input): Promise<Outcome> {
    const { client } = this;
    const request = requestOf(input);
    if (!request) return 'notOffered';
    const { outcome, cause } = await this.send(request);
    if (outcome !== 'notSaved' && outcome !== 'stopped' && outcome !== 'tooLong') {
      return outcome === 'lost' ? 'stale' : (outcome as Outcome);
    }
    this.refusal = { outcome, ...(cause && { cause }) };
    this.#announce();
    if (input.kind === 'playOn' && outcome === 'notSaved')
      await new Promise((go) => setTimeout(go, 8 * PATIENCE.retry));
    else if (input.kind === 'playOn') await client?.whenClosed(input.number);
    return outcome === 'tooLong' ? 'stopped' : outcome;
  }

  #lose(): void {
    this.isOnline = false;
    clearTimeout(this.#timer);
    this.#announce();
  }

  #reconnect(): void {
    this.#line.open();
    this.#lose();
  }

  #watch(milliseconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** What a room takes of a table's inputs. */
function requestOf(input: Input): Request | undefined {
  const { kind, number } = input;
  if (kind === 'playOn') return { kind, number };
  if (kind === 'undo') return { kind, number, isConfirmed: input.isConfirmed ?? false };
  if (kind !== 'answer' || typeof input.reply !== 'number') return undefined;
  return { kind, number, reply: input.reply, ...(input.seat !== undefined && { seat: input.seat }) };
}
