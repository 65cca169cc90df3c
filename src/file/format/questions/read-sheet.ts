import { quoted } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import { Refusal, Report } from '../diagnostics/report.js';
import { decode, type Source } from '../text/decode.js';
import { asks } from './cells.js';
import { columnsOf, type Columns } from './columns.js';
import { isHeader } from './headings.js';
import { refuseOtherFormat, withoutAnkiLines } from './other-formats.js';
import { questionsIn, type SheetQuestion } from './row-questions.js';
import { filledCells, mostly, SheetEncoding, SheetFault, SheetLimit, type Row } from './rows.js';
import type { SheetKeys } from './sheet-keys.js';
import { rowsOfText } from './text-rows.js';
import { worksheetsOf, type Worksheet } from './workbook.js';

// The command loads this file, and all that it imports, only for a game with a sheet. So plain data goes in and out.
// Every row and column is understood, or plainly cannot bear on a question, or the sheet is refused: nothing is guessed.

export type { SheetQuestion };

/** Always an error. */
export interface SheetProblem extends Problem {
  readonly row?: Row | undefined;
}

export interface SheetOptions extends SheetKeys {
  /** Which of a workbook's sheets. */
  readonly tab: string | undefined;
  readonly language: string | undefined;
  /** What the user writes before a label to give it. By default, the deck's key. */
  readonly naming?: string | undefined;
}

export interface SheetReading {
  /** Whole only if there is no problem. */
  readonly questions: SheetQuestion[];
  readonly problems: SheetProblem[];
  /** A header or their wording shows them to be questions, where any list of pairs would pass for some. */
  readonly isEvident: boolean;
  /** The names of a workbook's visible sheets that hold a table. Of several, `tab` must name one. */
  readonly tabs: string[];
}

/** The questions in a CSV or XLSX file. */
export default function readSheet(source: Source, options: SheetOptions): SheetReading {
  let tables: readonly Worksheet[] = [];
  let tab: Worksheet | undefined;
  let columns: Columns | undefined;
  let questions: SheetQuestion[] = [];
  let faults: SheetFault[];
  try {
    const tabs = workbookOf(source, options);
    tables = tabs?.filter(({ rows }) => rows.some((row) => filledCells(row).length > 1)) ?? [];
    tab = tabs && chosenTab(tabs, tables, source.name, options.tab);
    const spaced = plainlySpaced(withinLimits(tabs ? (tab?.rows ?? []) : rowsOfFile(source, options)));
    const { rows, isHtml } = withoutAnkiLines(spaced.rows);
    columns = columnsOf(rows, options.only);
    ({ questions, faults } = questionsIn(columns, isHtml));
    if (questions.length + faults.length === 0)
      throw new SheetFault('there is no question below the header', 'Give each question a row.', columns.header);
    questions = questions.map(({ text, answer, decoys, order }) => ({
      text: spaced.asWritten(text),
      answer: spaced.asWritten(answer),
      decoys: decoys.map(spaced.asWritten),
      ...(order && { order: order.map(spaced.asWritten) }),
    }));
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    faults = [error];
  }
  // What a workbook hides or draws is the true cause of whatever seems wrong with its rows.
  const unseen = faults[0] instanceof SheetLimit ? [] : (tab?.faults(columns) ?? []);
  return {
    questions: unseen.length > 0 ? [] : questions,
    problems: (unseen.length > 0 ? unseen : faults).map(problemOf),
    isEvident: columns?.header !== undefined || mostly(questions, ({ text }) => asks(text)),
    tabs: tables.map(({ name }) => name),
  };
}

function problemOf(fault: SheetFault): SheetProblem {
  const code = fault instanceof SheetLimit ? 'limit' : fault instanceof SheetEncoding ? 'encoding' : 'bad-sheet';
  return { code, message: fault.message, cure: fault.cure, row: fault.row };
}

/** No-break spaces stay, but for those that pad a cell in quotes. */
const IDLE_BLANKS = /[\u2000-\u200a]|(?<=^|[,;\t|])[\u00a0\u202f](?=")|(?<=")[\u00a0\u202f](?=[,;\t|]|$)/gm;

