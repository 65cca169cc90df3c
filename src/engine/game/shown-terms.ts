// The values of the terms that have `show`. They are no part of the state, so a game works them out before each turn
// and at each question, and tells those that have changed. Every value counts as 0 until it has been told.

import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import type { GameEvent } from '../../file/model/event.js';
import { shownTerms } from '../../file/model/terms.js';
import { compile } from '../compile/compile.js';
import type { Slot, Value } from '../ir/instruction.js';
import { operandsOf } from '../ir/reads.js';
import { evaluate, spendWork } from '../vm/interpret.js';
import { Machine } from '../vm/machine.js';

interface Watched {
  readonly id: string;
  readonly show: 'players' | 'squares';
  readonly value: Value;
  /** The word that says whose value, or which square's, is meant; and what it holds for the first of them. */
  readonly subject: Slot;
  readonly first: number;
  /** The other words that it may read, what they were, and what it costs to work out once. */
  readonly words: readonly number[];
  readonly were: number[];
  readonly size: number;
  readonly told: number[];
}

export class ShownTerms {
  readonly #watched: readonly Watched[];
  #isFresh = true;

  constructor(
    private readonly machine: Machine,
    private readonly state: Int32Array,
  ) {
    const { shown, memory, players, geometry } = machine.program;
    this.#watched = shown.map(({ id, show, value }) => {
      const [subject, first, count] =
        show === 'players' ? [memory.visited, 0, players] : [memory.square, 1, geometry.last];
      const { words, size } = footprintOf(value);
      words.delete(subject.at);
      return {
        id,
        show,
        value,
        subject,
        first,
        words: [...words],
        were: [],
        size,
        told: new Array<number>(count).fill(0),
      };
    });
  }

  /** For a game that begins anew. */
  reset(): void {
    this.#isFresh = true;
    for (const { told } of this.#watched) told.fill(0);
  }

  /** As last told, for a seat or a square. */
  valueOf(id: string, place: number): number {
    return this.#watched.find((each) => each.id === id)!.told[place - 1] ?? 0;
  }

  changes(): GameEvent[] {
    const { machine, state } = this;
    const events = this.#watched.flatMap(
      ({ id, show, value, subject, first, words, were, size, told }): GameEvent[] => {
        if (!this.#isFresh && words.every((at, index) => state[at] === were[index])) return [];
        words.forEach((at, index) => (were[index] = state[at]!));
        spendWork(machine.meter, size * told.length);
        const values: Record<number, number> = {};
        const held = state[subject.at]!;
        for (const [index, before] of told.entries()) {
          state[subject.at] = first + index;
          told[index] = evaluate(value, state, machine.table) + 0;
          if (told[index] !== before) values[index + 1] = told[index];
        }
        state[subject.at] = held;
        return Object.keys(values).length > 0 ? [{ type: 'shown', node: `terms.${id}`, id, of: show, values }] : [];
      },
    );
    this.#isFresh = false;
    return events;
  }
}

function footprintOf(value: Value): { words: Set<number>; size: number } {
  const words = new Set<number>();
  const rows = new Set<string>();
  const parts = new Set([value]);
  for (const part of parts) {
    if (part.op === 'slot') words.add(part.at);
    if (part.op === 'cell' && !rows.has([part.base, part.index.low, part.index.high].join())) {
      rows.add([part.base, part.index.low, part.index.high].join());
      for (let index = part.index.low; index <= part.index.high; index++) words.add(part.base + index);
    }
    for (const operand of operandsOf(part)) parts.add(operand);
  }
  return { words, size: parts.size };
}

type SquareValues = ReadonlyMap<number, ReadonlyMap<string, number>>;

/** By square, what the terms that squares show come to before the first turn, for a board with no game on it. */
export function startingValues(definition: Definition, board: Board, players: number): SquareValues {
  const terms = shownTerms(definition, 'squares');
  if (terms.length === 0) return new Map();
  const program = compile(definition, board, players);
  const shown = new ShownTerms(new Machine(program, board), program.start.slice());
  shown.changes();
  return new Map(
    Array.from({ length: board.last }, (_, index) => [
      index + 1,
      new Map(terms.map(({ id }) => [id, shown.valueOf(id, index + 1)])),
    ]),
  );
}
