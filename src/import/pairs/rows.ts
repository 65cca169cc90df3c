import { delimiterOf } from '../../format/text/csv.js';
import { unknownLine } from '../not-understood.js';
import type { ImportOptions, LeftOut, Pair, Size, Sort } from '../reading.js';
import { GRID, gridIn, isSetting, type Setting } from '../settings.js';
import { ambiguity, isBlank, isComment, refusal, titleOf, wholeNumber, type Line } from '../source.js';
import { checkNoFlags, checkTitles } from '../title.js';
import {
  actionOf,
  endIn,
  isIdle,
  isOfPlayers,
  pairOf,
  sortIn,
  sortOfLabel,
  tellsRule,
  wordsOf,
} from '../vocabulary.js';
import { headerOf, pairsUnder, ruleInRemark, type Header } from './header.js';

/** `lone` is a number by itself: a count or a size, by what follows. `other` is a name, or cannot be read. */
export type Row = { readonly line: Line } & (
  | { readonly kind: 'pairs'; readonly pairs: readonly Pair[] }
  | { readonly kind: 'lone'; readonly value: number }
  | { readonly kind: 'other' }
);

export interface Sheet {
  /** The lines of text above the rows. */
  readonly titles: readonly Line[];
  /** A size such as `8x8`, alone or in a title. */
  readonly grid: Size | undefined;
  readonly settings: readonly Setting[];
  readonly leftOut: readonly LeftOut[];
  readonly rows: readonly Row[];
}

const FILLER =
  /^(the|all|of|on|at|and|list|number|no|count|total|board|positions?|pairs?|squares?|cells?|goes|up|down)$/;
