import { count, during, replacedInPlayout, store, upTo, when } from '../ir/code.js';
import type { Ask, Code, Range, Slot, Value } from '../ir/instruction.js';
import { cell, type Memory, type Row } from '../ir/memory.js';
import type { TallyShape } from '../ir/program.js';
import { constant, less, minus, plus, spanning, type Operand } from '../ir/value.js';

/**
 * A list of records that lives within a turn, a row for each field that can vary.
 * Whoever fills it clears it again, so that what it once held never tells two positions apart.
 */
export class List<Field extends string> {
  readonly length: Slot;
  readonly #memory: Memory;
  readonly #fields: Readonly<Record<Field, Range>>;
  /** Those of a question without `none`, and with it. */
  readonly #weights: (readonly Value[] | undefined)[] = [];
  readonly #rows = new Map<Field, Row>();

  constructor(
    memory: Memory,
    name: string,
    readonly capacity: number,
    fields: Readonly<Record<Field, Range>>,
  ) {
    this.#memory = memory;
    this.#fields = fields;
    this.length = memory.slot({ low: 0, high: capacity });
    for (const [field, range] of Object.entries(fields) as [Field, Range][]) {
      if (range.low === range.high) continue;
      const dimensions = [{ of: 'entry', size: capacity }] as const;
      const bounds = spanning([range, constant(0)]);
      this.#rows.set(field, memory.row({ ...bounds, name: `${name}.${field}`, lifetime: 'turn', dimensions }));
    }
  }

  at(index: Operand): Record<Field, Value> {
    const fields = (Object.entries(this.#fields) as [Field, Range][]).map(([field, { low, high }]) => {
      const row = this.#rows.get(field);
      return [field, row ? { ...cell(row, index), low, high } : constant(low)];
    });
    return Object.fromEntries(fields) as Record<Field, Value>;
  }

  write(index: Operand, values: Partial<Record<Field, Operand>>): Code {
    return [...this.#rows].flatMap(([field, row]) => {
      const value: Operand | undefined = values[field];
      return value === undefined ? [] : [store(cell(row, index), value)];
    });
  }

  begin(): Code {
    return [store(this.length, 0)];
  }

  /** Where `kept` is 0 the entry is written past the end, which a playout may do to spare itself a branch. */
  push(values: Record<Field, Operand>, kept: Operand = 1): Code {
    return [...this.write(this.length, values), store(this.length, plus(this.length, kept))];
  }

  pop(): Code {
    const cleared = [...this.#rows.values()].map((row) => store(cell(row, this.length), 0));
    return [store(this.length, minus(this.length, 1)), ...cleared];
  }

  clear(): Code {
    return [replacedInPlayout(during(less(0, this.length), this.pop()), this.begin())];
  }

  each(body: (entry: Record<Field, Value>, index: Value) => Code): Code {
    const index = this.#memory.slot(this.length);
    return upTo(index, this.length, body(this.at(index), index));
  }

  /**
   * Has the player pick an entry, or where it is `optional` the index past the last. A single answer is taken unasked.
   * There must be one.
   */
  pick(
    tally: TallyShape,
    optional: boolean,
    question: Pick<Ask, 'decider' | 'topic' | 'answer' | 'price'>,
  ): { code: Code; into: Value; asked: Value } {
    const total = plus(this.length, Number(optional));
    const weights = (this.#weights[Number(optional)] ??= Array.from({ length: total.high }, (_, index) =>
      less(index, total),
    ));
    const into = this.#memory.slot({ low: 0, high: total.high - 1 });
    const asked = less(1, total);
    const ask: Ask = { op: 'ask', kind: 'choice', into, weights, total, even: true, ...question };
    return { code: when(asked, [count(tally.choices), ask], [store(into, 0)]), into, asked };
  }
}
