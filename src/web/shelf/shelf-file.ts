// The first page of `play serve`, as one HTML file.

import { printable } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import { translated } from '../../file/model/translated.js';
import { english } from '../../words/catalogue.js';
import { catalogues } from '../../words/languages.js';
import { programFile, type PageProgram } from '../page-file.js';
import { sealed } from '../sealed.js';

export interface ShelfGame {
  readonly id: string;
  readonly definition: Definition;
  /** It plays only in rooms: its file, records and results are for whoever runs the server. */
  readonly isSecret: boolean;
}

/** All that a visitor learns of a secret game. */
export interface Lid {
  readonly id: string;
  /** By language. */
  readonly names: Readonly<Record<string, string>>;
  /** The counts of groups in which a class can play it. */
  readonly groups: readonly number[];
}

export interface ShelfContents {
  readonly games: readonly { readonly id: string; readonly file: Definition['file'] }[];
  readonly lids: readonly Lid[];
}

export function shelfFile(
  program: PageProgram,
  games: readonly ShelfGame[],
  groupsFor: (definition: Definition) => number[],
): string {
  const lidOf = ({ id, definition }: ShelfGame): Lid => ({
    id,
    names: Object.fromEntries(catalogues().map((words) => [words.tag, printable(translated(definition, words).name)])),
    groups: groupsFor(definition),
  });
  const plain: ShelfContents = {
    games: games.flatMap(({ id, definition: { file }, isSecret }) => (isSecret ? [] : { id, file })),
    lids: games.filter(({ isSecret }) => isSecret).map(lidOf),
  };
  // As on an exported page, a bundled quiz's answers are not to be read in the source.
  const contents = JSON.parse(sealed(JSON.stringify(plain))) as object;
  const page = { lang: english.tag, title: english.lobby.title, contents };
  return programFile(program, page);
}
