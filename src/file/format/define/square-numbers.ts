import type { Geometry } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { quoted } from '../../../base/printable.js';
import type { Underline, Place } from '../tree/place.js';
import { SETTINGS } from '../diagnostics/diagnostic.js';
import { BOARD_CURE } from './geometry.js';
import { numbersIn, readRange, sizeOf, type Direction } from './range.js';

type Item = number | string;

/** Reads the numbers of squares, and complains of those off the board. Where its size is unknown, the largest stands in. */
export class SquareReader {
  #placed = 0;
  #hasMissedBoard = false;

  constructor(
    readonly root: Place,
    readonly board: Geometry | undefined,
  ) {}

  /** The square that is the key at this place. */
  key(place: Place, cure: string): number | undefined {
    const { key } = place;
    if (/^-?\d+$/.test(key)) return this.has(Number(key), place, 'key') ? Number(key) : undefined;
    place.complain('bad-value', `${quoted(key)} is not the number of a square`, cure, 'key');
    return undefined;
  }

  /** The squares of each item of an `at` or a route. */
  list(written: Item | Item[] | undefined, list: Place, direction?: Direction): { squares: number[]; place: Place }[] {
    if (written === undefined) return [];
    const items = Array.isArray(written)
      ? written.map((item, index) => [item, list.at(index)] as const)
      : [[written, list] as const];
    return items.flatMap(([item, place]) => {
      const range = readRange(item, place, direction);
      if (!range) return [];
      const furthest = range.min + (sizeOf(range) - 1) * range.step;
      if (!this.has(range.min, place) || !this.has(furthest, place)) return [];
      this.#placed += sizeOf(range);
      if (this.#placed > LIMITS.placements) {
        const message = `the file passes the limit of ${withCommas(LIMITS.placements)} placed squares in all`;
        place.refuse('limit', message, 'For what happens on every square, use on.land.');
      }
      return [{ squares: numbersIn(range), place }];
    });
  }

  has(square: number, place: Place, underline?: Underline): boolean {
    if (this.root.at('board').isAbsent) {
      if (!this.#hasMissedBoard)
        place.complain('no-board', 'this names a square, but the game has no board', BOARD_CURE, underline);
      this.#hasMissedBoard = true;
      return false;
    }
    if (square >= 1 && square <= (this.board?.last ?? LIMITS.squares)) return true;
    if (this.board) {
      const cure = `The squares are 1 to ${this.board.last}. Pick one of them${square < 1 ? '' : ', or make the board larger'}.`;
      const isInherited = ![undefined, this.root.spot()?.source.name, SETTINGS].includes(place.spot()?.source.name);
      const orDelete = isInherited ? ' A file that extends this one can also replace it, or delete it with null.' : '';
      place.complain('off-board', `square ${square} is off the board`, cure + orDelete, underline);
    }
    return false;
  }
}
