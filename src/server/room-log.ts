// A room is its log. This file has the entries, and the state that comes of reading them in order: who is there, who
// sits where, and how far the game is. It decides nothing: an entry says what happened, down to each die, so that a
// later release reads a stored room as this one did. Add keys and types, but change the meaning of none.

import { createHash } from 'node:crypto';
import type { Seat } from '../engine/game/player.js';
import { defineWhole } from '../file/format/checked-game.js';
import type { BoardJson } from '../file/model/board.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import type { RoomPlan } from '../room/message-schema.js';
import type { Change } from '../table/host.js';

export const ROOM_VERSION = 1;

/** Somebody with a name. A `device` is known by the hash of its token; with neither that nor `bot`, they play at the host's screen. */
export interface Member {
  readonly id: number;
  name: string;
  readonly icon?: string | undefined;
  readonly device?: string | undefined;
  readonly bot?: string | undefined;
  seat?: number | undefined;
  /** They stay in the room without a seat, though they have no device to watch on. */
  waits?: boolean;
  /** The number of the last question that they have answered. */
  answered?: number;
}

export type Settings = {
  readonly [Key in Exclude<keyof RoomPlan, 'game' | 'token' | 'players'>]?: RoomPlan[Key] | undefined;
} & {
  /** For the first game, which begins when all are taken. */
  readonly seats?: number | undefined;
};

/** With `isSupplied`, a host may have the records of this game, answers and all. */
export interface Chosen {
  readonly file: Definition['file'];
  readonly isSupplied: boolean;
}

/** The players as the game knows them. */
export interface LineUp {
  readonly players: readonly Seat[];
  readonly tokens: readonly string[];
}

export interface Beginning extends LineUp {
  readonly number: number;
  readonly seed: number;
  /** All chance comes from this, if there is one. It never leaves the store. */
  readonly key?: string | undefined;
  readonly layout: LayoutKind;
  readonly board: BoardJson;
}

export interface Played extends Change {
  readonly type: 'played';
  /** An undo goes back to just before this. */
  readonly isUndoPoint?: true;
  /** Whose answer it is, where they gave it for their own seat. */
  readonly by?: number;
  readonly isGroupsChoice?: true;
  /** It moved a piece and showed nothing new, so whoever made it may take it back. */
  readonly isOwnMove?: true;
}

/** What a game's host is made of. */
export type Step =
  | Played
  | { readonly type: 'undone'; readonly number: number }
  | ({ readonly type: 'reseated'; readonly number: number } & LineUp);

export type Entry =
  | Step
  | ({
      readonly type: 'made';
      readonly version: number;
      readonly host: string;
      readonly members: Member[];
      readonly settings: Settings;
    } & Chosen)
  | { readonly type: 'ticket'; readonly ticket: string }
  | { readonly type: 'host'; readonly device: string; readonly ticket?: string }
  | { readonly type: 'joined'; readonly member: Member }
  | { readonly type: 'seated'; readonly person: number; readonly seat?: number | undefined; readonly waits?: true }
  | { readonly type: 'renamed'; readonly person: number; readonly name: string }
  | { readonly type: 'left'; readonly person: number; readonly isRemoved: boolean }
  | { readonly type: 'locked'; readonly isLocked: boolean }
  | { readonly type: 'madeUpNames' }
  | { readonly type: 'lobby'; readonly number: number; readonly chosen?: Chosen | undefined }
  | ({ readonly type: 'started' } & Beginning)
  | { readonly type: 'deadline'; readonly number: number; readonly time: number };

