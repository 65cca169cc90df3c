// The screen of a room with no table on it: how to join, and who has come.

import type { TextStyle } from '../../../base/style.js';
import { pack, truncate, widest, widthOf, wrap } from '../../../base/width.js';
import { spelt } from '../../../room/link.js';
import type { Person, RoomView } from '../../../room/messages.js';
import { nameIn } from '../../../telling/prose/narration/setting.js';
import type { Words } from '../../../words/catalogue.js';
import { consoleWords } from '../../../words/room/console/catalogue.js';
import { keyHints } from '../table/question.js';
import type { Size } from '../table/view.js';

const GAP = 2;
/** The fewest columns beside the QR code. */
const PANEL = 24;

export interface Lobby {
  readonly room: RoomView;
  readonly words: Words;
  /** Only a host shows it. */
  readonly invitation?: { readonly link: string; readonly code: string; readonly qr: readonly string[] } | undefined;
  /** From the most pressing down. */
  readonly notices: readonly string[];
  readonly hints: readonly string[];
}

/** Never more lines or columns than `size` has. The QR code is shown whole or not at all. */
export function drawLobby(lobby: Lobby, { width, height }: Size, style: TextStyle): string[] {
  const { colors, glyphs } = style;
  const { qr = [] } = lobby.invitation ?? {};
  const hasQr = qr.length > 0 && qr.length < height && widthOf(qr[0]!) + GAP + PANEL <= width;
  const left = hasQr ? widthOf(qr[0]!) + GAP : 0;
  const notices = lobby.notices
    .flatMap((notice) => wrap(style.spelt(notice), width))
    .slice(0, Math.max(1, hasQr ? height - qr.length - 1 : height >> 1));
  const foot = [...notices.map((line) => colors.bold(colors.yellow(line))), keyHints(lobby.hints, style)].slice(
    hasQr ? qr.length - height : 0,
  );
  const head = headLines(lobby, width - left, style, hasQr);
  const tall = height - foot.length;
  const panel = [...head, '', ...peopleLines(lobby, { width: width - left, height: tall - head.length - 1 }, style)];
  const top = Array.from({ length: Math.max(0, tall) }, (_, row) => {
    const margin = hasQr && qr[row] ? qr[row] + ' '.repeat(GAP) : ' '.repeat(left);
    return margin + truncate(style.spelt(panel[row] ?? ''), width - left, glyphs.ellipsis);
  });
  return [...top, ...foot.map((line) => truncate(style.spelt(line), width, glyphs.ellipsis))].slice(-height);
}

function headLines({ room, words, invitation }: Lobby, width: number, style: TextStyle, hasQr: boolean): string[] {
  const { hosting, invite, lobby } = consoleWords(words);
  const { bold, dim } = style.colors;
  const me = room.people.find(({ id }) => id === room.me);
  const said = (text: string | false | undefined, dress = (line: string): string => line): string[] =>
    text ? wrap(style.spelt(text), width).map((line) => dress(line)) : [];
  return [
    bold(room.game.name),
    ...said(invitation && (hasQr ? invite.open : hosting.open), dim),
    ...said(invitation?.link, bold),
    ...(invitation ? [`${dim(hosting.code)} ${bold(spelt(invitation.code))}`] : []),
    ...said(invitation && !hasQr && hosting.noRoomForQr, dim),
    ...said(me && lobby.welcome({ player: me.name })),
    ...said(room.isLocked && invite.locked),
    ...said(room.isSeeded && lobby.seeded),
    ...said(statusOf(room, words)),
  ];
}

/** What the game waits for before it begins; in a class, how many are there. */
export function statusOf(room: RoomView, words: Words): string | undefined {
  const { lobby } = consoleWords(words);
  if (room.class && room.isHost) {
    const { pupils: count, expected } = room.class;
    return expected === undefined ? lobby.pupils({ count }) : lobby.pupilsOf({ count, of: expected });
  }
  if (room.phase !== 'lobby') return undefined;
  const count = room.class ? 0 : (room.seats ?? room.game.seats[0]!) - room.people.filter(({ seat }) => seat).length;
  return count > 0 ? lobby.waitForMore({ count }) : room.isHost ? undefined : lobby.waitForHost;
}

/** The numbers of the seats, or of the groups. */
export function seatsIn({ seats, people }: RoomView): number[] {
  const count = seats ?? Math.max(0, ...people.map(({ seat = 0 }) => seat));
  return Array.from({ length: count }, (_, place) => place + 1);
}

/** Their name, and whatever sets them apart. */
export function personLabel(person: Person, room: RoomView, words: Words, { ascii }: TextStyle): string {
  const { people } = consoleWords(words);
  const name = nameIn(words, person.name);
  const bot = words.setUp.bot({});
  const marks = [
    person.team && words.names.team({ team: person.team }),
    person.id === room.me && people.you,
    person.playsOn === 'screen' && people.atScreen,
    person.playsOn === 'bot' && !name.startsWith(bot) && bot,
    person.isHost && people.host,
    person.seat === undefined && people.watching,
    person.isAway && people.away,
  ].filter(Boolean);
  return `${person.icon && !ascii ? `${person.icon} ` : ''}${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

function peopleLines({ room, words }: Lobby, { width, height }: Size, style: TextStyle): string[] {
  const { colors, glyphs } = style;
  const { people, hosting } = consoleWords(words);
  const labelOf = (person: Person): string => personLabel(person, room, words, style);
  const inSeat = (seat?: number): Person[] => room.people.filter((person) => person.seat === seat);
  const cut = (lines: string[], most: number): string[] =>
    lines.length <= most
      ? lines
      : lines.slice(0, Math.max(1, most)).with(-1, `${lines[Math.max(0, most - 1)]} ${glyphs.ellipsis}`);
  const named = (all: Person[], indent: number): string[] =>
    pack(
      all.map((each, place) => labelOf(each) + (place < all.length - 1 ? ',' : '')),
      width - indent - 2,
      ' ',
    );
  const watchers = named(inSeat(), 0).map((line) => colors.dim(line));
  if (!room.class) {
    const seats = seatsIn(room).map((seat) => `${seat} ${inSeat(seat).map(labelOf)[0] ?? colors.dim(people.freeSeat)}`);
    return cut([...(seats.length > 0 ? seats : [colors.dim(hosting.nobodyYet)]), ...watchers], height);
  }
  // A pupil is told only of their own group. The latest to come stand first, so that each sees their name appear.
  const groups = seatsIn(room).filter((seat) => room.isHost || inSeat(seat).length > 0);
  const titles = groups.map((seat) => `${words.names.group({ seat })} (${inSeat(seat).length})`);
  if (groups.length > height) return cut([...pack(titles, width, '  '), ...named(room.people.toReversed(), 0)], height);
  const indent = widest(titles) + 1;
  const lines = groups.flatMap((seat, place) => {
    const names = cut(named(inSeat(seat).reverse(), indent), Math.floor(height / groups.length));
    const title = colors.bold(titles[place]) + ' '.repeat(indent - widthOf(titles[place]!));
    return [title + (names[0] ?? ''), ...names.slice(1).map((line) => ' '.repeat(indent) + line)];
  });
  return [...lines, ...watchers];
}
