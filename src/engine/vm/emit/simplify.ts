// Passes over a turn that is to be played out with nobody listening. None changes what a game comes to.

import { when } from '../../ir/code.js';
import {
  instructionsIn,
  type Cell,
  type Code,
  type Instruction,
  type Label,
  type Range,
  type Routine,
  type Slot,
  type Value,
} from '../../ir/instruction.js';
import type { Memory, Row } from '../../ir/memory.js';
import type { Program } from '../../ir/program.js';
import { reachedFrom, valuesOf, withOperands, wordsIn } from '../../ir/reads.js';
import { all, constant, equal, isAlways, less, minus, not, spanning, within } from '../../ir/value.js';

type Rewrite = (value: Value) => Value;

const MOST_ROUNDS = 4;

/** Applies `rewrite` to every part of a value, the innermost first, and to a shared part once. */
function throughout(rewrite: Rewrite, first: Rewrite = (value) => value): Rewrite {
  const done = new Map<Value, Value>();
  return function visit(value) {
    if (!done.has(value)) done.set(value, rewrite(withOperands(first(value), visit)));
    return done.get(value)!;
  };
}

/** The instruction with its own values rewritten. Code within it stays as it is. */
export function withValues(instruction: Instruction, rewrite: Rewrite): Instruction {
  switch (instruction.op) {
    case 'store': {
      const { target, value } = instruction;
      const word = target.op === 'cell' ? { ...target, index: rewrite(target.index) } : target;
      return { op: 'store', target: word, value: rewrite(value) };
    }
    case 'ask': {
      const { decider, weights, total } = instruction;
      return { ...instruction, decider: rewrite(decider), weights: weights.map(rewrite), total: rewrite(total) };
    }
    case 'count':
      return { op: 'count', index: rewrite(instruction.index) };
    case 'if':
      return { ...instruction, test: rewrite(instruction.test) };
    case 'switch':
      return { ...instruction, value: rewrite(instruction.value) };
    default:
      return instruction;
  }
}

/** The instruction with each code within it rewritten. */
export function withCode(instruction: Instruction, rewrite: (code: Code) => Code): Instruction {
  switch (instruction.op) {
    case 'if':
      return { ...instruction, then: rewrite(instruction.then), else: rewrite(instruction.else) };
    case 'switch':
      return { ...instruction, cases: instruction.cases.map((code) => rewrite(code)) };
    case 'block':
      return { ...instruction, body: rewrite(instruction.body) };
    default:
      return instruction;
  }
}

/** Rewrites every instruction, the innermost first, and those of each routine that is called once. */
function everywhere(turn: Code, rewrite: (instruction: Instruction) => Instruction | Code): Code {
  const routines = new Map<Routine, Routine>();
  const visit = (code: Code): Code =>
    code.flatMap((each) => {
      if (each.op !== 'call') return rewrite(withCode(each, visit));
      if (!routines.has(each.routine)) routines.set(each.routine, { ...each.routine, body: visit(each.routine.body) });
      return { op: 'call', routine: routines.get(each.routine)! };
    });
  return visit(turn);
}

/** Gives what turns a value into its quickest form. */
export function quickener(): Rewrite {
  return throughout(quickComparison, (value) => value.shortcut ?? value);
}

function quickComparison(value: Value): Value {
  if (value.op !== 'binary') return value;
  const { operator, left, right } = value;
  // "All of them" need not count: the first that falls short decides.
  if (operator === '==' && isAlways(right, left.high)) {
    if (left.low === 0 && left.high === 1) return left;
    if (left.op !== 'binary' || left.operator !== '+' || left.high !== left.left.high + left.right.high) return value;
    return all(...[left.right, left.left].map((term) => quickComparison(equal(term, term.high))));
  }
  if (operator === '==' && isAlways(right, 0) && left.low === 0 && left.high === 1) return not(left);
  if (operator !== '<' || left.op !== 'constant') return value;
  if (left.low === 0 && right.low === 0 && right.high === 1) return right;
  if (right.op !== 'binary' || right.right.op !== 'constant') return value;
  if (right.operator === 'max' && right.right.low <= left.low) return quickComparison(less(left, right.left));
  if (right.operator === '+') return quickComparison(less(minus(left, right.right), right.left));
  return right.operator === '-' ? quickComparison(less(left.low + right.right.low, right.left)) : value;
}

