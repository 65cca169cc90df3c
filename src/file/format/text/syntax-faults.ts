// Explains a YAML syntax error to an author. The parser tells where it gave up, which is often a line after the
// mistake, and in the terms of YAML's grammar. So each function here looks around that place for one common mistake,
// such as a tab or an unclosed bracket, and the first that finds its own gives the message.

import { Lexer } from 'yaml';
import { quoted, shortened } from '../../../base/printable.js';
import { inQuotes, type Problem } from '../diagnostics/diagnostic.js';
import { SourceText, type Span, type Spot } from '../diagnostics/source-text.js';
import type { MapTree, Tree } from '../tree/tree.js';

export interface SyntaxFault {
  readonly code: string;
  readonly message: string;
  readonly offset: number;
}

export interface Explanation {
  readonly problem: Problem;
  readonly span: Span;
  /** The value at fault, where blanking it lets the rest of the file be checked. */
  readonly mend?: Span | undefined;
}

interface ErrorContext {
  readonly fault: SyntaxFault;
  readonly text: string;
  readonly lines: SourceText;
  readonly line: Span;
  /** Where the brackets stand that are open at the fault, and the last text in quotes before it. */
  readonly open: readonly number[];
  readonly quote: number | undefined;
}

/** A line longer than this was not typed by hand, and is not searched. */
const LONGEST_LINE = 2_000;

export function explainSyntax(fault: SyntaxFault, text: string): Explanation {
  const lines = new SourceText('', text);
  const context = { fault, text, lines, line: lines.lineAt(fault.offset), ...bracketsBefore(fault.offset, text) };
  const here = { start: fault.offset, end: fault.offset + 1 };
  if (fault.code === 'MULTIPLE_DOCS') {
    const cure = 'A file holds one game. Take out the line of ---, or move what follows to a file of its own.';
    return { problem: { code: 'several-documents', message: 'a second YAML document begins here', cure }, span: here };
  }
  const isTyped = context.line.end - context.line.start <= LONGEST_LINE;
  const found =
    isTyped &&
    (tab(context) ??
      deepFirstRow(context) ??
      commentInBrackets(context) ??
      unclosed(context) ??
      unquotedText(context) ??
      lineWithoutKey(context) ??
      strayBracket(context) ??
      indentation(context));
  const cure = 'Check the brackets, commas and quotes here. Put text that holds punctuation in quotes.';
  return found || syntax(`this is not valid YAML: ${shortened(fault.message)}`, cure, here);
}

function syntax(message: string, cure: string, span: Span, mend?: Span): Explanation {
  return { problem: { code: 'yaml-syntax', message, cure }, span, mend };
}

