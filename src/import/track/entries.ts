import { delimiterOf } from '../../format/text/csv.js';
import type { ImportOptions } from '../reading.js';
import { ambiguity, cellsOf, isBlank, isComment, refusal, titleOf, wholeNumber, type Line } from '../source.js';
import { sortOfLabel } from '../vocabulary.js';
import { FORMS, furtherColumn, type Entry } from './entry.js';
import { columnsOf, entryUnder, isHeader } from './named-columns.js';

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
  const rows = content.slice(Math.max(0, first)).filter((line) => !isHeader(line));
  if (rows.length === 0) throw refusal(header!, 'no squares follow this header', FORMS);
  const columns = header ? columnsOf(header, options) : [];
  const delimiter = header && delimiterOf(header.text);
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
