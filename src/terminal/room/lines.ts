// A room told line by line. The game goes to standard output, as at one screen, and the room's news to standard error.

import { BoardwrightError } from '../../base/errors.js';
import type { TextStyle } from '../../base/style.js';
import type { Connection } from '../../room/connection.js';
import type { RoomLink } from '../../room/link.js';
import type { RoomView } from '../../room/messages.js';
import { doingOf } from '../../table/asking.js';
import { nameOf } from '../../telling/prose/narration/setting.js';
import type { Words } from '../../words/catalogue.js';
import { consoleWords, type ConsoleWords } from '../../words/room/console/catalogue.js';
import type { Sitters } from '../../table/hands.js';
import { statusOf } from '../draw/room/lobby.js';
import { LineMode, type RoomInLines } from '../line-mode.js';
import { notify, print, ring } from '../output.js';
import { lacksSeat, noAnswerAt, refusalOf, seatNews, sittersIn, waitingFor, whyOffline } from './news.js';

/** The milliseconds for which a line may be down. Nobody may be there to give up. */
const LONGEST_BREAK = 600_000;

interface Manner extends Omit<RoomInLines, 'onlyHostUndoes' | 'sitters'> {
  readonly link: RoomLink;
  readonly words: Words;
  readonly style: TextStyle;
  /** The game began before this console came, and is not told from its start. */
  readonly isLate: boolean;
}

/** Until a game ends, its player quits, or the line is closed. A game that cannot go on is an error. */
export async function playRoomInLines(
  connection: Connection,
  { link, words, style, isLate, ...manner }: Manner,
): Promise<void> {
  const sitters = (): Sitters => (manner.isOnlooker ? { seats: [], isShared: true } : sittersIn(connection.room!));
  const side = { ...manner, sitters, onlyHostUndoes: consoleWords(words).joining.onlyHostUndoes };
  const news = new News(connection, link, words, style);
  let face: LineMode | undefined;
  const stop = connection.listen(() => {
    // Another device may go on from a tally before the loop has come round to it.
    if (connection.client?.state.waiting.question?.form === 'tally') face?.show();
    news.tell();
  });
  try {
    news.tell();
    await manner.input.glance();
    for (let resumed = isLate; ; resumed = connection.client !== undefined) {
      await connection.until(() => connection.client ?? news.failure);
      const { client, farewell } = connection;
      if (!client || farewell || news.failure) break;
      await (face = new LineMode(client, style, print, side)).converse({ resumed });
      face = undefined;
      if (connection.client === client) break;
    }
  } finally {
    stop();
    news.end();
  }
  if (news.failure) throw new BoardwrightError(news.failure);
}

/** Says what has changed since it last looked. */
class News {
  failure: string | undefined;
  readonly #said: ConsoleWords;
  #room: RoomView | undefined;
  #status: string | undefined;
  #refusal: string | undefined;
  #wasAsked = false;
  /** Runs while the line is down. */
  #break: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly link: RoomLink,
    private readonly words: Words,
    private readonly style: TextStyle,
  ) {
    this.#said = consoleWords(words);
  }

  tell(): void {
    const { room, client, farewell } = this.connection;
    if (!room || farewell) return;
    // A host that ends with its game has not broken the line.
    if (room.phase !== 'over') this.#tellOfLine();
    if (room !== this.#room && room.phase !== 'over') this.#tellOfPeople(room);
    this.#tellOfRefusal(room);
    const isAsked = client?.state.waiting.for === 'you';
    if (isAsked && !this.#wasAsked) ring();
    this.#wasAsked = isAsked;
    // It comes after the move that the loop is about to tell.
    setImmediate(() => this.#tellStatus());
  }

  end(): void {
    clearTimeout(this.#break);
  }

  #say(text: string): void {
    notify(this.style.spelt(text));
  }

  #fail(cause: string): void {
    this.failure = cause;
    this.connection.client?.leave();
  }

  #giveUp(): void {
    this.failure = noAnswerAt(this.link, this.#said);
    this.connection.close();
  }

  #tellOfLine(): void {
    const { isOnline } = this.connection;
    if (isOnline === (this.#break === undefined)) return;
    this.#say(isOnline ? this.#said.news.connected : whyOffline(this.connection, this.#said));
    clearTimeout(this.#break);
    this.#break = isOnline ? undefined : setTimeout(() => this.#giveUp(), LONGEST_BREAK);
  }

  #tellOfPeople(room: RoomView): void {
    const { news } = this.#said;
    const before = new Map(this.#room?.people.map((person) => [person.id, person]));
    for (const text of this.#room ? seatNews(this.#room, room, this.words) : []) this.#say(text);
    if (lacksSeat(room) && !(this.#room && lacksSeat(this.#room))) this.#say(this.#said.joining.noSeat);
    this.#room = room;
    for (const { id, name: player, isAway, playsOn } of room.people) {
      const known = before.get(id);
      if (!known && playsOn === 'device') this.#say(news.joined({ player }));
      if (isAway !== known?.isAway) this.#say(isAway ? news.away({ players: [player] }) : news.back({ player }));
      before.delete(id);
    }
    for (const { name: player, playsOn } of before.values()) if (playsOn === 'device') this.#say(news.left({ player }));
  }

  /** One that comes again and again is told once. */
  #tellOfRefusal({ stopped }: RoomView): void {
    const { refusal, client } = this.connection;
    this.connection.refusal = undefined;
    if (refusal && refusal.outcome !== 'notSaved') return this.#fail(refusalOf(refusal, this.#said));
    if (stopped) return this.#fail(stopped);
    if (!refusal || this.#refusal === String(client?.number)) return;
    this.#refusal = String(client?.number);
    this.#say(refusalOf(refusal, this.#said));
  }

  #tellStatus(): void {
    const status = this.#statusNow();
    if (status && status !== this.#status) this.#say(status);
    this.#status = status;
  }

  #statusNow(): string | undefined {
    const { room, client, farewell } = this.connection;
    if (farewell) return undefined;
    if (!client) return statusOf(room!, this.words);
    const { waiting } = client.state;
    if (waiting.for !== 'others') return undefined;
    const { question } = waiting;
    const isChance = room!.class && question.kind !== 'choice' && question.kind !== 'quiz';
    const player = nameOf(question.seat, client.setting);
    return isChance
      ? undefined
      : (waitingFor(question, room!, this.words) ?? `${doingOf(question, this.words)({ player })}…`);
  }
}
