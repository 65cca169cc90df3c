// Works out where one piece comes to with one amount, and which rule stops it. Nothing is moved here. On a plain line
// that is arithmetic (`leap`). With links, barriers or blockades the squares on the way matter, so the code goes a step
// at a time, and backtracks to try each branch of a fork (`walk`).

import { block, increment, store, when } from '../ir/code.js';
import type { Code, Instruction, Range, Value } from '../ir/instruction.js';
import {
  abs,
  all,
  any,
  binary,
  clamp,
  constant,
  differ,
  equal,
  FLAG,
  less,
  minus,
  not,
  plus,
  select,
  sum,
  within,
} from '../ir/value.js';
import { NOWHERE } from '../../file/model/course.js';
import type { Refusal } from '../../file/model/event.js';
import { LIMITS } from '../../file/model/limits.js';
import { countWork } from './effect-limit.js';
import { lowerExpression, lowerGuard, lowerRule } from './expressions.js';
import { Forks } from './forks.js';
import { Lowering, type EffectScope, type Hand } from './lowering.js';
import { isBlockaded, meetsOwn, rivalsMet } from './meetings.js';
import { destination, overshoots } from './plain-moves.js';
import { noteBan } from './reasons.js';
import { rememberedWalk, type WalkEnd } from './remembered-walks.js';
import { endOf, isStop, nextStep, squareAimedAt, squareAt, stepsToStop } from './roads.js';

export const STEPS: Range = { low: -LIMITS.steps, high: LIMITS.steps };

/** One way of a move. */
export interface Trip {
  readonly from: Value;
  readonly to: Value;
  /** What the move asks for. */
  readonly steps: Value;
  /** `from` and the steps that it goes forwards, as if the board had no end. */
  readonly reach: Value;
  readonly bounced: Value;
  /** Its last entry among the branches tried; 0 if it left no fork. */
  readonly leaf: Value;
}

export interface Attempt {
  /** In `turn`, the move is the turn's own, and all the rules apply. */
  readonly scope: EffectScope;
  readonly hand: Hand;
  readonly amount: Value;
  /** Given with links, and with rules that test the squares on the way. */
  readonly forks?: Forks | undefined;
  /** `arrived` is the scope in which the piece stands at the way's end. */
  readonly found: (trip: Trip, arrived: EffectScope, open: Value) => Code;
  /**
   * Given for a move that does not walk, or whose walk is remembered, to have it worked out with no branch: `found` then always runs, and its
   * `open` holds if this does and no rule objects.
   */
  readonly open?: Value;
  readonly refused: (rule: Refusal, steps: Value) => Code;
}

/** Whether a move must be followed a step at a time. */
export function walks({ definition: { links, rules } }: Lowering, { place }: EffectScope): boolean {
  return (
    links.size > 0 ||
    rules.behind !== undefined ||
    (place === 'turn' && (rules.barrier !== undefined || rules.blockade !== undefined))
  );
}

/** Runs `found` for each way, in order, and `refused` for each that a rule takes away. */
export function lowerAttempt(lowering: Lowering, attempt: Attempt): Code {
  const { course, definition, pieces } = lowering;
  const { scope, hand, amount, forks } = attempt;
  const { enter, entry } = definition.rules;
  const code: Instruction[] = [];
  const entering = scope.place === 'turn' ? equal(hand.step, course.start) : constant(0);
  const entered = entry && clamp(lowerExpression(lowering, entry, scope), STEPS);
  const steps = entered ? lowering.keep(code, select(all(entering, less(0, amount)), entered, amount)) : amount;
  const objections: Objection[] = [
    ['noPiece', pieces > 1 && !course.wraps ? all(entering, less(steps, 0)) : constant(0)],
    ['enter', all(entering, not(lowerGuard(lowering, enter, scope)))],
  ];
  const go = (rest: Attempt): Code => {
    if (!forks || !walks(lowering, scope)) return leap(lowering, rest, steps);
    const walking = (atEnd: (trip: Trip) => Code): Code => walk(lowering, rest, forks, steps, atEnd);
    if (!rest.open) return walking((trip) => conclude(lowering, rest, trip));
    const concluding = (end: WalkEnd): Code =>
      conclude(
        lowering,
        { ...rest, open: constant(1) },
        { ...end, from: hand.step, steps, reach: end.to, leaf: constant(0) },
      );
    return when(rest.open, rememberedWalk(lowering, forks, hand.step, within(steps, amount), walking, concluding));
  };
  if (!attempt.open) return [...code, ...when(differ(steps, 0), unlessRefused(attempt, objections, steps, go))];
  return [...code, ...unlessRefused({ ...attempt, open: all(attempt.open, differ(steps, 0)) }, objections, steps, go)];
}

