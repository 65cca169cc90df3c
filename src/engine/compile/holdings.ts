import type { Landmark, ObjectKind } from '../../file/model/definition.js';
import type { EffectOf, NodeId } from '../../file/model/effect.js';
import type { Expression } from '../../file/model/expression.js';
import { store, when } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { cell, FOREVER, MAX_SKIPS } from '../ir/memory.js';
import {
  all,
  binary,
  clamp,
  constant,
  differ,
  equal,
  isAlways,
  less,
  minus,
  plus,
  select,
  within,
  type Operand,
} from '../ir/value.js';
import {
  held,
  lowerExpression,
  readVariable,
  squareOf,
  squareStatAt,
  wordOf,
  type StatOrShared,
} from './expressions.js';
import { Lowering, type EffectScope } from './lowering.js';
import { moversPiece } from './pieces.js';
import { writePlace } from './relocation.js';
import { announce, mention, seatNumber } from './seats.js';
import { writeSquareStat } from './squares.js';

/** Writes a stat or a shared value, held to its bounds. */
function writeValue(lowering: Lowering, variable: StatOrShared, seat: Value, value: Value, node: NodeId): Code {
  const word = wordOf(lowering, variable, seat);
  const next = clamp(value, word);
  const changed = announce(seat, 'changed', (read) => {
    const [from, to] = [read.number(word), read.number(next)];
    return from === to ? undefined : { node, id: variable.id, shared: variable.kind === 'shared', from, to };
  });
  return [changed, store(word, next)];
}

/** The points of a kind of square or an object, so many times over. */
export function addPoints(lowering: Lowering, seat: Value, thing: Landmark, times: Operand = 1): Code {
  const points = binary('*', times, thing.points);
  if (isAlways(points, 0)) return [];
  const score = { kind: lowering.definition.shared.has('score') ? 'shared' : 'stat', id: 'score' } as const;
  return writeValue(lowering, score, seat, plus(wordOf(lowering, score, seat), held(points)), `${thing.node}.points`);
}

export function lowerAssignments(lowering: Lowering, effect: EffectOf<'set' | 'add'>, outer: EffectScope): Code {
  const code: Instruction[] = [];
  const visits = lowering.pieces > 1 && effect.assignments.some(({ ofMover }) => ofMover) && outer.pieceVisits;
  const scope = visits
    ? { ...outer, pieceVisits: { ...visits, movers: lowering.keep(code, moversPiece(lowering, visits)) } }
    : outer;
  // An analysis leaves out the square stats that nothing reads.
  const assignments = effect.assignments.filter(
    ({ target }) => target.kind !== 'squareStat' || lowering.memory.squareStats.has(target.id),
  );
  const amounts = assignments.map(({ value }) => lowering.keep(code, lowerExpression(lowering, value, scope)));
  const squares = assignments.map(({ target, ofMover }) =>
    target.kind === 'squareStat' ? lowering.keep(code, squareOf(lowering, scope, ofMover)) : constant(0),
  );
  const writes = assignments.flatMap(({ target, ofMover }, index) => {
    const seat = ofMover ? scope.mover : scope.actor;
    const square = squares[index]!;
    const before =
      target.kind === 'squareStat'
        ? squareStatAt(lowering, target.id, square)
        : readVariable(lowering, target, scope, ofMover);
    const value = effect.kind === 'add' ? plus(before, amounts[index]!) : amounts[index]!;
    if (target.kind === 'squareStat')
      return writeSquareStat(lowering, target.id, square, value, scope.actor, effect.node);
    return 'id' in target
      ? writeValue(lowering, target, seat, value, effect.node)
      : writePlace(lowering, scope, seat, target.kind, value, effect.node);
  });
  return [...code, ...writes];
}

/** Less than nothing counts as nothing. */
function keptAmount(lowering: Lowering, code: Instruction[], amount: Expression, scope: EffectScope): Value {
  return lowering.keep(code, binary('max', lowerExpression(lowering, amount, scope), 0));
}

