import { block } from '../../ir/code.js';
import type { Code, Instruction, Routine } from '../../ir/instruction.js';
import type { Program } from '../../ir/program.js';
import { MAX_SOURCE, TooLarge } from './source.js';

/** An instruction is seldom under 20 characters of source. */
const MAX_INSTRUCTIONS = MAX_SOURCE / 20;
const MAX_CALL_DEPTH = 64;

/** Stands for a call that is the last thing a turn's effects do. */
type TailCall = (routine: Routine) => Instruction | undefined;

/**
 * The turn without calls or events, so that it can be one function with its slots in registers.
 * Most ways through a turn end in a landing: those share one copy of it.
 */
export function inlinedTurn({ turn, play, landing }: Program): Code {
  let room = MAX_INSTRUCTIONS;

  function inline(code: Code, depth: number, tailCall?: TailCall): Code {
    const silent = code.filter((instruction) => instruction.op !== 'tell');
    if ((room -= silent.length) < 0 || depth > MAX_CALL_DEPTH) throw new TooLarge();
    return silent.flatMap((instruction, index) =>
      inlineOne(instruction, depth, index === silent.length - 1 ? tailCall : undefined),
    );
  }

  function inlineOne(instruction: Instruction, depth: number, tailCall?: TailCall): Code {
    const inner = (code: Code): Code => inline(code, depth, tailCall);
    switch (instruction.op) {
      case 'if':
        return [{ ...instruction, then: inner(instruction.then), else: inner(instruction.else) }];
      case 'switch':
        return [{ ...instruction, cases: instruction.cases.map(inner) }];
      case 'block': {
        const { label, body, shortcut = [] } = instruction;
        return [
          { op: 'block', label, body: shortcut.at(-1)?.op === 'leave' ? shortcut : [...shortcut, ...inner(body)] },
        ];
      }
      case 'call': {
        if (instruction.routine === play && landing) return [withSharedTail(play, landing)];
        const shared = tailCall?.(instruction.routine);
        return shared ? [shared] : inline(instruction.routine.body, depth + 1, tailCall);
      }
      default:
        return [instruction];
    }
  }

  function withSharedTail(routine: Routine, tail: Routine): Instruction {
    return block((skipTail) => [
      block((toTail) => [...inline(routine.body, 0, (called) => (called === tail ? toTail : undefined)), skipTail]),
      ...inline(tail.body, 0),
    ]);
  }

  return inline(turn, 0);
}
