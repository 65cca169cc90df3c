// What a rule comes to once its square is known. The square's number, its kinds, its step and those of its values that
// can never change are put in the place of their names, and the rest is folded: `position == 27 and roll != 4` is false
// on every square but one. That is how a square's card finds its rules, whatever the file calls them. A hidden value is
// never put in, so nothing that follows from here can give one away.

import type { Board } from './board.js';
import { Course } from './course.js';
import type { Definition, Landmark } from './definition.js';
import type { Effects } from './effect.js';
import { mapOperands, operandsOf, type Expression } from './expression.js';
import { fold, literal, truthOf } from './fold.js';
import { effectsReached } from './reasons.js';
import { squareStart } from './seating.js';
import { withoutTerms } from './terms.js';
import { isColour, movesPiece, placesPiece } from './traits.js';
import { allEffects, assignmentsIn, branchesOf } from './walk.js';

/**
 * Which square is taken to be known: that of the piece that plain names mean; one that is being visited, while the
 * piece is elsewhere; the mover's, in a visit to another player; where a move begins; where the turn began.
 */
export type Role = 'piece' | 'visited' | 'mover' | 'from' | 'origin';

/** Inside these, names mean another player, piece or square. */
const COUNTING: readonly Expression['kind'][] = ['most', 'least', 'count', 'pieces', 'squares'];

/** Whether this part reads the square in this role, known or not. */
function isOf(part: Expression, role: Role): boolean {
  if (part.kind === 'is') return role === 'piece' || role === 'visited';
  if (part.kind !== 'variable') return false;
  const name = part.variable.kind === 'builtin' ? part.variable.name : part.variable.kind;
  if (role === 'from') return name === 'fromSquare' || name === 'fromStep';
  if (role === 'origin') return name === 'origin';
  const names = [
    'square',
    'squareStat',
    ...(role === 'visited' ? [] : ['position', 'step', 'togo', 'friends', 'rivals']),
  ];
  return part.ofMover === (role === 'mover') && names.includes(name);
}

export function readsSquare(expression: Expression, role: Role): boolean {
  const reads = (part: Expression): boolean =>
    isOf(part, role) || (!COUNTING.includes(part.kind) && operandsOf(part).some(reads));
  return reads(withoutTerms(expression));
}

export class Spot {
  /** Each seat and step that lie here. */
  readonly steps: readonly { readonly seat: number; readonly step: number }[];
  /** The square stats that stay here what they were at the start. */
  readonly #fixed: Set<string>;

