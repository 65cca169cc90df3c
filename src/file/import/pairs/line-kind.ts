// Tells what one line of a list of pairs is. People write such lists freely, so many a line can be read in two ways.
// Each function below knows one family of lines, and passes on any other. They are asked from the most particular
// to the most general, and `kindOf` gives beside each a line that a later one would misread.

import { delimiterOf } from '../../format/text/csv.js';
import { unknownLine } from '../not-understood.js';
import type { ImportOptions, Pair, Size, JumpKind } from '../reading.js';
import { GRID, gridIn, isSetting } from '../settings.js';
import { refusal, titleOf, type Line } from '../source.js';
import { endIn, isIrrelevant, isOfPlayers, sortIn, wordsOf } from '../vocabulary.js';
import { headerOf, pairsUnder, type Header } from './header.js';
import { arePlain, numbersIn, pairsInText } from './written-pairs.js';

export type LineKind =
  /** `from,to` */
  | { readonly kind: 'header'; readonly header: Header; readonly sort: JumpKind | undefined }
  /** `27,5` under a header */
  | { readonly kind: 'tableRow'; readonly pairs: readonly Pair[] }
  /** `rows: 5` */
  | { readonly kind: 'setting'; readonly key: string; readonly text: string }
  /** `players: 2`, or `Total,30,27` */
  | { readonly kind: 'leftOut'; readonly key: string }
  /** `8x8` */
  | { readonly kind: 'grid'; readonly grid: Size | undefined }
  /** `Snakes:` */
  | { readonly kind: 'heading'; readonly sort: JumpKind }
  /** `3`, or `Snakes: 3` */
  | { readonly kind: 'number'; readonly value: number; readonly sort: JumpKind | undefined }
  /** `My board, 8x8` above the rows */
  | { readonly kind: 'title'; readonly grid: Size | undefined }
  /** `27 5`, or `snake 27 -> 5` */
  | { readonly kind: 'pairs'; readonly pairs: readonly Pair[]; readonly text: string }
  /** A player's name, or a mistake. */
  | { readonly kind: 'other' };

/** Where a line stands in its file. */
export interface Surroundings {
  readonly isFirst: boolean;
  readonly isBelowRows: boolean;
  readonly isAboveFirstHeader: boolean;
  /** The header and the heading in force. */
  readonly header: Header | undefined;
  readonly section: JumpKind | undefined;
  readonly next: Line | undefined;
}

interface ScannedLine {
  readonly line: Line;
  /** Without a comment at its end. */
  readonly text: string;
  readonly words: readonly string[];
  /** The sort that its words name, if they say nothing else. */
  readonly sort: JumpKind | undefined;
}

export function kindOf(line: Line, around: Surroundings, options: ImportOptions): LineKind {
  const text = line.text.replace(/\s(#|\/\/).*/, '');
  const words = wordsOf(text);
  const scanned = { line, text, words, sort: arePlain(words) ? sortIn(words) : undefined };
  return (
    partOfTable(scanned, around, options) ?? // `snake head,snake tail` is no heading
    namedValue(scanned, around) ?? // `size 64` is no title
    sizeOrHeading(scanned, around) ?? // `8 x 8` is no pair
    title(scanned, around) ?? // `From 1 to 100`, above a header, is no pair
    freePairs(scanned, around) ?? { kind: 'other' }
  );
}

const TOTAL = /^[\s",;|]*(grand |sub)?(totals?|sum|summe|gesamt|average|mean)[\s":]*[,;|\t][^\p{L}]*$/iu;

function partOfTable(
  { line, text, words, sort }: ScannedLine,
  { header, section, isBelowRows }: Surroundings,
  options: ImportOptions,
): LineKind | undefined {
  const newHeader = headerOf(line);
  if (newHeader) return { kind: 'header', header: newHeader, sort };
  if (isBelowRows && TOTAL.test(text)) return { kind: 'leftOut', key: words.join(' ') };
  const pairs = header && pairsUnder(header, line, section, options);
  return pairs && { kind: 'tableRow', pairs };
}

const SETTING =
  /^[\s",;]*(?:--(?=\p{L}{2}))?(\p{L}[\p{L}_. -]{0,40}?)([\s":=,;]+)(\d[\d.,]*?|\d+ ?[x×] ?\d+|\d*d\d+|sum|max|min)(?: squares| cells)?[\s",;]*$/iu;

/** A name and a value. Above the rows, one that is not known may bear on the game, and is refused. */
function namedValue({ line, text, sort }: ScannedLine, around: Surroundings): LineKind | undefined {
  const [, key, gap = '', value = ''] = SETTING.exec(text) ?? [];
  if (!key || sort) return undefined;
  const hasMark = gap.trim() !== '';
  // "Board 2" is a title, but not "board 2" or "Board: 2".
  const readsAsTitle = around.isFirst && !hasMark && /^\p{Lu}.*\p{Ll}| /u.test(key) && !GRID.test(value);
  if (isSetting(key, value) && !(readsAsTitle && /^board$/i.test(key))) return { kind: 'setting', key, text: value };
  if (readsAsTitle) return undefined;
  // Below the rows, "Player 1" is somebody's name.
  if ((isIrrelevant(key) || isOfPlayers(key, value)) && (!around.isBelowRows || hasMark))
    return { kind: 'leftOut', key };
  if (!around.isBelowRows && !around.header && !GRID.test(value)) throw unknownLine(line, key);
  return undefined;
}

/** What stands before a group of pairs: a grid, a heading, or one number. */
function sizeOrHeading({ line, text, words, sort }: ScannedLine, { header }: Surroundings): LineKind | undefined {
  if (text.replace(GRID, '').trim() === '') return { kind: 'grid', grid: gridIn(text, line) };
  const numbers = numbersIn(text);
  if (sort && numbers?.length === 0) return { kind: 'heading', sort };
  // "Snakes 3" counts them, but "snake 3" is half a pair, and so is a bare number in a table.
  const canCount = sort ? words.some((word) => word.endsWith('s')) : words.length === 0 && !header;
  return canCount && numbers?.length === 1 ? { kind: 'number', value: numbers[0]!, sort } : undefined;
}

/** Words before any row or header. */
function title({ line, text, words, sort }: ScannedLine, around: Surroundings): LineKind | undefined {
  if (around.isBelowRows || around.header || words.length === 0 || sort) return undefined;
  if (!around.isAboveFirstHeader) {
    if (mayBePair(text)) return undefined;
    if (looksLikeHeader(line, around.next)) throw unknownHeader(line);
  }
  return { kind: 'title', grid: gridIn(text, line) };
}

function freePairs({ line, text }: ScannedLine, { header, section }: Surroundings): LineKind | undefined {
  const pairs = !header || isPlainTable(header) ? pairsInText(text, section, line) : undefined;
  return pairs && { kind: 'pairs', pairs, text };
}

/** A line that begins with a number, or has two, may be a mistyped pair. */
function mayBePair(text: string): boolean {
  const rest = text.replace(GRID, '');
  return /^\W*\d/.test(rest) || (rest.match(/\d+/g) ?? []).length >= 2 || /[,;\t>]\s*"?\d+\W*$/.test(rest);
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

/** Under such a header a row reads the same by position, so it may use another separator. */
function isPlainTable({ tables, names }: Header): boolean {
  return names.length === 2 && (tables[0]![0].end === 'from' || tables[0]![0].end === 'head');
}
