import type { XmlElement } from '@rgrove/parse-xml';
import { LIMITS } from '../../../model/limits.js';
import { damaged, isTrue, within } from './archive.js';
import type { Cell, CellReader } from './cells.js';

/** A row that holds something. */
export interface GridRow {
  readonly number: number;
  readonly isHidden: boolean;
  /** By column, hidden or not. A merged cell stands in each of its rows, in the first of its columns that shows. */
  readonly cells: (Cell | undefined)[];
  /** The columns whose cell is merged with the one above. */
  readonly continued: number[];
}

export interface Grid {
  readonly rows: readonly GridRow[];
  readonly hiddenColumns: ReadonlySet<number>;
  /** In points. A hidden row has none. */
  readonly heightOf: (row: number) => number;
  /** The cells that hold a picture in place of a value. */
  readonly pictures: readonly (Address & { readonly cell: XmlElement })[];
}

/** Rows count from 1, and columns from 0. */
export interface Address {
  readonly row: number;
  readonly column: number;
}

const MOST_ROWS = 1_048_576;
/** One past the limit is enough for the sheet to be refused. */
const LAST_COLUMN = LIMITS.sheetColumns;
/** A row or a column that was dragged shut may keep a pixel or two. In points, and in characters. */
const [LEAST_HEIGHT, LEAST_WIDTH] = [2, 0.3];

export function gridOf(sheet: XmlElement, read: CellReader): Grid {
  const usualHeight = Number(within(sheet, 'sheetFormatPr')[0]?.attributes['defaultRowHeight']) || 15;
  const heights = new Map<number, number>();
  const pictures: Grid['pictures'][number][] = [];
  const hiddenColumns = hiddenColumnsOf(sheet);
  let number = 0;
  const rows = within(sheet, 'sheetData', 'row').flatMap((row): GridRow[] => {
    const { r, hidden, ht } = row.attributes;
    number = Number(r ?? number + 1);
    if (!Number.isInteger(number) || number < 1 || number > MOST_ROWS) throw damaged();
    const isHidden = isTrue(hidden) || parseFloat(ht ?? '') < LEAST_HEIGHT;
    heights.set(number, isHidden ? 0 : Number(ht) || usualHeight);
    const cells: (Cell | undefined)[] = [];
    let column = -1;
    for (const element of within(row, 'c')) {
      column = Math.min(addressOf(element.attributes['r'])?.column ?? column + 1, LAST_COLUMN);
      if (isPicture(element)) pictures.push({ row: number, column, cell: element });
      else cells[column] = read(element) ?? cells[column];
    }
    return cells.some(Boolean) ? [{ number, isHidden, cells, continued: [] }] : [];
  });
  rows.sort((a, b) => a.number - b.number);
  merge(rows, sheet, hiddenColumns);
  return { rows, hiddenColumns, pictures, heightOf: (row) => heights.get(row) ?? usualHeight };
}

function addressOf(reference = ''): Address | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d*)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) return undefined;
  return {
    row: Number(digits),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

/** Excel gives such a cell an error and "value metadata"; Google Sheets and WPS give it a formula. */
function isPicture(cell: XmlElement): boolean {
  const { t, vm } = cell.attributes;
  return (t === 'e' && vm !== undefined) || /\b(IMAGE|DISPIMG|SPARKLINE)\(/i.test(within(cell, 'f')[0]?.text ?? '');
}

function hiddenColumnsOf(sheet: XmlElement): Set<number> {
  const columns = new Set<number>();
  for (const { attributes } of within(sheet, 'cols', 'col')) {
    const { min, max = min, hidden, width = '' } = attributes;
    if (!isTrue(hidden) && !(parseFloat(width) < LEAST_WIDTH)) continue;
    for (let column = Math.max(Number(min), 1); column <= Math.min(Number(max), LAST_COLUMN + 1); column++)
      columns.add(column - 1);
  }
  return columns;
}

/** What a merged cell covers is not shown, though it may still be stored. A row with nothing of its own stays empty. */
function merge(rows: readonly GridRow[], sheet: XmlElement, hiddenColumns: ReadonlySet<number>): void {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const ranges = within(sheet, 'mergeCells', 'mergeCell')
    .flatMap(({ attributes }) => {
      const [from, to] = (attributes['ref'] ?? '').split(':').map((corner) => addressOf(corner));
      return from && to ? { from, to, cell: byNumber.get(from.row)?.cells[from.column] } : [];
    })
    .sort((a, b) => b.from.row - a.from.row);
  // Going down the rows, this holds the latest range to have begun in each column.
  const covering: (typeof ranges)[number][] = [];
  for (const { number, cells, continued } of rows) {
    while (ranges.length > 0 && ranges.at(-1)!.from.row <= number) {
      const range = ranges.pop()!;
      for (let column = range.from.column; column <= Math.min(range.to.column, LAST_COLUMN); column++)
        covering[column] = range;
    }
    const placed = new Set<unknown>();
    covering.forEach((range, column) => {
      if (range.to.row < number) return;
      const isFirst = !placed.has(range) && (!hiddenColumns.has(column) || column === range.to.column);
      cells[column] = isFirst ? range.cell : undefined;
      if (isFirst) placed.add(range);
      if (cells[column] && range.from.row < number) continued.push(column);
    });
    const isTopShown = (column: number): boolean => !byNumber.get(covering[column]!.from.row)?.isHidden;
    if (cells.every((cell, column) => !cell || (continued.includes(column) && isTopShown(column)))) cells.length = 0;
  }
}
