import type { Random } from '../../random.js';
import type { Site } from './site.js';

// A jump's tries grow less fussy: first it must be shapely and cross nothing, then only shapely, then only legal.
const TRIES_UNCROSSED = 6;
const TRIES_SHAPELY = 12;
const TRIES = 40;
/** Crossings are looked for among this many of the latest jumps, which lie nearest. */
const NEIGHBOURS = 24;

/**
 * The quick way to lay snakes and ladders, which also gives the best-looking boards: each starts in its own stretch
 * of the path. It gives up on a crowded board. `heads` are squares on which a snake must start.
 */
export function scatter(
  site: Site,
  snakes: number,
  ladders: number,
  heads: readonly number[],
  random: Random,
): boolean {
  const { last, columns } = site.geometry;
  const inLastRow = last - site.row[last]! * columns;
  site.keepFirst(0);
  for (const head of heads) if (!layOne(site, -1, head, 1, random)) return false;

  const loose = snakes - heads.length;
  // Snakes and ladders take turns, so that neither sort gets only the leftovers.
  for (let snake = 0, ladder = 0; snake < loose || ladder < ladders;) {
    const isSnake = ladder === ladders || (snake < loose && snake * ladders <= ladder * loose);
    const first = isSnake ? columns + 1 : 2;
    const stretch = ((isSnake ? last : last - inLastRow + 1) - first) / (isSnake ? loose : ladders);
    const offset = Math.floor(stretch * (isSnake ? snake++ : ladder++));
    if (!layOne(site, isSnake ? -1 : 1, first + offset, Math.max(1, Math.ceil(stretch)), random)) return false;
  }
  return true;
}

function layOne(site: Site, direction: 1 | -1, first: number, stretch: number, random: Random): boolean {
  const { last, rows, columns } = site.geometry;
  for (let tries = 0; tries < TRIES; tries++) {
    const fussy = tries < TRIES_SHAPELY;
    let from = first + random.below(stretch);
    if (!fussy && tries % 2 === 1) from = site.open[random.below(site.open.length)]!;
    if (!site.isFree(from)) continue;

    const room = direction > 0 ? last - 1 - from : from - 2;
    if (room < 1) continue;
    const longest = fussy ? Math.min(room, columns * Math.min(6, (rows >> 1) + 1)) : room;
    const to = from + direction * (site.lengths === 'diagonal' ? columns + 1 : 1 + random.below(longest));
    if (!site.allows(from, to)) continue;
    if (fussy && !isShapely(site, from, to)) continue;
    if (tries < TRIES_UNCROSSED && crosses(site, from, to)) continue;
    site.lay({ from, to });
    return true;
  }
  return false;
}

/** A jump that lies nearly flat hides a whole row of numbers. */
function isShapely({ x, y }: Site, from: number, to: number): boolean {
  return Math.abs(x[from]! - x[to]!) <= Math.abs(y[from]! - y[to]!) + 1;
}

function crosses(site: Site, from: number, to: number): boolean {
  const { jumps } = site;
  for (let index = Math.max(0, jumps.length - NEIGHBOURS); index < jumps.length; index++) {
    const other = jumps[index]!;
    if (
      side(site, from, to, other.from) * side(site, from, to, other.to) <= 0 &&
      side(site, other.from, other.to, from) * side(site, other.from, other.to, to) <= 0
    ) {
      return true;
    }
  }
  return false;
}

/** Positive on one side of the line from one square to another, negative on the other, 0 on it. */
function side({ x, y }: Site, from: number, to: number, square: number): number {
  return (x[to]! - x[from]!) * (y[square]! - y[from]!) - (y[to]! - y[from]!) * (x[square]! - x[from]!);
}
