// Where a hosted room is: on a server in this process, or on a service. A new room is made there, or an old one found.

import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import { bundledGames } from '../../node/game-files.js';
import { makeRoom } from '../../room/make-room.js';
import { codeIn, newToken } from '../../room/link.js';
import type { RoomPlan } from '../../room/message-schema.js';
import { FileStore } from '../../server/file-store.js';
import { ListenError, startServer, type RunningServer } from '../../server/server.js';
import { UsageError } from '../failure.js';
import type { Flags } from '../flags.js';
import { wordsFrom } from '../language.js';
import { openOrImport } from '../open-game.js';
import { planFrom, seatsTyped } from '../setup.js';
import { checkWritable } from '../write-file.js';
import { privateAddresses } from './address.js';
import { hostedFolder, RoomNote, type Noted } from './note.js';
import { KeptToken } from './tokens.js';
import { referenceTo, takeUnfinished } from './unfinished.js';

const USUAL_PORT = 4747;
const LOOPBACK = '127.0.0.1';

export interface Venue {
  readonly note: RoomNote;
  /** This console's. */
  readonly token: string;
  /** How many the game is usually played by. */
  readonly usual?: number | undefined;
  /** Where the room was, if it cannot be there any more. */
  readonly movedFrom?: string | undefined;
  /** The room is finished, and is not to be resumed. */
  forget(): Promise<void>;
  close(): Promise<void>;
}

type OnFault = (error: unknown) => void;

export async function openRoom(reference: string, flags: Flags, onFault: OnFault): Promise<Venue> {
  const noted = {
    lang: flags.lang,
    browser: flags.browser,
    save: saveOf(flags),
    game: { reference: referenceTo(reference) },
  };
  const base = flags.on === undefined ? undefined : serviceAt(flags.on);
  // A service has games of its own, and takes no file unless it was told to.
  const isOnShelf = base !== undefined && !flags.set && !existsSync(reference) && /^[\w-]+$/.test(reference);
  const isKnown = !isOnShelf || bundledGames().some(({ name }) => name === reference);
  const definition = isKnown ? await openOrImport(reference, flags.set) : undefined;
  const plan = planOf(definition, flags);
  const usual = definition?.players.usual;
  if (base !== undefined) {
    const code = codeIn(await makeRoom(base, { ...plan, game: isOnShelf ? reference : definition!.file }));
    if (!code) throw new BoardwrightError(`no Boardwright service answers at ${printable(base)}. Check the address.`);
    const note = RoomNote.make(code, { ...noted, base });
    new KeptToken(code).write(plan.token);
    return { ...onService(note, plan.token), usual };
  }

  const address = flags.address ?? privateAddresses()[0] ?? LOOPBACK;
  const home = await listenAtFirst(
    (flags.port === undefined ? [USUAL_PORT, 0] : [flags.port]).map((port) => ({ address, port })),
    onFault,
  );
  return closingOnFailure(home, async () => {
    const code = await home.server.rooms.create(definition!, plan, true);
    return { ...atHome(home, RoomNote.make(code, { ...noted, ...home.noted }), plan.token), usual };
  });
}

export async function resumeRoom(reference: string | undefined, flags: Flags, onFault: OnFault): Promise<Venue> {
  const note = takeUnfinished(reference);
  const { code, noted } = note;
  const isSameSave = flags.save !== undefined && [noted.save?.path, noted.record?.path].includes(resolve(flags.save));
  const save = (isSameSave ? undefined : saveOf(flags)) ?? noted.save;
  const wishes = { lang: flags.lang ?? noted.lang, browser: flags.browser ?? noted.browser, save };
  const gone = (): BoardwrightError => {
    note.remove();
    return new BoardwrightError('the latest room is gone. For the one before it, run the same command again.');
  };
  if (!noted.home) {
    const token = new KeptToken(code).read();
    if (!token) throw gone();
    note.change(wishes);
    return onService(note, token);
  }

  // What was asked for is tried alone. What the room had is given up a part at a time.
  const addresses = flags.address === undefined ? [noted.home.address, undefined] : [flags.address];
  const ports = flags.port === undefined ? [noted.home.port, 0] : [flags.port];
  const home = await listenAtFirst(
    addresses.flatMap((address) => ports.map((port) => ({ address, port }))),
    onFault,
  );
  return closingOnFailure(home, async () => {
    const token = newToken();
    if (!(await home.server.rooms.admitHost(code, token))) throw gone();
    note.change({ ...wishes, ...home.noted });
    return { ...atHome(home, note, token), movedFrom: home.noted.base === noted.base ? undefined : noted.base };
  });
}

