import { BoardwrightError } from '../../../base/errors.js';
import { Random, Stream } from '../../../base/random.js';
import { listed } from '../../../base/suggest.js';
import type { Definition, Geometry } from '../../model/definition.js';
import { listedOf, type Jump, type Listed } from '../../model/board.js';
import { counted } from '../../../words/english.js';
import { squareLabel } from '../geometry.js';
import { DeadEnds, type MoveTable } from './dead-ends.js';
import { JumpLayer, mostJumps } from './jump-layer.js';
import { boardInWords, orderFor, Quota, type Order } from './order.js';
import { Site } from './site.js';

const COUNT_DRAWS = 8;

/** Makes the random boards of one game at one size. It refuses, when built, a recipe for which it finds no board. */
export class RandomLayout {
  readonly #order: Order;
  readonly #site: Site;
  readonly #quota: Quota;
  readonly #layer: JumpLayer;
  readonly #kept: Listed;
  /** For each batch of objects: the index of each of its kinds, and the running total of their weights. */
  readonly #kinds: readonly (readonly number[])[];
  readonly #weights: readonly (readonly number[])[];
  readonly #free: Int32Array;
  /** Jumps that are known to do, for a seed whose counts all fail. */
  readonly #reserve: readonly Jump[];
  readonly #random = new Random(0, Stream.layout);

