import { alike, type ExpressionOf } from '../../file/model/patterns.js';
import type { Effect, EffectOf } from '../../file/model/effect.js';
import { operandsOf, partsOf, type Expression } from '../../file/model/expression.js';
import type { Instruction, Value } from '../ir/instruction.js';
import { constant, less } from '../ir/value.js';
import { replacedInPlayout } from '../ir/code.js';
import { stepsAmount } from './amounts.js';
import { insideTerm, lowerExpression } from './expressions.js';
import { Lowering, type EffectScope } from './lowering.js';
import { noteGuard } from './reasons.js';
import { canSpendAll } from './runs.js';
import { waysOf } from './ways.js';

function isSearch({ kind }: Expression): boolean {
  return kind === 'can' || kind === 'canAll';
}

/** Whether this effect is the very move that a `can` asks about. */
function isAskedBy(effect: Effect, can: ExpressionOf<'can'>): boolean {
  if (effect.kind !== 'move' && effect.kind !== 'moveKept') return false;
  const [steps, where] = [effect.kind === 'move' ? effect.steps : 'kept', effect.where] as const;
  return alike({ kind: 'can', steps, ...(where && { where }) }, can);
}

/**
 * Lowers a condition in which `can` and `canAll` may stand: they are worked out first, by what is added to `code`.
 * `next` is an effect that runs only right after it, and is lowered next.
 */
export function lowerTest(
  lowering: Lowering,
  code: Instruction[],
  condition: Expression | undefined,
  scope: EffectScope,
  next?: Effect,
): Value {
  if (!condition) return constant(1);
  const answers = new Map<Expression, Value>();
  const asks = (part: Expression): boolean => partsOf(part).some(isSearch);
  const answer = (part: Expression, inner: EffectScope): void => {
    if (part.kind === 'term') {
      for (const { value } of part.arguments) answer(value, inner);
      if (!asks(part.body)) return;
      // A search moves pieces and sets `roll`, which must not change the arguments.
      const body = insideTerm(lowering, part, { ...inner, answers });
      const parameters = new Map([...body.parameters!].map(([id, value]) => [id, lowering.keep(code, value)]));
      return answer(part.body, { ...body, parameters });
    }
    if (part.kind === 'canAll') return void answers.set(part, canSpendAll(lowering, code, part, inner));
    if (part.kind !== 'can') return operandsOf(part).forEach((operand) => answer(operand, inner));
    const ways = waysOf(lowering);
    const { steps, where } = part;
    const search =
      steps === 'kept' ? ways.findKept(inner, where) : ways.find(stepsAmount(lowering, steps), inner, where);
    const isRepeated =
      lowering.isTuned &&
      next &&
      inner === scope &&
      partsOf(condition).filter(isSearch).length === 1 &&
      isAskedBy(next, part);
    code.push(...(isRepeated ? ways.findAhead(next, search) : search));
    answers.set(part, lowering.keep(code, less(0, ways.list.length)));
    code.push(isRepeated ? replacedInPlayout([ways.clear()], []) : ways.clear());
  };
  if (asks(condition)) answer(condition, scope);
  return lowerExpression(lowering, condition, { ...scope, answers });
}

/** The same for the condition of an `if` or a `while`, which may cost the turn its move. */
export function lowerGuardOfMove(
  lowering: Lowering,
  code: Instruction[],
  effect: EffectOf<'if' | 'repeat'>,
  scope: EffectScope,
): Value {
  const before = code.length;
  const [condition, [next]] = effect.kind === 'if' ? [effect.condition, effect.then] : [effect.while, effect.do];
  const test = lowerTest(lowering, code, condition, scope, next);
  const refusal = code.length > before ? waysOf(lowering).refusal(scope) : () => undefined;
  code.push(...noteGuard(lowering, effect, test, scope, refusal));
  return test;
}
