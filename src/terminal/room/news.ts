// What either face of a room says about it, besides the game.

import { printable } from '../../base/printable.js';
import { ROOM_LIMITS } from '../../room/limits.js';
import { linkTo, type RoomLink } from '../../room/link.js';
import type { Answer, RoomView } from '../../room/messages.js';
import type { ShownQuestion } from '../../table/view.js';
import type { ConsoleWords } from '../../words/room/console/catalogue.js';

/** The milliseconds after which a host that nobody has joined says what may be wrong. */
export const LONELY_AFTER = 30_000;

export const hasGuests = ({ people }: RoomView): boolean => people.some(({ playsOn }) => playsOn === 'device');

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
export function waitingFor(question: ShownQuestion, room: RoomView, { table }: ConsoleWords): string | undefined {
  if (question.form === 'tally') return table.waitToGoOn;
  if (question.form === 'verdict') return table.beingJudged;
  if (room.answering) return answeredOf(room, table);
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
