// Finds the words of the state that still matter at each line, so that the solvers can take positions that differ only
// in the others for one. It is the liveness analysis of a compiler: going backwards, a word is needed if some later
// line may read it before it is overwritten. A routine is analysed anew for each set of words that its callers need.

import type { Cell, Slot, Value } from './instruction.js';
import { listingOf, type Line } from './listing.js';
import type { Memory } from './memory.js';
import type { Program } from './program.js';
import { folded, valuesOf, wordsIn } from './reads.js';

/** A set of the state's words, a bit each. */
type Words = bigint;

/** The lines of a routine, or of the turn's own code. */
interface Span {
  readonly first: number;
  readonly last: number;
}

/** Asks what is needed before each line of a span, given what is needed after it. */
type Request = readonly [span: Span, after: Words];

/** A loop that takes longer than this to follow is taken to overwrite nothing. */
const MOST_FOLLOWED = 20_000;

function run(first: number, last: number): Words {
  return first > last ? 0n : ((1n << BigInt(last - first + 1)) - 1n) << BigInt(first);
}

function union(sets: readonly Words[]): Words {
  return sets.reduce((all, words) => all | words, 0n);
}

/** The words that this may be, as far as the bounds of its index say. */
function reach(memory: Memory, word: Slot | Cell): Words {
  if (word.op === 'slot') return run(word.at, word.at);
  const { base, length } = memory.rowOf(word);
  return run(Math.max(base, word.base + word.index.low), Math.min(base + length - 1, word.base + word.index.high));
}

/** The word that a store to this is sure to write, if that is known. */
function surely(memory: Memory, word: Slot | Cell): Words {
  return word.op === 'slot' || word.index.low === word.index.high ? reach(memory, word) : 0n;
}

function readBy(memory: Memory, values: readonly Value[]): Words {
  return union(wordsIn(values).map((word) => reach(memory, word)));
}

/**
 * Which words can still make a difference to a question, a count or the outcome. The rest are left out of a
 * position: a stat that no rule reads, a die that has been used, a scratch row that a loop is about to fill.
 */
export class Liveness {
  readonly #memory: Memory;
  readonly #lines: readonly Line[];
  /** For each line: its span, what it reads, and what is written from there on before anything can read it. */
  readonly #spans: Span[] = [];
  readonly #reads: readonly Words[];
  readonly #overwritten: readonly Words[];
  readonly #analysed = new Map<string, readonly Words[]>();
  #betweenTurns: Words;

