import { setTimeout } from 'node:timers/promises';
import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { bundledGames } from '../../node/game-files.js';
import { openWithSystem } from '../../node/open-page.js';
import { linkTo } from '../../room/link.js';
import type { TableLinks } from '../../studio/studio-file.js';
import type { Asking } from '../../table/asking.js';
import { notify, print, styleFrom } from '../../terminal/output.js';
import { playRoomInLines } from '../../terminal/room/lines.js';
import { hasGuests, LONELY_AFTER, refusalOf } from '../../terminal/room/news.js';
import { RoomScreen } from '../../terminal/room/screen.js';
import { beforeEnding, hasTerminal, Terminal, tidyingUp } from '../../terminal/terminal.js';
import { TypedLines } from '../../terminal/typed-lines.js';
import { ownResultWords } from '../../words/results/own.js';
import { consoleWords, type ConsoleWords } from '../../words/room/console/catalogue.js';
import { UsageError } from '../failure.js';
import type { Flags, RunCommand } from '../flags.js';
import { privateAddresses } from '../rooms/address.js';
import { adviceAtHome, isLoopback } from '../rooms/advice.js';
import { checkWelcome, enter, TurnedAway, type Entered } from '../rooms/enter.js';
import { RecordKeeper } from '../rooms/record-keeper.js';
import { onScreen } from '../rooms/sit-in.js';
import { interruptedRoom, noteProgress, resumeCommand } from '../rooms/unfinished.js';
import { openRoom, resumeRoom, type Venue } from '../rooms/venue.js';
import { programName, shellPath } from '../shell.js';

/** The milliseconds for which a finished room stays, for a device that is finding its way back to hear the end. */
const LINGERING = 4000;

/** A channel alone does not tell: a process manager opens one too. */
const isForStudio = process.send !== undefined && process.env['BOARDWRIGHT_FOR_STUDIO'] === '1';

export const run: RunCommand = async ([reference], flags) => {
  if (!flags.resume && reference === undefined) {
    const names = bundledGames().map(({ name }) => name);
    throw new UsageError(`name a game: the path of a game file, or one of ${names.join(', ')}. Or add --resume.`);
  }
  if (isForStudio) endWithStudio();
  let hosting: Hosting | undefined;
  // A failure of the store comes back to whoever made the move.
  const onFault = (error: unknown): void => {
    if (!(error instanceof BoardwrightError)) (hosting?.say ?? notify)(printable(String(error)));
  };
  const venue = await (flags.resume ? resumeRoom(reference, flags, onFault) : openRoom(reference!, flags, onFault));
  try {
    const { code, noted } = venue.note;
    const link = { base: noted.base, code };
    const terminal = hasTerminal() ? new Terminal() : undefined;
    const lags = terminal !== undefined && !noted.browser;
    const entered = await enter(link, venue.token, noted.lang ? { lang: noted.lang } : {}, { lags }).catch(
      async (error: unknown) => {
        if (error instanceof TurnedAway && error.farewell === 'noSuchRoom') await venue.forget();
        throw error;
      },
    );
    hosting = new Hosting(venue, entered, flags);
    await hosting.run(terminal);
  } finally {
    await venue.close();
  }
};

/** The studio starts a host with a channel, which closes however the studio ends. */
function endWithStudio(): void {
  const end = (): void => void process.kill(process.pid);
  if (!process.connected) end();
  process.once('disconnect', end).channel?.unref();
}

/** One sitting of the host's console in its room. */
class Hosting {
  /** Tells the host something, in the way that its face calls for. */
  say: (notice: string) => void = notify;
  readonly #said: ConsoleWords;
  readonly #keeper: RecordKeeper;
  #isFinished = false;

  constructor(
    private readonly venue: Venue,
    private readonly entered: Entered,
    private readonly flags: Flags,
  ) {
    this.#said = consoleWords(entered.words);
    noteProgress(entered.connection, venue.note);
    this.#keeper = new RecordKeeper(entered.connection, venue.note, entered.words);
    this.#keeper.onNotice = (notice) => this.say(entered.words.saving.warning({ notice }));
  }

