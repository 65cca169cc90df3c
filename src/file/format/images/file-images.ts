// The pictures of a definition's `file`, for those who send or store it and can do without some of them.

import { isFields, type Fields } from '../../../base/data.js';

type Urls = Readonly<Record<string, string>>;

/** Each picture's URL, by its name. */
export const imagesIn = (file: Fields): Urls => (file['images'] ?? {}) as Urls;

const NAME = /^[\da-f]{16}\.[a-z]{3,4}$/;
const KEYS = ['image', 'background', 'tokens'];

/** The file with only the pictures' names. It is no game until `withImages` has made it whole. */
export function withoutImageTable(file: Fields): Fields {
  return Object.fromEntries(Object.entries(file).filter(([key]) => key !== 'images'));
}

/**
 * The file with a table of just those pictures that it names, each as `urlOf` gives it. Where that gives none, the
 * thing has no picture, and if it is a token, neither have the seats after it.
 */
export function withImages(file: Fields, urlOf: (name: string, path: readonly string[]) => string | undefined): Fields {
  const images: Record<string, string> = {};
  const kept = (value: unknown, path: readonly string[]): unknown => {
    if (Array.isArray(value)) {
      const items = value.map((item, index) => kept(item, [...path, `${index}`]));
      return items.includes(undefined) ? items.slice(0, items.indexOf(undefined)) : items;
    }
    if (isFields(value)) {
      const entries = Object.entries(value).map(([key, inner]) => [key, kept(inner, [...path, key])] as const);
      return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
    }
    const key = path[0] === 'tokens' ? path[0] : path.at(-1)!;
    if (typeof value !== 'string' || !KEYS.includes(key) || !NAME.test(value)) return value;
    const url = urlOf(value, path);
    return url && ((images[value] = url), value);
  };
  const rest = kept(withoutImageTable(file), []) as Fields;
  return Object.keys(images).length > 0 ? { ...rest, images } : rest;
}

const bare = new WeakMap<Fields, Fields>();

/** The same rules, for a worker that only thinks. */
export function withoutImages(file: Fields): Fields {
  if (!file['images']) return file;
  if (!bare.has(file))
    bare.set(
      file,
      withImages(file, () => undefined),
    );
  return bare.get(file)!;
}
