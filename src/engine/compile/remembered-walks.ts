// A move that is followed a step at a time is slow, yet in many games where it ends turns only on the seat, the step
// and the amount: not on the other pieces, a value or the layout. A playout then walks each such move once, and keeps
// its ends aside from the state, from game to game. The tests at a way's end are still made each time.

import { partsOf, type Expression } from '../../file/model/expression.js';
import { LIMITS } from '../../file/model/limits.js';
import { during, increment, store, when } from '../ir/code.js';
import type { Code, Instruction, Range, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import { binary, constant, equal, less, minus, plus, times, within, WORD } from '../ir/value.js';
import { countWork } from './effect-limit.js';
import { Forks } from './forks.js';
import { Lowering } from './lowering.js';

/** The most words that are spent on it. */
const ROOM = 2 ** 16;
/** An entry begins with how many ends it has, plus 1, or 0 before the first walk; and with the work that was counted. */
const HEAD = 2;

/** All that the conditions of a remembered walk may be made of. */
const PLAIN: readonly string[] = [
  ...['literal', 'constant', 'negate', 'abs', 'not', 'arithmetic', 'compare', 'and', 'or', 'in', 'min', 'max', 'if'],
  ...['term', 'parameter', 'position', 'step', 'fromSquare', 'fromStep', 'togo'],
  ...['seat', 'team', 'players', 'last', 'rows', 'columns'],
];

export interface WalkEnd {
  readonly to: Value;
  readonly bounced: Value;
}

function isPlain(part: Expression): boolean {
  if (part.kind !== 'variable') return PLAIN.includes(part.kind);
  return PLAIN.includes(part.variable.kind === 'builtin' ? part.variable.name : part.variable.kind);
}

function shapeOf(
  { course, players }: Lowering,
  forks: Forks,
  amounts: Range,
): Record<'amounts' | 'entry' | 'length', number> {
  const [count, entry] = [amounts.high - amounts.low + 1, HEAD + Math.max(1, forks.mostTried)];
  return { amounts: count, entry, length: players * (course.longest + 1) * count * entry };
}

/** For the turn's own moves. Laps and passed squares need more of a way than its end, and so does the limit on branches. */
export function isWalkRemembered(lowering: Lowering, forks: Forks, amounts: Range): boolean {
  const { course, definition, features } = lowering;
  const { barrier, blockade } = definition.rules;
  if (!lowering.isTuned || blockade !== undefined || features.stops || features.passes || course.wraps) return false;
  if (forks.tried.capacity >= LIMITS.branchesTried || shapeOf(lowering, forks, amounts).length > ROOM) return false;
  const conditions = [barrier, ...[...definition.links.values()].flat().map((branch) => branch.when)];
  return conditions.every((condition) => !condition || partsOf(condition).every(isPlain));
}

/** Runs `conclude` for each end to which `walk` comes, and `walk` itself only the first time. */
export function rememberedWalk(
  lowering: Lowering,
  forks: Forks,
  from: Value,
  amount: Value,
  walk: (atEnd: (end: WalkEnd) => Code) => Code,
  conclude: (end: WalkEnd) => Code,
): Code {
  const { course, definition, memory } = lowering;
  const { amounts, entry, length } = shapeOf(lowering, forks, amount);
  const words = memory.cache(length, WORD);
  const code: Instruction[] = [];
  const place = plus(times(memory.seat, course.longest + 1), from);
  const at = lowering.keep(code, times(plus(times(place, amounts), minus(amount, amount.low)), entry));
  const [known, work] = [cell(words, at), within(cell(words, plus(at, 1)), memory.effects)];
  const index = memory.slot({ low: 0, high: entry - HEAD });
  const end = cell(words, plus(plus(at, HEAD), index));
  const firstWalk = [
    store(index, 0),
    store(work, memory.effects),
    ...walk(({ to, bounced }) => [store(end, plus(times(to, 2), bounced)), increment(index)]),
    // Last, as the limit on work may stop a walk.
    store(work, minus(memory.effects, work)),
    store(known, plus(index, 1)),
  ];
  const tests: Instruction[] = [];
  const to = lowering.keep(tests, within(binary('>>', end, 1), memory.position));
  tests.push(...conclude({ to, bounced: definition.rules.overshoot === 'bounce' ? binary('&', end, 1) : constant(0) }));
  const hasEnd = less(plus(index, 1), known);
  return [
    ...code,
    ...when(equal(known, 0), firstWalk, countWork(lowering, 'move', work)),
    store(index, 0),
    ...(forks.exist ? during(hasEnd, [...tests, increment(index)]) : when(hasEnd, tests)),
  ];
}
