// Values on squares, and the effects that visit squares.

import { fromTo, store, when } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import { clamp, constant, differ, equal, less, plus, select } from '../ir/value.js';
import type { EffectOf, NodeId } from '../../file/model/effect.js';
import type { Expression } from '../../file/model/expression.js';
import { english } from '../../words/catalogue.js';
import { countWork } from './effect-limit.js';
import { lowerGuard, lowerTemplate } from './expressions.js';
import { List } from './list.js';
import type { Lowering, EffectScope } from './lowering.js';
import { handOf } from './pieces.js';
import { priceOf } from './prices.js';
import { noteNoCandidate } from './reasons.js';
import { announce, deciderIn } from './seats.js';

export function writeSquareStat(
  lowering: Lowering,
  id: string,
  square: Value,
  value: Value,
  seat: Value,
  node: NodeId,
): Code {
  const word = cell(lowering.memory.squareStats.get(id)!, square);
  const next = clamp(value, word);
  const changed = announce(seat, 'squareChanged', (read) => {
    const [from, to] = [read.number(word), read.number(next)];
    return from === to ? undefined : { node, square: read.number(square), id, from, to };
  });
  return when(less(0, square), [changed, store(word, next)]);
}

/** Runs `body` with `memory.square` at each square in turn. */
function eachSquare({ geometry, memory: { square } }: Lowering, body: Code): Code {
  return geometry.last === 0 ? [] : fromTo(square, 1, geometry.last, body);
}

/** What a player who goes out has owned is nobody's. */
export function freeSquares(lowering: Lowering, seat: Value): Code {
  const { square, squareStats } = lowering.memory;
  const owners = squareStats.get('owner');
  if (!owners) return [];
  const free = writeSquareStat(lowering, 'owner', square, constant(0), seat, 'win.out');
  return eachSquare(lowering, when(equal(cell(owners, square), plus(seat, 1)), free));
}

/** Lists the squares where the condition holds. One list serves all, as no square is visited from another. */
function gather(
  lowering: Lowering,
  where: Expression | undefined,
  visiting: EffectScope,
  node: string,
): { list: List<'square'>; code: Code } {
  const { geometry, memory } = lowering;
  const list = lowering.once(
    'squares',
    () => new List(memory, 'squares', geometry.last, { square: { low: 1, high: geometry.last } }),
  );
  const test = when(lowerGuard(lowering, where, visiting), list.push({ square: memory.square }));
  return { list, code: [...list.begin(), ...eachSquare(lowering, [...countWork(lowering, node), ...test])] };
}

export function lowerEverywhere(lowering: Lowering, effect: EffectOf<'everywhere'>, scope: EffectScope): Code {
  const visiting = { ...scope, square: lowering.memory.square };
  const { list, code } = gather(lowering, effect.where, visiting, effect.node);
  const body = lowering.effects(effect.do, visiting);
  return [...code, ...list.each(({ square }) => [store(visiting.square, square), ...body]), ...list.clear()];
}

export function lowerSomewhere(lowering: Lowering, effect: EffectOf<'somewhere'>, scope: EffectScope): Code {
  const { definition, memory } = lowering;
  const visiting = { ...scope, square: memory.square };
  const { list, code } = gather(lowering, effect.where, visiting, effect.node);
  const ask = effect.ask && lowerTemplate(lowering, effect.ask, scope);
  const question = list.pick(lowering.tally, effect.optional, {
    decider: deciderIn(lowering, scope),
    topic: (read) => ({ kind: 'choice', about: 'square', ...(ask && { ask: ask(read) }) }),
    answer: (index, read) => {
      if (index === read.number(list.length)) return { id: 'none', label: english.questions.noSquare };
      const square = read.number(list.at(index).square);
      return {
        id: `s${square}`,
        label: english.questions.square({ square, name: definition.details.get(square)?.label }),
        square,
      };
    },
    price: (index, read) =>
      index < read.number(list.length)
        ? priceOf(lowering, effect.do, { ...scope, square: list.at(index).square }, read)
        : [],
  });
  const picked = less(0, memory.square);
  const told: Instruction = announce(scope.actor, 'pickedSquare', (read) => ({
    node: effect.node,
    square: read.number(memory.square) || null,
    asked: read.number(question.asked) === 1,
  }));
  return [
    ...code,
    ...noteNoCandidate(lowering, effect, list.length, scope),
    store(memory.square, 0),
    ...when(less(0, list.length), [
      ...question.code,
      ...when(differ(question.into, list.length), [store(memory.square, list.at(question.into).square)]),
      told,
      ...list.clear(),
    ]),
    store(memory.picked, select(picked, memory.square, handOf(lowering, scope.actor, scope).square)),
    ...when(picked, lowering.effects(effect.do, visiting)),
  ];
}
