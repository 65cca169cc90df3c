import { quoted } from '../../base/printable.js';
import { didYouMean, listed } from '../../base/suggest.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import { Refusal, Report } from '../diagnostics/report.js';
import { decode, type Source } from '../text/decode.js';
import { asks, columnsOf, type Columns, type Warn } from './columns.js';
import { isHeader } from './headings.js';
import { columnName, filledCells, rowsOfText, SheetEncoding, SheetFault, SheetLimit, type Row } from './rows.js';
import { NO_VALUE, tabsOf } from './workbook.js';

// The command loads this file, and all that it imports, only for a game with a sheet. So plain data goes in and out.

export interface SheetQuestion {
  readonly text: string;
  readonly answer: string;
  readonly decoys: readonly string[];
  /** Set where an option speaks of the others, so that they must stand as in the sheet. */
  readonly order?: readonly string[];
}

export interface SheetProblem extends Problem {
  /** Never that of a warning: warnings are shown to the players, and a row holds an answer. */
  readonly row?: Row | undefined;
}

export interface SheetOptions {
  /** Which of a workbook's sheets. */
  readonly tab: string | undefined;
  readonly language: string | undefined;
  /** That of a text file. A workbook tells its own. */
  readonly encoding?: string | undefined;
  /** What the user writes before a label to give it. By default, the deck's key. */
  readonly naming?: string | undefined;
}

/**
 * The questions in a CSV or XLSX file. They are whole only if no problem is an error.
 * `isEvident`: a header or their wording shows them to be questions, where any list of pairs would pass for some.
 */
export default function readSheet(
  source: Source,
  options: SheetOptions,
): { questions: SheetQuestion[]; problems: SheetProblem[]; isEvident: boolean; tabs: string[] } {
  const tabs: string[] = [];
  let hasHeader = false;
  const problems: SheetProblem[] = [];
  const warn: Warn = (message, cure) => problems.push({ code: 'sheet-guess', message, cure });
  const attempt = (read: () => SheetQuestion[]): SheetQuestion[] => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SheetFault)) throw error;
      const code = error instanceof SheetLimit ? 'limit' : error instanceof SheetEncoding ? 'encoding' : 'bad-sheet';
      problems.push({ code, message: error.message, cure: error.cure, row: error.row });
      return [];
    }
  };
  const questions = attempt(() => {
    const { rows, asWritten } = plainlySpaced(withinLimits(rowsOf(source, options, warn, tabs)));
    const columns = columnsOf(rows, warn);
    hasHeader = columns.header !== undefined;
    const found = columns.body.flatMap((row) => attempt(() => questionIn(row, columns)));
    if (found.length > 0 || problems.some(({ row }) => row))
      return found.map(({ text, answer, decoys }) => ({
        text: asWritten(text),
        answer: asWritten(answer),
        decoys: decoys.map(asWritten),
      }));
    throw new SheetFault('there is no question below the header', 'Give each question a row.', columns.header);
  });
  return {
    questions,
    problems,
    tabs,
    isEvident: hasHeader || questions.filter(({ text }) => asks(text)).length > questions.length / 2,
  };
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

function rowsOf({ name, content }: Source, options: SheetOptions, warn: Warn, names: string[]): readonly Row[] {
  const { tab, language, encoding, naming = "the deck's key encoding:" } = options;
  const beginsWith = (...bytes: number[]): boolean => bytes.every((byte, index) => content[index] === byte);
  if (beginsWith(0xd0, 0xcf, 0x11, 0xe0))
    throw new SheetFault(
      'this workbook has a password, or the old XLS format',
      'Save it as XLSX or CSV, without a password.',
    );
  if (typeof content !== 'string' && beginsWith(0x50, 0x4b, 3, 4)) {
    if (content.length <= LIMITS.workbookBytes) return rowsOfWorkbook(name, content, { tab, language }, warn, names);
    throw new SheetLimit('this workbook is larger than the limit of 5 MB', 'Take its pictures out, or save it as CSV.');
  }
  if (tab !== undefined)
    throw new SheetFault(`this is no workbook, so it has no sheet ${quoted(tab)}`, 'Name the file alone.');
  const report = new Report(name);
  try {
    return rowsOfText(decode({ name, content }, report, { encoding, naming, blanks: IDLE_BLANKS }).text, isHeader);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message, cure, line, excerpt } = report.diagnostics[0]!;
    if (code === 'limit') throw new SheetLimit(message, 'Use fewer questions.');
    throw new SheetEncoding(message, cure, excerpt && { number: line, line, cells: [excerpt.text] });
  }
}

function rowsOfWorkbook(
  file: string,
  bytes: Uint8Array,
  { tab, language }: SheetOptions,
  warn: Warn,
  found: string[],
): readonly Row[] {
  const tabs = tabsOf(bytes, language);
  found.push(...tabs.flatMap(({ name, rows }) => (rows.length > 0 ? name : [])));
  const namesOf = (some: typeof tabs): string =>
    listed(
      some.map(({ name }) => quoted(name)),
      'and',
    );
  if (tab !== undefined) {
    const named = tabs.find(({ name }) => name.normalize('NFC').toLowerCase() === tab.toLowerCase());
    if (named) return named.rows;
    const names = tabs.map(({ name }) => name);
    throw new SheetFault(
      `this workbook shows no sheet ${quoted(tab)}${didYouMean(tab, names)}`,
      `It has ${namesOf(tabs)}.`,
    );
  }
  const tables = tabs.filter(({ rows }) => rows.some((row) => filledCells(row).length > 1));
  if (tables.length <= 1) return (tables[0] ?? tabs[0])?.rows ?? [];
  const headed = tables.filter(({ rows }) => rows.some(({ cells }) => isHeader(cells)));
  const chosen = headed[0] ?? tables[0]!;
  const cure = `Name the sheet after the file, as in ${JSON.stringify(`${file.replace(/.*[\\/]/, '')}#${chosen.name}`)}.`;
  if (headed.length !== 1) throw new SheetFault(`the questions may be in any of the sheets ${namesOf(tables)}`, cure);
  warn(`of the sheets ${namesOf(tables)}, only ${quoted(chosen.name)} is read`, cure);
  return chosen.rows;
}

