import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import { csvCells, csvRows } from '../format/text/csv.js';

/** A file to import, already decoded. */
export interface BoardFile {
  readonly name: string;
  readonly lines: readonly Line[];
}

/** One line of a file. `number` counts from 1. */
export interface Line {
  readonly file: string;
  readonly number: number;
  readonly text: string;
}

const LONGEST_EXCERPT = 100;
const THOUSANDS = /(?<![\d.])[1-9]\d{0,2}\.\d{3}(?![\d.])/;

/** Every line, with the typographic minus and the wide digits of pasted text made plain. */
export function linesOf(file: string, text: string): Line[] {
  return text
    .replaceAll('\u2212', '-')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .split('\n')
    .map((line, index) => ({ file, number: index + 1, text: line }));
}

/** The lines as a spreadsheet's rows: a quoted cell may run over several. */
export function rowsOf(lines: readonly Line[]): Line[] {
  const rows = csvRows(lines.map((line) => (isComment(line) ? line.text.replaceAll('"', '') : line.text)).join('\n'));
  return rows.map(({ number, text }) => ({ file: lines[0]!.file, number, text: text.replaceAll('\n', ' ') }));
}

export function cellsOf(line: Line, delimiter: string): string[] {
  const cells = csvCells(line.text, delimiter);
  if (!cells) throw refusal(line, 'a quote is opened here and not closed', 'Close it.');
  return cells;
}

/** A whole number as a file may write it: `14`, `+14` or a spreadsheet's `14.0`, but not `14.000`. */
export function wholeNumber(text: string): number | undefined {
  return /^[+-]?\d{1,15}(\.0+)?$/.test(text.trim()) && !THOUSANDS.test(text) ? Number(text) : undefined;
}

export function numberAt(text: string, line: Line): number {
  const number = wholeNumber(text);
  if (number !== undefined) return number;
  const cause = `${quoted(text.slice(0, 40))} stands where a whole number belongs`;
  throw ambiguity(line, text) ?? refusal(line, cause, 'Write the number in digits.');
}

/** The error for a number such as `1.000`, if the text has one. */
export function ambiguity(line: Line, text = line.text): BoardwrightError | undefined {
  const [number] = THOUSANDS.exec(text) ?? [];
  if (!number) return undefined;
  const cause = `${number} could be ${Number(number)} or ${number.replace('.', '')}`;
  return refusal(line, cause, 'Write a whole number, without a separator.');
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** A spreadsheet saves an empty row as its separators, and may announce them with `sep=;`. */
export function isBlank({ text }: Line): boolean {
  return /^[\s,;|"]*$|^"?sep=.\W*$/.test(text);
}

/** Not `#` as a column's name, nor a spreadsheet's `#N/A` or `#REF!`. The fence of a pasted block counts as one. */
export function isComment({ text }: Line): boolean {
  return /^\s*(#(?![,;\t]|N\/A|[A-Z/0]+[!?])|\/\/|```)/.test(text);
}

/** A line above the rows, as a game's name. Not one that is cut into cells, nor the name of a file or a [section]. */
export function titleOf({ text }: Line): string | undefined {
  const title = text
    .replace(/^[\s,;"]+/, '')
    .slice(0, LONGEST_EXCERPT)
    .replace(/[\s,;":]+$/, '');
  return /\t|[,;]\S|^\S+\.\w{3,4}$|^\[\w+\]$/.test(title) || !/\p{L}/u.test(title) ? undefined : printable(title);
}

export function placeOf({ file, number }: Line): string {
  return `${printable(file)}:${number}`;
}

/** The error for something that cannot be read for sure: the place, the cause, the line itself and the cure. */
export function refusal(line: Line, cause: string, cure: string): BoardwrightError {
  return new BoardwrightError(`${citation(line, cause)}\n  ${cure}`);
}

export function citation(line: Line, cause: string, withExcerpt = true): string {
  const text = line.text.trim().replaceAll('\t', ' ');
  const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return `${placeOf(line)}: ${printable(cause)}${withExcerpt ? `\n  ${line.number} | ${printable(excerpt)}` : ''}`;
}
