import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { english, type Words } from '../../words/catalogue.js';
import { thingOf } from '../prose/jump-words.js';
import { drawGround } from './ground.js';
import { boardImages, imageDefs, imageStore } from './images.js';
import { jumpParts, ROUND } from './jumps.js';
import { FONT } from './lettering.js';
import { at, element, textTag } from './markup.js';
import { paintOf } from './palette.js';
import { between, grown, type Box } from './plane.js';
import { drawingPlanOf, type BoardPlan, type DrawingPlan } from './plan.js';
import { drawSetUp, drawTable } from './draw-points.js';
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

/** How much of the ground shows round the squares. */
const FRAME = 22;

export interface PlannedBoard {
  readonly svg: string;
  readonly plan: BoardPlan;
  /** For a page that draws the board again and again: `svg` without its pictures, and those, which never change. */
  readonly drawing: string;
  readonly pictures: string;
}

const stores = new WeakMap<Definition, string>();

/**
 * The board alone as an `<svg>` that scales to its container, and where things lie in it. It has no styles, and no ids
 * but those of pictures, so a page may hold many. `data-square`, `data-snake`, `data-ladder` and `data-object` give a
 * thing's square. The pointer falls through to the square's group, unless a page gives the others `pointer-events`.
 * `above` draws what stands on the board.
 */
export function plannedBoard(
  definition: Definition,
  board: Board,
  overlay: Overlay = {},
  words: Words = english,
  above: (plan: BoardPlan) => string = () => '',
): PlannedBoard {
  const whole = drawingPlanOf(definition, overlay.startingBoard ?? board, overlay.players ?? fullTable(definition));
  const { viewBox, markup, description } = drawBoard(whole, board, overlay, words);
  // A piece climbs a ladder or a vine, and glides along a way of more than two points.
  const isClimbed = ['ladder', 'vine'].includes(thingOf(definition, 'ladder'));
  const glided = [...whole.ladders].map(
    ([square, [foot, top]]) => [square, [foot!, between(foot!, top!, 0.5), top!]] as const,
  );
  const plan: BoardPlan = { ...whole, viewBox, ladders: isClimbed ? whole.ladders : new Map(glided) };
  const { x, y, width, height } = viewBox;
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${x} ${y} ${width} ${height}` };
  const label = { role: 'img', 'aria-label': words.board.title({ game: definition.name }) };
  const content = (description && textTag('desc', {}, description)) + markup + above(plan);
  const images = boardImages(definition);
  if (!stores.has(definition)) stores.set(definition, imageStore(images));
  return {
    plan,
    get svg() {
      return element('svg', { ...frame, ...label }, content, imageDefs(images, content));
    },
    drawing: element('svg', { ...frame, ...label }, content),
    pictures: stores.get(definition)!,
  };
}

/** Its pictures are only pointed to: whoever makes the file adds `imageDefs`. */
export function boardPicture(plan: DrawingPlan, words: Words, ground?: boolean): Picture {
  const { viewBox, markup } = drawBoard(plan, plan.board, { ground }, words);
  return { width: viewBox.width, height: viewBox.height, markup: at(-viewBox.x, -viewBox.y, markup + drawSetUp(plan)) };
}

/** The seats that a printed board provides for: every route, or else up to four. */
export function fullTable({ players, routes }: Definition): number {
  return Math.min(players.max, Math.max(players.min, routes.length, 4));
}

/** `board` may have lost some of the plan's snakes, ladders and objects. */
function drawBoard(
  plan: DrawingPlan,
  board: Board,
  overlay: Overlay,
  words: Words,
): { viewBox: Box; markup: string; description: string } {
  const paint = paintOf(plan.definition, overlay.ground !== false && !overlay.fills);
  const viewBox = paint.ground ? grown(plan.viewBox, FRAME) : plan.viewBox;
  const arrows = new Arrows(plan, paint);
  const squares = new Squares(plan.definition, board, plan, arrows, overlay, words, paint);
  const numbers = Array.from({ length: board.last }, (_, index) => index + 1);
  const markup = element(
    'g',
    { 'font-family': FONT, 'stroke-linejoin': 'round' },
    paint.ground ? drawGround(plan.definition.theme, paint.ground, viewBox) : '',
    drawMiddle(plan, paint),
    drawTable(plan, paint),
    arrows.beneath(),
    drawTrays(plan, words, overlay.seated),
    element('g', { stroke: paint.grid }, numbers.map((square) => squares.ground(square)).join('')),
    arrows.walls(),
    drawStartingPlace(plan, words.board.start, paint),
    arrows.draw(),
    element(
      'g',
      { 'pointer-events': 'none', 'paint-order': 'stroke' },
      overlay.bare
        ? ''
        : element(
            'g',
            { ...ROUND, 'paint-order': 'normal', opacity: overlay.fills ? 0.55 : undefined },
            drawJumps(plan, board),
          ),
      numbers.map((square) => squares.face(square)).join('\n'),
    ),
  );
  const pictured = numbers.map((square) => squares.picturesOn(square)).filter(Boolean);
  return { viewBox, markup, description: pictured.join('; ') };
}

function drawJumps({ definition, snakes, ladders }: DrawingPlan, board: Board): string {
  const all = (
    [
      ['ladder', ladders],
      ['snake', snakes],
    ] as const
  ).flatMap(([sort, paths]) =>
    [...paths].flatMap(([square, path], index) => {
      if (!board[`${sort}s`].has(square)) return [];
      const { trail, figure } = jumpParts(definition, sort, path[0]!, path.at(-1)!, index);
      return { trail: element('g', { [`data-${sort}`]: square }, trail), figure };
    }),
  );
  return all.map(({ trail }) => trail).join('\n') + all.map(({ figure }) => figure).join('');
}
