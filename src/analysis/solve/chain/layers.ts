// The figures of a chain of whole turns that is known to end, and whose layers are known.

import { shareOfDescent, type Effort } from '../effort.js';
import { Kind, type Chain } from '../graph/graph.js';
import type { ChainFigures } from './figures.js';
import { gathererOf, spreaderOf, type LayeredChain } from './layer-passes.js';
import { LONGEST, positionsOf, TAIL } from './stepper.js';
import { fewestTurns, mostTurns, survey } from './survey.js';

/** Sweeps of a layer stop when they move this share of what the first did. */
const GOAL = 1e-13;
/** Once no position of a layer has this chance of ending so late, the layer is passed over. */
const NEGLIGIBLE = 1e-18;
/** However many moves there are, each may be followed so often. */
const MOST_PASSES = 2000;

/** Its `visits` are to each copy of each position. */
export function layeredFigures(chain: LayeredChain, effort: Effort): ChainFigures {
  const visits = visitsOf(chain, effort);
  const isTurn = (copy: number): boolean => chain.kinds[Math.floor(copy / chain.copies)] === Kind.turn;
  return {
    visits,
    unfinished: 0,
    mean: visits.reduce((sum, amount, copy) => (isTurn(copy) ? sum + amount : sum), 0),
    min: fewestTurns(chain),
    max: goesRound(chain) ? null : mostTurns(survey(chain)),
    lengths: lengthsOf(chain, effort),
  };
}

/** Whether going as far back as each turn allows comes round to a position again, which spares a search of them all. */
function goesRound({ kinds, firstMove, targets }: Chain): boolean {
  const met = new Set<number>();
  for (let position = 0; !met.has(position);) {
    met.add(position);
    const onward = targets
      .subarray(firstMove[position], firstMove[position + 1])
      .filter((to) => kinds[to] !== Kind.end);
    if (onward.length === 0) return false;
    position = Math.min(...onward);
  }
  return true;
}

function visitsOf(chain: LayeredChain, effort: Effort): Float64Array {
  const { size, firstMove, targets, copies, bounds } = chain;
  const [visits, waiting] = [new Float64Array(size * copies), new Float64Array(size * copies)];
  const sweep = spreaderOf(chain, visits, waiting);
  waiting[0] = 1;
  effort.begin('odds', MOST_PASSES * targets.length);
  bounds.slice(1).forEach((end, layer) => {
    const first = bounds[layer]!;
    const work = copies * (firstMove[end]! - firstMove[first]!);
    for (const entered = sweep(first, end); sweep(first, end) > GOAL * entered;) {
      if (!effort.spendAndCheck(work, 0.5 + first / size / 2)) continue;
      effort.converged = false;
      break;
    }
  });
  for (const end of positionsOf(chain, Kind.end)) sweep(end, end + 1);
  return visits;
}

/** Works backwards, from each position's chance of ending in exactly so many turns: gathering is quicker than spreading. */
function lengthsOf(chain: LayeredChain, effort: Effort): number[] {
  const { size, firstMove, targets, bounds } = chain;
  // For an even number of turns, and then for an odd one.
  const ending = new Float64Array(2 * size);
  const gather = gathererOf(chain, ending);
  const later = layersAfter(chain);
  /** For each layer, the latest number of turns in which a position of it can end. */
  const latest = new Int32Array(later.length);
  /** Gives the moves that it followed. */
  const gatherLayer = (layer: number, turns: number): number => {
    const [first, end, into] = [bounds[layer]!, bounds[layer + 1]!, (turns % 2) * size];
    const isDue = turns === 1 || later[layer]!.some((other) => latest[other]! >= turns - 1);
    if (isDue && gather(first, end, size - into, into) > NEGLIGIBLE) latest[layer] = turns;
    else if (isDue || latest[layer]! >= turns - 2) ending.fill(0, into + first, into + end);
    return isDue ? firstMove[end]! - firstMove[first]! : 0;
  };
  const lengths = [0];
  for (const end of positionsOf(chain, Kind.end)) ending[end] = 1;
  effort.begin('lengths', MOST_PASSES * targets.length);
  for (
    let turns = 1, left = 1;
    latest.includes(turns - 1) && left > TAIL && turns <= LONGEST && !effort.exhausted;
    turns++
  ) {
    let work = 0;
    for (let layer = 0; layer < later.length; layer++) work += gatherLayer(layer, turns);
    lengths.push(ending[(turns % 2) * size]!);
    left -= lengths[turns]!;
    effort.spend(work, shareOfDescent(left, TAIL));
  }
  return lengths;
}

/** For each layer, those that its moves lead to. */
function layersAfter({ size, firstMove, targets, bounds }: LayeredChain): number[][] {
  const layerOf = new Int32Array(size);
  bounds.forEach((first, layer) => layerOf.fill(layer, first, bounds[layer + 1]));
  const seenFrom = new Int32Array(bounds.length).fill(-1);
  return bounds.slice(1).map((end, layer) => {
    const others = [];
    for (let move = firstMove[bounds[layer]!]!; move < firstMove[end]!; move++) {
      const other = layerOf[targets[move]!]!;
      if (seenFrom[other] !== layer) others.push(other);
      seenFrom[other] = layer;
    }
    return others;
  });
}
