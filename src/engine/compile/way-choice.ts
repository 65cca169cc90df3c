// The question of which way to take, and the words of its options.

import { tell, when } from '../ir/code.js';
import type { Option } from '../../file/model/question.js';
import { english } from '../../words/catalogue.js';
import type { Code, Reader, Value } from '../ir/instruction.js';
import { constant, equal, less, within } from '../ir/value.js';
import { lowerExpression } from './expressions.js';
import { keptOf } from './kept.js';
import { Lowering, type EffectScope } from './lowering.js';
import { rivalsMet } from './meetings.js';
import { carriedFrom, handOf } from './pieces.js';
import { journeyOf } from './relocation.js';
import { squareAt } from './roads.js';
import { deciderIn } from './seats.js';
import { waysOf, type Way } from './ways.js';

/** Has one of the ways found picked, and runs `take` with it. `take` must clear them. */
export function pickWay(
  lowering: Lowering,
  scope: EffectScope,
  effect: 'move' | 'moveKept' | 'goto',
  take: (way: Way) => Code,
): Code {
  const ways = waysOf(lowering);
  const { list } = ways;
  const optional = lowering.definition.rules.optional && scope.place === 'turn' && effect !== 'goto';
  const question = list.pick(lowering.tally, optional, {
    decider: deciderIn(lowering, scope),
    topic: (read) => ({
      kind: 'choice',
      about: 'way',
      ...(effect === 'moveKept' && { kept: keptOf(lowering).amounts(read) }),
    }),
    answer: describer(lowering, scope, effect === 'moveKept'),
  });
  const { code: asking, into } = scope.place === 'visit' ? { code: [], into: constant(0) } : question;
  const code = [...ways.listWay(into)];
  const entry = list.at(into);
  const way = Object.fromEntries(
    Object.entries(entry).map(([field, value]) => [field, lowering.keep(code, value)]),
  ) as typeof entry;
  const declined = [tell(ways.refusal(scope, ['declined'])), ways.clear()];
  return when(
    less(0, list.length),
    [...asking, ...when(optional ? equal(into, list.length) : constant(0), declined, [...code, ...take(way)])],
    [tell(ways.refusal(scope)), ways.clear()],
  );
}

function describer(
  lowering: Lowering,
  scope: EffectScope,
  isKept: boolean,
): (index: number, read: Reader) => Omit<Option, 'weight'> {
  const { forks, list } = waysOf(lowering);
  const { definition, memory, pieces, players } = lowering;
  const { occupied, safe } = definition.rules;
  const branchesOf = forks.reader(scope);
  const isOwn = scope.place === 'turn';

  const takenAt = (from: Value, to: Value, count: Value, read: Reader): number[] => {
    if (occupied !== 'bump' && occupied !== 'swap') return [];
    const trial = { step: to, square: squareAt(lowering, scope.actor, to), lies: from, count };
    if (safe && read.number(lowerExpression(lowering, safe, { ...scope, trial }))) return [];
    return rivalsMet(lowering, trial).flatMap((met, index) =>
      new Array<number>(read.number(met)).fill(((read.number(memory.seat) + index + 1) % players) + 1),
    );
  };

  return (index, read) => {
    if (index === read.number(list.length)) return { id: 'none', label: english.questions.noWay };
    const { from, to, leaf, kept } = list.at(index);
    const count = isOwn ? carriedFrom(lowering, from) : handOf(lowering, scope.actor, scope).count;
    const branches = branchesOf(read, leaf);
    const way = {
      ...journeyOf(lowering, scope.actor, from, to, count)(read),
      ...(isKept && { amount: read.number(kept) }),
      branches: branches.map(({ label }) => label),
      takes: takenAt(from, within(to, memory.position), count, read),
    };
    const parts = [
      ...(isKept ? [`by${read.number(kept)}`] : []),
      ...(isOwn && pieces > 1 ? [`from${read.number(from)}`] : []),
      ...branches.map(({ id }) => id),
    ];
    const taken = way.takes.map((seat) => read.name(constant(seat - 1)));
    return { id: parts.join('.') || 'move', label: english.questions.way({ ...way, taken }), way };
  };
}