/** The bounds that some slots are sure to keep. There is none for a place that is never reached. */
type Known = ReadonlyMap<number, Range> | undefined;

function agreed(ways: readonly Known[]): Known {
  const [first, ...others] = ways.filter((known) => known !== undefined);
  const shared = [...(first?.keys() ?? [])].filter((at) => others.every((known) => known.has(at)));
  return first && new Map(shared.map((at) => [at, spanning([first, ...others].map((known) => known.get(at)!))]));
}

export function slotWrittenBy(instruction: Instruction): Slot | undefined {
  if (instruction.op === 'ask') return instruction.into;
  return instruction.op === 'store' && instruction.target.op === 'slot' ? instruction.target : undefined;
}

/**
 * Code that calls nothing, with all folded that follows from what is known when it begins.
 * A loop whose rounds can be counted, as one over the seats, is written out if it then `isSmall`.
 */
export function specialised(
  turn: Code,
  given: ReadonlyMap<number, Range>,
  isSmall: (code: Code) => boolean,
): { code: Code; after: Known } {
  const leaving = new Map<Label, Known[]>();
  let known: Known = given;
  let atRestart: Known;

  const narrowed: Rewrite = (value) => {
    const range = value.op === 'slot' && known!.get(value.at);
    return !range ? value : range.low === range.high ? constant(range.low) : within(value, range);
  };
  const forget = (code: Code): Map<number, Range> => {
    const kept = new Map(known);
    for (const each of code) kept.delete(slotWrittenBy(each)?.at ?? -1);
    return kept;
  };

  function follow(code: Code): Code {
    return code.flatMap((instruction) => (known ? step(withValues(instruction, throughout(narrowed))) : []));
  }

  function branch(cases: readonly Code[]): Code[] {
    const before = known;
    const after: Known[] = [];
    const followed = cases.map((code) => {
      known = before;
      const result = follow(code);
      after.push(known);
      return result;
    });
    known = agreed(after);
    return followed;
  }

  function unrolled(label: Label, body: Code): Code | undefined {
    const restarts = (each: Instruction): boolean => each.op === 'restart' && each.label === label;
    const [before, code] = [known, [] as Instruction[]];
    for (let round = 0; round < MOST_ROUNDS && isSmall(code); round++) {
      code.push(...follow(body));
      const goesOn = code.length > 0 && restarts(code.at(-1)!);
      if (goesOn) code.pop();
      if (instructionsIn(code).some(restarts)) break;
      if (!goesOn && isSmall(code)) return code;
      known = atRestart;
    }
    known = before;
    return undefined;
  }

  function step(instruction: Instruction): Instruction | Code {
    switch (instruction.op) {
      case 'if': {
        const { test } = instruction;
        if (test.op === 'constant') return follow(test.low ? instruction.then : instruction.else);
        const [then, otherwise] = branch([instruction.then, instruction.else]);
        return when(test, then!, otherwise);
      }
      case 'switch':
        return { ...instruction, cases: branch(instruction.cases) };
      case 'block': {
        const { label } = instruction;
        const inside = instructionsIn(instruction.body);
        const loops = inside.some((each) => each.op === 'restart' && each.label === label);
        leaving.set(label, []);
        let body = loops && isSmall(instruction.body) ? unrolled(label, instruction.body) : undefined;
        if (!body && loops) known = forget(inside);
        body ??= follow(instruction.body);
        known = agreed([known, ...leaving.get(label)!]);
        return { op: 'block', label, body };
      }
      case 'leave':
      case 'restart':
      case 'stop':
      case 'fail':
        if (instruction.op === 'restart') atRestart = known;
        if (instruction.op === 'leave') leaving.get(instruction.label)!.push(known);
        known = undefined;
        return instruction;
      default: {
        const [slot, rest] = [slotWrittenBy(instruction), forget([instruction])];
        known = slot && instruction.op === 'store' ? rest.set(slot.at, instruction.value) : rest;
        return instruction;
      }
    }
  }

  const code = follow(turn);
  return { code, after: known };
}

