// Snakes and ladders, or whatever a theme or an author has in their place. Each is a trail that ends in an arrowhead,
// and a figure where it begins. Figures are drawn over all trails, so that no beginning is hidden.

import type { Definition } from '../../file/model/definition.js';
import type { JumpSort, Thing } from '../../words/jumps.js';
import { isNamedThing, thingOf } from '../prose/jump-words.js';
import { drawIcon } from './emblems.js';
import { drawImage, drawMedallion, squareAround } from './images.js';
import { at, element } from './markup.js';
import { INK, PAPER } from './palette.js';
import type { Point } from './plane.js';
import { disc, line, outlined, shape, transformed, Way, WHITE, type JumpArt } from './themes/art.js';
import { drawLadder, drawSnake, snakeSpine } from './themes/classic.js';
import { crocodile, vine } from './themes/jungle.js';
import { dolphin, octopus } from './themes/sea.js';
import { blackHole, rocket } from './themes/space.js';
import { skiLift, sledge } from './themes/winter.js';

export { drawLadder, drawSnake, snakeSpine };

const ART: Partial<Record<Thing, JumpArt>> = { blackHole, rocket, octopus, dolphin, crocodile, vine, sledge, skiLift };
const RIBBONS = { snake: '#e8453c', ladder: '#2fa84f' };
const ORIGIN = { x: 0, y: 0 };
export const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

/** The way of an author's own thing, of which nothing is known but whether it goes up. */
const ribbon = (way: Way, colour: string): string =>
  outlined(INK, shape(colour, way.band(10, 8))) + line(WHITE, 3, way.chevrons(22, 7)) + way.arrowhead(colour, INK);

/** The author's picture or icon for it. */
function ownFigure({ theme }: Definition, sort: JumpSort): string | undefined {
  const { label, icon, image } = theme[sort];
  if (image?.transparent) return drawImage(image, squareAround(ORIGIN, 36), label);
  if (image) return drawMedallion(image, ORIGIN, 35, RIBBONS[sort], label);
  return icon && outlined(INK, disc(RIBBONS[sort], 0, 0, 30)) + disc(PAPER, 0, 0, 25) + drawIcon(icon, ORIGIN, 19);
}

export function jumpParts(
  definition: Definition,
  sort: JumpSort,
  from: Point,
  to: Point,
  variant: number,
): { readonly trail: string; readonly figure: string } {
  const [art, own] = [ART[thingOf(definition, sort)], ownFigure(definition, sort)];
  const way = new Way(sort === 'snake' ? snakeSpine(from, to, variant) : [from, to]);
  const figure = own ?? art?.figure((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI, variant);
  const trail =
    own && !isNamedThing(definition, sort)
      ? ribbon(way, RIBBONS[sort])
      : (art?.trail(way, variant) ?? (sort === 'snake' ? drawSnake(from, to, variant) : drawLadder(from, to)));
  return { trail, figure: figure ? at(from.x - 2, from.y + 4, figure) : '' };
}

export function drawJump(definition: Definition, sort: JumpSort, from: Point, to: Point, variant = 0): string {
  const { trail, figure } = jumpParts(definition, sort, from, to, variant);
  return element('g', ROUND, trail, figure);
}

/** In a box of 100. */
export function jumpSample(definition: Definition, sort: JumpSort): string {
  if (thingOf(definition, sort) === sort && !ownFigure(definition, sort)) {
    return sort === 'snake'
      ? drawSnake({ x: 30, y: 24 }, { x: 84, y: 98 }, 0)
      : drawLadder({ x: 28, y: 84 }, { x: 72, y: 16 });
  }
  const [from, to] = sort === 'snake' ? [42, 138] : [108, 12];
  return transformed('scale(.66)', drawJump(definition, sort, { x: 44, y: from }, { x: 138, y: to }));
}