function saveOf({ save, force }: Flags): Noted['save'] {
  if (save === undefined) return undefined;
  if (save === '') throw new UsageError('--save needs the name of a file.');
  checkWritable(save, { force: force ?? false });
  return { path: resolve(save), force };
}

function serviceAt(typed: string): string {
  const text = /^\w+:\/\//.test(typed) ? typed : `http://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, '');
  throw new UsageError(`${quoted(typed)} is no address of a service. Give one such as https://games.example.org.`);
}

/** A flag that cannot work is refused here, in the command line's own terms. */
function planOf(definition: Definition | undefined, flags: Flags): Omit<RoomPlan, 'game'> {
  const { groups, pupils, seconds, layout, size, seed, players: wish } = flags;
  if (groups === undefined && (pupils ?? seconds) !== undefined) {
    throw new UsageError(`--${pupils ? 'pupils' : 'seconds'} is for a class. Add --groups, as in --groups 6.`);
  }
  if (definition && (wish !== undefined || layout || size))
    planFrom(definition, { ...flags, ...(groups && { players: groups }) });
  if (typeof wish === 'object') seatsTyped(wish);
  const players = typeof wish === 'number' ? new Array<string>(Math.min(wish, 100)).fill('guest') : wish && [...wish];
  const given = Object.entries({ players, groups, pupils, seconds, layout, size, seed });
  const language = definition || flags.lang ? { language: wordsFrom(flags, definition).tag } : {};
  return { token: newToken(), ...language, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

interface Home {
  readonly server: RunningServer;
  readonly store: FileStore;
  readonly noted: Pick<Noted, 'base' | 'home'>;
}

/** A place without an address has the usual one. */
async function listenAtFirst(
  places: readonly { address: string | undefined; port: number }[],
  onFault: OnFault,
): Promise<Home> {
  const store = await FileStore.open(hostedFolder());
  let failure: unknown;
  for (const { address = privateAddresses()[0] ?? LOOPBACK, port } of places) {
    if (address.trim() === '') throw new UsageError('--address needs an address of this machine.');
    try {
      const server = await startServer({ store, address, port, onFault, mayReturn: (code) => RoomNote.exists(code) });
      // No device can open "every address".
      const isEvery = isIP(address) > 0 && !/[1-9a-f]/i.test(address);
      const base = isEvery ? `http://${privateAddresses()[0] ?? LOOPBACK}:${server.port}` : printable(server.url);
      return { server, store, noted: { base, home: { address, port: server.port } } };
    } catch (error) {
      if (!(error instanceof ListenError)) throw error;
      failure = error;
    }
  }
  await store.close();
  throw failure;
}

async function closingOnFailure({ server }: Home, work: () => Promise<Venue>): Promise<Venue> {
  try {
    return await work();
  } catch (error) {
    await server.close();
    throw error;
  }
}

function atHome({ server, store }: Home, note: RoomNote, token: string): Venue {
  const forget = async (): Promise<void> => {
    note.remove();
    await store.delete(note.code).catch(() => {});
  };
  return { note, token, forget, close: () => server.close() };
}

/** The service knows the host only by their token, so this computer keeps it, as any device does. */
function onService(note: RoomNote, token: string): Venue {
  const forget = (): Promise<void> => Promise.resolve((note.remove(), new KeptToken(note.code).forget()));
  return { note, token, forget, close: () => Promise.resolve() };
}
