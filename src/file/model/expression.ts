/** Every result, stored or intermediate, is held to plus or minus this. */
export const MAX_VALUE = 1_000_000_000;

/** What `set` and `add` may write. */
export type Writable =
  | { readonly kind: 'stat'; readonly id: string }
  | { readonly kind: 'shared'; readonly id: string }
  /** That of "this square". */
  | { readonly kind: 'squareStat'; readonly id: string }
  | { readonly kind: 'position' }
  | { readonly kind: 'step' };

export type Builtin =
  | 'seat'
  | 'place'
  | 'skipping'
  | 'roll'
  | 'origin'
  | 'heading'
  | 'from'
  | 'to'
  | 'round'
  | 'players'
  | 'last'
  | 'rows'
  | 'columns'
  | 'togo'
  | 'pieces'
  | 'home'
  | 'friends'
  | 'rivals'
  /** Written `from`, in `barrier`, `refuse` and `must`. */
  | 'fromSquare'
  | 'fromStep'
  | 'square'
  | 'here'
  | 'picked'
  /** The candidate of the innermost effect `number`. */
  | 'number'
  | 'team';

export type Variable =
  | Writable
  | { readonly kind: 'bag'; readonly object: string }
  /** `hand(pack)`, or `hand(pack.five)`. */
  | { readonly kind: 'hand'; readonly deck: string; readonly card: string | undefined }
  | { readonly kind: 'argument'; readonly id: string }
  /** An argument of the innermost term around it. */
  | { readonly kind: 'parameter'; readonly id: string }
  /** `die1` has the number 1. */
  | { readonly kind: 'die'; readonly number: number }
  | { readonly kind: 'builtin'; readonly name: Builtin };

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** An expression whose names are resolved and whose types are checked. */
export type Expression =
  | { readonly kind: 'literal'; readonly value: number | boolean }
  | { readonly kind: 'constant'; readonly id: string; readonly value: number | boolean }
  /** `ofMover`: written as `mover.NAME`. */
  | { readonly kind: 'variable'; readonly variable: Variable; readonly ofMover: boolean }
  | { readonly kind: 'negate' | 'abs' | 'not'; readonly operand: Expression }
  | {
      readonly kind: 'arithmetic';
      readonly operator: Arithmetic;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'compare'; readonly operator: Comparison; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'and' | 'or'; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'in'; readonly operand: Expression; readonly list: readonly Expression[] }
  | { readonly kind: 'min' | 'max'; readonly operands: readonly Expression[] }
  | { readonly kind: 'is' | 'previous'; readonly squareKind: string }
  /** `nth` is the literal 1 where the file gives none. */
  | { readonly kind: 'next'; readonly squareKind: string; readonly nth: Expression }
  | { readonly kind: 'most' | 'least' | 'count'; readonly operand: Expression }
  /** `amount` is undefined where they are counted. */
  | { readonly kind: 'pieces' | 'squares'; readonly condition: Expression; readonly amount: Expression | undefined }
  | { readonly kind: 'friends' | 'rivals'; readonly square: Expression }
  /** `price(N)`. */
  | { readonly kind: 'squareStat'; readonly id: string; readonly square: Expression }
  | { readonly kind: 'can'; readonly steps: Expression | 'kept'; readonly where?: Expression }
  | { readonly kind: 'canAll'; readonly steps: readonly Expression[]; readonly where?: Expression }
  | { readonly kind: 'if'; readonly condition: Expression; readonly then: Expression; readonly else: Expression }
  | TermUse;

/** `fare(3)`. The arguments are worked out where it stands, and `body` then as the mover if it is `ofMover`. */
export interface TermUse {
  readonly kind: 'term';
  readonly id: string;
  readonly arguments: readonly { readonly id: string; readonly value: Expression }[];
  readonly ofMover: boolean;
  readonly body: Expression;
  /** Whether the rules say it in the author's words, which `Definition.terms` has. */
  readonly hasText: boolean;
}

/** A text with its `{…}` parts parsed and its doubled braces undone. */
export type Template = readonly (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'player' }
  | { readonly kind: 'number' | 'condition'; readonly expression: Expression }
)[];

export function reading(variable: Variable): Expression {
  return { kind: 'variable', variable, ofMover: false };
}

export const builtin = (name: Builtin): Expression => reading({ kind: 'builtin', name });

export function isBuiltin(expression: Expression, name: Builtin): boolean {
  return expression.kind === 'variable' && expression.variable.kind === 'builtin' && expression.variable.name === name;
}

export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'constant':
    case 'variable':
    case 'is':
    case 'previous':
      return [];
    case 'negate':
    case 'abs':
    case 'not':
    case 'most':
    case 'least':
    case 'count':
      return [expression.operand];
    case 'arithmetic':
    case 'compare':
    case 'and':
    case 'or':
      return [expression.left, expression.right];
    case 'in':
      return [expression.operand, ...expression.list];
    case 'min':
    case 'max':
      return expression.operands;
    case 'next':
      return [expression.nth];
    case 'pieces':
    case 'squares':
      return expression.amount ? [expression.condition, expression.amount] : [expression.condition];
    case 'friends':
    case 'rivals':
    case 'squareStat':
      return [expression.square];
    case 'can':
    case 'canAll':
      return [expression.steps === 'kept' ? [] : expression.steps, expression.where ?? []].flat();
    case 'if':
      return [expression.condition, expression.then, expression.else];
    case 'term':
      return [...expression.arguments.map(({ value }) => value), expression.body];
  }
}

/** The same expression, with each of its operands changed. */
export function mapOperands(expression: Expression, change: (operand: Expression) => Expression): Expression {
  if (expression.kind === 'term') {
    const given = expression.arguments.map(({ id, value }) => ({ id, value: change(value) }));
    return { ...expression, arguments: given, body: change(expression.body) };
  }
  const operands = new Set<unknown>(operandsOf(expression));
  const changed = (field: unknown): unknown =>
    Array.isArray(field) ? field.map(changed) : operands.has(field) ? change(field as Expression) : field;
  return Object.fromEntries(Object.entries(expression).map(([key, field]) => [key, changed(field)])) as Expression;
}

/** The expression and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...operandsOf(part));
  return parts;
}

/** What the format's five operators give, before the result is held to its bounds. */
export function arithmetic(operator: Arithmetic, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    // `| 0` rounds toward zero, and turns what a divisor of 0 gives into 0.
    case '/':
      return (left / right) | 0;
    case '%':
      return (left % right) | 0;
  }
}
