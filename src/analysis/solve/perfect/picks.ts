// Chooses the option of perfect play at each choice of a graph. `values.ts` says what each side can make sure of, and
// the option with the best value is taken. Where several are equally good, a second pass counts the turns still to come
// and takes the quickest: a winner who took any of them might go round in circles for ever.

import type { Effort } from '../effort.js';
import { componentsOf, membersOf, movesFrom, type Components } from '../graph/components.js';
import { Kind, type Graph } from '../graph/graph.js';
import { isAsQuick, isBehind, isTied } from '../ties.js';
import { assuredValues, meanAfter } from './values.js';
import { MAX_TURNS } from '../../../engine/vm/machine.js';

/** Perfect play for one or two sides: at each choice, which of the options on offer to take, counted from the first. */
export function perfectPicks(graph: Graph, effort: Effort): Int32Array {
  const { size, labels, firstOption } = graph;
  effort.begin('choices');
  const components = componentsOf(graph);
  const assured = assuredValues(graph, components, effort);

  const picks = new Int32Array(size);
  const best = new Uint8Array(firstOption[size]!);
  const behind = new Uint8Array(size);
  let tied = false;
  for (let position = 0; position < size; position++) {
    const [first, end] = [firstOption[position]!, firstOption[position + 1]!];
    if (end - first === 1) best[first] = 1;
    if (end - first <= 1) continue;
    const own = assured[labels[position]!]!;
    const other = assured[1 - labels[position]!]!;
    let surest = -Infinity;
    for (let option = first; option < end; option++) {
      const sure = meanAfter(graph, option, own);
      if (sure > surest) [surest, picks[position]] = [sure, option - first];
    }
    behind[position] = isBehind(-other[position]!) ? 1 : 0;
    // An option is among the best unless the bounds prove another one better.
    for (let option = first; option < end; option++) {
      const isPicked = option - first === picks[position];
      best[option] = isPicked || isTied(-meanAfter(graph, option, other), surest) ? 1 : 0;
      tied ||= best[option] === 1 && !isPicked;
    }
  }
  if (tied && effort.converged) {
    effort.begin('choices');
    breakTies(graph, components, { best, behind }, picks, effort);
  }
  return picks;
}

/** Iteration starts here and comes down, as from below a loop that takes no turn would pass for the quickest way. */
const MOST_TURNS = 1e9;
/** The relative change in expected turns at which sweeps are at rest. */
const AT_REST = 1e-15;

/** The options that are equally good, among which a policy must still choose. */
export interface Ties {
  /** 1 for each such option. */
  readonly best: Uint8Array;
  /** 1 for each position whose decider is behind, and so cannot be counted on to bring the end nearer. */
  readonly behind: Uint8Array;
}

/**
 * Picks among the best options those that end the game soonest, even if whoever is behind plays for time.
 * Any other tie-break could go round for ever among positions that are all won.
 */
function breakTies(graph: Graph, components: Components, ties: Ties, picks: Int32Array, effort: Effort): void {
  const { size, kinds, firstOption } = graph;
  const turns = new Float64Array(size);
  const leaves = new Uint8Array(size);
  const firsts = new Uint8Array(ties.best.length);
  for (let component = 0; component < components.count; component++) {
    const members = membersOf(components, component);
    if (kinds[members[0]!] === Kind.end) continue;
    const work = movesFrom(graph, members);
    const spend = (): void => effort.spend(work, components.bounds[component]! / size);

    findWaysOut(graph, members, ties, leaves, picks, spend);
    // A game without end costs as many turns as the engine would let it run.
    for (const position of members) turns[position] = leaves[position] ? MOST_TURNS : MAX_TURNS;
    const leaving = members.filter((position) => leaves[position] === 1);
    while (sweepTurns(graph, leaving, ties, turns) > AT_REST) {
      spend();
      if (!effort.exhausted) continue;
      effort.converged = false;
      break;
    }

    const quickest = leaving.map((position) => keepQuickest(graph, position, ties, turns));
    for (const option of quickest) firsts[option] = 1;
    for (const position of members) leaves[position] = 0;
    findWaysOut(graph, members, { ...ties, best: firsts }, leaves, picks, spend);
    // Where a turn can ask again and again, the first of the quickest options may never end it.
    findWaysOut(graph, members, ties, leaves, picks, spend);
    leaving.forEach((position, index) => {
      if (ties.behind[position]) picks[position] = quickest[index]! - firstOption[position]!;
    });
    for (const position of members) leaves[position] = 1;
  }
}

/**
 * Marks more positions from which best play leaves the component, and picks at each the first best option that
 * can lead to one marked before it. All later components are marked already.
 */
function findWaysOut(
  graph: Graph,
  members: Int32Array,
  { best, behind }: Ties,
  leaves: Uint8Array,
  picks: Int32Array,
  afterPass: () => void,
): void {
  const { kinds, firstOption, firstMoveOfOption, targets } = graph;
  const leadsOut = (option: number): boolean => {
    for (let move = firstMoveOfOption[option]!; move < firstMoveOfOption[option + 1]!; move++)
      if (leaves[targets[move]!] === 1 || kinds[targets[move]!] === Kind.end) return true;
    return false;
  };
  for (let marked = true; marked; afterPass()) {
    marked = false;
    for (const position of members) {
      if (leaves[position]) continue;
      let [way, canStay] = [-1, false];
      for (let option = firstOption[position + 1]! - 1; option >= firstOption[position]!; option--) {
        if (best[option] === 0) continue;
        if (leadsOut(option)) way = option;
        else canStay = true;
      }
      if (way < 0 || (canStay && behind[position])) continue;
      picks[position] = way - firstOption[position]!;
      leaves[position] = 1;
      marked = true;
    }
  }
}

/** Gives the largest relative change in the turns still to come. */
function sweepTurns(graph: Graph, positions: Int32Array, { best, behind }: Ties, turns: Float64Array): number {
  const { kinds, firstOption } = graph;
  let change = 0;
  for (let index = 0; index < positions.length; index++) {
    const position = positions[index]!;
    let fewest = Infinity;
    let most = 0;
    for (let option = firstOption[position]!; option < firstOption[position + 1]!; option++) {
      if (best[option] === 0) continue;
      const after = meanAfter(graph, option, turns);
      fewest = Math.min(fewest, after);
      most = Math.max(most, after);
    }
    const expected = (behind[position] ? most : fewest) + (kinds[position] === Kind.turn ? 1 : 0);
    change = Math.max(change, Math.abs(expected - turns[position]!) / (1 + expected));
    turns[position] = expected;
  }
  return change;
}

/** Gives the first of the quickest best options. Unless the decider is behind, the slower ones are best no longer. */
function keepQuickest(graph: Graph, position: number, { best, behind }: Ties, turns: Float64Array): number {
  const [first, end] = [graph.firstOption[position]!, graph.firstOption[position + 1]!];
  const turnsAfter = (option: number): number => (best[option] ? meanAfter(graph, option, turns) : Infinity);
  let fewest = Infinity;
  for (let option = first; option < end; option++) fewest = Math.min(fewest, turnsAfter(option));
  let quickest = first;
  for (let option = end - 1; option >= first; option--) {
    if (isAsQuick(turnsAfter(option), fewest)) quickest = option;
    else if (!behind[position]) best[option] = 0;
  }
  return quickest;
}
