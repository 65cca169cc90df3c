// Cuts a turn at its questions into parts that only hand on to each other, so that a question can try every answer.

import {
  codeWithin,
  instructionsIn,
  type Ask,
  type Cell,
  type Code,
  type Instruction,
  type Label,
  type Routine,
  type Slot,
  type Value,
} from '../../../engine/ir/instruction.js';
import type { Program } from '../../../engine/ir/program.js';
import { valuesOf, wordsIn } from '../../../engine/ir/reads.js';
import type { Throw } from '../graph/throws.js';

/** A turn of more instructions than this, with every call inlined, is not cut. */
const LARGEST = 20_000;

/** Rows of the memory, a bit each, at the row's first word. A slot is a row of its own. */
export type Rows = bigint;

export const rowAt = (base: number): Rows => 1n << BigInt(base);

/** In a part, a `call` never returns, and an `ask` is followed by the one call that goes on from it. */
export interface Part extends Routine {
  /** What it, or a part after it, may read before writing it. */
  needs: Rows;
  /** What it and the parts after it may write. */
  writes: Rows;
  /** What may have been written when it begins, and when it ends. */
  writtenBefore: Rows;
  writtenBy: Rows;
}

export interface Cutting {
  readonly program: Program;
  readonly throws: ReadonlyMap<Ask, Throw>;
  /** What is read once the turn is over. */
  readonly kept: Rows;
  /** Whether `count` instructions stay. */
  readonly counts: boolean;
}

/** The first part begins the turn. Gives none for a turn that is too large. */
export function partsOf(cutting: Cutting): Part[] | undefined {
  const turn = inlined(cutting);
  if (!turn) return undefined;
  const parts = cut(turn, cutting.program);
  new Pruner(cutting).prune(parts);
  noteWrites(parts, cutting);
  return parts;
}

function mapWithin(instruction: Instruction, rewrite: (code: Code) => Code): Instruction {
  if (instruction.op === 'if')
    return { ...instruction, then: rewrite(instruction.then), else: rewrite(instruction.else) };
  if (instruction.op === 'switch') return { ...instruction, cases: instruction.cases.map((code) => rewrite(code)) };
  return instruction.op === 'block'
    ? { op: 'block', label: instruction.label, body: rewrite(instruction.body) }
    : instruction;
}

function inlined({ program, throws, counts }: Cutting): Code | undefined {
  let room = LARGEST;
  const inline = (code: Code, isRoutine = false): Code => {
    const thrown = code.findIndex((each) => each.op === 'ask' && throws.has(each));
    return (isRoutine && thrown >= 0 ? code.slice(0, thrown + 1) : code).flatMap((each) => {
      if (each.op === 'tell' || (each.op === 'count' && !counts) || --room < 0) return [];
      if (each.op === 'call') return inline(each.routine.body, true);
      // A copy is no key of `throws`: only a routine's own last dice are thrown as one.
      return each.op === 'ask' && !isRoutine ? { ...each } : mapWithin(each, inline);
    });
  };
  const turn = inline(program.turn);
  return room < 0 ? undefined : turn;
}

type Jumps = ReadonlyMap<Label, Record<'leave' | 'restart', Instruction>>;

function cut(turn: Code, { play }: Program): Part[] {
  const parts: Part[] = [];
  const asks = (each: Instruction): boolean => each.op === 'ask' || codeWithin(each).some((code) => code.some(asks));
  const part = (body: (itself: Instruction) => Code): Instruction => {
    const routine: Part = { ...play, needs: 0n, writes: 0n, writtenBefore: 0n, writtenBy: 0n };
    const call = { op: 'call', routine } as const;
    parts.push(routine);
    routine.body = body(call);
    return call;
  };
  const redirected = (code: Code, jumps: Jumps): Code =>
    code.map((each) =>
      each.op === 'leave' || each.op === 'restart'
        ? (jumps.get(each.label)?.[each.op] ?? each)
        : mapWithin(each, (inner) => redirected(inner, jumps)),
    );

  function follow(code: Code, next: Instruction, jumps: Jumps): Code {
    const index = code.findIndex(asks);
    if (index < 0) return [...redirected(code, jumps), next];
    const [before, asking, rest] = [redirected(code.slice(0, index), jumps), code[index]!, code.slice(index + 1)];
    const after = rest.length === 0 && next.op === 'call' ? next : part(() => follow(rest, next, jumps));
    if (asking.op === 'ask') return [...before, asking, after];
    if (asking.op !== 'block') return [...before, mapWithin(asking, (inner) => follow(inner, after, jumps))];
    const loop = (restart: Instruction): Code =>
      follow(asking.body, after, new Map(jumps).set(asking.label, { leave: after, restart }));
    return [...before, part(loop)];
  }

  part(() => follow(turn, { op: 'stop' }, new Map()));
  return parts;
}

