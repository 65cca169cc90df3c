// Finds every position at which a turn can begin, and keeps two bits of each.

import type { SomePositions } from '../graph/explore.js';
import { withRoom } from '../graph/positions.js';
import { Dictionary } from './dictionary.js';
import type { Keys } from './keys.js';
import { Node } from './tree.js';
import { SeatsDiffer, Unsuited, type TurnTree } from './turn-tree.js';

/**
 * Folding is never assumed. The census plays each position from the first seat and the layers play it from the last,
 * and their checksums must agree. One position in so many is played from both at once, to learn of a difference early.
 */
const SAMPLED = 61;
/** A row or a column is new in so many positions. */
const NOVEL = 4;
const MOST_SCOUTED = 400_000;
/** So that a game of few rows still reports, and meets its limits. */
const MOST_OF_A_ROW = 50_000;
/** A grid whose rows hold fewer positions than this, on average, is given up at one such part of the memory. */
const FEWEST_A_ROW = 2;
const SPARSE_SHARE = 16;

/** A stopped count is recognised by its numbers after so many steps, so this must not change. */
export const POSITIONS_AT_ONCE = 4096;

/** It does not depend on the order of its parts. */
export function checksumWith(checksum: number, part: number): number {
  return checksum + part - (checksum + part >= 2 ** 52 ? 2 ** 52 : 0);
}

/** How far a census had come when it was saved. */
export function countsIn([head]: readonly Int32Array[]): Pick<Census, 'found' | 'followed' | 'nodes' | 'canDraw'> {
  const [, found, followed, nodes, , canDraw] = new Float64Array(head!.slice().buffer);
  return { found: found!, followed: followed!, nodes: nodes!, canDraw: canDraw === 1 };
}

/** Who changes a block: the seat that it belongs to, another seat, or anybody, for the common one. */
export const Change = { own: 0, other: 1, common: 2 } as const;

/**
 * Positions lie in a grid. The column is the mover's block; the row is the rest of the key. Each 32 columns of a row
 * have two words: the positions that were found, and those of them whose turn is still to be followed.
 */
export class Census {
  readonly keys: Keys;
  readonly blocks: Dictionary;
  readonly commons: Dictionary;
  readonly rows: Dictionary;
  /** What a turn can make of a block: from which, and four times to which, plus the kind of `Change`. */
  readonly changes = new Dictionary(2);
  /** For each row: its common block, and the block of each seat after the mover. */
  blocksOfRows = new Int32Array(64);
  grid = new Int32Array(0);
  /** Words a row. */
  stride = 2;
  found = 0;
  followed = 0;
  /** Of all the turns followed. */
  nodes = 0;
  checksum = 0;
  canDraw = false;
  readonly #tree: TurnTree;
  readonly #mostBytes: number;
  readonly #key: Int32Array;
  readonly #change = new Int32Array(2);
  /** Changes that were noted lately, 64 a block. Neighbouring blocks lie together here, as they do not in the dictionary. */
  readonly #noted = new Int32Array(1 << 22);
  /** While scouting: in how many positions each row and each column was met, and the novel ones, as row and column. */
  #meetings: Int32Array | undefined = new Int32Array(0);
  readonly #novel: number[] = [];
  #scouted = 0;
  /** For each row, whether a position of it may be still to follow. */
  #waiting = new Uint8Array(0);
  #row = 0;

  /** Past `mostBytes` the grid is too sparse to be worth having. */
  constructor(tree: TurnTree, mostBytes: number) {
    const { keys } = tree;
    this.keys = keys;
    this.#tree = tree;
    this.#mostBytes = mostBytes;
    this.#key = keys.of(keys.program.start);
    this.blocks = new Dictionary(keys.ofSeat);
    this.commons = new Dictionary(keys.common);
    this.rows = new Dictionary(keys.width - keys.ofSeat);
    this.#mark(this.#rowOf(this.#key, 0), this.blocks.add(this.#key, 0));
  }

  get isComplete(): boolean {
    return this.followed === this.found;
  }

  /** At first, positions with a row or a column that is new are followed before all others. */
  get isScouting(): boolean {
    return this.#scouted < this.#novel.length;
  }

  /** Hears of one in so many of the positions found. */
  eachFound(step: number, hear: (row: number, column: number) => void): void {
    for (let at = 0, count = 0; at < this.rows.count * this.stride; at += 2) {
      for (let bits = this.grid[at]!; bits !== 0; bits &= bits - 1)
        if (count++ % step === 0)
          hear(Math.floor(at / this.stride), 16 * (at % this.stride) + 31 - Math.clz32(bits & -bits));
    }
  }

