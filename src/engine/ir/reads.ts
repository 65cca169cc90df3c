import {
  instructionsIn,
  type Ask,
  type Cell,
  type Code,
  type Instruction,
  type Slot,
  type Value,
} from './instruction.js';
import type { Line } from './listing.js';
import { abs, binary, constant, not, select, within } from './value.js';

/** The values from which this one is computed. */
export function operandsOf(value: Value): readonly Value[] {
  switch (value.op) {
    case 'constant':
    case 'slot':
      return [];
    case 'cell':
    case 'table':
      return [value.index];
    case 'not':
    case 'abs':
    case 'highestBit':
      return [value.operand];
    case 'binary':
      return [value.left, value.right];
    case 'select':
      return [value.test, value.then, value.else];
    case 'seek':
      return [value.from, value.steps];
  }
}

/** The value made anew from other operands, and folded where it then can be. */
export function withOperands(value: Value, rewrite: (operand: Value) => Value): Value {
  const operands = operandsOf(value);
  const [first, second, third] = operands.map(rewrite) as [Value, Value, Value];
  if (operands.every((operand, index) => operand === [first, second, third][index])) return value;
  // Bounds that were known beside the operands' still hold.
  const bounded = (made: Value): Value => (made.op === 'constant' ? made : within(made, value));
  switch (value.op) {
    case 'constant':
    case 'slot':
      return value;
    case 'cell':
    case 'table':
      return { ...value, index: first };
    case 'not':
      return not(first);
    case 'abs':
      return bounded(abs(first));
    case 'highestBit':
      return { ...value, operand: first };
    case 'binary':
      return bounded(binary(value.operator, first, second));
    case 'select':
      return bounded(select(first, second, third));
    case 'seek':
      return { ...value, from: first, steps: second };
  }
}

/** Every word of the state that these values read, looking into those parts that `enters` allows. */
export function wordsIn(values: readonly Value[], enters: (part: Value) => boolean = () => true): (Slot | Cell)[] {
  // A set, as lowering shares one value between many places.
  const parts = new Set(values);
  const words: (Slot | Cell)[] = [];
  for (const part of parts) {
    if (part.op === 'slot' || part.op === 'cell') words.push(part);
    if (enters(part)) for (const operand of operandsOf(part)) if (operand.op !== 'constant') parts.add(operand);
  }
  return words;
}

/** What a line or an instruction computes, leaving aside any code within it. */
export function valuesOf(line: Line | Instruction): Value[] {
  switch (line.op) {
    case 'store':
      return line.target.op === 'cell' ? [line.value, line.target.index] : [line.value];
    case 'ask':
      // A die or a card falls alike for everybody, so only a choice depends on whose it is.
      return [...(line.even ? [] : line.weights), line.total, ...(line.kind === 'choice' ? [line.decider] : [])];
    case 'count':
      return [line.index];
    case 'if':
    case 'unless':
      return [line.test];
    case 'switch':
      return [line.value];
    default:
      return [];
  }
}

/** Every instruction of this code and of all that it calls, going into those that `enters` allows. */
export function reachedFrom(code: Code, enters: (body: Code) => boolean = () => true): Instruction[] {
  const bodies = new Set([code]);
  const reached: Instruction[] = [];
  for (const body of bodies) {
    for (const instruction of instructionsIn(body)) {
      reached.push(instruction);
      if (instruction.op === 'call' && enters(instruction.routine.body)) bodies.add(instruction.routine.body);
    }
  }
  return reached;
}

export function isChoice(line: Line | Instruction): line is Ask & { readonly kind: 'choice' } {
  return line.op === 'ask' && line.kind === 'choice';
}

/** The value with the words that `known` knows put in, and all folded that follows from them. */
export function folded(value: Value, known: (at: number) => number | undefined): Value {
  const inner = (operand: Value): Value => folded(operand, known);
  const word = (at: number): Value | undefined => {
    const number = known(at);
    return number === undefined ? undefined : constant(number);
  };
  switch (value.op) {
    case 'slot':
      return word(value.at) ?? value;
    case 'cell': {
      const index = inner(value.index);
      return (index.low === index.high ? word(value.base + index.low) : undefined) ?? { ...value, index };
    }
    case 'binary':
      return binary(value.operator, inner(value.left), inner(value.right));
    case 'select':
      return select(inner(value.test), inner(value.then), inner(value.else));
    case 'not':
      return not(inner(value.operand));
    case 'abs':
      return abs(inner(value.operand));
    default:
      return value;
  }
}
