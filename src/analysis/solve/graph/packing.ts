import type { Program } from '../../../engine/ir/program.js';
import { Liveness } from '../../../engine/ir/liveness.js';
import { cell } from '../../../engine/ir/memory.js';

/** A place at which a game can stand: between turns, or at one question by way of one chain of calls. */
interface Site {
  readonly id: number;
  /** The words that tell positions here apart. */
  readonly words: Int32Array;
  /** The words that say where in the program this is, each with its value. */
  readonly marks: readonly (readonly [at: number, value: number])[];
}

/** Sites by their marks, innermost first. */
interface Branch {
  site?: Site;
  readonly outer: Map<number, Branch>;
}

/**
 * Writes a state as a few bytes that are the same for equal positions: its site, and those words that matter
 * there and differ from the game's start. Bounds would not do: a stat may hold a billion, and seldom holds 100.
 */
export class Packing {
  /** What `pack` wrote last. No position's bytes begin with those of another. */
  readonly bytes: Uint8Array;
  readonly #start: Int32Array;
  readonly #resumeAt: number;
  readonly #liveness: Liveness;
  readonly #sites: Site[] = [];
  readonly #inTurn: Branch = { outer: new Map() };
  readonly #betweenTurns: Site;
  /** Where `unpack` has read up to. */
  #cursor: number = 0;

  constructor(program: Program) {
    this.bytes = new Uint8Array(6 * (program.start.length + 1));
    this.#start = program.start;
    this.#resumeAt = program.memory.resumeAt.at;
    this.#liveness = livenessOf(program);
    this.#betweenTurns = this.#addSite([]);
  }

  /** Gives how many of `bytes` it wrote. */
  pack(state: Int32Array): number {
    const { bytes } = this;
    const start = this.#start;
    const { id, words } = state[this.#resumeAt] === 0 ? this.#betweenTurns : this.#siteOf(state);
    let length = writeNumber(bytes, 0, id);
    for (let first = 0; first < words.length; first += 8) {
      const header = length++;
      const end = Math.min(first + 8, words.length);
      let differing = 0;
      for (let index = first; index < end; index++) {
        const at = words[index]!;
        const change = (state[at]! - start[at]!) | 0;
        if (change === 0) continue;
        differing |= 1 << (index - first);
        length = writeNumber(bytes, length, (change << 1) ^ (change >> 31));
      }
      bytes[header] = differing;
    }
    return length;
  }

  unpack(bytes: Uint8Array, offset: number, state: Int32Array): void {
    this.#cursor = offset;
    const { words, marks } = this.#sites[this.#readNumber(bytes)]!;
    state.set(this.#start);
    for (const mark of marks) state[mark[0]] = mark[1];
    for (let first = 0; first < words.length; first += 8) {
      for (let differing = bytes[this.#cursor++]!, index = first; differing !== 0; differing >>= 1, index++) {
        if ((differing & 1) === 0) continue;
        const folded = this.#readNumber(bytes);
        state[words[index]!]! += (folded >>> 1) ^ -(folded & 1);
      }
    }
  }

  #readNumber(bytes: Uint8Array): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[this.#cursor++]!;
      number |= (byte & 127) << shift;
      if (byte < 128) return number;
    }
  }

  #siteOf(state: Int32Array): Site {
    let branch = this.#inTurn;
    for (let at: number | undefined = this.#resumeAt; at !== undefined; at = this.#markAround(state, at)) {
      let outer = branch.outer.get(state[at]!);
      if (!outer) branch.outer.set(state[at]!, (outer = { outer: new Map() }));
      branch = outer;
    }
    return (branch.site ??= this.#addSite(this.#marksOf(state)));
  }

  #marksOf(state: Int32Array): Site['marks'] {
    const marks: [number, number][] = [];
    for (let at: number | undefined = this.#resumeAt; at !== undefined; at = this.#markAround(state, at))
      marks.push([at, state[at]!]);
    return marks;
  }

  /** A mark holds the line after a question or a call. This gives the mark of the call that led there. */
  #markAround(state: Int32Array, mark: number): number | undefined {
    return this.#liveness.returnSlotOf(state[mark]! - 1);
  }

  #addSite(marks: Site['marks']): Site {
    const words = Int32Array.from(this.#liveness.wordsAt(marks.map(([, next]) => next - 1).reverse()));
    const site = { id: this.#sites.length, words, marks };
    this.#sites.push(site);
    return site;
  }
}

/** Beside what the rules read, the solver itself reads the turn, the round, and who is still in. */
export function livenessOf(program: Program): Liveness {
  const { seat, outcome, round, standing, skips } = program.memory;
  return new Liveness(program, [seat, outcome, cell(standing, seat), cell(skips, seat), round]);
}

/** Seven bits a byte, the top bit saying that more follow. Gives the offset after it. */
function writeNumber(bytes: Uint8Array, offset: number, number: number): number {
  for (; (number & ~127) !== 0; number >>>= 7) bytes[offset++] = number | 128;
  bytes[offset] = number;
  return offset + 1;
}