const SETTING =
  /^[\s",;]*(?:--(?=\p{L}{2}))?(\p{L}[\p{L}_. -]{0,40}?)([\s":=,;]+)(\d[\d.,]*?|\d+ ?[x×] ?\d+|\d*d\d+|sum|max|min)(?: squares| cells)?[\s",;]*$/iu;
const TOTAL = /^[\s",;|]*(grand |sub)?(totals?|sum|summe|gesamt|average|mean)[\s":]*[,;|\t][^\p{L}]*$/iu;

/** Tells titles, headings and headers from the rows that carry numbers. */
export function sheetOf(lines: readonly Line[], options: ImportOptions): Sheet {
  const content = lines.filter(
    (line) => !isBlank(line) && !isComment(line) && !/^[\s\-=_|:+[\]{}()]+$/.test(line.text),
  );
  const firstHeader = content.findIndex((line) => headerOf(line));
  const rows: Row[] = [];
  const titles: Line[] = [];
  const settings: Setting[] = [];
  const leftOut: LeftOut[] = [];
  const typed: Line[] = [];
  let grid: Size | undefined;
  let header: Header | undefined;
  let section: Sort | undefined;

  for (const [index, line] of content.entries()) {
    const text = line.text.replace(/\s(#|\/\/).*/, '');
    const words = wordsOf(text);
    const numbers = numbersIn(text);
    const isPlain = arePlain(words);
    const named = isPlain ? sortIn(words) : undefined;
    const isCount = named ? words.some((word) => word.endsWith('s')) : words.length === 0 && !header;
    const isAboveRows = rows.length === 0 && !header && words.length > 0 && !named;
    const newHeader = headerOf(line);
    const isTotal = TOTAL.test(text) && rows.length > 0;
    const underHeader = header && !isTotal && !newHeader && pairsUnder(header, line, section, options);
    const [, key = '', gap = '', value = ''] = (!named && SETTING.exec(text)) || [];
    // "Board 2" is a title, but not "board 2" or "Board: 2".
    const isHeading = index === 0 && gap.trim() === '' && /^\p{Lu}.*\p{Ll}| /u.test(key) && !GRID.test(value);
    const listed = !header || isPlainTable(header) ? pairsInText(text, section, line) : undefined;

    if (newHeader) [header, section] = [newHeader, named ?? section];
    else if (underHeader) rows.push({ kind: 'pairs', pairs: underHeader, line });
    else if (isTotal) leftOut.push({ key: words.join(' '), line });
    else if (isSetting(key, value) && !(isHeading && /^board$/i.test(key))) settings.push({ key, text: value, line });
    else if (key && !isHeading && (isIdle(key) || isOfPlayers(key, value)) && (rows.length === 0 || gap.trim()))
      leftOut.push({ key, line });
    else if (key && !isHeading && rows.length === 0 && !header && !GRID.test(value)) throw unknownLine(line, key);
    else if (text.replace(GRID, '').trim() === '') grid = gridIn(text, line);
    else if (named && numbers?.length === 0) [header, section] = [undefined, named];
    else if (isCount && numbers?.length === 1) {
      // A count after pairs begins another group, to which the old heading does not apply.
      section = named ?? (rows.at(-1)?.line === content[index - 1] ? undefined : section);
      rows.push({ kind: 'lone', value: numbers[0]!, line });
    } else if (isAboveRows && (index < firstHeader || isTitle(text))) {
      if (index > firstHeader && looksLikeHeader(line, content[index + 1])) throw unknownHeader(line);
      titles.push(line);
      grid ??= gridIn(text, line);
    } else {
      rows.push(listed ? { kind: 'pairs', pairs: listed, line } : { kind: 'other', line });
      if (listed) typed.push({ ...line, text });
    }
  }
  checkNoFlags([...titles, ...rows.flatMap((row) => (row.kind === 'other' ? row.line : []))]);
  checkTitles(titles);
  checkRemarks(typed);
  checkHeading(titles.at(-1), rows);
  return { titles, grid, settings, leftOut: [...leftOut, ...(header?.idle ?? [])], rows };
}

/** Words after a pair are passed over, unless they give a rule, make a distance of it, or stand where others have a type. */
function checkRemarks(lines: readonly Line[]): void {
  const hasTypes = lines.some(({ text }) => wordsOf(text).length === 1 && sortOfLabel(text));
  for (const line of lines) {
    const words = wordsOf(line.text);
    if (arePlain(words)) continue;
    const remark = line.text.replace(/^\W*\d+\W+\d+(\.0+)?[\s,;"]*|[\s,;"]+$/g, '');
    const isDistance = words.every((word) => /^(go|move|back|backwards?|forwards?|ahead|steps|spaces)$/.test(word));
    const isType = words.length === 1 && (actionOf(remark) ? !/jump|nothing/.test(actionOf(remark)!) : hasTypes);
    if (isDistance || isType || tellsRule(remark)) throw ruleInRemark(line, remark);
  }
}

/** Where snakes and ladders have headings of their own, the pairs under `Mines:` are neither. */
function checkHeading(line: Line | undefined, rows: readonly Row[]): void {
  const pairs = rows.flatMap((row) => (row.kind === 'pairs' ? row.pairs : []));
  if (!line || !/([:\]]|^\W*\p{L}+s)\W*$/u.test(line.text) || pairs[0]?.sort || !pairs.some(({ sort }) => sort)) return;
  const cure =
    'If the pairs under it are snakes or ladders, head them so. If not, delete them, and write their rule into the game file.';
  throw refusal(line, 'this heading is not understood', cure);
}

/** The pairs of `3 22`, `L 3 22`, `tail 5, head 27` or `Snakes=2(33-12,21-5)`; undefined for anything else. */
export function pairsInText(written: string, section: Sort | undefined, line: Line): Pair[] | undefined {
  const [, name, count, list] = /^([^\d(]*)(\d+) ?\((.*)\)\s*$/.exec(written) ?? [];
  const text = count ? `${name} ${list}` : written;
  const words = wordsOf(text);
  const numbers = numbersIn(text);
  const isPlain = arePlain(words);
  if (!numbers || !arePairs(text, numbers, isPlain) || (count && Number(count) * 2 !== numbers.length))
    return undefined;
  const sort = (isPlain ? sortOfLabel(words.filter(sortOfLabel).join(' ')) : undefined) ?? section;
  const [before, between] = text.split(/\d+(?:\.0+)?/).map((part) => endIn(wordsOf(part)));
  if (before && between && numbers.length === 2)
    return [pairOf({ end: before, square: numbers[0]! }, { end: between, square: numbers[1]! }, sort, line)];
  // "Ladder starts: 4, 9" lists one end of two ladders.
  if (before && !between && !text.includes('>')) return undefined;
  return numbers.flatMap((from, at) => (at % 2 === 0 ? [{ from, to: numbers[at + 1]!, sort, line }] : []));
}

/** Whether every word could stand beside a snake or a ladder without changing its meaning. */
function arePlain(words: readonly string[]): boolean {
  return words.every((word) => FILLER.test(word) || sortOfLabel(word) || endIn([word]));
}

/** Words right above the rows that are cut into cells as they are, or that name an end. */
function looksLikeHeader(line: Line, next: Line | undefined): boolean {
  const words = wordsOf(line.text);
  if (!next || !/^\W*\d/.test(next.text) || words.length < 2) return false;
  const delimiter = delimiterOf(line.text.replace(/^[\s,;]+|[\s,;]+$/g, ''));
  if (words.length === 2 && (endIn(words) || delimiter)) return true;
  return !!delimiter && !titleOf(line);
}

function unknownHeader(line: Line): Error {
  const cure = `Call the two ends from and to, or give --skip ${line.number} if they are the only columns, in that order.`;
  return refusal(line, 'this header does not say which columns hold the two ends', cure);
}

/** The error for an `other` row that turned out to be no name. */
export function unreadable(line: Line): Error {
  if (/^\p{L}[\p{L}_ ]*([:=] *\w+| \d+)\s*$/u.test(line.text) && !sortIn(wordsOf(line.text))) return unknownLine(line);
  const count = numbersIn(line.text)?.length;
  const cause =
    count === undefined
      ? 'a square here is not a whole number without a sign'
      : count > 2
        ? `there are ${count} numbers here, and it is not clear which are the two ends`
        : 'this is not a pair of squares';
  const cure = `Write one "from to" a line, name the columns from and to in a header, or give --skip ${line.number}.`;
  return ambiguity(line) ?? refusal(line, cause, cure);
}

/** Under such a header a row reads the same by position, so it may use another separator. */
function isPlainTable({ tables, names }: Header): boolean {
  return names.length === 2 && (tables[0]![0].end === 'from' || tables[0]![0].end === 'head');
}

/** Undefined if any has a sign, is a fraction or part of a word. A dash between two numbers only separates them. */
function numbersIn(text: string): number[] | undefined {
  const tokens = text.replace(/[-=–—]{1,3}>|(?<=\d)[-–—](?=\d)|\s[-–—]\s/g, ' ').match(/[\p{L}\p{N}.+–—-]+/gu) ?? [];
  const numbers = tokens
    .filter((token) => /\p{N}/u.test(token))
    .map((token) => (/^\d/.test(token) ? wholeNumber(token) : undefined));
  return numbers.every((number): number is number => number !== undefined) ? numbers : undefined;
}

/** Two numbers, perhaps with a remark after them; or several pairs that are each held together, as in `32,62 42,68`. */
function arePairs(text: string, numbers: readonly number[], isPlain: boolean): boolean {
  if (/[<←]/.test(text)) return false;
  if (numbers.length === 2) return isPlain || /^\W*\d+\W+\d/.test(text);
  if (numbers.length === 0 || numbers.length % 2 === 1 || !isPlain) return false;
  const gaps = text.split(/\d+/).slice(1, -1);
  const [within, between] = gaps as [string, string];
  const isRegular = gaps.every((gap, at) => gap.trim() === (at % 2 === 0 ? within : between).trim());
  return isRegular && within.trim() !== between.trim();
}

/** A line that begins with a number, or has two, may be a mistyped pair. */
function isTitle(text: string): boolean {
  const rest = text.replace(GRID, '');
  return !/^\W*\d/.test(rest) && (rest.match(/\d+/g) ?? []).length < 2 && !/[,;\t>]\s*"?\d+\W*$/.test(rest);
}
