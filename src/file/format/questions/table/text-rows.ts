// The rows of a text file, and which character parts their cells.

import { csvCells, csvRows, type CsvRow } from '../../text/csv.js';
import { isHeader } from './headings.js';
import { mostly, rowFault, rowOf, type Row } from '../rows.js';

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
  const filled = written.filter((row) => row.text.trim());
  const separator =
    told ??
    NAMED[named?.toLowerCase() ?? ''] ??
    named ??
    separatorOf(filled.slice(0, ROWS_SAMPLED).map(withoutEntities));
  const seemsMiscut = separator === ',' ? miscutAtComma(filled.map((row) => row.text)) : () => false;
  return written.flatMap(({ number: line, text: row }, index) => {
    // Quizlet puts no quotes round a cell, so with tabs an open one belongs to the text.
    const cells =
      csvCells(row, separator) ?? (separator === '\t' ? row.split('\t').map((cell) => cell.trim()) : undefined);
    if (cells)
      return rowOf(index + 1, line, cells).map((each) => ({ ...each, separator, seemsMiscut: seemsMiscut(row) }));
    const cure = 'Close it. A quote that belongs to the text is written twice, within a cell in quotes.';
    throw rowFault({ number: index + 1, line, cells: [row] }, 'opens a quote that is not closed', cure);
  });
}

export function startsWithHeader(text: string): boolean {
  const rows = csvRows(text)
    .slice(0, 12)
    .filter((row) => !/^\w[.)] |[{}]/.test(row.text));
  return SEPARATORS.some((separator) => rows.some((row) => isHeader(csvCells(row.text, separator) ?? [])));
}

const withoutQuoted = (row: string): string => row.replace(/"[^"]*"/g, '""');

/** Their semicolons part nothing. */
const withoutEntities = (row: CsvRow): CsvRow => ({
  ...row,
  text: row.text.replace(/&(#\d+|quot|amp|nbsp|[lg]t|apos);/g, '_'),
});

/** That of the header, if there is one. A header that was typed in later may have another than the rows. */
function separatorOf(rows: readonly CsvRow[]): string {
  for (const separator of SEPARATORS) {
    const at = rows.findIndex(({ text }) => isHeader(csvCells(text, separator) ?? []));
    if (at < 0) continue;
    const below = rows.slice(at + 1).map(({ text }) => text);
    const fitting = fittingSeparators(below);
    const partsAll = (each: string): boolean => below.every((row) => withoutQuoted(row).includes(each));
    const other = fitting.includes(separator) ? fitting.find(endsQuestions(below)) : fitting.find(partsAll);
    if (other === undefined || other === separator || endsQuestions(below)(separator)) return separator;
    const { number, text } = rows[at]!;
    const what = `is a header parted by ${separatorName(separator)}s, but the rows below are parted by ${separatorName(other)}s`;
    throw rowFault(
      { number, line: number, cells: [text] },
      what,
      `Put a ${separatorName(other)} between its headings.`,
    );
  }
  const texts = rows.map(({ text }) => text);
  const fitting = fittingSeparators(texts);
  const isTight = (separator: string): boolean => mostRowsMatch(texts, `[${separator}][^\\s\\d]|\\D[${separator}]\\d`);
  // Where several would do: the one after the question mark, or else one that no space follows, as it would in a text.
  if (fitting[0] === '\t') return '\t';
  return fitting.find(endsQuestions(texts)) ?? fitting.find(isTight) ?? fitting[0] ?? '\t';
}

const separatorName = (separator: string): string => Object.keys(NAMED).find((name) => NAMED[name] === separator)!;

/** Those that part about as many rows as any does. */
function fittingSeparators(rows: readonly string[]): string[] {
  const counts = SEPARATORS.map((separator) => {
    const split = rows.map((row) => csvCells(row, separator) ?? []);
    // A cell that begins with a separator shows a wrong cut, as at the Greek question mark, which is a semicolon.
    return split.filter((cells) => cells.filter(Boolean).length > 1 && !/^"?[,;](?!$)/.test(cells[1]!)).length;
  });
  return SEPARATORS.filter((_, index) => counts[index]! > Math.max(...counts) / 2);
}

function mostRowsMatch(rows: readonly string[], pattern: string): boolean {
  return mostly(rows, (row) => new RegExp(pattern).test(withoutQuoted(row)));
}

const endsQuestions =
  (rows: readonly string[]) =>
  (separator: string): boolean =>
    mostRowsMatch(rows, `^[^?？]*[?？] *[${separator}]`);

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
