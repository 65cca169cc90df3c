// `npm test` runs a share of each sweep and property, and `npm run test:all` the whole of it.

import { test } from 'vitest';

export const isWhole = process.env.BOARDWRIGHT_TESTS === 'all';

/** The first case and every so many after it. */
export const shareOf = (cases, oneIn = 5) => cases.filter((_, index) => isWhole || index % oneIn === 0);

/** How often a property is tried. Its seed is the same, so the share is the beginning of the whole. */
export const runsOf = (count, oneIn = 5) => (isWhole ? count : Math.ceil(count / oneIn));

/** A test that takes seconds, and is no worked case. A file of them is named *.slow.test.ts. */
export const slowTest = isWhole ? test : test.skip;
