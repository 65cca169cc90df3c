import {
  isBuiltin,
  MAX_VALUE,
  type Builtin,
  type Comparison,
  type Expression,
  type Template,
  type TermUse,
  type Variable,
  type Writable,
} from '../../file/model/expression.js';
import type { Cell, Range, Reader, Slot, Value } from '../ir/instruction.js';
import { cardCell, cell } from '../ir/memory.js';
import { numberIn } from '../../file/model/fold.js';
import { isMovers, someOrNone, variableIn, type ExpressionOf } from '../../file/model/patterns.js';
import { isSameEverywhere } from '../../file/model/terms.js';
import { allEffects } from '../../file/model/walk.js';
import { squareStart } from '../../file/model/seating.js';
import {
  abs,
  all,
  any,
  binary,
  clamp,
  constant,
  differ,
  equal,
  FLAG,
  fold,
  fromTable,
  minus,
  not,
  plus,
  select,
  spanning,
  sum,
  within,
  withQuicker,
  WORD,
} from '../ir/value.js';
import { Lowering, type EffectScope, type Hand } from './lowering.js';
import { friendsOf, piecesOn } from './meetings.js';
import { handAt, handOf, lastStep, overPieces, piecesHome } from './pieces.js';
import { seekKind, squareAt, togo } from './roads.js';
import { allSeats, deciderIn, isPlaying, teamOf } from './seats.js';

export const ANY_NUMBER: Range = { low: -MAX_VALUE, high: MAX_VALUE };

/** Holds a result to the format's bounds. */
export function held(value: Value): Value {
  return clamp(value, ANY_NUMBER);
}

export function lowerExpression(lowering: Lowering, expression: Expression, scope: EffectScope): Value {
  const lower = (inner: Expression): Value => lowerExpression(lowering, inner, scope);
  switch (expression.kind) {
    case 'literal':
    case 'constant':
      return held(constant(Number(expression.value)));
    case 'variable':
      return readVariable(lowering, expression.variable, scope, expression.ofMover);
    case 'negate':
      return minus(0, lower(expression.operand));
    case 'abs':
      return abs(lower(expression.operand));
    case 'not':
      return not(lower(expression.operand));
    case 'arithmetic':
      return held(binary(expression.operator, lower(expression.left), lower(expression.right)));
    case 'compare': {
      const value = compare(expression.operator, lower(expression.left), lower(expression.right));
      const quicker = byLastPiece(lowering, expression, scope);
      return quicker ? withQuicker(value, quicker) : value;
    }
    case 'and':
    case 'or':
      return binary(expression.kind, lower(expression.left), lower(expression.right));
    case 'in': {
      const operand = lower(expression.operand);
      return any(...expression.list.map((item) => equal(operand, lower(item))));
    }
    case 'min':
    case 'max':
      return fold(expression.kind, expression.operands.map(lower), 0);
    case 'if':
      return select(lower(expression.condition), lower(expression.then), lower(expression.else));
    case 'is': {
      const { base, bit } = lowering.table.bitOf(expression.squareKind);
      return binary('&', binary('>>', fromTable(plus(squareOf(lowering, scope), base), WORD), bit), 1);
    }
    case 'next':
    case 'previous': {
      const nth = expression.kind === 'next' ? lower(expression.nth) : undefined;
      return seekKind(lowering, expression.squareKind, scope.actor, pieceOf(lowering, scope).step, nth);
    }
    case 'squareStat':
      return squareStatAt(lowering, expression.id, lower(expression.square));
    case 'friends':
    case 'rivals':
      return piecesOn(lowering, expression.kind, scope.actor, lower(expression.square), scope);
    case 'pieces':
    case 'squares': {
      const { condition, amount } = expression;
      const term = (inner: EffectScope): Value => {
        const holds = lowerExpression(lowering, condition, inner);
        return amount ? select(holds, lowerExpression(lowering, amount, inner), 0) : holds;
      };
      return held(
        expression.kind === 'pieces' ? sumOverPieces(lowering, scope, term) : sumOverSquares(lowering, scope, term),
      );
    }
    case 'can':
    case 'canAll':
      return scope.answers?.get(expression) ?? unknown(lowering, FLAG);
    case 'most':
    case 'least':
    case 'count':
      return overPlayers(lowering, expression.kind, expression.operand, scope);
    case 'term':
      return lowerExpression(lowering, expression.body, insideTerm(lowering, expression, scope));
  }
}

export function insideTerm(lowering: Lowering, use: TermUse, scope: EffectScope): EffectScope {
  const parameters = new Map(use.arguments.map(({ id, value }) => [id, lowerExpression(lowering, value, scope)]));
  return {
    ...scope,
    parameters,
    ...(use.ofMover && { actor: scope.mover, isVisited: false, piece: undefined, square: undefined }),
  };
}