/** Cells are compared with plain spaces, since nobody can see the difference. `asWritten` gives a text its own back. */
function plainlySpaced(written: readonly Row[]): { rows: Row[]; asWritten: (text: string) => string } {
  const originals = new Map<string, string>();
  const plain = (cell: string): string => {
    const text = cell.replace(/[\u00a0\u202f]/g, ' ');
    if (text !== cell) originals.set(text, cell);
    return text;
  };
  const rows = written.map((row) => ({ ...row, cells: row.cells.map(plain) }));
  return { rows, asWritten: (text) => originals.get(text) ?? text };
}

/** Undefined for a text file. */
function workbookOf({ content }: Source, { tab, language }: SheetOptions): Worksheet[] | undefined {
  const beginsWith = (...bytes: number[]): boolean => bytes.every((byte, index) => content[index] === byte);
  if (beginsWith(0xd0, 0xcf, 0x11, 0xe0))
    throw new SheetFault('this workbook has a password, or the old XLS format', 'Save it as XLSX, without a password.');
  if (typeof content !== 'string' && beginsWith(0x50, 0x4b, 3, 4)) {
    if (content.length <= LIMITS.workbookBytes) return worksheetsOf(content, language);
    throw new SheetLimit(
      'this workbook is larger than the limit of 5 MB',
      'Take its pictures out, or copy the questions into a new one.',
    );
  }
  if (tab === undefined) return undefined;
  throw new SheetFault(`this is no workbook, so it has no sheet ${quoted(tab)}`, 'Name the file alone.');
}

function rowsOfFile(source: Source, { encoding, naming = "the deck's key encoding:" }: SheetOptions): Row[] {
  const report = new Report(source.name);
  try {
    const { text } = decode(source, report, { encoding, naming, blanks: IDLE_BLANKS });
    refuseOtherFormat(text);
    return rowsOfText(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message, cure, line, excerpt } = report.diagnostics[0]!;
    if (code === 'limit') throw new SheetLimit(message, 'Use fewer questions.');
    throw new SheetEncoding(message, cure, excerpt && { number: line, line, cells: [excerpt.text] });
  }
}

function chosenTab(
  tabs: readonly Worksheet[],
  tables: readonly Worksheet[],
  file: string,
  wanted: string | undefined,
): Worksheet | undefined {
  const namesOf = (some: readonly Worksheet[]): string =>
    listed(
      some.map(({ name }) => quoted(name)),
      'and',
    );
  if (wanted !== undefined) {
    const keyOf = (name: string): string => name.normalize('NFC').trim().toLowerCase();
    const named = tabs.find(({ name }) => keyOf(name) === keyOf(wanted));
    if (named) return named;
    const near = didYouMean(
      wanted,
      tabs.map(({ name }) => name),
    );
    throw new SheetFault(`this workbook shows no sheet ${quoted(wanted)}${near}`, `It has ${namesOf(tabs)}.`);
  }
  if (tables.length <= 1) return tables[0] ?? tabs.find(({ rows }) => rows.length > 0) ?? tabs[0];
  const likeliest = tables.find(({ rows }) => rows.some(({ cells }) => isHeader(cells))) ?? tables[0]!;
  const example = JSON.stringify(`${file.replace(/.*[\\/]/, '')}#${likeliest.name}`);
  throw new SheetFault(
    `the questions may be in any of the sheets ${namesOf(tables)}`,
    `Name the one to read after the file, as in ${example}.`,
  );
}

function withinLimits(rows: readonly Row[]): readonly Row[] {
  const tooMany = (what: string, row?: Row): SheetFault =>
    new SheetLimit(`this sheet passes the limit of ${what}`, 'Use fewer.', row);
  if (rows.length > LIMITS.sheetRows) throw tooMany(`${withCommas(LIMITS.sheetRows)} rows`, rows[LIMITS.sheetRows]);
  const wide = rows.find(({ cells }) => cells.length > LIMITS.sheetColumns);
  if (wide) throw tooMany(`${LIMITS.sheetColumns} columns`, wide);
  return rows;
}
