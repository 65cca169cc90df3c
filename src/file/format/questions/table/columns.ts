// Decides which column of a sheet holds what. A header's words give each column its role (headings.ts). Without one,
// the order is the question, the right answer, then wrong ones, and the cells are checked for signs that it is not
// (unheaded.ts, first-row.ts). A wrong guess would teach a class wrong answers, so what is in doubt is refused.

import { quoted } from '../../../../base/printable.js';
import { didYouMean, listed } from '../../../../base/suggest.js';
import { asks, endsAsQuestion, isCounting, isNumber, lengthOf, plain, valueOfSum, wordsOf } from '../cells.js';
import { isFromQuizlet, isLabel, isSurelyQuestion, isTitle } from './first-row.js';
import { isHeader, placeIn, placeOf, roleOf, type Role } from './headings.js';
import { speaksOfOthers } from '../order.js';
import { columnName, columnOf, filledCells, mostly, rowFault, SheetFault, usedColumns, type Row } from '../rows.js';
import type { Only } from '../sheet-keys.js';
import { isTemplate, kindOf } from './templates.js';
import { doubtOfColumns, isTopic, keyColumnOf, refuseMarks, type Answers } from './unheaded.js';

/** Which column is which, each by its index. */
export interface Columns {
  readonly header: Row | undefined;
  readonly question: number;
  /** With `options`, it holds the right one's text, letter or number. */
  readonly right: number;
  /** Further right answers. */
  readonly alsoRight: readonly number[];
  readonly wrong: readonly number[];
  readonly options: readonly number[];
  readonly explanation: number | undefined;
  /** Those that say what kind of question a row is. */
  readonly kinds: readonly number[];
  readonly pictures: readonly number[];
  /** Those that are known to hold something else. */
  readonly ignored: readonly number[];
  readonly body: readonly Row[];
}

const HEADINGS =
  '"question"; "answer" over the right answers and "wrong" over wrong ones; and "notes" over what is no part of the game. ' +
  'But if a column tells which answer is right, head it "right option", and every answer "option".';
const ADD_HEADER = `Above the questions, put a row with a heading for every column: ${HEADINGS}`;
export const HEAD_COLUMNS = `Give every column a heading: ${HEADINGS}`;