/** A condition that may be left out, and then holds. */
export function lowerGuard(lowering: Lowering, guard: Expression | undefined, scope: EffectScope): Value {
  return guard ? lowerExpression(lowering, guard, scope) : constant(1);
}

/** One that may be left out, and then never holds. */
export function lowerRule(lowering: Lowering, rule: Expression | undefined, scope: EffectScope): Value {
  return rule ? lowerExpression(lowering, rule, scope) : constant(0);
}

export function lowerTemplate(lowering: Lowering, template: Template, scope: EffectScope): (read: Reader) => string {
  const parts = template.map((part): ((read: Reader) => string) => {
    if (part.kind === 'text') return () => part.text;
    if (part.kind === 'player') return (read) => read.name(scope.actor);
    const value = lowerExpression(lowering, part.expression, scope);
    return (read) => String(part.kind === 'number' ? read.number(value) : read.number(value) === 1);
  });
  return (read) => parts.map((part) => part(read)).join('');
}

/** The `text` key of an event, where the file gives a text. */
export function lowerText(
  lowering: Lowering,
  text: Template | undefined,
  scope: EffectScope,
): (read: Reader) => { text?: string } {
  const words = text && lowerTemplate(lowering, text, scope);
  return (read) => (words ? { text: words(read) } : {});
}

export type StatOrShared = Extract<Writable, { kind: 'stat' | 'shared' }>;

export function wordOf({ memory }: Lowering, { kind, id }: StatOrShared, seat: Value): Slot | Cell {
  return kind === 'shared' ? memory.shared.get(id)! : cell(memory.stats.get(id)!, seat);
}

/** Stands for what is not known where an expression is lowered only to learn its bounds. */
function unknown({ memory }: Lowering, range: Range): Value {
  return memory.slot(range);
}

/** Bounds that the candidate of any `number` keeps. */
function anyCandidate(lowering: Lowering): Value {
  return lowering.once('any candidate', () => {
    const scope = { ...lowering.scope('turn'), candidate: unknown(lowering, ANY_NUMBER) };
    const ends = allEffects(lowering.definition).flatMap((each) =>
      each.kind === 'number' ? [each.from, each.to] : [],
    );
    return unknown(lowering, spanning([FLAG, ...ends.map((end) => lowerExpression(lowering, end, scope))]));
  });
}

function pieceOf(lowering: Lowering, scope: EffectScope, ofMover: boolean = false): Hand {
  return ofMover ? handOf(lowering, scope.mover, scope) : (scope.piece ?? handOf(lowering, scope.actor, scope));
}

/** "This square": the one being visited, or else the piece's. */
export function squareOf(lowering: Lowering, scope: EffectScope, ofMover: boolean = false): Value {
  return (ofMover ? undefined : scope.square) ?? pieceOf(lowering, scope, ofMover).square;
}

export function squareStatAt(lowering: Lowering, id: string, square: Value): Value {
  const { definition, geometry, memory, players, table } = lowering;
  const index = clamp(square, { low: 0, high: geometry.last + 1 });
  const row = memory.squareStats.get(id);
  if (row) return cell(row, index);
  const start = (each: number): number => squareStart(definition, players, id, each);
  return table.lookUp(`square stat ${id}`, geometry.last + 2, start)(index);
}

function sumOverPieces(lowering: Lowering, scope: EffectScope, term: (scope: EffectScope) => Value): Value {
  return overPieces(lowering, scope.actor, scope, (step) =>
    term({ ...scope, square: undefined, piece: handAt(lowering, scope.actor, step) }),
  );
}

/** Whether some piece lies behind a step, as in `pieces(step < 19) > 0`, is settled by the last one of the sorted row. */
function byLastPiece(
  lowering: Lowering,
  { left, operator, right }: ExpressionOf<'compare'>,
  scope: EffectScope,
): Value | undefined {
  const { course, definition, pieces } = lowering;
  if (
    left.kind !== 'pieces' ||
    left.amount ||
    pieces < 3 ||
    definition.links.size > 0 ||
    definition.rules.own === 'carry'
  )
    return undefined;
  const [asked, test] = [someOrNone(operator, numberIn(right) ?? Infinity), left.condition];
  if (!asked || test.kind !== 'compare' || variableIn(test.left)?.kind !== 'step' || isMovers(test.left))
    return undefined;
  const isBound = isSameEverywhere(test.right) || isBuiltin(test.right, 'fromStep');
  if (test.operator === '==' ? numberIn(test.right) !== course.start : !isBound || !test.operator.startsWith('<'))
    return undefined;
  const last = handAt(lowering, scope.actor, lastStep(lowering, scope.actor, scope));
  const holds = lowerExpression(lowering, test, { ...scope, square: undefined, piece: last });
  return asked === 'some' ? holds : not(holds);
}

