import { printable } from '../base/printable.js';

export type Cell = string | number | boolean | null | undefined;

/** An apostrophe keeps a formula text. A spreadsheet that expects the other separator starts a cell after each of those. */
const BEFORE_FORMULA = { ',': /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, ';': /(^|,)(?=[\s"]*[=+\-@＝＋－＠])/g };

/** A file that a spreadsheet opens with its accents, and in which no cell is a formula. */
export function csvOf(rows: readonly (readonly Cell[])[], separator: ',' | ';' = ','): string {
  const cellOf = (cell: Cell): string => {
    if (typeof cell !== 'string') return String(cell ?? '');
    if (/^-?\d+$/.test(cell)) return cell;
    const text = printable(cell).replace(BEFORE_FORMULA[separator], "$1'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const text = rows.map((row) => `${row.map(cellOf).join(separator)}\r\n`).join('');
  // Without the mark, Excel takes UTF-8 for its own code page.
  return /[^\r\n -~]/.test(text) ? `\ufeff${text}` : text;
}
