import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Line } from './source.js';

export type JumpKind = 'snake' | 'ladder';

export interface Pair {
  readonly from: number;
  readonly to: number;
  /** What its heading or list calls it. The numbers must agree, or it may be written tail first. */
  readonly sort: JumpKind | undefined;
  /** The type of the tile that it starts on. Programs often have one type for both ways, so the numbers overrule it. */
  readonly label?: JumpKind | undefined;
  readonly line: Line;
}

/** A tile that does something other than lead to another. */
export interface Special {
  readonly square: number;
  readonly does: 'skip' | 'again' | 'restart';
  readonly line: Line;
}

/** A key, a column or a line that plainly does not bear on the board. */
export interface LeftOut {
  readonly key: string;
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
  readonly specials?: readonly Special[];
  readonly dice?: string | undefined;
  /** Of several dice, the one that counts, where it is not their sum. */
  readonly counting?: 'max' | 'min' | undefined;
  readonly start?: 0 | 1 | undefined;
  readonly unchained?: boolean;
  /** Its squares are numbered by where they stand, so `--zero-based` does not shift them. */
  readonly isByPosition?: boolean;
  readonly leftOut?: readonly LeftOut[];
  readonly notes: readonly string[];
}

export interface ImportOptions {
  /** Which of a file's several boards to take, from 1. */
  readonly board?: number | undefined;
  /** The number of the last square, whatever the file says. */
  readonly length?: number | undefined;
  /** Keys, columns, types and numbers of lines to leave out. */
  readonly skip?: readonly string[] | undefined;
  /** What to believe of a snake that goes up, or a ladder that goes down. */
  readonly direction?: 'names' | 'numbers' | undefined;
  /** The file calls the first square 0. */
  readonly zeroBased?: boolean | undefined;
  /** The label of the files' encoding, where it is not Unicode. */
  readonly encoding?: string | undefined;
}

/** A game file as plain data, and what was assumed in making it. */
export interface Conversion {
  readonly game: Readonly<Record<string, unknown>>;
  readonly notes: readonly string[];
}

export function highestIn(pairs: readonly Pair[]): number {
  return pairs.reduce((most, { from, to }) => Math.max(most, from, to), 0);
}

/** The one of a file's boards that `--board` asks for. */
export function chosenBoard<Board>(
  boards: readonly Board[],
  { board: number = 1 }: ImportOptions,
  { file }: Line,
): { board: Board; notes: string[] } {
  const board = boards[number - 1];
  if (!board) {
    const range = boards.length === 1 ? 'only one board' : `boards 1 to ${boards.length}`;
    throw new BoardwrightError(`${printable(file)} has ${range}, so there is no --board ${number}.`);
  }
  return {
    board,
    notes: boards.length > 1 ? [`Took board ${number} of ${boards.length}; --board N takes another.`] : [],
  };
}
