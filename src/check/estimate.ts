import { seek } from '../ir/arithmetic.js';
import type { Definition } from '../model/definition.js';
import type { Dice } from '../model/effect.js';
import { MAX_VALUE, type Builtin, type Expression, type Variable } from '../model/expression.js';
import { allEffects } from '../model/walk.js';
import {
  ANY,
  calculate,
  compare,
  exactly,
  extreme,
  held,
  isExact,
  MAYBE,
  not,
  spanning,
  type Interval,
} from './interval.js';

/** What is known of the acting player at some moment on the fixed board. */
export type Known = Partial<Record<'position' | 'roll' | 'origin' | 'heading' | 'from' | 'to', number>>;

/** Bounds the value of an expression. The bounds may be loose, but no game ever leaves them. */
export class Estimator {
  /** The stats and shared values that anything changes. */
  readonly written = new Set<string>();
  /** Parts of expressions estimated so far, by which a search limits its effort. */
  work = 0;
  readonly #builtins: Partial<Record<Builtin, Interval>>;
  readonly #dice: readonly Dice[];
  readonly #faces: Interval;
  readonly #mostDice: number;
  /** For each kind of square, a table as `seek` reads it. */
  readonly #kinds = new Map<string, Int32Array>();

  constructor(readonly definition: Definition) {
    const { board, random, players, objects, squares, win, placement } = definition;
    const effects = allEffects(definition);
    for (const { target } of effects.flatMap((effect) => ('assignments' in effect ? effect.assignments : []))) {
      if ('id' in target) this.written.add(target.id);
    }
    if ([...objects.values(), ...squares.values()].some(({ points }) => points !== 0)) this.written.add('score');
    for (const [kind, at] of placement.squares) this.#kinds.set(kind, Int32Array.from([2, 2 + at.length].concat(at)));

    this.#dice = effects.flatMap((effect) => (effect.kind === 'roll' ? [effect.dice] : []));
    const spans = new Map([...new Set(this.#dice.map((dice) => dice.faces))].map((faces) => [faces, spanning(faces)]));
    const ends = (of: (dice: Dice, face: number) => number): Interval =>
      held(
        spanning([
          0,
          ...this.#dice.flatMap((dice) => [
            of(dice, spans.get(dice.faces)!.low),
            of(dice, spans.get(dice.faces)!.high),
          ]),
        ]),
      );
    this.#faces = ends((_dice, face) => face);
    this.#mostDice = ends((dice) => dice.count).high;

    const sides = random?.size ? [random.size.min, random.size.max] : [];
    const last = spanning([board?.last ?? 0, ...sides.map((side) => side * side)]);
    const square = { low: board?.start ?? 0, high: last.high };
    this.#builtins = {
      seat: { low: 1, high: players.max },
      place: { low: 0, high: players.max },
      skipping: MAYBE,
      roll: ends((dice, face) => dice.count * face + dice.modifier),
      origin: square,
      heading: { low: -1, high: 1 },
      from: square,
      to: square,
      round: { low: 1, high: win.rounds ?? MAX_VALUE },
      players: { low: players.min, high: players.max },
      last,
      rows: spanning([board?.rows ?? 0, ...sides]),
      columns: spanning([board?.columns ?? 0, ...sides]),
    };
  }

  /** Given a position, the game is taken to be on its fixed board. */
  estimate(expression: Expression, known: Known = {}): Interval {
    const inner = (part: Expression): Interval => this.estimate(part, known);
    this.work++;
    switch (expression.kind) {
      default:
        throw new Error('UNBUILT');
      case 'literal':
      case 'constant':
        return exactly(Number(expression.value));
      case 'variable':
        return this.#variable(expression.variable, known);
      case 'negate':
        return calculate('-', exactly(0), inner(expression.operand));
      case 'abs': {
        const { low, high } = inner(expression.operand);
        return { low: Math.max(0, low, -high), high: Math.max(-low, high) };
      }
      case 'not':
        return not(inner(expression.operand));
      case 'arithmetic':
        return calculate(expression.operator, inner(expression.left), inner(expression.right));
      case 'compare':
        return compare(expression.operator, inner(expression.left), inner(expression.right));
      case 'and':
      case 'or':
        return extreme(expression.kind === 'and' ? 'min' : 'max', [inner(expression.left), inner(expression.right)]);
      case 'in': {
        const operand = inner(expression.operand);
        return extreme(
          'max',
          expression.list.map((item) => compare('==', operand, inner(item))),
        );
      }
      case 'min':
      case 'max':
        return extreme(expression.kind, expression.operands.map(inner));
      case 'is':
        if (known.position === undefined) return MAYBE;
        return exactly(
          Number(seek(this.#kinds.get(expression.squareKind)!, 0, known.position - 1, 1, false, -1) === known.position),
        );
      case 'next':
        return this.#seek(expression.squareKind, known, extreme('max', [inner(expression.nth), exactly(1)]));
      case 'previous':
        return this.#seek(expression.squareKind, known, exactly(-1));
      case 'count':
        return this.#builtins.place!;
      case 'most':
      case 'least': {
        const { low, high } = this.estimate(expression.operand);
        return spanning([0, low, high]);
      }
    }
  }

  #seek(kind: string, { position }: Known, steps: Interval): Interval {
    const { board, rules } = this.definition;
    if (!board || position === undefined || !isExact(steps)) return this.#builtins.origin!;
    const otherwise = steps.low > 0 ? board.last : board.start;
    return exactly(seek(this.#kinds.get(kind)!, 0, position, steps.low, rules.overshoot === 'wrap', otherwise));
  }

  #variable(variable: Variable, known: Known): Interval {
    const { stats, shared, board } = this.definition;
    switch (variable.kind) {
      case 'position':
        return known.position === undefined ? this.#builtins.origin! : exactly(known.position);
      case 'bag':
        return { ...ANY, low: 0 };
      case 'die':
        return variable.number > this.#mostDice ? exactly(0) : this.#faces;
      case 'builtin': {
        const fixed: Partial<Record<Builtin, number>> = known.position === undefined || !board ? {} : board;
        const value = known[variable.name as keyof Known] ?? fixed[variable.name];
        return value === undefined ? this.#builtins[variable.name]! : exactly(value);
      }
      case 'step':
        throw new Error('UNBUILT');
      default: {
        const { start, min, max } = (variable.kind === 'stat' ? stats : shared).get(variable.id)!;
        return this.written.has(variable.id) ? { low: min, high: max } : exactly(start);
      }
    }
  }
}
