// Makes a board of the rows of a list of pairs. The hard part is a number that stands alone: it may be the size, or
// count the boards, the pairs or the players. Each meaning is checked against the rows that follow, and a file that
// fits none, or two, is refused.

import { printable } from '../../../base/printable.js';
import { chosenBoard, highestIn, type ImportOptions, type Pair, type Reading, type Size } from '../reading.js';
import { resolveSettings } from '../settings.js';
import { placeOf, refusal, titleOf, type Line } from '../source.js';
import { sortByDirection } from '../vocabulary.js';
import { sortLines, unreadable, type Row } from './rows.js';

type Lone = Row & { readonly kind: 'lone' };

/** Reads a list of pairs, with whatever title, size, counts and players' names stand around it. */
export function readPairs(lines: readonly Line[], options: ImportOptions): Reading {
  const { titles, grid, settings, leftOut, rows } = sortLines(lines, options);
  const { size = grid, ...rest } = resolveSettings(settings, highestIn(rows.flatMap(pairsOf)), options);
  const boards = contestBoards(rows);
  const reading = boards ? { ...pick(boards, options, rows[0]!.line), size } : plainList(rows, size);
  const skipped = titles[0] ? [`Took the text from ${placeOf(titles[0])} down to the first numbers for a title.`] : [];
  return {
    ...reading,
    ...rest,
    start: rest.start ?? reading.start,
    title: titles[0] && titleOf(titles[0]),
    leftOut:
      reading.pairs.length > 0 ? leftOut : [...leftOut, ...titles.slice(1).map((line) => ({ key: line.text, line }))],
    notes: [...skipped, ...reading.notes],
  };
}

function pairsOf(row: Row): readonly Pair[] {
  return row.kind === 'pairs' ? row.pairs : [];
}

function plainList(rows: readonly Row[], size: Size | undefined): Reading {
  const { body, names } = withoutNames(rows);
  const stray = body.find((row) => row.kind === 'other');
  if (stray) throw unreadable(stray.line);
  const notes =
    names.length > 0 ? [`Left out the players' names; to use them, play with --players ${names.join(',')}.`] : [];
  const pairs = body.flatMap(pairsOf);
  const leading = size ? undefined : leadingSize(body, pairs);
  const rest = leading ? body.slice(1) : body;
  if (leading) notes.push(`Took ${placeOf(leading.line)} for the size of the board.`);
  const counts = countsOnOneLine(rest);
  if (counts) notes.push(`Took ${placeOf(counts.line)} for the two counts.`);
  else checkCounts(rest);
  const jumps = pairs.filter(({ line }) => line !== leading?.line && line !== counts?.line);
  checkNoTotal(jumps);
  return { format: 'a list of pairs', pairs: jumps, size: size ?? leading ?? everySquare(jumps), notes };
}

function pick(boards: readonly Pair[][], options: ImportOptions, line: Line): Reading {
  const { board: pairs, notes } = chosenBoard(boards, options, line);
  return { format: "HackerRank's counted pairs", pairs, boards: boards.length, start: 1, notes };
}

/** A list that has a row for every square gives the size. */
function everySquare(pairs: readonly Pair[]): Size | undefined {
  const isWhole = pairs.some(({ from, to }) => from === to) && pairs.every(({ from }, at) => from === at + 1);
  return isWhole ? { last: pairs.length, columns: undefined, line: pairs.at(-1)!.line } : undefined;
}

function checkNoTotal(pairs: readonly Pair[]): void {
  const last = pairs.at(-1);
  const isSum = (end: 'from' | 'to'): boolean => pairs.reduce((sum, pair) => sum + pair[end], 0) === 2 * last![end];
  if (pairs.length < 3 || last!.sort || !isSum('from') || !isSum('to')) return;
  const cure = `Leave a total out with --skip ${last!.line.number}. If it is a pair, move it up a line.`;
  throw refusal(last!.line, 'these numbers are the sums of those above', cure);
}

/** A file may end with a count of players and their names. */
function withoutNames(rows: readonly Row[]): { body: readonly Row[]; names: string[] } {
  const at = rows.findLastIndex((row) => row.kind !== 'other');
  const count = rows[at];
  const names = rows.slice(at + 1).map(({ line }) => printable(line.text.trim()));
  const areNames =
    count?.kind === 'lone' && count.value === names.length && names.every((name) => /^\p{L}/u.test(name));
  return areNames && at > 0 ? { body: rows.slice(0, at), names } : { body: rows, names: [] };
}

/** A first number is the size if it counts nothing and no square is higher; `10 10`, or `5 6` above labelled pairs, is rows and columns. */
function leadingSize(rows: readonly Row[], pairs: readonly Pair[]): Size | undefined {
  const [first] = rows;
  if (!first) return undefined;
  const { line } = first;
  const highest = highestIn(pairs.filter((pair) => pair.line !== line));
  if (first.kind === 'pairs' && first.pairs.length === 1) {
    const { from, to } = first.pairs[0]!;
    const standsApart = !first.pairs[0]!.sort && pairs.length > 1 && pairs.slice(1).every(({ sort }) => sort);
    const isGrid =
      (from === to || standsApart) && from > 1 && from * to >= highest && !areCounts(first.pairs[0]!, pairs.slice(1));
    if (isGrid && from !== to && !pairs.some(({ sort }) => sort === sortByDirection({ from, to }))) {
      const cure = `Write a size as ${from}x${to}, or a pair as "${sortByDirection({ from, to })} ${from} ${to}".`;
      throw refusal(line, `this could be the rows and columns, or the only ${sortByDirection({ from, to })}`, cure);
    }
    return isGrid ? { last: from * to, columns: to, line } : undefined;
  }
  if (first.kind !== 'lone' || first.value === pairsAfter(rows, 0).length || hasTwoCounts(rows)) return undefined;
  if (first.value >= highest) return { last: first.value, columns: undefined, line };
  throw refusal(
    line,
    `${first.value} does not count the pairs or the boards that follow, and is too small for a board with a square ${highest}`,
    'Mend the count, or write the size as a number of squares (100) or as rows and columns (10x10).',
  );
}