export function lowerPay(lowering: Lowering, effect: EffectOf<'pay'>, scope: EffectScope): Code {
  const { memory, players } = lowering;
  const code: Instruction[] = [];
  const wanted = effect.amounts.map(({ value }) => keptAmount(lowering, code, value, scope));
  const named = lowering.keep(code, effect.to ? minus(lowerExpression(lowering, effect.to, scope), 1) : constant(-1));
  const payee = within(named, memory.seat);
  const isSeat = all(less(-1, named), less(named, players));
  const receives = select(isSeat, equal(cell(memory.standing, payee), 0), 0);

  const payments = effect.amounts.flatMap(({ id }, index) => {
    const row = memory.stats.get(id)!;
    const [purse, theirs] = [cell(row, scope.actor), cell(row, payee)];
    const paying: Instruction[] = [];
    const amount = lowering.keep(paying, binary('min', wanted[index]!, minus(purse, row.low)));
    const told = announce(scope.actor, 'paid', (read) => ({
      node: effect.node,
      id,
      amount: read.number(amount),
      left: read.number(purse),
      ...(read.number(receives) ? { to: seatNumber(read, payee), has: read.number(theirs) } : { to: null }),
    }));
    const received = when(receives, [store(theirs, binary('min', plus(theirs, amount), row.high))]);
    return [...paying, ...when(less(0, amount), [store(purse, within(minus(purse, amount), row)), ...received, told])];
  });
  return [...code, ...when(differ(named, scope.actor), payments)];
}

/** Puts objects into a bag, or for a negative count takes them out, with their points. */
export function changeBag(lowering: Lowering, object: ObjectKind, seat: Value, change: Value): Code {
  const bag = cell(lowering.memory.bags.get(object.id)!, seat);
  return [store(bag, binary('min', plus(bag, change), bag.high)), ...addPoints(lowering, seat, object, change)];
}

export function lowerBagEffect(lowering: Lowering, effect: EffectOf<'gain' | 'spend'>, scope: EffectScope): Code {
  const code: Instruction[] = [];
  const wanted = effect.amounts.map(({ count }) => keptAmount(lowering, code, count, scope));
  const gains = effect.kind === 'gain';
  effect.amounts.forEach(({ object }, index) => {
    const bag = cell(lowering.memory.bags.get(object)!, scope.actor);
    const count = gains ? wanted[index]! : lowering.keep(code, binary('min', wanted[index]!, bag));
    code.push(
      ...when(less(0, count), [
        announce(scope.actor, gains ? 'gained' : 'spent', (read) => ({
          node: effect.node,
          object,
          count: read.number(count),
        })),
        ...changeBag(lowering, lowering.definition.objects.get(object)!, scope.actor, gains ? count : minus(0, count)),
      ]),
    );
  });
  return code;
}

export function lowerSkip(lowering: Lowering, { node, turns }: EffectOf<'skip'>, scope: EffectScope): Code {
  const skips = cell(lowering.memory.skips, scope.actor);
  const code: Instruction[] = [];
  const more = turns === 'forever' ? constant(1) : lowering.keep(code, lowerExpression(lowering, turns, scope));
  const total = turns === 'forever' ? constant(FOREVER) : binary('min', plus(skips, more), MAX_SKIPS);
  const told = announce(scope.actor, 'skips', (read) => ({
    node,
    turns: turns === 'forever' ? turns : read.number(total) - read.number(skips),
  }));
  return [...code, ...when(all(less(0, more), differ(skips, FOREVER)), [told, store(skips, total)])];
}

export function lowerRelease(lowering: Lowering, { node }: EffectOf<'release'>, scope: EffectScope): Code {
  const skips = cell(lowering.memory.skips, scope.actor);
  return when(differ(skips, 0), [mention(scope.actor, 'released', node), store(skips, 0)]);
}
