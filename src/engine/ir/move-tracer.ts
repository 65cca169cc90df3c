// Finds the squares that a piece can reach, for the warnings of `check`.
//
// It runs the program on what one piece knows: its own step, the table, and the words that live within a turn. Every
// other word is only a range, and a test that this leaves open goes both ways. So it finds every move that a game can
// make, and some more: a square that it never reaches is surely out of reach. It reads instructions, not rules, so a
// new effect needs no change here.

import type { Ask, Cell, Instruction, Range, Slot, Store, Value } from './instruction.js';
import { listingOf, type Line } from './listing.js';
import type { Row } from './memory.js';
import type { Program } from './program.js';
import { exactly, isExact, Ranges, wordsOfMover } from './ranges.js';
import { valuesOf, wordsIn } from './reads.js';
import { sliceOf } from './slice.js';

/** The game is too large or too free to follow, so nothing is certain of it. */
export class Untraceable extends Error {}

const MOST_DEPTH = 100;
/** A doubtful number is followed value by value if it has so few, and so few others are followed in that way. */
const MOST_VALUES = 64;
const MOST_SPLITS = 4;
/** What making and looking up a key costs, in parts of values. */
const WORK_OF_KEY = 20;

/** How a turn stands. */
interface Walk {
  at: number;
  readonly returns: number[];
  readonly words: Map<number, Range>;
}

/** A point of a turn that several walks may share. */
export interface Moment {
  readonly walk: Walk;
  /** All that may come next. A number is the step on which the piece rests when the turn is over. */
  next: (Moment | number)[];
  /** Those of `next` that dice, cards or choices surely can bring about; undefined where none of them is sure. */
  offered: (Moment | number)[] | undefined;
}

/** Follows the one piece of a seat through single turns, over one layout. */
export class MoveTracer {
  /** The squares on which the turns followed so far may land. */
  readonly landed = new Set<number>();
  /** The steps on which they may put a rival's piece. */
  readonly pushed = new Set<number>();
  /** For each word that marks snakes and ladders as removed, the bits that they may set. */
  readonly marks = new Map<number, number>();
  readonly ranges: Ranges;
  readonly #lines: readonly Line[];
  /** For each line: whether a piece may still move or land from it on; the rows read from it on, within its routine. */
  readonly #matters: readonly boolean[];
  readonly #live: Set<Row>[];
  readonly #split = new Set<number>();
  readonly #moments = new Map<string, Moment>();
  readonly #unfollowed: Moment[] = [];
  readonly #throws = new Map<string, Walk[] | undefined>();
  readonly #sureEnds = new Map<Moment, ReadonlySet<number>>();
  #seat = 0;

