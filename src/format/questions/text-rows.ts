// The rows of a text file, and which character parts their cells.

import { csvCells, csvRows } from '../text/csv.js';
import { isHeader } from './headings.js';
import { mostly, rowFault, rowOf, type Row } from './rows.js';

/** The earlier ones are rarer within a cell: a file with semicolons has commas in its numbers. */
const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_SAMPLED = 40;

/** As Anki names them. */
const NAMED: Readonly<Record<string, string>> = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  pipe: '|',
  colon: ':',
  space: ' ',
};

export function rowsOfText(text: string): Row[] {
  const [hint = '', told] = /^"?sep=(.)"?\n/.exec(text) ?? [];
  const named = /^(?:#.*\n){0,9}#separator:(.|tab|semicolon|comma|pipe|colon|space)\n/i.exec(text)?.[1];
  const written = csvRows(text).slice(hint ? 1 : 0);
  const filled = written.flatMap(({ text: row }) => (row.trim() ? row : []));
  const separator = told ?? NAMED[named?.toLowerCase() ?? ''] ?? named ?? separatorOf(filled.slice(0, ROWS_SAMPLED));
  const seemsMiscut = separator === ',' ? miscutAtComma(filled) : () => false;
  return written.flatMap(({ number: line, text: row }, index) => {
    const cells = csvCells(row, separator);
    if (cells) return rowOf(index + 1, line, cells).map((each) => ({ ...each, seemsMiscut: seemsMiscut(row) }));
    const cure = 'Close it. A quote that belongs to the text is written twice, within a cell in quotes.';
    throw rowFault({ number: index + 1, line, cells: [row] }, 'opens a quote that is not closed', cure);
  });
}

const withoutQuoted = (row: string): string => row.replace(/"[^"]*"/g, '""');

function separatorOf(rows: readonly string[]): string {
  const trials = SEPARATORS.map((separator) => {
    const split = rows.map((row) => csvCells(row, separator) ?? []);
    // A cell that begins with a separator shows a wrong cut, as at the Greek question mark, which is a semicolon.
    const parted = split.filter((cells) => cells.filter(Boolean).length > 1 && !/^"?[,;](?!$)/.test(cells[1]!));
    return { separator, hasHeader: split.some(isHeader), count: parted.length };
  });
  const most = Math.max(...trials.map(({ count }) => count));
  const fitting = trials.filter(({ count }) => count > most / 2).map(({ separator }) => separator);
  const follows = (before: string, after: string) => (separator: string) => {
    const pattern = new RegExp(`${before}[${separator}]${after}`, 'u');
    return mostly(rows, (row) => pattern.test(withoutQuoted(row)));
  };
  // Where several would do: the one after the question mark, or else one that no space follows, as it would in a text.
  return (
    trials.find(({ hasHeader }) => hasHeader)?.separator ??
    fitting.find((separator) => separator === '\t') ??
    fitting.find(follows('^[^?？]*[?？] *', '')) ??
    fitting.find((separator) => follows('', '[^\\s\\d]')(separator) || follows('\\D', '\\d')(separator)) ??
    fitting[0] ??
    '\t'
  );
}

/**
 * A spreadsheet quotes a text that holds a comma, and gives every row as many cells. People and flashcard programs may
 * do neither, so a comma that is spaced unlike the others, in a row that is longer than another, is likely in a text.
 */
function miscutAtComma(rows: readonly string[]): (row: string) => boolean {
  const commasIn = (row: string): number => withoutQuoted(row).split(',').length - 1;
  const counts = rows.map(commasIn).filter((count) => count > 0);
  const fewest = counts.reduce((least, count) => Math.min(least, count), Infinity);
  return (written) => {
    const row = withoutQuoted(written);
    const isTight = /,[^\s,]/.test(row);
    // "Capital of Peru? Lima, Quito" and "dog - a loyal, furry animal" have another separator first.
    if (!isTight) return /^[^,]*(\? |\p{L} [-–=] )\p{L}[^,?]*, /u.test(row);
    const isLonger = counts.length === 1 || commasIn(written) > fewest;
    return (
      isLonger && (/\p{L}, \p{L}/u.test(row) || (counts.length > 1 && /(^|[, ])\D?[1-9]\d{0,2},0\d\d(?!\d)/.test(row)))
    );
  };
}
