// Decides what shares a function of the emitted playout. V8 leaves a function unoptimised past 61,440 bytes of
// bytecode, and keeps variables in registers only within one. Sizes count instructions and the parts of their values.

import { block } from '../../ir/code.js';
import { codeWithin, type Code, type Instruction, type Routine, type Value } from '../../ir/instruction.js';
import type { Program } from '../../ir/program.js';
import { operandsOf, reachedFrom, valuesOf } from '../../ir/reads.js';
import { constant, less, minus } from '../../ir/value.js';
import {
  quickener,
  specialised,
  withCellsAsSlots,
  withCode,
  withoutIdleStores,
  withRowRefreshed,
  withValues,
} from './simplify.js';

/** A turn that is no larger than this with every call inlined is one function. */
const WHOLE = 4800;
/** The most that the copies of a turn, one a seat, may come to. Large ones repay their compiling only in seconds. */
const COPIES = { brief: 1000, long: 4800 };
/** The most that a loop may come to when it is written out. */
const UNROLLED = 200;
/** The longest row whose words may be kept in variables. */
const SHORT_ROW = 8;
/** The most that a function of a larger turn holds. */
const FUNCTION = 1000;
/** The most that a value may come to within another function. */
export const VALUE = 1000;
/** A routine no larger than this is inlined however many places call it. */
const TINY = 30;
/** The generator's step, which a question brings with it. */
const DRAW = 40;

export interface Arrangement {
  /** One for all seats, or one for each. What a turn still calls is to become a function, and may jump to the blocks around its call. */
  readonly turns: readonly Code[];
  /** Whether each of those is sure to be followed by the next, and the last by the first. */
  readonly rotates: boolean;
}

/** The turn without events, and with its shortcuts taken. */
export function arranged(program: Program, isBrief: boolean): Arrangement {
  const whole = asOneFunction(program);
  if (whole) return bySeat(program, whole, isBrief ? COPIES.brief : COPIES.long);
  return { turns: [tidied(program, asManyFunctions(program))], rotates: true };
}

function tidied(program: Program, turn: Code): Code {
  return withRowRefreshed(program, withoutIdleStores(program.memory, turn));
}

const sizes = new WeakMap<Value | Instruction, number>();

export function sizeOf(part: Value | Instruction): number {
  let size = sizes.get(part);
  if (size === undefined) {
    size = 'low' in part ? 1 + sizeOfAll(operandsOf(part)) : ownSize(part) + sizeOfAll(codeWithin(part).flat());
    sizes.set(part, size);
  }
  return size;
}

function ownSize(instruction: Instruction): number {
  if (instruction.op !== 'ask') return 1 + sizeOfAll(valuesOf(instruction));
  return DRAW + sizeOfAll(instruction.even ? [instruction.total] : valuesOf(instruction));
}

function sizeOfAll(parts: readonly (Value | Instruction)[]): number {
  return parts.reduce((size, part) => size + sizeOf(part), 0);
}

function silent(code: Code): Code {
  return code.filter(({ op }) => op !== 'tell');
}

/** The instruction with its shortcuts taken: a block's is put before its body, or in its place if it always leaves. */
function shortened(instruction: Instruction, quicken: (value: Value) => Value): Instruction {
  if (instruction.op !== 'block') return withValues(instruction, quicken);
  const { label, body, shortcut = [] } = instruction;
  return { op: 'block', label, body: shortcut.at(-1)?.op === 'leave' ? shortcut : [...shortcut, ...body] };
}

/** A copy of the turn for each seat, where those fit: each then knows its own words, and may keep them in variables. */
function bySeat(program: Program, turn: Code, room: number): Arrangement {
  const { memory, players } = program;
  const isCopied = players * sizeOfAll(turn) <= room;
  const isSmall = (code: Code): boolean => isCopied && sizeOfAll(code) <= UNROLLED;
  const copies = Array.from({ length: isCopied ? players : 1 }, (_, seat) =>
    specialised(turn, new Map(isCopied ? [[memory.seat.at, constant(seat)]] : []), isSmall),
  );
  const rotates = copies.every(({ after }, seat) => {
    const next = after?.get(memory.seat.at);
    return next?.low === (seat + 1) % players && next.high === next.low;
  });
  const turns = copies.map(({ code }) => tidied(program, code));
  return { turns: withCellsAsSlots(memory, turns, SHORT_ROW), rotates: rotates || copies.length === 1 };
}

/** Most ways through a turn end in a landing: those share one copy of it. Gives none for a turn that is too large. */
function asOneFunction({ turn, play, landing }: Program): Code | undefined {
  const quicken = quickener();
  let room = WHOLE;

  /** `toLanding` stands for a call of the landing, where that is the last thing that the code does. */
  function inline(code: Code, toLanding?: Instruction): Code {
    return silent(code).flatMap((each, index, all) => {
      const instruction = shortened(each, quicken);
      if ((room -= instruction.op === 'call' ? TINY / 2 : ownSize(instruction)) < 0) return [];
      const tail = index === all.length - 1 ? toLanding : undefined;
      if (instruction.op !== 'call') return withCode(instruction, (inner) => inline(inner, tail));
      const { routine } = instruction;
      if (routine === landing && tail) return tail;
      if (routine !== play || !landing) return inline(routine.body, tail);
      return block((skip) => [block((land) => [...inline(play.body, land), skip]), ...inline(landing.body)]);
    });
  }

  const code = inline(turn);
  return room < 0 ? undefined : code;
}

function asManyFunctions({ turn, play }: Program): Code {
  const callers = new Map<Routine, number>();
  for (const each of reachedFrom(turn))
    if (each.op === 'call') callers.set(each.routine, (callers.get(each.routine) ?? 0) + 1);
  const quicken = quickener();
  const calls = new Map<Routine, Code>();
  const outlined = (body: Code): Instruction => ({ op: 'call', routine: { ...play, body } });

  function callOf(routine: Routine): Code {
    if (!calls.has(routine)) {
      const body = arrange(routine.body);
      calls.set(routine, callers.get(routine) === 1 || sizeOfAll(body) <= TINY ? body : [outlined(body)]);
    }
    return calls.get(routine)!;
  }

  function arrange(code: Code): Code {
    return fitted(
      silent(code).flatMap((each) =>
        each.op === 'call' ? callOf(each.routine) : split(withCode(shortened(each, quicken), arrange)),
      ),
    );
  }

  /** Halves a switch until its cases fit. */
  function split(instruction: Instruction): Instruction {
    if (instruction.op !== 'switch' || instruction.cases.length < 2 || sizeOf(instruction) <= FUNCTION)
      return instruction;
    const { value, cases } = instruction;
    const half = cases.length >> 1;
    const part = (value: Value, cases: readonly Code[]): Code => [outlined([split({ op: 'switch', value, cases })])];
    const [then, otherwise] = [part(value, cases.slice(0, half)), part(minus(value, half), cases.slice(half))];
    return { op: 'if', test: less(value, half), then, else: otherwise };
  }

  /** Halves a run of instructions until each half fits. */
  function fitted(code: Code): Code {
    if (sizeOfAll(code) <= FUNCTION) return code;
    if (code.length === 1) return [outlined(code)];
    const halves = [code.slice(0, code.length >> 1), code.slice(code.length >> 1)].map(fitted);
    return halves.flatMap((half) => (sizeOfAll(half) > FUNCTION / 2 ? outlined(half) : half));
  }

  return arrange(turn);
}
