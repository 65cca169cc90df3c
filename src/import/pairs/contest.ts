import type { Pair } from '../reading.js';
import { refusal } from '../source.js';
import type { Row } from './rows.js';

/**
 * The boards of a HackerRank file: their number, then for each its counted ladders and counted snakes.
 * Undefined if the rows do not begin that way.
 */
export function contestBoards(rows: readonly Row[]): Pair[][] | undefined {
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
export function areCounts({ from: first, to: second, line }: Pair, pairs: readonly Pair[]): boolean {
  if (pairs.length !== first + second || pairs[0]?.line === line) return false;
  const goingUp = pairs.map(({ from, to }, at) => (at < first ? to > from : to < from));
  return new Set(goingUp).size <= 1;
}

export function miscounted({ line }: Row, count: number, found: number): Error {
  const following = found === 1 ? '1 pair follows' : `${found} pairs follow`;
  return refusal(line, `this count is ${count}, but ${following}`, 'Mend the count, or add what is missing.');
}
