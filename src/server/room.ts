// One room on one node: its devices, and the order in which things happen to it.
//
// Everything that reads or changes the room waits in one queue. The jobs that are there are run together, their entries
// are stored with one write, and only then is anybody told. So a hundred answers cost a few writes, and nothing is ever
// seen that a crash could lose. If another node has written first, or the write fails, the room is read again from the
// log; in the first case the jobs are then run once more.

import { setImmediate } from 'node:timers/promises';
import { attempted, BoardwrightError } from '../base/errors.js';
import type { GameRecord } from '../engine/game/record.js';
import { hasQuestions } from '../file/model/question.js';
import type { Hello, Request } from '../room/message-schema.js';
import type { Answer, Farewell, RoomView, Told } from '../room/messages.js';
import { Presence } from './presence.js';
import { inSlices } from './room-game.js';
import { hashOf, type Entry } from './room-log.js';
import { RoomInPlay, type HouseRules } from './room-play.js';
import { readerFor, roomViewFor } from './room-view.js';
import type { Store } from './store.js';

export interface RoomOptions extends HouseRules {
  readonly store: Store;
  /** Works out the choice of the bot whose question it is, off this thread. */
  readonly think: (record: GameRecord) => Promise<string>;
  /** Takes the answers that no visitor may have, when their game ends or is left. Each game has its own `id`. */
  readonly keepQuiz?: ((record: GameRecord, id: string) => void) | undefined;
  /** For the server's log. */
  readonly onFault: (error: unknown) => void;
}

/** One socket. */
export interface Device {
  /** Of its token. */
  readonly hash: string;
  readonly language: string;
  cursor: number;
  /** It has yet to be told the latest `RoomView`. */
  lacksNews: boolean;
  send(told: Told): void;
  /** Without a farewell it will come again. */
  dismiss(farewell?: Farewell): void;
}

interface Job {
  run(room: RoomInPlay): Answer | undefined;
  /** Whose request it is. */
  readonly device?: Device;
  readonly id?: number;
  /** Once its entries are stored, or cannot be. */
  readonly done?: (answer: Answer | undefined) => void;
}

/** With no device for so many milliseconds, a room leaves the memory. */
const IDLE = 60_000;
/** For so long after a device has come in mid-game, its events are kept for the next. After that they are read from the log. */
const PAST_KEPT = 2000;
/** These take no time, and a `random` bot must draw from the room's key. */
const QUICK_BOTS: readonly (string | undefined)[] = [undefined, 'first', 'random'];

let round: Promise<void> | undefined;

/** Rooms wait until all sockets have been read, and then take each step together, which keeps its code in the processor's cache. */
function nextRound(): Promise<void> {
  return (round ??= setImmediate().then(() => (round = undefined)));
}

export class Room {
  isClosed = false;
  readonly #code: string;
  readonly #options: RoomOptions;
  readonly #presence: Presence;
  readonly #unwatch: () => void;
  #room!: RoomInPlay;
  #devices: Device[] = [];
  #arriving: Device[] = [];
  #arrivedAt = -Infinity;
  #jobs: Job[] = [];
  #working: Promise<void> | undefined;
  #isBehind = false;
  /** The clock of a question that was open when the room was read has yet to be looked at. */
  #isFresh = true;
  #clock: NodeJS.Timeout | undefined;
  #usedAt = performance.now();
  #thinking: { readonly room: RoomInPlay; readonly number: number; readonly done: Promise<void> } | undefined;
  /** The inputs on which the game has failed at this number, so that none is tried twice. */
  #stopped: { readonly number: number; readonly cause: string; readonly inputs: string[] } | undefined;