function withinLimits(rows: readonly Row[]): readonly Row[] {
  const tooMany = (what: string, row?: Row): SheetFault =>
    new SheetLimit(`this sheet passes the limit of ${what}`, 'Use fewer.', row);
  if (rows.length > LIMITS.sheetRows) throw tooMany(`${withCommas(LIMITS.sheetRows)} rows`, rows[LIMITS.sheetRows]);
  const wide = rows.find(({ cells }) => cells.length > LIMITS.sheetColumns);
  if (wide) throw tooMany(`${LIMITS.sheetColumns} columns`, wide);
  return rows;
}

/** None for a row that holds nothing but asides, such as the number of a question yet to be written. */
function questionIn(row: Row, columns: Columns): SheetQuestion[] {
  const { question, right, wrong, options, asides } = columns;
  const fault = (what: string, cure: string): SheetFault => new SheetFault(`row ${row.number} ${what}`, cure, row);
  const cell = (index: number): string => row.cells[index] ?? '';
  const used = [question, right, ...wrong, ...options];
  const quoteIt = 'If a text holds the separator, put it in quotes.';

  const stray = row.cells.findIndex((text, index) => text && !used.includes(index) && !asides.includes(index));
  if (stray >= 0)
    throw fault(
      `has a cell in column ${columnName(stray)}, which has no heading`,
      `Head the column "wrong" or "notes". ${quoteIt}`,
    );
  if (!used.some(cell)) return [];
  const failed = used.find(
    (index) => cell(index) === NO_VALUE || /^#(DIV\/0!|N\/A|NAME\?|REF!|NUM!)$/.test(cell(index)),
  );
  if (failed !== undefined)
    throw fault(
      `has a formula without a value in column ${columnName(failed)}`,
      'Mend it, or open the sheet in a spreadsheet program and save it again.',
    );
  if (!cell(question))
    throw fault(
      'has an answer, but no question',
      `Write the question in column ${columnName(question)}, or delete the row.`,
    );
  if (!cell(right))
    throw fault(
      'has no right answer',
      `Write it in column ${columnName(right)}. If the row is no question, delete it.`,
    );
  if (
    !asks(cell(question)) &&
    /\s.*\?$/.test(cell(question + 1)) &&
    question + 1 === right &&
    columns.body.some(({ cells }) => cells[question]?.endsWith('?'))
  )
    throw fault('seems to have its question cut in two', quoteIt);

  const answer = options.some(cell) ? chosenOption(row, columns) : cell(right);
  const offered = options.map(cell).filter(Boolean);
  const decoys = [
    ...offered.filter((_, index) => index !== offered.indexOf(answer)),
    ...wrong.map(cell).filter(Boolean),
  ];
  const twice = [answer, ...decoys].find((text, index, all) => all.indexOf(text) < index);
  if (twice !== undefined) {
    const cure = columns.header
      ? 'Change one, or delete it.'
      : 'Change one; or, if a column says which is right, add a header: question, option, option, right.';
    throw fault(`has the answer ${quoted(twice)} twice`, cure);
  }
  if (decoys.length > LIMITS.decoys)
    throw new SheetLimit(`row ${row.number} passes the limit of ${LIMITS.decoys} wrong answers`, 'Use fewer.', row);
  return [{ text: cell(question), answer, decoys }];
}

/** A column tells the right option by its text, its letter or its number. It must tell it in the same way in every row. */
function chosenOption(row: Row, { right, options, body }: Columns): string {
  const readings = ({ cells }: Row): (string | undefined)[] => {
    const [key = '', offered] = [cells[right], options.map((index) => cells[index] || undefined)];
    const [, letter, digits] = /^(?:\p{L}{4,} )?\(?(?:([a-z])|(\d+))[.)]?$/iu.exec(key) ?? [];
    return [
      offered.find((text) => text === key) ?? offered.find((text) => text?.toLowerCase() === key.toLowerCase()),
      letter && offered[letter.toLowerCase().charCodeAt(0) - 97],
      digits && offered[Number(digits) - 1],
    ];
  };
  const own = readings(row);
  let found = new Set(own.filter(Boolean));
  if (found.size > 1) {
    const isUsedThroughout = (way: number): boolean =>
      body.every((other) => !other.cells[right] || readings(other)[way]);
    found = new Set(own.filter((text, way) => text && isUsedThroughout(way)));
  }
  if (found.size === 1) return [...found][0]!;
  const doubt = own.some(Boolean)
    ? 'may be the text of one option, or the place of another'
    : 'is not one of its options';
  const cure =
    'Write the letter of the one right option: A for the first. If those columns hold only wrong answers, head them "wrong".';
  throw new SheetFault(`in row ${row.number}, the right answer ${quoted(row.cells[right]!)} ${doubt}`, cure, row);
}
