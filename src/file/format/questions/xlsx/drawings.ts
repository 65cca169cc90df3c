import type { XmlElement } from '@rgrove/parse-xml';
import type { Crop } from '../../../model/image.js';
import { anywhere, damaged, isTrue, localName, within, type Part } from './archive.js';
import type { CellPictures } from './cell-pictures.js';
import type { Address, Grid } from './grid.js';

/** Something that a sheet shows, and that is no cell's text. Its address is that of its top left corner. */
export interface Drawing extends Address {
  /** As in "a picture". */
  readonly what: string;
  /** The row in which its middle lies. */
  readonly middle: number;
  /** It could be a logo or a title, as an equation, a chart or a long text could not. */
  readonly mayAdorn: boolean;
  /** The rows in which the middle half of its height begins and ends. */
  readonly core: { readonly top: number; readonly bottom: number };
  /** It begins at the top of its row, as what is pasted into a cell does, however far it hangs down. */
  readonly isSnapped?: boolean;
  /** Where it is one plain picture, which the workbook holds. */
  readonly picture?: { readonly bytes: Uint8Array; readonly crop?: Crop | undefined } | undefined;
}

/** Each by the name of an element that only it has. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^oMath$/, 'an equation'],
  [/^pic$/, 'a picture'],
  [/^graphicFrame$/, 'a chart'],
  [/^t$/, 'a text box'],
];

/** Those that show. A cell's note is none of them. */
export function drawingsOf(sheet: Part, grid: Grid, cellPictures: CellPictures): Drawing[] {
  const anchors = within(sheet.xml, 'drawing').flatMap((link) => {
    const part = sheet.linkedBy(link);
    if (!part) throw damaged();
    return anywhere(part.xml, /^(twoCell|oneCell|absolute)Anchor$/).map((anchor) => ({ anchor, part }));
  });
  const floating = anchors
    .filter(({ anchor }) => !isTrue(anywhere(anchor, /^cNvPr$/)[0]?.attributes['hidden']))
    .flatMap(({ anchor, part }) => {
      const what = KINDS.find(([name]) => anywhere(anchor, name).length > 0)?.[1] ?? 'a shape';
      const [turn] = within(anchor, 'pic', 'spPr', 'xfrm');
      const { rot, flipH, flipV } = turn?.attributes ?? {};
      if (Number(rot) || isTrue(flipH) || isTrue(flipV))
        return placed(anchor, 'a picture that is turned or flipped', grid);
      return placed(anchor, what, grid).map((drawing) => ({ ...drawing, picture: pictureIn(anchor, part) }));
    });
  // Each is written twice, and only the newer form says where it is.
  const objects = anywhere(sheet.xml, /^(oleObjects|controls)$/).flatMap((list) => {
    const what =
      localName(list) === 'controls' ? 'a control, such as a tick box' : 'an equation or another embedded object';
    const places = anywhere(list, /^anchor$/);
    if (places.length > 0) return places.flatMap((anchor) => placed(anchor, what, grid));
    return anywhere(list, /^(oleObject|control)$/).length > 0
      ? { what, row: 1, column: 0, middle: 1, core: { top: 1, bottom: 1 }, mayAdorn: false }
      : [];
  });
  const inCells = grid.pictures
    .filter(({ row, column }) => grid.heightOf(row) > 0 && !grid.hiddenColumns.has(column))
    .map(({ row, column, cell }) => {
      const bytes = cellPictures(cell);
      const place = { row, column, middle: row, core: { top: row, bottom: row } };
      return { ...place, what: 'a picture', mayAdorn: true, picture: bytes && { bytes } };
    });
  return [...floating, ...objects, ...inCells];
}

/** None for a group, where an arrow or a label may belong to it. */
function pictureIn(anchor: XmlElement, part: Part): Drawing['picture'] {
  const bytes = part.pictureOf(within(anchor, 'pic', 'blipFill', 'blip')[0]);
  const cut = within(anchor, 'pic', 'blipFill', 'srcRect')[0]?.attributes ?? {};
  const [left = 0, top = 0, right = 0, bottom = 0] = ['l', 't', 'r', 'b'].map((side) =>
    Math.max(0, Number(cut[side]) / 1e5 || 0),
  );
  if (!bytes || left + right >= 1 || top + bottom >= 1) return undefined;
  return { bytes, crop: left + top + right + bottom > 0 ? { left, top, right, bottom } : undefined };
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
  const core = { top: rowAt(0.75 * top + 0.25 * bottom), bottom: rowAt(0.25 * top + 0.75 * bottom) };
  return [
    {
      what,
      row: rowAt(top),
      column,
      middle: rowAt((top + bottom) / 2),
      core,
      isSnapped: rowAt(top) === row && top <= heightOf(row) / 4,
      mayAdorn,
    },
  ];
}
