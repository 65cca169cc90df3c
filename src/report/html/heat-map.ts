import { boardFromJson } from '../../layout/from-json.js';
import { squareLabel } from '../../layout/geometry.js';
import { plannedBoard, type Overlay } from '../../picture/board-picture.js';
import { briefRate, rate } from '../figures.js';
import { HEAT_RAMP, heatColour, hottestOf } from '../scales.js';
import type { HeatMap } from '../report.js';
import { spansBoards } from '../study.js';
import { tag, textTag } from './tags.js';

/** In pixels: a square is no larger on a small board, and no smaller on a wide one, which then scrolls. */
const SQUARE = { largest: 92, smallest: 30 };

/** Colours each square by its landings in a game, which are given from square 0. */
export function heatOverlay(squares: readonly number[]): Overlay {
  const hottest = hottestOf(squares.slice(1));
  return { fills: bySquare(squares, (mean) => heatColour(mean / hottest)), captions: bySquare(squares, briefRate) };
}

function bySquare(squares: readonly number[], text: (mean: number, square: number) => string): Map<number, string> {
  return new Map(squares.slice(1).map((mean, index) => [index + 1, text(mean, index + 1)]));
}

export function heatFigure({ trial: { definition, result } }: HeatMap): string {
  const board = boardFromJson(definition, result.layout);
  const { squares, snakes, ladders } = result.usage;
  const hottest = hottestOf(squares.slice(1));
  const tooltip = (mean: number, square: number): string => {
    const jumps = Object.entries({ snake: snakes[square], ladder: ladders[square] });
    const met = jumps.map(([jump, times]) => (times === undefined ? '' : `, ${rate(times)} at a ${jump}`));
    return `Square ${squareLabel(board, square)}: ${rate(mean)} landings a game${met.join('')}`;
  };
  const { svg: picture } = plannedBoard(definition, board, {
    ...heatOverlay(squares),
    tooltips: bySquare(squares, tooltip),
    bare: spansBoards(result),
  });
  const beyond = squares.slice(1).some((mean) => mean > hottest) ? ' or more' : '';
  const limits = `max-width:${board.columns * SQUARE.largest}px;min-width:${board.columns * SQUARE.smallest}px`;
  return tag(
    'figure',
    { class: 'heat' },
    tag('div', { class: 'scroll' }, tag('div', { class: 'board', style: limits }, picture)),
    tag(
      'figcaption',
      {},
      '0',
      tag('i', { style: `background:linear-gradient(90deg,${HEAT_RAMP.join(',')})` }),
      textTag('span', {}, `${briefRate(hottest)}${beyond} landings a game`),
    ),
  );
}
