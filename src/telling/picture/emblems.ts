import type { Definition, Landmark, ObjectKind } from '../../file/model/definition.js';
import { printable } from '../../base/printable.js';
import { signed } from '../../words/english.js';
import { element, rounded } from './markup.js';
import { charactersOf } from '../../base/width.js';
import { fit, heightOf, inscribe, write, type Lettering } from './lettering.js';
import { INK, inkOn, PAPER, tint } from './palette.js';
import { SIDE, type Point } from './plane.js';

/** A counter that shows the object's icon, its points, or else its initials. One that can never be taken is square. */
export function drawObject(
  definition: Definition,
  object: ObjectKind,
  colour: string,
  { x, y }: Point,
  radius: number,
): string {
  const face = object.points === 0 ? initialsOf(object, definition) : signed(object.points);
  const outline = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  const rx = object.pickup === 'never' ? radius / 4 : radius;
  const smallest = radius / 6;
  if (object.icon === undefined) {
    return (
      element('rect', { ...outline, rx, fill: colour, stroke: INK, 'stroke-width': radius / 12 }) +
      inscribe(face, { width: radius * 1.75, largest: radius, smallest }, { x, y }, { fill: inkOn(colour) })
    );
  }
  const worth = fit(face, { width: radius * 1.4, largest: radius * 0.62, smallest, bold: true });
  const halo = { fill: INK, stroke: PAPER, 'stroke-width': radius / 5, 'paint-order': 'stroke' };
  return [
    element('rect', { ...outline, rx, fill: tint(colour, 0.3), stroke: colour, 'stroke-width': radius / 8 }),
    drawIcon(object.icon, { x, y }, radius * 0.72),
    object.points === 0 ? '' : write(worth, x + radius * 0.85, y + radius * 0.95, { ...halo, 'text-anchor': 'middle' }),
  ].join('');
}

/** Its first letter, and where another object has that too, the first that tells them apart. */
function initialsOf(object: ObjectKind, { objects }: Definition): string {
  const lettersOf = ({ label }: ObjectKind): string[] => charactersOf(printable(label).replace(/\s/g, '').slice(0, 40));
  const [first = '', ...rest] = lettersOf(object);
  const alike = [...objects.values()]
    .filter((other) => other !== object && other.icon === undefined && other.points === 0)
    .map(lettersOf)
    .filter(([letter]) => letter === first);
  if (alike.length === 0) return first;
  return first + (rest.find((letter, index) => alike.every((other) => other[index + 1] !== letter)) ?? '');
}

export type Emblem = (centre: Point, radius: number) => string;

/** A thing's icon, or else that of the deck from which it draws, or a card. */
export function emblemOf({ decks }: Definition, thing: Pick<Landmark, 'icon' | 'do'>): Emblem | undefined {
  const deck = thing.do.find((effect) => effect.kind === 'draw')?.deck;
  const icon = thing.icon ?? (deck === undefined ? undefined : decks.get(deck)?.icon);
  if (icon !== undefined) return (centre, radius) => drawIcon(icon, centre, radius);
  return deck === undefined ? undefined : drawCards;
}

function drawCards({ x, y }: Point, radius: number): string {
  const card = { x: -7, y: -9.5, width: 14, height: 19, rx: 2, fill: PAPER };
  const hook = 'M-3-3a3 3 0 1 1 4.4 2.6C.4.2 0 .8 0 2M0 5.4v.1';
  return element(
    'g',
    { transform: `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(radius / 10.5)})`, stroke: INK },
    element('rect', { ...card, transform: 'translate(-2.5) rotate(-14)' }),
    element(
      'g',
      { transform: 'translate(2) rotate(8)' },
      element('rect', card),
      element('path', { d: hook, fill: 'none', 'stroke-width': 1.9, 'stroke-linecap': 'round' }),
    ),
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

export function drawIcon(icon: string, { x, y }: Point, radius: number): string {
  const bold = icon < '\u2000';
  const lettering = fit(icon, { width: radius * 2.2, largest: radius * 1.7, smallest: radius / 3, bold });
  return write(lettering, x, y + lettering.size * 0.35, { fill: INK, 'text-anchor': 'middle' });
}

/** The sign of a square that ends every move that reaches it. */
export function drawStop({ x, y }: Point): string {
  const d = `M${x - 4.5} ${y - 11}h9l6.5 6.5v9l-6.5 6.5h-9l-6.5-6.5v-9z`;
  return (
    element('path', { class: 'stop', d, fill: '#c1121f', stroke: PAPER, 'stroke-width': 2 }) +
    element('rect', { x: x - 6.5, y: y - 2, width: 13, height: 4, fill: PAPER })
  );
}

/** The sign of a square that acts on a piece that only passes. */
export function drawPass({ x, y }: Point): string {
  const chevrons = `M${x - 5.5} ${y - 5}l4.5 5-4.5 5m6-10l4.5 5-4.5 5`;
  return (
    element('circle', { class: 'pass', cx: x, cy: y, r: 10.5, fill: INK, stroke: PAPER, 'stroke-width': 2 }) +
    element('path', { d: chevrons, fill: 'none', stroke: PAPER, 'stroke-width': 2.2 })
  );
}

/** A frame round the square in the seat's colour, and the seat's number for those who cannot tell colours apart. */
export function drawOwner(seat: number, token: string, colour: string, { x, y }: Point): string {
  const frame = { x: 3, y: 3, width: SIDE - 6, height: SIDE - 6, rx: 3 };
  return element(
    'g',
    { 'data-owner': seat },
    element('rect', { ...frame, fill: 'none', stroke: colour, 'stroke-width': 4.5 }),
    element('circle', { cx: x, cy: y, r: 10.5, fill: colour, stroke: PAPER, 'stroke-width': 3 }),
    inscribe(token, { width: 17, largest: 13, smallest: 9 }, { x, y }, { fill: inkOn(colour) }),
  );
}

export function signpostOf(label: string, lines: number): Lettering {
  const room = { width: SIDE - 22, largest: 13, bold: true };
  const single = fit(label, { ...room, smallest: lines > 1 ? 11 : 8 });
  return single.lines[0]?.endsWith('…') ? fit(label, { ...room, lines, largest: 11, smallest: 8 }) : single;
}

/** The name of a fork's road, across the road's first square. */
export function drawSignpost(name: Lettering, colour: string, y: number): string {
  return (
    element('rect', { x: 8, y, width: SIDE - 16, height: heightOf(name) + 5, rx: 7, fill: colour }) +
    write(name, SIDE / 2, y + 2.5 + name.size * 0.95, { fill: PAPER, 'text-anchor': 'middle' })
  );
}
