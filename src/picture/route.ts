import type { Geometry } from '../model/definition.js';
import { gridOf } from '../layout/geometry.js';
import { fit, write } from './lettering.js';
import { element } from './markup.js';
import { FAINT_INK, INK, PAPER } from './palette.js';
import { aimed, centreOf, cornerOf, SIDE, type Point } from './plane.js';

/** Shows the way: a wall wherever neighbouring squares do not follow each other, and an arrow wherever they do. */
export function drawRoute(geometry: Geometry): string {
  const walls = element('path', {
    d: wallsOf(geometry),
    fill: 'none',
    stroke: FAINT_INK,
    'stroke-width': 4,
    'stroke-linecap': 'round',
  });
  const arrows: string[] = [];
  for (let square = 1; square < geometry.last; square++) {
    const here = centreOf(geometry, square);
    const next = centreOf(geometry, square + 1);
    if (geometry.path === 'rows' && square % geometry.columns === 0 && geometry.columns > 1) {
      // The path leaves by the right edge and comes back by the left.
      arrows.push(arrow(here, { ...here, x: here.x + SIDE }), arrow({ ...next, x: next.x - SIDE }, next));
    } else arrows.push(arrow(here, next));
  }
  return walls + element('g', { class: 'route', fill: FAINT_INK, stroke: PAPER, 'stroke-width': 1.2 }, arrows.join(''));
}

/** Where pieces wait when they begin off the board. */
export function drawStartingPlace(geometry: Geometry, name: string): string {
  const { x, y } = cornerOf(geometry, 0);
  const edge = cornerOf(geometry, 1).y + (geometry.path === 'rows' ? 0 : SIDE);
  const inwards = geometry.path === 'rows' ? 1 : -1;
  const label = fit(name, { width: 86, lines: 1, largest: 20, bold: true });
  return [
    element('rect', { x, y: y + 30, width: SIDE, height: 40, rx: 12, fill: INK }),
    write(label, x + SIDE / 2, y + 57, { fill: PAPER, 'text-anchor': 'middle' }),
    element('path', { d: `M36 ${edge - inwards * 11}h28l-14 ${inwards * 16}z`, fill: INK }),
  ].join('');
}

function arrow(from: Point, to: Point): string {
  return element('path', { d: 'M45.5-7l10.5 7-10.5 7z', transform: aimed(from, to) });
}

function wallsOf(geometry: Geometry): string {
  const grid = gridOf(geometry);
  const parted = (one: number | undefined, other: number | undefined): boolean =>
    one !== other && (one === undefined || other === undefined || Math.abs(one - other) > 1);
  const walls: string[] = [];
  for (let row = 0; row <= geometry.rows; row++) {
    for (let column = 0; column <= geometry.columns; column++) {
      const here = grid[row]?.[column];
      const corner = `M${column * SIDE} ${row * SIDE}`;
      if (parted(here, grid[row - 1]?.[column])) walls.push(`${corner}h${SIDE}`);
      if (parted(here, grid[row]?.[column - 1])) walls.push(`${corner}v${SIDE}`);
    }
  }
  return walls.join('');
}
