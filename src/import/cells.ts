import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { refusal, type Line } from './source.js';

export function delimiterOf({ text }: Line): string | undefined {
  const unquoted = text.replace(/"[^"]*"/g, '');
  return ['\t', ';', ',', '|'].find((delimiter) => unquoted.includes(delimiter));
}

/** The cells of one row of a spreadsheet, unquoted and trimmed. */
export function cellsOf(line: Line, delimiter: string): string[] {
  if (!line.text.includes('"')) return line.text.split(delimiter).map((cell) => cell.trim());
  try {
    const [cells = []] = parse(line.text, { delimiter, relax_quotes: true, ltrim: delimiter !== '\t' });
    return cells.map((cell) => cell.trim());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refusal(line, 'a quote is opened here and not closed', 'Close it, and keep each row on one line.');
  }
}