function rowOf({ memory }: Program, word: Slot | Cell): Rows {
  return rowAt(memory.rowOf(word).base);
}

function writtenBy({ program, throws }: Cutting, instruction: Instruction): Rows {
  if (instruction.op === 'store') return rowOf(program, instruction.target);
  if (instruction.op !== 'ask') return 0n;
  return (throws.get(instruction)?.slots ?? [instruction.into.at]).reduce((rows, at) => rows | rowAt(at), 0n);
}

/** Finds what each part needs, and drops the stores and loops whose results nothing needs. */
class Pruner {
  readonly #cutting: Cutting;
  readonly #jumps = new Map<Label, Record<'leave' | 'restart', Rows>>();
  readonly #reads = new Map<Instruction, Rows>();

  constructor(cutting: Cutting) {
    this.#cutting = cutting;
  }

  prune(parts: readonly Part[]): void {
    for (let changed = true; changed;) {
      changed = false;
      for (const part of parts.toReversed()) {
        const needs = part.needs | this.#code(part.body, 0n)[1];
        changed ||= needs !== part.needs;
        part.needs = needs;
      }
    }
    for (const part of parts) part.body = this.#code(part.body, 0n)[0];
  }

  #code(code: Code, after: Rows): [Code, Rows] {
    const kept: Instruction[] = [];
    let needs = after;
    for (const instruction of code.toReversed()) {
      const pruned = this.#instruction(instruction, needs);
      if (!pruned) continue;
      kept.push(pruned[0]);
      needs = pruned[1] | this.#readBy(instruction);
    }
    return [kept.reverse(), needs];
  }

  #readBy(instruction: Instruction): Rows {
    const rowsOf = (values: Value[]): Rows =>
      wordsIn(values).reduce((rows, word) => rows | rowOf(this.#cutting.program, word), 0n);
    if (!this.#reads.has(instruction)) this.#reads.set(instruction, rowsOf(valuesOf(instruction)));
    return this.#reads.get(instruction)!;
  }

  #instruction(instruction: Instruction, after: Rows): [Instruction, Rows] | undefined {
    const written = writtenBy(this.#cutting, instruction);
    switch (instruction.op) {
      case 'store':
        if ((after & written) === 0n) return undefined;
        return [instruction, instruction.target.op === 'slot' ? after & ~written : after];
      case 'call':
        return [instruction, (instruction.routine as Part).needs];
      case 'stop':
        return [instruction, this.#cutting.kept];
      case 'leave':
      case 'restart':
        return [instruction, this.#jumps.get(instruction.label)![instruction.op]];
      case 'if':
      case 'switch':
      case 'block':
        return this.#isIdle(instruction, after) ? undefined : this.#nested(instruction, after);
      default:
        return [instruction, after & ~written];
    }
  }

  #isIdle(instruction: Instruction, after: Rows): boolean {
    const inside = instructionsIn([instruction]);
    const labels = new Set(inside.map((each) => each.op === 'block' && each.label));
    return inside.every((each) => {
      if (each.op === 'leave' || each.op === 'restart') return labels.has(each.label);
      return each.op === 'store' ? (writtenBy(this.#cutting, each) & after) === 0n : codeWithin(each).length > 0;
    });
  }

  #nested(instruction: Instruction, after: Rows): [Instruction, Rows] {
    const jumps = { leave: after, restart: 0n };
    if (instruction.op === 'block') this.#jumps.set(instruction.label, jumps);
    for (;;) {
      let needs = jumps.restart;
      const pruned = mapWithin(instruction, (code) => {
        const [kept, before] = this.#code(code, after);
        needs |= before;
        return kept;
      });
      if (instruction.op !== 'block' || needs === jumps.restart) return [pruned, needs];
      jumps.restart = needs;
    }
  }
}

function noteWrites(parts: readonly Part[], cutting: Cutting): void {
  const handings = parts.flatMap((part) => {
    const inside = instructionsIn(part.body);
    part.writes = part.writtenBy = inside.reduce((rows, each) => rows | writtenBy(cutting, each), 0n);
    return inside.flatMap((each) => (each.op === 'call' ? { from: part, to: each.routine as Part } : []));
  });
  for (let changed = true; changed;) {
    changed = false;
    for (const { from, to } of handings) {
      changed ||= (to.writes & ~from.writes) !== 0n || (from.writtenBy & ~to.writtenBefore) !== 0n;
      from.writes |= to.writes;
      to.writtenBefore |= from.writtenBy;
      to.writtenBy |= from.writtenBy;
    }
  }
}
