import { expect, test } from 'vitest';
import type { Geometry } from '../../../src/file/model/definition.js';
import { cellOf, gridOf, squareLabel } from '../../../src/file/layout/geometry.js';

function geometry(path: Geometry['path'], rows: number, columns: number, last = rows * columns): Geometry {
  return { rows, columns, last, path, start: 0, labels: 'coordinates' };
}

const drawn = (shape: Geometry): string =>
  gridOf(shape)
    .map((row) => row.map((square) => square ?? '.').join(' '))
    .join(' / ');

test.each([
  [geometry('serpentine', 3, 3), '7 8 9 / 6 5 4 / 1 2 3'],
  [geometry('serpentine', 2, 3, 5), '. 5 4 / 1 2 3'],
  [geometry('rows', 2, 3, 5), '1 2 3 / 4 5 .'],
  [geometry('spiral', 3, 3), '7 6 5 / 8 9 4 / 1 2 3'],
  [geometry('spiral', 3, 4, 11), '9 8 7 6 / 10 11 . 5 / 1 2 3 4'],
  [geometry('spiral', 5, 3), '9 8 7 / 10 15 6 / 11 14 5 / 12 13 4 / 1 2 3'],
  [geometry('spiral', 3, 1), '3 / 2 / 1'],
])('%o is drawn as %s', (shape, expected) => {
  expect(drawn(shape)).toBe(expected);
});

test('on a serpentine or a spiral of any shape, each square has its own cell, next to the one before', () => {
  for (const path of ['serpentine', 'spiral'] as const) {
    for (let rows = 1; rows <= 8; rows++) {
      for (let columns = 1; columns <= 8; columns++) {
        const shape = geometry(path, rows, columns);
        expect(new Set(gridOf(shape).flat()).size).toBe(shape.last);
        for (let square = 2; square <= shape.last; square++) {
          const [one, other] = [cellOf(shape, square - 1), cellOf(shape, square)];
          expect(Math.abs(one.row - other.row) + Math.abs(one.column - other.column)).toBe(1);
        }
      }
    }
  }
});

test.each([
  ['rows', 1, '(0,0)'],
  ['rows', 6, '(1,1)'],
  ['serpentine', 1, '(0,0)'],
  ['serpentine', 5, '(1,3)'],
  ['spiral', 10, '(1,0)'],
  ['rows', 0, 'start'],
] as const)('with the path %s, square %i has the coordinates %s', (path, square, label) => {
  expect(squareLabel(geometry(path, 3, 4), square)).toBe(label);
});

test('numbered squares go by their numbers', () => {
  expect(squareLabel({ ...geometry('rows', 3, 4), labels: 'numbers' }, 7)).toBe('7');
});
