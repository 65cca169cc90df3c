// A room on the full screen. Between games it shows the lobby. In a game it hands the screen to the ordinary table,
// and adds what only a room has: who is away, the count and clock of a question for all, and the host's keys.
// The table begins again whenever the room replaces its client, as for a new game or a change of seats.

import type { TextStyle } from '../../base/style.js';
import type { Connection } from '../../room/connection.js';
import { linkTo, spelt, type RoomLink } from '../../room/link.js';
import type { RoomView } from '../../room/messages.js';
import type { ShownQuestion } from '../../table/view.js';
import type { Words } from '../../words/catalogue.js';
import { consoleWords, type ConsoleWords } from '../../words/room/console/catalogue.js';
import { drawLobby, type Lobby } from '../draw/room/lobby.js';
import { qrLines } from '../draw/room/qr.js';
import type { TableView } from '../draw/table/view.js';
import { isEnter, type Keystroke } from '../keyboard.js';
import { ring } from '../output.js';
import { commandOf } from '../prompt.js';
import { FullScreen, type RoomAtTable } from '../table.js';
import type { Terminal } from '../terminal.js';
import { Dialogs } from './dialogs.js';
import { hasGuests, lacksSeat, LONELY_AFTER, refusalOf, seatNews, sittersIn, waitingFor, whyOffline } from './news.js';
import { HostTools } from './tools.js';

/** In milliseconds: a hundred answers at once are drawn together, and a clock is never a second out. */
const REDRAW = { soon: 40, clock: 250 };

export interface RoomManner {
  readonly link: RoomLink;
  readonly words: Words;
  readonly style: TextStyle;
  readonly isAnimated: boolean;
  /** What to say when nobody comes. */
  readonly advice?: string;
  /** It is said for as long as the code is on show. */
  readonly warning?: string | undefined;
  /** The room's server ends with this console. */
  readonly isServer?: boolean;
  readonly keepRecord?: () => Promise<void>;
  /** Given where a page is the big screen. The console then shows the lobby throughout, and does not pace the game. */
  readonly openBrowser?: (() => Promise<void>) | undefined;
}

export class RoomScreen implements RoomAtTable {
  readonly notYourTurn: string;
  readonly afterGame: string;
  readonly #said: ConsoleWords;
  readonly #dialogs: Dialogs;
  readonly #tools: HostTools;
  readonly #invitation: Lobby['invitation'];
  readonly #since = performance.now();
  /** They stay until the next key. */
  #remarks: string[] = [];
  /** The table that a change of seats brings tells it among the moves. Until then, or the next move, it is a notice. */
  #seatNews: { readonly texts: readonly string[]; readonly cursor: number } | undefined;
  #face: FullScreen | undefined;
  #redraw: NodeJS.Timeout | undefined;
  /** As it was at the last change. */
  #known: RoomView;
  #wasAsked = false;
  #hasQuit = false;

