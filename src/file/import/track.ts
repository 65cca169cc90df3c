// Reads a track: a file with a line for each special square, "square move symbol [score] message". The columns are
// known by a header or else by their order. Such a file holds no rules, so the game is given those of the Generic Board
// Game, for which these files are written.

import { printable, quoted } from '../../base/printable.js';
import { delimiterOf } from '../format/text/csv.js';
import { MAX_VALUE } from '../model/expression.js';
import { isSkipped, unknownPart } from './not-understood.js';
import type { Conversion, ImportOptions } from './reading.js';
import { ambiguity, cellsOf, isBlank, isComment, refusal, titleOf, wholeNumber, type Line } from './source.js';
import { checkTitles } from './title.js';
import { plainKey, sortOfLabel, wordsOf } from './vocabulary.js';

/** One line of a track: a special square. */
export interface Entry {
  readonly square: number;
  readonly move: number;
  readonly symbol: string;
  /** Undefined in a file without that column. */
  readonly score: number | undefined;
  readonly message: string;
  readonly line: Line;
}

const FORMS = 'A line of a track is "square move symbol message" or "square move symbol score message".';

function furtherColumn(line: Line, cause: string): Error {
  return refusal(line, cause, `${FORMS} Take out any other column, and write its rule into the game file afterwards.`);
}

const TWO_NUMBERS = /^\s*"?[+-]?\d+(?:\.0+)?"? *([,;\t ])[ \t]*"?([+-]?)\d+(?:\.0+)?"?(?:\s*\1\s*|\s+)(?=\S)/;

