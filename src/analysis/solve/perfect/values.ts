import type { Effort } from '../effort.js';
import { membersOf, movesFrom, type Components } from '../graph/components.js';
import { Kind, type Graph } from '../graph/graph.js';

/** Bounds that lie further apart than this have not converged. */
const TOLERANCE = 1e-10;
/** A sweep that changes no bound by more than this has come to rest. */
const AT_REST = 4e-16;
/** How many sweeps go by between two looks for ways to put the end off for ever. */
const PATIENCE = 32;

/**
 * What each side can make sure of from each position: its chance to win less its chance to lose, a draw and a
 * game without end counting 0. Both are lower bounds, so the value to side 0 lies from `[0][p]` to `-[1][p]`.
 * Alone, the second side is an opponent who never moves.
 */
export type Assured = readonly [Float64Array, Float64Array];

/** Raises both bounds until they meet, one component at a time, from the end of the game backwards. */
export function assuredValues(graph: Graph, components: Components, effort: Effort): Assured {
  const { size, kinds, labels } = graph;
  const assured = [new Float64Array(size).fill(-1), new Float64Array(size).fill(-1)] as const;
  const floors = new Float64Array(size);
  const gapAt = (position: number): number => -assured[0][position]! - assured[1][position]!;

  for (let component = 0; component < components.count; component++) {
    const members = membersOf(components, component);
    const first = members[0]!;
    if (kinds[first] === Kind.end) {
      assured[0][first] = labels[first] === 1 ? 1 : labels[first] === 2 ? -1 : 0;
      assured[1][first] = -assured[0][first];
      continue;
    }
    const work = 2 * movesFrom(graph, members);
    const share = components.bounds[component]! / size;
    const raiseFloors = (side: 0 | 1): number =>
      raiseByStalling(graph, components, component, side, assured[side], floors, () => effort.spend(work, share));
    for (let sweeps = 1; ; sweeps++) {
      let change = sweep(graph, members, assured);
      effort.spend(work, share);
      const looks = change <= AT_REST || (sweeps >= PATIENCE && (sweeps & (sweeps - 1)) === 0);
      if (looks && members.some((position) => gapAt(position) > TOLERANCE / 100))
        change = Math.max(change, raiseFloors(0), raiseFloors(1));
      if (change <= AT_REST || effort.exhausted) break;
    }
    if (members.some((position) => gapAt(position) > TOLERANCE)) effort.converged = false;
  }
  return assured;
}

/** The mean of these values over where an option leads. */
export function meanAfter(
  { firstMoveOfOption, targets, chances }: Graph,
  option: number,
  values: Float64Array,
): number {
  let mean = 0;
  for (let move = firstMoveOfOption[option]!, end = firstMoveOfOption[option + 1]!; move < end; move++)
    mean += chances[move]! * values[targets[move]!]!;
  return mean;
}

/** Gives the largest change. */
function sweep(graph: Graph, members: Int32Array, [first, second]: Assured): number {
  const { labels, firstOption, firstMoveOfOption, targets, chances } = graph;
  let change = 0;
  for (let index = 0; index < members.length; index++) {
    const position = members[index]!;
    const own = labels[position] === 0 ? first : second;
    const other = labels[position] === 0 ? second : first;
    let best = -1;
    let worst = 1;
    for (let option = firstOption[position]!; option < firstOption[position + 1]!; option++) {
      let forOwn = 0;
      let forOther = 0;
      for (let move = firstMoveOfOption[option]!, end = firstMoveOfOption[option + 1]!; move < end; move++) {
        forOwn += chances[move]! * own[targets[move]!]!;
        forOther += chances[move]! * other[targets[move]!]!;
      }
      if (forOwn > best) best = forOwn;
      if (forOther < worst) worst = forOther;
    }
    change = Math.max(change, best - own[position]!, worst - other[position]!);
    if (best > own[position]!) own[position] = best;
    if (worst > other[position]!) other[position] = worst;
  }
  return change;
}

/**
 * Sweeps alone take a game without end for a loss. But where a side can keep play going for ever, it is sure of 0,
 * or of the least that the other can get it by breaking out. This finds that floor from above, and gives the
 * largest rise of a bound.
 */
function raiseByStalling(
  graph: Graph,
  components: Components,
  component: number,
  side: number,
  assured: Float64Array,
  floors: Float64Array,
  afterPass: () => void,
): number {
  const { labels, firstOption, firstMoveOfOption, targets } = graph;
  const members = membersOf(components, component);
  const floorAfter = (option: number): number => {
    let floor = 0;
    for (let move = firstMoveOfOption[option]!; move < firstMoveOfOption[option + 1]!; move++)
      floor = Math.min(floor, components.of[targets[move]!] === component ? floors[targets[move]!]! : -1);
    return Math.max(floor, meanAfter(graph, option, assured));
  };

  for (const position of members) floors[position] = 0;
  for (let lowered = true; lowered; afterPass()) {
    lowered = false;
    for (const position of members) {
      const pick = labels[position] === side ? Math.max : Math.min;
      let floor = floorAfter(firstOption[position]!);
      for (let option = firstOption[position]! + 1; option < firstOption[position + 1]!; option++)
        floor = pick(floor, floorAfter(option));
      if (floor >= floors[position]!) continue;
      floors[position] = floor;
      lowered = true;
    }
  }

  let rise = 0;
  for (const position of members) {
    rise = Math.max(rise, floors[position]! - assured[position]!);
    assured[position] = Math.max(assured[position]!, floors[position]!);
  }
  return rise;
}
