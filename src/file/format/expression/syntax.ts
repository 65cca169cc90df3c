// Parses the text of an expression into a tree. Each operator has a strength, and the parser takes operators for as
// long as they bind more tightly than the one that it is within. Every node keeps its span, so that a message can
// underline it. Names and types are left to read-expression.ts.

import { quoted } from '../../../base/printable.js';
import { MAX_VALUE } from '../../model/expression.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import type { Span } from '../diagnostics/source-text.js';

/** An expression as it is written, before its names and types are looked at. */
export type Syntax = Span &
  (
    | { readonly kind: 'literal'; readonly value: number | boolean }
    /** One word, or several joined by dots. */
    | { readonly kind: 'name'; readonly words: readonly Token[] }
    | { readonly kind: 'call'; readonly name: Token; readonly operands: readonly Syntax[]; readonly ofMover: boolean }
    | { readonly kind: 'prefix'; readonly operator: string; readonly operand: Syntax }
    | { readonly kind: 'infix'; readonly operator: string; readonly left: Syntax; readonly right: Syntax }
    | { readonly kind: 'in'; readonly operand: Syntax; readonly list: readonly Syntax[] }
  );

export class SyntaxProblem extends Error {
  constructor(
    readonly problem: Problem,
    readonly span: Span,
  ) {
    super(problem.message);
  }
}

const [OR, AND, NOT, COMPARE, SUM, PRODUCT, SIGN] = [1, 2, 3, 4, 5, 6, 7];
const BINDING = new Map<string, number>([
  ['or', OR],
  ['and', AND],
  ...['==', '!=', '<', '<=', '>', '>=', 'in'].map((operator) => [operator, COMPARE] as const),
  ['+', SUM],
  ['-', SUM],
  ['*', PRODUCT],
  ['/', PRODUCT],
  ['%', PRODUCT],
]);

/** How other languages, and word processors, spell our operators. */
const SPELLINGS = new Map(
  Object.entries({
    '==': ['=', 'is', 'equals'],
    '!=': ['<>', '≠'],
    '>=': ['=>', '≥'],
    '<=': ['=<', '≤'],
    and: ['&&', '&', 'AND', 'And'],
    or: ['||', '|', 'OR', 'Or'],
    not: ['!'],
    '*': ['×', 'x'],
    '/': ['÷'],
    '-': ['−', '–', '—'],
    '%': ['mod'],
  }).flatMap(([ours, theirs]) => theirs.map((spelling) => [spelling, ours] as const)),
);

/** Parses a stretch of a text, or throws a SyntaxProblem. */
export function parseSyntax(text: string, span: Span): Syntax {
  if (span.end - span.start > LIMITS.expressionLength) {
    const message = `this expression passes the limit of ${withCommas(LIMITS.expressionLength)} characters`;
    throw new SyntaxProblem({ code: 'limit', message, cure: 'Work out a part of it in a hidden stat first.' }, span);
  }
  return new Parser(tokensOf(text, span)).whole();
}

/** A Pratt parser. */
class Parser {
  #at = 0;
  #depth = 0;

  constructor(readonly tokens: readonly Token[]) {}

  whole(): Syntax {
    const syntax = this.#expression(0);
    if (this.#next.kind !== 'end') this.#stumble('an operator such as + or ==');
    return syntax;
  }

  get #next(): Token {
    return this.tokens[this.#at]!;
  }

  #take(text: string): boolean {
    const isThere = this.#next.text === text;
    if (isThere) this.#at++;
    return isThere;
  }

  /** Takes the mark that must come, and gives its end. */
  #expect(mark: string): number {
    const { end } = this.#next;
    if (!this.#take(mark)) this.#stumble(quoted(mark));
    return end;
  }

