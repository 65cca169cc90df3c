// Looks ahead for `rules.use: most` and `canAll`. A run is a series of moves, each spending another kept amount. The
// search is depth first, on the state itself: it moves a piece, looks further, and puts the piece back. For each move
// made it keeps only which way that was, and finds the ways anew when it comes back for the next. That at most doubles
// the work, and keeps the state small. It ends at the first run that spends everything, as none can be better.

import type { GameEvent } from '../../file/model/event.js';
import type { Expression } from '../../file/model/expression.js';
import { LIMITS } from '../../file/model/limits.js';
import { block, increment, store, when } from '../ir/code.js';
import type { Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { abs, all, binary, differ, equal, less, minus, plus, within } from '../ir/value.js';
import { countWork } from './effect-limit.js';
import { lowerExpression } from './expressions.js';
import { Kept, keptOf } from './kept.js';
import { List } from './list.js';
import { Lowering, type EffectScope } from './lowering.js';
import { carriedFrom } from './pieces.js';
import { journeyOf, relocate } from './relocation.js';
import { announce } from './seats.js';
import { Ways, waysOf, type Way } from './ways.js';

/** A run is worth this for each move, and its amounts on top. Those are held so that they never add up to a move. */
const A_MOVE = 2 ** 25;
const LARGEST_AMOUNT = A_MOVE / (2 * LIMITS.kept);
const WORTH = { low: 0, high: (LIMITS.kept + 1) * A_MOVE };

const worthOf = (amount: Value): Value => plus(binary('min', abs(amount), LARGEST_AMOUNT), A_MOVE);

class Runs {
  readonly left: Kept;
  /** After a search: what the best run is worth, and whether it spends everything. */
  readonly best: Slot;
  readonly isWhole: Slot;
  readonly #ways: Ways;
  readonly #next: Slot;
  readonly #worth: Slot;
  readonly #made: List<'from' | 'to' | 'kept' | 'count' | 'next'>;

  constructor(private readonly lowering: Lowering) {
    const { memory } = lowering;
    const { position, roll, carried } = memory;
    this.left = new Kept(lowering);
    this.best = memory.slot(WORTH);
    this.#worth = memory.slot(WORTH);
    this.isWhole = memory.slot({ low: 0, high: 1 });
    this.#next = memory.slot(waysOf(lowering).list.length);
    this.#ways = new Ways(lowering, { kept: this.left, wanted: this.#next });
    this.#made = new List(memory, 'run', LIMITS.kept, {
      from: position,
      to: position,
      kept: roll,
      count: carried,
      next: this.#next,
    });
  }

  /** Finds the best run that spends of `left`: of those that begin with `first`, if that is given. */
  search(scope: EffectScope, where: Expression | undefined, first?: Way): Code {
    const { lowering, best, isWhole, left } = this;
    const [made, next, ways] = [this.#made, this.#next, this.#ways];
    const floor = first ? 1 : 0;
    const explore = block((leave, restart) => [
      ...countWork(lowering, 'rules.use'),
      store(best, binary('max', best, this.#worth)),
      ...when(equal(left.list.length, 0), [store(isWhole, 1), leave]),
      ...ways.findKept(scope, where),
      ...when(less(next, ways.list.length), [
        // The last move of a run need not be made.
        ...when(equal(left.list.length, 1), [
          store(best, plus(this.#worth, worthOf(left.list.at(0).amount))),
          store(isWhole, 1),
          ways.clear(),
          leave,
        ]),
        ...this.#make(ways.list.at(next)),
        ways.clear(),
        restart,
      ]),
      ways.clear(),
      ...when(less(floor, made.length), [this.#takeBack(), restart]),
    ]);
    return [
      ...made.begin(),
      ...[best, this.#worth, isWhole, next].map((slot) => store(slot, 0)),
      ...(first ? this.#make(first) : []),
      explore,
      block((_leave, restart) => when(less(0, made.length), [this.#takeBack(), restart])),
    ];
  }

  #make({ from, to, kept }: Way): Code {
    const { lowering } = this;
    const [made, next, worth] = [this.#made, this.#next, this.#worth];
    const last = made.at(minus(made.length, 1));
    const move = (): Code => [
      ...relocate(lowering, lowering.memory.seat, { step: last.from, count: last.count }, last.to),
      ...this.left.spend(last.kept),
      store(worth, within(plus(worth, worthOf(last.kept)), worth)),
      store(next, 0),
    ];
    return [
      ...made.push({ from, to, kept, count: carriedFrom(lowering, from), next }),
      lowering.call('look ahead', move),
    ];
  }

  #takeBack(): Instruction {
    const { lowering } = this;
    const [made, next, worth] = [this.#made, this.#next, this.#worth];
    const last = made.at(minus(made.length, 1));
    return lowering.call('look back', () => [
      ...relocate(lowering, lowering.memory.seat, { step: last.to, count: last.count }, last.from),
      ...this.left.insert(last.kept),
      store(worth, within(minus(worth, worthOf(last.kept)), worth)),
      store(next, within(plus(last.next, 1), next)),
      ...made.pop(),
    ]);
  }
}

const runsOf = (lowering: Lowering): Runs => lowering.once('runs', () => new Runs(lowering));

/** Adds to `code` the search that answers a `canAll`. */
export function canSpendAll(
  lowering: Lowering,
  code: Instruction[],
  { steps, where }: Expression & { kind: 'canAll' },
  scope: EffectScope,
): Value {
  const runs = runsOf(lowering);
  code.push(...runs.left.list.begin());
  for (const each of steps) {
    const amount = lowering.keep(code, lowerExpression(lowering, each, scope));
    code.push(...when(differ(amount, 0), runs.left.insert(amount)));
  }
  // No one rule is to blame where this fails, so the reasons of an earlier search are forgotten.
  code.push(...runs.search(scope, where), ...runs.left.list.clear(), ...waysOf(lowering).begin());
  return lowering.keep(code, runs.isWhole);
}

/** Leaves, of the ways found for `move: kept`, those that begin a best run. */
export function keepBestWays(lowering: Lowering, scope: EffectScope, where: Expression | undefined): Code {
  const { memory } = lowering;
  const [runs, { list }, kept] = [runsOf(lowering), waysOf(lowering), keptOf(lowering).list];
  const worths = lowering.once('worths', () => new List(memory, 'worths', list.capacity, { worth: WORTH }));
  const [best, staying] = [memory.slot(WORTH), memory.slot(list.length)];
  const forgone = (read: Reader, index: number): Extract<GameEvent, { type: 'narrowed' }>['ways'] => {
    const [worth, most] = [read.number(worths.at(index).worth), read.number(best)];
    if (worth >= most) return [];
    const { from, to, kept: amount } = list.at(index);
    const journey = journeyOf(lowering, memory.seat, from, to, carriedFrom(lowering, from));
    const loses = Math.floor(worth / A_MOVE) < Math.floor(most / A_MOVE) ? 'move' : 'amount';
    return [{ ...journey(read), amount: read.number(amount), loses }];
  };
  const told = announce(memory.seat, 'narrowed', (read) => {
    const ways = Array.from({ length: read.number(list.length) }, (_, index) => forgone(read, index)).flat();
    return ways.length > 0 ? { node: 'rules.use', ways } : undefined;
  });
  return when(all(less(1, list.length), less(1, kept.length)), [
    ...runs.left.list.begin(),
    ...kept.each((each) => runs.left.list.push(each)),
    ...worths.begin(),
    store(best, 0),
    ...list.each((way) => [
      ...runs.search(scope, where, way),
      ...worths.push({ worth: runs.best }),
      store(best, binary('max', best, runs.best)),
    ]),
    told,
    store(staying, 0),
    ...list.each((way, index) =>
      when(equal(worths.at(index).worth, best), [...list.write(staying, way), increment(staying)]),
    ),
    block((_leave, restart) => when(less(staying, list.length), [...list.pop(), restart])),
    ...worths.clear(),
    ...runs.left.list.clear(),
  ]);
}
