import type { Span } from '../diagnostics/source-text.js';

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
export function tokensOf(whole: string, span: Span): Token[] {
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
