// A room as one node has it in memory, and what each request does to it. Nothing here waits, stores or sends: a request
// changes the state at once, and leaves its entries in `unsaved`. If those cannot be stored, or the game fails, the whole
// object is thrown away, and another is read from the log.

import { attempted, BoardwrightError } from '../base/errors.js';
import type { GameRecord } from '../engine/game/record.js';
import type { Definition } from '../file/model/definition.js';
import { ROOM_LIMITS } from '../room/limits.js';
import { newToken } from '../room/link.js';
import type { Request } from '../room/message-schema.js';
import type { Answer, RoomOutcome } from '../room/messages.js';
import type { Change, RoomSide } from '../table/host.js';
import type { Presence } from './presence.js';
import { beginningOf, checkFit, inSlices, restoreGame, type RoomGame } from './room-game.js';
import {
  hashOf,
  reshapes,
  ROOM_VERSION,
  RoomState,
  type Chosen,
  type Entry,
  type Member,
  type Played,
} from './room-log.js';
import {
  add,
  canStart,
  change,
  isComplete,
  join,
  lineUpOf,
  makeUpNames,
  nextSeating,
  renameBots,
  type Decision,
} from './room-people.js';
import { answeringOf, chooserFor, mayHaveRecord, readerFor, type Scene } from './room-view.js';

export interface Shelf {
  list(language: string): readonly { readonly id: string; readonly name: string }[];
  open(id: string): { readonly definition: Definition; readonly isSupplied: boolean } | undefined;
}

export interface HouseRules {
  readonly shelf: Shelf;
  /** The most that one input may cause. */
  readonly work?: number | undefined;
  /** The server is the host's own. */
  readonly isAtHome?: boolean | undefined;
}

type Asked<Kind> = Request & { readonly kind: Kind };

const FOR_ALL = new Set<Request['kind']>(['answer', 'playOn', 'check', 'join', 'leave', 'record', 'tokenImages']);

export class RoomInPlay implements Scene, RoomSide {
  readonly state = new RoomState();
  table: RoomGame | undefined;
  unsaved: Entry[] = [];
  /** The game no longer fits the state. Once `unsaved` is stored, the room must be read anew. */
  isSpoilt = false;
  /** Whether something has changed that a `RoomView` shows. Whoever tells it clears this. */
  hasNews = true;
  #change: Change | undefined;

  private constructor(
    private readonly rules: HouseRules,
    private readonly presence: Presence,
  ) {}

  static async read(lines: readonly string[], rules: HouseRules, presence: Presence): Promise<RoomInPlay> {
    const room = new RoomInPlay(rules, presence);
    await inSlices(lines, (line) => {
      const entry = JSON.parse(line) as Entry;
      if (entry.type === 'made' && entry.version > ROOM_VERSION) {
        throw new BoardwrightError('this room was made by a newer version of Boardwright. Update Boardwright.');
      }
      room.state.read(entry);
    });
    room.table = await restoreGame(room.state, room, rules.work);
    return room;
  }

  get away(): readonly number[] {
    return this.presence.away;
  }

  get isClass(): boolean {
    return this.state.isClass;
  }

  /** Of the present game. */
  get record(): GameRecord {
    const pupils = this.isClass && { pupils: this.state.seated.map(({ name, seat }) => ({ name, seat: seat! })) };
    return { ...this.table!.host.record, ...pupils };
  }

  isUnattended(seat: number): boolean {
    return chooserFor(this, seat) === undefined;
  }

  nameOf(pupil: number): string {
    return this.state.names[pupil]!;
  }

  onChange(change: Change): void {
    this.#change = change;
  }

  /** Takes in what another node has stored. */
  follow(entry: Entry): void {
    if (entry.type === 'played' && !this.isSpoilt) this.table!.host.follow(entry);
    this.#read(entry);
  }

  write(...entries: readonly Entry[]): void {
    for (const entry of entries) {
      this.unsaved.push(entry);
      this.#read(entry);
    }
  }