  keyOf(row: number, column: number, key: Int32Array): void {
    this.blocks.read(column, key, 0);
    this.rows.read(row, key, this.keys.ofSeat);
  }

  hasRowsOf({ rows }: Census): boolean {
    for (let row = 0; row < rows.count; row++) if (this.rows.find(rows.keys, row * rows.width) < 0) return false;
    return true;
  }

  /** Follows the turns of about so many more positions, or of all that are left. */
  advance(positions: number): void {
    const goal = this.followed + positions;
    while (this.followed < goal && this.isScouting) {
      const [row, column] = [this.#novel[this.#scouted++]!, this.#novel[this.#scouted++]!];
      this.grid[row * this.stride + 2 * (column >> 5) + 1]! &= ~(1 << column);
      this.#follow(row, column);
    }
    if (!this.isScouting) this.#meetings = undefined;
    while (this.followed < goal && !this.isComplete) {
      if (this.#waiting[this.#row]) this.#followRow(this.#row);
      this.#row = (this.#row + 1) % this.rows.count;
    }
  }

  #followRow(row: number): void {
    const goal = this.followed + MOST_OF_A_ROW;
    this.#waiting[row] = 0;
    for (let word = 0; word < this.stride; word += 2) {
      for (let waiting; (waiting = this.grid[row * this.stride + word + 1]!) !== 0;) {
        this.grid[row * this.stride + word + 1] = waiting & (waiting - 1);
        this.#follow(row, 16 * word + 31 - Math.clz32(waiting & -waiting));
        if (this.followed < goal) continue;
        this.#waiting[row] = 1;
        return;
      }
    }
  }

  /** The latest positions, or some like them: each has one of the newest rows and one of the newest columns. */
  latest(): SomePositions {
    const { blocks, rows, keys } = this;
    const count = Math.max(blocks.count, rows.count);
    const key = new Int32Array(keys.width);
    const restore = (position: number, state: Int32Array): void => {
      blocks.read(Math.max(0, blocks.count - count + position), key, 0);
      rows.read(Math.max(0, rows.count - count + position), key, keys.ofSeat);
      keys.restore(key, state);
    };
    return { count, restore };
  }

  /** All that `restore` needs to go on from here. */
  saved(): Int32Array[] {
    const { blocks, commons, rows, changes } = this;
    const dictionaries = [blocks, commons, rows, changes];
    const counts = [this.stride, this.found, this.followed, this.nodes, this.checksum, Number(this.canDraw), this.#row];
    return [
      new Int32Array(Float64Array.from([...counts, ...dictionaries.map(({ count }) => count)]).buffer),
      ...dictionaries.map(({ keys, count, width }) => keys.subarray(0, count * width)),
      this.grid.subarray(0, rows.count * this.stride),
    ];
  }

  /** Says whether it could: the keys must be as wide as these, and begin with the same start. */
  restore(saved: readonly Int32Array[]): boolean {
    const [head, blocks, commons, rows, changes, grid] = saved;
    const [stride, , , , checksum, , row, ...counts] = new Float64Array(head!.slice().buffer);
    const fits = [this.blocks, this.commons, this.rows, this.changes].every(
      ({ keys, count, width }, index) =>
        saved[index + 1]!.length === counts[index]! * width &&
        keys.subarray(0, count * width).every((word, at) => word === saved[index + 1]![at]),
    );
    if (!fits || grid!.length !== counts[2]! * stride!) return false;
    const fill = (dictionary: Dictionary, keys: Int32Array, count: number): void => {
      for (let entry = 0; entry < count; entry++) dictionary.add(keys, entry * dictionary.width);
    };
    fill(this.blocks, blocks!, counts[0]!);
    fill(this.commons, commons!, counts[1]!);
    for (let entry = 0; entry < counts[2]!; entry++) this.#rowOf(rows!, entry * this.rows.width - this.keys.ofSeat);
    fill(this.changes, changes!, counts[3]!);
    Object.assign(this, { grid, stride, checksum }, countsIn(saved));
    this.#row = row!;
    this.#scouted = this.#novel.length;
    return true;
  }

  #follow(row: number, column: number): void {
    const tree = this.#tree;
    const { nodes, stride, keys } = tree;
    const { players } = keys.program;
    this.keyOf(row, column, this.#key);
    const size = tree.grow(keys.seatIn(this.#key), this.#key);
    this.checksum = checksumWith(this.checksum, tree.checksum);
    this.followed++;
    this.nodes += size;

    for (let at = 0; at < size * stride; at += stride) {
      if (nodes[at] !== Node.next) {
        if (nodes[at] === Node.end && nodes[at + 1] === 0) this.canDraw = true;
        continue;
      }
      const nextColumn = this.blocks.add(nodes, at + 2);
      const nextRow = this.#rowOf(nodes, at + 2);
      this.#mark(nextRow, nextColumn);

      const { blocksOfRows } = this;
      const before = row * players;
      const after = nextRow * players;
      const passed = nodes[at + 1]! >> 1;
      this.#note(column, passed === 0 ? nextColumn : blocksOfRows[after + players - passed]!, Change.own);
      if (keys.common > 0) this.#note(blocksOfRows[before]!, blocksOfRows[after]!, Change.common);
      for (let seat = 1; seat < players; seat++) {
        const to = seat === passed ? nextColumn : blocksOfRows[after + seat - passed + (seat < passed ? players : 0)]!;
        this.#note(blocksOfRows[before + seat]!, to, Change.other);
      }
    }
    if (keys.folded && (players > 2 || this.followed % SAMPLED === 0 || this.followed < 1000)) this.#compareSeats();
  }

  #compareSeats(): void {
    const { checksum } = this.#tree;
    for (let seat = 1; seat < this.keys.program.players; seat++) {
      this.#tree.grow(seat, this.#key);
      if (this.#tree.checksum !== checksum) throw new SeatsDiffer();
    }
  }

  #note(from: number, to: number, change: number): void {
    if (from === to) return;
    const noted = this.#noted;
    const mark = 4 * to + change + 1;
    const at = from * 64 + (Math.imul(mark, 0x9e3779b1) >>> 26);
    if (at < noted.length) {
      if (noted[at] === mark || noted[at ^ 1] === mark) return;
      noted[noted[at] === 0 ? at : at ^ 1] = mark;
    }
    this.#change[0] = from;
    this.#change[1] = mark - 1;
    this.changes.add(this.#change, 0);
  }

  #rowOf(from: Int32Array, at: number): number {
    const known = this.rows.find(from, at + this.keys.ofSeat);
    return known >= 0 ? known : this.#addRow(from, at);
  }

  #addRow(from: Int32Array, at: number): number {
    const { keys } = this;
    const { players } = keys.program;
    const row = this.rows.add(from, at + keys.ofSeat);
    this.#waiting = withRoom(this.#waiting, row + 1);
    this.#waiting[row] = 1;
    this.blocksOfRows = withRoom(this.blocksOfRows, (row + 1) * players);
    this.blocksOfRows[row * players] = this.commons.add(from, at + keys.ofSeat);
    for (let seat = 1; seat < players; seat++)
      this.blocksOfRows[row * players + seat] = this.blocks.add(from, at + keys.blockAt(seat));
    return row;
  }

  #mark(row: number, column: number): void {
    const word = 2 * (column >> 5);
    if (word >= this.stride || (row + 1) * this.stride > this.grid.length) this.#widen();
    const { grid } = this;
    const at = row * this.stride + word;
    if ((grid[at]! >> column) & 1) return;
    grid[at]! |= 1 << column;
    grid[at + 1]! |= 1 << column;
    this.#waiting[row] = 1;
    this.found++;
    if (this.#meetings) this.#meet(row, column);
  }

  #meet(row: number, column: number): void {
    const meetings = (this.#meetings = withRoom(this.#meetings!, 2 * Math.max(row, column) + 2));
    if (Math.min(meetings[2 * row]!++, meetings[2 * column + 1]!++) < NOVEL && this.#novel.length < 2 * MOST_SCOUTED)
      this.#novel.push(row, column);
  }

  #widen(): void {
    const { grid, stride } = this;
    const words = 2 * Math.ceil(this.blocks.count / 32);
    const bytes = 4 * words * this.rows.count + this.rows.bytes + this.blocks.bytes + this.changes.bytes;
    const isSparse = this.found < FEWEST_A_ROW * this.rows.count;
    if (bytes > this.#mostBytes / (isSparse ? SPARSE_SHARE : 1)) throw new Unsuited();
    this.stride = words > stride ? 2 * Math.ceil(0.625 * words) : stride;
    // Rows that are never reached take no memory.
    this.grid = new Int32Array(2 * this.rows.count * this.stride);
    if (this.stride === stride) return this.grid.set(grid);
    for (let row = 0; row < Math.min(this.rows.count, grid.length / stride); row++)
      this.grid.set(grid.subarray(row * stride, (row + 1) * stride), row * this.stride);
  }
}
