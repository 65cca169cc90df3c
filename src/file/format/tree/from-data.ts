import { quoted } from '../../../base/printable.js';
import type { Budget } from './budget.js';
import { brokenTree, canonicalKey, type Tree } from './tree.js';

/** The tree of a game that comes as data rather than text. A key whose value is undefined is left out, as in JSON. */
export function treeOfData(data: unknown, budget: Budget, depth = 0, path = ''): Tree {
  budget.spend(depth, data, undefined);
  const inner = (value: unknown, key: string | number): Tree =>
    treeOfData(value, budget, depth + 1, path ? `${path}.${key}` : String(key));

  if (typeof data === 'string') return { kind: 'scalar', value: data.normalize('NFC'), spot: undefined };
  if (data === null || typeof data === 'number' || typeof data === 'boolean') {
    return { kind: 'scalar', value: data, spot: undefined };
  }
  if (Array.isArray(data)) return { kind: 'list', items: Array.from(data, inner), spot: undefined };
  if (Object.prototype.toString.call(data) !== '[object Object]') {
    const cure = 'Use only plain objects, arrays, strings, numbers and booleans.';
    budget.report.add({ code: 'wrong-type', message: 'this is not JSON data', cure }, undefined, path);
    return brokenTree(undefined);
  }
  const entries = new Map<string, Tree>();
  for (const [written, value] of Object.entries(data as object)) {
    if (value === undefined) continue;
    const key = canonicalKey(written);
    budget.spend(depth, key, undefined);
    if (entries.has(key)) {
      const message = `the key ${quoted(key)} is written twice`;
      budget.report.add({ code: 'repeated-key', message, cure: 'Keep one of the two.' }, undefined, path);
    } else entries.set(key, inner(value, key));
  }
  return { kind: 'map', entries, spot: undefined };
}
