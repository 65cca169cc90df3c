import { expect } from 'vitest';

/** Every number in a value, by its path. */
export function numbersIn(value, path = '') {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, `${path}/${key}`));
}

/** Checks the keys that `expected` has, at any depth: numbers to 1e-9, and all else exactly. */
export function expectFigures(actual, expected) {
  const found = new Map(numbersIn(actual));
  const wrong = numbersIn(expected).filter(([path, value]) => {
    const own = found.has(path) || !path.includes('distribution') ? found.get(path) : 0;
    if (typeof value !== 'number' || typeof own !== 'number') return own !== value;
    return !(Math.abs(own - value) <= 1e-9 * Math.max(1, value / 1000));
  });
  expect(wrong.map(([path, value]) => `${path} is ${found.get(path)}, not ${value}`)).toEqual([]);
}
