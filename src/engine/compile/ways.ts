// A move that can be made in several ways. A way is a kept amount, a piece, and a branch at each fork. The code made
// here tries every combination (`travel.ts` says where each comes to), writes those that no rule refuses into a list in
// the state. It is a list so that `can`, `rules.must` and the question (`way-choice.ts`) can all share the one search.

import { block, increment, inPlayout, replacedInPlayout, store, when } from '../ir/code.js';
import type { Code, Instruction, Range, Reader, Slot, Value } from '../ir/instruction.js';
import { all, binary, clamp, constant, differ, equal, FLAG, less, minus, not, select, within } from '../ir/value.js';
import type { Effect } from '../../file/model/effect.js';
import { wordsIn } from '../ir/reads.js';
import { NOWHERE } from '../../file/model/course.js';
import { NODE_OF_REFUSAL, type GameEvent, type Refusal } from '../../file/model/event.js';
import type { Expression } from '../../file/model/expression.js';
import { LIMITS } from '../../file/model/limits.js';
import { amountsOf, type Amount } from './amounts.js';
import { countWork } from './effect-limit.js';
import { lowerExpression, lowerGuard } from './expressions.js';
import { Forks } from './forks.js';
import { Kept, keptOf } from './kept.js';
import { List } from './list.js';
import { keyOf, Lowering, type EffectScope } from './lowering.js';
import { openStepsOf, type OpenSteps } from './open-steps.js';
import { carriedFrom, handAt, handOf, leadingIndex, pieceAt } from './pieces.js';
import { bansNoted, forgetBans } from './reasons.js';
import { isWalkRemembered } from './remembered-walks.js';
import { isHome, stepFor } from './roads.js';
import { seatNumber } from './seats.js';
import { eachStepIn, hasStepSets, movableSteps } from './step-sets.js';
import { lowerAttempt, STEPS, walks, type Trip } from './travel.js';

export type Way = Trip & { readonly kept: Value };

const REFUSALS: readonly Refusal[] = [
  'blockade',
  'barrier',
  'own',
  'occupied',
  'refuse',
  'fork',
  'overshoot',
  'enter',
  'noPiece',
];
const NOTHING: Range = { low: 0, high: 0 };

export function waysOf(lowering: Lowering): Ways {
  return lowering.once('ways', () => new Ways(lowering));
}

/** Makes a second list of ways, which looks ahead while the first is in use. */
export interface Probe {
  /** The amounts that are left to spend. */
  readonly kept: Kept;
  /** The index of the way that is wanted. The search may stop once it has that one. */
  readonly wanted: Value;
}

/** One list serves every move, as each has done with it before its piece lands. */
export class Ways {
  readonly list: List<keyof Way>;
  readonly forks: Forks;
  readonly #lowering: Lowering;
  /** What the search is given. */
  readonly #from: Slot;
  readonly #carried: Slot;
  readonly #amount: Slot;
  /** A bit for each of `REFUSALS` that has taken a way. */
  readonly #refusals: Slot;
  /** The first of the `must` conditions that a way has met. */
  readonly #duty: Slot;
  readonly #open: OpenSteps | undefined;

  readonly #probe: Probe | undefined;
  readonly #foundAhead = new Map<Effect, Value>();

  constructor(lowering: Lowering, probe?: Probe) {
    this.#probe = probe;
    const { course, definition, features, memory, pieces } = lowering;
    const amounts = amountsOf(lowering);
    const starts =
      pieces * (features.keeps ? Math.min(LIMITS.kept, Math.max(1, memory.roll.high - memory.roll.low)) : 1);
    this.#lowering = lowering;
    this.forks = new Forks(lowering, amounts.longest, starts);
    const capacity = Math.min(starts * Math.max(1, this.forks.mostTried), starts + LIMITS.branchesTried);
    this.list = new List(memory, 'ways', capacity, {
      from: memory.position,
      to: memory.position,
      steps: amounts,
      reach: course.wraps || features.passes ? { low: amounts.low, high: course.longest + amounts.high } : NOTHING,
      bounced: definition.rules.overshoot === 'bounce' ? FLAG : NOTHING,
      leaf: this.forks.tried.length,
      kept: features.keeps ? memory.roll : NOTHING,
    });
    this.#from = memory.slot(memory.position);
    this.#carried = memory.slot(memory.carried);
    this.#amount = memory.slot(amounts);
    this.#refusals = memory.slot({ low: 0, high: 2 ** REFUSALS.length - 1 });
    this.#duty = memory.slot({ low: 0, high: definition.rules.must.length });
    this.#open = probe ? undefined : openStepsOf(lowering);
  }

  find(amount: Amount, scope: EffectScope, where?: Expression): Code {
    const code = this.#tryPieces(amount, scope, where);
    const atOnce = !where && this.#findAtOnce(amount, scope);
    return [...this.begin(), ...(atOnce ? [replacedInPlayout(code, atOnce)] : code)];
  }

