import type { Pair, Size, Sort } from '../reading.js';
import { isBlank, isComment, refusal, type Line } from '../source.js';
import { endIn, sortIn, sortOfLabel, wholeNumber, wordsOf } from '../vocabulary.js';
import { headerOf, pairsUnder, type Header } from './header.js';

/** `lone` is a number by itself: a count or a size, by what follows. `other` is a name, or cannot be read. */
export type Row = { readonly line: Line } & (
  | { readonly kind: 'pairs'; readonly pairs: readonly Pair[] }
  | { readonly kind: 'lone'; readonly value: number }
  | { readonly kind: 'other' }
);

export interface Sheet {
  /** The lines of text above the rows. */
  readonly titles: readonly Line[];
  readonly size: Size | undefined;
  readonly rows: readonly Row[];
}

const FILLER =
  /^(the|all|of|on|at|and|list|number|no|count|total|board|positions?|pairs?|squares?|cells?|goes|up|down)$/;
const SIZE_WORDS = /^(board|size|length|squares|cells|last|square|number|total|of)$/;
const GRID = /(?<![\d.])(\d{1,5}) ?[x×] ?(\d{1,5})(?![\d.])/i;

/** Tells titles, headings and headers from the rows that carry numbers. */
export function sheetOf(lines: readonly Line[]): Sheet {
  const content = lines.filter(
    (line) => !isBlank(line) && !isComment(line) && !/^[\s\-=_|:+[\]{}()]+$/.test(line.text),
  );
  const firstHeader = content.findIndex((line) => headerOf(line));
  const rows: Row[] = [];
  const titles: Line[] = [];
  let size: Size | undefined;
  let header: Header | undefined;
  let section: Sort | undefined;

  for (const [index, line] of content.entries()) {
    const text = line.text.replace(/\s(#|\/\/).*/, '');
    const words = wordsOf(text);
    const numbers = numbersIn(text);
    // Plain: every word is one that could stand beside a snake or a ladder without changing its meaning.
    const isPlain = words.every((word) => FILLER.test(word) || sortOfLabel(word) || endIn([word]));
    const named = isPlain ? sortIn(words) : undefined;
    const isCount = named ? words.some((word) => word.endsWith('s')) : words.length === 0 && !header;
    const isAboveRows = rows.length === 0 && !header && words.length > 0 && !named;
    const newHeader = headerOf(line);
    const underHeader = header && pairsUnder(header, { ...line, text }, section);
    const stated = statedSize(text, words, numbers, line);

    if (newHeader) [header, section] = [newHeader, named ?? section];
    else if (underHeader) rows.push({ kind: 'pairs', pairs: underHeader, line });
    else if (stated) size = stated;
    else if (named && numbers?.length === 0) [header, section] = [undefined, named];
    else if (isCount && numbers?.length === 1) {
      // A count after pairs begins another group, to which the old heading does not apply.
      section = named ?? (rows.at(-1)?.line === content[index - 1] ? undefined : section);
      rows.push({ kind: 'lone', value: numbers[0]!, line });
    } else if (isAboveRows && (index < firstHeader || isTitle(text))) {
      titles.push(line);
      size ??= gridIn(text, line);
    } else if (numbers && arePairs(text, numbers, isPlain) && (!header || isPlainTable(header))) {
      const sort = (isPlain ? sortOfLabel(words.filter(sortOfLabel).join(' ')) : undefined) ?? section;
      const pairs = numbers.flatMap((from, at) => (at % 2 === 0 ? [{ from, to: numbers[at + 1]!, sort, line }] : []));
      rows.push({ kind: 'pairs', pairs, line });
    } else rows.push({ kind: 'other', line });
  }
  return { titles, size, rows };
}

/** The error for an `other` row that turned out to be no name. */
export function unreadable(line: Line): Error {
  const count = numbersIn(line.text)?.length;
  const cause =
    count === undefined
      ? 'a square here is not a whole number without a sign'
      : count > 2
        ? `there are ${count} numbers here, and it is not clear which are the two ends`
        : 'this is not a pair of squares';
  return refusal(
    line,
    cause,
    'Write one snake or ladder a line, as "from to", or name the columns from and to in a header.',
  );
}

/** Under such a header a row reads the same by position, so it may use another separator. */
function isPlainTable({ tables, width }: Header): boolean {
  return width === 2 && (tables[0]![0].end === 'from' || tables[0]![0].end === 'head');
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

function statedSize(
  text: string,
  words: readonly string[],
  numbers: number[] | undefined,
  line: Line,
): Size | undefined {
  if (wordsOf(text.replace(GRID, '')).some((word) => !SIZE_WORDS.test(word))) return undefined;
  const isSize = words.some((word) => /^(size|length|squares|cells|last)$/.test(word));
  return (
    gridIn(text, line) ??
    (isSize && numbers?.length === 1 ? { last: numbers[0]!, columns: undefined, line } : undefined)
  );
}

function gridIn(text: string, line: Line): Size | undefined {
  const [, rows, columns] = GRID.exec(text) ?? [];
  return rows ? { last: Number(rows) * Number(columns), columns: Number(columns), line } : undefined;
}
