import type { Cell, Instruction, Slot, Value } from '../../ir/instruction.js';
import type { Step } from '../../vm/steps.js';

/** The values from which this one is computed. */
function operandsOf(value: Value): readonly Value[] {
  switch (value.op) {
    case 'constant':
    case 'slot':
      return [];
    case 'cell':
    case 'table':
      return [value.index];
    case 'not':
    case 'abs':
      return [value.operand];
    case 'binary':
      return [value.left, value.right];
    case 'select':
      return [value.test, value.then, value.else];
    case 'seek':
      return [value.from, value.steps];
  }
}

/** Every word of the state that these values read, looking into those parts that `enters` allows. */
export function wordsIn(values: readonly Value[], enters: (part: Value) => boolean = () => true): (Slot | Cell)[] {
  // A set, as lowering shares one value between many places.
  const parts = new Set(values);
  for (const part of parts) if (enters(part)) for (const operand of operandsOf(part)) parts.add(operand);
  return [...parts].filter((part) => part.op === 'slot' || part.op === 'cell');
}

/** Where a slot is, or where a cell's row begins. */
export function addressOf(word: Slot | Cell): number {
  return word.op === 'slot' ? word.at : word.base;
}

/** What a step or an instruction computes, leaving aside any code within it. */
export function valuesOf(step: Step | Instruction): Value[] {
  switch (step.op) {
    case 'store':
      return step.target.op === 'cell' ? [step.value, step.target.index] : [step.value];
    case 'ask':
      return [...step.weights, step.total];
    case 'count':
      return [step.index];
    case 'if':
    case 'unless':
      return [step.test];
    case 'switch':
      return [step.value];
    default:
      return [];
  }
}
