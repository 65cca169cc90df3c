import { CsvError, parse } from 'csv-parse/browser/esm/sync';

export interface CsvRow {
  /** The line on which the row begins, from 1. */
  readonly number: number;
  readonly text: string;
}

const QUOTED_CELL = /(?<=^|[,;\t|] ?)"(?:[^"]|"")*"(?= *(?:[,;\t|]|$))/gm;

/** The rows of decoded text: its lines, except that a line break in a quoted cell ends no row. */
export function csvRows(text: string): CsvRow[] {
  // Decoded text has no carriage return, so one can stand in for a quoted line break.
  const rows = text.replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', '\r')).split('\n');
  let next = 1;
  return rows.map((row) => {
    const number = next;
    next += row.split('\r').length;
    return { number, text: row.replaceAll('\r', '\n') };
  });
}

/** Best asked of the header, where no note or decimal comma can mislead. */
export function delimiterOf(row: string): string | undefined {
  const unquoted = row.replace(/"[^"]*"/g, '');
  return ['\t', ';', ',', '|'].find((delimiter) => unquoted.includes(delimiter));
}

/** The cells of one row, unquoted and trimmed; undefined if a quote is opened and not closed. */
export function csvCells(row: string, delimiter: string): string[] | undefined {
  if (!row.includes('"')) return row.split(delimiter).map((cell) => cell.trim());
  try {
    const [cells = []] = parse(row, { delimiter, relax_quotes: true, ltrim: delimiter !== '\t' });
    return cells.map((cell) => cell.trim());
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}