/** After one of these, the game's host must be made anew. */
export function reshapes({ type }: Entry): boolean {
  return ['started', 'undone', 'reseated', 'lobby'].includes(type);
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

const definitions = new Map<string, WeakRef<Definition>>();
const forgotten = new FinalizationRegistry<string>(
  (hash) => definitions.get(hash)?.deref() ?? definitions.delete(hash),
);

/** Rooms of one game share its definition, and so its program. */
export function sharedDefinition(file: Definition['file'], known?: Definition): Definition {
  const hash = hashOf(JSON.stringify(file));
  let definition = definitions.get(hash)?.deref();
  if (!definition) {
    definitions.set(hash, new WeakRef((definition = known ?? defineWhole(file))));
    forgotten.register(definition, hash);
  }
  return definition;
}

export class RoomState {
  /** The count of entries read. */
  place = 0;
  /** The last that a question, or a lobby, has had. */
  number = 0;
  definition!: Definition;
  isSupplied = false;
  settings: Settings = {};
  isLocked = false;
  hasMadeUpNames = false;
  /** In the order in which they came. */
  members: Member[] = [];
  /** By id, also of those who have gone: results still name them. */
  readonly names: string[] = [];
  /** Hashes. */
  readonly hosts: string[] = [];
  readonly removed: string[] = [];
  tickets: string[] = [];

  /** None in the lobby. */
  game: (LineUp & { readonly number: number; readonly isSeeded: boolean }) | undefined;
  hasBegun = false;
  /** Places among the game's steps; and those of them after which an answer has been shown. */
  undoPoints: number[] = [];
  showingAnswers: number[] = [];
  /** Who made each of the moves since anything else was played. */
  #ownMoves: number[] = [];
  /** By seat. */
  lastChoosers: number[] = [];
  deadline: { readonly number: number; readonly time: number } | undefined;
  #stepCount = 0;
  /** Of the present game, for as long as it takes to restore it. */
  beginning: Beginning | undefined;
  steps: { readonly step: Step; isUndone: boolean }[] | undefined = [];

  get isClass(): boolean {
    return this.settings.groups !== undefined;
  }

  /** Undefined in a lobby that takes as many as come. */
  get seats(): number | undefined {
    return this.game?.players.length ?? this.settings.groups ?? (this.hasBegun ? undefined : this.settings.seats);
  }

  get seated(): Member[] {
    return this.members.filter(({ seat }) => seat !== undefined).sort((a, b) => a.seat! - b.seat!);
  }

  member(id: number): Member | undefined {
    return this.members.find((each) => each.id === id);
  }

  memberOn(device: string): Member | undefined {
    return this.members.find((each) => each.device === device);
  }

  /** A host may undo anything. Others may take back their own moves, until the next die or card. */
  mayUndo(device: string): boolean {
    const mover = this.#ownMoves.at(-1);
    const isOwn = mover !== undefined && this.member(mover)?.device === device;
    return this.undoPoints.length > 0 && (isOwn || this.hosts.includes(device));
  }

  knows(device: string): boolean {
    return this.hosts.includes(device) || this.memberOn(device) !== undefined;
  }

  read(entry: Entry): void {
    this.place++;
    if (entry.type === 'played' && entry.by !== undefined) this.member(entry.by)!.answered = this.number;
    if ('number' in entry) this.number = entry.number ?? this.number;
    switch (entry.type) {
      case 'played':
      case 'undone':
      case 'reseated':
        return this.#step(entry);
      case 'made':
        this.settings = entry.settings;
        this.hosts.push(entry.host);
        this.#choose(entry);
        return entry.members.forEach((member) => this.#admit(member));
      case 'ticket':
        this.tickets = [...this.tickets.slice(-3), entry.ticket];
        return;
      case 'host':
        this.tickets = this.tickets.filter((ticket) => ticket !== entry.ticket);
        return void this.hosts.push(entry.device);
      case 'joined':
        return this.#admit(entry.member);
      case 'seated':
        this.member(entry.person)!.waits = entry.waits ?? false;
        return this.#seat(this.member(entry.person)!, entry.seat);
      case 'renamed':
        this.names[entry.person] = this.member(entry.person)!.name = entry.name;
        return;
      case 'left':
        return this.#dismiss(this.member(entry.person)!, entry.isRemoved);
      case 'locked':
        this.isLocked = entry.isLocked;
        return;
      case 'madeUpNames':
        this.hasMadeUpNames = true;
        return;
      case 'lobby':
        if (entry.chosen) this.settings = { ...this.settings, layout: undefined, size: undefined };
        if (entry.chosen) this.#choose(entry.chosen);
        this.#begin(undefined);
        return this.#closeRanks();
      case 'started':
        return this.#begin(entry);
      case 'deadline':
        this.deadline = entry;
        return;
    }
  }

  #choose({ file, isSupplied }: Chosen): void {
    [this.definition, this.isSupplied] = [sharedDefinition(file), isSupplied];
  }

  #begin(beginning: Beginning | undefined): void {
    const game = beginning && {
      players: beginning.players,
      tokens: beginning.tokens,
      number: beginning.number,
      isSeeded: beginning.key === undefined,
    };
    this.beginning = beginning;
    [this.game, this.hasBegun, this.undoPoints, this.#stepCount] = [game, true, [], 0];
    this.showingAnswers = [];
    this.steps &&= [];
  }

  #step(step: Step): void {
    if (step.type === 'reseated') {
      // A bot that has stepped in would at once play again what was undone.
      if (step.players.some(({ bot }, place) => bot && !this.game!.players[place]!.bot)) this.undoPoints = [];
      this.#ownMoves = [];
      this.game = { ...this.game!, players: step.players, tokens: step.tokens };
    } else if (step.type === 'undone') {
      const from = this.undoPoints.pop()!;
      this.#ownMoves.pop();
      for (const each of this.steps?.slice(from) ?? []) each.isUndone = true;
    } else {
      if (step.isUndoPoint) this.undoPoints.push(this.#stepCount);
      if (step.isOwnMove) this.#ownMoves.push(step.by!);
      else this.#ownMoves.length = 0;
      if (step.isFinal) this.undoPoints = [];
      if (step.isGroupsChoice) this.lastChoosers[this.member(step.by!)!.seat!] = step.by!;
      const point = this.undoPoints.at(-1);
      if (point !== undefined && (step.closes || (step.given && step.number))) this.showingAnswers.push(point);
    }
    this.#stepCount++;
    this.steps?.push({ step, isUndone: false });
  }

  #admit({ seat, ...member }: Member): void {
    this.members.push(member);
    this.names[member.id] = member.name;
    this.#seat(member, seat);
  }

  /** Outside a class a seat has one holder. The last one takes the seat that is left, or else watches, if they can. */
  #seat(member: Member, seat: number | undefined): void {
    const holder = this.isClass || !seat ? undefined : this.members.find((each) => each.seat === seat);
    if (holder) holder.seat = member.seat;
    member.seat = seat;
    this.#closeRanks();
  }

  #dismiss(member: Member, isRemoved: boolean): void {
    this.members = this.members.filter((each) => each !== member);
    if (isRemoved && member.device) {
      this.removed.push(member.device);
      if (this.hosts.includes(member.device)) this.hosts.splice(this.hosts.indexOf(member.device), 1);
    }
    this.#closeRanks();
  }

  /** An open lobby has no empty seats, and only a device can watch, or one who `waits`. */
  #closeRanks(): void {
    const { max } = this.definition.players;
    if (this.seats === undefined)
      this.seated.forEach((each, place) => (each.seat = place < max ? place + 1 : undefined));
    this.members = this.members.filter(
      ({ device, seat, waits }) => device !== undefined || seat !== undefined || waits,
    );
  }
}
