import type { XmlElement } from '@rgrove/parse-xml';
import { anywhere, damaged, isTrue, localName, within, type Part } from './archive.js';
import type { Address, Grid } from './grid.js';

/** Something that a sheet shows, and that is no cell's text. Its address is that of its top left corner. */
export interface Drawing extends Address {
  /** As in "a picture". */
  readonly what: string;
  /** The row in which its middle lies. */
  readonly middle: number;
  /** It could be a logo or a title, as an equation, a chart or a long text could not. */
  readonly mayAdorn: boolean;
}

/** Each by the name of an element that only it has. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^oMath$/, 'an equation'],
  [/^pic$/, 'a picture'],
  [/^graphicFrame$/, 'a chart'],
  [/^t$/, 'a text box'],
];

/** Those that show. A cell's note is none of them. */
export function drawingsOf(sheet: Part, grid: Grid): Drawing[] {
  const anchors = within(sheet.xml, 'drawing').flatMap((link) => {
    const part = sheet.linkedBy(link);
    if (!part) throw damaged();
    return anywhere(part.xml, /^(twoCell|oneCell|absolute)Anchor$/);
  });
  const floating = anchors
    .filter((anchor) => !isTrue(anywhere(anchor, /^cNvPr$/)[0]?.attributes['hidden']))
    .flatMap((anchor) =>
      placed(anchor, KINDS.find(([name]) => anywhere(anchor, name).length > 0)?.[1] ?? 'a shape', grid),
    );
  // Each is written twice, and only the newer form says where it is.
  const objects = anywhere(sheet.xml, /^(oleObjects|controls)$/).flatMap((list) => {
    const what =
      localName(list) === 'controls' ? 'a control, such as a tick box' : 'an equation or another embedded object';
    const places = anywhere(list, /^anchor$/);
    if (places.length > 0) return places.flatMap((anchor) => placed(anchor, what, grid));
    return anywhere(list, /^(oleObject|control)$/).length > 0
      ? { what, row: 1, column: 0, middle: 1, mayAdorn: false }
      : [];
  });
  const inCells = grid.pictures
    .filter(({ row, column }) => grid.heightOf(row) > 0 && !grid.hiddenColumns.has(column))
    .map((address) => ({ ...address, what: 'a picture', middle: address.row, mayAdorn: true }));
  return [...floating, ...objects, ...inCells];
}

/** Drawings are measured in these. */
const UNITS_A_POINT = 12_700;
/** No picture that matters here is taller, and it bounds the work. */
const MOST_ROWS_SPANNED = 200;
const LONGEST_TITLE = 200;

/** None if it has shrunk away with its hidden rows or columns. */
function placed(anchor: XmlElement, what: string, { heightOf, hiddenColumns }: Grid): Drawing[] {
  const field = (corner: string, name: string): number => Number(within(anchor, corner, name)[0]?.text) || 0;
  const points = (element: string, name: string): number =>
    Number(within(anchor, element)[0]?.attributes[name] ?? 0) / UNITS_A_POINT;
  const [row, column] = [field('from', 'row') + 1, field('from', 'col')];
  const top = field('from', 'rowOff') / UNITS_A_POINT + points('pos', 'y');
  let bottom = top + points('ext', 'cy');
  if (within(anchor, 'to').length > 0) {
    const [lastRow, lastColumn] = [field('to', 'row') + 1, field('to', 'col') - (field('to', 'colOff') > 0 ? 0 : 1)];
    bottom = Math.min(field('to', 'rowOff') / UNITS_A_POINT, heightOf(lastRow));
    for (let at = row; at < Math.min(lastRow, row + MOST_ROWS_SPANNED); at++) bottom += heightOf(at);
    let shown = column;
    while (hiddenColumns.has(shown)) shown++;
    if ((heightOf(row) === 0 && bottom === 0) || (shown > column && shown > lastColumn)) return [];
  }
  const rowAt = (depth: number): number => {
    let at = row;
    for (let left = depth; left >= heightOf(at) && at < row + MOST_ROWS_SPANNED; at++) left -= heightOf(at);
    return at;
  };
  const letters = anywhere(anchor, /^t$/).reduce((sum, { text }) => sum + text.length, 0);
  const mayAdorn = !/equation|chart/.test(what) && letters <= LONGEST_TITLE;
  return [{ what, row: rowAt(top), column, middle: rowAt((top + bottom) / 2), mayAdorn }];
}
