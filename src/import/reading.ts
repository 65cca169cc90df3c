import type { Line } from './source.js';

export type Sort = 'snake' | 'ladder';

export interface Pair {
  readonly from: number;
  readonly to: number;
  /** What the file calls it, where it does. */
  readonly sort: Sort | undefined;
  readonly line: Line;
}

export interface Size {
  readonly last: number;
  readonly columns: number | undefined;
  readonly line: Line;
}

/** What one file of snakes and ladders says. */
export interface Reading {
  /** The format, in words that can follow "Read FILE as". */
  readonly format: string;
  readonly pairs: readonly Pair[];
  /** How many boards the file holds, if its format can hold several. */
  readonly boards?: number;
  readonly title?: string | undefined;
  readonly size?: Size | undefined;
  readonly startsOnBoard?: boolean;
  readonly unchained?: boolean;
  readonly notes: readonly string[];
}

export interface ImportOptions {
  /** Which of a file's several boards to take, from 1. */
  readonly board?: number | undefined;
  /** The number of the last square, whatever the file says. */
  readonly length?: number | undefined;
}

/** A game file as plain data, and what was assumed in making it. */
export interface Conversion {
  readonly game: Readonly<Record<string, unknown>>;
  readonly notes: readonly string[];
}
