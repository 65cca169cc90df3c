// Finds the ways of all a seat's pieces at once, for a playout that has their steps as a set (`step-sets.ts`). On a
// plain line, with one amount for every piece, the set is shifted by that amount. A rule that only asks what lies on a
// step, or who stands there, is a set too, and takes its steps away. Any other rule has each piece tried in turn.

import { NOWHERE } from '../../file/model/course.js';
import { isBuiltin, type Expression } from '../../file/model/expression.js';
import { holds, numberIn } from '../../file/model/fold.js';
import { someOrNone, variableIn, type ExpressionOf } from '../../file/model/patterns.js';
import { isSameEverywhere, withoutTerms } from '../../file/model/terms.js';
import { store } from '../ir/code.js';
import type { Code, Instruction, Slot, Value } from '../ir/instruction.js';
import {
  binary,
  constant,
  differ,
  fromTable,
  less,
  minus,
  not,
  plus,
  sum,
  within,
  WORD,
  type Operand,
} from '../ir/value.js';
import { lowerExpression, lowerGuard } from './expressions.js';
import { Lowering, type EffectScope } from './lowering.js';
import { handAt } from './pieces.js';
import { endOf } from './roads.js';
import { isPlaying, otherSeats } from './seats.js';
import { hasStepSets, lowestStep, movableSteps, stepSetOf, stepsWhere } from './step-sets.js';
import { walks } from './travel.js';

const SIGN_BIT = 31;

const both = (a: Operand, b: Operand): Value => binary('&', a, b);
const either = (a: Operand, b: Operand): Value => binary('|', a, b);
const others = (set: Value): Value => binary('^', set, -1);
/** Every step, or none. */
const allIf = (test: Value): Value => minus(0, test);

export interface OpenSteps {
  /** Those from which the last search found a way, or 0 if it listed its ways. */
  readonly found: Slot;
  /** Finds them for the turn's own move by an amount that is not negative, and stores how many they are. */
  readonly find: (amount: Value, size: Slot) => Code;
  /** The way that has this index among so many. `code` gains what finds it. */
  readonly wayAt: (
    code: Instruction[],
    index: Value,
    size: Value,
    amount: Value,
  ) => Record<'from' | 'to' | 'reach', Value>;
}

/** Gives none where the rules are not all of that sort. */
export function openStepsOf(lowering: Lowering): OpenSteps | undefined {
  const { course, definition, features, memory, players } = lowering;
  const { entry, must, overshoot, own } = definition.rules;
  const scope = lowering.scope('turn');
  const isPlain =
    hasStepSets(lowering) &&
    course.longest < SIGN_BIT &&
    (overshoot === 'stay' || overshoot === 'finish') &&
    !(walks(lowering, scope) || features.stops || entry || must.length > 0 || own === 'carry') &&
    (definition.teams ?? players) === players;
  const refused = isPlain && refusedSteps(lowering, scope);
  if (!refused) return undefined;
  const found = memory.slot(WORD);
  return {
    found,
    find: (amount, size) => [
      store(found, stepsLeading(lowering, others(refused), amount)),
      store(size, sizeOfSet(lowering, found)),
    ],
    wayAt: (code, index, size, amount) => {
      const from = nthStep(lowering, code, found, minus(size, index));
      const reach = plus(from, amount);
      return { from, reach, to: overshoot === 'finish' ? binary('min', reach, endOf(lowering, memory.seat)) : reach };
    },
  };
}

/** The steps of those of the mover's pieces that this amount takes to one of the `allowed`. */
function stepsLeading(lowering: Lowering, allowed: Value, amount: Value): Value {
  const { course, definition, memory } = lowering;
  const { enter, overshoot } = definition.rules;
  const { seat } = memory;
  const end = endOf(lowering, seat);
  const ends = both(
    allowed,
    stepsWhere(lowering, 'on course', seat, (each, step) => step <= course.endOf(each)),
  );
  // With `finish`, every step past the end is as the end.
  const aims = overshoot === 'finish' ? either(ends, binary('<<', allIf(both(binary('>>', ends, end), 1)), end)) : ends;
  const waiting = { ...lowering.scope('turn'), trial: handAt(lowering, seat, constant(course.start)) };
  const mayLeave = others(binary('<<', not(lowerGuard(lowering, enter, waiting)), course.start));
  const leading = binary('>>', aims, binary('min', amount, SIGN_BIT));
  return both(both(movableSteps(lowering, seat), mayLeave), both(leading, allIf(differ(amount, 0))));
}

/** Counting from 1 at the lowest. It drops the steps below that one without a branch. */
function nthStep(lowering: Lowering, code: Instruction[], set: Value, nth: Value): Value {
  const [left, wanted] = [lowering.memory.slot(WORD), lowering.keep(code, nth)];
  code.push(store(left, set));
  for (let gone = 1; gone < lowering.pieces; gone++)
    code.push(store(left, both(left, within(minus(left, less(gone, wanted)), WORD))));
  return lowering.keep(code, lowestStep(lowering, left));
}

