// What the themes are drawn with. All is flat colour, with no gradient, filter or clip: those need ids, which clash
// where a page holds many boards, and print as coarse bitmaps.

import { element, rounded } from '../markup.js';
import { between, distance, through, type Point } from '../plane.js';

/** A thing in the place of a snake or a ladder. Neighbouring variants may differ in colour. */
export interface JumpArt {
  /** From the square where it begins to the one where it ends. */
  readonly trail: (way: Way, variant: number) => string;
  /** What stands where it begins, within 45 of the origin. `turn` is the heading of its trail, in degrees. */
  readonly figure: (turn: number, variant: number) => string;
}

/** A ground of about a million square units. `random` gives the same numbers every time. */
export type Scene = (width: number, height: number, random: () => number) => string;

export const WHITE = '#fff';

export const shape = (fill: string, d: string): string => element('path', { d, fill });
export const disc = (fill: string, cx: number, cy: number, r: number): string => element('circle', { cx, cy, r, fill });
export const oval = (fill: string, cx: number, cy: number, rx: number, ry: number): string =>
  element('ellipse', { cx, cy, rx, ry, fill });
export const line = (stroke: string, width: number, d: string): string =>
  element('path', { d, fill: 'none', stroke, 'stroke-width': width });
/** A line with an edge of another colour, to show on any ground. */
export const cord = (colour: string, edge: string, width: number, d: string): string =>
  line(edge, width + 3.6, d) + line(colour, width, d);
export const outlined = (stroke: string, ...parts: string[]): string =>
  element('g', { stroke, 'stroke-width': 2 }, ...parts);
export const faint = (opacity: number, ...parts: string[]): string => element('g', { opacity }, ...parts);
export const transformed = (transform: string, ...parts: string[]): string => element('g', { transform }, ...parts);
export const put = (x: number, y: number, scale: number, turn: number, ...parts: string[]): string =>
  transformed(`translate(${rounded(x)} ${rounded(y)}) rotate(${Math.round(turn)}) scale(${rounded(scale)})`, ...parts);
/** The parts, and their mirror image left to right. */
export const paired = (...parts: string[]): string => parts.join('') + transformed('scale(-1 1)', ...parts);
export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: Math.ceil(count) }, (_, index) => draw(index)).join('');
export const isLeftward = (turn: number): boolean => Math.abs(turn) > 90;
/** A figure that is drawn looking right, looking the way that it goes. */
export const facing = (turn: number, ...parts: string[]): string =>
  transformed(`scale(${isLeftward(turn) ? -1 : 1} 1)`, ...parts);
export const eye = (x: number, y: number, r: number): string =>
  disc(WHITE, x, y, r) + disc('#1c1c28', x + r / 6, y + r / 8, r / 2);

/** Round dots of one size, at random. */
export function dots(
  colour: string,
  size: number,
  count: number,
  ...[width, height, random]: Parameters<Scene>
): string {
  return line(
    colour,
    size,
    times(count, () => `M${Math.round(random() * width)} ${Math.round(random() * height)}h.1`),
  );
}

/** All that lies below a wavy line. */
export function waves(fill: string, y: number, length: number, swell: number, width: number, height: number): string {
  const crests = times(width / length + 1, () => `t${length} 0`);
  return shape(
    fill,
    `M${-length / 3} ${rounded(y)}q${length / 2} ${-swell} ${length} 0${crests}V${rounded(height)}H${-length / 3}z`,
  );
}

/** Keeps the file small where a way is very long. */
const MOST_MARKS = 40;

/** The line along which a piece is carried. Places on it go by their distance from its beginning. */
export class Way {
  readonly length: number;
  readonly #reached = [0];

  constructor(private readonly points: readonly Point[]) {
    for (const [index, point] of points.slice(1).entries())
      this.#reached.push(this.#reached[index]! + distance(points[index]!, point));
    this.length = this.#reached.at(-1)!;
  }

  /** The place, so far to the right of the way, and the heading there in degrees. */
  at(along: number, aside = 0): Point & { readonly turn: number } {
    const beyond = this.#reached.findIndex((reached) => reached > along);
    const next = beyond < 0 ? this.points.length - 1 : Math.max(1, beyond);
    const [from, to] = [this.points[next - 1]!, this.points[next]!];
    const { x, y } = between(from, to, (along - this.#reached[next - 1]!) / (distance(from, to) || 1));
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return { x: x - aside * Math.sin(angle), y: y + aside * Math.cos(angle), turn: (angle * 180) / Math.PI };
  }

  /** Path data as far as the arrowhead. `aside` is given the distance come. */
  path(aside: (along: number) => number = () => 0): string {
    return through(this.#beside(aside));
  }

  /** Path data for a band that narrows from one half width to the other. */
  band(first: number, last: number): string {
    const half = (along: number): number => first + ((last - first) * along) / this.length;
    return `${through([...this.#beside(half), ...this.#beside((along) => -half(along)).reverse()])}Z`;
  }

  /** Marks about so far apart, clear of the figure and the arrowhead. `share` is of the whole way. */
  marks(gap: number, draw: (place: ReturnType<Way['at']>, index: number, share: number) => string): string {
    const room = this.length - 62;
    const count = Math.min(MOST_MARKS, Math.round(room / gap));
    return times(Math.max(0, count), (index) => {
      const along = 36 + (room * (index + 0.5)) / count;
      return draw(this.at(along), index, along / this.length);
    });
  }

  /** Path data for a row of chevrons that point the way. */
  chevrons(gap: number, size: number): string {
    return this.marks(gap, ({ x, y, turn }) => {
      const arm = (side: number): Point => {
        const angle = ((turn + side * 132) * Math.PI) / 180;
        return { x: x + size * Math.cos(angle), y: y + size * Math.sin(angle) };
      };
      return through([arm(1), { x, y }, arm(-1)]);
    });
  }

  arrowhead(fill: string, edge: string): string {
    const { x, y, turn } = this.at(this.length - 16);
    return put(x, y, 1, turn, outlined(edge, shape(fill, 'M22 0L-9-18Q-3 0-9 18z')));
  }

  #beside(aside: (along: number) => number): Point[] {
    const end = this.length - 16;
    const steps = Math.min(4 * MOST_MARKS, Math.max(1, Math.ceil(end / 10)));
    return Array.from({ length: steps + 1 }, (_, step) => this.at((end * step) / steps, aside((end * step) / steps)));
  }
}
