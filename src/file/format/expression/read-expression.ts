// Turns a parsed expression into the model's `Expression`. It walks the syntax once, looks up each name, and checks
// that numbers and conditions stand where they belong. A mistake is reported and replaced by a stand-in, so that one
// run finds them all. A term's expression is read anew at each use, as if written there, and what it may not hold in
// that place is told at the use.

import { quoted, shortened } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import { isBuiltin, type Arithmetic, type Comparison, type Expression, type Template } from '../../model/expression.js';
import { literal } from '../../model/fold.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Span } from '../diagnostics/source-text.js';
import type { Site } from '../tree/place.js';
import { FUNCTIONS, meaningOf, requireHand, type ExpressionScope } from './names.js';
import { noteMover, OVER_PLAYERS, RECIPE_CURE, resolveName } from './resolve-name.js';
import { parseSyntax, SyntaxProblem, type Syntax, type Token } from './syntax.js';

export type ValueType = 'number' | 'condition';

/** Stands in for what had a mistake, and passes for either type, so that one mistake gives one error. */
export const MISTAKE = literal(0);

const KEEP_FIRST = 'Keep the inner value in a hidden shared value first, with set.';
const BRACES_CURE = 'Braces in a text hold an expression. To show the braces themselves, write {{ and }}. Otherwise:';

export function typeOf(expression: Expression): ValueType {
  switch (expression.kind) {
    case 'literal':
    case 'constant':
      return typeof expression.value === 'number' ? 'number' : 'condition';
    case 'variable':
      return isBuiltin(expression, 'skipping') ? 'condition' : 'number';
    case 'term':
      return typeOf(expression.body);
    default:
      return ['not', 'compare', 'and', 'or', 'in', 'is', 'can', 'canAll'].includes(expression.kind)
        ? 'condition'
        : 'number';
  }
}

/** The expression written at a place, or in a stretch of the text there, with its names and types checked. */
export function readExpression(
  written: string | number | boolean,
  wanted: ValueType | 'either' | 'term',
  place: Site,
  scope: ExpressionScope,
  span?: Span,
): Expression {
  if (typeof written !== 'string') return literal(written);
  try {
    const syntax = parseSyntax(written, span ?? { start: 0, end: written.length });
    const checker = new Checker(written, place, scope);
    return wanted === 'either' || wanted === 'term' ? checker.any(syntax) : checker.typed(syntax, wanted);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    const { code, message, cure } = error.problem;
    // `either` is for the braces in a text.
    place.complain(code, message, wanted === 'either' ? `${BRACES_CURE} ${cure}` : cure, error.span);
    return MISTAKE;
  }
}

type Call = Extract<Syntax, { kind: 'call' }>;

const USAGE: Record<(typeof FUNCTIONS)[number], readonly [least: number, most: number, example: string]> = {
  min: [2, Infinity, 'min(roll, 3)'],
  max: [2, Infinity, 'max(roll, 3)'],
  abs: [1, 1, 'abs(die1 - die2)'],
  is: [1, 1, 'is(KIND)'],
  next: [1, 2, 'next(KIND) or next(KIND, 2)'],
  previous: [1, 1, 'previous(KIND)'],
  most: [1, 1, 'most(position)'],
  least: [1, 1, 'least(position)'],
  count: [1, 1, 'count(position > 10)'],
  if: [3, 3, 'if(roll == 6, 10, 1)'],
  pieces: [1, 2, 'pieces(step == 0) or pieces(step > 0, togo)'],
  squares: [1, 2, 'squares(owner == seat) or squares(owner == seat, price)'],
  friends: [1, 1, 'friends(12)'],
  rivals: [1, 1, 'rivals(12)'],
  can: [1, 2, 'can(roll), can(kept) or can(roll, step > 0)'],
  canAll: [1, Infinity, 'canAll(3, 4) or canAll(3, 4, step > 0)'],
  hand: [1, 1, 'hand(DECK) or hand(DECK.CARD)'],
};

const LOOPS = [...OVER_PLAYERS, 'pieces', 'squares', 'can'];
const CANNOT_HOLD: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(OVER_PLAYERS.map((name) => [name, [...OVER_PLAYERS, 'can']])),
  pieces: LOOPS,
  squares: LOOPS,
  can: ['can'],
};