/** The code is run first, where it holds. */
type Objection = readonly [Refusal, Value, Code?];

function unless(objections: readonly Objection[], refuse: (rule: Refusal) => Code, otherwise: Code): Code {
  return objections.reduceRight(
    (rest, [rule, holds, note = []]) => when(holds, [...note, ...refuse(rule)], rest),
    otherwise,
  );
}

function unlessRefused(
  attempt: Attempt,
  objections: readonly Objection[],
  steps: Value,
  go: (rest: Attempt) => Code,
): Code {
  const { open, refused } = attempt;
  if (!open) return unless(objections, (rule) => refused(rule, steps), go(attempt));
  return go({ ...attempt, open: all(open, ...objections.map(([, holds]) => not(holds))) });
}

/** The scope in which the piece stands on this step, and nothing else has changed. */
function standingOn(
  lowering: Lowering,
  code: Instruction[],
  scope: EffectScope,
  hand: Hand,
  step: Value,
  square: Value = squareAt(lowering, scope.actor, step),
): EffectScope & { trial: Hand } {
  return { ...scope, trial: { ...hand, step, square: square === step ? step : lowering.keep(code, square) } };
}

/** The tests at a way's end. `aim` is the same as that end unless the way is refused, and quicker to work out. */
function conclude(lowering: Lowering, attempt: Attempt, trip: Trip, aim?: Value): Code {
  const { scope, hand, found } = attempt;
  const { own, occupied, blockade, refuse, must, safe } = lowering.definition.rules;
  const isTested =
    own === 'refuse' || occupied === 'refuse' || blockade !== undefined || refuse !== undefined || must.length > 0;
  if (scope.place !== 'turn' || !isTested) return found(trip, scope, attempt.open ?? constant(1));
  const code: Instruction[] = [];
  const to = lowering.keep(code, trip.to);
  const arrived = standingOn(lowering, code, scope, hand, to, aim && squareAimedAt(lowering, scope.actor, aim));
  const there = arrived.trial;
  const objections: Objection[] = [
    ['own', own === 'refuse' ? meetsOwn(lowering, there, arrived) : constant(0)],
    ['blockade', isBlockaded(lowering, there)],
    [
      'occupied',
      occupied === 'refuse'
        ? all(less(0, sum(rivalsMet(lowering, there))), not(lowerRule(lowering, safe, arrived)))
        : constant(0),
    ],
    ['refuse', lowerRule(lowering, refuse, arrived), noteBan(lowering, 'refuse', arrived)],
  ];
  const arrive = ({ open = constant(1) }: Attempt): Code => found({ ...trip, to: aim ?? to }, arrived, open);
  return [...code, ...unlessRefused(attempt, objections, trip.steps, arrive)];
}

/** On a plain line, arithmetic finds the one way. */
function leap(lowering: Lowering, attempt: Attempt, steps: Value): Code {
  const { course, definition, features } = lowering;
  const { overshoot } = definition.rules;
  const { scope, hand } = attempt;
  const code: Instruction[] = [];
  const line = { start: course.start, end: endOf(lowering, scope.actor) };
  const length = features.stops ? binary('min', steps, stepsToStop(lowering, scope.actor, hand.step)) : steps;
  const reach = lowering.keep(code, plus(hand.step, length));
  // A way that is refused must still be tested on some square.
  const isHeld = attempt.open !== undefined && overshoot === 'stay';
  const isAimed = isHeld && course.routes.length > 0 && reach.low >= course.start && reach.high <= 2 * course.longest;
  const trip = {
    from: hand.step,
    to: destination(isHeld ? 'finish' : overshoot, line, reach),
    steps,
    reach,
    bounced: overshoot === 'bounce' ? less(line.end, reach) : constant(0),
    leaf: constant(0),
  };
  const objection = ['overshoot', overshoots(overshoot, line, reach)] as const;
  return [
    ...code,
    ...unlessRefused(attempt, [objection], steps, (rest) =>
      conclude(lowering, rest, trip, isAimed ? reach : undefined),
    ),
  ];
}

