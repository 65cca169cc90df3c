import { expect, test } from 'vitest';
import { TypeAhead } from '../../src/terminal/type-ahead.js';

const NAMES = [
  ['The same game'],
  ['Auction Street'],
  ['Carrot Race'],
  ['Snakes and Ladders', 'classic'],
  ['Rainbow Reef'],
  ['The Game of the Goose'],
  ['Parchís'],
  ['Regatta'],
  ['🦊 \x1b[1mOma\x1b[22m'],
];

// A dot is a pause of five seconds, and < is Backspace.
test.each([
  ['rega', 'Regatta'],
  ['r.e.g.a', 'Regatta'],
  ['regxatta', 'Regatta'],
  ['rai<<eg', 'Regatta'],
  ['r', 'Rainbow Reef'],
  ['rr', 'Regatta'],
  ['rrr', 'Rainbow Reef'],
  ['rega.a', 'Auction Street'],
  ['the g', 'The Game of the Goose'],
  ['goose', 'The Game of the Goose'],
  ['classic', 'Snakes and Ladders'],
  ['PARCHIS', 'Parchís'],
  ['o', NAMES[8][0]],
  ['zebra', 'The same game'],
])('typing %s leads to %s', (keys, expected) => {
  const typeAhead = new TypeAhead(NAMES);
  let [now, place] = [0, 0];
  for (const text of keys) {
    if (text === '.') now += 5000;
    else place = typeAhead.take({ text, name: text === '<' ? 'backspace' : text }, now) ?? place;
  }
  expect(NAMES[place][0]).toBe(expected);
});
