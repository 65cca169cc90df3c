// Which room `host --resume` goes on with, and what to type for each of the others.

import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { BoardwrightError, unlessItFails } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import { bundledGames, statOf } from '../../node/game-files.js';
import type { Connection } from '../../room/connection.js';
import { codeIn, spelt } from '../../room/link.js';
import { hasGuests } from '../../terminal/room/news.js';
import { programName, shellPath } from '../shell.js';
import { hostedFolder, RoomNote } from './note.js';

/** GAME as a note has it, so that it means the same in any folder. */
export function referenceTo(typed: string): string {
  if (/^[\w-]+$/.test(typed) && statOf(typed)?.isDirectory() !== false) return typed;
  return bundledGames().find(({ path }) => path === resolve(typed))?.name ?? resolve(typed);
}

/** Keeps the note up to date with what rooms are chosen by. A room on a service has no log here to tell that. */
export function noteProgress(connection: Connection, note: RoomNote): void {
  const update = (): void => {
    const room = connection.room!;
    const { game, isUsed = false, isPlaying } = note.noted;
    const { name } = room.game;
    const isSameGame = (game?.name ?? name) === name;
    const now = {
      game: { name, reference: isSameGame ? game?.reference : room.shelf?.find((each) => each.name === name)?.id },
      isUsed: isUsed || hasGuests(room) || room.phase !== 'lobby',
      isPlaying: room.phase === 'playing',
    };
    const hasChanged = game?.name !== name || now.isUsed !== isUsed || now.isPlaying !== isPlaying;
    // A full disk is told by the move that it refuses.
    if (hasChanged && !connection.farewell) unlessItFails(() => note.change(now));
  };
  connection.listen(update);
  update();
}

/** `typed` is a game as `host` takes it, a game's title, or a room's code. */
function roomsOf(typed: string | undefined): RoomNote[] {
  if (typed === undefined) return RoomNote.all();
  const [reference, title] = [referenceTo(typed), typed.toLowerCase()];
  return RoomNote.all().filter(
    ({ code, noted: { game } }) =>
      game?.reference === reference || game?.name?.toLowerCase() === title || code === codeIn(typed),
  );
}

/** Locks the first that no host is running. An empty room is no stand-in for one in use. */
export function takeUnfinished(typed: string | undefined): RoomNote {
  const notes = roomsOf(typed);
  let running: number | undefined;
  for (const note of notes.filter(({ isUsed }) => isUsed === notes[0]!.isUsed)) {
    const holder = note.lock();
    if (holder === undefined) return note;
    running ??= holder;
  }
  if (running !== undefined) {
    throw new BoardwrightError(
      `the unfinished room is still being hosted, by process ${running}. Go on there, or end that first.`,
    );
  }
  const [other] = RoomNote.all();
  throw new BoardwrightError(
    other && typed !== undefined
      ? `there is no unfinished room of ${quoted(typed)}. For the latest of another game: ${resumeCommand(other, { namesGame: true })}`
      : `there is no unfinished room in ${printable(hostedFolder())}. Begin one, as in "${programName()} host ludo".`,
  );
}

/** The latest room with a game in progress that no host is running. */
export function interruptedRoom(): RoomNote | undefined {
  return RoomNote.all().find((note) => note.noted.isPlaying && !note.isHosted);
}

/** The plainest that leads to this room. */
export function resumeCommand({ code, noted: { game } }: RoomNote, { namesGame = false } = {}): string {
  const leadsHere = (typed?: string): boolean => roomsOf(typed)[0]?.code === code;
  if (!namesGame && leadsHere()) return `${programName()} host --resume`;
  const typed = (game?.reference && asTyped(game.reference)) ?? game?.name;
  return `${programName()} host ${shellPath(typed && leadsHere(typed) ? typed : spelt(code))} --resume`;
}

/** Undefined for a file that has gone, as the studio's do. */
function asTyped(reference: string): string | undefined {
  if (!isAbsolute(reference)) return reference;
  const near = relative('.', reference);
  return existsSync(reference) ? (near.startsWith('..') ? reference : near) : undefined;
}
