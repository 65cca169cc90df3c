// Makes a question of each row of a sheet whose columns are known. It checks the row's cells, splits those that list
// several answers, and has key.ts tell the right option. A row's mistake is collected and the next row read, so that a
// teacher learns of them all in one run.

import { quoted } from '../../../base/printable.js';
import { LIMITS } from '../../model/limits.js';
import { areLettered, asks, isErrorValue, isNumber, valueOfSum, withoutLetter, wordsOf } from './cells.js';
import { HEAD_COLUMNS, isTypedMark, type Columns } from './columns.js';
import { placeOf, roleOf } from './headings.js';
import { inHeadedOrder, keyReader, Unsettled, type RowWithKey } from './key.js';
import { namesOthers, neutralOrder, speaksOfOthers } from './order.js';
import { holdsHtml } from './other-formats.js';
import { columnName, columnOf, mostly, rowFault, SheetFault, SheetLimit, type Row } from './rows.js';

export interface SheetQuestion {
  readonly text: string;
  readonly answer: string;
  readonly decoys: readonly string[];
  /** Set where an option speaks of the others, so that they must not be shuffled. */
  readonly order?: readonly string[];
}

const QUOTE_IT = 'If a text holds the separator, put it in quotes.';

/** Each row's question, or what is wrong with the row. It throws what is wrong with them all. */
export function questionsIn(
  columns: Columns,
  isHtml: boolean | undefined,
): { questions: SheetQuestion[]; faults: SheetFault[] } {
  const { question, right, options, wrong } = columns;
  const faults: SheetFault[] = [];
  const attempt = <Result>(read: () => Result): Result[] => {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof SheetFault)) throw error;
      faults.push(error);
      return [];
    }
  };
  const [optionsIn, wrongIn] = [listReader(columns, inHeadedOrder(columns)), listReader(columns, wrong)];
  const isAsking = columns.body.some(({ cells }) => cells[question]?.endsWith('?'));
  // A row may hold nothing but ignored cells, such as the number of a question yet to be written.
  const body = columns.body.filter(({ cells }) =>
    cells.some((cell, index) => cell && !columns.ignored.includes(index) && !isTypedMark(cell)),
  );
  const rows = body.flatMap((row) =>
    attempt(() => {
      checkCells(row, columns, isHtml);
      checkIsQuestion(row, columns, isAsking);
      return { ...keyedOf(row, optionsIn(row), columns), wrong: wrongIn(row).filter(Boolean) };
    }),
  );
  const keyed = rows.filter((each) => each.options.length > 0);
  const pickOf = keyed.length > 0 ? keyReader(keyed, columns) : undefined;
  const isLettered = mostly(keyed, (each) => areLettered(each.options.filter(Boolean)));
  const isByPlace = mostly(keyed, (each) => /^\w$/.test(each.key) && !each.options.includes(each.key));

  const questions = rows.flatMap((each) =>
    attempt(() => {
      const { row, key } = each;
      const pick = each.options.length > 0 ? pickOf!(each) : 'own';
      if (options.length > 0 && each.options.length === 0 && isByPlace && /^[a-h0-8]$/i.test(key) && row.cells[right])
        throw rowFault(
          row,
          `has no options, but its right answer ${quoted(key)} seems to name one`,
          'Write its options. If that is the answer itself, make it the only option.',
        );
      const offered =
        isLettered && areLettered(each.options.filter(Boolean)) ? each.options.map(withoutLetter) : each.options;
      const answer = pick === 'own' ? key : offered[pick]!;
      const decoys = [...offered.filter((text, place) => text && place !== pick), ...each.wrong];
      const text = row.cells[question]!;
      checkAnswers(row, answer, decoys, columns);
      const value = valueOfSum(text);
      if (
        pick !== 'own' &&
        answer !== key &&
        value !== undefined &&
        value !== answer &&
        [key, ...decoys].includes(value)
      )
        throw rowFault(
          row,
          `would give ${quoted(answer)} as the result of its sum`,
          'In every row, write the letter of the right option: A for the first. If the options are all wrong, head them "wrong".',
        );
      const order = orderOf(row, [answer, ...decoys], pick === 'own' ? undefined : [...offered, ...each.wrong]);
      return { text, answer, decoys, ...(order && { order }) };
    }),
  );
  const sure = faults.filter((fault) => !(fault instanceof Unsettled));
  return { questions, faults: sure.length > 0 ? sure : faults.slice(0, 1) };
}

