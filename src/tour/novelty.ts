import type { Row } from '../ir/memory.js';
import type { Program } from '../ir/program.js';
import { partsOf } from '../model/expression.js';
import { ruleExpressions } from '../model/walk.js';

/** From 0, the newest. */
export const GRADES = 4;

/** For each seat that a search follows, where the state keeps its position, and the other words on which the rules can turn for it. */
export type Traits = readonly { readonly position: number; readonly words: readonly number[] }[];

export function traitsOf({ definition, memory, features }: Program, seats: readonly number[]): Traits {
  // What decides the winner opens no door.
  const parts = ruleExpressions({ ...definition, win: { ...definition.win, best: undefined } }).flatMap(partsOf);
  const rows = new Set<Row>(features.skips ? [memory.skips] : []);
  const common = new Set(features.readsRound ? [memory.round.at] : []);
  for (const part of parts) {
    const variable = part.kind === 'variable' ? part.variable : undefined;
    if (variable?.kind === 'stat') rows.add(memory.stats.get(variable.id)!);
    if (variable?.kind === 'bag') rows.add(memory.bags.get(variable.object)!);
    if (variable?.kind === 'shared') common.add(memory.shared.get(variable.id)!.at);
  }
  const comparesPlayers = features.touchesOthers || parts.some(({ kind }) => ['most', 'least', 'count'].includes(kind));
  if (comparesPlayers) for (const seat of seats) common.add(memory.position.base + seat);
  return seats.map((seat) => ({
    position: memory.position.base + seat,
    words: [...[...rows].map((row) => row.base + seat), ...common],
  }));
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
    for (const { position, words } of this.#traits) {
      const square = mix(mix(mover, position), state[position]!);
      let player = mix(square, -1);
      if (this.#isNew(square)) grade = 0;
      for (const at of words) {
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