/** What an argument costs at each place where its term reads it: its parts, and how deep its loops nest. */
interface Cost {
  parts: number;
  depth: number;
}

/** The use of a term whose expression is being read. */
interface Expansion {
  /** That of the outermost term, in the text that the author is told about. */
  readonly span: Span;
  readonly level: number;
  /** How deep the loops around the use nest. */
  readonly depth: number;
  readonly arguments: ReadonlyMap<string, Cost>;
}

class Checker {
  /** The functions, of those in `CANNOT_HOLD`, whose brackets are being read. */
  readonly #within: string[] = [];
  #compared: number = 0;
  #level: number = 0;
  readonly #cost: Cost = { parts: 0, depth: 0 };
  #expansion: Expansion | undefined;

  /** All three are a term's own while its expression is read. */
  constructor(
    private text: string,
    private place: Site,
    private scope: ExpressionScope,
  ) {}

  get #depth(): number {
    return this.#within.length + this.#compared;
  }

  typed(syntax: Syntax, wanted: ValueType): Expression {
    const expression = this.any(syntax);
    if (expression === MISTAKE || typeOf(expression) === wanted) return expression;
    const written = shortened(this.text.slice(syntax.start, syntax.end));
    if (wanted === 'condition') {
      const cure = `Compare it with something, as in ${syntax.kind === 'literal' ? `roll == ${written}` : `${written} > 0`}.`;
      this.place.complain('condition-expected', `"${written}" is a number, but a condition belongs here`, cure, syntax);
    } else {
      const cure =
        'To pick a number by a condition, write if(CONDITION, 1, 0), or use the effect if, with then and else.';
      this.place.complain('number-expected', `"${written}" is a condition, but a number belongs here`, cure, syntax);
    }
    return MISTAKE;
  }

  any(syntax: Syntax): Expression {
    this.#charge({ parts: 1, depth: 0 }, syntax);
    if (++this.#level > LIMITS.expressionDepth)
      this.#refuse(
        `with its terms written out, this expression is deeper than the limit of ${LIMITS.expressionDepth} levels`,
        syntax,
      );
    const expression = this.#read(syntax);
    this.#level--;
    return expression;
  }

  #read(syntax: Syntax): Expression {
    switch (syntax.kind) {
      case 'literal':
        return literal(syntax.value);
      case 'name':
        return this.#name(syntax);
      case 'call':
        return this.#call(syntax);
      case 'prefix':
        return this.#prefix(syntax.operator, syntax.operand);
      case 'infix':
        return this.#infix(syntax.operator, syntax.left, syntax.right);
      case 'in':
        return {
          kind: 'in',
          operand: this.#oftenCompared(syntax.operand),
          list: syntax.list.map((item) => this.#number(item)),
        };
    }
  }

  #charge({ parts, depth }: Cost, syntax: Syntax): void {
    this.#cost.depth = Math.max(this.#cost.depth, this.#depth + depth);
    if ((this.#cost.parts += parts) > LIMITS.expressionParts) {
      const limit = withCommas(LIMITS.expressionParts);
      this.#refuse(`with its terms written out, this expression passes the limit of ${limit} parts`, syntax);
    }
  }

  #refuse(message: string, syntax: Syntax): never {
    throw new SyntaxProblem({ code: 'limit', message, cure: KEEP_FIRST }, this.#expansion?.span ?? syntax);
  }

  #name(syntax: Syntax & { kind: 'name' }): Expression {
    const { words } = syntax;
    const [name, ofMover] = [words.at(-1)!, words.length === 2 && words[0]!.text === 'mover'];
    if (words.length === 1 || ofMover) {
      const id = name.text;
      const cost = this.#expansion?.arguments.get(id);
      if (cost) {
        if (cost.depth > 0 && cost.depth + this.#depth - this.#expansion!.depth > LIMITS.comparing)
          this.#refuse(
            `arguments put functions inside one another deeper than the limit of ${LIMITS.comparing} levels`,
            syntax,
          );
        this.#charge({ ...cost, parts: cost.parts - 1 }, syntax);
      }
      if (cost ?? (!this.#expansion && this.scope.term?.parameters.includes(id)))
        return { kind: 'variable', variable: { kind: 'parameter', id }, ofMover: false };
      if (meaningOf(id, this.scope) === 'term') return this.#term(name, [], ofMover, syntax);
    }
    return resolveName(words, this.place, this.scope, this.#within) ?? MISTAKE;
  }

  #term({ text: id }: Token, operands: readonly Syntax[], ofMover: boolean, use: Syntax): Expression {
    const { text, place, scope } = this;
    const parameters = scope.names.termParameters.get(id) ?? [];
    if (operands.length !== parameters.length) {
      const message = `${shortened(id)} has too ${operands.length < parameters.length ? 'few' : 'many'} values in its brackets`;
      const usage = parameters.length > 0 ? `${id}(${parameters.join(', ')})` : id;
      place.complain('expression-syntax', message, `Write it like ${shortened(usage)}.`, use);
      return MISTAKE;
    }
    const term = scope.names.terms.get(id);
    if (!term) return MISTAKE;
    if (ofMover) noteMover(place, use, scope, this.#within);
    const costs = new Map<string, Cost>();
    const given = operands.map((operand, index) => {
      const before = { ...this.#cost };
      this.#cost.depth = 0;
      const value = this.#number(operand);
      costs.set(parameters[index]!, { parts: this.#cost.parts - before.parts, depth: this.#cost.depth - this.#depth });
      this.#cost.depth = Math.max(this.#cost.depth, before.depth);
      return { id: parameters[index]!, value };
    });

    const outer = this.#expansion;
    const level = (outer?.level ?? 0) + 1;
    if (level > LIMITS.nesting)
      this.#refuse(`terms use one another deeper than the limit of ${LIMITS.nesting} levels`, use);
    const partsBefore = this.#cost.parts;
    this.#expansion = { span: outer?.span ?? use, level, depth: this.#depth, arguments: costs };
    this.text = term.source;
    this.scope = { ...scope, parameters: undefined, hasCandidate: false };
    if (!outer) {
      this.place = {
        complain: (code, message, cure) => place.complain(code, `${message} (in the term ${shortened(id)})`, cure, use),
      };
    }
    const body = this.any(term.syntax);
    [this.text, this.place, this.scope, this.#expansion] = [text, place, scope, outer];
    if (!outer && (scope.names.writtenOut.parts += this.#cost.parts - partsBefore) > LIMITS.termParts) {
      scope.names.terms.clear();
      this.#refuse(`written out, the file's terms pass the limit of ${withCommas(LIMITS.termParts)} parts in all`, use);
    }
    // A recipe is worked out by folding, and no rule tells it.
    const hasText = term.hasText && !scope.isRecipe;
    return body === MISTAKE ? body : { kind: 'term', id, arguments: given, ofMover, body, hasText };
  }

  #number(syntax: Syntax): Expression {
    return this.typed(syntax, 'number');
  }

  /** A number that is worked out anew for each piece or item that it is compared with, so nesting multiplies the work. */
  #oftenCompared(syntax: Syntax): Expression {
    if (this.#compared === LIMITS.comparing) {
      const message = `friends, rivals and in stand inside one another deeper than the limit of ${LIMITS.comparing} levels`;
      this.place.complain('limit', message, KEEP_FIRST, syntax);
      return MISTAKE;
    }
    this.#compared++;
    const expression = this.#number(syntax);
    this.#compared--;
    return expression;
  }

  #prefix(operator: string, syntax: Syntax): Expression {
    if (operator === 'not') return { kind: 'not', operand: this.typed(syntax, 'condition') };
    const operand = this.#number(syntax);
    if (operator === '+' || operand === MISTAKE) return operand;
    return operand.kind === 'literal' ? literal(0 - Number(operand.value)) : { kind: 'negate', operand };
  }

  #infix(operator: string, first: Syntax, second: Syntax): Expression {
    if (operator === 'and' || operator === 'or') {
      return { kind: operator, left: this.typed(first, 'condition'), right: this.typed(second, 'condition') };
    }
    if (operator === '==' || operator === '!=') {
      const left = this.any(first);
      const right = left === MISTAKE ? this.any(second) : this.typed(second, typeOf(left));
      return typeOf(left) === 'number' ? { kind: 'compare', operator, left, right } : sameTruth(left, right, operator);
    }
    const [left, right] = [this.#number(first), this.#number(second)];
    return '+-*/%'.includes(operator)
      ? { kind: 'arithmetic', operator: operator as Arithmetic, left, right }
      : { kind: 'compare', operator: operator as Comparison, left, right };
  }

  #call(call: Call): Expression {
    const { text } = call.name;
    const meaning = meaningOf(text, this.scope);
    if (meaning === 'unsure') return MISTAKE;
    const name = meaning === 'squareStat' ? meaning : FUNCTIONS.find((known) => known === text);
    // A term without arguments leaves the function of its name alone, as a stat does.
    if (meaning === 'term' && (!name || this.scope.names.termParameters.has(text)))
      return this.#term(call.name, call.operands, call.ofMover, call);
    if (name && name !== 'hand' && call.ofMover) {
      const cure =
        'It may stand before a name, a term or hand. Give this a name under terms, and write mover. before that.';
      this.place.complain('misplaced-name', `mover. cannot stand before ${shortened(text)}(…)`, cure, call);
      return MISTAKE;
    }
    if (!name) {
      const message = `unknown function ${quoted(text)}${didYouMean(text, [...FUNCTIONS, ...this.scope.names.terms.keys()])}`;
      const cure = `The functions are ${listed(FUNCTIONS, 'and')}. A square stat also takes a square, as in price(4).`;
      this.place.complain('unknown-name', message, cure, call.name);
      return MISTAKE;
    }
    const { operands } = call;
    const [least, most, example] = name === 'squareStat' ? [1, 1, `${shortened(text)}(4)`] : USAGE[name];
    if (operands.length < least || operands.length > most) {
      const message = `${shortened(text)} has too ${operands.length < least ? 'few' : 'many'} values in its brackets`;
      this.place.complain('expression-syntax', message, `Write it like ${example}.`, call);
      return MISTAKE;
    }
    const [first, second, third] = operands as [Syntax, Syntax?, Syntax?];
    if (name === 'min' || name === 'max') return { kind: name, operands: operands.map((each) => this.#number(each)) };
    if (name === 'abs') return { kind: name, operand: this.#number(first) };
    if (this.scope.isRecipe) {
      this.place.complain(
        'misplaced-name',
        `${shortened(text)} has no value before the game begins`,
        RECIPE_CURE,
        call.name,
      );
      return MISTAKE;
    }
    switch (name) {
      case 'is':
      case 'next':
      case 'previous':
        return this.#ofKind(name, call);
      case 'if':
        return {
          kind: name,
          condition: this.typed(first, 'condition'),
          then: this.#number(second!),
          else: this.#number(third!),
        };
      case 'friends':
      case 'rivals':
        return { kind: name, square: this.#oftenCompared(first) };
      case 'squareStat':
        return { kind: name, id: text, square: this.#number(first) };
      case 'can':
      case 'canAll':
        return this.#can(call);
      case 'hand':
        return this.#hand(call);
      case 'pieces':
      case 'squares':
        return this.#inside(name, call, () => ({
          kind: name,
          condition: this.typed(first, 'condition'),
          amount: second && this.#number(second),
        }));
      case 'most':
      case 'least':
      case 'count':
        return this.#inside(name, call, () => ({
          kind: name,
          operand: this.typed(first, name === 'count' ? 'condition' : 'number'),
        }));
    }
  }

  #ofKind(name: 'is' | 'next' | 'previous', { operands: [kind, count] }: Call): Expression {
    const squareKind = this.text.slice(kind!.start, kind!.end);
    this.scope.names.squares.require(squareKind, this.place, kind);
    if (name !== 'next') return { kind: name, squareKind };
    const nth = count ? this.#number(count) : literal(1);
    if (nth !== MISTAKE && nth.kind === 'literal' && Number(nth.value) < 1) {
      this.place.complain(
        'bad-value',
        'next counts squares from 1',
        'Write 1 for the nearest; previous looks behind.',
        count,
      );
    }
    return { kind: name, squareKind, nth };
  }

  #hand(call: Call): Expression {
    const {
      operands: [operand],
      ofMover,
    } = call;
    const [deck, card, more] = operand!.kind === 'name' ? operand!.words : [];
    if (!deck || more) {
      this.place.complain(
        'expression-syntax',
        'hand takes a deck, or one of its cards',
        `Write it like ${USAGE.hand[2]}.`,
        operand,
      );
      return MISTAKE;
    }
    const cards = requireHand(this.scope.names, deck.text, this.place, deck);
    if (card) cards.require(card.text, this.place, card);
    if (ofMover) noteMover(this.place, call, this.scope, this.#within);
    return { kind: 'variable', variable: { kind: 'hand', deck: deck.text, card: card?.text }, ofMover };
  }

  /** Reads what a function that looks at other players, pieces, squares or moves has in its brackets. */
  #inside(name: string, call: Call, read: () => Expression): Expression {
    const outer = this.#within.findLast((each) => CANNOT_HOLD[each]?.includes(name));
    if (outer) {
      const cure = name === 'can' ? 'Ask it by itself, in an if of its own.' : KEEP_FIRST;
      this.place.complain('misplaced-name', `${name} cannot stand inside ${outer}`, cure, call.name);
    }
    this.#within.push(name);
    const expression = read();
    this.#within.pop();
    return outer ? MISTAKE : expression;
  }

  #oneMove({ operands: [operand, test] }: Call): Expression {
    const isKept = this.text.slice(operand!.start, operand!.end) === 'kept' && !meaningOf('kept', this.scope);
    return {
      kind: 'can',
      steps: isKept ? 'kept' : this.#number(operand!),
      ...(test && { where: this.typed(test, 'condition') }),
    };
  }

  #allMoves(call: Call): Expression {
    const { operands } = call;
    const read = operands.map((each, index) =>
      index > 0 && index === operands.length - 1 ? this.any(each) : this.#number(each),
    );
    const where = typeOf(read.at(-1)!) === 'condition' ? read.pop() : undefined;
    if (read.length <= LIMITS.amounts) return { kind: 'canAll', steps: read, ...(where && { where }) };
    this.place.complain('limit', `canAll passes the limit of ${LIMITS.amounts} amounts`, 'Ask about fewer.', call);
    return MISTAKE;
  }

  #can(call: Call): Expression {
    const can = this.#inside('can', call, () =>
      call.name.text === 'can' ? this.#oneMove(call) : this.#allMoves(call),
    );
    if (can === MISTAKE) return can;
    if (this.scope.isBranching ?? this.scope.term) {
      this.scope.notePlacedName({ name: 'can', place: this.place, span: call.name });
    } else {
      const message =
        'can has a meaning only in an if, a while, the when of an option or a card, or the where of a number';
      const cure = 'Ask it in the turn, as in { if: can(roll), then: { move: roll } }.';
      this.place.complain('misplaced-name', message, cure, call.name);
    }
    return can;
  }
}

