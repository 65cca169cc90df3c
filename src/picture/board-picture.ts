import type { Board } from '../model/board.js';
import type { Definition } from '../model/definition.js';
import { english, type Words } from '../words/catalogue.js';
import { drawLadder, drawSnake } from './jumps.js';
import { FONT } from './lettering.js';
import { element } from './markup.js';
import { centreOf, SIDE, type Point } from './plane.js';
import { drawRoute, drawStartingPlace } from './route.js';
import { Squares, type Overlay } from './squares.js';

export type { Overlay };

/** Markup that fills a box from the origin to this width and height. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

const BORDER = 9;
const STARTING_PLACE = 44;

/** The board alone as an `<svg>` that scales to its container. It has no ids or styles, so a page may hold many. */
export function boardSvg(definition: Definition, board: Board, overlay: Overlay = {}, words: Words = english): string {
  const { width, height, markup } = boardPicture(definition, board, overlay, words);
  const label = words.board.title({ game: definition.name });
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` };
  return element('svg', { ...frame, role: 'img', 'aria-label': label }, markup);
}

export function boardPicture(definition: Definition, board: Board, overlay: Overlay, words: Words): Picture {
  const squares = new Squares(definition, board, overlay, words);
  const numbers = Array.from({ length: board.last }, (_, index) => index + 1);
  const outside = board.start === 0 ? STARTING_PLACE : 0;
  const top = BORDER + (board.path === 'rows' ? outside : 0);
  const markup = element(
    'g',
    { transform: `translate(${BORDER} ${top})`, 'font-family': FONT, 'stroke-linejoin': 'round' },
    element('g', { stroke: '#c9c0ae' }, numbers.map((square) => squares.ground(square)).join('')),
    drawRoute(board),
    board.start === 0 ? drawStartingPlace(board, words.board.start) : '',
    element(
      'g',
      { 'pointer-events': 'none', 'paint-order': 'stroke' },
      overlay.bare ? '' : element('g', { opacity: overlay.fills ? 0.55 : undefined }, drawJumps(board)),
      numbers.map((square) => squares.face(square)).join('\n'),
    ),
  );
  return { width: board.columns * SIDE + 2 * BORDER, height: board.rows * SIDE + 2 * BORDER + outside, markup };
}

function drawJumps(board: Board): string {
  // A little right of and below the middle, clear of the square's number.
  const anchor = (square: number): Point => {
    const { x, y } = centreOf(board, square);
    return { x: x + 6, y: y + 3 };
  };
  const inOrder = (jumps: Board['snakes']): [number, number][] => [...jumps].sort(([one], [other]) => one - other);
  return [
    ...inOrder(board.ladders).map(([foot, top]) => drawLadder(anchor(foot), anchor(top))),
    ...inOrder(board.snakes).map(([head, tail], index) => drawSnake(anchor(head), anchor(tail), index)),
  ].join('\n');
}
