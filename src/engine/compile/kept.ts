import { EndlessTurnError } from '../../base/errors.js';
import { count, during, increment, store, tell, when } from '../ir/code.js';
import type { Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { differ, less, minus, plus, select } from '../ir/value.js';
import type { NodeId } from '../../file/model/effect.js';
import { LIMITS } from '../../file/model/limits.js';
import { List } from './list.js';
import type { Lowering } from './lowering.js';
import { announce } from './seats.js';

export const TOO_MANY_KEPT = {
  message: `one turn keeps more than the limit of ${LIMITS.kept} throws`,
  cure: 'Keep fewer, or spend some with move: kept before more are kept.',
};

export function tooManyKeptError(): EndlessTurnError {
  return new EndlessTurnError(`${TOO_MANY_KEPT.message}. ${TOO_MANY_KEPT.cure}`);
}

export function keptOf(lowering: Lowering): Kept {
  return lowering.once('kept', () => new Kept(lowering));
}

/** The amounts that `keep` has put by in this turn, highest first. */
export class Kept {
  readonly list: List<'amount'>;
  readonly #lowering: Lowering;

  constructor(lowering: Lowering) {
    this.#lowering = lowering;
    this.list = new List(lowering.memory, 'kept', LIMITS.kept, { amount: lowering.memory.roll });
  }

  add(value: Value, node: NodeId): Code {
    const { list } = this;
    const { seat } = this.#lowering.memory;
    const code: Instruction[] = [];
    const amount = this.#lowering.keep(code, value);
    const insert = [announce(seat, 'kept', (read) => ({ node, amount: read.number(amount) })), ...this.insert(amount)];
    // Not a `fail`: "throw again after a six" can overflow in theory, and the solver follows every chance.
    const overflow = [
      count(this.#lowering.tally.overflows),
      tell(() => {
        throw tooManyKeptError();
      }),
    ];
    return [...code, ...when(differ(amount, 0), when(less(list.length, list.capacity), insert, overflow))];
  }

  /** There must be room for it. */
  insert(amount: Value): Code {
    const { list } = this;
    const index = this.#index();
    const before = list.at(minus(index, 1));
    return [
      store(index, list.length),
      ...list.push({ amount }),
      ...during(select(less(0, index), less(before.amount, amount), 0), [
        ...list.write(index, before),
        store(index, minus(index, 1)),
      ]),
      ...list.write(index, { amount }),
    ];
  }

  amounts(read: Reader): number[] {
    return Array.from({ length: read.number(this.list.length) }, (_, index) => read.number(this.list.at(index).amount));
  }

  /** The amount must be among them. */
  spend(amount: Value): Code {
    const { list } = this;
    const index = this.#index();
    const forth = increment(index);
    return [
      store(index, 0),
      ...during(differ(list.at(index).amount, amount), [forth]),
      ...during(less(plus(index, 1), list.length), [...list.write(index, list.at(plus(index, 1))), forth]),
      ...list.pop(),
    ];
  }

  /** Equal amounts come once. */
  eachAmount(body: (amount: Value) => Code): Code {
    return this.list.each(({ amount }, index) =>
      when(select(less(0, index), differ(this.list.at(minus(index, 1)).amount, amount), 1), body(amount)),
    );
  }

  #index(): Slot {
    return this.#lowering.memory.slot(this.list.length);
  }
}
