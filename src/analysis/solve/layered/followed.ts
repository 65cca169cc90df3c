// The exact figures of a game that is played by a policy: chance is followed through the positions that it reaches.

import { teamOf } from '../../../file/model/seating.js';
import type { Machine } from '../../../engine/vm/machine.js';
import { chainFigures } from '../chain/figures.js';
import type { LayeredChain } from '../chain/layer-passes.js';
import { layeredFigures } from '../chain/layers.js';
import type { Effort } from '../effort.js';
import type { Figures, SolvedBot } from '../figures.js';
import { Kind } from '../graph/graph.js';
import { withRoom } from '../graph/positions.js';
import type { Policy } from './policy.js';
import { Node } from './tree.js';
import { TurnTree } from './turn-tree.js';

/** After the start come the three ends: a draw, and a win for each side. */
const ENDS = 3;
const REACHED = -1;

const isEnd = (place: number): boolean => place > 0 && place <= ENDS;

export function followedFigures(machine: Machine, policy: Policy, bots: readonly SolvedBot[], effort: Effort): Figures {
  const follower = new Follower(machine, policy, bots, effort);
  const { copies } = follower;
  const chain = follower.chain();
  const { visits, ...figures } = follower.isPerfect ? layeredFigures(chain, effort) : chainFigures(chain, effort);

  // A copy's end is as its seat sees it: for a seat of the second side, the two wins change places.
  const sideOf = (seat: number): number => teamOf(machine.program.definition, seat + 1);
  const chances = [0, 0, 0];
  for (let seat = 0; seat < copies; seat++)
    (sideOf(seat) === 1 ? [0, 1, 2] : [0, 2, 1]).forEach(
      (outcome, end) => (chances[outcome]! += visits[(1 + end) * copies + seat]!),
    );
  const tally = follower.tally(visits);
  return {
    ...figures,
    rounds: 1 + tally.at(-1)!,
    wins: bots.map((_, seat) => chances[sideOf(seat)]!),
    draw: chances[0]!,
    tally,
  };
}

class Follower {
  /** How many seats each place of the chain stands for: all, where they are folded and perfect. */
  readonly copies: number;
  readonly isPerfect: boolean;
  readonly #policy: Policy;
  readonly #bots: readonly SolvedBot[];
  readonly #effort: Effort;
  readonly #machine: Machine;
  /** At first one that lists every option, and then one that counts along those that were taken. */
  #tree: TurnTree;
  readonly #key: Int32Array;
  /** How many places a position of the table can have. */
  readonly #seats: number;
  /** After the ends, for each position and each of its seats: 0, `REACHED`, or its place in the chain plus 1. */
  readonly #places: Int32Array;
  /** For each place: the row, the column and which of the position's seats it is. */
  readonly #met: Int32Array;
  #size = 0;
  #targets: Int32Array;
  #chances: Float64Array;
  /** For each move, by how many copies the turn passes. */
  #passes: Uint8Array;
  #moves = 0;
  /** The options that are taken, in the order in which they are met: see `TreeStyle.follows`. */
  #taken: Int32Array = Int32Array.of(1);
  readonly #tally: Float64Array;

  constructor(machine: Machine, policy: Policy, bots: readonly SolvedBot[], effort: Effort) {
    const { keys, size, nodes } = policy.table.positionIndex;
    this.isPerfect = bots.every((bot) => bot === 'perfect');
    this.copies = keys.folded && this.isPerfect ? bots.length : 1;
    this.#policy = policy;
    this.#bots = bots;
    this.#effort = effort;
    this.#machine = machine;
    this.#tree = new TurnTree(machine, keys, {});
    this.#key = keys.of(machine.program.start);
    this.#tally = new Float64Array(machine.tally.length + 1);
    this.#seats = keys.folded ? bots.length / this.copies : 1;
    // Room that is never used takes no memory, while growing would hold two copies.
    const most = size * this.#seats + ENDS;
    this.#places = new Int32Array(most);
    this.#met = new Int32Array(3 * most);
    this.#targets = new Int32Array(Math.ceil(most * nodes));
    this.#chances = new Float64Array(this.#targets.length);
    this.#passes = new Uint8Array(this.#targets.length);
  }

