import { cellsOf, delimiterOf } from '../cells.js';
import type { Pair, Sort } from '../reading.js';
import { refusal, type Line } from '../source.js';
import { endIn, pairOf, sortIn, sortOfLabel, wholeNumber, wordsOf, type End } from '../vocabulary.js';

interface Column {
  readonly index: number;
  readonly end: End;
  readonly sort: Sort | undefined;
}

/** A header row that says which columns hold the two ends, in one table or in two side by side. */
export interface Header {
  readonly width: number;
  readonly tables: readonly (readonly [Column, Column])[];
}

const DISTANCES = /^(moves?|steps|length|offset|delta|change|distance)$/;

/** Undefined for a line that is no header, or whose names say nothing about the columns. */
export function headerOf(line: Line): Header | undefined {
  if (/(?<![\p{L}\d_])\d/u.test(line.text)) return undefined;
  const names = split(line).map(wordsOf);
  const columns = names.flatMap((words, index) => {
    const end = endIn(words);
    return end && words.length <= 4 ? [{ index, end, sort: sortIn(words) }] : [];
  });
  const named = names.filter((words) => words.length > 0);
  if (columns.length === 0 || columns.length % 2 === 1) {
    const isDistance = named.length === 2 && named[1]!.length === 1 && DISTANCES.test(named[1]![0]!);
    if (!isDistance || !/^(square|cell|position|from|start)$/.test(named[0]!.join())) return undefined;
    throw refusal(
      line,
      'the second column is a distance, not a square',
      'Give the square where each snake or ladder ends.',
    );
  }
  // "From here to there" is a title: the names in a header with only spaces between them are nearly all ends.
  if (!delimiterOf(line) && named.length > columns.length + 1) return undefined;
  const tables = columns.flatMap((column, at) => (at % 2 === 0 ? [[column, columns[at + 1]!] as const] : []));
  return { width: names.length, tables };
}

/** The pairs of a row under this header; undefined if the row is not cut into such columns. */
export function pairsUnder({ width, tables }: Header, line: Line, section: Sort | undefined): Pair[] | undefined {
  const cells = split(line);
  const filled = tables.filter((table) => table.some(({ index }) => cells[index]));
  const squares = filled.map((table) => table.map(({ index }) => wholeNumber(cells[index] ?? '')));
  if (filled.length === 0 || squares.flat().includes(undefined)) return undefined;
  if (cells.slice(width).some((cell) => /\d/.test(cell))) return undefined;
  // Without a delimiter, an empty cell cannot be seen.
  if (!delimiterOf(line) && tables.length > 1 && cells.length < width) return undefined;

  const labels = tables.length === 1 ? cells.filter((cell) => wordsOf(cell).length === 1) : [];
  const label = labels.map(sortOfLabel).find(Boolean);
  return filled.map(([first, second], table) =>
    pairOf(
      { end: first.end, square: squares[table]![0]! },
      { end: second.end, square: squares[table]![1]! },
      label ?? first.sort ?? second.sort ?? section,
      line,
    ),
  );
}

function split(line: Line): string[] {
  const delimiter = delimiterOf(line);
  return delimiter
    ? cellsOf(line, delimiter)
    : line.text
        .trim()
        .split(/(?:[-=]{1,3}>|[\s"→])+/)
        .filter(Boolean);
}
