// A sheet can show what its rows of text do not hold, and hold what it does not show. Whether that matters depends on
// which rows and columns make the questions, so these checks run once those are known, or have been sought in vain.

import { pointsAtEmphasis, pointsAtPicture } from '../cells.js';
import type { Columns } from '../table/columns.js';
import { isHeader, roleOf, speaksOfAnswers } from '../table/headings.js';
import { isTemplate } from '../table/templates.js';
import { columnName, SheetFault, type Row } from '../rows.js';
import type { Cell, Flaw } from './cells.js';
import type { Drawing } from './drawings.js';
import type { Grid, GridRow } from './grid.js';

export interface Sheet {
  readonly grid: Grid;
  readonly drawings: readonly Drawing[];
  /** What shows of the grid. */
  readonly rows: readonly Row[];
}

type Table = Pick<Columns, 'header' | 'question' | 'right' | 'wrong' | 'options' | 'body'>;

const MOST_FAULTS = 20;

export function faultsOf(sheet: Sheet, table: Table | undefined, keepsPictures: boolean): SheetFault[] {
  const hidden = [...hiddenHeader(sheet, table), ...hiddenBody(sheet), ...hiddenColumns(sheet, table)];
  // With a column missing, the others are not what they seem.
  if (hidden.length > 0) return hidden;
  const stored = new Map(sheet.grid.rows.map((row) => [row.number, row]));
  const storedOf = (row: Row): GridRow => stored.get(row.number)!;
  return [
    ...drawingsInTheWay(sheet, table, keepsPictures),
    ...(table ? flawedCells(sheet, table, storedOf) : []),
    ...markedAnswers(sheet, table, storedOf),
  ].slice(0, MOST_FAULTS);
}

const cellName = (column: number, row: number): string => `cell ${columnName(column)}${row}`;
const textsOf = ({ cells }: GridRow): string[] => Array.from(cells, (cell) => cell?.text ?? '');

/** The row to cite, even if it shows no text. */
const rowAt = ({ rows }: Sheet, number: number): Row =>
  rows.find((row) => row.number === number) ?? { number, line: number, cells: [] };

function hiddenHeader(sheet: Sheet, table: Table | undefined): SheetFault[] {
  if (table?.header || sheet.rows.some(({ cells }) => isHeader(cells))) return [];
  const hidden = sheet.grid.rows.filter(({ isHidden }) => isHidden);
  const header = hidden.find((row) => isHeader(textsOf(row)));
  if (!header) return [];
  return [
    new SheetFault(`row ${header.number} is hidden, and names the columns`, 'Unhide it.', rowAt(sheet, header.number)),
  ];
}

function hiddenBody(sheet: Sheet): SheetFault[] {
  const last = sheet.rows.at(-1);
  const hidden = sheet.grid.rows.find(({ number, isHidden }) => isHidden && number > (last?.number ?? 0));
  if (!hidden || (last && !isHeader(last.cells))) return [];
  const cure = 'Unhide the questions, or take the filter away.';
  return [new SheetFault(`from row ${hidden.number} on, every row is hidden`, cure, rowAt(sheet, hidden.number))];
}

function hiddenColumns(sheet: Sheet, table: Table | undefined): SheetFault[] {
  const shown = sheet.grid.rows.filter(({ isHidden }) => !isHidden);
  const header = shown.find((row) => (table?.header ? row.number === table.header.number : isHeader(textsOf(row))));
  const first = header ? header.number + 1 : (table?.body[0]?.number ?? 0);
  const body = shown.filter(({ number }) => number >= first);
  return [...sheet.grid.hiddenColumns].flatMap((column) => {
    const filled = body.find(({ cells }) => cells[column]);
    if (!filled || (header && isNeedless(column, textsOf(header), table))) return [];
    const cure = header
      ? 'Unhide it, or head it "notes" if it is no part of the game.'
      : 'Unhide it, and put a row above the questions that names each column: question, right answer, wrong or notes.';
    const message = `column ${columnName(column)} is hidden, and the questions may need it`;
    return new SheetFault(message, cure, rowAt(sheet, (header ?? filled).number));
  });
}

