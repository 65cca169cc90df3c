import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Pair, Reading, Size } from '../reading.js';
import { placeOf, refusal, titleOf, type Line } from '../source.js';
import { areCounts, contestBoards, miscounted } from './contest.js';
import { sheetOf, unreadable, type Row } from './rows.js';

type Lone = Row & { readonly kind: 'lone' };

/** Reads a list of pairs, with whatever title, size, counts and players' names stand around it. */
export function readPairs(lines: readonly Line[], board: number | undefined): Reading {
  const { titles, size, rows } = sheetOf(lines);
  const boards = contestBoards(rows);
  const reading = boards ? { ...pick(boards, board, rows[0]!.line), size } : plainList(rows, size);
  const skipped = titles[0]
    ? [`Took the text from ${placeOf(titles[0])} down to the first numbers for a title or a header.`]
    : [];
  return { ...reading, title: titles[0] && titleOf(titles[0]), notes: [...skipped, ...reading.notes] };
}

function plainList(rows: readonly Row[], size: Size | undefined): Reading {
  const { body, names } = withoutNames(rows);
  const stray = body.find((row) => row.kind === 'other');
  if (stray) throw unreadable(stray.line);
  const notes =
    names.length > 0 ? [`Left out the players' names; to use them, play with --players ${names.join(',')}.`] : [];
  const pairs = body.flatMap((row) => (row.kind === 'pairs' ? row.pairs : []));
  const leading = size ? undefined : leadingSize(body, pairs);
  const rest = leading ? body.slice(1) : body;
  if (leading) notes.push(`Took ${placeOf(leading.line)} for the size of the board.`);
  const counts = countsOnOneLine(rest);
  if (counts) notes.push(`Took ${placeOf(counts.line)} for the two counts.`);
  else checkCounts(rest);
  const jumps = pairs.filter(({ line }) => line !== leading?.line && line !== counts?.line);
  return { format: 'a list of pairs', pairs: jumps, size: size ?? leading, notes };
}

function pick(boards: readonly Pair[][], board: number | undefined, line: Line): Reading {
  const pairs = boards[(board ?? 1) - 1];
  if (!pairs) {
    const range = boards.length === 1 ? 'only one board' : `boards 1 to ${boards.length}`;
    throw new BoardwrightError(`${printable(line.file)} has ${range}, so there is no --board ${board}.`);
  }
  const notes = boards.length > 1 ? [`Took board ${board ?? 1} of ${boards.length}; --board N takes another.`] : [];
  return { format: "HackerRank's counted pairs", pairs, boards: boards.length, startsOnBoard: true, notes };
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

/** A first number is the size if it counts nothing and no square is higher; `10 10` is rows and columns. */
function leadingSize(rows: readonly Row[], pairs: readonly Pair[]): Size | undefined {
  const [first] = rows;
  if (!first) return undefined;
  const { line } = first;
  const highest = pairs.reduce((most, pair) => (pair.line === line ? most : Math.max(most, pair.from, pair.to)), 0);
  if (first.kind === 'pairs' && first.pairs.length === 1) {
    const { from, to } = first.pairs[0]!;
    const isGrid = from === to && from > 1 && from * to >= highest && !areCounts(first.pairs[0]!, pairs.slice(1));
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
    'If they are counts, delete the line. If it is a pair, move it to the end.',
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
    'Add the other square, or delete the line.',
  );
}

function pairsAfter(rows: readonly Row[], at: number): Pair[] {
  const pairs: Pair[] = [];
  for (let row = rows[++at]; row?.kind === 'pairs'; row = rows[++at]) for (const pair of row.pairs) pairs.push(pair);
  return pairs;
}
