// Makes a question of each row of a sheet whose columns are known. It checks the row's cells, has lists.ts find its
// answers, and key.ts tell the right ones.

import { quoted } from '../../../../base/printable.js';
import { oppositeOf } from '../../define/decoys.js';
import { areLettered, asks, isErrorValue, isNumber, valueOfSum, withoutLetter, wordsOf } from '../cells.js';
import { attempt, leftOut, type Entry, type WrittenQuestion } from '../question.js';
import { columnName, mostly, rowFault, SheetFault, SheetNote, type Row } from '../rows.js';
import { HEAD_COLUMNS, type Columns } from './columns.js';
import { roleOf, speaksOfAnswers } from './headings.js';
import { inHeadedOrder, keyReader, Unsettled, type RightOptions, type RowWithKey } from './key.js';
import { bracketedList, listReader } from './lists.js';
import { isTemplate, kindOf } from './templates.js';

const QUOTE_IT = 'If a text holds the separator, put it in quotes.';

/** A row whose key is yet to be read. Without options, `right` is known already. */
interface ReadRow extends RowWithKey {
  readonly right: readonly string[];
  readonly wrong: readonly string[];
}

/** It throws what is wrong with all the rows. */
export function entriesOf(columns: Columns): Entry[] {
  const { question, right, options, wrong, pictures } = columns;
  const isAsking = columns.body.some(({ cells }) => cells[question]?.endsWith('?'));
  // A template's unused row may have its number, its time and even its key.
  const isUnused = ({ cells }: Row): boolean =>
    cells.every(
      (cell, index) =>
        !cell ||
        [...columns.ignored, ...columns.kinds].includes(index) ||
        (index === right && options.length > 0 && /^\d$/.test(cell)),
    );
  const body = columns.body.filter((row) => !isUnused(row));
  const answersIn = answerReader({ ...columns, body });
  const rows = body.map((row) =>
    attempt(() => {
      checkCells(row, columns);
      checkIsQuestion(row, columns, isAsking);
      return answersIn(row);
    }),
  );
  const keyed = rows.filter((each): each is ReadRow => !(each instanceof SheetFault) && each.options.length > 0);
  const pickOf = keyed.length > 0 ? keyReader(keyed, columns) : undefined;
  const isLettered = mostly(keyed, (each) => areLettered(each.options.filter(Boolean)));
  const isByPlace = mostly(keyed, (each) => /^\w$/.test(each.key) && !each.options.includes(each.key));

  const mediaIn = ({ cells }: Row, isOwn: boolean): string[] =>
    pictures
      .filter((index) => speaksOfAnswers(columns.header?.cells[index] ?? '') !== isOwn)
      .map((index) => cells[index] ?? '')
      .filter((cell) => !/^(|[-–—]+|n\/a|none|null|no|false)$/i.test(cell));

  const questionOf = (read: ReadRow): WrittenQuestion => {
    const { row, key } = read;
    if (read.options.length === 0 && isByPlace && /^[a-h0-8]$/i.test(key))
      throw rowFault(
        row,
        `has no options, but its right answer ${quoted(key)} seems to name one`,
        'Write its options. If that is the answer itself, make it the only option.',
      );
    const text = row.cells[question]!;
    const offered =
      isLettered && areLettered(read.options.filter(Boolean)) ? read.options.map(withoutLetter) : read.options;
    const answers = answersBy(read.options.length > 0 ? pickOf!(read) : 'own', { ...read, options: offered }, text);
    const explanation = row.cells[columns.explanation ?? -1] ?? '';
    return {
      row,
      text,
      ...answers,
      ...(wrong.length > 0 && isFromTemplate && { wrong: [...new Set(read.wrong)].filter((each) => each !== key) }),
      explanation: /^([-–—]+|n\/a)$/i.test(explanation) || isErrorValue(explanation) ? '' : explanation,
      media: { own: mediaIn(row, true), others: mediaIn(row, false) },
    };
  };
  const isFromTemplate = columns.header !== undefined && isTemplate(columns.header);
  const entries = rows.map((each) => (each instanceof SheetFault ? each : attempt(() => questionOf(each))));
  const unsettled = entries.filter((each) => each instanceof Unsettled);
  const hasSureFault = entries.some(
    (each) => each instanceof SheetFault && !(each instanceof Unsettled || each instanceof SheetNote),
  );
  return entries.filter((each) => !(each instanceof Unsettled) || (!hasSureFault && each === unsettled[0]));
}

function answersBy(
  pick: RightOptions,
  read: ReadRow,
  text: string,
): Pick<WrittenQuestion, 'right' | 'wrong' | 'placed'> {
  const { row, key, options } = read;
  if (pick === 'own') return { right: read.right, wrong: [...options.filter(Boolean), ...read.wrong] };
  if (pick.length > 2 && pick.length === options.filter(Boolean).length && String(pick) !== String(pick.toSorted()))
    throw leftOut(row, text, 'a question that has its options put in order');
  const right = pick.map((place) => options[place]!);
  const wrong = [...options.filter((option, place) => option && !pick.includes(place)), ...read.wrong];
  const value = valueOfSum(text);
  if (value !== undefined && right[0] !== key && !right.includes(value) && [key, ...wrong].includes(value))
    throw rowFault(
      row,
      `would give ${quoted(right[0]!)} as the result of its sum`,
      'In every row, write the letter of the right option: A for the first. If the options are all wrong, head them "wrong".',
    );
  return { right, wrong, placed: [...options, ...read.wrong] };
}

