// What comes of each request about people and seats: the entries to store, or why not.

import { randomInt } from 'node:crypto';
import { BOT_KINDS } from '../analysis/bots/kinds.js';
import { seatsNamed } from '../analysis/bots/seating.js';
import { BoardwrightError } from '../base/errors.js';
import { printable, quoted } from '../base/printable.js';
import { ROOM_LIMITS } from '../room/limits.js';
import type { Request } from '../room/message-schema.js';
import type { RoomOutcome } from '../room/messages.js';
import { imageOfToken, TOKENS } from '../table/tokens.js';
import { english } from '../words/catalogue.js';
import { wordsFor } from '../words/languages.js';
import type { Entry, LineUp, Member, RoomState } from './room-log.js';

export type Decision = readonly Entry[] | RoomOutcome;

type Asked<Kind> = Request & { readonly kind: Kind };

/** What stands in `players` for a seat that a device is to take. */
const GUEST = /^guest$/i;

/** Undefined if it is too long, or has nothing to see. */
function cleanName(typed: string): string | undefined {
  const name = printable(typed).normalize().replace(/\s+/g, ' ').trim();
  const seen = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return [...name].length <= ROOM_LIMITS.name && /[\p{L}\p{N}\p{S}\p{P}]/u.test(seen) ? name : undefined;
}

/** Results know people by their names, so no two may look alike. */
function looksAlike(one: string, other: string): boolean {
  const plain = (text: string): string =>
    text
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .toLowerCase();
  return plain(one) === plain(other);
}

/** A bot's name is not: it gives that up, by `renameBots`. */
function isTaken({ members }: RoomState, name: string, by?: number): boolean {
  return members.some((each) => each.id !== by && !each.bot && looksAlike(each.name, name));
}

/** A perfect bot may need minutes and gigabytes. */
function isBotOffered(kind: string, isAtHome: boolean): boolean {
  return BOT_KINDS.some((each) => each === kind) && (isAtHome || kind !== 'perfect');
}

/** Those of a plan's `players` who need no device. */
export function membersNamed(players: readonly string[], isAtHome: boolean): Member[] {
  return seatsNamed(players)
    .map(({ name, bot }, place) => ({ name, bot, seat: place + 1 }))
    .filter(({ seat }) => !GUEST.test(players[seat - 1]!))
    .map(({ name: typed, bot, seat }, id) => {
      const name = cleanName(typed);
      if (!name) throw new BoardwrightError(`${quoted(typed)} is no name. Give 1 to ${ROOM_LIMITS.name} characters.`);
      if (!bot || isBotOffered(bot, isAtHome)) return { id, name, bot, seat };
      throw new BoardwrightError(`a shared server has no ${bot} bots. Seat a smart one, with "bot".`);
    });
}

/** The first empty seat; in a class, the smallest group. */
function freeSeat({ seats, seated, definition, isClass }: RoomState): number | undefined {
  const all = Array.from({ length: seats ?? definition.players.max }, (_, place) => place + 1);
  const sizeOf = (seat: number): number => seated.filter((each) => each.seat === seat).length;
  return isClass ? all.sort((a, b) => sizeOf(a) - sizeOf(b))[0] : all.find((seat) => sizeOf(seat) === 0);
}

function isFull({ members, names }: RoomState): boolean {
  return members.length >= ROOM_LIMITS.people || names.length >= ROOM_LIMITS.arrivals;
}

/** An animal or a thing, and a number that nobody else has, so that no name can give offence. */
function madeUp({ settings, definition, names }: RoomState, alsoTaken: readonly string[] = []): string {
  const { tokenNames } = wordsFor(settings.language, definition.language).setUp;
  for (;;) {
    const word = tokenNames[randomInt(tokenNames.length)]!;
    const name = `${word[0]!.toUpperCase()}${word.slice(1)} ${randomInt(10, 1000)}`;
    if (!names.includes(name) && !alsoTaken.includes(name)) return name;
  }
}

