import type { Definition } from '../model/definition.js';
import type { Dice, Effect, Effects } from '../model/effect.js';
import type { Expression } from '../model/expression.js';
import { LIMITS } from '../model/limits.js';
import { allEffects } from '../model/walk.js';
import type { Board } from '../model/board.js';
import type { Estimator } from './estimate.js';
import { exactly, held, isExact, type Interval } from './interval.js';
import { distinct, either, inDoubt, keyOf, type Step } from './steps.js';

/** The game is too large or too free to follow, so nothing is certain of it. */
export class Untraceable extends Error {}

const MOST_WORK = 1_000_000;
const MOST_DEPTH = 100;

type Context = 'turn' | 'landing' | 'visit';

/**
 * Follows one piece over a fixed board, taking both ways at every condition that it cannot decide.
 * It therefore finds every move that the engine can make, and some more; a test holds it to that.
 */
export class Traffic {
  /** The squares on which the turns followed so far may land. */
  readonly landed = new Set<number>();
  readonly #removable: ReadonlySet<string>;
  #work = 0;
  #depth = 0;

  constructor(
    readonly definition: Definition,
    readonly board: Board,
    readonly estimator: Estimator,
  ) {
    this.#removable = new Set(
      allEffects(definition).flatMap((effect) => (effect.kind === 'remove' ? [effect.jump] : [])),
    );
  }

  /** How a turn that begins on this square may end. */
  turnFrom(position: number): Step[] {
    const start: Step = { position, origin: position, roll: 0, heading: 1, stir: 'none', isSure: true };
    return this.#run(this.definition.turn, start, 'turn');
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work + this.estimator.work / 4 > MOST_WORK || this.#depth > MOST_DEPTH) throw new Untraceable();
  }

  #run(effects: Effects, start: Step, context: Context): Step[] {
    let steps = [start];
    this.#depth++;
    this.#spend(1);
    for (const effect of effects) {
      const after = steps.flatMap((step) => {
        const results = this.#apply(effect, step, context);
        this.#spend(1 + results.length);
        return results;
      });
      steps = distinct(after);
    }
    this.#depth--;
    return steps;
  }

  #apply(effect: Effect, step: Step, context: Context): Step[] {
    const { actions, decks } = this.definition;
    const run = (effects: Effects): Step[] => this.#run(effects, step, context);
    const estimate = (expression: Expression): Interval =>
      this.estimator.estimate(expression, context === 'visit' ? {} : step);
    const squares = { low: this.board.start, high: this.board.last };
    const writes = 'assignments' in effect ? effect.assignments.filter(({ target }) => target.kind === 'position') : [];
    // Where players move one another's pieces, one piece alone tells nothing.
    if (context === 'visit' && (effect.kind === 'move' || effect.kind === 'goto' || writes.length > 0))
      throw new Untraceable();

    switch (effect.kind) {
      case 'roll':
        return this.#totals(effect.dice).map((roll) => ({ ...step, roll }));
      case 'move':
        return this.#each(
          held(estimate(effect.steps), { low: -LIMITS.steps, high: LIMITS.steps }),
          step,
          (steps, from) => this.#move(steps, from, context),
        );
      case 'goto':
        return this.#each(held(estimate(effect.square), squares), step, (position, from) =>
          this.#arrive({ ...from, position }, context),
        );
      case 'set':
      case 'add': {
        if (!writes[0]) return [step];
        const { low, high } = estimate(writes[0].value);
        const base = effect.kind === 'add' ? step.position : 0;
        return this.#each(held({ low: base + low, high: base + high }, squares), step, (position, from) => [
          { ...from, position, stir: position === from.position || from.stir === 'moved' ? from.stir : 'written' },
        ]);
      }
      case 'if':
        return this.#branch(
          estimate(effect.condition),
          () => run(effect.then),
          () => run(effect.else),
        );
      case 'choose': {
        const options = effect.options.map((option) => ({
          ...option,
          open: option.when ? estimate(option.when) : exactly(1),
        }));
        const picked = options.flatMap(({ open, do: effects }) =>
          open.high === 0 ? [] : open.low === 1 ? run(effects) : run(effects).map(inDoubt),
        );
        if (options.some(({ open }) => open.low === 1)) return picked;
        return [...picked, picked.every((each) => keyOf(each) === keyOf(step)) ? step : inDoubt(step)];
      }
      case 'draw':
        return decks.get(effect.deck)!.cards.flatMap((card) => run(card.do));
      case 'run':
        return run(actions.get(effect.action)!);
      case 'others':
      case 'opponent':
        return this.#run(effect.do, step, 'visit');
      default:
        return [step];
    }
  }

  #totals({ count, faces, modifier }: Dice): number[] {
    let totals = new Set([modifier]);
    for (let die = 0; die < count; die++) {
      this.#spend((totals.size * faces.length) / 8);
      totals = new Set([...totals].flatMap((total) => faces.map((face) => total + face)));
    }
    return [...totals].map((total) => held(exactly(total)).low);
  }

  #each(values: Interval, step: Step, go: (value: number, step: Step) => Step[]): Step[] {
    if (isExact(values)) return go(values.low, step);
    this.#spend(values.high - values.low);
    return Array.from({ length: values.high - values.low + 1 }, (_, index) =>
      go(values.low + index, inDoubt(step)),
    ).flat();
  }

  #branch(condition: Interval, whenTrue: () => Step[], whenFalse: () => Step[]): Step[] {
    if (!isExact(condition)) return either(whenTrue(), whenFalse());
    return condition.low === 1 ? whenTrue() : whenFalse();
  }

  #move(steps: number, step: Step, context: Context): Step[] {
    const { overshoot, enter } = this.definition.rules;
    const { start, last } = this.board;
    const aim = step.position + steps;
    if (steps === 0 || (overshoot === 'stay' && aim > last)) return [step];
    const bounces = overshoot === 'bounce' && aim > last;
    const position =
      overshoot === 'wrap'
        ? ((((aim - 1) % last) + last) % last) + 1
        : Math.max(start, bounces ? 2 * last - aim : Math.min(aim, last));
    const go = (): Step[] => {
      const moved = { ...step, position, heading: steps < 0 || bounces ? -1 : 1 };
      if (overshoot === 'wrap' && aim > last) this.requireStill(this.definition.on.lap, moved);
      return this.#arrive(moved, context);
    };
    const isBarred = enter && context === 'turn' && step.position === start;
    return isBarred ? this.#branch(this.estimator.estimate(enter, step), go, () => [step]) : go();
  }

  /** Gives up on a game in which these effects move the piece. */
  requireStill(effects: Effects, step: Step): void {
    this.#run(effects, step, 'visit');
  }

  #arrive(step: Step, context: Context): Step[] {
    if (context !== 'turn') return [{ ...step, stir: 'moved' }];
    const { rules, on, players } = this.definition;
    const resting: Step[] = [];
    const seen = new Set<string>();
    const arrivals = [step];
    for (const arrival of arrivals) {
      const key = `${keyOf(arrival)} ${arrival.isSure}`;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const next of this.#meet({ ...arrival, stir: 'none' }))
        (next.stir === 'moved' && rules.chain ? arrivals : resting).push(next);
    }
    const returned =
      rules.occupied === 'return' && players.max > 1
        ? resting.map((each) => inDoubt({ ...each, position: each.origin }))
        : [];
    return [...resting, ...returned]
      .flatMap((each) => this.#run(on.land, each, 'landing'))
      .map((each) => ({ ...each, roll: step.roll, stir: 'none' }));
  }

  /** Step 1 of a landing: the kinds of the square, its object, and its snake or ladder, until one stirs the piece. */
  #meet(arrival: Step): Step[] {
    const { squares, objects, on } = this.definition;
    const square = arrival.position;
    let steps = [arrival];
    const meet = (act: (step: Step) => Step[]): void => {
      steps = distinct(steps.flatMap((step) => (step.stir === 'none' ? act(step) : [step])));
    };
    this.#spend(1);
    this.landed.add(square);
    for (const kind of this.board.kindsAt(square)) meet((step) => this.#run(squares.get(kind)!.do, step, 'landing'));

    const object = objects.get(this.board.objects.get(square) ?? '');
    if (object) {
      meet((step) => {
        const taken = this.#run(object.do, step, 'landing');
        return object.pickup === 'never'
          ? taken
          : object.pickup === 'ask'
            ? [step, ...taken.map(inDoubt)]
            : either(taken, [step]);
      });
    }
    const to = this.board.snakes.get(square) ?? this.board.ladders.get(square);
    if (to === undefined) return steps;
    const jump = to < square ? 'snake' : 'ladder';
    const hook = on[jump];
    meet((step) => {
      if (!hook) return [{ ...step, position: to, stir: 'moved' }];
      const after = this.#run(hook, { ...step, from: square, to }, 'landing');
      return this.#removable.has(jump) ? [...after, inDoubt(step)] : after;
    });
    return steps;
  }
}
