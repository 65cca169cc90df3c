import type { Definition, Geometry } from '../../model/definition.js';
import { Random, Stream } from '../../base/random.js';
import { Board } from '../../model/board.js';
import { DeadEnds, type MoveTable } from './dead-ends.js';
import { JumpLayer } from './jump-layer.js';
import { orderFor, type Order } from './order.js';
import { mostJumps } from './packing.js';
import { Quota } from './quota.js';
import { strands, tooFewSquares, tooManyJumps } from './refusals.js';
import { Site, type Jump } from './site.js';

const COUNT_DRAWS = 8;

/** Makes the random boards of one game at one size. It refuses, when built, a recipe for which it finds no board. */
export class RandomLayout {
  readonly #order: Order;
  readonly #site: Site;
  readonly #quota: Quota;
  readonly #layer: JumpLayer;
  /** For each batch, the running total of its ids' weights. */
  readonly #weights: readonly (readonly number[])[];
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
    this.#weights = order.batches.map(({ ids }) => {
      let total = 0;
      return ids.map((id) => (total += definition.objects.get(id)?.weight ?? 1));
    });
  }

  place(seed: number): Board {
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
  #furnish(counts: readonly number[]): Board {
    const { geometry, kept, batches } = this.#order;
    const site = this.#site;
    const snakes = copyOf(kept.snakes);
    const ladders = copyOf(kept.ladders);
    for (const { from, to } of site.jumps) (to < from ? snakes : ladders).set(from, to);
    if (batches.length === 0) return new Board(geometry, { ...kept, snakes, ladders });

    const objects = copyOf(kept.objects);
    const squares = copyOf(kept.squares);
    const free = site.open.filter((square) => site.isFree(square));
    batches.forEach(({ sort, ids }, index) => {
      const at: number[] = [];
      for (let left = counts[2 + index]!; left > 0; left--) at.push(this.#takeOne(free));
      if (sort === 'objects') for (const square of at) objects.set(square, ids[this.#byWeight(index)]!);
      else
        squares.set(
          ids[0]!,
          at.sort((a, b) => a - b),
        );
    });
    return new Board(geometry, { snakes, ladders, objects, squares });
  }

  #takeOne(free: number[]): number {
    const index = this.#random.below(free.length);
    const square = free[index]!;
    free[index] = free[free.length - 1]!;
    free.pop();
    return square;
  }

  #byWeight(batch: number): number {
    const totals = this.#weights[batch]!;
    const point = this.#random.below(totals[totals.length - 1]!);
    let index = 0;
    while (totals[index]! <= point) index++;
    return index;
  }
}

/** Copying through the constructor is slow even for an empty map, and most of these are. */
function copyOf<Key, Value>(map: ReadonlyMap<Key, Value>): Map<Key, Value> {
  return map.size === 0 ? new Map<Key, Value>() : new Map(map);
}
