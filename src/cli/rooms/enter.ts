// A console's way into a room, and what it says when it is turned away.

import { isFields } from '../../base/data.js';
import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { Connection } from '../../room/connection.js';
import type { RoomLink } from '../../room/link.js';
import type { Farewell, Told } from '../../room/messages.js';
import { noAnswerAt } from '../../terminal/room/news.js';
import type { Words } from '../../words/catalogue.js';
import { wordsFor } from '../../words/languages.js';
import { consoleWords } from '../../words/room/console/catalogue.js';
import type { Flags } from '../flags.js';
import { wordsFrom } from '../language.js';

/** The milliseconds that a link has for its first answer. */
const PATIENCE = 15_000;

export interface Entered {
  readonly link: RoomLink;
  readonly connection: Connection;
  readonly words: Words;
}

/** Settles once the room has answered. Without `--lang`, the console speaks the language of the room's game. */
export async function enter(
  link: RoomLink,
  token: string,
  flags: Flags,
  { lags }: { lags: boolean },
): Promise<Entered> {
  const words = wordsFrom(flags);
  const connection = new Connection(link, { token, words, lags, filter: harmless });
  const timer = setTimeout(() => connection.close(), PATIENCE);
  await connection.until(() => connection.room);
  clearTimeout(timer);
  const entered = { link, connection, words };
  if (connection.farewell === 'closed') throw new BoardwrightError(noAnswerAt(link, consoleWords(words)));
  checkWelcome(entered);
  const { tag: lang } = wordsFor(flags.lang, connection.room!.game.language);
  if (lang === words.tag) return entered;
  connection.close();
  return enter(link, token, { lang }, { lags });
}

export class TurnedAway extends BoardwrightError {
  constructor(
    readonly farewell: Farewell,
    message: string,
  ) {
    super(message);
  }
}

/** Throws if the room has turned this console away. */
export function checkWelcome({ connection: { farewell, room }, words }: Entered): void {
  if (farewell === undefined || farewell === 'closed') return;
  const { farewell: said, joining } = consoleWords(words);
  const causes = {
    ...said,
    noSuchRoom: room ? said.deleted : said.noSuchRoom,
    otherVersion: joining.otherVersion,
  };
  throw new TurnedAway(farewell, Object.hasOwn(causes, farewell) ? causes[farewell] : causes.otherVersion);
}

/**
 * A host may put a text wherever a number is due, so all that it sends loses its control characters on the way in. Only
 * the game's own texts keep their line breaks. A record is left as it is: it is stored, and read as any file is.
 */
export function harmless({ view, answer, ...others }: Told): Told {
  const { record, ...rest } = answer ?? {};
  return {
    ...(cleaned(others, printable) as Told),
    ...(cleaned({ view }, (text) => text.replace(/[^\t\n]+/g, (part) => printable(part.replace(/\r$/, '')))) as Told),
    ...(answer && { answer: { ...(cleaned(rest, printable) as typeof answer), ...(record && { record }) } }),
  };
}

function cleaned(value: unknown, clean: (text: string) => string): unknown {
  if (typeof value === 'string') return clean(value);
  if (Array.isArray(value)) return value.map((item) => cleaned(item, clean));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), cleaned(item, clean)]));
}