export function join(state: RoomState, device: string, { name: typed, icon }: Asked<'join'>): Decision {
  const { isClass, members, seated } = state;
  const isHost = state.hosts.includes(device);
  if (state.memberOn(device)) return 'taken';
  if (state.isLocked && !isHost) return 'locked';
  const seat = isClass && isHost ? undefined : freeSeat(state);
  if (isFull(state) || (isClass && seat && seated.length >= ROOM_LIMITS.pupils)) return 'full';
  const name = state.hasMadeUpNames && !isHost ? madeUp(state) : cleanName(typed);
  if (!name) return 'badName';
  if (isTaken(state, name)) return 'nameTaken';
  if (icon !== undefined && !TOKENS.includes(icon) && !imageOfToken(icon, state.definition.tokenImages))
    return 'notOffered';
  if (icon !== undefined && !isClass && members.some((each) => each.icon === icon)) return 'iconTaken';
  return [{ type: 'joined', member: { id: state.names.length, name, icon, device, seat } }];
}

function hasSeat({ seats, seated }: RoomState, seat: number): boolean {
  return seat <= (seats ?? seated.length);
}

export function add(state: RoomState, { name: typed, bot, seat: wish }: Asked<'add'>, isAtHome: boolean): Decision {
  const seat = wish ?? freeSeat(state);
  if (state.isClass || (bot !== undefined && !isBotOffered(bot, isAtHome))) return 'notOffered';
  if (wish !== undefined && wish !== freeSeat(state) && !hasSeat(state, wish)) return 'notOffered';
  if (seat === undefined || isFull(state)) return 'full';
  // A bot that steps in plays under the name that the game has told so far.
  const usual = bot && (state.game?.players[seat - 1]!.name ?? freeBotName(state.members.map(({ name }) => name)));
  const name = cleanName(typed ?? usual ?? '');
  if (!name) return 'badName';
  if (!bot && isTaken(state, name)) return 'nameTaken';
  return [{ type: 'joined', member: { id: state.names.length, name, bot, seat } }];
}

function freeBotName(taken: readonly string[]): string {
  for (let seat = 1; ; seat++) {
    const name = english.setUp.bot(seat > 1 ? { seat } : {});
    if (!taken.some((each) => looksAlike(each, name))) return name;
  }
}

/** No bot has the name of another player. One that has stepped in bears a person's only until that game is left. */
export function renameBots({ seated, members, names }: RoomState, { isNewGame }: { isNewGame: boolean }): Entry[] {
  const taken = members.map(({ name }) => name);
  return seated.flatMap(({ id, name, bot }): Entry[] => {
    if (!bot) return [];
    const isShared = seated.some((each) => (!each.bot || each.id < id) && looksAlike(each.name, name));
    const isBorrowed = isNewGame && !/^Bot( \d+)?$/.test(name) && names.slice(0, id).includes(name);
    if (!isShared && !isBorrowed) return [];
    taken.push(freeBotName(taken));
    return [{ type: 'renamed', person: id, name: taken.at(-1)! }];
  });
}

/** To be given the name of one who is away is to be that person on a new device, unless each has a seat of their own. */
function takeOver(
  { members, isClass }: RoomState,
  heir: Member,
  name: string,
  away: readonly number[],
): Entry[] | undefined {
  const former = members.find((each) => each !== heir && away.includes(each.id) && looksAlike(each.name, name));
  if (!former || !heir.device || (!isClass && former.seat && heir.seat)) return undefined;
  return [
    ...(former.seat ? [{ type: 'seated', person: heir.id, seat: former.seat } as const] : []),
    { type: 'left', person: former.id, isRemoved: false },
    { type: 'renamed', person: heir.id, name: former.name },
  ];
}

export function change(
  state: RoomState,
  request: Asked<'seat' | 'rename' | 'remove' | 'makeHost'>,
  away: readonly number[],
): Decision {
  const { person } = request;
  const member = state.member(person);
  if (!member) return 'stale';
  switch (request.kind) {
    case 'seat': {
      const { seat } = request;
      if (!hasSeat(state, seat) && seat !== freeSeat(state)) return 'notOffered';
      return seat === member.seat ? 'taken' : [{ type: 'seated', person, seat }];
    }
    case 'rename': {
      const name = cleanName(request.name);
      if (!name) return 'badName';
      if (!isTaken(state, name, person)) return [{ type: 'renamed', person, name }];
      const entries = takeOver(state, member, name, away);
      return entries === undefined ? 'nameTaken' : request.isConfirmed ? entries : 'unconfirmed';
    }
    case 'remove':
      // Whoever made the room stays its host, and only gives up their seat.
      return [{ type: 'left', person, isRemoved: member.device !== state.hosts[0] }];
    case 'makeHost':
      if (!member.device) return 'notOffered';
      if (state.hosts.includes(member.device)) return 'taken';
      return [{ type: 'host', device: member.device }, ...(state.isClass ? [{ type: 'seated', person } as const] : [])];
  }
}