export function columnsOf(rows: readonly Row[], only: Only = []): Columns {
  // In a list from Quizlet, "problem, solution" is a card like any other.
  const isCard = (row: Row): boolean => isFromQuizlet(row) && /^\p{Ll}/u.test(row.cells[0]!);
  const isList = rows.length > 0 && isFromQuizlet(rows[0]!) && !/[:：]$/.test(rows[0]!.cells[0]!);
  const at = rows.findIndex((row, index) => isHeader(row.cells) && !(index > 0 && isList && isCard(row)));
  if (at < 0 && only.length > 0)
    throw new SheetFault('only picks rows by their headings, and this sheet has no header', ADD_HEADER, rows[0]);
  if (at < 0) return inUsualOrder(rows);
  const header = rows[at]!;
  // What stands above a header is a title, or a line such as "Class: | 5B".
  const above = rows.slice(0, at).filter((row) => filledCells(row).length > 1 && !isLabel(filledCells(row)[0]!));
  const isApart = rows[at - 1]?.number !== header.number - 1;
  const stray = above.find((row) => {
    const cells = filledCells(row);
    const isWide = cells.length >= filledCells(header).length;
    return endsAsQuestion(cells[0]!) || (!/^#|:$/.test(cells[0]!) && (isWide || (!isApart && above.length > 1)));
  });
  if (stray && !isTemplate(header)) {
    const cure = `If it is no question, delete it. If it is one, it needs a header above it: move row ${header.number} there, or, if that is a question too, add one.`;
    throw rowFault(stray, `may be a question, but stands above the header in row ${header.number}`, cure);
  }
  const filters = only.map(([heading, values]) => ({ index: columnHeaded(heading, header), values }));
  const below = bodyBelow(header, rows.slice(at + 1));
  const columns = byHeader(
    header,
    below,
    filters.map(({ index }) => index),
  );
  return { ...columns, body: filters.reduce((body, filter) => rowsWith(filter, body, header), below) };
}

const loosely = (text: string): string => plain(text).replace(/\s+/g, ' ').trim();

function columnHeaded(heading: string, header: Row): number {
  const index = header.cells.findIndex((cell) => loosely(cell) === loosely(heading));
  if (index >= 0) return index;
  const what = `has no heading ${quoted(heading)}, which only names${didYouMean(heading, filledCells(header))}`;
  throw rowFault(header, what, 'Under only, write the heading as the sheet has it.');
}

/** A value that no row has is likely misspelt, and would silently leave its questions out. */
function rowsWith(
  { index, values }: { readonly index: number; readonly values: readonly string[] },
  rows: readonly Row[],
  header: Row,
): Row[] {
  const has = ({ cells }: Row, value: string): boolean => loosely(cells[index] ?? '') === loosely(value);
  const missing = values.find((value) => !rows.some((row) => has(row, value)));
  if (missing === undefined) return rows.filter((row) => values.some((value) => has(row, value)));
  const found = [...new Set(columnOf(rows, index))];
  throw new SheetFault(
    `no row to take has ${quoted(missing)} under ${quoted(header.cells[index]!)}${didYouMean(missing, found)}`,
    `Under only, write a value that the column has${found.length > 0 ? `, such as ${listed(found.slice(0, 5).map(quoted))}` : ''}.`,
  );
}

const ADVICE =
  /(^|\()(required|optional|max\.? \d+ char|obligatori[oa]|requerido|opcional|obligatoire|facultatif|erforderlich|必填|选填)/i;

function isAdvice(cells: readonly string[]): boolean {
  const advised = cells.filter((cell) => ADVICE.test(cell));
  return (
    advised.length > 1 &&
    !cells.some(endsAsQuestion) &&
    (advised.length === cells.length || advised.every((cell) => cell.includes('(')))
  );
}

/** Without the header's repeats, and a template's row of advice. */
function bodyBelow(header: Row, below: readonly Row[]): Row[] {
  const textOf = ({ cells }: Row): string => plain(cells.join('\t'));
  const headerText = textOf(header);
  return below.filter((row, index) => {
    if (textOf(row) === headerText) return false;
    const cells = filledCells(row);
    if (index === 0 && isAdvice(cells)) return false;
    // In a list of words, "problem, solution" is a question like any other.
    const isApart =
      index === 0 || below[index - 1]!.number < row.number - 1 || filledCells(below[index - 1]!).length < 2;
    if (isHeader(row.cells) && (isApart || cells.filter(roleOf).length > 2))
      throw rowFault(
        row,
        'looks like a second header',
        `Delete it, and order the columns below it as row ${header.number} does. If it is a question, end it with a question mark.`,
      );
    return true;
  });
}

/** A column by which rows are `sorted` needs no known heading. */
function byHeader(header: Row, body: readonly Row[], sorted: readonly number[]): Columns {
  if (body.length === 0)
    throw new SheetFault('there is no question below the header', 'Give each question a row.', header);
  const used = usedColumns(body);
  const roles = rolesOf(header, body, used, sorted);
  const all = (role: Role): number[] => roles.flatMap((each, index) => (each === role ? index : []));
  // Of several that share a heading, an empty one says nothing.
  const filled = (found: number[]): number[] =>
    found.length > 1 ? found.filter((index) => used.includes(index)) : found;
  const [questions, answers, named, wrong] = [
    filled(all('question')),
    all('answer'),
    filled(all('right')),
    all('wrong'),
  ];
  const options = [...all('option'), ...(named.length > 0 ? answers : [])].sort((a, b) => a - b);
  // "Correct answer 1, Correct answer 2"
  const isNumbered = (index: number): boolean => placeOf(header.cells[index]!) !== undefined;
  const alsoRight = options.length === 0 && named.slice(1).every(isNumbered) ? named.slice(1) : [];
  // Of "Correct letter, Correct answer", the one that spells an option out leaves no doubt.
  const spelt = named.find((index) =>
    body.every(({ cells }) => !placeIn(cells[index] ?? 'A') && options.some((each) => cells[each] === cells[index])),
  );
  const rights =
    named.length === 0
      ? filled(answers)
      : spelt !== undefined
        ? [spelt]
        : named.filter((index) => !alsoRight.includes(index));

  for (const [what, found] of [
    ['question', questions],
    ['right answer', rights],
  ] as const) {
    if (found.length === 1) continue;
    const choice = found.length > 0 ? `: ${found.map(columnName).join(' or ')}` : '';
    throw rowFault(header, `does not say which column holds the ${what}${choice}`, HEAD_COLUMNS);
  }
  const [question, right] = [questions[0]!, rights[0]!];
  const [explanation, ...remarks] = filled(all('explanation'));
  // Blooket marks a typed answer in a column without a heading.
  const marks = used.filter(
    (index) => !roles[index] && columnOf(body, index).every((cell) => kindOf(cell) === 'typed'),
  );
  const isQuiz = options.length > 1 || mostly(columnOf(body, question), asks);
  const labels = used.filter(
    (index) => !roles[index] && header.cells[index] && isQuiz && areLabels(columnOf(body, index)),
  );
  const kinds = [...all('kind'), ...marks];
  const ignored = [
    ...all('aside'),
    ...remarks,
    ...labels,
    ...(spelt === undefined ? [] : named.filter((index) => index !== spelt)),
  ];
  const pictures = all('picture');
  const columns = { header, question, right, alsoRight, wrong, options, explanation, kinds, pictures, ignored, body };

  const unknown = used.filter((index) => !roles[index] && !marks.includes(index));
  const glimpse = glimpseOf(columns);
  if (options.length === 0 && !isTemplate(header)) {
    // A heading is believed over one row, and where it says "(text)".
    const suspects = { ...glimpse, wrong: [...wrong, ...unknown] };
    const key = keyColumnOf(suspects);
    const heading = header.cells[key ?? -1] ?? '';
    const isInDoubt =
      key !== undefined &&
      (roles[key] && heading
        ? body.length > 1 && isKeyAmongWords(suspects, key)
        : body.length > 1 || heading || roles[key]);
    if (isInDoubt && !/\(text\)/i.test(heading)) throw keyFault(suspects, key, header);
    refuseMarks(glimpse);
  }
  const strange = unknown.find((index) => header.cells[index] && !labels.includes(index));
  if (strange !== undefined)
    throw rowFault(
      header,
      `leaves it open what column ${columnName(strange)}, ${quoted(header.cells[strange]!)}, holds`,
      `${HEAD_COLUMNS} What belongs to the question goes in its cell.`,
    );
  const asking = columns.ignored.find((index) => mostly(columnOf(body, index), endsAsQuestion));
  if (asking !== undefined && isCounting(columnOf(body, question)))
    throw rowFault(
      header,
      `heads column ${columnName(question)} as the questions, but they seem to be in column ${columnName(asking)}`,
      HEAD_COLUMNS,
    );
  const doubt = doubtOfColumns(
    glimpse,
    wrong.filter((index) => !header.cells[index] && options.length === 0),
  );
  if (doubt) throw new SheetFault(`below row ${header.number}, ${doubt}`, HEAD_COLUMNS, header);
  return columns;
}

/** Short and recurring, as rounds, levels and topics are, and neither answers nor a part of the question. */
function areLabels(cells: readonly string[]): boolean {
  const isRecurring = new Set(cells).size <= 0.6 * cells.length;
  return isRecurring && cells.every((cell) => lengthOf(cell) < 6 && !speaksOfOthers(cell));
}

const ROWS_GLIMPSED = 200;

const shortened = (row: Row): Row => ({
  ...row,
  cells: row.cells.map((cell) => (cell.length > 300 ? cell.slice(0, 200) + cell.slice(-100) : cell)),
});

/** As much as it takes to see what each column is like, from all over a long sheet. */
function glimpseOf({ question, right, wrong, body }: Answers): Answers {
  const rows = body.filter((_, index) => index < ROWS_GLIMPSED || index % 25 === 0);
  return { question, right, wrong, body: rows.map(shortened) };
}

function rolesOf(
  header: Row,
  body: readonly Row[],
  used: readonly number[],
  sorted: readonly number[],
): (Role | undefined)[] {
  const { cells } = header;
  const roles = Array.from(
    { length: Math.max(cells.length, used.at(-1)! + 1) },
    (_, index) => roleOf(cells[index] ?? '') ?? (sorted.includes(index) ? 'aside' : undefined),
  );
  const all = (role: Role): number[] => roles.flatMap((each, index) => (each === role ? index : []));
  const set = (role: Role, indexes: readonly number[]): void => indexes.forEach((index) => (roles[index] = role));
  const isCount = (index: number): boolean => isCounting(columnOf(body, index));

  // "Question, 1, 2, 3, Right"
  const digits = cells.flatMap((cell, index) => (/^\d$/.test(cell) ? index : []));
  if (digits.length > 1 && isCounting(digits.map((index) => cells[index]!))) set('option', digits);
  // In "Q, A" the A is the answer, not the first option.
  if (all('answer').length + all('right').length === 0 && all('option').length === 1)
    set(
      'answer',
      all('option').filter((index) => /^a$/i.test(cells[index]!)),
    );
  // "Answer 1, Answer 2, Answer", and "Answer, A, B"
  const [unnumbered, ...more] = all('answer').filter((index) => placeOf(cells[index]!) === undefined);
  if (all('right').length === 0 && unnumbered !== undefined && more.length === 0 && all('answer').length > 2)
    if (all('answer').some((index) => placeOf(cells[index]!) === 1)) set('right', [unnumbered]);
  // "Q, Question", where the first only counts.
  if (all('question').length > 1) set('aside', all('question').filter(isCount));
  // "Text, Option 1, Option 2, Right": no other column is left to hold the questions.
  const unknown = used.filter((index) => cells[index] && !roles[index]);
  if (all('question').length === 0 && unknown.length === 1) set('question', unknown);
  if (!cells[used[0]!] && used[0]! < all('question')[0]! && columnOf(body, used[0]!).every(isNumber))
    set('aside', [used[0]!]);

  // "Wrong answers" is often merged over several columns, which "Wrong 2" is not, nor one "wrong" of several.
  for (const role of ['wrong', 'option'] as const) {
    const [only, ...others] = all(role);
    if (only === undefined || others.length > 0 || placeOf(cells[only]!) !== undefined) continue;
    for (let index = only + 1; index < roles.length && !cells[index]; index++) roles[index] = role;
  }
  return roles;
}

/** Against a heading, only letters or numbers beside words count: among numbers, a small one is likely an answer. */
function isKeyAmongWords({ right, wrong, body }: Answers, key: number): boolean {
  const others = [right, ...wrong].flatMap((index) => (index === key ? [] : columnOf(body, index)));
  return (
    columnOf(body, key).every((cell) => cell.length <= 2) &&
    !(mostly(others, isNumber) && mostly(columnOf(body, key), isNumber))
  );
}

function keyFault({ body }: Answers, key: number, header: Row | undefined): SheetFault {
  const column = `column ${columnName(key)}`;
  const heading = mostly(columnOf(body, key), (cell) => /^\d$/.test(cell))
    ? `"right option (from 1)" over ${column}, or "right option (from 0)" if 0 means the first`
    : `"right option" over ${column}`;
  const cure =
    `If it does, ${header ? 'change the header' : 'put a header above the questions'}: "question"; "option" over every answer; ${heading}; and "notes" over the rest. ` +
    'If it holds answers itself, head it "answer (text)" or "wrong (text)"; if points or the like, "notes".';
  const from = header ? `below row ${header.number}` : `from row ${body[0]!.number} on`;
  return new SheetFault(`${from}, ${column} seems to say which of the answers is right`, cure, header ?? body[0]);
}

/** The question, the right answer, then any wrong ones; unless something speaks against it. */
function inUsualOrder(rows: readonly Row[]): Columns {
  const start = rows.findIndex(
    (row, index) => !isTitle(shortened(row), rows.slice(index + 1, index + 20).map(shortened)),
  );
  const body = start < 0 ? [] : rows.slice(start);
  const [first] = body;
  if (!first || body.every((row) => filledCells(row).length < 2)) {
    const cure =
      'Give each question a row: the question in one column, the right answer in the next, then any wrong ones. In a text file, part them by tabs, semicolons or commas, but not full-width ones. From Quizlet, export with a tab between term and definition, and a new line between rows.';
    throw new SheetFault('no row holds both a question and an answer', cure, first ?? rows[0]);
  }
  const used = usedColumns(body);
  const isNumbering = (cells: readonly string[]): boolean =>
    isCounting(cells) || cells.every((cell) => /^\d+[.)]?$/.test(cell));
  const isNumbered =
    used.length > 2 &&
    isNumbering(columnOf(body, used[0]!)) &&
    mostly(columnOf(body, used[1]!), isCounting(columnOf(body, used[0]!)) ? asks : endsAsQuestion);
  const ignored = isNumbered ? [used[0]!] : [];
  const [question = 0, right = question + 1, ...wrong] = used.slice(ignored.length);
  const columns = {
    header: undefined,
    question,
    right,
    alsoRight: [],
    wrong,
    options: [],
    explanation: undefined,
    kinds: [],
    pictures: [],
    ignored,
    body,
  };
  const glimpse = glimpseOf(columns);
  const doubted = (doubt: string): SheetFault =>
    new SheetFault(`from row ${first.number} on, ${doubt}`, ADD_HEADER, first);

  if (isHeader(columnOf(body, question).slice(0, 8)) && roleOf(first.cells[question] ?? '') === 'question')
    throw new SheetFault(
      'the questions run across this sheet, one a column',
      'Turn it, so that each has a row: paste it anew with "Transpose".',
      first,
    );
  const hint = rows
    .slice(0, start)
    .find((row) => wordsOf(shortened(row).cells.join()).some((word) => roleOf(word) === 'right' && word.length > 4));
  if (hint) throw rowFault(hint, 'may say where the right answers are, but is no header', ADD_HEADER);
  const misplaced = doubtOfQuestions(glimpse);
  if (misplaced) throw doubted(misplaced);
  if (filledCells(first).length > 1 && !isSurelyQuestion(glimpse.body, question, right))
    throw rowFault(
      first,
      'may be a question, or a header or title whose words are not known',
      `If it is no question, delete it. Then, above the questions, put a row with a heading for every column: ${HEADINGS}`,
    );
  const key = keyColumnOf(glimpse);
  if (key !== undefined) throw keyFault(columns, key, undefined);
  refuseMarks(glimpse);
  const gap = wrong.find((index, place) => index > right + place + 1);
  const doubt =
    gap === undefined ? doubtOfColumns(glimpse, wrong) : `column ${columnName(gap)} stands apart from the answers`;
  if (doubt) throw doubted(doubt);
  const miscounted = body.find(({ cells }) => {
    const value = valueOfSum(cells[question] ?? '');
    return value !== undefined && value !== cells[right] && wrong.some((index) => cells[index] === value);
  });
  if (miscounted)
    throw rowFault(
      miscounted,
      'has the result of its sum among the wrong answers',
      `Put the right answer first. Or put a header above the questions: ${HEADINGS}`,
    );
  return columns;
}

/** Why the first column may not hold the questions. */
function doubtOfQuestions({ question, right, wrong, body }: Answers): string | undefined {
  const [questions, answers, name] = [columnOf(body, question), columnOf(body, right), columnName(question)];
  if (wrong.length > 0 && isCounting(questions.slice(0, ROWS_GLIMPSED)))
    return `column ${name} may hold the questions, or only count them`;
  if (
    body.length === 1 &&
    wrong.length > 0 &&
    body[0]!.cells.slice(right, -1).every((cell) => /\p{L}[,;]\p{L}/u.test(cell))
  )
    return 'all the questions seem to be on one line';
  const isSum = (cell: string): boolean => valueOfSum(cell) !== undefined && /[ ×+=]/.test(cell);
  const isAsked = (cell: string): boolean =>
    endsAsQuestion(cell) ||
    /___|\.\.\.$|…$/.test(cell) ||
    (wrong.length > 0 && isSum(cell) && !questions.some(isNumber));
  const asking = [right, ...wrong].find((index) => mostly(columnOf(body, index), isAsked));
  // In a quiz on grammar, all the answers may be questions.
  const areAllAsked = wrong.length > 0 && [right, ...wrong].every((index) => mostly(columnOf(body, index), isAsked));
  if (mostly(questions, asks) || areAllAsked) return undefined;
  if (asking !== undefined) return `the questions seem to be in column ${columnName(asking)}, not in the first`;
  if (wrong.length === 0 || !mostly(questions, (cell) => lengthOf(cell) < 3)) return undefined;
  const isWordiest = ({ cells }: Row): boolean =>
    [question, ...wrong].every((index) => lengthOf(cells[right] ?? '') >= lengthOf(cells[index] ?? '') + 2);
  if (mostly(body, isWordiest) || (mostly(questions, isTopic) && mostly(answers, (cell) => lengthOf(cell) > 2)))
    return `the questions seem to be in column ${columnName(right)}, not in the first`;
  const repeats = new Set(questions).size < 0.7 * questions.length && new Set(answers).size === answers.length;
  return repeats ? `column ${name} repeats itself, and may hold topics rather than questions` : undefined;
}
