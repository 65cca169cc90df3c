/** How to reckon with some measure of the ways in which a game can go. */
export interface Arithmetic<Measure> {
  /** Of the one way in which nothing has happened. */
  readonly one: Measure;
  /** This or that. */
  readonly plus: (a: Measure, b: Measure) => Measure;
  /** This for one player, and that for another. */
  readonly times: (a: Measure, b: Measure) => Measure;
}

export const CHANCES: Arithmetic<number> = { one: 1, plus: (a, b) => a + b, times: (a, b) => a * b };

/** The fewest and the most turns that can have been played. */
export interface Span {
  readonly fewest: number;
  readonly most: number;
}

export const SPANS: Arithmetic<Span> = {
  one: { fewest: 0, most: 0 },
  plus: (a, b) => ({ fewest: Math.min(a.fewest, b.fewest), most: Math.max(a.most, b.most) }),
  times: (a, b) => ({ fewest: a.fewest + b.fewest, most: a.most + b.most }),
};

/** The chance of each number of turns played, from `first` on. */
export interface Spread {
  readonly first: number;
  readonly chances: readonly number[];
}

/** Less than this at either end of a spread is cut off. */
export const SLIVER = 1e-21;

/** None if nothing is left. */
export function spreadOf(first: number, chances: readonly number[]): Spread | undefined {
  const spread = trimmed(first, chances);
  return spread.chances.length > 0 ? spread : undefined;
}

function trimmed(first: number, chances: readonly number[]): Spread {
  let from = 0;
  let to = chances.length;
  while (from < to && chances[from]! < SLIVER) from++;
  while (from < to && chances[to - 1]! < SLIVER) to--;
  return { first: first + from, chances: to - from === chances.length ? chances : chances.slice(from, to) };
}

function zeros(length: number): number[] {
  const all: number[] = [];
  while (all.length < length) all.push(0);
  return all;
}

/** `spend` is told of the work done. */
export function spreads(spend: (work: number) => void): Arithmetic<Spread> {
  return {
    one: { first: 0, chances: [1] },
    plus(a, b) {
      if (a.chances.length === 0 || b.chances.length === 0) return a.chances.length === 0 ? b : a;
      const first = Math.min(a.first, b.first);
      const chances = zeros(Math.max(a.first + a.chances.length, b.first + b.chances.length) - first);
      addInto(chances, a.first - first, a.chances, 1);
      addInto(chances, b.first - first, b.chances, 1);
      spend(chances.length);
      return { first, chances };
    },
    times(a, b) {
      const short = a.chances.length < b.chances.length ? a.chances : b.chances;
      const long = short === a.chances ? b.chances : a.chances;
      const chances = zeros(Math.max(0, short.length + long.length - 1));
      for (let index = 0; index < short.length; index++) addInto(chances, index, long, short[index]!);
      spend(short.length * long.length);
      return trimmed(a.first + b.first, chances);
    },
  };
}

export function addInto(sums: number[], offset: number, chances: readonly number[], factor: number): void {
  for (let index = 0; index < chances.length; index++) sums[offset + index]! += factor * chances[index]!;
}

export function sumOf(chances: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < chances.length; index++) sum += chances[index]!;
  return sum;
}

/** `plus`, where none stands for no way at all. */
export function either<Measure>(
  { plus }: Arithmetic<Measure>,
  a: Measure | undefined,
  b: Measure | undefined,
): Measure | undefined {
  return a === undefined ? b : b === undefined ? a : plus(a, b);
}