/** Whether the columns that show make the same game, but for a wrong answer, whatever this hidden one holds. */
function isNeedless(column: number, headings: readonly string[], table: Table | undefined): boolean {
  const role = roleOf(headings[column] ?? '');
  if (role === 'aside' || role === 'wrong' || role === 'explanation') return true;
  if (!table?.header) return false;
  const { right, options } = table;
  // A letter or a number for the right option counts the hidden ones too.
  if (
    options.length > 0 &&
    (role ? role === 'option' || role === 'answer' : column <= options.at(-1)! && column >= options[0]! - 1)
  )
    return false;
  const rightRole = roleOf(headings[right] ?? '');
  return role !== 'right' && (rightRole === 'right' || (rightRole === 'answer' && role !== 'answer'));
}

/** The row that a picture lies over, of those that show any text. Over several, it may be meant for them all. */
function rowUnder({ row, core, isSnapped }: Drawing, { rows, drawings }: Sheet): Row | undefined {
  const [own, covered] = [
    rows.find(({ number }) => number === row),
    rows.filter(({ number }) => number >= core.top && number <= core.bottom),
  ];
  const needsIt = ({ number, cells }: Row): boolean =>
    cells.some(pointsAtPicture) && !drawings.some((each) => each.row === number);
  if (isSnapped && own) return covered.some(needsIt) ? undefined : own;
  return covered.length > 1 ? undefined : (covered[0] ?? own);
}

/** Each question's picture: the only one over its row, and not in the place of an answer. */
export function questionPictures(
  sheet: Sheet,
  { header, question, right, wrong, options, body }: Table,
): Map<Drawing, Row> {
  const first = header ? header.number + 1 : (body[0]?.number ?? 0);
  const placed = sheet.drawings.flatMap((drawing) => {
    const row = drawing.picture && drawing.middle >= first ? rowUnder(drawing, sheet) : undefined;
    return row && row.number >= first ? [[drawing, row] as const] : [];
  });
  const isAnswer = ({ column }: Drawing, { cells }: Row): boolean =>
    !cells[column] &&
    (header
      ? speaksOfAnswers(header.cells[column] ?? '') || [right, ...wrong, ...options].includes(column)
      : column > question && column < cells.length);
  const rows = placed.map(([, row]) => row);
  return new Map(
    placed.filter(([drawing, row]) => rows.indexOf(row) === rows.lastIndexOf(row) && !isAnswer(drawing, row)),
  );
}

function drawingsInTheWay(sheet: Sheet, table: Table | undefined, keepsPictures: boolean): SheetFault[] {
  const kept = keepsPictures && table ? questionPictures(sheet, table) : new Map<Drawing, Row>();
  const header = table ? table.header : sheet.rows.find(({ cells }) => isHeader(cells));
  const body = table?.body ?? sheet.rows.filter(({ number }) => number > (header?.number ?? 0));
  const start = header ? header.number + 1 : (body[0]?.number ?? 0);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  // Whoever speaks of a picture and has one does not mean a logo.
  const pictured = new Set([...kept.values()].map(({ number }) => number));
  const isPointedAt =
    !(header && isTemplate(header)) &&
    body.some(({ number, cells }) => !pictured.has(number) && pointsAtPicture(cells[table?.question ?? 0] ?? ''));
  // A logo or a title: above the questions, or hanging down beside the table, and no question speaks of such a thing.
  const isOrnament = ({ row, column, middle, mayAdorn }: Drawing): boolean =>
    mayAdorn && !isPointedAt && (middle < start || (row < start && column >= width));
  const cure = 'Write what it shows into the cells, or delete the questions that need it. Then delete it.';
  return (
    sheet.drawings
      .filter((drawing) => !isOrnament(drawing) && !kept.has(drawing))
      // Without columns, what is amiss with the rows says more.
      .filter(({ picture }) => !(keepsPictures && picture && !table))
      .slice(0, MOST_FAULTS)
      .map(({ what, row, column, picture }) => {
        const [place, cited] = [`at ${cellName(column, row)} there is ${what}`, rowAt(sheet, row)];
        if (!keepsPictures || !picture) return new SheetFault(`${place}, which a question cannot show`, cure, cited);
        const mend =
          'A question can have one picture, and an answer none. Put it in a column of its own, and make the row as tall as it is.';
        return new SheetFault(`${place} that is not plainly one question's own`, mend, cited);
      })
  );
}

