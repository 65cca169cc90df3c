import { shareOfDescent, type Effort } from '../effort.js';
import type { Chain } from '../graph/graph.js';

/** Sweeping stops when this share of what entered is still on its way. */
const GOAL = 1e-14;

/** The moves within one component, with its members numbered from 0 in the order in which they are swept. */
export interface Circuit {
  readonly firstMove: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
  /** The chance of moving anywhere but to the same position; such moves are not listed. */
  readonly onward: Float64Array;
}

/** `indexes` is room for a number a position, all -1, and is left so. */
export function circuitOf(chain: Chain, members: Int32Array, moves: number, indexes: Int32Array): Circuit {
  const firstMove = new Int32Array(members.length + 1);
  const targets = new Int32Array(moves);
  const chances = new Float64Array(moves);
  const onward = new Float64Array(members.length);
  members.forEach((position, index) => (indexes[position] = index));
  let listed = 0;
  members.forEach((position, index) => {
    for (let move = chain.firstMove[position]!; move < chain.firstMove[position + 1]!; move++) {
      const target = indexes[chain.targets[move]!]!;
      if (target === index) continue;
      onward[index]! += chain.chances[move]!;
      if (target < 0) continue;
      targets[listed] = target;
      chances[listed++] = chain.chances[move]!;
    }
    firstMove[index + 1] = listed;
  });
  members.forEach((position) => (indexes[position] = -1));
  return { firstMove, targets, chances, onward };
}

/**
 * The expected visits to a component's positions by Gauss-Seidel sweeps, each passing on all the chance that
 * waits at a position. `error` is the share of what entered that the visits do not account for.
 */
export function visitsBySweeps(
  circuit: Circuit,
  entering: Float64Array,
  mostSweeps: number,
  effort: Effort,
  shareOfStage: (shareOfComponent: number) => number,
): { visits: Float64Array; error: number } {
  const visits = new Float64Array(entering.length);
  const added = new Float64Array(entering.length);
  const before = new Float64Array(entering.length);
  const waiting = entering.slice();
  const entered = sizeOf(entering);
  for (let sweeps = 0, left = 1; left > GOAL && sweeps < mostSweeps && !effort.exhausted; sweeps++) {
    before.set(waiting);
    sweep(circuit, waiting, added);
    left = extrapolate(visits, added, before, waiting) / entered;
    effort.spend(circuit.targets.length + 4 * visits.length, shareOfStage(shareOfDescent(left, GOAL)));
  }
  return { visits, error: unaccounted(circuit, entering, visits) / entered };
}

function sweep({ firstMove, targets, chances, onward }: Circuit, waiting: Float64Array, added: Float64Array): void {
  for (let index = 0; index < waiting.length; index++) {
    const visits = (added[index] = waiting[index]! / onward[index]!);
    if (visits === 0) continue;
    waiting[index] = 0;
    for (let move = firstMove[index]!, end = firstMove[index + 1]!; move < end; move++)
      waiting[targets[move]!]! += visits * chances[move]!;
  }
}

/**
 * Books a sweep. Once sweeps only shrink what waits by a steady factor, a multiple of the last one stands for all
 * that would follow. Gives how much still waits.
 */
function extrapolate(visits: Float64Array, added: Float64Array, before: Float64Array, waiting: Float64Array): number {
  let [along, squared] = [0, 0];
  for (let index = 0; index < waiting.length; index++) {
    const fall = before[index]! - waiting[index]!;
    along += fall * waiting[index]!;
    squared += fall * fall;
  }
  const ahead = along / squared;
  let [plain, leapt] = [0, 0];
  for (let index = 0; index < waiting.length; index++) {
    plain += Math.abs(waiting[index]!);
    leapt += Math.abs(waiting[index]! - ahead * (before[index]! - waiting[index]!));
  }
  const more = leapt < plain / 8 ? ahead : 0;
  for (let index = 0; index < waiting.length; index++) {
    visits[index]! += (1 + more) * added[index]!;
    waiting[index]! -= more * (before[index]! - waiting[index]!);
  }
  return more === 0 ? plain : leapt;
}

/** Worked out afresh, so that it includes what rounding has lost. */
function unaccounted(circuit: Circuit, entering: Float64Array, visits: Float64Array): number {
  const { firstMove, targets, chances, onward } = circuit;
  const balance = entering.slice();
  for (let index = 0; index < visits.length; index++) {
    balance[index]! -= visits[index]! * onward[index]!;
    for (let move = firstMove[index]!; move < firstMove[index + 1]!; move++)
      balance[targets[move]!]! += visits[index]! * chances[move]!;
  }
  return sizeOf(balance);
}

export function sizeOf(amounts: Float64Array): number {
  let size = 0;
  for (let index = 0; index < amounts.length; index++) size += Math.abs(amounts[index]!);
  return size;
}
