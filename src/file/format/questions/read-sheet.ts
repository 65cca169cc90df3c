// Reads a file of questions, in three steps. A workbook (xlsx/) or a text becomes rows. Their format makes an entry of
// each: GIFT, Aiken and Anki have a reader in formats/, and all else is a table/ of columns. Then question.ts turns
// every entry into what a card asks. All is understood, or left out by name, or the sheet is refused: nothing is guessed.
//
// The command loads this file, and all that it imports, only for a game with a sheet. So plain data goes in and out.

import { quoted } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import { Refusal, Report } from '../diagnostics/report.js';
import { decode, type Source } from '../text/decode.js';
import { asks } from './cells.js';
import { readAnki } from './formats/anki.js';
import { readerOf } from './formats/formats.js';
import { attempt, questionsOf, type Entry, type SheetQuestion, type WhyNoPicture } from './question.js';
import { filledCells, mostly, SheetEncoding, SheetFault, SheetLimit, SheetNote, type Row } from './rows.js';
import type { SheetKeys } from './sheet-keys.js';
import { columnsOf, type Columns } from './table/columns.js';
import { isHeader } from './table/headings.js';
import { withoutPictureColumn } from './table/picture-column.js';
import { entriesOf } from './table/row-questions.js';
import { rowsOfText } from './table/text-rows.js';
import { worksheetsOf, type Worksheet } from './xlsx/workbook.js';

export type { SheetQuestion };

export interface SheetProblem extends Problem {
  readonly row?: Row | undefined;
}

export interface SheetOptions extends SheetKeys {
  /** Which of a workbook's sheets. */
  readonly tab: string | undefined;
  readonly language: string | undefined;
  /** What the user writes before a label to give it. By default, the deck's key. */
  readonly naming?: string | undefined;
  /** Only where this is given do questions keep their pictures. */
  readonly whyNoPicture?: WhyNoPicture;
}

export interface SheetReading {
  /** Whole only if there is no problem. */
  readonly questions: SheetQuestion[];
  /** Errors. */
  readonly problems: SheetProblem[];
  /** Warnings of what is left out. */
  readonly leftOut: SheetProblem[];
  /** Their format, a header or their wording shows them to be questions, where any list of pairs would pass for some. */
  readonly isEvident: boolean;
  /** The names of a workbook's visible sheets that hold a table. Of several, `tab` must name one. */
  readonly tabs: string[];
}

export default function readSheet(source: Source, options: SheetOptions): SheetReading {
  const { whyNoPicture } = options;
  // How far it got before any fault.
  const found: { tables?: Worksheet[]; tab?: Worksheet | undefined; columns?: Columns; hasFormat?: boolean } = {};
  const formatted = (entries: Entry[]): Entry[] => {
    found.hasFormat = true;
    if (entries.length > LIMITS.sheetRows) throw tooMany(`${withCommas(LIMITS.sheetRows)} questions`);
    if (!options.only?.length) return entries;
    throw new SheetFault('only picks rows by their headings, and this file has none', 'Take that key out.');
  };
  const fromRows = (written: readonly Row[]): (SheetQuestion | SheetFault)[] => {
    const spaced = plainlySpaced(withinLimits(written));
    const { rows, notes, isHtml } = readAnki(spaced.rows);
    return questionsOf((notes ? formatted(notes) : fromTable(rows)).map(spaced.asWritten), isHtml, whyNoPicture);
  };
  const fromTable = (written: readonly Row[]): Entry[] => {
    const { rows, names } = withoutPictureColumn(written, whyNoPicture);
    const columns = (found.columns = columnsOf(rows, options.only));
    const held = whyNoPicture && found.tab?.pictures(columns);
    return entriesOf(columns).map((entry) => {
      if (entry instanceof SheetFault) return entry;
      const { row, media: { own = [], others = [] } = {} } = entry;
      const named = names.has(row.number) ? [names.get(row.number)!] : [];
      return { ...entry, media: { own: [...named, ...own], others }, picture: held?.get(row.number) };
    });
  };
  const read = attempt(() => {
    const tabs = workbookOf(source, options);
    if (tabs) {
      found.tables = tabs.filter(
        ({ name, rows }) => !ADVICE_TAB.test(name) && rows.some((row) => filledCells(row).length > 1),
      );
      found.tab = chosenTab(tabs, found.tables, source.name, options.tab);
      return fromRows(found.tab?.rows ?? []);
    }
    const text = textOf(source, options);
    const reader = readerOf(source.name, text);
    return reader
      ? questionsOf(formatted(reader(text, options.language)), undefined, whyNoPicture)
      : fromRows(rowsOfText(text));
  });

  const all = [read].flat();
  const questions = all.filter((each): each is SheetQuestion => !(each instanceof SheetFault));
  const notes = all.filter((each) => each instanceof SheetNote);
  const faults = all.filter((each): each is SheetFault => each instanceof SheetFault && !(each instanceof SheetNote));
  if (questions.length + faults.length === 0) faults.push(noQuestion(notes[0], found.columns?.header));
  // What a workbook hides or draws is the true cause of whatever seems wrong with its rows.
  const unseen =
    faults[0] instanceof SheetLimit ? [] : (found.tab?.faults(found.columns, whyNoPicture !== undefined) ?? []);
  return {
    questions: unseen.length > 0 ? [] : questions,
    problems: (unseen.length > 0 ? unseen : faults).map(problemOf),
    leftOut: fewOf(notes).map(problemOf),
    isEvident: found.hasFormat ?? (found.columns?.header !== undefined || mostly(questions, ({ text }) => asks(text))),
    tabs: found.tables?.map(({ name }) => name) ?? [],
  };
}

