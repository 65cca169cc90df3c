import type { ObjectKind } from '../model/definition.js';
import { printable } from '../base/printable.js';
import { signed } from '../words/english.js';
import { element } from './markup.js';
import { charactersOf } from '../base/width.js';
import { fit, write } from './lettering.js';
import { INK, inkOn, PAPER } from './palette.js';
import type { Point } from './plane.js';

/** A counter that shows the object's points, or else its initial. One that can never be taken is square. */
export function drawObject(object: ObjectKind, colour: string, { x, y }: Point, radius: number): string {
  const face =
    object.points === 0 ? (charactersOf(printable(object.label).trim().slice(0, 40))[0] ?? '') : signed(object.points);
  const lettering = fit(face, { width: radius * 1.75, lines: 1, largest: radius, smallest: radius / 6, bold: true });
  const outline = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  const rx = object.pickup === 'never' ? radius / 4 : radius;
  return (
    element('rect', { ...outline, rx, fill: colour, stroke: INK, 'stroke-width': radius / 12 }) +
    write(lettering, x, y + lettering.size * 0.36, { fill: inkOn(colour), 'text-anchor': 'middle' })
  );
}

/** The chequered flag of the last square. */
export function drawFlag({ x, y }: Point): string {
  const checks = [0, 2, 5, 7, 8, 10].map(
    (check) => `M${x - 15 + 8 * (check % 4)} ${y - 17 + 8 * (check >> 2)}h8v8h-8z`,
  );
  return [
    element('rect', { x: x - 15, y: y - 17, width: 32, height: 24, fill: PAPER, stroke: INK, 'stroke-width': 1.2 }),
    element('path', { d: checks.join(''), fill: INK }),
    element('path', { d: `M${x - 16} ${y - 18}v36`, stroke: INK, 'stroke-width': 2.6, 'stroke-linecap': 'round' }),
  ].join('');
}
