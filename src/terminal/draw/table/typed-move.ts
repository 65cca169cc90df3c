// A move that is typed as two numbers, from and to. The start is 0, and home is its own square, or 0 too.

import type { Journey } from '../../../file/model/event.js';
import type { Way } from '../../../file/model/question.js';
import { moveText, placesWhere, startText, whyNot } from '../../../table/from-to.js';
import type { Forgone } from '../../../table/scene.js';
import type { Words } from '../../../words/catalogue.js';
import { movingWords } from '../../../words/moving.js';

/** The ways on offer, by place, and those that `rules.use` has taken. */
export interface Moves {
  readonly ways: readonly (Way | undefined)[];
  readonly forgone: readonly Forgone[];
}

/** What may stand between the numbers. */
export const BETWEEN = /[\s,/>→-]+/;

/** None unless the text is nothing but numbers. */
export function numbersIn(text: string): number[] {
  const parts = text.normalize('NFKC').trim().split(BETWEEN);
  return /^\d+( \d+)* ?$/.test(parts.join(' ')) ? parts.filter(Boolean).map(Number) : [];
}

function matching<T extends Journey | undefined>(all: readonly T[], [from, to]: readonly number[]): T[] {
  const own = all.filter((way) => way && (from === undefined || way.from === from));
  const exact = own.filter((way) => to === undefined || way!.to === to);
  return exact.length > 0 || to !== 0 ? exact : own.filter((way) => way!.home);
}

/** The places of the ways that begin with these numbers. A third picks among those with the same ends. */
export function placesOf({ ways }: Moves, numbers: readonly number[]): number[] {
  const found = matching(ways, numbers);
  const places = placesWhere(ways, (way) => found.includes(way));
  return numbers.length <= 2 ? places : places.filter((_, index) => numbers.length === 3 && index + 1 === numbers[2]);
}

/** For numbers that begin no way. */
export function whyNoMove(moves: Moves, numbers: readonly number[], words: Words): string {
  const [from = 0, to = 0] = numbers;
  const [forgone] = matching(moves.forgone, numbers);
  if (forgone && placesOf(moves, numbers.slice(0, 2)).length === 0) return whyNot(forgone, words);
  const say = movingWords(words);
  return placesOf(moves, [from]).length === 0
    ? say.noPiece({ from: startText(from, words) })
    : say.noMove({ move: moveText({ from, to }, words) });
}

export function howToType({ ways: [first] }: Moves, words: Words): string {
  return movingWords(words).type({ move: `${first!.from} ${first!.to}` });
}

/** "13 → 7" for each piece and place, in the numbers that are typed. */
export function movesInBrief({ ways }: Moves, arrow: string): string[] {
  const ends = new Map<number, Set<number>>();
  for (const way of ways) if (way) ends.set(way.from, (ends.get(way.from) ?? new Set<number>()).add(way.to));
  return [...ends].flatMap(([from, all]) => [...all].map((to) => `${from} ${arrow} ${to}`));
}
