import { block, replacedInPlayout, store, upTo, when, withShortcut } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { all, any, binary, constant, equal, less, not, sum, within, withQuicker } from '../ir/value.js';
import { crowdOn } from './crowds.js';
import { lowerRule } from './expressions.js';
import { List } from './list.js';
import { Lowering } from './lowering.js';
import { isExposed, isMet, isRival, rivalsMet } from './meetings.js';
import { handOf, stepsOf } from './pieces.js';
import { placePiece, sendPieces, type JourneyEvent } from './relocation.js';
import { stepFor } from './roads.js';
import { goRound, seatNumber } from './seats.js';
import { hasStepSets } from './step-sets.js';

/** `rules.occupied`, for a piece that has come to rest. */
export function lowerOccupied(lowering: Lowering): Code {
  const { definition, memory } = lowering;
  const { occupied, safe } = definition.rules;
  if (occupied === 'share' || occupied === 'refuse' || lowering.players === 1) return [];
  const scope = lowering.scope('landing');
  const hand = handOf(lowering, memory.seat, scope);
  const { step, square } = hand;
  const isSafe = lowerRule(lowering, safe, scope);
  const clash = occupied === 'return' ? turnBack(lowering, square) : capture(lowering, occupied, square);
  const code = when(all(isExposed(lowering, memory.seat, step), not(isSafe)), clash);
  if (lowering.pieces === 1) return code;
  return [withShortcut(code, (leave) => when(equal(sum(rivalsMet(lowering, hand)), 0), [leave]))];
}

function told(type: 'bumped' | 'swapped' | 'returned', other: Value): JourneyEvent {
  return (journey, read) => ({ type, node: 'rules.occupied', ...journey, other: seatNumber(read, other) });
}

function turnBack(lowering: Lowering, square: Value): Code {
  const { seat, visited, originStep } = lowering.memory;
  const inRow = any(...stepsOf(lowering, visited).map((step) => isMet(lowering, visited, step, square)));
  const meets = hasStepSets(lowering)
    ? withQuicker(inRow, less(0, crowdOn(lowering, 'exposed', visited, square)))
    : inRow;
  const back = placePiece(lowering, lowering.scope('landing'), seat, originStep, told('returned', visited));
  return [block((leave) => goRound(lowering, 'next', when(all(meets, isRival(lowering, visited)), [...back, leave])))];
}

function capture(lowering: Lowering, rule: 'bump' | 'swap', here: Value): Code {
  const { course, definition, memory, pieces, players } = lowering;
  const { seat, visited, origin, victim } = memory;
  const code: Instruction[] = [];
  const square = pieces > 1 ? lowering.keep(code, here) : here;

  const eachCounted = (body: (step: Value) => Code): Code => {
    const finding: Instruction[] = [];
    const step = within(stepFor(lowering, finding, visited, square, square), memory.position);
    const met = crowdOn(lowering, 'exposed', visited, square);
    return [...finding, ...upTo(memory.slot(met), met, body(step))];
  };
  const eachMet = (body: (step: Value) => Code): Code => {
    const tests = stepsOf(lowering, visited).flatMap((step) =>
      when(isMet(lowering, visited, step, square), body(step)),
    );
    const quick = hasStepSets(lowering) ? [replacedInPlayout(tests, eachCounted(body))] : tests;
    return goRound(lowering, 'next', when(isRival(lowering, visited), quick));
  };
  const sendAway = (step: Value, then: (to: Value) => Code): Code => {
    const sending: Instruction[] = [];
    const start = constant(course.start);
    const to = rule === 'bump' ? start : binary('max', stepFor(lowering, sending, visited, origin, step), start);
    const event = told(rule === 'bump' ? 'bumped' : 'swapped', seat);
    return [...sending, ...sendPieces(lowering, visited, { step, count: constant(1) }, to, event), ...then(to)];
  };
  if (pieces === 1 && definition.on.capture.length === 0) return eachMet((step) => sendAway(step, () => []));

  // They are listed first, as sending one away puts its seat's row in a new order.
  const victims = new List(memory, 'victims', (players - 1) * pieces, { seat, step: memory.position });
  const hook = lowering.effects(definition.on.capture, lowering.scope('landing'));
  return [
    ...code,
    ...victims.begin(),
    ...eachMet((step) => victims.push({ seat: visited, step })),
    ...victims.each((each, index) => [
      store(visited, each.seat),
      ...sendAway(each.step, (step) => victims.write(index, { step })),
    ]),
    ...(hook.length > 0 ? victims.each((each) => [store(visited, each.seat), store(victim, each.step), ...hook]) : []),
    ...victims.clear(),
  ];
}
