import { isMoversCell, isSeats } from '../../engine/ir/independence.js';
import type { Code } from '../../engine/ir/instruction.js';
import type { Row } from '../../engine/ir/memory.js';
import type { Program } from '../../engine/ir/program.js';
import { reachedFrom, valuesOf, wordsIn } from '../../engine/ir/reads.js';

/** From 0, the newest. */
export const GRADES = 4;

/** For each seat that a search follows, where the state keeps its pieces, and the other words on which the rules can turn for it. */
export type Traits = readonly { readonly pieces: readonly number[]; readonly words: readonly number[] }[];

/** Gives the traits of any seats. */
export function traitsIn({ memory, turn }: Program): (seats: readonly number[]) => Traits {
  const { position, standing, skips } = memory;
  const stores = (code: Code, row: Row): boolean =>
    reachedFrom(code, () => false).some((each) => each.op === 'store' && memory.rowOf(each.target) === row);
  // What decides the winner opens no door, and nor does a value that is read only to be added to.
  const rules = reachedFrom(turn, (body) => !stores(body, memory.rowOf(memory.outcome)));
  const read = rules
    .flatMap((each) =>
      wordsIn(valuesOf(each)).filter((word) => each.op !== 'store' || memory.rowOf(word) !== memory.rowOf(each.target)),
    )
    .filter((word) => memory.rowOf(word).lifetime === 'game');
  const comparesPlayers = read.some((word) => {
    const row = memory.rowOf(word);
    return isSeats(row) && row !== standing && row !== skips && !isMoversCell(memory, word);
  });
  // Which objects are gone and which cards are out is new in nearly every game, and seldom leads anywhere.
  const piles = wordsIn(rules.filter((each) => each.op === 'ask' && each.kind === 'card').flatMap(valuesOf));
  const ignored = [position, standing, ...[memory.seat, ...piles].map((word) => memory.rowOf(word))];
  const rows = [...new Set(read.map((word) => memory.rowOf(word)))].filter(
    (row) => !ignored.includes(row) && row.dimensions.every(({ of }) => of !== 'bits'),
  );
  const wordsOf = (row: Row, seat: number): number[] => {
    const length = isSeats(row) ? row.length / row.dimensions[0]!.size : row.length;
    return Array.from({ length }, (_, index) => row.base + (isSeats(row) ? seat * length : 0) + index);
  };
  return (seats) => {
    const others = comparesPlayers ? seats.flatMap((seat) => wordsOf(position, seat)) : [];
    return seats.map((seat) => ({
      pieces: wordsOf(position, seat),
      words: [...rows.flatMap((row) => wordsOf(row, seat)), ...others],
    }));
  };
}

/**
 * Grades each state by the smallest thing about it that no earlier one had: a single value; a value on a square;
 * all of one player's values together; or only the whole. Trying the newest first is what lets a search collect
 * six of something and then carry them to the one square where they count, without trying every game on the way.
 */
export class Novelty {
  readonly #known = new Set<number>();
  readonly #program: Program;
  readonly #traits: Traits;
  readonly #lasting: readonly number[];

  constructor(program: Program, traits: Traits) {
    this.#program = program;
    this.#traits = traits;
    this.#lasting = program.memory.wordsOf('game');
  }

  /** Undefined for a state that has been graded before. */
  grade(state: Int32Array): number | undefined {
    const { seat } = this.#program.memory;
    let whole = 0;
    for (const at of this.#lasting) whole = mix(whole, state[at]!);
    if (!this.#isNew(whole)) return undefined;

    let grade = GRADES - 1;
    // Whose turn it is counts in everything, so that one player's progress survives the turns of the others.
    const mover = mix(1, state[seat.at]!);
    for (const { pieces, words } of this.#traits) {
      // The sum of the steps: with several pieces it grows as they advance, whichever of them does.
      const steps = pieces.reduce((sum, at) => sum + state[at]!, 0);
      const square = mix(mix(mover, pieces[0]!), steps);
      let player = mix(square, -1);
      if (this.#isNew(square)) grade = 0;
      for (const at of pieces.length > 1 ? [...pieces, ...words] : words) {
        if (this.#isNew(mix(mix(mover, at), state[at]!))) grade = 0;
        if (this.#isNew(mix(mix(square, at), state[at]!))) grade = Math.min(grade, 1);
        player = mix(player, state[at]!);
      }
      if (this.#isNew(player)) grade = Math.min(grade, 2);
    }
    return grade;
  }

  #isNew(fingerprint: number): boolean {
    const { size } = this.#known;
    return this.#known.add(fingerprint).size > size;
  }
}

/** A clash of fingerprints, which is rare, costs a search one state and never makes a tour wrong. */
function mix(fingerprint: number, word: number): number {
  const spread = Math.imul(Math.imul(fingerprint, 0x9e3779b1) + word + 1, 0x85ebca6b);
  return spread ^ (spread >>> 15);
}
