// A row's answers, from their columns or from one cell that lists them.

import { areLettered } from '../cells.js';
import { columnName, columnOf, mostly, rowFault, type Row } from '../rows.js';
import type { Columns } from './columns.js';
import { placeOf } from './headings.js';

/** The earlier ones are rarer within an answer. A semicolon may end an entity, and a comma stand within a number. */
const SEPARATORS = [/\|+/, /\n/, /(?<!&#?\w{1,8});/, /,/, /、/, /，/, / \/ /];
const SURE = 3;

/** The answers in these columns. A column that stands alone may list several in each cell. */
export function listReader({ header, right, options, body }: Columns, all: readonly number[]): (row: Row) => string[] {
  const filled = all.filter((index) => columnOf(body, index).length > 0);
  const [only = -1] = filled;
  const heading = header?.cells[only] ?? '';
  if (filled.length !== 1 || placeOf(heading) !== undefined)
    return ({ cells }) =>
      withoutDashes(
        all.map((index) => cells[index] ?? ''),
        cells[right] ?? '',
      );

  const areOptions = options.includes(only);
  const cut = ({ cells }: Row): { pieces: string[]; isSure: boolean } | undefined => {
    const [cell = '', key = ''] = [cells[only], cells[right]];
    const at = SEPARATORS.findIndex(
      (each, rank) => each.test(cell.slice(1, -1)) && (!each.test(key) || (areOptions && rank < SURE)),
    );
    if (at < 0) return undefined;
    const pieces = cell.split(SEPARATORS[at]!).map((piece) => piece.trim());
    if (at < SURE && pieces.at(-1) === '') pieces.pop();
    return { pieces, isSure: at < SURE };
  };
  const cuts = body.filter(({ cells }) => cells[only]).map(cut);
  const isPlural = /(s|en)\b/i.test(heading);
  const isListing = mostly(cuts, Boolean);
  // A comma may belong to an answer, but hardly once in every row.
  const counts = new Set(cuts.map((each) => each?.pieces.length ?? 0));
  const isRegular = cuts.length > 2 && counts.size === 1 && [...counts][0]! > 2;

  return (row) => {
    const [cell = '', key = ''] = [row.cells[only], row.cells[right]];
    if (!cell) return [];
    const listed = key.startsWith('[') && !areOptions ? undefined : bracketedList(cell, areOptions || isPlural);
    if (listed && header) return listed;
    const { pieces = [], isSure = false } = cut(row) ?? {};
    const isWhole = pieces.length > 1 && pieces.every(Boolean);
    if (areOptions) {
      const lettered = cell.split(/[\s,;|]+(?=\(?[B-H][.):] |\(?[b-h]\) )/);
      if (areLettered(lettered)) return lettered;
      if (isWhole && (isSure || isRegular || pieces.includes(key))) return pieces;
      const cure =
        'Give each option a column, headed "option", or part them by |. If it is a wrong answer, head the column "wrong"; if no part of the game, "notes".';
      throw rowFault(row, `has only column ${columnName(only)} for its options, and no list of them there`, cure);
    }
    if (!listed && (pieces.length === 0 || !(isPlural || isListing))) return [cell];
    if (header && isWhole && (cell.includes('|') || (isPlural && isListing && (isSure || isRegular)))) return pieces;
    const cure = `Give each answer a column of its own. If the cell is one wrong answer, ${header ? 'head its column' : 'put a header above the questions: "question", "answer",'} "wrong 1".`;
    throw rowFault(row, `may have several answers in column ${columnName(only)}`, cure);
  };
}

/** A dash fills the place of an answer that is left out, unless the answers are signs themselves. */
function withoutDashes(texts: readonly string[], right: string): string[] {
  const isBlank = (text: string): boolean => /^([-–—]*|n\/a)$/i.test(text);
  const areWords = [right, ...texts].every((text) => isBlank(text) || /[\p{L}\d]/u.test(text));
  return texts.map((text, place) => (areWords && texts.slice(place).every(isBlank) ? '' : text));
}

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
const QUOTED_OR_NUMBER = new RegExp(`${QUOTED.source}|-?\\d+(?:\\.\\d+)?`, 'gs');

/** ["Venus", "Earth"] or ['Venus', 'Earth'], as programs write a list. [2, 5] may as well be one answer. */
export function bracketedList(cell: string, takesNumbers: boolean): string[] | undefined {
  const item = takesNumbers ? QUOTED_OR_NUMBER : QUOTED;
  if (!cell.startsWith('[') || !/^\[\s*(_[\s,]*)*\]$/.test(cell.replaceAll('_', '-').replace(item, '_')))
    return undefined;
  const unescaped = (_: string, code: string | undefined, sign: string): string =>
    code ? String.fromCharCode(parseInt(code, 16)) : sign.replace('n', '\n');
  return (cell.match(item) ?? []).map((each) =>
    each
      .replace(/^["'](.*).$/s, '$1')
      .replace(/\\(?:u([\da-fA-F]{4})|(["'\\/n]))/g, unescaped)
      .trim(),
  );
}
