// The pages that a server has.

import { attempted } from '../base/errors.js';
import { numbersIn } from '../file/format/define/range.js';
import type { Definition } from '../file/model/definition.js';
import { builtProgram } from '../node/open-page.js';
import { studioFile } from '../studio/studio-file.js';
import { roomFile, type Serving } from '../web/room/room-file.js';
import { shelfFile, type ShelfGame } from '../web/shelf/shelf-file.js';
import { Page } from './page.js';
import { checkFit } from './room-game.js';

/** The same for every room. */
export function roomPage(serving: Serving): Page {
  return new Page(roomFile(builtProgram('room'), serving), 'room');
}

/** By their paths. `bases` are the texts from which a draft in the studio can start. */
export function servicePages(
  games: readonly ShelfGame[],
  bases: Readonly<Record<string, string>>,
  makesRooms: boolean,
): Map<string, Page> {
  const shelf = shelfFile(builtProgram('shelf'), games, groupsFor);
  const studio = studioFile(builtProgram('studio'), { games: bases, table: builtProgram('page'), makesRooms });
  return new Map([
    ['', new Page(shelf, 'shelf', { hasWorkers: true })],
    ['studio', new Page(studio, 'studio', { hasWorkers: true })],
  ]);
}

function groupsFor(definition: Definition): number[] {
  return numbersIn(definition.players).filter(
    (groups) => attempted(() => checkFit(definition, { groups })) === undefined,
  );
}
