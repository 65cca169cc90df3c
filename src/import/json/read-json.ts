import { printable } from '../../base/printable.js';
import type { Pair, Reading, Size, Sort } from '../reading.js';
import { placeOf, refusal, type Line } from '../source.js';
import { endIn, pairOf, sortIn, sortOfLabel, wholeNumber, wordsOf } from '../vocabulary.js';
import { isMatrix, readMatrix } from './matrix.js';
import { numberIn, treeOf, type Entry, type Tree } from './tree.js';

const WRAPPER = /^((game )?(board|config|configuration|settings|layout)|game|data)$/;
const MIXED = /^(jumps|moves|portals|transitions|connections|pairs|(snakes|chutes) (and )?ladders)$/;
const SIZE =
  /^(board )?(size|length|dimension|last( square)?|((total|num|number|no) (of )?)?(cells|squares|tiles)|(cell|square) count)$/;
const ROWS = /^(board |num )?(rows|height)$/;
const COLUMNS = /^(board |num )?(columns|cols|width)$/;

/** Reads snakes and ladders as maps, pairs or objects, or LeetCode's matrix. */
export function readJson(lines: readonly Line[]): Reading {
  const tree = treeOf(lines);
  if (isMatrix(tree)) return readMatrix(tree);
  if (tree.kind !== 'map' || tree.entries.every(({ key }) => wholeNumber(key) !== undefined)) {
    return { format: 'JSON', pairs: pairsIn(tree, undefined), notes: [] };
  }

  const unused = new Set(unwrapped(tree.entries));
  const take = (accepts: (entry: Entry) => boolean): Entry[] =>
    [...unused].filter((entry) => accepts(entry) && unused.delete(entry));
  const setting = (pattern: RegExp): Entry | undefined => {
    const [first, second] = take((entry) => pattern.test(nameOf(entry)) && entry.value.kind === 'value');
    if (!second || textOf(second) === textOf(first)) return first;
    throw refusal(
      second.line,
      `"${second.key}" disagrees with "${first!.key}" on line ${first!.line.number}`,
      'Delete one of them.',
    );
  };
  const title = textOf(setting(/^(name|title)$/));
  const matrix = take(({ value }) => isMatrix(value))[0]?.value;
  const lists = matrix
    ? []
    : take((entry) => entry.value.kind !== 'value' && (MIXED.test(nameOf(entry)) || !!sortOf(entry)));
  const pairs = lists.flatMap((entry) => pairsIn(entry.value, sortOf(entry)));
  const size = matrix ? undefined : sizeOf(setting(SIZE), setting(ROWS), setting(COLUMNS), pairs);

  const lost = [...unused].find(
    (entry) => sortOf(entry) && wholeNumber(textOf(entry) ?? '') === undefined && textOf(entry) !== 'null',
  );
  if (lost)
    throw refusal(
      lost.line,
      `"${lost.key}" is not a list or a map of squares`,
      'Write pairs such as [[16, 6], [47, 26]].',
    );
  const notes = [...unused].map(
    ({ key, line }) => `Left out "${printable(key)}" (${placeOf(line)}), which is not part of a board.`,
  );
  return matrix && isMatrix(matrix)
    ? { ...readMatrix(matrix), title, notes }
    : { format: 'JSON', pairs, title, size, notes };
}

function nameOf({ key }: Entry): string {
  return wordsOf(key).join(' ');
}

function sortOf({ key }: Entry): Sort | undefined {
  return sortIn(wordsOf(key));
}

function textOf(entry: Entry | undefined): string | undefined {
  return entry?.value.kind === 'value' ? entry.value.text : undefined;
}

function unwrapped(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) =>
    entry.value.kind === 'map' && WRAPPER.test(nameOf(entry)) ? unwrapped(entry.value.entries) : [entry],
  );
}

function sizeOf(
  total: Entry | undefined,
  rows: Entry | undefined,
  columns: Entry | undefined,
  pairs: readonly Pair[],
): Size | undefined {
  const across = columns && numberIn(columns.value);
  const stated = total && numberIn(total.value);
  if (rows && across !== undefined) {
    const last = numberIn(rows.value) * across;
    if (!total || stated === last || stated! ** 2 === last) return { last, columns: across, line: rows.line };
    throw refusal(
      total.line,
      `"${total.key}" is ${stated}, but the rows and columns make ${last}`,
      'Delete one of them.',
    );
  }
  if (!total || stated === undefined) {
    const half = rows ?? columns;
    if (half) throw refusal(half.line, `"${half.key}" alone does not give the size`, 'Give both rows and columns.');
    return undefined;
  }
  // A "size" of 10 with a snake on 98 is the side of the board.
  const highest = pairs.reduce((most, { from, to }) => Math.max(most, from, to), 0);
  const isSide = /size|dimension/.test(nameOf(total)) && stated <= 20 && stated < highest && highest <= stated ** 2;
  return { last: isSide ? stated ** 2 : stated, columns: isSide ? stated : across, line: total.line };
}

function pairsIn(tree: Tree, sort: Sort | undefined): Pair[] {
  if (tree.kind === 'list')
    return tree.items.flatMap((item) => (item.kind === 'map' ? pairsIn(item, sort) : [listed(item, sort)]));
  if (tree.kind === 'value') return [listed(tree, sort)];
  if (tree.entries.some(({ key }) => endIn(wordsOf(key)))) return [named(tree.entries, sort, tree.line)];
  return tree.entries.flatMap(({ key, line, value }) =>
    value.kind === 'map'
      ? pairsIn(value, sort)
      : [{ from: numberIn({ kind: 'value', text: key, line }), to: numberIn(value), sort, line }],
  );
}

function listed(tree: Tree, sort: Sort | undefined): Pair {
  if (tree.kind !== 'list' || tree.items.length !== 2) {
    throw refusal(
      tree.line,
      'this is not a pair of squares',
      'Write each snake or ladder as [from, to], or as {"from": 16, "to": 6}.',
    );
  }
  return { from: numberIn(tree.items[0]!), to: numberIn(tree.items[1]!), sort, line: tree.line };
}

function named(entries: readonly Entry[], sort: Sort | undefined, line: Line): Pair {
  const ends = entries.flatMap(({ key, value }) => {
    const end = endIn(wordsOf(key));
    return end ? [{ end, square: numberIn(value) }] : [];
  });
  if (ends.length !== 2)
    throw refusal(line, 'a snake or ladder needs exactly two ends', 'Give it one "from" and one "to".');
  const label = textOf(entries.find((entry) => /^(type|kind)$/.test(nameOf(entry))));
  return pairOf(ends[0]!, ends[1]!, sort ?? sortOfLabel(label ?? ''), line);
}
