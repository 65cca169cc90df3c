// Which parts of a file's rules bear on one square. A rule does if it names the square, as `friends(27)` and `goto: 7`
// do, or if it has a condition about a square that singles this one out (see file/model/at-square.ts).

import { readsSquare, type Role, type Spot, type Spots } from '../../file/model/at-square.js';
import type { Definition } from '../../file/model/definition.js';
import type { Effect, Effects } from '../../file/model/effect.js';
import { operandsOf, partsOf, type Expression } from '../../file/model/expression.js';
import { fold, literal, numberIn, truthOf } from '../../file/model/fold.js';
import { squareStatIn } from '../../file/model/patterns.js';
import { effectsReached, makesMove } from '../../file/model/reasons.js';
import { withoutTerms } from '../../file/model/terms.js';
import { movesPiece, placesPiece } from '../../file/model/traits.js';
import { assignmentsIn, branchesOf, expressionsOf } from '../../file/model/walk.js';
import { spelledOut } from './rules/actions.js';
import type { RuleContext } from './rules/context.js';

/**
 * What a condition is for. A `trigger` makes something happen, so it bears wherever it may hold. A `fork` picks between
 * two things, of which the commoner is the usual game. A `ban` that may hold nearly everywhere is about moving as such.
 */
type Use = 'trigger' | 'fork' | 'ban';

const NEARLY_ALL = 7 / 8;

export class Bearing {
  readonly spot: Spot;
  readonly #definition: Definition;

  constructor(
    square: number,
    private readonly spots: Spots,
    private readonly context: RuleContext,
  ) {
    this.spot = spots.at(square);
    this.#definition = context.definition;
  }

  /** Whether a condition, or one inside it, bears on the square. */
  ofTest(written: Expression | undefined, use: Use, own: Role = 'piece'): boolean {
    if (!written) return false;
    const test = fold(withoutTerms(written));
    if (test.kind === 'or' && use !== 'fork')
      return [test.left, test.right].some((side) => this.ofTest(side, use, own));
    const live = (role: Role): number => 1 - this.spots.shareOf(test, role, false);
    const read = ([own, 'mover', 'from', 'origin'] as const).filter((role) => readsSquare(test, role));
    // `position == 26 and from < 26` is about square 26, and not about all the squares before it.
    const narrow = read.filter((role) => live(role) <= 1 / 2);
    const singlesOut = (role: Role): boolean => {
      const here = truthOf(this.spot.settle(test, role));
      const share = this.spots.shareOf(test, role, here);
      if (use === 'fork') return here === undefined || share <= 1 / 2;
      return here === undefined ? use === 'trigger' || live(role) < NEARLY_ALL : here && share < 1;
    };
    const isOff = read.includes(own) && use !== 'fork' && this.spot.valueOf(test, own) === false;
    return (
      (narrow.length > 0 ? narrow : read).some(singlesOut) || this.#names(test) || (!isOff && this.#within(test, use))
    );
  }