/** `skipping == false` is `not skipping`. Between two other conditions, the comparison stays. */
function sameTruth(left: Expression, right: Expression, operator: '==' | '!='): Expression {
  const [known, operand] = right.kind === 'literal' ? [right, left] : [left, right];
  if (known.kind !== 'literal') return { kind: 'compare', operator, left, right };
  return known.value === (operator === '==') ? operand : { kind: 'not', operand };
}

export const BRACES = /\{\{|\}\}|\{[^{}]*\}|[{}]/g;

/** A text in which `{player}` is a name, `{expression}` a value, and a doubled brace a brace. */
export function readTemplate(written: string, place: Site, scope: ExpressionScope): Template {
  const parts: Template[number][] = [];
  let [text, from] = ['', 0];
  for (const { 0: found, index: start } of written.matchAll(BRACES)) {
    const end = start + found.length;
    text += written.slice(from, start);
    from = end;
    if (found === '{{' || found === '}}') {
      text += found[0];
    } else if (found.length === 1) {
      const cure = `Write a value as {name}, and a brace itself as ${found}${found}.`;
      place.complain('expression-syntax', `this ${found} has no partner`, cure, { start, end });
    } else {
      if (text) parts.push({ kind: 'text', text });
      text = '';
      parts.push(partOf(written, start + 1, end - 1, place, scope));
    }
  }
  text += written.slice(from);
  return text ? [...parts, { kind: 'text', text }] : parts;
}

function partOf(written: string, start: number, end: number, place: Site, scope: ExpressionScope): Template[number] {
  if (written.slice(start, end).trim() === 'player') return { kind: 'player' };
  const expression = readExpression(written, 'either', place, scope, { start, end });
  return { kind: typeOf(expression), expression };
}
