import { english } from '../../words/catalogue.js';
import { en } from '../../words/room/en.js';
import { programFile, type PageProgram } from '../page-file.js';

/** What a room's page is told by its server. */
export interface Serving {
  /** The address to invite people to, where it may differ from the page's own. */
  readonly url?: string | undefined;
  /** The server is the host's own computer, and its bare address asks for the code. */
  readonly isAtHome?: boolean | undefined;
}

/** One page serves every room: it reads the code from its address, or asks for one. */
export function roomFile(program: PageProgram, contents: Serving = {}): string {
  return programFile(program, { lang: english.tag, title: en.entrance.title, contents, isServed: true });
}
