// A column of pictures' names is known by its cells, where no heading says so. It must not be taken for wrong answers.

import { isPictureName, type WhyNoPicture } from '../question.js';
import { columnOf, rowOf, usedColumns, type Row } from '../rows.js';
import { isHeader, roleOf } from './headings.js';

/** The rows without that column, and its names by their rows' numbers. */
export function withoutPictureColumn(
  rows: readonly Row[],
  whyNoPicture: WhyNoPicture | undefined,
): { rows: readonly Row[]; names: ReadonlyMap<number, string> } {
  if (!whyNoPicture || !rows.some(({ cells }) => cells.some(isPictureName))) return { rows, names: new Map() };
  const at = rows.findIndex(({ cells }) => isHeader(cells));
  const [header, body] = [rows[at], rows.slice(at + 1)];
  // A quiz about files has such answers too, but not the files.
  const isOfPictures = (index: number): boolean =>
    !roleOf(header?.cells[index] ?? '') &&
    columnOf(body, index).every(isPictureName) &&
    columnOf(body, index).some((name) => whyNoPicture(name) === undefined);
  const column = usedColumns(body).find(isOfPictures);
  if (column === undefined) return { rows, names: new Map() };
  const emptied = (row: Row): Row[] =>
    rowOf(
      row.number,
      row.line,
      row.cells.map((cell, index) => (index === column ? '' : cell)),
    ).map((each) => ({ ...row, ...each }));
  return {
    rows: rows.flatMap(emptied),
    names: new Map(body.flatMap(({ number, cells }) => (cells[column] ? [[number, cells[column]]] : []))),
  };
}
