import type { EffectOf } from '../../file/model/effect.js';
import { partsOf, type Expression } from '../../file/model/expression.js';
import { allEffects, ruleExpressions } from '../../file/model/walk.js';
import type { Range, Value } from '../ir/instruction.js';
import { binary, clamp, constant, minus, plus, spanning } from '../ir/value.js';
import { lowerExpression } from './expressions.js';
import { Lowering, type EffectScope } from './lowering.js';
import { handOf } from './pieces.js';
import { STEPS } from './travel.js';

/** How far a move goes, worked out for the piece that is in hand in this scope. */
export type Amount = (scope: EffectScope) => Value;

export function stepsAmount(lowering: Lowering, steps: Expression): Amount {
  return (scope) => clamp(lowerExpression(lowering, steps, scope), STEPS);
}

export function amountOf(lowering: Lowering, effect: EffectOf<'move' | 'advance'>): Amount {
  if (effect.kind === 'move') return stepsAmount(lowering, effect.steps);
  const { last } = lowering.geometry;
  return (scope) => {
    const target = clamp(lowerExpression(lowering, effect.square, scope), { low: 1, high: last });
    return plus(binary('%', plus(minus(target, handOf(lowering, scope.actor, scope).step), last - 1), last), 1);
  };
}

/** Bounds on the amount of any move in the game. */
export function amountsOf(lowering: Lowering): Range & { readonly longest: number } {
  const { definition, features, memory } = lowering;
  const scope = lowering.scope('turn');
  const effects = allEffects(definition);
  const tested = ruleExpressions(definition)
    .flatMap(partsOf)
    .flatMap((part) => (part.kind === 'can' && part.steps !== 'kept' ? part.steps : []));
  const amounts = [
    ...effects.flatMap((effect) =>
      effect.kind === 'move' || effect.kind === 'advance' ? amountOf(lowering, effect) : [],
    ),
    ...tested.concat(definition.rules.entry ?? []).map((steps) => stepsAmount(lowering, steps)),
  ];
  const { low, high } = spanning([
    constant(0),
    features.keeps ? clamp(memory.roll, STEPS) : constant(0),
    ...amounts.map((amount) => amount(scope)),
  ]);
  return { low, high, longest: Math.max(high, -low) };
}
