import { codeWithin, instructionsIn, type Code, type Routine, type Value } from '../../ir/instruction.js';
import type { Memory } from '../../ir/memory.js';
import { reachedFrom, valuesOf, wordsIn } from '../../ir/reads.js';
import { slotWrittenBy, wordsAndValuesOf } from './simplify.js';

/** Where each slot that a routine uses can live: in a variable of that routine, or, if it is shared, in the state. */
export function homesOf(memory: Memory, main: Code): Map<number, Routine | 'state'> {
  const homes = new Map<number, Routine | 'state'>();
  for (const routine of new Set(reachedFrom(main).flatMap((each) => (each.op === 'call' ? each.routine : [])))) {
    const inherited = new Set(readFirst(routine.body, new Set()));
    for (const at of slotsUsedBy(routine.body)) {
      const isOwn = !homes.has(at) && !inherited.has(at) && memory.words[at]!.row.lifetime === 'turn';
      homes.set(at, isOwn ? routine : 'state');
    }
  }
  for (const at of slotsUsedBy(main)) if (homes.has(at)) homes.set(at, 'state');
  return homes;
}

function slotsIn(values: readonly Value[]): Set<number> {
  return new Set(wordsIn(values).flatMap((word) => (word.op === 'slot' ? word.at : [])));
}

function slotsUsedBy(code: Code): Set<number> {
  return slotsIn(instructionsIn(code).flatMap(wordsAndValuesOf));
}

/** The slots that this code may read before it has written them. */
function readFirst(code: Code, before: ReadonlySet<number>): number[] {
  const written = new Set(before);
  return code.flatMap((instruction) => {
    const own = [...slotsIn(valuesOf(instruction))].filter((at) => !written.has(at));
    const slot = slotWrittenBy(instruction);
    if (slot) written.add(slot.at);
    return [...own, ...codeWithin(instruction).flatMap((inner) => readFirst(inner, written))];
  });
}
