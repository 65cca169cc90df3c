import type { Pair, Reading } from '../reading.js';
import { refusal } from '../source.js';
import { numberIn, type Tree } from './tree.js';

const PLAIN = -1;

/** Only a matrix has -1 in its rows, which tells one of two rows from a list of two pairs. */
export function isMatrix(tree: Tree): tree is Tree & { kind: 'list' } {
  const isPlain = (cell: Tree): boolean => cell.kind === 'value' && Number(cell.text) === PLAIN;
  return tree.kind === 'list' && tree.items.some((row) => row.kind === 'list' && row.items.some(isPlain));
}

/** LeetCode's board: serpentine from the bottom left, each cell the square that it leads to. */
export function readMatrix({ items: rows, line }: Tree & { kind: 'list' }): Reading {
  const side = rows.length;
  const pairs = rows.flatMap((row, fromTop) => {
    if (row.kind !== 'list' || row.items.length !== side) {
      const cause = `row ${fromTop + 1} does not have ${side} cells, as a square matrix of ${side} rows needs`;
      throw refusal(row.line, cause, 'Give every row as many cells as there are rows, with -1 for a plain square.');
    }
    const level = side - 1 - fromTop;
    return row.items.flatMap((cell, column): Pair[] => {
      const from = level * side + (level % 2 === 0 ? column + 1 : side - column);
      const to = numberIn(cell);
      return to === PLAIN ? [] : [{ from, to, sort: undefined, line: cell.line }];
    });
  });
  const size = { last: side * side, columns: side, line };
  return { format: "LeetCode's matrix", pairs, size, start: 1, isByPosition: true, unchained: true, notes: [] };
}