  #fail(message: string, cure: string, span: Span = this.#next): never {
    throw new SyntaxProblem({ code: 'expression-syntax', message, cure }, span);
  }

  #stumble(wanted: string): never {
    const { kind, text } = this.#next;
    if (kind === 'end') {
      const last = this.tokens[this.#at - 1];
      if (!last) this.#fail('this expression is empty', 'Write a number, a name or a condition.');
      this.#fail(`this expression stops after ${quoted(last.text)}`, `Go on with ${wanted}.`, last);
    }
    let cure = `Write ${wanted} here.`;
    if (SPELLINGS.has(text)) cure = `Write ${SPELLINGS.get(text)} in its place.`;
    else if (text === 'not' && this.tokens[this.#at + 1]?.text === 'in')
      cure = 'Put not first, as in not roll in [1, 6].';
    else if (/^d\d+$/i.test(text)) cure = 'An expression cannot roll. Use the effect roll first, then the name roll.';
    else if (text === '..')
      cure = 'A range cannot stand here. Roll it first, as in roll: 1..4, or compare with >= and <=.';
    else if (/^(back|forward|ahead)/.test(this.tokens[this.#at - 1]?.text ?? ''))
      cure = 'Write just the number: 3 goes ahead, and -3 goes back.';
    else if (text === '{') cure = 'Only text needs braces around a name. Leave them out here.';
    this.#fail(`${quoted(text)} cannot stand here in an expression`, cure);
  }

  #expression(weakest: number): Syntax {
    let left = this.#operand(weakest);
    for (let hasCompared = false; ;) {
      const operator = this.#next.text;
      const binding = BINDING.get(operator) ?? 0;
      if (binding <= weakest) return left;
      if (binding === COMPARE && hasCompared) {
        this.#fail('comparisons cannot follow one another', 'Join two with and, as in 1 < roll and roll < 6.');
      }
      hasCompared = binding === COMPARE;
      this.#at++;
      if (operator === 'in') {
        this.#expect('[');
        const list = this.#list();
        left = { kind: 'in', operand: left, list, start: left.start, end: this.#expect(']') };
      } else {
        const right = this.#expression(binding);
        left = { kind: 'infix', operator, left, right, start: left.start, end: right.end };
      }
    }
  }

  #nested(weakest: number): Syntax {
    if (++this.#depth > LIMITS.nesting) {
      const message = `this expression is nested deeper than the limit of ${LIMITS.nesting} levels`;
      throw new SyntaxProblem({ code: 'limit', message, cure: 'Write it with fewer brackets.' }, this.#next);
    }
    const syntax = this.#expression(weakest);
    this.#depth--;
    return syntax;
  }

  #list(): Syntax[] {
    const list = [this.#nested(0)];
    while (this.#take(',')) list.push(this.#nested(0));
    return list;
  }

  #operand(weakest: number): Syntax {
    const token = this.#next;
    const { text, start, end } = token;
    if (this.#take('(')) return { ...this.#nested(0), start, end: this.#expect(')') };
    if (this.#take('-') || this.#take('+') || (weakest <= NOT && this.#take('not'))) {
      const operand = this.#nested(text === 'not' ? NOT : SIGN);
      return { kind: 'prefix', operator: text, operand, start, end: operand.end };
    }
    if (token.kind === 'number') return this.#number();
    if (token.kind !== 'word' || text === 'not' || BINDING.has(text)) this.#stumble('a number or a name');
    this.#at++;
    if (text === 'true' || text === 'false') return { kind: 'literal', value: text === 'true', start, end };
    const words = [token];
    while (this.#take('.')) words.push(this.#word());
    const [name, ofMover] = [words.at(-1)!, words.length === 2 && text === 'mover'];
    if ((words.length === 1 || ofMover) && this.#take('('))
      return { kind: 'call', name, ofMover, operands: this.#operands(name.text), start, end: this.#expect(')') };
    return { kind: 'name', words, start, end: words.at(-1)!.end };
  }

  /** Kinds of square have names of their own, so one may be called `in` or `true`. */
  #operands(name: string): Syntax[] {
    if (!['is', 'next', 'previous'].includes(name)) return this.#list();
    const word = this.#word();
    const kind: Syntax = { kind: 'name', words: [word], start: word.start, end: word.end };
    return this.#take(',') ? [kind, ...this.#list()] : [kind];
  }

  #word(): Token {
    if (this.#next.kind !== 'word') this.#stumble('a name');
    return this.tokens[this.#at++]!;
  }

  #number(): Syntax {
    const { text, start, end } = this.#next;
    if (text.includes('.'))
      this.#fail(`${quoted(text)} is not a whole number`, 'Multiply, then divide, as in roll * 3 / 2.');
    if (Number(text) > MAX_VALUE) {
      const message = `this number passes the limit of ${withCommas(MAX_VALUE)}`;
      throw new SyntaxProblem({ code: 'limit', message, cure: 'Write a smaller one.' }, this.#next);
    }
    this.#at++;
    return { kind: 'literal', value: Number(text), start, end };
  }
}

export interface Token extends Span {
  readonly kind: 'number' | 'word' | 'mark' | 'end';
  readonly text: string;
}

const ASCII_WORD = /[A-Za-z_]\w*/y;
const NUMBER = /\d+(\.\d+)?/y;
const MARK = /[=!<>]=|=[<>]|<>|&&|\|\||\*\*|\.\.|[^]/uy;
let anyWord: RegExp | undefined;

function matchAt(pattern: RegExp, text: string, start: number): string | undefined {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0];
}

/** The id that begins at `start`, if one does. */
export function wordAt(text: string, start: number): string | undefined {
  const ascii = matchAt(ASCII_WORD, text, start);
  if (!(text.charCodeAt(start + (ascii?.length ?? 0)) > 127)) return ascii;
  // Built on demand: compiling the tables of every script would slow each start.
  anyWord ??= new RegExp('[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_]*', 'uy');
  return matchAt(anyWord, text, start);
}

/** The tokens of a stretch of text. Any character that begins nothing else is a mark, for the parser to refuse. */
function tokensOf(whole: string, span: Span): Token[] {
  const text = whole.slice(span.start, span.end);
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    if (text[at]!.trim() === '') {
      at++;
      continue;
    }
    const number = matchAt(NUMBER, text, at);
    const word = number === undefined ? wordAt(text, at) : undefined;
    const found = number ?? word ?? matchAt(MARK, text, at)!;
    const start = span.start + at;
    tokens.push({ kind: number ? 'number' : word ? 'word' : 'mark', text: found, start, end: start + found.length });
    at += found.length;
  }
  return [...tokens, { kind: 'end', text: '', start: span.end, end: span.end }];
}

/** The names of values and functions in a text, without the id that one of `ofThings` has in its brackets. */
export function namesIn(text: string, ofThings: readonly string[]): { name: string; isCalled: boolean }[] {
  const tokens = tokensOf(text, { start: 0, end: Math.min(text.length, LIMITS.expressionLength) });
  return tokens.flatMap(({ kind, text: name }, index) => {
    const before = `${tokens[index - 2]?.text}${tokens[index - 1]?.text}`;
    const isOfThing = ofThings.some((each) => before === `${each}(`) || (before.endsWith('.') && before !== 'mover.');
    return kind === 'word' && !isOfThing ? { name, isCalled: tokens[index + 1]!.text === '(' } : [];
  });
}
