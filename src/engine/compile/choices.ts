import type { EffectOf } from '../../file/model/effect.js';
import { count, store, switchOn, when } from '../ir/code.js';
import { lowerTemplate } from './expressions.js';
import type { Ask, Code, Instruction, Value } from '../ir/instruction.js';
import type { Lowering, EffectScope } from './lowering.js';
import { priceOf } from './prices.js';
import { noteClosedOption } from './reasons.js';
import { announce, deciderIn } from './seats.js';
import { lowerTest } from './tests.js';
import { binary, less, sum } from '../ir/value.js';

export interface Choice extends Pick<Ask, 'decider' | 'node' | 'topic' | 'answer' | 'price'> {
  /** A condition for each answer. */
  readonly open: readonly Value[];
  /** What follows, given the index of the answer and whether the player was asked for it. */
  readonly then: (picked: Value, asked: Value) => Code;
}

/** Asks where two or more answers are open, takes a single one unasked, and does nothing with none. */
export function choiceAmong(lowering: Lowering, { open, then, ...question }: Choice): Code {
  if (open.length === 0) return [];
  const code: Instruction[] = [];
  const weights = open.map((condition) => lowering.keep(code, condition));
  const total = lowering.keep(code, sum(weights));
  const into = lowering.memory.slot({ low: 0, high: open.length - 1 });
  const asked = less(1, total);
  const onlyOne = sum(weights.map((weight, index) => binary('*', weight, index)));
  const pick = when(
    asked,
    [count(lowering.tally.choices), { op: 'ask', kind: 'choice', into, weights, total, ...question }],
    [store(into, onlyOne)],
  );
  return [...code, ...when(less(0, total), [...pick, ...then(into, asked)])];
}

export function lowerChoose(
  lowering: Lowering,
  { node: own, ask, options }: EffectOf<'choose'>,
  scope: EffectScope,
): Code {
  const question = ask && lowerTemplate(lowering, ask, scope);
  const labels = options.map((option) => lowerTemplate(lowering, option.label, scope));
  const cases = (asked: Value): Code[] =>
    options.map(({ node, id, do: effects }, index) => [
      count(lowering.tally.nodes.get(node)!),
      announce(scope.actor, 'chose', (read) => ({
        node,
        option: id,
        label: labels[index]!(read),
        asked: read.number(asked) === 1,
      })),
      ...lowering.effects(effects, scope),
    ]);
  const code: Instruction[] = [];
  const open = options.map((option) => lowerTest(lowering, code, option.when, scope));
  const choice = choiceAmong(lowering, {
    decider: deciderIn(lowering, scope),
    node: own,
    open,
    topic: (read) => ({ kind: 'choice', about: 'option', ...(question ? { ask: question(read) } : {}) }),
    answer: (index, read) => ({ id: options[index]!.id, label: labels[index]!(read) }),
    price: (index, read) => priceOf(lowering, options[index]!.do, scope, read),
    then: (picked, asked) => switchOn(picked, cases(asked)),
  });
  return [...code, ...noteClosedOption(lowering, { node: own, options }, open, scope), ...choice];
}
