// The numbers and pairs in a piece of free text, such as a line of a list or a value of a document.

import type { Pair, JumpKind } from '../reading.js';
import { wholeNumber, type Line } from '../source.js';
import { endIn, pairOf, sortOfLabel, wordsOf } from '../vocabulary.js';

const FILLER =
  /^(the|all|of|on|at|and|list|number|no|count|total|board|positions?|pairs?|squares?|cells?|goes|up|down)$/;

/** The pairs of `3 22`, `L 3 22`, `tail 5, head 27` or `Snakes=2(33-12,21-5)`; undefined for anything else. */
export function pairsInText(written: string, section: JumpKind | undefined, line: Line): Pair[] | undefined {
  const [, name, count, list] = /^([^\d(]*)(\d+) ?\((.*)\)\s*$/.exec(written) ?? [];
  const text = count ? `${name} ${list}` : written;
  const words = wordsOf(text);
  const numbers = numbersIn(text);
  const isPlain = arePlain(words);
  if (!numbers || !arePairs(text, numbers, isPlain) || (count && Number(count) * 2 !== numbers.length))
    return undefined;
  const sort = (isPlain ? sortOfLabel(words.filter(sortOfLabel).join(' ')) : undefined) ?? section;
  const [before, between] = text.split(/\d+(?:\.0+)?/).map((part) => endIn(wordsOf(part)));
  if (before && between && numbers.length === 2)
    return [pairOf({ end: before, square: numbers[0]! }, { end: between, square: numbers[1]! }, sort, line)];
  // "Ladder starts: 4, 9" lists one end of two ladders.
  if (before && !between && !text.includes('>')) return undefined;
  return numbers.flatMap((from, at) => (at % 2 === 0 ? [{ from, to: numbers[at + 1]!, sort, line }] : []));
}

/** Whether every word could stand beside a snake or a ladder without changing its meaning. */
export function arePlain(words: readonly string[]): boolean {
  return words.every((word) => FILLER.test(word) || sortOfLabel(word) || endIn([word]));
}

/** Undefined if any has a sign, is a fraction or part of a word. A dash between two numbers only separates them. */
export function numbersIn(text: string): number[] | undefined {
  const tokens = text.replace(/[-=–—]{1,3}>|(?<=\d)[-–—](?=\d)|\s[-–—]\s/g, ' ').match(/[\p{L}\p{N}.+–—-]+/gu) ?? [];
  const numbers = tokens
    .filter((token) => /\p{N}/u.test(token))
    .map((token) => (/^\d/.test(token) ? wholeNumber(token) : undefined));
  return numbers.every((number): number is number => number !== undefined) ? numbers : undefined;
}

/** Two numbers, perhaps with a remark after them; or several pairs that are each held together, as in `32,62 42,68`. */
function arePairs(text: string, numbers: readonly number[], isPlain: boolean): boolean {
  if (/[<←]/.test(text)) return false;
  if (numbers.length === 2) return isPlain || /^\W*\d+\W+\d/.test(text);
  if (numbers.length === 0 || numbers.length % 2 === 1 || !isPlain) return false;
  const gaps = text.split(/\d+/).slice(1, -1);
  const [within, between] = gaps as [string, string];
  const isRegular = gaps.every((gap, at) => gap.trim() === (at % 2 === 0 ? within : between).trim());
  return isRegular && within.trim() !== between.trim();
}
