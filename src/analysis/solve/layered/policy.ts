// Perfect play, read from a table.

import { BoardwrightError } from '../../../base/errors.js';
import type { Ask } from '../../../engine/ir/instruction.js';
import { hasChoices } from '../../../engine/ir/program.js';
import { teamOf } from '../../../file/model/seating.js';
import type { Machine } from '../../../engine/vm/machine.js';
import type { Effort, TableStore } from '../effort.js';
import { isAsQuick, isBehind, isTied } from '../ties.js';
import { layerSolver } from './layer.js';
import { storedTable, tableFor, type Order, type ValueTable } from './table.js';
import { Node, Tree, worthOf } from './tree.js';
import { Unsuited } from './turn-tree.js';

/** A game with fewer positions than this is solved as soon by the general method. */
const FEWEST = 10_000;

/** Gives none for a game that the general method serves better. `always` takes a small one too, as a store does. */
export function layeredPolicy(
  machine: Machine,
  { store, exact, always }: Omit<Order, 'fewest'> & { readonly always: boolean },
  effort: Effort,
): Policy | undefined {
  const { program } = machine;
  if ((program.definition.teams ?? program.players) > 2 || !hasChoices(program)) return undefined;
  const table = unlessUnsuited(effort, () =>
    tableFor(machine, { store, exact, fewest: always || store ? 0 : FEWEST }, effort),
  );
  return table && new Policy(table, effort);
}

/** Reads a finished table, and solves nothing. */
export function storedPolicy(machine: Machine, store: TableStore, effort: Effort): Policy {
  const table = unlessUnsuited(effort, () => storedTable(machine, store, effort));
  if (!table) throw new BoardwrightError({ code: 'no-table-for-game', game: machine.program.definition.name });
  return new Policy(table, effort);
}

export function unlessUnsuited<Result>(effort: Effort, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsuited) return undefined;
    throw error instanceof RangeError ? effort.outOfMemory() : error;
  }
}

export class Policy {
  /** For each position, minus the turns still to come. It is worked out when a tie first needs it. */
  #haste: Float64Array | undefined;

  constructor(
    readonly table: ValueTable,
    readonly effort: Effort,
  ) {}

  /** On the error in a chance of winning. Between two sides, a value spans twice as much. */
  get bound(): number {
    const { definition, players } = this.table.positionIndex.keys.program;
    return this.table.error / (definition.teams ?? players);
  }

  /** The option to take at a choice. Of equally good ones, a fine table takes the first that ends the game soonest. */
  pick(tree: Tree, choice: number): number {
    const { positionIndex, values, isFine } = this.table;
    let [pick, best, second] = [choice + 1, -Infinity, -Infinity];
    for (let option = choice + 1; option < tree.after(choice); option = tree.after(option)) {
      const worth = worthOf(tree, option, positionIndex, values);
      second = Math.max(second, Math.min(best, worth));
      if (worth > best) [pick, best] = [option, worth];
    }
    if (!isFine || !isTied(second, best)) return pick;
    const tied = this.#best(tree, choice);
    const turns = tied.map((option) => this.#turnsAfter(tree, option));
    const fewest = Math.min(...turns);
    return tied[turns.findIndex((each) => isAsQuick(each, fewest))]!;
  }

  /** The same for a game that stands at a choice: the index of the answer. `merge` takes a state to the table's game. */
  answer(machine: Machine, state: Int32Array, merge: (state: Int32Array) => Int32Array): number {
    const { keys } = this.table.positionIndex;
    const tree = treeFrom(machine, state, (next) => keys.of(merge(next)), keys.width);
    return machine.offered(state, machine.pending(state)!)[tree.under(0).indexOf(this.pick(tree, 0))]!;
  }

  #best(tree: Tree, choice: number): number[] {
    const { positionIndex, values } = this.table;
    const best = worthOf(tree, choice, positionIndex, values);
    return tree.under(choice).filter((option) => isTied(worthOf(tree, option, positionIndex, values), best));
  }

  #turnsAfter(tree: Tree, node: number): number {
    const { positionIndex, values } = this.table;
    switch (tree.nodes[node * tree.stride]) {
      case Node.end:
        return 0;
      case Node.next:
        return -(this.#haste ??= this.#findHaste())[positionIndex.find(tree.nodes, node * tree.stride + 2)]!;
      case Node.chance:
        return tree.under(node).reduce((sum, next) => sum + tree.chances[next]! * this.#turnsAfter(tree, next), 0);
      default: {
        const turns = this.#best(tree, node).map((option) => this.#turnsAfter(tree, option));
        return isBehind(worthOf(tree, node, positionIndex, values)) ? Math.max(...turns) : Math.min(...turns);
      }
    }
  }

  #findHaste(): Float64Array {
    const { positionIndex, values, tree } = this.table;
    const { effort } = this;
    const haste = new Float64Array(positionIndex.size);
    const solveLayer = layerSolver(positionIndex, tree, haste, values);
    let done = 0;
    for (const layer of positionIndex.layers) {
      effort.begin('choices');
      solveLayer(layer, {
        atRest: 1e-13,
        error: Infinity,
        spend: (work) => effort.spendAndCheck(work, done / positionIndex.size),
      });
      done += layer.size;
    }
    return haste;
  }
}

/** The rest of a turn that stands at a question. */
function treeFrom(machine: Machine, from: Int32Array, keyOf: (state: Int32Array) => Int32Array, width: number): Tree {
  const { definition, memory } = machine.program;
  const sideIn = (state: Int32Array): number => teamOf(definition, state[memory.seat.at]! + 1);
  const side = sideIn(from);
  const nodes: number[] = [];
  const chances: number[] = [];
  const plant = (state: Int32Array, ask: Ask | undefined, chance: number): void => {
    const at = nodes.length;
    const outcome = state[memory.outcome.at]!;
    chances.push(chance);
    if (!ask && outcome === 0) nodes.push(Node.next, sideIn(state) === side ? 0 : 1, ...keyOf(state));
    else nodes.push(Node.end, outcome < 0 ? 0 : outcome === side ? 1 : -1, ...new Int32Array(width));
    if (!ask) return;
    for (const index of machine.offered(state, ask)) {
      const next = state.slice();
      plant(next, machine.answer(next, ask, index), machine.weightOf(state, ask, index) / machine.totalOf(state, ask));
    }
    nodes[at] = ask.kind === 'choice' ? Node.choice : Node.chance;
    nodes[at + 1] = chances.length;
  };
  plant(from, machine.pending(from), 1);
  return new Tree(2 + width, Int32Array.from(nodes), Float64Array.from(chances));
}