  /** Places follow the order of the sweeps backwards, so that moves mostly lead a little way forwards. */
  chain(): LayeredChain {
    const { positionIndex } = this.#policy.table;
    const [places, seats] = [this.#places, this.#seats];
    const firstMove = new Int32Array(places.length + 1);
    this.#effort.begin('odds');
    places[ENDS + positionIndex.find(this.#key, 0) * seats] = REACHED;
    const bounds = [0];
    let done = 0;
    for (const layer of positionIndex.layers.toReversed()) {
      const { numbers, rows, columns } = positionIndex.membersOf(layer);
      for (let size = -1; size < this.#size;) {
        size = this.#size;
        for (let at = numbers.length * seats - 1; at >= 0; at--) {
          const member = (at / seats) | 0;
          const seat = at - member * seats;
          if (places[ENDS + numbers[member]! * seats + seat] !== REACHED) continue;
          const place = this.#size++;
          places[ENDS + numbers[member]! * seats + seat] = place + 1;
          this.#met[3 * place] = rows[member]!;
          this.#met[3 * place + 1] = columns[member]!;
          this.#met[3 * place + 2] = seat;
          this.#move(this.#grow(place, 0), 0, 1, this.#moves);
          firstMove[place + 1] = this.#moves;
          if (place === 0) firstMove.fill(this.#moves, 1, (this.#size += ENDS) + 1);
        }
        this.#effort.spend(100 * (this.#size - size), done / positionIndex.size / 2);
      }
      done += layer.size;
      if (this.#size > bounds.at(-1)!) bounds.push(this.#size);
    }
    const [targets, chances] = [this.#targets.subarray(0, this.#moves), this.#chances.subarray(0, this.#moves)];
    for (let move = 0; move < targets.length; move++)
      targets[move] = targets[move]! < ENDS ? 1 + targets[move]! : places[targets[move]!]! - 1;
    const kinds = new Uint8Array(this.#size).fill(Kind.turn).fill(Kind.end, 1, 1 + ENDS);
    return { size: this.#size, kinds, firstMove, targets, chances, passes: this.#passes, copies: this.copies, bounds };
  }

  /** `visits` are those of each copy of each place. */
  tally(visits: Float64Array): Float64Array {
    this.#effort.begin('usage');
    const follows = { seats: this.#bots.map((bot) => bot !== 'random'), taken: this.#taken };
    this.#tree = new TurnTree(this.#machine, this.#tree.keys, { counts: true, follows });
    follows.taken[0] = 1;
    for (let place = 0; place < this.#size; place++) {
      for (let copy = 0, first: number = follows.taken[0]; copy < this.copies && !isEnd(place); copy++) {
        follows.taken[0] = first;
        this.#grow(place, copy);
        this.#count(0, visits[place * this.copies + copy]!);
      }
      this.#effort.spend(100, place / this.#size);
    }
    return this.#tally;
  }

  /** Gives the mover. */
  #grow(place: number, copy: number): number {
    const { positionIndex } = this.#policy.table;
    positionIndex.keyOf(this.#met[3 * place]!, this.#met[3 * place + 1]!, this.#key);
    const seat = positionIndex.keys.seatIn(this.#key) + this.#met[3 * place + 2]! + copy;
    this.#tree.grow(seat, this.#key);
    return seat;
  }

  #move(seat: number, node: number, chance: number, firstMove: number): void {
    const tree = this.#tree;
    const at = node * tree.stride;
    const detail = tree.nodes[at + 1]!;
    if (tree.nodes[at] === Node.choice && this.#bots[seat] !== 'random') {
      const pick = this.#bots[seat] === 'first' ? node + 1 : this.#policy.pick(tree, node);
      let place = 0;
      for (let option = node + 1; option < pick; option = tree.after(option)) place++;
      if (this.#taken[0] === this.#taken.length) this.#taken = withRoom(this.#taken, this.#taken.length + 1);
      this.#taken[this.#taken[0]!++] = place;
      this.#move(seat, pick, chance, firstMove);
    } else if (tree.nodes[at]! >= Node.chance) {
      for (let next = node + 1; next < detail; next = tree.after(next))
        this.#move(seat, next, chance * tree.chances[next]!, firstMove);
    } else if (tree.nodes[at] === Node.end) this.#addMove(tree.outcomeAt(node, seat), 0, chance, firstMove);
    else {
      const number = this.#policy.table.positionIndex.find(tree.nodes, at + 2);
      const target = ENDS + number * this.#seats + ((seat + (detail >> 1)) % this.#seats);
      this.#places[target] ||= REACHED;
      this.#addMove(target, (detail >> 1) % this.copies, chance, firstMove);
    }
  }

  #addMove(target: number, passes: number, chance: number, firstMove: number): void {
    // Ways that share a target are mostly neighbours.
    for (let move = Math.max(firstMove, this.#moves - 8); move < this.#moves; move++) {
      if (this.#targets[move] !== target || this.#passes[move] !== passes) continue;
      this.#chances[move]! += chance;
      return;
    }
    if (this.#moves === this.#targets.length) {
      this.#targets = withRoom(this.#targets, this.#moves + 1);
      this.#chances = withRoom(this.#chances, this.#moves + 1);
      this.#passes = withRoom(this.#passes, this.#moves + 1);
    }
    this.#targets[this.#moves] = target;
    this.#passes[this.#moves] = passes;
    this.#chances[this.#moves++] = chance;
  }

  #count(node: number, visits: number): void {
    const tree = this.#tree;
    tree.tallyTo(node, this.#tally, visits);
    for (let next = node + 1, end = tree.after(node); next < end; next = tree.after(next))
      this.#count(next, visits * tree.chances[next]!);
  }
}
