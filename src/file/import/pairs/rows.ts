// Sorts the lines of a list of pairs into titles, settings and rows. It goes down the file once, remembering the header
// and the heading in force, and `kindOf` tells what each line is. What a lone number counts depends on the lines
// below it, so that is left to read-pairs.ts.

import { unknownLine } from '../not-understood.js';
import type { ImportOptions, LeftOut, Pair, Size, JumpKind } from '../reading.js';
import type { Setting } from '../settings.js';
import { ambiguity, isBlank, isComment, refusal, type Line } from '../source.js';
import { checkNoFlags, checkTitles } from '../title.js';
import { actionOf, sortIn, sortOfLabel, tellsRule, wordsOf } from '../vocabulary.js';
import { headerOf, ruleInRemark, type Header } from './header.js';
import { kindOf, type Surroundings } from './line-kind.js';
import { arePlain, numbersIn } from './written-pairs.js';

/** `lone` is a number by itself: a count or a size, by what follows. `other` is a name, or cannot be read. */
export type Row = { readonly line: Line } & (
  | { readonly kind: 'pairs'; readonly pairs: readonly Pair[] }
  | { readonly kind: 'lone'; readonly value: number }
  | { readonly kind: 'other' }
);

export interface SortedLines {
  /** The lines of text above the rows. */
  readonly titles: readonly Line[];
  /** A size such as `8x8`, alone or in a title. */
  readonly grid: Size | undefined;
  readonly settings: readonly Setting[];
  readonly leftOut: readonly LeftOut[];
  readonly rows: readonly Row[];
}

/** A ruled line, or the brackets around a list. */
const DECORATION = /^[\s\-=_|:+[\]{}()]+$/;

export function sortLines(lines: readonly Line[], options: ImportOptions): SortedLines {
  const content = lines.filter((line) => !isBlank(line) && !isComment(line) && !DECORATION.test(line.text));
  const headerAt = content.findIndex((line) => headerOf(line));
  const rows: Row[] = [];
  const titles: Line[] = [];
  const settings: Setting[] = [];
  const leftOut: LeftOut[] = [];
  const freeText: Line[] = [];
  let grid: Size | undefined;
  let header: Header | undefined;
  let section: JumpKind | undefined;

  for (const [index, line] of content.entries()) {
    const around: Surroundings = {
      isFirst: index === 0,
      isBelowRows: rows.length > 0,
      isAboveFirstHeader: index < headerAt,
      header,
      section,
      next: content[index + 1],
    };
    const found = kindOf(line, around, options);
    switch (found.kind) {
      case 'header':
        [header, section] = [found.header, found.sort ?? section];
        break;
      case 'heading':
        [header, section] = [undefined, found.sort];
        break;
      case 'number':
        // A count after pairs begins another group, to which the old heading does not apply.
        section = found.sort ?? (rows.at(-1)?.line === content[index - 1] ? undefined : section);
        rows.push({ kind: 'lone', value: found.value, line });
        break;
      case 'pairs':
      case 'tableRow':
        rows.push({ kind: 'pairs', pairs: found.pairs, line });
        if (found.kind === 'pairs') freeText.push({ ...line, text: found.text });
        break;
      case 'setting':
        settings.push({ key: found.key, text: found.text, line });
        break;
      case 'leftOut':
        leftOut.push({ key: found.key, line });
        break;
      case 'grid':
        grid = found.grid;
        break;
      case 'title':
        titles.push(line);
        grid ??= found.grid;
        break;
      default:
        rows.push({ kind: found.kind satisfies 'other', line });
    }
  }
  checkNoFlags([...titles, ...rows.flatMap((row) => (row.kind === 'other' ? row.line : []))]);
  checkTitles(titles);
  checkRemarks(freeText);
  checkHeading(titles.at(-1), rows);
  return { titles, grid, settings, leftOut: [...leftOut, ...(header?.irrelevant ?? [])], rows };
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
