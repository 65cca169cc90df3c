import { BoardwrightError } from '../../../base/errors.js';
import type { Random } from '../../../base/random.js';
import type { CountRange, Definition, Geometry, Placement, Recipe } from '../../model/definition.js';
import type { Builtin } from '../../model/expression.js';
import { fold, numberIn, type Bounds } from '../../model/fold.js';

export interface Count {
  readonly low: number;
  readonly high: number;
}

/** Things that take one square each: objects, drawn by weight from `ids`, or squares of the one kind in `ids`. */
export interface Batch extends Count {
  readonly sort: 'objects' | 'squares';
  readonly ids: readonly string[];
}

/** What a random layout is asked to place, in plain numbers, and what stays where the file put it. */
export interface Order {
  readonly geometry: Geometry;
  readonly kept: Placement;
  readonly snakes: Count;
  readonly ladders: Count;
  readonly lengths: Recipe['lengths'];
  readonly batches: readonly Batch[];
}

export function orderFor(definition: Definition, geometry: Geometry, players: number): Order {
  const { random: recipe, placement } = definition;
  const kept = keptByHand(definition);
  if (!recipe) return { geometry, kept, ...sameAgain(placement) };

  const { rows, columns, last } = geometry;
  // The loader lets a count read only constants and these.
  const sizes: Partial<Record<Builtin, number>> = { rows, columns, last, players };
  const known: Bounds = (variable) => {
    const size = variable.kind === 'builtin' ? sizes[variable.name] : undefined;
    return size === undefined ? undefined : { min: size, max: size };
  };
  const count = (key: string, range: CountRange | undefined): Count => {
    if (!range) return exactly(0);
    const low = numberIn(fold(range.low, known))!;
    const high = numberIn(fold(range.high, known))!;
    if (low > high) {
      throw new BoardwrightError(
        `random.${key} comes to ${low}..${high} on ${boardInWords(geometry)}, which runs backwards. ` +
          'Write the lower count first, or use another size.',
      );
    }
    return { low: Math.max(0, low), high: Math.max(0, high) };
  };
  const sure = [...recipe.atLeast].map(([id, least]): Batch => ({
    sort: 'objects',
    ids: [id],
    ...count(`atLeast.${id}`, { low: least, high: least }),
  }));
  const taken = sure.reduce((sum, batch) => sum + batch.low, 0);
  const { low, high } = count('objects', recipe.objects);
  const drawn: Batch = {
    sort: 'objects',
    ids: [...definition.objects.keys()],
    low: Math.max(0, low - taken),
    high: Math.max(0, high - taken),
  };
  const squares = [...recipe.squares].map(([id, range]): Batch => ({
    sort: 'squares',
    ids: [id],
    ...count(`squares.${id}`, range),
  }));
  return {
    geometry,
    kept,
    snakes: count('snakes', recipe.snakes),
    ladders: count('ladders', recipe.ladders),
    lengths: recipe.lengths,
    batches: [...sure, drawn, ...squares].filter((batch) => batch.high > 0),
  };
}

/** The sorts that the recipe does not name stay; without a recipe nothing does. */
export function keptByHand({ random: recipe, placement }: Definition): Placement {
  return {
    snakes: recipe && !recipe.snakes ? placement.snakes : new Map(),
    ladders: recipe && !recipe.ladders ? placement.ladders : new Map(),
    objects: recipe && !recipe.objects ? placement.objects : new Map(),
    squares: new Map([...placement.squares].map(([id, at]) => [id, recipe && !recipe.squares.has(id) ? at : []])),
  };
}

export function placesAnything({ snakes, ladders, objects, squares }: Placement): boolean {
  return snakes.size + ladders.size + objects.size > 0 || [...squares.values()].some((at) => at.length > 0);
}

export function boardInWords({ rows, columns, last }: Geometry): string {
  return last === rows * columns ? `a board of ${rows}×${columns}` : `a board of ${last} squares`;
}

function sameAgain({ snakes, ladders, objects, squares }: Placement): Omit<Order, 'geometry' | 'kept'> {
  const objectCounts = new Map<string, number>();
  for (const id of objects.values()) objectCounts.set(id, (objectCounts.get(id) ?? 0) + 1);
  const batches = [
    // Sorted, so that a seed's layout does not depend on where the file's own objects lie.
    ...[...objectCounts.keys()]
      .sort()
      .map((id): Batch => ({ sort: 'objects', ids: [id], ...exactly(objectCounts.get(id)!) })),
    ...[...squares].map(([id, at]): Batch => ({ sort: 'squares', ids: [id], ...exactly(at.length) })),
  ];
  return {
    snakes: exactly(snakes.size),
    ladders: exactly(ladders.size),
    lengths: 'any',
    batches: batches.filter((batch) => batch.high > 0),
  };
}

function exactly(count: number): Count {
  return { low: count, high: count };
}

const FAIR_DRAWS = 16;

/** Draws how many of each thing a layout gets, among the counts that have room: snakes, ladders, then each batch. */
export class Quota {
  readonly least: readonly number[];
  /** The squares that the lowest counts take. */
  readonly needed: number;
  /** The squares and the jumps that are left over at the lowest counts; negative if those do not fit. */
  readonly spareSquares: number;
  readonly spareJumps: number;
  readonly #ranges: readonly Count[];

  constructor({ snakes, ladders, batches }: Order, squares: number, jumps: number) {
    this.#ranges = [snakes, ladders, ...batches];
    this.least = this.#ranges.map((range) => range.low);
    this.needed = this.least.reduce((sum, count, index) => sum + count * squaresEach(index), 0);
    this.spareSquares = squares - this.needed;
    this.spareJumps = jumps - snakes.low - ladders.low;
  }

  /** The most there can be of one thing, with the least of all others. */
  most(index: number): number {
    return this.least[index]! + this.#mostExtra(index, this.spareSquares, this.spareJumps);
  }

  draw(random: Random): number[] {
    const counts = [...this.least];
    // Every fitting set of counts is as likely as another, unless so few fit that each must take what the others left.
    for (let draws = 0; ; draws++) {
      const fair = draws < FAIR_DRAWS;
      let squares = this.spareSquares;
      let jumps = this.spareJumps;
      const first = fair ? 0 : random.below(counts.length);
      for (let step = 0; step < counts.length; step++) {
        const index = (first + step) % counts.length;
        const most = this.#mostExtra(index, fair ? this.spareSquares : squares, fair ? this.spareJumps : jumps);
        const extra = most === 0 ? 0 : random.below(most + 1);
        counts[index] = this.least[index]! + extra;
        squares -= extra * squaresEach(index);
        if (isJump(index)) jumps -= extra;
      }
      if (squares >= 0 && jumps >= 0) return counts;
    }
  }

  #mostExtra(index: number, squares: number, jumps: number): number {
    const { low, high } = this.#ranges[index]!;
    return Math.min(high - low, isJump(index) ? Math.min(jumps, squares >> 1) : squares);
  }
}

function isJump(index: number): boolean {
  return index < 2;
}

function squaresEach(index: number): number {
  return isJump(index) ? 2 : 1;
}
