// What either face of a room says about it, besides the game.

import { printable } from '../../base/printable.js';
import type { Connection } from '../../room/connection.js';
import { ROOM_LIMITS } from '../../room/limits.js';
import { linkTo, type RoomLink } from '../../room/link.js';
import type { Answer, RoomView } from '../../room/messages.js';
import type { ShownQuestion } from '../../table/view.js';
import type { Words } from '../../words/catalogue.js';
import { consoleWords, type ConsoleWords } from '../../words/room/console/catalogue.js';
import type { Sitters } from '../../table/hands.js';

/** The milliseconds after which a host that nobody has joined says what may be wrong. */
export const LONELY_AFTER = 30_000;

export const hasGuests = ({ people }: RoomView): boolean => people.some(({ playsOn }) => playsOn === 'device');

/** The host's screen is the one that all look at, unless only one person plays. */
export function sittersIn({ people, me, isHost }: RoomView): Sitters {
  const playing = people.filter(({ seat, playsOn }) => seat && playsOn !== 'bot');
  const here = playing.filter(({ id, playsOn }) => id === me || (isHost && playsOn === 'screen'));
  return { seats: here.map(({ seat }) => seat!), isShared: playing.length > 1 && here.some(({ id }) => id !== me) };
}

/** It has joined by name, and only watches. */
export function lacksSeat({ people, me, isHost }: RoomView): boolean {
  return !isHost && people.some(({ id, seat }) => id === me && seat === undefined);
}

/** The seats that have changed hands in a game. A class is not told of each pupil who moves. */
export function seatNews(before: RoomView, now: RoomView, words: Words): string[] {
  if (now.class || before.phase !== 'playing' || now.phase !== 'playing') return [];
  return now.people.flatMap(({ id, name, seat, playsOn }) => {
    if (!seat || before.people.some((each) => each.id === id && each.seat === seat)) return [];
    const { news, host } = consoleWords(words);
    return news.seated({ player: playsOn === 'bot' ? host.aBot : name, seat });
  });
}

export function whyOffline({ isStopped }: Connection, { line }: ConsoleWords): string {
  return isStopped ? line.stopped : line.down;
}

export function noAnswerAt(link: RoomLink, { joining }: ConsoleWords): string {
  return joining.noAnswer({ link: printable(linkTo(link)) });
}

/** Why a request was refused. */
export function refusalOf({ outcome, cause }: Answer, { refused }: ConsoleWords): string {
  switch (outcome) {
    case 'badName':
      return refused.badName({ count: ROOM_LIMITS.name });
    case 'notSaved':
      return cause ? `${refused.notSaved} (${cause.replace(/\.$/, '')})` : refused.notSaved;
    case 'locked':
    case 'full':
    case 'nameTaken':
    case 'tooFewPlayers':
    case 'tooLong':
    case 'lost':
      return refused[outcome];
    default:
      return cause ?? refused.other;
  }
}

/** Who is waited for, where the name of the question's seat would not say it all. */
export function waitingFor(question: ShownQuestion, room: RoomView, words: Words): string | undefined {
  const { table } = consoleWords(words);
  if (question.form === 'tally') return table.waitToGoOn;
  if (question.form === 'verdict') return table.beingJudged;
  if (room.answering) {
    const { countsFor: seat } = room.answering;
    return `${seat ? `${table.countsFor({ player: words.names.group({ seat }) })} ` : ''}${answeredOf(room, table)}`;
  }
  if (room.class) {
    const chooser = room.people.find(({ id }) => id === room.class!.chooser);
    return chooser && table.chooses({ player: chooser.name });
  }
  const holder = room.people.find(({ seat }) => seat === question.seat);
  return !holder ? table.isEmpty : holder.isAway ? table.isAway({ player: holder.name }) : undefined;
}

/** A class is not told who is slow. */
function answeredOf({ answering, people, class: isClass }: RoomView, table: ConsoleWords['table']): string {
  const players = people.filter(({ seat, playsOn, hasAnswered }) => seat && playsOn !== 'bot' && !hasAnswered);
  if (isClass || players.length === 0) return table.answered({ count: answering!.given, of: answering!.of });
  return table.waitingFor({ players: players.map(({ name }) => name) });
}
