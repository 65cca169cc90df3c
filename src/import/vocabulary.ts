import type { Pair, Sort } from './reading.js';
import { refusal, type Line } from './source.js';

/** What a column or a key calls one end of a snake or ladder. */
export type End = 'from' | 'to' | 'head' | 'tail' | 'top' | 'bottom';

export interface NamedEnd {
  readonly end: End;
  readonly square: number;
}

const ENDS: readonly (readonly [End, RegExp])[] = [
  ['head', /^(head|mouth)s?$/],
  ['tail', /^tails?$/],
  ['top', /^(tops?|upper|high)$/],
  ['bottom', /^(bottoms?|foot|feet|base|lower|low)$/],
  ['from', /^(from|start(s|ing)?|begin(s|ning)?|source|src|origin|entry|entrance)$/],
  ['to', /^(to|end(s|ing)?|finish|destination|dest|dst|target|exit)$/],
];

/** The words of a heading or a key, in lower case: `snakeHead`, `snake_head` and `Snake head` are alike. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** Undefined where the words name both sorts, as a title may. */
export function sortIn(words: readonly string[]): Sort | undefined {
  const snake = words.some((word) => /^(snake|chute)s?$/.test(word));
  const ladder = words.some((word) => /^ladders?$/.test(word));
  return snake === ladder ? undefined : snake ? 'snake' : 'ladder';
}

/** The sort that a cell such as `Snake` or `L` gives its row. */
export function sortOfLabel(text: string): Sort | undefined {
  const words = wordsOf(text);
  return words.join() === 's' ? 'snake' : words.join() === 'l' ? 'ladder' : sortIn(words);
}

export function endIn(words: readonly string[]): End | undefined {
  return ENDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

/** A whole number as a file may write it: `14`, `+14` or a spreadsheet's `14.0`. */
export function wholeNumber(text: string): number | undefined {
  return /^[+-]?\d{1,15}(\.0+)?$/.test(text.trim()) ? Number(text) : undefined;
}

/** Puts two named ends in the order of travel, whichever the file gave first. */
export function pairOf(first: NamedEnd, second: NamedEnd, sort: Sort | undefined, line: Line): Pair {
  const names = [first.end, second.end].sort().join(' ');
  const startingAt = (end: End, as = sort): Pair =>
    first.end === end
      ? { from: first.square, to: second.square, sort: as, line }
      : { from: second.square, to: first.square, sort: as, line };
  if (names === 'from to') return startingAt('from');
  if (names === 'head tail') {
    // People call either end of a ladder its head.
    const [low, high] = [first.square, second.square].sort((a, b) => a - b) as [number, number];
    return sort === 'ladder' ? { from: low, to: high, sort, line } : startingAt('head');
  }
  if (names === 'bottom top' && sort === 'snake') return startingAt('top');
  if (names === 'bottom top' && (sort === 'ladder' || first.end === 'bottom')) return startingAt('bottom', 'ladder');
  throw refusal(
    line,
    `with a "${first.end}" and a "${second.end}" it is not clear which way this goes`,
    'Call the two ends from and to.',
  );
}