  constructor(
    readonly square: number,
    private readonly definition: Definition,
    private readonly board: Board,
    readonly course: Course,
  ) {
    this.steps =
      course.routes.length === 0
        ? [{ seat: 0, step: square }]
        : course.routes.flatMap((route, seat) => route.flatMap((at, step) => (at === square ? { seat, step } : [])));
    const open = [...definition.squareStats.values()].filter((stat) => !stat.hidden || isColour(stat, definition));
    this.#fixed = new Set(open.map(({ id }) => id));
    if (this.#fixed.has('owner') && this.#start('owner') !== 0) this.#fixed.delete('owner');
    // A value that can change may open the way to a change of another.
    for (let before = 0; before !== this.#fixed.size;) {
      before = this.#fixed.size;
      for (const id of this.#written()) this.#fixed.delete(id);
    }
  }

  /** What the expression comes to here, if that is the same for every piece that can be here. */
  valueOf(expression: Expression, role: Role): number | boolean | undefined {
    const plain = withoutTerms(expression);
    const values = (this.steps.length > 0 ? this.steps : [undefined]).map((standing) => {
      const result = fold(this.#filled(plain, role, standing), (variable) =>
        variable.kind === 'builtin' && ['seat', 'team'].includes(variable.name)
          ? { min: 1, max: Math.max(2, this.definition.players.max) }
          : undefined,
      );
      return result.kind === 'literal' ? result.value : undefined;
    });
    return new Set(values).size === 1 ? values[0] : undefined;
  }

  /** The expression, with each condition in it that the square settles put as true or false. */
  settle(expression: Expression, role: Role): Expression {
    const value = readsSquare(expression, role) ? this.valueOf(expression, role) : undefined;
    if (typeof value === 'boolean') return literal(value);
    const isOpen = !COUNTING.includes(expression.kind) && expression.kind !== 'term';
    return isOpen ? mapOperands(expression, (operand) => this.settle(operand, role)) : expression;
  }

  #start(id: string): number {
    return squareStart(this.definition, this.definition.players.max, id, this.square);
  }

  #filled(part: Expression, role: Role, standing: Spot['steps'][number] | undefined): Expression {
    const { board, course, square } = this;
    if (COUNTING.includes(part.kind) || part.kind === 'term') return part;
    if (part.kind === 'is') return isOf(part, role) ? literal(board.kindsAt(square).includes(part.squareKind)) : part;
    if (part.kind !== 'variable') return mapOperands(part, (operand) => this.#filled(operand, role, standing));
    const { variable } = part;
    const name = variable.kind === 'builtin' ? variable.name : variable.kind;
    if (name === 'last' || name === 'rows' || name === 'columns') return literal(board[name]);
    if (!isOf(part, role) || name === 'friends' || name === 'rivals') return part;
    if (variable.kind === 'squareStat') return this.#fixed.has(variable.id) ? literal(this.#start(variable.id)) : part;
    if (name !== 'step' && name !== 'fromStep' && name !== 'togo') return literal(square);
    if (!standing) return part;
    return literal(name === 'togo' ? course.togo(standing.seat, standing.step) : standing.step);
  }

  /** The square stats that some effect may write here. It errs towards yes. */
  #written(): Set<string> {
    const { definition, board, square } = this;
    const ids = new Set<string>();
    const seen = new Set<string>();
    const visit = (effects: Effects, isHere: boolean): void => {
      for (const effect of effects) {
        for (const { target, ofMover } of assignmentsIn([effect]))
          if (target.kind === 'squareStat' && (isHere || ofMover)) ids.add(target.id);
        if (effect.kind === 'run' && !seen.has(`${isHere} ${effect.action}`)) {
          seen.add(`${isHere} ${effect.action}`);
          visit(definition.actions.get(effect.action)!, isHere);
        }
        const isVisit = effect.kind === 'everywhere' || effect.kind === 'somewhere';
        const isOwn = ['if', 'choose', 'repeat'].includes(effect.kind);
        const mayBeHere = isVisit ? !effect.where || this.valueOf(effect.where, 'visited') !== false : isHere || !isOwn;
        for (const branch of branchesOf(effect)) visit(branch, mayBeHere);
      }
    };
    const staysPut = ({ do: effects }: Landmark): boolean =>
      !effectsReached(effects, definition).some(
        (each) => movesPiece(each) || placesPiece(each) || each.kind === 'draw' || each.kind === 'play',
      );
    const roots = rootsOf(definition);
    visit(roots, true);
    for (const kind of definition.squares.values()) {
      const isHere = board.kindsAt(square).includes(kind.id);
      visit(kind.pass, isHere);
      visit(kind.do, isHere || !staysPut(kind));
    }
    return ids;
  }
}

const roots = new WeakMap<Definition, Effects>();

/** The outermost effects of the file, but for those of its actions and its kinds of square. */
function rootsOf(definition: Definition): Effects {
  if (!roots.has(definition)) {
    const all = allEffects(definition).filter(({ node }) => !/^(actions|squares)\./.test(node));
    const inner = new Set(all.flatMap(branchesOf).flat());
    roots.set(
      definition,
      all.filter((effect) => !inner.has(effect)),
    );
  }
  return roots.get(definition)!;
}

/** So many squares tell well enough what is usual on a board. */
const SAMPLED = 120;

/** The squares of one board. */
export class Spots {
  readonly #course: Course;
  readonly #known = new Map<number, Spot>();
  readonly #outcomes = new Map<string, (boolean | undefined)[]>();

  constructor(
    private readonly definition: Definition,
    private readonly board: Board,
  ) {
    this.#course = new Course(definition, board, definition.routes.length);
  }

  at(square: number): Spot {
    if (!this.#known.has(square)) this.#known.set(square, new Spot(square, this.definition, this.board, this.#course));
    return this.#known.get(square)!;
  }

  /** The share of the squares on which the test comes to this; undefined is for a test that stays open. */
  shareOf(test: Expression, role: Role, outcome: boolean | undefined): number {
    const key = JSON.stringify([test, role]);
    if (!this.#outcomes.has(key)) {
      const { last } = this.board;
      // Multiples of an irrational number fall in step with no pattern of the board.
      const squares = Array.from({ length: Math.min(last, SAMPLED) }, (_, index) =>
        last > SAMPLED ? 1 + Math.floor(((index * Math.SQRT2) % 1) * last) : index + 1,
      );
      const truth = (square: number): boolean | undefined => truthOf(this.at(square).settle(test, role));
      this.#outcomes.set(key, squares.map(truth));
    }
    const outcomes = this.#outcomes.get(key)!;
    return outcomes.filter((each) => each === outcome).length / outcomes.length;
  }
}