/** What a row says of its answers, by the kind of question that it is. */
function answerReader(columns: Columns): (row: Row) => ReadRow {
  const { header, question, right, alsoRight, kinds, body } = columns;
  const nameOfKind = ({ cells }: Row): string => kinds.map((index) => cells[index]).findLast(Boolean) ?? '';
  const askable = { ...columns, body: body.filter((row) => kindOf(nameOfKind(row)) !== 'unaskable') };
  const [optionsIn, wrongIn] = [listReader(askable, inHeadedOrder(columns)), listReader(askable, columns.wrong)];
  // A kind of which no row has a right answer is a poll or an open question, whatever it is called.
  const answered = new Set(body.filter(({ cells }) => cells[right]).map(nameOfKind));
  return (row) => {
    const [name, key = ''] = [nameOfKind(row), row.cells[right]];
    const kind = kindOf(name);
    if (kind === 'unaskable' || (name && kind !== 'typed' && !answered.has(name)))
      throw leftOut(row, row.cells[question]!, `of the kind ${quoted(name)}, with no one right answer`);
    const [options, wrong] = [optionsIn(row), wrongIn(row).filter(Boolean)];
    const offered = options.filter(Boolean);
    const isTyped = kind === 'typed' && offered.length > 0;
    if (isTyped && (!key || /^typing/i.test(name) || (offered.length === 1 && /^[1a]$/i.test(key))))
      return { row, key: '', options: [], right: offered, wrong: [] };
    // A template takes every option of such a question, whatever its key says. So only the keyed ones are sure.
    const named =
      isTyped && isTemplate(header!)
        ? options.filter((text, place) => text && (key === text || key.split(/\W+/).includes(`${place + 1}`)))
        : [];
    if (named.length > 0) return { row, key: '', options: [], right: named, wrong: [] };
    if (!key)
      throw rowFault(
        row,
        'has no right answer',
        `Write it in column ${columnName(right)}. If the row is no question, delete it.${row.separator === '\t' && row.cells.length === 1 ? ' If it belongs to a card of several lines, join it to that.' : ''}`,
      );
    if (offered.length > 0) return { row, key, options, right: [key], wrong };
    const truth = kind === 'truth' && wrong.length === 0 ? key.replace(/^t$/i, 'True').replace(/^f$/i, 'False') : '';
    const opposite = oppositeOf(truth);
    if (opposite) return { row, key: '', options: [], right: [truth], wrong: [opposite] };
    const further = alsoRight.flatMap((index) => row.cells[index] || []);
    const answers = [...rightAnswersIn(key, wrong, header?.cells[right] ?? ''), ...further];
    return { row, key: kind === 'typed' ? '' : key, options: [], right: answers, wrong };
  };
}

/** "Saturn|Uranus" is two answers under a heading in the plural, or beside wrong ones that are no such lists. */
function rightAnswersIn(cell: string, wrong: readonly string[], heading: string): string[] {
  const isPlural = /s\)?$/.test(heading);
  const listIn = (text: string): string[] | undefined =>
    (isPlural ? bracketedList(text, false) : undefined) ??
    (/\p{L}{2} ?\| ?\p{L}{2}/u.test(text) ? text.split('|').map((each) => each.trim()) : undefined);
  const list = (isPlural || wrong.length > 0) && !wrong.some(listIn) ? listIn(cell)?.filter(Boolean) : undefined;
  return list?.length ? list : [cell];
}

/** What a cell holds that a card cannot. */
function checkCells(row: Row, columns: Columns): void {
  const { question, right, alsoRight, wrong, options, explanation, kinds, pictures, ignored } = columns;
  if (row.seemsMiscut)
    throw rowFault(
      row,
      'has a comma that may part two cells, or belong to a text',
      'Put quotes round a text that holds a comma, and no space after a comma that parts cells.',
    );
  const [asked, others] = [
    [question, right, ...alsoRight, ...wrong, ...options],
    [explanation, ...kinds, ...pictures, ...ignored],
  ];
  row.cells.forEach((cell, index) => {
    if (!cell || others.includes(index)) return;
    const column = `column ${columnName(index)}`;
    if (!asked.includes(index))
      throw rowFault(row, `has a cell in ${column}, which has no heading`, `${QUOTE_IT} ${HEAD_COLUMNS}`);
    if (isErrorValue(cell))
      throw rowFault(
        row,
        `has a formula without a value in ${column}`,
        'Mend it, or open the sheet in a spreadsheet program and save it again. If this error is the very answer, add a word to it.',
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
    /[,;|]/.test(row.separator ?? '') &&
    !asks(text) &&
    question + 1 === right &&
    /\s.*\?$/.test(answer) &&
    ![...wrong, ...options].some((index) => row.cells[index]?.endsWith('?'))
  )
    throw rowFault(row, 'seems to have its question cut in two', QUOTE_IT);
}
