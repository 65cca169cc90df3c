import type { Geometry, Placement } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { quoted } from '../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Aim, Place } from '../tree/place.js';
import { SETTINGS } from '../tree/settings.js';
import { BOARD_CURE } from './geometry.js';
import { numbersIn, readRange, sizeOf } from './range.js';

type At = NonNullable<GameFile['squares']>[string]['at'];

/** Reads what the file places by hand. Where the board's size is unknown, the largest stands in. */
export function readPlacement(file: GameFile, root: Place, board: Geometry | undefined): Placement {
  const reader = new PlacementReader(root, board);
  const snakes = reader.jumps(file.snakes, 'snake');
  const ladders = reader.jumps(file.ladders, 'ladder');
  for (const [square, top] of ladders) {
    if (!snakes.has(square)) continue;
    const message = `square ${square} starts both a snake, to ${snakes.get(square)}, and a ladder, to ${top}`;
    root.along(['ladders', square]).complain('two-jumps', message, 'Move one of them to another square.', 'entry');
    ladders.delete(square);
  }
  const squares = Object.entries(file.squares ?? {}).map(([id, { at }]) => {
    const all = reader.squares(at, root.along(['squares', id, 'at'])).flatMap((item) => item.squares);
    return [id, [...new Set(all)].sort((a, b) => a - b)] as const;
  });
  return { snakes, ladders, objects: reader.objects(file.objects), squares: new Map(squares) };
}

class PlacementReader {
  #placed = 0;
  #hasMissedBoard = false;

  constructor(
    readonly root: Place,
    readonly board: Geometry | undefined,
  ) {}

  jumps(written: GameFile['snakes'], sort: 'snake' | 'ladder'): Map<number, number> {
    const jumps = new Map<number, number>();
    for (const [key, to] of Object.entries(written ?? {})) {
      const place = this.root.along([`${sort}s`, key]);
      const from = Number(key);
      if (!/^-?\d+$/.test(key)) {
        const cure = `Write each ${sort} as the square where it starts, a colon and the square where it ends.`;
        place.complain('bad-value', `${quoted(key)} is not the number of a square`, cure, 'key');
      } else if (
        this.#isOnBoard(from, place, 'key') &&
        this.#isOnBoard(to, place) &&
        this.#isSound(sort, from, to, place)
      ) {
        jumps.set(from, to);
      }
    }
    return jumps;
  }

  objects(written: GameFile['objects']): Map<number, string> {
    const objects = new Map<number, string>();
    for (const [id, { at }] of Object.entries(written ?? {})) {
      for (const { squares, place } of this.squares(at, this.root.along(['objects', id, 'at']))) {
        const taken = squares.find((square) => objects.has(square));
        if (taken !== undefined) {
          const cure = 'A square holds one object. Move one, or let a kind of square hand out several with gain.';
          place.complain(
            'two-objects',
            `square ${taken} already holds the object ${quoted(objects.get(taken)!)}`,
            cure,
          );
        }
        for (const square of squares) if (!objects.has(square)) objects.set(square, id);
      }
    }
    return new Map([...objects].sort(([a], [b]) => a - b));
  }

  /** The squares of each item of an `at`. */
  squares(at: At, list: Place): { squares: number[]; place: Place }[] {
    if (at === undefined) return [];
    const items = Array.isArray(at) ? at.map((item, index) => [item, list.at(index)] as const) : [[at, list] as const];
    return items.flatMap(([item, place]) => {
      const range = readRange(item, place);
      if (!range) return [];
      const furthest = range.min + (sizeOf(range) - 1) * range.step;
      if (!this.#isOnBoard(range.min, place) || !this.#isOnBoard(furthest, place)) return [];
      this.#placed += sizeOf(range);
      if (this.#placed > LIMITS.placements) {
        const message = `the file passes the limit of ${withCommas(LIMITS.placements)} placed squares in all`;
        place.refuse(message, 'For what happens on every square, use on.land.');
      }
      return [{ squares: numbersIn(range), place }];
    });
  }

  #isOnBoard(square: number, place: Place, aim?: Aim): boolean {
    if (this.root.at('board').isAbsent) {
      if (!this.#hasMissedBoard)
        place.complain('no-board', 'this names a square, but the game has no board', BOARD_CURE, aim);
      this.#hasMissedBoard = true;
      return false;
    }
    if (square >= 1 && square <= (this.board?.last ?? LIMITS.squares)) return true;
    if (this.board) {
      const cure = `The squares are 1 to ${this.board.last}. Pick one of them${square < 1 ? '' : ', or make the board larger'}.`;
      const isInherited = ![undefined, this.root.spot()?.source.name, SETTINGS].includes(place.spot()?.source.name);
      const orDelete = isInherited ? ' A file that extends this one can also replace it, or delete it with null.' : '';
      place.complain('off-board', `square ${square} is off the board`, cure + orDelete, aim);
    }
    return false;
  }

  #isSound(sort: 'snake' | 'ladder', from: number, to: number, place: Place): boolean {
    const [code, wrongWay, rule, other] =
      sort === 'snake'
        ? (['snake-goes-up', 'up', 'A snake goes from its head down to its tail.', 'ladders'] as const)
        : (['ladder-goes-down', 'down', 'A ladder goes from its foot up to its top.', 'snakes'] as const);
    if (from === to) {
      place.complain(code, `this ${sort} starts and ends on ${from}`, `${rule} Change one of its ends.`, 'entry');
    } else if (from < to === (sort === 'snake')) {
      const cure = `${rule} Write ${to}: ${from}, or move it under ${other}.`;
      place.complain(code, `this ${sort} goes ${wrongWay}, from ${from} to ${to}`, cure, 'entry');
    } else if (from === this.board?.last) {
      const cure = `Nobody could stay on the last square. Start the snake on ${from - 1} or lower.`;
      place.complain('snake-on-last', `this snake starts on the last square, ${from}`, cure, 'entry');
    } else return true;
    return false;
  }
}

/** Complains of each ring of snakes and ladders, round which a piece would go for ever. */
export function checkJumpCycles({ snakes, ladders }: Placement, root: Place): void {
  const jumps = new Map([...snakes, ...ladders]);
  const seen = new Set<number>();
  for (const first of jumps.keys()) {
    const trail: number[] = [];
    let square: number | undefined = first;
    for (; square !== undefined && !seen.has(square); square = jumps.get(square)) {
      seen.add(square);
      trail.push(square);
    }
    if (square === undefined || !trail.includes(square)) continue;
    const cycle = trail.slice(trail.indexOf(square));
    const squares = [...(cycle.length > 12 ? [...cycle.slice(0, 12), '...'] : cycle), square].join(' to ');
    const cure = 'Move one end, or write chain: false under rules, so that a piece takes only one jump at a time.';
    const place = root.along([snakes.has(square) ? 'snakes' : 'ladders', square]);
    place.complain('jump-cycle', `these snakes and ladders go round for ever: ${squares}`, cure, 'entry');
  }
}