/** What a cell holds that a card cannot. */
function checkCells(
  row: Row,
  { question, right, wrong, options, pictures, ignored }: Columns,
  isHtml: boolean | undefined,
): void {
  if (row.seemsMiscut)
    throw rowFault(
      row,
      'has a comma that may part two cells, or belong to a text',
      'Put quotes round a text that holds a comma, and no space after a comma that parts cells.',
    );
  row.cells.forEach((cell, index) => {
    if (!cell || ignored.includes(index)) return;
    const column = `column ${columnName(index)}`;
    if (pictures.includes(index) || /\[sound:.+\]/.test(cell))
      throw rowFault(
        row,
        `has a picture or a sound in ${column}, which a question cannot show`,
        'If the question needs it, delete the row. If not, take it out; a whole column can be headed "notes".',
      );
    if (index !== question && index !== right && !wrong.includes(index) && !options.includes(index)) {
      if (isTypedMark(cell)) return;
      throw rowFault(row, `has a cell in ${column}, which has no heading`, `${QUOTE_IT} ${HEAD_COLUMNS}`);
    }
    if (isErrorValue(cell))
      throw rowFault(
        row,
        `has a formula without a value in ${column}`,
        'Mend it, or open the sheet in a spreadsheet program and save it again. If this error is the very answer, add a word to it.',
      );
    if (cell.includes('\ufffd'))
      throw rowFault(row, `has lost a letter in ${column}: an earlier saving put \ufffd in its place`, 'Type it anew.');
    if (holdsHtml(cell, isHtml))
      throw rowFault(
        row,
        `has HTML in ${column}, and a cell is plain text`,
        'Write it as it is to be read, with signs such as ² and & themselves. If players are to see the HTML, make #html:false the first row.',
      );
  });
}

const SAMPLE =
  /^\(?(example|sample|e\.g\.|ejemplo|exemple|beispiel|esempio|exemplo|例|示例|例如)( question)?\s*[:：)]|^(sample|example) question\b|\b(your|the) question here\b/i;
const CREDIT = /^((created|made|written|prepared) by|author|teacher|source|date|autor|fuente|auteur|quelle):?$/i;
const TOTAL = /^(grand )?(total|totals|sum|summe|gesamt|suma|合计|总计)( \p{L}+)?:?$/iu;

function checkIsQuestion(
  row: Row,
  { header, question, right, wrong, options, body }: Columns,
  isAsking: boolean,
): void {
  const [text = '', answer = ''] = [row.cells[question], row.cells[right]];
  if (!text)
    throw rowFault(
      row,
      'has an answer, but no question',
      `Write the question in column ${columnName(question)}, or delete the row.`,
    );
  const mentions = (cell: string, ...roles: string[]): boolean =>
    wordsOf(cell).some((word) => word.length > 1 && roles.includes(roleOf(word) ?? ''));
  const isAdvice =
    header &&
    row === body[0] &&
    !asks(text) &&
    wordsOf(text).length > 1 &&
    mentions(text, 'question') &&
    mentions(answer, 'answer', 'right', 'option');
  if (isAdvice || SAMPLE.test(text))
    throw rowFault(
      row,
      "looks like a template's advice or sample",
      'Delete it. If it is a real question, word it as one, with a question mark and no "Example:" before it.',
    );
  if (
    row === body.at(-1) &&
    body.length > 2 &&
    ((TOTAL.test(text) && isNumber(answer)) || (isAsking && CREDIT.test(text)))
  )
    throw rowFault(
      row,
      'looks like a total or a footnote',
      'Delete it. If it is a question, end it with a question mark.',
    );
  if (
    isAsking &&
    !asks(text) &&
    question + 1 === right &&
    /\s.*\?$/.test(answer) &&
    ![...wrong, ...options].some((index) => row.cells[index]?.endsWith('?'))
  )
    throw rowFault(row, 'seems to have its question cut in two', QUOTE_IT);
}

function keyedOf(row: Row, options: readonly string[], { right }: Columns): RowWithKey {
  const [key, offered] = [row.cells[right], options.filter(Boolean)];
  if (offered.length > 0 && row.cells.some(isTypedMark) && !offered.some(isTypedMark)) {
    if (offered.length === 1 && (!key || /^[1a]$/i.test(key))) return { row, key: offered[0]!, options: [] };
    if (offered.length > 1)
      throw rowFault(
        row,
        'takes any of several typed answers, and a question has one',
        'Keep one of them, or write them all in one cell, as in "4 or four".',
      );
  }
  if (!key)
    throw rowFault(
      row,
      'has no right answer',
      `Write it in column ${columnName(right)}. If the row is no question, delete it.`,
    );
  return { row, key, options: offered.length > 0 ? options : [] };
}