  constructor(definition: Definition, geometry: Geometry, players: number, moves: MoveTable) {
    const order = (this.#order = orderFor(definition, geometry, players));
    const site = (this.#site = new Site(order, definition.rules.chain));
    const most = mostJumps(site);
    const quota = (this.#quota = new Quota(order, site.open.length, most));
    if (quota.spareSquares < 0) throw tooFewSquares(definition, order, quota.needed, site.open.length);
    if (quota.spareJumps < 0) throw tooManyJumps(definition, order, most);
    this.#layer = new JumpLayer(site, new DeadEnds(geometry, moves));
    this.#reserve = this.#findReserve(definition);
    this.#kept = listedOf(definition, order.kept);
    this.#free = new Int32Array(geometry.last + 1);
    const kinds = new Map([...definition.objects.keys()].map((id, index) => [id, index]));
    this.#kinds = order.batches.map(({ ids }) => ids.map((id) => kinds.get(id) ?? -1));
    this.#weights = order.batches.map(({ ids }) => {
      let total = 0;
      return ids.map((id) => (total += definition.objects.get(id)?.weight ?? 1));
    });
  }

  /** What it gives holds only until the next call. */
  place(seed: number): Listed {
    const random = this.#random;
    random.reseed(seed, Stream.layout);
    for (let draws = 0; draws < COUNT_DRAWS; draws++) {
      const counts = this.#quota.draw(random);
      if (this.#layer.lay(counts[0]!, counts[1]!, random) === 'laid') return this.#furnish(counts);
    }
    this.#site.replaceAll(this.#reserve);
    return this.#furnish(this.#quota.least);
  }

  /** The lowest counts fit best, but awkward dice may need more jumps to lead out of dead ends. */
  #findReserve(definition: Definition): Jump[] {
    const { snakes, ladders } = this.#order;
    const deadEnds = this.#layer.bareDeadEnds;
    const mostSnakes = this.#quota.most(0);
    const candidates = [
      [snakes.low, ladders.low],
      [Math.min(mostSnakes, Math.max(snakes.low + 1, deadEnds.length)), ladders.low],
      [snakes.low, Math.min(this.#quota.most(1), ladders.low + 1)],
      [mostSnakes, ladders.low],
      [snakes.low, this.#quota.most(1)],
    ] as const;
    for (const [index, [snakeCount, ladderCount]] of candidates.entries()) {
      const outcome = this.#layer.lay(snakeCount, ladderCount, this.#random);
      if (outcome === 'laid') return [...this.#site.jumps];
      if (outcome === 'crowded' && index === 0) throw tooManyJumps(definition, this.#order, undefined);
    }
    throw strands(this.#order, deadEnds.at(-1));
  }

  /** Adds objects and special squares to the jumps on the site. */
  #furnish(counts: readonly number[]): Listed {
    const { batches } = this.#order;
    const [kept, site, free, random] = [this.#kept, this.#site, this.#free, this.#random];
    const jumps = kept.jumps.length > 0 ? [...kept.jumps, ...site.jumps] : site.jumps;
    if (batches.length === 0) return { jumps, objects: kept.objects, squares: kept.squares };

    const objects = kept.objects.slice();
    let squares: Map<string, readonly number[]> | undefined;
    let end = site.listFree(free);
    for (let batch = 0; batch < batches.length; batch++) {
      // Each square that is drawn changes places with the last one that is still free.
      const first = end - 1;
      for (let left = counts[2 + batch]!; left > 0; left--) {
        const index = random.below(end--);
        const square = free[index]!;
        free[index] = free[end]!;
        free[end] = square;
      }
      const { sort, ids } = batches[batch]!;
      if (sort === 'objects') for (let at = first; at >= end; at--) objects.push(free[at]!, this.#byWeight(batch));
      else (squares ??= new Map(kept.squares)).set(ids[0]!, Array.from(free.subarray(end, first + 1).sort()));
    }
    return { jumps, objects, squares: squares ?? kept.squares };
  }

  #byWeight(batch: number): number {
    const totals = this.#weights[batch]!;
    const point = this.#random.below(totals[totals.length - 1]!);
    let index = 0;
    for (let each = 0; each < totals.length - 1; each++) index += Number(totals[each]! <= point);
    return this.#kinds[batch]![index]!;
  }
}

const LENGTH_RULES = {
  any: 'each must join two rows',
  distinct: 'each must join two rows and have a length of its own',
  diagonal: 'each must go one row and one column',
} as const;

function tooFewSquares(definition: Definition, order: Order, needed: number, free: number): BoardwrightError {
  const singles = order.batches
    .filter((batch) => batch.low > 0)
    .map(({ sort, ids, low }) =>
      counted(low, `${ids.length === 1 ? `${ids[0]} ` : ''}${sort === 'objects' ? 'object' : 'square'}`),
    );
  return refusal(
    order,
    `it takes ${counted(needed, 'square')} for ${listed([...jumpCounts(order), ...singles], 'and')}, and only ${free} can be used ` +
      '(not the first, the last or any that the file fills by hand)',
    fewer(definition),
  );
}

function tooManyJumps(definition: Definition, order: Order, most: number | undefined): BoardwrightError {
  const room = most === undefined ? 'no way was found to lay so many' : `there is room for ${most} in all`;
  return refusal(
    order,
    `it asks for ${listed(jumpCounts(order), 'and')}, but ${LENGTH_RULES[order.lengths]}, and ${room}`,
    fewer(definition),
  );
}

function strands(order: Order, deadEnd: number | undefined): BoardwrightError {
  const where = deadEnd ? `, such as ${squareLabel(order.geometry, deadEnd)},` : '';
  return refusal(
    order,
    `with ${counted(order.snakes.low, 'snake')} and ${counted(order.ladders.low, 'ladder')}, every layout tried had a ` +
      `square${where} from which these dice never reach the last one`,
    'Change the dice or the counts, or set rules.overshoot to finish.',
  );
}

function refusal(order: Order, cause: string, cure: string): BoardwrightError {
  return new BoardwrightError(`A random layout does not fit on ${boardInWords(order.geometry)}: ${cause}. ${cure}`);
}

function fewer({ random: recipe }: Definition): string {
  return recipe
    ? 'Lower the counts under random, or use a larger board.'
    : 'Use the fixed layout, or give lower counts under random.';
}

function jumpCounts({ snakes, ladders }: Order): string[] {
  return [
    ...(snakes.low > 0 ? [counted(snakes.low, 'snake')] : []),
    ...(ladders.low > 0 ? [counted(ladders.low, 'ladder')] : []),
  ];
}