  async run(terminal: Terminal | undefined): Promise<void> {
    const { connection, link } = this.entered;
    beforeEnding(() => this.#putAway());
    await tidyingUp(
      async () => {
        try {
          print(linkTo(link));
          await (terminal ? this.#onScreen(terminal) : this.#inLines());
        } finally {
          await this.#putAway();
          connection.close();
        }
        if (!this.#isFinished) checkWelcome(this.entered);
      },
      () => this.#sayFarewell(),
    );
  }

  /** What is worth saying before anything else. */
  get #remarks(): string[] {
    const { movedFrom } = this.venue;
    const isBackInGame = this.flags.resume && this.venue.note.noted.isPlaying;
    return [
      ...(movedFrom ? [this.#said.hosting.newLink({ link: movedFrom })] : []),
      ...(isBackInGame ? [] : this.#otherGame),
    ];
  }

  /** Whoever hosts anew after a crash may be looking for it. */
  get #otherGame(): string[] {
    const note = interruptedRoom();
    if (!note) return [];
    const [game, command] = [printable(note.noted.game!.name!), resumeCommand(note, { namesGame: true })];
    return [this.#said.hosting.unfinished({ game, command })];
  }

  get #isAtHome(): boolean {
    return this.venue.note.noted.home !== undefined;
  }

  get #isOnlyHere(): boolean {
    return this.#isAtHome && isLoopback(this.entered.link.base);
  }

  /** What may be wrong when nobody comes. */
  get #advice(): string {
    const { nobody, farApart } = this.#said.invite;
    if (!this.#isAtHome) return `${nobody} ${farApart}`;
    return adviceAtHome(this.entered.link.base, privateAddresses(), this.#said);
  }

  /** A page that was the big screen before comes back by itself, unless the link has changed. */
  get #needsBrowser(): boolean {
    return this.flags.browser ?? (this.venue.note.noted.browser === true && this.venue.movedFrom !== undefined);
  }

  async #openBrowser(): Promise<void> {
    const { connection, link: room } = this.entered;
    const { ticket, ...answer } = await connection.send({ kind: 'ticket' });
    if (!ticket) return this.say(refusalOf(answer, this.#said));
    const link = `${linkTo(room)}#ticket=${ticket}`;
    if (isForStudio) process.send!({ link: linkTo(room), screen: link } satisfies TableLinks);
    else if (!(await openWithSystem(link))) this.say(this.#said.hosting.openOnce({ link }));
  }

  async #onScreen(terminal: Terminal): Promise<void> {
    const { entered, flags, venue } = this;
    const { connection, link, words } = entered;
    const screen = new RoomScreen(connection, terminal, {
      ...{ link, words, style: styleFrom(flags), isAnimated: flags.animation !== false },
      advice: this.#advice,
      warning: this.#isOnlyHere ? this.#advice : undefined,
      isServer: this.#isAtHome,
      keepRecord: () => this.#keeper.keep(),
      openBrowser: venue.note.noted.browser ? () => this.#openBrowser() : undefined,
    });
    await onScreen(screen, terminal, flags, () => {
      this.say = (notice) => screen.say(notice);
      this.#remarks.forEach(this.say);
      if (connection.room!.isSeeded && connection.client) this.say(this.#said.lobby.seeded);
      if (this.#needsBrowser) void this.#openBrowser();
      return screen.run({ showsCode: venue.movedFrom !== undefined });
    }).finally(() => (this.say = notify));
  }

  async #inLines(): Promise<void> {
    const { entered, flags, venue } = this;
    const { link, connection, words } = entered;
    const { browser: isOnlooker = false } = venue.note.noted;
    [...this.#remarks, ...(connection.room!.isSeeded ? [this.#said.lobby.seeded] : [])].forEach(notify);
    const input = new TypedLines();
    void setTimeout(this.#isOnlyHere ? 0 : LONELY_AFTER, undefined, { ref: false }).then(() => {
      if (!hasGuests(connection.room!) && connection.room!.phase === 'lobby') notify(this.#advice);
    });
    try {
      if (this.#needsBrowser) void this.#openBrowser();
      if (isOnlooker) notify(this.#said.hosting.inBrowser);
      else void this.#startUnasked(input);
      const onNoInput = (asking: Asking): Promise<void> => this.#doWithout(asking);
      const isLate = flags.resume === true && connection.room!.phase !== 'lobby';
      await playRoomInLines(connection, { link, words, style: styleFrom(flags), input, isLate, isOnlooker, onNoInput });
    } finally {
      input.close();
    }
    // The studio's table stays for another game.
    if (isForStudio) await connection.until(() => connection.farewell);
    if (connection.room!.phase !== 'over' || !this.#isAtHome) return;
    // Consoles leave once they have heard the end. Of a phone, one cannot know.
    const haveLeft = connection.until(() => !hasGuests(connection.room!));
    await Promise.race([haveLeft, setTimeout(LINGERING, undefined, { ref: false })]);
  }

  /** With no screen to start the game from, a line that is typed starts it, or else the usual count of players. */
  async #startUnasked(input: TypedLines): Promise<void> {
    const { connection } = this.entered;
    const { hosting } = this.#said;
    const { phase, seats, game, class: lesson } = connection.room!;
    if (phase !== 'lobby') return;
    const isPlanned = lesson ? lesson.expected !== undefined : seats !== undefined;
    const count =
      lesson?.expected ?? seats ?? this.venue.usual ?? Math.min(Math.max(2, game.seats[0]!), game.seats.at(-1)!);
    const isTyped = !isPlanned && process.stdin.isTTY;
    if (!isPlanned)
      notify(isTyped ? hosting.enterStarts : hosting.begins({ count, flag: lesson ? '--pupils' : '--players' }));
    const isWaiting = (): boolean => !connection.farewell && connection.room!.phase === 'lobby';
    const begun = connection.until(() => !isWaiting());
    while (isWaiting()) {
      if (isTyped && (await input.peek(begun)) !== undefined) input.drop();
      else
        await connection.until(
          () => !isWaiting() || connection.room!.people.filter(({ seat }) => seat).length >= count,
        );
      if (!isWaiting()) return;
      const answer = await connection.send({ kind: 'start', number: connection.room!.number });
      if (!isWaiting()) return;
      notify(refusalOf(answer, this.#said));
      if (!isTyped) await setTimeout(LINGERING, undefined, { ref: false });
    }
  }

  /** Somebody at the host's screen is asked, and the input has ended. The guests should not wait for ever. */
  async #doWithout({ question }: Asking): Promise<void> {
    const { connection } = this.entered;
    const { hosting } = this.#said;
    const person = connection.room!.people.find(({ seat, playsOn }) => seat === question.seat && playsOn === 'screen');
    if (!person || question.form === 'verdict') throw new BoardwrightError(hosting.noJudge);
    const answer = await connection.send({ kind: 'add', bot: 'smart', seat: question.seat });
    if (answer.outcome !== 'taken') throw new BoardwrightError(refusalOf(answer, this.#said));
    notify(hosting.botPlays({ player: person.name }));
  }

  /** A room is finished once it is deleted, or its game is over and in its record. */
  async #putAway(): Promise<void> {
    const { connection } = this.entered;
    if (connection.isOnline) await Promise.race([this.#keeper.keep(), connection.until(() => !connection.isOnline)]);
    const { phase, hasRecord } = connection.room!;
    const isKept = !hasRecord || (this.#keeper.record?.ended === true && !this.#keeper.hasFailed);
    this.#isFinished = connection.farewell === 'noSuchRoom' || (phase === 'over' && isKept);
    if (this.#isFinished) await this.venue.forget();
  }

  #sayFarewell(): void {
    const { connection, words } = this.entered;
    const { path, record, hasFailed } = this.#keeper;
    const play = programName();
    if (connection.farewell === 'noSuchRoom') notify(this.#said.farewell.deleted);
    if (!this.#isFinished) notify(this.#said.hosting.resumeWith({ command: resumeCommand(this.venue.note) }));
    if (!this.venue.note.isUsed) this.#otherGame.forEach(notify);
    if (hasFailed) {
      notify(words.saving.notSaved);
      process.exitCode = 1;
    } else if (path !== undefined) {
      if (this.#isFinished) notify(words.saving.replayWith({ command: `${play} replay ${shellPath(path)}` }));
      const command = `${play} results ${shellPath(path)}`;
      if (record?.answers?.length) notify(ownResultWords(words).seeWith({ command }));
    }
  }
}
