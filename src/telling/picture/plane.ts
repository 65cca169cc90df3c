import { rounded } from './markup.js';

/** The side of the smallest square, in the drawing's units. */
export const SIDE = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The smallest box that holds them all. */
export function around(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export function overlap(one: Box, other: Box): boolean {
  const both = around([one, other]);
  return both.width < one.width + other.width && both.height < one.height + other.height;
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Where a step between two squares begins and ends: half a small square inside each, where they are nearest. */
export function facing(one: Box, other: Box): [Point, Point] {
  const along = (start: number, length: number, otherStart: number, otherLength: number): [number, number] => {
    const [low, high] = [Math.max(start, otherStart), Math.min(start + length, otherStart + otherLength)];
    if (low < high) return [(low + high) / 2, (low + high) / 2];
    const [inset, otherInset] = [Math.min(SIDE, length) / 2, Math.min(SIDE, otherLength) / 2];
    return start < otherStart ? [high - inset, low + otherInset] : [low + inset, high - otherInset];
  };
  const [x, y] = [along(one.x, one.width, other.x, other.width), along(one.y, one.height, other.y, other.height)];
  return [
    { x: x[0], y: y[0] },
    { x: x[1], y: y[1] },
  ];
}

/** Path data for straight lines through these points. */
export function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}`;
}

/** A transform that puts the origin on `from` and points the x axis at `to`. */
export function aimed(from: Point, to: Point): string {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return `translate(${rounded(from.x)} ${rounded(from.y)}) rotate(${rounded(degrees)})`;
}

/** The point this share of the way from one to the other. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