function sizeOfSet({ course, pieces, table }: Lowering, set: Value): Value {
  const inByte = table.lookUp('bits set', 256, (byte) => byte.toString(2).replaceAll('0', '').length);
  const bytes = Array.from({ length: (course.longest >> 3) + 1 }, (_, byte) => both(binary('>>', set, 8 * byte), 255));
  return within(sum(bytes.map(inByte)), { low: 0, high: pieces });
}

/** The steps on which a rule would refuse the mover's piece. */
function refusedSteps(lowering: Lowering, scope: EffectScope): Value | undefined {
  const { course, definition, memory } = lowering;
  const { occupied, own, refuse, safe } = definition.rules;
  const setFor = (rule: Expression | undefined): Value | undefined =>
    rule ? stepsMeeting(lowering, withoutTerms(rule), scope) : constant(0);
  const isExposed = (seat: number, step: number): boolean => step !== course.start && step !== course.endOf(seat);
  const exposed = (seat: Value): Value => stepsWhere(lowering, 'exposed', seat, isExposed);

  let refused = setFor(refuse);
  if (refused && own === 'refuse')
    refused = either(refused, both(stepSetOf(lowering, memory.seat), exposed(memory.seat)));
  if (!refused || occupied !== 'refuse') return refused;
  const [met, isSafe] = [stepsOfRivals(lowering, exposed), setFor(safe)];
  return met && isSafe && either(refused, both(both(met, exposed(memory.seat)), others(isSafe)));
}

/** The mover's steps on whose squares rivals stand: of theirs, those in `counted`. Shared squares must be equal steps. */
function stepsOfRivals(lowering: Lowering, counted: (seat: Value) => Value): Value | undefined {
  const { course, memory, players } = lowering;
  const isAligned = course.routes.every((route) =>
    course.routes.every((other) => route.every((square, step) => [step, NOWHERE].includes(other.indexOf(square)))),
  );
  if (!isAligned) return undefined;
  const sets = otherSeats(lowering, memory.seat).map((rival, index) => {
    const isShared = (seat: number, step: number): boolean => {
      const other = (seat + index + 1) % players;
      return step <= course.endOf(other) && course.squareAt(seat, step) === course.squareAt(other, step);
    };
    const shared = stepsWhere(lowering, `shared ${index}`, memory.seat, isShared);
    return both(
      both(stepSetOf(lowering, rival), shared),
      both(counted(rival), allIf(isPlaying(lowering, rival, 'turn'))),
    );
  });
  return sets.reduce(either, constant(0));
}

/** The steps for which a condition holds with the mover's piece put there. */
function stepsMeeting(lowering: Lowering, condition: Expression, scope: EffectScope): Value | undefined {
  if (isSameEverywhere(condition)) return allIf(lowerExpression(lowering, condition, scope));
  const inner = (part: Expression): Value | undefined => stepsMeeting(lowering, part, scope);
  switch (condition.kind) {
    case 'not': {
      const set = inner(condition.operand);
      return set && others(set);
    }
    case 'and':
    case 'or': {
      const [left, right] = [inner(condition.left), inner(condition.right)];
      return left && right && (condition.kind === 'and' ? both : either)(left, right);
    }
    case 'is':
      return stepsOfKind(lowering, condition.squareKind);
    case 'compare':
      return stepsComparing(lowering, condition);
    default:
      return undefined;
  }
}

function stepsOfKind({ course, memory, players, table }: Lowering, kind: string): Value {
  const base = table.derive(`steps of ${kind}`, players, (placement, words) => {
    const squares = new Set(placement.squares.get(kind));
    for (let seat = 0; seat < players; seat++)
      for (let step = 0; step <= course.endOf(seat); step++)
        if (squares.has(course.squareAt(seat, step))) words[seat]! |= 1 << step;
  });
  return fromTable(plus(memory.seat, base), WORD);
}

function stepsComparing(lowering: Lowering, { left, operator, right }: ExpressionOf<'compare'>): Value | undefined {
  const { course, memory } = lowering;
  const number = numberIn(right);
  if (number === undefined) return undefined;
  if (isBuiltin(left, 'rivals')) {
    const asked = someOrNone(operator, number);
    const met = asked && stepsOfRivals(lowering, () => constant(-1));
    return met && (asked === 'some' ? met : others(met));
  }
  const read = variableIn(left)?.kind;
  if (read !== 'step' && read !== 'position') return undefined;
  return stepsWhere(lowering, `${read} ${operator} ${number}`, memory.seat, (seat, step) =>
    holds(read === 'step' ? step : course.squareAt(seat, step), operator, number),
  );
}
