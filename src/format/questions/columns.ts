import { quoted } from '../../base/printable.js';
import { isHeader, roleOf, type Role } from './headings.js';
import { columnName, filledCells, SheetFault, type Row } from './rows.js';

/** Which column is which, each by its index. */
export interface Columns {
  readonly header: Row | undefined;
  readonly question: number;
  /** With `options`, it holds the right one's text, letter or number. */
  readonly right: number;
  readonly wrong: readonly number[];
  readonly options: readonly number[];
  /** Those that are known to hold something else. */
  readonly asides: readonly number[];
  readonly body: readonly Row[];
}

export type Warn = (message: string, cure: string) => void;

const ADD_HEADER = 'Above the questions, put a row that names the columns: question, answer, wrong, wrong...';

/** A question mark, a gap to fill or a sum. */
export const asks = (text: string): boolean =>
  /[?？؟¿=…]|__|\.\.\.|\p{Script=Greek};$|\d\s*[-+−×x*·÷/:]\s*\d/u.test(text);
const isMarked = (text: string): boolean => /[?？؟]$/.test(text);
const isNumber = (text: string): boolean => /^[-+−]?\d[\d.,/ ]*%?$/.test(text);
const wordsOf = (text: string): string[] => text.toLowerCase().split(/\s+/);

/** B, "Option 2", or "1, 3". */
const KEYS = /^(\p{L}{4,} )?\(?[a-h1-9]([.)]( .*)?|([,; ]+[a-h1-9])*)$/iu;

const columnOf = (rows: readonly Row[], index: number): string[] => rows.flatMap(({ cells }) => cells[index] || []);
const mostly = (cells: readonly string[], holds: (cell: string) => boolean): boolean =>
  cells.filter(holds).length > cells.length / 2;
const widthOf = (rows: readonly Row[]): number => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export function columnsOf(rows: readonly Row[], warn: Warn): Columns {
  const at = rows.findIndex(({ cells }) => isHeader(cells));
  if (at < 0) return inUsualOrder(rows, warn);
  const header = rows[at]!;
  // What stands above a header is a title, or a line such as "Class: | 5B".
  const above = rows.slice(0, at).filter((row) => filledCells(row).length > 1 && !filledCells(row)[0]!.endsWith(':'));
  const stray = above.find((row) => isMarked(filledCells(row)[0]!));
  if (stray) {
    const message = `row ${stray.number} reads as a question, but stands above the header in row ${header.number}`;
    throw new SheetFault(message, 'Move it below the header, or delete it.', stray);
  }
  const full = above.filter((row) => filledCells(row).length >= filledCells(header).length);
  if (full.length > 0) {
    const message = `row ${header.number} is taken for the header, so row ${full[0]!.number} and all else above it is left out`;
    warn(message, 'Delete what is above it; or, if it is a question, put a header in the first row.');
  }
  const isRepeat = ({ cells }: Row): boolean => cells.join('\t') === header.cells.join('\t');
  return byHeader(
    header,
    rows.slice(at + 1).filter((row) => !isRepeat(row)),
    warn,
  );
}

function byHeader(header: Row, body: readonly Row[], warn: Warn): Columns {
  const roles = rolesOf(header, body);
  const all = (role: Role): number[] => roles.flatMap((each, index) => (each === role ? index : []));
  const [questions, answers, named, wrong] = [all('question'), all('answer'), all('right'), all('wrong')];
  const rights = named.length > 0 ? named : answers;
  const options = [...all('option'), ...(named.length > 0 ? answers : [])].sort((a, b) => a - b);

  for (const [what, found] of [
    ['question', questions],
    ['right answer', rights],
  ] as const) {
    if (found.length === 1) continue;
    const message = `row ${header.number} does not say which column holds the ${what}: ${found.map(columnName).join(' or ')}`;
    const cure =
      'Head one column "question", one "right answer", those of wrong answers "wrong", and any other "notes".';
    throw new SheetFault(message, cure, header);
  }
  header.cells.forEach((heading, index) => {
    if (roles[index] || !heading || columnOf(body, index).length === 0) return;
    const what = `column ${columnName(index)}, ${quoted(heading)}`;
    const cure = 'Head it "wrong" if it holds wrong answers, and "notes" if it is no part of the game.';
    if (wrong.length + options.length === 0)
      throw new SheetFault(`row ${header.number} leaves it open what ${what}, holds`, cure, header);
    warn(`${what}, is left out`, cure);
    roles[index] = 'aside';
  });
  const columns = { header, question: questions[0]!, right: rights[0]!, wrong, options, asides: all('aside'), body };
  // "Right answer, Alternative 1, Alternative 2": no row's right answer is among the others, or points to one.
  const pointsToOption = ({ cells }: Row): boolean =>
    KEYS.test(cells[columns.right] ?? '') ||
    options.some((index) => cells[index] && cells[index].toLowerCase() === cells[columns.right]?.toLowerCase());
  return body.some(pointsToOption) ? columns : { ...columns, wrong: [...options, ...wrong], options: [] };
}

