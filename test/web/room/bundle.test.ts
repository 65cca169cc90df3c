import { expect, test } from 'vitest';
import { unpackedProgram } from '../../support/programs.js';

const textOf = (name) => Object.values(unpackedProgram(name)).join();

test('the offline page carries none of a room’s sockets, words or styles', () => {
  const marks = ['/engine.io', 'Only watch', '.invitation'];
  const found = (text) => marks.filter((mark) => text.includes(mark));
  expect([found(textOf('room')), found(textOf('page'))]).toEqual([marks, []]);
});
