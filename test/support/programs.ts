import { runInNewContext } from 'node:vm';
import { builtProgram } from '../../src/node/open-page.js';

/** The `style` and the `script` of a built program, as it unpacks them in a page. */
export function unpackedProgram(name) {
  const made = {};
  const parent = { append() {} };
  const document = { head: parent, body: parent, getElementById: () => null, createElement: (tag) => (made[tag] = {}) };
  runInNewContext(builtProgram(name), { document, TextDecoder });
  return { style: made.style.textContent, script: made.script.textContent };
}
