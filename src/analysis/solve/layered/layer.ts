// The values of one layer's positions, given those of all the layers after it.

import { isBehind, isTied } from '../ties.js';
import { largestOf, type PositionIndex, type Layer } from './position-index.js';
import { checksumWith } from './position-search.js';
import { Equations, sweeperOf, type Demand } from './equations.js';
import { Node, worthOf } from './tree.js';
import { SeatsDiffer, type TurnTree } from './turn-tree.js';

/** While its layer is being solved, a position holds this plus its place. No value comes near it. */
const PLACED = 2;
const TURNS_AT_ONCE = 4096;
/** What listing a node costs, in options looked at. */
const WORK_A_NODE = 20;

export interface Solved {
  /** A bound on the error that a layer adds to that of the later ones. */
  readonly error: number;
  /** Of its turns: see `PositionSearch`. */
  readonly checksum: number;
}

/**
 * What fills in a layer's part of a table. Given the `worths` of all positions, the table is to hold minus the turns
 * still to come: among the best options, a side takes the quickest unless it is behind, and then the slowest.
 */
export function layerSolver(
  positionIndex: PositionIndex,
  tree: TurnTree,
  table: Float64Array,
  worths?: Float64Array,
): (layer: Layer, demand: Demand) => Solved {
  let room = Math.ceil(positionIndex.nodes * largestOf(positionIndex)) + 4 * tree.chances.length;
  let attempt = solverIn(new Equations(room), positionIndex, tree, table, worths);
  return (layer, demand) => {
    for (;;) {
      const solved = attempt(layer, demand);
      if (solved) return solved;
      attempt = solverIn(new Equations((room *= 2)), positionIndex, tree, table, worths);
    }
  };
}

/** Gives none for a layer that the equations have no room for. Closures, as for `sweeperOf`. */
function solverIn(
  equations: Equations,
  positionIndex: PositionIndex,
  tree: TurnTree,
  table: Float64Array,
  worths: Float64Array | undefined,
): (layer: Layer, demand: Demand) => Solved | undefined {
  const { values, unknownOf, constants, termsUpTo, chances, optionsUpTo, options, count, room } = equations;
  const { nodes, stride, chances: chanceAt, keys, asksAfterChoice } = tree;
  const { find } = positionIndex;
  const sweeper = sweeperOf(equations);
  const key = new Int32Array(keys.width);
  /** For each node of the turn in hand: its option, or else -1 and its value. */
  const optionAt = new Int32Array(chanceAt.length);
  const valueAt = new Float64Array(chanceAt.length);
  const numberAt = new Int32Array(chanceAt.length);
  const numbered = { find: (_: Int32Array, at: number): number => numberAt[((at - 2) / stride) | 0]! };
  const after = (node: number): number => (nodes[node * stride]! >= Node.chance ? nodes[node * stride + 1]! : node + 1);

  const addUnknown = (value: number): number => {
    const option = 2 * count.unknowns++;
    values[option] = value;
    values[option + 1] = -value;
    return option;
  };

  const addTerms = (node: number, chance: number): void => {
    const kind = nodes[node * stride];
    const end = after(node);
    if (kind === Node.chance) {
      for (let next = node + 1; next < end; next = after(next)) addTerms(next, chance * chanceAt[next]!);
      return;
    }
    const best = worths && kind === Node.choice ? worthOf(tree, node, numbered, worths) : 0;
    // The least of some values is minus the most of their opposites.
    const turned = isBehind(best) ? 1 : 0;
    let listed = count.options;
    let known = -Infinity;
    for (let option = kind === Node.choice ? node + 1 : node; option < end; option = after(option)) {
      if (worths && option > node && !isTied(worthOf(tree, option, numbered, worths), best)) continue;
      if (optionAt[option]! >= 0) options[listed++] = optionAt[option]! + turned;
      else known = Math.max(known, valueAt[option]! * (1 - 2 * turned));
    }
    if (listed === count.options) constants[count.equations]! += chance * (1 - 2 * turned) * known;
    else {
      if (known > -Infinity) options[listed++] = addUnknown(known);
      chances[count.terms] = chance * (1 - 2 * turned);
      optionsUpTo[count.terms++] = count.options = listed;
    }
  };

  const addEquation = (option: number, node: number): void => {
    constants[count.equations] = worths && node === 0 ? -1 : 0;
    addTerms(node, 1);
    unknownOf[count.equations] = option;
    termsUpTo[count.equations++] = count.terms;
  };

  const addTurn = (place: number, size: number): void => {
    // Each loop asks memory for much at once, so that the waits overlap.
    for (let node = 0, at = 0; node < size; node++, at += stride)
      numberAt[node] = nodes[at] === Node.next ? find(nodes, at + 2) : 0;
    for (let node = 0; node < size; node++) {
      if (numberAt[node]! < 0) throw new SeatsDiffer();
      valueAt[node] = table[numberAt[node]!]!;
    }
    for (let node = 0, at = 0; node < size; node++, at += stride) {
      const value = valueAt[node]!;
      const detail = worths ? 0 : nodes[at + 1]!;
      const isOpen = nodes[at] === Node.next && value >= PLACED;
      optionAt[node] = isOpen ? 2 * ((value - PLACED) | 0) + (detail & 1) : -1;
      if (!isOpen) valueAt[node] = nodes[at] === Node.end ? detail : value * (1 - 2 * (detail & 1));
    }
    // A question that is an option is an unknown of its own, and comes before whatever uses it.
    for (let node = size - 1; asksAfterChoice && node >= 0; node--) {
      if (nodes[node * stride] !== Node.choice) continue;
      for (let option = node + 1, end = after(node); option < end; option = after(option))
        if (nodes[option * stride]! >= Node.chance) addEquation((optionAt[option] = addUnknown(0)), option);
    }
    addEquation(2 * place, 0);
  };

  return (layer, demand) => {
    const { numbers, rows, columns } = positionIndex.membersOf(layer);
    Object.assign(count, { unknowns: numbers.length, equations: 0, terms: 0, options: 0 });
    values.fill(0, 0, 2 * numbers.length);
    for (let place = 0; place < numbers.length; place++) table[numbers[place]!] = PLACED + place;
    let checksum = 0;
    for (let place = 0; place < numbers.length; place++) {
      positionIndex.keyOf(rows[place]!, columns[place]!, key);
      const size = tree.grow(keys.layerSeatIn(key), key);
      if (Math.max(count.unknowns, count.options) + 2 * size > room) return undefined;
      addTurn(place, size);
      checksum = checksumWith(checksum, tree.checksum);
      if (place % TURNS_AT_ONCE === TURNS_AT_ONCE - 1) demand.spend(TURNS_AT_ONCE * WORK_A_NODE * positionIndex.nodes);
    }
    const change = sweeper.settle(demand);
    for (let place = 0; place < numbers.length; place++) table[numbers[place]!] = values[2 * place]!;
    return { checksum, error: worths ? 0 : sweeper.errorAfter(change, demand) };
  };
}
