import type { Columns } from '../table/columns.js';
import type { SheetPicture } from '../question.js';
import { columnName, rowOf, type Row, type SheetFault } from '../rows.js';
import { damaged, localName, mainPart, within } from './archive.js';
import { cellPicturesOf } from './cell-pictures.js';
import { cellReaders } from './cells.js';
import { drawingsOf } from './drawings.js';
import { faultsOf, questionPictures } from './faults.js';
import { gridOf, type Grid } from './grid.js';

export { NO_VALUE } from './cells.js';

/** One of a workbook's visible sheets. */
export interface Worksheet {
  readonly name: string;
  /** What shows: no hidden row, and nothing in a hidden column. */
  readonly rows: readonly Row[];
  /** Why these rows would not make the questions that the teacher sees. Without columns, if none could be found. */
  faults(columns: Columns | undefined, keepsPictures: boolean): SheetFault[];
  /** The questions' own, by the numbers of their rows. */
  pictures(columns: Columns): Map<number, SheetPicture>;
}

/** `language` decides what a spreadsheet leaves to the computer that shows it: the decimal mark, the short date, TRUE and FALSE. */
export function worksheetsOf(bytes: Uint8Array, language: string | undefined): Worksheet[] {
  const workbook = mainPart(bytes);
  const readerOf = cellReaders(workbook, language);
  const cellPictures = cellPicturesOf(workbook);
  return within(workbook.xml, 'sheets', 'sheet').flatMap((entry): Worksheet[] => {
    const { name = '', state = '' } = entry.attributes;
    if (/hidden/i.test(state)) return [];
    const sheet = workbook.linkedBy(entry);
    if (!sheet) throw damaged();
    // A tab may also hold a chart, a dialog or macros.
    if (localName(sheet.xml) !== 'worksheet') return [];
    const grid = gridOf(sheet.xml, readerOf(sheet.xml));
    const [rows, drawings] = [shownRows(grid), drawingsOf(sheet, grid, cellPictures)];
    const pictures = (columns: Columns): Map<number, SheetPicture> =>
      new Map(
        [...questionPictures({ grid, rows, drawings }, columns)].map(([{ column, picture }, row]) => [
          row.number,
          { row, name: `cell ${columnName(column)}${row.number}`, ...picture },
        ]),
      );
    return [{ name, rows, pictures, faults: (...given) => faultsOf({ grid, rows, drawings }, ...given) }];
  });
}

function shownRows({ rows, hiddenColumns }: Grid): Row[] {
  return rows.flatMap(({ number, isHidden, cells }) => {
    const texts = Array.from(cells, (cell, column) => (hiddenColumns.has(column) ? '' : (cell?.text ?? '')));
    return isHidden ? [] : rowOf(number, number, texts);
  });
}
