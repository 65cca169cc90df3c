import { sharedLine, statusParts } from '../../../prose/narration/status.js';
import { badge } from '../pieces.js';
import type { TextStyle } from '../../../base/style.js';
import { pack, padEnd, truncate, widest, widthOf } from '../../../base/width.js';
import type { TableView } from './view.js';

const LONGEST_NAME = 16;
const GAP = '  ';

interface Entry {
  /** The pointer at the mover, and the piece. */
  readonly sign: string;
  readonly name: string;
  readonly parts: readonly string[];
}

/** A line a player, in columns; what does not fit goes on below. */
export function roomyStandings(view: TableView, width: number, style: TextStyle): string[] {
  const entries = entriesOf(view, style);
  const signWidth = widest(entries.map(({ sign }) => sign));
  const nameWidth = widest(entries.map(({ name }) => name));
  const partWidth = (column: number): number =>
    widest(entries.map(({ parts }) => (column < parts.length - 1 ? parts[column]! : '')));
  const lines = entries.flatMap(({ sign, name, parts }) => {
    const head = `${padEnd(sign, signWidth)} ${padEnd(name, nameWidth)}`;
    const aligned = [head, ...parts.map((part, column) => padEnd(part, partWidth(column)))].join(GAP).trimEnd();
    if (widthOf(aligned) <= width) return [aligned];
    const indent = signWidth + 1;
    const pieces = parts.flatMap((part) => pack(part.split(' '), width - indent, ' '));
    return pack([padEnd(name, nameWidth), ...pieces], width - indent, GAP).map(
      (line, index) => padEnd(index === 0 ? sign : '', indent) + line,
    );
  });
  const shared = sharedLine(view.scene.shared, view.setting);
  return [...lines, ...(shared === '' ? [] : pack(shared.split(GAP), width - 1, GAP).map((line) => ` ${line}`))];
}

/** Players side by side. `terse` leaves out the words that can be guessed. */
export function packedStandings(view: TableView, width: number, style: TextStyle, terse: boolean): string[] {
  const texts = textsOf(view, style, terse);
  const snug = pack(
    texts.flatMap((text) => pack(text.split(GAP), width, GAP)),
    width,
    GAP,
  );
  // Columns of equal width stay where they are from move to move.
  const across = Math.ceil(texts.length / snug.length);
  const even = evenly(texts, width, Math.max(widest(texts), Math.floor((width + GAP.length) / across) - GAP.length));
  return even.length <= snug.length && widest(texts) <= width ? even : snug;
}

/** The last resort: everybody, cut to fit these many lines. */
export function cutStandings(view: TableView, width: number, lines: number, style: TextStyle): string[] {
  const texts = textsOf(view, style, true);
  const each = Math.floor((width + GAP.length) / Math.ceil(texts.length / lines)) - GAP.length;
  return evenly(
    texts.map((text) => truncate(text, each, style.glyphs.ellipsis)),
    width,
    each,
  ).slice(0, lines);
}

function evenly(texts: readonly string[], width: number, each: number): string[] {
  return pack(
    texts.map((text) => padEnd(text, each)),
    width,
    GAP,
  ).map((line) => line.trimEnd());
}

function textsOf(view: TableView, style: TextStyle, terse: boolean): string[] {
  const texts = entriesOf(view, style, terse).map(({ sign, name, parts }) =>
    `${sign} ${name}${terse ? ' ' : GAP}${parts.join(GAP)}`.trimEnd(),
  );
  return [...texts, sharedLine(view.scene.shared, view.setting)].filter(Boolean);
}

function entriesOf({ scene, setting, pieces, prompt }: TableView, style: TextStyle, terse = false): Entry[] {
  return scene.players.map((player, index) => {
    const piece = pieces[index]!;
    const isMover = prompt?.seat === index + 1;
    const name = shortName(piece.name, style);
    return {
      sign: (isMover ? style.glyphs.pointer : ' ') + badge(piece, style),
      name: isMover ? style.colors.bold(name) : name,
      parts: statusParts(player, setting, { ascii: style.ascii, terse }).filter(Boolean),
    };
  });
}

export function shortName(name: string, { glyphs }: TextStyle): string {
  return truncate(name, LONGEST_NAME, glyphs.ellipsis);
}