function rolesOf(header: Row, body: readonly Row[]): (Role | undefined)[] {
  const roles = header.cells.map(roleOf);
  // In "Q, A" the A is the answer, not the first option.
  if (!roles.includes('answer') && !roles.includes('right')) roles[1] = 'answer';
  let spanning: Role | undefined;
  return Array.from({ length: Math.max(header.cells.length, widthOf(body)) }, (_, index) => {
    const [heading, role] = [header.cells[index], roles[index]];
    if (!heading) return spanning ?? (index === 0 && columnOf(body, 0).every(isNumber) ? 'aside' : undefined);
    // "Wrong answers" is often merged over several columns, which "Wrong 2" is not.
    const isPlural = (role === 'wrong' || role === 'option') && !/\d|^.$/.test(heading);
    spanning = isPlural ? role : undefined;
    return role;
  });
}

/** The question, the right answer, then any wrong ones; unless something speaks against it. */
function inUsualOrder(rows: readonly Row[], warn: Warn): Columns {
  const start = rows.findIndex((row, index) => !isTitle(row, rows[index + 1]));
  const body = start < 0 ? [] : rows.slice(start);
  const [first, ...rest] = body;
  if (!first) {
    const cure =
      'Give each question a row: the question in one column, the right answer in the next, then any wrong ones.';
    throw new SheetFault('no row holds both a question and an answer', cure, rows[0]);
  }
  const used = Array.from({ length: widthOf(body) }, (_, index) => index).filter(
    (index) => columnOf(body, index).length > 0,
  );
  const asides =
    used.length > 2 && isCounting(columnOf(body, used[0]!)) && mostly(columnOf(body, used[1]!), asks) ? [used[0]!] : [];
  const [question = 0, right = question + 1, ...wrong] = used.slice(asides.length);
  const columns = { header: undefined, question, right, wrong, options: [], asides, body };
  const doubt = doubtOfOrder(columns);
  if (doubt) throw new SheetFault(`from row ${first.number} on, ${doubt}`, ADD_HEADER, first);

  const text = first.cells[question] ?? '';
  if (!isSurelyQuestion(text, first.cells[right] ?? '', columnOf(rest, question))) {
    if (looksLikeHeader(first, rest, columns)) {
      const cure =
        'If it is one, write its headings as question, answer, wrong, wrong... If not, put such a row above it.';
      throw new SheetFault(`row ${first.number} looks like a header, but its words are not known`, cure, first);
    }
    warn(`row ${first.number}, ${quoted(text)}, is taken for a question, though it may be a header`, ADD_HEADER);
  }
  return columns;
}

/** One cell. If it asks something, it must stand apart, or it may be a question that lacks its answer. */
function isTitle(row: Row, next: Row | undefined): boolean {
  const [text = '', ...others] = filledCells(row);
  return others.length === 0 && (!asks(text) || next?.number !== row.number + 1);
}

function isCounting(cells: readonly string[]): boolean {
  return (
    cells.length > 1 &&
    cells.every((cell, index) => /^\d+[.)]?$/.test(cell) && parseInt(cell) === parseInt(cells[0]!) + index)
  );
}

function doubtOfOrder({ question, right, wrong, body }: Columns): string | undefined {
  const questions = columnOf(body, question);
  if (wrong.length > 0 && isCounting(questions))
    return `column ${columnName(question)} may hold the questions, or only count them`;
  const asking = [right, ...wrong].find((index) => mostly(columnOf(body, index), isMarked));
  if (asking !== undefined && !mostly(questions, isMarked))
    return `the questions seem to be in column ${columnName(asking)}, not in the first`;
  const isKey = (cell: string): boolean => /^[a-e1-5]$/i.test(cell);
  const answers = [right, ...wrong];
  const keys = answers.filter((index) => columnOf(body, index).every(isKey));
  const hasLongAnswers = answers.some(
    (index) => !mostly(columnOf(body, index), (cell) => isKey(cell) || isNumber(cell)),
  );
  if (wrong.length > 1 && keys.length === 1 && hasLongAnswers && columnOf(body, keys[0]!).length === body.length)
    return `column ${columnName(keys[0]!)} seems to say which of the answers is right`;
  return undefined;
}

function isSurelyQuestion(text: string, answer: string, others: readonly string[]): boolean {
  const words = wordsOf(text);
  // Chinese, Japanese and Thai part no words.
  const isSentence = words.length > 1 || /\d|[\u0e00-\u0e7f\u3040-\u9fff].{4}/.test(text);
  if (!isSentence) return false;
  return asks(text) || isNumber(answer) || words.length > 5 || others.some((other) => wordsOf(other)[0] === words[0]);
}

function looksLikeHeader(first: Row, rest: readonly Row[], { question, right }: Columns): boolean {
  const stems = filledCells(first)
    .map((cell) => cell.replace(/[\s\d]+$/, ''))
    .filter(Boolean);
  return (
    new Set(stems).size < stems.length ||
    mostly(columnOf(rest, question), asks) ||
    (mostly(columnOf(rest, right), isNumber) && !isNumber(first.cells[right] ?? ''))
  );
}
