import { expect, test } from 'vitest';
import { headerOf } from '../../../src/file/import/pairs/header.js';
import { kindOf } from '../../../src/file/import/pairs/line-kind.js';

const lineOf = (text) => ({ file: 'board.txt', number: 1, text });
const WHERE = {
  first: { isFirst: true },
  'above the rows': {},
  'above a header': { isAboveFirstHeader: true },
  'under a header': { header: headerOf(lineOf('from,to')) },
  'below rows': { isBelowRows: true },
};

test.each([
  ['snake head,snake tail', 'first', 'header'],
  ['Snakes:', 'first', 'heading'],
  ['size 64', 'first', 'setting'],
  ['Board 2', 'first', 'title'],
  ['Board 2', 'above the rows', 'setting'],
  ['8 x 8', 'first', 'grid'],
  ['From 1 to 100', 'above a header', 'title'],
  ['From 1 to 100', 'above the rows', 'pairs'],
  ['27,5', 'under a header', 'tableRow'],
  ['27 -> 5', 'below rows', 'pairs'],
  ['Total,30,27', 'below rows', 'leftOut'],
  ['Players 2', 'above the rows', 'leftOut'],
  ['Player 2', 'below rows', 'other'],
  ['Snakes 3', 'below rows', 'number'],
  ['snake 3', 'below rows', 'other'],
  ['3', 'below rows', 'number'],
  ['3', 'under a header', 'other'],
])('%j, %s, is: %s', (text, where, kind) => {
  expect(kindOf(lineOf(text), WHERE[where], {}).kind).toBe(kind);
});
