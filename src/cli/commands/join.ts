import { setTimeout } from 'node:timers/promises';
import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import { causeOf } from '../../node/cause-of.js';
import type { Connection } from '../../room/connection.js';
import { codeIn, linkTo, newToken, readLink, type RoomLink } from '../../room/link.js';
import { notify, styleFrom } from '../../terminal/output.js';
import { Dialogs } from '../../terminal/room/dialogs.js';
import { playRoomInLines } from '../../terminal/room/lines.js';
import { refusalOf } from '../../terminal/room/news.js';
import { RoomScreen } from '../../terminal/room/screen.js';
import { hasTerminal, Terminal, tidyingUp } from '../../terminal/terminal.js';
import { TypedLines } from '../../terminal/typed-lines.js';
import { consoleWords } from '../../words/room/console/catalogue.js';
import { UsageError } from '../failure.js';
import type { Flags, RunCommand } from '../flags.js';
import { wordsFrom } from '../language.js';
import { checkWelcome, enter, type Entered } from '../rooms/enter.js';
import { onScreen } from '../rooms/sit-in.js';
import { KeptToken } from '../rooms/tokens.js';
import { programName, shellWord } from '../shell.js';

/** The milliseconds for which a console that leaves waits to be heard. */
const PARTING = 1000;

export const run: RunCommand = async ([typed = ''], flags) => {
  const link = linkIn(typed);
  const terminal = hasTerminal() ? new Terminal() : undefined;
  const name = flags.watch ? undefined : (flags.name ?? (await askForName(terminal, flags)));
  if (name === undefined && !flags.watch) return;
  const kept = name === undefined ? undefined : new KeptToken(link.code, `as ${name.trim()}`);
  const token = kept?.read() ?? newToken();
  const entered = await enter(link, token, flags, { lags: terminal !== undefined });
  const { connection, words } = entered;
  const { joining, lobby } = consoleWords(words);
  const isLate = connection.room!.phase !== 'lobby';
  const sayFarewell = (): void => {
    const { room, farewell = 'closed' } = connection;
    if (name === undefined || room!.me === undefined || room!.phase === 'over' || farewell !== 'closed') return;
    const command = `${programName()} join ${shellWord(linkTo(link))} --name ${shellWord(name)}`;
    notify(joining.comeBack({ command }));
  };

  await tidyingUp(async () => {
    try {
      const remarks = name === undefined ? [] : await takeSeat(entered, name, () => kept!.write(token));
      if (connection.room!.isSeeded && (!terminal || connection.client)) remarks.push(lobby.seeded);
      if (terminal) await sitAtScreen(entered, terminal, flags, remarks);
      else await sitInLines(entered, flags, { remarks, isLate });
      // Between games, whoever goes frees their place. That also tells a host that its game's end has been heard.
      const { phase, me, isHost } = connection.room!;
      if (phase !== 'playing' && me !== undefined && (await leaves(connection)) && !isHost) kept?.forget();
      if (connection.room!.phase !== 'over') checkWelcome(entered);
    } finally {
      connection.close();
    }
  }, sayFarewell);
};

function linkIn(typed: string): RoomLink {
  const link = readLink(typed);
  if (link && URL.canParse(link.base)) return link;
  const fault = codeIn(typed) ? 'is only the code' : 'is no link to a room';
  throw new UsageError(
    `${quoted(typed)} ${fault}. Give the whole link that the host shows, such as http://192.168.1.20:4747/BCDFGHJKM.`,
  );
}

function askForName(terminal: Terminal | undefined, flags: Flags): Promise<string | undefined> {
  if (!terminal) throw new UsageError('say who you are, as in --name Bo, or add --watch.');
  const words = wordsFrom(flags);
  const dialogs = new Dialogs(terminal, styleFrom(flags), words, new Promise(() => {}));
  return terminal.borrow({ fullScreen: true }, () => dialogs.typeName(consoleWords(words).entrance.name));
}

/** Gives what its player should be told. A token that has a place keeps it, under whatever name the host has given it. */
async function takeSeat(entered: Entered, name: string, keepToken: () => void): Promise<string[]> {
  const { connection, words } = entered;
  const said = consoleWords(words);
  const remarks: string[] = [];
  if (connection.room!.me === undefined) {
    try {
      keepToken();
    } catch (error) {
      remarks.push(said.joining.tokenNotKept({ cause: printable(causeOf(error)) }));
    }
    const answer = await connection.send({ kind: 'join', name: name.slice(0, 200) });
    checkWelcome(entered);
    if (answer.outcome !== 'taken') throw new BoardwrightError(refusalOf(answer, said));
  }
  return remarks;
}

function sitAtScreen(
  { link, connection, words }: Entered,
  terminal: Terminal,
  flags: Flags,
  remarks: string[],
): Promise<void> {
  const manner = { link, words, style: styleFrom(flags), isAnimated: flags.animation !== false };
  const screen = new RoomScreen(connection, terminal, manner);
  return onScreen(screen, terminal, flags, () => {
    for (const remark of remarks) screen.say(remark);
    return screen.run();
  });
}

async function sitInLines(
  { link, connection, words }: Entered,
  flags: Flags,
  { remarks, isLate }: { remarks: string[]; isLate: boolean },
): Promise<void> {
  remarks.forEach(notify);
  const input = new TypedLines();
  const onNoInput = (): Promise<void> => Promise.resolve(connection.client?.leave());
  try {
    await playRoomInLines(connection, {
      link,
      words,
      style: styleFrom(flags),
      input,
      isLate,
      isOnlooker: false,
      onNoInput,
    });
  } finally {
    input.close();
  }
}

/** Whether the room has heard it. */
async function leaves(connection: Connection): Promise<boolean> {
  const answer = await Promise.race([
    connection.send({ kind: 'leave' }),
    setTimeout(PARTING, undefined, { ref: false }),
  ]);
  return answer?.outcome === 'taken';
}
