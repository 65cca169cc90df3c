import type { CountRange, Definition, Geometry, Placement, Recipe } from '../../model/definition.js';
import { BoardwrightError } from '../../base/errors.js';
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
