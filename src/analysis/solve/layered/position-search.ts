// Finds every position at which a turn can begin: the first stage of the layered method.
//
// It takes a waiting position from the grid, lists every way through its turn, and adds the positions to which those
// lead, until none waits. It goes row by row, which keeps to nearby memory. Only at first does it scout: it follows
// the positions whose row or column has hardly been met, so that most blocks are soon known, and the size of a large
// game can be estimated early. Stored tables are recognised by the order of this search, so that must not change.

import { withRoom } from '../graph/positions.js';
import { BlockChanges, Change } from './block-changes.js';
import { PositionGrid } from './position-grid.js';
import { Node } from './tree.js';
import { SeatsDiffer, type TurnTree } from './turn-tree.js';

/**
 * That the seats play alike is never assumed. The search plays each position from the first seat and the layers play it
 * from the last, and their checksums must agree. One in so many is played from both at once, to see a difference early.
 */
const SAMPLED = 61;
/** The first so many positions of each row and of each column are scouted. */
const SCOUTED_EACH = 4;
const MOST_SCOUTED = 400_000;
/** So that a game of few rows still reports, and meets its limits. */
const MOST_OF_A_ROW = 50_000;

/** A stopped search is recognised by its numbers after so many steps, so this must not change. */
export const POSITIONS_AT_ONCE = 4096;

/** It does not depend on the order of its parts. */
export function checksumWith(checksum: number, part: number): number {
  return checksum + part - (checksum + part >= 2 ** 52 ? 2 ** 52 : 0);
}

export class PositionSearch {
  readonly grid: PositionGrid;
  readonly changes = new BlockChanges();
  followed = 0;
  /** Of all the turns followed. */
  nodes = 0;
  checksum = 0;
  canDraw = false;
  /** The row whose waiting positions are next. */
  row = 0;
  /** None once scouting is over. */
  scout: Scout | undefined = new Scout();
  readonly #tree: TurnTree;
  readonly #key: Int32Array;

  constructor(tree: TurnTree, mostBytes: number) {
    const { keys } = tree;
    this.#tree = tree;
    this.#key = keys.of(keys.program.start);
    this.grid = new PositionGrid(keys, mostBytes, () => this.changes.list.bytes);
    this.#add(this.grid.rowOf(this.#key, 0), this.grid.blocks.add(this.#key, 0));
  }

  get found(): number {
    return this.grid.found;
  }

  get isComplete(): boolean {
    return this.followed === this.found;
  }

  /** Follows the turns of about so many more positions, or of all that are left. */
  advance(positions: number): void {
    const goal = this.followed + positions;
    while (this.followed < goal && this.scout) {
      this.#follow(...this.scout.take());
      if (this.scout.isDone) this.scout = undefined;
    }
    while (this.followed < goal && !this.isComplete) {
      if (this.grid.mayWait[this.row]) this.#followRow(this.row);
      this.row = (this.row + 1) % this.grid.rows.count;
    }
  }

  #followRow(row: number): void {
    const { grid } = this;
    const goal = this.followed + MOST_OF_A_ROW;
    grid.mayWait[row] = 0;
    for (let column = 0; this.followed < goal && (column = grid.nextWaiting(row, column)) >= 0;)
      this.#follow(row, column);
    if (this.followed === goal) grid.mayWait[row] = 1;
  }

  #follow(row: number, column: number): void {
    const { grid } = this;
    const tree = this.#tree;
    const { nodes, stride, keys } = tree;
    grid.endWait(row, column);
    grid.keyOf(row, column, this.#key);
    const size = tree.grow(keys.seatIn(this.#key), this.#key);
    this.checksum = checksumWith(this.checksum, tree.checksum);
    this.followed++;
    this.nodes += size;

    for (let at = 0; at < size * stride; at += stride) {
      if (nodes[at] === Node.next) {
        const nextColumn = grid.blocks.add(nodes, at + 2);
        const nextRow = grid.rowOf(nodes, at + 2);
        this.#add(nextRow, nextColumn);
        this.#noteChanges(row, column, nextRow, nextColumn, nodes[at + 1]! >> 1);
      } else if (nodes[at] === Node.end && nodes[at + 1] === 0) this.canDraw = true;
    }
    if (keys.folded && (keys.program.players > 2 || this.followed % SAMPLED === 0 || this.followed < 1000))
      this.#compareSeats();
  }

  #add(row: number, column: number): void {
    if (this.grid.add(row, column)) this.scout?.meet(row, column);
  }

  /** A key begins with its mover, so each block has moved up by the number of seats that the turn has `passed` on. */
  #noteChanges(row: number, column: number, nextRow: number, nextColumn: number, passed: number): void {
    const { changes } = this;
    const { blocksOfRows, keys } = this.grid;
    const { players } = keys.program;
    const before = row * players;
    const after = nextRow * players;
    changes.note(column, passed === 0 ? nextColumn : blocksOfRows[after + players - passed]!, Change.own);
    if (keys.common > 0) changes.note(blocksOfRows[before]!, blocksOfRows[after]!, Change.common);
    for (let seat = 1; seat < players; seat++) {
      const to = seat === passed ? nextColumn : blocksOfRows[after + seat - passed + (seat < passed ? players : 0)]!;
      changes.note(blocksOfRows[before + seat]!, to, Change.other);
    }
  }

  #compareSeats(): void {
    const { checksum, keys } = this.#tree;
    for (let seat = 1; seat < keys.program.players; seat++) {
      this.#tree.grow(seat, this.#key);
      if (this.#tree.checksum !== checksum) throw new SeatsDiffer();
    }
  }
}

/** A queue of the positions that are among the first of their row or their column. */
class Scout {
  /** How many positions each row has, at even places, and each column, at odd ones. */
  #met = new Int32Array(0);
  readonly #queue: number[] = [];
  #taken = 0;

  get isDone(): boolean {
    return this.#taken === this.#queue.length;
  }

  meet(row: number, column: number): void {
    const met = (this.#met = withRoom(this.#met, 2 * Math.max(row, column) + 2));
    if (Math.min(met[2 * row]!++, met[2 * column + 1]!++) < SCOUTED_EACH && this.#queue.length < 2 * MOST_SCOUTED)
      this.#queue.push(row, column);
  }

  take(): [row: number, column: number] {
    return [this.#queue[this.#taken++]!, this.#queue[this.#taken++]!];
  }
}
