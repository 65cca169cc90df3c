import { printable } from '../../base/printable.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { english, type Words } from '../../words/catalogue.js';
import { boardPicture, fullTable, type Picture } from './board-picture.js';
import { boardImages, imageDefs } from './images.js';
import { drawLegend, legendOf, type Legend } from './legend.js';
import { fit, FONT, heightOf, write, type Room } from './lettering.js';
import { at, element, escapeMarkup } from './markup.js';
import { FAINT_INK, INK, PAPER } from './palette.js';
import { drawingPlanOf, type DrawingPlan } from './plan.js';
import { SIDE } from './plane.js';

export interface Page {
  /** A whole SVG file. */
  readonly svg: string;
  /** The side of a square as printed, in millimetres. */
  readonly squareSide: number;
}

interface Layout extends Picture {
  readonly orientation: 'portrait' | 'landscape';
  readonly squareSide: number;
}

interface Content {
  readonly name: string;
  readonly description: string;
  readonly board: Picture;
  readonly legend: Legend;
  readonly footnote: string;
}

const UNITS_PER_MM = 5;
/** In millimetres: what A4 and Letter both leave inside the margins, less a little for rounding. */
const PRINTABLE = { width: 188, height: 256 };
const MARGIN = 10;
const GAP = 14;
/** The share of the page that the legend may take from the board. */
const LEGEND_SHARE = 0.32;

/** One page to print and play on, as a file. */
export function printablePage(definition: Definition, board: Board, footnote: string, words: Words = english): Page {
  const plan = drawingPlanOf(definition, board, fullTable(definition));
  const { width, height, markup, orientation, squareSide } = layOutPage(plan, PRINTABLE, footnote, words);
  const size = { width: `${width / UNITS_PER_MM}mm`, height: `${height / UNITS_PER_MM}mm` };
  const svg = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${width} ${height}`, 'font-family': FONT, fill: INK },
    element('title', {}, escapeMarkup(printable(definition.name))),
    element('style', {}, `@page { size: ${orientation}; margin: ${MARGIN}mm } :root { margin: auto }`),
    element('rect', { width, height, fill: PAPER }),
    markup,
    imageDefs(boardImages(definition), markup),
  );
  return { svg: `<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`, squareSide };
}

/** The title, the board and its legend in a room of so many millimetres: upright or on its side, whichever gives the larger squares. */
export function layOutPage(
  plan: DrawingPlan,
  room: typeof PRINTABLE,
  footnote: string,
  words: Words,
  ground?: boolean,
): Layout {
  const { name, description = '' } = plan.definition;
  const content = {
    name,
    description,
    board: boardPicture(plan, words, ground),
    legend: legendOf(plan, words),
    footnote,
  };
  const [short, long] = [room.width * UNITS_PER_MM, room.height * UNITS_PER_MM];
  const inType = (type: number): Layout => {
    const [upright, sideways] = [compose(content, short, long, type), compose(content, long, short, type)];
    return sideways.squareSide > upright.squareSide * 1.08 ? sideways : upright;
  };
  // Large type, where the board has no use for the room.
  const [small, large] = [inType(13), inType(17)];
  return large.squareSide > small.squareSide * 0.98 ? large : small;
}

function compose(content: Content, width: number, height: number, type: number): Layout {
  const { name, description, board, legend, footnote } = content;
  const centred = (text: string, room: Omit<Room, 'width'>, fill: string): Picture => {
    const lettering = fit(text, { ...room, width: width - 20 });
    const markup = write(lettering, width / 2, lettering.size, { fill, 'text-anchor': 'middle' });
    return { width, height: heightOf(lettering), markup };
  };
  const title = fit(name, { width: width - 20, largest: 46, smallest: 28, bold: true });
  const titleRoom = title.lines[0]?.endsWith('…') ? { lines: 2, largest: 28, smallest: 18 } : { largest: title.size };
  const above = [
    centred(name, { ...titleRoom, bold: true }, INK),
    centred(description, { lines: 3, largest: 16, smallest: 11 }, FAINT_INK),
  ];
  const below = [
    drawLegend(legend, width - 2 * GAP, height * LEGEND_SHARE, type),
    centred(legend.summary, { lines: 5, largest: type, smallest: 10 }, INK),
    centred(footnote, { largest: 11, smallest: 8 }, FAINT_INK),
  ];

  const taken = [...above, ...below].reduce((sum, part) => sum + (part.height > 0 ? part.height + GAP : 0), 0);
  const scale = Math.min(width / board.width, (height - taken - 2) / board.height);
  const scaled = {
    width: board.width * scale,
    height: board.height * scale,
    markup: element('g', { transform: `scale(${scale.toPrecision(5)})` }, board.markup),
  };
  const parts = [...above, scaled, ...below].filter((part) => part.height > 0);
  let y = (height - taken - scaled.height) / 3;
  const stacked = parts.map((part) => {
    const placed = at((width - part.width) / 2, y, part.markup);
    y += part.height + GAP;
    return `${placed}\n`;
  });

  const orientation = width > height ? 'landscape' : 'portrait';
  return { width, height, markup: stacked.join(''), orientation, squareSide: (SIDE * scale) / UNITS_PER_MM };
}
