import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';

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

/** Every line, with the typographic minus and the wide digits of pasted text made plain. */
export function linesOf(file: string, text: string): Line[] {
  return text
    .replaceAll('\u2212', '-')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .split('\n')
    .map((line, index) => ({ file, number: index + 1, text: line }));
}

/** A spreadsheet saves an empty row as its separators, and may announce them with `sep=;`. */
export function isBlank({ text }: Line): boolean {
  return /^[\s,;|"]*$|^"?sep=.\W*$/.test(text);
}

/** Not `#` as a column's name, nor a spreadsheet's `#N/A` or `#REF!`. The fence of a pasted block counts as one. */
export function isComment({ text }: Line): boolean {
  return /^\s*(#(?![,;\t]|N\/A|[A-Z/0]+[!?])|\/\/|```)/.test(text);
}

/** A line above the rows, as a game's name. One that is still cut into cells is a header with unknown names. */
export function titleOf({ text }: Line): string | undefined {
  const title = text
    .replace(/^[\s,;"]+/, '')
    .slice(0, LONGEST_EXCERPT)
    .replace(/[\s,;":]+$/, '');
  return /\t|[,;]\S/.test(title) || !/\p{L}/u.test(title) ? undefined : printable(title);
}

export function placeOf({ file, number }: Line): string {
  return `${printable(file)}:${number}`;
}

/** The error for something that cannot be read for sure: the place, the cause, the line itself and the cure. */
export function refusal(line: Line, cause: string, cure: string): BoardwrightError {
  const text = line.text.trim().replaceAll('\t', ' ');
  const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return new BoardwrightError(
    `${placeOf(line)}: ${printable(cause)}\n  ${line.number} | ${printable(excerpt)}\n  ${cure}`,
  );
}
