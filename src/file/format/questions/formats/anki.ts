// Anki's "Notes in Plain Text": lines such as "#html:true" and "#tags column:3", and then a row for each note.

import { attempt, leftOut, type Entry, type WrittenQuestion } from '../question.js';
import { columnName, rowFault, rowOf, type Row } from '../rows.js';
import { isHeader } from '../table/headings.js';

const ANKI_LINE =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)(?::(.*))?$/is;

/**
 * The notes of a sheet that begins with Anki's lines; or else its `rows`, without those, to be read as any table.
 * `isHtml` is undefined where no line says so.
 */
export function readAnki(all: readonly Row[]): { rows: readonly Row[]; notes?: Entry[]; isHtml?: boolean | undefined } {
  const count = all.findIndex(({ cells }) => !ANKI_LINE.test(cells[0]!));
  if (count <= 0) return { rows: all };
  const lines = all.slice(0, count).map((row) => {
    const [, key = '', value] = ANKI_LINE.exec(row.cells[0]!)!;
    // Where colons part the cells, they part these lines too.
    const values = [...(value === undefined ? [] : [value.trim()]), ...row.cells.slice(1)];
    return { row, key: key.toLowerCase(), values };
  });
  const own = lines.flatMap(({ key, values }) => (key.endsWith(' column') ? Number(values[0]) - 1 : []));
  const names = lines.flatMap(({ row, key, values }) => (key === 'columns' ? { ...row, cells: values } : []));
  const emptied = (row: Row): Row[] => {
    const cells = row.cells.map((cell, index) => (own.includes(index) ? '' : cell));
    return rowOf(row.number, row.line, cells).map((each) => ({ ...row, ...each }));
  };
  const [header, rows] = [names.flatMap(emptied), all.slice(count).flatMap(emptied)];
  const html = lines.find(({ key }) => key === 'html')?.values[0];
  const isHtml = html === undefined ? undefined : html.toLowerCase() === 'true';
  if ([...header, ...rows.slice(0, 1)].some(({ cells }) => isHeader(cells)))
    return { rows: [...header, ...rows], isHtml };
  // "#html:false" alone may stand above any sheet.
  if (lines.every(({ key }) => key === 'html')) return { rows, isHtml };
  const notes = rows.flatMap((row) => {
    const fields = row.cells.flatMap((text, column) => (own.includes(column) ? [] : { text, column }));
    const [front = '', back = ''] = fields.map(({ text }) => text);
    if (/\{\{c\d+::/.test(front)) return clozesOf(row, front, back);
    return attempt(() => {
      // A "y" asks Anki for the reversed card too, and a sound or a picture is no answer.
      const extra = fields.slice(2).find(({ text }) => !/^(y|\[sound:[^\]]*\]|<img [^<>]*>)?$/i.test(text));
      if (extra) {
        const cure =
          'Below the lines that begin with #, put a row with a heading for every column: "question", "answer", and "explanation" or "notes" over the rest.';
        throw rowFault(row, `has a field in column ${columnName(extra.column)}, besides the front and the back`, cure);
      }
      if (!front || !back) throw leftOut(row, front || back, 'a note with only one side');
      return { row, text: front, right: [back], wrong: [] };
    });
  });
  return { rows, notes, isHtml };
}

const CLOZE = /\{\{c(\d+)::((?:(?!\{\{c\d).)*?)(?:::([^{}:]*))?\}\}/gs;

/** As in Anki, each number makes a question, in which the other gaps are filled. */
function clozesOf(row: Row, text: string, explanation: string): Entry[] {
  const gaps = [...text.matchAll(CLOZE)];
  if (/image-occlusion:/.test(text)) return [leftOut(row, text, 'a picture with hidden parts')];
  if (/\{\{c\d+::/.test(text.replace(CLOZE, ''))) return [leftOut(row, text, 'a cloze note with gaps within gaps')];
  return [...new Set(gaps.map(([, number]) => number))].slice(0, 50).map((asked): WrittenQuestion => ({
    row,
    text: text.replace(CLOZE, (_, number: string, answer: string, hint?: string) =>
      number !== asked ? answer : hint ? `_____ (${hint})` : '_____',
    ),
    right: [gaps.flatMap(([, number, answer]) => (number === asked ? answer! : [])).join(', ')],
    wrong: [],
    explanation,
  }));
}
