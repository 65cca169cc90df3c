import { csvCells, csvRows } from '../text/csv.js';

/** A row of a sheet that is not empty. */
export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  /** Where an editor shows it: a cell of several lines puts the rows after it further down. */
  readonly line: number;
  /** Each as it is displayed, trimmed. The last is not empty. */
  readonly cells: readonly string[];
}

/** Ends the reading of a sheet. */
export class SheetFault extends Error {
  constructor(
    message: string,
    readonly cure: string,
    readonly row?: Row,
  ) {
    super(message);
  }
}

export class SheetLimit extends SheetFault {}

export class SheetEncoding extends SheetFault {}

/** One row, or none if it is empty. */
export function rowOf(number: number, line: number, cells: readonly string[]): Row[] {
  const length = cells.findLastIndex(Boolean) + 1;
  return length === 0 ? [] : [{ number, line, cells: cells.slice(0, length) }];
}

export const filledCells = (row: Row): string[] => row.cells.filter(Boolean);

/** A, B, ... Z, AA. */
export function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The earlier ones are rarer within a cell: a file with semicolons has commas in its numbers. */
const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_SAMPLED = 40;

export function rowsOfText(text: string, isHeader: (cells: readonly string[]) => boolean): Row[] {
  const [hint = '', told] = /^"?sep=(.)"?\n/.exec(text) ?? [];
  const written = csvRows(text).slice(hint ? 1 : 0);
  const sample = written.flatMap(({ text: row }) => (row.trim() ? row : [])).slice(0, ROWS_SAMPLED);
  const separator = told ?? separatorOf(sample, isHeader);
  return written.flatMap(({ number: line, text: row }, index) => {
    const cells = csvCells(row, separator);
    if (cells) return rowOf(index + 1, line, cells);
    const cure = 'Close it. A quote that belongs to the text is written twice, within a cell in quotes.';
    throw new SheetFault(`row ${index + 1} opens a quote that is not closed`, cure, {
      number: index + 1,
      line,
      cells: [row],
    });
  });
}

function separatorOf(rows: readonly string[], isHeader: (cells: readonly string[]) => boolean): string {
  const trials = SEPARATORS.map((separator) => {
    const split = rows.map((row) => csvCells(row, separator) ?? []);
    // A cell that begins with a separator shows a wrong cut, as at the Greek question mark, which is a semicolon.
    const parted = split.filter((cells) => cells.filter(Boolean).length > 1 && !/^"?[,;](?!$)/.test(cells[1]!));
    return { separator, hasHeader: split.some(isHeader), count: parted.length };
  });
  const most = Math.max(...trials.map(({ count }) => count));
  const best = trials.find(({ hasHeader }) => hasHeader) ?? trials.find(({ count }) => count > most / 2);
  return best?.separator ?? '\t';
}
