import type { TextStyle } from '../../../base/style.js';
import { pack, padEnd, truncate, widest, widthOf } from '../../../base/width.js';
import { NO_GEOMETRY } from '../../../file/model/board.js';
import { sharedLine, statusParts } from '../../../telling/prose/narration/status.js';
import { seatsByTeam } from '../../../table/tokens.js';
import { badge } from '../pieces.js';
import { placingOf, trayParts } from '../trays.js';
import type { TableView } from './view.js';

const LONGEST_NAME = 16;
const GAP = '  ';

interface Entry {
  /** The name of the team, beside its first player. */
  readonly team: string | undefined;
  /** The pointer at the mover, and the piece. */
  readonly sign: string;
  readonly name: string;
  readonly parts: readonly string[];
}

interface Brevity {
  /** The trays are on the board, and need not be here. */
  readonly hasYards?: boolean;
  /** Without the words that can be guessed. */
  readonly terse?: boolean;
}

/** A line a player, in columns; what does not fit goes on below. */
export function roomyStandings(view: TableView, width: number, style: TextStyle, brevity: Brevity = {}): string[] {
  const entries = entriesOf(view, style, brevity);
  const signWidth = widest(entries.map(({ sign }) => sign));
  const nameWidth = widest(entries.map(({ name }) => name));
  const partWidth = (column: number): number =>
    widest(entries.map(({ parts }) => (column < parts.length - 1 ? parts[column]! : '')));
  const linesOf = ({ sign, name, parts }: Entry): string[] => {
    const head = `${padEnd(sign, signWidth)} ${padEnd(name, nameWidth)}`;
    const aligned = [head, ...parts.map((part, column) => padEnd(part, partWidth(column)))].join(GAP).trimEnd();
    if (widthOf(aligned) <= width) return [aligned];
    const indent = signWidth + 1;
    const pieces = parts.flatMap((part) => pack(part.split(' '), width - indent, ' '));
    return pack([padEnd(name, nameWidth), ...pieces], width - indent, GAP).map(
      (line, index) => padEnd(index === 0 ? sign : '', indent) + line,
    );
  };
  const lines = entries.flatMap((entry) => [...(entry.team ? [entry.team] : []), ...linesOf(entry)]);
  const shared = sharedLine(view.scene.shared, view.setting, style);
  return [...lines, ...(shared === '' ? [] : pack(shared.split(GAP), width - 1, GAP).map((line) => ` ${line}`))];
}

/** Players side by side. */
export function packedStandings(view: TableView, width: number, style: TextStyle, brevity: Brevity): string[] {
  const texts = textsOf(view, style, brevity);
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
  const texts = textsOf(view, style, { terse: true });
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

function textsOf(view: TableView, style: TextStyle, brevity: Brevity): string[] {
  const texts = entriesOf(view, style, brevity).map(({ team, sign, name, parts }) =>
    `${team ? `${team}:` : ''}${sign} ${name}${brevity.terse ? ' ' : GAP}${parts.join(GAP)}`.trimEnd(),
  );
  return [...texts, sharedLine(view.scene.shared, view.setting, style)].filter(Boolean);
}

function entriesOf(
  { scene, setting, pieces, prompt, faceUp }: TableView,
  style: TextStyle,
  { hasYards, terse }: Brevity,
): Entry[] {
  const { trays } = placingOf(setting.definition, pieces, scene);
  return seatsByTeam(setting).map(({ seat, team }) => {
    const [piece, own] = [pieces[seat - 1]!, trays[seat - 1]];
    const isMover = prompt?.seat === seat;
    const name = shortName(piece.name, style);
    // Trays show better than words where the pieces are.
    const board = own ? NO_GEOMETRY : setting.board;
    const secrets = seat === faceUp ? 'terms' : undefined;
    const status = statusParts(scene.players[seat - 1]!, { ...setting, board }, { ascii: style.ascii, terse, secrets });
    return {
      team: team && style.colors.bold(shortName(team, style)),
      sign: (isMover ? style.glyphs.pointer : ' ') + badge(piece, style),
      name: isMover ? style.colors.bold(name) : name,
      parts: [...(own && !hasYards ? trayParts(own, style, setting.words) : []), ...status].filter(Boolean),
    };
  });
}

export function shortName(name: string, { glyphs }: TextStyle): string {
  return truncate(name, LONGEST_NAME, glyphs.ellipsis);
}
