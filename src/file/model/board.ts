import type { Definition, Geometry, Placement } from './definition.js';

/** What `play board --json` prints, and a record keeps. */
export interface BoardJson {
  rows: number;
  columns: number;
  last: number;
  snakes: Record<string, number>;
  ladders: Record<string, number>;
  objects: Record<string, string>;
  squares: Record<string, number[]>;
}

/** The geometry of a game that has no board. */
export const NO_GEOMETRY: Geometry = { rows: 0, columns: 0, last: 0, start: 0, path: 'serpentine', labels: 'numbers' };

/** It takes a piece from its head down to its tail. */
export class Snake {
  readonly kind = 'snake';

  constructor(
    readonly head: number,
    readonly tail: number,
  ) {}

  /** The squares that it costs. */
  get length(): number {
    return this.head - this.tail;
  }
}

/** It takes a piece from its foot up to its top. */
export class Ladder {
  readonly kind = 'ladder';

  constructor(
    readonly foot: number,
    readonly top: number,
  ) {}

  /** The squares that it gains. */
  get length(): number {
    return this.top - this.foot;
  }
}

/** A board with everything placed on it. It never changes: a game hands out a new one when a snake or an object goes. */
export class Board implements Geometry, Placement {
  readonly rows: number;
  readonly columns: number;
  /** The last square; 0 in a game without a board. */
  readonly last: number;
  /** Where pieces begin; 0 is off the board. */
  readonly start: Geometry['start'];
  readonly path: Geometry['path'];
  /** Where the path is `map`: its rows from the top, with 0 for a gap. */
  readonly map: Geometry['map'];
  readonly labels: Geometry['labels'];
  /** From head to tail. */
  readonly snakes: ReadonlyMap<number, number>;
  /** From foot to top. */
  readonly ladders: ReadonlyMap<number, number>;
  /** The id of the object on each square that has one. */
  readonly objects: ReadonlyMap<number, string>;
  /** The squares of each kind, in rising order. */
  readonly squares: ReadonlyMap<string, readonly number[]>;
  #kinds: Map<number, string[]> | undefined;

  /** @internal */
  constructor(geometry: Geometry, placement: Placement) {
    this.rows = geometry.rows;
    this.columns = geometry.columns;
    this.last = geometry.last;
    this.start = geometry.start;
    this.path = geometry.path;
    this.map = geometry.map;
    this.labels = geometry.labels;
    this.snakes = placement.snakes;
    this.ladders = placement.ladders;
    this.objects = placement.objects;
    this.squares = placement.squares;
  }

  /** The snakes, lowest head first. */
  listSnakes(): Snake[] {
    return [...this.snakes].map(([head, tail]) => new Snake(head, tail)).sort((a, b) => a.head - b.head);
  }

  /** The ladders, lowest foot first. */
  listLadders(): Ladder[] {
    return [...this.ladders].map(([foot, top]) => new Ladder(foot, top)).sort((a, b) => a.foot - b.foot);
  }

  /** The ids of the kinds that this square is of, in file order. */
  kindsAt(square: number): readonly string[] {
    this.#kinds ??= kindsBySquare(this.squares);
    return this.#kinds.get(square) ?? [];
  }

  toJSON(): BoardJson {
    return {
      rows: this.rows,
      columns: this.columns,
      last: this.last,
      snakes: Object.fromEntries(this.snakes),
      ladders: Object.fromEntries(this.ladders),
      objects: Object.fromEntries(this.objects),
      squares: Object.fromEntries([...this.squares].map(([kind, squares]) => [kind, [...squares]])),
    };
  }
}

function kindsBySquare(squares: Placement['squares']): Map<number, string[]> {
  const kinds = new Map<number, string[]>();
  for (const [kind, list] of squares) {
    for (const square of list) if (!kinds.get(square)?.push(kind)) kinds.set(square, [kind]);
  }
  return kinds;
}

/** A snake if it goes down, a ladder if it goes up. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** A placement without the maps, which cost more to make than a game does to play. */
export interface Listed extends Pick<Placement, 'squares'> {
  readonly jumps: readonly Jump[];
  /** For each object: its square, then the index of its kind in the definition. */
  readonly objects: readonly number[];
}

export function listedOf(definition: Definition, { snakes, ladders, objects, squares }: Placement): Listed {
  const kinds = new Map([...definition.objects.keys()].map((id, index) => [id, index]));
  return {
    jumps: [...snakes, ...ladders].map(([from, to]) => ({ from, to })),
    objects: [...objects].flatMap(([square, id]) => [square, kinds.get(id)!]),
    squares,
  };
}

export function mapped(definition: Definition, { jumps, objects, squares }: Listed): Placement {
  const ids = [...definition.objects.keys()];
  const going = (direction: number): Map<number, number> =>
    new Map(jumps.filter(({ from, to }) => Math.sign(to - from) === direction).map(({ from, to }) => [from, to]));
  const placed = new Map<number, string>();
  for (let at = 0; at < objects.length; at += 2) placed.set(objects[at]!, ids[objects[at + 1]!]!);
  return { snakes: going(-1), ladders: going(1), objects: placed, squares };
}
