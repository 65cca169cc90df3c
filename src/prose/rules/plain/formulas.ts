// Numbers and conditions in plain words. Each function gives undefined for what is beyond them.

import type { Definition } from '../../../model/definition.js';
import type { Comparison, Expression, Template, Variable } from '../../../model/expression.js';
import { fold, numberIn } from '../../../model/fold.js';
import { chainOf, isEquality, OPPOSITES, someOrNone } from '../../../model/patterns.js';
import type { Words } from '../../../words/catalogue.js';

export interface Speaker {
  readonly definition: Definition;
  readonly words: Words;
  /** What the action that is being told was given. */
  readonly given?: ReadonlyMap<string, string | undefined>;
}

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷', '%': undefined };

/** The name of a built-in, or the sort of any other variable. */
export function nameIn(expression: Expression): string | undefined {
  if (expression.kind !== 'variable' || expression.ofMover) return undefined;
  const { variable } = expression;
  if (variable.kind === 'squareStat' && variable.id === 'owner') return 'owner';
  return variable.kind === 'builtin' ? variable.name : variable.kind;
}

/** The players know nothing of a hidden value, so no rule can be told by it. */
export function labelOf(variable: Variable, { stats, shared, squareStats, objects }: Definition): string | undefined {
  if (variable.kind === 'bag') return objects.get(variable.object)!.label;
  if (variable.kind !== 'stat' && variable.kind !== 'shared' && variable.kind !== 'squareStat') return undefined;
  const stat = { stat: stats, shared, squareStat: squareStats }[variable.kind].get(variable.id)!;
  return stat.hidden || (variable.kind === 'squareStat' && stat.id === 'owner') ? undefined : stat.label;
}

export function amountOf(expression: Expression, speaker: Speaker): string | undefined {
  return formulaOf(fold(expression), speaker);
}

function formulaOf(expression: Expression, speaker: Speaker): string | undefined {
  const { terms } = speaker.words.rules;
  const inner = (part: Expression): string | undefined => {
    const formula = formulaOf(part, speaker);
    return formula && (part.kind === 'arithmetic' ? `(${formula})` : formula);
  };
  switch (expression.kind) {
    case 'literal':
      return numberIn(expression)?.toString();
    case 'negate': {
      const operand = inner(expression.operand);
      return operand && `−${operand}`;
    }
    case 'arithmetic': {
      const parts = [inner(expression.left), SIGNS[expression.operator], inner(expression.right)];
      return parts.includes(undefined) ? undefined : parts.join(' ');
    }
    case 'variable': {
      const { variable, ofMover } = expression;
      if (ofMover) return undefined;
      if (variable.kind === 'die') return terms.die(variable);
      if (variable.kind === 'argument') return speaker.given?.get(variable.id);
      const label = labelOf(variable, speaker.definition);
      if (label !== undefined) return terms.label({ label });
      const name = (['roll', 'position', 'round', 'players', 'place', 'home'] as const).find(
        (each) => each === nameIn(expression),
      );
      return name && terms[name];
    }
    default:
      return undefined;
  }
}

/** A clause to follow "if". */
export function conditionOf(expression: Expression, speaker: Speaker): string | undefined {
  return clauseOf(fold(expression), false, speaker);
}

function clauseOf(test: Expression, not: boolean, speaker: Speaker): string | undefined {
  const { when } = speaker.words.rules;
  switch (test.kind) {
    case 'not':
      return clauseOf(test.operand, !not, speaker);
    case 'and':
    case 'or': {
      const list = chainOf(test, test.kind).map((part) => {
        const clause = clauseOf(part, not, speaker);
        return clause && (isCompound(part) ? `(${clause})` : clause);
      });
      if (!list.every((clause) => clause !== undefined)) return undefined;
      return ((test.kind === 'and') !== not ? when.all : when.any)({ list });
    }
    case 'is':
      return when.kind({ label: speaker.definition.squares.get(test.squareKind)!.label, not });
    case 'in': {
      const [left, list] = [formulaOf(test.operand, speaker), test.list.map((part) => formulaOf(part, speaker))];
      if (left === undefined || !list.every((entry) => entry !== undefined)) return undefined;
      if (nameIn(test.operand) === 'roll') return when.rolled({ list, not });
      return when.compare({ left, operator: not ? '!=' : '==', right: when.any({ list }) });
    }
    case 'compare':
      return comparisonOf(test.left, not ? OPPOSITES[test.operator] : test.operator, test.right, speaker);
    default:
      return undefined;
  }
}

function isCompound(test: Expression): boolean {
  return test.kind === 'not' ? isCompound(test.operand) : test.kind === 'and' || test.kind === 'or';
}

function comparisonOf(one: Expression, operator: Comparison, other: Expression, speaker: Speaker): string | undefined {
  const { when } = speaker.words.rules;
  const [name, number] = [nameIn(one), numberIn(other)];
  const pair = `${name} ${nameIn(other)}`;
  const not = operator === '!=' || operator === '<';
  if ((name === 'rivals' || name === 'friends' || name === 'owner') && number !== undefined) {
    const amount = someOrNone(operator, number);
    if (amount) return when[name === 'owner' ? 'owned' : name]({ not: amount === 'none' });
  }
  if (isEquality(operator) && pair === 'owner seat') return when.yours({ not });
  if (isEquality(operator) && pair === 'die die' && speaker.definition.dice.count === 2) return when.doubles({ not });
  if (isEquality(operator) && name === 'roll' && number !== undefined) return when.rolled({ list: [`${number}`], not });
  if (operator !== '>' && operator !== '<=') {
    if (pair === 'position last') return when.atEnd({ not });
    if (pair === 'home pieces') return when.allHome({ not });
  }
  const [left, right] = [formulaOf(one, speaker), formulaOf(other, speaker)];
  return left && right && when.compare({ left, operator, right });
}

/** An author's text away from any game. A part that only play can fill in stands as its formula, or as dots. */
export function textOf(template: Template, speaker: Speaker): string {
  const parts = template.map((part) => {
    if (part.kind === 'text') return part.text;
    const amount = part.kind === 'number' ? amountOf(part.expression, speaker) : undefined;
    return amount === undefined ? '…' : /^-?\d+$/.test(amount) ? amount : `[${amount}]`;
  });
  return parts.join('').trim();
}