/** A track has a symbol after its two numbers, or a signed move; a list of pairs has at most a remark there. */
export function isTrack(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => /^\s*"?\d/.test(line.text));
  const likely = rows.filter(({ text }) => {
    const match = TWO_NUMBERS.exec(text);
    const rest = match ? text.slice(match[0].length).replace(/[,;\s]+$/, '') : '';
    if (!match || /^[\d\s,;.+"-]{2,}$|^\d?$/.test(rest) || (/^"?\w+"?$/.test(rest) && sortOfLabel(rest))) return false;
    return match[2] !== '' || /^(?:"?[+-]?\d+"?[,;\s]+)*"?[^\d\s#]"?(?:[,;\s]|$)/u.test(rest);
  });
  // A # after two numbers may start a comment. It is a symbol beside other lines of a track, or if all moves are short.
  const hashed = rows.filter(({ text }) => /\s#\s/.test(text));
  if (likely.length > 0) return likely.length + hashed.length >= rows.length / 2;
  return rows.length > 0 && rows.every(({ text }) => /^\s*1?\d\s+[0-5]\s+#\s/.test(text));
}

export function entriesOf(
  lines: readonly Line[],
  options: ImportOptions,
): { title: string | undefined; entries: Entry[] } {
  const content = lines.filter((line) => !isBlank(line) && !isComment(line));
  const header = content.find(isHeader);
  const first = header ? content.indexOf(header) : content.findIndex(({ text }) => /^\W*\d|\d\W+\d/.test(text));
  const title = first > 0 ? titleOf(content[0]!) : undefined;
  const setting = content.slice(0, first).find(({ text }) => /^[\p{L}_ ]+[=:]\s*\d+\s*$/u.test(text));
  if (setting)
    throw refusal(setting, 'a track has no settings', `Give --skip ${setting.number}, and any size with --length N.`);
  checkTitles(content.slice(0, Math.max(0, first)));
  const rows = content.slice(Math.max(0, first)).filter((line) => !isHeader(line));
  if (rows.length === 0) throw refusal(header!, 'no squares follow this header', FORMS);
  const columns = header ? columnsOf(header, options) : [];
  const delimiter = header && delimiterOf(header.text);
  const order = NAMES.map(([column]) => column).filter((column) => columns.includes(column));
  if (header && !delimiter && [...new Set(columns)].join() !== order.join())
    throw refusal(header, 'columns that only spaces keep apart must be in the usual order', FORMS);
  return { title, entries: delimiter ? rows.map((row) => entryUnder(columns, delimiter, row)) : byPosition(rows) };
}

function byPosition(rows: readonly Line[]): Entry[] {
  const plain = rows.map(entryOf);
  if (plain.every(({ symbol }) => /\d/.test(symbol))) {
    throw furtherColumn(rows[0]!, 'a number stands where the symbol belongs');
  }
  const entries = hasScores(plain) ? plain.map(withScore) : plain;
  checkMessages(entries);
  return entries.map((entry) => ({ ...entry, message: entry.message.replace(/^"(.*)"$/, '$1') }));
}

function entryOf(line: Line): Entry {
  const delimiter = TWO_NUMBERS.exec(line.text)?.[1];
  const isDelimited = delimiter === ',' || delimiter === ';' || (delimiter === '\t' && line.text.includes('"'));
  const fields = isDelimited
    ? delimited(line, delimiter)
    : /^(\S+)\s+(\S+)\s+(\S+)\s*(.*)$/s.exec(line.text.trim())?.slice(1);
  const [square, move] = [0, 1].map((index) => wholeNumber(fields?.[index] ?? ''));
  if (!fields?.[2] || square === undefined || move === undefined)
    throw ambiguity(line) ?? refusal(line, 'this is not a line of a track', FORMS);
  const doubt = ambiguity(line, fields[3]?.split(/\s/, 1)[0] ?? '');
  if (doubt) throw doubt;

  // The original program reads one character, so a message may follow a mark without a space.
  const [, symbol, attached = ''] =
    /^(.\ufe0f?)$/u.exec(fields[2]) ?? /^([^\p{L}\d+-])(\p{L}.*)$/u.exec(fields[2]) ?? [];
  if (!symbol) throw furtherColumn(line, `"${fields[2].slice(0, 20)}" stands where a symbol of one character belongs`);
  const message = `${attached} ${fields[3] ?? ''}`.trim();
  if (/\d/.test(symbol) && /^[^\p{L}](\s|$)/u.test(message))
    throw furtherColumn(line, 'a number stands where the symbol belongs');
  return { square, move, symbol, score: undefined, message, line };
}

/** Columns stay apart, by tabs; a message that an unquoted comma and a space cut up is put together again. */
function delimited(line: Line, delimiter: string): string[] {
  const cells = cellsOf(line, delimiter);
  while (cells.at(-1) === '') cells.pop();
  const rest = cells.slice(3).reduce((text, cell, index) => {
    const isBesideNumber = wholeNumber(cell) !== undefined || wholeNumber(cells[index + 2]!) !== undefined;
    const isColumn = isBesideNumber || !line.text.includes(`${delimiter} ${cell}`);
    return index === 0 ? cell : `${text}${isColumn ? '\t' : `${delimiter} `}${cell}`;
  }, '');
  return [...cells.slice(0, 3), rest];
}

function leadingNumber({ message }: Entry): number | undefined {
  return wholeNumber(message.split(/\s/, 1)[0]!);
}

/** "2 steps back" begins with a number, but reads as a sentence. */
function readsAsProse({ message }: Entry): boolean {
  return /^[1-9]\d* \p{Ll}/u.test(message);
}

function hasScores(entries: readonly Entry[]): boolean {
  const numbered = entries.filter((entry) => leadingNumber(entry) !== undefined);
  const bare = entries.find((entry) => leadingNumber(entry) === undefined);
  const scored = numbered.find((entry) => !readsAsProse(entry));
  if (bare && scored) {
    const [odd, other] = numbered.length * 2 > entries.length ? [bare, scored] : [scored, bare];
    const cause = `this line has ${odd === bare ? 'no score' : 'a score'}, unlike line ${other.line.number}`;
    throw refusal(odd.line, cause, 'Give every line a score, or put a message that begins with a number in quotes.');
  }
  if (!bare && !scored) {
    const cure = 'Write a score with its sign (+2), or put a message that begins with a number in quotes.';
    throw refusal(entries[0]!.line, 'the number after the symbol could be a score, or the start of the message', cure);
  }
  return !bare;
}

function withScore(entry: Entry): Entry {
  return { ...entry, score: leadingNumber(entry), message: entry.message.replace(/^\S+\s*/, '') };
}

/** A column of somebody's own would otherwise pass for a part of the message, and its rule be lost. */
function checkMessages(entries: readonly Entry[]): void {
  const inEvery = (pattern: RegExp): boolean => entries.every(({ message }) => pattern.test(message));
  const several = entries.length > 1;
  const numbered = entries.find((entry) => /^[+-]?\d+([.,]\d+)?(\s|$)/.test(entry.message) && !readsAsProse(entry));
  const isFurther =
    inEvery(/^(true|false|[^\sAIa]|(?:[+-]?[\d.]+))\s/u) ||
    inEvery(/(\t|[.!?] +)[+-]?[\d.]*\d$/) ||
    (several && (inEvery(/^\S\s+\p{Lu}/u) || inEvery(/^\p{Ll}\S*\s+\p{Lu}/u) || inEvery(/\S\t+\S/)));
  if (numbered ?? isFurther)
    throw furtherColumn((numbered ?? entries[0]!).line, 'this has a further column, whose meaning is not known');
}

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
function columnsOf(header: Line, options: ImportOptions): (Column | undefined)[] {
  const delimiter = delimiterOf(header.text);
  return (delimiter ? cellsOf(header, delimiter) : wordsOf(header.text)).map((name, index, names) => {
    if (delimiter && isSkipped(name, options)) return 'skipped';
    const column = columnCalled(name);
    const isSecond = names
      .slice(0, index)
      .some((other) => columnCalled(other) === column && !isSkipped(other, options));
    if ((column && !isSecond) || name === '') return column;
    if (delimiter) throw unknownPart(header, name);
    throw furtherColumn(header, `this has a further column, ${quoted(name)}, whose meaning is not known`);
  });
}

/** A row of a spreadsheet, whose header leaves no doubt about its columns. */
function entryUnder(columns: readonly (Column | undefined)[], delimiter: string, line: Line): Entry {
  const cells = cellsOf(line, delimiter);
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const number = (column: Column): number => {
    const text = cell(column);
    const value = wholeNumber(text);
    if (value !== undefined) return value;
    throw ambiguity(line, text) ?? refusal(line, `the ${column} ${quoted(text)} is not a whole number`, FORMS);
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
  return NAMES.find(([, pattern]) => pattern.test(plainKey(name)))?.[0];
}

const USUAL_LAST = 19;
const COLUMNS = 5;

/** The Generic Board Game with these special squares. */
export function trackGame(entries: readonly Entry[], name: string, last = USUAL_LAST): Conversion {
  const notes = new Set<string>();
  const bySquare = new Map<number, Entry>();
  for (const entry of entries) {
    const { square, line, move, score = 0 } = entry;
    if (square < 0 || square > last) {
      const cure = 'Mend the number, or for a longer track give its last square with --length N.';
      throw refusal(line, `there is no square ${square} on a track of squares 0 to ${last}`, cure);
    }
    if (Math.max(Math.abs(move), Math.abs(score)) > MAX_VALUE)
      throw refusal(line, 'a number here is too large', 'The most is 1,000,000,000.');
    if (bySquare.has(square)) notes.add(`Square ${square} has more than one line; the last counts.`);
    if (square === 0) notes.add('Left out the line for square 0: no roll lands on the start.');
    else bySquare.set(square, entry);
  }

  const isScored = entries.some((entry) => entry.score !== undefined);
  const squares = [...bySquare.values()].sort((a, b) => a.square - b.square);
  const game = {
    name,
    board: { length: last, columns: Math.min(last, Math.max(COLUMNS, Math.ceil(Math.sqrt(last)))) },
    dice: '1..5',
    ...(isScored && { stats: { score: 0 } }),
    ...(squares.length > 0 && {
      squares: Object.fromEntries(squares.map((entry) => [`square${entry.square}`, kindOf(entry)])),
    }),
    rules: { overshoot: 'finish', chain: false },
    ...(isScored && { win: { highest: 'score' } }),
  };
  notes.add(
    `Assumed squares 0 to ${last}, a start on 0, rolls of 1 to 5, that a roll past the last square stops on it, ` +
      'and that a piece moved by a square does not land again.',
  );
  if (isScored) notes.add('Assumed that scores start at 0, and that the highest wins when the first player finishes.');
  return { game, notes: [...notes] };
}

function kindOf({ square, move, symbol, score = 0, message }: Entry): Record<string, unknown> {
  const worth = score === 0 ? '' : ` ${score > 0 ? '+' : ''}${score}`;
  const hint = move === 0 ? worth : ` ${move > 0 ? 'Ahead' : 'Back'} ${Math.abs(move)}`;
  return {
    at: square,
    label: printable(symbol) + hint,
    // In a game file, single braces would be read as an expression.
    ...(message !== '' && { text: printable(message).replace(/[{}]/g, '$&$&').replace(/\s+/g, ' ') }),
    ...(score !== 0 && { points: score }),
    ...(move !== 0 && { do: { move } }),
  };
}