  /** `watched` are the words that the caller itself reads between turns. */
  constructor(program: Program, watched: readonly (Slot | Cell)[]) {
    const { memory } = program;
    const lines = listingOf(program);
    this.#memory = memory;
    this.#lines = lines;
    this.#reads = lines.map((line) => readBy(memory, valuesOf(line)));
    this.#overwritten = overwrittenByLoops(memory, lines);

    const entries = new Set(lines.flatMap((line) => (line.op === 'call' ? line.to.at : [])));
    lines.forEach(({ op }, last) => {
      if (op !== 'return' && last + 1 !== lines.length && !entries.has(last + 1)) return;
      const span = { first: this.#spans.length, last };
      while (this.#spans.length <= last) this.#spans.push(span);
    });

    const lasting = union(
      memory.rows.flatMap(({ lifetime, base, length }) => (lifetime === 'game' ? run(base, base + length - 1) : [])),
    );
    this.#betweenTurns = readBy(memory, watched);
    for (let known = -1n; known !== this.#betweenTurns;) {
      known = this.#betweenTurns;
      this.#analysed.clear();
      this.#betweenTurns |= this.#analyse([this.#spans[0]!, known])[0]! & lasting;
    }
  }

  /** The slot that holds where this line's routine returns to; none in the turn's own code. */
  returnSlotOf(line: number): number | undefined {
    const last = this.#lines[this.#spans[line]!.last]!;
    return last.op === 'return' ? last.returnTo : undefined;
  }

  /** The words that matter at a line, given after the calls that led to it, outermost first. None: between turns. */
  wordsAt(path: readonly number[]): number[] {
    let needed = this.#betweenTurns;
    path.forEach((line, depth) => {
      const span = this.#spans[line]!;
      const isCall = depth < path.length - 1;
      needed = this.#analyse([span, needed])[line - span.first + (isCall ? 1 : 0)]!;
    });
    const [bits, words] = [needed.toString(2), [] as number[]];
    for (let at = 0; at < bits.length; at++)
      if (bits[bits.length - 1 - at] === '1' && this.#memory.words[at]!.row.lifetime !== 'counter') words.push(at);
    return words;
  }

  /** It keeps its own stack, as calls may nest thousands deep. */
  #analyse(request: Request): readonly Words[] {
    const stack: { key: string; flow: Generator<Request, Words[], readonly Words[]> }[] = [];
    const open = ([span, after]: Request): readonly Words[] => {
      const key = `${span.first} ${after.toString(32)}`;
      const known = this.#analysed.get(key);
      if (!known) stack.push({ key, flow: this.#flowBack(span, after) });
      return known ?? [];
    };
    let answer = open(request);
    while (stack.length > 0) {
      const next = stack.at(-1)!.flow.next(answer);
      if (next.done) this.#analysed.set(stack.pop()!.key, next.value);
      answer = next.done ? next.value : open(next.value);
    }
    return answer;
  }

  /** Goes backwards over a span until nothing changes, and yields to learn what each call needs. */
  *#flowBack({ first, last }: Span, after: Words): Generator<Request, Words[], readonly Words[]> {
    const needed = new Array<Words>(last - first + 1).fill(0n);
    const neededAt = (line: number): Words => needed[line - first]!;
    for (let changed = true; changed;) {
      changed = false;
      for (let index = last; index >= first; index--) {
        const line = this.#lines[index]!;
        let before = after;
        if (line.op === 'call') before = (yield [this.#spans[line.to.at]!, neededAt(index + 1)])[0]!;
        else if (line.op !== 'return') before = this.#neededBefore(index, neededAt) & ~this.#overwritten[index]!;
        changed ||= before !== neededAt(index);
        needed[index - first] = before;
      }
    }
    return needed;
  }

  #neededBefore(index: number, neededAt: (line: number) => Words): Words {
    const line = this.#lines[index]!;
    if (line.op === 'endTurn') return this.#betweenTurns;
    const after = union(successorsOf(line, index).map(neededAt));
    const target = line.op === 'store' ? line.target : line.op === 'ask' ? line.into : undefined;
    // What goes only into a word that nothing needs is not needed either.
    if (line.op === 'store' && (after & reach(this.#memory, line.target)) === 0n) return after;
    return this.#reads[index]! | (target ? after & ~surely(this.#memory, target) : after);
  }
}

/** The lines that can come next, but for calls and returns. `known` narrows what a test or a switch can be. */
function successorsOf(line: Line, index: number, known: (value: Value) => Value = (value) => value): number[] {
  switch (line.op) {
    case 'jump':
      return [line.to.at];
    case 'unless': {
      const { low, high } = known(line.test);
      return low === high ? [low ? index + 1 : line.to.at] : [index + 1, line.to.at];
    }
    case 'switch':
      return line.cases.map(({ at }) => at);
    case 'fail':
      return [];
    default:
      return [index + 1];
  }
}

/**
 * A store to `row[i]` is sure of no word, so by itself it would leave the row needed all the way back. This gives,
 * for each line that sets such an `i` to a constant, the words of scratch rows that the loop after it is sure to fill.
 */
function overwrittenByLoops(memory: Memory, lines: readonly Line[]): Words[] {
  const indexed = new Map<number, Words>();
  for (const line of lines) {
    if (line.op !== 'store' || line.target.op !== 'cell' || memory.rowOf(line.target).lifetime !== 'turn') continue;
    for (const word of wordsIn([line.target.index]))
      if (word.op === 'slot') indexed.set(word.at, (indexed.get(word.at) ?? 0n) | reach(memory, line.target));
  }
  return lines.map((line, index) => {
    if (line.op !== 'store' || line.target.op !== 'slot' || line.value.op !== 'constant') return 0n;
    const words = indexed.get(line.target.at) ?? 0n;
    return words && words & ~mayOutlast(memory, lines, index, words, new Set(indexed.keys()));
  });
}

/** Those of these words that some way on from a line may read, or carry to a question or out of the routine, unwritten. */
function mayOutlast(memory: Memory, lines: readonly Line[], from: number, words: Words, counters: Set<number>): Words {
  const ways = [{ index: from, known: new Map<number, number>(), unwritten: words }];
  const followed = new Map<string, Words>();
  let outlast = 0n;
  for (const { index, known, unwritten } of ways) {
    const key = `${index} ${[...known].sort(([a], [b]) => a - b).join(' ')}`;
    const open = unwritten & ~outlast & ~(followed.get(key) ?? 0n);
    if (open === 0n) continue;
    if (ways.length > MOST_FOLLOWED) return words;
    followed.set(key, open | (followed.get(key) ?? 0n));

    const line = lines[index]!;
    const fold = (value: Value): Value => folded(value, (at) => known.get(at));
    const after = { known: new Map(known), unwritten: open };
    let next = successorsOf(line, index, fold);
    outlast |= open & readBy(memory, valuesOf(line).map(fold));
    if (line.op === 'call') {
      after.known.set(line.returnTo, index + 1);
      next = [line.to.at];
    } else if (line.op === 'return' && known.has(line.returnTo)) {
      after.known.delete(line.returnTo);
      next = [known.get(line.returnTo)!];
    } else if (line.op === 'return' || line.op === 'ask' || line.op === 'endTurn') outlast |= open;
    else if (line.op === 'store') {
      const { target } = line;
      const { low, high } = fold(line.value);
      if (target.op === 'cell') after.unwritten &= ~surely(memory, { ...target, index: fold(target.index) });
      else if (low === high && low <= target.high && counters.has(target.at)) after.known.set(target.at, low);
      else after.known.delete(target.at);
    }
    for (const each of next) ways.push({ index: each, ...after });
  }
  return outlast;
}
