import {
  MAX_VALUE,
  type Builtin,
  type Comparison,
  type Expression,
  type Template,
  type Variable,
  type Writable,
} from '../model/expression.js';
import type { Cell, Reader, Slot, Value } from '../ir/instruction.js';
import type { Lowering, Scope } from './lowering.js';
import { cell } from '../ir/memory.js';
import { allSeats, isPlaying } from './seats.js';
import {
  abs,
  all,
  any,
  binary,
  clamp,
  constant,
  differ,
  equal,
  fold,
  fromTable,
  minus,
  not,
  plus,
  select,
  sum,
  WORD,
} from '../ir/value.js';

/** Holds a result to the format's bounds. */
export function held(value: Value): Value {
  return clamp(value, { low: -MAX_VALUE, high: MAX_VALUE });
}

export function lowerExpression(lowering: Lowering, expression: Expression, scope: Scope): Value {
  const lower = (inner: Expression): Value => lowerExpression(lowering, inner, scope);
  const { geometry, memory, wraps } = lowering;
  const position = cell(memory.position, scope.actor);
  switch (expression.kind) {
    default:
      throw new Error('UNBUILT');
    case 'literal':
    case 'constant':
      return held(constant(Number(expression.value)));
    case 'variable':
      return read(lowering, expression.variable, expression.ofMover ? scope.mover : scope.actor);
    case 'negate':
      return minus(0, lower(expression.operand));
    case 'abs':
      return abs(lower(expression.operand));
    case 'not':
      return not(lower(expression.operand));
    case 'arithmetic':
      return held(binary(expression.operator, lower(expression.left), lower(expression.right)));
    case 'compare':
      return compare(expression.operator, lower(expression.left), lower(expression.right));
    case 'and':
    case 'or':
      return binary(expression.kind, lower(expression.left), lower(expression.right));
    case 'in': {
      const operand = lower(expression.operand);
      return fold(
        'or',
        expression.list.map((item) => equal(operand, lower(item))),
        0,
      );
    }
    case 'min':
    case 'max':
      return fold(expression.kind, expression.operands.map(lower), 0);
    case 'is': {
      const { base, bit } = lowering.table.bitOf(expression.squareKind);
      return binary('&', binary('>>', fromTable(plus(position, base), WORD), bit), 1);
    }
    case 'next':
      return seekKind(
        lowering,
        expression.squareKind,
        position,
        binary('max', lower(expression.nth), 1),
        wraps,
        geometry.last,
      );
    case 'previous':
      return seekKind(lowering, expression.squareKind, position, constant(-1), wraps, geometry.start);
    case 'most':
    case 'least':
    case 'count':
      return overPlayers(lowering, expression.kind, expression.operand, scope);
  }
}

/** A condition that may be left out, and then holds. */
export function lowerGuard(lowering: Lowering, guard: Expression | undefined, scope: Scope): Value {
  return guard ? lowerExpression(lowering, guard, scope) : constant(1);
}

export function lowerTemplate(lowering: Lowering, template: Template, scope: Scope): (read: Reader) => string {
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
  scope: Scope,
): (read: Reader) => { text?: string } {
  const words = text && lowerTemplate(lowering, text, scope);
  return (read) => (words ? { text: words(read) } : {});
}

export function wordOf({ memory }: Lowering, variable: Writable, seat: Value): Slot | Cell {
  if (variable.kind === 'shared') return memory.shared.get(variable.id)!;
  return cell(variable.kind === 'stat' ? memory.stats.get(variable.id)! : memory.position, seat);
}

function read(lowering: Lowering, variable: Variable, seat: Value): Value {
  switch (variable.kind) {
    case 'bag':
      return cell(lowering.memory.bags.get(variable.object)!, seat);
    case 'die':
      return lowering.memory.dice[variable.number - 1] ?? constant(0);
    case 'argument':
      throw new Error('UNBUILT');
    case 'builtin':
      return readBuiltin(lowering, variable.name, seat);
    default:
      return wordOf(lowering, variable, seat);
  }
}

function readBuiltin({ memory, geometry, players }: Lowering, name: Builtin, seat: Value): Value {
  switch (name) {
    default:
      throw new Error('UNBUILT');
    case 'seat':
      return plus(seat, 1);
    case 'place':
      return binary('max', cell(memory.standing, seat), 0);
    case 'skipping':
      return differ(cell(memory.skips, seat), 0);
    case 'roll':
    case 'origin':
    case 'heading':
    case 'round':
      return memory[name];
    case 'from':
      return memory.jumpFrom;
    case 'to':
      return memory.jumpTo;
    case 'players':
      return constant(players);
    case 'last':
    case 'rows':
    case 'columns':
      return constant(geometry[name]);
  }
}

function compare(operator: Comparison, left: Value, right: Value): Value {
  if (operator === '>') return binary('<', right, left);
  if (operator === '>=') return binary('<=', right, left);
  return binary(operator, left, right);
}

function seekKind(
  { table, geometry }: Lowering,
  kind: string,
  from: Value,
  steps: Value,
  wraps: boolean,
  otherwise: number,
): Value {
  const list = table.lists + table.kindIndex.get(kind)!;
  return {
    op: 'seek',
    list,
    from,
    steps,
    wraps,
    otherwise,
    low: geometry.start,
    high: geometry.last,
  };
}

function overPlayers(lowering: Lowering, kind: 'most' | 'least' | 'count', operand: Expression, scope: Scope): Value {
  const players = allSeats(lowering).map((actor) => ({
    playing: isPlaying(lowering, actor, scope.place),
    value: lowerExpression(lowering, operand, { ...scope, actor }),
  }));
  if (kind === 'count') return sum(players.map(({ playing, value }) => all(playing, value)));
  const worst = kind === 'most' ? -MAX_VALUE : MAX_VALUE;
  const values = players.map(({ playing, value }) => select(playing, value, worst));
  return select(any(...players.map(({ playing }) => playing)), fold(kind === 'most' ? 'max' : 'min', values, 0), 0);
}