function sumOverSquares(lowering: Lowering, scope: EffectScope, term: (scope: EffectScope) => Value): Value {
  const here = squareOf(lowering, scope);
  return sum(
    Array.from({ length: lowering.geometry.last }, (_, index) => term({ ...scope, here, square: constant(index + 1) })),
  );
}

export function readVariable(lowering: Lowering, variable: Variable, scope: EffectScope, ofMover: boolean): Value {
  const seat = ofMover ? scope.mover : scope.actor;
  switch (variable.kind) {
    case 'stat':
    case 'shared':
      return wordOf(lowering, variable, seat);
    case 'position':
      return pieceOf(lowering, scope, ofMover).square;
    case 'step':
      return pieceOf(lowering, scope, ofMover).step;
    case 'squareStat':
      return squareStatAt(lowering, variable.id, squareOf(lowering, scope, ofMover));
    case 'bag':
      return cell(lowering.memory.bags.get(variable.object)!, seat);
    case 'hand': {
      const { cards, sizes } = lowering.memory.hands.get(variable.deck)!;
      const { cards: kinds } = lowering.definition.decks.get(variable.deck)!;
      const index = kinds.findIndex(({ id }) => id === variable.card);
      const holder = deciderIn(lowering, scope, ofMover);
      return index < 0
        ? cell(sizes, holder)
        : within(cardCell(cards, holder, index), { low: 0, high: kinds[index]!.count });
    }
    case 'die':
      return lowering.memory.dice[variable.number - 1] ?? constant(0);
    case 'argument':
      return scope.arguments?.get(variable.id) ?? unknown(lowering, ANY_NUMBER);
    case 'parameter':
      return scope.parameters?.get(variable.id) ?? unknown(lowering, ANY_NUMBER);
    case 'builtin':
      return readBuiltin(lowering, variable.name, scope, ofMover);
  }
}

function readBuiltin(lowering: Lowering, name: Builtin, scope: EffectScope, ofMover: boolean): Value {
  const { memory, geometry } = lowering;
  const seat = ofMover ? scope.mover : scope.actor;
  const piece = (): Hand => pieceOf(lowering, scope, ofMover);
  const fromStep = (): Value => scope.trial?.lies ?? unknown(lowering, memory.position);
  switch (name) {
    case 'seat':
      return plus(seat, 1);
    case 'team':
      return plus(teamOf(lowering, seat), 1);
    case 'place':
      return binary('max', cell(memory.standing, seat), 0);
    case 'skipping':
      return differ(cell(memory.skips, seat), 0);
    case 'number':
      return scope.candidate ?? anyCandidate(lowering);
    case 'roll':
    case 'origin':
    case 'heading':
    case 'round':
    case 'picked':
      return memory[name];
    case 'from':
      return memory.jumpFrom;
    case 'to':
      return memory.jumpTo;
    case 'fromStep':
      return fromStep();
    case 'fromSquare':
      return squareAt(lowering, scope.mover, fromStep());
    case 'players':
    case 'pieces':
      return constant(lowering[name]);
    case 'last':
    case 'rows':
    case 'columns':
      return constant(geometry[name]);
    case 'togo':
      return togo(lowering, seat, piece().step);
    case 'home':
      return piecesHome(lowering, seat, scope);
    case 'friends':
      return friendsOf(lowering, seat, piece(), scope);
    case 'rivals':
      return piecesOn(lowering, name, seat, piece().square, scope);
    case 'square':
      return squareOf(lowering, scope, ofMover);
    case 'here':
      return scope.here ?? squareOf(lowering, scope);
  }
}

function compare(operator: Comparison, left: Value, right: Value): Value {
  if (operator === '>') return binary('<', right, left);
  if (operator === '>=') return binary('<=', right, left);
  return binary(operator, left, right);
}

function overPlayers(
  lowering: Lowering,
  kind: 'most' | 'least' | 'count',
  operand: Expression,
  scope: EffectScope,
): Value {
  const players = allSeats(lowering).map((actor) => ({
    playing: isPlaying(lowering, actor, scope.place),
    value: lowerExpression(lowering, operand, { ...scope, actor }),
  }));
  if (kind === 'count') return sum(players.map(({ playing, value }) => all(playing, value)));
  const worst = kind === 'most' ? -MAX_VALUE : MAX_VALUE;
  const values = players.map(({ playing, value }) => select(playing, value, worst));
  return select(any(...players.map(({ playing }) => playing)), fold(kind === 'most' ? 'max' : 'min', values, 0), 0);
}
