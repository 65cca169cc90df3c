// A choice among numbers is stepped through or typed, as there may be a thousand.

import type { ShownQuestion } from '../../table/view.js';

/** By option; a pass has none. */
export type Numbers = readonly (number | undefined)[];

const MOST_LISTED = 6;

export function numbersOf(question: ShownQuestion): Numbers | undefined {
  return question.kind === 'choice' && question.about === 'number'
    ? question.options.map(({ number }) => number)
    : undefined;
}

/** The place of what was typed, such as `30` or `-5`; or -1. */
export function placeOfNumber(typed: string, numbers: Numbers): number {
  const text = typed.normalize('NFKC').replace('−', '-');
  return /^[-+]?\d+$/.test(text) ? numbers.indexOf(Number(text)) : -1;
}

/** "10, 20 … 500", or "1–4, 6, 8–13". Of many gaps it tells the first few. */
export function rangeOf(options: Numbers): string {
  const numbers = options.filter((number) => number !== undefined);
  const [first = 0, second = 0] = numbers;
  const isEven = numbers.every((number, place) => number === first + place * (second - first));
  if (isEven && numbers.length > MOST_LISTED) return `${first}, ${second} … ${numbers.at(-1)}`;
  const runs: number[][] = [];
  for (const number of numbers) {
    if (number > 0 && runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
  return parts.length > MOST_LISTED + 2
    ? `${parts.slice(0, MOST_LISTED).join(', ')} … ${parts.at(-1)}`
    : parts.join(', ');
}