/** The answers in these columns. A column that stands alone may list several in each cell. */
function listReader({ header, right, options, body }: Columns, all: readonly number[]): (row: Row) => string[] {
  const filled = all.filter((index) => columnOf(body, index).length > 0);
  const [only = -1] = filled;
  const heading = header?.cells[only] ?? '';
  if (filled.length !== 1 || placeOf(heading) !== undefined) {
    // A dash fills the place of an answer that is left out, unless the answers are signs themselves.
    return ({ cells }) => {
      const texts = all.map((index) => cells[index] ?? '');
      const isDash = (text: string): boolean => /^([-–—]+|n\/a)$/i.test(text);
      const areWords = [cells[right] ?? '', ...texts].every((text) => !text || isDash(text) || /[\p{L}\d]/u.test(text));
      return texts.map((text, place) =>
        areWords && texts.slice(place).every((each) => !each || isDash(each)) ? '' : text,
      );
    };
  }
  const separatorIn = ({ cells }: Row): string | undefined =>
    ['|', '\n', ';', ',', '、', '，', ' / '].find(
      (each) => cells[only]?.slice(1, -1).includes(each) && !cells[right]?.includes(each),
    );
  const isPlural = /(s|en)\b/i.test(heading);
  const isListing = mostly(
    body.filter(({ cells }) => cells[only]),
    (row) => separatorIn(row) !== undefined,
  );
  return (row) => {
    const [cell = '', key = ''] = [row.cells[only], row.cells[right]];
    if (!cell) return [];
    const separator = separatorIn(row);
    const pieces = key.startsWith('[') ? undefined : bracketedList(cell);
    if (pieces && header) return pieces;
    const parted = cell.split(separator ?? '\0').map((piece) => piece.trim());
    if (options.includes(only)) {
      // A comma may belong to an option, which would shift the places.
      if (separator && (parted.includes(key) || '|\n;'.includes(separator)) && parted.every(Boolean)) return parted;
      const cure =
        'Give each option a column, headed "option", or part them by |. If it is a wrong answer, head the column "wrong"; if no part of the game, "notes".';
      throw rowFault(row, `has only column ${columnName(only)} for its options, and no list of them there`, cure);
    }
    if (!pieces && (!separator || !(isPlural || isListing))) return [cell];
    if (header && separator === '|' && parted.every(Boolean)) return parted;
    const cure = `Give each answer a column of its own. If the cell is one wrong answer, ${header ? 'head its column' : 'put a header above the questions: "question", "answer",'} "wrong 1".`;
    throw rowFault(row, `may have several answers in column ${columnName(only)}`, cure);
  };
}

/** ["Venus", "Earth"] or ['Venus', 'Earth'], as programs write a list. One with an escape is left to the doubts. */
function bracketedList(cell: string): string[] | undefined {
  const item = /"[^"\\]*"|'[^'\\]*'/g;
  const isList = /^\[\s*(_\s*(,\s*_\s*)*)?\]$/.test(cell.replaceAll('_', '-').replace(item, '_'));
  return isList ? (cell.match(item) ?? []).map((each) => each.slice(1, -1).trim()) : undefined;
}

function checkAnswers(row: Row, answer: string, decoys: readonly string[], { header, right }: Columns): void {
  if (decoys.length > LIMITS.decoys)
    throw new SheetLimit(`row ${row.number} passes the limit of ${LIMITS.decoys} wrong answers`, 'Use fewer.', row);
  const isList = (text: string): boolean =>
    /\p{L}{2} ?\| ?\p{L}{2}/u.test(text) || (bracketedList(text)?.length ?? 0) > 1;
  const isPlural = /s\)?$/.test(header?.cells[right] ?? '');
  if (
    isList(answer) &&
    !decoys.some(isList) &&
    (isPlural || !answer.startsWith('[')) &&
    (isPlural || decoys.length > 0)
  )
    throw rowFault(
      row,
      'seems to have several right answers, and a question has one',
      'Keep one of them, or join them with "or".',
    );
  const twice = [answer, ...decoys].find((text, index, all) => all.indexOf(text) < index);
  if (twice === undefined) return;
  const cure = `Change one, or delete it. But if a column repeats the right option, ${header ? 'change the header' : 'put a header above the questions'}: "question", "option" over every answer, and "right option" over that column.`;
  throw rowFault(row, `has the answer ${quoted(twice)} twice`, cure);
}

/** `placed` is the options as the sheet has them, unless it lists the right answer first. */
function orderOf(row: Row, answers: readonly string[], placed: readonly string[] | undefined): string[] | undefined {
  const naming = answers.find((answer) => namesOthers(answer, answers));
  if (answers.length < 2 || (naming === undefined && !answers.some(speaksOfOthers))) return undefined;
  const order = placed?.filter(Boolean);
  if (naming === undefined || order?.every((text, place) => text === placed![place]))
    return order ?? neutralOrder(answers);
  throw rowFault(
    row,
    `has the answer ${quoted(naming)}, but does not say which answers have those places`,
    'In that cell, write out the answers that it means.',
  );
}