/** Follows every open branch, depth first. */
function walk(lowering: Lowering, attempt: Attempt, forks: Forks, steps: Value, atWayEnd: (trip: Trip) => Code): Code {
  const { course, definition, memory, table } = lowering;
  const { overshoot, barrier } = definition.rules;
  const { scope, hand, refused } = attempt;
  const distance = abs(steps);
  const at = memory.slot(memory.position);
  const next = memory.slot({ low: -1 - forks.branchCount, high: course.longest });
  const walked = memory.slot({ low: 0, high: distance.high });
  const forwards = memory.slot(walked);
  const mayGoBack = steps.low < 0 || overshoot === 'bounce';
  const turned = memory.slot(FLAG);
  const back = mayGoBack ? turned : constant(0);
  const leaf = memory.slot(forks.tried.length);
  /** The branch from which to go on, at a fork; whether that fork has been left before. */
  const branch = memory.slot({ low: NOWHERE, high: forks.branchCount - 1 });
  const resumed = memory.slot(FLAG);

  const onward = (): Value => (definition.links.size > 0 ? forks.ahead(at) : nextStep(lowering, at));
  const backward = (): Value => table.lookUp('behind', course.longest + 1, (step) => course.behind(step))(at);

  const testPassing = (abandon: Instruction): Code => {
    if (scope.place !== 'turn') return [];
    const code: Instruction[] = [];
    const passing = standingOn(lowering, code, scope, hand, at);
    const objections: Objection[] = [
      ['blockade', isBlockaded(lowering, passing.trial)],
      ['barrier', lowerRule(lowering, barrier, passing), noteBan(lowering, 'barrier', passing)],
    ];
    return when(less(0, walked), [...code, ...unless(objections, (rule) => [...refused(rule, steps), abandon], [])]);
  };

  const findNext = (arrive: Instruction, abandon: Instruction): Code => {
    const atEnd = {
      stay: [...refused('overshoot', steps), abandon],
      finish: [arrive],
      bounce: [store(turned, 1)],
      wrap: [],
    };
    return [
      ...when(all(not(back), equal(at, endOf(lowering, scope.actor))), atEnd[overshoot]),
      ...when(back, mayGoBack ? [store(next, backward()), ...when(equal(next, NOWHERE), [arrive])] : [], [
        store(next, onward()),
      ]),
      ...testPassing(abandon),
      ...(forks.exist ? when(less(next, 0), [store(branch, minus(-1, next)), store(resumed, 0)]) : []),
    ];
  };

  const takeBranch = (abandon: Instruction): Code => [
    ...forks.enter(branch, leaf, walked, scope, [...when(not(resumed), refused('fork', steps)), abandon]),
    store(next, forks.target(branch)),
    store(branch, NOWHERE),
  ];

  const oneWay = block((abandon) => [
    block((arrive, goOn) => [
      ...(forks.exist
        ? [
            ...when(equal(branch, NOWHERE), findNext(arrive, abandon)),
            ...when(differ(branch, NOWHERE), takeBranch(abandon)),
          ]
        : findNext(arrive, abandon)),
      ...countWork(lowering, 'move'),
      store(at, next),
      increment(walked),
      ...when(not(back), [store(forwards, walked)]),
      ...when(all(less(walked, distance), any(back, not(isStop(lowering, squareAt(lowering, scope.actor, at))))), [
        goOn,
      ]),
    ]),
    ...atWayEnd({
      from: hand.step,
      to: at,
      steps,
      reach: plus(hand.step, forwards),
      bounced: overshoot === 'bounce' ? all(back, less(0, steps)) : constant(0),
      leaf: forks.exist ? leaf : constant(0),
    }),
  ]);

  return [
    store(at, hand.step),
    store(turned, less(steps, 0)),
    ...[walked, forwards, leaf, resumed].map((slot) => store(slot, 0)),
    store(branch, NOWHERE),
    forks.exist
      ? block((_leave, again) => [
          oneWay,
          forks.backtrack(branch, leaf, walked, [store(turned, 0), store(resumed, 1), again]),
        ])
      : oneWay,
  ];
}
