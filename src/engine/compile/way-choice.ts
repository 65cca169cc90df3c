// The question of which way to take, and the words of its options.

import { tell, when } from '../ir/code.js';
import type { Journey } from '../../file/model/event.js';
import type { Option } from '../../file/model/question.js';
import { english } from '../../words/catalogue.js';
import type { Code, Reader } from '../ir/instruction.js';
import { constant, equal, less, within } from '../ir/value.js';
import { lowerRule } from './expressions.js';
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

  const mayTake = occupied === 'bump' || occupied === 'swap';

  // Lowering costs far more than reading, so each place in the list is lowered once.
  const known: ((read: Reader) => Journey & { readonly takes: number[] })[] = [];
  const readerAt = (index: number): (typeof known)[number] => {
    const { from, to } = list.at(index);
    const count = isOwn ? carriedFrom(lowering, from) : handOf(lowering, scope.actor, scope).count;
    const step = within(to, memory.position);
    const trial = { step, square: squareAt(lowering, scope.actor, step), lies: from, count };
    const isSafe = lowerRule(lowering, mayTake ? safe : undefined, { ...scope, trial });
    const met = mayTake ? rivalsMet(lowering, trial) : [];
    const journey = journeyOf(lowering, scope.actor, from, to, count);
    return (read) => {
      const seatOf = (other: number): number => ((read.number(memory.seat) + other + 1) % players) + 1;
      const takes = met.flatMap((each, other) => new Array<number>(read.number(each)).fill(seatOf(other)));
      return { ...journey(read), takes: takes.length > 0 && read.number(isSafe) ? [] : takes };
    };
  };

  return (index, read) => {
    if (index === read.number(list.length)) return { id: 'none', label: english.questions.noWay };
    const { from, leaf, kept } = list.at(index);
    const { takes, ...journey } = (known[index] ??= readerAt(index))(read);
    const branches = branchesOf(read, leaf);
    const way = {
      ...journey,
      ...(isKept && { amount: read.number(kept) }),
      branches: branches.map(({ label }) => label),
      takes,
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