/** The turn without its stores to words that only an event or a question's wording would read. */
export function withoutIdleStores(memory: Memory, turn: Code): Code {
  const sources = new Map<Row, Value[]>();
  const needed = new Set<Row>();
  const need = (values: readonly Value[]): void => {
    for (const word of wordsIn(values)) if (!isAside(word)) needed.add(memory.rowOf(word));
  };
  const scratchOf = (each: Instruction): Row | undefined => {
    const row = each.op === 'store' && !isAside(each.target) ? memory.rowOf(each.target) : undefined;
    return row?.lifetime === 'turn' ? row : undefined;
  };
  for (const each of reachedFrom(turn)) {
    const row = scratchOf(each);
    if (!row) need(valuesOf(each));
    else if (sources.has(row)) sources.get(row)!.push(...valuesOf(each));
    else sources.set(row, valuesOf(each));
  }
  for (const row of needed) need(sources.get(row) ?? []);
  return everywhere(turn, (each) => {
    if (each.op === 'if') return when(each.test, each.then, each.else);
    const row = scratchOf(each);
    return !row || needed.has(row) ? each : [];
  });
}

/** What brings the program's stale row up to date, if it has one. */
export function refreshing({ staleRow }: Program): Code {
  return staleRow ? when(staleRow.isStale, [{ op: 'call', routine: staleRow.refresh }]) : [];
}

/** The turn with that before each instruction that reads the row. */
export function withRowRefreshed(program: Program, turn: Code): Code {
  const { memory, staleRow } = program;
  if (!staleRow) return turn;
  const readsRow = (each: Instruction): boolean =>
    wordsIn(valuesOf(each)).some((word) => !isAside(word) && memory.rowOf(word) === staleRow.row);
  return everywhere(turn, (each) => (readsRow(each) ? [...refreshing(program), each] : each));
}

/** What an instruction computes, and the word that it writes. */
export function wordsAndValuesOf(instruction: Instruction): Value[] {
  const written = instruction.op === 'store' ? instruction.target : slotWrittenBy(instruction);
  return written ? [...valuesOf(instruction), written] : valuesOf(instruction);
}

function isAside(word: Slot | Cell): boolean {
  return word.op === 'cell' && word.aside === true;
}

/** Turns into slots the words of each short, lasting row that is only ever indexed by constants. */
export function withCellsAsSlots(memory: Memory, turns: readonly Code[], longest: number): Code[] {
  const words = reachedFrom(turns.flat()).flatMap(wordsAndValuesOf);
  const isFixed = ({ base, index }: Cell, row: Row): boolean =>
    index.op === 'constant' && memory.words[base + index.low]?.row === row;
  const cells = wordsIn(words).filter((word): word is Cell => word.op === 'cell' && !word.aside);
  const indexed = new Set(cells.filter((cell) => !isFixed(cell, memory.rowOf(cell))).map((cell) => memory.rowOf(cell)));
  const promoted = <Word extends Value>(word: Word): Word | Slot => {
    if (word.op !== 'cell' || word.aside) return word;
    const row = memory.rowOf(word);
    if (row.lifetime !== 'game' || row.length > longest || indexed.has(row)) return word;
    return { op: 'slot', at: word.base + word.index.low, low: word.low, high: word.high };
  };
  const rewrite = throughout(promoted);
  const promote = (instruction: Instruction): Instruction => {
    const each = withValues(instruction, rewrite);
    return each.op === 'store' ? { ...each, target: promoted(each.target) } : each;
  };
  return turns.map((turn) => everywhere(turn, promote));
}