  take(device: string, request: Request): Answer {
    const { state } = this;
    const isForAll = FOR_ALL.has(request.kind) || (request.kind === 'undo' && state.mayUndo(device));
    if (!isForAll && !state.hosts.includes(device)) return { outcome: 'notYours' };
    if (request.kind === 'check') return { outcome: 'taken' };
    if (request.kind === 'tokenImages')
      return { outcome: 'taken', tokenImages: state.definition.tokenImages.map((image) => image ?? null) };
    if (request.kind === 'record') {
      if (!mayHaveRecord(this, device, this.rules.isAtHome ?? false)) return { outcome: 'notYours' };
      return { outcome: 'taken', record: this.record };
    }
    // Its sender has not heard that it counted.
    if (request.kind === 'answer' && this.#answererOn(device, request)?.answered === request.number)
      return { outcome: 'taken' };
    if ('number' in request && request.number !== state.number && !this.#isStill(request)) return { outcome: 'stale' };
    if (state.place >= ROOM_LIMITS.entries) return { outcome: 'tooLong' };
    if (request.kind === 'ticket') {
      const ticket = newToken();
      this.write({ type: 'ticket', ticket: hashOf(ticket) });
      return { outcome: 'taken', ticket };
    }
    const decision = attempted(() => this.#decide(device, request));
    if (decision instanceof BoardwrightError) return { outcome: 'stopped', cause: decision.message };
    if (typeof decision === 'string') return { outcome: decision };
    this.write(...decision);
    return { outcome: 'taken' };
  }

  /** Does what is due with nobody asking. Throws if a game that is due cannot begin. */
  tidy(): void {
    const { state, table } = this;
    if (this.isSpoilt || !this.hasNews || state.place >= ROOM_LIMITS.entries) return;
    if (isComplete(state)) return this.#start();
    this.write(...renameBots(state, { isNewGame: !state.game }));
    if (!table?.game.openQuestion) return;

    const [lineUp, { players, tokens }] = [lineUpOf(state), state.game!];
    if (JSON.stringify(lineUp) !== JSON.stringify({ players, tokens })) {
      return this.write({ type: 'reseated', number: state.number + 1, ...lineUp });
    }
    const answering = state.isClass ? answeringOf(this) : undefined;
    if (!answering) return;
    const { seconds } = state.settings;
    const time = state.deadline?.number === state.number ? state.deadline.time : undefined;
    // With everybody away it stays open: the network is down, and a lesson must not run on unseen.
    const isAllIn = answering.waiting.length === 0 && answering.done.length > 0;
    if (isAllIn || (time !== undefined && Date.now() >= time)) this.write(this.#closed());
    else if (seconds && time === undefined) this.restartClock();
  }

  restartClock(): void {
    const { number, settings } = this.state;
    this.write({ type: 'deadline', number, time: Date.now() + 1000 * settings.seconds! });
  }

  /** A `RoomView` is not renewed by each move, so its number holds for as long as its game does. */
  #isStill({ kind, number }: Request & { readonly number: number }): boolean {
    const { game, number: last } = this.state;
    return (kind === 'start' || kind === 'lobby') && game !== undefined && number >= game.number && number <= last;
  }

  #decide(device: string, request: Exclude<Request, Asked<'check' | 'tokenImages' | 'record' | 'ticket'>>): Decision {
    const { state } = this;
    const number = state.number + 1;
    switch (request.kind) {
      case 'answer':
      case 'playOn':
        return this.#play(device, request);
      case 'close':
        return answeringOf(this) ? [this.#closed()] : 'stale';
      case 'undo': {
        const point = state.undoPoints.at(-1);
        if (point === undefined) return 'nothingToUndo';
        return state.showingAnswers.includes(point) && !request.isConfirmed
          ? 'unconfirmed'
          : [{ type: 'undone', number }];
      }
      case 'start':
        return canStart(state) ? (this.#start(), 'taken') : 'tooFewPlayers';
      case 'lobby': {
        if (request.game === undefined) return this.#lobby(state.definition);
        const { definition, isSupplied } = this.rules.shelf.open(request.game) ?? {};
        if (!definition) return 'notOffered';
        checkFit(definition, state.isClass ? { groups: state.seats! } : {});
        return this.#lobby(definition, { file: definition.file, isSupplied: isSupplied! });
      }
      case 'join':
        return join(state, device, request);
      case 'leave': {
        const me = state.memberOn(device);
        return me ? [{ type: 'left', person: me.id, isRemoved: false }] : 'taken';
      }
      case 'add':
        return add(state, request, this.rules.isAtHome ?? false);
      case 'seat':
      case 'rename':
      case 'remove':
      case 'makeHost':
        return change(state, request, this.away);
      case 'lock':
        return request.isLocked === state.isLocked ? 'taken' : [{ type: 'locked', isLocked: request.isLocked }];
      case 'makeUpNames':
        return makeUpNames(state);
      case 'delete':
        return 'taken';
    }
  }

  #lobby({ players }: Definition, chosen?: Chosen): Entry[] {
    const { before, after } = nextSeating(this.state, players.max, this.away);
    return [...before, { type: 'lobby', number: this.state.number + 1, chosen }, ...after];
  }

  /** A game that follows another with no lobby between has as many seats. */
  #start(): void {
    const { state } = this;
    if (state.game) this.write(...nextSeating(state, state.seats!, this.away).before);
    this.write(...renameBots(state, { isNewGame: true }));
    this.write({ type: 'started', ...beginningOf(state, lineUpOf(state), this.rules.work) });
  }

  #closed(): Played {
    const { host } = this.table!;
    const isUndoPoint = host.putting!.given.length === 0;
    host.closeQuestion();
    return { type: 'played', ...this.#change, ...(isUndoPoint && { isUndoPoint }) };
  }

  #play(device: string, request: Asked<'answer' | 'playOn'>): readonly Entry[] | RoomOutcome {
    if (!this.table) return 'stale';
    const { host, game } = this.table;
    const [reader, question, putting, events] = [
      readerFor(this, device),
      game.openQuestion,
      host.putting,
      host.eventCount,
    ];
    if (events >= ROOM_LIMITS.events) return 'tooLong';

    // It stays so if the game throws.
    this.isSpoilt = true;
    const outcome = host.take(reader, request);
    if (host.eventCount - events > ROOM_LIMITS.eventsOfMove) {
      throw new BoardwrightError(`a move in a room may have ${ROOM_LIMITS.eventsOfMove} events, and this has more.`);
    }
    this.isSpoilt = false;
    if (outcome !== 'taken') return outcome;

    // All the picks at one question are undone together.
    const isLaterPick = putting?.isForAll && !putting.isClosed && putting.given.length > 0;
    const isUndoPoint = request.kind === 'answer' && !isLaterPick;
    const by = request.kind === 'answer' ? this.#answererOn(device, request)?.id : undefined;
    const isGroupsChoice = by !== undefined && this.isClass && question!.kind === 'choice';
    const movesPiece = question!.kind === 'choice' && ['way', 'piece'].includes(question!.about);
    const showsNothing =
      this.#change!.inputs?.length === 1 && game.openQuestion !== null && !hasHiddenSquares(this.state.definition);
    const isOwnMove = by !== undefined && movesPiece && showsNothing;
    const marks = {
      ...(isOwnMove && { isOwnMove: true as const }),
      ...(isUndoPoint && { isUndoPoint }),
      ...(isGroupsChoice && { isGroupsChoice }),
    };
    const change = this.#change;
    this.#change = undefined;
    return [{ type: 'played', ...change, ...(by !== undefined && { by }), ...marks }];
  }

  /** A host may also answer for others, under the same number. */
  #answererOn(device: string, { seat }: Asked<'answer'>): Member | undefined {
    const me = this.state.memberOn(device);
    return me?.seat !== undefined && (seat ?? me.seat) === me.seat ? me : undefined;
  }

  #read(entry: Entry): void {
    const { state, table } = this;
    state.read(entry);
    if (entry.type === 'joined') this.presence.welcome(entry.member.id);
    this.isSpoilt ||= reshapes(entry);
    // Most entries are plain moves, of which the view tells all.
    const question = table?.game.openQuestion;
    const isPlainMove = entry.type === 'played' && !entry.given && !entry.closes && !state.isClass && question;
    this.hasNews ||= !isPlainMove || (question.kind === 'card' && question.quiz !== undefined);
  }
}

/** A move could be tried to find out what lies there. */
function hasHiddenSquares({ squareStats }: Definition): boolean {
  return [...squareStats.values()].some(({ hidden }) => hidden);
}
