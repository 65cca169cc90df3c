import { element, rounded } from '../markup.js';
import { INK, PAPER, tint } from '../palette.js';
import { aimed, distance, through, type Point } from '../plane.js';

const SKINS = ['#2f9e44', '#d9480f', '#1971c2', '#9c36b5', '#0c8599', '#c2255c', '#74a10e'] as const;
const WOOD = { light: '#e2b36b', dark: '#70481c' } as const;

const GIRTH = 8.5;
const STEP = 7;
const HALF_WAVE = 95;
/** These keep the file small when snakes and ladders are very long. */
const MOST_BENDS = 16;
const MOST_STEPS = 160;
const RUNG_GAP = 21;
const HALF_RUNG = 11;

/** The middle of a snake that lies along the x axis. */
function spineOf(length: number, variant: number): (Point & { slope: number; girth: number })[] {
  const bends = Math.min(MOST_BENDS, Math.max(2, Math.round(length / HALF_WAVE)));
  const sway = Math.min(17, length / bends / 4.5) * (variant % 2 === 0 ? 1 : -1);
  const steps = Math.min(MOST_STEPS, Math.max(2, Math.ceil(length / STEP)));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const slope = ((sway * bends * Math.PI) / length) * Math.cos(share * bends * Math.PI);
    const girth =
      GIRTH * Math.min(1, 0.75 + (share * length) / 200, 0.08 + ((1 - share) * length) / Math.min(130, length * 0.6));
    return { x: share * length, y: sway * Math.sin(share * bends * Math.PI), slope, girth };
  });
}

/** Points along the snake that `drawSnake` draws. */
export function snakeSpine(head: Point, tail: Point, variant: number): Point[] {
  const length = distance(head, tail);
  const [cos, sin] = [(tail.x - head.x) / length, (tail.y - head.y) / length];
  const turned = ({ x, y }: Point): Point => ({ x: head.x + x * cos - y * sin, y: head.y + x * sin + y * cos });
  return [head, ...spineOf(length, variant).slice(1, -1).map(turned), tail];
}

/** A snake with its head on one point and the tip of its tail on the other. Neighbouring variants differ in colour. */
export function drawSnake(head: Point, tail: Point, variant: number): string {
  const skin = SKINS[variant % SKINS.length]!;
  const spine = spineOf(distance(head, tail), variant);
  const flank = (side: 1 | -1): Point[] =>
    spine.map(({ x, y, slope, girth }) => {
      const reach = (side * girth) / Math.hypot(1, slope);
      return { x: x - reach * slope, y: y + reach };
    });
  const body = `${through([...flank(1), ...flank(-1).reverse()])}Z`;
  const spots = spine
    .filter(({ girth }, step) => step > 2 && step % 3 === 1 && girth > 3)
    .map(({ x, y, girth }) => element('circle', { cx: x, cy: y, r: girth * 0.45 }));
  return element(
    'g',
    { class: 'snake', transform: aimed(head, tail), 'stroke-linejoin': 'round' },
    element('path', { d: body, fill: skin, stroke: INK, 'stroke-width': 1.5 }),
    element('g', { fill: tint(skin, 0.3) }, spots.join('')),
    element('g', { transform: aimed(spine[0]!, spine[2]!) }, drawHead(skin)),
  );
}

/** Facing away from the body, which lies to its right. */
function drawHead(skin: string): string {
  const eye = (cy: number): string =>
    element('circle', { cx: -1, cy, r: 4.4, fill: PAPER, stroke: INK, 'stroke-width': 1 }) +
    element('circle', { cx: -2.2, cy, r: 2.2, fill: INK });
  return [
    element('path', { d: 'M-16 0H-24l-5-3.5M-24 0l-5 3.5', fill: 'none', stroke: '#d00000', 'stroke-width': 1.8 }),
    element('path', {
      d: 'M-18 0C-18-8-4-13.5 4-13.5S16-7 16 0 12 13.5 4 13.5-18 8-18 0Z',
      fill: skin,
      stroke: INK,
      'stroke-width': 1.5,
    }),
    eye(-6),
    eye(6),
  ].join('');
}

export function drawLadder(foot: Point, top: Point): string {
  const length = distance(foot, top);
  const gaps = Math.min(MOST_STEPS, Math.max(2, Math.round(length / RUNG_GAP)));
  const rungs = Array.from(
    { length: gaps + 1 },
    (_, rung) => `M${rounded((rung * length) / gaps)} ${-HALF_RUNG}V${HALF_RUNG}`,
  );
  const rails = [-HALF_RUNG, HALF_RUNG].map((y) => `M-8 ${y}H${rounded(length + 8)}`);
  const timber = (parts: readonly string[], width: number): string =>
    element('path', { d: parts.join(''), stroke: WOOD.dark, 'stroke-width': width + 2.4 }) +
    element('path', { d: parts.join(''), stroke: WOOD.light, 'stroke-width': width });
  return element(
    'g',
    { class: 'ladder', transform: aimed(foot, top), fill: 'none', 'stroke-linecap': 'round' },
    timber(rungs, 2.4),
    timber(rails, 3.6),
  );
}
