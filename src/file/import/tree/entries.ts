// The importer's view of a tree: every value is the text that was written, and a place is a whole line.

import type { Spot } from '../../format/diagnostics/source-text.js';
import { addedEntries, type ScalarTree, type Tree } from '../../format/tree/tree.js';
import { numberAt, refusal, type Line } from '../source.js';

export interface Entry {
  readonly key: string;
  readonly line: Line;
  readonly value: Tree;
}

/** The items of a list have no key. */
export function childrenOf(tree: Tree): readonly Entry[] {
  if (tree.kind === 'scalar') return [];
  if (tree.kind === 'list') return tree.items.map((value) => ({ key: '', line: lineOf(value), value }));
  return addedEntries(tree).map(([key, value]) => ({ key, line: lineAt((value.keySpot ?? value.spot)!), value }));
}

export function textOf({ spelling, value }: ScalarTree): string {
  return spelling ?? String(value);
}

export function lineOf({ spot }: Tree): Line {
  return lineAt(spot!);
}

export function lineAt({ source, start }: Spot): Line {
  const line = source.lineAt(start);
  return { file: source.name, number: line.number, text: source.text.slice(line.start, line.end) };
}

export function numberIn(tree: Tree): number {
  if (tree.kind === 'scalar') return numberAt(textOf(tree), lineOf(tree));
  throw refusal(lineOf(tree), `a ${tree.kind} stands where a whole number belongs`, 'Write the number in digits.');
}

export function isEmpty(tree: Tree): boolean {
  if (tree.kind === 'scalar') return /^(|~|null|none|false)$/i.test(textOf(tree));
  return (tree.kind === 'list' ? tree.items.length : tree.entries.size) === 0;
}