  /** The same for a number, which also bears where it reads a value that the square has. */
  ofNumber(written: Expression, use: Use = 'trigger', own: Role = 'piece'): boolean {
    const number = fold(withoutTerms(written));
    const readsValue = readsSquare(number, own) && partsOf(number).some((part) => squareStatIn(part, this.#definition));
    return (readsValue && this.spot.valueOf(number, own) !== 0) || this.#names(number) || this.#within(number, use);
  }

  #within(part: Expression, use: Use): boolean {
    if (part.kind === 'if' && this.ofTest(part.condition, 'fork')) return true;
    if (part.kind === 'count') return this.ofTest(part.operand, use);
    if (part.kind === 'pieces') return this.ofTest(part.condition, use);
    if (part.kind === 'squares') {
      if (truthOf(part.condition) === undefined) return this.ofTest(part.condition, use, 'visited');
      return part.amount !== undefined && this.ofNumber(part.amount, use, 'visited');
    }
    return operandsOf(part).some((operand) => this.#within(operand, use));
  }

  #names(expression: Expression): boolean {
    return partsOf(expression).some((part) => 'square' in part && this.#isThis(part.square));
  }

  #isThis(square: Expression): boolean {
    const number = fold(withoutTerms(square));
    return number.kind === 'if'
      ? [number.then, number.else].some((each) => this.#isThis(each))
      : numberIn(number) === this.spot.square;
  }

  /** Whether these effects name the square. */
  isNamedIn(effects: Effects): boolean {
    return effectsReached(effects, this.#definition).some((effect) => this.#isNamedBy(effect));
  }

  #isNamedBy(effect: Effect): boolean {
    const placings =
      effect.kind === 'set' ? assignmentsIn([effect]).filter(({ target }) => target.kind === 'position') : [];
    const aims = 'square' in effect ? [effect.square] : placings.map(({ value }) => value);
    return aims.some((aim) => this.#isThis(aim)) || expressionsOf(effect).some((each) => this.#names(each));
  }

  #ofEffect(effect: Effect): boolean {
    if (this.#isNamedBy(effect)) return true;
    if (effect.kind === 'if') {
      const isFork = effect.else.length > 0 || makesMove(effect.then, this.#definition);
      return this.ofTest(effect.condition, isFork ? 'fork' : 'trigger');
    }
    if (effect.kind === 'somewhere' || effect.kind === 'everywhere') {
      const isAnywhere = !effect.where || !readsSquare(effect.where, 'visited');
      return isAnywhere || this.ofTest(effect.where, 'trigger', 'visited');
    }
    const isTest = ({ kind }: Expression): boolean => ['compare', 'in', 'is', 'not', 'and', 'or'].includes(kind);
    const writesValue = assignmentsIn([effect]).some(({ target }) => target.kind === 'squareStat');
    return (
      writesValue ||
      expressionsOf(effect).some((each) =>
        isTest(withoutTerms(each)) ? this.ofTest(each, 'trigger') : this.ofNumber(each),
      )
    );
  }

  /** Those of the effects that bear on the square, each whole, and under the conditions that lead to it. */
  pruned(effects: Effects): Effects {
    const { definition, namedActions } = this.context;
    return spelledOut(effects, definition, namedActions).flatMap((effect): Effects => {
      if (this.#ofEffect(effect)) return [effect];
      if (effect.kind === 'somewhere' || effect.kind === 'everywhere') return this.isNamedIn(effect.do) ? [effect] : [];
      if (effect.kind !== 'if') {
        const inner =
          effect.kind === 'run'
            ? this.#ofAction(effect.action)
            : branchesOf(effect).some((list) => this.pruned(list).length > 0);
        return inner ? [effect] : [];
      }
      // Where its own condition is about other squares, so is what it governs.
      const truth = readsSquare(effect.condition, 'piece') ? this.spot.valueOf(effect.condition, 'piece') : undefined;
      const kept = (list: Effects, isOff: boolean): Effects =>
        isOff && !this.isNamedIn(list) ? [] : this.pruned(list);
      const [then, otherwise] = [
        kept(effect.then, truth === false && !makesMove(effect.then, definition)),
        kept(effect.else, truth === true && !makesMove(effect.else, definition)),
      ];
      return then.length + otherwise.length > 0 ? [{ ...effect, then, else: otherwise }] : [];
    });
  }

  readonly #actions = new Map<string, boolean>();

  #ofAction(id: string): boolean {
    if (!this.#actions.has(id)) this.#actions.set(id, this.pruned(this.#definition.actions.get(id)!).length > 0);
    return this.#actions.get(id)!;
  }

  /** What these effects come to for a piece that stands on the square. Once it may have left, the rest stay whole. */
  localised(effects: Effects): Effects {
    const { definition, namedActions } = this.context;
    const { spot } = this;
    const isNothing = (amount: Expression): boolean => spot.valueOf(amount, 'piece') === 0;
    let mayHaveLeft = false;
    return spelledOut(effects, definition, namedActions).flatMap((effect): Effects => {
      if (mayHaveLeft) return [effect];
      let here: Effects = [effect];
      if (effect.kind === 'if') {
        const condition = fold(spot.settle(fold(effect.condition), 'piece'));
        const branch = (list: Effects, taken: boolean): Effects =>
          truthOf(condition) === !taken ? [] : this.localised(list);
        const [then, otherwise] = [branch(effect.then, true), branch(effect.else, false)];
        here = then.length + otherwise.length > 0 ? [{ ...effect, condition, then, else: otherwise }] : [];
      } else if (effect.kind === 'others' || effect.kind === 'opponent' || effect.kind === 'everyone') {
        here = [{ ...effect, where: spot.settle(fold(effect.where ?? literal(true)), 'mover') }];
      } else if (effect.kind === 'add' || effect.kind === 'move' || effect.kind === 'pay') {
        const amounts = effect.kind === 'pay' ? effect.amounts.map(({ value }) => value) : expressionsOf(effect);
        if (amounts.every(isNothing)) here = [];
      } else if (effect.kind === 'run' && this.#isIdle(effect.action)) here = [];
      mayHaveLeft = effectsReached(here, definition).some(
        (each) => movesPiece(each) || placesPiece(each) || each.kind === 'draw' || each.kind === 'play',
      );
      return here;
    });
  }

  readonly #idleActions = new Map<string, boolean>();

  #isIdle(id: string): boolean {
    if (!this.#idleActions.has(id))
      this.#idleActions.set(id, this.localised(this.#definition.actions.get(id)!).length === 0);
    return this.#idleActions.get(id)!;
  }
}
