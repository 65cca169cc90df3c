import type { EffectOf } from '../../file/model/effect.js';
import { LIMITS } from '../../file/model/limits.js';
import { english } from '../../words/catalogue.js';
import { store, upTo, when } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { binary, constant, less, minus, plus, select, times, within } from '../ir/value.js';
import { countWork } from './effect-limit.js';
import { lowerExpression, lowerTemplate } from './expressions.js';
import { List } from './list.js';
import type { EffectScope, Lowering } from './lowering.js';
import { priceOf } from './prices.js';
import { announce, deciderIn } from './seats.js';
import { lowerTest } from './tests.js';

/** The candidates are counted from 0. Only with a `where` are those on offer listed: otherwise the list is just its length. */
export function lowerNumber(lowering: Lowering, effect: EffectOf<'number'>, scope: EffectScope): Code {
  const { memory } = lowering;
  const { node, where, optional } = effect;
  const code: Instruction[] = [];
  const from = lowering.keep(code, lowerExpression(lowering, effect.from, scope));
  const to = lowerExpression(lowering, effect.to, scope);
  const by = lowering.keep(code, binary('max', lowerExpression(lowering, effect.by, scope), 1));
  const most = Math.min(LIMITS.candidates, Math.floor((to.high - from.low) / by.low) + 1);
  const otherwise = lowering.effects(effect.else, scope);
  if (most < 1) return otherwise;

  const span = binary('/', minus(to, from), by);
  const count = within(select(less(to, from), 0, plus(binary('min', span, most - 1), 1)), { low: 0, high: most });
  const bounds = { low: from.low, high: Math.min(to.high, from.high + (most - 1) * by.high) };
  // No candidate passes `to`, so the product stays within a word.
  const nth = (place: Value): Value =>
    within(plus(from, within(times(place, by), { low: 0, high: bounds.high - bounds.low })), bounds);
  const candidate = memory.slot(bounds);
  const inner = { ...scope, candidate };
  // One list serves all that are alike, as each has done with it before its `do`.
  const list = lowering.once(
    `numbers ${most} ${where !== undefined}`,
    () => new List(memory, 'numbers', most, { place: { low: 0, high: where ? most - 1 : 0 } }),
  );
  const at = (index: Value): Value => nth(where ? list.at(index).place : index);
  if (where) {
    const [end, place, testing] = [lowering.keep(code, count), memory.slot(list.length), [] as Instruction[]];
    const holds = lowerTest(lowering, testing, where, inner);
    const test = [
      ...countWork(lowering, node),
      store(candidate, nth(place)),
      ...testing,
      ...when(holds, list.push({ place })),
    ];
    code.push(...list.begin(), ...upTo(place, end, test));
  } else code.push(store(list.length, count));

  const ask = effect.ask && lowerTemplate(lowering, effect.ask, scope);
  const label = effect.label && lowerTemplate(lowering, effect.label, inner);
  const question = list.pick(lowering.tally, optional, {
    decider: deciderIn(lowering, scope),
    topic: (read) => ({ kind: 'choice', about: 'number', ...(ask && { ask: ask(read) }) }),
    answer: (index, read) => {
      if (index === read.number(list.length)) return { id: 'none', label: english.questions.noSquare };
      const number = read.number(at(constant(index)));
      return { id: `n${number}`, label: label ? label(read.supposing(candidate, number)) : String(number), number };
    },
    price: (index, read) =>
      index < read.number(list.length)
        ? priceOf(lowering, effect.do, { ...scope, candidate: at(constant(index)) }, read)
        : [],
  });
  const isPicked = memory.slot({ low: 0, high: 1 });
  const told = announce(scope.actor, 'pickedNumber', (read) => {
    const number = read.number(isPicked) ? read.number(candidate) : null;
    return {
      node,
      number,
      ...(label && number !== null && { label: label(read) }),
      asked: read.number(question.asked) === 1,
    };
  });
  return [
    ...code,
    store(isPicked, 0),
    ...when(less(0, list.length), [
      ...question.code,
      ...when(less(question.into, list.length), [store(isPicked, 1), store(candidate, at(question.into))]),
      told,
      ...(where ? list.clear() : list.begin()),
    ]),
    ...when(isPicked, lowering.effects(effect.do, inner), otherwise),
  ];
}
