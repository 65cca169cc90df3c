// The studio as one HTML file, and all that passes between that page and a server.

import type { Definition, LayoutKind } from '../file/model/definition.js';
import { programFile, type PageProgram } from '../web/page-file.js';

/** A file that a game names, or why it is withheld. `from` and `name` are paths from the game's folder. */
export type Named = {
  readonly from: string;
  readonly reference: string;
  /** The JSON of the deck's keys by which a sheet was read. */
  readonly keys?: string | undefined;
} & (
  | { readonly kind: 'base'; readonly name: string; readonly text: string }
  | { readonly kind: 'sheet'; readonly cards: unknown; readonly leftOut: readonly { message: string; cure: string }[] }
  | { readonly kind: 'picture'; readonly id: string }
  | { readonly kind: 'withheld'; readonly reason: string }
);

/** The game's file as it now is. */
export interface OnDisk {
  /** Null where there is no such file. */
  readonly text: string | null;
  /** A save names the version that it replaces. */
  readonly version: string;
  readonly named: readonly Named[];
}

export interface Saving {
  readonly text: string;
  readonly version: string;
}

/** A picture to be written beside the game's file. The answer is the name that it was given there. */
export interface SavingPicture {
  readonly name: string;
  readonly url: string;
}

/** What a table for phones is opened with. The game names no other file. */
export interface TableWish {
  readonly game: Definition['file'];
  readonly layout: LayoutKind;
}

/** That for the phones, and that which makes a page the table's host and big screen. */
export interface TableLinks {
  readonly link: string;
  readonly screen: string;
}

export interface Contents {
  /** The text of each bundled game, by its name. */
  readonly games: Readonly<Record<string, string>>;
  /** That of a playable page. */
  readonly table: PageProgram;
  /** The game to begin with, where the command named one that is not to be saved to. */
  readonly opening?: string | undefined;
  /** Where a server has one. `id` tells it from other files of its name. */
  readonly file?: { readonly name: string; readonly id: string; readonly onDisk: OnDisk } | undefined;
  readonly isServed?: boolean | undefined;
  /** Only in that of `play serve`: whether it makes rooms of visitors' games. */
  readonly makesRooms?: boolean | undefined;
}

/** A browser keeps drafts by port, so the server takes no other unless it is told to. */
export const USUAL_PORT = 4646;

/** Where a served page leaves its path, so that a link, which never holds the secret, opens in this browser. */
export const PATH_KEY = 'boardwright-studio-path';

export function studioFile(program: PageProgram, contents: Contents): string {
  const body = '<div id="studio"></div>';
  return programFile(program, {
    lang: 'en',
    title: 'Boardwright studio',
    body,
    contents,
    isServed: !!(contents.isServed ?? contents.file ?? contents.makesRooms),
  });
}