export function makeUpNames(state: RoomState): Decision {
  if (!state.isClass) return 'notOffered';
  if (state.hasMadeUpNames) return 'taken';
  const names: string[] = [];
  const renamed = state.seated.map(({ id }): Entry => {
    names.push(madeUp(state, names));
    return { type: 'renamed', person: id, name: names.at(-1)! };
  });
  return [{ type: 'madeUpNames' }, ...renamed];
}

/**
 * Who has the next game's seats, of which there are at `most` so many: first the people who have one, then those who
 * are there without, and then bots. `before` makes room, and `after` adds seats, which only the new lobby has.
 */
export function nextSeating(
  { members, seated, isClass }: RoomState,
  most: number,
  away: readonly number[],
): { before: Entry[]; after: Entry[] } {
  if (isClass) return { before: [], after: [] };
  const [people, bots] = [seated.filter(({ bot }) => !bot), seated.filter(({ bot }) => bot)];
  const watchers = members.filter(({ id, seat }) => seat === undefined && !away.includes(id));
  const comers = watchers.slice(0, Math.max(0, most - people.length));
  const [before, after]: [Entry[], Entry[]] = [[], []];
  const replace = (bot: Member, comer: Member): void => {
    before.push({ type: 'seated', person: comer.id, seat: bot.seat });
    bots.splice(bots.indexOf(bot), 1);
    people.push(...comers.splice(comers.indexOf(comer), 1));
  };
  for (const comer of [...comers]) {
    const standIn = bots.find(({ name }) => looksAlike(name, comer.name));
    if (standIn) replace(standIn, comer);
  }
  for (const bot of bots.slice(Math.max(0, most - people.length - comers.length)).reverse()) {
    if (comers[0]) replace(bot, comers[0]);
  }
  // These come last, as an open lobby renumbers its seats at each.
  for (const { id } of bots.splice(Math.max(0, most - people.length)))
    before.push({ type: 'left', person: id, isRemoved: false });
  for (const { id } of people.splice(most)) before.push({ type: 'seated', person: id, waits: true });
  for (const { id } of comers)
    after.push({ type: 'seated', person: id, seat: people.length + bots.length + after.length + 1 });
  return { before, after };
}

export function canStart({ seats, seated, definition, isClass }: RoomState): boolean {
  return seated.length >= (isClass ? 1 : (seats ?? definition.players.min));
}

/** The first game begins by itself, where the plan has said who is to come. */
export function isComplete(state: RoomState): boolean {
  const expected = state.isClass ? state.settings.pupils : state.settings.seats;
  return !state.hasBegun && expected !== undefined && state.seated.length >= expected;
}

/** An empty seat keeps its last name, unless that has moved to another. */
export function lineUpOf({ seats, seated, isClass, game }: RoomState): LineUp {
  const holders = Array.from({ length: seats ?? seated.length }, (_, place) =>
    isClass ? undefined : seated.find(({ seat }) => seat === place + 1),
  );
  const nameOfEmpty = (seat: number): string => {
    const last = game?.players[seat - 1]!.name ?? english.names.group({ seat });
    return holders.some((each) => each && looksAlike(each.name, last)) ? english.names.player({ seat }) : last;
  };
  const players = holders.map((holder, place) => ({
    name: holder?.name ?? nameOfEmpty(place + 1),
    ...(holder?.bot && { bot: holder.bot }),
  }));
  const icons = holders.map((holder) => holder?.icon);
  const kept = (icon = ''): string => (icons.includes(icon) ? '' : icon);
  return { players, tokens: icons.map((icon, place) => icon ?? kept(isClass ? TOKENS[place] : game?.tokens[place])) };
}