const ADVICE_TAB = /^(instructions?|instrucciones|anleitung|help|read ?me|how to.*|说明)$/i;

function noQuestion(note: SheetNote | undefined, header: Row | undefined): SheetFault {
  if (note) return new SheetFault(`no question can be asked; ${note.message}`, note.cure, note.row);
  return new SheetFault(
    `there is no question ${header ? 'below the header' : 'here'}`,
    'Give each question a row.',
    header,
  );
}

const MOST_NOTES = 20;

/** They are told whenever the game is opened, so the later ones go by their numbers alone. */
function fewOf(notes: readonly SheetNote[]): readonly SheetNote[] {
  const rows = notes.slice(MOST_NOTES).map(({ row }) => row!);
  if (rows.length < 2) return notes;
  const message = `more is left out, in ${rows[0]!.isLine ? 'lines' : 'rows'} ${rows.map(({ number }) => number).join(', ')}`;
  return [...notes.slice(0, MOST_NOTES), new SheetNote(message, 'Mend those above to see what.', rows[0])];
}

function problemOf(fault: SheetFault): SheetProblem {
  const { message, cure, row } = fault;
  if (fault instanceof SheetNote) return { code: 'left-out', message, cure, row };
  const code = fault instanceof SheetLimit ? 'limit' : fault instanceof SheetEncoding ? 'encoding' : 'bad-sheet';
  return { code, message, cure, row };
}

/** No-break spaces stay, but for those that pad a cell in quotes. */
const IDLE_BLANKS = /[\u2000-\u200a]|(?<=^|[,;\t|])[\u00a0\u202f](?=")|(?<=")[\u00a0\u202f](?=[,;\t|]|$)/gm;

/** Cells are compared with plain spaces, since nobody can see the difference. `asWritten` gives a question its own back. */
function plainlySpaced(written: readonly Row[]): { rows: Row[]; asWritten: (entry: Entry) => Entry } {
  const originals = new Map<string, string>();
  const plain = (cell: string): string => {
    const text = cell.replace(/[\u00a0\u202f]/g, ' ');
    if (text !== cell) originals.set(text, cell);
    return text;
  };
  const rows = written.map((row) => ({ ...row, cells: row.cells.map(plain) }));
  const back = (text: string): string => originals.get(text) ?? text;
  const asWritten = (entry: Entry): Entry => {
    if (entry instanceof SheetFault) return entry;
    const { text, right, wrong, placed, explanation = '' } = entry;
    const answers = { right: right.map(back), wrong: wrong.map(back), placed: placed?.map(back) };
    return { ...entry, text: back(text), ...answers, explanation: back(explanation) };
  };
  return { rows, asWritten };
}

/** Undefined for a text file. */
function workbookOf({ content }: Source, { tab, language }: SheetOptions): Worksheet[] | undefined {
  const beginsWith = (...bytes: number[]): boolean => bytes.every((byte, index) => content[index] === byte);
  if (beginsWith(0xd0, 0xcf, 0x11, 0xe0))
    throw new SheetFault('this workbook has a password, or the old XLS format', 'Save it as XLSX, without a password.');
  if (typeof content !== 'string' && beginsWith(0x50, 0x4b, 3, 4)) return worksheetsOf(content, language);
  if (tab === undefined) return undefined;
  throw new SheetFault(`this is no workbook, so it has no sheet ${quoted(tab)}`, 'Name the file alone.');
}

function textOf(source: Source, { encoding, naming = "the deck's key encoding:" }: SheetOptions): string {
  const report = new Report(source.name);
  try {
    return decode(source, report, { encoding, naming, blanks: IDLE_BLANKS }).text;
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

const tooMany = (what: string, row?: Row): SheetFault =>
  new SheetLimit(`this sheet passes the limit of ${what}`, 'Use fewer.', row);

function withinLimits(rows: readonly Row[]): readonly Row[] {
  if (rows.length > LIMITS.sheetRows) throw tooMany(`${withCommas(LIMITS.sheetRows)} rows`, rows[LIMITS.sheetRows]);
  const wide = rows.find(({ cells }) => cells.length > LIMITS.sheetColumns);
  if (wide) throw tooMany(`${LIMITS.sheetColumns} columns`, wide);
  return rows;
}
