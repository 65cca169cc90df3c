import { statSync } from 'node:fs';
import { BoardwrightError, inBytes } from '../base/errors.js';
import { printable } from '../base/printable.js';
import type { Game } from '../engine/game/game.js';
import { translated } from '../file/model/translated.js';
import { freeMemory, tableFile } from '../node/table-file.js';
import { connect, type Client } from '../table/client.js';
import { anotherGame, Host, type HostOptions } from '../table/host.js';
import type { Save } from '../table/saving.js';
import { preparePerfectBot } from '../table/set-up.js';
import { TooLargeError } from '../analysis/solve/effort.js';
import { useTable } from '../analysis/solve/perfect/strategy.js';
import { drawKeepsake } from '../terminal/draw/table/draw-table.js';
import { LineMode } from '../terminal/line-mode.js';
import { notify, outputWidth, print, printJson, styleFrom } from '../terminal/output.js';
import { FullScreen } from '../terminal/table.js';
import { hasTerminal, Terminal, tidyingUp } from '../terminal/terminal.js';
import type { Words } from '../words/catalogue.js';
import { ownResultWords } from '../words/results/own.js';
import { UsageError } from './failure.js';
import type { Flags } from './flags.js';
import { RecordFile } from './records.js';
import { seedFrom } from './setup.js';
import { FLAG_TERMS, programName, shellPath } from './shell.js';
import { wordsFrom } from './language.js';

/** A table of so many bytes takes long enough to read for that to be said. */
const LARGE = 100e6;

/** The terminal, if the game is to be drawn on it; otherwise it is told line by line. */
export function terminalFor({ auto, json }: Flags): Terminal | undefined {
  return !auto && !json && hasTerminal() ? new Terminal() : undefined;
}

export function checkDiceFlag({ auto, dice }: Flags): void {
  if (auto && dice === 'ask')
    throw new UsageError('--auto asks nothing, so it cannot go with --dice ask. Leave one out.');
}

interface Occasion extends Omit<HostOptions, 'save'> {
  readonly flags: Flags;
  readonly terminal: Terminal | undefined;
  /** Without one, nothing is saved. */
  readonly file: RecordFile | undefined;
  readonly resumed: boolean;
  readonly knowsRules?: boolean;
}

/** Plays a game until it ends or its players leave, in the way that the flags and the terminal call for. */
export function sitDown(game: Game, occasion: Occasion): Promise<void> {
  const { flags, terminal, file, isWatched = flags.auto } = occasion;
  const words = wordsFrom(flags, game.definition);
  seatPerfectBot(game, flags, words);
  const host = new Host(game, { ...occasion, save: savingTo(file, game, words), isWatched });
  const table = { game, host, client: connect(host, 'owner', { words }) };
  return terminal ? playOnScreen(table, terminal, occasion) : playInLines(table, occasion);
}

/** The face is given the client alone. */
interface LocalTable {
  readonly game: Game;
  readonly host: Host;
  readonly client: Client;
}

function savingTo(file: RecordFile | undefined, { definition }: Game, words: Words): Save | undefined {
  return file && ((record) => file.save(record, translated(definition, words).name, words));
}

async function playOnScreen(table: LocalTable, terminal: Terminal, occasion: Occasion): Promise<void> {
  const style = styleFrom(occasion.flags);
  const face = new FullScreen(table.client, terminal, style, { isAnimated: occasion.flags.animation !== false });
  const parting = await tidyingUp(
    () => terminal.borrow({ fullScreen: true }, () => face.play(occasion)),
    () => {
      if (!table.game.question) print(drawKeepsake(face.finalView(), outputWidth(), style).join('\n'));
      sayFarewell(table, occasion, print);
    },
  );
  if (parting === 'quit') return;
  const file = new RecordFile();
  const { words } = table.client.setting;
  const game = anotherGame(table.game, seedFrom({}, words));
  const host = table.host.followedBy(game, { save: savingTo(file, game, words) });
  seatPerfectBot(game, {}, words);
  const next = { game, host, client: connect(host, 'owner', { words }) };
  return playOnScreen(next, terminal, { ...occasion, file, resumed: false, knowsRules: true });
}

async function playInLines(table: LocalTable, occasion: Occasion): Promise<void> {
  const { flags } = occasion;
  // With --json, standard output holds the result alone.
  const talk = flags.json ? notify : print;
  const lines = new LineMode(table.client, styleFrom(flags), flags.json && flags.auto ? undefined : talk);
  await tidyingUp(
    () => (flags.auto ? lines.playOut({ withRules: process.stdout.isTTY }) : lines.converse(occasion)),
    () => sayFarewell(table, occasion, table.game.question ? talk : notify),
  );
  if (flags.json) printJson(table.game);
}

/** Says how to come back to this game. With nobody there to read that it is not saved, the command fails. */
function sayFarewell({ game, host, client }: LocalTable, { file, flags }: Occasion, say: (text: string) => void): void {
  const { saving } = client.setting.words;
  client.leave();
  const failure = host.close();
  for (const notice of client.takeNotices()) notify(saving.warning({ notice }));
  if (failure !== undefined) {
    notify(saving.notSaved);
    if (flags.auto) process.exitCode = 1;
  } else if (file?.path !== undefined) {
    const [farewell, verb] = game.question ? [saving.resumeWith, 'resume'] : [saving.replayWith, 'replay'];
    const table = flags.table && game.question ? ` --table ${shellPath(flags.table)}` : '';
    say(farewell({ command: `${programName()} ${verb} ${shellPath(file.path)}${table}` }));
    const results = `${programName()} results ${shellPath(file.path)}`;
    if (host.record.answers?.length) say(ownResultWords(client.setting.words).seeWith({ command: results }));
  }
}

/** The wait for a perfect bot, or its refusal, comes before anybody has begun. */
function seatPerfectBot(game: Game, { table }: Pick<Flags, 'table'>, words: Words): void {
  if (table !== undefined) return readTable(game, table);
  try {
    preparePerfectBot(game, words, notify);
  } catch (error) {
    if (!(error instanceof BoardwrightError && error.cause instanceof TooLargeError)) throw error;
    const keep = FLAG_TERMS.command('solve', 'GAME --table FILE');
    throw new BoardwrightError(`${error.message} Or solve it once with ${keep}, and play with --table FILE.`);
  }
}

function readTable(game: Game, path: string): void {
  if (!game.players.some(({ bot }) => bot === 'perfect'))
    throw new UsageError('--table is for a perfect bot, and none is seated. Add one, as in --players Ann,bot:perfect.');
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined)
    throw new BoardwrightError(
      `there is no table ${path}. Make it with ${FLAG_TERMS.command('solve', 'GAME --table FILE')}.`,
    );
  if (size > LARGE) notify(`Reading ${printable(path)} (${inBytes(size)}).`);
  useTable(game, tableFile(path), { memory: freeMemory() });
}
