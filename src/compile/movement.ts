import type { EffectOf } from '../model/effect.js';
import { LIMITS } from '../model/limits.js';
import { block, store, tell, when } from '../ir/code.js';
import { lowerExpression, lowerGuard } from './expressions.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { callLanding } from './landing.js';
import type { Lowering, Scope } from './lowering.js';
import { cell } from '../ir/memory.js';
import { jumped, placePiece, Stir } from './placing.js';
import { destination, overshoots } from './plain-moves.js';
import { seatNumber } from './seats.js';
import { all, any, clamp, constant, differ, equal, less, minus, not, plus, select } from '../ir/value.js';

export function lowerGoto(lowering: Lowering, effect: EffectOf<'goto'>, scope: Scope): Code {
  const square = clamp(lowerExpression(lowering, effect.square, scope), lowering.memory.position);
  return [...placePiece(lowering, scope.actor, square, jumped('goto')), ...arrive(lowering, scope)];
}

export function lowerMove(lowering: Lowering, effect: EffectOf<'move'>, scope: Scope): Code {
  const { definition, geometry, memory } = lowering;
  const { overshoot, enter } = definition.rules;
  const position = cell(memory.position, scope.actor);
  const code: Instruction[] = [];
  const steps = lowering.keep(
    code,
    clamp(lowerExpression(lowering, effect.steps, scope), { low: -LIMITS.steps, high: LIMITS.steps }),
  );
  const aim = lowering.keep(code, plus(position, steps));
  const beyond = less(geometry.last, aim);
  const bounces = overshoot === 'bounce' ? beyond : constant(0);

  const refuse = (rule: 'overshoot' | 'enter'): Code => [
    tell((read) => ({
      type: 'refused',
      seat: seatNumber(read, scope.actor),
      rule,
      square: read.number(position),
      steps: read.number(steps),
    })),
  ];
  const go = [
    ...placePiece(lowering, scope.actor, destination(overshoot, geometry, aim), (journey, read) => ({
      type: 'moved',
      ...journey,
      by: 'move',
      steps: read.number(steps),
      bounced: read.number(bounces) === 1,
    })),
    ...(scope.place === 'visit'
      ? []
      : [store(memory.heading, select(any(less(steps, 0), bounces), -1, 1)), ...runLaps(lowering, aim)]),
    ...arrive(lowering, scope),
  ];
  const barred =
    scope.place === 'turn'
      ? all(equal(position, geometry.start), not(lowerGuard(lowering, enter, scope)))
      : constant(0);
  const attempt = when(barred, refuse('enter'), when(overshoots(overshoot, geometry, aim), refuse('overshoot'), go));
  return [...code, ...when(differ(steps, 0), attempt)];
}

function runLaps(lowering: Lowering, aim: Value): Code {
  if (!lowering.wraps) return [];
  const { definition, geometry, memory } = lowering;
  const ahead = memory.slot({ low: Math.min(aim.low, 0), high: aim.high });
  return [
    store(ahead, aim),
    block((_leave, restart) =>
      when(less(geometry.last, ahead), [
        store(ahead, minus(ahead, geometry.last)),
        tell((read) => ({ type: 'lapped', seat: seatNumber(read, memory.seat) })),
        lowering.call('lap', () => lowering.effects(definition.on.lap, lowering.scope('landing'))),
        restart,
      ]),
    ),
  ];
}

function arrive(lowering: Lowering, scope: Scope): Code {
  if (scope.place === 'turn') return [callLanding(lowering)];
  return scope.place === 'landing' ? [store(lowering.memory.stirred, Stir.moved)] : [];
}
