import type { Geometry } from '../model/definition.js';
import { cellOf } from '../layout/geometry.js';
import { rounded } from './markup.js';

/** The side of a square, in the drawing's units. */
export const SIDE = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The top left corner of a square. Square 0 lies just outside the board, beside square 1. */
export function cornerOf(geometry: Geometry, square: number): Point {
  if (square === 0) return { x: 0, y: geometry.path === 'rows' ? -0.8 * SIDE : (geometry.rows - 0.2) * SIDE };
  const { row, column } = cellOf(geometry, square);
  return { x: column * SIDE, y: row * SIDE };
}

export function centreOf(geometry: Geometry, square: number): Point {
  const { x, y } = cornerOf(geometry, square);
  return { x: x + SIDE / 2, y: y + SIDE / 2 };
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

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
