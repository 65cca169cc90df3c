// One rule of a file can be a value of thousands of parts, as when it counts over all pieces or squares. Written in
// one piece it would make a function too large for V8 to optimise, and be worked out whole where its start decides.

import type { Value } from '../../ir/instruction.js';
import { wordsIn } from '../../ir/reads.js';
import { sizeOf, VALUE } from './arrange.js';
import { integer, ValueWriter } from './source.js';

/** Skipping so many parts is worth a branch that may be mispredicted. */
const WORTH_SKIPPING = 60;

/** Writes each large value as a function of its own. */
export class LargeValueWriter extends ValueWriter {
  readonly functions: string[] = [];
  readonly #calls = new Map<Value, string>();
  /** The values whose own functions are being written. */
  readonly #writing = new Set<Value>();
  readonly #arrays: string;

  /** `arrays` declares `s`, `t` and `u` in a function. */
  constructor(slot: (at: number) => string, arrays: string) {
    super(slot);
    this.#arrays = arrays;
  }

  override number(value: Value): string {
    return this.#isApart(value) ? this.#call(value) : this.#inline(value);
  }

  override test(value: Value): string {
    return this.#isApart(value) ? `(${this.#call(value)}!==0)` : super.test(value);
  }

  /** `|0` spares a check for overflow. The solver's source goes without, as its stored tables are known by that. */
  protected override place(base: number, index: Value): string {
    return `${super.place(base, index)}|0`;
  }

  #isApart(value: Value): boolean {
    return sizeOf(value) > VALUE && !this.#writing.has(value);
  }

  #inline(value: Value): string {
    const isLogical = value.op === 'binary' && (value.operator === 'and' || value.operator === 'or');
    return isLogical && sizeOf(value.right) > WORTH_SKIPPING ? `(${super.test(value)}?1:0)` : super.number(value);
  }

  #call(value: Value): string {
    if (!this.#calls.has(value)) {
      const slots = wordsIn([value]).flatMap((word) => (word.op === 'slot' ? this.word(word) : []));
      const variables = [...new Set(slots.filter((name) => name.startsWith('v')))].join(', ');
      this.#writing.add(value);
      const body = this.#inline(value);
      this.#writing.delete(value);
      const name = `value${integer(this.functions.length)}`;
      this.functions.push(`const ${name} = (${variables}) => { ${this.#arrays} return ${body}; };`);
      this.#calls.set(value, `${name}(${variables})`);
    }
    return this.#calls.get(value)!;
  }
}
