// What other quiz programs write. Anki's own lines are obeyed; the rest is known only so as to be refused by its name.

import { isHeader } from './headings.js';
import { rowFault, rowOf, SheetFault, usedColumns, columnName, type Row } from './rows.js';

const AS_TABLE =
  'Write the questions as a table, one a row: the question, the right answer, then any wrong ones, each in its own column.';

const FORMATS: readonly (readonly [name: string, sign: RegExp])[] = [
  ['PDF', /^%PDF-/],
  ['RTF', /^\{\\rtf/],
  ['XML or HTML', /^\s*<(\?xml|!doctype html|html|quiz|table)\b[^>\n]*>(?! *[,;\t|])/i],
  ['JSON', /^\s*(\[\s*)?\{\s*"[^"\n]+"\s*:/],
  ['the Aiken format', /^ANSWER: *[A-Z] *$/m],
  [
    'the GIFT format',
    /^::.+::.*\{|^[^{\n"]*\{\s*(=[^{}]*~[^{}]*|~[^{}]*=[^{}]*)\}|^[^{\n"\t,;|]*\{\s*(=[^{}]+|#\d[^{}]*|T|F|TRUE|FALSE)\} *$/m,
  ],
];

export function refuseOtherFormat(text: string): void {
  for (const [name, sign] of FORMATS) {
    // The first questions tell it, and these patterns are too slow for a megabyte of braces.
    const found = sign.exec(text.slice(0, 4000));
    if (!found) continue;
    const line = text.slice(0, found.index).split('\n').length;
    const row = { number: line, line, cells: [text.split('\n')[line - 1]!] };
    throw new SheetFault(`this file is in ${name}, which cannot be read as a sheet`, AS_TABLE, row);
  }
}

const ANKI_LINE =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)(?::(.*))?$/is;

/**
 * Takes out the lines with which Anki begins a file, and the columns that they give to its decks and tags.
 * `isHtml` is undefined where no line says so.
 */
export function withoutAnkiLines(all: readonly Row[]): { rows: readonly Row[]; isHtml: boolean | undefined } {
  const count = all.findIndex(({ cells }) => !ANKI_LINE.test(cells[0]!));
  if (count <= 0) return { rows: all, isHtml: undefined };
  const lines = all.slice(0, count).map((row) => {
    const [, key = '', value] = ANKI_LINE.exec(row.cells[0]!)!;
    // Where colons part the cells, they part these lines too.
    return {
      row,
      key: key.toLowerCase(),
      values: [...(value === undefined ? [] : [value.trim()]), ...row.cells.slice(1)],
    };
  });
  const own = lines.flatMap(({ key, values }) => (key.endsWith(' column') ? Number(values[0]) - 1 : []));
  const names = lines.flatMap(({ row, key, values }) => (key === 'columns' ? { ...row, cells: values } : []));
  const emptied = ({ number, line, cells }: Row): Row[] =>
    rowOf(
      number,
      line,
      cells.map((cell, index) => (own.includes(index) ? '' : cell)),
    );
  const [header, rest] = [names.flatMap(emptied), all.slice(count).flatMap(emptied)];
  const fields = usedColumns(rest);
  const hasHeader = [...header, ...rest.slice(0, 1)].some(({ cells }) => isHeader(cells));
  const html = lines.find(({ key }) => key === 'html')?.values[0];
  const isHtml = html === undefined ? undefined : html.toLowerCase() === 'true';
  if (hasHeader) return { rows: [...header, ...rest], isHtml };
  // "#html:false" alone may stand above any sheet.
  if (lines.every(({ key }) => key === 'html')) return { rows: rest, isHtml };

  const cloze = rest.find(({ cells }) => cells.some((cell) => /\{\{c\d+::/.test(cell)));
  if (cloze)
    throw rowFault(cloze, 'is a cloze note', 'Write ___ in its gap and the answer in the next column, or delete it.');
  const extra = rest.find(({ cells }) => cells[fields[2] ?? -1]);
  if (extra) {
    const cure =
      'Below the lines that begin with #, put a row with a heading for every column: "question", "answer", and "notes" over the rest.';
    throw rowFault(extra, `has a field in column ${columnName(fields[2]!)}, besides the front and the back`, cure);
  }
  // Anki writes no header, and a note's fields are its front and its back.
  const cells = Array.from(
    { length: (fields[1] ?? 0) + 1 },
    (_, index) => ['question', 'answer'][fields.indexOf(index)] ?? '',
  );
  return { rows: fields.length === 2 ? [{ ...lines.at(-1)!.row, cells }, ...rest] : rest, isHtml };
}

const TAGS = 'a|b|i|u|s|p|em|strong|div|span|font|sub|sup|ul|ol|li|code|pre|h[1-6]|table';
const ENTITY = '&(#\\d+|#x[\\da-f]+|[a-z]{2,8}\\d?);';
/** A lone tag or entity is left alone: it is an answer in a quiz about HTML. */
const SURELY_HTML = new RegExp(
  `<(${TAGS})( [^<>]{0,300})?>[^<]+</|[^\\s"']<br ?/?>|<br ?/?>[\\p{L}\\d]|<img [^<>]{0,300}src=|.${ENTITY}|${ENTITY}.`,
  'isu',
);
const ANY_HTML = new RegExp(`</?[a-z][a-z\\d]{0,9}( [^<>]{0,300})?/?>|${ENTITY}`, 'i');

export function holdsHtml(cell: string, isHtml: boolean | undefined): boolean {
  return isHtml !== false && (isHtml ? ANY_HTML : SURELY_HTML).test(cell);
}
