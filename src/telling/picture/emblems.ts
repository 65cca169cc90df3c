import type { Definition, Landmark, ObjectKind, SquareKind } from '../../file/model/definition.js';
import type { Image } from '../../file/model/image.js';
import { allEffects } from '../../file/model/walk.js';
import { printable } from '../../base/printable.js';
import { signed } from '../../words/english.js';
import { drawImage, drawMedallion, squareAround } from './images.js';
import { element, rounded } from './markup.js';
import { charactersOf } from '../../base/width.js';
import { fit, heightOf, inscribe, write, type Lettering } from './lettering.js';
import { hexOf, INK, inkOn, PAPER, tint } from './palette.js';
import { grown, SIDE, type Box, type Point } from './plane.js';

/** A counter that shows the object's picture, its icon, its points, or else its initials. One that can never be taken is square. */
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
  const { icon, image, label } = object;
  if (icon === undefined && !image) {
    return (
      element('rect', { ...outline, rx, fill: colour, stroke: INK, 'stroke-width': radius / 12 }) +
      inscribe(face, { width: radius * 1.75, largest: radius, smallest }, { x, y }, { fill: inkOn(colour) })
    );
  }
  const worth = fit(face, { width: radius * 1.4, largest: radius * 0.62, smallest, bold: true });
  const halo = { fill: INK, stroke: PAPER, 'stroke-width': radius / 5, 'paint-order': 'stroke' };
  const counter = element('rect', {
    ...outline,
    rx,
    fill: tint(colour, 0.3),
    stroke: colour,
    'stroke-width': radius / 8,
  });
  return [
    !image
      ? counter + drawIcon(icon!, { x, y }, radius * 0.72)
      : rx === radius
        ? drawMedallion(image, { x, y }, radius * 1.06, colour, label)
        : counter + drawImage(image, squareAround({ x, y }, radius * 0.86), label),
    object.points === 0 ? '' : write(worth, x + radius * 0.85, y + radius * 0.95, { ...halo, 'text-anchor': 'middle' }),
  ].join('');
}

/** Its first letter, and where another object has that too, the first that tells them apart. */
function initialsOf(object: ObjectKind, { objects }: Definition): string {
  const lettersOf = ({ label }: ObjectKind): string[] => charactersOf(printable(label).replace(/\s/g, '').slice(0, 40));
  const [first = '', ...rest] = lettersOf(object);
  const alike = [...objects.values()]
    .filter((other) => other !== object && other.icon === undefined && !other.image && other.points === 0)
    .map(lettersOf)
    .filter(([letter]) => letter === first);
  if (alike.length === 0) return first;
  return first + (rest.find((letter, index) => alike.every((other) => other[index + 1] !== letter)) ?? '');
}

/** `ink` is for an icon that is a letter. */
export type Emblem = (centre: Point, radius: number, ink?: string) => string;

/** A thing's picture or icon, or else that of the deck from which it draws, or a card. */
export function emblemOf(
  { decks }: Definition,
  thing: Pick<Landmark, 'icon' | 'image' | 'label' | 'do'>,
): Emblem | undefined {
  const deck = thing.do.find((effect) => effect.kind === 'draw')?.deck;
  const { icon, image, label } =
    deck === undefined || thing.icon !== undefined || thing.image ? thing : decks.get(deck)!;
  if (image)
    return (centre, radius) => drawImage(image, squareAround(centre, radius * (image.transparent ? 1.25 : 1)), label);
  if (icon !== undefined) return (centre, radius, ink) => drawIcon(icon, centre, radius, ink);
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
export function drawFlag({ x, y }: Point, ink: string): string {
  const checks = [0, 2, 5, 7, 8, 10].map(
    (check) => `M${x - 15 + 8 * (check % 4)} ${y - 17 + 8 * (check >> 2)}h8v8h-8z`,
  );
  return [
    element('rect', { x: x - 15, y: y - 17, width: 32, height: 24, fill: PAPER, stroke: INK, 'stroke-width': 1.2 }),
    element('path', { d: checks.join(''), fill: INK }),
    element('path', { d: `M${x - 16} ${y - 18}v36`, stroke: ink, 'stroke-width': 2.6, 'stroke-linecap': 'round' }),
  ].join('');
}

export function drawIcon(icon: string, { x, y }: Point, radius: number, ink = INK): string {
  const bold = icon < '\u2000';
  const lettering = fit(icon, { width: radius * 2.2, largest: radius * 1.7, smallest: radius / 3, bold });
  return write(lettering, x, y + lettering.size * 0.35, { fill: ink, 'text-anchor': 'middle' });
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
export function drawOwner(seat: number, token: string | Image, colour: string, { x, y }: Point, square: Box): string {
  const frame = { ...grown(square, -3), rx: 3 };
  return element(
    'g',
    { 'data-owner': seat },
    element('rect', { ...frame, fill: 'none', stroke: colour, 'stroke-width': 4.5 }),
    element('circle', { cx: x, cy: y, r: 10.5, fill: colour, stroke: PAPER, 'stroke-width': 3 }),
    typeof token === 'string'
      ? inscribe(token, { width: 17, largest: 13, smallest: 9 }, { x, y }, { fill: inkOn(colour) })
      : drawMedallion(token, { x, y }, 13, colour),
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

/** Squares of one colour also share one of these, for those who cannot tell colours apart and for a grey print. */
export const SIGNS = '●■◆★✚✱○□◇☆✕◎';

/** A kind that only colours its squares. Its name stands in the legend, and not on each of them. */
export function isMereColour({ placement }: Definition, kind: SquareKind): boolean {
  const does = kind.do.length + kind.pass.length > 0 || kind.stop || kind.points !== 0;
  return kind.color !== undefined && !does && placement.squares.get(kind.id)?.length !== 1;
}

/** Where a rule sends pieces to the next square of a colour, the colour has a sign. */
export function signOfKind(definition: Definition, kind: SquareKind): string {
  if (kind.icon !== undefined || kind.image || !isMereColour(definition, kind)) return '';
  const sought = allEffects(definition).flatMap((effect) =>
    effect.kind === 'goto' && 'squareKind' in effect.square ? effect.square.squareKind : [],
  );
  return SIGNS[[...new Set(sought)].indexOf(kind.id)] ?? '';
}

export function drawKindSign(definition: Definition, kind: SquareKind, centre: Point, size: number): string {
  const sign = signOfKind(definition, kind);
  return sign && inscribe(sign, { width: 2 * size, largest: size }, centre, { fill: inkOn(hexOf(kind.color!)) });
}