  constructor(
    readonly program: Program,
    table: Int32Array,
    readonly mostWork: number,
    marks?: ReadonlyMap<number, number>,
  ) {
    const { position, standing } = program.memory;
    const isWanted = (instruction: Instruction): boolean =>
      this.#movesOrLands(instruction) ||
      (instruction.op === 'store' && program.memory.rowOf(instruction.target) === standing);
    const slice = position.length === program.players && sliceOf(program, isWanted, (row) => this.#isFollowed(row));
    if (!slice) throw new Untraceable();
    this.ranges = new Ranges(program, table, marks);
    const { removed } = program.memory;
    for (let index = 0; index < (removed?.length ?? 0); index++) this.marks.set(removed!.base + index, 0);
    this.#lines = listingOf(slice);
    this.#live = this.#lines.map(() => new Set());
    const { before, returnsTo } = predecessorsIn(this.#lines);
    const matters = new Set(this.#lines.flatMap((line, at) => (this.#movesOrLands(line) ? at : [])));
    for (const at of matters) for (const earlier of [...before[at]!, ...returnsTo[at]!]) matters.add(earlier);
    this.#matters = this.#lines.map((_, at) => matters.has(at));
    for (const at of matters) this.#spreadReads(at, before);
  }

  /** A turn that begins on this step. `found` is told of each moment that no earlier turn came to. */
  turnFrom(seat: number, step: number, found: (moment: Moment) => void): Moment {
    this.#seat = seat;
    const first = this.#momentOf({ at: 0, returns: [], words: wordsOfMover(this.program, seat, step) });
    for (let moment = this.#unfollowed.pop(); moment; moment = this.#unfollowed.pop()) {
      this.#follow(moment);
      found(moment);
    }
    return first;
  }

  /** The steps to which dice, cards and choices alone can bring the piece, however the doubts on the way fall. */
  sureEndsOf(first: Moment): ReadonlySet<number> {
    const ends = this.#sureEnds;
    const pending = [{ moment: first, isReady: false }];
    for (let top = pending.pop(); top; top = pending.pop()) {
      const { moment, isReady } = top;
      const ways = moment.offered ?? moment.next;
      if (isReady) {
        const sets = ways.map((way) => (typeof way === 'number' ? new Set([way]) : ends.get(way)!));
        const all = sets.flatMap((set) => [...set]);
        this.#spend(all.length);
        ends.set(moment, new Set(moment.offered ? all : all.filter((step) => sets.every((set) => set.has(step)))));
      } else if (!ends.has(moment)) {
        // A way that comes round to this moment again is sure of nothing.
        ends.set(moment, new Set());
        pending.push({ moment, isReady: true });
        for (const way of ways) if (typeof way !== 'number') pending.push({ moment: way, isReady: false });
      }
    }
    return ends.get(first)!;
  }

  #spend(work: number): void {
    if ((this.ranges.work += work) > this.mostWork) throw new Untraceable();
  }

  #movesOrLands(line: Line | Instruction): boolean {
    const { memory, tally, geometry } = this.program;
    if (line.op === 'store') return [memory.position, memory.removed].includes(memory.rowOf(line.target));
    return line.op === 'count' && line.index.high >= tally.landings && line.index.low <= tally.landings + geometry.last;
  }

  #isFollowed(row: Row): boolean {
    const { memory } = this.program;
    return row.lifetime === 'turn' || row === memory.position || row.base === memory.seat.at;
  }

  /** Marks what this line reads as live, back to the lines that write it. */
  #spreadReads(reader: number, before: readonly (readonly number[])[]): void {
    const { memory } = this.program;
    const line = this.#lines[reader]!;
    for (const row of wordsIn(valuesOf(line)).map((word) => memory.rowOf(word))) {
      const pending = row.lifetime === 'turn' ? [reader] : [];
      for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
        if (this.#live[at]!.has(row)) continue;
        this.#live[at]!.add(row);
        this.#spend(2);
        for (const earlier of before[at]!) if (slotWrittenBy(this.#lines[earlier]!) !== row.base) pending.push(earlier);
      }
    }
  }

  #isLive({ at, returns }: Walk, address: number): boolean {
    const { row } = this.program.memory.words[address]!;
    return row.lifetime !== 'turn' || this.#live[at]!.has(row) || returns.some((back) => this.#live[back]!.has(row));
  }

  /** Forgets the words that nothing reads any more, and names what is left. */
  #keyOf(walk: Walk): string {
    const parts = [this.#seat, walk.at, walk.returns.length, ...walk.returns];
    walk.words.forEach(({ low, high }, address) => {
      if (this.#isLive(walk, address)) parts.push(address, low, high);
      else walk.words.delete(address);
    });
    this.#spend(WORK_OF_KEY + parts.length);
    return parts.join();
  }

  #momentOf(walk: Walk): Moment {
    const key = this.#keyOf(walk);
    let moment = this.#moments.get(key);
    if (!moment) {
      this.#moments.set(key, (moment = { walk, next: [], offered: undefined }));
      this.#unfollowed.push(moment);
    }
    return moment;
  }

