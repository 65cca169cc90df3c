import { printable } from '../../../base/printable.js';
import type { Diagnostic } from './diagnostic.js';

/** A stretch of a string, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Spot extends Span {
  readonly source: SourceText;
}

const EXCERPT_WIDTH = 100;
const LEAD_IN = 40;

/** The text of one file, able to turn an offset into a line, a column and an excerpt. */
export class SourceText {
  #lineStarts: number[] | undefined;

  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  spot(start: number, end: number): Spot {
    return { source: this, start, end };
  }

  /** The line that holds this offset, without its break. */
  lineAt(offset: number): Span & { readonly number: number } {
    const starts = (this.#lineStarts ??= lineStartsOf(this.text));
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { number: low + 1, start: starts[low]!, end: (starts[low + 1] ?? this.text.length + 1) - 1 };
  }

  locate(span: Span): Pick<Diagnostic, 'line' | 'column' | 'endLine' | 'endColumn' | 'excerpt'> {
    const line = this.lineAt(span.start);
    const isLong = line.end - line.start > EXCERPT_WIDTH;
    const from = isLong ? Math.max(line.start, span.start - LEAD_IN) : line.start;
    const to = Math.min(line.end, from + EXCERPT_WIDTH);
    const before = from > line.start ? '...' : '';
    const text = before + printable(this.text.slice(from, to)) + (to < line.end ? '...' : '');
    const shift = before.length - from;
    const excerpt = { text, start: span.start + shift, end: Math.max(span.start + 1, Math.min(span.end, to)) + shift };
    // A block of YAML takes in the line breaks after it.
    let end = Math.max(span.start, Math.min(span.end, this.text.length));
    while (end > span.start + 1 && this.text[end - 1]!.trim() === '') end--;
    const endLine = this.lineAt(end);
    return {
      line: line.number,
      column: span.start - line.start + 1,
      endLine: endLine.number,
      endColumn: end - endLine.start + 1,
      excerpt,
    };
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Where a part of a scalar's value stands in the file, whatever quotes and folded lines lie around it. */
export function spotWithin(spot: Spot, value: string, part: Span): Spot {
  const { text } = spot.source;
  let at = spot.start;
  if (/["']/.test(text.charAt(at))) at++;
  else if (/[|>]/.test(text.charAt(at))) at = spot.source.lineAt(at).end;
  let start: number | undefined;
  for (let index = 0; index < Math.min(part.end, value.length); index++) {
    if (value[index]!.trim() === '') continue;
    at = text.indexOf(value[index]!, at) + 1;
    if (at === 0 || at > spot.end) return spot;
    if (index >= part.start) start ??= at - 1;
  }
  return spot.source.spot(start ?? at, at);
}
