/** A row of a sheet that is not empty. */
export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  /** Where an editor shows it: a cell of several lines puts the rows after it further down. */
  readonly line: number;
  /** Each as it is displayed, trimmed. The last is not empty. */
  readonly cells: readonly string[];
  /** In a text file: what parts its cells. */
  readonly separator?: string;
  /** It is a line of a file that has no columns. */
  readonly isLine?: boolean;
  /** In a text file: a separator in it seems to be part of a text. */
  readonly seemsMiscut?: boolean;
}

/** Why a sheet is refused. */
export class SheetFault extends Error {
  constructor(
    message: string,
    readonly cure: string,
    readonly row?: Row,
  ) {
    super(message);
  }
}

/** Something is left out, and the rest is read. */
export class SheetNote extends SheetFault {}

export class SheetLimit extends SheetFault {}

export class SheetEncoding extends SheetFault {}

/** One row, or none if it is empty. */
export function rowOf(number: number, line: number, cells: readonly string[]): Row[] {
  const length = cells.findLastIndex(Boolean) + 1;
  return length === 0 ? [] : [{ number, line, cells: cells.slice(0, length) }];
}

export const lineOf = (line: number, text: string): Row => ({ number: line, line, cells: [text], isLine: true });

export const nameOfRow = ({ number, isLine }: Row): string => `${isLine ? 'line' : 'row'} ${number}`;

export const filledCells = (row: Row): string[] => row.cells.filter(Boolean);

/** The cells of a column that are not empty. */
export const columnOf = (rows: readonly Row[], index: number): string[] =>
  rows.flatMap(({ cells }) => cells[index] || []);

/** The columns that are not empty. */
export function usedColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, index) => index).filter((index) => rows.some(({ cells }) => cells[index]));
}

export const mostly = <Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean =>
  items.filter(holds).length > items.length / 2;

export const rowFault = (row: Row, what: string, cure: string): SheetFault =>
  new SheetFault(`${nameOfRow(row)} ${what}`, cure, row);

/** A, B, ... Z, AA. */
export function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