  constructor(
    private readonly connection: Connection,
    private readonly terminal: Terminal,
    private readonly manner: RoomManner,
  ) {
    const { link, words, style, keepRecord = () => Promise.resolve(), openBrowser } = manner;
    this.#said = consoleWords(words);
    this.#known = this.#room;
    ({ notYourTurn: this.notYourTurn, afterGame: this.afterGame } = this.#said.joining);
    this.#invitation = { link: linkTo(link), code: link.code, qr: qrLines(linkTo(link), style) };
    const closing = connection.until(() => false);
    const dialogs = (this.#dialogs = new Dialogs(terminal, style, words, closing));
    const [say, showCode] = [(notice: string): void => this.say(notice), (): Promise<void> => this.#showCode()];
    this.#tools = new HostTools({ connection, dialogs, words, style, say, showCode, keepRecord, openBrowser });
  }

  get #room(): RoomView {
    return this.connection.room!;
  }

  /** The table as the last game ended, if it has. */
  get finalView(): TableView | undefined {
    return this.#room.phase === 'over' && !this.manner.openBrowser ? this.#face?.finalView() : undefined;
  }

  /** Until its player quits, or the line is closed. */
  async run({ showsCode = false } = {}): Promise<void> {
    const { connection, terminal, manner } = this;
    const stop = connection.listen(() => this.#onChange());
    const clock = setInterval(() => this.#tick(), REDRAW.clock);
    // While the line is down, the table may be waiting for a move to be taken, and read no key.
    const stopKeys = terminal.keyboard.listen((text) => {
      if (text === 'q' && !connection.isOnline) connection.close();
    });
    try {
      if (showsCode && connection.client && !manner.openBrowser) await this.#showCode();
      while (!connection.farewell && !this.#hasQuit) {
        const { client } = connection;
        if (!client || manner.openBrowser) await this.#takeKeyInLobby();
        else {
          this.#face = new FullScreen(client, terminal, manner.style, { isAnimated: manner.isAnimated, room: this });
          const remark = this.#newSeats.join(' ') || undefined;
          this.#seatNews = undefined;
          await this.#face.play({ resumed: true, remark });
          this.#hasQuit ||= connection.client === client;
        }
      }
    } finally {
      stop();
      clearInterval(clock);
      clearTimeout(this.#redraw);
      stopKeys();
      terminal.show(() => []);
    }
  }

  say(remark: string): void {
    if (!this.#remarks.includes(remark)) this.#remarks.push(remark);
    this.terminal.refresh();
  }

  markRead(): void {
    this.#remarks = [];
  }

  get shown(): RoomAtTable['shown'] {
    const { isHost } = this.#room;
    const { hints } = this.#said;
    const hasResults = isHost && this.#room.phase === 'over' && this.#tools.offered.some(({ key }) => key === 'e');
    const code = isHost ? spelt(this.manner.link.code) : '';
    return { code, isHost, hints: [...(hasResults ? [hints.results] : []), ...(isHost ? [hints.tools] : [])] };
  }

  get sitters(): RoomAtTable['sitters'] {
    return sittersIn(this.#room);
  }

  get notices(): string[] {
    const { people, class: isClass } = this.#room;
    const { waiting } = this.connection.client?.state ?? {};
    // The line under the board names the one who is waited for.
    const named = waiting?.for === 'others' && !this.#room.answering ? waiting.question.seat : undefined;
    const players = people.filter(({ isAway, seat }) => isAway && seat && seat !== named).map(({ name }) => name);
    return [...this.#troubles, ...(players.length > 0 && !isClass ? [this.#said.news.away({ players })] : [])];
  }

  get #newSeats(): readonly string[] {
    return this.#seatNews?.cursor === this.connection.cursor ? this.#seatNews.texts : [];
  }

  get #troubles(): string[] {
    const { stopped } = this.#room;
    return [
      ...new Set([
        ...(this.connection.isOnline ? [] : [whyOffline(this.connection, this.#said)]),
        ...(stopped ? [stopped] : []),
        ...this.#remarks,
        ...this.#newSeats,
        ...(lacksSeat(this.#room) ? [this.#said.joining.noSeat] : []),
      ]),
    ];
  }

  get progress(): RoomAtTable['progress'] {
    const { answering, isHost } = this.#room;
    const { millisecondsLeft: left, client } = this.connection;
    const question = client?.state.waiting.question;
    if (!answering || question?.form !== 'answers') return { text: '', hints: [] };
    const isAsked = client!.state.waiting.for === 'you';
    const parts = [
      ...(isAsked && !this.#room.class ? [] : [this.waitingFor(question)]),
      ...(left === undefined ? [] : [this.#said.news.seconds({ count: Math.ceil(left / 1000) })]),
    ];
    return { text: parts.join(` ${this.manner.style.glyphs.dot} `), hints: isHost ? [this.#said.hints.close] : [] };
  }

  waitingFor(question: ShownQuestion): string | undefined {
    return waitingFor(question, this.#room, this.manner.words);
  }

  /** At the table, only the keys that it shows work at once, so that a stray one changes nothing. */
  toolFor(key: Keystroke): (() => Promise<void>) | undefined {
    const { isHost, answering } = this.#room;
    const typed = key.text?.toLowerCase();
    const isBarred = typed === 'u' && !this.connection.client?.state.canUndo;
    if (!isHost) return isBarred ? () => Promise.resolve(this.say(this.#said.joining.onlyHostUndoes)) : undefined;
    if (typed === 'q' && this.#wouldStopGuests) return () => this.#quitIfSure();
    if (typed === 't') return () => this.#tools.showMenu();
    if (typed === 'x' && answering) return () => this.#tools.closeQuestion();
    const tool = this.#tools.offered.find((each) => each.key === typed && 'je'.includes(each.key));
    return tool && (async () => void (await tool.value()));
  }

  playAgain(): Promise<void> {
    return this.#tools.playAgain();
  }

  get #wouldStopGuests(): boolean {
    const { phase, people } = this.#room;
    const isThere = people.some(({ playsOn, isAway }) => playsOn === 'device' && !isAway);
    return this.manner.isServer === true && phase !== 'over' && isThere;
  }

  async #quitIfSure(): Promise<void> {
    this.#hasQuit = await this.#dialogs.confirm(this.#said.tools.quitAsk);
    if (this.#hasQuit) this.connection.client?.leave();
  }

  #onChange(): void {
    const { connection } = this;
    // The lobby shows who comes. In a game, a host may want to hand them a seat.
    const [known, { people, isHost, phase }] = [this.#known, this.#room];
    const comers = people.filter(({ id, seat }) => seat === undefined && known.people.every((each) => each.id !== id));
    const joined =
      isHost && phase === 'playing' ? comers.map(({ name }) => this.#said.news.joined({ player: name })) : [];
    const texts = seatNews(known, this.#room, this.manner.words);
    if (joined.length + texts.length > 0 || phase !== known.phase) {
      this.#remarks = joined;
      this.#seatNews = texts.length > 0 ? { texts, cursor: connection.cursor } : undefined;
    }
    this.#known = this.#room;
    if (connection.refusal) this.say(refusalOf(connection.refusal, this.#said));
    connection.refusal = undefined;
    // The game is over, and the host has gone: there will be no other.
    if (phase === 'over' && !isHost && !connection.isOnline) connection.close();
    this.#redraw ??= setTimeout(() => ((this.#redraw = undefined), this.terminal.refresh()), REDRAW.soon);
    this.#ring();
  }

  #tick(): void {
    this.#ring();
    if (this.connection.millisecondsLeft !== undefined || !hasGuests(this.#room)) this.terminal.refresh();
  }

  /** Once for each stretch in which this screen is asked. */
  #ring(): void {
    const isAsked = this.connection.client?.state.waiting.for === 'you' && !this.manner.openBrowser;
    if (isAsked && !this.#wasAsked && hasGuests(this.#room)) ring();
    this.#wasAsked = isAsked;
  }

  #showLobby(hints: () => string[]): void {
    const { words, style, advice, warning, openBrowser } = this.manner;
    this.terminal.show((size) => {
      const room = this.#room;
      const isLonely = !hasGuests(room) && performance.now() - this.#since > LONELY_AFTER;
      const notices = [
        ...this.#troubles,
        ...[warning ?? (isLonely && advice), openBrowser && this.#said.hosting.inBrowser].filter(
          (each) => typeof each === 'string',
        ),
      ];
      const invitation = room.isHost ? this.#invitation : undefined;
      return drawLobby({ room, words, invitation, notices, hints: hints() }, size, style);
    });
  }

  async #showCode(): Promise<void> {
    this.#showLobby(() => [this.#said.hints.back]);
    await this.terminal.keyboard.nextBefore(this.connection.until(() => false));
    this.markRead();
  }

  async #takeKeyInLobby(): Promise<void> {
    const { connection } = this;
    const { hints } = this.#said;
    this.#showLobby(() => {
      const { isHost, phase, canStart } = this.#room;
      const offered = isHost ? this.#tools.offered.map(({ key }) => key) : [];
      return [
        ...(isHost && phase === 'lobby' && canStart ? [hints.start] : []),
        ...(offered.includes('b') ? [hints.bot, hints.person] : []),
        ...this.shown.hints,
        this.manner.words.keys.quit,
      ];
    });
    const key = await this.terminal.keyboard.nextBefore(
      connection.until(() => connection.client && !this.manner.openBrowser),
    );
    if (!key) return;
    this.markRead();
    const { isHost, phase } = this.#room;
    const tool = isHost && this.#tools.offered.find((each) => each.key === key.text?.toLowerCase());
    if (commandOf(key) === 'quit' && !this.toolFor(key)) this.#hasQuit = true;
    else if (commandOf(key) === 'repaint') this.terminal.repaint();
    else if (tool) await tool.value();
    else if (isHost && phase === 'lobby' && isEnter(key)) await this.#tools.start();
    else if (isHost) await this.toolFor(key)?.();
  }
}
