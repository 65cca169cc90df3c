import { seek } from '../../ir/arithmetic.js';
import type { Cell, Operator, Range, Slot, Value } from '../../ir/instruction.js';
import { isAlways, spanning, WORD } from '../../ir/value.js';

/** The only way in for anything but fixed text, so that no word of a file can become code. */
export function integer(value: number): string {
  if (!Number.isSafeInteger(value)) throw new TypeError(`Only integers are emitted, not ${value}.`);
  return value < 0 ? `(${value})` : `${value}`;
}

function fitsWord({ low, high }: Range): boolean {
  return low >= WORD.low && high <= WORD.high;
}

/** The greater and the lesser of two such values are found by arithmetic. Wider bounds are a clamp, which is foreseen. */
const NARROW = 2 ** 16;

function isSimple({ op }: Value): boolean {
  return op === 'constant' || op === 'slot';
}

const TESTS: Partial<Record<Operator, string>> = { '==': '===', '!=': '!==', '<': '<', '<=': '<=' };

/** Writes values as JavaScript, in which `s` is the state, `t` the table and `u` the words aside. */
export class ValueWriter {
  readonly #slot: (at: number) => string;

  constructor(slot: (at: number) => string) {
    this.#slot = slot;
  }

  word(word: Slot | Cell): string {
    if (word.op === 'slot') return this.#slot(word.at);
    const { base, index, aside } = word;
    return `${aside ? 'u' : 's'}[${index.op === 'constant' ? integer(base + index.low) : this.place(base, index)}]`;
  }

  protected place(base: number, index: Value): string {
    return `${integer(base)}+${this.number(index)}`;
  }

  number(value: Value): string {
    switch (value.op) {
      case 'constant':
        // The product of two constants may be past 2^53 until it is held to the bounds.
        return integer(Math.max(-Number.MAX_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, value.low)));
      case 'slot':
      case 'cell':
        return this.word(value);
      case 'table':
        return `t[${this.number(value.index)}]`;
      case 'abs':
        return `Math.abs(${this.number(value.operand)})`;
      case 'highestBit':
        return `(Math.clz32(${this.number(value.operand)})^31)`;
      case 'select':
        return `(${this.test(value.test)}?${this.number(value.then)}:${this.number(value.else)})`;
      case 'seek': {
        const { list, from, steps, wraps, otherwise } = value;
        return `seek(t,${integer(list)},${this.number(from)},${this.number(steps)},${wraps ? 'true' : 'false'},${integer(otherwise)})`;
      }
      case 'not':
        return `(${this.number(value.operand)}^1)`;
      case 'binary':
        return this.#binary(value);
    }
  }

  test(value: Value): string {
    if (value.op === 'not') return `!${this.test(value.operand)}`;
    if (value.op === 'select' && isAlways(value.else, 0)) return `(${this.test(value.test)}&&${this.test(value.then)})`;
    if (value.op === 'binary') {
      const { operator, left, right } = value;
      if (operator === 'and' || operator === 'or')
        return `(${this.test(left)}${operator === 'and' ? '&&' : '||'}${this.test(right)})`;
      const test = TESTS[operator];
      if (test) return `(${this.number(left)}${test}${this.number(right)})`;
    }
    return `(${this.number(value)}!==0)`;
  }

  /** `|0` tells V8 that a result is a 32-bit integer, which spares it a check for overflow. */
  #binary(value: Value & { op: 'binary' }): string {
    const { operator } = value;
    // V8 makes a branch of `?1:0`, and of `Math.min`, and dice make branches hard to predict.
    if (operator in TESTS) return `(${this.test(value)}|0)`;
    const left = this.number(value.left);
    const right = this.number(value.right);
    if (operator === 'and' || operator === 'or') return `(${left}${operator === 'and' ? '&' : '|'}${right})`;
    const { low, high } = spanning([value.left, value.right]);
    if (
      (operator === 'min' || operator === 'max') &&
      -NARROW < low &&
      high < NARROW &&
      [value.left, value.right].every(isSimple)
    )
      return `(${operator === 'min' ? `${right}+` : `${left}-`}(${left}-${right}&${left}-${right}>>31)|0)`;
    if (operator === '*' && [value, value.left, value.right].every(fitsWord)) return `Math.imul(${left},${right})`;
    const result =
      operator === 'min' || operator === 'max' ? `Math.${operator}(${left},${right})` : `${left}${operator}${right}`;
    return fitsWord(value) ? `(${result}|0)` : `(${result})`;
  }
}

let sourcesMade = 0;

/**
 * Runs the body of a function, with these names in scope, and gives what it returns.
 * Gives none where code generation is forbidden, or the program nests too deep to be written.
 */
export function instantiate<T>(write: () => string, scope: Record<string, unknown>): T | undefined {
  try {
    const given = { seek, ...scope };
    // Copied into constants, so that V8 may treat the arrays' addresses and lengths as fixed.
    const constants = Object.keys(given).map((name) => `const ${name} = given.${name};`);
    // V8 shares code between equal sources, and shared code cannot treat anything as fixed.
    const source = `"use strict"; /* ${integer(++sourcesMade)} */ ${constants.join(' ')} ${write()}`;
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the source holds only fixed text and integers
    return (new Function('given', source) as (given: unknown) => T)(given);
  } catch (error) {
    if (error instanceof EvalError || error instanceof RangeError) return undefined;
    throw error;
  }
}
