import { quoted } from '../../../base/printable.js';
import { delimiterOf } from '../../format/text/csv.js';
import { isSkipped, NotUnderstood, unknownPart } from '../not-understood.js';
import type { ImportOptions, LeftOut, Pair, JumpKind } from '../reading.js';
import { cellsOf, refusal, wholeNumber, type Line } from '../source.js';
import {
  actionOf,
  endIn,
  isIrrelevant,
  plainKey,
  pairOf,
  sortIn,
  sortOfLabel,
  SQUARE,
  tellsRule,
  TYPE,
  wordsOf,
  type End,
} from '../vocabulary.js';

interface Column {
  readonly index: number;
  readonly end: End;
  readonly sort: JumpKind | undefined;
}

/** A header row that says which columns hold the two ends, in one table or in two side by side. */
export interface Header {
  readonly line: Line;
  readonly names: readonly string[];
  readonly delimiter: string | undefined;
  /** A row is a square, which may lead nowhere. */
  readonly listsTiles: boolean;
  /** The named columns that hold neither an end nor a type. */
  readonly irrelevant: readonly LeftOut[];
  readonly tables: readonly (readonly [Column, Column])[];
}

/** Numbers that only count the rows, or follow from the two ends. */
const COUNTER = /^(|(snake |ladder |row )?(id|no|nr|number|index|length)|row|distance|difference)$/;
const DISTANCES = /^(moves?|steps|length|offset|delta|change|distance)$/;

/** Undefined for a line that is no header, or whose names say nothing about the columns. */
export function headerOf(line: Line): Header | undefined {
  if (/(?<![\p{L}\d_])\d/u.test(line.text)) return undefined;
  const delimiter = delimiterOf(line.text);
  const cells = split(line, delimiter);
  const names = cells.map(wordsOf);
  const ends = names.map((words) => (isIrrelevant(words.join(' ')) ? undefined : endIn(words)));
  // Beside a lone "destination", the "square" is where a jump begins.
  const square = names.findIndex((words) => SQUARE.test(words.join(' ')) && words[0] !== 'id');
  const listsTiles = ends.filter(Boolean).join() === 'to' && square >= 0;
  if (listsTiles) ends[square] = 'from';
  const columns = names.flatMap((words, index) => {
    const end = ends[index];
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
  if (!delimiter && named.length > columns.length + 1) return undefined;
  const tables = columns.flatMap((column, at) => (at % 2 === 0 ? [[column, columns[at + 1]!] as const] : []));
  const irrelevant = cells.filter((name, index) => name && !ends[index] && !TYPE.test(plainKey(name)));
  return { line, names: cells, delimiter, listsTiles, irrelevant: irrelevant.map((key) => ({ key, line })), tables };
}

/** The pairs of a row under this header; undefined if the row is not cut into such columns. */
export function pairsUnder(
  header: Header,
  row: Line,
  section: JumpKind | undefined,
  options: ImportOptions,
): Pair[] | undefined {
  const { names, tables } = header;
  const width = names.length;
  const line = row.text.includes('"') ? row : { ...row, text: row.text.replace(/\s(#|\/\/).*/, '') };
  const delimiter =
    header.delimiter && line.text.includes(header.delimiter) ? header.delimiter : delimiterOf(line.text);
  const cells = split(line, delimiter);
  const [from, to] = tables[0]!.toSorted((a, b) => a.end.localeCompare(b.end));
  const isPlainTile = header.listsTiles && !cells[to!.index] && !cells.some(sortOfLabel);
  if (isPlainTile) cells[to!.index] = cells[from!.index] ?? '';
  const filled = tables.filter((table) => table.some(({ index }) => cells[index]));
  const squares = filled.map((table) => table.map(({ index }) => wholeNumber(cells[index] ?? '')));
  if (filled.length === 0 || squares.flat().includes(undefined)) return undefined;
  if (cells.slice(width).some((cell) => /\d/.test(cell))) return undefined;
  // Without a delimiter, an empty cell cannot be seen.
  if (!delimiter && tables.length > 1 && cells.length < width) return undefined;

  const labels: string[] = [];
  for (const [index, cell] of cells.entries()) {
    const name = names[index] ?? '';
    if (!cell || isSkipped(name, options) || tables.flat().some((column) => column.index === index)) continue;
    if (isSkipped(cell, options)) return [];
    if (tellsRule(cell) && !TYPE.test(plainKey(name))) {
      const cause = `${quoted(cell)} seems to give a rule`;
      throw name ? new NotUnderstood(line, cause, name) : ruleInRemark(line, cell);
    }
    if (isIrrelevant(name) || COUNTER.test(plainKey(name))) continue;
    if (actionOf(cell) !== (isPlainTile ? 'nothing' : 'jump') || !/\p{L}/u.test(cell))
      throw TYPE.test(plainKey(name)) ? unknownPart(line, cell) : unknownPart(header.line, name);
    if (tables.length === 1 && wordsOf(cell).length === 1)
      labels.push(cell.replace(/^up$/i, 'ladder').replace(/^down$/i, 'snake'));
  }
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

/** Leaving out the line would lose its pair too. */
export function ruleInRemark(line: Line, remark: string): Error {
  const cure =
    'If the line is a snake or a ladder, take these words away; if not, delete it. Write any rule into the game file.';
  return refusal(line, `${quoted(remark)} may give a rule, or say that this is no snake or ladder`, cure);
}

function split(line: Line, delimiter: string | undefined): string[] {
  if (delimiter) return cellsOf(line, delimiter);
  return line.text.split(/(?:[-=]{1,3}>|[\s"→])+/).filter(Boolean);
}