function bracketsBefore(offset: number, text: string): Pick<ErrorContext, 'open' | 'quote'> {
  const open: number[] = [];
  let quote: number | undefined;
  let at = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (at >= offset) break;
    if (lexeme === '{' || lexeme === '[') open.push(at);
    else if (lexeme === '}' || lexeme === ']') open.pop();
    else if (/^["']/.test(lexeme)) quote = at;
    // The lexer also gives marks of its own, which are not in the text.
    if (text.startsWith(lexeme, at)) at += lexeme.length;
  }
  return { open, quote };
}

function tab({ text, line }: ErrorContext): Explanation | undefined {
  const indent = /^ *\t\s*/.exec(text.slice(line.start, line.end))?.[0];
  if (!indent) return undefined;
  const cure = 'YAML is indented with spaces. Replace each tab in the file with two spaces.';
  return syntax('this line is indented with a tab', cure, { start: line.start, end: line.start + indent.length });
}

/** YAML takes the margin of a block from its first line, so a map whose top row begins further in is cut off there. */
function deepFirstRow({ text, lines, line }: ErrorContext): Explanation | undefined {
  const header = [...text.slice(0, line.start).matchAll(/^( *)map: *[|>][+-]?(?: +#.*| *)\n(?: *\n)*( +)(?=\S)/gm)].at(
    -1,
  );
  if (!header) return undefined;
  const [whole, keyIndent = '', rowIndent = ''] = header;
  const first = lines.lineAt(header.index + whole.length);
  const rows = text.slice(first.start, line.end).split('\n');
  const indents = rows.map((row) => row.search(/\S/)).filter((indent) => indent >= 0);
  if (indents.some((indent) => indent <= keyIndent.length) || indents.every((indent) => indent >= rowIndent.length))
    return undefined;
  const cure = 'YAML wants no row to begin left of the first. Begin all rows in one column, and write . for each gap.';
  return syntax('the first row of this map is indented deeper than a later one', cure, {
    start: first.start + rowIndent.length,
    end: first.end,
  });
}

/** In `{ color: #fff }` the comment also swallows the closing brace. */
function commentInBrackets({ fault, text, lines, open }: ErrorContext): Explanation | undefined {
  if (open.length === 0 || !/end with/.test(fault.message)) return undefined;
  const line = lines.lineAt(open.at(-1)!);
  const written = text.slice(line.start, Math.min(line.end, line.start + LONGEST_LINE));
  const hash = written.search(/ #.*[}\]]/) + 1;
  const key = [...written.slice(0, hash).matchAll(/[^\s:,{[]+: +/g)].at(-1);
  if (!key) return undefined;
  const start = key.index + key[0].length;
  const value = flowValueIn(written.slice(start)).trimEnd();
  const span = { start: line.start + start, end: line.start + start + value.length };
  if (start + value.length <= hash) return undefined;
  const cure = `Put the value in quotes: ${shortened(key[0])}${inQuotes(value)}`;
  const problem: Problem =
    start === hash
      ? { code: 'no-value', message: 'this key has no value: YAML takes # for the start of a comment', cure }
      : { code: 'cut-text', message: 'YAML cuts this text short: it takes # for the start of a comment', cure };
  return { problem, span, mend: span };
}

function strayBracket({ fault: { offset }, text, open }: ErrorContext): Explanation | undefined {
  if (open.length > 0 || !/[}\]]/.test(text.charAt(offset))) return undefined;
  const cure = 'Take it out, or write the bracket that opens it.';
  return syntax(`this ${text[offset]} closes nothing`, cure, { start: offset, end: offset + 1 });
}

function unclosed({ fault, text, lines, line, open, quote }: ErrorContext): Explanation | undefined {
  if (quote !== undefined && /closing.*quote/.test(fault.message)) {
    const cure = `End the text with ${text[quote]}. If the mark is part of the text, put all of it in the other kind of quotes.`;
    const mend = { start: open[0] ?? quote, end: lines.lineAt(quote).end };
    return syntax(`this ${text[quote]} is never closed`, cure, { start: quote, end: quote + 1 }, mend);
  }
  const start = open.at(-1);
  if (start === undefined || !/end with/.test(fault.message)) return undefined;
  const closer = text[start] === '{' ? '}' : ']';
  const isOnOneLine = start >= line.start;
  const mend = { start: open[0]!, end: isOnOneLine ? line.end : Math.max(start + 1, line.start - 1) };
  const cure = `Close it with ${closer}. If it goes on over several lines, indent them further than its key.`;
  return syntax(`this ${text[start]} is never closed`, cure, { start, end: start + 1 }, mend);
}

const KEY = /(?:^[ -]*|[{[,] *)[^\s:,{}[\]"'#]+: +(?=\S)/g;

/** A value with a colon, a bracket or a leading mark in it, which YAML takes for structure. */
function unquotedText({ fault, text, line, open }: ErrorContext): Explanation | undefined {
  const starts = [...text.slice(line.start, line.end).matchAll(KEY)].map(
    (key) => line.start + key.index + key[0].length,
  );
  const before = starts.filter((start) => start <= fault.offset);
  const isInBrackets = open.length > 0;
  const start = isInBrackets ? before.at(-1) : before[0];
  if (start === undefined) return undefined;
  const rest = text.slice(start, line.end);
  const value = (isInBrackets ? flowValueIn(rest) : rest.replace(/ +# .*/, '')).trimEnd();
  const span = { start, end: start + value.length };
  const isTextInBraces = /^\{[^:{}]*\}./.test(value) || /^\[[^\]]*\] *\w/.test(value);
  if (/^[{[]/.test(value) && !isTextInBraces) return undefined;

  const mark =
    /^(["'@`%>|,*{[]|[-?:](?= ))/.exec(value)?.[0] ??
    /:(?= |$)/.exec(value)?.[0] ??
    (isInBrackets ? /[{[]/.exec(value)?.[0] : undefined);
  if (mark === undefined || /^(["'])[^"']*\1$/.test(value) || /^[>|][-+]?$/.test(value)) return undefined;
  if (isInBrackets && /^-?\d+ +\w+: /.test(value)) {
    return syntax(
      'a comma is missing between two entries',
      'Inside { }, write a comma after each value but the last.',
      span,
      span,
    );
  }
  const isText = /\b(name|description|text|label|say|ask): +$/.test(text.slice(line.start, start));
  if (!isText && /^(\w+, *)?[\w.]+: /.test(value)) {
    const cure = `Write ${/^\w+,/.test(value) ? `[${shortened(value)}]` : `{ ${shortened(value)} }`}, or move it to the next line, indented.`;
    return syntax('a key cannot follow another on its line without brackets', cure, span, span);
  }
  const orLines =
    !isText && (mark === ':' || mark === '-') ? ' If it is not text, begin it on a line of its own, indented.' : '';
  const message = `YAML cannot read this value as text, because of the ${mark} in it`;
  return {
    problem: { code: 'cut-text', message, cure: `Put it in quotes: ${inQuotes(value)}${orLines && `.${orLines}`}` },
    span,
    mend: span,
  };
}

/** As much of the rest of a line as was meant for one value inside brackets. */
function flowValueIn(rest: string): string {
  let depth = 0;
  for (const { 0: mark, index } of rest.matchAll(/[{}[\]()]|, *(?=[^\s:,]+: )/g)) {
    if ('{[('.includes(mark)) depth++;
    else if (depth === 0 && mark !== ')') return rest.slice(0, index);
    else if (!mark.startsWith(',')) depth = Math.max(0, depth - 1);
  }
  return rest;
}

function lineWithoutKey({ text, line, open }: ErrorContext): Explanation | undefined {
  const written = text.slice(line.start, line.end);
  if (open.length > 0 || /:( |$)|^\s*(-|#|[\]}]|$)/.test(written)) return undefined;
  const start = line.start + written.search(/\S/);
  const colon = written.indexOf(':');
  if (colon < 0) {
    const cure = 'Write it as a key, a colon, a space and a value. Begin a comment with #.';
    return syntax('this line has no colon', cure, { start, end: line.end });
  }
  const cure = `Write ${shortened(written.trim().replace(':', ': '))}`;
  const mend = { start: line.start + colon + 2, end: line.end };
  return syntax(
    'a space is missing after this colon',
    cure,
    { start, end: line.end },
    mend.start < mend.end ? mend : undefined,
  );
}

function indentation({ fault, text, lines, line, open }: ErrorContext): Explanation | undefined {
  if (open.length > 0) return undefined;
  const textOf = (span: Span): string => text.slice(span.start, span.end);
  const wholeOf = (span: Span): Span => ({ start: span.start + Math.max(0, textOf(span).search(/\S/)), end: span.end });
  if (fault.code === 'BLOCK_AS_IMPLICIT_KEY' || fault.code === 'MULTILINE_IMPLICIT_KEY') {
    // The parser ran on from this line into the next, taking the two for one key.
    const gap = text.slice(line.end, line.end + LONGEST_LINE).search(/\S/);
    const cure = 'Line it up with the key above it. Only a key with nothing after its colon takes indented lines.';
    if (gap > 0) return syntax('this line is indented too far', cure, wholeOf(lines.lineAt(line.end + gap)));
  }
  const isAtLineStart = text.slice(line.start, fault.offset).trim() === '';
  if (!isAtLineStart || /^\s*[\]}]/.test(textOf(line))) return undefined;
  const cure =
    'Keys of one map, and dashes of one list, start in the same column. Keys and dashes do not mix at one level.';
  return syntax('this line does not line up with those above it', cure, wholeOf(line));
}

/** Inside braces, YAML takes any words without a colon for a key. They were nearly always meant as something else. */
export function explainLoneKey(key: string, spot: Spot, map: MapTree, previous: Tree | undefined): Problem {
  const { text } = spot.source;
  const message = `the key ${quoted(key)} has no value`;
  if (/^[^\s:]+:/.test(key)) {
    return { code: 'no-value', message, cure: `Put a space after the colon: ${shortened(key.replace(':', ': '))}` };
  }
  if (previous?.kind === 'scalar' && previous.spot && previous.spot.start < spot.start) {
    const uncut = text.slice(previous.spot.start, spot.end);
    const whole = inQuotes(uncut);
    const orEffect = /^(again|release)$/.test(key) ? ` If you mean the effect, write ${key}: true.` : '';
    const cure = /^-?\d{1,3}(,\d{3})+$/.test(uncut)
      ? `Write a number without commas: ${shortened(uncut.replaceAll(',', ''))}`
      : `Inside { }, a comma ends a value. Put the whole value in quotes: ${whole}${orEffect && `.${orEffect}`}`;
    return { code: 'no-value', message: `${message}: YAML cut the value before it at the comma`, cure };
  }
  const written = text.slice(map.spot!.start, map.spot!.end);
  if (map.entries.size === 0 && !/[:,]/.test(written)) {
    const cure = `If this is text, put it in quotes: ${inQuotes(written)}. If it is a key, write a colon and a value after it.`;
    return { code: 'no-value', message: `${message}: YAML takes the braces for a map`, cure };
  }
  const cure = /^(roll|again|release)$/.test(key)
    ? `Write ${key}: ${key === 'roll' ? 'd6' : 'true'}, or put the effects in a list, with [ ] in place of { }.`
    : 'Write a colon, a space and a value after it. A list goes in [ ], not in { }.';
  return { code: 'no-value', message, cure };
}