  findKept(scope: EffectScope, where?: Expression): Code {
    const lowering = this.#lowering;
    const { roll } = lowering.memory;
    const build = (): Code => {
      const code = [...this.begin()];
      const rolled = lowering.keep(code, roll);
      const tryAmount = (amount: Value): Code =>
        when(this.#wantsMore, [
          store(roll, amount),
          ...this.#tryPieces(() => clamp(roll, STEPS), where ? scope : lowering.scope('turn'), where),
        ]);
      return [...code, ...(this.#probe?.kept ?? keptOf(lowering)).eachAmount(tryAmount), store(roll, rolled)];
    };
    if (!lowering.features.keeps) return this.begin();
    return where ? build() : [this.#call('find kept', build)];
  }

  /** A search that is also that of the move which comes next. A playout keeps its ways, and what work it was. */
  findAhead(move: Effect, search: Code): Code {
    const { effects } = this.#lowering.memory;
    const work = this.#lowering.memory.slot(effects);
    this.#foundAhead.set(move, work);
    return [inPlayout([store(work, effects)]), ...search, inPlayout([store(work, within(minus(effects, work), work))])];
  }

  /** The search of this move, which a playout leaves out if it has just been made. */
  unlessFound(move: Effect, search: Code): Code {
    const work = this.#foundAhead.get(move);
    return work ? [replacedInPlayout(search, countWork(this.#lowering, 'move', work))] : search;
  }

  /** The ways of the turn's own `goto`, with several pieces. */
  findJumps(square: Expression, scope: EffectScope): Code {
    const lowering = this.#lowering;
    const tryPiece = (trial: EffectScope): Code => {
      const code: Instruction[] = [];
      const to = stepFor(lowering, code, scope.actor, lowerExpression(lowering, square, trial), this.#from);
      const way = { from: this.#from, to, steps: 0, reach: 0, bounced: 0, leaf: 0, kept: 0 };
      return [...code, ...when(differ(to, NOWHERE), this.list.push(way))];
    };
    return [...this.begin(), ...this.#eachPiece(scope, tryPiece)];
  }

  clear(): Instruction {
    return this.#call('clear ways', () => [...this.list.clear(), ...this.forks.tried.clear()]);
  }

  #call(name: string, build: () => Code): Instruction {
    return this.#lowering.call(this.#probe ? `probe ${name}` : name, build);
  }

  /** Under `rules.must`, a later way may take the earlier ones away. */
  get #wantsMore(): Value {
    const stops = this.#probe && this.#lowering.definition.rules.must.length === 0;
    return stops ? not(less(this.#probe.wanted, this.list.length)) : constant(1);
  }

  /** Empties the list, and forgets why the last search refused any way. */
  begin(): Code {
    return [
      ...this.list.begin(),
      ...this.forks.tried.begin(),
      ...forgetBans(this.#lowering),
      store(this.#refusals, 0),
      store(this.#amount, 0),
      store(this.#duty, this.#duty.high),
      ...(this.#open ? [inPlayout([store(this.#open.found, 0)])] : []),
    ];
  }

  #note(rule: Refusal): Code {
    return [store(this.#refusals, binary('|', this.#refusals, 1 << REFUSALS.indexOf(rule)))];
  }

  #onTrial(scope: EffectScope): EffectScope {
    const carried = this.#carried.high > 1 ? this.#carried : constant(1);
    const isOneOfMany = scope.place === 'turn' && this.#lowering.pieces > 1;
    return isOneOfMany ? { ...scope, trial: handAt(this.#lowering, scope.actor, this.#from, carried) } : scope;
  }

  /** Runs `body` for each step on which the mover has pieces that are not home, the leading one first. */
  #eachPiece(scope: EffectScope, body: (trial: EffectScope) => Code): Code {
    const lowering = this.#lowering;
    const from = this.#from;
    const index = lowering.memory.slot({ low: 0, high: lowering.pieces });
    const step = pieceAt(lowering, scope.actor, index);
    const previous = lowering.memory.slot({ low: NOWHERE, high: from.high });
    const tryPiece = [store(this.#carried, carriedFrom(lowering, from)), ...body(this.#onTrial(scope))];
    const code = [
      store(index, 0),
      store(previous, NOWHERE),
      block((_leave, restart) => [
        store(from, step),
        ...when(all(differ(from, previous), not(isHome(lowering, scope.actor, from))), [
          store(previous, from),
          ...tryPiece,
        ]),
        increment(index),
        ...when(all(less(index, lowering.pieces), this.#wantsMore), [restart]),
      ]),
      ...when(equal(previous, NOWHERE), this.#note('noPiece')),
    ];
    if (!hasStepSets(lowering)) return code;
    return [
      replacedInPlayout(
        code,
        eachStepIn(lowering, movableSteps(lowering, scope.actor), from, tryPiece, this.#wantsMore),
      ),
    ];
  }

  /** For a playout: finds the ways as a set of steps, where the rules allow, and lists none. */
  #findAtOnce(amount: Amount, scope: EffectScope): Code | undefined {
    if (!this.#open || scope.place !== 'turn') return undefined;
    const steps = amount(this.#onTrial(scope));
    const dependsOnPiece = wordsIn([steps]).some((word) => word.op === 'slot' && word.at === this.#from.at);
    if (steps.low < 0 || dependsOnPiece) return undefined;
    return [store(this.#amount, steps), ...this.#open.find(within(this.#amount, steps), this.list.length)];
  }

  /** Has a playout that found the ways as a set write this one of them into the list. */
  listWay(index: Value): Code {
    if (!this.#open) return [];
    const code: Instruction[] = [];
    const way = this.#open.wayAt(code, index, this.list.length, this.#amount);
    code.push(...this.list.write(index, { ...way, steps: this.#amount }));
    return [inPlayout(when(differ(this.#open.found, 0), code))];
  }

  #tryPieces(amount: Amount, scope: EffectScope, where?: Expression): Code {
    const lowering = this.#lowering;
    const search = this.#call(`search ${keyOf(scope)}`, () => this.#search(this.#onTrial(scope)));
    const tryPiece = (trial: EffectScope): Code => [
      store(this.#amount, amount(trial)),
      ...when(lowerGuard(lowering, where, trial), [search], this.#note('noPiece')),
    ];
    if (scope.place !== 'turn' || lowering.pieces === 1)
      return [store(this.#from, handOf(lowering, scope.actor, scope).step), ...tryPiece(scope)];
    const code = this.#eachPiece(scope, tryPiece);
    return (walks(lowering, scope) && !isWalkRemembered(lowering, this.forks, this.#amount)) || where || this.#probe
      ? code
      : [replacedInPlayout(code, this.#tryAllPieces(amount, scope))];
  }

  /** Works a way out to its end whatever objects, and keeps it if it counts: that is quicker than to mispredict. */
  #tryAllPieces(amount: Amount, scope: EffectScope): Code {
    const lowering = this.#lowering;
    const { memory, pieces } = lowering;
    const [from, trial, seat] = [this.#from, this.#onTrial(scope), scope.actor];
    const tryPiece = (counts: Value): Code => [
      store(this.#carried, carriedFrom(lowering, from)),
      store(this.#amount, amount(trial)),
      ...lowering.once('search all', () => this.#search(trial, counts)),
    ];
    if (hasStepSets(lowering)) return eachStepIn(lowering, movableSteps(lowering, seat), from, tryPiece(constant(1)));
    const index = lowering.once('piece tried', () => memory.slot({ low: 0, high: pieces }));
    const counts = lowering.once('piece counts', () => memory.slot(FLAG));
    const step = pieceAt(lowering, seat, index);
    const tryEach = block((_leave, restart) => [
      ...tryPiece(counts),
      ...when(differ(from, pieceAt(lowering, seat, pieces - 1)), [
        increment(index),
        store(counts, differ(step, from)),
        store(from, step),
        restart,
      ]),
    ]);
    return [
      store(index, leadingIndex(lowering, seat)),
      store(from, step),
      store(counts, not(isHome(lowering, seat, from))),
      tryEach,
    ];
  }

  #search(scope: EffectScope, counts?: Value): Code {
    const lowering = this.#lowering;
    const { definition, memory } = lowering;
    const must = scope.place === 'turn' ? definition.rules.must : [];
    const found = (trip: Trip, arrived: EffectScope, open: Value): Code => {
      const add = (kept: Value): Code => this.list.push({ ...trip, kept: memory.roll }, kept);
      if (must.length === 0) return add(open);
      const code: Instruction[] = [];
      const firstMet = must.reduceRight(
        (later: Value, condition, index) => select(lowerExpression(lowering, condition, arrived), index, later),
        constant(must.length),
      );
      const duty = lowering.keep(code, firstMet);
      return when(open, [
        ...code,
        ...when(less(duty, this.#duty), [store(this.#duty, duty), ...this.list.clear()]),
        ...when(equal(duty, this.#duty), add(constant(1))),
      ]);
    };
    const hand = scope.trial ?? handAt(lowering, scope.actor, this.#from);
    return lowerAttempt(lowering, {
      scope,
      hand,
      amount: this.#amount,
      forks: this.forks,
      found,
      ...(counts && { open: counts }),
      refused: (rule) => this.#note(rule),
    });
  }

  /** The event for these reasons, or else for those of the last search, if it had any. */
  refusal(scope: EffectScope, given?: Refusal[]): (read: Reader) => (GameEvent & { type: 'refused' }) | undefined {
    const { square } = handOf(this.#lowering, scope.actor, scope);
    return (read) => {
      const rules = given ?? REFUSALS.filter((_, bit) => (read.number(this.#refusals) >> bit) & 1);
      const [rule] = rules;
      if (!rule) return undefined;
      const why = {
        node: NODE_OF_REFUSAL[rule],
        rule,
        ...(rules.length > 1 && { rules }),
        ...(!given && bansNoted(read)),
      };
      const where = { square: read.number(square), steps: read.number(this.#amount) };
      return { type: 'refused', seat: seatNumber(read, scope.actor), ...why, ...where };
    };
  }
}