const AS_TEXT = "type what it shows as text, with ' before it.";
const FLAWS: Readonly<Record<Flaw, readonly [cause: string, cure: string]>> = {
  struck: [
    'has text that is struck out',
    'Delete what is struck out, or hide its row. If it does belong to the game, take the line away.',
  ],
  invisible: ['holds something that its colour or its number format hides', 'Make it show, or delete it.'],
  signs: [
    'is in a font that draws other signs than the letters stored',
    'Choose an ordinary font, and insert the signs themselves, such as ✓ or →.',
  ],
  lost: [
    'has a letter that was saved in another encoding than Unicode',
    'Type it again, and save the workbook as XLSX.',
  ],
  format: [
    'has a number or a date that cannot be shown here as the spreadsheet shows it',
    `Choose another format, or ${AS_TEXT}`,
  ],
  country: [
    'has a date or a time whose format differs between China, Taiwan, Japan and Korea',
    `Give the game its language, zh, zh-TW, ja or ko; or ${AS_TEXT}`,
  ],
};

function flawedCells({ rows }: Sheet, table: Table, storedOf: (row: Row) => GridRow): SheetFault[] {
  const { header, question, right, wrong, options, body } = table;
  const used = [question, right, ...wrong, ...options];
  const speaksOfEmphasis = ({ cells }: Row): boolean => cells.some(pointsAtEmphasis);
  const isToldAbove = rows.some((row) => row.number < (body[0]?.number ?? 0) && speaksOfEmphasis(row));

  const faultOf = (row: Row, column: number): readonly [cause: string, cure: string] | undefined => {
    const { cells, continued } = storedOf(row);
    const { flaw, hasEmphasis } = cells[column] ?? {};
    if (row === header)
      return flaw === 'struck' ? [FLAWS.struck[0], 'Delete its column, or take the line away.'] : undefined;
    if (flaw) return FLAWS[flaw];
    if (column === question && continued.includes(column))
      return [
        'is merged with the one above, so one question or heading has several rows',
        'Give the header one row, and each question one, with its answers side by side.',
      ];
    if (hasEmphasis && (isToldAbove || speaksOfEmphasis(row)))
      return [
        'marks some of its words by their style, which a question cannot show',
        'Mark them with capitals or quotes, say so in the question, and take the style away.',
      ];
    return undefined;
  };
  return [...(header ? [header] : []), ...body].flatMap((row) =>
    used.flatMap((column) => {
      const fault = faultOf(row, column);
      return fault ? new SheetFault(`${cellName(column, row.number)} ${fault[0]}`, fault[1], row) : [];
    }),
  );
}

/** Many a teacher lists the answers in any order, and marks the right one in bold or in colour. */
function markedAnswers({ rows }: Sheet, table: Table | undefined, storedOf: (row: Row) => GridRow): SheetFault[] {
  if (table && table.options.length > 0) return [];
  const body = table?.body ?? rows;
  const marks = body.flatMap((row) => {
    const filled = row.cells.flatMap((text, column) => (text ? column : []));
    const answers = table ? [table.right, ...table.wrong].filter((column) => row.cells[column]) : filled.slice(1);
    return standingOut(answers, storedOf(row).cells).map((column) => ({ row, column }));
  });
  // Against a heading that says "wrong", only a habit counts: marks in most rows, and not all in one column.
  const isHabit = marks.length > body.length / 2 && marks.some(({ column }) => column !== marks[0]!.column);
  const isHeadedWrong = table?.wrong.some((column) => roleOf(table.header?.cells[column] ?? '') === 'wrong') ?? true;
  const mark = marks.find(({ column }) => column !== table?.right);
  if (!mark || (isHeadedWrong && !isHabit)) return [];
  const message = `${cellName(mark.column, mark.row.number)} stands out by its style or colour, which may mark the right answer`;
  const cure =
    'Move every right answer into one column, head it "right answer" and the others "wrong", and take the marks away.';
  return [new SheetFault(message, cure, mark.row)];
}

/** Those of the columns whose look is the rarest in this row; of two as rare, not the plain one. */
function standingOut(columns: readonly number[], cells: readonly (Cell | undefined)[]): number[] {
  const groups = new Map<string, number[]>();
  for (const column of columns) {
    const look = cells[column]?.look ?? '';
    groups.set(look, [...(groups.get(look) ?? []), column]);
  }
  if (groups.size < 2) return [];
  return [...groups].sort(([a, some], [b, others]) => some.length - others.length || (a < b ? 1 : -1))[0]![1];
}
