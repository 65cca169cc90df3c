import { quoted } from '../../base/printable.js';
import { delimiterOf } from '../../format/text/csv.js';
import type { ImportOptions } from '../reading.js';
import { ambiguity, cellsOf, isComment, notUnderstood, refusal, wholeNumber, type Line } from '../source.js';
import { isSkipped, wordsOf } from '../vocabulary.js';
import { FORMS, furtherColumn, type Entry } from './entry.js';

type Column = Exclude<keyof Entry, 'line'> | 'skipped';

const NAMES: readonly (readonly [Column, RegExp])[] = [
  ['square', /^(square|position|index)( number)?$/],
  ['move', /^(move|moves|steps|action)$/],
  ['symbol', /^symbol$/],
  ['score', /^(score|points|health)( change)?$/],
  ['message', /^(message|text)$/],
];

/** A header over columns that only spaces keep apart can be checked, but not used to cut the rows. */
export function isHeader(line: Line): boolean {
  const columns = wordsOf(line.text).map(columnCalled);
  return (
    !/\d/.test(line.text) &&
    !isComment(line) &&
    columns.includes('symbol') &&
    (columns.includes('square') || columns.includes('move'))
  );
}

/** The columns that a header names, in its order; undefined stands for one without a name. */
export function columnsOf(header: Line, options: ImportOptions): (Column | undefined)[] {
  const delimiter = delimiterOf(header.text);
  return (delimiter ? cellsOf(header, delimiter) : wordsOf(header.text)).map((name) => {
    const column = delimiter && isSkipped(name, options) ? 'skipped' : columnCalled(name);
    if (column || name === '') return column;
    if (delimiter) throw notUnderstood(header, name);
    throw furtherColumn(header, `this has a further column, ${quoted(name)}, whose meaning is not known`);
  });
}

/** A row of a spreadsheet, whose header leaves no doubt about its columns. */
export function entryUnder(columns: readonly (Column | undefined)[], delimiter: string, line: Line): Entry {
  const cells = cellsOf(line, delimiter);
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const number = (column: Column): number => {
    const value = wholeNumber(cell(column));
    if (value === undefined)
      throw (
        ambiguity(line, cell(column)) ??
        refusal(line, `the ${column} ${quoted(cell(column))} is not a whole number`, FORMS)
      );
    return value;
  };
  // A comma in the last column, typed without quotes, cuts the message up.
  const unnamed = cells.filter((text, index) => text !== '' && !columns[index]);
  if (unnamed.some((text) => columns.at(-1) !== 'message' || !line.text.includes(`${delimiter} ${text}`))) {
    throw furtherColumn(line, 'this has a further column, which the header does not name');
  }
  return {
    square: number('square'),
    move: number('move'),
    symbol: cell('symbol') || '?',
    score: columns.includes('score') ? number('score') : undefined,
    message: [cell('message'), ...unnamed].join(`${delimiter} `),
    line,
  };
}

function columnCalled(name: string): Column | undefined {
  const words = wordsOf(name).join(' ');
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}