/** Both counts, a line each, before all the pairs. */
function hasTwoCounts(rows: readonly Row[]): boolean {
  const [first, second] = rows;
  if (first?.kind !== 'lone' || second?.kind !== 'lone' || first.value === 0) return false;
  return areCounts({ from: first.value, to: second.value, sort: undefined, line: first.line }, pairsAfter(rows, 1));
}

/** `3,7` before three ladders and seven snakes. With one pair a line it could as well be a ladder from 3 to 7. */
function countsOnOneLine(rows: readonly Row[]): Row | undefined {
  const [first] = rows;
  if (first?.kind !== 'pairs' || first.pairs.length > 1 || first.pairs[0]!.sort) return undefined;
  const following = pairsAfter(rows, 0);
  if (rows.some((row) => row.kind !== 'pairs') || !areCounts(first.pairs[0]!, following)) return undefined;
  if (following.length > rows.length - 1) return first;
  throw refusal(
    first.line,
    'this could be a pair of squares, or the counts of the two groups that follow',
    `If they are counts, give --skip ${first.line.number}. If it is a pair, move it to the end.`,
  );
}

function checkCounts(rows: readonly Row[]): void {
  const skipped = hasTwoCounts(rows) ? 2 : 0;
  rows.forEach((row, at) => {
    if (row.kind !== 'lone' || at < skipped) return;
    const found = pairsAfter(rows, at).length;
    if (found !== row.value)
      throw skipped === 0 && rows[0]!.kind === 'pairs' ? halfPair(row) : miscounted(row, row.value, found);
  });
}

function halfPair({ line, value }: Lone): Error {
  return refusal(
    line,
    `${value} stands alone, and does not count the pairs after it`,
    `Add the other square, or leave the line out with --skip ${line.number}.`,
  );
}

function pairsAfter(rows: readonly Row[], at: number): Pair[] {
  const pairs: Pair[] = [];
  for (let row = rows[++at]; row?.kind === 'pairs'; row = rows[++at]) for (const pair of row.pairs) pairs.push(pair);
  return pairs;
}

/**
 * The boards of a HackerRank file: their number, then for each its counted ladders and counted snakes.
 * Undefined if the rows do not begin that way.
 */
function contestBoards(rows: readonly Row[]): Pair[][] | undefined {
  const [first, ...rest] = rows;
  if (first?.kind !== 'lone' || first.value < 1 || rest.some((row) => row.kind === 'other')) return undefined;
  const boards = rest[0]?.kind === 'lone' ? countsApart(rest) : countsTogether(rest);
  return boards?.length === first.value ? boards : undefined;
}

/** Each count has a line of its own, before its group. */
function countsApart(rows: readonly Row[]): Pair[][] | undefined {
  const groups: { count: number; row: Row; pairs: Pair[] }[] = [];
  for (const row of rows) {
    if (row.kind === 'lone') groups.push({ count: row.value, row, pairs: [] });
    else if (row.kind === 'pairs') for (const pair of row.pairs) groups.at(-1)!.pairs.push(pair);
  }
  if (groups.length % 2 === 1) return undefined;
  const wrong = groups.find(({ count, pairs }) => count !== pairs.length);
  if (wrong && groups.length > 2) throw miscounted(wrong.row, wrong.count, wrong.pairs.length);
  if (wrong) return undefined;
  return groups.flatMap(({ pairs }, at) => (at % 2 === 0 ? [[...pairs, ...groups[at + 1]!.pairs]] : []));
}

/** The older form: both counts on one line, which looks like a pair. */
function countsTogether(rows: readonly Row[]): Pair[][] | undefined {
  const pairs = rows.flatMap((row) => (row.kind === 'pairs' ? row.pairs : []));
  if (rows.some((row) => row.kind !== 'pairs')) return undefined;
  const boards: Pair[][] = [];
  for (let at = 0; at < pairs.length;) {
    const counts = pairs[at]!;
    const board = pairs.slice(at + 1, (at += 1 + counts.from + counts.to));
    if (!areCounts(counts, board)) return undefined;
    boards.push(board);
  }
  return boards;
}

/** Whether these are so many pairs of one sort, then so many of the other. */
function areCounts({ from: first, to: second, line }: Pair, pairs: readonly Pair[]): boolean {
  if (pairs.length !== first + second || pairs[0]?.line === line) return false;
  const goingUp = pairs.map(({ from, to }, at) => (at < first ? to > from : to < from));
  return new Set(goingUp).size <= 1;
}

function miscounted({ line }: Row, count: number, found: number): Error {
  const following = found === 1 ? '1 pair follows' : `${found} pairs follow`;
  return refusal(line, `this count is ${count}, but ${following}`, 'Mend the count, or add what is missing.');
}
