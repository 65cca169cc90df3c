import type { Placement, Route } from '../../model/definition.js';
import { quoted } from '../../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import type { SquareReader } from './square-numbers.js';

type JumpKind = 'snake' | 'ladder';

/** Reads what the file places by hand. */
export function readPlacement(file: GameFile, root: Place, reader: SquareReader, routes: readonly Route[]): Placement {
  const snakes = readJumps(file, 'snake', reader, routes);
  const ladders = readJumps(file, 'ladder', reader, routes);
  for (const [square, top] of ladders) {
    if (!snakes.has(square)) continue;
    const message = `square ${square} starts both a snake, to ${snakes.get(square)}, and a ladder, to ${top}`;
    root.along(['ladders', square]).complain('two-jumps', message, 'Move one of them to another square.', 'entry');
    ladders.delete(square);
  }
  const squares = Object.entries(file.squares ?? {}).map(([id, { at }]) => {
    const all = reader.list(at, root.along(['squares', id, 'at'])).flatMap((item) => item.squares);
    return [id, [...new Set(all)].sort((a, b) => a - b)] as const;
  });
  return { snakes, ladders, objects: readObjects(file.objects, reader), squares: new Map(squares) };
}

function readJumps(
  file: GameFile,
  sort: JumpKind,
  reader: SquareReader,
  routes: readonly Route[],
): Map<number, number> {
  const jumps = new Map<number, number>();
  for (const [key, to] of Object.entries(file[`${sort}s`] ?? {})) {
    const place = reader.root.along([`${sort}s`, key]);
    const from = reader.key(
      place,
      `Write each ${sort} as the square where it starts, a colon and the square where it ends.`,
    );
    if (from === undefined || !reader.has(to, place) || !goesRightWay(sort, from, to, place)) continue;
    const ended = routes.find(({ squares }) => squares.at(-1) === from && squares.includes(to));
    if (ended) {
      const message = `this ${sort} starts on ${from}, the end of the route ${quoted(ended.id)}`;
      place.complain(
        'snake-on-last',
        message,
        `No piece could stay at home. Start the ${sort} on another square.`,
        'entry',
      );
    } else if (from === reader.board?.last && reader.root.at('routes').isAbsent) {
      const cure = `Nobody could stay on the last square. Start the snake on ${from - 1} or lower.`;
      place.complain('snake-on-last', `this snake starts on the last square, ${from}`, cure, 'entry');
    } else jumps.set(from, to);
  }
  return jumps;
}

function goesRightWay(sort: JumpKind, from: number, to: number, place: Place): boolean {
  const [code, wrongWay, rule, other] =
    sort === 'snake'
      ? (['snake-goes-up', 'up', 'A snake goes from its head down to its tail.', 'ladders'] as const)
      : (['ladder-goes-down', 'down', 'A ladder goes from its foot up to its top.', 'snakes'] as const);
  if (from === to) {
    place.complain(code, `this ${sort} starts and ends on ${from}`, `${rule} Change one of its ends.`, 'entry');
  } else if (from < to === (sort === 'snake')) {
    const cure = `${rule} Write ${to}: ${from}, or move it under ${other}.`;
    place.complain(code, `this ${sort} goes ${wrongWay}, from ${from} to ${to}`, cure, 'entry');
  } else return true;
  return false;
}

function readObjects(written: GameFile['objects'], reader: SquareReader): Map<number, string> {
  const objects = new Map<number, string>();
  for (const [id, { at }] of Object.entries(written ?? {})) {
    for (const { squares, place } of reader.list(at, reader.root.along(['objects', id, 'at']))) {
      const taken = squares.find((square) => objects.has(square));
      if (taken !== undefined) {
        const cure = 'A square holds one object. Move one, or let a kind of square hand out several with gain.';
        place.complain('two-objects', `square ${taken} already holds the object ${quoted(objects.get(taken)!)}`, cure);
      }
      for (const square of squares) if (!objects.has(square)) objects.set(square, id);
    }
  }
  return new Map([...objects].sort(([a], [b]) => a - b));
}

/** The squares of each ring of jumps, round which a piece would go for ever. */
export function cyclesIn(jumps: ReadonlyMap<number, number>): number[][] {
  const seen = new Set<number>();
  return [...jumps.keys()].flatMap((first) => {
    const trail: number[] = [];
    let square = first;
    for (; jumps.has(square) && !seen.has(square); square = jumps.get(square)!) {
      seen.add(square);
      trail.push(square);
    }
    return trail.includes(square) ? [trail.slice(trail.indexOf(square))] : [];
  });
}

export function checkJumpCycles({ snakes, ladders }: Placement, root: Place): void {
  for (const cycle of cyclesIn(new Map([...snakes, ...ladders]))) {
    const square = cycle[0]!;
    const squares = [...(cycle.length > 12 ? [...cycle.slice(0, 12), '...'] : cycle), square].join(' to ');
    const cure = 'Move one end, or write chain: false under rules, so that a piece takes only one jump at a time.';
    const place = root.along([snakes.has(square) ? 'snakes' : 'ladders', square]);
    place.complain('jump-cycle', `these snakes and ladders go round for ever: ${squares}`, cure, 'entry');
  }
}
