import type { Code, Instruction, Label, Routine } from './instruction.js';
import type { Row } from './memory.js';
import type { Program } from './program.js';
import { valuesOf, wordsIn } from './reads.js';

const MOST_PASSES = 30;

/**
 * The program with only the instructions that `isWanted` names, those that decide whether they run, and those that
 * write what any of these reads, in the rows that `isFollowed` names. Undefined where it takes too long to tell.
 */
export function sliceOf(
  program: Program,
  isWanted: (instruction: Instruction) => boolean,
  isFollowed: (row: Row) => boolean,
): Program | undefined {
  const { memory, routines } = program;
  const needed = new Set<Row | Routine | Label>();
  const copies = new Map<Routine, Routine>(routines.map((routine) => [routine, { ...routine }]));

  function narrowed(instruction: Instruction): Instruction | false {
    switch (instruction.op) {
      case 'if': {
        const [then, otherwise] = [slice(instruction.then), slice(instruction.else)];
        return then.length + otherwise.length > 0 && { ...instruction, then, else: otherwise };
      }
      case 'switch': {
        const cases = instruction.cases.map(slice);
        return cases.some((code) => code.length > 0) && { ...instruction, cases };
      }
      case 'block': {
        const body = slice(instruction.body);
        if (body.length > 0) needed.add(instruction.label);
        return body.length > 0 && { ...instruction, body };
      }
      case 'leave':
      case 'restart':
        return needed.has(instruction.label) && instruction;
      case 'call':
        return needed.has(instruction.routine) && { op: 'call', routine: copies.get(instruction.routine)! };
      case 'ask':
        return needed.has(memory.rowOf(instruction.into)) && instruction;
      case 'store':
        return (isWanted(instruction) || needed.has(memory.rowOf(instruction.target))) && instruction;
      default:
        return (instruction.op === 'stop' || isWanted(instruction)) && instruction;
    }
  }

  // Backwards, here and among the routines, as readers follow writers: few passes then find all.
  function slice(code: Code): Code {
    const kept: Instruction[] = [];
    for (let index = code.length - 1; index >= 0; index--) {
      const left = narrowed(code[index]!);
      if (!left) continue;
      kept.push(left);
      for (const word of wordsIn(valuesOf(left))) if (isFollowed(memory.rowOf(word))) needed.add(memory.rowOf(word));
    }
    return kept.reverse();
  }

  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const known = needed.size;
    for (const routine of routines.toReversed()) {
      if ((copies.get(routine)!.body = slice(routine.body)).length > 0) needed.add(routine);
    }
    const turn = slice(program.turn);
    if (needed.size === known) return { ...program, turn, routines: [...copies.values()] };
  }
  return undefined;
}
