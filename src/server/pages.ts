// The pages that a server has.

import { builtProgram } from '../node/open-page.js';
import { roomFile, type Serving } from '../web/room/room-file.js';
import { Page } from './page.js';

/** The same for every room. */
export function roomPage(serving: Serving): Page {
  return new Page(roomFile(builtProgram('room'), serving), 'room');
}
