import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { english, type Words } from '../../words/catalogue.js';
import { drawLadder, drawSnake } from './jumps.js';
import { FONT } from './lettering.js';
import { at, element } from './markup.js';
import { drawingPlanOf, type BoardPlan, type DrawingPlan } from './plan.js';
import { drawSetUp, drawTable } from './points.js';
import { drawStartingPlace, Arrows } from './arrows.js';
import { Squares, type Overlay } from './squares.js';
import { drawMiddle, drawTrays } from './trays.js';

export type { BoardPlan, Overlay };

/** Markup that fills a box from the origin to this width and height. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

/**
 * The board alone as an `<svg>` that scales to its container, and where things lie in it. It has no ids or styles, so
 * a page may hold many. `data-square`, `data-snake`, `data-ladder` and `data-object` give a thing's square. The pointer
 * falls through to the square's group, unless a page gives the others `pointer-events`.
 */
export function plannedBoard(
  definition: Definition,
  board: Board,
  overlay: Overlay = {},
  words: Words = english,
): { svg: string; plan: BoardPlan } {
  const plan = drawingPlanOf(definition, overlay.startingBoard ?? board, overlay.players ?? fullTable(definition));
  const { viewBox, squares, points, snakes, ladders, seats, middle } = plan;
  const { x, y, width, height } = viewBox;
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${x} ${y} ${width} ${height}` };
  const label = { role: 'img', 'aria-label': words.board.title({ game: definition.name }) };
  const svg = element('svg', { ...frame, ...label }, drawBoard(plan, board, overlay, words));
  return { svg, plan: { viewBox, squares, points, snakes, ladders, seats, middle } };
}

export function boardPicture(plan: DrawingPlan, words: Words): Picture {
  const { x, y, width, height } = plan.viewBox;
  return { width, height, markup: at(-x, -y, drawBoard(plan, plan.board, {}, words) + drawSetUp(plan)) };
}

/** The seats that a printed board provides for: every route, or else up to four. */
export function fullTable({ players, routes }: Definition): number {
  return Math.min(players.max, Math.max(players.min, routes.length, 4));
}

/** `board` may have lost some of the plan's snakes, ladders and objects. */
function drawBoard(plan: DrawingPlan, board: Board, overlay: Overlay, words: Words): string {
  const arrows = new Arrows(plan);
  const squares = new Squares(plan.definition, board, plan, arrows, overlay, words);
  const numbers = Array.from({ length: board.last }, (_, index) => index + 1);
  return element(
    'g',
    { 'font-family': FONT, 'stroke-linejoin': 'round' },
    drawMiddle(plan),
    drawTable(plan),
    arrows.beneath(),
    drawTrays(plan, words, overlay.seated),
    element('g', { stroke: '#c9c0ae' }, numbers.map((square) => squares.ground(square)).join('')),
    arrows.walls(),
    drawStartingPlace(plan, words.board.start),
    arrows.draw(),
    element(
      'g',
      { 'pointer-events': 'none', 'paint-order': 'stroke' },
      overlay.bare ? '' : element('g', { opacity: overlay.fills ? 0.55 : undefined }, drawJumps(plan, board)),
      numbers.map((square) => squares.face(square)).join('\n'),
    ),
  );
}

function drawJumps({ snakes, ladders }: BoardPlan, board: Board): string {
  return [
    ...[...ladders].flatMap(([foot, path]) =>
      board.ladders.has(foot) ? element('g', { 'data-ladder': foot }, drawLadder(path[0]!, path[1]!)) : [],
    ),
    ...[...snakes].flatMap(([head, path], index) =>
      board.snakes.has(head) ? element('g', { 'data-snake': head }, drawSnake(path[0]!, path.at(-1)!, index)) : [],
    ),
  ].join('\n');
}
