import { boardPicture, type Picture } from '../picture/board-picture.js';
import { fit, write } from '../picture/lettering.js';
import { at, element } from '../picture/markup.js';
import { layOutPage } from '../picture/page.js';
import { FAINT_INK, INK, PAPER } from '../picture/palette.js';
import { drawingPlanOf } from '../picture/plan.js';
import { SIDE } from '../picture/plane.js';
import { CUT, drawing, HEAD, sheet, type KitContext, type Size } from './sheet.js';

export interface BoardSheets {
  readonly sheets: readonly string[];
  readonly squareSide: number;
}

/** How a picture is spread over sheets. A turned one lies on its side. */
interface Tiling {
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
  readonly isTurned: boolean;
}

export const MOST_SHEETS = 64;
/** A smaller square has no room for a counter. */
export const SMALLEST_SQUARE = 10;
const OVERLAP = 10;
/** Round a tile, so that its cut lines and marks are printed whole. */
const EDGE = 2;
const MARK = 3.5;

/** On as many sheets as make it largest, up to `most`; without that, on the fewest that leave room for a counter. */
export function boardSheets(context: KitContext, most: number | undefined, footnote: string): BoardSheets {
  const { definition, board, seats, page, words, ground } = context;
  const plan = drawingPlanOf(definition, board, seats);
  const picture = boardPicture(plan, words, ground);
  const tile = { width: page.width - 2 * EDGE, height: page.height - HEAD - 2 * EDGE };
  const single = layOutPage(plan, page, footnote, words, ground);

  let count = most ?? 1;
  const sideOn = (sheets: number): number =>
    sheets > 1 ? tilingOf(picture, tile, sheets).scale * SIDE : single.squareSide;
  while (most === undefined && count < MOST_SHEETS && sideOn(count) < SMALLEST_SQUARE) count++;
  if (count > 1) return tiled(context, picture, tile, tilingOf(picture, tile, count));

  const content = drawing(page, scaled(single.orientation === 'landscape' ? turned(single) : single, page.width));
  return { sheets: [sheet(context, 'board', content)], squareSide: single.squareSide };
}

function turned({ width, height, markup }: Picture): Picture {
  const transform = `translate(${height}) rotate(90)`;
  return { width: height, height: width, markup: element('g', { transform }, markup) };
}

function scaled({ width, markup }: Picture, to: number): string {
  return element('g', { transform: `scale(${(to / width).toPrecision(6)})` }, markup);
}

function tilingOf(picture: Picture, tile: Size, most: number): Tiling {
  const reach = (count: number, side: number): number => count * (side - OVERLAP) + OVERLAP;
  const tilings = [false, true].flatMap((isTurned) => {
    const [width, height] = isTurned ? [picture.height, picture.width] : [picture.width, picture.height];
    return Array.from({ length: most }, (_, index) => {
      const across = index + 1;
      const scale = Math.min(reach(across, tile.width) / width, reach(Math.floor(most / across), tile.height) / height);
      const needed = (length: number, side: number): number =>
        Math.max(1, Math.ceil((length * scale - OVERLAP) / (side - OVERLAP) - 1e-6));
      return { columns: needed(width, tile.width), rows: needed(height, tile.height), scale, isTurned };
    });
  });
  return tilings.reduce((best, tiling) => (tiling.scale > best.scale * 1.001 ? tiling : best));
}

function tiled(
  context: KitContext,
  upright: Picture,
  tile: Size,
  { columns, rows, scale, isTurned }: Tiling,
): BoardSheets {
  const { paper } = context.words;
  const picture = isTurned ? turned(upright) : upright;
  const pitch = { x: tile.width - OVERLAP, y: tile.height - OVERLAP };
  const left = (columns * pitch.x + OVERLAP - picture.width * scale) / 2;
  const top = (rows * pitch.y + OVERLAP - picture.height * scale) / 2;
  const whole = element('g', { id: 'board' }, at(left, top, scaled(picture, picture.width * scale)));

  const sheets = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const view = { ...tile, viewBox: [column * pitch.x, row * pitch.y, tile.width, tile.height].join(' ') };
    // A seam that runs down the sheet is one that runs across it, mirrored in the diagonal.
    const down = (markup: string): string => element('g', { transform: 'matrix(0 1 1 0 0 0)' }, markup);
    const glue = write(fit(paper.glue, { width: 60, largest: 3.2 }), 0, 1, { 'text-anchor': 'middle' });
    const glueDown = element('g', { transform: 'rotate(90)' }, glue);
    const parts = [
      element('svg', view, index === 0 ? whole : element('use', { href: '#board' })),
      row < rows - 1 ? at(0, pitch.y, strip(tile.width), at(tile.width / 2, OVERLAP / 2, glue)) : '',
      column < columns - 1 ? at(pitch.x, 0, down(strip(tile.height)), at(OVERLAP / 2, tile.height / 2, glueDown)) : '',
      row > 0 ? seam(tile.width, true) : '',
      column > 0 ? down(seam(tile.height, true)) : '',
    ];
    const frame = { width: tile.width + 2 * EDGE, height: tile.height + 2 * EDGE };
    const title = `${paper.tile({ sheet: index + 1, sheets: columns * rows })} (${gridName(column, row, columns, rows)})`;
    return sheet(context, 'board', drawing(frame, at(EDGE, EDGE, ...parts)), title, paper.joining);
  });
  return { sheets, squareSide: scale * SIDE };
}

/** Where a sheet lies among the others, in no language. */
function gridName(column: number, row: number, columns: number, rows: number): string {
  return [columns > 1 && `→ ${column + 1}/${columns}`, rows > 1 && `↓ ${row + 1}/${rows}`].filter(Boolean).join(', ');
}

/** What the next sheet covers. It repeats that sheet's edge faintly, so that a cut a little off leaves no gap. */
function strip(length: number): string {
  const veil = element('rect', { y: 1, width: length, height: OVERLAP - 0.9, fill: PAPER, opacity: 0.8 });
  return veil + seam(length, false);
}

/** The line on which two sheets meet, with marks that are whole again when they do. */
function seam(length: number, isCut: boolean): string {
  const line = isCut ? { ...CUT, 'stroke-dasharray': '2.5 1.5' } : { ...CUT, stroke: FAINT_INK, 'stroke-width': 0.12 };
  const mark = (x: number): string =>
    element('circle', { class: 'mark', cx: x, r: MARK / 2, ...CUT, fill: PAPER }) +
    element('path', { d: `M${x} ${-MARK / 2}v${MARK}`, stroke: INK, 'stroke-width': 0.3 });
  return (
    element('path', { d: `M${-EDGE} 0h${length + 2 * EDGE}`, ...line }) + mark(2 * OVERLAP) + mark(length - 2 * OVERLAP)
  );
}
