// A game's text with its pictures under `images`, as it is downloaded, and without them, as it is edited.

import { isMap, isScalar, parseDocument } from 'yaml';
import { inline, isJsonText } from '../../file/format/rewrite.js';

/** Each picture's `data:` URL, by its name. */
export type Embedded = ReadonlyMap<string, string>;

/** It undoes `withPictures` to the character. A text whose `images` are not all plainly written stays whole. */
export function withoutPictures(whole: string): { readonly text: string; readonly embedded: Embedded } {
  const asItIs = { text: whole, embedded: new Map() };
  const root = whole.includes('data:') && parseDocument(whole, { uniqueKeys: false }).contents;
  if (!isMap(root)) return asItIs;
  const at = root.items.findIndex(({ key }) => isScalar(key) && key.value === 'images');
  const [before, entry, after] = [root.items[at - 1], root.items[at], root.items[at + 1]];
  if (!isMap(entry?.value) || entry.value.items.length === 0 || (!before && !after)) return asItIs;
  const embedded = new Map<string, string>();
  let end = 0;
  for (const { key, value } of entry.value.items) {
    if (!isScalar(key) || !isScalar(value) || value.anchor || !/^data:/.test(String(value.value))) return asItIs;
    embedded.set(String(key.value), String(value.value));
    end = whole.slice(0, value.range[1]).trimEnd().length;
  }
  if (entry.value.flow) end = entry.value.range[1];
  const [start] = entry.key.range;
  if (!before) return { text: whole.slice(0, start) + whole.slice(after!.key.range[0]), embedded };
  const from = root.flow ? before.value!.range[1] : whole.lastIndexOf('\n', start);
  return { text: whole.slice(0, from) + whole.slice(end), embedded };
}

/** One text that needs no other file. The pictures go last, and all else stays as it was typed. */
export function withPictures(given: string, pictures: Embedded): string {
  if (pictures.size === 0) return given;
  const { text, embedded } = withoutPictures(given);
  const root = parseDocument(text, { uniqueKeys: false }).contents;
  const last = isMap(root) ? root.items.at(-1) : undefined;
  const isFlow = isMap(root) && root.flow && last?.value;
  const lines = [...new Map([...pictures, ...embedded])].map(
    ([name, url]) => `${inline(name, isJsonText(text))}: ${JSON.stringify(url)}`,
  );
  const start = last?.key.range[0] ?? 0;
  const newLine = `\n${/^ */.exec(text.slice(text.lastIndexOf('\n', start) + 1))![0]}`;
  const [at, block] = isFlow
    ? [last.value!.range[1], `,\n  "images": {\n    ${lines.join(',\n    ')}\n  }`]
    : [text.trimEnd().replace(/\n\.\.\.$/, '').length, [`${newLine}images:`, ...lines].join(`${newLine}  `)];
  return text.slice(0, at) + block + text.slice(at);
}

const IN_A_NAME = /[\p{L}\p{N}_/\\-]/u;

function placesOf(text: string, name: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name !== ''; at = text.indexOf(name, at + name.length))
    if (!IN_A_NAME.test((text[at - 1] ?? '') + (text[at + name.length] ?? ''))) places.push(at);
  return places;
}

/** It goes by the characters, as a text that has a mistake, or a line that is a comment for now, keeps its pictures. */
export function mentions(text: string, name: string): boolean {
  const spellings = [name, JSON.stringify(name).slice(1, -1), name.replaceAll("'", "''")];
  return spellings.some((spelling) => placesOf(text, spelling).length > 0);
}

export function withPictureRenamed(text: string, name: string, newName: string): string {
  return placesOf(text, name).reduceRight((now, at) => now.slice(0, at) + newName + now.slice(at + name.length), text);
}

/** A plain name for a picture's file, which is right for its kind: `My Cake.PNG` is `my-cake.jpg`, then `my-cake-2.jpg`. */
export function freeName(wished: string, id: string, isFree: (name: string) => boolean): string {
  const words = wished
    .normalize()
    .replace(/^.*[/\\]|\.\w+$/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const stem = [...(words ?? ['picture']).join('-')].slice(0, 40).join('');
  for (let count = 1; ; count++) {
    // Windows keeps some names for devices.
    const isNumbered = count > 1 || /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem);
    const name = `${stem}${isNumbered ? `-${count}` : ''}${id.slice(id.indexOf('.'))}`;
    if (isFree(name)) return name;
  }
}