  #bound(value: Value, { words }: Walk): Range {
    return this.ranges.of(value, (at) => words.get(at));
  }

  #follow(moment: Moment): void {
    const fork = this.#throwAt(moment.walk) ?? this.#step(moment.walk) ?? { sure: [moment.walk], doubtful: [] };
    const sure = fork.sure.map((walk) => this.#walkOn(walk));
    moment.next = [...sure, ...fork.doubtful.map((walk) => this.#walkOn(walk))];
    if (fork.sure.length > 0) moment.offered = sure;
  }

  /** A routine that only throws dice ends in the same ways wherever the piece stands, so they are worked out once. */
  #throwAt(walk: Walk): Fork | undefined {
    const call = this.#lines[walk.at]!;
    if (call.op !== 'call' || this.#live[call.to.at]!.size > 0) return undefined;
    const key = [walk.at, ...walk.returns].join();
    if (!this.#throws.has(key)) this.#throws.set(key, this.#endsOfThrow(call.to.at, [...walk.returns, walk.at + 1]));
    const sure = this.#throws.get(key)?.map(({ words }) => {
      const after = branch(walk, walk.at + 1);
      words.forEach((range, address) => after.words.set(address, range));
      return after;
    });
    return sure && { sure, doubtful: [] };
  }

  #endsOfThrow(entry: number, returns: number[]): Walk[] | undefined {
    const isScratch = (word: Slot | Cell): boolean =>
      word.op === 'slot' && this.program.memory.rowOf(word).lifetime === 'turn';
    let walks: Walk[] = [{ at: entry, returns, words: new Map() }];
    for (let at = entry, line = this.#lines[at]!; line.op !== 'return'; line = this.#lines[++at]!) {
      const isPlain = line.op === 'store' ? isScratch(line.target) : line.op === 'ask';
      if (!isPlain || !wordsIn(valuesOf(line)).every(isScratch)) return undefined;
      const forks = walks.map((walk) => this.#step(walk) ?? { sure: [walk], doubtful: [] });
      if (forks.some(({ doubtful }) => doubtful.length > 0)) return undefined;
      walks = [...new Map(forks.flatMap(({ sure }) => sure.map((walk) => [this.#keyOf(walk), walk]))).values()];
    }
    return walks;
  }

  /** Goes on to the next fork, call or round of a loop, or to the turn's end. */
  #walkOn(walk: Walk): Moment | number {
    while (this.#matters[walk.at]) {
      const { at } = walk;
      const { op } = this.#lines[at]!;
      if (op === 'call' || op === 'ask' || this.#step(walk) || (op === 'jump' && walk.at <= at))
        return this.#momentOf(walk);
    }
    return walk.words.get(this.program.memory.position.base + this.#seat)!.low;
  }

  /** Carries out one line. Where it can go several ways, it gives those instead, and leaves the walk as it was. */
  #step(walk: Walk): Fork | undefined {
    const line = this.#lines[walk.at]!;
    this.#spend(1);
    switch (line.op) {
      case 'store':
        return this.#store(line, walk);
      case 'ask':
        return this.#ask(line, walk);
      case 'unless': {
        const { low, high } = this.#bound(line.test, walk);
        if (low === high) walk.at = low ? walk.at + 1 : line.to.at;
        else {
          const [then, otherwise] = [branch(walk, walk.at + 1), branch(walk, line.to.at)];
          return this.#meetsRival(line.test) ? { sure: [otherwise], doubtful: [then] } : inDoubt([then, otherwise]);
        }
        break;
      }
      case 'switch': {
        const { low, high } = this.#bound(line.value, walk);
        if (low < high) return inDoubt(line.cases.slice(Math.max(0, low), high + 1).map(({ at }) => branch(walk, at)));
        walk.at = line.cases[low]?.at ?? this.#lines.length;
        break;
      }
      case 'call':
        if (walk.returns.push(walk.at + 1) > MOST_DEPTH) throw new Untraceable();
        walk.at = line.to.at;
        break;
      case 'jump':
        walk.at = line.to.at;
        break;
      case 'return':
        walk.at = walk.returns.pop()!;
        break;
      case 'count':
        for (const index of this.#each(this.#bound(line.index, walk)))
          this.landed.add(index - this.program.tally.landings);
        walk.at++;
        break;
      default:
        walk.at++;
    }
    return undefined;
  }

  /** A rival can always be elsewhere, so a test for two pieces on one square can surely fail. */
  #meetsRival(test: Value): boolean {
    if (test.op !== 'binary') return false;
    if (test.operator === 'and') return this.#meetsRival(test.left) || this.#meetsRival(test.right);
    const isPiece = (side: Value): boolean => side.op === 'cell' && side.base === this.program.memory.position.base;
    return test.operator === '==' && isPiece(test.left) && isPiece(test.right);
  }

  #ask({ kind, into, weights }: Ask, walk: Walk): Fork {
    const fork: Fork = { sure: [], doubtful: [] };
    this.#spend(WORK_OF_KEY * weights.length);
    weights.forEach((weight, answer) => {
      const { low, high } = this.#bound(weight, walk);
      // A card that is out comes back with the next shuffle.
      if (high > 0) fork[low > 0 || kind === 'card' ? 'sure' : 'doubtful'].push(withWord(walk, into.at, answer));
    });
    return fork;
  }

  #store({ target, value }: Store, walk: Walk): Fork | undefined {
    const { memory } = this.program;
    const row = memory.rowOf(target);
    // A piece that moves once its player has finished or is out would be taken for one still in play.
    if (row === memory.standing) throw new Untraceable();
    const index = target.op === 'slot' ? ZERO : this.#bound(target.index, walk);
    if (row === memory.removed) {
      const set = this.ranges.of(value, (at) => (this.marks.has(at) ? ZERO : walk.words.get(at)));
      for (const at of this.#each(index).map((each) => row.base + each)) {
        this.marks.set(at, this.marks.get(at)! | (isExact(set) ? set.low : -1));
      }
    } else {
      const address = row.base + index.low;
      const stored = this.#bound(value, walk);
      const isPiece = row === memory.position;
      const range = isPiece ? { low: Math.max(row.low, stored.low), high: Math.min(row.high, stored.high) } : stored;
      if (isPiece && (this.#seat < index.low || this.#seat > index.high)) {
        for (const step of this.#each(range)) this.pushed.add(step);
      } else if (!isExact(index)) {
        if (isPiece) throw new Untraceable();
        for (const each of this.#each(index)) walk.words.delete(row.base + each);
      } else if (!isExact(range) && (isPiece || this.#maySplit(walk, address, range))) {
        this.#split.add(address);
        return inDoubt(this.#each(range).map((number) => withWord(walk, address, number)));
      } else walk.words.set(address, range);
    }
    walk.at++;
    return undefined;
  }

  #maySplit(walk: Walk, address: number, { low, high }: Range): boolean {
    if (high - low >= MOST_VALUES || !this.#isLive({ ...walk, at: walk.at + 1 }, address)) return false;
    return [...walk.words.keys()].filter((at) => this.#split.has(at) && this.#isLive(walk, at)).length < MOST_SPLITS;
  }

  #each({ low, high }: Range): number[] {
    this.#spend(high - low);
    return low === high ? [low] : Array.from({ length: high - low + 1 }, (_, index) => low + index);
  }
}

interface Fork {
  readonly sure: Walk[];
  readonly doubtful: Walk[];
}

const ZERO = exactly(0);
const inDoubt = (doubtful: Walk[]): Fork => ({ sure: [], doubtful });
const branch = ({ returns, words }: Walk, at: number): Walk => ({ at, returns: [...returns], words: new Map(words) });

function withWord(walk: Walk, address: number, number: number): Walk {
  const after = branch(walk, walk.at + 1);
  after.words.set(address, exactly(number));
  return after;
}

function slotWrittenBy(line: Line): number | undefined {
  if (line.op === 'ask') return line.into.at;
  return line.op === 'store' && line.target.op === 'slot' ? line.target.at : undefined;
}

/** For each line, those that lead to it, a call leading both into its routine and past it; and the returns that do. */
function predecessorsIn(lines: readonly Line[]): { before: number[][]; returnsTo: number[][] } {
  const before = lines.map((): number[] => []);
  const returns = new Map(lines.flatMap((line, at) => (line.op === 'return' ? [[line.returnTo, at]] : [])));
  lines.forEach((line, at) => {
    if ('to' in line) before[line.to.at]!.push(at);
    if (line.op === 'switch') for (const target of line.cases) before[target.at]!.push(at);
    else if (!['jump', 'return', 'endTurn'].includes(line.op)) before[at + 1]!.push(at);
  });
  const returnsTo = lines.map((_, at) => {
    const call = lines[at - 1];
    return call?.op === 'call' ? [returns.get(call.returnTo)!] : [];
  });
  return { before, returnsTo };
}
