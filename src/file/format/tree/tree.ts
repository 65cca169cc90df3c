import type { Crop, Image } from '../../model/image.js';
import type { Spot } from '../diagnostics/source-text.js';

/** A file's data, with where each part was written. It is built afresh for each load, and changed in place. */
export type Tree = MapTree | ListTree | ScalarTree;

interface Written {
  readonly spot: Spot | undefined;
  /** Where the key above this value stands, if one does. */
  keySpot?: Spot | undefined;
  /** Its mistake has been told. Later checks pass over it, and over whatever depends on it. */
  broken?: boolean;
}

export interface MapTree extends Written {
  readonly kind: 'map';
  readonly entries: Map<string, Tree>;
  /** An unknown key was taken out, and may have been meant for any that is missing. */
  hadUnknownKey?: boolean;
}

export interface ListTree extends Written {
  readonly kind: 'list';
  items: Tree[];
}

export type Scalar = string | number | boolean | null;

export interface ScalarTree extends Written {
  readonly kind: 'scalar';
  value: Scalar;
  /** The characters from which YAML read a number or a boolean. */
  readonly spelling?: string | undefined;
  /** A comment such as `#5` that follows unquoted text, and may be meant as part of it. */
  readonly cutAt?: Spot | undefined;
  /** The picture that it stands for, once that has been read. */
  readonly image?: Image;
  /** For a picture of a sheet: the game file that names the sheet, and the picture itself if the sheet holds it. */
  readonly ofSheet?: { readonly from: string; readonly bytes?: Uint8Array; readonly crop?: Crop | undefined };
}

export function brokenTree(spot: Spot | undefined): ScalarTree {
  return { kind: 'scalar', value: null, spot, broken: true };
}

export function isNull(tree: Tree): boolean {
  return tree.kind === 'scalar' && tree.value === null && !tree.broken;
}

/** For another program's file, where a key may come twice: each is stored behind its place in the map. */
export function addEntry({ entries }: MapTree, key: string, value: Tree): void {
  entries.set(`${entries.size} ${key}`, value);
}

/** What `addEntry` was given, in order. */
export function addedEntries({ entries }: MapTree): [key: string, value: Tree][] {
  return [...entries].map(([key, value]) => [key.slice(key.indexOf(' ') + 1), value]);
}

/** `4`, `"4"` and `04` are one key, and so are the two spellings of an accented letter. */
export function canonicalKey(key: string): string {
  return /^\s*\+?\d{1,15}\s*$/.test(key) ? String(Number(key)) : key.normalize('NFC');
}

/** The tree as plain JSON. A broken value is null, or with `omit` leaves its map. */
export function dataOf(tree: Tree, broken: 'null' | 'omit'): unknown {
  if (tree.broken) return null;
  if (tree.kind === 'scalar') return tree.value;
  if (tree.kind === 'list') return tree.items.map((item) => dataOf(item, broken));
  const entries = [...tree.entries].filter(([, value]) => broken === 'null' || !value.broken);
  return Object.fromEntries(entries.map(([key, value]) => [key, dataOf(value, broken)]));
}
