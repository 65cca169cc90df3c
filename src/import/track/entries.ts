import { cellsOf } from '../cells.js';
import { isBlank, isComment, refusal, titleOf, type Line } from '../source.js';
import { sortOfLabel, wholeNumber, wordsOf } from '../vocabulary.js';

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
const KNOWN_COLUMNS = /^(message|text|score|points|health|change)$/;
const TWO_NUMBERS = /^\s*"?[+-]?\d+"? *([,;\t ])[ \t]*"?([+-]?)\d+"?(?:\s*\1\s*|\s+)(?=\S)/;

/** A track has a symbol after its two numbers, or a signed move; a list of pairs has at most a remark there. */
export function isTrack(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => /^\s*"?\d/.test(line.text));
  const likely = rows.filter(({ text }) => {
    const match = TWO_NUMBERS.exec(text);
    const rest = match ? text.slice(match[0].length).replace(/[,;\s]+$/, '') : '';
    if (!match || /^[\d\s,;.+"-]{2,}$|^\d?$/.test(rest) || (/^"?\w+"?$/.test(rest) && sortOfLabel(rest))) return false;
    return match[2] !== '' || /^(?:"?[+-]?\d+"?[,;\s]+)*"?[^\d\s#]"?(?:[,;\s]|$)/u.test(rest);
  });
  // A # after two numbers may start a comment, so such lines count only beside others.
  return likely.length > 0 && likely.length + rows.filter(({ text }) => /\s#\s/.test(text)).length >= rows.length / 2;
}

export function entriesOf(lines: readonly Line[]): { title: string | undefined; entries: Entry[] } {
  const content = lines.filter((line) => !isBlank(line) && !isComment(line));
  const header = content.findIndex(({ text }) => /^\W*(square|position|index)\b.*\b(symbol|message)\b/i.test(text));
  const first =
    header >= 0
      ? header + 1
      : Math.max(
          0,
          content.findIndex(({ text }) => /^\W*\d|\d\W+\d/.test(text)),
        );
  if (header >= 0) checkHeader(content[header]!);
  const plain = content.slice(first).map(entryOf);
  if (plain.every(({ symbol }) => /\d/.test(symbol)))
    throw furtherColumn(plain[0]!.line, 'a number stands where the symbol belongs');
  const entries = hasScores(plain) ? plain.map(withScore) : plain;
  checkMessages(entries);
  const title = first > 0 && header !== 0 ? titleOf(content[0]!) : undefined;
  return { title, entries: entries.map((entry) => ({ ...entry, message: entry.message.replace(/^"(.*)"$/, '$1') })) };
}

/** A header may name a column that is no score, which the numbers alone would not show. */
function checkHeader(line: Line): void {
  const names = wordsOf(line.text);
  const [further] = names.slice(names.indexOf('symbol') + 1).filter((name) => !KNOWN_COLUMNS.test(name));
  if (further) throw furtherColumn(line, `this has a further column, "${further}", whose meaning is not known`);
}

function entryOf(line: Line): Entry {
  const delimiter = TWO_NUMBERS.exec(line.text)?.[1];
  const isDelimited = delimiter === ',' || delimiter === ';' || (delimiter === '\t' && line.text.includes('"'));
  const fields = isDelimited
    ? delimited(line, delimiter)
    : /^(\S+)\s+(\S+)\s+(\S+)\s*(.*)$/s.exec(line.text.trim())?.slice(1);
  const [square, move] = [0, 1].map((index) => wholeNumber(fields?.[index] ?? ''));
  if (!fields?.[2] || square === undefined || move === undefined)
    throw refusal(line, 'this is not a line of a track', FORMS);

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
  const numbered = entries.find((entry) => /^[+-]?\d+(\.\d+)?(\s|$)/.test(entry.message) && !readsAsProse(entry));
  const isFurther =
    inEvery(/^(true|false|[^\sAIa]|(?:[+-]?[\d.]+))\s/u) ||
    inEvery(/(\t|[.!?] +)[+-]?[\d.]*\d$/) ||
    (several && (inEvery(/^\S\s+\p{Lu}/u) || inEvery(/^\p{Ll}\S*\s+\p{Lu}/u) || inEvery(/\S\t+\S/)));
  if (numbered ?? isFurther)
    throw furtherColumn((numbered ?? entries[0]!).line, 'this has a further column, whose meaning is not known');
}

function furtherColumn(line: Line, cause: string): Error {
  return refusal(line, cause, `${FORMS} Take out any other column, and write its rule into the game file afterwards.`);
}
