import { refusal, type Line } from '../source.js';

/** One line of a track: a special square. */
export interface Entry {
  readonly square: number;
  readonly move: number;
  readonly symbol: string;
  /** Undefined in a file without that column. */
  readonly score: number | undefined;
  readonly message: string;
  readonly line: Line;
}

export const FORMS = 'A line of a track is "square move symbol message" or "square move symbol score message".';

export function furtherColumn(line: Line, cause: string): Error {
  return refusal(line, cause, `${FORMS} Take out any other column, and write its rule into the game file afterwards.`);
}