  private constructor(code: string, options: RoomOptions) {
    this.#code = code;
    this.#options = options;
    this.#presence = new Presence((text) => options.store.hint(code, text));
    this.#unwatch = options.store.watch(code, (hint) => {
      if (hint !== undefined) return this.#presence.hear(hint);
      this.#isBehind = true;
      this.#wake();
    });
  }

  static async open(code: string, options: RoomOptions): Promise<Room | undefined> {
    const room = new Room(code, options);
    try {
      await (room.#working = room.#reload());
    } catch (error) {
      room.#end();
      throw error;
    }
    room.#working = undefined;
    return room.isClosed ? undefined : room;
  }

  get connections(): number {
    return this.#devices.length;
  }

  knows(hash: string): boolean {
    return this.#room.state.knows(hash);
  }

  connect(device: Device, { ticket }: Pick<Hello, 'ticket'>): void {
    // It may come from another node, and know more than this one.
    this.#isBehind = true;
    this.#arriving.push(device);
    if (this.#room.table) this.#arrivedAt = performance.now();
    this.#queue({
      run: (room) => {
        const brought = ticket && hashOf(ticket);
        if (!brought || !room.state.tickets.includes(brought)) return undefined;
        room.write({ type: 'host', device: device.hash, ticket: brought });
        return undefined;
      },
      done: (answer) => {
        const { state } = this.#room;
        this.#arriving = this.#arriving.filter((each) => each !== device);
        if (answer) return device.dismiss();
        if (state.isLocked && !state.knows(device.hash) && !state.removed.includes(device.hash))
          device.dismiss('locked');
        else this.#devices.push(device);
        this.#notePresence();
      },
    });
  }

  disconnect(device: Device, { wasSilent }: { wasSilent: boolean }): void {
    this.#queue({
      run: () => undefined,
      done: () => {
        this.#devices = this.#devices.filter((each) => each !== device);
        const member = wasSilent && this.#room.state.memberOn(device.hash);
        if (member) this.#presence.endGrace(member.id);
      },
    });
  }

  /** Gives whether it was stored. */
  admitHost(token: string): Promise<boolean> {
    return new Promise((resolve) => {
      const run = (room: RoomInPlay): undefined => void room.write({ type: 'host', device: hashOf(token) });
      this.#queue({ run, done: (answer) => resolve(!answer) });
    });
  }

  request(device: Device, id: number, request: Request): void {
    const job: Job = { device, id, run: (room) => this.#take(room, job, request) };
    this.#queue(job);
  }

  /** Is called twice a second. */
  tick(): void {
    if (this.#working) return;
    if (this.#devices.length > 0) this.#usedAt = performance.now();
    else if (performance.now() - this.#usedAt > IDLE) return this.#leaveMemory();
    this.#forgetPast();
    this.#notePresence();
    if (this.#room.hasNews) this.#wake();
    else for (const device of this.#devices) if (device.lacksNews) this.#tell(device);
  }

  /** Finishes what it has begun to store. */
  async close(): Promise<void> {
    this.#jobs = [];
    await this.#working;
    if (this.#options.isAtHome) for (const device of this.#devices) device.send({ isStopping: true });
    this.#leaveMemory();
  }

  #end(farewell?: Farewell): void {
    if (!this.isClosed) this.#unwatch();
    this.isClosed = true;
    clearTimeout(this.#clock);
    for (const { done } of this.#jobs.splice(0)) done?.({ outcome: 'notSaved' });
    for (const device of this.#devices.splice(0)) device.dismiss(farewell);
  }

  #queue(job: Job): void {
    if (this.isClosed) return job.done?.({ outcome: 'notSaved' });
    this.#jobs.push(job);
    this.#wake();
  }

  /** A fault ends this room's stay in memory, and nothing else: its devices come back, and it is read anew. */
  #wake(): void {
    if (!this.isClosed) this.#working ??= this.#work().catch((error) => (this.#options.onFault(error), this.#end()));
  }

  async #work(): Promise<void> {
    await nextRound();
    for (;;) {
      if (this.#isBehind) await this.#catchUp();
      const isUnfinished = !this.isClosed && (await this.#runJobs());
      if (this.isClosed || !(isUnfinished || this.#isBehind || this.#jobs.length > 0)) break;
      await setImmediate();
    }
    this.#working = undefined;
  }

  /** Gives whether there may be more to tidy. */
  async #runJobs(): Promise<boolean> {
    const room = this.#room;
    const { place, number } = room.state;
    const [jobs, answers]: [Job[], (Answer | undefined)[]] = [[], []];
    while (this.#jobs.length > 0 && !room.isSpoilt && room.state.number === number) {
      jobs.push(this.#jobs.shift()!);
      answers.push(jobs.at(-1)!.run(room));
    }
    this.#tidy(room);
    if (this.#stopped && this.#stopped.number !== room.state.number) [this.#stopped, room.hasNews] = [undefined, true];

    const lines = room.unsaved.splice(0).map((entry) => JSON.stringify(entry));
    const stored = lines.length === 0 || (await this.#append(place, lines));
    if (stored !== true || room.isSpoilt) await this.#reload(stored === true ? undefined : place);
    if (this.isClosed) return (this.#jobs.push(...jobs), this.#end('noSuchRoom'), false);
    if (stored === false) return (this.#jobs.unshift(...jobs), (this.#isBehind = true));
    if (stored === true && room.state.number > number && !room.table?.game.openQuestion) this.#keepQuiz(room);

    const hasFailed = stored !== true;
    const told = answers.map((answer): Answer | undefined => {
      const isUntouched = answer && (answer.outcome !== 'taken' || answer.record);
      return hasFailed && !isUntouched ? { outcome: 'notSaved', cause: stored.message } : answer;
    });
    jobs.forEach(({ done }, index) => done?.(room.state.place > place ? told[index] : undefined));
    this.#tellAll(jobs, told);
    // What failed is tried again by the next tick, and not at once.
    this.#room.hasNews = hasFailed || room.isSpoilt;
    return room.isSpoilt && !hasFailed;
  }

  #take(room: RoomInPlay, job: Job, request: Request): Answer | undefined {
    const { number } = room.state;
    const isMove = (request.kind === 'answer' || request.kind === 'playOn') && request.number === number;
    const input = request.kind === 'answer' ? `${job.device!.hash} ${request.reply}` : '';
    const stopped = this.#stopped?.number === number ? this.#stopped : undefined;
    if (isMove && stopped?.inputs.includes(input)) return { outcome: 'stopped', cause: stopped.cause };
    if (isMove && request.kind === 'playOn' && this.#mustThink(room, job)) return undefined;

    const leavesGame = request.kind === 'lobby' || request.kind === 'start';
    if (leavesGame && room.state.hosts.includes(job.device!.hash)) this.#keepUnfinished(room);
    const answer = room.take(job.device!.hash, request);
    if (request.kind === 'delete' && answer.outcome === 'taken') return this.#delete(job);
    if (isMove && answer.outcome === 'stopped') {
      this.#stopped = { number, cause: answer.cause!, inputs: [...(stopped?.inputs ?? []), input] };
    }
    return answer;
  }

  /** The room goes on while a bot thinks, and the job then joins the queue again. */
  #mustThink(room: RoomInPlay, job: Job): boolean {
    const { game, host } = room.table ?? {};
    const question = game?.openQuestion;
    if (question?.kind !== 'choice' || QUICK_BOTS.includes(game!.decider.bot)) return false;
    if (!readerFor(room, job.device!.hash).paces) return false;
    const { number } = room.state;
    if (this.#thinking?.room !== room || this.#thinking.number !== number) {
      const fallBack = (error: unknown): string => (this.#options.onFault(error), question.options[0]!.id);
      this.#thinking = { room, number, done: host!.think((record) => this.#options.think(record).catch(fallBack)) };
    } else if (host!.hasThought) return false;
    void this.#thinking.done.then(() => this.#queue(job));
    return true;
  }

  #delete({ device, id }: Job): undefined {
    this.#options.store.delete(this.#code).then(
      () => (device!.send({ answer: { id: id!, outcome: 'taken' } }), this.#end('noSuchRoom')),
      (error) => (this.#options.onFault(error), device!.send({ answer: { id: id!, outcome: 'notSaved' } })),
    );
    return undefined;
  }

  #tidy(room: RoomInPlay): void {
    const { number, deadline } = room.state;
    // The time has run out while nobody could answer.
    if (this.#isFresh && !room.isSpoilt && deadline?.number === number && deadline.time <= Date.now())
      room.restartClock();
    this.#isFresh = false;
    const failure = attempted(() => room.tidy());
    if (failure instanceof BoardwrightError) this.#stopped = { number, cause: failure.message, inputs: [] };

    clearTimeout(this.#clock);
    const { deadline: due, number: open } = room.state;
    const ring = (): void => ((this.#room.hasNews = true), this.#wake());
    this.#clock =
      due?.number === open && due.time > Date.now() ? setTimeout(ring, due.time - Date.now() + 2) : undefined;
  }

  /** False if another node was first. */
  async #append(place: number, lines: readonly string[]): Promise<boolean | BoardwrightError> {
    try {
      return await this.#options.store.append(this.#code, place, lines);
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      this.#options.onFault(error);
      return error;
    }
  }

  /** Up to `place` first, so that readers who are there get the rest entry by entry. */
  async #reload(place?: number): Promise<void> {
    const lines = await this.#options.store.read(this.#code, 0);
    if (!lines?.length) return this.#end('noSuchRoom');
    this.#room = await RoomInPlay.read(lines.slice(0, place), this.#options, this.#presence);
    this.#isBehind ||= lines.length > this.#room.state.place;
  }

  async #catchUp(): Promise<void> {
    this.#isBehind = false;
    const room = this.#room;
    const lines = await this.#options.store.read(this.#code, room.state.place);
    if (!lines) return this.#end('noSuchRoom');
    await inSlices(lines, (line) => room.follow(JSON.parse(line) as Entry));
    const isOutOfReach = this.#arriving.some(({ cursor }) => room.table?.host.reaches(cursor) === false);
    if (room.isSpoilt || isOutOfReach) await this.#reload();
  }

  #keepQuiz(room: RoomInPlay): void {
    const { isSupplied, game, definition } = room.state;
    if (isSupplied || !room.table || room.isSpoilt || !hasQuestions(definition)) return;
    const { record } = room;
    const id = Buffer.from(hashOf(`${this.#code} ${game!.number} ${record.seed}`), 'base64url').toString('hex', 0, 6);
    if (record.answers!.length > 0) this.#options.keepQuiz?.(record, id);
  }

  /** Lessons often end before their game does. */
  #keepUnfinished(room: RoomInPlay): void {
    if (room.table?.game.openQuestion) this.#keepQuiz(room);
  }

  #leaveMemory(): void {
    if (!this.isClosed) this.#keepUnfinished(this.#room);
    this.#end();
  }

  #notePresence(): void {
    const [everybody, here]: [number[], number[]] = [[], []];
    for (const { id, device } of this.#room.state.members) {
      if (device !== undefined) everybody.push(id);
      if (this.#devices.some(({ hash }) => hash === device)) here.push(id);
    }
    if (this.#presence.update(everybody, here)) this.#room.hasNews = true;
  }

  #tellAll(jobs: readonly Job[], answers: readonly (Answer | undefined)[]): void {
    const { state, hasNews } = this.#room;
    if (hasNews) for (const device of this.#devices) device.lacksNews = true;
    jobs.forEach(({ device, id }, index) => {
      if (device && answers[index] && this.#devices.includes(device))
        this.#tell(device, { id: id!, ...answers[index] });
    });
    for (const device of this.#devices) {
      // Each answer of a class is news for all. Pupils who have the question get that with the next tick.
      const canWait = state.isClass && device.cursor === state.number && !state.hosts.includes(device.hash);
      if (device.cursor !== state.number || (device.lacksNews && !canWait)) this.#tell(device);
    }
    this.#forgetPast();
  }

  /** Events that are dropped as soon as they are told cost the garbage collector nothing. */
  #forgetPast(): void {
    if (this.#arriving.length > 0 || performance.now() - this.#arrivedAt <= PAST_KEPT) return;
    this.#room.table?.host.forgetPast();
  }

  #tell(device: Device, answer?: Told['answer']): void {
    const { state, table } = this.#room;
    if (state.removed.includes(device.hash)) return device.dismiss('removed');
    const { lacksNews, cursor, language, hash } = device;
    const isDue = table && (lacksNews || cursor !== state.number);
    const view = isDue ? table.host.view(readerFor(this.#room, hash), cursor, language) : undefined;
    device.send({ room: lacksNews ? this.#viewFor(device) : undefined, view, answer });
    [device.cursor, device.lacksNews] = [state.number, false];
  }

  #viewFor(device: Device): RoomView {
    const { shelf, isAtHome = false } = this.#options;
    const view = roomViewFor(this.#room, device, isAtHome);
    const stopped = this.#stopped?.number === view.number && { stopped: this.#stopped.cause };
    return {
      ...view,
      ...stopped,
      ...(view.isHost && view.phase !== 'playing' && { shelf: shelf.list(device.language) }),
    };
  }
}
