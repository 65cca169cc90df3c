// The keys of a deck that say how its sheet is read. They are needed before the schema has checked them.

import type { Place } from '../tree/place.js';
import type { Tree } from '../tree/tree.js';

/** Headings, each with the values of the rows to take. */
export type Only = readonly (readonly [heading: string, values: readonly string[]])[];

export interface SheetKeys {
  /** That of a text file. A workbook tells its own. */
  readonly encoding?: string | undefined;
  readonly only?: Only | undefined;
}

/** Those that stand beside a deck's `cards`. */
export function sheetKeysOf(cards: Place): SheetKeys {
  return { encoding: cards.parent?.at('encoding').value?.toString(), only: onlyOf(cards) };
}

/** Undefined if there is none, or it is not as the schema wants it. */
export function onlyOf(cards: Place): Only | undefined {
  const tree = cards.parent?.at('only').tree;
  if (tree?.kind !== 'map') return undefined;
  const textOf = (each: Tree): string | undefined =>
    each.kind === 'scalar' && each.value !== null ? (each.spelling ?? String(each.value)) : undefined;
  const only = [...tree.entries].map(
    ([heading, value]) => [heading, (value.kind === 'list' ? value.items : [value]).map(textOf)] as const,
  );
  return only.some(([, values]) => values.length === 0 || values.includes(undefined)) ? undefined : (only as Only);
}
