// Most landings meet nothing but plain snakes and ladders. The table says at once where those come to rest, which
// spares a playout the branches that it would mispredict. Only the first square is counted; the rest is added later.

import { NO_SHORTCUT } from './table.js';
import { count, store, when } from '../ir/code.js';
import type { Code, Instruction } from '../ir/instruction.js';
import type { Lowering } from './lowering.js';
import { cell, MAX_LANDINGS } from '../ir/memory.js';
import type { Program } from '../ir/program.js';
import { fromTable, less, plus } from '../ir/value.js';

export function lowerShortcut(
  { course, definition, geometry, memory, pieces, table, tally }: Lowering,
  leave: Instruction,
): Code {
  if (pieces > 1 || course.routes.length > 0) return [];
  const { squares, objects, on } = definition;
  const always = squares.size + objects.size === 0 && !on.snake && !on.ladder && geometry.last < MAX_LANDINGS;
  const position = cell(memory.position, memory.seat);
  const rest = memory.slot({ low: always ? 0 : NO_SHORTCUT, high: geometry.last });
  return [
    store(rest, fromTable(plus(position, table.rests), rest)),
    ...when(less(NO_SHORTCUT, rest), [count(plus(position, tally.shortcuts)), store(position, rest), leave]),
  ];
}

/** Turns the shortcuts counted on this table into the landings and jumps that they stood for. */
export function settleShortcuts(program: Program, table: Int32Array, tally: Float64Array): void {
  for (let first = 0; first <= program.geometry.last; first++) settleSquare(program, table, tally, first);
}

/**
 * The same for one square. Between layouts it is enough to settle the squares on which either has a jump, each on
 * the table that is being left: elsewhere a shortcut stands for the same in both.
 */
export function settleSquare(
  { definition, table: { jumps }, tally: at }: Program,
  table: Int32Array,
  tally: Float64Array,
  first: number,
): void {
  const times = tally[at.shortcuts + first]!;
  tally[at.shortcuts + first] = 0;
  tally[at.landings + first]! += times;
  for (
    let square = first, to = table[jumps + first]!;
    to !== square && times > 0;
    square = to, to = table[jumps + to]!
  ) {
    tally[(to < square ? at.snakes : at.ladders) + square]! += times;
    if (!definition.rules.chain) break;
    tally[at.landings + to]! += times;
  }
}
