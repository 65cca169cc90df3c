import type { Ask, Code, Count, Fail, Instruction, Label, Routine, Store, Tell, Value } from './instruction.js';

/** An index into the lines, filled in once it is known. */
export interface Target {
  at: number;
}

/** An instruction with its nesting turned into jumps, so that one number says where a game stands. */
export type Line =
  | Store
  | Ask
  | Tell
  | Count
  | Fail
  | { readonly op: 'jump'; readonly to: Target }
  | { readonly op: 'unless'; readonly test: Value; readonly to: Target }
  | { readonly op: 'switch'; readonly value: Value; readonly cases: readonly Target[] }
  | { readonly op: 'call'; readonly returnTo: number; readonly to: Target }
  | { readonly op: 'return'; readonly returnTo: number }
  | { readonly op: 'endTurn' };

/** As much of a program as is listed. */
interface Listed {
  readonly turn: Code;
  readonly routines: readonly Routine[];
}

const flattened = new WeakMap<Listed, readonly Line[]>();

/** The program as one list. A turn begins at line 0. */
export function listingOf(program: Listed): readonly Line[] {
  if (!flattened.has(program)) flattened.set(program, flatten(program));
  return flattened.get(program)!;
}

function flatten({ turn, routines }: Listed): Line[] {
  const lines: Line[] = [];
  const later = (): Target => ({ at: -1 });
  const entries = new Map<Routine, Target>(routines.map((routine) => [routine, later()]));
  const blocks = new Map<Label, { restart: Target; leave: Target }>();

  function addAt(target: Target, code: Code): void {
    target.at = lines.length;
    code.forEach(add);
  }

  function add(instruction: Instruction): void {
    const end = later();
    switch (instruction.op) {
      case 'if': {
        const otherwise = later();
        lines.push({ op: 'unless', test: instruction.test, to: otherwise });
        instruction.then.forEach(add);
        if (instruction.else.length > 0) lines.push({ op: 'jump', to: end });
        addAt(otherwise, instruction.else);
        break;
      }
      case 'switch': {
        const cases = instruction.cases.map(later);
        lines.push({ op: 'switch', value: instruction.value, cases });
        instruction.cases.forEach((code, index) => {
          addAt(cases[index]!, code);
          lines.push({ op: 'jump', to: end });
        });
        break;
      }
      case 'block': {
        const restart = later();
        blocks.set(instruction.label, { restart, leave: end });
        addAt(restart, instruction.body);
        break;
      }
      case 'leave':
      case 'restart':
        lines.push({ op: 'jump', to: blocks.get(instruction.label)![instruction.op] });
        break;
      case 'stop':
        lines.push({ op: 'endTurn' });
        break;
      case 'call':
        lines.push({ op: 'call', returnTo: instruction.routine.returnTo.at, to: entries.get(instruction.routine)! });
        break;
      default:
        lines.push(instruction);
    }
    end.at = lines.length;
  }

  turn.forEach(add);
  lines.push({ op: 'endTurn' });
  for (const [routine, entry] of entries) {
    addAt(entry, routine.body);
    lines.push({ op: 'return', returnTo: routine.returnTo.at });
  }
  return lines;
}
