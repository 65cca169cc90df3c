import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { builtProgram } from '../../../src/node/open-page.js';

/** A program's style, and its script as it runs. */
function textOf(name) {
  const { script, style } = builtProgram(name);
  return style + inflateRawSync(Buffer.from(/[A-Za-z0-9+/]{9999}[^"']*/.exec(script)[0], 'base64')).toString();
}

test('the offline page carries none of a room’s sockets, words or styles', () => {
  const marks = ['/engine.io', 'Only watch', '.invitation'];
  const found = (text) => marks.filter((mark) => text.includes(mark));
  expect([found(textOf('room')), found(textOf('page'))]).toEqual([marks, []]);
});
