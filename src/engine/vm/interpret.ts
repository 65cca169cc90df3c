import { EndlessTurnError } from '../../base/errors.js';
import { calculate, seek } from '../ir/arithmetic.js';
import type { Ask, Count, Fail, Tell, Value } from '../ir/instruction.js';
import type { Program } from '../ir/program.js';
import { listingOf } from '../ir/listing.js';
import type { Meter } from './work.js';

/** What a running program reads and writes beside its state. */
export interface Surroundings {
  readonly table: Int32Array;
  readonly tally: Float64Array;
  /** What each count adds to the tally. */
  readonly weight: number;
  readonly listen: ((tell: Tell, state: Int32Array) => void) | undefined;
  readonly meter?: Meter | undefined;
}

/** Runs from where the state says it stands, up to a question, an error or the end of the turn. */
export type Runner = (state: Int32Array, surroundings: Surroundings) => Ask | Fail | undefined;

export function evaluate(value: Value, state: Int32Array, table: Int32Array): number {
  switch (value.op) {
    case 'constant':
      return value.low;
    case 'slot':
      return state[value.at]!;
    case 'cell':
      return state[value.base + evaluate(value.index, state, table)]!;
    case 'binary': {
      const { operator } = value;
      const left = evaluate(value.left, state, table);
      // What is left of a condition is often a sum over all pieces.
      if (left === 0 ? operator === 'and' : operator === 'or') return left;
      return calculate(operator, left, evaluate(value.right, state, table));
    }
    case 'table':
      return table[evaluate(value.index, state, table)]!;
    case 'select':
      return evaluate(evaluate(value.test, state, table) ? value.then : value.else, state, table);
    case 'not':
      return 1 - evaluate(value.operand, state, table);
    case 'abs':
      return Math.abs(evaluate(value.operand, state, table));
    case 'highestBit':
      return 31 - Math.clz32(evaluate(value.operand, state, table));
    case 'seek': {
      const from = evaluate(value.from, state, table);
      return seek(table, value.list, from, evaluate(value.steps, state, table), value.wraps, value.otherwise);
    }
  }
}

function addToTally({ index }: Count, state: Int32Array, { table, tally, weight }: Surroundings): void {
  tally[evaluate(index, state, table)]! += weight;
}

const TOO_MUCH_WORK = 'this move takes more work than a shared server allows. Host the game on a computer of your own.';

export function spendWork(meter: Meter | undefined, work: number): void {
  if (meter && (meter.left -= work) < 0) throw new EndlessTurnError(TOO_MUCH_WORK);
}

/** The interpreter: the definition of what each instruction does. */
export function interpreter(program: Program): Runner {
  const lines = listingOf(program);
  const resumeAt = program.memory.resumeAt.at;
  return (state, surroundings) => {
    const { table, listen, meter } = surroundings;
    let next = state[resumeAt]!;
    for (;;) {
      if (meter) spendWork(meter, meter.costs[next]!);
      const line = lines[next++]!;
      switch (line.op) {
        case 'store': {
          const { target } = line;
          const at = target.op === 'slot' ? target.at : target.base + evaluate(target.index, state, table);
          state[at] = evaluate(line.value, state, table);
          break;
        }
        case 'unless':
          if (!evaluate(line.test, state, table)) next = line.to.at;
          break;
        case 'tell':
          listen?.(line, state);
          break;
        case 'jump':
          next = line.to.at;
          break;
        case 'count':
          addToTally(line, state, surroundings);
          break;
        case 'call':
          state[line.returnTo] = next;
          next = line.to.at;
          break;
        case 'return':
          next = state[line.returnTo]!;
          break;
        case 'switch':
          next = line.cases[evaluate(line.value, state, table)]!.at;
          break;
        case 'ask':
        case 'fail':
          state[resumeAt] = next;
          return line;
        case 'endTurn':
          state[resumeAt] = 0;
          return undefined;
      }
    }
  };
}
