import type { Random } from '../../../base/random.js';
import type { Site } from './site.js';

// A jump's tries grow less fussy: first it must be shapely and cross nothing, then only shapely, then only legal.
const TRIES_UNCROSSED = 6;
const TRIES_SHAPELY = 12;
const TRIES = 40;
const MOST_ROWS = 6;
/** Crossings are looked for among this many of the latest jumps, which lie nearest. */
const NEIGHBOURS = 8;

const always = (): boolean => true;

/**
 * The quick way to lay snakes and ladders, which also gives the best-looking boards: each starts in its own stretch
 * of the path. It gives up on a crowded board. `heads` are squares on which a snake must start,
 * and `isSound` may turn down each other jump as it is laid.
 */
export function scatter(
  site: Site,
  snakes: number,
  ladders: number,
  heads: readonly number[],
  random: Random,
  isSound: () => boolean = always,
): boolean {
  const { last, columns } = site.geometry;
  const inLastRow = last - site.row[last]! * columns;
  site.keepFirst(0);
  for (const head of heads) if (!layOne(site, -1, head, 1, random, always)) return false;

  const loose = snakes - heads.length;
  // Snakes and ladders take turns, so that neither sort gets only the leftovers.
  for (let snake = 0, ladder = 0; snake < loose || ladder < ladders;) {
    const isSnake = ladder === ladders || (snake < loose && snake * ladders <= ladder * loose);
    const first = isSnake ? columns + 1 : 2;
    const stretch = ((isSnake ? last : last - inLastRow + 1) - first) / (isSnake ? loose : ladders);
    const offset = Math.floor(stretch * (isSnake ? snake++ : ladder++));
    if (!layOne(site, isSnake ? -1 : 1, first + offset, Math.max(1, Math.ceil(stretch)), random, isSound)) return false;
  }
  return true;
}

function layOne(
  site: Site,
  direction: 1 | -1,
  first: number,
  stretch: number,
  random: Random,
  isSound: () => boolean,
): boolean {
  for (let tries = 0; tries < TRIES; tries++) {
    const fussy = tries < TRIES_SHAPELY;
    const from = fussy || tries % 2 === 0 ? first + random.below(stretch) : site.open[random.below(site.open.length)]!;
    if (!site.isFree(from)) continue;
    let to = from + direction * (site.geometry.columns + 1);
    if (site.lengths !== 'diagonal')
      to = fussy ? shapelyEnd(site, from, direction, random) : anyEnd(site, from, direction, random);
    if ((to - from) * direction < 0 || !site.allows(from, to)) continue;
    if (tries < TRIES_UNCROSSED && crosses(site, from, to)) continue;
    site.lay({ from, to });
    if (isSound()) return true;
    site.lift(site.jumps.length - 1);
  }
  return false;
}

function anyEnd({ geometry }: Site, from: number, direction: 1 | -1, random: Random): number {
  return direction > 0 ? random.between(from, geometry.last) : random.between(1, from);
}

/** A few rows away as drawn, and not much further sideways: a jump that lies nearly flat hides a row of numbers. */
function shapelyEnd(site: Site, from: number, direction: 1 | -1, random: Random): number {
  const { rows, columns, path } = site.geometry;
  const x = site.x[from]!;
  const y = site.y[from]!;
  const downwards = path === 'spiral' ? random.below(2) === 0 : (path === 'rows') === direction > 0;
  const room = lesser(downwards ? rows - 1 - y : y, Math.min(MOST_ROWS, (rows + 1) >> 1));
  if (room === 0) return from;
  const rise = 1 + random.below(room);
  const left = lesser(x, rise + 1);
  const column = x - left + random.below(left + lesser(columns - 1 - x, rise + 1) + 1);
  return site.squareAt[(downwards ? y + rise : y - rise) * columns + column]!;
}

/** `Math.min` is a branch, which chance would make hard to foresee. */
function lesser(one: number, other: number): number {
  return other + ((one - other) & ((one - other) >> 31));
}

function crosses({ jumps, x, y }: Site, from: number, to: number): boolean {
  const fromX = x[from]!;
  const fromY = y[from]!;
  const across = x[to]! - fromX;
  const down = y[to]! - fromY;
  for (let index = jumps.length - 1; index >= 0 && index >= jumps.length - NEIGHBOURS; index--) {
    // The other's ends, as seen from this one's start. Two cross if each has its ends on both sides of the other.
    const other = jumps[index]!;
    const x1 = x[other.from]! - fromX;
    const y1 = y[other.from]! - fromY;
    const x2 = x[other.to]! - fromX;
    const y2 = y[other.to]! - fromY;
    const side1 = across * y1 - down * x1;
    const side2 = across * y2 - down * x2;
    const startSide = x1 * y2 - y1 * x2;
    const endSide = startSide + side1 - side2;
    // One test, which seldom holds: each half of it alone is hard to foresee.
    if (Number(side1 * side2 <= 0) & Number(startSide * endSide <= 0)) return true;
  }
  return false;
}
